//! Exact odds, by counting the layouts that fit.
//!
//! [`Counter::sweep`] turns each component into a diagram of its layouts, and [`Counter::weigh`] joins them. A
//! component that has not changed since the last call is not swept again. Results never depend on that: each
//! component is planned from its own clues alone, they are joined in row order, and a kept one is charged to the
//! budget as if it were new.

mod belief;
mod component;
mod diagram;
mod estimate;
mod join;
mod layouts;
mod mine_share;
mod number;
mod paths;
mod plan;
mod samples;
mod tree;
mod window;

pub(crate) use component::Component;
pub(crate) use mine_share::MineShare;
pub(crate) use samples::{Sampler, Samples};

use self::component::Scratch;
use self::join::Join;
use super::Contradiction;
use super::field::Field;
use super::frontier::Frontier;
use crate::board::{Level, Site};
use crate::work::Effort;

/// The edges of all diagrams together: about 400 MB and a second or two.
const EDGES: u64 = 12_000_000;
/// Each component adds this many, up to this many in all. No one component gets more than [`EDGES`].
const EDGES_BY_PARTS: (u64, u64) = (4000, 44_000_000);
/// Edges that a component may use whatever the others did, for each of its clues.
const FREE_EDGES: u64 = 16;
/// The entries of all tables of counts together: 320 MB with the table of weights.
const ENTRIES: u64 = 20_000_000;
/// The multiplications in one pass over those tables.
const PRODUCTS: u64 = 200_000_000;

/// The chances that two layouts, drawn at random, give a component as many mines, and the very same ones.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spread {
    pub same_count: f64,
    pub same_layout: f64,
}

/// Takes the next component's chance of each number of mines off the join's list.
fn take_chances<'a>(chances: &mut &'a [f64], component: &Component) -> &'a [f64] {
    let own = if component.span() == 1 { Some(&[1.0][..]) } else { chances.split_off(..component.span()) };
    own.expect("the join has a chance for each number of mines")
}

/// The share of mines assumed when there is no total: a level's if the size is a level's, else a fifth.
pub(crate) fn assumed_density(field: &Field) -> f64 {
    let level = Level::of_size(field.grid().size());
    level.map_or(0.2, |level| level.mines() as f64 / level.size().area() as f64)
}

#[derive(Debug, Default)]
#[expect(clippy::vec_box, reason = "components are large, and move between these lists on every call")]
pub(crate) struct Counter {
    /// In row order of their first clues.
    components: Vec<Box<Component>>,
    previous: Vec<Box<Component>>,
    /// Out of date, and kept for their buffers.
    spare: Vec<Box<Component>>,
    frontier: Frontier,
    scratch: Scratch,
    join: Join,
    interior_cells: usize,
    interior: MineShare,
    /// The logarithm of the weight of all layouts, when there is no total.
    ln_weight: Option<f64>,
}

impl Counter {
    /// Forgets all components. Needed before a field of another shape.
    pub fn clear(&mut self) {
        self.spare.append(&mut self.components);
    }

    /// Brings the components up to date with a field on which the rules have run.
    /// Says whether all of them were swept within the budget.
    pub fn sweep(&mut self, field: &Field, effort: &Effort) -> Result<bool, Contradiction> {
        std::mem::swap(&mut self.components, &mut self.previous);
        self.previous.reverse();
        self.frontier.start(field);
        self.scratch.plan.fit(field);
        self.interior_cells = field.unknown();
        let mut budget = effort.budget("counting layouts", EDGES + EDGES_BY_PARTS.1);
        let (mut all_swept, mut impossible) = (true, None);
        while let Some(first) = self.frontier.peek() {
            let to_come = EDGES_BY_PARTS.1.saturating_sub(EDGES_BY_PARTS.0 * self.components.len() as u64);
            let left = budget.left().saturating_sub(effort.scale(to_come)).min(effort.scale(EDGES));
            let limit = |clues: &[Site]| left.max(effort.scale(FREE_EDGES * clues.len() as u64).min(EDGES));
            while let Some(passed) = self.previous.pop_if(|old| old.clues[0] < first) {
                self.spare.push(passed);
            }
            let still_good = |old: &mut Box<Component>| {
                old.clues[0] == first && old.swept && old.work <= limit(&old.clues) && old.is_current(field)
            };
            let component = if let Some(kept) = self.previous.pop_if(still_good) {
                self.frontier.skip(&kept.clues);
                kept
            } else {
                let mut fresh = self.spare.pop().unwrap_or_default();
                self.frontier.take(field, &mut fresh.clues);
                fresh.sweep(field, limit(&fresh.clues), &mut self.scratch);
                fresh
            };
            // Running out only limits the components that follow.
            let _ = budget.spend(component.work);
            all_swept &= component.swept;
            self.interior_cells -= component.cells.len();
            if component.swept && !component.diagram.is_possible() {
                impossible.get_or_insert(Contradiction::Near(first));
            }
            self.components.push(component);
        }
        self.spare.append(&mut self.previous);
        impossible.map_or(Ok(all_swept), Err)
    }

    pub fn components(&self) -> impl Iterator<Item = &Component> {
        self.components.iter().map(Box::as_ref)
    }

    /// The edges that the components would take to sweep from scratch.
    pub fn work(&self) -> u64 {
        self.components().map(|component| component.work).sum()
    }

    /// The groups that the clues of the swept components force, total aside, and whether they are mines.
    pub fn forced_by_clues(&self) -> impl Iterator<Item = (&[Site], bool)> {
        self.components().filter(|component| component.swept).flat_map(Component::forced)
    }

    /// The fewest and the most mines that the unknown cells can hold. All components must have been swept.
    pub fn mines_range(&self) -> (usize, usize) {
        let range = |component: &Component| (component.least(), component.least() + component.span() - 1);
        self.components().map(range).fold((0, self.interior_cells), |sum, range| (sum.0 + range.0, sum.1 + range.1))
    }

    /// Works out every share, after a sweep of all components. Says whether that could be done exactly.
    pub fn weigh(&mut self, field: &Field, effort: &Effort) -> Result<bool, Contradiction> {
        let Some(mines) = field.mines_left()? else {
            self.weigh_at(assumed_density(field), field);
            return Ok(true);
        };
        let (mut entries, mut products) = (0, 0);
        for component in &self.components {
            let (bytes, time) = if component.is_narrow() { (1, 1) } else { (2, 4) };
            entries += bytes * component.diagram.entries;
            products += time * component.diagram.products;
        }
        if entries > effort.scale(ENTRIES).min(u32::MAX.into()) || products > effort.scale(PRODUCTS) {
            return Ok(false);
        }
        self.components.iter_mut().for_each(|component| component.count());
        if !self.join.run(&self.components, self.interior_cells, mines)? {
            return Ok(false);
        }
        let mut chances = self.join.chances.as_slice();
        for component in &mut self.components {
            component.share_out(take_chances(&mut chances, component), &mut self.scratch);
        }
        (self.interior, self.ln_weight) = (self.join.interior, None);
        Ok(true)
    }

    /// Weighs the layouts as if each cell had been made a mine with this chance, on its own.
    fn weigh_at(&mut self, density: f64, field: &Field) {
        let odds = density / (1.0 - density);
        // The guess looks into the layouts of components with a fixed number of mines, total or no total.
        self.components.iter_mut().filter(|c| c.span() == 1).for_each(|component| component.count());
        let frontier: f64 = self.components.iter_mut().map(|c| c.share_out_at(odds, &mut self.scratch)).sum();
        self.ln_weight = Some(
            frontier + field.known_mines() as f64 * libm::log(odds) + self.interior_cells as f64 * libm::log1p(odds),
        );
        self.interior = MineShare::undecided(density);
    }

    /// The logarithm of the number of layouts, or of their weight when there is no total.
    pub fn ln_layouts(&self) -> f64 {
        self.ln_weight.unwrap_or_else(|| self.join.ln_layouts())
    }

    /// Each group of frontier cells with its odds.
    pub fn groups(&self) -> impl Iterator<Item = (&[Site], MineShare)> {
        self.components().flat_map(Component::groups)
    }

    /// Each component with its spread. For after an exact weighing with a total, when all components are narrow.
    pub fn spreads(&self) -> impl Iterator<Item = (&Component, Spread)> {
        let mut chances = self.join.chances.as_slice();
        self.components().map(move |component| {
            let mut spread = Spread { same_count: 0.0, same_layout: 0.0 };
            for (chance, ways) in take_chances(&mut chances, component).iter().zip(component.ways()) {
                spread.same_count += chance * chance;
                spread.same_layout += chance * chance / ways.max(1.0);
            }
            (component, spread)
        })
    }

    /// The odds of each unknown cell that touches no clue, if there are any.
    pub fn interior(&self) -> Option<MineShare> {
        (self.interior_cells > 0).then_some(self.interior)
    }
}
