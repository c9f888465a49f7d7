//! The hidden side of the game: layouts, dealing, and the rules.

mod deal;
mod layout;
mod rules;

pub use deal::{Deal, Start};
pub(crate) use deal::{Purpose, below, stream};
pub use layout::Layout;
pub(crate) use layout::{LayoutLine, rows_of};
pub use rules::{Game, State};
