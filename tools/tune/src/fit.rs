//! Fits the network: some threads play, while this one learns from their latest games.

use super::settings;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::{fs, io};

use rand::RngExt;

use super::gradient::{PolicySample, ValueSample};
use super::self_play::{Report, SelfPlay};
use super::trainer::{Average, Trainer, random_network};
use mine_hint::tuning::network::Network;
use mine_hint::tuning::{NetworkSource, Purpose, Settings, run_in_order, stream};

/// The result depends on how far the players lag behind the trainer, so their number is fixed.
const PLAYERS: usize = 2;
const GAMES_IN_A_JOB: u64 = 25;
/// How many of the latest samples are drawn from, and how many make a step.
const MEMORY: usize = 100_000;
const BATCH: usize = 256;
const REPORTS: u64 = 20;
/// The result is the mean of the weights over this last share of the games. What a lasting feature such as an untouched
/// corner is worth shows only over very many games, and the latest weights remember too few.
const AVERAGED: f64 = 0.1;

/// Fits the value network to games that it plays itself.
#[derive(clap::Args)]
pub(super) struct Args {
    /// Where to write the weights
    out: PathBuf,
    #[arg(long)]
    games: u64,
    #[arg(long)]
    seed: u64,
    /// Start from these weights rather than from random ones
    #[arg(long)]
    from: Option<PathBuf>,
    /// The learning rate at the start. It falls to nothing in a straight line
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// How often a sample is used, on average
    #[arg(long, default_value_t = 3)]
    reuse: usize,
}

pub(super) fn run(args: &Args) -> io::Result<()> {
    let mut rng = stream(args.seed, 0, Purpose::Guessing);
    let start = args.from.as_deref().map_or_else(|| Ok(random_network(&mut rng)), settings::read_network)?;
    let trainer = RefCell::new(Trainer::new(start));
    let jobs = args.games.div_ceil(GAMES_IN_A_JOB);
    let new_job = |job: u64| {
        let network = NetworkSource::Other(Some(Arc::new(Network::new(&trainer.borrow().network))));
        (job, Settings { network, ..Settings::default() })
    };
    let new_player = || {
        let mut player = SelfPlay::default();
        move |(job, settings): (u64, Settings)| {
            let mut rng = stream(args.seed, job, Purpose::Dealing);
            (0..GAMES_IN_A_JOB).for_each(|_| player.play(&settings, &mut rng));
            std::mem::take(&mut player.report)
        }
    };

    let (mut memory, mut owed, mut done) = (VecDeque::<ValueSample>::new(), 0, 0);
    let (mut policy_samples, mut errors) = (VecDeque::<PolicySample>::new(), [Vec::new(), Vec::new()]);
    let mut average = Average::default();
    run_in_order(PLAYERS, (0..jobs).map(new_job), new_player, |report: Report| {
        let mut trainer = trainer.borrow_mut();
        owed += args.reuse * report.value_samples.len();
        memory.extend(report.value_samples);
        memory.drain(..memory.len().saturating_sub(MEMORY));
        policy_samples.extend(report.policy_samples);
        policy_samples.drain(..policy_samples.len().saturating_sub(MEMORY / 8));
        while owed >= BATCH {
            (0..BATCH).for_each(|_| trainer.learn_value(&memory[rng.random_range(0..memory.len())]));
            (0..BATCH / 8)
                .for_each(|_| trainer.learn_policy(&policy_samples[rng.random_range(0..policy_samples.len())]));
            trainer.step(args.rate * (1.0 - done as f32 / jobs as f32));
            owed -= BATCH;
        }
        done += 1;
        if (jobs - done) as f64 <= AVERAGED * jobs as f64 {
            average.add(&mut trainer.network);
        }
        errors.iter_mut().zip(report.errors).for_each(|(all, new)| all.extend(new));
        if done % jobs.div_ceil(REPORTS) == 0 || done == jobs {
            let [guesses, others] = std::mem::take(&mut errors).map(|errors: Vec<f32>| {
                (errors.iter().map(|error| error * error).sum::<f32>() / errors.len() as f32).sqrt()
            });
            eprintln!(
                "{} games: RMS error {guesses:.4} before guesses, {others:.4} before free cells",
                done * GAMES_IN_A_JOB
            );
            let latest = if done == jobs { &average.network } else { &trainer.network };
            fs::write(&args.out, latest.to_bytes())?;
        }
        Ok(())
    })
}
