//! RAWVF, the text that any recording can be converted to: `Key: value` lines, the board, and a line for each event.
//!
//! Programs add keys and lines of their own, which are passed over. A mouse event that cannot be read is an error.

use std::fmt::Display;

use super::mouse::{Button, Event, Moment, Mouse, Settings};
use super::notes::{self, Mode, Notes};
use super::{Format, Likeness, Recording, unsupported};
use crate::board::{Error, Size};
use crate::game::{Layout, State};
use crate::read::fault::{FileFormat, damage};

pub(super) const FORMAT: Format =
    Format { extension: "rawvf", name: FileFormat::FormatRawvf, likeness, read: |bytes| Ok(vec![read(bytes)?]) };

const EVENTS: [(&str, Event); 9] = [
    ("mv", Event::Motion),
    ("lc", Event::Down(Button::Left)),
    ("lr", Event::Up(Button::Left)),
    ("rc", Event::Down(Button::Right)),
    ("rr", Event::Up(Button::Right)),
    ("mc", Event::Down(Button::Middle)),
    ("mr", Event::Up(Button::Middle)),
    ("sc", Event::ShiftDown),
    ("mt", Event::ToggleQuestionMarks),
];
/// No game lasts this many seconds, which is over a year.
const MAX_SECONDS: f64 = 4e7;

/// A line that is not blank. It stays as bytes, since a name can be in any code page.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    bytes: &'a [u8],
}

impl<'a> Line<'a> {
    fn fault(self, fault: impl Display) -> Error {
        damage(format!("at line {}, {fault}", self.number))
    }

    /// The key in lower case, and the value.
    fn setting(self) -> Option<(Vec<u8>, &'a [u8])> {
        let (key, value) = self.bytes.split_at(self.bytes.iter().position(|&byte| byte == b':')?);
        Some((key.trim_ascii().to_ascii_lowercase(), value[1..].trim_ascii()))
    }

    fn has_key(self, key: &[u8]) -> bool {
        self.setting().is_some_and(|(found, _)| found == key)
    }

    /// If the line starts like a number: that time, the word after it, and the rest.
    fn timed(self) -> Option<(&'a str, &'a str, &'a str)> {
        let text = self.bytes.utf8_chunks().next()?.valid();
        let (seconds, rest) = text.split_once([' ', '\t']).filter(|_| matches!(self.bytes[0], b'0'..=b'9' | b'-'))?;
        let rest = rest.trim_start();
        let (word, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_alphabetic).count());
        Some((seconds, word, rest))
    }
}

fn lines(text: &[u8]) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = (1..).zip(text.split(|&byte| byte == b'\n'));
    lines.map(|(number, line)| Line { number, bytes: line.trim_ascii() }).filter(|line| !line.bytes.is_empty())
}

fn event(word: &str) -> Option<Event> {
    EVENTS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, event)| event)
}

/// `Board:` alone could be the title of a position.
fn likeness(text: &[u8]) -> Likeness {
    let mut from_board = lines(text).skip_while(|line| !line.has_key(b"board"));
    let has_events = from_board.any(|line| line.timed().is_some_and(|(_, word, _)| event(word).is_some()));
    Likeness::Signature.when(has_events || lines(text).next().is_some_and(|line| line.has_key(b"rawvf_version")))
}

fn read(text: &[u8]) -> Result<Recording, Error> {
    let last = lines(text).last().map_or(1, |line| line.number);
    let cut = |part: &str| damage(format!("it breaks off at line {last}, {part}"));
    let mut lines = lines(text);

    let mut header = Header::default();
    let board = loop {
        match lines.next().ok_or_else(|| cut("with no \"Board:\" line"))? {
            line if line.has_key(b"board") => break line,
            line => header.read(line)?,
        }
    };
    let Header { width: Some(width), height: Some(height), settings, mut notes } = header else {
        return Err(board.fault("the board starts, and its Width and Height have not been given"));
    };
    let (size, mut mines) = (Size::new(width, height)?, Vec::new());
    for _ in 0..height {
        let row = lines.next().ok_or_else(|| cut("in the board"))?;
        if row.bytes.len() != width || !row.bytes.iter().all(|symbol| b"*0".contains(symbol)) {
            return Err(row.fault(format!("a row of the board is not {width} cells of * and 0")));
        }
        mines.extend(row.bytes.iter().map(|&symbol| symbol == b'*'));
    }
    let mut mouse = Mouse::new(Layout::from_mask(size, mines, None)?, settings);
    if !lines.clone().any(|line| line.has_key(b"events") || line.timed().is_some()) {
        return Err(cut("before the events"));
    }
    notes.result = events(lines, &mut mouse)?;
    mouse.finish("rawvf", notes)
}

#[derive(Default)]
struct Header {
    width: Option<usize>,
    height: Option<usize>,
    settings: Settings,
    notes: Notes,
}

impl Header {
    fn read(&mut self, line: Line<'_>) -> Result<(), Error> {
        let Some((key, value)) = line.setting() else { return Ok(()) };
        let number = || {
            let number = String::from_utf8_lossy(value).parse().ok().filter(|n| (1..=Size::MAX_SIDE).contains(n));
            number.ok_or_else(|| line.fault(format!("the value is not a number from 1 to {}", Size::MAX_SIDE)))
        };
        let refuse = |game: &str| Err(unsupported(format!("line {} says that it is {game}", line.number)));
        match (&key[..], &value.to_ascii_lowercase()[..]) {
            (b"width", _) => self.width = Some(number()?),
            (b"height", _) => self.height = Some(number()?),
            (b"squaresize", _) => self.settings.square = number()? as i64,
            (b"marks" | b"questionmarks", value) => self.settings.question_marks = value == b"on",
            (b"superclick", value) => self.settings.super_click = value == b"on",
            (b"player", _) => self.notes.player = notes::name(value, None),
            (b"timestamp", value) => self.notes.date = super::dates::written(value),
            (b"level", b"marathon") => return refuse("a marathon of several boards"),
            (b"mode", b"cheat") => return refuse("a game in cheat mode"),
            (b"mode", b"upk") => self.notes.mode = Mode::Replayed,
            (b"mode", b"lucky") => self.notes.mode = Mode::MovesMines,
            _ => {}
        }
        Ok(())
    }
}

/// Plays the events, and returns the result if a line gives it.
fn events<'a>(lines: impl Iterator<Item = Line<'a>>, mouse: &mut Mouse) -> Result<Option<State>, Error> {
    let (mut result, mut has_pressed) = (None, false);
    for line in lines {
        let Some((seconds, word, rest)) = line.timed() else { continue };
        let Some(event) = event(word) else {
            let results = [("won", State::Won), ("boom", State::Lost)];
            result = result.or(results.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|pair| pair.1));
            continue;
        };
        // A comma may stand for the decimal point.
        let seconds = seconds.replace(',', ".").parse().ok().filter(|seconds: &f64| seconds.abs() < MAX_SECONDS);
        let seconds = seconds.ok_or_else(|| line.fault("the time is impossible"))?;
        let place = if event == Event::ToggleQuestionMarks { Some((0, 0)) } else { pixels(rest) };
        let (x, y) = place.ok_or_else(|| line.fault("a mouse event has no place in brackets, such as (24 18)"))?;
        let moment = Moment { ms: (seconds * 1000.0).round() as i64, x, y };
        // Some programs start to record after the first press.
        if event == Event::Up(Button::Left) && !has_pressed {
            mouse.feed(Event::Down(Button::Left), moment)?;
        }
        has_pressed |= matches!(event, Event::Down(Button::Left) | Event::Up(Button::Left));
        mouse.feed(event, moment)?;
    }
    Ok(result)
}

/// Reads `(X Y)`, which may have a column and a row before it.
fn pixels(text: &str) -> Option<(i64, i64)> {
    let (x, y) = text.split_once('(')?.1.split_once(')')?.0.trim().split_once([' ', '\t'])?;
    Some((x.parse().ok()?, y.trim().parse().ok()?))
}
