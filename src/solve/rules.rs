//! The one-clue and two-clue rules. They are cheap, and leave little for SAT and the counter.
//!
//! A deduction stays available however many other cells are settled first, so the rules reach the same field
//! in any order: a game played move by move agrees with a hint worked out from scratch.

use super::Contradiction;
use super::field::Field;
use super::sites::bits;
use crate::board::{Directions, Site};

/// The middle of a 5x5 picture (see [`Directions::picture_from`]).
const CENTRE: usize = 2 * 8 + 2;

/// For each place in a 5x5 picture: the middle's neighbours that do not touch that place.
const APART: [u8; 37] = {
    let mut table = [0; 37];
    let mut entry = 0;
    while entry < table.len() * 8 {
        let (place, direction) = (entry / 8, entry % 8);
        let (down, right) = Directions::STEPS[direction];
        if (place as i32 / 8 - 2 - down).abs() > 1 || (place as i32 % 8 - 2 - right).abs() > 1 {
            table[place] |= 1 << direction;
        }
        entry += 1;
    }
    table
};

/// How the unknown neighbours of a site and of a nearby clue differ.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Overlap {
    pub clue: Site,
    /// From the site: those that the clue does not touch.
    pub ours: Directions,
    /// From the clue: those that the site does not touch, the site itself aside.
    pub theirs: Directions,
}

impl Field {
    /// Settles every cell that follows from one clue at a time.
    pub fn apply_single_clues(&mut self) -> Result<(), Contradiction> {
        while let Some(clue) = self.ripe.pop() {
            let state = self.state(clue);
            if state.need() < 0 || state.need() > state.unknown_count() {
                return Err(Contradiction::Near(clue));
            }
            self.settle_towards(clue, state.unknowns(), state.need() != 0);
        }
        Ok(())
    }

    /// Settles every cell that follows from one or two clues at a time.
    pub fn apply_rules(&mut self) -> Result<(), Contradiction> {
        self.apply_rules_until(|_| false)
    }

    /// Applies the rules, but stops at the first safe cell: opening it is cheaper than pairing more clues.
    pub fn apply_rules_until_safe(&mut self) -> Result<(), Contradiction> {
        self.apply_rules_until(|field| !field.safe.is_empty())
    }

    fn apply_rules_until(&mut self, enough: impl Fn(&Self) -> bool) -> Result<(), Contradiction> {
        self.apply_single_clues()?;
        while !enough(self)
            && let Some(clue) = self.unpaired.first()
        {
            if self.pair_up(clue) {
                self.apply_single_clues()?;
            } else {
                self.unpaired.remove(clue);
            }
        }
        Ok(())
    }

    /// If one clue needs as many more mines than another as it has cells of its own, then those are mines and
    /// the other's own cells are safe. Says whether anything was settled.
    fn pair_up(&mut self, clue: Site) -> bool {
        let deduction = self.overlaps(clue).find_map(|overlap| {
            let Overlap { clue: partner, ours, theirs } = overlap;
            let excess = self.state(clue).need() - self.state(partner).need();
            let we_fill = excess == i32::from(ours.len());
            let they_fill = -excess == i32::from(theirs.len());
            ((we_fill | they_fill) & (ours.0 | theirs.0 != 0)).then_some((overlap, we_fill))
        });
        if let Some((overlap, we_fill)) = deduction {
            self.settle_towards(clue, overlap.ours, we_fill);
            self.settle_towards(overlap.clue, overlap.theirs, !we_fill);
        }
        deduction.is_some()
    }

    /// The other clues that share an unknown neighbour with a site, which need not be a clue itself.
    #[inline(always)]
    pub fn overlaps(&self, site: Site) -> impl Iterator<Item = Overlap> {
        let (unknowns, stride) = (self.state(site).unknowns(), self.grid().stride() as i32);
        bits(self.partner_picture(site) & !(1 << CENTRE)).map(move |place| {
            let clue = site.offset((place as i32 / 8 - 2) * stride + place as i32 % 8 - 2);
            let theirs = Directions(self.state(clue).unknowns().0 & APART[2 * CENTRE - place]);
            Overlap { clue, ours: Directions(unknowns.0 & APART[place]), theirs }
        })
    }

    fn settle_towards(&mut self, clue: Site, cells: Directions, mine: bool) {
        for direction in cells {
            self.settle(self.grid().step(clue, direction), mine);
        }
    }
}
