//! Finds the games in a file: recordings, the lines of a log, or a lost board.

use super::ReviewFault;
use crate::board::Error;
use crate::message::message;
use crate::read::log::{self, LogLine};
use crate::read::recordings::Recording;
use crate::read::{Dialect, Input, Loss, ReadFault, Reading, without_attempts};

/// A game that has been read and is yet to be judged.
pub(crate) enum Subject {
    Recording(Recording),
    Log(LogLine),
    Lost(Box<Reading>, Loss),
}

impl Subject {
    /// Gives a lost board its total, in place of any that it states. A game's layout already has one.
    pub fn with_total(mut self, total: Option<usize>) -> Self {
        if let Self::Lost(reading, _) = &mut self {
            reading.seen.count = total.map(crate::board::Count::Total).or(reading.seen.count);
        }
        self
    }
}

pub(crate) type Games<'a> = Box<dyn Iterator<Item = Result<Subject, Error>> + 'a>;

/// The games in a file that can be kept, which a lost board cannot.
pub(crate) fn recordings(bytes: &[u8], extension: Option<&str>) -> Result<Vec<Recording>, Error> {
    let recording = |subject: Result<Subject, Error>| match subject? {
        Subject::Recording(recording) => Ok(recording),
        Subject::Log(line) => super::log::recording(&line),
        Subject::Lost(..) => Err(Error::usage(ReviewFault::OnlyALostBoard)),
    };
    without_attempts(bytes).map_or(Ok(Vec::new()), |rest| games(&rest, extension)?.map(recording).collect())
}

/// Whether a player can mark the mine that was hit with `@` on a board in this form.
pub(super) fn can_be_marked(form: &str) -> bool {
    matches!(form, "plain" | "spaced")
}

/// The games in a file whose name ends in `extension`. A log may be long, so its lines are read as they are needed.
pub(crate) fn games<'a>(bytes: &'a [u8], extension: Option<&str>) -> Result<Games<'a>, Error> {
    let recorded = |games: Vec<Recording>| -> Games<'a> { Box::new(games.into_iter().map(Subject::Recording).map(Ok)) };
    let bytes = without_attempts(bytes).ok_or_else(|| Error::unreadable(ReviewFault::NoGameToReview))?;
    let input = match Input::identify(bytes, extension) {
        Input::Log(text) => return Ok(Box::new(log::lines(text).map(|line| line.map(Subject::Log)))),
        Input::Recordings(games) => return Ok(recorded(games)),
        input => input,
    };
    if let Input::Links(links) = &input
        && let Some(games) = links.games()
    {
        return games.map(recorded);
    }
    let reading = input.reading(&Dialect::default());
    let mut reading = reading.map_err(|error| {
        if error.is(ReadFault::NoBoard) { Error::unreadable(ReviewFault::NoGameToReview) } else { error }
    })?;
    let loss = reading.loss.take().ok_or_else(|| {
        Error::usage(ReviewFault::NoLossToReview { can_be_marked: can_be_marked(reading.form) })
            .help(message!(AskForHint))
    })?;
    Ok(Box::new([Ok(Subject::Lost(Box::new(reading), loss))].into_iter()))
}
