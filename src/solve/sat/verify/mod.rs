//! Checks a hint's marks with varisat, from the board's own constraints alone.
//!
//! A mark is proved when no model of the constraints goes against it. The check starts from a fresh [`Field`], on
//! which neither the rules nor the counter ever run: a cell is settled there only once varisat has proved it, and
//! that makes the later formulas smaller.
//!
//! What some of the clues force, the whole board forces. So the formulas grow from single clauses, to squares of
//! a large board, to components, to the whole board with its total. Only the last can refute a mark, since only its models are layouts.

mod formula;
mod routine;
mod sum;
#[cfg(test)]
mod tests;

use varisat::Lit;

use self::formula::{Formula, afford};
use super::{MANY_CLUES, SETUP, WINDOW, clauses};
use crate::board::{Cell, Position, Site};
use crate::order::Order;
use crate::solve::field::Field;
use crate::solve::sites::SiteSet;
use crate::work::{Budget, Effort, OverBudget};

/// The budget for one board, in the units of [`super::limited`]: about a tenth of a second.
const WORK: u64 = 3_000_000;

/// A mark that is false: varisat found a layout of the whole board that goes against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Refuted(pub Cell);

/// How many of the marks varisat proves. A mark is a cell and whether it is a mine. Over budget, the count is lower.
pub(crate) fn verify(position: &Position, marks: &[(Cell, bool)], effort: &Effort) -> Result<usize, Refuted> {
    if marks.is_empty() {
        return Ok(0);
    }
    let mut verifier = Verifier::new(position, marks, effort);
    match verifier.prove_from_clues().and_then(|()| verifier.find_counterexample()) {
        Ok(None) => Ok(marks.len()),
        Ok(Some(cell)) => Err(Refuted(cell)),
        Err(OverBudget) => Ok(marks.len() - verifier.unproved().count()),
    }
}

struct Verifier<'a> {
    /// The position, with the marks that are proved so far.
    field: Field,
    marks: &'a [(Cell, bool)],
    /// The mark at each site.
    marked: Vec<Option<bool>>,
    budget: Budget<'a>,
}

impl<'a> Verifier<'a> {
    fn new(position: &Position, marks: &'a [(Cell, bool)], effort: &'a Effort) -> Self {
        let field = Field::new(position);
        let mut marked = vec![None; field.grid().len()];
        for &(cell, mine) in marks {
            marked[field.grid().site(cell)] = Some(mine);
        }
        Self { field, marks, marked, budget: effort.budget("verifying the marks", WORK) }
    }

    fn unproved(&self) -> impl Iterator<Item = (Cell, bool)> {
        self.marks.iter().copied().filter(|&(cell, mine)| {
            let state = self.field.state(self.field.grid().site(cell));
            state.is_unknown() || state.is_mine() != mine
        })
    }

    /// Whether a site is a clue that the proved marks have not yet met in full.
    fn constrains(&self, site: Site) -> bool {
        let state = self.field.state(site);
        state.is_clue() && (state.unknown_count() != 0 || state.need() != 0)
    }

    fn clues(&self) -> impl Iterator<Item = Site> {
        self.field.grid().sites().filter(|&site| self.constrains(site))
    }

    fn clues_of_unproved(&self) -> impl Iterator<Item = Site> {
        let around = self.unproved().flat_map(|(cell, _)| self.field.clues_around(self.field.grid().site(cell)));
        around.filter(|&clue| self.constrains(clue))
    }

    /// The clues of each component that has one of these, breadth first.
    fn components(&self, clues: impl Iterator<Item = Site>) -> Vec<Vec<Site>> {
        let (mut seen, mut components) = (SiteSet::default(), Vec::new());
        seen.reset(self.field.grid().len());
        for first in clues {
            if seen.insert(first) {
                let (mut clues, mut next) = (vec![first], 0);
                while let Some(&clue) = clues.get(next) {
                    clues.extend(self.field.partners(clue).filter(|&partner| seen.insert(partner)));
                    next += 1;
                }
                components.push(clues);
            }
        }
        components.order_by_key(Vec::len);
        components
    }

    /// Settles the marks that follow without the total.
    fn prove_from_clues(&mut self) -> Result<(), OverBudget> {
        self.prove_routine()?;
        for shift in [0, WINDOW / 2] {
            if self.components(self.clues_of_unproved()).last().is_some_and(|clues| clues.len() > MANY_CLUES) {
                self.prove_in_squares(shift)?;
            }
        }
        self.components(self.clues_of_unproved()).iter().try_for_each(|clues| self.prove_from(clues))
    }

    /// Takes the clues a square at a time. The squares start `shift` cells above and to the left of the board.
    fn prove_in_squares(&mut self, shift: usize) -> Result<(), OverBudget> {
        let (grid, size) = (*self.field.grid(), self.field.grid().size());
        let spans = |len: usize| {
            (0..len + shift).step_by(WINDOW).map(move |at| at.saturating_sub(shift)..len.min(at + WINDOW - shift))
        };
        for rows in spans(size.height()) {
            for cols in spans(size.width()) {
                let cells = rows.clone().flat_map(|row| cols.clone().map(move |col| Cell::new(row, col)));
                let clues: Vec<Site> = cells.map(|cell| grid.site(cell)).filter(|&at| self.constrains(at)).collect();
                self.prove_from(&clues)?;
            }
        }
        Ok(())
    }

    /// Settles the marks that follow from these clues.
    fn prove_from(&mut self, clues: &[Site]) -> Result<(), OverBudget> {
        let around = clues.iter().flat_map(|&clue| self.field.unknowns_around(clue));
        let mut marks: Vec<(Site, bool)> = around.filter_map(|cell| Some((cell, self.marked[cell]?))).collect();
        if marks.is_empty() {
            return Ok(());
        }
        marks.order();
        marks.dedup();
        let mut formula = self.encode(clues)?;
        let claim = |formula: &Formula, &(cell, mine): &(Site, bool)| formula.is_mine(cell) ^ !mine;
        while !marks.is_empty() {
            let claims: Vec<Lit> = marks.iter().map(|mark| claim(&formula, mark)).collect();
            if formula.implies(&claims, &mut self.budget)? {
                break;
            }
            marks.retain(|mark| formula.in_model(claim(&formula, mark)));
        }
        self.field.settle_all(marks.into_iter());
        Ok(())
    }

    /// Tries the marks that are left against every clue and the total. Returns one that a layout goes against, or
    /// `None` if they are all proved.
    fn find_counterexample(&mut self) -> Result<Option<Cell>, OverBudget> {
        if self.unproved().next().is_none() {
            return Ok(None);
        }
        let components = self.components(self.clues());
        let mut formula = self.encode(&components.concat())?;
        // The cells that touch no clue are all alike, so they need no variables: they hold what the others leave.
        let (mut interior_is_safe, mut interior_is_mines) = (formula.constant(false), formula.constant(false));
        if let Some(total) = self.field.total() {
            let most = total as i64 - self.field.known_mines() as i64;
            let fewest = most - self.field.interior().count() as i64;
            let frontier = sum::of_frontier(&mut formula, &self.field, &components, &mut self.budget)?;
            formula.require(frontier.at_least(fewest, &formula));
            formula.require(!frontier.at_least(most + 1, &formula));
            interior_is_safe = frontier.at_least(most, &formula);
            interior_is_mines = !frontier.at_least(fewest + 1, &formula);
        }
        let claim = |(cell, mine): (Cell, bool)| {
            let site = self.field.grid().site(cell);
            match self.field.state(site) {
                state if state.is_interior() && mine => interior_is_mines,
                state if state.is_interior() => interior_is_safe,
                state if state.is_unknown() => formula.is_mine(site) ^ !mine,
                state => formula.constant(state.is_mine() == mine),
            }
        };
        let claims: Vec<Lit> = self.unproved().map(claim).collect();
        if formula.implies(&claims, &mut self.budget)? {
            return Ok(None);
        }
        let refuted = self.unproved().zip(claims).find(|&(_, claim)| !formula.in_model(claim));
        refuted.map(|((cell, _), _)| Some(cell)).ok_or(OverBudget)
    }

    fn encode(&mut self, clues: &[Site]) -> Result<Formula, OverBudget> {
        afford(clauses(&self.field, clues), &self.budget)?;
        self.budget.spend(SETUP)?;
        Ok(Formula::new(&self.field, clues))
    }
}
