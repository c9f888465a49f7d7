//! Finds the games in a file: recordings, the lines of a log, or a lost board.

use super::ReviewFault;
use super::log::LogLine;
use crate::board::Error;
use crate::message::message;
use crate::read::recordings::{self, Recording};
use crate::read::{self, Dialect, Loss, Reading};

/// A game that has been read and is yet to be judged.
pub(crate) enum Subject {
    Recording(Recording),
    Log(LogLine),
    Lost(Reading, Loss),
}

impl Subject {
    /// Gives a lost board its total, in place of any that it states. A game's layout already has one.
    #[cfg(feature = "cli")]
    pub fn with_total(mut self, total: Option<usize>) -> Self {
        if let Self::Lost(reading, _) = &mut self {
            reading.seen.count = total.map(crate::board::Count::Total).or(reading.seen.count);
        }
        self
    }
}

pub(crate) type Games<'a> = Box<dyn Iterator<Item = Result<Subject, Error>> + 'a>;

/// Whether a player can mark the mine that was hit with `@` on a board in this form.
pub(super) fn can_be_marked(form: &str) -> bool {
    matches!(form, "plain" | "spaced")
}

/// The games in a file whose name ends in `extension`. A log may be long, so its lines are read as they are needed.
pub(crate) fn games<'a>(bytes: &'a [u8], extension: Option<&str>) -> Result<Games<'a>, Error> {
    if LogLine::starts(bytes) {
        let lines = (1..).zip(bytes.split(|&byte| byte == b'\n')).filter(|(_, line)| !line.trim_ascii().is_empty());
        return Ok(Box::new(lines.map(|(number, line)| LogLine::read(line, number).map(Subject::Log))));
    }
    if let Some(recordings) = recordings::read(bytes, extension).filter(|_| !read::is_picture(bytes)) {
        return Ok(Box::new(recordings?.into_iter().map(|recording| Ok(Subject::Recording(recording)))));
    }
    let mut reading = read::read(bytes, &Dialect::default()).map_err(|error| {
        if error == read::no_board() { Error::unreadable(ReviewFault::NoGameToReview) } else { error }
    })?;
    let loss = reading.loss.take().ok_or_else(|| {
        Error::usage(ReviewFault::NoLossToReview { can_be_marked: can_be_marked(reading.form) })
            .help(message!(AskForHint))
    })?;
    Ok(Box::new([Ok(Subject::Lost(reading, loss))].into_iter()))
}
