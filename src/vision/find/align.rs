//! Corrects a grid by its digits. Like digits lie alike in their cells, so a drift among them is an error in the pitch.

use crate::vision::classify::label::Label;
use crate::vision::classify::patch::{CellReader, inside};
use crate::vision::classify::window::{AROUND_A_CELL, SIDE};
use crate::vision::lattice::{Axis, Lattice};
use crate::vision::pixels::picture::contrast;

/// The pitch is trusted as much as digits whose squared distances from their middle, in cells, add up to this.
const TRUST: f32 = 6.0;
/// Ink has at least this share of a glyph's strongest contrast.
const INK: f32 = 0.4;

/// The axes that put the digits in the middles of their cells.
pub(super) fn by_digits(reader: &CellReader, lattice: &Lattice) -> [Axis; 2] {
    // For each digit: where its cells are, and how far from their middles it lies, along each axis.
    let mut digits: [Vec<[(f32, f32); 2]>; 9] = Default::default();
    for (cell, patch) in lattice.size.cells().zip(reader.patches(lattice)).filter(|(_, patch)| patch.has_a_sure_glyph())
    {
        let Label::Digit(digit) = patch.label() else { continue };
        let pixels = inside(&reader.window(lattice.axes, cell)).0;
        let (side, contrasts) = (pixels.len().isqrt(), pixels.iter().map(|&pixel| contrast(pixel, patch.look.ground)));
        let faintest = INK * contrasts.clone().fold(0.0, f32::max);
        let ink: Vec<usize> = contrasts.enumerate().filter(|pixel| pixel.1 >= faintest).map(|pixel| pixel.0).collect();
        let offset = |place: &dyn Fn(usize) -> usize| {
            let middle = mean(ink.iter().map(|&pixel| place(pixel) as f32 + 0.5));
            (middle - side as f32 / 2.0) * AROUND_A_CELL / SIDE as f32
        };
        let (across, down) = (offset(&|pixel| pixel % side), offset(&|pixel| pixel / side));
        digits[usize::from(digit)].push([(cell.col as f32 + 0.5, across), (cell.row as f32 + 0.5, down)]);
    }
    [0, 1].map(|axis| {
        let middle = |points: &[[(f32, f32); 2]]| {
            (mean(points.iter().map(|point| point[axis].0)), mean(points.iter().map(|point| point[axis].1)))
        };
        let (mut products, mut squares) = (0.0, TRUST);
        for points in &digits {
            let (place, offset) = middle(points);
            for (at, off) in points.iter().map(|point| point[axis]) {
                products += (at - place) * (off - offset);
                squares += (at - place) * (at - place);
            }
        }
        let (old, (place, offset)) = (lattice.axes[axis], middle(&digits.concat()));
        let pitch = old.pitch * (1.0 + products / squares);
        Axis { start: old.at(place + offset) - place * pitch, pitch, count: old.count }
    })
}

fn mean(numbers: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = numbers.len().max(1);
    numbers.sum::<f32>() / count as f32
}
