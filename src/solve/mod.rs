//! What the visible board implies: certain cells, odds, and why a board is impossible.
//!
//! Three methods work on one [`Field`], the solver's picture of a position. The rules look at one or two clues at a
//! time and find nearly every certain cell. [`sat`] finds the rest with varisat, and checks finished marks.
//! [`count`] counts the layouts that fit, which gives the odds. An [`Analysis`] runs them in order.
//!
//! A *clue* is an opened number, and its *need* is the mines that it still lacks. The *frontier* is the unknown cells
//! that touch a clue, and the *interior* is the other unknown cells. A *component* is a set of clues that are linked
//! by shared cells. A *layout* places every mine. A cell is *forced* if all the layouts that fit agree on it, and
//! *settled* once the field records that.

mod analysis;
pub(crate) mod conflict;
pub(crate) mod count;
mod field;
mod frontier;
mod rules;
pub(crate) mod sat;
pub(crate) mod sites;

pub(crate) use analysis::may_be_possible;
pub use analysis::{Analysis, Findings, Precision};
#[cfg(feature = "vision")]
pub(crate) use conflict::conflicting_cells;
pub use field::{Field, SiteState};
pub(crate) use rules::Overlap;
pub(crate) use sat::{Refuted, verify};
pub(crate) use sites::{SiteSet, bits};

use crate::board::Site;
use crate::work::OverBudget;

/// No layout fits. [`conflict`] turns this into something to tell a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contradiction {
    /// The clues conflict, and this one is connected to the conflict.
    Near(Site),
    /// The total was involved in finding it.
    Total,
}

/// Why a search ended without its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    OverBudget,
    Contradiction(Contradiction),
}

impl From<OverBudget> for Stop {
    fn from(_: OverBudget) -> Self {
        Self::OverBudget
    }
}

impl From<Contradiction> for Stop {
    fn from(contradiction: Contradiction) -> Self {
        Self::Contradiction(contradiction)
    }
}

#[cfg(test)]
pub(crate) mod brute;
#[cfg(test)]
mod tests;
