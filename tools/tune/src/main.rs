//! The developers' tool that makes the program's data and measures what a setting of the guess is worth.
//!
//! [`compare`] plays the same boards with several settings, and [`review`] has a deep search judge
//! their guesses. [`fit`] trains the network on [`self_play`], and [`book`] writes the opening book. [`calibrate`]
//! checks the estimated chances of winning against whole games, [`sight`] fits the screenshot reader's networks,
//! and [`sight::accuracy`] measures that reader. [`clicks`] fits the planner for the fewest clicks. All are seeded.
//! README.md shows how they are run.

mod book;
mod calibrate;
mod clicks;
mod compare;
mod fit;
mod forward;
mod gradient;
mod layer;
mod matrix;
mod playout;
mod review;
mod self_play;
mod settings;
mod sight;
mod soap;
mod table;
mod trainer;

use std::io;

use clap::Parser;

#[derive(Parser)]
enum Command {
    Compare(compare::Args),
    Review(review::Args),
    Calibrate(calibrate::Args),
    Fit(fit::Args),
    Book(book::Args),
    Clicks(clicks::Args),
    Sight(sight::Args),
    Accuracy(sight::accuracy::Args),
}

fn main() -> io::Result<()> {
    match Command::parse() {
        Command::Compare(args) => compare::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Calibrate(args) => calibrate::run(&args),
        Command::Fit(args) => fit::run(&args),
        Command::Book(args) => book::run(&args),
        Command::Clicks(args) => clicks::run(&args),
        Command::Sight(args) => sight::run(&args),
        Command::Accuracy(args) => sight::accuracy::run(&args),
    }
}
