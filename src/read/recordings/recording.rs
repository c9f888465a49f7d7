//! A game as it was played, whatever format it came in.

use std::time::Duration;

use crate::game::{Actor, Move, Replay};
use crate::message::Message;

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
    pub date: Option<time::Date>,
    /// Where the pointer went, if the format has that.
    pub pointer: Vec<Pointer>,
    /// Whether the game moves mines when the player guesses, so that the layout says nothing of luck.
    pub mines_may_move: bool,
    /// Whether the player was told the total.
    pub knew_total: bool,
    /// Whether the format saves a chord that loses as a click on the mine.
    pub chords_may_be_opens: bool,
    pub warnings: Vec<Message>,
}

/// The seconds from the first open, and a place in cells: across and down.
pub(crate) type Pointer = [f32; 3];

/// The clicks of a game as players count them, with those that changed nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Clicks {
    pub left: usize,
    pub right: usize,
    /// The chords.
    pub double: usize,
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
            date: None,
            pointer: Vec::new(),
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
