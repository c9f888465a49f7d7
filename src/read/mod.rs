//! From the bytes that a user has to a position.
//!
//! The bytes are a `picture`, one of the `links` that other programs share, or `text` in any form.
//! A silent misread is the worst outcome, so where two readings stand, the input is refused.

mod decode;
pub(crate) mod flags;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
pub(crate) mod json;
pub(crate) mod layouts;
mod links;
mod loss;
mod picture;
pub(crate) mod plain;
pub(crate) mod recordings;
mod text;

use std::borrow::Cow;
use std::str::FromStr;

pub(crate) use decode::decode;
pub use flags::Numbers;
pub(crate) use loss::Loss;
pub(crate) use picture::{is_picture, picture};
pub(crate) use text::{Dialect, Form, no_board};
#[cfg(feature = "cli")]
pub(crate) use {
    decode::MAX_TEXT,
    links::is_link,
    picture::MAX_PICTURE,
    text::{FORMS, folded},
};

use self::links::mbf;
use crate::board::{Board, Error, Observation, Placement, Position};
use crate::message::Message;

pub(crate) fn belongs_in_layouts() -> Error {
    let help = "to play it, give it to play or autoplay with `layouts: FILE`";
    let mut error =
        Error::usage("this is a layout, which shows where the mines are, and not a board as a player sees it");
    error.details.is_layout = true;
    error.help(help)
}

/// What an input says.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub seen: Observation,
    /// The name of the form.
    pub form: &'static str,
    pub is_from_a_link: bool,
    /// Where the board lies, if it was read from a picture.
    pub placement: Option<Placement>,
    /// How it was read, for a person, unless it was plain.
    pub note: Option<Message>,
    pub warnings: Vec<Message>,
    /// If the game is lost. The board is then the one before the last click.
    pub loss: Option<Loss>,
}

impl Reading {
    pub fn new(board: Board, form: &'static str) -> Self {
        Self::of(Observation::new(board), form)
    }

    pub fn of(seen: Observation, form: &'static str) -> Self {
        Self { seen, form, is_from_a_link: false, placement: None, note: None, warnings: Vec::new(), loss: None }
    }

    pub fn is_picture(&self) -> bool {
        self.form == picture::FORM
    }

    /// Whether its numbers are as some game showed them. Our own marked board has judged its flags already, and a link
    /// holds a program's own numbers.
    pub fn may_be_misread(&self) -> bool {
        self.loss.is_none() && self.form != "marked" && !self.is_from_a_link
    }

    /// The position, and the warnings.
    pub fn into_position(self) -> Result<(Position, Vec<Message>), Error> {
        match self.loss {
            Some(loss) => Err(loss.error),
            None => Ok((self.seen.position()?, self.all_warnings())),
        }
    }

    /// The reader's warnings, and those on the total.
    pub fn all_warnings(&self) -> Vec<Message> {
        let on_the_total = match (self.seen.count, self.seen.cropped.any()) {
            (Some(_), true) if !self.seen.may_be_whole => {
                Some("the number of mines is not used, because the board is cropped")
            }
            (None, false) if self.is_picture() && self.loss.is_none() => {
                Some("no mine counter was read; give the game's with `mines_left: N`, which may settle more")
            }
            _ => None,
        };
        self.warnings.iter().cloned().chain(on_the_total.map(Into::into)).collect()
    }

    /// Adds to an error how the board was read, and where it lies.
    pub fn own(&self, mut error: Error) -> Error {
        (error.details.note, error.details.placement) = (self.note.clone(), self.placement);
        error
    }
}

/// The text of a JSON request, if that is what the bytes are.
pub(crate) fn json_request(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let text = unfenced(decode(bytes).ok().filter(|_| !is_picture(bytes))?);
    (text.trim_start().starts_with('{')
        && !text.trim_start()[1..].trim_start().starts_with('{')
        && !links::is_replay(&text))
    .then_some(text)
}

/// Reads one board from anything but a JSON request.
pub(crate) fn read(bytes: &[u8], dialect: &Dialect) -> Result<Reading, Error> {
    if is_picture(bytes) {
        return picture(bytes);
    }
    let refuse_mbf = || Err(mbf::layout(bytes).err().unwrap_or_else(belongs_in_layouts));
    if mbf::is_whole(bytes) && bytes.iter().any(|byte| *byte < b'\t') {
        return refuse_mbf();
    }
    let text = match decode(bytes) {
        Err(_) if mbf::is_cut(bytes) => return refuse_mbf(),
        text => unfenced(text?),
    };
    match links::read(&text, dialect) {
        Some(reading) => Ok(Reading { is_from_a_link: true, ..reading? }),
        None => text::read(&text, dialect),
    }
}

/// JSON without the code fence and the remarks around it. Its lines keep their numbers.
fn unfenced(text: Cow<'_, str>) -> Cow<'_, str> {
    let inside =
        text.split_once("```").and_then(|(before, rest)| Some((before, rest.split_once('\n')?.1.split_once("```")?.0)));
    match inside.filter(|(_, json)| json.trim_start().starts_with('{')) {
        Some((before, json)) => ("\n".repeat(before.matches('\n').count() + 1) + json).into(),
        None => text,
    }
}

impl FromStr for Board {
    type Err = Error;

    /// Reads rows of `.`, `F` and `0`-`8`, and nothing else.
    fn from_str(text: &str) -> Result<Self, Error> {
        let rows: Vec<&str> = text.lines().collect();
        plain::board(&rows)
            .map_err(|fault| fault.error.at(fault.row + 1, fault.column + 1, rows.get(fault.row).unwrap_or(&"")))
    }
}
