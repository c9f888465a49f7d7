//! Step 2: which lines are the grid. A line that could be a row is never dropped.

use super::forms::{Form, MARKED, METASWEEPER, is_symbol};
use super::header::{self, Fact};
use super::line::Line;
use super::{belongs_in_layouts, plain};
use crate::error::{Error, ErrorKind};

/// More lines than this, or a longer one, cannot be a board within the limits with some text around it.
const MAX_LINES: usize = 20_000;
const MAX_LINE: usize = 40_000;

#[derive(Debug, Default)]
pub(super) struct Found<'a> {
    /// The rows, with any rulers and rules among them.
    pub grid: Vec<Line<'a>>,
    pub facts: Vec<(Fact, Line<'a>)>,
    /// The form, where the text around the grid shows it.
    pub form: Option<&'static Form>,
    pub warnings: Vec<String>,
}

/// `extra` are the symbols that the user named.
pub(super) fn find<'a>(text: &'a str, extra: &str) -> Result<Found<'a>, Error> {
    let mut found = Found::default();
    // Runs of lines that could be rows, with nothing but blank lines between.
    let mut runs: Vec<Vec<Line<'a>>> = vec![Vec::new()];
    let (mut listening, mut has_answer) = (true, false);
    for (count, (number, raw)) in (1..).zip(text.lines()).filter(|(_, raw)| !raw.is_empty()).enumerate() {
        if count >= MAX_LINES || raw.len() > MAX_LINE {
            let error = Error::new(
                ErrorKind::TooLarge,
                format!("line {number} is past what a board of 1000 cells a side could take"),
            );
            return Err(error.help("check that this is the right file"));
        }
        let line = Line::new(number, raw);
        let text = line.text();
        let facts = header::parse(&text).map_err(|error| line.blame(error, 0))?;
        match text.trim() {
            _ if !facts.is_empty() && !could_be_cells(&line) => {
                found.facts.extend(facts.into_iter().map(|fact| (fact, line.clone())));
            }
            "[REAL]" => (listening, has_answer) = (false, true),
            "[VIEW]" => (listening, found.form) = (true, Some(&METASWEEPER)),
            // Our own summary. What follows may be a grid of odds, or excerpts.
            summary if is_our_summary(summary) => (listening, found.form) = (false, Some(&MARKED)),
            _ if !listening => {}
            fence if fence.starts_with("```") || fence.starts_with("~~~") => {}
            _ if line.is_prose(extra) => found.warnings.extend(unused_number(&line, &text)),
            _ => {
                runs.last_mut().expect("there is always a run").push(line);
                continue;
            }
        }
        if runs.last().is_some_and(|run| run.iter().all(|line| line.text().trim().is_empty())) {
            runs.pop();
        }
        runs.push(Vec::new());
    }
    runs.retain(|run| run.iter().any(|line| !line.text().trim().is_empty()));
    if runs.is_empty() {
        return Err(if has_answer {
            belongs_in_layouts()
        } else {
            Error::unreadable("there is no board in the input").help(plain::HELP)
        });
    }
    found.facts.extend(size_line(&mut runs[0]));
    runs.retain(|run| !run.is_empty());
    found.grid = the_grid(runs, extra, &mut found.warnings)?;
    Ok(found)
}

/// Digits around an `x` read as a size, but may as well be a row.
fn could_be_cells(line: &Line<'_>) -> bool {
    line.marks().all(|symbol| is_symbol(symbol) && !"9💣".contains(symbol)) && !line.chars.contains(&':')
}

/// Takes out such a line if it comes first, and gives the size of the rest or is unlike them.
fn size_line<'a>(run: &mut Vec<Line<'a>>) -> Vec<(Fact, Line<'a>)> {
    let filled: Vec<usize> = (0..run.len()).filter(|&index| length(&run[index]) > 0).collect();
    let [first, second, ..] = filled[..] else { return Vec::new() };
    let facts = header::parse(&run[first].text()).unwrap_or_default();
    let (width, height) = (run[second].marks().count(), filled.len() - 1);
    let fits = matches!(facts[..], [Fact::Width(one), Fact::Height(other), ..] | [Fact::Sides(one, other)] if (one, other) == (width, height));
    let starts_with_digit = run[first].marks().next().is_some_and(|symbol| symbol.is_ascii_digit());
    if facts.is_empty()
        || !starts_with_digit
        || !fits && run[first].chars.len() == run[second].chars.len() && run[first].marks().count() == width
    {
        return Vec::new();
    }
    let line = run.remove(first);
    facts.into_iter().map(|fact| (fact, line.clone())).collect()
}

fn is_our_summary(line: &str) -> bool {
    let (count, rest) = line.split_once(' ').unwrap_or_default();
    count.parse::<usize>().is_ok() && (rest.starts_with("SAFE (○)") || rest.starts_with("SAFE (O)"))
}

/// A remark that may have been meant as the number of mines.
fn unused_number(line: &Line<'_>, text: &str) -> Option<String> {
    let about_mines = text
        .split(|symbol: char| !symbol.is_alphabetic())
        .any(|word| ["MINES", "MINE", "BOMBS", "FLAGS"].contains(&word));
    let labelled = text
        .rsplit_once([':', '='])
        .is_some_and(|(label, value)| value.trim().parse::<usize>().is_ok() && !label.contains(char::is_numeric));
    let warning = || {
        format!("line {} is taken as a remark; give the number of mines as \"mines: N\" or with --mines", line.number)
    };
    (labelled || about_mines && text.contains(|symbol: char| symbol.is_ascii_digit())).then(warning)
}

/// A line's length in fields if it has them, and else in characters.
fn length(line: &Line<'_>) -> usize {
    match line.chars.iter().filter(|symbol| ",;\t".contains(**symbol)).count() {
        delimiters @ 2.. => delimiters + 1,
        _ => line.text().trim_matches(' ').chars().count(),
    }
}

/// The longest run, less stray lines that stand apart from it and cannot be its rows.
fn the_grid<'a>(mut runs: Vec<Vec<Line<'a>>>, extra: &str, warnings: &mut Vec<String>) -> Result<Vec<Line<'a>>, Error> {
    let weight = |run: &[Line<'_>]| run.iter().map(|line| line.chars.len()).sum::<usize>();
    let longest = (0..runs.len()).rev().max_by_key(|&index| weight(&runs[index])).unwrap_or(0);
    let mut grid = runs.swap_remove(longest);
    let usual = plain::usual_width(grid.iter().map(length).filter(|&length| length > 0));
    let unlike_a_row = |line: &Line<'_>| length(line).abs_diff(usual) > 1 + usual / 3;

    if let Some(other) = runs.iter().flatten().find(|line| !unlike_a_row(line) && length(line) > 0) {
        let message = format!(
            "line {} could be a row, but other text parts it from the board at line {}",
            other.number, grid[0].number
        );
        return Err(other.blame(Error::unreadable(message).help("give one board, with nothing between its rows"), 0));
    }
    // "Hm?" and "2024-12-25" have too few strange characters to be prose, but are no rows of this board.
    let is_remark = |line: &Line<'_>, grid: &[Line<'_>]| {
        let elsewhere = |symbol: char| {
            grid.iter().filter(|other| other.number != line.number).any(|other| other.chars.contains(&symbol))
        };
        let strange = line
            .marks()
            .filter(|&symbol| !symbol.is_ascii_digit() && !extra.contains(symbol) && !elsewhere(symbol))
            .take(3)
            .count();
        let stands_apart = grid.iter().all(|other| other.number.abs_diff(line.number) != 1 || length(other) == 0);
        let has_words = line.marks().any(|symbol| !is_symbol(symbol))
            || line.marks().all(|symbol| line.marks().next() == Some(symbol));
        let is_delimited = line.chars.iter().filter(|symbol| ",;\t".contains(**symbol)).count() >= 2;
        !line.is_laid_out()
            && !is_delimited
            && (has_words || stands_apart)
            && (strange >= 2 && length(line).abs_diff(usual) > 1
                || strange == 1 && unlike_a_row(line) && (stands_apart || line.marks().count() < 5))
    };
    for at_start in [true, true, false, false] {
        let mut filled = (0..grid.len()).filter(|&index| length(&grid[index]) > 0);
        let Some(index) = (if at_start { filled.next() } else { filled.next_back() }) else { break };
        if filled.count() >= 2 && is_remark(&grid[index], &grid) {
            let remark = grid.remove(index);
            warnings.extend(
                remark
                    .marks()
                    .any(char::is_alphanumeric)
                    .then(|| format!("line {} is taken as a remark, not a row", remark.number)),
            );
        }
    }
    Ok(grid)
}
