//! What can be wrong with an input, and what is worth a remark. The faults of typed boards are in `text`.

use std::fmt::Display;

use crate::board::{Advice, Cell, Error, ErrorKind, Size};
use crate::message::{Message, facts, message};

facts! {
    pub(crate) enum ReadFault {
        InputTooLarge,
        NotText,
        NoBoard,
        IsALayout,
        IsARecording,
        RaggedRow { row: usize, cells: usize, usual: usize },
        UnknownSymbol { symbol: Message, row: usize },
        UnknownLayoutSymbol { symbol: Message, row: usize },
        NoLayout,
        SeveralLayouts { count: usize },
        SecondFirstClick,
        BadJson { detail: String },
        JsonCutShort,
        BadKey { key: &'static str },
        FileDamaged { format: FileFormat, detail: Message },
        FileTooLarge { format: FileFormat, detail: Message },
        FileUnusable { format: FileFormat, detail: Message },
        AtByte { byte: usize, detail: Message },
        GameTooLong { limit: usize },
        TooManyGames { game: usize, games: usize, cells: usize },
        UnsupportedRecording { detail: String },
        NoBoardInLink,
        SecondLink,
        LinkWithoutClicks { format: FileFormat },
        LinkWithoutMines { format: FileFormat },
        OnlyASeed,
        OnlyTathamsSeed,
        AnotherPuzzle,
        ClueWithoutNumber { character: usize },
        OtherRules { shape: &'static str, setting: String },
        LinkedGameLost { mine: Option<Cell> },
        PictureFileTooLarge,
        NotAPicture,
        UnreadPictureFormat { format: &'static str },
        #[cfg(not(feature = "vision"))]
        BuiltWithoutVision,
        #[cfg(feature = "vision")]
        PictureOfALoss { mine: Option<Cell> },
        NumberOverEight { shown: u8, cell: Cell },
        ManyWrongFlags { wrong: Vec<Cell>, flags: usize },
    }
}

facts! {
    /// The notes and warnings that come with a board or a game.
    pub(crate) enum ReadRemark {
        ReadFromLink { size: Size, format: FileFormat, unused: Vec<usize> },
        GridBesideLink { format: FileFormat, line: usize },
        LinkEndsEarly { given: usize, area: usize },
        #[cfg(feature = "vision")]
        ReadFromPicture { size: Size },
        #[cfg(feature = "vision")]
        SecondBoardInPicture,
        TotalOfACrop,
        NoCounterRead,
        BoardWasReplayed,
        PlayedInCheatMode,
        ResultDiffers { stated: &'static str, played: &'static str },
        SolutionWasShown,
    }
}

facts! {
    #[derive(Copy)]
    pub(crate) enum FileFormat {
        FormatAvf,
        FormatEvf,
        FormatEvfs,
        FormatMvf,
        FormatRawvf,
        FormatRmv,
        FormatSavedGame,
        FormatLog,
        FormatLayouts,
        FormatMbf,
        FormatJsMinesweeper,
        FormatMinesweepr,
        FormatPttacg,
        FormatPuzzLink,
        FormatSiteReplay,
        FormatTathamId,
        FormatTathamSave,
    }
}

impl FileFormat {
    /// Names the format in an error from its parser.
    pub(super) fn blame(self, error: Error) -> Error {
        match error.kind() {
            ErrorKind::Unreadable => error.within(|detail| ReadFault::FileDamaged { format: self, detail }),
            ErrorKind::TooLarge => error.within(|detail| ReadFault::FileTooLarge { format: self, detail }),
            ErrorKind::Usage => error.within(|detail| ReadFault::FileUnusable { format: self, detail }),
            _ => error,
        }
    }
}

impl ReadFault {
    /// For a layout where a board was wanted.
    pub fn layout_for_a_board() -> Error {
        Error::usage(Self::IsALayout).help(Advice::PlayLayout)
    }
}

/// A rare detail of a damaged file, which stays in English.
pub(super) fn damage(detail: impl Display) -> Error {
    Error::unreadable(message!(DamageDetail { text: detail.to_string() }))
}
