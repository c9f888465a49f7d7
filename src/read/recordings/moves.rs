//! Games that are moves already: our own saved replays, and those in links and other programs' saved games.

use std::time::Duration;

use super::{Clicks, Recording, blame, check_moves, gather};
use crate::board::Error;
use crate::game::{Actor, Move, Replay};
use crate::read::links::{self, LinkedGame};

/// Reads the games in a text. `None` means that it holds no game.
pub(super) fn read(text: &str) -> Option<Result<Vec<Recording>, Error>> {
    if is_saved(text) {
        return Some(saved(text).map_err(|error| blame("saved replay", error)));
    }
    Some(gather(links::games(text)?.map(|game| linked(game?))))
}

/// A log has a layout too, but no list of moves.
fn is_saved(text: &str) -> bool {
    let is_list =
        |rest: &str| rest.trim_start().strip_prefix(':').is_some_and(|rest| rest.trim_start().starts_with('['));
    let has_list = |key: &str| text.split_once(key).is_some_and(|(_, rest)| is_list(rest));
    // A file that was cut short may end before its moves.
    let starts_as_ours = text.trim_start().starts_with(r#"{"version":1,"layout":"#);
    starts_as_ours || text.trim_start().starts_with('{') && has_list("\"layout\"") && has_list("\"moves\"")
}

/// One object, or one a line.
fn saved(text: &str) -> Result<Vec<Recording>, Error> {
    let replays = serde_json::Deserializer::from_str(text).into_iter::<Replay>();
    gather(replays.map(|replay| recording("replay", replay.map_err(|fault| Error::unreadable(fault.to_string()))?)))
}

fn linked(LinkedGame { form, replay, gave_up, chords_may_be_opens }: LinkedGame) -> Result<Recording, Error> {
    let mut game = Recording { chords_may_be_opens, ..recording(form, replay)? };
    // The formats that have no times keep only the clicks that changed something.
    game.clicks = game.clicks.filter(|_| game.seconds.is_some());
    game.warnings.extend(gave_up.then(|| "the player had the solution shown, and the game stops there".into()));
    Ok(game)
}

fn recording(form: &'static str, replay: Replay) -> Result<Recording, Error> {
    check_moves(replay.moves().len())?;
    Ok(Recording::of(form, replay))
}

impl Recording {
    /// A game that is moves already, with its clicks counted.
    pub fn of(form: &'static str, mut replay: Replay) -> Self {
        let has_begun = replay.trim();
        let mut clicks = Clicks::default();
        for ((click, _), _) in replay.moves().zip(replay.actors()).filter(|&(_, by)| by != Actor::Rules) {
            match click {
                Move::Open(_) => clicks.left += 1,
                Move::Flag(_) | Move::Question(_) => clicks.right += 1,
                Move::Chord(_) => clicks.double += 1,
            }
        }
        let seconds = replay.last_time().filter(|_| has_begun).map(seconds);
        Self {
            form,
            replay,
            seconds,
            clicks: Some(clicks),
            player: None,
            mines_may_move: false,
            knew_total: true,
            chords_may_be_opens: false,
            warnings: Vec::new(),
        }
    }
}

/// One division, so that 5,420 ms prints as 5.42.
pub(super) fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}
