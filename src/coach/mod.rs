//! From a game to its [`Review`], and from many reviews to a player's [`Progress`]. All of it is data, which `show` words.
//!
//! `source` finds the games in a file, `playback` walks through one, and `lost` takes a lost board. `judge` works out
//! a click's numbers, `grade` turns those into a grade, and `verdict` picks what to say of it. Each click is judged
//! by what the player could see at the time: the layout only plays the game back. `cause` says why a
//! mistake was made, `tempo` where the time went and `waste` and `economy` where the clicks did. An `entry` is what `progress` needs of
//! a review. `practice` makes puzzles of the mistakes.

mod cause;
mod chances;
mod economy;
mod entry;
mod facade;
mod fault;
mod grade;
mod judge;
mod log;
mod lost;
mod playback;
pub(crate) mod practice;
mod progress;
mod review;
mod scorecard;
pub(crate) mod source;
mod tempo;
#[cfg(test)]
mod tests;
mod verdict;
mod waste;

pub(crate) use cause::{Cause, Logic};
pub(crate) use economy::{CostlyPlace, Economy};
pub(crate) use entry::{Entry, game_id};
pub(crate) use facade::LIBRARY;
pub(crate) use fault::ReviewFault;
pub use grade::Grade;
pub(crate) use judge::Tracker;
pub(crate) use progress::{Figures, Group, LeftOut, Progress};
use review::Moment;
pub use review::{Click, Review, Stats};
pub(crate) use scorecard::Pace;
pub(crate) use tempo::Pause;
pub(crate) use verdict::Ruling;
use waste::Waste;
