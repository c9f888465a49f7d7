//! From the bytes that a user has to a position.

mod header;
mod json;
pub(crate) mod layouts;
mod plain;
mod request;

use std::str::FromStr;

use serde_json::value::RawValue;

pub(crate) use request::{Cropped, read_request};

use crate::board::{Board, Flags, Position, Sides};
use crate::error::{Error, ErrorKind};
use crate::wording::counted;

/// The most text that one board may take.
pub(crate) const MAX_TEXT: usize = 16 << 20;

pub(crate) fn too_much_text() -> Error {
    Error::new(ErrorKind::TooLarge, "the input is over 16 MiB, the limit for one board")
        .help("check that this is the right file")
}

/// How many mines there are, as the user has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    Total(usize),
    /// The game's counter: the total less the flags.
    Left(i64),
}

/// What an input says.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub board: Board,
    pub count: Option<Count>,
    pub cropped: Sides,
    pub flags: Flags,
    /// The name of the form.
    pub form: &'static str,
    pub warnings: Vec<String>,
}

impl Reading {
    pub fn new(board: Board, form: &'static str) -> Self {
        Self { board, count: None, cropped: Sides::NONE, flags: Flags::Judge, form, warnings: Vec::new() }
    }

    /// The position, and the warnings.
    pub fn into_position(mut self) -> Result<(Position, Vec<String>), Error> {
        let flags = self.board.flags();
        let position = Position::new(self.board).with_flags(self.flags).with_crop(self.cropped);
        let position = match self.count {
            None => position,
            Some(_) if self.cropped.any() => {
                self.warnings.push("the number of mines is not used, because the board is cropped".to_owned());
                position
            }
            Some(Count::Total(total)) => position.with_mines(total),
            Some(Count::Left(left)) => {
                position.with_mines(usize::try_from(left.saturating_add(flags as i64)).map_err(|_| {
                    let message =
                        format!("the counter cannot show {left} when the board has {}", counted(flags, "flag"));
                    Error::usage(message).help("copy every flag, or give the total with --mines")
                })?)
            }
        };
        Ok((position, self.warnings))
    }
}

/// The outcome of reading, with the request's `id` if the input was a request that had one.
pub(crate) type Identified = (Option<Box<RawValue>>, Result<Reading, Error>);

/// Reads one board.
pub(crate) fn read(bytes: &[u8]) -> Identified {
    match decode(bytes) {
        Ok(text) if text.trim_start().starts_with('{') => read_request(text, 1),
        text => (None, text.and_then(plain::read)),
    }
}

pub(crate) fn decode(bytes: &[u8]) -> Result<&str, Error> {
    if bytes.len() > MAX_TEXT {
        return Err(too_much_text());
    }
    let text = std::str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| Error::unreadable("the input is not text").help("save the board as UTF-8 text"))?;
    Ok(text.trim_start_matches('\u{feff}'))
}

impl FromStr for Position {
    type Err = Error;

    /// Reads a board as the program does, with its total or crop if it has one.
    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(read(text.as_bytes()).1?.into_position()?.0)
    }
}

impl FromStr for Board {
    type Err = Error;

    /// Reads rows of `.`, `F` and `0`-`8`, and nothing else.
    fn from_str(text: &str) -> Result<Self, Error> {
        let rows: Vec<&str> = text.lines().collect();
        plain::board(&rows)
            .map_err(|fault| fault.error.at(fault.row + 1, fault.column + 1, rows.get(fault.row).unwrap_or(&"")))
    }
}
