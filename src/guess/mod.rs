//! Which cell to risk when none is safe. Hints and autoplay both choose through [`Guesser::choose`].

mod reason;
mod safest;

pub(crate) use reason::Reason;

use crate::board::{Cell, Grid, Site};
use crate::solve::{Analyst, Precision};
use crate::work::Effort;

/// Scores this close are equal, and a rule of the board decides.
const TIE: f64 = 1e-9;

/// How a guess is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Strategy {
    /// The cell least likely to be a mine
    #[default]
    Safest,
}

/// A cell to open at a risk.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guess {
    /// The cell.
    pub cell: Cell,
    /// Its chance of being a mine.
    pub mine_probability: f64,
    /// The chance of winning the game with perfect play, where that was worked out.
    pub win_probability: Option<f64>,
    /// Why this cell, for a player.
    pub reason: String,
}

/// A [`Guess`] before it is put into words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Choice {
    pub site: Site,
    pub risk: f64,
    pub win: Option<f64>,
    pub reason: Reason,
}

impl Choice {
    pub fn describe(&self, grid: &Grid) -> Guess {
        let cell = grid.cell(self.site).expect("only visible cells are guessed");
        Guess { cell, mine_probability: self.risk, win_probability: self.win, reason: self.reason.to_string() }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Guesser {}

impl Guesser {
    /// Picks among the visible unknown cells, if there are any. Every forced cell must have been settled.
    pub fn choose(
        &mut self,
        analyst: &Analyst,
        _odds: Precision,
        strategy: Strategy,
        _effort: &Effort,
    ) -> Option<Choice> {
        match strategy {
            Strategy::Safest => safest::choose(analyst),
        }
    }
}
