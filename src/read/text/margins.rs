//! What stands between and beside a grid's rows: rules, bars, repeated labels, bullets and borders.

use std::ops::Range;

use super::Cost;
use super::fault::TextRemark;
use super::line::Line;
use super::rulers::Labels;
use super::split::{Span, filled};
use super::table::{Spacing, Table};

/// The cost of leaving out edge rows and columns that hold only a symbol found nowhere else, or nothing.
const BORDER: Cost = 4;

/// The longest bullet or line break that is looked for.
const MAX_AFFIX: usize = 8;

pub(super) fn is_drawn(symbol: char) -> bool {
    symbol == '=' || ('\u{2500}'..='\u{257f}').contains(&symbol)
}

pub(super) fn is_stroke(symbol: char) -> bool {
    "-+_—–".contains(symbol) || is_drawn(symbol)
}

/// The lines less the rules between rows. A box that is several lines high gives the one with its cells.
pub(super) fn without_rules<'a>(lines: &'a [Line<'a>]) -> Vec<&'a Line<'a>> {
    let is_ruled = |line: &Line<'_>| {
        !line.is_listed
            && line.marks().nth(1).is_some()
            && line.marks().all(is_stroke)
            && (line.items().all(|(_, item)| item.len() > 1) || line.marks().any(is_drawn) || line.count(':') > 1)
    };
    let cells = || lines.iter().filter(|line| !is_ruled(line) && line.is_written());
    let has_bars =
        cells().any(|line| line.count('|') > 2 && line.items().count() + line.count('|') > line.marks().count());
    let is_spaced = cells().any(|line| line.items().nth(2).is_some())
        && cells().all(|line| line.items().all(|(_, item)| item.len() <= 2));
    let is_rule = |line: &Line<'_>| is_ruled(line) && (has_bars || is_spaced || line.marks().any(is_drawn));
    let bands: Vec<&[Line<'a>]> = lines.split(is_rule).filter(|band| !band.is_empty()).collect();
    let written = |band: &'a [Line<'a>]| band.iter().filter(|line| line.is_written());
    if bands.len() > 2 && has_bars && bands.iter().all(|band| written(band).count() <= 1) {
        return bands
            .into_iter()
            .filter_map(|band| written(band).next().or(band.iter().find(|line| !line.is_blank())))
            .collect();
    }
    bands.into_iter().flatten().collect()
}

/// Some games repeat each row's label after it.
pub(super) fn without_right_labels(spans: &mut [Span<'_>], labels: &Labels) -> bool {
    let start = |span: &Span<'_>, name: &String| {
        let (start, _) = span.line.items().last().filter(|(_, item)| item.iter().copied().eq(name.chars()))?;
        (start >= span.range.start).then_some(start)
    };
    let starts: Option<Vec<usize>> = spans.iter().zip(&labels.names).map(|(span, name)| start(span, name)).collect();
    spans.iter_mut().zip(starts.iter().flatten()).for_each(|(span, &start)| span.range.end = start);
    starts.is_some()
}

/// The spans less a bullet, a comment sign or a `<br>` that all of them have, and how unlikely it is to be no cell.
pub(super) fn without_affixes<'a>(spans: &[Span<'a>]) -> Option<(Cost, Vec<Span<'a>>)> {
    let mut spans: Vec<Span<'a>> = filled(spans).cloned().collect();
    spans.iter_mut().for_each(|span| span.range.end = span.range.end.min(span.line.extent().end).max(span.range.start));
    let first = spans.first().filter(|_| spans.len() > 2)?.chars();
    let inner =
        |start: usize, end: usize| spans.iter().flat_map(move |span| &span.chars()[start..span.chars().len() - end]);
    let shared = |place: &dyn Fn(&[char], usize) -> char| {
        let is_shared = |at: &usize| {
            spans.iter().all(|span| span.chars().len() > 2 * at + 2 && place(span.chars(), *at) == place(first, *at))
        };
        (0..MAX_AFFIX)
            .take_while(is_shared)
            .take_while(|&at| !place(first, at).is_ascii_digit() && !"|,;\t".contains(place(first, at)))
            .count()
    };
    let (prefix, suffix) = (shared(&|chars, at| chars[at]), shared(&|chars, at| chars[chars.len() - 1 - at]));
    // Before packed cells a space sets it off. Otherwise its symbols must be its own.
    let gap = first[..prefix]
        .iter()
        .rposition(|&symbol| symbol == ' ')
        .filter(|&gap| first[..gap].iter().any(|&symbol| symbol != ' '));
    let bullet = gap.map(|gap| gap + 1).filter(|&start| inner(start, 0).all(|&symbol| symbol != ' '));
    let is_foreign = |affix: &[char], rest: &mut dyn Iterator<Item = &char>| {
        affix.iter().any(|&symbol| symbol != ' ')
            && rest.filter(|symbol| **symbol != ' ' && affix.contains(symbol)).count() == 0
    };
    let start = bullet.or((1..=prefix).rfind(|&start| is_foreign(&first[..start], &mut inner(start, 0)))).unwrap_or(0);
    let end = (1..=suffix).rfind(|&end| is_foreign(&first[first.len() - end..], &mut inner(start, end))).unwrap_or(0);
    spans.iter_mut().for_each(|span| span.range = span.range.start + start..span.range.end - end);
    (start + end > 0).then_some((if bullet.is_some() && end == 0 { -1 } else { BORDER }, spans))
}

/// Narrows the spans to within the bars at their ends. Says whether they are bounded on the left, and on the right.
pub(super) fn without_bars(spans: &mut [Span<'_>], is_labelled: bool, width: Option<usize>) -> (bool, bool) {
    let mut narrow = |inner: &dyn Fn(&Span<'_>) -> Option<Range<usize>>| {
        let rows = filled(spans).count();
        let is_framed = 3 * spans.iter().filter_map(inner).count() > 2 * rows;
        for span in spans.iter_mut().filter(|_| is_framed) {
            span.range = inner(span).unwrap_or(span.range.clone());
        }
        is_framed
    };
    let bar =
        |span: &Span<'_>, at: Option<usize>| at.filter(|&at| span.chars()[at] == '|').map(|at| span.range.start + at);
    let left = is_labelled
        || narrow(&|span| Some(bar(span, span.chars().iter().position(|&symbol| symbol != ' '))? + 1..span.range.end));
    let right = narrow(&|span| {
        let at = bar(span, span.chars().iter().rposition(|&symbol| symbol != ' '))?;
        // The last bar may stand before a blank cell.
        let bars = span.chars().iter().filter(|&&symbol| symbol == '|').count();
        (bars == 1 || left && width != Some(bars + 1)).then_some(span.range.start..at)
    });
    (left, right)
}

/// A table, and what is left of it if some of its edge rows and columns are only a margin or a border.
pub(super) fn with_borders(
    cost: Cost,
    table: Table<'_>,
    has_ruler: bool,
) -> Vec<(Cost, Table<'_>, Option<TextRemark>)> {
    let (width, height, corner) = (table.size.width(), table.size.height(), table.rows[0].cells[0].symbol);
    let is_trailing = table.rows.iter().all(|row| row.cells[width - 1].symbol == ' ');
    let is_ringed =
        width.min(height) > 3 && "#*+=■█".contains(corner) && table.counts[&corner] == 2 * (width + height - 2);
    let mut rivals = Vec::new();
    if table.spacing == Spacing::Delimited && !has_ruler {
        let margin = table.peeled(' ').filter(|inner| inner.count(" ") == 0);
        let inner = margin.or_else(|| is_trailing.then(|| table.within(0..height, 0..width - 1))?);
        rivals.extend(inner.map(|inner| (cost + BORDER, inner, Some(TextRemark::EmptyMarginDropped))));
    }
    if table.padding.is_none() && is_ringed {
        let inner = table.within(1..height - 1, 1..width - 1).filter(|inner| !inner.counts.contains_key(&corner));
        rivals.extend(inner.map(|inner| (cost + BORDER, inner, Some(TextRemark::BorderDropped))));
    }
    rivals.into_iter().chain([(cost, table, None)]).collect()
}
