//! Step 3: lines to cells. They are delimited, spaced, side by side, or at fixed places with blanks among them.

use super::forms::{BLANKS, HIDDEN};
use super::line::Line;
use super::plain;
use super::rulers::{self, Columns, counts_up, is_rule, label};
use super::table::{Row, Table, Token, ragged};
use crate::error::Error;

const DELIMITERS: [(char, &str); 4] = [(';', "semicolons"), (',', "commas"), ('\t', "tabs"), ('|', "bars")];

/// Also returns the number that stood alone above or below the grid, if one did.
pub(super) fn split<'a>(mut lines: Vec<Line<'a>>) -> Result<(Table<'a>, Option<(usize, Line<'a>)>), Error> {
    for line in &mut lines {
        let quoted = line.chars.iter().take_while(|&&symbol| symbol == '>' || symbol == ' ').count();
        line.chars[..quoted].fill(' ');
        line.chars.iter_mut().filter(|symbol| "\"'`".contains(**symbol)).for_each(|symbol| *symbol = ' ');
    }
    let lone = lone_number(&mut lines);
    let table = match DELIMITERS.into_iter().find(|&(delimiter, _)| delimits(&lines, delimiter)) {
        Some((delimiter, name)) => delimited(lines, delimiter, name)?,
        None => undelimited(lines)?,
    };
    Ok((table, lone))
}

/// Takes out a first or last line that is a bare number, if it is too short to be a row even with a typo.
fn lone_number<'a>(lines: &mut Vec<Line<'a>>) -> Option<(usize, Line<'a>)> {
    let length = |line: &Line<'_>| line.text().trim_matches(' ').chars().count();
    let filled: Vec<usize> = (0..lines.len()).filter(|&index| length(&lines[index]) > 0).collect();
    [*filled.first()?, *filled.last()?].into_iter().find_map(|index| {
        let number: usize = lines[index]
            .text()
            .trim_matches(' ')
            .parse()
            .ok()
            .filter(|_| lines[index].chars[0] != ' ' || lines[index].marks().count() > 1)?;
        let others = || filled.iter().filter(|&&other| other != index).map(|&other| length(&lines[other]));
        (others().min()? >= length(&lines[index]) + 3).then(|| (number, lines.remove(index)))
    })
}

/// Whether most lines have this character between single cells.
fn delimits(lines: &[Line<'_>], delimiter: char) -> bool {
    let rows = || {
        lines.iter().filter(|line| !is_rule(line) && (line.marks().next().is_some() || line.chars.contains(&delimiter)))
    };
    let cut = |line: &&Line<'_>| {
        let fields = fields(line, delimiter);
        let cells = fields.iter().filter(|&&(at, field)| Token::of(field, at).is_some()).count();
        // A row's label and a frame have bars too.
        let enough =
            if delimiter == '|' { line.chars.iter().filter(|&&symbol| symbol == '|').count() >= 2 } else { true };
        enough && fields.len() >= 2 && 3 * cells >= 2 * fields.len()
    };
    2 * rows().filter(cut).count() > rows().count()
}

fn not_a_cell(line: &Line<'_>, text: &[char], at: usize) -> Error {
    let text: String = text.iter().take(20).collect();
    line.blame(
        Error::unreadable(format!("{text:?} is not one cell"))
            .help("put one symbol in each cell, with the same separator between them all"),
        at,
    )
}

fn delimited<'a>(mut lines: Vec<Line<'a>>, delimiter: char, name: &'static str) -> Result<Table<'a>, Error> {
    let is_table_rule = |line: &Line<'_>| {
        is_rule(line) && (!line.chars.contains(&delimiter) || line.chars.windows(2).any(|pair| pair == ['-', '-']))
    };
    lines.retain(|line| (line.marks().next().is_some() || line.chars.contains(&delimiter)) && !is_table_rule(line));
    let mut rows: Vec<Vec<(usize, &[char])>> = lines.iter().map(|line| fields(line, delimiter)).collect();

    // A spreadsheet's own column and row headings.
    let counts = |cells: &mut dyn Iterator<Item = &[char]>| {
        let labels: Vec<Option<usize>> = cells.map(label).collect();
        if counts_up(&labels) { labels.len() } else { 0 }
    };
    let top = |skip: usize| counts(&mut rows.iter().take(1).flatten().skip(skip).map(|field| field.1));
    let left =
        |skip: usize| counts(&mut rows.iter().skip(skip).map(|row| row.first().map_or(&[][..], |field| field.1)));
    let (headed, labelled) = if top(1).min(left(1)) >= 3 { (true, true) } else { (top(0) >= 7, left(0) >= 7) };
    let mut table = Vec::new();
    for (line, fields) in lines.iter().zip(&mut rows).skip(usize::from(headed)) {
        let token = |&(at, field): &(usize, &[char])| Token::of(field, at).ok_or_else(|| not_a_cell(line, field, at));
        table.push(Row {
            line: line.clone(),
            cells: fields[usize::from(labelled)..].iter().map(token).collect::<Result<_, _>>()?,
        });
    }
    trim_empty_margins(&mut table);
    Table::new(table, None, Some(name))
}

/// Each field without the spaces around it, and where it starts.
fn fields<'a>(line: &'a Line<'_>, delimiter: char) -> Vec<(usize, &'a [char])> {
    let (mut fields, mut next) = (Vec::new(), 0);
    for field in line.chars.split(|&symbol| symbol == delimiter) {
        let start = field.iter().position(|&symbol| symbol != ' ').unwrap_or(0);
        let end = field.iter().rposition(|&symbol| symbol != ' ').map_or(0, |last| last + 1);
        fields.push((next + start, &field[start..end]));
        next += field.len() + 1;
    }
    if delimiter == '|' && fields.len() > 2 {
        fields.pop_if(|last| last.1.is_empty());
        fields.drain(..usize::from(fields[0].1.is_empty()));
    }
    fields
}

/// Drops the empty rows and columns that a spreadsheet leaves around a board, where empty fields cannot be cells:
/// zeros and hidden cells have symbols of their own, and no field within the board is empty.
fn trim_empty_margins(rows: &mut Vec<Row<'_>>) {
    let filled = |token: &Token| token.symbol != ' ';
    let has = |wanted: &dyn Fn(char) -> bool| {
        rows.iter().flat_map(|row| &row.cells).any(|token| filled(token) && wanted(token.symbol))
    };
    let spans: Vec<(usize, usize)> = rows
        .iter()
        .filter_map(|row| row.cells.iter().position(filled).zip(row.cells.iter().rposition(filled)))
        .collect();
    let solid = rows.iter().flat_map(|row| &row.cells).filter(|token| filled(token)).count()
        == spans.iter().map(|(first, last)| last + 1 - first).sum::<usize>();
    let has_hidden = has(&|symbol| HIDDEN.contains(symbol) || BLANKS.contains(symbol) || symbol == 'X');
    if solid && has_hidden && has(&|symbol| symbol == '0') && spans.iter().all(|span| span.0 == spans[0].0) {
        rows.iter_mut().for_each(|row| row.cells.retain(filled));
        rows.retain(|row| !row.cells.is_empty());
    }
}

fn undelimited(mut lines: Vec<Line<'_>>) -> Result<Table<'_>, Error> {
    for line in &mut lines {
        line.chars.iter_mut().filter(|symbol| **symbol == '\t').for_each(|symbol| *symbol = ' ');
        // Rows as strings in a program's list.
        if line.raw.trim_end().ends_with("\",") || line.raw.trim_end().ends_with("',") {
            line.chars.iter_mut().rfind(|symbol| **symbol == ',').into_iter().for_each(|comma| *comma = ' ');
        }
    }
    let columns = rulers::strip(&mut lines)?;
    let words = || lines.iter().flat_map(Line::words);
    let spaced = 2 * words().filter(|&(at, word)| Token::of(word, at).is_some()).count() > words().count()
        && lines.iter().any(|line| line.words().nth(1).is_some());
    let spaced = columns.map_or(spaced && words().all(|(_, word)| word.len() <= 3), |columns| columns.pitch > 1);

    let mut rows = Vec::new();
    for line in lines.iter().filter(|line| columns.is_some() || line.words().next().is_some()) {
        let cells = match spaced {
            true => line
                .words()
                .map(|(at, word)| Token::of(word, at).ok_or_else(|| not_a_cell(line, word, at)))
                .collect::<Result<_, _>>()?,
            false => line
                .words()
                .flat_map(|(start, word)| word.iter().zip(start..).map(|(&symbol, at)| Token::new(symbol, at)))
                .collect(),
        };
        rows.push(Row { line: line.clone(), cells });
    }
    let width =
        columns.map_or_else(|| plain::usual_width(rows.iter().map(|row| row.cells.len())), |columns| columns.count);
    let layout = spaced.then_some("spaces");
    let places = |row: &Row<'_>| row.cells.iter().map(|token| token.at - row.cells[0].at).collect::<Vec<u32>>();
    let has_zero = rows.iter().flat_map(|row| &row.cells).any(|token| token.symbol == '0');
    // Equal rows that do not line up may hide blanks, unless zeros are written out.
    let lined_up = has_zero && spaced
        || rows
            .iter()
            .all(|row| places(row).last() == places(&rows[0]).last() && (spaced || row.line.words().count() == 1));
    let fault = match ragged(&rows, width) {
        None if lined_up || columns.is_some() => return Table::new(rows, columns.map(|columns| columns.count), layout),
        None => rows[0].line.blame(Error::unreadable("the cells do not line up").help(plain::HELP), 0),
        Some(fault) => fault,
    };
    let mut table = with_blanks(lines, columns, spaced).ok_or_else(|| fault.clone())?;
    (table.layout, table.padding) = (layout, table.padding.and(Some(fault)));
    Ok(table)
}

/// Reads cells at fixed places, where a space is a cell. `None` if the lines do not fit that.
fn with_blanks(mut lines: Vec<Line<'_>>, ruler: Option<Columns>, spaced: bool) -> Option<Table<'_>> {
    let pitch = if spaced { 2 } else { 1 };
    let untrimmed = lines.iter().all(|line| line.chars.len() == lines[0].chars.len());
    let columns = ruler.or_else(|| {
        let indent = lines.iter().filter_map(|line| line.words().next()).map(|(start, _)| start).min()?;
        let end =
            lines
                .iter()
                .map(|line| {
                    if untrimmed {
                        line.chars.len()
                    } else {
                        line.words().last().map_or(0, |(at, word)| at + word.len())
                    }
                })
                .max()?;
        let origin = if untrimmed { indent % pitch } else { indent };
        Some(Columns { count: (end - origin).div_ceil(pitch), origin, pitch })
    })?;
    if ruler.is_none() && !untrimmed {
        // Only a blank between cells shows that blanks are cells at all. Then an empty line is a row of them.
        let gaps = |line: &Line<'_>| {
            line.words().zip(line.words().skip(1)).any(|((at, word), (next, _))| next - at - word.len() >= pitch)
        };
        let indented = lines.iter().filter_map(|line| line.words().next()).any(|(start, _)| start > columns.origin);
        lines.retain(|line| line.words().next().is_some());
        let numbers = (lines.iter().any(gaps) || indented).then(|| lines[0].number..=lines[lines.len() - 1].number)?;
        let mut written = lines.into_iter().peekable();
        lines = numbers
            .take(1001)
            .map(|number| written.next_if(|line| line.number == number).unwrap_or_else(|| Line::new(number, "")))
            .collect();
    }
    let places = || (0..columns.count.min(1001)).map(|col| columns.origin + col * columns.pitch);
    let mut rows = Vec::new();
    for line in lines {
        let cells: Vec<Token> = places().map(|at| Token::new(line.chars.get(at).copied().unwrap_or(' '), at)).collect();
        let written = |symbols: &mut dyn Iterator<Item = char>| symbols.filter(|&symbol| symbol != ' ').count();
        if written(&mut cells.iter().map(|token| token.symbol)) != written(&mut line.chars.iter().copied()) {
            return None;
        }
        rows.push(Row { line, cells });
    }
    let mut table = Table::new(rows, ruler.map(|columns| columns.count), None).ok()?;
    table.padding = Some(Error::unreadable("the rows are not all as long"));
    table.has_rulers |= untrimmed;
    Some(table)
}
