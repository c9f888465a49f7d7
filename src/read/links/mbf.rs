//! MBF, a layout as a file or in hex: a width, a height, a 16-bit count, then a column and a row for each mine.

use super::record::Record;
use super::{Content, Format, Found, fields};
use crate::board::{Cell, Error};
use crate::game::Layout;
use crate::read::fault::{FileFormat, damage};

const FORMAT: Format = Format { form: "mbf", name: FileFormat::FormatMbf };
const HEADER: usize = 4;

/// The number of mines, if the first four bytes could be a header.
fn count(bytes: &[u8]) -> Option<usize> {
    let [width, height, high, low] = *bytes.first_chunk()?;
    Some(usize::from(u16::from_be_bytes([high, low]))).filter(|&count| count < usize::from(width) * usize::from(height))
}

/// Whether the first four bytes could be an MBF file's: a width, a height and a number of mines that fits.
/// Text can pass for that only after a byte order mark, or where it is not JSON.
pub(crate) fn starts_like_mbf(bytes: &[u8]) -> bool {
    count(bytes).is_some()
}

/// Whether the bytes are just as many as their header says.
pub(crate) fn is_whole(bytes: &[u8]) -> bool {
    count(bytes).is_some_and(|count| bytes.len() == HEADER + 2 * count)
}

/// Whether bytes that are not text are an MBF file of the wrong length: every mine in them is on the board.
pub(crate) fn is_cut(bytes: &[u8]) -> bool {
    starts_like_mbf(bytes)
        && bytes[HEADER..].as_chunks::<2>().0.iter().all(|&[col, row]| col < bytes[0] && row < bytes[1])
}

/// Reads a file that starts like MBF.
pub(crate) fn layout(bytes: &[u8]) -> Result<Layout, Error> {
    parse(bytes).map_err(|error| FORMAT.name.blame(error))?.into_layout()
}

fn parse(bytes: &[u8]) -> Result<Record, Error> {
    let count = count(bytes).ok_or_else(|| damage("its first 4 bytes are not a size and a count"))?;
    if !is_whole(bytes) {
        let (given, needed) = (bytes.len(), HEADER + 2 * count);
        return Err(damage(format!("it ends at byte {given}, and its count of mines takes {needed}")));
    }
    let size = fields::size(bytes[0].into(), bytes[1].into())?;
    let mut mines = vec![false; size.area()];
    for (number, &[col, row]) in (1..).zip(bytes[HEADER..].as_chunks::<2>().0) {
        let cell = Cell::new(row.into(), col.into());
        if !size.contains(cell) || std::mem::replace(&mut mines[size.index(cell)], true) {
            let fault = if size.contains(cell) { "is given twice" } else { "is outside the board" };
            return Err(damage(format!("mine {number}, at {cell}, {fault}")));
        }
    }
    Record::new(size, mines, [])
}

/// Finds MBF in hex, spaced or not, with nothing but words around it.
pub(super) fn find_hex(text: &str) -> Option<Found> {
    let is_hex = |line: &str| line.chars().all(|symbol| symbol.is_ascii_hexdigit() || symbol.is_whitespace());
    let is_words = |line: &str| line.starts_with("```") || line.bytes().any(|byte| (b'g'..=b'z').contains(&byte));
    let mut span: Option<std::ops::Range<usize>> = None;
    let mut end = 0;
    for line in text.split_inclusive('\n') {
        end += line.len();
        let data = line.rsplit(':').next().unwrap_or(line);
        if is_hex(data) && !data.trim().is_empty() {
            span = Some(span.map_or(end - data.len(), |span| span.start)..end - data.len() + data.trim_end().len());
        } else if !line.trim().is_empty() && !is_words(line) {
            return None;
        }
    }
    let hex = text.get(span.clone()?).filter(|hex| is_hex(hex))?;
    let digits: Vec<u8> = hex.chars().filter_map(|digit| Some(digit.to_digit(16)? as u8)).collect();
    let bytes: Vec<u8> = digits.as_chunks::<2>().0.iter().map(|[high, low]| high << 4 | low).collect();

    // A board of digits and flags is hex too. It has no 9, A, C or D, and does not write a 0 as 00.
    let is_spaced = hex.split_whitespace().take(HEADER).all(|word| word.len() == 2) && *bytes.get(2)? < 0x10;
    let is_no_board = digits.iter().any(|digit| matches!(digit, 9 | 0xa | 0xc | 0xd));
    let is_one_word = !hex.trim().contains(char::is_whitespace);
    let is_meant = is_spaced && (!hex.contains('\n') || hex.split_whitespace().count() > 2 * hex.lines().count())
        || is_one_word && (is_no_board || is_whole(&bytes))
        || is_no_board && is_whole(&bytes);
    let found = || Found { format: FORMAT, span: span.unwrap_or_default(), content: parse(&bytes).map(Content::Game) };
    (is_meant && bytes.len() > HEADER && starts_like_mbf(&bytes)).then(found)
}
