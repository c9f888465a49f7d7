//! Finds the fewest clues that force a cell, for an explanation to quote.
//!
//! Each clue has a selector variable that switches it on. Clues are added outwards from the cell until they force it,
//! and then dropped one at a time while the rest still do. What is left is a minimal unsatisfiable core.

use rustc_hash::FxHashSet;
use varisat::{ExtendFormula, Lit};

use super::cnf::exactly;
use super::limited::Limited;
use super::{CLAUSES, SETUP, clauses};
use crate::board::Site;
use crate::order::Order;
use crate::solve::field::Field;
use crate::solve::sites::bits;
use crate::work::{Budget, OverBudget};

/// Every connected set of up to this many clues is tried, so a core of one more is known to be the smallest.
const EXHAUSTIVE: usize = 4;
/// The clues nearest the cell that such sets are taken from.
const NEAREST: usize = 16;

/// Clues that can be switched on and off, with the opposite of what is to be proved.
struct Switches {
    solver: Limited,
    selectors: Vec<Lit>,
}

impl Switches {
    /// Everything is encoded before the first call, which keeps varisat's cores sound.
    fn new(field: &Field, clues: &[Site], (target, mine): (Site, bool)) -> Self {
        let cells = field.cells_of(clues);
        let is_mine = |cell: Site| Lit::from_index(cells.partition_point(|&other| other < cell), true);
        let mut solver = Limited::new(cells.len());
        let selectors: Vec<Lit> = clues.iter().map(|_| solver.new_lit()).collect();
        for (&clue, &selector) in clues.iter().zip(&selectors) {
            let around: Vec<Lit> = field.unknowns_around(clue).map(is_mine).collect();
            exactly(&mut solver, &around, field.state(clue).need(), Some(selector));
        }
        solver.add_clause(&[is_mine(target) ^ mine]);
        Self { solver, selectors }
    }

    fn forces(&mut self, used: &[usize], budget: &mut Budget<'_>) -> Result<bool, OverBudget> {
        Ok(!self.solver.solve(&used.iter().map(|&index| self.selectors[index]).collect::<Vec<Lit>>(), budget)?)
    }

    /// Drops clues, the farthest first, until none is spare. The last call must have been a refutation by `used`.
    fn shrink(&mut self, mut used: Vec<usize>, budget: &mut Budget<'_>) -> Result<Vec<usize>, OverBudget> {
        let blamed: Vec<usize> =
            used.iter().copied().filter(|&index| self.solver.blamed().contains(&self.selectors[index])).collect();
        if blamed.len() > NEAREST && self.forces(&blamed, budget)? {
            used = blamed;
        }
        for place in (0..used.len()).rev() {
            let clue = used.remove(place);
            if !self.forces(&used, budget)? {
                used.insert(place, clue);
            }
        }
        Ok(used)
    }
}

/// Clues that force `target` to be as given, with none to spare, nearest first. `None` if the clues do not force it.
pub(crate) fn smallest_core(
    field: &Field,
    target: (Site, bool),
    budget: &mut Budget<'_>,
) -> Result<Option<Vec<Site>>, OverBudget> {
    let mut clues: Vec<Site> = field.clues_around(target.0).collect();
    let (touching, mut seen, mut spread) = (clues.len(), clues.iter().copied().collect::<FxHashSet<Site>>(), 0);
    let mut wanted = NEAREST;
    let (mut switches, core) = loop {
        let before = clues.len();
        while clues.len() < wanted && spread < clues.len() {
            clues.extend(field.partners(clues[spread]).filter(|&partner| seen.insert(partner)));
            spread += 1;
        }
        if clues.is_empty() || wanted > NEAREST && clues.len() == before {
            return Ok(None);
        }
        budget.spend(if clauses(field, &clues) > CLAUSES { u64::MAX } else { SETUP })?;
        let (mut switches, all) = (Switches::new(field, &clues, target), (0..clues.len()).collect::<Vec<usize>>());
        if switches.forces(&all, budget)? {
            let core = switches.shrink(all, budget)?;
            break (switches, core);
        }
        wanted = 3 * wanted.max(clues.len());
    };

    let near = &clues[..clues.len().min(NEAREST)];
    let mask = |clue: &Site| {
        field
            .partners(*clue)
            .filter_map(|partner| near.iter().position(|&other| other == partner))
            .map(|bit| 1 << bit)
            .sum()
    };
    let partners: Vec<u64> = near.iter().map(mask).collect();
    let mut sets: Vec<u64> = (0..touching).map(|bit| 1 << bit).collect();
    for _ in 2..core.len().min(EXHAUSTIVE + 1) {
        let reach = |set: u64| bits(set).fold(0, |all, bit| all | partners[bit]) & !set;
        sets = sets.iter().flat_map(|&set| bits(reach(set)).map(move |bit| set | 1 << bit)).collect();
        sets.order();
        sets.dedup();
        for &set in &sets {
            if switches.forces(&bits(set).collect::<Vec<usize>>(), budget)? {
                let smaller = switches.shrink(bits(set).collect(), budget)?;
                return Ok(Some(smaller.into_iter().map(|index| clues[index]).collect()));
            }
        }
    }
    Ok(Some(core.into_iter().map(|index| clues[index]).collect()))
}
