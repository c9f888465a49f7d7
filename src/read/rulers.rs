//! Row and column numbers around a grid, and the lines that frame it.

use super::line::Line;
use crate::error::Error;

/// A cell on an edge has five neighbours, so a count that gets this far along one is no row of clues.
const BEYOND_CLUES: usize = 7;

/// Where a ruler puts the columns.
#[derive(Clone, Copy, Debug)]
pub(super) struct Columns {
    pub count: usize,
    /// The index of the first column's character, and the distance to the next.
    pub origin: usize,
    pub pitch: usize,
}

/// The place in a count that a label names: `12` is 12, and `C` is 3.
pub(super) fn label(word: &[char]) -> Option<usize> {
    match word {
        [] | [_, _, _, _, _, ..] => None,
        ['A'..='Z'] | ['A'..='Z', 'A'..='Z'] => {
            Some(word.iter().fold(0, |sum, &letter| 26 * sum + letter as usize - 64))
        }
        _ => word.iter().try_fold(0, |sum, digit| Some(10 * sum + digit.to_digit(10)? as usize)),
    }
}

/// Whether labels count up from 0 or 1, in full or by their last digit.
pub(super) fn counts_up(labels: &[Option<usize>]) -> bool {
    let Some(&Some(first @ (0 | 1))) = labels.first() else { return false };
    labels.iter().zip(first..).all(|(&label, count)| label == Some(count) || label == Some(count % 10))
}

fn without_bars<'a>(line: &Line<'a>) -> Line<'a> {
    Line { chars: line.chars.iter().map(|&symbol| if symbol == '|' { ' ' } else { symbol }).collect(), ..*line }
}

fn columns(line: &Line<'_>) -> Option<Columns> {
    let line = without_bars(line);
    let words: Vec<(usize, &[char])> = line.words().collect();
    if let [(origin, word)] = words[..] {
        let labels: Vec<Option<usize>> = word.chunks(1).map(label).collect();
        return counts_up(&labels).then_some(Columns { count: word.len(), origin, pitch: 1 });
    }
    let labels: Vec<Option<usize>> = words.iter().map(|(_, word)| label(word)).collect();
    counts_up(&labels).then(|| Columns {
        count: words.len(),
        origin: words[0].0 + words[0].1.len() - 1,
        pitch: words[1].0 - words[0].0,
    })
}

/// A row's label, the index just past it, and whether a bar or a colon sets it off.
fn row_label(line: &Line<'_>) -> Option<(usize, usize, bool)> {
    let start = line.chars.iter().position(|&symbol| symbol != ' ' && symbol != '|')?;
    let end = start + line.chars[start..].iter().take_while(|symbol| symbol.is_ascii_alphanumeric()).count();
    let number = label(&line.chars[start..end])?;
    match line.chars[end..] {
        ['|' | ':' | ')', ..] => Some((number, end + 1, true)),
        [' ', '|', ..] => Some((number, end + 2, true)),
        [] | [' ', ..] => Some((number, end, false)),
        _ => None,
    }
}

/// Whether a line is only a horizontal rule. One of `-`, `+` and `_` alone may also be a row.
pub(super) fn is_rule(line: &Line<'_>) -> bool {
    let drawn =
        line.marks().next().is_some() && line.marks().all(|symbol| "-+=_".contains(symbol) || is_box_drawing(symbol));
    drawn && without_bars(line).words().all(|(_, word)| word.len() >= 2)
}

pub(super) fn is_box_drawing(symbol: char) -> bool {
    symbol == '=' || ('\u{2500}'..='\u{257f}').contains(&symbol)
}

/// Takes rulers, row labels and frames off the lines, leaving each cell at its index.
pub(super) fn strip(lines: &mut Vec<Line<'_>>) -> Result<Option<Columns>, Error> {
    let has_bar = |line: &Line<'_>| line.chars.contains(&'|');
    let framed = 2 * lines.iter().filter(|line| !is_rule(line)).filter(|line| has_bar(line)).count()
        > lines.iter().filter(|line| !is_rule(line)).count();
    lines.retain(|line| !(is_rule(line) && (framed && !has_bar(line) || line.marks().any(is_box_drawing))));

    let filled: Vec<&Line<'_>> = lines.iter().filter(|line| line.marks().next().is_some() && !is_rule(line)).collect();
    // Lines of hundreds and tens may stand above the one that counts. They start further in.
    let indent = |line: &Line<'_>| line.words().next().map_or(0, |(start, _)| start);
    let ruler = filled.iter().take(4).enumerate().find_map(|(place, line)| {
        let columns = columns(line).filter(|columns| place == 0 || columns.count >= 10)?;
        let is_tens = |above: &&Line<'_>| {
            above.marks().all(|symbol| symbol.is_ascii_digit())
                && (indent(above) > indent(line) || above.marks().count() <= columns.count)
        };
        filled[..place].iter().all(is_tens).then_some((place, columns))
    });
    let first_row = ruler.map_or(0, |(place, _)| place + 1);
    let repeats = ruler.is_some_and(|(place, _)| {
        filled.len() > first_row + 1 && filled[filled.len() - 1].marks().eq(filled[place].marks())
    });
    let rows = &filled[first_row..filled.len() - usize::from(repeats)];
    let labels: Vec<Option<(usize, usize, bool)>> = rows.iter().map(|line| row_label(line)).collect();
    let agreeing = |first: usize| {
        labels
            .iter()
            .zip(first..)
            .filter(|(label, count)| label.is_some_and(|label| label.0 == *count || label.0 == count % 10))
            .count()
    };
    let first = usize::from(agreeing(1) >= agreeing(0));
    let set_off = labels.iter().flatten().all(|label| label.2);
    let beside_ruler = ruler.is_some_and(|(_, columns)| {
        labels.iter().flatten().all(|label| label.1 <= columns.origin) || columns.count >= BEYOND_CLUES
    });
    let wider_than_ruler = ruler.is_some_and(|(_, columns)| {
        columns.count > 1 && rows.iter().all(|line| line.words().count() == columns.count + 1)
    });
    let labelled = 3 * agreeing(first) > 2 * rows.len()
        && (set_off || beside_ruler || wider_than_ruler || rows.len() >= BEYOND_CLUES);
    let ruler = ruler.filter(|(_, columns)| labelled || columns.count >= BEYOND_CLUES);
    if !labelled && ruler.is_none() {
        return Ok(unframe(lines, framed));
    }

    let (from, to) = rows.first().zip(rows.last()).map_or((0, 0), |(first, last)| (first.number, last.number));
    let (after, before) = (
        first_row.checked_sub(1).map_or(0, |place| filled[place].number),
        if repeats { filled[filled.len() - 1].number } else { usize::MAX },
    );
    if ruler.is_none() && first_row > 0 {
        return Ok(unframe(lines, framed));
    }
    lines.retain(|line| {
        if labelled {
            (from..=to).contains(&line.number) && row_label_or_cells(line)
        } else {
            after < line.number && line.number < before
        }
    });
    if labelled {
        for (line, count) in lines.iter_mut().zip(first..) {
            let Some((_, end, _)) = row_label(line).filter(|label| label.0 == count || label.0 == count % 10) else {
                let error = Error::unreadable(format!("the rows are numbered, and this one should be {count}"));
                return Err(line.blame(error.help("check that no row is missing or repeated"), 0));
            };
            line.chars[..end].fill(' ');
        }
        strip_right_labels(lines, first, ruler.map(|(_, columns)| columns));
    }
    let frame = unframe(lines, framed);
    Ok(ruler.map(|(_, columns)| columns).or(frame))
}

fn row_label_or_cells(line: &Line<'_>) -> bool {
    line.marks().next().is_some() && !is_rule(line)
}

/// Some games repeat each row's label after it.
fn strip_right_labels(lines: &mut [Line<'_>], first: usize, columns: Option<Columns>) {
    let start = |line: &Line<'_>, count: usize| {
        let (start, number) = without_bars(line).words().last().map(|(start, word)| (start, label(word)))?;
        let outside = columns.map_or(lines.len() >= BEYOND_CLUES, |columns| {
            start > columns.origin + (columns.count - 1) * columns.pitch
        });
        (number == Some(count) && outside).then_some(start)
    };
    let starts: Option<Vec<usize>> = lines.iter().zip(first..).map(|(line, count)| start(line, count)).collect();
    lines.iter_mut().zip(starts.unwrap_or_default()).for_each(|(line, start)| line.chars.truncate(start));
}

/// Blanks the bars at the two ends of each line. Tight bars on both sides say where the columns are.
fn unframe(lines: &mut [Line<'_>], framed: bool) -> Option<Columns> {
    let mut sides = Vec::new();
    for line in lines.iter_mut().filter(|_| framed) {
        let bar = |end: Option<usize>| end.filter(|&end| line.chars[end] == '|');
        let (left, right) = (
            bar(line.chars.iter().position(|&symbol| symbol != ' ')),
            bar(line.chars.iter().rposition(|&symbol| symbol != ' ')),
        );
        left.into_iter().chain(right).for_each(|end| line.chars[end] = ' ');
        sides.push(left.zip(right));
    }
    let (left, right) = (*sides.first()?).filter(|_| sides.iter().all(|side| *side == sides[0]))?;
    let compact = lines.iter().any(|line| {
        line.words().any(|(start, word)| word.len() > 1 && (start == left + 1 || start + word.len() == right))
    });
    compact.then(|| Columns { count: right - left - 1, origin: left + 1, pitch: 1 })
}
