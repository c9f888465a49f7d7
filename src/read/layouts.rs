//! Files of layouts.

use std::str::FromStr;

use super::decode::decode;
use super::json::{Members, Source};
#[cfg(feature = "cli")]
pub(crate) use super::links::mbf::starts_like_mbf;
use super::links::{self, mbf};
use super::plain::{self, Fault};
use super::text::{self, folded};
use crate::board::{Cell, Error, Size};
use crate::game::Layout;

const HELP: &str = r#"a layout looks like {"layout": ["..*", "..."], "first": {"row": 1, "col": 0}}"#;

fn mines(rows: &[impl AsRef<str>]) -> Result<(Size, Vec<bool>), Fault> {
    plain::rectangle(
        rows,
        |symbol| matches!(symbol, '*' | '.').then_some(symbol == '*'),
        "write * for a mine and . for a clear cell",
    )
}

impl FromStr for Layout {
    type Err = Error;

    /// Reads one layout: rows of `*` and `.`, its JSON, or another program's link or saved game.
    fn from_str(text: &str) -> Result<Self, Error> {
        if text.trim_start().starts_with('{') {
            return from_json(text, 1);
        }
        let [layout] = from_file(text.as_bytes())?.try_into().map_err(|layouts: Vec<Self>| {
            Error::unreadable(format!("the text holds {} layouts", layouts.len()))
                .help("give one, with no blank line between its rows")
        })?;
        Ok(layout)
    }
}

/// Reads one line of JSON. Other keys are passed over, so that a log is a file of layouts too.
pub(crate) fn from_json(text: &str, line: usize) -> Result<Layout, Error> {
    if links::is_replay(text)
        && let Some(layouts) = links::layouts(text)
    {
        return Ok(layouts?.remove(0));
    }
    let source = Source { text, first_line: line };
    let Members(members) = source.parse(HELP)?;
    let get = |key: &str| members.iter().find(|(name, _)| name == key).map(|&(_, value)| value);
    let rows =
        get("layout").ok_or_else(|| source.locate(Error::unreadable("the line has no \"layout\"").help(HELP), 0))?;
    let (size, mines) = source.rows("layout", rows, mines)?;
    let first =
        get("first").map(|cell| source.value("first", cell, r#"a cell, such as {"row": 0, "col": 0}"#)).transpose()?;
    Layout::from_mask(size, mines, first.flatten()).map_err(|error| source.at(error, get("first").unwrap_or(rows)))
}

/// Reads a whole file that is not lines of JSON: an MBF file, links, a saved game, or grids of `*` and `.` with
/// blank lines between.
pub(crate) fn from_file(bytes: &[u8]) -> Result<Vec<Layout>, Error> {
    let text = decode(bytes);
    if mbf::is_whole(bytes) || text.is_err() && mbf::is_cut(bytes) {
        return Ok(vec![mbf::layout(bytes)?]);
    }
    let help = "give layouts as lines of JSON, grids of * and ., links, a saved game of Tatham's Mines or an MBF file";
    let text = text.map_err(|error| error.help(help))?;
    if let Some(layouts) = links::layouts(&text) {
        return layouts;
    }
    let lines: Vec<(usize, &str)> = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).collect();
    let grid = |lines: &[(usize, &str)]| {
        let (first, lines) = take_first(lines)?;
        let rows: Vec<String> = lines.iter().map(|(_, line)| folded(line).split_whitespace().collect()).collect();
        let (size, mines) = mines(&rows).map_err(|Fault { error, row, column }| {
            let Some(&(number, line)) = lines.get(row) else { return error };
            let mut cells = line.chars().enumerate().filter(|(_, symbol)| !symbol.is_whitespace());
            error.at(number, 1 + cells.nth(column).map_or(line.chars().count(), |(at, _)| at), line)
        })?;
        Layout::from_mask(size, mines, first)
    };
    lines.chunk_by(|a, b| a.0 + 1 == b.0).map(grid).collect::<Result<_, _>>().or_else(|error| {
        // One layout may be written in any of the ways that a board may.
        let (size, mines) = text::layout(&text).ok().flatten().ok_or(error)?;
        Ok(vec![Layout::from_mask(size, mines, take_first(&lines)?.0)?])
    })
}

type Lines<'a> = Vec<(usize, &'a str)>;

/// The first click, if a line such as `first: r2c2` gives it, and the other lines.
fn take_first<'a>(lines: &[(usize, &'a str)]) -> Result<(Option<Cell>, Lines<'a>), Error> {
    let (mut first, mut others) = (None, Vec::new());
    for &(number, line) in lines {
        match folded(line).split_once([':', '=']) {
            Some((key, value)) if ["FIRST", "FIRST CLICK", "START"].contains(&key.trim()) => {
                let cell = value.trim().to_lowercase().parse().map_err(|error: Error| error.at(number, 1, line))?;
                if first.replace(cell).is_some() {
                    return Err(Error::unreadable("this is a second first click").help("keep one").at(number, 1, line));
                }
            }
            _ => others.push((number, line)),
        }
    }
    Ok((first, others))
}
