//! Whole games, as other programs record them.
//!
//! Each format has a file, which reads the layout and feeds the mouse events to a [`mouse::Mouse`]. That turns them
//! into moves. Games that are moves already, such as those in links and our own saved replays, go through `moves`.
//! `docs/recordings.md` lists the formats and the limits.

mod avf;
mod bytes;
mod evf;
mod mouse;
mod moves;
mod mvf;
mod notes;
mod rawvf;
mod rmv;
#[cfg(test)]
mod tests;

use super::links::mbf;
use super::{decode, is_picture};
use crate::board::{Error, ErrorKind};
use crate::game::Replay;
use crate::message::Message;

/// The most bytes that a file of recordings may have.
pub(crate) const MAX_RECORDING: usize = 16 << 20;
/// The most moves that one game may have.
const MAX_MOVES: usize = 200_000;
/// The most games that one file may hold, and the most cells that their boards may have together.
const MAX_GAMES: usize = 10_000;
const MAX_CELLS: usize = 10_000_000;

/// One game from a file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recording {
    /// The name of the format, for a program.
    pub form: &'static str,
    /// The moves up to the end of the game. Their times count from the first open.
    pub replay: Replay,
    /// The time from the first open to the end.
    pub seconds: Option<f64>,
    /// `None` if the format leaves out the clicks that changed nothing.
    pub clicks: Option<Clicks>,
    /// One short line, with no control characters.
    pub player: Option<String>,
    /// Whether the game moves mines when the player guesses, so that the layout says nothing of luck.
    pub mines_may_move: bool,
    /// Whether the player was told the total.
    pub knew_total: bool,
    /// Whether the format saves a chord that loses as a click on the mine.
    pub chords_may_be_opens: bool,
    pub warnings: Vec<Message>,
}

/// The clicks of a game as players count them, with those that changed nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clicks {
    pub left: usize,
    pub right: usize,
    /// The chords.
    pub double: usize,
}

/// A format of recordings.
struct Format {
    extension: &'static str,
    /// For a person.
    name: &'static str,
    /// How much the bytes look like this format.
    likeness: fn(&[u8]) -> Likeness,
    read: fn(&[u8]) -> Result<Vec<Recording>, Error>,
}

/// The grounds for trying a format, from the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    None,
    /// The first bytes fit, as they might by chance.
    Start,
    Extension,
    Signature,
}

impl Likeness {
    fn when(self, holds: bool) -> Self {
        if holds { self } else { Self::None }
    }
}

/// Among equally likely formats the first is tried first, so MVF, which has the least to check, is last.
const FORMATS: [Format; 6] = [rmv::FORMAT, rawvf::FORMAT, avf::FORMAT, evf::FORMAT, evf::BUNDLE, mvf::FORMAT];

impl Format {
    fn games(&self, bytes: &[u8]) -> Result<Vec<Recording>, Error> {
        check_length(bytes).and_then(|()| (self.read)(bytes)).map_err(|error| blame(self.name, error))
    }
}

/// Reads the games in a file. `None` means that the bytes are no recording at all. `extension` is in lower case.
pub(crate) fn read(bytes: &[u8], extension: Option<&str>) -> Option<Result<Vec<Recording>, Error>> {
    if is_picture(bytes) {
        return None;
    }
    let start = &bytes[..bytes.len().min(MAX_RECORDING)];
    let likeness =
        |format: &Format| (format.likeness)(start).max(Likeness::Extension.when(extension == Some(format.extension)));
    let mut likely: Vec<_> = FORMATS.iter().map(|format| (likeness(format), format)).collect();
    likely.retain(|&(likeness, _)| likeness > Likeness::None);
    likely.sort_by_key(|&(likeness, _)| std::cmp::Reverse(likeness));

    // A file may be misnamed, so any format that reads it is believed. If none does, the likeliest says why.
    let mut failure = None;
    for (likeness, format) in likely {
        match format.games(bytes) {
            Ok(games) => return Some(Ok(games)),
            Err(error) => failure = failure.or(Some((likeness, error))),
        }
    }
    match (failure, decode(bytes)) {
        (Some((likeness, error)), _) if likeness > Likeness::Start => Some(Err(error)),
        (_, Ok(text)) => moves::read(&text),
        (failure, Err(_)) => failure.filter(|_| !mbf::is_whole(bytes)).map(|(_, error)| Err(error)),
    }
}

fn check_length(bytes: &[u8]) -> Result<(), Error> {
    match bytes.len() > MAX_RECORDING {
        true => {
            Err(too_large(format!("it goes on past byte {MAX_RECORDING}, the limit of {} MiB", MAX_RECORDING >> 20)))
        }
        false => Ok(()),
    }
}

fn check_moves(count: usize) -> Result<(), Error> {
    match count > MAX_MOVES {
        true => Err(too_large(format!("a game has over {MAX_MOVES} moves, the limit"))),
        false => Ok(()),
    }
}

/// Gathers the games of one file, and stops as soon as they pass the limits.
fn gather(games: impl Iterator<Item = Result<Recording, Error>>) -> Result<Vec<Recording>, Error> {
    let (mut all, mut cells) = (Vec::new(), 0);
    for game in games {
        let game = game?;
        cells += game.replay.layout().size().area();
        if all.len() == MAX_GAMES || cells > MAX_CELLS {
            let number = all.len() + 1;
            let message = format!("at game {number}, it passes the limit of {MAX_GAMES} games or {MAX_CELLS} cells");
            return Err(too_large(message).help("split it into smaller files"));
        }
        all.push(game);
    }
    Ok(all)
}

fn too_large(message: String) -> Error {
    Error::new(ErrorKind::TooLarge, message).help("check that this is the right file")
}

/// Puts the format's name into an error from its reader.
fn blame(name: &str, mut error: Error) -> Error {
    let verdict = match error.kind() {
        ErrorKind::TooLarge => "is too large",
        ErrorKind::Usage => "cannot be reviewed",
        _ => "is damaged",
    };
    error.details.problem = format!("the {name} {verdict}: {error}").into();
    if error.details.advice.is_empty() {
        error = error.help("copy or save it again, whole");
    }
    error
}

/// For a variant of a format that is not read.
fn unsupported(message: String) -> Error {
    Error::usage(message).help("give a game of standard Minesweeper, or a screenshot of the lost board")
}
