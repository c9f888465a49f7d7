//! A place on the board, and how people write it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{BoardFault, Error};
use crate::message::Value;

/// A place on the board, counted from 0. Cells sort in row order.
///
/// People count from 1, so `Cell::new(2, 4)` is displayed and parsed as `r3c5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, schemars::JsonSchema)]
#[schemars(description = "A place on the board, counted from 0.")]
pub struct Cell {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Cell {
    /// The cell at this row and column, counted from 0.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// How many king's moves away the other cell is.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row.saturating_add(1), self.col.saturating_add(1))
    }
}

impl From<Cell> for Value {
    fn from(cell: Cell) -> Self {
        Self::Text(cell.to_string())
    }
}

impl FromStr for Cell {
    type Err = Error;

    /// Reads `r3c5`, `R3 C5`, `3,5`, `(3, 5)`, `3-5` or `3 5`: the row, then the column, from 1.
    fn from_str(text: &str) -> Result<Self, Error> {
        let lower = text.trim().trim_start_matches('(').trim_end_matches(')').trim().to_lowercase();
        let parts = match lower.strip_prefix('r') {
            Some(rest) => rest.split_once('c').map(|(row, col)| (row.trim_end_matches([',', ' ']), col)),
            None => lower.split_once([',', '-', ';', ':']).or_else(|| lower.split_once(char::is_whitespace)),
        };
        let from_one = |part: &str| part.trim().parse::<usize>().ok()?.checked_sub(1);
        parts
            .and_then(|(row, col)| Some(Self::new(from_one(row)?, from_one(col)?)))
            .ok_or_else(|| Error::usage(BoardFault::NotACell { text: text.to_owned() }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_usual_spellings() {
        for text in ["r3c5", "R3C5", "r3 c5", "r3,c5", "3,5", "(3, 5)", "3-5", " 3  5 ", "3 , 5"] {
            assert_eq!(text.parse::<Cell>().unwrap(), Cell::new(2, 4), "{text}");
        }
    }

    #[test]
    fn refuses_what_is_not_a_cell() {
        for text in ["", "r0c1", "35", "c5r3", "3,5,7", "-3,5", "r3"] {
            assert!(text.parse::<Cell>().is_err(), "{text}");
        }
    }
}
