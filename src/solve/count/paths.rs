//! Sums over the paths of a diagram: how many layouts there are, and each group's share of the mines.

use super::MineShare;
use super::diagram::Diagram;
use super::number::{CHOOSE, Number, Wide, with_cell};
use crate::power::Power;

impl Diagram {
    /// Fills `ways` so that a node's entries count the layouts from it to the end, by their number of mines.
    ///
    /// Components share no clue but draw on one total, so that number must survive until they are joined.
    pub fn count<N: Number>(&self, ways: &mut Vec<N>) {
        ways.clear();
        ways.resize(self.entries as usize - 1, N::ZERO);
        ways.push(N::of(1.0));
        for layer in self.layers.iter().rev() {
            let choose = &CHOOSE[layer.size];
            for edge in &self.edges[layer.edges.clone()] {
                let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
                let factor = N::of(choose[edge.mines as usize]);
                let (earlier, later) = ways.split_at_mut(to.start as usize);
                let sums = &mut earlier[(from.start + to.least + edge.mines - from.least) as usize..];
                for (sum, &count) in sums.iter_mut().zip(&later[..to.span()]) {
                    *sum = *sum + factor * count;
                }
            }
        }
    }

    /// Each group's share, given the chance that the component holds each number of mines from its least.
    pub fn share_out<N: Number>(&self, ways: &[N], chances: &[f64], reach: &mut Vec<N>, shares: &mut Vec<MineShare>) {
        // A node's entries in `reach` weigh the ways to arrive there with that many mines still to place.
        reach.clear();
        let weight =
            |(&chance, &count): (&f64, &N)| if chance == 0.0 { N::ZERO } else { N::of(chance).divided_by(count) };
        reach.extend(chances.iter().zip(ways).map(weight));
        reach.resize(ways.len(), N::ZERO);
        shares.clear();
        for layer in &self.layers {
            let choose = &CHOOSE[layer.size];
            let (mut mine, mut clear) = (N::ZERO, N::ZERO);
            for edge in &self.edges[layer.edges.clone()] {
                let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
                let factor = N::of(choose[edge.mines as usize]);
                let (earlier, later) = reach.split_at_mut(to.start as usize);
                let sources = &earlier[(from.start + to.least + edge.mines - from.least) as usize..];
                let mut through = N::ZERO;
                for ((sum, &source), &count) in later.iter_mut().zip(sources).zip(&ways[to.entries()]) {
                    *sum = *sum + factor * source;
                    through = through + factor * source * count;
                }
                mine = mine + through * N::of(f64::from(edge.mines));
                clear = clear + through * N::of(f64::from(layer.size as u32 - edge.mines));
            }
            shares.push(MineShare::of(mine, clear));
        }
    }

    /// Each group's share if every mine multiplies a layout's weight by `odds`, as when there is no total.
    /// Returns the logarithm of the weight of all layouts.
    pub fn share_out_at(&self, odds: f64, tables: &mut [Vec<Wide>; 2], shares: &mut Vec<MineShare>) -> f64 {
        let powers: [f64; 9] = std::array::from_fn(|mines| odds.raised(mines as i32));
        let factors = |layer: usize| {
            let choose = &CHOOSE[self.layers[layer].size];
            std::array::from_fn(|mines| Wide::of(choose[mines] * powers[mines]))
        };
        shares.clear();
        self.weigh_paths(factors, tables, |layer, weights| {
            let size = self.layers[layer].size;
            let sum = |count: &dyn Fn(usize) -> usize| {
                (0..=size).fold(Wide::ZERO, |sum, mines| sum + weights[mines] * Wide::of(count(mines) as f64))
            };
            shares.push(MineShare::of(sum(&|mines| mines), sum(&|mines| size - mines)));
        })
    }

    /// Each cell's chance of a mine, if a mine on it multiplies a layout's weight by that cell's own `odds`. The cells
    /// are listed group after group.
    pub fn chances_at(&self, odds: &[f64], tables: &mut [Vec<Wide>; 2]) -> Vec<f64> {
        let mut rest = odds;
        let groups: Vec<&[f64]> = self.layers.iter().filter_map(|layer| rest.split_off(..layer.size)).collect();
        let mut chances = Vec::with_capacity(odds.len());
        let factors = |layer: usize| by_mines(groups[layer].iter().copied()).map(Wide::of);
        self.weigh_paths(factors, tables, |layer, weights| {
            let (group, all) = (groups[layer], weights.iter().fold(Wide::ZERO, |sum, &weight| sum + weight));
            let (ways, weights) = (by_mines(group.iter().copied()), weights.map(|one| one.divided_by(all).narrow()));
            for (index, own) in group.iter().enumerate() {
                let others = by_mines(group[..index].iter().chain(&group[index + 1..]).copied());
                chances
                    .push((1..=group.len()).map(|mines| weights[mines] * own * others[mines - 1] / ways[mines]).sum());
            }
        });
        chances
    }

    /// Weighs each path by its layers' `factors`, which go by the mines in the layer's group. Tells `visit` each layer
    /// and the weight of the paths for each number of mines in it. Returns the logarithm of the weight of all.
    pub(super) fn weigh_paths(
        &self,
        factors: impl Fn(usize) -> [Wide; 9],
        tables: &mut [Vec<Wide>; 2],
        mut visit: impl FnMut(usize, [Wide; 9]),
    ) -> f64 {
        for table in tables.iter_mut() {
            table.clear();
            table.resize(self.nodes.len(), Wide::ZERO);
        }
        let [before, after] = tables;
        (before[0], after[self.nodes.len() - 1]) = (Wide::of(1.0), Wide::of(1.0));
        for (index, layer) in self.layers.iter().enumerate().rev() {
            let factors = factors(index);
            for edge in &self.edges[layer.edges.clone()] {
                let onward = factors[edge.mines as usize] * after[edge.to as usize];
                after[edge.from as usize] = after[edge.from as usize] + onward;
            }
        }
        for (index, layer) in self.layers.iter().enumerate() {
            let (factors, mut weights) = (factors(index), [Wide::ZERO; 9]);
            for edge in &self.edges[layer.edges.clone()] {
                let arriving = before[edge.from as usize] * factors[edge.mines as usize];
                before[edge.to as usize] = before[edge.to as usize] + arriving;
                weights[edge.mines as usize] = weights[edge.mines as usize] + arriving * after[edge.to as usize];
            }
            visit(index, weights);
        }
        after[0].ln()
    }
}

/// The weight of the ways to put each number of mines on up to eight cells with these odds.
pub(super) fn by_mines(odds: impl Iterator<Item = f64>) -> [f64; 9] {
    odds.fold(CHOOSE[0], with_cell)
}
