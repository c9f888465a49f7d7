//! Files of layouts.

use super::json::{Members, Source};
use super::plain::{self, Fault};
use crate::board::Size;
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
