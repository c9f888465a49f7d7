//! Puts together what was read: the board, the facts that hold of it, and what was passed over.

use super::choose::Choice;
use super::facts::{self, Ending, Fact};
use super::fault::{TextFault, TextRemark};
use super::forms::{PLAIN, Role, spelled};
use super::key::Key;
use super::line::Line;
use super::page::Page;
use super::table::{Spacing, Table, is_clue};
use super::token::{Token, UNSEEN};
use super::{Dialect, part, sketch, total};
use crate::board::{Board, Cell, Count, Error, ErrorKind, Level, Observation, Position, Sides};
use crate::message::{Value, message};
use crate::order::Order;
use crate::read::{Loss, Reading};

/// A block that is read as a board, and what surrounds it.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub page: &'a Page<'a>,
    pub block: &'a [Line<'a>],
    /// The last line of an earlier board of the same game, or 0.
    pub since: usize,
    pub dialect: &'a Dialect,
}

impl<'a> Subject<'a> {
    /// The surest sign of a loss in the remarks since that board.
    pub fn ending(self) -> Option<(Ending, &'a Line<'a>)> {
        let lines = self.page.outside().filter(|line| line.number > self.since);
        lines.map(|line| (facts::ending(line.raw), line)).max_by_key(|&(ending, _)| ending)
    }
}

pub(super) fn assemble(
    subject: Subject<'_>,
    Choice { framing, key, board, doubt }: Choice<'_>,
) -> Result<Reading, Error> {
    let Subject { page, block, since, dialect } = subject;
    let table = &framing.table;

    let name = match (key.form().map(|form| form.name), table.spacing) {
        (None | Some("plain"), Spacing::Delimited) => "spreadsheet",
        (None | Some("plain"), Spacing::Listed) => "matrix",
        (Some("plain"), Spacing::Spaced) => "spaced",
        (form, _) => form.unwrap_or("symbols"),
    };
    let mut reading = Reading::new(board, name);
    reading.has_marks_for_flags = page.had_bare_marks || name == "marked" && table.count("×*X") > 0;
    reading.seen.unseen = table.size.cells().filter(|&cell| table.symbol(cell) == UNSEEN).collect();
    if name != "plain" || framing.has_rulers() {
        let legend = key.legend(|symbol, role| PLAIN.role(symbol) != Some(role));
        reading.note = Some(TextRemark::ReadFromText { size: table.size, form: name, legend }.into());
    }

    let others = page.blocks.iter().filter(|other| !std::ptr::eq(other.as_slice(), block)).flatten();
    let mut passed: Vec<&Line<'_>> =
        others.chain(&page.remarks).chain(&page.answer).filter(|line| !line.is_blank()).collect();
    passed.extend(&framing.passed_over);
    if let Some((line, at)) =
        passed.iter().filter(|_| !framing.has_rulers()).find_map(|line| Some((line, hidden_row(line, table)?)))
    {
        return Err(line.refuse(TextFault::RowAmongWords, at));
    }
    let lines: Vec<&Line<'_>> = page.blocks.iter().flatten().chain(&page.remarks).collect();
    let mut unsure = Sides::NONE;
    if dialect.size.is_none() && !page.gives_size(table.size) {
        unsure = sketch::check_margins(&framing, &reading.seen.board, &lines)?;
    }
    if dialect.size.is_none() && !page.is_full_size(table.size) {
        unsure = part::union(unsure, sketch::dotted_sides(table, &lines));
    }
    if dialect.is_open() {
        sketch::check_name(table)?;
    }
    let mut facts = framing.facts.clone();
    for (statement, line) in &page.statements {
        // A firm size that does not fit is an error. In a sentence, it only shows that another board is meant.
        let holds = |&fact: &Fact| {
            (statement.is_firm || fact.fits(table.size) != Some(false)) && share_holds(fact, &reading.seen.board)
        };
        // In the log of a game, only the last board's counter is of use.
        let is_earlier = line.number < since || since > 0 && line.number < block[0].number && counts_below(page);
        if is_earlier && is_counter(page, &statement.facts) || !statement.facts.iter().all(holds) {
            passed.push(line);
        } else {
            facts.extend(statement.facts.iter().map(|&fact| (fact, line)));
        }
    }
    facts.retain(|(fact, line)| {
        let is_answer = fact.is_count()
            && framing.facts.iter().any(|(_, other)| other.number == line.number)
            && answers_another_question(page, line);
        passed.extend(is_answer.then_some(line));
        !is_answer
    });
    facts.order_by_key(|(_, line)| line.number);
    if let Some((_, line)) = facts.iter().find(|(fact, _)| fact.fits(table.size) == Some(false)) {
        return Err(line.refuse(TextFault::NotTheStatedSize { found: table.size }, 0));
    }
    open_sides(page, &facts, unsure, &mut reading.seen);
    reading.seen.count = total::settle(page, &facts, &reading.seen)?;
    // Another reading may have other flags for the counter, or take the line of the total for a row.
    for (_, rival) in doubt.iter().flat_map(|doubt| &doubt.details.readings) {
        let mut other = Observation { board: rival.clone(), ..reading.seen.clone() };
        other.count = total::settle(page, &facts, &other)?;
        if other.certain_total() != reading.seen.certain_total()
            || rival.size() != table.size && !framing.facts.is_empty()
        {
            reading.seen.count = None;
        }
    }

    reading.written_count = reading.seen.count;
    reading.loss = loss(&reading.seen.board, table, &key, subject.ending());

    let mut warnings: Vec<TextRemark> = page.warnings.iter().chain(&framing.warning).cloned().collect();
    if !framing.has_rulers() {
        warnings.extend(joined_rows(table)?.into_iter().chain(empty_margin(table)));
    }
    passed.retain(|line| !page.summary.contains(&line.number));
    warnings.extend(passed_over(passed, reading.seen.count.is_none() && !reading.seen.cropped.any()));
    Ok(Reading { warnings: warnings.into_iter().map(Into::into).collect(), ..reading })
}

/// Gives the position in a doubt the open sides, the unseen cells and the total that the text states.
pub(super) fn with_stated(mut doubt: Error, subject: Subject<'_>, choice: Choice<'_>) -> Error {
    let unknown = Position::new(choice.board.clone()).with_crop(Sides::ALL);
    let stated = assemble(subject, choice).and_then(|Reading { seen, .. }| {
        Observation { cropped: part::union(seen.cropped, subject.dialect.cropped), ..seen }.position()
    });
    doubt.details.position = Some(stated.unwrap_or(unknown));
    doubt
}

/// What the board shows of a loss, if it or a line around it says that the game is lost.
fn loss(board: &Board, table: &Table<'_>, key: &Key, ending: Option<(Ending, &Line<'_>)>) -> Option<Loss> {
    let roles = [Role::Hit, Role::Mine, Role::WrongFlag];
    let game_over = |fault| Error::new(ErrorKind::GameOver, fault).help(message!(ReviewTheLoss));
    let error = match roles.into_iter().find_map(|role| Some((key.symbols(role).next()?, role))) {
        Some((symbol, role)) => {
            let cell = table.first(symbol);
            table.blame(game_over(TextFault::LostByACell { symbol: spelled(symbol), cell, role: role.name() }), cell)
        }
        None => ending.filter(|(ending, _)| *ending == Ending::Lost)?.1.blame(game_over(TextFault::LostByALine), 0),
    };
    let cells = |role: Role| {
        table.size.cells().filter(|&cell| key.role(table.symbol(cell)) == Some(role)).collect::<Vec<Cell>>()
    };
    let [hits, others, wrong_flags] = roles.map(cells);
    Some(Loss::new(board, &hits, &others, wrong_flags, error))
}

/// Where a line just above or below the table has a whole row of its cells among other words.
fn hidden_row(line: &Line<'_>, table: &Table<'_>) -> Option<usize> {
    let (width, rows) = (table.size.width(), &table.rows);
    let is_beside = line.number + 1 == rows[0].line.number || line.number == rows[rows.len() - 1].line.number + 1;
    let is_cell = |symbol: &char| is_clue(*symbol) || table.counts.contains_key(symbol) || ".?F0".contains(*symbol);
    let items: Vec<(usize, &[char])> = line.items().filter(|_| is_beside && width > 2).collect();
    let is_row = |run: &&[(usize, &[char])]| {
        run.iter().all(|(at, item)| Token::of(item, *at).is_some_and(|cell| is_cell(&cell.symbol)))
    };
    match table.spacing {
        Spacing::Packed => items
            .iter()
            .find(|(_, item)| item.len() == width && item.iter().all(is_cell))
            .filter(|_| items.len() > 1)
            .map(|item| item.0),
        _ => items.windows(width).find(is_row).filter(|_| items.len() > width).map(|run| run[0].0),
    }
}

/// Whether a game prints its counter under each board, and not above.
fn counts_below(page: &Page<'_>) -> bool {
    let first_board = page.blocks.iter().find(|block| block.len() > 2).map_or(0, |block| block[0].number);
    let mut counters = page.statements.iter().filter(|(statement, _)| is_counter(page, &statement.facts));
    counters.next().is_some_and(|(_, line)| line.number > first_board)
}

/// Whether facts may be out of date: a counter, or a number of mines that changes from board to board.
fn is_counter(page: &Page<'_>, facts: &[Fact]) -> bool {
    facts.iter().any(|fact| match fact {
        Fact::Count(Count::Total(total)) | Fact::Mines(total) => {
            page.facts().any(|other| other.total().is_some_and(|other| other != *total))
        }
        Fact::Count(Count::Left(_)) | Fact::Share(..) => true,
        _ => false,
    })
}

/// Whether a number on a line of its own follows a prompt that does not ask for the mines.
fn answers_another_question(page: &Page<'_>, line: &Line<'_>) -> bool {
    let prompt =
        page.remarks.iter().find(|remark| remark.number + 1 == line.number).map(Line::text).unwrap_or_default();
    let asks = ["ENTER", "CHOOSE", "SELECT", "WHICH", "HOW", "ROW", "COL"].iter().any(|word| prompt.contains(word));
    let is_label = prompt
        .trim()
        .strip_suffix(':')
        .is_some_and(|label| !label.contains(' ') && !["BOARD", "INPUT"].contains(&label));
    (asks || is_label) && !prompt.contains("MINES") && !prompt.contains("BOMBS")
}

/// In "3/10" the first number must be the flags or the counter. Otherwise it counts something else.
fn share_holds(fact: Fact, board: &Board) -> bool {
    let flags = board.flags() as i64;
    if let Fact::Share(part, total) = fact { part == flags || part + flags == total as i64 } else { true }
}

/// The sides that are open by a `cropped:` line, or else by the words around the grid and its `unsure` margins.
fn open_sides(page: &Page<'_>, facts: &[(Fact, &Line<'_>)], unsure: Sides, seen: &mut Observation) {
    if let Some(sides) = facts.iter().rev().find_map(|(fact, _)| fact.cropped()) {
        return seen.set_cropped(sides);
    }
    let said = part::said(page, Some(seen.board.size()));
    seen.cropped = part::union(said.open, unsure);
    seen.may_be_whole = seen.cropped.any() && !said.is_stated;
}

/// Blank lines between rows are passed over, unless they part what look like whole boards.
fn joined_rows(table: &Table<'_>) -> Result<Option<TextRemark>, Error> {
    let runs: Vec<_> = table.rows.chunk_by(|one, next| next.line.number <= one.line.number + 1).collect();
    if runs.len() == 1
        || runs.len() == table.rows.len()
        || table.spacing == Spacing::Listed
        || table.top_line().count('|') > 0
    {
        return Ok(None);
    }
    let second = runs[1][0].line;
    if runs.iter().all(|run| run.len() == runs[0].len() && 2 * run.len() > table.size.width().max(5)) {
        return Err(second.refuse(TextFault::SecondBoard, 0));
    }
    if table.count(" ") > 0 && Level::of_size(table.size).is_none() {
        return Err(second.refuse(TextFault::BlankLineMayBeARow, 0));
    }
    Ok(Some(TextRemark::RowsJoined { line: second.number - 1 }))
}

/// A spreadsheet's spare row or column looks just like one of hidden cells, unless the size is a level's.
fn empty_margin(table: &Table<'_>) -> Option<TextRemark> {
    let (size, is_empty) = (table.size, |cell: Cell| table.symbol(cell) == ' ');
    let row = |row: usize| (0..size.width()).all(|col| is_empty(Cell::new(row, col)));
    let last_column = (0..size.height()).all(|row| is_empty(Cell::new(row, size.width() - 1)));
    let is_doubtful = table.spacing == Spacing::Delimited
        && table.top_line().count('|') == 0
        && Level::of_size(size).is_none()
        && (row(0) || row(size.height() - 1) || last_column);
    is_doubtful.then_some(TextRemark::EmptyMarginKept { size })
}

fn passed_over(lines: Vec<&Line<'_>>, lacks_total: bool) -> Option<TextRemark> {
    let may_be_total = |line: &&Line<'_>| {
        let text = line.text();
        let is_labelled =
            text.rsplit_once([':', '=']).map_or(text.as_str(), |(_, value)| value).trim().parse::<usize>().is_ok();
        is_labelled
            || ["MINE", "BOMB", "FLAG"].iter().any(|word| text.contains(word))
                && text.contains(|symbol: char| symbol.is_ascii_digit())
    };
    let may_hold_total = lacks_total && lines.iter().any(may_be_total);
    let mut numbers: Vec<usize> = lines.iter().map(|line| line.number).collect();
    numbers.order();
    numbers.dedup();
    let runs = numbers.chunk_by(|one, next| one + 1 == *next).flat_map(|run| match run {
        &[first, _, .., last] => vec![message!(LineRange { first, last }).into()],
        _ => run.iter().copied().map(Value::from).collect(),
    });
    let count = numbers.len();
    (count > 0).then(|| TextRemark::LinesPassedOver { lines: runs.collect(), count, may_hold_total })
}
