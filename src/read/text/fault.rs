//! What can be wrong with a board in a text, and what is worth a remark.

use crate::board::{Cell, Size};
use crate::message::{Message, Value, facts};

facts! {
    pub(super) enum TextFault {
        TextTooLong { line: usize },
        ClueAsSymbol,
        SymbolsOverlap,
        UnknownForm { name: String, known: String },
        GarbledMarks,
        UnseenTakesOneSymbol,
        MisspelledCrop,
        UnusableNumber { text: String },
        TotalsDisagree,
        OtherGeometry { sign: &'static str, shape: &'static str },
        EllipsisInRow,
        NameOfAPattern,
        CellsOrMargin { size: Size },
        RowApart { line: usize, board_line: usize },
        RowAmongWords,
        SecondBoard,
        BlankLineMayBeARow,
        RowMisnumbered { expected: String },
        RulerDiffers { cells: usize, ruler: usize },
        NotOneCell { text: String },
        CellsOutOfLine,
        NotTheGivenSize { found: Size, given: Size },
        NotTheStatedSize { found: Size },
        TooManySymbols { symbol: Message, row: usize },
        LikelyTypo { symbol: Message, row: usize },
        ZeroBesideHidden { symbol: Message, cell: Cell },
        NoPossibleReading { size: Size, legend: Vec<Message> },
        TwoReadings { first: Message, second: Message },
        TwoAlignments,
        LostByACell { symbol: Message, cell: Cell, role: Message },
        LostByALine,
    }
}

facts! {
    pub(super) enum TextRemark {
        ReadFromText { size: Size, form: &'static str, legend: Vec<Message> },
        LinesPassedOver { lines: Vec<Value>, count: usize, may_hold_total: bool },
        RowsJoined { line: usize },
        EmptyMarginKept { size: Size },
        EmptyMarginDropped,
        BorderDropped,
        BulletsDropped,
        GarbledSafeMark,
    }
}
