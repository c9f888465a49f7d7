//! A board as a JSON list of rows, each a list of cells or a string.

use serde_json::value::RawValue;

use super::belongs_in_layouts;
use super::decode::folded;
use super::json::Source;
use super::line::Line;
use super::table::{Row, Table, Token};
use crate::board::Size;
use crate::error::Error;

const HELP: &str = r#"write a list of rows, such as [["E", "1"], ["1", "1"]] or [".1", "11"]"#;

/// Whether a text starts as a list of lists or of strings.
pub(super) fn is_matrix(text: &str) -> bool {
    text.trim_start().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['[', '"', '\'', ']']))
}

/// Each row gets a line of its own text, so that an error can quote it.
pub(super) fn split(text: &str) -> Result<Table<'_>, Error> {
    let source = Source { text, first_line: 1 };
    let rows: Vec<&RawValue> = source.parse(HELP)?;
    Size::new(1, rows.len().max(1))?;
    let mut table = Vec::new();
    for row in rows {
        let mut line = Line::within(text, source.offset(row), row.get().len());
        let cells = match serde_json::from_str::<String>(row.get()) {
            Ok(cells) => folded(&cells).chars().zip(1..).map(|(symbol, at)| Token::new(symbol, at)).collect(),
            Err(_) => {
                let cells: Vec<&RawValue> =
                    source.value("board", row, "a list of rows").map_err(|error| error.help(HELP))?;
                cells
                    .into_iter()
                    .map(|cell| token(source, cell, source.offset(cell) - source.offset(row)))
                    .collect::<Result<_, _>>()?
            }
        };
        line.chars.truncate(line.chars.len().saturating_sub(1));
        table.push(Row { line, cells });
    }
    Table::new(table, None, Some("JSON"))
}

fn token(source: Source<'_>, cell: &RawValue, at: usize) -> Result<Token, Error> {
    let text = serde_json::from_str::<Option<String>>(cell.get())
        .map_or_else(|_| cell.get().to_owned(), Option::unwrap_or_default);
    if text == "-1" {
        return Err(belongs_in_layouts());
    }
    let field: Vec<char> = folded(text.trim()).chars().collect();
    let shown: String = cell.get().chars().take(20).collect();
    Token::of(&field, at).ok_or_else(|| source.at(Error::unreadable(format!("{shown} is not a cell")).help(HELP), cell))
}
