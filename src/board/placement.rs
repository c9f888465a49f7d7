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
    /// A grid whose rows are level.
    pub fn upright([left, top]: [f32; 2], [cell_width, cell_height]: [f32; 2], size: super::Size) -> Self {
        let (right, bottom) = (left + cell_width * size.width() as f32, top + cell_height * size.height() as f32);
        Self {
            left,
            top,
            cell_width,
            cell_height,
            corners: [[left, top], [right, top], [right, bottom], [left, bottom]],
        }
    }
}
