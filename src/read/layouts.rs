//! Files of layouts.

use super::decode::{decode, folded};
use super::json::{Members, Source};
use super::line::Line;
use super::plain::{self, Fault};
use crate::board::{Cell, Size};
use crate::error::Error;
use crate::game::Layout;

const HELP: &str = r#"a layout looks like {"layout": ["..*", "..."], "first": {"row": 1, "col": 0}}"#;

fn mines(rows: &[impl AsRef<str>]) -> Result<(Size, Vec<bool>), Fault> {
    plain::rectangle(
        rows,
        |symbol| matches!(symbol, '*' | '.').then_some(symbol == '*'),
        "write * for a mine and . for a clear cell",
    )
}

/// Reads one line of JSON. Other keys are passed over, so that a log is a file of layouts too.
pub(crate) fn from_json(text: &str, line: usize) -> Result<Layout, Error> {
    let source = Source { text, first_line: line };
    let Members(members) = source.parse(HELP)?;
    let get = |key: &str| members.iter().find(|(name, _)| name == key).map(|&(_, value)| value);
    let rows =
        get("layout").ok_or_else(|| source.locate(Error::unreadable("the line has no \"layout\"").help(HELP), 0))?;
    let (size, mines) = source.rows("layout", rows, mines)?;
    let first =
        get("first").map(|cell| source.value("first", cell, r#"a cell, such as {"row": 0, "col": 0}"#)).transpose()?;
    Layout::new(size, mines, first.flatten()).map_err(|error| source.at(error, get("first").unwrap_or(rows)))
}

/// Whether the first four bytes could be an MBF file's: a width, a height and a number of mines that fits.
/// Text can pass for that only after a byte order mark, or where it is not JSON.
pub(crate) fn starts_like_mbf(bytes: &[u8]) -> bool {
    matches!(*bytes, [width, height, high, low, ..] if usize::from(u16::from_be_bytes([high, low])) < usize::from(width) * usize::from(height))
}

pub(super) fn is_mbf(bytes: &[u8]) -> bool {
    starts_like_mbf(bytes) && bytes.len() == 4 + 2 * usize::from(u16::from_be_bytes([bytes[2], bytes[3]]))
}

/// Reads a whole file that is not lines of JSON: an MBF file, or grids of `*` and `.` with blank lines between.
pub(crate) fn from_file(bytes: &[u8]) -> Result<Vec<Layout>, Error> {
    if is_mbf(bytes) {
        return Ok(vec![from_mbf(bytes)?]);
    }
    let help = "give layouts as lines of JSON, as grids of * and ., or as an MBF file: 4 bytes, then 2 for each mine";
    let text = decode(bytes).map_err(|error| error.help(help))?;
    let lines: Vec<(usize, &str)> = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).collect();
    let grid = |lines: &[(usize, &str)]| {
        let rows: Vec<String> = lines.iter().map(|(_, line)| folded(line).split_whitespace().collect()).collect();
        let (size, mines) = mines(&rows).map_err(|Fault { error, row, column }| {
            let line = Line::new(lines[row].0, lines[row].1);
            let mut cells = (0..line.chars.len()).filter(|&at| !line.chars[at].is_whitespace());
            line.blame(error, cells.nth(column).unwrap_or(line.chars.len()))
        })?;
        Layout::new(size, mines, None)
    };
    lines.chunk_by(|a, b| a.0 + 1 == b.0).map(grid).collect()
}

fn from_mbf(bytes: &[u8]) -> Result<Layout, Error> {
    let size = Size::new(bytes[0].into(), bytes[1].into())?;
    let mut mines = vec![false; size.area()];
    for (number, &[col, row]) in (1..).zip(bytes[4..].as_chunks::<2>().0) {
        let cell = Cell::new(row.into(), col.into());
        if !size.contains(cell) || std::mem::replace(&mut mines[size.index(cell)], true) {
            let fault = if size.contains(cell) { "is given twice" } else { "is outside the board" };
            return Err(Error::unreadable(format!("mine {number} of the MBF file, at {cell}, {fault}"))
                .help("save the file again"));
        }
    }
    Layout::new(size, mines, None)
}
