//! Each hidden cell's chance of being a mine.

use crate::board::{Cell, Size};
use crate::solve::count::assumed_density;
use crate::solve::{Analysis, Precision};

/// The chances, and what they are worth.
#[derive(Clone, Debug)]
pub enum Odds {
    /// From counting every layout that fits.
    Exact(Chances),
    /// From counting parts of the board, because all of it was over budget.
    Estimated(Chances),
}

impl Odds {
    /// Reads the odds off a finished analysis.
    pub(crate) fn new(analysis: &Analysis, precision: Precision) -> Option<Self> {
        match precision {
            Precision::Exact => Some(Self::Exact(Chances::new(analysis))),
            Precision::Estimated => Some(Self::Estimated(Chances::new(analysis))),
            Precision::Missing => None,
        }
    }

    /// The chances, for a caller to whom an estimate will do.
    pub fn chances(&self) -> &Chances {
        let (Self::Exact(chances) | Self::Estimated(chances)) = self;
        chances
    }
}

/// A chance of a mine for each hidden or flagged cell.
#[derive(Clone, Debug)]
pub struct Chances {
    size: Size,
    /// In row order, with `OPENED` for an opened or unseen cell.
    values: Vec<f64>,
    assumed_density: Option<f64>,
}

const OPENED: f64 = -1.0;

impl Chances {
    pub(crate) fn new(analysis: &Analysis) -> Self {
        let (field, grid) = (&analysis.field, analysis.field.grid());
        let interior = analysis.counter.interior().unwrap_or_default().chance();
        let by_state = field.by_state(interior, 1.0, 0.0, OPENED);
        let mut values = Vec::with_capacity(grid.size().area());
        for row in grid.rows() {
            values.extend(field.states()[row].iter().map(|&state| by_state(state)));
        }
        for (sites, share) in analysis.counter.groups() {
            for cell in sites.iter().filter_map(|&site| grid.cell(site)) {
                values[grid.size().index(cell)] = share.chance();
            }
        }
        if !field.is_whole() {
            let cells = values.iter_mut().zip(grid.sites());
            cells.filter(|&(_, site)| field.state(site).is_unseen()).for_each(|(value, _)| *value = OPENED);
        }
        Self {
            size: grid.size(),
            values,
            assumed_density: (field.mines_left() == Ok(None)).then(|| assumed_density(field)),
        }
    }

    /// The cell's chance of being a mine: 0 or 1 only if that is certain. `None` for an opened or unseen cell.
    ///
    /// # Panics
    /// If the cell is not on the board.
    pub fn of(&self, cell: Cell) -> Option<f64> {
        Some(self.values[self.size.index(cell)]).filter(|&chance| chance != OPENED)
    }

    /// The share of cells taken to be mines, when the position has no total.
    pub fn assumed_density(&self) -> Option<f64> {
        self.assumed_density
    }
}
