//! Says why a board is impossible.

use crate::board::{Cell, Position, Tile};
use crate::error::{Error, ErrorKind};
use crate::solve::Contradiction;
use crate::solve::conflict::{self, Conflict};
use crate::wording::{counted, listed};
use crate::work::Effort;

/// "the 2 at r3c5".
pub(super) fn named(position: &Position, cell: Cell) -> String {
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
    let help = match conflict.uses_total {
        true => "check the total: --mines counts flagged mines too, and --mines-left takes the game's counter",
        false => "check these cells against the game; if this is only a part of the board, add --cropped",
    };
    let mut error = Error::new(ErrorKind::Contradiction, message).help(help).on(position.clone(), conflict.cells);
    (error.0.uses_total, error.0.mines_range) = (conflict.uses_total, conflict.mines_range);
    error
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
