//! An error in JSON.

use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::{VERSION, raw, to_line};
use crate::board::{Cell, Error, ErrorKind};

impl Error {
    /// The error as the program writes it in place of an answer: one line of JSON, without its newline.
    pub fn to_json(&self) -> String {
        to_line(self)
    }
}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ErrorJson::new(self).serialize(serializer)
    }
}

/// What is written in place of an answer.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Failure")]
pub(crate) struct ErrorJson<'a> {
    #[schemars(extend("const" = VERSION))]
    version: u32,
    /// The request's, if it had one.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
    error: Fault<'a>,
}

#[derive(Serialize, JsonSchema)]
struct Fault<'a> {
    kind: ErrorKind,
    message: String,
    /// What to do next.
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<&'a str>,
    /// Clues and trusted flags that cannot all hold, or the cells in doubt.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<&'a [Cell]>,
    /// Whether the contradiction needs the total.
    #[serde(skip_serializing_if = "Option::is_none")]
    uses_total: Option<bool>,
    /// The least and the most mines that the clues allow.
    #[serde(skip_serializing_if = "Option::is_none")]
    mines_range: Option<(usize, usize)>,
    /// Changes to one cell, each of which would make the board possible.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    suggestions: Vec<Suggestion>,
    /// The two boards that an ambiguous input could be, in the plain form.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    readings: Vec<Vec<String>>,
    /// From 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    /// In characters, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    /// The best reading of an ambiguous input, in the plain form.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<String>>,
}

#[derive(Serialize, JsonSchema)]
struct Suggestion {
    row: usize,
    col: usize,
    /// What the cell would be, in the plain form.
    symbol: char,
}

impl<'a> ErrorJson<'a> {
    fn new(error: &'a Error) -> Self {
        let details = &error.details;
        let is = |kind: ErrorKind| error.kind() == kind;
        let error = Fault {
            kind: error.kind(),
            message: error.to_string(),
            help: error.advice(),
            cells: (is(ErrorKind::Contradiction) || is(ErrorKind::Ambiguous)).then_some(&details.cells),
            uses_total: is(ErrorKind::Contradiction).then_some(details.uses_total),
            mines_range: details.mines_range,
            suggestions: details
                .mends
                .iter()
                .map(|&(cell, tile)| Suggestion { row: cell.row, col: cell.col, symbol: tile.symbol() })
                .collect(),
            readings: details.readings.iter().map(|(_, board)| board.plain_rows()).collect(),
            line: details.place.as_ref().map(|place| place.line),
            column: details.place.as_ref().map(|place| place.column),
            board: details
                .position
                .as_ref()
                .filter(|_| is(ErrorKind::Ambiguous))
                .map(|position| position.board().plain_rows()),
        };
        Self { version: VERSION, id: raw(details.id.as_deref()), error }
    }
}
