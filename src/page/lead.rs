//! The one cell that stands out on a board, with the words that point at it.

use schemars::JsonSchema;
use serde::Serialize;

use crate::board::{Cell, Mark};
use crate::message::Message;
use crate::words::Words;

#[derive(Serialize, JsonSchema)]
pub(super) struct Lead {
    pub cell: Cell,
    /// None for a cell of the player's own choice, and for a number.
    mark: Option<LeadMark>,
    label: String,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum LeadMark {
    Safe,
    Mine,
    Guess,
}

impl From<Mark> for LeadMark {
    fn from(mark: Mark) -> Self {
        if mark == Mark::Mine { Self::Mine } else { Self::Safe }
    }
}

impl Lead {
    pub fn new(cell: Cell, mark: Option<LeadMark>, label: Message, words: Words) -> Self {
        Self { cell, mark, label: words.say(label) }
    }
}
