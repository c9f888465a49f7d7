//! A quick, rough look at a counted position. It treats cells as independent, so it only ever guides a search.

use std::ops::Mul;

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
    /// The same with any of the clues beside it, were they independent.
    pub frees_somehow: f32,
    /// One over the fewest neighbours that it has beyond all those of some clue, if it has all those of any.
    pub focus: f32,
    /// The unknown neighbours whose mines no clue counts for it.
    pub loose: Directions,
    /// The fewest unknown neighbours that it and some clue do not have in common.
    pub mismatch: f32,
}

/// Combines eight values in pairs, which is quicker than one after another.
#[inline(always)]
pub(super) fn across(values: [f32; 8], combine: impl Fn(f32, f32) -> f32) -> f32 {
    let four: [f32; 4] = std::array::from_fn(|lane| combine(values[lane], values[lane + 4]));
    combine(combine(four[0], four[2]), combine(four[1], four[3]))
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

    /// The chances of the neighbours in these directions, and `otherwise` in the rest. Free of branches, which here
    /// could not be predicted.
    #[inline(always)]
    pub fn around(&self, field: &Field, site: Site, directions: Directions, otherwise: f32) -> [f32; 8] {
        let stride = field.grid().stride();
        let window = &self.chances[site.index() - stride - 1..][..2 * stride + 3];
        let (middle, below) = (&window[stride..][..3], &window[2 * stride..][..3]);
        let chances = [window[0], window[1], window[2], middle[0], middle[2], below[0], below[1], below[2]];
        std::array::from_fn(|lane| if directions.0 & 1 << lane != 0 { chances[lane] } else { otherwise })
    }

    /// The chances that the neighbours in these directions are all clear, and all mines.
    #[inline(always)]
    pub fn extremes(&self, field: &Field, site: Site, directions: Directions) -> (f32, f32) {
        let clear = self.around(field, site, directions, 0.0).map(|chance| 1.0 - chance);
        (across(clear, f32::mul), across(self.around(field, site, directions, 1.0), f32::mul))
    }

    pub fn prospect(&self, field: &Field, site: Site) -> Prospect {
        let spot = field.spot(site);
        let frees = self.extremes(field, site, spot.unknowns()).0;
        let mut prospect =
            Prospect { dead: false, frees, frees_somehow: frees, focus: 0.0, loose: spot.unknowns(), mismatch: 8.0 };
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
            let frees = we_have * ours.0 * theirs.1 + they_have * theirs.0 * ours.1;
            prospect.frees = prospect.frees.max(frees);
            prospect.frees_somehow += frees.min(1.0) * (1.0 - prospect.frees_somehow);
            let (our_own, their_own) = (f32::from(overlap.ours.len()), f32::from(overlap.theirs.len()));
            prospect.focus = prospect.focus.max(we_have * (1.0 - they_have) / our_own.max(1.0));
            prospect.mismatch = prospect.mismatch.min(our_own + their_own);
        }
        let loose = Directions(spot.unknowns().0 & !(known | summed));
        Prospect { dead: prospect.dead || loose.0 == 0, loose, ..prospect }
    }

    /// The chance that an unknown cell ends up in a 50/50 with one beside it.
    pub fn pair_traps(&self, field: &Field, site: Site) -> f32 {
        let stride = field.grid().stride() as i32;
        let mut sum = 0.0;
        for (along, across) in [(1, stride), (-1, stride), (stride, 1), (-stride, 1)] {
            let (other, behind, beyond) = (site.offset(along), site.offset(-along), site.offset(2 * along));
            let ends = [
                behind.offset(-across),
                behind,
                behind.offset(across),
                beyond.offset(-across),
                beyond,
                beyond.offset(across),
            ];
            let sealing = self.all_mines(&ends) * f32::from(field.spot(other).is_unknown());
            if sealing > 0.0 {
                sum += sealing * self.chance_of_one(field, [site, other], &ends);
            }
        }
        sum
    }

    /// The chance that all these sites are mines. Those beyond the wall do not matter.
    #[inline(always)]
    fn all_mines(&self, sites: &[Site]) -> f32 {
        sites.iter().map(|site| self.chances[site.index().min(self.chances.len() - 1)]).product()
    }

    /// The chance that just one of a pair is a mine, if all its witnesses are.
    fn chance_of_one(&self, field: &Field, pair: [Site; 2], witnesses: &[Site]) -> f32 {
        let [one, other] = pair.map(|site| self.chances[site]);
        let mut chance = one + other - 2.0 * one * other;
        for clue in field.clues_around(pair[0]) {
            let shared = |&&site: &&Site| field.spot(site).is_unknown() && field.grid().is_near(clue, site);
            match field.spot(clue).need() - witnesses.iter().filter(shared).count() as i32 {
                ..1 => return 0.0,
                1 => chance = (one + other).min(1.0),
                _ => {}
            }
        }
        chance
    }

    /// The chance that an unknown cell ends up in a 50/50 between the diagonals of a 2x2 square.
    pub fn square_traps(&self, field: &Field, site: Site) -> f32 {
        let stride = field.grid().stride() as i32;
        let mut sum = 0.0;
        for (right, down) in [(1, stride), (-1, stride), (1, -stride), (-1, -stride)] {
            let at = |rights: i32, downs: i32| site.offset(rights * right + downs * down);
            let sealing = self.all_mines(&[at(-1, -1), at(2, -1), at(-1, 2), at(2, 2)]);
            let chance = |rights: i32, downs: i32| self.chances[at(rights, downs)];
            let (a, b, c, d) = (chance(0, 0), chance(1, 1), chance(1, 0), chance(0, 1));
            // One of the two is 0 unless all four cells are unknown.
            sum += 4.0 * sealing * (a * b * (1.0 - c) * (1.0 - d)).min(c * d * (1.0 - a) * (1.0 - b));
        }
        sum
    }

    /// The chance that nothing will ever be able to tell two cells apart.
    pub fn sealing(&self, field: &Field, pair: [Site; 2]) -> f32 {
        witnesses(field.grid(), pair).map(|site| self.chances[site]).product()
    }
}
