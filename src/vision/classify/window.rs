//! A small part of a picture, resampled to the square of pixels that a network looks at.

use image::RgbImage;

use crate::vision::pixels::picture::Colour;

/// A window's side, in its own pixels.
pub(crate) const SIDE: usize = 28;
/// A cell's window is this many cells wide, so that it shows the borders.
pub(crate) const AROUND_A_CELL: f32 = 7.0 / 6.0;
/// A character's window is this many times as large as the character.
const AROUND_PRINT: f32 = 1.5;
/// The pixels at each edge that are not the middle, where a glyph is.
const EDGE: usize = 7;
/// Contrast is stretched as if there were this much more of it, so that noise stays small.
const NOISE: f32 = 10.0;
/// The steps of a view in one standard deviation of its middle, and the most that it has either way.
const STEPS: f32 = 24.0;
const MOST_STEPS: f32 = 72.0;
/// A copy of a view differs from it by at most this many steps anywhere within its border, and this many on average.
const COPY_STEPS: (u8, u32) = (20, 7);
const COPY_EDGE: usize = 6;

/// Row by row.
pub struct Window(pub Vec<Colour>);

/// A window with the mean colour and the contrast of its middle taken out.
#[derive(Clone, PartialEq)]
pub struct View(Vec<i8>);

/// The picture's pixels that make one of the window's along one axis, each with its share.
fn taps(centre: f32, length: f32, index: usize, limit: u32) -> impl Iterator<Item = (usize, f32)> {
    let step = length / SIDE as f32;
    let (middle, reach) = (centre + step * (index as f32 + 0.5 - SIDE as f32 / 2.0), step.max(1.0) / 2.0);
    let (from, to) = (middle - reach, middle + reach);
    let share = move |pixel: i32| (to.min(pixel as f32 + 1.0) - from.max(pixel as f32)) / (to - from);
    (from.floor() as i32..to.ceil() as i32).map(move |pixel| (pixel.clamp(0, limit as i32 - 1) as usize, share(pixel)))
}

impl Window {
    pub fn of_cell(image: &RgbImage, centre: [f32; 2], pitch: [f32; 2]) -> Self {
        Self::new(image, centre, pitch.map(|pitch| AROUND_A_CELL * pitch))
    }

    /// `size` is the longer side of the character's box.
    pub fn of_print(image: &RgbImage, centre: [f32; 2], size: f32) -> Self {
        Self::new(image, centre, [AROUND_PRINT * size; 2])
    }

    /// Past the edge of the picture, its last pixels go on.
    fn new(image: &RgbImage, centre: [f32; 2], size: [f32; 2]) -> Self {
        let column = |x: usize| taps(centre[0], size[0], x, image.width()).map(move |(from, share)| (x, from, share));
        let across: Vec<(usize, usize, f32)> = (0..SIDE).flat_map(column).collect();
        let (first, last) = (across[0].1, across[across.len() - 1].1);
        let (mut pixels, mut line) = (vec![[0.0; 3]; SIDE * SIDE], vec![[0.0_f32; 3]; last + 1 - first]);
        for (y, row) in pixels.chunks_exact_mut(SIDE).enumerate() {
            line.fill([0.0; 3]);
            for (from, share) in taps(centre[1], size[1], y, image.height()) {
                let source = &image.as_raw()[3 * (from * image.width() as usize + first)..];
                line.as_flattened_mut()
                    .iter_mut()
                    .zip(source)
                    .for_each(|(sum, &level)| *sum += share * f32::from(level));
            }
            for &(x, from, share) in &across {
                row[x].iter_mut().zip(line[from - first]).for_each(|(sum, level)| *sum += share * level);
            }
        }
        Self(pixels)
    }

    pub fn mean(&self) -> Colour {
        let add = |sum: Colour, pixel: &Colour| [sum[0] + pixel[0], sum[1] + pixel[1], sum[2] + pixel[2]];
        self.0.iter().fold([0.0; 3], add).map(|sum| sum / self.0.len() as f32)
    }

    /// The standard deviation of its levels.
    pub fn spread(&self) -> f32 {
        let mean = self.mean();
        let square = |pixel: &Colour| (0..3).map(|at| (pixel[at] - mean[at]) * (pixel[at] - mean[at])).sum::<f32>();
        (self.0.iter().map(square).sum::<f32>() / (3 * self.0.len()) as f32).sqrt()
    }

    /// The window without this many pixels at each edge.
    pub fn within(&self, edge: usize) -> Self {
        let rows: Vec<&[Colour]> = (edge..SIDE - edge).map(|y| &self.0[y * SIDE..][edge..SIDE - edge]).collect();
        Self(rows.concat())
    }

    pub fn view(&self) -> View {
        let middle = self.within(EDGE);
        let (mean, gain) = (middle.mean(), STEPS / (middle.spread() + NOISE));
        // One mean for each level of a row lets the whole row be worked out at once.
        let (means, mut steps) = ([mean; SIDE], vec![0; 3 * self.0.len()]);
        for (steps, row) in steps.chunks_exact_mut(3 * SIDE).zip(self.0.chunks_exact(SIDE)) {
            for ((step, level), mean) in steps.iter_mut().zip(row.as_flattened()).zip(means.as_flattened()) {
                *step = (gain * (level - mean)).clamp(-MOST_STEPS, MOST_STEPS) as i8;
            }
        }
        View(steps)
    }
}

fn gaps(one: &[i8], other: &[i8]) -> impl Iterator<Item = u8> {
    one.iter().zip(other).map(|(a, b)| a.abs_diff(*b))
}

impl View {
    /// What a network takes in.
    pub fn levels(&self) -> impl Iterator<Item = f32> {
        self.0.iter().map(|&steps| f32::from(steps) / STEPS)
    }

    /// Whether the two differ by no more than a slight shift or some noise would make them.
    pub fn is_a_copy_of(&self, other: &Self) -> bool {
        let middle = |y: usize| 3 * (y * SIDE + COPY_EDGE)..3 * ((y + 1) * SIDE - COPY_EDGE);
        (COPY_EDGE..SIDE - COPY_EDGE)
            .all(|y| gaps(&self.0[middle(y)], &other.0[middle(y)]).fold(0, u8::max) <= COPY_STEPS.0)
            && gaps(&self.0, &other.0).map(u32::from).sum::<u32>() <= COPY_STEPS.1 * self.0.len() as u32
    }

    /// The cosine of the angle between two views: 1 if they are the same, and about 0 if they are unrelated.
    pub fn likeness(&self, other: &Self) -> f32 {
        let dot = |one: &Self, other: &Self| {
            one.0.iter().zip(&other.0).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum::<i32>() as f32
        };
        dot(self, other) / (dot(self, self) * dot(other, other)).sqrt().max(1.0)
    }
}
