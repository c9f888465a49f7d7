//! What the formats of recordings share: how each is described, and the limits.

use super::recording::Recording;
use crate::board::{Error, ErrorKind};
use crate::read::fault::{FileFormat, ReadFault};

/// The most bytes that a file of recordings may have.
pub(super) const MAX_RECORDING: usize = 16 << 20;
/// The most moves that one game may have.
pub(in crate::read) const MAX_MOVES: usize = 200_000;
/// The most games that one file may hold, and the most cells that their boards may have together.
pub(super) const MAX_GAMES: usize = 10_000;
const MAX_CELLS: usize = 10_000_000;

pub(super) struct Format {
    pub extension: &'static str,
    pub name: FileFormat,
    /// How much the bytes look like this format.
    pub likeness: fn(&[u8]) -> Likeness,
    pub read: fn(&[u8]) -> Result<Vec<Recording>, Error>,
}

/// The grounds for trying a format, from the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    None,
    /// The first bytes fit, as they might by chance.
    Start,
    Extension,
    Signature,
}

impl Likeness {
    pub fn when(self, holds: bool) -> Self {
        if holds { self } else { Self::None }
    }
}

impl Format {
    pub fn games(&self, bytes: &[u8]) -> Result<Vec<Recording>, Error> {
        let games = match bytes.len() > MAX_RECORDING {
            true => Err(Error::new(ErrorKind::TooLarge, ReadFault::InputTooLarge)),
            false => (self.read)(bytes),
        };
        games.map_err(|error| self.name.blame(error))
    }
}

pub(in crate::read) fn check_moves(count: usize) -> Result<(), Error> {
    match count > MAX_MOVES {
        true => Err(Error::new(ErrorKind::TooLarge, ReadFault::GameTooLong { limit: MAX_MOVES })),
        false => Ok(()),
    }
}

/// Gathers the games of one file, and stops as soon as they pass the limits.
pub(in crate::read) fn gather(games: impl Iterator<Item = Result<Recording, Error>>) -> Result<Vec<Recording>, Error> {
    let (mut all, mut cells) = (Vec::new(), 0);
    for game in games {
        let game = game?;
        check_moves(game.replay.moves().len())?;
        cells += game.replay.layout().size().area();
        if all.len() == MAX_GAMES || cells > MAX_CELLS {
            let fault = ReadFault::TooManyGames { game: all.len() + 1, games: MAX_GAMES, cells: MAX_CELLS };
            return Err(Error::new(ErrorKind::TooLarge, fault));
        }
        all.push(game);
    }
    Ok(all)
}

/// For a variant of a format that is not read.
pub(super) fn unsupported(detail: String) -> Error {
    Error::usage(ReadFault::UnsupportedRecording { detail })
}
