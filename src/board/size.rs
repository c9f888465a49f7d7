//! The width and height of a board, and the standard levels.

use std::fmt;
use std::str::FromStr;

use super::{BoardFault, Cell, Error, ErrorKind};
use crate::message::Value;

/// The width and height of a board: from 1 to [`Size::MAX_SIDE`] cells each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: usize,
    height: usize,
}

impl Size {
    /// The most cells that a side may have.
    pub const MAX_SIDE: usize = 1000;

    /// Checks a size against the limits.
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        if width == 0 || height == 0 {
            return Err(Error::usage(BoardFault::NoCells { width, height }));
        }
        if width.max(height) > Self::MAX_SIDE {
            let fault = BoardFault::SideTooLong { width, height, limit: Self::MAX_SIDE };
            return Err(Error::new(ErrorKind::TooLarge, fault));
        }
        Ok(Self { width, height })
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// Whether the cell is on the board.
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.col < self.width
    }

    /// Every cell, in row order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Cell::new(row, col)))
    }

    /// The up to eight cells that touch this one, in row order.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.within(cell, 1).filter(move |&other| other != cell)
    }

    /// The square of cells at most `reach` steps away, in row order.
    pub(crate) fn within(self, cell: Cell, reach: usize) -> impl Iterator<Item = Cell> {
        let span = move |at: usize, side: usize| at.saturating_sub(reach)..side.min(at.saturating_add(reach + 1));
        span(cell.row, self.height).flat_map(move |row| span(cell.col, self.width).map(move |col| Cell::new(row, col)))
    }

    /// The cell's place in row order.
    pub(crate) fn index(self, cell: Cell) -> usize {
        assert!(self.contains(cell), "{cell} is outside the {self} board");
        cell.row * self.width + cell.col
    }

    /// The inverse of [`Size::index`].
    pub(crate) fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.width, index % self.width)
    }

    /// Refuses a cell that a user named but that is not on the board.
    pub(crate) fn check(self, cell: Cell) -> Result<Cell, Error> {
        if self.contains(cell) {
            return Ok(cell);
        }
        Err(Error::usage(BoardFault::OffTheBoard { cell, size: self, rows: self.height, columns: self.width }))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl From<Size> for Value {
    fn from(size: Size) -> Self {
        Self::Text(size.to_string())
    }
}

/// An entry selects on `beginner`, `intermediate` and `expert`.
impl From<Level> for Value {
    fn from(level: Level) -> Self {
        Self::Text(format!("{level:?}").to_lowercase())
    }
}

impl FromStr for Size {
    type Err = Error;

    /// Reads `WIDTHxHEIGHT`.
    fn from_str(text: &str) -> Result<Self, Error> {
        let sides = text.split_once(['x', 'X', '×', '*']);
        match sides.map(|(width, height)| (width.trim().parse(), height.trim().parse())) {
            Some((Ok(width), Ok(height))) => Self::new(width, height),
            _ => Err(Error::usage(BoardFault::NotASize { text: text.to_owned() })),
        }
    }
}

/// A standard size and number of mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Level {
    /// 9x9 with 10 mines
    Beginner,
    /// 16x16 with 40 mines
    Intermediate,
    /// 30x16 with 99 mines
    Expert,
}

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    /// The level whose boards have this size.
    pub(crate) fn of_size(size: Size) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.size() == size)
    }

    /// The level's width and height.
    pub fn size(self) -> Size {
        match self {
            Self::Beginner => Size { width: 9, height: 9 },
            Self::Intermediate => Size { width: 16, height: 16 },
            Self::Expert => Size { width: 30, height: 16 },
        }
    }

    /// The level's number of mines.
    pub fn mines(self) -> usize {
        match self {
            Self::Beginner => 10,
            Self::Intermediate => 40,
            Self::Expert => 99,
        }
    }
}
