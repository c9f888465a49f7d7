//! From a game to its [`Review`]: each click judged by what the player could see at the time.
//!
//! `source` finds the games in a file, `playback` walks through one, and `lost` takes a lost board. `judge` works out
//! a click's numbers, `grade` turns those into a grade, and `verdict` puts it into words. The layout only plays the
//! game back: no judgement rests on it.

mod chances;
mod facade;
mod grade;
pub(crate) mod judge;
mod log;
mod lost;
mod playback;
mod review;
pub(crate) mod source;
#[cfg(test)]
mod tests;
mod verdict;

pub use grade::Grade;
pub use review::{Click, Review, Stats};

use review::Moment;
