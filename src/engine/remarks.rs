//! What is worth pointing out besides the marks.

use super::Hint;
use crate::board::{Board, Cell, Mark, Tile};
use crate::explain::Proof;
use crate::guess;
use crate::order::Order;
use crate::solve::Analysis;

#[derive(Debug, Default)]
pub(crate) struct Remarks {
    /// Sets of cells that no number can ever tell apart, so that one of each must be risked.
    pub fifty_fifties: Vec<Vec<Cell>>,
    /// The numbers that have more flags around them than they allow.
    pub overflagged: Vec<Cell>,
    /// The proof of the easiest safe cell, if that was asked for.
    pub easiest: Option<Proof>,
    /// Whether the board may be a sketch of a part, whose marks would then not all hold.
    pub rests_on_edges: bool,
}

impl Remarks {
    /// `analysis` has just given the hint.
    pub(super) fn new(board: &Board, hint: &Hint, analysis: &Analysis) -> Self {
        let (grid, is_counted) = (analysis.field.grid(), matches!(hint.odds(), Some(super::Odds::Exact(_))));
        let pockets = if is_counted { guess::fifty_fifties(analysis) } else { Vec::new() };
        let cells = |pocket: Vec<_>| pocket.into_iter().filter_map(|site| grid.cell(site)).collect();
        Self {
            fifty_fifties: pockets.into_iter().map(cells).collect(),
            overflagged: overflagged(board, hint),
            ..Self::default()
        }
    }
}

fn overflagged(board: &Board, hint: &Hint) -> Vec<Cell> {
    let has_too_many =
        |&cell: &Cell| matches!(board[cell], Tile::Clue(number) if board.flags_around(cell).count() > number.into());
    // One of those flags cannot be a proven mine.
    let doubtful = board.flag_cells().filter(|&flag| hint.mark(flag) != Some(Mark::Mine));
    let mut numbers: Vec<Cell> = doubtful.flat_map(|flag| board.size().neighbours(flag)).filter(has_too_many).collect();
    numbers.order();
    numbers.dedup();
    numbers
}
