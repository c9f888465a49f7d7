//! What a recording says about its game, beside the mines and the mouse.

use encoding_rs::{Encoding, GBK, UTF_8, WINDOWS_1252};

use super::unsupported;
use crate::board::Error;
use crate::game::State;
use crate::message::Message;
use crate::read::fault::ReadRemark;
use crate::read::tables::decoded;

/// The most characters of a name that are kept.
const LONGEST_NAME: usize = 60;

#[derive(Default)]
pub(super) struct Notes {
    pub player: Option<String>,
    pub date: Option<time::Date>,
    pub mode: Mode,
    /// How the game ended, if the file says.
    pub result: Option<State>,
}

/// The modes of play, as far as they matter to a review.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Mode {
    #[default]
    Standard,
    /// The player has played this board before.
    Replayed,
    Cheat,
    /// The game moves mines, to forgive a guess or to punish it.
    MovesMines,
}

impl Mode {
    /// The mode with this number in EVF and RMV.
    pub fn numbered(number: usize) -> Result<Self, Error> {
        match number {
            0 | 3..=5 => Ok(Self::Standard),
            1 => Ok(Self::Replayed),
            2 => Ok(Self::Cheat),
            6..=10 => Ok(Self::MovesMines),
            11..=16 => Err(unsupported(format!("it was played in mode {number}, where chords or flags cascade"))),
            _ => Err(unsupported(format!("its header gives mode {number}, whose rules are not known"))),
        }
    }
}

impl Notes {
    /// What the reader of a review should know, given how the clicks end the game.
    pub fn warnings(&self, played: State) -> Vec<Message> {
        let word = |state| match state {
            State::Playing => "unfinished",
            State::Won => "won",
            State::Lost => "lost",
        };
        let mode = match self.mode {
            Mode::Replayed => Some(ReadRemark::BoardWasReplayed),
            Mode::Cheat => Some(ReadRemark::PlayedInCheatMode),
            Mode::Standard | Mode::MovesMines => None,
        };
        let stated = self.result.filter(|&stated| stated != played);
        let result = stated.map(|stated| ReadRemark::ResultDiffers { stated: word(stated), played: word(played) });
        mode.into_iter().chain(result).map(Into::into).collect()
    }
}

/// A player's name as one short line of text.
///
/// Most formats do not name their encoding. Many players are Chinese, and GBK writes their names in pairs of high
/// bytes, while the accents of a Western name mostly stand alone.
pub(super) fn name(bytes: &[u8], encoding: Option<&'static Encoding>) -> Option<String> {
    let guess = || match str::from_utf8(bytes) {
        Ok(_) => UTF_8,
        Err(_) if bytes.split(u8::is_ascii).any(|run| run.len() >= 4) => GBK,
        Err(_) if bytes.split(u8::is_ascii).all(|run| run.len() % 2 == 0) => GBK,
        Err(_) => WINDOWS_1252,
    };
    let text = decoded(bytes, encoding.unwrap_or_else(guess));
    let breaks_or_turns_text = |symbol| matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = text.trim().chars().filter(|&symbol| !symbol.is_control() && !breaks_or_turns_text(symbol));
    Some(shown.take(LONGEST_NAME).collect::<String>()).filter(|name| !name.is_empty())
}
