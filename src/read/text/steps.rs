//! Takes a text through the steps, and picks its board where it has several.

use super::choose::{self, Choice, Content};
use super::facts::{Ending, Fact};
use super::fault::TextFault;
use super::forms::Role;
use super::key::Context;
use super::line::Line;
use super::page::Page;
use super::reading::Subject;
use super::{Dialect, edge, geometry, markup, part, reading, sketch, table};
use crate::board::{Board, Error, Size};
use crate::read::fault::ReadFault;
use crate::read::{Reading, plain};

pub(in crate::read) fn read(text: &str, dialect: &Dialect) -> Result<Reading, Error> {
    let page = Page::new(markup::lines(text)?, &format!("{}{}", dialect.hidden, dialect.zero))?;
    geometry::check_words(page.prose())?;
    if page.blocks.is_empty() && !page.answer.is_empty() {
        return Err(ReadFault::layout_for_a_board());
    }
    let (block, earlier) = boards(&page)?;
    let since = earlier.map_or(0, |block| block[block.len() - 1].number);
    let subject = Subject { page: &page, block, since, dialect };
    let choice = board(subject)?;
    if let Some(doubt) = choice.doubt.clone() {
        return Err(reading::with_stated(doubt, subject, choice));
    }
    if let Some(earlier) = earlier {
        let before = board(Subject { block: earlier, since: usize::MAX, ..subject });
        if !before.is_ok_and(|before| before.doubt.is_none() && is_same_game(&before, &choice)) && !choice.key.is_lost()
        {
            let fault = TextFault::RowApart { line: block[0].number, board_line: earlier[0].number };
            return Err(block[0].refuse(fault, 0));
        }
    }
    reading::assemble(subject, choice)
}

/// Refuses the words around a link if they name a kind of board that is no grid of squares.
pub(in crate::read) fn check_geometry(text: &str) -> Result<(), Error> {
    markup::lines(text).map_or(Ok(()), |lines| geometry::check_words(lines.iter()))
}

/// Reads a text that shows where the mines are: its size, and the mines in row order.
pub(in crate::read) fn layout(text: &str) -> Result<Option<(Size, Vec<bool>)>, Error> {
    let page = Page::new(markup::lines(text)?, "")?;
    let block = if page.answer.is_empty() { boards(&page)?.0 } else { &page.answer };
    Ok(match content(Subject { page: &page, block, since: 0, dialect: &Dialect::default() })? {
        Content::Layout(size, mines) => Some((size, mines)),
        Content::Board(choice) => {
            let (table, key) = (&choice.framing.table, &choice.key);
            let is_shown = |symbol| !matches!(key.role(symbol), Some(Role::Hidden | Role::Unseen));
            let is_mine = |symbol| key.role(symbol).is_some_and(|role| role != Role::Zero);
            let shows_all = choice.doubt.is_none() && key.is_accounted_for() && table.symbols().all(is_shown);
            shows_all.then(|| (table.size, table.symbols().map(is_mine).collect()))
        }
    })
}

fn content(subject @ Subject { page, block, dialect, .. }: Subject<'_>) -> Result<Content<'_>, Error> {
    let written = || page.facts().find_map(Fact::cropped).unwrap_or_else(|| part::said(page, None).open);
    let cropped = if dialect.cropped.any() { dialect.cropped } else { written() };
    geometry::check_rows(block)?;
    sketch::check_ellipses(block)?;
    let ending = subject.ending().map_or(Ending::None, |(ending, _)| ending);
    choose::choose(block, page, Context { dialect, shown: page.form, cropped, ending })
}

fn board(subject: Subject<'_>) -> Result<Choice<'_>, Error> {
    match content(subject)? {
        Content::Board(choice) => Ok(*choice),
        Content::Layout(..) => Err(ReadFault::layout_for_a_board()),
    }
}

type Block<'a> = &'a [Line<'a>];

/// The last block that has lines like those of the largest, and the one before it, as in the log of a game.
fn boards<'a>(page: &'a Page<'a>) -> Result<(Block<'a>, Option<Block<'a>>), Error> {
    let weight = |block: &&Vec<Line<'_>>| block.iter().map(|line| line.extent().len()).sum::<usize>();
    let largest = page.blocks.iter().max_by_key(weight).ok_or_else(table::no_board)?;
    let usual = plain::usual_width(largest.iter().map(Line::length).filter(|&length| length > 0));
    let is_like_a_row =
        |line: &Line<'_>| line.length().abs_diff(usual) <= 1 + usual / 3 && edge::could_be_a_row(line, largest);
    let mut boards =
        page.blocks.iter().rev().filter(|block| std::ptr::eq(*block, largest) || block.iter().any(is_like_a_row));
    Ok((boards.next().unwrap_or(largest), boards.next().map(Vec::as_slice)))
}

/// Whether two boards are moments of one game. Without rulers, two equal ones may be the halves of one board.
fn is_same_game(one: &Choice<'_>, other: &Choice<'_>) -> bool {
    let follows = |earlier: &Board, later: &Board| {
        earlier.tiles().iter().zip(later.tiles()).all(|(earlier, later)| !earlier.is_open() || earlier == later)
    };
    let is_whole = one.framing.has_rulers() && other.framing.has_rulers();
    let was_lost = one.key.is_lost();
    let (one, other) = (&one.board, &other.board);
    let is_begun = one.has_begun() && one != other;
    one.size() == other.size()
        && if is_whole {
            was_lost || follows(one, other) || follows(other, one)
        } else {
            follows(one, other) && (is_begun || one.size().height() > 4 && one != other)
        }
}
