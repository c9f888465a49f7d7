//! Smooth shapes and lettering on a picture. A shape is a function that gives a point's distance from its outline,
//! which is negative inside, so one loop paints them all.

use image::RgbImage;

use crate::vision::pixels::projection::{Projection, bounds, corners};

pub(super) type Colour = [u8; 3];
/// A place in cells, across and down from the grid's top left corner.
pub(super) type Point = [f32; 2];

/// Each symbol's strokes, with commas between. A stroke is a list of points, each an x from 0 to 6 and a y from 0 to 9.
const SYMBOLS: [(char, &str); 16] = [
    ('0', "20 40 62 67 49 29 07 02 20"),
    ('1', "12 30 39,19 59"),
    ('2', "02 11 20 40 62 63 08 09 69"),
    ('3', "01 20 40 62 53 34 55 66 67 49 29 08"),
    ('4', "59 50 06 66"),
    ('5', "60 10 04 44 66 67 49 29 08"),
    ('6', "50 30 11 04 07 29 49 67 66 44 24 05"),
    ('7', "00 60 29"),
    ('8', "24 03 01 20 40 61 63 44 24 06 07 29 49 67 66 44"),
    ('9', "19 39 58 65 62 40 20 02 03 25 45 64"),
    ('?', "02 20 40 62 53 35 36,39 39"),
    ('!', "30 35,39 39"),
    ('%', "60 09,01 11 12 02 01,57 67 68 58 57"),
    ('×', "02 67,62 07"),
    ('✓', "05 27 62"),
    // A flag on its pole.
    ('F', "19 10 62 15,12 42,13 33"),
];
/// A symbol's box, and the distance from one symbol to the next, in the units of those points.
const BOX: Point = [6.0, 9.0];
const ADVANCE: f32 = 8.5;

pub(super) struct Canvas {
    pub image: RgbImage,
    pub to_pixels: Projection,
    /// The size of a pixel, in cells.
    pub pixel: f32,
}

impl Canvas {
    /// A square with round corners. It is a disc if `corner` equals `half`, which is half its side.
    pub fn tile(&mut self, centre: Point, half: f32, corner: f32, colour: Colour) {
        self.paint(centre, [half; 2], colour, |point| from_square(point, half, corner));
    }

    /// A rectangle that reaches `half` each way from its centre.
    pub fn bar(&mut self, centre: Point, half: Point, colour: Colour) {
        self.paint(centre, half, colour, |[x, y]| (x.abs() - half[0]).max(y.abs() - half[1]));
    }

    /// A line of this `width` along the inside of such a square.
    pub fn frame(&mut self, centre: Point, half: f32, corner: f32, width: f32, colour: Colour) {
        let distance = |point| (from_square(point, half, corner) + width / 2.0).abs() - width / 2.0;
        self.paint(centre, [half; 2], colour, distance);
    }

    /// Digits and signs of this `height`, in strokes of this `width`.
    pub fn write(&mut self, centre: Point, text: &str, height: f32, width: f32, colour: Colour) {
        let unit = height / BOX[1];
        let length = ADVANCE * (text.chars().count() as f32 - 1.0) + BOX[0];
        let mut segments = Vec::new();
        for (place, symbol) in text.chars().enumerate() {
            let corner = [ADVANCE * place as f32 - length / 2.0, -BOX[1] / 2.0];
            let point = |digits: &str| [0, 1].map(|i| unit * (corner[i] + f32::from(digits.as_bytes()[i] - b'0')));
            for stroke in SYMBOLS.iter().filter(|row| row.0 == symbol).flat_map(|row| row.1.split(',')) {
                let points: Vec<Point> = stroke.split(' ').map(point).collect();
                segments.extend(points.windows(2).map(|ends| (ends[0], ends[1])));
            }
        }
        let nearest = |point| segments.iter().map(|&ends| from_segment(point, ends)).fold(f32::MAX, f32::min);
        let reach = [(unit * length + width) / 2.0, (height + width) / 2.0];
        self.paint(centre, reach, colour, |point| nearest(point) - width / 2.0);
    }

    /// Paints a shape that lies within `reach` of its centre, as far as it is on the picture.
    fn paint(&mut self, centre: Point, reach: Point, colour: Colour, distance: impl Fn(Point) -> f32) {
        let to_pixels = Projection::upright(centre, [1.0; 2]).then(&self.to_pixels);
        let [from, to] = bounds(corners(reach.map(|reach| -reach), reach).map(|corner| to_pixels.apply(corner)));
        let span = |axis: usize, length: u32| from[axis] as u32..(to[axis].ceil() as u32).min(length);
        let to_shape = to_pixels.inverse();
        for y in span(1, self.image.height()) {
            for x in span(0, self.image.width()) {
                let point = to_shape.apply([x as f32 + 0.5, y as f32 + 0.5]);
                let cover = (0.5 - distance(point) / self.pixel).clamp(0.0, 1.0);
                for (old, new) in self.image[(x, y)].0.iter_mut().zip(colour) {
                    *old = (f32::from(*old) * (1.0 - cover) + f32::from(new) * cover).round() as u8;
                }
            }
        }
    }
}

fn length([x, y]: Point) -> f32 {
    (x * x + y * y).sqrt()
}

fn from_square(point: Point, half: f32, corner: f32) -> f32 {
    let [x, y] = point.map(|along| along.abs() - half + corner);
    length([x.max(0.0), y.max(0.0)]) + x.max(y).min(0.0) - corner
}

fn from_segment(point: Point, (start, end): (Point, Point)) -> f32 {
    let ([x, y], [dx, dy]) = ([point[0] - start[0], point[1] - start[1]], [end[0] - start[0], end[1] - start[1]]);
    let share = ((x * dx + y * dy) / (dx * dx + dy * dy).max(f32::MIN_POSITIVE)).clamp(0.0, 1.0);
    length([x - share * dx, y - share * dy])
}
