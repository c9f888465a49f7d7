//! The squares of a picture in which edges repeat both ways. Grids are grown from them.

use std::ops::Range;

use super::edges::{Edges, Strips};
use crate::order::Order;
use crate::vision::lattice::Lattice;

/// The smallest cell, in pixels.
const MIN_PITCH: usize = 9;
/// The side of the smallest square, and how many times it is doubled.
const SMALLEST: usize = 64;
const DOUBLINGS: usize = 8;
/// The most cells that a square is taken to span, and the fewest.
const SPANS: (usize, usize) = (14, 4);
/// Cells are square to within one part in the first, or in the second where an app stretches its board to the screen.
const SQUARE: [usize; 2] = [10, 4];
/// Stretched cells must repeat this many times as well as square ones.
const STRETCHED: f32 = 2.0;
/// Edges repeat from this correlation on. The smallest pitch wins that has this share of the best.
const REPEATS: f32 = 0.18;
const NEARLY_BEST: f32 = 0.7;
/// A larger square is stronger by this power of its side.
const BY_SIDE: f32 = 0.25;
/// A profile with less power than this is flat.
const FLAT: f32 = 1e-3;
/// A seed has the cells of a grid if their pitches differ by less than this share.
const SAME_PITCH: f32 = 0.15;

pub(crate) struct Seed {
    strength: f32,
    corner: [usize; 2],
    side: usize,
    pub pitches: [f32; 2],
}

impl Seed {
    /// Its pixels along an axis.
    pub fn tile(&self, axis: usize) -> Range<f32> {
        self.corner[axis] as f32..(self.corner[axis] + self.side) as f32
    }

    /// Whether it lies in a grid, with the same cells.
    pub fn lies_in(&self, lattice: &Lattice) -> bool {
        lattice.axes.iter().enumerate().all(|(index, axis)| {
            let middle = (self.tile(index).start + self.tile(index).end) / 2.0;
            axis.span().contains(&middle) && (axis.pitch / self.pitches[index] - 1.0).abs() < SAME_PITCH
        })
    }

    /// Whether it has the same cells as another, in about the same place.
    pub fn repeats(&self, other: &Self) -> bool {
        let is_near = |axis: usize| other.corner[axis].abs_diff(self.corner[axis]) <= self.side;
        other.side == self.side && other.pitches == self.pitches && (0..2).all(is_near)
    }
}

/// The strongest first.
pub(crate) fn find(Edges(strips): &Edges) -> Vec<Seed> {
    let (mut seeds, shorter) = (Vec::new(), strips[0].len.min(strips[1].len));
    for side in (0..DOUBLINGS).map(|power| SMALLEST << power).filter(|&side| side < shorter).chain([shorter]) {
        let starts =
            |len: usize| (0..=2 * (len - side) / side.max(1) + 1).map(move |step| (step * side / 2).min(len - side));
        let corners = starts(strips[0].len).flat_map(|x| starts(strips[1].len).map(move |y| [x, y]));
        seeds.extend(corners.filter_map(|corner| seed(strips, corner, side)));
    }
    seeds.order_by(|a, b| b.strength.total_cmp(&a.strength));
    seeds
}

/// A square as a seed, if its edges repeat both ways.
fn seed(strips: &[Strips; 2], corner: [usize; 2], side: usize) -> Option<Seed> {
    let lags = MIN_PITCH.max(side / SPANS.0)..side / SPANS.1 + 1;
    let echo = |axis: usize| {
        let across = corner[1 - axis] as f32..(corner[1 - axis] + side) as f32;
        echoes(&strips[axis].profile(corner[axis]..corner[axis] + side, across), lags.end * 5 / 2)
    };
    let (across, down) = (echo(0)?, echo(1)?);
    let score = |width: usize| {
        let height = cell_height(&down, width);
        (repeat(&across, width).min(repeat(&down, height)), [width as f32, height as f32])
    };
    let scores: Vec<_> = lags.filter(|&lag| across[lag] >= across[lag - 1].max(across[lag + 1])).map(score).collect();
    let best = scores.iter().map(|score| score.0).fold(REPEATS, f32::max);
    let (strength, pitches) = scores.into_iter().find(|score| score.0 >= NEARLY_BEST * best && score.0 > REPEATS)?;
    Some(Seed { strength: strength * libm::powf(side as f32, BY_SIDE), corner, side, pitches })
}

/// How well edges repeat at a lag. They must do so at twice the lag too, which tells a grid from a coincidence.
fn repeat(echoes: &[f32], lag: usize) -> f32 {
    echoes[lag].min(echoes[2 * lag - 1..=2 * lag + 1].iter().copied().fold(f32::MIN, f32::max))
}

/// The height that best suits cells of this width.
fn cell_height(down: &[f32], width: usize) -> usize {
    let [square, stretched] = SQUARE.map(|parts| {
        let near = (width - width / parts).max(MIN_PITCH - 1)..=width + width / parts;
        near.max_by(|&a, &b| repeat(down, a).total_cmp(&repeat(down, b))).unwrap_or(width)
    });
    if repeat(down, stretched) > STRETCHED * repeat(down, square).max(REPEATS) { stretched } else { square }
}

/// A profile's autocorrelation up to `lags`, unless it is flat.
fn echoes(profile: &[f32], lags: usize) -> Option<Vec<f32>> {
    let mean = profile.iter().sum::<f32>() / profile.len() as f32;
    let wave: Vec<f32> = profile.windows(3).map(|three| (three[0] + 2.0 * three[1] + three[2]) / 4.0 - mean).collect();
    let product = |lag: usize| {
        // Eight sums side by side, for the vectoriser.
        let (mut sums, later) = ([0.0; 8], wave.get(lag..).unwrap_or_default().as_chunks::<8>().0);
        for (one, other) in wave.as_chunks::<8>().0.iter().zip(later) {
            (0..8).for_each(|lane| sums[lane] += one[lane] * other[lane]);
        }
        sums.iter().sum::<f32>() / (8 * later.len()).max(1) as f32
    };
    let power = product(0);
    (power > FLAT).then(|| (0..=lags + 2).map(|lag| product(lag) / power).collect())
}
