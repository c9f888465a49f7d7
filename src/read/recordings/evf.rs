//! EVF, from Metasweeper, in versions 0 to 4, and EVFS, which is a bundle of EVF files.
//!
//! Up to version 3 each event has its time and place. Version 4 has the difference from the event before.

use encoding_rs::Encoding;
use time::Date;

use super::bytes::Bytes;
use super::mouse::{Moment, Mouse, NUMBERED, Settings};
use super::notes::{self, Mode, Notes};
use super::{Format, Likeness, Recording, dates, gather, unsupported};
use crate::board::{Error, Size};
use crate::game::{Layout, State};
use crate::read::fault::FileFormat;

pub(super) const FORMAT: Format = Format {
    extension: "evf",
    name: FileFormat::FormatEvf,
    likeness: |bytes| Likeness::Start.when(matches!(bytes.first(), Some(0..=LATEST))),
    read: |bytes| Ok(vec![read(Bytes::new(bytes))?]),
};
pub(super) const BUNDLE: Format = Format {
    extension: "evfs",
    name: FileFormat::FormatEvfs,
    likeness: |bytes| Likeness::Start.when(bytes.first() == Some(&0)),
    read: read_bundle,
};

const LATEST: u8 = 4;
/// The length of the checksum, up to version 3.
const CHECKSUM: usize = 32;
/// Bits of the summary.
const WON: u8 = 0x80;
const CONVERTED: u8 = 0x08;

fn read_bundle(file: &[u8]) -> Result<Vec<Recording>, Error> {
    let mut bytes = Bytes::new(file);
    if let version @ 1.. = bytes.byte()? {
        return Err(unsupported(format!("byte 0 gives version {version}, and version 0 is read")));
    }
    let checksum = bytes.number(2)?;
    let game = |bytes: &mut Bytes<'_>| {
        bytes.enter("the list of games");
        let (_name, length) = (bytes.string()?, bytes.number(4)?);
        let game = read(bytes.section("a game", length)?)?;
        bytes.take(checksum).map(|_| game)
    };
    let first = game(&mut bytes);
    gather([first].into_iter().chain(std::iter::from_fn(|| (!bytes.rest().is_empty()).then(|| game(&mut bytes)))))
}

/// Some programs write the device's id, which came with version 2, into a file that they call version 0 or 1.
fn read(bytes: Bytes<'_>) -> Result<Recording, Error> {
    let has_device = bytes.rest().first().is_some_and(|&version| version >= 2);
    read_game(bytes.clone(), has_device).or_else(|error| match has_device {
        true => Err(error),
        false => read_game(bytes, true).map_err(|_| error),
    })
}

fn read_game(mut bytes: Bytes<'_>, has_device: bool) -> Result<Recording, Error> {
    let (start, [version, summary]) = (bytes.offset(), bytes.array()?);
    if version > LATEST {
        return Err(unsupported(format!("byte {start} gives version {version}, and versions 0 to {LATEST} are read")));
    }
    // Programs disagree on the bit for question marks in these settings, and Metasweeper has no question marks.
    let _settings = bytes.take(usize::from(version >= 3))?;
    let [height, width] = bytes.array()?;
    let (size, count, square) = (bytes.size(width, height)?, bytes.number(2)?, bytes.byte()?);
    let settings = Settings { square: bytes.square(square)?, ..Settings::default() };
    let mode = Mode::numbered(bytes.number(2)?)?;
    let _bbbv_and_time = bytes.take(if version == 4 { 6 } else { 5 })?;

    bytes.enter("the names");
    let (player, date) = if version == 4 { names_v4(&mut bytes, summary)? } else { names(&mut bytes, has_device)? };
    let mut mouse = Mouse::new(layout(&mut bytes, size, count)?, settings);
    bytes.enter("the events");
    match version {
        4 => events_v4(&mut bytes, &mut mouse)?,
        _ => events(&mut bytes, &mut mouse)?,
    }
    let game = mouse.finish("evf", Notes { player, date, mode, result: (summary & WON != 0).then_some(State::Won) })?;
    // A stray zero looks like the end of the events. Only a checksum may follow the true end.
    let checksum = if version == 4 { bytes.number(2).unwrap_or(0) } else { CHECKSUM };
    if bytes.rest().len() > checksum && game.replay.game().state() == State::Playing {
        return Err(bytes.fault("the events stop before the game ends, and the file goes on"));
    }
    Ok(game)
}

/// Reads the fields of text, and returns the player and the date.
fn names(bytes: &mut Bytes<'_>, has_device: bool) -> Result<(Option<String>, Option<Date>), Error> {
    let (_program, player) = (bytes.string()?, bytes.string()?);
    let (_contest, _other_id, start) = (bytes.string()?, bytes.string()?, bytes.string()?);
    // The end and the country. Version 2 adds the device.
    for _ in 0..if has_device { 3 } else { 2 } {
        bytes.string()?;
    }
    Ok((notes::name(player, None), dates::written(start)))
}

fn names_v4(bytes: &mut Bytes<'_>, summary: u8) -> Result<(Option<String>, Option<Date>), Error> {
    let (_country, start, _end, _program) = (bytes.take(2)?, bytes.array()?, bytes.take(8)?, bytes.string()?);
    let mut encoding = None;
    if summary & CONVERTED != 0 {
        let (_converter, label) = (bytes.string()?, bytes.string()?);
        encoding = Encoding::for_label_no_replacement(label);
    }
    let (player, _contest, _other_id, _device) = (bytes.string()?, bytes.string()?, bytes.string()?, bytes.counted(2)?);
    Ok((notes::name(player, encoding), dates::since_1970(u64::from_be_bytes(start) / 1000)))
}

/// A bit for each cell, the highest first.
fn layout(bytes: &mut Bytes<'_>, size: Size, count: usize) -> Result<Layout, Error> {
    bytes.enter("the mines");
    let bits = bytes.take(size.area().div_ceil(8))?;
    let mines = (0..size.area()).map(|at| bits[at / 8] << (at % 8) & 0x80 != 0).collect();
    let layout = Layout::from_mask(size, mines, None).map_err(|error| bytes.blame(error))?;
    match layout.mine_count() {
        found if found == count => Ok(layout),
        found => Err(bytes.fault(format!("the mines come to {found}, and the header gives {count}"))),
    }
}

fn events(bytes: &mut Bytes<'_>, mouse: &mut Mouse) -> Result<(), Error> {
    loop {
        match bytes.number(1)? {
            0 | 255 => return Ok(()),
            code @ 1..=12 => {
                let moment = Moment { ms: bytes.amount(3)?, x: bytes.amount(2)?, y: bytes.amount(2)? };
                mouse.feed(NUMBERED[code - 1], moment)?;
            }
            code => return Err(bytes.fault(format!("an event has the unknown code {code}"))),
        }
    }
}

fn events_v4(bytes: &mut Bytes<'_>, mouse: &mut Mouse) -> Result<(), Error> {
    for _ in 0..bytes.number(2)? {
        let _metric = bytes.string()?;
    }
    let mut now = Moment::default();
    loop {
        match bytes.number(1)? {
            0 => return Ok(()),
            code @ 1..=12 => {
                now = Moment { ms: now.ms + bytes.amount(1)?, x: now.x + bytes.signed()?, y: now.y + bytes.signed()? };
                mouse.feed(NUMBERED[code - 1], now)?;
            }
            // A pause.
            255 => now.ms += bytes.amount(2)?,
            // A change in the state of the game.
            81..=83 | 99 => now.ms += bytes.amount(1)?,
            // A metric, as a number or as text.
            code @ (200 | 201) => {
                now.ms += bytes.amount(1)?;
                let (_index, _value) = (bytes.take(2)?, if code == 200 { bytes.take(8)? } else { bytes.string()? });
            }
            // The specification gives two lengths for these.
            100..=121 => {
                let at = bytes.offset() - 1;
                return Err(unsupported(format!("at byte {at}, an event gives the look of a cell")));
            }
            code => return Err(bytes.fault(format!("an event has the unknown code {code}"))),
        }
    }
}
