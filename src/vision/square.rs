//! The square of pixels that a cell is resampled to, and sets of its pixels.

use super::lattice::Lattice;
use super::picture::{Colour, Picture};
use crate::board::Cell;

/// A patch's side.
pub(super) const SIDE: usize = 24;
/// The pixels at each edge that belong to the border, and never to the glyph.
pub(super) const RIM: usize = 3;
/// A glyph less tall than this is enlarged to the height of our drawings, pen and all.
const SMALL: usize = 12;
const DRAWN_HEIGHT: f32 = 15.0;

/// How much of each pixel is ink, from 0 to 1.
pub(super) type Ink = [f32; SIDE * SIDE];

/// A square part of a cell, in the pixels of the whole cell's patch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    centre: [f32; 2],
    side: f32,
}

impl Window {
    pub const WHOLE: Self = Self { centre: [SIDE as f32 / 2.0; 2], side: SIDE as f32 };

    pub fn pixels(self, picture: &Picture, lattice: &Lattice, cell: Cell) -> Vec<Colour> {
        let ([across, down], scale) = (lattice.axes, self.side / SIDE as f32);
        // A large cell is sampled more finely, and averaged.
        let fine = (scale * across.pitch / SIDE as f32).round().clamp(1.0, 3.0) as usize;
        let place = |axis: usize, coarse: usize, step: usize| {
            let offset = coarse as f32 + (step as f32 + 0.5) / fine as f32 - SIDE as f32 / 2.0;
            (self.centre[axis] + scale * offset) / SIDE as f32
        };
        let pixel = |index: usize| {
            let sample = |step: usize| {
                picture.at(
                    across.at(cell.col as f32 + place(0, index % SIDE, step % fine)),
                    down.at(cell.row as f32 + place(1, index / SIDE, step / fine)),
                )
            };
            (0..fine * fine).map(sample).fold([0.0; 3], |sum, colour| {
                std::array::from_fn(|channel| sum[channel] + colour[channel] / (fine * fine) as f32)
            })
        };
        (0..SIDE * SIDE).map(pixel).collect()
    }

    /// The window in which a small glyph would be as tall as our drawings.
    pub fn close_up(ink: &Ink) -> Option<Self> {
        let inked: Vec<usize> = (0..SIDE * SIDE).filter(|&index| ink[index] > 0.4).collect();
        let ([left, right], [top, bottom]) =
            (extent(&inked, |index| index % SIDE), extent(&inked, |index| index / SIDE));
        let (width, height) = (right - left, bottom - top);
        (height.max(width) < SMALL).then(|| Self {
            centre: [(left + right) as f32 / 2.0, (top + bottom) as f32 / 2.0],
            side: (SIDE * height.max(width)) as f32 / DRAWN_HEIGHT,
        })
    }
}

/// How many pixels from the patch's edge an index is.
pub(super) fn depth(index: usize) -> usize {
    let (x, y) = (index % SIDE, index / SIDE);
    x.min(y).min(SIDE - 1 - x).min(SIDE - 1 - y)
}

/// From the least to just beyond the greatest of some pixels' coordinates.
pub(super) fn extent(pixels: &[usize], coordinate: fn(usize) -> usize) -> [usize; 2] {
    let coordinates = || pixels.iter().map(|&index| coordinate(index));
    [coordinates().min().unwrap_or(0), coordinates().max().unwrap_or(0) + 1]
}

pub(super) fn length(pixels: &[usize], coordinate: fn(usize) -> usize) -> usize {
    let [from, to] = extent(pixels, coordinate);
    to - from
}

/// The connected sets of pixels that are `inked`, which must leave the outermost ones out.
pub(super) fn blobs(inked: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
    let mut open: Vec<bool> = (0..SIDE * SIDE).map(inked).collect();
    let mut blobs = Vec::new();
    while let Some(first) = open.iter().position(|&open| open) {
        let (mut blob, mut next) = (vec![first], 0);
        open[first] = false;
        while let Some(&index) = blob.get(next) {
            next += 1;
            blob.extend(
                [index - 1, index + 1, index - SIDE, index + SIDE]
                    .into_iter()
                    .filter(|&other| std::mem::take(&mut open[other])),
            );
        }
        blobs.push(blob);
    }
    blobs
}
