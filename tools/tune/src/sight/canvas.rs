//! Shapes, and a picture to draw them on.

use std::f32::consts::TAU;

use image::RgbImage;
use tiny_skia::{
    Color, FillRule, FilterQuality, GradientStop, LineCap, LinearGradient, Paint, Path, PathBuilder, Pixmap,
    PixmapPaint, Point, Rect, Shader, SpreadMode, Stroke, Transform,
};

use mine_hint::tuning::sight::Colour;

/// Left, top, right and bottom.
pub(super) type Bounds = [f32; 4];

pub(super) fn polygon(points: &[(f32, f32)]) -> Path {
    let mut path = pen(points);
    path.close();
    path.finish().expect("a polygon has points")
}

pub(super) fn line(points: &[(f32, f32)]) -> Path {
    pen(points).finish().expect("a line has points")
}

fn pen(points: &[(f32, f32)]) -> PathBuilder {
    let mut path = PathBuilder::new();
    path.move_to(points[0].0, points[0].1);
    points[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
    path
}

pub(super) fn disc((x, y): (f32, f32), radius: f32) -> Path {
    PathBuilder::from_circle(x, y, radius).expect("a disc has a radius")
}

/// The point this far from the origin, after this share of a turn.
pub(super) fn polar(radius: f32, turn: f32) -> (f32, f32) {
    let (sine, cosine) = libm::sincosf(TAU * turn);
    (radius * cosine, radius * sine)
}

pub(super) fn rounded([left, top, right, bottom]: Bounds, radius: f32) -> Path {
    let radius = radius.min((right - left) / 2.0).min((bottom - top) / 2.0);
    if radius <= 0.0 {
        return polygon(&[(left, top), (right, top), (right, bottom), (left, bottom)]);
    }
    let (left, top, right, bottom) = (left + radius, top + radius, right - radius, bottom - radius);
    let arc = |(quarter, (x, y)): (usize, (f32, f32))| {
        let points = (0..=5).map(move |step| polar(radius, (5 * quarter + step) as f32 / 20.0));
        points.map(move |(dx, dy)| (x + dx, y + dy))
    };
    let centres = [(right, bottom), (left, bottom), (left, top), (right, top)];
    polygon(&centres.into_iter().enumerate().flat_map(arc).collect::<Vec<_>>())
}

pub(super) fn grown([left, top, right, bottom]: Bounds, by: f32) -> Bounds {
    [left - by, top - by, right + by, bottom + by]
}

pub(super) fn middle([left, top, right, bottom]: Bounds) -> [f32; 2] {
    [(left + right) / 2.0, (top + bottom) / 2.0]
}

/// Takes the origin to a centre, and 1 to a size.
pub(super) fn placed([x, y]: [f32; 2], size: f32) -> Transform {
    Transform::from_row(size, 0.0, 0.0, size, x, y)
}

/// One part of a drawing.
#[derive(Clone)]
pub(super) enum Part {
    Fill(Path, Colour),
    /// From the first colour at the top left to the second at the bottom.
    Shaded(Path, Colour, Colour),
    /// With the pen's width.
    Stroke(Path, Colour, f32),
    /// With an opacity.
    Veil(Path, Colour, f32),
    /// A stroke of a round pen, with its width and opacity.
    Pen(Path, Colour, f32, f32),
    /// It fills the square of side 1 around the origin.
    Bitmap(Pixmap),
}

#[derive(Clone)]
pub(super) struct Canvas {
    pixmap: Pixmap,
    /// Whether edges are smoothed.
    pub is_smooth: bool,
}

fn colour(colour: Colour, opacity: f32) -> Color {
    let [red, green, blue] = colour.map(|level| level as u8);
    Color::from_rgba8(red, green, blue, (255.0 * opacity) as u8)
}

impl Canvas {
    pub fn new([width, height]: [f32; 2], ground: Colour, is_smooth: bool) -> Self {
        let mut pixmap = Pixmap::new(width as u32, height as u32).expect("a canvas has pixels");
        pixmap.fill(colour(ground, 1.0));
        Self { pixmap, is_smooth }
    }

    pub fn rectangle(&mut self, [left, top, right, bottom]: Bounds, fill: Colour) {
        if let Some(rectangle) = Rect::from_ltrb(left.round(), top.round(), right.round(), bottom.round()) {
            let paint = Paint { shader: Shader::SolidColor(colour(fill, 1.0)), anti_alias: false, ..Paint::default() };
            self.pixmap.fill_rect(rectangle, &paint, Transform::identity(), None);
        }
    }

    pub fn draw(&mut self, parts: &[Part], at: Transform) {
        let paint = |shader| Paint { shader, anti_alias: self.is_smooth, ..Paint::default() };
        let solid = |fill: Colour, opacity: f32| paint(Shader::SolidColor(colour(fill, opacity)));
        for part in parts {
            let mut fill = |path: &Path, paint: Paint| self.pixmap.fill_path(path, &paint, FillRule::Winding, at, None);
            match part {
                Part::Fill(path, ink) => fill(path, solid(*ink, 1.0)),
                Part::Veil(path, ink, opacity) => fill(path, solid(*ink, *opacity)),
                Part::Shaded(path, from, to) => {
                    let bounds = path.bounds();
                    let start = Point::from_xy(bounds.left(), bounds.top());
                    let end = Point::from_xy(bounds.left() + bounds.width() / 3.0, bounds.bottom());
                    let stops =
                        vec![GradientStop::new(0.0, colour(*from, 1.0)), GradientStop::new(1.0, colour(*to, 1.0))];
                    let shader = LinearGradient::new(start, end, stops, SpreadMode::Pad, Transform::identity());
                    fill(path, shader.map_or_else(|| solid(*from, 1.0), paint));
                }
                Part::Stroke(path, ink, width) => {
                    let stroke =
                        Stroke { width: *width, line_cap: LineCap::Square, miter_limit: 1.5, ..Stroke::default() };
                    self.pixmap.stroke_path(path, &solid(*ink, 1.0), &stroke, at, None);
                }
                Part::Pen(path, ink, width, opacity) => {
                    let stroke =
                        Stroke { width: *width, line_cap: LineCap::Round, miter_limit: 1.5, ..Stroke::default() };
                    self.pixmap.stroke_path(path, &solid(*ink, *opacity), &stroke, at, None);
                }
                Part::Bitmap(bitmap) => {
                    let scale = 1.0 / bitmap.height() as f32;
                    let at = at.pre_translate(-0.5 * scale * bitmap.width() as f32, -0.5).pre_scale(scale, scale);
                    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
                    self.pixmap.draw_pixmap(0, 0, bitmap.as_ref(), &paint, at, None);
                }
            }
        }
    }

    /// The pixels within some bounds that another canvas has in a different colour.
    pub fn changes(&self, other: &Self, [left, top, right, bottom]: Bounds) -> Vec<[u32; 2]> {
        let pixels = (top as u32..bottom as u32).flat_map(|y| (left as u32..right as u32).map(move |x| [x, y]));
        pixels.filter(|&pixel| self.differs(other, pixel)).collect()
    }

    pub fn differs(&self, other: &Self, [x, y]: [u32; 2]) -> bool {
        self.pixmap.pixel(x, y) != other.pixmap.pixel(x, y)
    }

    pub fn finish(self) -> RgbImage {
        let pixels: Vec<[u8; 3]> = self.pixmap.data().as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect();
        RgbImage::from_raw(self.pixmap.width(), self.pixmap.height(), pixels.into_flattened()).expect("the sizes agree")
    }
}
