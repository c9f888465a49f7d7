//! Two layouts that differ at a cell, which proves that it cannot be known.

use crate::board::{Cell, Position};
use crate::solve::Analyst;
use crate::work::Effort;

/// In row order: a layout with a mine on the cell, and one without.
pub(super) fn pair(position: &Position, cell: Cell, effort: &Effort) -> Option<[Vec<bool>; 2]> {
    let layout = |mine: bool| {
        let mut analyst = Analyst::default();
        analyst.load(position);
        let grid = *analyst.field.grid();
        analyst.field.settle(grid.site(cell), mine);
        let mines = analyst.any_layout(effort).ok()?;
        analyst.field.settle_all(mines.into_iter().map(|site| (site, true)));
        Some(grid.sites().map(|site| analyst.field.spot(site).is_mine()).collect())
    };
    Some([layout(true)?, layout(false)?])
}
