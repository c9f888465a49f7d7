//! MVF, from Minesweeper Clone. It holds samples of the mouse, and an event is a change from one sample to the next.
//!
//! Version 0.97 and the 2006 and 2007 releases shuffle the bits of each sample by a key. Version 0.96 and older have
//! plain samples but no count of them, so their end is found from the end of the file.

use libm::{cos, round, sin, sqrt};

use super::bytes::{Bytes, Pairs};
use super::mouse::{Button, Event, Moment, Mouse, Settings};
use super::notes::{self, Mode, Notes};
use super::{Format, Likeness, Recording, unsupported};
use crate::board::Error;
use crate::order::Order;
use crate::read::fault::FileFormat;

pub(super) const FORMAT: Format =
    Format { extension: "mvf", name: FileFormat::FormatMvf, likeness, read: |bytes| Ok(vec![read(bytes)?]) };

const SIGNATURE: [u8; 2] = [0x11, 0x4d];
/// Where the last digit of the version stands.
const VERSION_AT: usize = 27;
const OLD_NAME: usize = 100;

/// How a release with shuffled samples lays them out. A sample has the buttons, then y, x and the time.
struct Release {
    /// The bytes of figures in the header, such as the time and 3BV.
    figures: usize,
    sample_bytes: usize,
    /// The bits that y and x each take, and the pixels to take off them.
    place_bits: u32,
    margin: i64,
    /// The time that the remaining bits give.
    ms: fn(i64) -> i64,
}

const V097: Release = Release {
    figures: 13,
    sample_bytes: 5,
    place_bits: 9,
    margin: 0,
    ms: |bits| (bits & 0x7f) * 10 + (bits >> 7 & 0x3ff) * 1000,
};
const V2006: Release = Release { figures: 3, sample_bytes: 6, place_bits: 11, margin: 32, ms: |bits| bits & 0x3f_ffff };

fn likeness(bytes: &[u8]) -> Likeness {
    match bytes.first_chunk() {
        Some(&SIGNATURE) => Likeness::Signature,
        // The older files start with the size of the board.
        Some([0, 0] | [8, 8] | [16, 16] | [30, 16]) => Likeness::Start,
        _ => Likeness::None,
    }
}

fn read(file: &[u8]) -> Result<Recording, Error> {
    let mut bytes = Bytes::new(file);
    let (release, body) = match bytes.array()? {
        SIGNATURE => match *file.get(VERSION_AT).ok_or_else(|| bytes.cut())? {
            b'5' | b'8' => (V097, 74),
            b'6' | b'7' => (V2006, 71),
            _ => return Err(unsupported(format!("byte {VERSION_AT} gives a version that is not known"))),
        },
        [0, 0] => (V097, 7),
        _ => return read_old(file),
    };
    bytes.take(body - bytes.offset())?;
    let (month, day, year) = (bytes.number(1)?, bytes.number(1)?, bytes.number(2)?);
    let (date, _time_and_level) = (super::dates::of(year, month, day), bytes.take(4)?);
    let mode = match bytes.byte()? {
        3 => Mode::Replayed,
        4 => Mode::Cheat,
        _ => Mode::Standard,
    };
    bytes.take(release.figures)?;
    let settings = Settings { question_marks: bytes.byte()? != 0, ..Settings::default() };
    let mut sampler = Sampler::new(Mouse::new(bytes.layout(Pairs::ColumnRowFromOne)?, settings));
    bytes.enter("the player's name");
    let player = notes::name(bytes.counted(1)?, None);

    bytes.enter("the mouse samples");
    let order = bit_order(u16::from_be_bytes(bytes.array()?), release.sample_bytes);
    for _ in 0..bytes.number(3)? {
        let sample = bytes.take(release.sample_bytes)?;
        let bits = order.iter().rev().fold(0, |bits, &at| bits << 1 | i64::from(sample[at / 8] >> (at % 8) & 1));
        let [right, middle, left] = [0, 1, 2].map(|bit| bits >> bit & 1 == 1);
        let [y, x, time] = [0, 1, 2].map(|field| bits >> (3 + field * release.place_bits));
        let [x, y] = [x, y].map(|place| place % (1 << release.place_bits) - release.margin);
        sampler.feed([left, right, middle], Moment { ms: (release.ms)(time), x, y })?;
    }
    if !file.starts_with(&SIGNATURE) {
        check_end(&sampler.mouse, &bytes)?;
    }
    sampler.mouse.finish("mvf", Notes { player, date, mode, result: None })
}

/// For each bit of a sample, from the lowest, where it is stored. The key gives a digit to each place, and the places
/// are taken in the order of their digits.
pub(super) fn bit_order(key: u16, sample_bytes: usize) -> Vec<usize> {
    let (a, b) = (sqrt(key.into()), sqrt(f64::from(key) + 1000.0));
    let (c, d) = (sqrt(a + 1000.0), sqrt(b + 1000.0));
    let waves = [cos(c + 1000.0), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000.0), cos(d), sin(d)];
    let digits = waves.map(|wave| format!("{:08}", round(wave.abs() * 1e8) as u32).into_bytes());
    let mut order: Vec<usize> = (0..8 * sample_bytes).collect();
    order.order_by_key(|&at| digits[at / 8][at % 8]);
    order
}

fn read_old(file: &[u8]) -> Result<Recording, Error> {
    let mut bytes = Bytes::new(file);
    let layout = bytes.layout(Pairs::ColumnRow)?;
    let [question_marks, _] = bytes.array()?;
    let settings = Settings { question_marks: question_marks != 0, ..Settings::default() };
    let mut sampler = Sampler::new(Mouse::new(layout, settings));

    bytes.enter("the mouse samples");
    let (tail, has_name) = old_tail(bytes.rest()).ok_or_else(|| bytes.cut())?;
    let mut end = Bytes::new(tail);
    let final_ms = end.amount(2)? * 1000 + end.amount(1)? * 10;
    let player = if has_name { notes::name(end.take(OLD_NAME)?, None) } else { None };

    let mut last = Moment::default();
    while bytes.rest().len() >= tail.len() {
        let (ms, buttons) = (bytes.amount(1)? * 1000 + bytes.amount(1)? * 10, bytes.byte()?);
        let (x, y, _) = (bytes.amount(2)?, bytes.amount(2)?, bytes.byte()?);
        if !(last.ms..=final_ms).contains(&ms) {
            break;
        }
        last = Moment { ms, x, y };
        sampler.feed([1, 4, 2].map(|bit| buttons & bit != 0), last)?;
    }
    // The release that ends the game is not stored.
    sampler.feed([false; 3], last)?;
    check_end(&sampler.mouse, &bytes)?;
    sampler.mouse.finish("mvf", Notes { player, ..Notes::default() })
}

/// A file with no signature must play to the end of its game. Nothing else shows that it is whole, or an MVF at all.
fn check_end(mouse: &Mouse, bytes: &Bytes<'_>) -> Result<(), Error> {
    if mouse.is_over() { Ok(()) } else { Err(bytes.fault("the mouse samples stop before the game ends")) }
}

/// The end of an old file, from its final time on, and whether it has a name. Its length depends on the release.
fn old_tail(bytes: &[u8]) -> Option<(&[u8], bool)> {
    let last = |count: usize| Some(&bytes[bytes.len().checked_sub(count)?..]);
    let is_digit = |back: usize| last(back).is_some_and(|tail| tail[0].is_ascii_digit());
    if !is_digit(1) && !is_digit(22) {
        Some((last(125)?, true))
    } else if last(13)?.starts_with(b"   ") {
        Some((last(113)?, true))
    } else {
        Some((last(13)?, false))
    }
}

/// Turns samples into events.
struct Sampler {
    mouse: Mouse,
    down: [bool; 3],
    place: Option<(i64, i64)>,
}

impl Sampler {
    const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];

    fn new(mouse: Mouse) -> Self {
        Self { mouse, down: [false; 3], place: None }
    }

    /// `down` is in the order of [`Self::BUTTONS`]. The motion comes first, then the presses, then the releases.
    fn feed(&mut self, down: [bool; 3], moment: Moment) -> Result<(), Error> {
        let place = (moment.x, moment.y);
        if self.place.replace(place) != Some(place) {
            self.mouse.feed(Event::Motion, moment)?;
        }
        let before = std::mem::replace(&mut self.down, down);
        let changed = |to| (0..3).filter(move |&at| down[at] == to && before[at] != to).map(|at| Self::BUTTONS[at]);
        let mut events = changed(true).map(Event::Down).chain(changed(false).map(Event::Up));
        events.try_for_each(|event| self.mouse.feed(event, moment))
    }
}
