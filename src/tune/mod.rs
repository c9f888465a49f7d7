//! The tool that fits the guess's network, and measures what a setting of the guess is worth.

mod book;
mod compare;
mod fit;
mod gradient;
mod learner;
mod matrix;
mod playout;
mod review;
mod self_play;
mod soap;
mod table;

use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use clap::Parser;

use crate::guess::Settings;
use crate::guess::fitted::Network;

#[derive(Parser)]
enum Command {
    Compare(compare::Args),
    Review(review::Args),
    Fit(fit::Args),
    Book(book::Args),
}

fn read_network(path: &Path) -> io::Result<Network> {
    let misfit = || io::Error::other(format!("{} is not as long as the network's weights", path.display()));
    Network::from_bytes(&fs::read(path)?).ok_or_else(misfit)
}

/// Reads changes to the default settings, such as `deep=false,traps=false`. `network` is a file of weights, or `none`.
fn settings(text: &str) -> io::Result<Settings> {
    let (networks, changes): (Vec<_>, Vec<_>) =
        text.split(',').filter_map(|change| change.split_once('=')).partition(|&(key, _)| key == "network");
    let changes: Vec<String> = changes.iter().map(|(key, value)| format!("\"{key}\": {value}")).collect();
    let mut settings: Settings = serde_json::from_str(&format!("{{{}}}", changes.join(",")))?;
    settings.network = match networks.last() {
        None => Some(Network::shipped()),
        Some((_, "none")) => None,
        Some((_, path)) => Some(Arc::new(read_network(Path::new(path))?)),
    };
    Ok(settings)
}

/// Runs the tuner. This is not a supported part of the library.
pub fn run() -> io::Result<()> {
    match Command::parse() {
        Command::Compare(args) => compare::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Fit(args) => fit::run(&args),
        Command::Book(args) => book::run(&args),
    }
}
