//! What the search for a proof works with: which clues force which cells, and by what kind of reasoning.

use crate::board::{Flags, Position, Site};
use crate::solve::Field;

/// The kinds of reasoning, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Technique {
    /// A trusted flag is a mine.
    Flag,
    Single,
    /// The first clue fills its own cells with mines, and that uses up the second.
    Pair,
    Set,
    Total,
}

impl Technique {
    pub fn is_routine(self) -> bool {
        self <= Self::Single
    }
}

/// A step before its argument is worked out.
#[derive(Clone, Debug)]
pub(super) struct Deduction {
    pub technique: Technique,
    pub clues: Vec<Site>,
    /// Cells, and whether they are mines.
    pub claims: Vec<(Site, bool)>,
}

/// The position with nothing settled. Even a trusted flag takes a step.
pub(super) fn blank_field(position: &Position) -> Field {
    Field::new(&position.clone().with_flags(Flags::Judge))
}
