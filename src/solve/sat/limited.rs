//! varisat with a repeatable budget.
//!
//! The solver cannot be interrupted, but it can write a proof, whose length measures its work. A sink that
//! fails after so many bytes stops it at the same point on every run. It cannot be used after that.

use std::cell::Cell;
use std::io::{self, Write};
use std::rc::Rc;

use varisat::{ExtendFormula, Lit, ProofFormat, Solver, Var};

use crate::work::{Budget, OverBudget};

/// A formula over this few cells is decided at once, so it is not worth metering.
const TRIVIAL_CELLS: usize = 48;
/// Work is in units of about 30 ns. A byte of proof takes this many,
const BYTE: u64 = 2;
/// loading a clause this many,
const CLAUSE: u64 = 10;
/// and assigning a variable this many.
const VARIABLE: u64 = 4;
/// Conflicts are slower in a large formula: a byte takes one more for this many clauses.
const CLAUSES_PER_BYTE: u64 = 50_000;
/// A call takes one for this many clauses.
const CLAUSES_PER_UNIT: u64 = 2;

struct Meter(Rc<Cell<u64>>);

impl Write for Meter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let left = self.0.get().checked_sub(bytes.len() as u64);
        self.0.set(left.unwrap_or(0));
        left.map(|_| bytes.len()).ok_or_else(|| io::Error::other("over budget"))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(crate) struct Limited {
    solver: Solver<'static>,
    /// The bytes of proof that may still be written.
    allowance: Rc<Cell<u64>>,
    variables: usize,
    clauses: u64,
    /// The clauses whose loading has been charged to a budget.
    charged: u64,
    stopped: bool,
}

impl Limited {
    /// A solver whose first `cells` variables stand for cells.
    pub fn new(cells: usize) -> Self {
        Self::with_meter(cells, cells > TRIVIAL_CELLS)
    }

    /// The same, for a formula that takes no search.
    pub fn unmetered(cells: usize) -> Self {
        Self::with_meter(cells, false)
    }

    fn with_meter(cells: usize, is_metered: bool) -> Self {
        let (mut solver, allowance) = (Solver::new(), Rc::new(Cell::new(u64::MAX)));
        if is_metered {
            solver.write_proof(Meter(Rc::clone(&allowance)), ProofFormat::Varisat);
        }
        (0..cells).for_each(|_| _ = solver.new_var());
        Self { solver, allowance, variables: cells, clauses: 0, charged: 0, stopped: false }
    }

    pub fn variables(&self) -> usize {
        self.variables
    }

    /// Whether the formula has a model in which all `assumptions` hold.
    pub fn solve(&mut self, assumptions: &[Lit], budget: &mut Budget<'_>) -> Result<bool, OverBudget> {
        if self.stopped {
            return Err(OverBudget);
        }
        budget.spend(
            CLAUSE * (self.clauses - std::mem::replace(&mut self.charged, self.clauses)) + assumptions.len() as u64,
        )?;
        let byte = BYTE + self.clauses / CLAUSES_PER_BYTE;
        let allowed = budget.left() / byte;
        self.allowance.set(allowed);
        self.solver.assume(assumptions);
        let answer = self.solver.solve();
        self.stopped = answer.is_err();
        // Finding a model visits every clause, and so does tidying up after a refutation.
        let visited = self.variables as u64 * VARIABLE + self.clauses / CLAUSES_PER_UNIT;
        // The next call reports it if this was the last of the budget.
        let _ = budget.spend(byte * (allowed - self.allowance.get()) + visited);
        answer.map_err(|_| OverBudget)
    }

    /// The first `values.len()` variables of the model just found.
    pub fn read_model(&self, values: &mut [bool]) {
        for literal in self.solver.model().expect("the last call found a model") {
            if let Some(value) = values.get_mut(literal.index()) {
                *value = literal.is_positive();
            }
        }
    }

    /// Assumptions that the last call blamed. Only a lead: varisat's cores can be wrong, so nothing rests on one.
    pub fn blamed(&self) -> &[Lit] {
        self.solver.failed_core().unwrap_or_default()
    }
}

impl ExtendFormula for Limited {
    fn add_clause(&mut self, literals: &[Lit]) {
        self.clauses += 1;
        self.solver.add_clause(literals);
    }

    fn new_var(&mut self) -> Var {
        self.variables += 1;
        self.solver.new_var()
    }
}
