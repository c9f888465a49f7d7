//! Why a guess was chosen, in a player's words.

use std::fmt;

use crate::board::{Cell, Level};
use crate::wording::percent;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    #[cfg(feature = "cli")]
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

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            #[cfg(feature = "cli")]
            Self::Random => f.write_str("picked at random"),
            Self::Safe => f.write_str("it is certainly safe"),
            Self::Safest => f.write_str("the cell least likely to be a mine"),
            Self::AmongSafest => f.write_str("no cell is safer, and none as safe has fewer hidden neighbours"),
            Self::Perfect(win) => write!(f, "it wins {} of the time with perfect play", percent(win)),
            Self::Sealed(clear) => {
                write!(
                    f,
                    "nothing outside this pocket can help with it, and perfect play clears it {} of the time",
                    percent(clear)
                )
            }
            Self::CoinFlip => f.write_str("a 50/50 that nothing can ever resolve"),
            Self::Twin(other) => {
                write!(f, "no number can ever tell it from {other}, so a mine in either would force this guess anyway")
            }
            Self::Promising(frees) if frees < 0.005 => {
                f.write_str("no cell is safer, and it leaves the best next guess")
            }
            Self::Promising(frees) => {
                write!(f, "no cell is safer, and if clear it frees more cells {} of the time", percent(frees))
            }
            Self::UsualTotal { level, is_safe } => {
                let verdict = if is_safe { "safe" } else { "the best guess" };
                write!(f, "it is {verdict} if there are {} mines, as is usual at this size", level.mines())
            }
            Self::Riskier { than, their_risk, frees: (ours, theirs) } => {
                write!(f, "{than} is safer, at {}, but ", percent(their_risk))?;
                match ours - theirs {
                    0.03.. => write!(
                        f,
                        "if clear this one frees more cells {} of the time, against {}",
                        percent(ours),
                        percent(theirs)
                    ),
                    _ => f.write_str("this one leaves less to guess later, and so wins more often"),
                }
            }
        }
    }
}
