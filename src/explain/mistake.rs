//! Says why a board is impossible.

use crate::board::{Cell, Error, ErrorKind, Position, Tile};
use crate::solve::conflict::{self, Conflict, TRIAL_EFFORT};
use crate::solve::{Analyst, Contradiction};
use crate::wording::{counted, listed};
use crate::work::Effort;

/// The cells visited while trying changes: about a second.
const TYPO_WORK: u64 = 30_000_000;
const MOST_MENDS: usize = 4;

/// "the 2 at r3c5".
fn named(position: &Position, cell: Cell) -> String {
    match position.board()[cell] {
        Tile::Clue(number) => format!("the {number} at {cell}"),
        _ => format!("the flag at {cell}"),
    }
}

/// The error for a position in which the solver met a contradiction.
pub(crate) fn impossible(position: &Position, contradiction: Contradiction, effort: &Effort) -> Error {
    let conflict = conflict::find(position, contradiction, effort);
    let mut message = format!("no layout of mines fits this board: {}", cause(position, &conflict));
    if !conflict.minimal {
        message += " (the budget ran out, so some of the clues named may be innocent)";
    }
    let mends = mends(position, &conflict, effort);
    let usual = match conflict.uses_total {
        true => "check the total: `mines` counts flagged mines too, and `mines_left` takes the game's counter",
        false => "check these cells against the game; if this is only a part of the board, add `cropped`",
    };
    let suggestion = |&(cell, tile): &(Cell, Tile)| match tile {
        Tile::Clue(number) => format!("{} were a {number}", named(position, cell)),
        _ if position.board()[cell] == Tile::Flag => format!("{} were not there", named(position, cell)),
        _ => format!("{} were a hidden cell", named(position, cell)),
    };
    let help = match mends.iter().map(suggestion).collect::<Vec<String>>().join(", or if ") {
        none if none.is_empty() => usual.to_owned(),
        typos => format!("the board would fit if {typos}; {usual}"),
    };
    let mut error = Error::new(ErrorKind::Contradiction, message).help(help).on(position.clone(), conflict.cells);
    (error.details.uses_total, error.details.mines_range) = (conflict.uses_total, conflict.mines_range);
    error.details.mends = mends;
    error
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
    changes.sort_by_key(|&(slip, cell, _)| (slip, cell));
    changes.dedup();

    let (mut analyst, mut changed, trial) =
        (Analyst::default(), position.clone(), Effort::new(effort.factor * TRIAL_EFFORT));
    let mut budget = effort.budget("looking for a typo", TYPO_WORK);
    let mut mends: Vec<(u8, Cell, Tile)> = Vec::new();
    for (slip, cell, tile) in changes {
        if mends.first().is_some_and(|first| first.0 < slip)
            || budget.spend(board.size().area() as u64 + 3 * analyst.counter.work()).is_err()
        {
            break;
        }
        changed.board_mut()[cell] = tile;
        analyst.load(&changed);
        changed.board_mut()[cell] = board[cell];
        if analyst.count(&trial) == Ok(true) {
            mends.push((slip, cell, tile));
        }
    }
    // When many clues could make room for the total, the total itself is the likelier fault.
    let shown = if conflict.uses_total && mends.len() > 1 { 0 } else { MOST_MENDS };
    mends.into_iter().take(shown).map(|(_, cell, tile)| (cell, tile)).collect()
}

fn cause(position: &Position, conflict: &Conflict) -> String {
    let clues = listed(conflict.cells.iter().map(|&cell| named(position, cell)));
    let total = position.mines().unwrap_or(0);
    match (conflict.mines_range, &conflict.cells[..]) {
        (Some((least, most)), _) if least == most => format!("it holds exactly {}, not {total}", counted(most, "mine")),
        (Some((least, most)), _) if (least..=most).contains(&total) => {
            format!("it can hold as few as {least} mines and as many as {most}, but not exactly {total}")
        }
        (Some((least, most)), _) => format!("it holds from {least} to {most} mines, not {total}"),
        (None, _) if conflict.uses_total => format!("it cannot hold {}", counted(total, "mine")),
        (None, &[cell]) => {
            let board = position.board();
            let hidden = board.size().neighbours(cell).filter(|&other| !board[other].is_open()).count();
            match hidden {
                0 => format!("{clues} touches no hidden cell"),
                _ => format!("{clues} touches only {}", counted(hidden, "hidden cell")),
            }
        }
        (None, [_, _]) => format!("{clues} cannot both be right"),
        (None, _) => format!("{clues} cannot all be right"),
    }
}
