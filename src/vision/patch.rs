//! One cell at a fixed size, parted into its background and its ink.

use std::ops::Range;

use super::lattice::Lattice;
use super::picture::{Colour, Picture, brightness, contrast, redness};
use crate::board::Cell;

/// A patch's side.
pub(super) const SIDE: usize = 24;
/// The pixels at each edge that belong to the border, and never to the glyph.
const RIM: usize = 3;
/// Less contrast than this is shading, not ink.
const FAINTEST_INK: f32 = 42.0;
/// A glyph has at least this many pixels.
const SMALLEST_GLYPH: usize = 7;
/// A glyph less tall than this is enlarged to the height of our drawings, pen and all.
const SMALL: usize = 12;
const DRAWN_HEIGHT: f32 = 15.0;

/// How much of each pixel is ink, from 0 to 1.
pub(super) type Ink = [f32; SIDE * SIDE];

/// What a cell looks like apart from its glyph.
#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    pub ground: Colour,
    /// On each side, at each depth: how much brighter than the ground it is.
    rim: [f32; 4 * RIM],
}

impl Look {
    /// How much its border stands out.
    pub fn relief(&self) -> f32 {
        self.rim.iter().map(|step| step.abs()).sum::<f32>() / self.rim.len() as f32
    }

    pub fn distance(&self, other: &Self) -> f32 {
        contrast(self.ground, other.ground)
            + self.rim.iter().zip(&other.rim).map(|(a, b)| (a - b).abs()).sum::<f32>() / self.rim.len() as f32
    }
}

#[derive(Clone, Debug)]
pub(super) struct Glyph {
    pub pixels: Vec<Colour>,
    pub ink: Box<Ink>,
    /// The ink again, enlarged if the glyph is small.
    pub outline: Box<Ink>,
    pub colour: Colour,
}

#[derive(Clone, Debug)]
pub(super) struct Patch {
    pub look: Look,
    /// Whether there is strong ink in the middle, even if no glyph could be lifted.
    pub is_marked: bool,
    pub glyph: Option<Glyph>,
}

/// How many pixels from the patch's edge an index is.
pub(super) fn depth(index: usize) -> usize {
    let (x, y) = (index % SIDE, index / SIDE);
    x.min(y).min(SIDE - 1 - x).min(SIDE - 1 - y)
}

fn median(mut values: Vec<f32>) -> f32 {
    let middle = values.len() / 2;
    *values.select_nth_unstable_by(middle, f32::total_cmp).1
}

fn median_colour(colours: impl Iterator<Item = Colour> + Clone) -> Colour {
    std::array::from_fn(|channel| median(colours.clone().map(|colour| colour[channel]).collect()))
}

/// The colour just inside the border, unless a large glyph covers that: then the one that goes on into the border.
fn ground(pixels: &[Colour]) -> Colour {
    let within = |depths: Range<usize>| {
        (0..SIDE * SIDE).filter(move |&index| depths.contains(&depth(index))).map(|index| pixels[index])
    };
    let (inner, outer) = (median_colour(within(RIM..RIM + 2)), median_colour(within(1..RIM + 1)));
    let shows_inside = 6 * within(RIM + 1..SIDE).filter(|&pixel| contrast(pixel, outer) < 20.0).count()
        > within(RIM + 1..SIDE).count();
    if shows_inside && contrast(inner, outer) > 1.5 * FAINTEST_INK { outer } else { inner }
}

/// A square part of a cell, in the pixels of the whole cell's patch.
#[derive(Clone, Copy, Debug)]
struct Window {
    centre: [f32; 2],
    side: f32,
}

impl Window {
    const WHOLE: Self = Self { centre: [SIDE as f32 / 2.0; 2], side: SIDE as f32 };

    fn pixels(self, picture: &Picture, lattice: &Lattice, cell: Cell) -> Vec<Colour> {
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
    fn close_up(ink: &Ink) -> Option<Self> {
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

/// From the least to just beyond the greatest of some pixels' coordinates.
fn extent(pixels: &[usize], coordinate: fn(usize) -> usize) -> [usize; 2] {
    let coordinates = || pixels.iter().map(|&index| coordinate(index));
    [coordinates().min().unwrap_or(0), coordinates().max().unwrap_or(0) + 1]
}

pub(super) fn length(pixels: &[usize], coordinate: fn(usize) -> usize) -> usize {
    let [from, to] = extent(pixels, coordinate);
    to - from
}

/// Every cell's patch, in row order. A cell that is unlike the others gets a second look.
pub(super) fn all(picture: &Picture, lattice: &Lattice) -> Vec<Patch> {
    let patch = |cell: usize, ground: Option<Colour>| Patch::new(picture, lattice, lattice.size.cell(cell), ground);
    let mut patches: Vec<Patch> = (0..lattice.size.area()).map(|cell| patch(cell, None)).collect();
    let grounds: Vec<Colour> =
        patches.iter().step_by(patches.len().div_ceil(500)).map(|patch| patch.look.ground).collect();
    let share = |colour: Colour| {
        grounds.iter().filter(|&&ground| contrast(ground, colour) < 20.0).count() as f32 / grounds.len() as f32
    };
    for (cell, old) in patches.iter_mut().enumerate() {
        // A glyph that fills its cell passes for the ground, and the ground for a glyph.
        let is_inverted =
            |glyph: &&Glyph| glyph.is_sprawling() && share(old.look.ground) < 0.02 && share(glyph.colour) > 0.1;
        if let Some(glyph) = old.glyph.as_ref().filter(is_inverted) {
            *old = patch(cell, Some(glyph.colour));
        }
    }
    patches
}

impl Patch {
    pub fn new(picture: &Picture, lattice: &Lattice, cell: Cell, known_ground: Option<Colour>) -> Self {
        let pixels = Window::WHOLE.pixels(picture, lattice, cell);
        let ground = known_ground.unwrap_or_else(|| ground(&pixels));
        let rim = std::array::from_fn(|entry| {
            let inset = if (entry / RIM).is_multiple_of(2) { entry % RIM } else { SIDE - 1 - entry % RIM };
            let line = (RIM + 1..SIDE - RIM - 1)
                .map(|along| if entry / RIM < 2 { inset * SIDE + along } else { along * SIDE + inset });
            median(line.map(|index| brightness(pixels[index])).collect()) - brightness(ground)
        });
        let is_marked = peak(&pixels, ground) > 2.0 * FAINTEST_INK;
        let mut glyph = Glyph::lift(pixels, ground);
        if let Some(glyph) = &mut glyph
            && let Some(window) = Window::close_up(&glyph.ink)
            && let Some(larger) = Glyph::lift(window.pixels(picture, lattice, cell), ground)
        {
            glyph.outline = larger.ink;
        }
        Self { look: Look { ground, rim }, is_marked, glyph }
    }
}

/// The contrast that a few pixels in the middle reach.
fn peak(pixels: &[Colour], ground: Colour) -> f32 {
    let central = (0..SIDE * SIDE).filter(|&index| depth(index) >= 6);
    let mut contrasts: Vec<f32> = central.map(|index| contrast(pixels[index], ground)).collect();
    *contrasts.select_nth_unstable_by(7, |a, b| b.total_cmp(a)).1
}

impl Glyph {
    /// Whether the ink reaches the border on all sides.
    fn is_sprawling(&self) -> bool {
        let inked: Vec<usize> = (0..SIDE * SIDE).filter(|&index| self.ink[index] > 0.5).collect();
        let spans = |[from, to]: [usize; 2]| to - from >= SIDE - 2 * RIM - 1;
        spans(extent(&inked, |index| index % SIDE)) && spans(extent(&inked, |index| index / SIDE))
    }

    /// Whether it is red above and of some other colour below, as a flag on a pole is and a digit is not.
    pub fn has_red_top(&self) -> bool {
        let inked: Vec<usize> = (0..SIDE * SIDE).filter(|&index| self.ink[index] > 0.5).collect();
        let redness = |pixels: &[usize]| {
            pixels.iter().map(|&index| redness(self.pixels[index])).sum::<f32>() / pixels.len().max(1) as f32
        };
        let [top, bottom] = extent(&inked, |index| index / SIDE);
        let rows = |from: usize, to: usize| {
            &inked[inked.partition_point(|index| index / SIDE < from)..inked.partition_point(|index| index / SIDE < to)]
        };
        let (above, below) =
            (redness(rows(top, (top + bottom) / 2)), redness(rows(bottom - (bottom - top) / 4, bottom)));
        above > 60.0 && below < 0.25 * above
    }

    /// The marks that reach the middle of the cell. Bevels, outlines and shadows keep to its edges.
    fn lift(pixels: Vec<Colour>, ground: Colour) -> Option<Self> {
        let apart: Vec<f32> = pixels.iter().map(|&pixel| contrast(pixel, ground)).collect();
        let peak = peak(&pixels, ground);
        if peak < FAINTEST_INK {
            return None;
        }
        let strength = |index: usize| if depth(index) >= RIM { (apart[index] / peak).min(1.0) } else { 0.0 };
        let is_central =
            |blob: &Vec<usize>| blob.iter().filter(|&&index| depth(index) > RIM + 1).count() * 3 > blob.len();
        let (central, outer): (Vec<Vec<usize>>, _) =
            blobs(|index| strength(index) > 0.45).into_iter().partition(is_central);
        // A pip in a corner is as small as a central one, and of its colour.
        let tint = |blob: &[usize]| median_colour(blob.iter().map(|&index| pixels[index]));
        let is_pip = |blob: &&Vec<usize>| {
            let is_like = |other: &Vec<usize>| {
                blob.len().abs_diff(other.len()) < other.len() * 3 / 4 && contrast(tint(blob), tint(other)) < 40.0
            };
            length(blob, |index| index % SIDE).max(length(blob, |index| index / SIDE)) < SIDE / 3
                && central.iter().any(is_like)
        };
        let body: Vec<usize> = central.iter().chain(outer.iter().filter(is_pip)).flatten().copied().collect();
        if body.len() < SMALLEST_GLYPH {
            return None;
        }
        let mut ink = Box::new([0.0; SIDE * SIDE]);
        for index in body.iter().flat_map(|&index| [index, index - 1, index + 1, index - SIDE, index + SIDE]) {
            ink[index] = ((strength(index) - 0.25) / 0.55).clamp(0.0, 1.0);
        }
        let colour = median_colour(
            body.iter()
                .filter(|&&index| strength(index) > 0.8)
                .map(|&index| pixels[index])
                .collect::<Vec<Colour>>()
                .into_iter()
                .chain([pixels[body[0]]]),
        );
        Some(Self { pixels, outline: ink.clone(), ink, colour })
    }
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
