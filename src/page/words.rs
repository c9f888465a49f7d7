//! The engine's messages as the page shows them: whole sentences, which name its controls and not the settings.

use crate::board::Cell;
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
