//! What each format's parser gives.

use std::ops::Range;

use super::fields::Link;
use super::record::Record;
use crate::board::{Board, Error};
use crate::read::fault::{FileFormat, ReadRemark};
use crate::read::json::Source;

/// What a link or a file holds.
pub(super) enum Content {
    /// A board as the player saw it.
    Position { board: Board, mines: Option<usize>, warning: Option<ReadRemark> },
    /// The mines, and any clicks.
    Game(Record),
}

/// The names of a format.
#[derive(Clone, Copy)]
pub(super) struct Format {
    /// For a program, in `read_as`.
    pub form: &'static str,
    pub name: FileFormat,
}

/// A format that fits in a link.
pub(super) struct LinkFormat {
    pub format: Format,
    /// Whether a link is meant to be in this format, even if it is damaged. The host plays no part.
    pub claims: fn(Link<'_>) -> bool,
    pub parse: fn(Link<'_>) -> Result<Content, Error>,
}

/// A link or a file, found in a text.
pub(super) struct Found {
    pub format: Format,
    /// The bytes of the text that it takes up.
    pub span: Range<usize>,
    pub content: Result<Content, Error>,
}

impl Found {
    /// What it holds, or an error that names the format and points into the text.
    pub fn content(self, text: &str) -> Result<Content, Error> {
        self.content.map_err(|error| match self.format.name.blame(error) {
            error if error.details.place.is_some() => error,
            error => locate(error, text, self.span.start),
        })
    }
}

pub(super) fn locate(error: Error, text: &str, offset: usize) -> Error {
    Source { text, first_line: 1 }.locate(error, offset)
}
