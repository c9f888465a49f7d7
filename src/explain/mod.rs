//! Reasons in a player's words.

mod mistake;

pub(crate) use mistake::impossible;
