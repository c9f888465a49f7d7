//! What a guess gives back: its root moves, best first, each with a score that says how far it can be trusted.

use std::cmp::Ordering;

use super::Reason;
use crate::board::{Cell, Grid, Site};

/// How good a move is. Within a kind, more is better.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    /// The chance of winning the game with perfect play after this move.
    Exact(f64),
    /// The network's estimate of that chance.
    Estimate(f64),
    /// No chance of anything: it only orders the moves of one ranking.
    Order(f64),
}

impl Score {
    /// The chance of winning, where there is a sound figure for it.
    pub fn win(self) -> Option<f64> {
        match self {
            Self::Exact(win) | Self::Estimate(win) => Some(win),
            Self::Order(_) => None,
        }
    }

    pub(super) fn value(self) -> f64 {
        let (Self::Exact(value) | Self::Estimate(value) | Self::Order(value)) = self;
        value
    }

    pub fn is_exact(self) -> bool {
        matches!(self, Self::Exact(_))
    }
}

/// A cell that could be opened in the position that was asked about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RootMove {
    pub site: Site,
    /// Its chance of being a mine.
    pub risk: f64,
    /// If it is clear, the chance that some cell is then certainly safe or the game is won. Nothing if the odds are not
    /// exact, if the budget ran out, or if only the guess was wanted and it was found without looking ahead.
    pub progress: Option<f64>,
    pub score: Score,
}

impl RootMove {
    /// A move of which only the risk is known. It ranks below all that were looked at.
    pub(super) fn unscored(site: Site, risk: f64) -> Self {
        Self { site, risk, progress: None, score: Score::Order(-risk) }
    }

    /// A cell that is certainly a mine.
    pub fn mine(site: Site) -> Self {
        Self { site, risk: 1.0, progress: Some(0.0), score: Score::Exact(0.0) }
    }

    /// Safe cells come first and certain mines last. Between them the score decides, then the risk, then row order.
    pub(super) fn best_first(&self, other: &Self) -> Ordering {
        let key = |one: &Self| {
            (one.risk > 0.0, one.risk >= 1.0, one.score.win().is_none(), -one.score.value(), one.risk, one.site)
        };
        key(self).partial_cmp(&key(other)).expect("scores and risks are numbers")
    }
}

/// Which moves a ranking must hold.
#[derive(Clone, Copy, Debug)]
pub struct Wanted<'a> {
    /// A list of this many of the best. With 0 there is no list, and only the guess is given.
    pub best: usize,
    /// And these, however poor. A cell that is open already is left out.
    pub named: &'a [Site],
}

impl Wanted<'_> {
    /// The guess alone, with its chance of winning where there is a sound figure.
    pub const GUESS: Self = Self { best: 0, named: &[] };
}

/// The moves of a position. There is at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranking {
    /// The move to make, and then the others, best first. The first was chosen by a proof, the book, a deeper search
    /// or the strategy, so a later one may have a higher estimate.
    pub moves: Vec<RootMove>,
    /// Why the first is the move to make.
    pub reason: Reason,
}

impl Ranking {
    pub(super) fn only(best: RootMove, reason: Reason) -> Self {
        Self { moves: vec![best], reason }
    }

    /// A move that `is_wanted` picks, and that is as safe and as good as the first. A reason that names another cell
    /// holds for the first alone.
    pub fn equal_of_best(&self, is_wanted: impl Fn(Site) -> bool) -> Option<RootMove> {
        let best = self.moves.first().filter(|_| !matches!(self.reason, Reason::Twin(_)))?;
        let is_equal = |one: &&RootMove| {
            (one.risk - best.risk).abs() <= super::TIE && one.score.value() >= best.score.value() - super::TIE
        };
        self.moves.iter().filter(|one| is_wanted(one.site)).find(is_equal).copied()
    }

    /// Puts an equal move first. The old one stays if it has a place of its own in the list, or was `named`.
    pub fn replace_best(&mut self, equal: RootMove, named: &[Site]) {
        match self.moves.iter().position(|one| one.site == equal.site) {
            Some(place) => self.moves.swap(0, place),
            None if named.contains(&self.moves[0].site) => self.moves.insert(0, equal),
            None => self.moves[0] = RootMove { site: equal.site, ..self.moves[0] },
        }
    }

    /// The head of the list.
    pub fn choice(&self) -> Choice {
        let RootMove { site, risk, score, .. } = self.moves[0];
        let win = score.win().filter(|_| score.is_exact() && self.reason.is_proof());
        Choice { site, risk, win, reason: self.reason }
    }

    /// The head of the list with its score. `reason` is the sentence for the ranking's reason.
    pub fn guess(&self, grid: &Grid, reason: String) -> Guess {
        let (choice, score) = (self.choice(), self.moves[0].score);
        Guess {
            cell: grid.cell(choice.site).expect("only visible cells are guessed"),
            mine_probability: choice.risk,
            win_probability: choice.win,
            win_estimate: score.win(),
            win_is_exact: score.is_exact(),
            reason,
            why: self.reason,
        }
    }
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
    /// The chance of winning by opening this cell and playing well afterwards, where there is a sound figure.
    pub win_estimate: Option<f64>,
    /// Whether `win_estimate` is the value under perfect play.
    pub win_is_exact: bool,
    /// Why this cell, in a sentence or two for a player.
    pub reason: String,
    /// The same as a fact.
    pub(crate) why: Reason,
}

/// A [`Guess`] before it is put into words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub site: Site,
    pub risk: f64,
    pub win: Option<f64>,
    pub reason: Reason,
}
