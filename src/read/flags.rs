//! A player's flags are mostly right, so a reading that makes them wrong is questioned.

use serde::Deserialize;

use crate::board::{Board, Cell, Error, ErrorKind, Flags, Observation, Position, Tile};
use crate::solve::{Field, may_be_possible};
use crate::wording::listed;

/// One wrong flag is an everyday slip. From this many, the numbers may leave their flags out,
const SUSPECT: usize = 2;
/// and from this many, if they are most of the flags, something else may be misread.
const TELLING: usize = 3;

/// What a game's numbers count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, schemars::JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Numbers {
    /// All the mines around a cell, as in most games
    Full,
    /// The mines less the flags around a cell
    LessFlags,
}

/// The usual numbers of a board whose game shows them less their flags. It does not matter whether those are right.
pub(crate) fn with_full_numbers(board: &Board) -> Result<Board, Error> {
    let (size, mut full) = (board.size(), board.clone());
    for cell in size.cells() {
        let Tile::Clue(shown) = board[cell] else { continue };
        let number = shown + size.neighbours(cell).filter(|&near| board[near] == Tile::Flag).count() as u8;
        if number > 8 {
            let error = Error::usage(format!("the {shown} at {cell} and its flags come to more than 8"));
            return Err(error.help("check that cell, or leave out `numbers`"));
        }
        full[cell] = Tile::Clue(number);
    }
    Ok(full)
}

/// Fails if so many flags would be wrong that the board is more likely misread.
pub(crate) fn question(seen: &Observation) -> Result<(), Error> {
    let flags = seen.board.flags();
    if flags < SUSPECT {
        return Ok(());
    }
    let judged = |board: Board| Position::new(board).with_crop(seen.cropped).with_unseen(&seen.unseen);
    let wrong = wrong_flags(&judged(seen.board.clone()));
    if wrong.len() < SUSPECT {
        return Ok(());
    }
    let fits = |full: &Board| may_be_possible(&judged(full.clone()).with_flags(Flags::Trust));
    let full = with_full_numbers(&seen.board).ok().filter(fits);
    if full.is_none() && (wrong.len() < TELLING || 2 * wrong.len() <= flags) {
        return Ok(());
    }
    let message = format!("as it was read, {} of the {flags} flags are wrong: {}", wrong.len(), listed(&wrong));
    let help = match full {
        Some(_) => {
            "if your game shows each number less its flags, add `numbers: less-flags`; if the flags are wrong, add `numbers: full`"
        }
        None => "check the board against the game; if it was read right, add `numbers: full`",
    };
    let mut error = Error::new(ErrorKind::Ambiguous, message).help(help).on(seen.position()?, wrong);
    error.details.readings.push(("those flags are wrong".into(), seen.board.clone()));
    error.details.readings.extend(full.map(|board| ("the game shows each number less its flags".into(), board)));
    Err(error)
}

/// The flags that one or two numbers prove wrong.
fn wrong_flags(position: &Position) -> Vec<Cell> {
    let (board, mut field) = (position.board(), Field::new(position));
    let is_possible = field.apply_rules().is_ok();
    let is_wrong = |&cell: &Cell| match is_possible {
        true => field.spot(field.grid().site(cell)).is_safe(),
        false => board.size().neighbours(cell).any(|near| board[near] == Tile::Clue(0)),
    };
    board.size().cells().filter(|&cell| board[cell] == Tile::Flag).filter(is_wrong).collect()
}
