//! The grid as rows of symbols, before they have meanings.

use super::forms::CODES;
use super::line::Line;
use super::plain;
use crate::board::{Cell, Size};
use crate::error::Error;

/// One cell: its symbol, and where that is in its line. An empty field is a space.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub symbol: char,
    pub at: u32,
}

impl Token {
    pub fn new(symbol: char, at: usize) -> Self {
        Self { symbol, at: at as u32 }
    }

    /// The cell in a field or a word, if it is just one.
    pub fn of(field: &[char], at: usize) -> Option<Self> {
        let code =
            || CODES.iter().find(|(code, _)| code.chars().eq(field.iter().copied())).map(|&(_, stand_in)| stand_in);
        let symbol = match *field {
            [] => ' ',
            [symbol] | [symbol @ '0'..='8', '.' | ',', '0'] => symbol,
            _ => code()?,
        };
        Some(Self::new(symbol, at))
    }
}

#[derive(Debug)]
pub(super) struct Row<'a> {
    pub line: Line<'a>,
    pub cells: Vec<Token>,
}

#[derive(Debug)]
pub(super) struct Table<'a> {
    pub size: Size,
    rows: Vec<Row<'a>>,
    /// How the cells were told apart, unless they simply follow each other.
    pub layout: Option<&'static str>,
    pub has_rulers: bool,
    /// What to report unless blanks turn out to be cells: some rows were only made whole with them.
    pub padding: Option<Error>,
}

pub(super) fn ragged(rows: &[Row<'_>], width: usize) -> Option<Error> {
    let (index, row) = rows.iter().enumerate().find(|(_, row)| row.cells.len() != width)?;
    let at = row.cells.get(width).map_or(row.line.chars.len(), |token| token.at as usize);
    let help = "make every row as long: write 0 for an opened empty cell and . for a hidden one";
    Some(row.line.blame(plain::ragged(index, row.cells.len(), width).help(help), at))
}

impl<'a> Table<'a> {
    /// Checks that the rows have one width: `width` if a ruler gave it.
    pub fn new(rows: Vec<Row<'a>>, width: Option<usize>, layout: Option<&'static str>) -> Result<Self, Error> {
        let has_rulers = width.is_some();
        let width = width.unwrap_or_else(|| plain::usual_width(rows.iter().map(|row| row.cells.len())));
        if width == 0 || rows.is_empty() {
            return Err(Error::unreadable("there is no board in the input").help(plain::HELP));
        }
        let size = Size::new(width, rows.len())?;
        ragged(&rows, width).map_or(Ok(Self { size, rows, layout, has_rulers, padding: None }), Err)
    }

    pub fn symbol(&self, cell: Cell) -> char {
        self.rows[cell.row].cells[cell.col].symbol
    }

    /// In row order.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.rows.iter().flat_map(|row| &row.cells).map(|token| token.symbol)
    }

    pub fn first(&self, symbol: char) -> Cell {
        self.size.cell(self.symbols().position(|other| other == symbol).unwrap_or(0))
    }

    /// Points an error at a cell.
    pub fn blame(&self, error: Error, cell: Cell) -> Error {
        let row = &self.rows[cell.row];
        row.line.blame(error, row.cells[cell.col].at as usize)
    }

    /// The numbers of the input lines that the rows are on.
    pub fn line_numbers(&self) -> impl Iterator<Item = usize> {
        self.rows.iter().map(|row| row.line.number)
    }
}
