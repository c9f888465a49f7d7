//! Rounds of self-play and gradient descent. The first round plays by the hand-set blend.

use std::collections::VecDeque;
use std::io;
use std::path::Path;
use std::sync::Arc;

use rand_chacha::ChaCha8Rng;

use super::selfplay::{PositionSample, Samples, SelfPlay};
use crate::board::{Level, Size};
use crate::bot::pool::run_in_order;
use crate::game::{Deal, Purpose, Start, below, stream};
use crate::guess::Settings;
use crate::guess::network::{Network, Networks, logistic};

const BATCH: u64 = 200;
/// The value is fitted to the positions of this many of the latest rounds.
const ROUNDS_KEPT: usize = 2;
/// Two guesses on the same layout mostly share their luck. This much of the one's error is taken off the other's,
/// so that the network fits the differences between guesses rather than that luck.
const SHARED_LUCK: f32 = 0.7;
/// How many times a sample is drawn, on average.
const EPOCHS: usize = 6;

/// The mix of boards that the networks are fitted on. It covers what `suits_the_networks` lets through.
fn deal(rng: &mut ChaCha8Rng) -> Deal {
    match below(rng, 100) {
        0..48 => Deal::level(Level::Expert, Start::Safe),
        48..70 => Deal::level(Level::Expert, Start::Opening),
        70..86 => Deal::level(Level::Intermediate, Start::Safe),
        86..92 => Deal::level(Level::Beginner, Start::Safe),
        _ => {
            let height = 6 + below(rng, 19);
            let size = Size::new(6 + below(rng, (600 / height).min(50) - 5), height).expect("a small size");
            let mines = (size.area() * (85 + below(rng, 190))).div_ceil(1000).min(size.area() * 28 / 100);
            Deal::new(size, mines, [Start::Safe, Start::Opening][below(rng, 2)], None).expect("the mines fit")
        }
    }
}

pub(super) fn run(games: &[u64], seed: u64, out: &Path, threads: usize) -> io::Result<()> {
    let mut rng = stream(seed, u64::MAX, Purpose::Guessing);
    let mut networks = Networks { value: Network::random(&mut rng), prior: Network::random(&mut rng) };
    let (mut positions, mut sizes, mut first_game) = (Vec::<PositionSample>::new(), VecDeque::new(), 0);
    for (round, &count) in games.iter().enumerate() {
        // A smaller exact search than in real play: it is the dearest part, and teaches the networks little.
        let settings = Settings { fitted: round > 0, endgame: 400, breadth: 5, ..Settings::default() };
        let samples = play(&Arc::new(networks.clone()), &settings, seed, first_game..first_game + count, threads);
        first_game += count;
        sizes.push_back(samples.positions.len());
        positions.extend(samples.positions);
        if round == 1 || sizes.len() > ROUNDS_KEPT {
            positions.drain(..sizes.pop_front().unwrap_or(0));
        }

        let miss = |sample: &PositionSample, output: f32| sample.ceiling * logistic(output) - sample.worth;
        let miss = |network: &Network<_, _>, index: usize, output: f32| {
            let (sample, sibling) =
                (&positions[index], &positions[index.wrapping_add_signed(positions[index].sibling.into())]);
            let shared = if sample.sibling == 0 { 0.0 } else { miss(sibling, network.output(&sibling.inputs)) };
            miss(sample, output) - SHARED_LUCK * shared
        };
        let noise = networks.value.descend(
            &positions,
            (EPOCHS * positions.len(), 1.5e-3),
            &mut rng,
            |sample| &sample.inputs,
            miss,
        );
        // Only the order of the good cells matters, so a bad cell's share is cut off.
        let miss = |_: &Network<_, _>, index: usize, output: f32| {
            (output - 20.0 * (samples.cells[index].1.max(0.85) - 1.0)).clamp(-0.5, 0.5)
        };
        let spread = networks.prior.descend(
            &samples.cells,
            (EPOCHS * samples.cells.len(), 3e-3),
            &mut rng,
            |(traits, _)| traits,
            miss,
        );
        println!(
            "round {round}: {} positions, error {noise:.5}; {} cells, error {:.5}",
            positions.len(),
            samples.cells.len(),
            spread / 20.0
        );
        std::fs::write(out.join("value.f32"), networks.value.to_bytes())?;
        std::fs::write(out.join("prior.f32"), networks.prior.to_bytes())?;
    }
    Ok(())
}

fn play(
    networks: &Arc<Networks>,
    settings: &Settings,
    seed: u64,
    games: std::ops::Range<u64>,
    threads: usize,
) -> Samples {
    let new_worker = || {
        let mut player = SelfPlay::new(networks, settings.clone());
        move |first: u64| {
            let mut samples = Samples::default();
            for game in first..first + BATCH {
                let mut rng = stream(seed, game, Purpose::Guessing);
                player.play(&deal(&mut rng).layout(seed, game), &mut rng, &mut samples);
            }
            samples
        }
    };
    let mut all = Samples::default();
    let Ok(()) = run_in_order(threads, games.step_by(BATCH as usize), new_worker, |samples: Samples| {
        all.positions.extend(samples.positions);
        all.cells.extend(samples.cells);
        Ok::<(), std::convert::Infallible>(())
    });
    all
}
