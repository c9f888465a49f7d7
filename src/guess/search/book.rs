//! The opening book: the first guesses on the standard levels, settled in advance by deep searches and playouts.
//!
//! A line of `book.txt` is a position and its guess: `30x16 99 2 r1c1=3 : r1c30` has the size, the total, the mines
//! that are known, and the opened cells in row order. docs/guessing.md has the commands that write it.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::symmetry::Symmetry;
use crate::board::{Cell, Site};
use crate::guess::checksum::checksum;
use crate::solve::Field;

/// No position in the book has more cells open.
pub(crate) const MOST_OPENED: usize = 12;

const TEXT: &str = include_str!("book.txt");
/// Of the lines of `book.txt`. A new book is refused until this is changed to the sum that the refusal gives.
const CHECKSUM: u64 = 0xbdad_ba78_00b0_5829;

static BOOK: LazyLock<FxHashMap<&str, Cell>> =
    LazyLock::new(|| parse(TEXT).unwrap_or_else(|fault| panic!("the built-in book is damaged: {fault}")));

/// Why a book was refused.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
enum BadBook {
    #[error("line {0} is not a position and a cell")]
    Line(usize),
    #[error("its checksum is {0:#018x}, and not {CHECKSUM:#018x}")]
    Checksum(u64),
}

fn parse(text: &str) -> Result<FxHashMap<&str, Cell>, BadBook> {
    let entries = text.lines().zip(1..).map(|(line, number)| {
        let entry = line.split_once(" : ").and_then(|(key, cell)| Some((key, cell.parse().ok()?)));
        entry.ok_or(BadBook::Line(number))
    });
    let book = entries.collect::<Result<_, _>>()?;
    // Line by line, since a checkout may change the line endings.
    match checksum(text.lines().flat_map(|line| line.bytes().chain(*b"\n")).map(u32::from)) {
        CHECKSUM => Ok(book),
        other => Err(BadBook::Checksum(other)),
    }
}

/// A position as the book writes it, if it could be in the book. The board must not be cropped.
pub(crate) fn key(field: &Field, symmetry: Symmetry) -> Option<String> {
    let (grid, total) = (field.grid(), field.total().filter(|_| field.is_whole() && field.opened() <= MOST_OPENED)?);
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
pub(in crate::guess) fn look_up(field: &Field) -> Option<Site> {
    let (grid, size) = (field.grid(), field.grid().size());
    let turned = Symmetry::all(size).find_map(|symmetry| Some((symmetry, *BOOK.get(key(field, symmetry)?.as_str())?)));
    let (symmetry, guess) = turned?;
    let site = grid.site(size.cells().find(|&cell| symmetry.apply(size, cell) == guess)?);
    field.spot(site).is_unknown().then_some(site)
}

#[cfg(test)]
mod tests {
    use super::{BadBook, TEXT, parse};

    #[test]
    fn the_book_loads_whole_with_either_line_ending() {
        assert_eq!(parse(TEXT).unwrap().len(), 700);
        assert_eq!(parse(&TEXT.lines().collect::<Vec<_>>().join("\r\n")), parse(TEXT));
    }

    #[test]
    fn a_damaged_book_is_refused() {
        let short = TEXT.lines().take(699).collect::<Vec<_>>().join("\n");
        for text in ["", &short, &TEXT.replacen(": r1c30", ": r1c29", 1)] {
            assert!(matches!(parse(text), Err(BadBook::Checksum(_))));
        }
        assert_eq!(parse(&TEXT.replacen(": r16c1", ": r16", 1)), Err(BadBook::Line(2)));
    }
}
