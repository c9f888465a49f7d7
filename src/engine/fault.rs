//! What can be wrong with a request, beyond the reading of its board.

use crate::board::{Cell, Size};
use crate::message::{Message, facts};

facts! {
    pub(crate) enum RequestFault {
        NotTheLevelsSize { size: Size, level_size: Size },
        MoveCountOutOfRange { count: usize, most: usize },
        TooManyTries { count: usize, most: usize },
        NoLayoutInTime,
        MarkRefuted { cell: Cell },
    }
}

facts! {
    pub(crate) enum RequestWarning {
        NudgeHidesMoves,
        MovesNeedOdds { advice: Message },
        ExplanationCutShort { advice: Message },
        TryIgnored { row: usize, col: usize, cause: Message },
        WhyIgnored { cause: Message },
    }
}
