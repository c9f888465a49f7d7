//! Splits the active clues into components: sets that share no unknown cell with each other.

use super::field::Field;
use super::sites::{SiteSet, bits};
use crate::board::Site;

/// A walk over the components of a field, in row order of their first clues.
#[derive(Debug, Default)]
pub(crate) struct Frontier {
    unvisited: SiteSet,
}

impl Frontier {
    /// Starts a walk. The rules must have run.
    pub fn start(&mut self, field: &Field) {
        self.unvisited.copy_from(&field.active);
    }

    /// The first clue of the next component.
    pub fn peek(&mut self) -> Option<Site> {
        self.unvisited.first()
    }

    /// Passes over a component whose clues are already known.
    pub fn skip(&mut self, clues: &[Site]) {
        for &clue in clues {
            self.unvisited.remove(clue);
        }
    }

    /// Lists the next component's clues breadth first, so that the last lies at a far end of it.
    /// Says whether there was one.
    pub fn take(&mut self, field: &Field, clues: &mut Vec<Site>) -> bool {
        clues.clear();
        let Some(first) = self.peek() else { return false };
        self.unvisited.remove(first);
        clues.push(first);
        let mut next = 0;
        while let Some(&clue) = clues.get(next) {
            next += 1;
            clues.extend(field.partners(clue).filter(|&partner| self.unvisited.remove(partner)));
        }
        true
    }
}

impl Field {
    /// The clues that share an unknown cell with this one, itself included, in row order.
    pub fn partners(&self, clue: Site) -> impl Iterator<Item = Site> + use<> {
        self.in_picture(clue, self.partner_picture(clue))
    }

    /// The sites of a 5x5 picture around `centre`.
    pub(super) fn in_picture(&self, centre: Site, picture: u64) -> impl Iterator<Item = Site> + use<> {
        let stride = self.grid().stride() as i32;
        bits(picture).map(move |place| centre.offset((place as i32 / 8 - 2) * stride + place as i32 % 8 - 2))
    }

    /// A clue's partners as a 5x5 picture around it.
    pub(super) fn partner_picture(&self, clue: Site) -> u64 {
        let seen_from =
            |direction: usize| self.state(self.grid().step(clue, direction)).clues().picture_from(direction);
        self.state(clue).unknowns().fold(0, |picture, direction| picture | seen_from(direction))
    }

    /// The unknown cells around some clues, in row order.
    pub fn cells_of(&self, clues: &[Site]) -> Vec<Site> {
        let mut cells: Vec<Site> = clues.iter().flat_map(|&clue| self.unknowns_around(clue)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}
