//! Finds why a board is impossible, and the typos that would explain it.

use crate::board::{Advice, Board, Cell, Error, ErrorKind, Position, Tile};
use crate::message::{Message, facts, message};
use crate::order::Order;
use crate::solve::conflict::{self, Conflict, TRIAL_EFFORT};
use crate::solve::{Analysis, Contradiction};
use crate::work::Effort;

/// The cells visited while trying changes: about a second.
const TYPO_WORK: u64 = 30_000_000;
const MOST_MENDS: usize = 4;

facts! {
    enum Impossibility {
        /// `cause` is one of the others.
        NoLayoutFits { cause: Message, is_minimal: bool },
        TotalOutOfRange { total: usize, least: usize, most: usize, is_exact: bool },
        TotalInAGap { total: usize, least: usize, most: usize },
        TotalDoesNotFit { total: usize },
        TooFewHiddenCells { clue: Message, hidden: usize },
        CluesConflict { clues: Vec<Message> },
    }
}

facts! {
    enum Remedy {
        CheckTheseCells,
        FitsWithNumber { clue: Message, number: u8, is_first: bool },
        FitsIfHidden { clue: Message, is_flag: bool, is_first: bool },
    }
}

/// "the 2 at r3c5".
fn named(board: &Board, cell: Cell) -> Message {
    match board[cell] {
        Tile::Clue(shows) => message!(NumberAtCell { shows, cell }),
        _ => message!(FlagAtCell { cell }),
    }
}

/// The error for a position in which the solver met a contradiction.
pub(crate) fn impossible(position: &Position, contradiction: Contradiction, effort: &Effort) -> Error {
    let (board, conflict) = (position.board(), conflict::find(position, contradiction, effort));
    let mends = mends(position, &conflict, effort);
    let mut error = Error::new(ErrorKind::Contradiction, cause(position, &conflict))
        .within(|cause| Impossibility::NoLayoutFits { cause, is_minimal: conflict.minimal });
    error = if conflict.uses_total { error.help(Advice::CheckTotal) } else { error.help(Remedy::CheckTheseCells) };
    for (place, &(cell, tile)) in mends.iter().enumerate() {
        let (clue, is_first) = (named(board, cell), place == 0);
        error = error.help(match tile {
            Tile::Clue(number) => Remedy::FitsWithNumber { clue, number, is_first },
            _ => Remedy::FitsIfHidden { clue, is_flag: board[cell] == Tile::Flag, is_first },
        });
    }
    if !conflict.uses_total {
        error = error.help(Advice::Crop);
    }
    error.details.uses_total = conflict.uses_total;
    error.details.mines_range = conflict.mines_range;
    error.details.mends = mends;
    error.on(position.clone(), conflict.cells)
}

/// The likeliest typos: changes to one cell in or beside the conflict after which the whole board has a layout.
fn mends(position: &Position, conflict: &Conflict, effort: &Effort) -> Vec<(Cell, Tile)> {
    let board = position.board();
    let mut changes: Vec<(u8, Cell, Tile)> = Vec::new();
    for &cell in &conflict.cells {
        let numbers = (0..=8).filter_map(|other: u8| match board[cell] {
            Tile::Clue(number) if number != other => Some((number.abs_diff(other), cell, Tile::Clue(other))),
            _ => None,
        });
        let opened = board.size().within(cell, 1).filter(|&other| other == cell || board[other].is_open());
        changes.extend(numbers.chain(opened.map(|other| (9, other, Tile::Hidden))));
    }
    changes.order_by_key(|&(slip, cell, _)| (slip, cell));
    changes.dedup();

    let (mut analysis, mut changed, trial) =
        (Analysis::default(), position.clone(), Effort::new(effort.factor * TRIAL_EFFORT));
    let mut budget = effort.budget("looking for a typo", TYPO_WORK);
    let mut mends: Vec<(u8, Cell, Tile)> = Vec::new();
    for (slip, cell, tile) in changes {
        if mends.first().is_some_and(|first| first.0 < slip)
            || budget.spend(board.size().area() as u64 + 3 * analysis.counter.work()).is_err()
        {
            break;
        }
        changed.board_mut()[cell] = tile;
        analysis.load(&changed);
        changed.board_mut()[cell] = board[cell];
        if analysis.count(&trial) == Ok(true) {
            mends.push((slip, cell, tile));
        }
    }
    // When many clues could make room for the total, the total itself is the likelier fault.
    let shown = if conflict.uses_total && mends.len() > 1 { 0 } else { MOST_MENDS };
    mends.into_iter().take(shown).map(|(_, cell, tile)| (cell, tile)).collect()
}

fn cause(position: &Position, conflict: &Conflict) -> Impossibility {
    let (board, total) = (position.board(), position.mines().unwrap_or(0));
    match (conflict.mines_range, &conflict.cells[..]) {
        (Some((least, most)), _) if (least..=most).contains(&total) => {
            Impossibility::TotalInAGap { total, least, most }
        }
        (Some((least, most)), _) => Impossibility::TotalOutOfRange { total, least, most, is_exact: least == most },
        (None, _) if conflict.uses_total => Impossibility::TotalDoesNotFit { total },
        (None, &[cell]) => {
            let hidden = board.size().neighbours(cell).filter(|&other| !board[other].is_open()).count();
            Impossibility::TooFewHiddenCells { clue: named(board, cell), hidden }
        }
        (None, cells) => Impossibility::CluesConflict { clues: cells.iter().map(|&cell| named(board, cell)).collect() },
    }
}
