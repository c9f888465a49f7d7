//! Where a picture has straight edges. A faint edge counts almost as much as a strong one.

use std::ops::Range;

use super::picture::Picture;

/// Edges are averaged along this many pixels, which cancels noise, dithering and curves.
pub(super) const RUN: usize = 4;
/// Differences up to this are noise, and those from here on count in full.
const FAINT: (f32, f32) = (1.5, 9.0);

/// The edges that cross one axis, in strips of `RUN` pixels along the other.
pub(super) struct Strips {
    /// The picture's extent along this axis.
    pub len: usize,
    /// For each strip and position: the sum over all earlier strips.
    sums: Vec<f32>,
}

impl Strips {
    /// `colour(strip, position)` is the sum of the strip's pixels there.
    fn new(len: usize, strips: usize, colour: impl Fn(usize, usize) -> [u16; 3]) -> Self {
        let mut sums = vec![0.0; len * (strips + 1)];
        for strip in 0..strips {
            // Position `at` is the line before pixel `at`.
            for at in 1..len {
                let difference = |from: usize, to: usize| {
                    (0..3)
                        .map(|channel| colour(strip, from)[channel].abs_diff(colour(strip, to)[channel]))
                        .max()
                        .unwrap_or(0)
                };
                // Dithering repeats every other pixel, so an edge must show two pixels apart as well.
                let wider = difference(at.saturating_sub(2), at).max(difference(at - 1, (at + 1).min(len - 1)));
                let step = f32::from(difference(at - 1, at).min(wider)) / RUN as f32;
                let strength = ((step - FAINT.0) / (FAINT.1 - FAINT.0)).clamp(0.0, 1.0) + (step / 128.0).min(0.5);
                sums[(strip + 1) * len + at] = sums[strip * len + at] + strength;
            }
        }
        Self { len, sums }
    }

    /// The mean strength at each position in `along`, over the pixels `across`.
    pub fn profile(&self, along: Range<usize>, across: Range<f32>) -> Vec<f32> {
        let strips = self.sums.len() / self.len - 1;
        let first = ((across.start / RUN as f32).round().max(0.0) as usize).min(strips.saturating_sub(1));
        let last = ((across.end / RUN as f32).round() as usize).max(first + 1).min(strips);
        let (before, after) = (&self.sums[first * self.len..][..self.len], &self.sums[last * self.len..][..self.len]);
        along.filter(|&at| at < self.len).map(|at| (after[at] - before[at]) / (last - first).max(1) as f32).collect()
    }
}

/// Indexed by axis: 0 is x, so it holds the upright edges.
pub(super) struct Edges(pub [Strips; 2]);

impl Edges {
    pub fn new(picture: &Picture) -> Self {
        let (width, height) = (picture.width, picture.height);
        let add =
            |sum: &mut [u16; 3], pixel: &[u8; 3]| (0..3).for_each(|channel| sum[channel] += u16::from(pixel[channel]));
        let (mut flat, mut tall) = (vec![[0; 3]; width * (height / RUN)], vec![[0; 3]; height * (width / RUN)]);
        for y in 0..height {
            if y / RUN < height / RUN {
                flat[y / RUN * width..].iter_mut().zip(picture.row(y)).for_each(|(sum, pixel)| add(sum, pixel));
            }
            for (strip, pixels) in picture.row(y).chunks_exact(RUN).enumerate() {
                pixels.iter().for_each(|pixel| add(&mut tall[strip * height + y], pixel));
            }
        }
        Self([
            Strips::new(width, height / RUN, |strip, x| flat[strip * width + x]),
            Strips::new(height, width / RUN, |strip, y| tall[strip * height + y]),
        ])
    }
}
