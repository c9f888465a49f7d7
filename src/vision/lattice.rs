//! Where a grid of cells lies in a picture. Its *pitch* is the distance from one cell to the next.

use std::ops::Range;

use super::pixels::projection::{Point, corners};
use crate::board::Size;

/// The fewest cells a side, and the fewest in a picture that shows little else.
pub(super) const MIN_CELLS: usize = 5;
pub(super) const MIN_CELLS_CUT_OUT: usize = 3;
/// The width, height and total of the levels of the classic game and of Google's.
const USUAL: [(usize, usize, usize); 8] =
    [(8, 8, 10), (9, 9, 10), (16, 16, 40), (30, 16, 99), (16, 30, 99), (10, 8, 10), (18, 14, 40), (24, 20, 99)];

/// An axis, 0 for x and 1 for y, and an end of it, 0 for its start and 1 for its end.
pub(crate) type Side = (usize, usize);
/// Left, right, top and bottom.
pub(crate) const SIDES: [Side; 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];

/// `None` unless the size is a usual one.
pub(super) fn usual_total(size: Size) -> Option<usize> {
    USUAL.iter().find(|level| (level.0, level.1) == (size.width(), size.height())).map(|level| level.2)
}

/// A run of cells along one axis, in pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Axis {
    pub start: f32,
    pub pitch: f32,
    pub count: usize,
}

impl Axis {
    /// Where a place that is counted in cells lies.
    pub fn at(self, cells: f32) -> f32 {
        self.start + cells * self.pitch
    }

    pub fn span(self) -> Range<f32> {
        self.start..self.at(self.count as f32)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Lattice {
    /// x, then y.
    pub axes: [Axis; 2],
    pub size: Size,
}

impl Lattice {
    pub fn new(axes: [Axis; 2]) -> Option<Self> {
        Some(Self { axes, size: Size::new(axes[0].count, axes[1].count).ok()? })
    }

    /// The furthest that a side lies from the same side of another grid, in cells.
    pub fn shift(&self, other: &Self) -> f32 {
        let at = |lattice: &Self, (axis, end): Side| lattice.corners()[2 * end][axis] / self.axes[axis].pitch;
        SIDES.into_iter().map(|side| (at(self, side) - at(other, side)).abs()).fold(0.0, f32::max)
    }

    /// Clockwise from the top left.
    pub fn corners(&self) -> [Point; 4] {
        corners(self.axes.map(|axis| axis.start), self.axes.map(|axis| axis.span().end))
    }
}
