//! The tool that fits the guess's networks to self-play, and measures what a setting is worth.

mod compare;
mod descent;
mod fit;
mod selfplay;

use std::path::PathBuf;

use clap::Parser;

use crate::guess::Settings;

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
