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

/// Plain x86-64 has no instruction that counts bits.
const POPULATION: [u8; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    table
};

impl Field {
    /// Settles every cell that follows from one clue at a time.
    pub fn apply_single_clues(&mut self) -> Result<(), Contradiction> {
        while let Some(clue) = self.ripe.pop() {
            let spot = self.spot(clue);
            if spot.need() < 0 || spot.need() > spot.unknown_count() {
                return Err(Contradiction::Near(clue));
            }
            self.settle_towards(clue, spot.unknowns(), spot.need() != 0);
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
        let spot = self.spot(clue);
        let stride = self.grid().stride() as i32;
        for place in bits(self.partner_picture(clue) & !(1 << CENTRE)) {
            let partner = clue.offset((place as i32 / 8 - 2) * stride + place as i32 % 8 - 2);
            let other = self.spot(partner);
            let ours = spot.unknowns().0 & APART[place];
            let theirs = other.unknowns().0 & APART[2 * CENTRE - place];
            let excess = spot.need() - other.need();
            let we_fill = excess == i32::from(POPULATION[usize::from(ours)]);
            let they_fill = -excess == i32::from(POPULATION[usize::from(theirs)]);
            if (we_fill | they_fill) & (ours | theirs != 0) {
                self.settle_towards(clue, Directions(ours), we_fill);
                self.settle_towards(partner, Directions(theirs), !we_fill);
                return true;
            }
        }
        false
    }

    fn settle_towards(&mut self, clue: Site, cells: Directions, mine: bool) {
        for direction in cells {
            self.settle(self.grid().step(clue, direction), mine);
        }
    }
}
