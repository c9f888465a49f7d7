//! Files of layouts.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::fault::{FileFormat, ReadFault};
use super::json::Source;
use super::plain::{self, Fault};
use super::text::{self, folded};
use crate::board::{Cell, Error, Size};
use crate::game::Layout;

/// Other keys are passed over, so that a log is a file of layouts too.
#[derive(Deserialize)]
struct Keys<'a> {
    #[serde(borrow)]
    layout: Option<&'a RawValue>,
    first: Option<&'a RawValue>,
}

fn mines(rows: &[impl AsRef<str>]) -> Result<(Size, Vec<bool>), Fault> {
    let meaning = |symbol| matches!(symbol, '*' | '.').then_some(symbol == '*');
    plain::rectangle(rows, meaning, |symbol, row| ReadFault::UnknownLayoutSymbol { symbol, row })
}

/// Reads one JSON object that starts on this line of a file.
pub(super) fn from_object(text: &str, first_line: usize, format: FileFormat) -> Result<Layout, Error> {
    let source = Source { text: text.trim_end(), first_line };
    let Keys { layout, first } = source.object(drop).map_err(|error| format.blame(error))?;
    let rows = layout.ok_or_else(|| source.locate(Error::unreadable(ReadFault::NoLayout), 0))?;
    let (size, mines) = source.rows("layout", rows, mines)?;
    let cell = first.map(|cell| source.value("first", cell)).transpose()?;
    Layout::from_mask(size, mines, cell).map_err(|error| source.at(error, first.unwrap_or(rows)))
}

/// Reads an object a line, or one over many lines.
pub(super) fn from_objects(text: &str, format: FileFormat) -> Result<Vec<Layout>, Error> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    match lines.clone().all(|(_, line)| line.trim_start().starts_with('{')) {
        true => lines.map(|(number, line)| from_object(line, number, format)).collect(),
        false => Ok(vec![from_object(text, 1, format)?]),
    }
}

/// Reads grids of `*` and `.` with blank lines between.
pub(super) fn from_grids(text: &str) -> Result<Vec<Layout>, Error> {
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
        let (size, mines) = text::layout(text).ok().flatten().ok_or(error)?;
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
                    return Err(Error::unreadable(ReadFault::SecondFirstClick).at(number, 1, line));
                }
            }
            _ => others.push((number, line)),
        }
    }
    Ok((first, others))
}
