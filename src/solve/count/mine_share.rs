//! One cell's odds.

use super::number::Number;

/// The shares of the layouts in which a cell is a mine and is clear. Each is zero exactly when no layout has it so.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct MineShare {
    pub mine: f64,
    pub clear: f64,
}

impl MineShare {
    pub(super) fn of<N: Number>(mine: N, clear: N) -> Self {
        let all = mine + clear;
        Self { mine: mine.divided_by(all).narrow(), clear: clear.divided_by(all).narrow() }
    }

    /// An undecided cell's share, however close `mine` comes to 0 or 1.
    pub(super) fn undecided(mine: f64) -> Self {
        let mine = mine.clamp(1e-9, 1.0 - 1e-9);
        Self { mine, clear: 1.0 - mine }
    }

    /// Whether the cell is a mine, if all layouts agree.
    pub fn forced(self) -> Option<bool> {
        (self.mine == 0.0 || self.clear == 0.0).then_some(self.clear == 0.0)
    }

    /// The chance of a mine: 0 or 1 only if the cell is forced.
    pub fn chance(self) -> f64 {
        if self.clear == 0.0 { 1.0 } else { self.mine.min(1.0 - f64::EPSILON / 2.0) }
    }
}
