//! What a cell shows within its border, kept so that it can be compared with others.

use super::window::{View, Window};
use crate::vision::pixels::picture::{Colour, contrast};

/// A glyph's ink has at least this share of its strongest contrast, and its ground has less than this.
const INK: (f32, f32) = (0.7, 0.12);
/// Two colours are the same within this share of that contrast.
const SAME: f32 = 0.3;
/// A glyph is there if this share of its ink is, and if stray ink of its colour comes to less than this share.
const THERE: (f32, f32) = (0.4, 0.04);

pub(crate) struct Figure {
    pixels: Vec<[u8; 3]>,
    /// The same without their mean colour and contrast.
    steps: Vec<i16>,
    length: f32,
}

fn product(one: &[i16], other: &[i16]) -> f32 {
    one.iter().zip(other).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum::<i32>() as f32
}

impl Figure {
    pub(super) fn new(inside: &Window, view: &View) -> Self {
        let steps: Vec<i16> = view.inside().collect::<Vec<&[i8]>>().concat().into_iter().map(i16::from).collect();
        let pixels = inside.0.iter().map(|colour| colour.map(|level| level as u8)).collect();
        Self { pixels, length: product(&steps, &steps).sqrt(), steps }
    }

    /// The cosine of the angle between them: 1 if they are the same, and about 0 if they are unrelated.
    pub fn likeness(&self, other: &Self) -> f32 {
        product(&self.steps, &other.steps) / (self.length * other.length).max(1.0)
    }

    /// Whether this could be another's glyph, which lies on `ground`, with a part of it covered.
    pub fn shows_part_of(&self, clean: &Self, ground: Colour) -> bool {
        let pairs = || {
            self.pixels.iter().zip(&clean.pixels).map(|(ours, theirs)| [ours, theirs].map(|pixel| pixel.map(f32::from)))
        };
        let strength = |[_, theirs]: &[Colour; 2]| contrast(*theirs, ground);
        let Some(strongest) = pairs().max_by(|a, b| strength(a).total_cmp(&strength(b))) else { return false };
        let (ink, full) = (strongest[1], strength(&strongest));
        let inked = || pairs().filter(|pair| strength(pair) > INK.0 * full);
        let shown = inked().filter(|&[ours, theirs]| contrast(ours, theirs) < SAME * full).count();
        let stray =
            pairs().filter(|pair| strength(pair) < INK.1 * full && contrast(pair[0], ink) < SAME * full).count();
        let all = inked().count() as f32;
        shown as f32 > THERE.0 * all && (stray as f32) < THERE.1 * all
    }
}
