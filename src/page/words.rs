//! The engine's messages as the page shows them: whole sentences, which name its controls and not the settings.

use serde::Serialize;

use crate::board::{Cell, Error, ErrorKind};
use crate::wording::{capitalised, with_settings};

/// The page's control for each setting.
const CONTROLS: [(&str, &str); 4] = [
    ("mines", "the Total box"),
    ("mines_left", "the Counter box"),
    ("cropped", "“Board goes on”"),
    ("effort", "“Think harder”"),
];

/// Phrases that do not carry over word for word.
const PHRASES: [(&str, &str); 9] = [
    ("give the number of mines with `mines`", "give “Get a hint” the number of mines in `mines`"),
    (" `nudge: why` shows how.", ""),
    ("add `cropped", "tick `cropped"),
    ("with `mines", "in `mines"),
    ("The whole board, in `mines`,", "The whole board, with its total,"),
    ("raise the `effort`", "try `effort`"),
    (" or `strategy`", ""),
    ("a proof, the book, its own", "a proof, the book or its own"),
    ("leave out \"review\" for a hint on it", "give it to “Get a hint”"),
];

/// For a text that the page has no setting to settle.
const REWRITE: &str = "write a line for each row, with . for a hidden cell, 0 to 8 for an opened one and F for a flag";

pub(super) fn sentence(text: &str) -> String {
    let text = PHRASES.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    let control = |name: &str, _: Option<&str>| CONTROLS.iter().find(|row| row.0 == name).map(|row| row.1.to_owned());
    let text = with_settings(&text, control);
    // A cell's name keeps its small letter.
    let text = if text.split([' ', ',']).next().is_some_and(|word| word.parse::<Cell>().is_ok()) {
        text
    } else {
        capitalised(&text)
    };
    if text.ends_with(['.', '?']) { text } else { text + "." }
}

pub(super) fn sentences<'a>(texts: impl IntoIterator<Item = &'a String>) -> Vec<String> {
    texts.into_iter().map(|text| sentence(text)).collect()
}

/// An error, with what it takes to show it and to mend it.
#[derive(Serialize)]
pub(super) struct Fault {
    kind: ErrorKind,
    message: String,
    help: Option<String>,
    /// The line of a text at fault, cut at the place.
    quote: Option<Quote>,
    cells: Vec<Cell>,
    mends: Vec<Mend>,
    /// The least and the most mines that would fit.
    mines_range: Option<(usize, usize)>,
    readings: Vec<Choice>,
}

#[derive(Serialize)]
struct Quote {
    line: usize,
    before: String,
    after: String,
}

#[derive(Serialize)]
struct Mend {
    #[serde(flatten)]
    cell: Cell,
    symbol: char,
}

/// One of the boards that a text could be.
#[derive(Serialize)]
struct Choice {
    condition: String,
    rows: Vec<String>,
}

impl Fault {
    pub fn new(error: &Error) -> Self {
        /// The characters that are quoted on each side of the place.
        const CONTEXT: usize = 40;
        let details = &error.details;
        let help = match error.advice().map(sentence) {
            _ if details.readings.len() == 1 => {
                Some(sentence("check the board against your game, and choose it if it is right"))
            }
            _ if !details.readings.is_empty() => Some(sentence("choose the one that is your board")),
            _ if details.is_draft => Some(sentence("tap each outlined cell to say what it shows")),
            Some(help) if help.contains('`') => Some(sentence(REWRITE)),
            help => help,
        };
        let quote = details.place.as_ref().filter(|place| !place.text.is_empty()).map(|place| {
            let at = place.column.saturating_sub(1);
            let part = |from: usize, to: usize| place.text.chars().take(to).skip(from).collect();
            Quote { line: place.line, before: part(at.saturating_sub(CONTEXT), at), after: part(at, at + CONTEXT) }
        });
        let choice = |(condition, board): &(crate::message::Message, crate::board::Board)| Choice {
            condition: capitalised(&crate::words::Words::default().say(condition.clone())),
            rows: board.plain_rows(),
        };
        Self {
            kind: details.kind,
            message: sentence(&error.to_string()),
            help,
            quote,
            cells: details.cells.clone(),
            mends: details.mends.iter().map(|&(cell, tile)| Mend { cell, symbol: tile.symbol() }).collect(),
            mines_range: details.mines_range,
            readings: details.readings.iter().map(choice).collect(),
        }
    }
}
