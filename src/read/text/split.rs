//! Step 4: rows to cells. They are delimited, spaced, side by side, or at fixed places with blanks among them.
//!
//! Where more than one of these fits, each is offered, with a cost for how unlikely it is.

use std::ops::{Range, RangeInclusive};

use super::fault::TextFault;
use super::line::{Line, fields, words};
use super::rulers::Ruler;
use super::table::{Padding, Row, Spacing, Table};
use super::token::Token;
use super::{Cost, SETTLED};
use crate::board::{Error, Level, Size};

const DELIMITERS: [char; 4] = [';', ',', '\t', '|'];

/// The part of a line that holds a row's cells.
#[derive(Clone, Debug)]
pub(super) struct Span<'a> {
    pub line: &'a Line<'a>,
    pub range: Range<usize>,
}

/// What there is around the spans.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds<'a> {
    pub ruler: Option<&'a Ruler>,
    /// The number of columns, if the ruler gives it.
    pub width: Option<usize>,
    /// Whether a label or a bar marks where the cells may start, and where they end.
    pub left: bool,
    pub right: bool,
}

type Tables<'a> = Vec<(Cost, Table<'a>)>;

fn is_space(symbol: char) -> bool {
    symbol == ' ' || symbol == '\t'
}

impl<'a> Span<'a> {
    pub fn chars(&self) -> &'a [char] {
        &self.line.chars[self.range.clone()]
    }

    fn words(&self) -> impl Iterator<Item = (usize, &'a [char])> + use<'a> {
        let start = self.range.start;
        words(self.chars(), is_space).map(move |(at, word)| (start + at, word))
    }

    /// Each field without the spaces around it, and where it starts.
    fn fields(&self, delimiter: char) -> impl Iterator<Item = (usize, &'a [char])> + use<'a> {
        let offset = self.range.start;
        fields(self.chars(), move |symbol| symbol == delimiter).map(move |(at, field)| {
            let start = field.iter().position(|&symbol| !is_space(symbol)).unwrap_or(0);
            let end = field.iter().rposition(|&symbol| !is_space(symbol)).map_or(0, |last| last + 1);
            (offset + at + start, &field[start..end])
        })
    }

    fn row(&self, parts: impl Iterator<Item = (usize, &'a [char])>) -> Result<Row<'a>, Error> {
        let not_a_cell = |text: &[char], at: usize| {
            self.line.refuse(TextFault::NotOneCell { text: text.iter().take(20).collect() }, at)
        };
        let cells = parts.map(|(at, part)| Token::of(part, at).ok_or_else(|| not_a_cell(part, at)));
        Ok(Row { line: self.line, cells: cells.collect::<Result<_, _>>()? })
    }

    fn packed(&self) -> Row<'a> {
        let cells = self.chars().iter().zip(self.range.clone()).filter(|(symbol, _)| !is_space(**symbol));
        Row { line: self.line, cells: cells.map(|(&symbol, at)| Token::new(symbol, at)).collect() }
    }
}

/// The spans of the lines that are not blank.
pub(super) fn filled<'s, 'a>(spans: &'s [Span<'a>]) -> impl Iterator<Item = &'s Span<'a>> {
    spans.iter().filter(|span| !span.line.is_blank())
}

/// The character that most rows have between single cells.
fn delimiter(spans: &[Span<'_>]) -> Option<char> {
    DELIMITERS.into_iter().find(|&delimiter| {
        let is_cut = |span: &&Span<'_>| {
            let cells = || span.fields(delimiter).filter(|&(at, field)| Token::of(field, at).is_some()).count();
            span.chars().contains(&delimiter) && 3 * cells() >= 2 * span.fields(delimiter).count()
        };
        2 * filled(spans).filter(is_cut).count() > filled(spans).count()
    })
}

/// The tables that the spans could be. A span of a blank line is a row only if blanks are cells.
pub(super) fn split<'a>(spans: &[Span<'a>], bounds: Bounds<'_>) -> Result<Tables<'a>, Error> {
    let named =
        |spacing: Spacing| if filled(spans).any(|span| span.line.is_listed) { Spacing::Listed } else { spacing };
    if let Some(delimiter) = delimiter(spans) {
        let mut rows: Vec<Row<'a>> =
            filled(spans).map(|span| span.row(span.fields(delimiter))).collect::<Result<_, _>>()?;
        let is_spare = |row: &Row<'_>| {
            row.cells.len() > bounds.width.unwrap_or(usize::MAX) && row.cells[row.cells.len() - 1].symbol == ' '
        };
        rows.iter_mut().filter(|row| is_spare(row)).for_each(|row| _ = row.cells.pop());
        return Ok(vec![(0, Table::new(rows, bounds.width, named(Spacing::Delimited))?)]);
    }
    let words = || filled(spans).flat_map(Span::words);
    let is_spaced = 3 * words().filter(|&(at, word)| Token::of(word, at).is_some()).count() > 2 * words().count()
        && filled(spans).any(|span| span.words().nth(1).is_some());
    let has_runs = words().any(|(_, word)| word.len() > 1);
    let spaced = (is_spaced || !has_runs).then(|| filled(spans).map(|span| span.row(span.words())).collect());
    let packed = has_runs.then(|| Ok(filled(spans).map(Span::packed).collect()));

    let (mut tables, mut faults) = (Tables::new(), Vec::new());
    for (rows, spacing) in [(spaced, Spacing::Spaced), (packed, Spacing::Packed)] {
        let rows: Vec<Row<'a>> = match rows {
            Some(Ok(rows)) => rows,
            other => {
                faults.extend(other.and_then(Result::err));
                continue;
            }
        };
        let spacing = if is_spaced || has_runs { spacing } else { Spacing::Packed };
        // Words such as "10" and "-1" are codes, if every row then has as many cells.
        let has_codes = spacing == Spacing::Packed && tables.iter().any(|(_, table)| table.padding.is_none());
        let rivalry = if is_spaced && has_codes { 2 * SETTLED } else { 0 };
        let fault = match Table::new(rows.clone(), bounds.width, named(spacing)) {
            Ok(table) => {
                let cost = gap_cost(&table, spacing);
                tables.extend(cost.map(|cost| (cost + rivalry, table)));
                rows[0].line.refuse(TextFault::CellsOutOfLine, 0)
            }
            Err(fault) => fault,
        };
        // Spaced cells with a typo among them are not packed cells with a blank in every other column.
        let odd = rows.iter().flat_map(|row| &row.cells).filter(|token| token.at % 2 == 1).count();
        let cells = rows.iter().map(|row| row.cells.len()).sum::<usize>();
        if spacing == Spacing::Packed && is_spaced && 8 * odd.min(cells - odd) <= cells.max(8) {
            faults.push(fault);
            continue;
        }
        for (cost, mut table) in
            Lattice::all(spans, &rows, bounds, spacing).into_iter().filter_map(|lattice| lattice.table(named(spacing)))
        {
            let is_bounded = bounds.width.is_some() || bounds.right || is_untrimmed(spans);
            table.padding = Some(Padding { is_bounded, fault: fault.clone() });
            tables.push((cost + rivalry, table));
        }
        faults.push(fault);
    }
    if tables.is_empty() { Err(faults.swap_remove(0)) } else { Ok(tables) }
}

/// How unlikely it is that the gaps within the rows mean nothing. Wide ones among packed cells always mean something.
fn gap_cost(table: &Table<'_>, spacing: Spacing) -> Option<Cost> {
    let gaps = || table.rows.iter().flat_map(|row| row.cells.windows(2)).map(|pair| pair[1].at - pair[0].at);
    let (least, most) = (gaps().min().unwrap_or(1), gaps().max().unwrap_or(1));
    match spacing {
        Spacing::Packed if most > 2 => None,
        _ => Some(if most >= 2 * least { SETTLED } else { 0 }),
    }
}

fn is_untrimmed(spans: &[Span<'_>]) -> bool {
    let mut lengths = filled(spans).map(|span| span.range.end);
    lengths.next().is_some_and(|first| lengths.all(|length| length == first))
}

/// Places for the cells at even distances, so that a space at such a place is a cell too.
struct Lattice<'s, 'a> {
    spans: &'s [Span<'a>],
    /// The rows of the spans that are not blank.
    rows: &'s [Row<'a>],
    /// Whether places count from each row's label, and not from the start of the line.
    from_label: bool,
    origin: usize,
    pitch: usize,
    width: usize,
    cost: Cost,
}

impl<'s, 'a> Lattice<'s, 'a> {
    fn all(spans: &'s [Span<'a>], rows: &'s [Row<'a>], bounds: Bounds<'_>, spacing: Spacing) -> Vec<Self> {
        let starts = || filled(spans).map(|span| span.range.start);
        let alignments =
            [false, true].into_iter().filter(|&from_label| !from_label || starts().min() != starts().max());
        alignments.filter_map(|from_label| Self::aligned(spans, rows, bounds, spacing, from_label)).flatten().collect()
    }

    /// The lattices that hold every written cell, with more or fewer blank columns at the sides.
    fn aligned(
        spans: &'s [Span<'a>],
        rows: &'s [Row<'a>],
        bounds: Bounds<'_>,
        spacing: Spacing,
        from_label: bool,
    ) -> Option<Vec<Self>> {
        let shift = |span: &Span<'_>| if from_label { span.range.start } else { 0 };
        let places = || {
            filled(spans)
                .zip(rows)
                .flat_map(|(span, row)| row.cells.iter().map(move |token| token.at as usize - shift(span)))
        };
        let (first, last) =
            places().min().zip(places().max()).or(bounds.ruler.map(|ruler| (ruler.origin, ruler.origin)))?;
        let common = if spacing == Spacing::Packed { 1 } else { places().fold(0, |pitch, at| gcd(pitch, at - first)) };
        let pitch = bounds.ruler.map(|ruler| ruler.pitch).filter(|pitch| common % pitch == 0).unwrap_or(common);
        let is_ragged = spacing == Spacing::Spaced
            && pitch == 1
            && bounds.ruler.is_none_or(|ruler| ruler.pitch > 1)
            && !bounds.right;
        if pitch == 0 || is_ragged {
            return None;
        }

        // Cells keep a space from a bare label, and spaced ones most often from a bar too.
        let has_gap = bounds.left && filled(spans).all(|span| span.chars().first().is_none_or(|&symbol| symbol == ' '));
        let is_bare = filled(spans)
            .all(|span| span.line.chars[..span.range.start].last().is_some_and(|symbol| symbol.is_alphanumeric()));
        let start = filled(spans).map(|span| span.range.start - shift(span)).max()? + usize::from(has_gap && is_bare);
        let end = filled(spans).map(|span| span.range.end - shift(span)).min()?;
        let room = [first.saturating_sub(start) / pitch, end.saturating_sub(last + 1) / pitch];
        let tight = (last - first) / pitch + 1;
        let margins = match bounds.ruler.zip(bounds.width) {
            Some((ruler, width)) => {
                let missing = width.checked_sub(tight)?;
                let origin = ruler.origin + pitch * (ruler.count - width);
                let lines_up = !from_label
                    && ruler.pitch == pitch
                    && (start..=first).contains(&origin)
                    && (first - origin).is_multiple_of(pitch);
                let ruled = lines_up.then(|| (first - origin) / pitch);
                let padded = first.saturating_sub(start + usize::from(has_gap && !is_bare)) / pitch;
                let least = if bounds.right { missing.saturating_sub(room[1]) } else { 0 };
                ruled_margins(
                    missing,
                    ruled.filter(|left| (least..=missing).contains(left)),
                    least.max(padded)..=room[0],
                )
            }
            None if bounds.right || is_untrimmed(spans) => free_margins(room, bounds, pitch, tight, rows.len()),
            None => vec![(0, if bounds.left && pitch > 1 { room[0] } else { 0 }, 0)],
        };
        let lattice = |(cost, left, right): (Cost, usize, usize)| Self {
            spans,
            rows,
            from_label,
            origin: first - left * pitch,
            pitch,
            width: left + tight + right,
            cost,
        };
        Some(margins.into_iter().map(lattice).collect())
    }

    /// The table, if it has any blank.
    fn table(self, spacing: Spacing) -> Option<(Cost, Table<'a>)> {
        Size::new(self.width, self.rows.len()).ok()?;
        let is_whole = |span: &Span<'_>| span.range.len() > (self.width - 1) * self.pitch;
        let inner = self.spans.iter().position(|span| !span.line.is_blank())?
            ..self.spans.iter().rposition(|span| !span.line.is_blank())?;
        let is_double_spaced =
            self.rows.len() > 2 && self.rows.windows(2).all(|pair| pair[1].line.number > pair[0].line.number + 1);
        let (mut filled, mut rows) = (self.rows.iter(), Vec::new());
        for (index, span) in self.spans.iter().enumerate() {
            let origin = self.origin + if self.from_label { span.range.start } else { 0 };
            let mut cells: Vec<Token> = (0..self.width).map(|col| Token::new(' ', origin + col * self.pitch)).collect();
            if !span.line.is_blank() {
                filled.next()?.cells.iter().for_each(|token| cells[(token.at as usize - origin) / self.pitch] = *token);
            } else if !is_whole(span) && (is_double_spaced || !inner.contains(&index)) {
                continue;
            }
            rows.push(Row { line: span.line, cells });
        }
        let table = Table::new(rows, None, spacing).ok()?;
        // An empty line is a row of zeros only where other blanks are.
        let has_gaps = self.rows.iter().any(|row| row.cells.len() < self.width)
            || self.spans.iter().any(|span| span.line.is_blank() && is_whole(span));
        has_gaps.then_some((self.cost, table))
    }
}

/// How many blank columns there are on each side, given that there are `missing` in all. A ruler that lines up says
/// how many are on the left. Otherwise the cells start as near to the labels as they can, which allows `nearest`.
fn ruled_margins(missing: usize, ruled: Option<usize>, nearest: RangeInclusive<usize>) -> Vec<(Cost, usize, usize)> {
    let lefts = ruled.map_or(nearest, |left| left..=left);
    lefts.map(|left| (0, left.min(missing), missing.saturating_sub(left))).collect()
}

/// The same where nothing gives the width, but there is `room` for blanks between the lines' ends or bars.
fn free_margins(
    room: [usize; 2],
    bounds: Bounds<'_>,
    pitch: usize,
    tight: usize,
    height: usize,
) -> Vec<(Cost, usize, usize)> {
    let [left, right] = room;
    let mut margins = if bounds.right && pitch == 1 && left > 0 && right > 0 {
        // A frame may keep a space from the cells.
        vec![(0, left - 1, right - 1), (SETTLED, left, right)]
    } else if bounds.left && pitch == 1 && left > 0 && !bounds.right {
        vec![(0, left - 1, right), (0, left, right)]
    } else if bounds.left || left == 0 {
        vec![(0, left, right)]
    } else {
        // Spaces on the left may be indentation.
        vec![(0, left, right), (if left == 1 { SETTLED } else { 0 }, 0, right)]
    };
    if !bounds.right && right > 0 {
        margins.extend(margins.clone().into_iter().map(|(cost, left, _)| (cost + SETTLED, left, 0)));
    }
    for (cost, left, right) in &mut margins {
        *cost -=
            if Size::new(*left + tight + *right, height).ok().and_then(Level::of_size).is_some() { SETTLED } else { 0 };
    }
    margins
}

fn gcd(one: usize, other: usize) -> usize {
    if other == 0 { one } else { gcd(other, one % other) }
}
