//! A decoded picture.

use image::{RgbImage, imageops};

use super::file;
use crate::board::Error;

/// A larger picture than this, which is 4K, is shrunk: its cells have pixels to spare.
const WORKING_PIXELS: u64 = 9_500_000;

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
    /// How many of the file's pixels make one of these.
    pub scale: f32,
    pub image: RgbImage,
}

impl Picture {
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        let mut image = file::decode(bytes)?;
        let (width, height) = image.dimensions();
        let pixels = u64::from(width) * u64::from(height);
        if pixels > WORKING_PIXELS {
            let factor = (pixels as f64 / WORKING_PIXELS as f64).sqrt().ceil() as u32;
            image = imageops::thumbnail(&image, width.div_ceil(factor), height.div_ceil(factor));
        }
        let scale = width.max(height) as f32 / image.width().max(image.height()) as f32;
        Ok(Self { width: image.width() as usize, height: image.height() as usize, scale, image })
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
