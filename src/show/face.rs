//! What is drawn on a cell, whatever it is drawn with.

use crate::board::{Cell, Mark, Position, Tile};
use crate::game::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Hidden,
    /// Covered, or in doubt.
    Unseen,
    Clue(u8),
    Flag,
    /// A player's question mark.
    Question,
    Safe,
    Mine,
    /// A flag on a safe cell.
    WrongFlag,
    /// The cell to risk.
    Guess,
    /// The mine that lost the game.
    Exploded,
}

impl Face {
    /// A cell as it was read.
    pub fn unmarked(position: &Position, cell: Cell) -> Self {
        if position.is_unseen(cell) { Self::Unseen } else { position.board()[cell].into() }
    }

    /// The same, with its mark if it has one.
    pub fn marked(position: &Position, cell: Cell, mark: Option<Mark>) -> Self {
        match mark {
            Some(Mark::Safe) if position.board()[cell] == Tile::Flag => Self::WrongFlag,
            Some(Mark::Safe) => Self::Safe,
            Some(Mark::Mine) => Self::Mine,
            None => Self::unmarked(position, cell),
        }
    }

    /// A cell as the player of a game sees it.
    pub fn in_play(game: &Game, cell: Cell) -> Self {
        match game.number(cell) {
            Some(number) => Self::Clue(number),
            None if game.is_flagged(cell) => Self::Flag,
            None if game.is_questioned(cell) => Self::Question,
            None => Self::Hidden,
        }
    }
}

impl From<Tile> for Face {
    fn from(tile: Tile) -> Self {
        match tile {
            Tile::Hidden => Self::Hidden,
            Tile::Flag => Self::Flag,
            Tile::Clue(number) => Self::Clue(number),
        }
    }
}

/// An undecided cell's chance in whole percent, without the sign. It never reads as certain.
pub(crate) fn percent_digits(chance: f64) -> String {
    match (chance * 100.0).round() as u32 {
        0 => "<1".to_owned(),
        100 => ">99".to_owned(),
        percent => percent.to_string(),
    }
}

/// The same in three characters, with the sign if there is room.
pub(crate) fn whole_percent(chance: f64) -> String {
    let digits = percent_digits(chance);
    if digits.len() < 3 { digits + "%" } else { digits }
}

/// Which of five shades, from cool to hot, shows a chance of a mine.
pub(crate) fn heat(chance: f64) -> usize {
    [0.1, 0.25, 0.45, 0.7].iter().filter(|&&step| chance >= step).count()
}
