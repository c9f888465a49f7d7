//! What one search works with and how much work it may do.
//!
//! The budget is counted in work and never in time, so a guess is the same on every machine.

use crate::guess::Settings;
use crate::guess::eval::network::{self, Network};
use crate::solve::Analysis;
use crate::work::{Budget, Effort};

/// The share of the usual effort that counting one what-if gets.
const COUNTING_EFFORT: f64 = 0.05;

pub(in crate::guess) struct SearchLimits<'a> {
    pub settings: &'a Settings,
    /// Only if it is valid for this board.
    pub network: Option<&'a Network>,
    pub effort: &'a Effort,
    pub budget: Budget<'a>,
    /// For counting each position that the search reaches.
    pub counting: Effort,
}

impl<'a> SearchLimits<'a> {
    pub fn new(position: &Analysis, settings: &'a Settings, effort: &'a Effort) -> Self {
        Self {
            settings,
            network: settings.network.get().filter(|_| network::is_valid_for(&position.field)),
            effort,
            budget: effort.budget("looking ahead", settings.lookahead_work),
            counting: Effort::new(effort.factor * COUNTING_EFFORT),
        }
    }
}
