//! What some bytes are, and each use of them: as a board, as games or as layouts.

use std::str::FromStr;

use super::decode::{decode, decode_any_length, without_mark};
use super::fault::{FileFormat, ReadFault};
use super::links::{self, Links, mbf};
use super::picture::{self, is_picture};
use super::reading::Reading;
use super::recordings::{self, Found, Recording};
use super::text::{self, Dialect};
use super::{layouts, log};
use crate::board::Error;
use crate::game::Layout;
use crate::message::message;

#[derive(Clone, Debug)]
pub(crate) enum Input {
    Picture(Vec<u8>),
    /// A JSON request.
    Request(String),
    /// The games that a program recorded, or that we saved.
    Recordings(Vec<Recording>),
    /// The lines that autoplay wrote.
    Log(String),
    /// An MBF file, or lines of JSON.
    Layouts(Vec<Layout>),
    Links(Links),
    /// A board or a layout, in any of the ways that people write them.
    Text(String),
    /// A file that is damaged or is of no kind that we know. Every use of it fails alike.
    Faulty(Error),
}

/// The kinds of file that start with a JSON object.
#[derive(Clone, Copy, PartialEq)]
enum Json {
    Request,
    SavedGame,
    Log,
    Layouts,
}

impl Json {
    /// Goes by the keys alone, since a damaged file does not parse.
    fn of(text: &str) -> Option<Self> {
        let inside = text.trim_start().strip_prefix('{').filter(|rest| !rest.trim_start().starts_with('{'))?;
        let has_list = |key: &str| {
            let mut values = inside.split(key).skip(1).filter_map(|rest| rest.trim_start().strip_prefix(':'));
            values.next().is_some_and(|value| value.trim_start().starts_with('['))
        };
        Some(match () {
            () if links::is_replay(text) => return None,
            () if !has_list("\"layout\"") || inside.contains("\"board\"") => Self::Request,
            () if inside.starts_with(r#""version":1,"layout":"#) || has_list("\"moves\"") => Self::SavedGame,
            () if inside.contains("\"won\"") || inside.contains("\"guesses\"") => Self::Log,
            () => Self::Layouts,
        })
    }
}

impl Input {
    /// `extension` is that of the file's name, in lower case.
    pub fn identify(bytes: impl Into<Vec<u8>>, extension: Option<&str>) -> Self {
        let bytes = bytes.into();
        if is_picture(&bytes) {
            Self::Picture(bytes)
        } else {
            Self::of_bytes(bytes, extension).unwrap_or_else(Self::Faulty)
        }
    }

    fn of_bytes(bytes: Vec<u8>, extension: Option<&str>) -> Result<Self, Error> {
        let is_mbf = mbf::is_whole(&bytes) && bytes.iter().any(|&byte| byte < b'\t');
        let bytes = if is_mbf { bytes } else { without_mark(bytes) };
        let likely_fault = match recordings::find(&bytes, extension) {
            Found::Certain(games) => return games.map(Self::Recordings),
            Found::Likely(fault) => Some(fault),
            Found::Nothing => None,
        };
        // Only a log may be longer than a board.
        let first_line = bytes.split(|&byte| byte == b'\n').find(|line| !line.trim_ascii().is_empty());
        let is_log = first_line.and_then(|line| Json::of(str::from_utf8(line).ok()?)) == Some(Json::Log);
        match if is_log { decode_any_length(&bytes) } else { decode(&bytes) } {
            Ok(text) if !is_mbf => {
                let text = text.into_owned();
                drop(bytes);
                Self::of_text(unfenced(text))
            }
            Err(fault) if !is_mbf && !mbf::is_cut(&bytes) => Err(likely_fault.unwrap_or(fault)),
            _ => Ok(Self::Layouts(vec![mbf::layout(&bytes)?])),
        }
    }

    fn of_text(text: String) -> Result<Self, Error> {
        Ok(match Json::of(&text) {
            Some(Json::Request) => Self::Request(text),
            Some(Json::SavedGame) => Self::Recordings(recordings::saved(&text, 1)?),
            Some(Json::Log) => Self::Log(text),
            Some(Json::Layouts) => Self::Layouts(layouts::from_objects(&text, FileFormat::FormatLayouts)?),
            None if links::is_link(&text) => Self::Links(Links(text)),
            None => Self::Text(text),
        })
    }

    /// The board that a player sees.
    pub fn reading(&self, dialect: &Dialect) -> Result<Reading, Error> {
        let recording = || Error::usage(ReadFault::IsARecording).help(message!(ReviewInstead));
        match self {
            Self::Picture(bytes) => picture::picture(bytes),
            Self::Text(text) | Self::Request(text) => text::read(text, dialect),
            Self::Links(links) => links.reading(dialect),
            Self::Recordings(games) if games.iter().any(|game| game.replay.moves().len() > 0) => Err(recording()),
            Self::Log(text) => Err(log::lines(text).find_map(Result::err).unwrap_or_else(recording)),
            Self::Recordings(_) | Self::Layouts(_) => Err(ReadFault::layout_for_a_board()),
            Self::Faulty(error) => Err(error.clone()),
        }
    }

    /// The layouts to play, of which there may be none.
    pub fn layouts(&self) -> Result<Vec<Layout>, Error> {
        match self {
            Self::Picture(_) => Err(Error::unreadable(ReadFault::NoLayout)),
            Self::Request(text) => layouts::from_objects(text, FileFormat::FormatLayouts),
            Self::Log(text) => layouts::from_objects(text, FileFormat::FormatLog),
            Self::Recordings(games) => Ok(games.iter().map(|game| game.replay.layout().clone()).collect()),
            Self::Layouts(layouts) => Ok(layouts.clone()),
            Self::Links(links) => links.layouts(),
            Self::Text(text) => layouts::from_grids(text),
            Self::Faulty(error) => Err(error.clone()),
        }
    }

    pub fn first_layout(&self) -> Result<Layout, Error> {
        self.layouts()?.into_iter().next().ok_or_else(|| Error::unreadable(ReadFault::NoLayout))
    }
}

/// JSON without the code fence and the remarks around it. Its lines keep their numbers.
fn unfenced(text: String) -> String {
    let inside =
        text.split_once("```").and_then(|(before, rest)| Some((before, rest.split_once('\n')?.1.split_once("```")?.0)));
    match inside.filter(|(_, json)| json.trim_start().starts_with('{')) {
        Some((before, json)) => "\n".repeat(before.matches('\n').count() + 1) + json,
        None => text,
    }
}

/// Reads a stream of JSON a line at a time, as the kind of file that its first line shows it to be.
#[derive(Default)]
pub(crate) struct LayoutLines(Option<Json>);

impl LayoutLines {
    pub fn read(&mut self, line: &[u8], number: usize) -> Result<Layout, Error> {
        let text = decode(line)?;
        self.0 = self.0.or_else(|| Json::of(&text));
        match self.0 {
            Some(Json::SavedGame) => Input::Recordings(recordings::saved(&text, number)?).first_layout(),
            Some(Json::Log) => layouts::from_object(&text, number, FileFormat::FormatLog),
            Some(_) => layouts::from_object(&text, number, FileFormat::FormatLayouts),
            None => Input::of_text(text.into_owned())?.first_layout(),
        }
    }
}

impl FromStr for Layout {
    type Err = Error;

    /// Reads one layout: rows of `*` and `.`, its JSON, or another program's link or saved game.
    fn from_str(text: &str) -> Result<Self, Error> {
        let several = |all: Vec<Self>| Error::unreadable(ReadFault::SeveralLayouts { count: all.len() });
        let [layout] = Input::identify(text, None).layouts()?.try_into().map_err(several)?;
        Ok(layout)
    }
}
