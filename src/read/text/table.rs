//! A grid of symbols, before they have meanings.

use std::collections::BTreeMap;
use std::ops::Range;

use super::fault::TextFault;
use super::line::Line;
use super::token::Token;
use crate::board::{Cell, Error, Size};
use crate::read::fault::ReadFault;
use crate::read::plain;

/// How the cells of a row were told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spacing {
    Packed,
    Spaced,
    Delimited,
    Listed,
}

#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    pub line: &'a Line<'a>,
    pub cells: Vec<Token>,
}

/// Spaces that were taken for cells to make the rows whole.
#[derive(Clone, Debug)]
pub(super) struct Padding {
    /// Whether a ruler, a frame or the lines' equal length says where the rows end.
    pub is_bounded: bool,
    /// What to report if spaces turn out not to be cells.
    pub fault: Error,
}

#[derive(Clone, Debug)]
pub(super) struct Table<'a> {
    pub size: Size,
    pub rows: Vec<Row<'a>>,
    pub spacing: Spacing,
    pub padding: Option<Padding>,
    /// How often each symbol occurs, the clues 1 to 8 aside.
    pub counts: BTreeMap<char, usize>,
}

pub(super) fn is_clue(symbol: char) -> bool {
    matches!(symbol, '1'..='8')
}

pub(super) fn no_board() -> Error {
    Error::unreadable(ReadFault::NoBoard)
}

impl<'a> Table<'a> {
    /// Checks that the rows have one width: `width` if a ruler gave it.
    pub fn new(rows: Vec<Row<'a>>, width: Option<usize>, spacing: Spacing) -> Result<Self, Error> {
        let usual = plain::usual_width(rows.iter().map(|row| row.cells.len()));
        if usual == 0 && width.is_none() || rows.is_empty() {
            return Err(no_board());
        }
        let width = width.unwrap_or(usual);
        let size = Size::new(width, rows.len())?;
        if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| row.cells.len() != width) {
            let at = row.cells.get(width).map_or(row.line.chars.len(), |token| token.at as usize);
            return Err(match row.cells.len() {
                cells if cells == usual => row.line.refuse(TextFault::RulerDiffers { cells, ruler: width }, at),
                cells => row.line.refuse(ReadFault::RaggedRow { row: index + 1, cells, usual: width }, at),
            });
        }
        let mut counts = BTreeMap::new();
        for token in rows.iter().flat_map(|row| &row.cells).filter(|token| !is_clue(token.symbol)) {
            *counts.entry(token.symbol).or_default() += 1;
        }
        Ok(Self { size, rows, spacing, padding: None, counts })
    }

    pub fn symbol(&self, cell: Cell) -> char {
        self.rows[cell.row].cells[cell.col].symbol
    }

    pub fn top_line(&self) -> &'a Line<'a> {
        self.rows[0].line
    }

    /// In row order.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.rows.iter().flat_map(|row| &row.cells).map(|token| token.symbol)
    }

    /// How many cells have one of these symbols.
    pub fn count(&self, symbols: &str) -> usize {
        self.counts.iter().filter(|(symbol, _)| symbols.contains(**symbol)).map(|(_, count)| count).sum()
    }

    pub fn clues(&self) -> usize {
        self.size.area() - self.counts.values().sum::<usize>()
    }

    pub fn first(&self, symbol: char) -> Cell {
        self.size.cell(self.symbols().position(|other| other == symbol).unwrap_or(0))
    }

    /// Points an error at a cell.
    pub fn blame(&self, error: Error, cell: Cell) -> Error {
        let row = &self.rows[cell.row];
        row.line.blame(error, row.cells[cell.col].at as usize)
    }

    /// The table without the rows and columns at its edges that hold only `symbol`, if there are any.
    pub fn peeled(&self, symbol: char) -> Option<Self> {
        let is_other = |token: &Token| token.symbol != symbol;
        let filled = |row: &Row<'_>| row.cells.iter().any(is_other);
        let rows = self.rows.iter().position(filled)?..self.rows.iter().rposition(filled)? + 1;
        let left = self.rows.iter().filter_map(|row| row.cells.iter().position(is_other)).min()?;
        let right = self.rows.iter().filter_map(|row| row.cells.iter().rposition(is_other)).max()?;
        self.within(rows, left..right + 1)
    }

    /// A part of the table, unless that is all of it.
    pub fn within(&self, rows: Range<usize>, cols: Range<usize>) -> Option<Self> {
        (rows.len() * cols.len() < self.size.area()).then_some(())?;
        let part = |row: &Row<'a>| Row { line: row.line, cells: row.cells[cols.clone()].to_vec() };
        Self::new(self.rows[rows].iter().map(part).collect(), None, self.spacing).ok()
    }
}
