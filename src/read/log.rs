//! The lines of autoplay's log.

use serde::Deserialize;

use super::fault::FileFormat;
use super::json::Source;
use crate::board::{Cell, Error};
use crate::game::Layout;

pub(crate) struct LogLine {
    pub layout: Layout,
    pub play: LoggedPlay,
}

#[derive(Deserialize)]
pub(crate) struct LoggedPlay {
    pub won: bool,
    pub guesses: Vec<Cell>,
    pub clicks: Option<Vec<Cell>>,
    /// It comes with `clicks`, except in older logs.
    pub knew_total: Option<bool>,
}

/// A log may be long, so its lines are parsed as they are needed.
pub(crate) fn lines(log: impl AsRef<str>) -> impl Iterator<Item = Result<LogLine, Error>> {
    let (mut start, mut number) = (0, 0);
    std::iter::from_fn(move || {
        let text = log.as_ref()[start..].split_inclusive('\n').find(|line| {
            (start, number) = (start + line.len(), number + 1);
            !line.trim().is_empty()
        })?;
        let source = Source { text: text.trim_end(), first_line: number };
        let line = source.parse().and_then(|play| Ok(LogLine { layout: source.parse()?, play }));
        Some(line.map_err(|error| FileFormat::FormatLog.blame(error)))
    })
}
