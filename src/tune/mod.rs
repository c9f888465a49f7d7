//! The tool that fits the guess's networks to self-play, and measures what a setting is worth.

mod compare;
mod descent;
mod fit;
mod selfplay;

use std::path::PathBuf;

use clap::Parser;

use crate::game::{Game, State};
use crate::guess::Settings;
use crate::solve::{Analyst, Precision};
use crate::work::Effort;

/// Fits the guess's weights and compares ways of guessing.
#[derive(Parser)]
enum Command {
    /// Fit both networks to self-play, from nothing. The result depends only on these options
    Fit {
        /// The games of each round
        #[arg(long, value_delimiter = ',', required = true)]
        games: Vec<u64>,
        #[arg(long)]
        seed: u64,
        /// The folder to write value.f32 and prior.f32 to, after each round
        #[arg(long)]
        out: PathBuf,
        #[arg(long, default_value_t = 2)]
        threads: usize,
    },
    /// Play the same boards with several settings, and compare each with the first
    Compare(compare::Args),
}

/// Reads changes to the default settings, such as `depth=2,traps=false`.
fn settings(text: &str) -> Result<Settings, serde_json::Error> {
    let changes =
        text.split(',').filter_map(|change| change.split_once('=')).map(|(key, value)| format!("\"{key}\": {value}"));
    serde_json::from_str(&format!("{{{}}}", changes.collect::<Vec<String>>().join(",")))
}

/// Runs the tuner. This is not a supported part of the library.
pub fn run() -> std::io::Result<()> {
    match Command::parse() {
        Command::Fit { games, seed, out, threads } => fit::run(&games, seed, &out, threads),
        Command::Compare(args) => compare::run(&args),
    }
}

/// Opens safe cells until the game is over, or a guess is needed: then it says what the odds are worth.
fn play_safe_cells(analyst: &mut Analyst, game: &mut Game) -> Option<Precision> {
    while game.state() == State::Playing {
        if let Some(findings) = analyst.find_safe(&Effort::default()).expect("a real game's clues have a layout") {
            return Some(findings.odds);
        }
        let progress = game.progress();
        analyst.field.safe.drain(..).for_each(|site| game.open_site(site));
        game.opened_since(progress).for_each(|(site, number)| analyst.field.open(site, number));
    }
    None
}
