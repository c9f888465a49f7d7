//! What a player can see: cells, tiles, the board and the facts that come with it.

mod cell;
mod error;
mod fault;
mod grid;
mod marks;
mod observation;
mod placement;
mod position;
mod size;

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub use cell::Cell;
pub(crate) use error::Place;
pub use error::{Error, ErrorKind};
pub(crate) use fault::{Advice, BoardFault};
pub(crate) use grid::Directions;
pub use grid::{Grid, Site};
pub use marks::Mark;
pub(crate) use marks::Marks;
pub(crate) use observation::{Assumption, Count, Observation};
pub(crate) use placement::Placement;
pub use position::{Flags, Position, Sides};
pub(crate) use position::{NO_FLAGS, UNSEEN};
pub use size::{Level, Size};

/// What one cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Not opened.
    Hidden,
    /// Not opened, and the player suspects a mine.
    Flag,
    /// Opened: the number of mines around it, from 0 to 8.
    Clue(u8),
}

impl Tile {
    /// Whether the cell has been opened.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Clue(_))
    }

    /// The tile's character in the plain form.
    pub(crate) fn symbol(self) -> char {
        char::from(b"0123456789.F"[self.code()])
    }

    pub(crate) const CODES: usize = 12;

    /// An index for tables, which are quicker than branches on a real board. A clue's is its number, up to 9.
    pub(crate) fn code(self) -> usize {
        let number = if let Self::Clue(number) = self { number } else { 0 };
        let unopened = 10 + u8::from(matches!(self, Self::Flag));
        std::hint::select_unpredictable(self.is_open(), number.min(9), unopened).into()
    }
}

/// The visible board. Index it with a [`Cell`]; it parses from and displays as rows of `.`, `F` and `0`-`8`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: Vec<Tile>,
}

impl Board {
    /// A board with every cell hidden.
    pub fn hidden(size: Size) -> Self {
        Self { size, tiles: vec![Tile::Hidden; size.area()] }
    }

    /// A board from its tiles in row order.
    pub(crate) fn from_tiles(size: Size, tiles: Vec<Tile>) -> Self {
        assert_eq!(tiles.len(), size.area(), "a {size} board needs a tile for each cell");
        Self { size, tiles }
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles in row order.
    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The rows in the plain form.
    pub(crate) fn plain_rows(&self) -> Vec<String> {
        let text = |row: &[Tile]| String::from_utf8(row.iter().map(|tile| tile.symbol() as u8).collect());
        self.tiles.chunks(self.size.width()).map(|row| text(row).expect("the symbols are ASCII")).collect()
    }

    /// The same, with these cells written as unseen.
    pub(crate) fn rows_with_unseen(&self, unseen: &[Cell]) -> Vec<String> {
        let mut rows = self.plain_rows();
        for cell in unseen {
            rows[cell.row].replace_range(cell.col..=cell.col, UNSEEN.encode_utf8(&mut [0]));
        }
        rows
    }

    /// The flagged cells, in row order.
    pub(crate) fn flag_cells(&self) -> impl Iterator<Item = Cell> {
        self.tiles.iter().enumerate().filter(|(_, tile)| **tile == Tile::Flag).map(|(index, _)| self.size.cell(index))
    }

    pub(crate) fn flags_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.size.neighbours(cell).filter(|&near| self[near] == Tile::Flag)
    }

    /// Whether any cell is open.
    pub(crate) fn has_begun(&self) -> bool {
        self.tiles.iter().any(|tile| tile.is_open())
    }

    /// Whether an opened cell is beside this one.
    pub(crate) fn touches_a_clue(&self, cell: Cell) -> bool {
        self.size.neighbours(cell).any(|near| self[near].is_open())
    }

    /// How many cells carry a flag.
    pub(crate) fn flags(&self) -> usize {
        self.tiles.iter().filter(|tile| matches!(tile, Tile::Flag)).count()
    }
}

impl Index<Cell> for Board {
    type Output = Tile;

    fn index(&self, cell: Cell) -> &Tile {
        &self.tiles[self.size.index(cell)]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Tile {
        &mut self.tiles[self.size.index(cell)]
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.plain_rows().iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}

/// A list of its rows in the plain form.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.plain_rows().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<String>::deserialize(deserializer)?.join("\n").parse().map_err(de::Error::custom)
    }
}

/// From its character in the plain form.
impl<'de> Deserialize<'de> for Tile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let symbol = char::deserialize(deserializer)?;
        let mut tiles = (0..=8).map(Self::Clue).chain([Self::Hidden, Self::Flag]);
        tiles.find(|tile| tile.symbol() == symbol).ok_or_else(|| de::Error::custom("not a cell's symbol"))
    }
}
