//! Where the grid is.
//!
//! The [`seeds`] are the places where [`edges`] repeat. A [`bordered`] grid grows from a seed along the lines between
//! its cells, and a [`borderless`] one from a block of digits. Then [`extent`] adds or drops outer lines of cells, with
//! [`align`] to correct their size, and [`sides`] says whether the board ends where the grid does.

mod align;
pub(super) mod bordered;
pub(super) mod borderless;
pub(super) mod edges;
pub(super) mod extent;
pub(super) mod seeds;
pub(super) mod sides;
