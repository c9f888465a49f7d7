//! Fits the screenshot reader's networks to pictures that it draws itself.
//!
//! A made-up [`skin`] draws a [`position`] with digits from [`fonts`] and with [`icons`], and [`print`] draws the text
//! around it. That [`scene`] may get [`overlays`], and suffers some [`damage`]. [`cells`], [`grounds`] and [`print`] each
//! cut one network's samples for the [`learner`]. The ranges in these modules are not thresholds: they say how widely
//! the pictures vary.

pub(super) mod accuracy;
mod canvas;
mod cells;
mod damage;
mod dice;
mod display;
mod fonts;
mod grounds;
mod icons;
mod learner;
mod overlays;
mod position;
mod print;
mod scene;
mod skin;

use std::path::{Path, PathBuf};
use std::{fs, io};

use self::dice::Dice;
use self::fonts::Fonts;
use self::learner::{Learner, Sample};
use mine_hint::tuning::sight::{Class, Ground, Label, LayerShape, Network, Symbol};

/// How many of the latest samples are drawn from, how many make a step, and how many are new at each step.
const MEMORY: usize = 120_000;
const BATCH: usize = 256;
const FRESH: usize = 128;
/// The steps over which the learning rate rises.
const WARM_UP: f32 = 100.0;
const REPORTS: usize = 20;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Subject {
    /// The cells of a board
    Cells,
    /// The tiles of a board, by what the shipped network for cells makes of them
    Grounds,
    /// The digits and icons of counters and timers
    Print,
}

/// Fits a network of the screenshot reader to pictures that it draws.
#[derive(clap::Args)]
pub(super) struct Args {
    subject: Subject,
    /// Where to write the weights
    out: PathBuf,
    /// Folders of fonts. Each is used as often as any other
    #[arg(required = true)]
    fonts: Vec<PathBuf>,
    #[arg(long)]
    steps: usize,
    #[arg(long)]
    seed: u64,
    /// The learning rate rises to this over the first steps, and then falls to nothing
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// Start from these weights rather than from random ones
    #[arg(long)]
    from: Option<PathBuf>,
}

fn read_network(shapes: &'static [LayerShape], path: &Path) -> io::Result<Network> {
    let bytes = fs::read(path)?;
    let network = Network::from_bytes(shapes, &bytes).filter(|_| Network::is_intact(&bytes));
    network.ok_or_else(|| io::Error::other(format!("{} is damaged, or is not for this network", path.display())))
}

pub(super) fn run(args: &Args) -> io::Result<()> {
    let (fonts, dice) = (Fonts::load(&args.fonts)?, &Dice::new(args.seed));
    let shapes = match args.subject {
        Subject::Cells => Label::LAYERS,
        Subject::Grounds => Ground::LAYERS,
        Subject::Print => Symbol::LAYERS,
    };
    let draw = |network: &Network| match args.subject {
        Subject::Cells => cells::samples(&fonts, dice),
        Subject::Grounds => grounds::samples(&fonts, dice, network),
        Subject::Print => print::samples(&fonts, dice),
    };
    let mut learner = Learner::new(match &args.from {
        Some(path) => read_network(shapes, path)?,
        None => learner::random_network(shapes, dice),
    });
    // Whole games take long to draw.
    let fresh = if matches!(args.subject, Subject::Grounds) { FRESH / 2 } else { FRESH };
    let (mut memory, mut drawn) = (Vec::<Sample>::new(), 0);
    let (mut loss, period) = ([0.0; 2], args.steps.div_ceil(REPORTS));
    for step in 1..=args.steps {
        while drawn < MEMORY / 20 + step * fresh {
            for sample in draw(&learner.network) {
                match memory.get_mut(drawn % MEMORY) {
                    Some(oldest) => *oldest = sample,
                    None => memory.push(sample),
                }
                drawn += 1;
            }
        }
        let batch: Vec<&Sample> = (0..BATCH).map(|_| &memory[dice.below(memory.len())]).collect();
        let rate = args.rate * (step as f32 / WARM_UP).min(1.0 - step as f32 / args.steps as f32);
        loss.iter_mut().zip(learner.learn(&batch, rate)).for_each(|(sum, loss)| *sum += loss);
        if step % period == 0 || step == args.steps {
            let [classes, measures] = std::mem::take(&mut loss).map(|sum| sum / ((step - 1) % period + 1) as f32);
            eprintln!("step {step}: loss {classes:.4} in the classes, {measures:.4} in the measures");
            fs::write(&args.out, learner.network.to_bytes())?;
        }
    }
    Ok(())
}
