//! Each cell's chance of being a mine in a counted position, and what those chances suggest about opening a cell.
//!
//! The suggestions treat cells as independent, which they are not. So they only ever guide a search.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8, mask32x8};

use crate::board::{Directions, Site};
use crate::guess::exact::fifty_fifty::witnesses;
use crate::solve::{Analysis, Field};

/// What opening one cell may bring.
#[derive(Clone, Copy, Debug)]
pub(in crate::guess) struct Prospect {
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

/// The neighbours' values in these directions, and `otherwise` in the rest.
#[inline(always)]
pub(in crate::guess) fn only<S: Simd>(directions: Directions, around: f32x8<S>, otherwise: f32) -> f32x8<S> {
    mask32x8::from_bitmask(around.simd, directions.0.into()).select(around, f32x8::splat(around.simd, otherwise))
}

/// Each site's chance of being a mine, with the wall as mines.
#[derive(Debug, Default)]
pub(in crate::guess) struct Marginals {
    /// More wall comes before and after the sites, so that every cell has a 5x5 window.
    chances: Vec<f32>,
    margin: usize,
}

impl Marginals {
    pub fn update(&mut self, analysis: &Analysis) {
        let Analysis { field, counter, .. } = analysis;
        let interior = counter.interior().unwrap_or_default().mine as f32;
        self.margin = field.grid().stride() + 1;
        self.chances.clear();
        self.chances.resize(field.grid().len() + 2 * self.margin, 1.0);
        let chances = &mut self.chances[self.margin..];
        dispatch!(Level::new(), _simd => {
            for (chance, state) in chances.iter_mut().zip(field.states()) {
                let known = if state.is_clue() | state.is_safe() { 0.0 } else { 1.0 };
                *chance = if state.is_unknown() { interior } else { known };
            }
        });
        for (cells, share) in counter.groups() {
            cells.iter().for_each(|&cell| chances[cell.index()] = share.mine as f32);
        }
    }

    pub fn chance(&self, site: Site) -> f32 {
        self.chances[self.margin + site.index()]
    }

    /// The chances of a cell's neighbours.
    #[inline(always)]
    pub fn around<S: Simd>(&self, simd: S, field: &Field, site: Site) -> f32x8<S> {
        f32x8::load_array(simd, field.grid().neighbours(&self.chances[self.margin..], site))
    }

    /// The chances of the 5x5 sites around a cell, row by row.
    #[inline(always)]
    pub fn window(&self, site: Site) -> [&[f32; 5]; 5] {
        let (stride, corner) = (self.margin - 1, &self.chances[site.index() - self.margin..]);
        std::array::from_fn(|row| corner[row * stride..].first_chunk().expect("the margin is wide enough"))
    }

    pub fn prospect(&self, field: &Field, site: Site) -> Prospect {
        dispatch!(Level::new(), simd => self.prospect_with(simd, field, site))
    }

    #[inline(always)]
    fn prospect_with<S: Simd>(&self, simd: S, field: &Field, site: Site) -> Prospect {
        let (state, around) = (field.state(site), self.around(simd, field, site));
        let frees = only(state.unknowns(), 1.0 - around, 1.0).reduce_product();
        let mut prospect =
            Prospect { dead: false, frees, frees_somehow: frees, focus: 0.0, loose: state.unknowns(), mismatch: 8.0 };
        // The neighbours whose value, and those whose sum, the clues give if the cell is clear.
        let (mut known, mut summed) = (0, 0);
        for overlap in field.overlaps(site) {
            // One side's own cells are freed if they are all clear and the other's are all mines.
            let theirs = self.around(simd, field, overlap.clue);
            let ours_freed = only(overlap.ours, 1.0 - around, 1.0) * only(overlap.theirs, theirs, 1.0);
            let theirs_freed = only(overlap.ours, around, 1.0) * only(overlap.theirs, 1.0 - theirs, 1.0);
            let (we_have, they_have) = (f32::from(overlap.ours.0 != 0), f32::from(overlap.theirs.0 != 0));
            let shared = if overlap.theirs.0 == 0 { state.unknowns().0 & !overlap.ours.0 & !known } else { 0 };
            prospect.dead |= we_have + they_have == 0.0;
            if shared & summed == 0 {
                *(if shared & shared.wrapping_sub(1) == 0 { &mut known } else { &mut summed }) |= shared;
            } else if shared & shared.wrapping_sub(1) == 0 {
                known |= shared;
            }
            let frees = we_have * ours_freed.reduce_product() + they_have * theirs_freed.reduce_product();
            prospect.frees = prospect.frees.max(frees);
            prospect.frees_somehow += frees.min(1.0) * (1.0 - prospect.frees_somehow);
            let (our_own, their_own) = (f32::from(overlap.ours.len()), f32::from(overlap.theirs.len()));
            prospect.focus = prospect.focus.max(we_have * (1.0 - they_have) / our_own.max(1.0));
            prospect.mismatch = prospect.mismatch.min(our_own + their_own);
        }
        let loose = Directions(state.unknowns().0 & !(known | summed));
        Prospect { dead: prospect.dead || loose.0 == 0, loose, ..prospect }
    }

    /// The chance that nothing will ever be able to tell two cells apart.
    pub fn sealing(&self, field: &Field, pair: [Site; 2]) -> f32 {
        witnesses(field.grid(), pair).map(|site| self.chance(site)).product()
    }
}
