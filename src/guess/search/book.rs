//! The opening book: the first guesses on the standard levels, settled in advance by deep searches and playouts.
//!
//! A line of `book.txt` is a position and its guess: `30x16 99 2 r1c1=3 : r1c30` has the size, the total, the mines
//! that are known, and the opened cells in row order. The tuner in tools/tune writes it.
//!
//! It is kept because its guesses differ from the search's, so play would change without it.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::symmetry::Symmetry;
use crate::board::{Cell, Site};
use crate::solve::Field;

/// No position in the book has more cells open.
pub const MOST_OPENED: usize = 12;

const TEXT: &str = include_str!("book.txt");

static BOOK: LazyLock<FxHashMap<&str, Cell>> = LazyLock::new(|| {
    let entry = |line: &'static str| line.split_once(" : ").and_then(|(key, cell)| Some((key, cell.parse().ok()?)));
    TEXT.lines().map(|line| entry(line).expect("a line of the book is a position and a cell")).collect()
});

/// A position as the book writes it, if it could be in the book. The board must not be cropped.
pub fn key(field: &Field, symmetry: Symmetry) -> Option<String> {
    let (grid, total) = (field.grid(), field.total().filter(|_| field.is_whole() && field.opened() <= MOST_OPENED)?);
    let clue = |site: Site| {
        let mines = grid.around(site).into_iter().filter(|&other| field.state(other).is_mine()).count();
        Some((symmetry.apply(grid.size(), grid.cell(site)?), field.state(site).need() + mines as i32))
    };
    let mut clues: Vec<(Cell, i32)> =
        grid.sites().filter(|&site| field.state(site).is_clue()).filter_map(clue).collect();
    clues.sort_unstable();
    let clues: String = clues.iter().map(|(cell, number)| format!(" {cell}={number}")).collect();
    Some(format!("{} {total} {}{clues}", grid.size(), field.known_mines()))
}

/// The book's guess, however the position is turned.
pub(in crate::guess) fn look_up(field: &Field) -> Option<Site> {
    let (grid, size) = (field.grid(), field.grid().size());
    let turned = Symmetry::all(size).find_map(|symmetry| Some((symmetry, *BOOK.get(key(field, symmetry)?.as_str())?)));
    let (symmetry, guess) = turned?;
    let site = grid.site(size.cells().find(|&cell| symmetry.apply(size, cell) == guess)?);
    field.state(site).is_unknown().then_some(site)
}

#[cfg(test)]
mod tests {
    use sha1::{Digest, Sha1};

    use super::{BOOK, TEXT};

    #[test]
    fn the_book_is_as_it_was_written() {
        assert_eq!(BOOK.len(), 700);
        // A checkout may change the line endings.
        let sum = Sha1::digest(TEXT.lines().collect::<Vec<_>>().join("\n"));
        let sum: String = sum.iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(sum, "2dabe10da4e8884cd8fa5e854efffb43120e4650");
    }
}
