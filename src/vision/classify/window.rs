//! A small part of a picture, resampled to the square of pixels that a network looks at.

use image::RgbImage;

use crate::vision::pixels::picture::Colour;

/// A window's side in its own pixels, for a cell and for a character.
pub(crate) const CELL_SIDE: usize = 32;
pub(crate) const PRINT_SIDE: usize = 28;
/// A window is this many times as wide as its cell or character, so that it shows what lies around that.
const AROUND: f32 = 1.5;
/// The window of a second look at a glyph is this share as wide.
pub const CLOSE_UP: f32 = 0.68;
/// The pixels at each edge that are not the middle, where a glyph is: of a cell's window, and of a character's.
const EDGES: (usize, usize) = (10, 7);
/// Contrast is stretched as if there were this much more of it, so that noise stays small.
const NOISE: f32 = 10.0;
/// The steps of a view in one standard deviation of its middle, and the most that it has either way.
const STEPS: f32 = 24.0;
const MOST_STEPS: f32 = 72.0;
/// A copy of a view differs from it by at most this many steps anywhere within its border, and this many on average.
const COPY_STEPS: (u8, u32) = (20, 7);
/// However plain a view is, its copies may differ by this many.
const NOISE_STEPS: u8 = 5;
/// The pixels at each edge of a cell's window that show the next cell or the border.
pub(crate) const BORDER: usize = 8;

/// Row by row.
pub struct Window(pub Vec<Colour>);

/// What a network takes in: a window with the mean colour and the contrast of its middle taken out, or some numbers.
#[derive(Clone, PartialEq)]
pub struct View(Vec<i8>);

/// The picture's pixels that make one of the window's along one axis, each with its share.
fn taps(centre: f32, length: f32, side: usize, index: usize, limit: u32) -> impl Iterator<Item = (usize, f32)> {
    let step = length / side as f32;
    let (middle, reach) = (centre + step * (index as f32 + 0.5 - side as f32 / 2.0), step.max(1.0) / 2.0);
    let (from, to) = (middle - reach, middle + reach);
    let share = move |pixel: i32| (to.min(pixel as f32 + 1.0) - from.max(pixel as f32)) / (to - from);
    (from.floor() as i32..to.ceil() as i32).map(move |pixel| (pixel.clamp(0, limit as i32 - 1) as usize, share(pixel)))
}

impl Window {
    pub fn of_cell(image: &RgbImage, centre: [f32; 2], pitch: [f32; 2]) -> Self {
        Self::new(image, centre, pitch.map(|pitch| AROUND * pitch), CELL_SIDE)
    }

    /// `size` is the longer side of the character's box.
    pub fn of_print(image: &RgbImage, centre: [f32; 2], size: f32) -> Self {
        Self::new(image, centre, [AROUND * size; 2], PRINT_SIDE)
    }

    /// Past the edge of the picture, its last pixels go on.
    fn new(image: &RgbImage, centre: [f32; 2], size: [f32; 2], side: usize) -> Self {
        let column =
            |x: usize| taps(centre[0], size[0], side, x, image.width()).map(move |(from, share)| (x, from, share));
        let across: Vec<(usize, usize, f32)> = (0..side).flat_map(column).collect();
        let (first, last) = (across[0].1, across[across.len() - 1].1);
        let (mut pixels, mut line) = (vec![[0.0; 3]; side * side], vec![[0.0_f32; 3]; last + 1 - first]);
        for (y, row) in pixels.chunks_exact_mut(side).enumerate() {
            line.fill([0.0; 3]);
            for (from, share) in taps(centre[1], size[1], side, y, image.height()) {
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

    fn side(&self) -> usize {
        self.0.len().isqrt()
    }

    /// The window without this many pixels at each edge.
    pub fn within(&self, edge: usize) -> Self {
        let side = self.side();
        let rows: Vec<&[Colour]> = (edge..side - edge).map(|y| &self.0[y * side..][edge..side - edge]).collect();
        Self(rows.concat())
    }

    pub fn view(&self) -> View {
        let side = self.side();
        let middle = self.within(if side == CELL_SIDE { EDGES.0 } else { EDGES.1 });
        let (mean, gain) = (middle.mean(), STEPS / (middle.spread() + NOISE));
        // One mean for each level of a row lets the whole row be worked out at once.
        let (means, mut steps) = ([mean; CELL_SIDE], vec![0; 3 * self.0.len()]);
        for (steps, row) in steps.chunks_exact_mut(3 * side).zip(self.0.chunks_exact(side)) {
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
    /// Numbers of up to about 5 either way.
    pub(crate) fn of_numbers(numbers: impl Iterator<Item = f32>) -> Self {
        Self(numbers.map(|number| (STEPS * number).round() as i8).collect())
    }

    pub fn levels(&self) -> impl Iterator<Item = f32> {
        self.0.iter().map(|&steps| f32::from(steps) / STEPS)
    }

    /// The rows of a cell's view within its border.
    pub(super) fn inside(&self) -> impl Iterator<Item = &[i8]> {
        self.0
            .chunks_exact(3 * CELL_SIDE)
            .skip(BORDER)
            .take(CELL_SIDE - 2 * BORDER)
            .map(|row| &row[3 * BORDER..3 * (CELL_SIDE - BORDER)])
    }

    /// A test for the cells that differ from this one by no more than a slight shift or some noise would make them.
    pub fn copies(&self) -> impl Fn(&Self) -> bool {
        // A faint digit must not pass for a blank.
        let peak = self.inside().flatten().map(|steps| steps.unsigned_abs()).fold(0, u8::max);
        let most = COPY_STEPS.0.min(NOISE_STEPS + peak / 3);
        move |other| {
            self.inside().zip(other.inside()).all(|(ours, theirs)| gaps(ours, theirs).fold(0, u8::max) <= most)
                && gaps(&self.0, &other.0).map(u32::from).sum::<u32>() <= COPY_STEPS.1 * self.0.len() as u32
        }
    }
}
