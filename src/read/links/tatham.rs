//! The game IDs of Simon Tatham's Mines, alone or at the end of a link: `WxH:COL,ROW,mHEX`.
//!
//! The part after the colon is the description: the first click, then a bit for each cell, usually masked.

use sha1::{Digest, Sha1};

use super::fields::{self, Link};
use super::record::Record;
use super::{Content, Format, LinkFormat};
use crate::board::{Cell, Error, Size};
use crate::game::Move;
use crate::read::fault::{FileFormat, ReadFault, damage};

pub(super) const ID: LinkFormat =
    LinkFormat { format: Format { form: "tatham-id", name: FileFormat::FormatTathamId }, claims: is_id, parse };

const CELLS_PER_DIGIT: u32 = 4;
/// With no first click before them, fewer hex digits than this could be a word, as in `9x9:medium`.
const FEWEST_DIGITS: usize = 3;

/// Splits a text after its leading digits.
fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The parameters, and the `:DESCRIPTION` or `#SEED` after them.
fn split(link: Link<'_>) -> Option<(&str, &str)> {
    let text = link.0.trim_end_matches(['.', ',']);
    if text.contains(".html#") && !text.contains("mines.html#") {
        return None;
    }
    let starts = text.match_indices(['#', ':', '=']).map(|(at, _)| at + 1);
    std::iter::once(0).chain(starts).find_map(|start| {
        let id = &text[start..];
        let (parameters, rest) = id.split_at(id.bytes().take_while(u8::is_ascii_alphanumeric).count());
        let (width, height) = parameters.split_once('x')?;
        let has_size = !width.is_empty() && digits(width).1.is_empty() && !digits(height).0.is_empty();
        let is_seed = rest.strip_prefix('#').is_some_and(|seed| !digits(seed).0.is_empty());
        (has_size && (is_seed || rest.strip_prefix(':').is_some_and(is_description))).then_some((parameters, rest))
    })
}

fn is_description(text: &str) -> bool {
    let has_hex = |text: &str| text.bytes().take_while(u8::is_ascii_hexdigit).count() >= FEWEST_DIGITS;
    let has_comma = |text: &str| matches!(digits(text), (number, rest) if !number.is_empty() && rest.starts_with(','));
    has_comma(text.trim_start_matches('r')) || has_hex(text.trim_start_matches(['m', 'u']))
}

pub(super) fn is_id(link: Link<'_>) -> bool {
    split(link).is_some()
}

fn parse(link: Link<'_>) -> Result<Content, Error> {
    let (parameters, rest) = split(link).unwrap_or_default();
    let description = rest.strip_prefix(':').ok_or_else(needs_generator)?;
    record(size(parameters)?, description).map(Content::Game)
}

fn needs_generator() -> Error {
    Error::usage(ReadFault::OnlyTathamsSeed)
}

/// The size in parameters such as `9x9n10`.
pub(super) fn size(parameters: &str) -> Result<Size, Error> {
    let (width, rest) = digits(parameters);
    let height = rest.strip_prefix('x').map_or(width, |rest| digits(rest).0);
    fields::size(fields::number(width, "the width")?, fields::number(height, "the height")?)
}

/// The cell of a click on `COL,ROW`.
pub(super) fn clicked(place: &str, size: Size) -> Result<Cell, Error> {
    let (col, row) = place.split_once(',').unwrap_or((place, ""));
    let cell = Cell::new(fields::number(row, "the row of a click")?, fields::number(col, "the column of a click")?);
    if !size.contains(cell) {
        return Err(damage(format!("the click on {},{} is outside a {size} board", cell.col, cell.row)));
    }
    Ok(cell)
}

/// The layout in a description, with its first click if it has one.
pub(super) fn record(size: Size, description: &str) -> Result<Record, Error> {
    if description.starts_with('r') {
        return Err(needs_generator());
    }
    let (place, layout) = description.rsplit_once(',').map_or((None, description), |(place, rest)| (Some(place), rest));
    let first = place.map(|place| clicked(place, size)).transpose()?;
    let hex = layout.strip_prefix(['m', 'u']).unwrap_or(layout);
    let digits = fields::cell_digits(hex, CELLS_PER_DIGIT, size, "the layout")?;
    let mut bytes: Vec<u8> = digits.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)).collect();
    let is_masked = layout.starts_with('m');
    if is_masked {
        unmask(&mut bytes, size.area());
    }
    let mines: Vec<bool> = fields::bits(bytes, u8::BITS).take(size.area()).collect();
    // One wrong digit scrambles a masked layout. It shows, because the game always starts on a 0.
    if is_masked && first.is_some_and(|cell| size.within(cell, 1).any(|near| mines[size.index(near)])) {
        return Err(damage("a character of the layout is wrong, since the first click is not on a 0"));
    }
    Record::new(size, mines, first.map(|cell| (Move::Open(cell), None)))
}

/// Each half of the bytes is masked with hashes of the other.
fn unmask(bytes: &mut [u8], cells: usize) {
    let spare_bits = 8 * bytes.len() - cells;
    let (front, back) = bytes.split_at_mut(bytes.len() / 2);
    mask(back, front);
    if let Some(last) = back.last_mut() {
        *last &= u8::MAX << spare_bits;
    }
    mask(front, back);
}

fn mask(bytes: &mut [u8], key: &[u8]) {
    let keyed = Sha1::new_with_prefix(key);
    let stream = (0u32..).flat_map(|block| keyed.clone().chain_update(block.to_string()).finalize());
    bytes.iter_mut().zip(stream).for_each(|(byte, mask)| *byte ^= mask);
}
