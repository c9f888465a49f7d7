//! Finds the games in a file: recordings, the lines of a log, or a lost board.

use super::log::LogLine;
use crate::board::Error;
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

/// For a file that is not damaged, but of some other kind.
pub(crate) fn no_game() -> Error {
    Error::unreadable("there is no game in the input")
        .help("give a recording (AVF, RMV, MVF, EVF or RAWVF), a saved game, a link or a lost board")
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
    let mut reading = read::read(bytes, &Dialect::default())
        .map_err(|error| if error == read::no_board() { no_game() } else { error })?;
    let loss = reading.loss.take().ok_or_else(|| {
        Error::usage("this board shows no loss, and holds no clicks to review")
            .help("mark the mine that was hit with @, or leave out \"review\" for a hint on it")
    })?;
    Ok(Box::new([Ok(Subject::Lost(reading, loss))].into_iter()))
}
