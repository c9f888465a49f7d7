//! A set of sites that takes one bit for each. The solver keeps its queues and its visited cells in these.

use crate::board::Site;

#[derive(Clone, Debug, Default)]
pub(crate) struct SiteSet {
    words: Vec<u64>,
    /// No word before this one has a bit set, so that emptying the set takes one pass.
    floor: usize,
}

impl SiteSet {
    /// Empties the set and makes room for `len` sites.
    pub fn reset(&mut self, len: usize) {
        self.words.clear();
        self.words.resize(len.div_ceil(64), 0);
        self.floor = self.words.len();
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.words.clone_from(&other.words);
        self.floor = other.floor;
    }

    pub fn contains(&self, site: Site) -> bool {
        self.words[site.index() / 64] >> (site.0 % 64) & 1 != 0
    }

    /// Adds a site, and says whether it was new.
    pub fn insert(&mut self, site: Site) -> bool {
        let new = !self.contains(site);
        self.set(site, true);
        new
    }

    /// Removes a site, and says whether it was there.
    pub fn remove(&mut self, site: Site) -> bool {
        let present = self.contains(site);
        self.words[site.index() / 64] &= !(1 << (site.0 % 64));
        present
    }

    pub fn set(&mut self, site: Site, present: bool) {
        let word = &mut self.words[site.index() / 64];
        *word = *word & !(1 << (site.0 % 64)) | u64::from(present) << (site.0 % 64);
        self.floor = self.floor.min(site.index() / 64);
    }

    /// The first site in row order.
    pub fn first(&mut self) -> Option<Site> {
        while *self.words.get(self.floor)? == 0 {
            self.floor += 1;
        }
        Some(Site(self.floor as u32 * 64 + self.words[self.floor].trailing_zeros()))
    }
}

/// The places of a word's set bits, lowest first.
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
