//! Reasons that a player can follow: proofs, nudges, and what is wrong with an impossible board.
//!
//! `chain` derives every mark, easiest first, and `trim` cuts that down to the easiest proof of one cell. Each `step`
//! then gets an `argument` from `bounds` or `counting`, and a name from `patterns`. There is no sentence here:
//! `words/proof.rs` turns a step into messages.

mod argument;
mod bounds;
mod chain;
mod counting;
mod deduction;
mod mistake;
mod patterns;
mod proof;
mod question;
mod step;
#[cfg(test)]
mod tests;
mod trim;
mod witness;

pub(crate) use self::argument::{Bound, Clue, ClueGroup, KnownBound, Limit, Link, MineCount};
pub(crate) use self::deduction::Technique;
pub(crate) use self::mistake::impossible;
pub(crate) use self::patterns::{Pattern, shows};
pub(crate) use self::proof::{Difficulty, Proof};
pub use self::question::NudgeLevel;
pub(crate) use self::question::{Question, Reasons, answer};
pub(crate) use self::step::Idea;
pub use self::step::Step;
