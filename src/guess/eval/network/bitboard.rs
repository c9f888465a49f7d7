//! Sets of sites on a small board, with a bit for each site.
//!
//! A set grows into its neighbours a word at a time, which is how a position is quickly parted into regions.

use std::ops::{BitAnd, BitOr, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use crate::board::Site;
use crate::solve::{Field, SiteState, bits};

/// The board's sites must fit in its words, and a row in less than one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bitboard<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Default for Bitboard<WORDS> {
    fn default() -> Self {
        Self([0; WORDS])
    }
}

impl<const WORDS: usize> Bitboard<WORDS> {
    /// The sites whose states pass a test.
    pub fn of(field: &Field, test: impl Fn(SiteState) -> bool) -> Self {
        let mut bitboard = Self::default();
        dispatch!(Level::new(), simd => {
            for (word, states) in bitboard.0.iter_mut().zip(field.states().chunks(64)) {
                let mut failed = [1u8; 64];
                for (failed, &state) in failed.iter_mut().zip(states) {
                    *failed = (!test(state)).into();
                }
                *word = u8x64::load_array(simd, failed).simd_eq(0).to_bitmask();
            }
        });
        bitboard
    }

    pub fn insert(&mut self, site: Site) {
        self.0[site.index() / 64] |= 1 << (site.0 % 64);
    }

    pub fn contains(&self, site: Site) -> bool {
        self.0[site.index() / 64] >> (site.0 % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    /// In row order.
    pub fn sites(self) -> impl Iterator<Item = Site> {
        (0..WORDS).flat_map(move |index| bits(self.0[index]).map(move |bit| Site((64 * index + bit) as u32)))
    }

    /// With every site that touches it.
    pub fn grown(self, stride: usize) -> Self {
        self.smeared(1).smeared(stride)
    }

    /// With every site of `within` that can be reached through others. It must lie within that already.
    pub fn flooded(mut self, within: Self, stride: usize) -> Self {
        loop {
            let grown = (self.grown(stride) & within).run_on(within);
            if (grown - self).is_empty() || (within - grown).is_empty() {
                return grown;
            }
            self = grown;
        }
    }

    /// With the rest of each row's run of sites in `within`, as far as the word goes. A sum's carry travels along it.
    fn run_on(self, within: Self) -> Self {
        let run = |seeds: u64, within: u64| seeds | (within.wrapping_add(seeds) ^ within) & within;
        Self(std::array::from_fn(|index| run(self.0[index], within.0[index])))
    }

    /// With the sites that are `step` before and after its own.
    #[inline(always)]
    fn smeared(self, step: usize) -> Self {
        let (mut before, mut after) = ([0; WORDS], [0; WORDS]);
        before[1..].copy_from_slice(&self.0[..WORDS - 1]);
        after[..WORDS - 1].copy_from_slice(&self.0[1..]);
        Self(std::array::from_fn(|index| {
            let (before, word, after) = (before[index], self.0[index], after[index]);
            word | word << step | word >> step | before >> (64 - step) | after << (64 - step)
        }))
    }
}

impl<const WORDS: usize> BitAnd for Bitboard<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl<const WORDS: usize> BitOr for Bitboard<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl<const WORDS: usize> Sub for Bitboard<WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & !other.0[index]))
    }
}

impl<const WORDS: usize> FromIterator<Site> for Bitboard<WORDS> {
    fn from_iter<Sites: IntoIterator<Item = Site>>(sites: Sites) -> Self {
        let mut bitboard = Self::default();
        sites.into_iter().for_each(|site| bitboard.insert(site));
        bitboard
    }
}
