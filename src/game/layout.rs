//! Where the mines are, and how that is written.
//!
//! Parsing a layout from text is in `read`, which knows the forms of other programs too.

use std::fmt;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use super::Move;
use crate::board::{Cell, Error, Size};
use crate::capped::Capped;
use crate::message::facts;

facts! {
    enum LayoutFault {
        MineGivenTwice { cell: Cell },
        FirstClickOnMine { cell: Cell },
        FirstClickOffBoard { cell: Cell },
        LayoutIsAllMines,
        LayoutRowIsOdd { row: usize, width: usize },
    }
}

/// Where the mines are, and the safe cell where play starts.
///
/// It displays as rows of `*` and `.`, which leave the first click out. Its JSON keeps that. Both parse back.
///
/// ```
/// use mine_hint::{Cell, Layout, Size};
///
/// let layout = Layout::new(Size::new(3, 2)?, [Cell::new(0, 2)], None)?;
/// assert_eq!(layout.to_string(), "..*\n...\n");
/// assert_eq!("..*\n...".parse::<Layout>()?, layout);
///
/// let json = serde_json::to_string(&layout)?;
/// assert_eq!(json, r#"{"layout":["..*","..."],"first":{"row":0,"col":0}}"#);
/// assert_eq!(serde_json::from_str::<Layout>(&json)?, layout);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "LayoutLine", try_from = "LayoutLine")]
pub struct Layout {
    size: Size,
    /// In row order.
    mines: Vec<bool>,
    first: Cell,
}

/// A layout as one line of JSON.
#[derive(Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub(crate) struct LayoutLine {
    /// A string a row, with `*` for a mine and `.` for a clear cell.
    #[serde(deserialize_with = "rows")]
    #[schemars(with = "Vec<String>")]
    pub layout: Vec<String>,
    /// The first click. Without it, play starts at the first 0 in row order, or else at the first safe cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<Cell>,
}

/// Refuses more rows than a board may have, before they cost any memory.
pub(crate) fn rows<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    let Capped { items, len } = Capped::<String, { Size::MAX_SIDE }>::deserialize(deserializer)?;
    if len > items.len() {
        Size::new(items[0].len(), len).map_err(D::Error::custom)?;
    }
    Ok(items)
}

impl Layout {
    /// A layout with mines in these cells. Without `first`, play starts at the first 0 in row order, or else at the
    /// first safe cell.
    ///
    /// # Errors
    /// If a cell is not on the board, a mine is given twice, `first` is a mine, or every cell is.
    pub fn new(size: Size, mines: impl IntoIterator<Item = Cell>, first: Option<Cell>) -> Result<Self, Error> {
        let mut mask = vec![false; size.area()];
        for cell in mines {
            if std::mem::replace(&mut mask[size.index(size.check(cell)?)], true) {
                return Err(Error::usage(LayoutFault::MineGivenTwice { cell }));
            }
        }
        Self::from_mask(size, mask, first)
    }

    /// The same, from whether each cell is a mine, in row order.
    pub(crate) fn from_mask(size: Size, mines: Vec<bool>, first: Option<Cell>) -> Result<Self, Error> {
        let clear = |cell: &Cell| !mines[size.index(*cell)];
        let first = match first {
            Some(cell) if !size.contains(cell) => {
                return Err(Error::unreadable(LayoutFault::FirstClickOffBoard { cell }));
            }
            Some(cell) if !clear(&cell) => return Err(Error::unreadable(LayoutFault::FirstClickOnMine { cell })),
            Some(cell) => Some(cell),
            None => size
                .cells()
                .find(|&cell| size.within(cell, 1).all(|near| clear(&near)))
                .or_else(|| size.cells().find(clear)),
        };
        let first = first.ok_or_else(|| Error::unreadable(LayoutFault::LayoutIsAllMines))?;
        Ok(Self { size, mines, first })
    }

    /// The same mines, with play starting at the first cell that these moves open, unless that is a mine.
    pub(crate) fn as_played(&self, mut moves: impl Iterator<Item = Move>) -> Result<Self, Error> {
        let first = moves.find(|click| matches!(click, Move::Open(_))).map(Move::cell);
        Self::from_mask(self.size, self.mines.clone(), first.filter(|&cell| !self.is_mine(cell)))
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The first click, which is never a mine.
    pub fn first(&self) -> Cell {
        self.first
    }

    /// Whether the cell is a mine.
    ///
    /// # Panics
    /// If the cell is not on the board.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mines[self.size.index(cell)]
    }

    /// The mines, in row order.
    pub fn mine_cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.is_mine(cell))
    }

    /// How many mines there are.
    pub fn mine_count(&self) -> usize {
        self.mines.iter().filter(|&&mine| mine).count()
    }

    /// The number that the cell shows when it is opened.
    pub(crate) fn mines_around(&self, cell: Cell) -> u8 {
        self.size.neighbours(cell).filter(|&near| self.is_mine(near)).count() as u8
    }

    pub(crate) fn swap(&mut self, one: Cell, other: Cell) {
        self.mines.swap(self.size.index(one), self.size.index(other));
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[bool]> {
        self.mines.chunks(self.size.width())
    }

    pub(crate) fn to_line(&self) -> LayoutLine {
        LayoutLine { layout: rows_of(&self.mines, self.size), first: Some(self.first) }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        rows_of(&self.mines, self.size).iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}

impl From<Layout> for LayoutLine {
    fn from(layout: Layout) -> Self {
        layout.to_line()
    }
}

impl TryFrom<LayoutLine> for Layout {
    type Error = Error;

    fn try_from(LayoutLine { layout: rows, first }: LayoutLine) -> Result<Self, Error> {
        let size = Size::new(rows.first().map_or(0, |row| row.chars().count()), rows.len())?;
        let is_sound = |row: &String| row.len() == size.width() && row.bytes().all(|symbol| b"*.".contains(&symbol));
        if let Some(row) = rows.iter().position(|row| !is_sound(row)) {
            return Err(Error::unreadable(LayoutFault::LayoutRowIsOdd { row: row + 1, width: size.width() }));
        }
        Self::from_mask(size, rows.concat().bytes().map(|symbol| symbol == b'*').collect(), first)
    }
}

/// Mines in row order, as rows of `*` and `.`.
pub(crate) fn rows_of(mines: &[bool], size: Size) -> Vec<String> {
    mines.chunks(size.width()).map(|row| row.iter().map(|&mine| if mine { '*' } else { '.' }).collect()).collect()
}
