//! What can be wrong with a board's own parts, and the advice that many rooms share.

use super::{Cell, Size};
use crate::message::facts;

facts! {
    pub(crate) enum BoardFault {
        NotACell { text: String },
        NotASide { text: String },
        NotASize { text: String },
        NoCells { width: usize, height: usize },
        SideTooLong { width: usize, height: usize, limit: usize },
        OffTheBoard { cell: Cell, size: Size, rows: usize, columns: usize },
        CellIsOpen { cell: Cell },
        CellIsUnseen { cell: Cell },
        CounterTooLow { flags: usize },
    }
}

facts! {
    /// What a person could do next. Most of these name a setting, and are left unsaid where there is none.
    pub(crate) enum Advice {
        GiveTotal,
        CheckTotal,
        /// For a total that a line of the text gives.
        CheckWrittenTotal,
        /// If this is only a part of the board.
        Crop,
        MoreEffort,
        NameSymbols,
        PlayLayout,
    }
}
