//! Lists and matrices as programming languages print them: JSON, Python, NumPy, Java, Go and the like.
//!
//! Each row becomes a line of its own between bars, `|1, 0, -1|`, which the later steps read as any other framed row.

use std::ops::Range;

use super::forms::is_symbol;
use super::line::{Line, is_mark, too_large, words};
use super::token::Token;
use crate::board::{Error, Size};

/// The most rows that are looked at: those of the largest board, and some brackets in the text around it.
const MAX_GROUPS: usize = 20 * Size::MAX_SIDE;

/// A line's index, and an index in that line.
type Place = (usize, usize);

/// A pair of brackets with no other inside.
#[derive(Clone, Copy)]
struct Group {
    open: Place,
    close: Place,
    /// How many pairs are around it.
    depth: usize,
}

fn is_quote(symbol: char) -> bool {
    symbol == '"' || symbol == '\''
}

pub(super) fn unfold(lines: Vec<Line<'_>>) -> Result<Vec<Line<'_>>, Error> {
    let groups = groups(&lines)?;
    let follows = |one: &Group, next: &Group| {
        // Between two rows there is only punctuation, and perhaps a row's label or the `array` of NumPy.
        let mut between = pieces(&lines, one.close, next.open);
        let is_label =
            |word: &[char]| word.len() <= 3 || matches!(word, ['A', 'R', 'R', 'A', 'Y'] | ['L', 'I', 'S', 'T']);
        let is_beside = one.close.0 == next.open.0;
        one.depth == next.depth
            && (!is_beside || next.depth > 0)
            && between.all(|(line, range)| {
                let mut items = words(&line.chars[range], |symbol| !is_mark(symbol));
                items.by_ref().take(2).all(|(_, word)| is_label(word)) && items.next().is_none()
            })
    };
    let span = |chain: &[Group]| {
        let length =
            |group: &Group| pieces(&lines, group.open, group.close).map(|(_, range)| range.len()).sum::<usize>();
        chain.iter().map(length).sum::<usize>()
    };
    let Some(chain) = groups.chunk_by(follows).max_by_key(|chain| span(chain)) else { return Ok(lines) };
    let Some(rows) = rows(&lines, chain) else { return Ok(lines) };

    // A pair of numbers in a prompt is no board, where the text has a larger one.
    let (first, last) = (chain[0].open, chain[chain.len() - 1].close);
    let cells = |line: &Line<'_>| {
        line.items()
            .filter(|(_, item)| item.len() == 1 || !item[0].is_alphabetic())
            .map(|(_, item)| item.len())
            .sum::<usize>()
    };
    let outside: usize = lines[..first.0].iter().chain(&lines[last.0 + 1..]).map(cells).sum();
    if span(chain) <= outside {
        return Ok(lines);
    }
    let (mut unfolded, after) = (lines[..first.0].to_vec(), lines[last.0].part(last.1 + 1..lines[last.0].chars.len()));
    let before = lines[first.0].part(0..first.1);
    let has_words = |line: &Line<'_>| line.items().any(|(_, item)| item.len() > 3);
    unfolded.extend(Some(before).filter(|line| has_words(line) && !line.chars.contains(&'=') && line.count('(') == 0));
    unfolded.extend(rows);
    unfolded.extend(Some(after).filter(|line| has_words(line) && !line.chars.contains(&'=')));
    unfolded.extend_from_slice(&lines[last.0 + 1..]);
    // Brackets on lines of their own have done their job, and so has a notebook's prompt.
    unfolded.retain(|line| {
        line.is_listed
            || !line.chars.starts_with(&['O', 'U', 'T', '['])
                && !line.chars.iter().all(|symbol| " \t[](){},;".contains(*symbol))
    });
    Ok(unfolded)
}

fn groups(lines: &[Line<'_>]) -> Result<Vec<Group>, Error> {
    let (mut groups, mut open, mut depth) = (Vec::new(), None, 0usize);
    for (index, line) in lines.iter().enumerate() {
        for (at, symbol) in line.chars.iter().enumerate() {
            match symbol {
                '[' | '{' | '(' => (open, depth) = (Some((index, at)), depth + 1),
                ']' | '}' | ')' => {
                    depth = depth.saturating_sub(1);
                    groups.extend(open.take().map(|open| Group { open, close: (index, at), depth }));
                }
                _ => {}
            }
            if groups.len() > MAX_GROUPS && depth > 0 {
                return Err(too_large(line.number));
            }
        }
    }
    Ok(groups)
}

/// What lies strictly between two places, line by line.
fn pieces<'l, 'a>(lines: &'l [Line<'a>], from: Place, to: Place) -> impl Iterator<Item = (&'l Line<'a>, Range<usize>)> {
    (from.0..=to.0).map(move |index| {
        let start = if index == from.0 { from.1 + 1 } else { 0 };
        (&lines[index], start..if index == to.0 { to.1 } else { lines[index].chars.len() })
    })
}

/// The ranges of the strings in a line, with their quotes.
fn strings(chars: &[char]) -> Vec<Range<usize>> {
    let quotes: Vec<usize> = (0..chars.len()).filter(|&at| is_quote(chars[at])).collect();
    quotes.as_chunks::<2>().0.iter().map(|&[open, close]| open..close + 1).collect()
}

fn framed(mut row: Line<'_>) -> Line<'_> {
    let last = row.chars.len() - 1;
    (row.chars[0], row.chars[last], row.is_listed) = ('|', '|', true);
    row
}

/// The rows that a chain of groups holds, unless it is no board.
fn rows<'a>(lines: &[Line<'a>], chain: &[Group]) -> Option<Vec<Line<'a>>> {
    if let [group] = chain {
        let strings = |(line, range): (&Line<'a>, Range<usize>)| {
            let inside = line.part(range);
            strings(&inside.chars).into_iter().map(move |string| framed(inside.part(string)))
        };
        let rows: Vec<Line<'a>> = pieces(lines, group.open, group.close).flat_map(strings).collect();
        if !rows.is_empty() && (group.depth == 0 || rows.iter().all(|row| row.chars.len() > 4)) {
            return Some(rows);
        }
    }
    let mut rows: Vec<Line<'a>> = chain.iter().map(|group| row(lines, *group)).collect();
    if let [matrix] = &rows[..]
        && matrix.count(';') > 0
    {
        // MATLAB and Julia end each row with a semicolon.
        let part = |(start, row): (usize, &[char])| framed(matrix.part(start..start + row.len() + 2));
        rows = words(&matrix.chars[1..matrix.chars.len() - 1], |symbol| symbol == ';').map(part).collect();
        rows.retain(|row| row.is_written());
    }
    let is_cell = |(at, item): (usize, &[char])| Token::of(item, at).is_some();
    let is_row = |row: &Line<'_>| {
        let count = row.items().count();
        let is_box = count <= 1 && row.chars.len() <= 5 && row.count(',') == 0;
        (chain[0].depth > 0 || !is_box)
            && (count <= 1 && row.marks().all(is_symbol)
                || 3 * row.items().filter(|&item| is_cell(item)).count() >= 2 * count)
    };
    if 2 * rows.iter().filter(|row| is_row(row)).count() <= rows.len() {
        return None;
    }
    // A row that has a line to itself keeps its label.
    if chain.windows(2).all(|pair| pair[0].close.0 < pair[1].open.0) {
        let label = |group: &Group| lines[group.open.0].part(0..group.open.1);
        if chain.len() > 1 && chain.iter().all(|group| label(group).marks().any(|mark| mark.is_alphanumeric())) {
            for (row, group) in rows.iter_mut().zip(chain).filter(|(_, group)| label(group).count('(') == 0) {
                let mut labelled = label(group);
                labelled.is_listed = true;
                labelled.append(row, 0..row.chars.len());
                *row = labelled;
            }
        }
    }
    Some(rows)
}

/// One group as a line, without a trailing comma.
fn row<'a>(lines: &[Line<'a>], Group { open, close, .. }: Group) -> Line<'a> {
    let mut row = lines[open.0].part(open.1..open.1 + 1);
    pieces(lines, open, close).for_each(|(line, range)| row.append(line, range));
    row.append(&lines[close.0], close.1..close.1 + 1);
    if row.count(',') == 0 {
        // NumPy parts strings with spaces, and a string may be a space.
        for string in strings(&row.chars).iter().rev().skip(1) {
            row.chars[string.end - 1] = ',';
        }
    } else if let Some(comma) = row.chars.iter_mut().rev().skip(1).find(|symbol| **symbol != ' ') {
        *comma = if *comma == ',' { ' ' } else { *comma };
    }
    framed(row)
}
