//! Links, game IDs and save files from other Minesweeper programs. Nothing is fetched: the board is in the text.
//!
//! Each format has a file, which parses it into a [`Content`]: either a position, or a [`Record`] of a layout and the
//! clicks made on it. Only [`Record::visible`] turns a record into a board, so no hint rests on a hidden mine.

mod fields;
mod find;
mod games;
mod jsminesweeper;
pub(super) mod mbf;
mod minesweepr;
mod pttacg;
mod puzzlink;
mod record;
mod replay;
mod tatham;
mod tatham_save;

use std::ops::Range;

pub(super) use self::games::{LinkedGame, games};
use self::record::Record;
pub(super) use self::replay::is_replay;
use super::json::Source;
use super::{Dialect, Reading, belongs_in_layouts, text};
use crate::board::{Board, Count, Error, ErrorKind, Observation};
use crate::game::Layout;
use crate::wording::{agree, listed, with_article};

/// What a link or a file holds.
enum Content {
    /// A board as the player saw it.
    Position { board: Board, mines: Option<usize>, warning: Option<String> },
    /// The mines, and any clicks.
    Game(Record),
}

/// The names of a format.
#[derive(Clone, Copy)]
struct Format {
    /// For a program, in `read_as`.
    form: &'static str,
    /// For a person.
    name: &'static str,
}

impl Format {
    /// Puts the format's name into an error from its parser.
    fn blame(self, mut error: Error) -> Error {
        let verdict = match error.kind() {
            ErrorKind::Unreadable => "is damaged",
            ErrorKind::TooLarge => "is too large",
            ErrorKind::Usage => "cannot be used",
            _ => return error,
        };
        error.details.problem = format!("the {} {verdict}: {error}", self.name).into();
        if error.details.advice.is_empty() {
            error = error.help("copy or save it again, whole");
        }
        error
    }
}

/// A link or a file, found in a text.
struct Found {
    format: Format,
    /// The bytes of the text that it takes up.
    span: Range<usize>,
    content: Result<Content, Error>,
}

impl Found {
    /// What it holds, or an error that names the format and points into the text.
    fn content(self, text: &str) -> Result<Content, Error> {
        self.content.map_err(|error| match self.format.blame(error) {
            error if error.details.place.is_some() => error,
            error => locate(error, text, self.span.start),
        })
    }
}

fn locate(error: Error, text: &str, offset: usize) -> Error {
    Source { text, first_line: 1 }.locate(error, offset)
}

/// The one file that a text is, or else each link in it. A link is parsed only when it is asked for.
fn find_all(text: &str) -> impl Iterator<Item = Found> {
    let file = replay::find(text).or_else(|| tatham_save::find(text));
    let mut all = find::links(if file.is_some() { "" } else { text });
    // Hex comes last, since a line of a wrapped link can look like it.
    file.or_else(|| all.next()).or_else(|| mbf::find_hex(text)).into_iter().chain(all)
}

/// Whether an argument is a link, a game ID or an MBF file in hex, and so not the name of a file.
#[cfg(feature = "cli")]
pub(crate) fn is_link(argument: &str) -> bool {
    find::is_address(argument) || find_all(argument).next().is_some()
}

/// Reads the position in a link or a file. `None` leaves the text to the other readers.
pub(super) fn read(text: &str, dialect: &Dialect) -> Option<Result<Reading, Error>> {
    let mut all = find_all(text);
    let Some(found) = all.next() else {
        return find::is_address(text).then(|| Err(holds_no_board()));
    };
    let Range { start, end } = found.span;
    let (first, last) = (1 + text[..start].matches('\n').count(), 1 + text[..end].matches('\n').count());
    let others = (1..).zip(text.split('\n')).map(|(number, line)| (number, line, !(first..=last).contains(&number)));

    // A link above or below a grid says where the grid came from.
    let rest: String =
        others.clone().flat_map(|(_, line, is_other)| [if is_other { line } else { "" }, "\n"]).collect();
    match text::read(&rest, dialect) {
        Ok(mut grid) if grid.seen.board.size().width().min(grid.seen.board.size().height()) > 1 => {
            grid.warnings
                .push(format!("the grid was read, and the {} on line {first} was not", found.format.name).into());
            return Some(Ok(grid));
        }
        Err(error) if error.kind() == ErrorKind::GameOver => return Some(Err(error)),
        _ => {}
    }
    let around = format!("{}{}{}", &text[..start], "\n".repeat(last - first), &text[end..]);
    if let Err(error) = text::check_geometry(&around) {
        return Some(Err(error));
    }
    if let Some(second) = all.next() {
        let error = Error::new(ErrorKind::Ambiguous, "this is a second link or game ID").help("give one at a time");
        return Some(Err(locate(error, text, second.span.start)));
    }
    let unused = others.filter(|(_, line, is_other)| *is_other && !line.trim().is_empty()).map(|(number, ..)| number);
    let format = found.format;
    Some(found.content(text).and_then(|content| reading(format, content, &unused.collect::<Vec<_>>())))
}

fn reading(format: Format, content: Content, unused_lines: &[usize]) -> Result<Reading, Error> {
    let (board, mines, warning) = match content {
        Content::Position { board, mines, warning } => (board, mines, warning),
        Content::Game(record) if record.is_bare() => return Err(belongs_in_layouts()),
        Content::Game(record) => (record.visible()?, Some(record.total()), None),
    };
    let mut note = format!("read {} board from the {}", with_article(board.size()), format.name);
    if !unused_lines.is_empty() {
        note += &format!(", and passed over {} {}", agree(unused_lines.len(), "line", "lines"), listed(unused_lines));
    }
    let (count, warnings) = (mines.map(Count::Total), Vec::from_iter(warning.map(Into::into)));
    let seen = Observation { count, ..Observation::new(board) };
    Ok(Reading { warnings, note: Some(note.into()), ..Reading::of(seen, format.form) })
}

/// Reads the layout in a file, or in each link of a text. `None` leaves the text to the other readers.
pub(super) fn layouts(text: &str) -> Option<Result<Vec<Layout>, Error>> {
    let layout = |found: Found| {
        let (name, start) = (found.format.name, found.span.start);
        match found.content(text)? {
            Content::Game(record) => record.into_layout(),
            Content::Position { .. } => {
                let error = Error::usage(format!("the {name} does not say where the mines are"));
                Err(locate(error.help("for a hint, give it to mine-hint without `layouts`"), text, start))
            }
        }
    };
    let mut all = find_all(text).peekable();
    match all.peek() {
        Some(_) => Some(all.map(layout).collect()),
        None => find::is_address(text).then(|| Err(holds_no_board())),
    }
}

fn holds_no_board() -> Error {
    Error::unreadable("this link holds no board that mine-hint can read, and nothing is fetched")
        .help("open it, then give a screenshot of the board or its text")
}
