//! A cheap way to show that the mine total forces nothing, from the models that SAT has already found.

use crate::solve::Contradiction;
use crate::solve::field::Field;

/// The numbers of mines in the models that showed cells to be undecided.
///
/// If each of those models extends to a layout with the right total, the total forces nothing more.
#[derive(Debug, Default)]
pub(crate) struct Witnesses {
    mines: Option<usize>,
    interior: usize,
    /// For each component, the fewest and the most mines seen.
    ranges: Vec<(usize, usize)>,
}

impl Witnesses {
    pub(super) fn new(field: &Field) -> Result<Self, Contradiction> {
        Ok(Self { mines: field.mines_left()?, interior: field.unknown(), ranges: Vec::new() })
    }

    pub(super) fn add(&mut self, cells: usize, mines_seen: (usize, usize)) {
        self.interior = self.interior.saturating_sub(cells);
        self.ranges.push(mines_seen);
    }

    /// Whether the total is sure to fit and to force nothing. The proof must have been complete.
    pub fn leave_total_idle(&self) -> bool {
        let Some(mines) = self.mines else { return true };
        // One layout of the frontier, from each component's fewest or most, that half fills the interior.
        let goal = mines.saturating_sub(self.interior / 2);
        let mut frontier: usize = self.ranges.iter().map(|range| range.0).sum();
        let (mut fall, mut rise) = (0, 0);
        for &(least, most) in &self.ranges {
            if (frontier + most - least).abs_diff(goal) < frontier.abs_diff(goal) {
                (frontier, fall) = (frontier + most - least, fall.max(most - least));
            } else {
                rise = rise.max(most - least);
            }
        }
        let (fewest, most) = (frontier - fall, frontier + rise);
        let interior_is_open = self.interior == 0 || (fewest < mines && mines < most + self.interior);
        most <= mines && mines <= fewest + self.interior && interior_is_open
    }
}
