//! Reads actual layouts off the diagrams.

use std::ops::Range;

use super::Counter;
use super::component::Component;
use crate::board::Site;
use crate::solve::Contradiction;
use crate::solve::field::Field;

/// Calls `visit` with `mask` and each way to add `count` of the `bits` to it.
fn each_choice(bits: Range<usize>, count: usize, mask: u128, visit: &mut impl FnMut(u128)) {
    if count == 0 {
        return visit(mask);
    }
    for bit in bits.start..(bits.end + 1).saturating_sub(count) {
        each_choice(bit + 1..bits.end, count - 1, mask | 1 << bit, visit);
    }
}

impl Component {
    /// Appends the mines of one layout that has exactly `mines` of them. There must be one.
    fn any_layout(&self, mut mines: u32, layout: &mut Vec<Site>) {
        let diagram = &self.diagram;
        let (mut node, mut cells) = (0, self.cells.as_slice());
        for layer in &diagram.layers {
            let edge =
                diagram.edges_from(layer, node).find(|edge| self.can_finish(edge.to, mines.checked_sub(edge.mines)));
            let edge = edge.expect("a node with ways has an edge with ways");
            layout.extend(&cells[..edge.mines as usize]);
            (node, mines, cells) = (edge.to, mines - edge.mines, &cells[layer.size..]);
        }
    }

    /// Every layout with exactly `mines` mines, as a mask in which the first cell is bit `first`.
    pub fn layouts(&self, mines: usize, first: usize) -> Vec<u128> {
        let mut paths = vec![(0, mines as u32, 0)];
        let mut bit = first;
        for layer in &self.diagram.layers {
            let mut longer = Vec::new();
            for (node, mines, mask) in paths {
                for edge in self
                    .diagram
                    .edges_from(layer, node)
                    .filter(|edge| self.can_finish(edge.to, mines.checked_sub(edge.mines)))
                {
                    each_choice(bit..bit + layer.size, edge.mines as usize, mask, &mut |mask| {
                        longer.push((edge.to, mines - edge.mines, mask))
                    });
                }
            }
            (paths, bit) = (longer, bit + layer.size);
        }
        paths.into_iter().map(|(_, _, mask)| mask).collect()
    }

    /// Whether some path from the node to the end has exactly this many mines.
    fn can_finish(&self, node: u32, mines: Option<u32>) -> bool {
        let node = self.diagram.nodes[node as usize];
        let mines = mines.filter(|mines| (node.least..node.beyond).contains(mines));
        mines.is_some_and(|mines| self.has_ways((node.start + mines - node.least) as usize))
    }
}

impl Counter {
    /// The unknown cells, and every layout of `mines` on them as a mask. For after an exact weighing with a
    /// total, when there are at most 128 cells and few layouts.
    pub fn all_layouts(&self, field: &Field, mines: usize) -> (Vec<Site>, Vec<u128>) {
        let (mut cells, mut masks) = (Vec::new(), vec![0u128]);
        let (mut least, mut most) = self.mines_range();
        for component in self.components() {
            // What the components after this one and the interior can hold.
            (least, most) = (least - component.least(), most + 1 - component.least() - component.span());
            let mut longer = Vec::new();
            // A number of mines with more layouts than the whole board has cannot be part of one.
            for extra in (0..component.span()).filter(|&extra| component.ln_ways(extra) <= self.ln_layouts() + 1e-6) {
                let own = component.least() + extra;
                let layouts = component.layouts(own, cells.len());
                let fits =
                    |mask: &&u128| (least..=most).contains(&mines.wrapping_sub(mask.count_ones() as usize + own));
                masks.iter().filter(fits).for_each(|mask| longer.extend(layouts.iter().map(|layout| mask | layout)));
            }
            masks = longer;
            cells.extend(&component.cells);
        }
        let interior = cells.len()..cells.len() + self.interior_cells;
        cells.extend(field.interior());
        let mut layouts = Vec::new();
        for mask in masks {
            each_choice(interior.clone(), mines - mask.count_ones() as usize, mask, &mut |layout| layouts.push(layout));
        }
        (cells, layouts)
    }

    /// The unknown cells that are mines in one layout that fits, after an exact weighing.
    pub fn any_layout(&mut self, field: &Field) -> Result<Vec<Site>, Contradiction> {
        self.components.iter_mut().for_each(|component| component.count());
        let mut layout = Vec::new();
        let Some(mines) = field.mines_left()? else {
            self.components().for_each(|component| component.any_layout(component.least() as u32, &mut layout));
            return Ok(layout);
        };
        let mut extras = self.join.any_split(&self.components, self.interior_cells, mines)?.into_iter();
        for component in self.components() {
            let extra = if component.span() > 1 { extras.next().unwrap_or(0) } else { 0 };
            component.any_layout((component.least() + extra) as u32, &mut layout);
        }
        layout.extend(field.interior().take(mines - layout.len()).collect::<Vec<Site>>());
        Ok(layout)
    }
}
