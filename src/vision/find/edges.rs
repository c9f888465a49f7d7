//! Where a picture has straight edges. A faint edge counts almost as much as a strong one.

use std::ops::Range;

use crate::vision::pixels::picture::Picture;

/// Edges are averaged along this many pixels, which cancels noise, dithering and curves.
pub(crate) const RUN: usize = 4;
/// Differences up to this are noise, and those from here on count in full.
const FAINT: (f32, f32) = (1.5, 9.0);
/// One from here on counts half as much again.
const STRONG: f32 = 64.0;

/// This many upright strips are gathered together, so that the picture's rows are read in long stretches.
const TOGETHER: usize = 16;

/// The edges that cross one axis, in strips of `RUN` pixels along the other.
pub(crate) struct Strips {
    /// The picture's extent along this axis.
    pub len: usize,
    /// For each strip and position: the sum over all earlier strips.
    sums: Vec<f32>,
}

impl Strips {
    fn new(len: usize) -> Self {
        Self { len, sums: vec![0.0; len] }
    }

    /// Adds a strip, given the sums of its pixels at each position. Position `at` is the line before pixel `at`.
    fn push(&mut self, colours: &[[u16; 3]]) {
        let differences = |apart: usize| {
            let levels = colours.as_flattened();
            let by_level: Vec<u16> =
                levels.iter().zip(levels.iter().skip(3 * apart)).map(|(a, b)| a.abs_diff(*b)).collect();
            by_level.as_chunks().0.iter().map(|&[red, green, blue]| red.max(green).max(blue)).collect::<Vec<u16>>()
        };
        // Dithering repeats every other pixel, so an edge must show two pixels apart as well.
        let (near, wider) = (differences(1), [&[u16::MAX], &differences(2)[..], &[u16::MAX]].concat());
        let before = self.sums.len() - self.len;
        self.sums.extend_from_within(before..);
        for ((sum, near), wider) in self.sums[before + self.len + 1..].iter_mut().zip(near).zip(wider.windows(2)) {
            let step = f32::from(near.min(wider[0].max(wider[1]))) / RUN as f32;
            *sum += ((step - FAINT.0) / (FAINT.1 - FAINT.0)).clamp(0.0, 1.0) + (step / STRONG).clamp(0.0, 1.0) / 2.0;
        }
    }

    /// The mean strength at each position in `along`, over the pixels `across`.
    pub fn profile(&self, along: Range<usize>, across: Range<f32>) -> Vec<f32> {
        let strips = self.sums.len() / self.len - 1;
        let first = ((across.start / RUN as f32).round().max(0.0) as usize).min(strips.saturating_sub(1));
        let last = ((across.end / RUN as f32).round() as usize).max(first + 1).min(strips);
        let (before, after) = (&self.sums[first * self.len..][..self.len], &self.sums[last * self.len..][..self.len]);
        let (along, share) = (along.start.min(self.len)..along.end.min(self.len), 1.0 / (last - first).max(1) as f32);
        after[along.clone()].iter().zip(&before[along]).map(|(after, before)| (after - before) * share).collect()
    }
}

/// Indexed by axis: 0 is x, so it holds the upright edges.
pub(crate) struct Edges(pub [Strips; 2]);

impl Edges {
    pub fn new(picture: &Picture) -> Self {
        let (width, height) = (picture.width, picture.height);
        let [mut upright, mut level] = [width, height].map(Strips::new);
        for top in (0..height / RUN).map(|strip| strip * RUN) {
            let mut sums = vec![[0; 3]; width];
            for row in (top..top + RUN).map(|y| picture.row(y).as_flattened()) {
                sums.as_flattened_mut().iter_mut().zip(row).for_each(|(sum, &level)| *sum += u16::from(level));
            }
            upright.push(&sums);
        }
        for first in (0..width / RUN).step_by(TOGETHER) {
            let mut strips = vec![vec![[0; 3]; height]; TOGETHER.min(width / RUN - first)];
            for y in 0..height {
                for (sums, pixels) in strips.iter_mut().zip(picture.row(y)[first * RUN..].as_chunks::<RUN>().0) {
                    let sum = |channel: usize| pixels.iter().map(|pixel| u16::from(pixel[channel])).sum();
                    sums[y] = [sum(0), sum(1), sum(2)];
                }
            }
            strips.iter().for_each(|sums| level.push(sums));
        }
        Self([upright, level])
    }
}
