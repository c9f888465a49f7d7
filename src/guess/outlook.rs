//! A quick, rough look at a counted position. It treats cells as independent, so it only ever guides a search.

use super::traps::witnesses;
use crate::board::{Directions, Site};
use crate::solve::{Analyst, Field};

/// What opening one cell may bring.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospect {
    /// Whether its number is known in advance. This misses some dead cells, and never names a live one.
    pub dead: bool,
    /// The chance that its number, with one clue beside it, frees a cell.
    pub frees: f32,
    /// The fewest unknown neighbours that it and some clue do not have in common.
    pub mismatch: f32,
}

/// Each site's chance of being a mine, with the wall as mines.
#[derive(Debug, Default)]
pub(super) struct Outlook {
    chances: Vec<f32>,
}

impl Outlook {
    pub fn survey(&mut self, analyst: &Analyst) {
        let Analyst { field, counter, .. } = analyst;
        let chance = field.by_state(counter.interior().unwrap_or_default().mine as f32, 1.0, 0.0, 0.0);
        self.chances.clear();
        self.chances.extend(field.spots().iter().map(|&spot| chance(spot)));
        for (cells, share) in counter.groups() {
            cells.iter().for_each(|&cell| self.chances[cell] = share.mine as f32);
        }
    }

    pub fn chance(&self, site: Site) -> f32 {
        self.chances[site]
    }

    /// The chances that the neighbours in these directions are all clear, and all mines.
    fn extremes(&self, field: &Field, site: Site, directions: Directions) -> (f32, f32) {
        let chances = directions.map(|direction| self.chances[field.grid().step(site, direction)]);
        chances.fold((1.0, 1.0), |(clear, mines), chance| (clear * (1.0 - chance), mines * chance))
    }

    pub fn prospect(&self, field: &Field, site: Site) -> Prospect {
        let spot = field.spot(site);
        let mut prospect =
            Prospect { dead: false, frees: self.extremes(field, site, spot.unknowns()).0, mismatch: 8.0 };
        // The neighbours whose value, and those whose sum, the clues give if the cell is clear.
        let (mut known, mut summed) = (0, 0);
        for overlap in field.overlaps(site) {
            let (ours, theirs) =
                (self.extremes(field, site, overlap.ours), self.extremes(field, overlap.clue, overlap.theirs));
            let (we_have, they_have) = (f32::from(overlap.ours.0 != 0), f32::from(overlap.theirs.0 != 0));
            let shared = if overlap.theirs.0 == 0 { spot.unknowns().0 & !overlap.ours.0 & !known } else { 0 };
            prospect.dead |= we_have + they_have == 0.0;
            if shared & summed == 0 {
                *(if shared & shared.wrapping_sub(1) == 0 { &mut known } else { &mut summed }) |= shared;
            } else if shared & shared.wrapping_sub(1) == 0 {
                known |= shared;
            }
            prospect.frees = prospect.frees.max(we_have * ours.0 * theirs.1 + they_have * theirs.0 * ours.1);
            prospect.mismatch =
                prospect.mismatch.min((u16::from_le_bytes([overlap.ours.0, overlap.theirs.0])).count_ones() as f32);
        }
        Prospect { dead: prospect.dead || known | summed == spot.unknowns().0, ..prospect }
    }

    /// The chance that nothing will ever be able to tell two cells apart.
    pub fn sealing(&self, field: &Field, pair: [Site; 2]) -> f32 {
        witnesses(field.grid(), pair).map(|site| self.chances[site]).product()
    }
}
