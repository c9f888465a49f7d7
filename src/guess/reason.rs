//! Why a guess was chosen.

use crate::board::{Cell, Level};
use crate::message::Value::Chance;
use crate::message::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    Random,
    /// No guess is needed.
    Safe,
    Safest,
    /// Others are as safe.
    AmongSafest,
    /// With the chance of winning.
    Perfect(f64),
    /// With the chance of clearing the region.
    Sealed(f64),
    CoinFlip,
    /// One of two cells that nothing can tell apart, and that may both be clear.
    Twin(Cell),
    /// As safe as any, with the chance that it frees a cell if it is clear.
    Promising(f64),
    /// With the safest cell and its risk, and the chances that this cell and the safest one free a cell if they are clear.
    Riskier {
        than: Cell,
        their_risk: f64,
        frees: (f64, f64),
    },
    /// The board has no total. With this level's the cell is safe, or else the best guess.
    UsualTotal {
        level: Level,
        is_safe: bool,
    },
}

impl Reason {
    /// Whether the guess is known to be one that perfect play could make.
    pub fn is_proof(self) -> bool {
        matches!(self, Self::Perfect(_) | Self::Sealed(_) | Self::CoinFlip | Self::Twin(_))
    }
}

/// Whole sentences, to follow one that names the cell.
impl From<Reason> for Message {
    fn from(reason: Reason) -> Self {
        match reason {
            Reason::Random => message!(GuessIsRandom),
            Reason::Safe => message!(GuessIsSafe),
            Reason::Safest => message!(GuessIsSafest),
            Reason::AmongSafest => message!(GuessIsAmongSafest),
            Reason::Perfect(win) => message!(GuessIsPerfect { win: Chance(win) }),
            Reason::Sealed(clear) => message!(GuessIsInAPocket { clear: Chance(clear) }),
            Reason::CoinFlip => message!(GuessIsACoinFlip),
            Reason::Twin(other) => message!(GuessHasATwin { other }),
            Reason::Promising(..0.005) => message!(GuessLeavesBestNext),
            Reason::Promising(frees) => message!(GuessFreesCells { frees: Chance(frees) }),
            Reason::UsualTotal { level, is_safe } => message!(GuessAssumesTotal { mines: level.mines(), is_safe }),
            Reason::Riskier { than, their_risk, frees: (ours, theirs) } if ours - theirs >= 0.03 => {
                message!(GuessFreesMore { than, risk: Chance(their_risk), ours: Chance(ours), theirs: Chance(theirs) })
            }
            Reason::Riskier { than, their_risk, .. } => message!(GuessWinsMore { than, risk: Chance(their_risk) }),
        }
    }
}
