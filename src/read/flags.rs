//! A player's flags are mostly right, so a reading that makes them wrong is questioned.

use serde::Deserialize;

use super::fault::ReadFault;
use crate::board::{Board, Cell, Error, ErrorKind, Flags, Observation, Position, Tile};
use crate::message::message;
use crate::solve::{Field, may_be_possible};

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
        let number = shown + board.flags_around(cell).count() as u8;
        if number > 8 {
            return Err(Error::usage(ReadFault::NumberOverEight { shown, cell }).help(message!(LeaveNumbersOut)));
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
    let advice = if full.is_some() { message!(SayWhatNumbersCount) } else { message!(ConfirmWrongFlags) };
    let error = Error::new(ErrorKind::Ambiguous, ReadFault::ManyWrongFlags { wrong: wrong.clone(), flags });
    let mut error = error.help(advice).on(seen.position()?, wrong);
    error.details.readings.push((message!(IfFlagsAreWrong), seen.board.clone()));
    error.details.readings.extend(full.map(|board| (message!(IfNumbersLessFlags), board)));
    Err(error)
}

/// The flags that one or two numbers prove wrong.
fn wrong_flags(position: &Position) -> Vec<Cell> {
    let (board, mut field) = (position.board(), Field::new(position));
    let is_possible = field.apply_rules().is_ok();
    let is_wrong = |&cell: &Cell| match is_possible {
        true => field.state(field.grid().site(cell)).is_safe(),
        false => board.size().neighbours(cell).any(|near| board[near] == Tile::Clue(0)),
    };
    board.flag_cells().filter(is_wrong).collect()
}
