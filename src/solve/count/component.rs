//! One component of the frontier, and what has been counted about it.
//!
//! It remembers how its clues and cells looked, so that a move elsewhere on the board does not count it again.

use super::MineShare;
use super::diagram::{Diagram, Sweeper};
use super::number::{Number, Wide};
use super::plan::Plan;
use crate::board::Site;
use crate::solve::field::{Field, SiteState};
use crate::work::OverBudget;

/// This many cells have at most 2^600 layouts, which leaves an `f64` room on both sides.
pub(super) const NARROW_CELLS: usize = 600;

/// A quick plan is abandoned for a careful one past this many edges a clue.
const QUICK_EDGES: u64 = 400;

/// Careful planning takes as long as making this many edges a clue.
const PLANNING_EDGES: u64 = 200;

/// Buffers that all components share.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    pub plan: Plan,
    sweeper: Sweeper,
    reach: Vec<f64>,
    pub wide: [Vec<Wide>; 2],
}

#[derive(Debug, Default)]
pub(crate) struct Component {
    /// In breadth-first order from the first in row order.
    pub clues: Vec<Site>,
    /// Group after group if the component was swept, else in row order.
    pub cells: Vec<Site>,
    /// What the clues and then the cells looked like.
    seen: Vec<SiteState>,
    pub(super) diagram: Diagram,
    pub(super) swept: bool,
    /// The edges made for it, in failed attempts too.
    pub(super) work: u64,
    /// The diagram's table of counts, in one of these two, or in neither until it is needed.
    ways: Vec<f64>,
    wide_ways: Vec<Wide>,
    /// One for each group; for each cell if the component was not swept.
    pub(super) shares: Vec<MineShare>,
    /// Whether `shares` hold whatever the rest of the board does: the component has a fixed number of mines.
    shares_are_final: bool,
}

impl Component {
    /// Whether the field still has this very component.
    pub(super) fn is_current(&self, field: &Field) -> bool {
        let (clues, cells) = self.seen.split_at(self.clues.len());
        let same = |(&site, &seen): (&Site, &SiteState)| field.state(site) == seen;
        self.clues.iter().zip(clues).all(same) && self.cells.iter().zip(cells).all(same)
    }

    /// Builds the diagram for `self.clues`, unless that takes more than `limit` edges.
    pub(super) fn sweep(&mut self, field: &Field, limit: u64, scratch: &mut Scratch) {
        self.work = 0;
        self.swept = self.try_plans(field, limit, scratch).is_ok();
        if self.swept {
            self.cells.clone_from(&scratch.plan.cells);
        } else {
            self.cells = field.cells_of(&self.clues);
        }
        self.seen.clear();
        self.seen.extend(self.clues.iter().map(|&clue| field.state(clue)));
        self.seen.extend(self.cells.iter().map(|&cell| field.state(cell)));
        self.ways.clear();
        self.wide_ways.clear();
        self.shares_are_final = false;
    }

    fn try_plans(&mut self, field: &Field, limit: u64, scratch: &mut Scratch) -> Result<(), OverBudget> {
        let quick_limit = limit.min(QUICK_EDGES * self.clues.len() as u64);
        if scratch.plan.quick(field, &self.clues).is_ok() && self.follow_plan(quick_limit, scratch).is_ok() {
            return Ok(());
        }
        let planning = PLANNING_EDGES * self.clues.len() as u64;
        let left = limit.checked_sub(self.work + planning).ok_or(OverBudget)?;
        self.work += planning;
        scratch.plan.careful(field, &self.clues)?;
        self.follow_plan(left, scratch)
    }

    fn follow_plan(&mut self, limit: u64, scratch: &mut Scratch) -> Result<(), OverBudget> {
        let result = scratch.sweeper.sweep(&scratch.plan.steps, limit, &mut self.diagram);
        self.work += scratch.sweeper.work();
        result
    }

    /// The fewest mines in any layout.
    pub fn least(&self) -> usize {
        self.diagram.root().least as usize
    }

    /// How many numbers of mines there are from the least to the most.
    pub fn span(&self) -> usize {
        self.diagram.root().span()
    }

    pub(super) fn is_narrow(&self) -> bool {
        self.cells.len() <= NARROW_CELLS
    }

    /// Counts the layouts by their number of mines.
    pub(super) fn count(&mut self) {
        if self.is_narrow() && self.ways.is_empty() {
            self.diagram.count(&mut self.ways);
        } else if !self.is_narrow() && self.wide_ways.is_empty() {
            self.diagram.count(&mut self.wide_ways);
        }
    }

    /// The layouts with each number of mines from the least, for a narrow component.
    pub(super) fn ways(&self) -> &[f64] {
        &self.ways[..self.span()]
    }

    /// The logarithm of an entry in the diagram's table; the first `span()` are the whole component's.
    pub fn ln_ways(&self, entry: usize) -> f64 {
        if self.is_narrow() { libm::log(self.ways[entry]) } else { self.wide_ways[entry].ln() }
    }

    pub fn has_two_layouts(&self) -> bool {
        self.span() == 1 && self.ways.first() == Some(&2.0)
    }

    /// Whether an entry in the diagram's table has any layout.
    pub(super) fn has_ways(&self, entry: usize) -> bool {
        if self.is_narrow() { self.ways[entry] != 0.0 } else { self.wide_ways[entry] != Wide::ZERO }
    }

    /// Works out the shares from the chance of each number of mines.
    pub(super) fn share_out(&mut self, chances: &[f64], scratch: &mut Scratch) {
        if self.shares_are_final {
            return;
        }
        if self.is_narrow() {
            self.diagram.share_out(&self.ways, chances, &mut scratch.reach, &mut self.shares);
        } else {
            self.diagram.share_out(&self.wide_ways, chances, &mut scratch.wide[0], &mut self.shares);
        }
        self.shares_are_final = self.span() == 1;
    }

    /// Works out the shares if each mine multiplies a layout's weight by `odds`. Returns the log of all weights.
    pub(super) fn share_out_at(&mut self, odds: f64, scratch: &mut Scratch) -> f64 {
        self.shares_are_final = false;
        self.diagram.share_out_at(odds, &mut scratch.wide, &mut self.shares)
    }

    /// The cells, split into groups whose members no clue tells apart.
    fn cell_groups(&self) -> impl Iterator<Item = &[Site]> {
        let (mut rest, mut layers) = (self.cells.as_slice(), self.diagram.layers.iter());
        std::iter::from_fn(move || rest.split_off(..if self.swept { layers.next()?.size } else { 1 }))
    }

    /// Each group of cells with its odds, once they have been worked out.
    pub fn groups(&self) -> impl Iterator<Item = (&[Site], MineShare)> {
        self.cell_groups().zip(self.shares.iter().copied())
    }

    /// The groups that the clues alone force, and whether they are mines.
    pub fn forced(&self) -> impl Iterator<Item = (&[Site], bool)> {
        let forced =
            self.cell_groups().zip(&self.diagram.layers).filter(|(_, layer)| layer.can_be_mine != layer.can_be_clear);
        forced.map(|(cells, layer)| (cells, layer.can_be_mine))
    }
}
