//! Every tunable of the `best` strategy.

use super::eval::network::Network;

/// Which network values positions.
#[derive(Clone, Debug, Default)]
pub enum NetworkSource {
    #[default]
    Shipped,
    /// Another, or none. The shipped one is then never loaded, so a network of a new shape can be fitted.
    #[cfg(feature = "tune")]
    Other(Option<std::sync::Arc<Network>>),
}

impl NetworkSource {
    pub fn get(&self) -> Option<&Network> {
        match self {
            Self::Shipped => Some(Network::shipped()),
            #[cfg(feature = "tune")]
            Self::Other(network) => network.as_deref(),
        }
    }
}

/// The defaults are what plays. The tuner changes them to measure what each part is worth.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "tune", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
pub struct Settings {
    /// Boards with at most this many layouts are searched exactly before anything else is tried.
    pub small_endgame: u64,
    /// The most layouts that are searched exactly, at effort 1.
    pub endgame: u64,
    /// The layouts that one exact search may visit, at effort 1.
    pub endgame_work: u64,
    /// Whether sealed regions are played perfectly.
    pub sealed: bool,
    /// Whether 50/50s that can never be resolved are taken at once.
    pub fifty_fifties: bool,
    /// Whether the first guesses come from the book.
    pub book: bool,
    /// What values a position on the boards that it was fitted to. Elsewhere, or without one, the blend does.
    #[cfg_attr(feature = "tune", serde(skip))]
    pub network: NetworkSource,
    /// Whether the lookahead goes further than one reveal.
    pub deep: bool,
    /// The least chance of winning that a step of the tree must promise to gain, at effort 1.
    pub price: f64,
    /// The same for a move that is valued on its own, for a list or a review.
    pub list_price: f64,
    /// How unsure the gap between two cells is, over what the errors of their positions add up to.
    pub spread: f64,
    /// What it is worth to score another cell, beside looking deeper: for the guess itself, and for a later one.
    pub widening: f64,
    pub inner_widening: f64,
    /// How much of a position's error one step settles if it needs a guess. With a free cell it is all of it.
    pub guess_step: f64,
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
            fifty_fifties: true,
            book: true,
            network: NetworkSource::Shipped,
            deep: true,
            price: 1.7e-4,
            list_price: 6e-5,
            spread: 0.85,
            widening: 0.9,
            inner_widening: 0.5,
            guess_step: 0.5,
            lookahead_work: 10_000_000,
        }
    }
}
