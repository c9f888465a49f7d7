//! The tool that measures what a setting of the guess is worth.

mod compare;

use clap::Parser;

use crate::guess::Settings;

/// Reads changes to the default settings, such as `depth=2,traps=false`.
fn settings(text: &str) -> Result<Settings, serde_json::Error> {
    let changes =
        text.split(',').filter_map(|change| change.split_once('=')).map(|(key, value)| format!("\"{key}\": {value}"));
    serde_json::from_str(&format!("{{{}}}", changes.collect::<Vec<String>>().join(",")))
}

/// Runs the tuner. This is not a supported part of the library.
pub fn run() -> std::io::Result<()> {
    compare::run(&compare::Args::parse())
}
