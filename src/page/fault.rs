//! An error, with what it takes to show it and to mend it.

use schemars::JsonSchema;
use serde::Serialize;

use crate::board::{Cell, Error, ErrorKind};
use crate::coach::ReviewFault;
use crate::message::message;
use crate::read::ReadFault;
use crate::words::Words;

/// The characters that are quoted on each side of the place.
const CONTEXT: usize = 40;

#[derive(Serialize, JsonSchema)]
pub(super) struct Fault {
    message: String,
    help: Option<String>,
    /// The line of a text at fault, cut at the place.
    quote: Option<Quote>,
    /// The cells at fault or in doubt.
    cells: Vec<Cell>,
    /// Whether no layout fits the board.
    is_impossible: bool,
    mends: Vec<Mend>,
    /// The label of a button that takes the total away, where that would mend the board.
    drop_total: Option<String>,
    readings: Vec<Choice>,
    /// What the file holds, if that is for another part of the page.
    holds: Option<Holds>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Holds {
    Board,
    Game,
    Layout,
}

impl Holds {
    fn of(error: &Error) -> Option<Self> {
        let is_in_play = |can_be_marked| error.is(ReviewFault::NoLossToReview { can_be_marked });
        match error.kind() {
            ErrorKind::GameOver => Some(Self::Game),
            _ if error.is(ReadFault::IsARecording) => Some(Self::Game),
            _ if error.is(ReadFault::IsALayout) => Some(Self::Layout),
            // Only a hint lets the player settle what is in doubt.
            ErrorKind::Ambiguous => Some(Self::Board),
            _ => (is_in_play(true) || is_in_play(false)).then_some(Self::Board),
        }
    }
}

#[derive(Serialize, JsonSchema)]
struct Quote {
    line: usize,
    before: String,
    after: String,
}

/// A change to one cell that would make the board possible.
#[derive(Serialize, JsonSchema)]
struct Mend {
    label: String,
    cell: Cell,
    tile: char,
}

/// One of the boards that a file could be.
#[derive(Serialize, JsonSchema)]
struct Choice {
    label: String,
    rows: Vec<String>,
}

impl Fault {
    pub fn new(error: &Error, words: Words) -> Self {
        let details = &error.details;
        let quote = details.place.as_ref().filter(|place| !place.text.is_empty()).map(|place| {
            let at = place.column.saturating_sub(1);
            let part = |from: usize, to: usize| place.text.chars().take(to).skip(from).collect();
            Quote { line: place.line, before: part(at.saturating_sub(CONTEXT), at), after: part(at, at + CONTEXT) }
        });
        let mends = details.mends.iter().map(|&(cell, tile)| {
            let label = message!(MendCell { cell, tile: tile.symbol(), is_open: tile.is_open() });
            Mend { label: words.say(label), cell, tile: tile.symbol() }
        });
        let readings = details.readings.iter().map(|(condition, board)| Choice {
            label: words.say(message!(ChooseReading { condition: condition.clone() })),
            rows: board.plain_rows(),
        });
        Self {
            message: words.problem(error),
            help: match details.readings.len() {
                0 => words.help(error),
                count => Some(words.say(message!(ChooseYourBoard { count }))),
            },
            quote,
            cells: details.cells.clone(),
            is_impossible: error.kind() == ErrorKind::Contradiction,
            mends: mends.collect(),
            drop_total: details.mines_range.map(|_| words.say(message!(DropTotal))),
            readings: readings.collect(),
            holds: Holds::of(error),
        }
    }
}
