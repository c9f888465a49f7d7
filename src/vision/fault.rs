//! Why a picture gives no board, and what to do about it.

use crate::board::Cell;
use crate::message::{Message, facts};

facts! {
    pub(super) enum SightFault {
        TooManyPixels { width: u32, height: u32, megapixels: u64 },
        TooLargeToUnpack,
        PixelsDamaged { detail: Message },
        NoBoardInSight,
        BoardPartlyFollowed,
        CellsInDoubt { cells: Vec<Cell> },
        LostAndUnreadable { mine: Cell },
    }
}

facts! {
    /// Each of these is left unsaid by a front end where it cannot be done.
    pub(super) enum SightAdvice {
        TypeInstead,
        CorrectTheReading,
        MinesMayMeanALoss,
    }
}
