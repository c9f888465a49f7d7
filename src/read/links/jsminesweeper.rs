//! JSMinesweeper's links. `analysis=` holds a position: its size and total in base 62, then runs of equal cells.

use super::fields::{self, Link};
use super::{Content, Format, LinkFormat};
use crate::board::{Board, Error, Size, Tile};
use crate::read::fault::{FileFormat, ReadFault, damage};

const FORMAT: Format = Format { form: "jsminesweeper-link", name: FileFormat::FormatJsMinesweeper };
pub(super) const POSITION: LinkFormat =
    LinkFormat { format: FORMAT, claims: |link| link.get("analysis").is_some(), parse };
/// A link with only `board=WxHxM`, and perhaps a seed for JSMinesweeper's own generator.
pub(super) const SEED: LinkFormat =
    LinkFormat { format: FORMAT, claims: has_size, parse: |_| Err(Error::usage(ReadFault::OnlyASeed)) };

const DIGITS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// A kind of cell.
#[derive(Clone, Copy, PartialEq)]
struct Symbol {
    tile: Tile,
    /// Whether the numbers beside it are stored one too low.
    reduces: bool,
    /// The digits, from 0, in which the length of a run is written. A lone digit is repeated for each cell.
    digits: &'static str,
}

const fn symbol(tile: Tile, reduces: bool, digits: &'static str) -> Symbol {
    Symbol { tile, reduces, digits }
}

const SYMBOLS: [Symbol; 13] = [
    symbol(Tile::Clue(0), false, "abcdefghij"),
    symbol(Tile::Clue(1), false, "klmnopq"),
    symbol(Tile::Clue(2), false, "rstuv"),
    symbol(Tile::Clue(3), false, "wxyzA"),
    symbol(Tile::Clue(4), false, "BCDE"),
    symbol(Tile::Clue(5), false, "FGH"),
    symbol(Tile::Clue(6), false, "IJK"),
    symbol(Tile::Clue(7), false, "L"),
    symbol(Tile::Clue(8), false, "M"),
    // JSMinesweeper knows that this is a mine, but the player sees a hidden cell.
    symbol(Tile::Hidden, true, "NOPQ"),
    symbol(Tile::Hidden, false, "RSTUVWXYZ0"),
    symbol(Tile::Flag, true, "12345678"),
    symbol(Tile::Flag, false, "9"),
];

/// The width, the height and the total take 2, 2 and 4 digits.
const HEADER: usize = 8;

fn has_size(link: Link<'_>) -> bool {
    link.get("board").is_some_and(|size| size.split('x').map(|part| part.parse::<u32>().is_ok()).eq([true; 3]))
}

fn parse(link: Link<'_>) -> Result<Content, Error> {
    let data = link.need("analysis")?;
    if let Some((index, stray)) = data.char_indices().find(|(_, digit)| !digit.is_ascii_alphanumeric()) {
        return Err(fields::stray(stray, index, "analysis="));
    }
    let (header, runs) = data.split_at_checked(HEADER).ok_or_else(|| damage("analysis= ends early"))?;
    let number = |digits: &str| value(digits.bytes(), DIGITS);
    let size = fields::size(number(&header[..2]), number(&header[2..4]))?;
    let symbols = expand(runs, size)?;
    let mut board = Board::from_tiles(size, symbols.iter().map(|symbol| symbol.tile).collect());
    for cell in size.cells() {
        if let Tile::Clue(number) = &mut board[cell] {
            *number += size.neighbours(cell).filter(|&near| symbols[size.index(near)].reduces).count() as u8;
            if *number > 8 {
                return Err(damage(format!("the number at {cell} comes to {number}")));
            }
        }
    }
    Ok(Content::Position { board, mines: Some(number(&header[4..])), warning: None })
}

/// A number, highest digit first. One that is too large to hold comes out as the largest that is not.
fn value(text: impl Iterator<Item = u8>, digits: &str) -> usize {
    let text = text.filter_map(|digit| digits.find(char::from(digit)));
    text.fold(0, |value: usize, digit| value.saturating_mul(digits.len()).saturating_add(digit))
}

/// The symbol of each cell, in row order.
fn expand(runs: &str, size: Size) -> Result<Vec<&'static Symbol>, Error> {
    let (mut cells, mut rest) = (Vec::new(), runs);
    while let Some(symbol) = SYMBOLS.iter().find(|symbol| rest.starts_with(|digit| symbol.digits.contains(digit))) {
        let after = rest.trim_start_matches(|digit| symbol.digits.contains(digit));
        let run = &rest[..rest.len() - after.len()];
        let length = if symbol.digits.len() == 1 { run.len() } else { value(run.bytes(), symbol.digits) };
        if length == 0 || length > size.area() - cells.len() {
            let at = HEADER + runs.len() - rest.len() + 1;
            return Err(damage(format!("the run at character {at} of analysis= does not fit a {size} board")));
        }
        cells.resize(cells.len() + length, symbol);
        rest = after;
    }
    if cells.len() < size.area() {
        return Err(damage(format!("analysis= ends after {} of {} cells", cells.len(), size.area())));
    }
    Ok(cells)
}
