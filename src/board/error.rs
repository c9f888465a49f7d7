//! The one error type: what went wrong, where, and what to do next.

use serde::Serialize;

use super::{Board, Cell, Placement, Position, Tile};

/// The broad kinds of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// No layout of mines fits the board.
    Contradiction,
    /// The input is not a board.
    Unreadable,
    /// The input could be more than one board.
    Ambiguous,
    /// The input is past a limit.
    TooLarge,
    /// The options are impossible.
    Usage,
    /// A mine has exploded.
    GameOver,
    /// The work budget ran out before there was anything to say.
    Budget,
    /// A check of our own work failed, so nothing is said.
    Internal,
}

/// A place in a text, with the line to quote. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
    pub text: String,
}

/// Everything that an error may carry.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Details {
    pub kind: ErrorKind,
    pub message: String,
    /// What to do next. Here and in the message, a request's settings are named in backticks.
    pub help: Option<String>,
    /// The id of the JSON request that failed, as it was written.
    pub id: Option<String>,
    /// How the board was read, if it got that far.
    pub note: Option<String>,
    pub place: Option<Place>,
    /// The cells at fault or in doubt.
    pub cells: Vec<Cell>,
    /// The board that `cells` are on.
    pub position: Option<Position>,
    /// Where that board lies, if it was read from a picture.
    pub placement: Option<Placement>,
    /// Whether that board is a best reading, for the user to correct.
    pub is_draft: bool,
    /// Whether the input shows where the mines are, and so can be played.
    pub is_layout: bool,
    /// Whether a contradiction needs the total.
    pub uses_total: bool,
    /// The least and the most mines that would fit.
    pub mines_range: Option<(usize, usize)>,
    /// Changes to one cell, each of which would make the board possible.
    pub mends: Vec<(Cell, Tile)>,
    /// The boards that an ambiguous input could be, each with what it takes to be so.
    pub readings: Vec<(String, Board)>,
}

/// Why there is no answer. It displays as a sentence for a person.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Error(pub(crate) Box<Details>);

impl Error {
    /// The kind of failure.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What the user could do about it. It names settings in backticks, by their keys in a JSON request.
    pub fn advice(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The clues that conflict, or the cells in doubt.
    pub fn cells(&self) -> &[Cell] {
        &self.0.cells
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            message: message.into(),
            help: None,
            id: None,
            note: None,
            place: None,
            cells: Vec::new(),
            position: None,
            placement: None,
            is_draft: false,
            is_layout: false,
            uses_total: false,
            mines_range: None,
            mends: Vec::new(),
            readings: Vec::new(),
        }))
    }

    pub(crate) fn usage(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Usage, message)
    }

    pub(crate) fn unreadable(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unreadable, message)
    }

    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    pub(crate) fn at(mut self, line: usize, column: usize, text: &str) -> Self {
        self.0.place = Some(Place { line, column, text: text.to_owned() });
        self
    }

    pub(crate) fn between(mut self, readings: [(String, Board); 2]) -> Self {
        self.0.readings = readings.into();
        self
    }

    pub(crate) fn on(mut self, position: Position, cells: Vec<Cell>) -> Self {
        (self.0.position, self.0.cells) = (Some(position), cells);
        self
    }
}
