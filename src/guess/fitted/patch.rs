//! Sets of sites on a small board, which grow into their neighbours a word at a time.

use std::ops::{BitAnd, BitOr, Sub};

use crate::board::Site;
use crate::solve::{Field, Spot, bits};

/// Enough for the largest board that the network knows, with its wall.
const WORDS: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Patch([u64; WORDS]);

impl Patch {
    /// The sites whose spots pass a test.
    pub fn of(field: &Field, test: impl Fn(Spot) -> bool) -> Self {
        let mut patch = Self::default();
        for (word, spots) in patch.0.iter_mut().zip(field.spots().chunks(64)) {
            let mut bytes = [0u8; 64];
            bytes.iter_mut().zip(spots).for_each(|(byte, &spot)| *byte = test(spot).into());
            // The product gathers the low bits of eight bytes in its top byte.
            let gather = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            *word = bytes.as_chunks().0.iter().rev().fold(0, |word, eight| word << 8 | gather(eight));
        }
        patch
    }

    pub fn insert(&mut self, site: Site) {
        self.0[site.index() / 64] |= 1 << (site.0 % 64);
    }

    pub fn contains(&self, site: Site) -> bool {
        self.0[site.index() / 64] >> (site.0 % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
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

    /// With every site of `within` that can be reached through others.
    pub fn flooded(mut self, within: Self, stride: usize) -> Self {
        loop {
            let grown = self.grown(stride) & within;
            if grown == self || grown == within {
                return grown;
            }
            self = grown;
        }
    }

    /// With the sites that are `step` before and after its own.
    #[inline(always)]
    fn smeared(self, step: usize) -> Self {
        let mut words = [0; WORDS + 2];
        words[1..=WORDS].copy_from_slice(&self.0);
        Self(std::array::from_fn(|index| {
            let (before, word, after) = (words[index], words[index + 1], words[index + 2]);
            word | word << step | word >> step | before >> (64 - step) | after << (64 - step)
        }))
    }
}

impl BitAnd for Patch {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl BitOr for Patch {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl Sub for Patch {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & !other.0[index]))
    }
}

impl FromIterator<Site> for Patch {
    fn from_iter<Sites: IntoIterator<Item = Site>>(sites: Sites) -> Self {
        let mut patch = Self::default();
        sites.into_iter().for_each(|site| patch.insert(site));
        patch
    }
}
