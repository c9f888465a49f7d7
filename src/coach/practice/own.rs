//! The puzzles in a player's own game, cut down to what fits a phone.
//!
//! A cut is a board of its own: the game's layout within a window, with the numbers counted again. It is taken only if
//! its safe cells are just those that the game had there.

use std::ops::Range;

use super::{Puzzle, Topic, puzzle};
use crate::board::{Board, Cell, Mark, Marks, Position, Size, Tile};
use crate::coach::{Cause, Click, Logic, Review, judge};
use crate::engine::Engine;
use crate::game::Layout;
use crate::solve::Analysis;
use crate::work::Effort;

/// A board of up to this many cells a side is left whole.
const FITS: usize = 11;
/// The sides of the windows that are tried, and how far from their middle the safe cell may be.
const SIDES: [usize; 4] = [9, 7, 11, 5];
const OFFSETS: [isize; 5] = [1, -1, 0, 2, -2];
/// Of this many cuts that keep the answer, the one with the hardest easiest cell is taken.
const WEIGHED: usize = 12;

/// A place in a game where the player had a move to find, and made a mistake or paused.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Occasion<'a> {
    pub click: &'a Click,
    /// The safe cell that was there, unless it was a matter of guessing.
    pub safe: Option<Cell>,
    /// Whether logic or odds were the trouble, so that it is worth asking without being asked to.
    pub is_a_lesson: bool,
}

impl Review {
    /// The occasion of one of its clicks, which may have been undone.
    pub(crate) fn occasion<'a>(&self, click: &'a Click) -> Option<Occasion<'a>> {
        if click.is_mistake() {
            let safe = click.best.filter(|_| click.safe_cell_existed);
            return Some(Occasion { click, safe, is_a_lesson: click.cause() != Some(Cause::Slip) });
        }
        let (safe, logic) = self.pauses.iter().find(|pause| std::ptr::eq(&self.clicks[pause.click], click))?.safe?;
        Some(Occasion { click, safe: Some(safe), is_a_lesson: logic != Logic::OneNumber })
    }

    /// Its mistakes from the last to the first, and then its pauses from the longest.
    pub(crate) fn lessons(&self) -> impl Iterator<Item = Occasion<'_>> {
        let mistakes = self.clicks.iter().rev().chain(&self.undone).filter(|click| click.is_mistake());
        let pauses = self.pauses.iter().map(|pause| &self.clicks[pause.click]).filter(|click| !click.is_mistake());
        mistakes.chain(pauses).filter_map(|click| self.occasion(click)).filter(|occasion| occasion.is_a_lesson)
    }
}

impl Engine {
    pub(crate) fn own_puzzle(&mut self, review: &Review, occasion: Occasion<'_>) -> Option<Puzzle> {
        let seen = match &occasion.click.moment {
            Some(moment) => moment.answer.position.clone(),
            None => judge::seen(&review.replay.as_ref()?.game_after(occasion.click.place), review.knew_total),
        };
        let size = seen.board().size();
        let layout = review.layout.as_ref().filter(|_| seen.is_whole() && size.width().max(size.height()) > FITS);
        layout.and_then(|layout| self.cut_down(&seen, layout, occasion.safe)).or_else(|| self.puzzle_of(&seen, false))
    }

    fn cut_down(&mut self, seen: &Position, layout: &Layout, safe: Option<Cell>) -> Option<Puzzle> {
        let (whole, size) = (marks(seen)?, layout.size());
        let windows = match safe {
            Some(cell) => around(size, cell),
            None => vec![undecided(seen.board(), &whole)?],
        };
        let keeps_the_answer = |window: Window| {
            let cut = window.cut(seen, layout)?;
            let own = marks(&cut)?;
            // The odds of a guess rest on the mines too.
            let counted = |mark: Option<Mark>| mark.filter(|&mark| safe.is_none() || mark == Mark::Safe);
            let agrees = |cell: Cell| counted(own.of(cell)) == counted(whole.of(window.in_game(cell)));
            own.size.cells().all(agrees).then_some(cut)
        };
        let cuts = windows.into_iter().filter_map(keeps_the_answer).take(WEIGHED);
        let ease = |puzzle: &Puzzle| Topic::KINDS.iter().rev().position(|kind| kind.covers(puzzle.topic));
        cuts.filter_map(|cut| self.puzzle_of(&cut, false)).min_by_key(ease)
    }
}

fn marks(position: &Position) -> Option<Marks> {
    let mut analysis = Analysis::of(position);
    analysis.prove(&Effort::default()).ok()?.complete.then(|| analysis.field.marks())
}

struct Window {
    rows: Range<usize>,
    cols: Range<usize>,
}

fn around(size: Size, cell: Cell) -> Vec<Window> {
    let span = |at: usize, offset: isize, length: usize, side: usize| {
        let start = at.saturating_add_signed(offset).saturating_sub(length / 2).min(side.saturating_sub(length));
        start..side.min(start + length)
    };
    let of_side = |side: usize| {
        OFFSETS.into_iter().flat_map(move |down| {
            OFFSETS.map(|right| Window {
                rows: span(cell.row, down, side, size.height()),
                cols: span(cell.col, right, side, size.width()),
            })
        })
    };
    SIDES.into_iter().flat_map(of_side).collect()
}

/// The window with every undecided cell and two more on each side, if that fits.
fn undecided(board: &Board, marks: &Marks) -> Option<Window> {
    let size = board.size();
    let cells: Vec<Cell> = size.cells().filter(|&cell| !board[cell].is_open() && marks.of(cell).is_none()).collect();
    let span = |of: fn(&Cell) -> usize, side: usize| {
        let span = cells.iter().map(of).min()?.saturating_sub(2)..side.min(cells.iter().map(of).max()? + 3);
        (span.len() <= FITS).then_some(span)
    };
    Some(Window { rows: span(|cell| cell.row, size.height())?, cols: span(|cell| cell.col, size.width())? })
}

impl Window {
    fn in_game(&self, cell: Cell) -> Cell {
        Cell::new(self.rows.start + cell.row, self.cols.start + cell.col)
    }

    fn cut(&self, seen: &Position, layout: &Layout) -> Option<Position> {
        let size = Size::new(self.cols.len(), self.rows.len()).ok()?;
        let is_mine = |cell: &Cell| layout.is_mine(self.in_game(*cell));
        let tile = |cell: Cell| match seen.board()[self.in_game(cell)] {
            Tile::Clue(_) => Tile::Clue(size.neighbours(cell).filter(is_mine).count() as u8),
            tile => tile,
        };
        let mines = seen.mines().map(|_| size.cells().filter(is_mine).count());
        Some(puzzle::position(Board::from_tiles(size, size.cells().map(tile).collect()), mines))
    }
}
