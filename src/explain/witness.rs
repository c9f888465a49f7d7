//! Two layouts that differ at a cell, which proves that it cannot be known.

use crate::board::{Cell, Position};
use crate::solve::Analysis;
use crate::work::Effort;

/// In row order: a layout with a mine on the cell, and one without.
pub(super) fn pair(position: &Position, cell: Cell, effort: &Effort) -> Option<[Vec<bool>; 2]> {
    let layout = |mine: bool| {
        let mut analysis = Analysis::of(position);
        let grid = *analysis.field.grid();
        analysis.field.settle(grid.site(cell), mine);
        let mines = analysis.any_layout(effort).ok()?;
        analysis.field.settle_all(mines.into_iter().map(|site| (site, true)));
        Some(grid.sites().map(|site| analysis.field.state(site).is_mine()).collect())
    };
    Some([layout(true)?, layout(false)?])
}
