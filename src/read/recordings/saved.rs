//! Our own saved games.

use super::{Recording, gather};
use crate::board::Error;
use crate::game::Replay;
use crate::read::fault::FileFormat;
use crate::read::json::Source;

/// Reads one object, or one a line, from a text that starts on this line of its file.
pub(in crate::read) fn saved(text: &str, first_line: usize) -> Result<Vec<Recording>, Error> {
    let source = Source { text: text.trim_end(), first_line };
    let replays = serde_json::Deserializer::from_str(source.text).into_iter::<Replay>();
    gather(replays.map(|replay| Ok(Recording::of("replay", replay.map_err(|fault| source.explain(&fault))?))))
        .map_err(|error| FileFormat::FormatSavedGame.blame(error))
}
