//! The red seven-segment counter of the classic game, above the board on the left.

use std::ops::Range;

use crate::vision::lattice::Lattice;
use crate::vision::pixels::picture::{Picture, redness};

/// Where each segment is in a digit's box: top, upper left and right, middle, lower left and right, bottom.
const SEGMENTS: [(f32, f32); 7] =
    [(0.5, 0.09), (0.18, 0.29), (0.82, 0.29), (0.5, 0.5), (0.18, 0.71), (0.82, 0.71), (0.5, 0.91)];
/// The lit segments of each symbol, the first as the highest bit.
#[rustfmt::skip]
const SYMBOLS: [(u8, char); 15] = [
    (0b1110111, '0'), (0b0010010, '1'), (0b1011101, '2'), (0b1011011, '3'), (0b0111010, '4'), (0b1101011, '5'), (0b1101111, '6'),
    (0b0101111, '6'), (0b1010010, '7'), (0b1110010, '7'), (0b1111111, '8'), (0b1111011, '9'), (0b1111010, '9'), (0b0001000, '-'), (0, ' '),
];
/// A digit's box is about this many times as wide as it is tall.
const ASPECT: f32 = 0.57;
/// The counter is looked for over these cells from the board's top left corner, and over the board's left half only.
const ACROSS: Range<f32> = -0.5..7.0;
const DOWN: Range<f32> = -4.0..-0.2;
/// The redness of the panel and of a lit segment, and the level under which a colour is the panel's black.
const DIM: f32 = 25.0;
const LIT: f32 = 110.0;
const BLACK: f32 = 32.0;
/// A digit has a column with this many cells of lit pixels.
const LEAST_HEIGHT: f32 = 0.4;
/// This share of each of the panel's rows and columns has its colours.
const MOSTLY: f32 = 0.7;
/// How many digits wide the panel is, and how far that may be from a whole number.
const DIGITS: Range<f32> = 1.5..4.5;
const NEARLY_WHOLE: f32 = 0.35;
/// How far to each side a segment is sampled along it and across it, if it is level and if it is upright.
const LEVEL: ((f32, f32), (f32, f32)) = ((0.12, 0.0), (0.0, 0.035));
const UPRIGHT: ((f32, f32), (f32, f32)) = ((0.0, 0.06), (0.06, 0.0));
/// A segment with this share of the brightest one's glow is neither on nor off.
const UNCLEAR: Range<f32> = 0.58..0.72;

/// The longest run of places that pass a test.
fn longest_run(places: Range<usize>, test: impl Fn(usize) -> bool) -> Option<Range<usize>> {
    runs(places, test).into_iter().max_by_key(Range::len)
}

fn runs(places: Range<usize>, test: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let passing: Vec<usize> = places.filter(|&place| test(place)).collect();
    passing.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..run[run.len() - 1] + 1).collect()
}

/// The columns and the rows of the counter's panel.
fn panel(picture: &Picture, lattice: &Lattice) -> Option<(Range<usize>, Range<usize>)> {
    let [across, down] = lattice.axes;
    let pixels = |span: Range<f32>, limit: usize| span.start.max(0.0) as usize..(span.end.max(0.0) as usize).min(limit);
    let columns =
        pixels(across.at(ACROSS.start)..across.at((across.count as f32 / 2.0).min(ACROSS.end)), picture.width);
    let rows = pixels(down.at(DOWN.start)..down.at(DOWN.end), picture.height);
    // The panel is black and red all over. Its frame may be dark too, but is neither.
    let in_panel = |x: usize, y: usize| {
        redness(picture.pixel(x, y)) > DIM || picture.pixel(x, y).iter().all(|&channel| channel < BLACK)
    };
    let is_lit = |x: usize, y: usize| redness(picture.pixel(x, y)) > LIT;
    let lit_rows = |x: usize| rows.clone().filter(|&y| is_lit(x, y)).collect::<Vec<usize>>();
    let (x, lit) =
        columns.clone().map(|x| (x, lit_rows(x))).find(|(_, lit)| lit.len() as f32 > LEAST_HEIGHT * down.pitch)?;
    let mostly = |inside: usize, all: usize| inside as f32 >= MOSTLY * all as f32;
    let band = lit[0]..lit[lit.len() - 1] + 1;
    let wide = runs(columns, |x| mostly(band.clone().filter(|&y| in_panel(x, y)).count(), band.len()))
        .into_iter()
        .find(|run| run.contains(&x))?;
    let tall = longest_run(rows, |y| mostly(wide.clone().filter(|&x| in_panel(x, y)).count(), wide.len()))?;
    Some((wide, tall))
}

/// The number that it shows, if there is one and every segment is clearly on or off.
pub(super) fn read(picture: &Picture, lattice: &Lattice) -> Option<i64> {
    let (wide, tall) = panel(picture, lattice)?;
    let digits = wide.len() as f32 / (ASPECT * tall.len() as f32);
    if !DIGITS.contains(&digits) || (digits - digits.round()).abs() > NEARLY_WHOLE {
        return None;
    }
    let width = wide.len() as f32 / digits.round();
    let glow = |digit: usize, (x, y): (f32, f32)| {
        // The mean along the segment, at its brightest across it.
        let (along, over) = if x == 0.5 { LEVEL } else { UPRIGHT };
        let at = |step: f32, shift: f32| {
            let (x, y) = (x + step * along.0 + shift * over.0, y + step * along.1 + shift * over.1);
            picture.at(wide.start as f32 + (digit as f32 + x) * width, tall.start as f32 + y * tall.len() as f32)[0]
        };
        [-1.0, 0.0, 1.0]
            .map(|shift| [-1.0, -0.5, 0.0, 0.5, 1.0].map(|step| at(step, shift)).iter().sum::<f32>() / 5.0)
            .into_iter()
            .fold(0.0, f32::max)
    };
    let glows: Vec<[f32; 7]> =
        (0..digits.round() as usize).map(|digit| SEGMENTS.map(|segment| glow(digit, segment))).collect();
    let full = glows.as_flattened().iter().copied().fold(0.0, f32::max);
    let symbol = |glows: &[f32; 7]| {
        let lit = glows.iter().try_fold(0, |lit, glow| {
            (!UNCLEAR.contains(&(glow / full))).then_some(2 * lit + u8::from(glow / full > UNCLEAR.start))
        })?;
        SYMBOLS.iter().find(|symbol| symbol.0 == lit).map(|symbol| symbol.1)
    };
    glows.iter().map(symbol).collect::<Option<String>>()?.trim_start().replace("- ", "-").parse().ok()
}
