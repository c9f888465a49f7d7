//! One cell at a fixed size, parted into its background and its ink.

use std::ops::Range;

use super::lattice::Lattice;
use super::picture::{Colour, Picture, brightness, contrast};
use crate::board::Cell;

/// A patch's side.
pub(super) const SIDE: usize = 24;
/// The pixels at each edge that belong to the border, and never to the glyph.
const RIM: usize = 3;
/// Less contrast than this is shading, not ink.
const FAINTEST_INK: f32 = 42.0;
/// A glyph has at least this many pixels.
const SMALLEST_GLYPH: usize = 14;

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
    pub fn distance(&self, other: &Self) -> f32 {
        contrast(self.ground, other.ground)
            + self.rim.iter().zip(&other.rim).map(|(a, b)| (a - b).abs()).sum::<f32>() / self.rim.len() as f32
    }
}

#[derive(Clone, Debug)]
pub(super) struct Glyph {
    pub pixels: Vec<Colour>,
    pub ink: Box<Ink>,
    pub colour: Colour,
}

#[derive(Clone, Debug)]
pub(super) struct Patch {
    pub look: Look,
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

impl Patch {
    pub fn new(picture: &Picture, lattice: &Lattice, cell: Cell) -> Self {
        let [across, down] = lattice.axes;
        // A large cell is sampled more finely, and averaged.
        let fine = (across.pitch / SIDE as f32).round().clamp(1.0, 3.0) as usize;
        let pixel = |index: usize| {
            let place = |coarse: usize, step: usize| (coarse as f32 + (step as f32 + 0.5) / fine as f32) / SIDE as f32;
            let sample = |step: usize| {
                picture.at(
                    across.at(cell.col as f32 + place(index % SIDE, step % fine)),
                    down.at(cell.row as f32 + place(index / SIDE, step / fine)),
                )
            };
            (0..fine * fine).map(sample).fold([0.0; 3], |sum, colour| {
                std::array::from_fn(|channel| sum[channel] + colour[channel] / (fine * fine) as f32)
            })
        };
        let pixels: Vec<Colour> = (0..SIDE * SIDE).map(pixel).collect();
        let ground = ground(&pixels);
        let rim = std::array::from_fn(|entry| {
            let inset = if (entry / RIM).is_multiple_of(2) { entry % RIM } else { SIDE - 1 - entry % RIM };
            let line = (RIM + 1..SIDE - RIM - 1)
                .map(|along| if entry / RIM < 2 { inset * SIDE + along } else { along * SIDE + inset });
            median(line.map(|index| brightness(pixels[index])).collect()) - brightness(ground)
        });
        Self { look: Look { ground, rim }, glyph: Glyph::lift(pixels, ground) }
    }
}

impl Glyph {
    /// The marks that reach the middle of the cell. Bevels, outlines and shadows keep to its edges.
    fn lift(pixels: Vec<Colour>, ground: Colour) -> Option<Self> {
        let apart: Vec<f32> = pixels.iter().map(|&pixel| contrast(pixel, ground)).collect();
        let mut central: Vec<f32> =
            (0..SIDE * SIDE).filter(|&index| depth(index) >= 6).map(|index| apart[index]).collect();
        let peak = *central.select_nth_unstable_by(7, |a, b| b.total_cmp(a)).1;
        if peak < FAINTEST_INK {
            return None;
        }
        let strength = |index: usize| if depth(index) >= RIM { (apart[index] / peak).min(1.0) } else { 0.0 };
        let blobs = blobs(|index| strength(index) > 0.5);
        let body: Vec<usize> = blobs
            .into_iter()
            .filter(|blob| blob.iter().filter(|&&index| depth(index) > RIM + 1).count() * 3 > blob.len())
            .flatten()
            .collect();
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
        Some(Self { pixels, ink, colour })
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
