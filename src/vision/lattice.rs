//! Where a grid of cells lies in a picture. Its *pitch* is the distance from one cell to the next.

use std::ops::Range;

use crate::board::Size;

/// The fewest cells a side.
pub(super) const MIN_CELLS: usize = 5;
/// The width, height and total of the levels of the classic game and of Google's.
const USUAL: [(usize, usize, usize); 8] =
    [(8, 8, 10), (9, 9, 10), (16, 16, 40), (30, 16, 99), (16, 30, 99), (10, 8, 10), (18, 14, 40), (24, 20, 99)];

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

    /// In pixels.
    pub fn area(&self) -> f32 {
        self.size.area() as f32 * self.axes[0].pitch * self.axes[1].pitch
    }
}
