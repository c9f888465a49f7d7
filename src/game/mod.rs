//! The game itself, hidden mines included.
//!
//! A [`Deal`] turns a seed into a [`Layout`], which says where the mines are. A [`Game`] is a layout in play, and only
//! a [`Move`] changes it. A [`Replay`] is a layout with its moves, so it is enough to undo, save or review a game.
//! Nothing here reads a clock or asks the solver.

mod deal;
mod layout;
mod moves;
mod replay;
mod rules;
mod stats;
mod terrain;
#[cfg(test)]
mod tests;
mod zini;

pub(crate) use deal::below;
pub use deal::{Deal, Purpose, Start, stream};
pub use layout::Layout;
pub(crate) use layout::{LayoutLine, rows_of};
pub(crate) use moves::Actor;
pub use moves::Move;
pub(crate) use replay::Aid;
pub use replay::Replay;
pub use rules::{Game, State};
pub use stats::bbbv;
pub(crate) use stats::{Measures, bbbv_by_move, running_efficiency};
