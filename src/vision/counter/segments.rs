//! The red counter of the classic game, above the board on the left. Its digits may be in seven loose segments, so
//! they are told apart by the columns that have no red.

use std::ops::Range;

use image::{Rgb, RgbImage};

use super::print;
use crate::vision::classify::label::Symbol;
use crate::vision::lattice::Lattice;
use crate::vision::pixels::picture::{Picture, brightness, redness};

/// The counter is looked for over these cells from the board's top left corner, and over the board's left half only.
const ACROSS: Range<f32> = -1.0..7.0;
const DOWN: Range<f32> = -4.0..-0.02;
/// A pixel is lit if it is this red, and has this share of the strongest redness.
const LIT: (f32, f32) = (70.0, 0.62);
/// A segment that is off has no more than this share of it.
const UNLIT: f32 = 0.35;
/// In cells: the least height of a digit, and the widest gap between its segments.
const LEAST_HEIGHT: f32 = 0.4;
const JOINT: f32 = 0.2;
/// The rest are in heights of a digit: its usual width with its gap, and the widest gap within a number.
const ADVANCE: f32 = 0.6;
const WIDEST_GAP: f32 = 0.8;
/// A mark that is narrower than this is the panel's edge.
const HAIRLINE: f32 = 0.05;
/// A minus is no thicker than this.
const MINUS: f32 = 0.3;
/// A digit is believed from this chance on.
const SURE: f32 = 0.97;
/// A display is dark if its darkest quarter is no brighter than this.
const DARK: f32 = 80.0;

/// What a red number shows.
pub(super) struct Display {
    pub number: i64,
    /// Only several digits on a dark panel are sure to be the counter.
    pub is_on_a_panel: bool,
}

/// The runs of places that pass a test, with no gap in them wider than this.
fn runs(places: Range<usize>, gap: f32, test: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let passing: Vec<usize> = places.filter(|&place| test(place)).collect();
    passing.chunk_by(|a, b| (b - a - 1) as f32 <= gap).map(|run| run[0]..run[run.len() - 1] + 1).collect()
}

/// `None` unless every red mark on its line is a clear digit.
pub(super) fn read(picture: &Picture, lattice: &Lattice) -> Option<Display> {
    let [across, down] = lattice.axes;
    let pixels = |from: f32, to: f32, limit: usize| from as usize..(to as usize).min(limit);
    let columns =
        pixels(across.at(ACROSS.start), across.at((across.count as f32 / 2.0).min(ACROSS.end)), picture.width);
    let rows = pixels(down.at(DOWN.start), down.at(DOWN.end), picture.height);
    let colours = |columns: Range<usize>, rows: Range<usize>| {
        rows.flat_map(move |y| columns.clone().map(move |x| picture.pixel(x, y)))
    };
    let reddest = colours(columns.clone(), rows.clone()).map(redness).fold(0.0, f32::max);
    let lit = (LIT.1 * reddest).max(LIT.0);
    let is_lit = |columns: Range<usize>, rows: Range<usize>| colours(columns, rows).any(|colour| redness(colour) > lit);

    let bands = runs(rows, JOINT * down.pitch, |y| is_lit(columns.clone(), y..y + 1));
    let band = bands.into_iter().rfind(|band| band.len() as f32 > LEAST_HEIGHT * down.pitch)?;
    let height = band.len() as f32;
    // The last digit may reach past the columns that were searched.
    let line = columns.start..picture.width;
    let number = runs(line, WIDEST_GAP * height, |x| is_lit(x..x + 1, band.clone())).into_iter().next()?;
    // The network sees the digits white on black, with no frame and no unlit segments.
    let inset = band.len();
    let glow = |x: u32, y: u32| {
        let [x, y] = [(x, number.start), (y, band.start)].map(|(at, first)| (at as usize + first).wrapping_sub(inset));
        let share = if number.contains(&x) && band.contains(&y) { redness(picture.pixel(x, y)) / reddest } else { 0.0 };
        Rgb([(255.0 * (share - UNLIT) / (1.0 - UNLIT)) as u8; 3])
    };
    let clean = Picture::new(RgbImage::from_fn((number.len() + 2 * inset) as u32, 3 * inset as u32, glow));
    let mut text = String::new();
    for mark in runs(number.clone(), 0.0, |x| is_lit(x..x + 1, band.clone())) {
        if (mark.len() as f32) < HAIRLINE * height {
            continue;
        }
        if (band.clone().filter(|&y| is_lit(mark.clone(), y..y + 1)).count() as f32) < MINUS * height {
            text.push('-');
            continue;
        }
        // Blur may have run several digits together.
        let digits = (mark.len() as f32 / (ADVANCE * height)).round().max(1.0);
        for digit in 0..digits as usize {
            let x = (mark.start - number.start + inset) as f32 + (digit as f32 + 0.5) * mark.len() as f32 / digits;
            let (Symbol::Digit(digit), SURE..) = print::read(&clean, [x, 1.5 * height], height) else { return None };
            text.push(char::from(b'0' + digit));
        }
    }
    let dark = colours(number.clone(), band.clone())
        .filter(|&colour| brightness(colour) < DARK && redness(colour) < lit)
        .count();
    let is_on_a_panel = text.len() > 1 && 4 * dark > number.len() * band.len();
    Some(Display { number: text.parse().ok()?, is_on_a_panel })
}
