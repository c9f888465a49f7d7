//! Takes out a shadow that lies across whole rows of cells, as that of a game's title bar does.
//!
//! Blanks that touch are of one kind, so a change of brightness between them all along a row is shade.

use crate::vision::classify::patch::Patch;
use crate::vision::pixels::picture::{Colour, brightness, contrast, median};

/// A step in brightness is shade if it is by a factor in this range.
const STEP: std::ops::Range<f32> = 1.03..2.0;
/// After the step, colours are this close.
const SAME_HUE: f32 = 14.0;
/// Shade is told from a grey window only on a ground whose channels differ by this much.
const COLOURED: f32 = 25.0;

pub(super) fn lift(patches: &mut [Patch], width: usize) {
    let mut gains = vec![1.0];
    for (upper, lower) in patches.chunks(width).zip(patches.chunks(width).skip(1)) {
        gains.push(gains[gains.len() - 1] * step(upper, lower).unwrap_or(1.0));
    }
    let usual = median(gains.clone());
    for (row, gain) in patches.chunks_mut(width).zip(gains) {
        row.iter_mut().for_each(|patch| patch.look.brighten(gain / usual));
    }
}

/// How many times as bright as the lower row the upper one is, if three quarters of their cells agree on that.
fn step(upper: &[Patch], lower: &[Patch]) -> Option<f32> {
    let is_coloured = |[red, green, blue]: Colour| red.max(green).max(blue) - red.min(green).min(blue) > COLOURED;
    let blanks = upper.iter().zip(lower).filter(|(above, below)| above.is_blank() && below.is_blank());
    let grounds = blanks.map(|(above, below)| (above.look.ground, below.look.ground));
    let grounds: Vec<(Colour, Colour)> = grounds.filter(|pair| is_coloured(pair.0) && is_coloured(pair.1)).collect();
    let is_most = |count: usize| 4 * count >= 3 * upper.len();
    if !is_most(grounds.len()) {
        return None;
    }
    let ratio = |&(above, below): &(Colour, Colour)| brightness(above) / brightness(below);
    let step = median(grounds.iter().map(ratio).collect());
    let agrees = |pair: &&(Colour, Colour)| {
        (ratio(pair) > 1.0) == (step > 1.0) && contrast(pair.0, pair.1.map(|channel| channel * step)) < SAME_HUE
    };
    (STEP.contains(&step.max(1.0 / step)) && is_most(grounds.iter().filter(agrees).count())).then_some(step)
}
