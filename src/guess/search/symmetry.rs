//! The ways to mirror and turn a board.

use crate::board::{Cell, Site, Size};
use crate::solve::{Field, SiteState};

/// One of the ways to turn a board onto itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Symmetry {
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Symmetry {
    pub(super) fn all(size: Size) -> impl Iterator<Item = Self> {
        let count = if size.width() == size.height() { 8 } else { 4 };
        (0..count).map(|bits| Self {
            flips_rows: bits & 1 != 0,
            flips_columns: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    pub(super) fn apply(self, size: Size, Cell { row, col }: Cell) -> Cell {
        let row = if self.flips_rows { size.height() - 1 - row } else { row };
        let col = if self.flips_columns { size.width() - 1 - col } else { col };
        if self.transposes { Cell::new(col, row) } else { Cell::new(row, col) }
    }

    /// Those that leave a position as it is. A cropped board has none.
    pub(super) fn of(field: &Field) -> Vec<Self> {
        let (grid, code) = (field.grid(), field.by_state(0, 1, 2, 3));
        let look = |state: SiteState| (code(state), state.is_clue().then(|| state.need()));
        let keeps = |symmetry: &Self| {
            grid.sites().all(|site| look(field.state(site)) == look(field.state(symmetry.image(field, site))))
        };
        Self::all(grid.size()).filter(|symmetry| field.is_whole() && keeps(symmetry)).collect()
    }

    /// Where it takes a visible site.
    pub(super) fn image(self, field: &Field, site: Site) -> Site {
        let grid = field.grid();
        grid.cell(site).map_or(site, |cell| grid.site(self.apply(grid.size(), cell)))
    }
}
