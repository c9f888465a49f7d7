//! Why a guess was chosen, in a player's words.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    Random,
    Safest,
    /// Others are as safe.
    AmongSafest,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.write_str("picked at random"),
            Self::Safest => f.write_str("the cell least likely to be a mine"),
            Self::AmongSafest => f.write_str("no cell is safer, and none as safe has fewer hidden neighbours"),
        }
    }
}
