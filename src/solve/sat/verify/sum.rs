//! The number of mines on the frontier, as a totalizer whose bounds are proved as it is built.
//!
//! A SAT solver is poor at counting: with a plain totalizer it tries every way of sharing the mines out. But the
//! clues leave a stretch of the frontier only a few possible sums. So neighbouring cells are added up first, and
//! varisat proves the least and the most that each stretch can hold. These lemmas keep every later sum narrow.

use varisat::Lit;

use super::formula::{Formula, afford};
use crate::board::Site;
use crate::solve::field::Field;
use crate::solve::sat::cnf::merge;
use crate::solve::sites::SiteSet;
use crate::work::{Budget, OverBudget};

/// Within a component, a sum of more digits than this has its bounds proved before it is added to another.
const MAX_DIGITS: usize = 6;

/// A number of mines in unary: `least`, and one more for each digit that is true. The true digits come first.
#[derive(Clone, Default)]
pub(super) struct Sum {
    least: i64,
    digits: Vec<Lit>,
}

impl Sum {
    /// The literal that says that the sum is `mines` or more.
    pub fn at_least(&self, mines: i64, formula: &Formula) -> Lit {
        match usize::try_from(mines - self.least - 1) {
            Ok(digit) => self.digits.get(digit).copied().unwrap_or(formula.constant(false)),
            Err(_) => formula.constant(true),
        }
    }

    /// Drops the digits that varisat proves to be always false or always true.
    fn tighten(&mut self, formula: &mut Formula, budget: &mut Budget<'_>) -> Result<(), OverBudget> {
        while let Some(&last) = self.digits.last()
            && formula.implies(&[!last], budget)?
        {
            formula.require(!last);
            self.digits.pop();
        }
        while let Some(&first) = self.digits.first()
            && formula.implies(&[first], budget)?
        {
            formula.require(first);
            self.digits.remove(0);
            self.least += 1;
        }
        Ok(())
    }
}

/// Adds up the mines around the components' clues, which the formula must hold.
pub(super) fn of_frontier(
    formula: &mut Formula,
    field: &Field,
    components: &[Vec<Site>],
    budget: &mut Budget<'_>,
) -> Result<Sum, OverBudget> {
    let (mut seen, mut sums) = (SiteSet::default(), Vec::new());
    seen.reset(field.grid().len());
    for clues in components {
        // Depth first, so that cells that are close in the list are close on the board.
        let (mut groups, mut stack) = (Vec::new(), Vec::from_iter(clues.last().copied()));
        while let Some(clue) = stack.pop() {
            stack.extend(field.partners(clue).filter(|&partner| seen.insert(partner)));
            let cells = field.unknowns_around(clue).filter(|&cell| seen.insert(cell));
            let cells: Vec<Sum> = cells.map(|cell| Sum { least: 0, digits: vec![formula.is_mine(cell)] }).collect();
            if !cells.is_empty() {
                groups.push(add_up(formula, &cells, MAX_DIGITS, budget)?);
            }
        }
        let mut sum = add_up(formula, &groups, MAX_DIGITS, budget)?;
        sum.tighten(formula, budget)?;
        sums.push(sum);
    }
    // The components share no clue, so a sum of them has no tighter bounds than theirs.
    add_up(formula, &sums, usize::MAX, budget)
}

/// Adds the terms in a balanced tree, and tightens each partial sum of more than `max_digits`.
fn add_up(formula: &mut Formula, terms: &[Sum], max_digits: usize, budget: &mut Budget<'_>) -> Result<Sum, OverBudget> {
    if terms.len() < 2 {
        return Ok(terms.first().cloned().unwrap_or_default());
    }
    let (left, right) = terms.split_at(terms.len() / 2);
    let (left, right) = (add_up(formula, left, max_digits, budget)?, add_up(formula, right, max_digits, budget)?);
    let clauses = 2 * (left.digits.len() as u64 + 1) * (right.digits.len() as u64 + 1);
    afford(clauses, budget)?;
    let digits = merge(&mut formula.solver, &left.digits, &right.digits, usize::MAX);
    let mut sum = Sum { least: left.least + right.least, digits };
    if sum.digits.len() > max_digits {
        sum.tighten(formula, budget)?;
    }
    Ok(sum)
}
