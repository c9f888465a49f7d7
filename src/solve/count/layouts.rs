//! Reads actual layouts off the diagrams.

use super::Counter;
use super::component::Component;
use crate::board::Site;
use crate::solve::Contradiction;
use crate::solve::field::Field;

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

    /// Whether some path from the node to the end has exactly this many mines.
    fn can_finish(&self, node: u32, mines: Option<u32>) -> bool {
        let node = self.diagram.nodes[node as usize];
        let mines = mines.filter(|mines| (node.least..node.beyond).contains(mines));
        mines.is_some_and(|mines| self.has_ways((node.start + mines - node.least) as usize))
    }
}

impl Counter {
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
