//! Where a board lies in a picture.

use serde::{Deserialize, Serialize};

/// Where the grid lies, in pixels from the top left corner of the upright picture.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub(crate) struct Placement {
    /// The left edge of the first column.
    pub left: f32,
    /// The top edge of the first row.
    pub top: f32,
    /// From one column to the next, with any gap between them.
    pub cell_width: f32,
    /// From one row to the next, with any gap between them.
    pub cell_height: f32,
    /// The grid's four corners as `[x, y]`, clockwise from the top left.
    #[serde(default)]
    #[schemars(!default)]
    pub corners: [[f32; 2]; 4],
}

#[cfg(feature = "vision")]
impl Placement {
    /// In a photograph, all but the corners describe the upright grid that is nearest to the true one.
    pub fn new(corners: [[f32; 2]; 4], size: super::Size) -> Self {
        let between = |one: usize, other: usize, axis: usize| (corners[one][axis] + corners[other][axis]) / 2.0;
        let (left, top) = (between(0, 3, 0), between(0, 1, 1));
        let cell_width = (between(1, 2, 0) - left) / size.width() as f32;
        Self { left, top, cell_width, cell_height: (between(2, 3, 1) - top) / size.height() as f32, corners }
    }
}
