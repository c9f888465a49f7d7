//! A position as the network sees it: a list of regions, each with its own inputs and those of its notable cells.

use super::cell_inputs::CELL_INPUTS;
use super::region_inputs::REGION_INPUTS;

/// For each direction, the *place* of the neighbour: its number among the cells of the region, from 1, or else 0.
pub type Links = [u16; 8];

#[derive(Clone, Debug)]
pub struct CellFeatures {
    pub inputs: [f32; CELL_INPUTS],
    pub is_free: bool,
    pub links: Links,
}

#[derive(Clone, Debug, Default)]
pub struct Features {
    /// Region by region, the unknown cells before the free ones.
    pub(super) cells: Vec<CellFeatures>,
    /// Each region's own inputs, and how many of the cells are its.
    pub(super) regions: Vec<([f32; REGION_INPUTS], usize)>,
    /// The 50/50s that are sure to come. Each halves the chance of winning, and the network leaves that out.
    pub coin_flips: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Region<'a> {
    pub inputs: &'a [f32; REGION_INPUTS],
    pub cells: &'a [CellFeatures],
}

impl Features {
    pub fn regions(&self) -> impl Iterator<Item = Region<'_>> {
        let mut rest = self.cells.as_slice();
        let mut take = move |count: usize| rest.split_off(..count).expect("the counts add up");
        self.regions.iter().map(move |(inputs, count)| Region { inputs, cells: take(*count) })
    }

    pub fn cells(&self) -> usize {
        self.cells.len()
    }
}
