//! The moves that a player can make, and how they are written.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::board::{Cell, Error};
use crate::message::message;

/// One click. It is written, in text and in JSON, as a word and a cell.
///
/// ```
/// use mine_hint::{Cell, Move};
///
/// assert_eq!("flag r3c5".parse::<Move>()?, Move::Flag(Cell::new(2, 4)));
/// assert_eq!(Move::Open(Cell::new(0, 0)).to_string(), "open r1c1");
/// # Ok::<(), mine_hint::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[non_exhaustive]
pub enum Move {
    /// Opens a hidden cell that has no flag. A 0 opens its neighbours in turn, except the flagged ones.
    Open(Cell),
    /// Puts a flag on a hidden cell, in place of any question mark, or takes its flag off.
    Flag(Cell),
    /// Opens all the unflagged cells around a number that has as many flags around it. A wrong flag makes it a loss.
    Chord(Cell),
    /// Puts a question mark on a hidden cell, in place of any flag, or takes its question mark off.
    Question(Cell),
}

/// Who made a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Actor {
    #[default]
    Player,
    Assistant,
    /// What the rules do by themselves is no click.
    #[schemars(skip)]
    Rules,
}

impl Actor {
    pub fn is_player(&self) -> bool {
        *self == Self::Player
    }
}

impl Move {
    /// The cell that is clicked.
    pub fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Flag(cell) | Self::Chord(cell) | Self::Question(cell)) = self;
        cell
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Open(_) => "open",
            Self::Flag(_) => "flag",
            Self::Chord(_) => "chord",
            Self::Question(_) => "question",
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.word(), self.cell())
    }
}

impl FromStr for Move {
    type Err = Error;

    /// Reads `open`, `flag`, `chord` or `question`, and then a cell in any of its spellings.
    fn from_str(text: &str) -> Result<Self, Error> {
        let unknown = || Error::unreadable(message!(NotAMove { text }));
        let (word, cell) = text.trim().split_once(char::is_whitespace).ok_or_else(unknown)?;
        let cell = cell.parse().map_err(|_| unknown())?;
        let moves = [Self::Open(cell), Self::Flag(cell), Self::Chord(cell), Self::Question(cell)];
        moves.into_iter().find(|click| click.word().eq_ignore_ascii_case(word)).ok_or_else(unknown)
    }
}

impl From<Move> for String {
    fn from(click: Move) -> Self {
        click.to_string()
    }
}

impl TryFrom<String> for Move {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}
