//! Sketches, in which letters, strokes and dots stand for hidden cells or for the rest of the board.
//!
//! They look like rulers, rules and bullets. A number beside a line that was wrongly left out gives false marks, so
//! such a text is refused.

use super::fault::TextFault;
use super::forms::is_symbol;
use super::framing::Framing;
use super::line::{Line, is_mark};
use super::part::union;
use super::table::{Spacing, Table, is_clue};
use crate::board::{Board, Cell, Error, Level, Sides, Tile};
use crate::message::message;

const DASHES: &str = "-–—";

fn is_ellipsis(item: &[char]) -> bool {
    matches!(item, ['.', '.', '.'] | ['⋯' | '⋮'] | ['·', '·', '·'])
}

/// Refuses rows such as `... 1 2 1 ...`, whose dots would be taken for cells.
pub(super) fn check_ellipses(block: &[Line<'_>]) -> Result<(), Error> {
    let dotted = |line: &Line<'_>| {
        let items: Vec<(usize, &[char])> = line.items().collect();
        let (at, _) = [*items.first()?, *items.last()?].into_iter().find(|(_, item)| is_ellipsis(item))?;
        let others: Vec<usize> = items.iter().filter(|item| !is_ellipsis(item.1)).map(|item| item.1.len()).collect();
        let is_spaced = others.len() > 1 && others.iter().all(|&length| length == 1);
        (is_spaced || matches!(others[..], [length] if length > 3)).then_some(at)
    };
    let fault = |line: &Line<'_>| Some(line.refuse(TextFault::EllipsisInRow, dotted(line)?));
    block.iter().find_map(fault).map_or(Ok(()), Err)
}

/// The nearest written lines above and below the table.
fn neighbours<'l>(table: &Table<'_>, lines: &[&'l Line<'l>]) -> [Option<&'l Line<'l>>; 2] {
    let (first, last) = (table.top_line().number, table.rows[table.rows.len() - 1].line.number);
    let written = lines.iter().copied().filter(|line| line.is_written());
    [
        written.clone().filter(|line| line.number < first).max_by_key(|line| line.number),
        written.filter(|line| line.number > last).min_by_key(|line| line.number),
    ]
}

/// The sides on which an ellipsis was left out of the table.
pub(super) fn dotted_sides<'l>(table: &Table<'_>, lines: &[&'l Line<'l>]) -> Sides {
    let is_dots = |line: &Line<'_>| line.marks().all(|mark| ".⋯⋮·".contains(mark)) && line.chars != ['.'];
    let [top, bottom] = neighbours(table, lines).map(|line| line.is_some_and(is_dots));
    let has_dots = |chars: &[char]| chars.windows(3).any(is_ellipsis) || chars.contains(&'⋯');
    let margins = || table.rows.iter().map(|row| (&row.line.chars, row.cells[0].at, row.cells[row.cells.len() - 1].at));
    let left = margins().any(|(chars, first, _)| chars.get(..first as usize).is_some_and(has_dots));
    let right = margins().any(|(chars, _, last)| chars.get(last as usize + 1..).is_some_and(has_dots));
    Sides { top, bottom, left, right }
}

/// Something beside the table that was left out, and could be hidden cells.
struct Margin<'l> {
    line: &'l Line<'l>,
    at: usize,
    symbol: char,
    side: Sides,
    /// The cells next to it.
    tiles: Vec<Tile>,
}

/// Refuses a reading that leaves out what could be hidden cells beside its numbers. Where it has a level's size it is
/// likely right, and those sides are given back as open. `lines` are all those of the text.
pub(super) fn check_margins<'l>(framing: &Framing<'l>, board: &Board, lines: &[&'l Line<'l>]) -> Result<Sides, Error> {
    /// A sketch has fewer rows than this.
    const TALL: usize = 6;
    let (table, size) = (&framing.table, board.size());
    let refusal = |line: &Line<'_>, at: usize| {
        line.blame(Error::unreadable(TextFault::CellsOrMargin { size }).help(message!(GiveTheSize { size })), at)
    };
    let mut margins = Vec::new();
    for (line, is_top) in neighbours(table, lines).into_iter().zip([true, false]) {
        let Some((line, symbol)) = line.and_then(|line| Some((line, line.marks().next()?))) else { continue };
        let (row, at) = (if is_top { 0 } else { size.height() - 1 }, line.extent().start);
        if !framing.has_labels && is_like_a_row(line, table) {
            let tiles = (0..size.width()).map(|col| board[Cell::new(row, col)]).collect();
            let side = Sides { top: is_top, bottom: !is_top, ..Sides::NONE };
            margins.push(Margin { line, at, symbol, side, tiles });
        }
        // Under `a b c`, the 1 of `1 2 1` is a label only if a blank makes up for it.
        let is_filled = || table.rows.iter().all(|row| row.line.marks().count() == line.marks().count());
        if framing.has_labels && symbol == 'A' && table.count(" ") > 0 && size.height() < TALL && is_filled() {
            return Err(refusal(line, at));
        }
    }
    for is_left in [true, false].into_iter().filter(|_| !(framing.has_labels && framing.has_ruler)) {
        if let Some((at, symbol)) = outer_column(table, is_left) {
            let col = if is_left { 0 } else { size.width() - 1 };
            let tiles = (0..size.height()).map(|row| board[Cell::new(row, col)]).collect();
            let side = Sides { left: is_left, right: !is_left, ..Sides::NONE };
            margins.push(Margin { line: table.top_line(), at, symbol, side, tiles });
        }
    }
    // A 0 would have opened a hidden cell. In a sketch, a letter may stand for a cell that is known to be safe.
    let is_frame = |symbol: char| {
        (!symbol.is_alphabetic() || symbol == 'A' && size.height() >= TALL)
            && margins.iter().any(|margin| margin.symbol == symbol && margin.tiles.contains(&Tile::Clue(0)))
    };
    // Away from the numbers, only a sketch writes its hidden cells in a second way.
    let matters = |margin: &&Margin<'_>| {
        margin.tiles.iter().any(|tile| matches!(tile, Tile::Clue(1..)))
            || size.height() < TALL && !"-_.".contains(margin.symbol)
    };
    let mut doubtful = margins.iter().filter(matters).filter(|margin| !is_frame(margin.symbol));
    if Level::of_size(size).is_some() {
        return Ok(doubtful.map(|margin| margin.side).fold(Sides::NONE, union));
    }
    doubtful.next().map_or(Ok(Sides::NONE), |margin| Err(refusal(margin.line, margin.at)))
}

/// Whether a line is letters for unknown cells, or a stroke with one symbol for each column.
fn is_like_a_row(line: &Line<'_>, table: &Table<'_>) -> bool {
    let marks: Vec<char> = line.marks().collect();
    let is_own = |mark: char| is_clue(mark) || table.counts.contains_key(&mark) || ".?".contains(mark);
    let letters: Vec<char> = marks.iter().copied().filter(|&mark| mark.is_alphabetic() && !is_own(mark)).collect();
    let is_as_wide = marks.len() == table.size.width();
    let is_stroke = marks.iter().all(|&mark| is_symbol(mark) && !mark.is_ascii_digit())
        && (line.count('|') > 0) == (table.top_line().count('|') > 0);
    let is_lettered = !letters.is_empty() && marks.iter().all(|&mark| mark.is_alphabetic() || is_own(mark));
    let is_spaced = line.items().all(|(_, item)| item.len() == 1);
    let is_packed = line.items().count() == 1 && table.spacing == Spacing::Packed;
    // The letters of a word do not run on through the alphabet.
    let span =
        letters.last().zip(letters.first()).map_or(0, |(&last, &first)| (last as usize).abs_diff(first as usize));
    let is_alphabet = letters.is_sorted() && span <= letters.len() + 1;
    let is_indented = line.extent().start > table.top_line().extent().start;
    let is_set_out = is_packed || is_spaced && table.spacing != Spacing::Packed;
    let is_placed = is_as_wide || is_indented;
    is_as_wide && is_stroke && (is_set_out || !marks.iter().any(|&mark| "-_.".contains(mark)))
        || is_lettered && is_spaced && (is_placed || !marks.iter().any(char::is_ascii_digit) && marks.len() > 1)
        || is_lettered && is_packed && is_alphabet && is_placed
}

/// The place and symbol in the first row, if every row has a letter or a cell's symbol where one more cell would be.
fn outer_column(table: &Table<'_>, is_left: bool) -> Option<(usize, char)> {
    let mut outer = table.rows.iter().map(|row| {
        let (first, last) = (row.cells[0].at as usize, row.cells[row.cells.len() - 1].at as usize);
        let pitch = row.cells.get(1).map_or(1, |second| (second.at as usize).saturating_sub(first));
        let (at, own) = if is_left { (first.checked_sub(pitch)?, first) } else { (last + pitch, last) };
        let (&symbol, between) = (row.line.chars.get(at)?, row.line.chars.get(at.min(own) + 1..at.max(own))?);
        let is_single = row.line.marks().count() <= row.cells.len() + 2;
        let is_cell = is_mark(symbol) && !symbol.is_ascii_digit() && (symbol.is_alphabetic() || is_symbol(symbol));
        (is_cell && is_single && between.iter().all(|&gap| gap == ' ')).then_some((at, symbol))
    });
    outer.next()?.filter(|_| outer.all(|cell| cell.is_some()))
}

/// Refuses the name of a pattern, such as `1-2-1`, where it was taken for the first row.
pub(super) fn check_name(table: &Table<'_>) -> Result<(), Error> {
    let (row, width) = (&table.rows[0], table.size.width());
    let alternates = row
        .cells
        .chunks(2)
        .all(|pair| is_clue(pair[0].symbol) && pair[1..].iter().all(|cell| DASHES.contains(cell.symbol)));
    if width % 2 == 1 && width > 1 && alternates && table.count(DASHES) == width / 2 {
        return Err(row.line.refuse(TextFault::NameOfAPattern, 0));
    }
    Ok(())
}
