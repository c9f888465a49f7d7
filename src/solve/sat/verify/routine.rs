//! The marks that follow from one clue at a time, which are most of them.
//!
//! Each needs one clause of its clue, where a clue has up to 126. So a copy of the field runs ahead to pick those
//! clauses, and varisat proves the marks from them. The copy is not trusted: whatever it picks is a clause of a clue.

use varisat::{ExtendFormula, Lit};

use super::Verifier;
use crate::board::Site;
use crate::solve::sat::SETUP;
use crate::solve::sat::limited::Limited;
use crate::work::OverBudget;

/// The marks that one solver gets.
const BATCH: usize = 1000;

impl Verifier<'_> {
    pub(super) fn prove_routine(&mut self) -> Result<(), OverBudget> {
        let (mut ahead, mut steps) = (self.field.clone(), Vec::new());
        while let Some(clue) = ahead.ripe.pop() {
            let (need, count) = (ahead.state(clue).need(), ahead.state(clue).unknown_count());
            for cell in ahead.unknowns_around(clue).filter(|_| need == 0 || need == count) {
                if self.marked[cell] == Some(need > 0) {
                    ahead.settle(cell, need > 0);
                    steps.push((cell, need > 0, clue));
                }
            }
        }
        steps.chunks(BATCH).try_for_each(|steps| self.prove_steps(steps))
    }

    /// Settles the cells if they all follow, each from its clue and from those before it.
    fn prove_steps(&mut self, steps: &[(Site, bool, Site)]) -> Result<(), OverBudget> {
        self.budget.spend(SETUP)?;
        let (mut solver, mut variables) = (Limited::unmetered(steps.len()), vec![None::<u16>; self.marked.len()]);
        let (mut clause, mut some_is_false) = (Vec::with_capacity(8), Vec::with_capacity(steps.len()));
        for (index, &(cell, mine, clue)) in steps.iter().enumerate() {
            let holds = Lit::from_index(index, mine);
            let opposite = self.field.unknowns_around(clue).filter(|&other| self.marked[other] == Some(!mine));
            clause.clear();
            clause.extend(opposite.filter_map(|other| Some(Lit::from_index(variables[other]?.into(), mine))));
            // Of any cells that are more than the clue's mines one is clear, and of more than its clear ones one is a mine.
            let state = self.field.state(clue);
            let most = if mine { state.unknown_count() - state.need() } else { state.need() };
            if clause.len() as i32 >= most && self.field.unknowns_around(clue).any(|other| other == cell) {
                clause.push(holds);
                solver.add_clause(&clause);
            }
            variables[cell] = Some(index as u16);
            some_is_false.push(!holds);
        }
        solver.add_clause(&some_is_false);
        if !solver.solve(&[], &mut self.budget)? {
            self.field.settle_all(steps.iter().map(|&(cell, mine, _)| (cell, mine)));
        }
        Ok(())
    }
}
