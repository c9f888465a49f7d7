//! Where the grid is.
//!
//! A photograph's [`edges`] give its [`tilt`]. In the straight picture, the [`seeds`] are the places where edges repeat.
//! A [`bordered`] grid grows from a seed along the lines between its cells, and any other is found by its [`phases`].
//! Then [`extent`] adds or drops outer lines of cells, and [`sides`] says whether the board ends where the grid does.

pub(super) mod bordered;
pub(super) mod edges;
pub(super) mod extent;
pub(super) mod phases;
pub(super) mod seeds;
pub(super) mod sides;
pub(super) mod tilt;
