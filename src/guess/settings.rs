//! Every tunable of the `best` strategy.

use std::sync::Arc;

use super::fitted::Network;

/// The defaults are what plays. The tuner changes them to measure what each part is worth.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "tune", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
pub(crate) struct Settings {
    /// Boards with at most this many layouts are searched exactly before anything else is tried.
    pub small_endgame: u64,
    /// The most layouts that are searched exactly, at effort 1.
    pub endgame: u64,
    /// The layouts that one exact search may visit, at effort 1.
    pub endgame_work: u64,
    /// Whether sealed regions are played perfectly.
    pub sealed: bool,
    /// Whether 50/50s that can never be resolved are taken at once.
    pub traps: bool,
    /// Whether the first guesses come from the book.
    pub book: bool,
    /// What values a position on the boards that it was fitted to. Elsewhere, or without one, the blend does.
    #[cfg_attr(feature = "tune", serde(skip))]
    pub network: Option<Arc<Network>>,
    /// How many cells are tried one reveal ahead.
    pub breadth: usize,
    /// How many cells are tried for a guess that follows another.
    pub inner_breadth: usize,
    /// How many of the best cells are looked at more deeply,
    pub finalists: usize,
    /// if their scores are within this share of the best,
    pub margin: f64,
    /// which grows by this much over a game: the fewer cells are left, the more one reveal decides.
    pub late_margin: f64,
    /// A finalist's lines are followed while they are at least this likely.
    pub reach: f64,
    /// How many times the finalists are scored again. Each fourfold effort adds one.
    pub rounds: usize,
    /// The work that the lookahead may do for one guess, at effort 1. A unit is about 20 ns.
    pub lookahead_work: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            small_endgame: 400,
            endgame: 3000,
            endgame_work: 1_000_000,
            sealed: true,
            traps: true,
            book: true,
            network: Some(Network::shipped()),
            breadth: 7,
            inner_breadth: 2,
            finalists: 4,
            margin: 0.008,
            late_margin: 0.025,
            reach: 0.05,
            rounds: 1,
            lookahead_work: 10_000_000,
        }
    }
}
