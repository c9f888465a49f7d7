//! The first guesses on the standard levels, settled in advance by playouts.
//!
//! A line of `book.txt` is a position and its guess: `30x16 99 2 r1c1=3 : r1c30` has the size, the total, the mines
//! that are known, and the opened cells in row order. docs/guessing.md has the commands that write it.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::board::{Cell, Site, Size};
use crate::solve::Field;

/// No position in the book has more cells open.
pub(crate) const MOST_OPENED: usize = 12;

static BOOK: LazyLock<FxHashMap<&str, Cell>> = LazyLock::new(|| {
    let entry = |line: &'static str| line.split_once(" : ").and_then(|(key, cell)| Some((key, cell.parse().ok()?)));
    include_str!("book.txt")
        .lines()
        .map(|line| entry(line).expect("a line of the book is a position and a cell"))
        .collect()
});

/// One of the ways to turn a board onto itself.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Symmetry {
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Symmetry {
    fn all(size: Size) -> impl Iterator<Item = Self> {
        let count = if size.width() == size.height() { 8 } else { 4 };
        (0..count).map(|bits| Self {
            flips_rows: bits & 1 != 0,
            flips_columns: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    fn apply(self, size: Size, Cell { row, col }: Cell) -> Cell {
        let row = if self.flips_rows { size.height() - 1 - row } else { row };
        let col = if self.flips_columns { size.width() - 1 - col } else { col };
        if self.transposes { Cell::new(col, row) } else { Cell::new(row, col) }
    }
}

/// A position as the book writes it, if it could be in the book. The board must not be cropped.
pub(crate) fn key(field: &Field, symmetry: Symmetry) -> Option<String> {
    let (grid, total) = (field.grid(), field.total().filter(|_| field.opened() <= MOST_OPENED)?);
    let clue = |site: Site| {
        let mines = grid.around(site).into_iter().filter(|&other| field.spot(other).is_mine()).count();
        Some((symmetry.apply(grid.size(), grid.cell(site)?), field.spot(site).need() + mines as i32))
    };
    let mut clues: Vec<(Cell, i32)> =
        grid.sites().filter(|&site| field.spot(site).is_clue()).filter_map(clue).collect();
    clues.sort_unstable();
    let clues: String = clues.iter().map(|(cell, number)| format!(" {cell}={number}")).collect();
    Some(format!("{} {total} {}{clues}", grid.size(), field.known_mines()))
}

/// The book's guess, however the position is turned.
pub(super) fn look_up(field: &Field) -> Option<Site> {
    let (grid, size) = (field.grid(), field.grid().size());
    let turned = Symmetry::all(size).find_map(|symmetry| Some((symmetry, *BOOK.get(key(field, symmetry)?.as_str())?)));
    let (symmetry, guess) = turned?;
    let site = grid.site(size.cells().find(|&cell| symmetry.apply(size, cell) == guess)?);
    field.spot(site).is_unknown().then_some(site)
}
