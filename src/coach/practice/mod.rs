//! Puzzles, and when to ask them again.
//!
//! A `puzzle` is a position with a `topic`. `own` takes one from a player's game, and `fresh` from a game that a `walk`
//! plays. Each that is asked leaves an `attempt`, and the `schedule` is worked out from those alone.

mod attempt;
mod course;
mod fresh;
mod own;
mod puzzle;
mod schedule;
#[cfg(test)]
mod tests;
mod topic;
mod walk;

pub(crate) use attempt::{Attempt, Clock, Outcome, Skill};
pub(crate) use course::Chapter;
pub(crate) use puzzle::Puzzle;
pub(crate) use schedule::{Ladder, Schedule};
pub(crate) use topic::Topic;
pub(crate) use walk::needs;
