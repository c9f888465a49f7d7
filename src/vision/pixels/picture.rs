//! A decoded picture, which may have been shrunk or straightened.

use image::RgbImage;

use super::projection::{Point, Projection, bounds, corners};

/// What fills the corners of a straightened picture.
const NOTHING: [u8; 3] = [128; 3];
/// Straightening makes a picture no more than this many times as wide or tall.
const MOST_GROWTH: f32 = 1.6;

pub type Colour = [f32; 3];

/// The largest difference in any channel.
pub fn contrast(one: Colour, other: Colour) -> f32 {
    (0..3).map(|channel| (one[channel] - other[channel]).abs()).fold(0.0, f32::max)
}

pub(crate) fn dot(one: Colour, other: Colour) -> f32 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

pub(crate) fn redness([red, green, blue]: Colour) -> f32 {
    red - green.max(blue)
}

pub fn brightness([red, green, blue]: Colour) -> f32 {
    0.3 * red + 0.55 * green + 0.15 * blue
}

pub(crate) fn median(mut values: Vec<f32>) -> f32 {
    let middle = values.len() / 2;
    *values.select_nth_unstable_by(middle, f32::total_cmp).1
}

pub(crate) fn median_colour(colours: impl Iterator<Item = Colour> + Clone) -> Colour {
    std::array::from_fn(|channel| median(colours.clone().map(|colour| colour[channel]).collect()))
}

pub(crate) struct Picture {
    pub width: usize,
    pub height: usize,
    pub image: RgbImage,
    /// From these pixels to the file's.
    pub to_file: Projection,
    /// Where the file's [`corners`] are.
    outline: [Point; 4],
}

impl Picture {
    pub fn new(image: RgbImage) -> Self {
        let (width, height) = (image.width() as usize, image.height() as usize);
        let outline = corners([0.0; 2], [width as f32, height as f32]);
        Self { width, height, image, to_file: Projection::SAME, outline }
    }

    /// Another view of this picture, whose pixels `to_this` takes to these.
    fn view(&self, image: RgbImage, to_this: &Projection) -> Self {
        let outline = self.outline.map(|corner| to_this.inverse().apply(corner));
        Self { to_file: to_this.then(&self.to_file), outline, ..Self::new(image) }
    }

    /// Each pixel is the mean of a square of this side.
    pub fn shrunk(&self, factor: usize) -> Self {
        let [width, height] = [self.width, self.height].map(|length| (length / factor).max(1));
        let (mut image, mut sums) = (RgbImage::new(width as u32, height as u32), vec![[0_u32; 3]; self.width]);
        let share = 1.0 / (factor.min(self.width) * factor.min(self.height)) as f32;
        for (y, row) in image.chunks_exact_mut(3 * width).enumerate() {
            sums.fill([0; 3]);
            for source in (y * factor..self.height).take(factor).map(|y| self.row(y).as_flattened()) {
                sums.as_flattened_mut().iter_mut().zip(source).for_each(|(sum, &level)| *sum += u32::from(level));
            }
            for (pixel, sums) in row.as_chunks_mut().0.iter_mut().zip(sums.chunks(factor)) {
                let sum = sums.iter().fold([0; 3], |sum, more| [sum[0] + more[0], sum[1] + more[1], sum[2] + more[2]]);
                *pixel = sum.map(|sum| (sum as f32 * share + 0.5) as u8);
            }
        }
        self.view(image, &Projection::upright([0.0; 2], [factor as f32; 2]))
    }

    /// The picture seen head on. `tilt` takes the straight view to this one, each measured from its middle in lengths
    /// of this one's longer side.
    pub fn straightened(&self, tilt: &Projection) -> Self {
        let middle = [self.width, self.height].map(|length| length as f32 / 2.0);
        let unit = self.width.max(self.height) as f32;
        let centred =
            Projection::upright([0.0; 2], [1.0 / unit; 2]).then(tilt).then(&Projection::upright(middle, [unit; 2]));
        let [from, to] = bounds(self.outline.map(|corner| centred.inverse().apply(corner)))
            .map(|point| [0, 1].map(|axis| point[axis].clamp(-MOST_GROWTH * middle[axis], MOST_GROWTH * middle[axis])));
        let to_this = Projection::upright(from, [1.0; 2]).then(&centred);
        let [width, height] = [0, 1].map(|axis| ((to[axis] - from[axis]) as u32).max(1));
        let image = RgbImage::from_fn(width, height, |x, y| {
            let [x, y] = to_this.apply([x as f32 + 0.5, y as f32 + 0.5]);
            let is_inside = (0.0..2.0 * middle[0]).contains(&x) && (0.0..2.0 * middle[1]).contains(&y);
            image::Rgb(if is_inside { self.at(x, y).map(|level| (level + 0.5) as u8) } else { NOTHING })
        });
        self.view(image, &to_this)
    }

    /// How far what the file shows goes on from a point, along an axis, towards its start (0) or its end (1). It is
    /// negative if the point is already past that.
    pub fn reach(&self, point: Point, axis: usize, end: usize) -> f32 {
        let [one, other] = [[[0, 3], [1, 2]], [[0, 1], [3, 2]]][axis][end].map(|corner| self.outline[corner]);
        let share = (point[1 - axis] - one[1 - axis]) / (other[1 - axis] - one[1 - axis]);
        let edge = (one[axis] + share * (other[axis] - one[axis])).clamp(0.0, [self.width, self.height][axis] as f32);
        [point[axis] - edge, edge - point[axis]][end]
    }

    pub fn row(&self, y: usize) -> &[[u8; 3]] {
        self.image.as_raw()[3 * y * self.width..3 * (y + 1) * self.width].as_chunks().0
    }

    pub fn pixel(&self, x: usize, y: usize) -> Colour {
        self.row(y.min(self.height - 1))[x.min(self.width - 1)].map(f32::from)
    }

    /// The colour at a point, between the centres of the pixels around it.
    pub fn at(&self, x: f32, y: f32) -> Colour {
        let (x, y) = ((x - 0.5).max(0.0), (y - 0.5).max(0.0));
        let (left, top) = (x as usize, y as usize);
        let mix = |one: Colour, other: Colour, share: f32| -> Colour {
            std::array::from_fn(|channel| one[channel] + share * (other[channel] - one[channel]))
        };
        let along = |y: usize| mix(self.pixel(left, y), self.pixel(left + 1, y), x - left as f32);
        mix(along(top), along(top + 1), y - top as f32)
    }
}
