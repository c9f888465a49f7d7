//! RMV, from Viennasweeper, in versions 1 and 2: a header of lengths, and then a section for each.
//!
//! The events include what each cell showed, so the mines can be checked against the numbers.

use encoding_rs::UTF_8;

use super::bytes::{Bytes, Pairs};
use super::mouse::{Button, Event, Moment, Mouse, NUMBERED, Settings};
use super::notes::{self, Mode, Notes};
use super::{Format, Likeness, Recording, dates, unsupported};
use crate::board::Error;
use crate::game::State;
use crate::read::fault::FileFormat;

pub(super) const FORMAT: Format = Format {
    extension: "rmv",
    name: FileFormat::FormatRmv,
    likeness: |bytes| Likeness::Signature.when(bytes.starts_with(SIGNATURE)),
    read: |bytes| Ok(vec![read(bytes)?]),
};

const SIGNATURE: &[u8] = b"*rmv";
/// Version 1 measures from the corner of the window, and the board starts here.
const CORNER: (i64, i64) = (12, 56);
/// The code of a cell that shows a 0. The other numbers follow it.
const ZERO: u8 = 18;

fn read(file: &[u8]) -> Result<Recording, Error> {
    let mut bytes = Bytes::new(file);
    if bytes.take(SIGNATURE.len())? != SIGNATURE {
        return Err(bytes.fault("it does not start with *rmv"));
    }
    let is_v2 = match bytes.number(2)? {
        1 => false,
        2 => true,
        version => return Err(unsupported(format!("byte 4 gives version {version}, and versions 1 and 2 are read"))),
    };
    // Version 2 names the program here. The file's size, and the length of the events, are often wrong.
    bytes.take(if is_v2 { 6 } else { 4 })?;
    let mut length = |is_there: bool| if is_there { bytes.number(2) } else { Ok(0) };
    let (result, program, player) = (length(!is_v2)?, length(true)?, length(true)?);
    let (board, flags, properties, extensions) = (length(true)?, length(true)?, length(true)?, length(is_v2)?);
    bytes.take(6 + result + program)?;
    let mut player = bytes.section("the player's names", player)?;
    let mut board = bytes.section("the board", board)?;
    let mut flags = bytes.section("the first flags", flags)?;
    let mut properties = bytes.section("the properties", properties)?;
    bytes.section("the extensions", extensions)?;

    let date = dates::since_1970(1000 * u64::from(u32::from_be_bytes(board.array()?)));
    let layout = board.layout(Pairs::ColumnRow)?;
    let [question_marks, _no_flags, mode, _level] = properties.array()?;
    let is_utf8 = is_v2 || properties.rest().first() == Some(&1);
    let mut settings = Settings { question_marks: question_marks != 0, ..Settings::default() };
    if is_v2 {
        let [_, _, square] = properties.array()?;
        settings.square = properties.square(square)?;
    }
    let name = if count(&mut player)? == 0 { &[] } else { player.counted(1)? };
    let (player, mode) = (notes::name(name, is_utf8.then_some(UTF_8)), Mode::numbered(mode.into())?);

    let mut mouse = Mouse::new(layout, settings);
    for _ in 0..count(&mut flags)? {
        let cell = flags.cell(mouse.layout().size(), Pairs::ColumnRow)?;
        let [x, y] = [cell.col, cell.row].map(|index| index as i64 * settings.square);
        mouse.feed(Event::EarlyFlag, Moment { ms: 0, x, y })?;
    }
    let result = events(&mut bytes, &mut mouse, is_v2)?;
    mouse.finish("rmv", Notes { player, date, mode, result: Some(result) })
}

/// The number of items in a section. An empty section has none.
fn count(section: &mut Bytes<'_>) -> Result<usize, Error> {
    if section.rest().is_empty() { Ok(0) } else { section.number(2) }
}

/// Plays the events, and returns the result that they end with.
fn events(bytes: &mut Bytes<'_>, mouse: &mut Mouse, is_v2: bool) -> Result<State, Error> {
    bytes.enter("the events");
    let (left, top) = if is_v2 { (0, 0) } else { CORNER };
    let mut last: Option<Moment> = None;
    loop {
        let (event, moment) = match bytes.byte()? {
            0 if !is_v2 => {
                bytes.take(4)?;
                continue;
            }
            code @ 1..=7 => {
                let (ms, _buttons) = (bytes.amount(3)?, bytes.byte()?);
                (NUMBERED[usize::from(code) - 1], Moment { ms, x: bytes.signed()? - left, y: bytes.signed()? - top })
            }
            // A short step: the time since the last event, and a signed half of a byte each for x and y.
            28 if is_v2 => {
                let (Moment { ms, x, y }, [wait, step]) = (last.unwrap_or_default(), bytes.array()?);
                let [right, down] = [step, step << 4].map(|half| i64::from(half.cast_signed() >> 4));
                (Event::Motion, Moment { ms: ms + i64::from(wait), x: x + right, y: y + down })
            }
            code @ (9..=14 | 18..=27) => {
                check_cell(bytes, mouse, code)?;
                continue;
            }
            15 => return Ok(State::Lost),
            16 => return Ok(State::Won),
            17 => return Ok(State::Playing),
            code => return Err(bytes.fault(format!("an event has the unknown code {code}"))),
        };
        // The recording starts after the first press.
        if last.replace(moment).is_none() {
            mouse.feed(Event::Down(Button::Left), moment)?;
        }
        mouse.feed(event, moment)?;
    }
}

/// Reads a cell that changed its look. If it shows a number, the mines must give that number.
fn check_cell(bytes: &mut Bytes<'_>, mouse: &Mouse, code: u8) -> Result<(), Error> {
    let layout = mouse.layout();
    let cell = bytes.cell(layout.size(), Pairs::ColumnRow)?;
    match code.checked_sub(ZERO) {
        Some(number @ 0..=8) if layout.is_mine(cell) || number != layout.mines_around(cell) => {
            Err(bytes.fault(format!("{cell} shows {number}, which does not fit the list of mines")))
        }
        _ => Ok(()),
    }
}
