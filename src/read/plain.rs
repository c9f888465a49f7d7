//! Rows with one character a cell and no leniency, as JSON holds them.

use std::str::FromStr;

use super::fault::ReadFault;
use crate::board::{Board, Error, Size, Tile};
use crate::message::Message;

/// An error at a row and a character, both from 0. The caller knows where those are in the input.
pub(crate) struct Fault {
    pub error: Error,
    pub row: usize,
    pub column: usize,
}

/// The most common of some widths; of equally common ones, the first.
pub(super) fn usual_width(widths: impl Iterator<Item = usize> + Clone) -> usize {
    let mut counts = rustc_hash::FxHashMap::<usize, usize>::default();
    widths.clone().for_each(|width| *counts.entry(width).or_default() += 1);
    widths.min_by_key(|width| std::cmp::Reverse(counts[width])).unwrap_or(0)
}

/// Reads a rectangle of characters that `meaning` knows. `unknown` takes any other, and its row from 1.
pub(super) fn rectangle<T>(
    rows: &[impl AsRef<str>],
    meaning: impl Fn(char) -> Option<T>,
    unknown: fn(Message, usize) -> ReadFault,
) -> Result<(Size, Vec<T>), Fault> {
    let widths = rows.iter().map(|row| row.as_ref().chars().count());
    let first = widths.clone().next().unwrap_or(0);
    let width = if widths.clone().all(|width| width == first) { first } else { usual_width(widths) };
    let fault = |error: Error, row: usize, column: usize| Fault { error, row, column };
    if width == 0 {
        return Err(fault(Error::unreadable(ReadFault::NoBoard), 0, 0));
    }
    let size = Size::new(width, rows.len()).map_err(|error| fault(error, 0, 0))?;
    let mut cells = Vec::with_capacity(size.area());
    for (row, text) in rows.iter().enumerate() {
        for (column, symbol) in text.as_ref().chars().enumerate() {
            let unknown = || Error::unreadable(unknown(Message::plain(format!("{symbol:?}")), row + 1));
            cells.push(meaning(symbol).ok_or_else(|| fault(unknown(), row, column))?);
        }
        let count = cells.len() - row * width;
        if count != width {
            let ragged = ReadFault::RaggedRow { row: row + 1, cells: count, usual: width };
            return Err(fault(Error::unreadable(ragged), row, count.min(width)));
        }
    }
    Ok((size, cells))
}

pub(crate) fn board(rows: &[impl AsRef<str>]) -> Result<Board, Fault> {
    // A table, since this is most of the time that a request takes to read.
    let mut tiles = [None; 128];
    (0..=8).for_each(|number| tiles[usize::from(b'0' + number)] = Some(Tile::Clue(number)));
    for (symbol, tile) in [('.', Tile::Hidden), ('?', Tile::Hidden), ('F', Tile::Flag), ('f', Tile::Flag)] {
        tiles[symbol as usize] = Some(tile);
    }
    let tile = |symbol: char| *tiles.get(symbol as usize)?;
    rectangle(rows, tile, |symbol, row| ReadFault::UnknownSymbol { symbol, row })
        .map(|(size, tiles)| Board::from_tiles(size, tiles))
}

impl FromStr for Board {
    type Err = Error;

    /// Reads rows of `.`, `F` and `0`-`8`, and nothing else.
    fn from_str(text: &str) -> Result<Self, Error> {
        let rows: Vec<&str> = text.lines().collect();
        board(&rows)
            .map_err(|fault| fault.error.at(fault.row + 1, fault.column + 1, rows.get(fault.row).unwrap_or(&"")))
    }
}
