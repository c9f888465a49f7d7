//! AVF, from Minesweeper Arbiter: the mines, a line of figures in brackets, events of 8 bytes, and some fields of text.
//!
//! Filler of varying length stands between those parts, so each is found by how it starts.

use super::bytes::{Bytes, Pairs};
use super::mouse::{Button, Event, Moment, Mouse, Settings};
use super::notes::{self, Notes};
use super::{Format, Likeness, Recording, dates};
use crate::board::{Error, Size};
use crate::read::fault::FileFormat;

pub(super) const FORMAT: Format =
    Format { extension: "avf", name: FileFormat::FormatAvf, likeness, read: |bytes| Ok(vec![read(bytes)?]) };

/// The version and four bytes of filler come before the level.
const LEVEL_AT: usize = 5;
/// This stands two bytes before the bracket if question marks are on.
const QUESTION_MARKS: u8 = 17;

fn likeness(bytes: &[u8]) -> Likeness {
    Likeness::Start.when(matches!(bytes.get(LEVEL_AT), Some(3..=6)) && bracket(bytes).is_some())
}

/// Where the figures start. A lone `[` can come earlier, in the filler.
fn bracket(bytes: &[u8]) -> Option<usize> {
    bytes.windows(3).position(|window| matches!(window, [b'[', b'0'..=b'3', b'|']))
}

fn read(file: &[u8]) -> Result<Recording, Error> {
    let mut bytes = Bytes::new(file);
    bytes.take(LEVEL_AT)?;
    let (width, height, count) = match bytes.byte()? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (bytes.number(1)? + 1, bytes.number(1)? + 1, bytes.number(2)?),
        level => return Err(bytes.fault(format!("the level is {level}, and should be from 3 to 6"))),
    };
    let layout = bytes.mines(Size::new(width, height)?, count, Pairs::RowColumnFromOne)?;

    bytes.enter("the figures before the events");
    bytes.take(bracket(bytes.rest()).ok_or_else(|| bytes.cut())?)?;
    let question_marks = file[bytes.offset() - 2] == QUESTION_MARKS;
    let figures = bytes.take(bytes.rest().iter().position(|&byte| byte == b']').ok_or_else(|| bytes.cut())? + 1)?;
    let date = figures.split(|&byte| byte == b'|').find_map(dates::written);
    // The first event is in second 1, at an x below 512.
    let first = bytes.rest().windows(3).position(|window| matches!(window, [_, 0 | 1, 1]));
    bytes.take(first.ok_or_else(|| bytes.cut())?)?;

    bytes.enter("the events");
    let mut mouse = Mouse::new(layout, Settings { question_marks, ..Settings::default() });
    loop {
        let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] = bytes.array()?.map(i64::from);
        let seconds = seconds_high << 8 | seconds_low;
        if seconds == 0 {
            return mouse.finish("avf", Notes { player: player(bytes.rest()), date, ..Notes::default() });
        }
        let event = event(code).ok_or_else(|| bytes.fault(format!("an event has the unknown code {code}")))?;
        let ms = (seconds - 1) * 1000 + hundredths * 10;
        mouse.feed(event, Moment { ms, x: x_high << 8 | x_low, y: y_high << 8 | y_low })?;
    }
}

fn event(code: i64) -> Option<Event> {
    Some(match code {
        1 => Event::Motion,
        3 => Event::Down(Button::Left),
        5 | 21 => Event::Up(Button::Left),
        9 => Event::Down(Button::Right),
        17 | 145 => Event::Up(Button::Right),
        33 => Event::Down(Button::Middle),
        65 | 193 => Event::Up(Button::Middle),
        11 => Event::ShiftDown,
        _ => return None,
    })
}

/// The last field names the program, and the one before it the player. A file that is cut here has neither.
fn player(tail: &[u8]) -> Option<String> {
    let mut fields = tail.trim_ascii_end().rsplit(|&byte| byte == b'\r');
    let (program, player) = (fields.next()?, fields.next()?);
    let is_whole = String::from_utf8_lossy(program).to_lowercase().contains("sweeper");
    notes::name(player, None).filter(|_| is_whole)
}
