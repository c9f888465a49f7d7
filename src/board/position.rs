//! A board together with what else the player knows: the total, the flags' worth, and where it was cut.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Board, BoardFault, Cell, Error, Tile};
use crate::order::Order;

/// How an unseen cell is written, under a line that says so.
pub(crate) const UNSEEN: char = '~';
/// The line above a marked board which says that none of its × has a flag.
pub(crate) const NO_FLAGS: &str = "flags: 0";

/// What a flag means to the solver.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Flags {
    /// A flag is a hidden cell like any other, and may turn out wrong.
    #[default]
    Judge,
    /// A flag is a mine.
    Trust,
}

/// The sides past which a cropped board goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<&str>", try_from = "Vec<String>")]
pub struct Sides {
    /// There are more rows above.
    pub top: bool,
    /// There are more rows below.
    pub bottom: bool,
    /// There are more columns to the left.
    pub left: bool,
    /// There are more columns to the right.
    pub right: bool,
}

impl Sides {
    /// A whole board.
    pub const NONE: Self = Self { top: false, bottom: false, left: false, right: false };
    /// A piece from the middle of a board.
    pub const ALL: Self = Self { top: true, bottom: true, left: true, right: true };

    pub(crate) fn any(self) -> bool {
        self != Self::NONE
    }

    pub(crate) fn names(self) -> Vec<&'static str> {
        let sides = [(self.top, "top"), (self.bottom, "bottom"), (self.left, "left"), (self.right, "right")];
        sides.into_iter().filter_map(|(open, name)| open.then_some(name)).collect()
    }
}

impl From<Sides> for Vec<&'static str> {
    fn from(sides: Sides) -> Self {
        sides.names()
    }
}

impl TryFrom<Vec<String>> for Sides {
    type Error = Error;

    fn try_from(names: Vec<String>) -> Result<Self, Error> {
        names.join(",").parse()
    }
}

impl fmt::Display for Sides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.names().join(","))
    }
}

impl FromStr for Sides {
    type Err = Error;

    /// Reads a list such as `top,left`, or `all` or `none`.
    fn from_str(text: &str) -> Result<Self, Error> {
        let mut sides = Self::NONE;
        for name in text.split([',', ' ']).filter(|name| !name.is_empty()) {
            match name.to_lowercase().as_str() {
                "top" => sides.top = true,
                "bottom" => sides.bottom = true,
                "left" => sides.left = true,
                "right" => sides.right = true,
                "all" => sides = Self::ALL,
                "none" => {}
                _ => return Err(Error::usage(BoardFault::NotASide { text: name.to_owned() })),
            }
        }
        Ok(sides)
    }
}

/// Everything that a hint may rest on. It displays in the plain form.
///
/// A position need not be possible: the solver says so if no layout of mines fits it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    /// Never set together with `cropped`: a total says nothing about a part of the board.
    mines: Option<usize>,
    cropped: Sides,
    flags: Flags,
    /// In row order. They are hidden on `board`.
    unseen: Vec<Cell>,
}

impl Position {
    /// A whole board with an unknown total, whose flags are judged.
    pub fn new(board: Board) -> Self {
        Self { board, mines: None, cropped: Sides::NONE, flags: Flags::Judge, unseen: Vec::new() }
    }

    /// Makes this a whole board that holds `total` mines, flagged ones included.
    #[must_use]
    pub fn with_mines(self, total: usize) -> Self {
        Self { mines: Some(total), cropped: Sides::NONE, ..self }
    }

    /// Makes this a part of a board that goes on past `sides`. If there are any, the total is dropped.
    #[must_use]
    pub fn with_crop(self, sides: Sides) -> Self {
        Self { mines: self.mines.filter(|_| !sides.any()), cropped: sides, ..self }
    }

    /// Says whether to trust the flags.
    #[must_use]
    pub fn with_flags(self, flags: Flags) -> Self {
        Self { flags, ..self }
    }

    /// Names the cells that are covered or in doubt, which must be on the board.
    #[must_use]
    pub(crate) fn with_unseen(mut self, cells: &[Cell]) -> Self {
        cells.iter().for_each(|&cell| self.board[cell] = Tile::Hidden);
        self.unseen = cells.to_vec();
        self.unseen.order();
        self.unseen.dedup();
        self
    }

    /// The visible board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    pub(crate) fn into_board(self) -> Board {
        self.board
    }

    /// The total number of mines, if it is known.
    pub fn mines(&self) -> Option<usize> {
        self.mines
    }

    /// The sides past which the board goes on.
    pub fn cropped(&self) -> Sides {
        self.cropped
    }

    /// Whether flags are judged or trusted.
    pub fn flags(&self) -> Flags {
        self.flags
    }

    /// The cells that are covered or in doubt, in row order. They are hidden on the board, may be mines, give no clue,
    /// and get no mark and no guess.
    pub fn unseen(&self) -> &[Cell] {
        &self.unseen
    }

    /// Whether no side is cropped and no cell is unseen.
    pub(crate) fn is_whole(&self) -> bool {
        !self.cropped.any() && self.unseen.is_empty()
    }

    /// Fails unless the cell is one that the player could open.
    pub(crate) fn check_hidden(&self, cell: Cell) -> Result<(), Error> {
        match self.board[self.board.size().check(cell)?] {
            Tile::Clue(_) => Err(Error::usage(BoardFault::CellIsOpen { cell })),
            _ if self.is_unseen(cell) => Err(Error::usage(BoardFault::CellIsUnseen { cell })),
            _ => Ok(()),
        }
    }

    pub(crate) fn is_unseen(&self, cell: Cell) -> bool {
        self.unseen.binary_search(&cell).is_ok()
    }

    /// The lines above the board that keep its total or its crop, and that say how an unseen cell is written.
    pub(crate) fn header(&self) -> String {
        let total = self.mines.map(|total| format!("mines: {total}\n"));
        let cropped = self.cropped.any().then(|| format!("cropped: {}\n", self.cropped));
        let unseen = (!self.unseen.is_empty()).then(|| format!("unseen: {UNSEEN}\n"));
        [total, cropped, unseen].into_iter().flatten().collect()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.board.rows_with_unseen(&self.unseen);
        f.write_str(&self.header())?;
        rows.iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
