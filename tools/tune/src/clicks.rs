//! Fits the network of the planner for the fewest clicks, by policy gradients.
//!
//! Each board is played several times, with choices drawn by their scores. The choices of a game that took fewer clicks
//! than the others on its board are then made likelier. Boards are small, so that a game's clicks say much of each choice.

use std::path::PathBuf;
use std::{fs, io, thread};

use mine_hint::tuning::clicks::{Choice, HIDDEN, INPUTS, Network, play_through};
use mine_hint::tuning::{Purpose, bbbv, stream};
use mine_hint::{Deal, Layout, Size, Start};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

/// The sides and the mines of the boards, which are taken in turn.
const BOARDS: [(usize, usize); 4] = [(12, 29), (12, 23), (14, 40), (9, 11)];
/// How many boards a step plays on each of two threads, and how often each is played.
const BATCH: u64 = 12;
const PLAYS: usize = 6;

type Rows = Vec<[f32; HIDDEN]>;

/// Fit the network of the planner for the fewest clicks
#[derive(clap::Args)]
pub struct Args {
    /// Where to write its weights
    file: PathBuf,
    /// Start from these, and not from random ones
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 5000)]
    steps: u64,
    /// Adam's rate at the start. It falls to nothing
    #[arg(long, default_value_t = 0.005)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn zeros() -> Rows {
    vec![[0.0; HIDDEN]; INPUTS + 1]
}

fn add(sums: &mut [f32], factor: f32, values: &[f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}

/// Draws a choice, and adds the gradient of the logarithm of its chance.
fn draw(network: &Network, choices: &[Choice], rng: &mut ChaCha8Rng, gradient: &mut Rows) -> usize {
    let scored: Vec<(f32, [f32; HIDDEN])> = choices.iter().map(|choice| network.score(&choice.inputs)).collect();
    let best = scored.iter().map(|one| one.0).fold(f32::MIN, f32::max);
    let weights: Vec<f32> = scored.iter().map(|one| libm::expf(one.0 - best)).collect();
    let all: f32 = weights.iter().sum();
    let mut left = all * rng.random::<f32>();
    let is_drawn = |weight: &f32| {
        left -= weight;
        left <= 0.0
    };
    let drawn = weights.iter().position(is_drawn).unwrap_or(0);
    for (place, (choice, (_, hidden))) in choices.iter().zip(&scored).enumerate() {
        let slope = f32::from(place == drawn) - weights[place] / all;
        if slope.abs() > 0.002 {
            let back: [f32; HIDDEN] =
                std::array::from_fn(|unit| f32::from(hidden[unit] > 0.0) * network.rows[INPUTS][unit]);
            let inputs = gradient.iter_mut().zip(choice.inputs).filter(|(_, input)| *input != 0.0);
            inputs.for_each(|(row, input)| add(row, slope * input, &back));
            add(&mut gradient[INPUTS], slope, hidden);
        }
    }
    drawn
}

/// Adds to the gradient of the clicks saved, and gives the mean clicks.
fn learn_from(network: &Network, layout: &Layout, rng: &mut ChaCha8Rng, sum: &mut Rows) -> f32 {
    let plays = [(); PLAYS].map(|()| {
        let mut gradient = zeros();
        let clicks = play_through(layout, &[], &mut |_, choices| draw(network, choices, rng, &mut gradient));
        (clicks.len() as f32, gradient)
    });
    let mean = plays.iter().map(|play| play.0).sum::<f32>() / PLAYS as f32;
    plays.iter().for_each(|(clicks, gradient)| add(sum.as_flattened_mut(), mean - clicks, gradient.as_flattened()));
    mean
}

/// The gradient over some boards, with their 3BV and their clicks.
fn batch(network: &Network, seed: u64, numbers: std::ops::Range<u64>) -> (Rows, [f32; 2]) {
    let (mut gradient, mut tally) = (zeros(), [0.0; 2]);
    for number in numbers {
        let ((side, mines), mut rng) =
            (BOARDS[number as usize % BOARDS.len()], stream(seed, number, Purpose::Guessing));
        let deal = Size::new(side, side).and_then(|size| Deal::new(size, mines, Start::Opening, None));
        let layout = deal.expect("the mines fit").layout(seed, number);
        add(&mut tally, 1.0, &[bbbv(&layout) as f32, learn_from(network, &layout, &mut rng, &mut gradient)]);
    }
    (gradient, tally)
}

pub fn run(args: &Args) -> io::Result<()> {
    let mut rng = stream(args.seed, u64::MAX, Purpose::Guessing);
    let mut network = match &args.from {
        Some(file) => Network::from_bytes(&fs::read(file)?),
        None => Network { rows: zeros().iter().map(|row| row.map(|_| rng.random_range(-0.2..0.2))).collect() },
    };
    let (mut moments, mut lately) = (vec![(0.0, 0.0); (INPUTS + 1) * HIDDEN], [0.0; 2]);
    for step in 0..args.steps {
        let half = |half: u64| batch(&network, args.seed, (2 * step + half) * BATCH..(2 * step + half + 1) * BATCH);
        let ((mut gradient, tally), other) = thread::scope(|scope| {
            let other = scope.spawn(|| half(1));
            (half(0), other.join().expect("a worker failed"))
        });
        add(gradient.as_flattened_mut(), 1.0, other.0.as_flattened());
        let rate = args.rate * (1.0 - step as f32 / args.steps as f32) * (step as f32 / 100.0).min(1.0);
        let weights = network.rows.as_flattened_mut().iter_mut().zip(gradient.as_flattened());
        for ((weight, slope), (mean, square)) in weights.zip(&mut moments) {
            (*mean, *square) = (0.9 * *mean + 0.1 * slope, 0.99 * *square + 0.01 * slope * slope);
            *weight += rate * *mean / (f32::sqrt(*square) + 1e-3);
        }
        add(&mut lately, 1.0, &tally);
        if step % 250 == 249 || step + 1 == args.steps {
            let [solved, clicks] = std::mem::take(&mut lately);
            println!("step {}: {:.2}%", step + 1, 100.0 * solved / clicks);
            fs::write(&args.file, network.to_bytes())?;
        }
    }
    Ok(())
}
