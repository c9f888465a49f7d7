//! What the network is told about a position.

use super::cells::CELL_INPUTS;

pub(super) const REGION_INPUTS: usize = 32;

/// For each direction, the *place* of the neighbour: its number among the cells of the region, from 1, or else 0.
pub(crate) type Links = [u16; 8];

#[derive(Clone, Debug)]
pub(crate) struct SketchCell {
    pub inputs: [f32; CELL_INPUTS],
    pub is_free: bool,
    pub links: Links,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sketch {
    /// Region by region.
    pub(super) cells: Vec<SketchCell>,
    /// Each region's own inputs, and how many of the cells are its.
    pub(super) regions: Vec<([f32; REGION_INPUTS], usize)>,
    /// The 50/50s that are sure to come. Each halves the chance of winning, and the network leaves that out.
    pub coin_flips: i32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Region<'a> {
    pub inputs: &'a [f32; REGION_INPUTS],
    pub cells: &'a [SketchCell],
}

impl Sketch {
    pub fn regions(&self) -> impl Iterator<Item = Region<'_>> {
        let mut rest = self.cells.as_slice();
        let mut take = move |count: usize| rest.split_off(..count).expect("the counts add up");
        self.regions.iter().map(move |(inputs, count)| Region { inputs, cells: take(*count) })
    }

    pub fn cells(&self) -> usize {
        self.cells.len()
    }
}
