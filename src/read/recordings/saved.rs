//! Our own saved games. A game from another program is kept in the same form, with a few more keys.

use serde::{Deserialize, Serialize};

use super::{Clicks, Recording, dates, gather, notes};
use crate::board::Error;
use crate::game::Replay;
use crate::read::fault::FileFormat;
use crate::read::json::Source;

/// What a saved game may say beside its replay.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Label {
    /// Since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    played_ms: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    recorded: Option<Recorded>,
}

/// What the moves alone do not tell of a recording.
#[derive(Serialize, Deserialize)]
struct Recorded {
    clicks: Option<Clicks>,
    mines_may_move: bool,
    knew_total: bool,
}

/// Reads one object, or one a line, from a text that starts on this line of its file.
pub(in crate::read) fn saved(text: &str, first_line: usize) -> Result<Vec<Recording>, Error> {
    let source = Source { text: text.trim_end(), first_line };
    let objects = || serde_json::Deserializer::from_str(source.text);
    let mut labels = objects().into_iter::<Label>();
    let game = |replay: serde_json::Result<Replay>| {
        let game = Recording::of("replay", replay.map_err(|fault| source.explain(&fault))?);
        let label = labels.next().transpose().map_err(|fault| source.explain(&fault))?.unwrap_or_default();
        let Recorded { clicks, mines_may_move, knew_total } = label.recorded.unwrap_or_else(|| game.recorded());
        let player = label.player.and_then(|name| notes::name(name.as_bytes(), None));
        Ok(Recording {
            date: label.played_ms.and_then(dates::since_1970),
            player,
            clicks,
            mines_may_move,
            knew_total,
            ..game
        })
    };
    gather(objects().into_iter().map(game)).map_err(|error| FileFormat::FormatSavedGame.blame(error))
}

impl Recording {
    fn recorded(&self) -> Recorded {
        Recorded { clicks: self.clicks, mines_may_move: self.mines_may_move, knew_total: self.knew_total }
    }

    /// The game as a saved one, on one line. Only the pointer's path is left out.
    pub fn to_line(&self) -> String {
        #[derive(Serialize)]
        struct Line<'a> {
            #[serde(flatten)]
            replay: &'a Replay,
            #[serde(flatten)]
            label: Label,
        }
        let played_ms = self.date.map(|date| 1000 * date.midnight().assume_utc().unix_timestamp().unsigned_abs());
        let label = Label { played_ms, player: self.player.clone(), recorded: Some(self.recorded()) };
        serde_json::to_string(&Line { replay: &self.replay, label }).expect("a game has only string keys")
    }
}
