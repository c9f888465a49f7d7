//! An error for a person: what, where, and what next.

use unicode_width::UnicodeWidthStr;

use super::{Face, Theme, Window, printable, wrapped};
use crate::board::{Cell, Error, Place, Position};
use crate::message::message;

/// The characters of a long line that are quoted on each side of the place.
const CONTEXT: usize = 45;
/// The most cells a side that are drawn around a fault.
const EXCERPT: usize = 30;

pub(crate) fn text(error: &Error, theme: Theme) -> String {
    let details = &error.details;
    let problem = printable(&theme.say(error.problem.clone()));
    let mut out = format!("{} {problem}\n", theme.paint(Theme::BAD, theme.say(message!(ErrorLabel))));
    if !details.verdict.is_empty() {
        out += &(wrapped(&theme.words.paragraph(&details.verdict), super::text::PROSE_COLUMNS).join("\n") + "\n");
    }
    if let Some(place) = details.place.as_ref().filter(|place| !place.text.is_empty()) {
        out += &quote(place, theme);
    }
    for (condition, board) in &details.readings {
        let centre = details.cells.first().copied().unwrap_or(Cell::new(0, 0));
        let picture = Window::around(board.size(), centre, EXCERPT, EXCERPT).faces(theme, |cell| board[cell].into());
        out += &format!("{}\n{picture}", printable(&theme.say(message!(IfReadSo { condition: condition.clone() }))));
    }
    if let Some(position) =
        details.position.as_ref().filter(|_| !details.cells.is_empty() && details.readings.is_empty())
    {
        out += &excerpt(position, &details.cells, theme);
    }
    if let Some(help) = theme.words.help(error) {
        out += &format!("{} {}\n", theme.paint(Theme::STRONG, theme.say(message!(HelpLabel))), printable(&help));
    }
    out
}

fn quote(place: &Place, theme: Theme) -> String {
    let skipped = (place.column - 1).saturating_sub(CONTEXT);
    let part = |length: usize| printable(&place.text.chars().skip(skipped).take(length).collect::<String>());
    let (before, shown) = (part(place.column - 1 - skipped), part(2 * CONTEXT));
    let lead = if skipped > 0 { "..." } else { "" };
    let tail = if place.text.chars().nth(skipped + 2 * CONTEXT).is_some() { "..." } else { "" };
    let (line, gap) = (place.line.to_string(), " ".repeat(lead.len() + before.width()));
    let at = theme.say(message!(PlaceInText { line: place.line, column: place.column }));
    let caret = theme.paint(Theme::BAD, format_args!("^ {at}"));
    format!("  {line} | {lead}{shown}{tail}\n  {} | {gap}{caret}\n", " ".repeat(line.len()))
}

/// The part of the board around some cells, which are in brackets.
fn excerpt(position: &Position, cells: &[Cell], theme: Theme) -> String {
    let board = position.board();
    let mut window = Window::covering(board.size(), cells, 2);
    if window.rows.len().max(window.cols.len()) > EXCERPT {
        window = Window::around(board.size(), cells[0], EXCERPT, EXCERPT);
    }
    window.bracketed(theme, |cell| {
        (Face::unmarked(position, cell), cells.binary_search(&cell).is_ok().then_some((['[', ']'], Theme::BAD)))
    })
}
