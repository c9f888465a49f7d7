//! A screenshot to a board, with no rule for any one game. [`screenshot`] takes these steps in turn:
//!
//! 1. [`pixels`] decodes the file.
//! 2. [`find`] measures any tilt. It then finds the grid, a [`lattice`], and what lies beyond each of its sides.
//! 3. [`cells`] decides what each cell of the grid is.
//! 4. [`counter`] reads the number of mines beside it.
//!
//! The last three ask the three small networks in [`classify`] what a part of the picture shows. A misread is worse than
//! no answer, so a cell in doubt is unseen, and a side is open unless the picture shows that the board ends there.

pub(crate) mod cells;
pub(crate) mod classify;
mod counter;
mod fault;
mod find;
mod lattice;
pub(crate) mod pixels;
mod screenshot;
#[cfg(test)]
mod tests;

pub(crate) use self::pixels::file::decode;
pub(crate) use self::screenshot::{Screenshot, read};
