//! From a game to its [`Review`], and from many reviews to a player's habits. All of it is data, which `show` words.
//!
//! `source` finds the games in a file, `playback` walks through one, and `lost` takes a lost board. `judge` works out
//! a click's numbers, `grade` turns those into a grade, and `verdict` picks what to say of it. Each click is judged
//! by what the player could see at the time: the layout only plays the game back.

mod chances;
mod facade;
mod fault;
mod grade;
mod habits;
mod judge;
mod log;
mod lost;
mod playback;
mod review;
mod scorecard;
pub(crate) mod source;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use facade::LIBRARY;
pub(crate) use fault::ReviewFault;
pub use grade::Grade;
pub(crate) use habits::Habits;
pub(crate) use judge::Tracker;
use review::Moment;
pub use review::{Click, Review, Stats};
pub(crate) use scorecard::Pace;
pub(crate) use verdict::Ruling;
