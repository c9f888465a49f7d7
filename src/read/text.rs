//! The pipeline for text: find the grid, split it into cells, choose their meanings, and apply the facts around it.

use super::find::{Found, find};
use super::header::Fact;
use super::line::Line;
use super::symbols::Key;
use super::table::Table;
use super::{Count, Dialect, Reading, matrix, split};
use crate::board::{Cell, Level, Size};
use crate::error::Error;

pub(super) fn read(text: &str, dialect: &Dialect) -> Result<Reading, Error> {
    if matrix::is_matrix(text) {
        // Python prints its lists with single quotes.
        let text = text.replace('\'', "\"");
        return interpret(&matrix::split(&text)?, Found::default(), dialect);
    }
    let mut found = find(text, &format!("{}{}", dialect.hidden, dialect.zero))?;
    let (table, lone_number) = split::split(std::mem::take(&mut found.grid))?;
    found.facts.extend(lone_number.map(|(total, line)| (Fact::Count(Count::Total(total)), line)));
    found.warnings.extend(skipped_blank_lines(&table, text)?);
    found.warnings.extend(empty_margin(&table));
    interpret(&table, found, dialect)
}

/// A spreadsheet's spare row or column looks just like one of hidden cells, unless the size is a level's.
fn empty_margin(table: &Table<'_>) -> Option<String> {
    let (size, is_empty) = (table.size, |cell: Cell| table.symbol(cell) == ' ');
    let row = |row: usize| (0..size.width()).all(|col| is_empty(Cell::new(row, col)));
    let last_column = (0..size.height()).all(|row| is_empty(Cell::new(row, size.width() - 1)));
    let doubtful =
        !table.has_rulers && Level::of_size(size).is_none() && (row(0) || row(size.height() - 1) || last_column);
    doubtful
        .then(|| format!("an empty row or column at the edge is taken as part of the board; check that it is {size}"))
}

fn interpret(table: &Table<'_>, found: Found<'_>, dialect: &Dialect) -> Result<Reading, Error> {
    let key = Key::choose(table, found.form, dialect)?;
    let form = key.form(dialect.form.or(found.form)).map(|form| form.name);
    let name = match (form, table.layout) {
        (None | Some("plain"), Some("commas" | "semicolons" | "tabs" | "bars")) => "spreadsheet",
        (None | Some("plain"), Some("JSON")) => "matrix",
        (Some("plain"), Some(_)) => "spaced",
        (form, _) => form.unwrap_or("symbols"),
    };
    let mut reading = Reading { warnings: found.warnings, ..Reading::new(key.board(), name) };
    if name != "plain" || table.has_rulers {
        let legend = key.legend();
        reading.note = Some(format!(
            "read a {} board in the {name} form{}{legend}",
            table.size,
            if legend.is_empty() { "" } else { ": " }
        ));
    }
    for (fact, line) in &found.facts {
        apply(*fact, line, table.size, &mut reading)?;
    }
    Ok(reading)
}

fn apply(fact: Fact, line: &Line<'_>, size: Size, reading: &mut Reading) -> Result<(), Error> {
    let (width, height) = (size.width(), size.height());
    let fits = match fact {
        Fact::Width(stated) => stated == width,
        Fact::Height(stated) => stated == height,
        Fact::Sides(one, other) => (one, other) == (width, height) || (other, one) == (width, height),
        Fact::Cropped(sides) => {
            reading.cropped = sides;
            true
        }
        Fact::Count(count) => {
            let total = |count: Count| count.total(&reading.board);
            if reading.count.is_some_and(|earlier| total(earlier) != total(count)) {
                return Err(line.blame(
                    Error::unreadable("this number of mines disagrees with an earlier line")
                        .help("keep only the right one"),
                    0,
                ));
            }
            reading.count = Some(count);
            true
        }
    };
    let error = || {
        Error::unreadable(format!("the board is {size}, which is not the size given here"))
            .help("check that no row or column is missing")
    };
    if fits { Ok(()) } else { Err(line.blame(error(), 0)) }
}

/// Blank lines between rows are passed over, unless they part what look like whole boards.
fn skipped_blank_lines(table: &Table<'_>, text: &str) -> Result<Option<String>, Error> {
    let numbers: Vec<usize> = table.line_numbers().collect();
    let blocks: Vec<&[usize]> = numbers.chunk_by(|a, b| a + 1 == *b).collect();
    if table.has_rulers || blocks.len() == 1 || blocks.len() == numbers.len() {
        return Ok(None);
    }
    let second = blocks[1][0];
    if blocks.iter().all(|block| block.len() == blocks[0].len() && 2 * block.len() > table.size.width().max(5)) {
        let error = Error::unreadable("this looks like the start of a second board")
            .help("give one board, or remove the blank line above");
        return Err(error.at(second, 1, text.lines().nth(second - 1).unwrap_or("")));
    }
    Ok(Some(format!("the rows before and after line {} were joined", second - 1)))
}
