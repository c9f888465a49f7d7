//! Some clues as a formula, and the one question that verifying asks of it: does it imply these literals?

use varisat::{ExtendFormula, Lit};

use crate::board::Site;
use crate::solve::field::Field;
use crate::solve::sat::cnf::exactly;
use crate::solve::sat::limited::Limited;
use crate::work::{Budget, OverBudget};

/// A clause is added only if this much work is left for it.
const WORK_PER_CLAUSE: u64 = 25;

/// Refuses clauses that the budget could load but hardly use, before they cost any memory.
pub(super) fn afford(clauses: u64, budget: &Budget<'_>) -> Result<(), OverBudget> {
    if clauses <= budget.left() / WORK_PER_CLAUSE { Ok(()) } else { Err(OverBudget) }
}

pub(super) struct Formula {
    pub solver: Limited,
    /// Variable `i` is true if `cells[i]` is a mine. In row order.
    cells: Vec<Site>,
    /// A literal that is always true.
    truth: Lit,
    /// Every variable's value in the latest model.
    model: Vec<bool>,
}

impl Formula {
    /// Says of each clue that its unknown neighbours hold exactly the mines that it still needs.
    pub fn new(field: &Field, clues: &[Site]) -> Self {
        let cells = field.cells_of(clues);
        let mut solver = Limited::new(cells.len());
        let truth = solver.new_lit();
        let (mut formula, mut around) = (Self { solver, cells, truth, model: Vec::new() }, Vec::with_capacity(8));
        formula.require(truth);
        for &clue in clues {
            around.clear();
            around.extend(field.unknowns_around(clue).map(|cell| formula.is_mine(cell)));
            exactly(&mut formula.solver, &around, field.state(clue).need(), None);
        }
        formula
    }

    /// The literal that says that one of the clues' cells is a mine.
    pub fn is_mine(&self, cell: Site) -> Lit {
        Lit::from_index(self.cells.partition_point(|&other| other < cell), true)
    }

    pub fn constant(&self, value: bool) -> Lit {
        self.truth ^ !value
    }

    pub fn require(&mut self, literal: Lit) {
        self.solver.add_clause(&[literal]);
    }

    /// Whether all the claims hold in every model. If not, the latest model goes against one of them.
    pub fn implies(&mut self, claims: &[Lit], budget: &mut Budget<'_>) -> Result<bool, OverBudget> {
        let all_hold = if let [claim] = *claims {
            claim
        } else {
            let all_hold = self.solver.new_lit();
            self.solver.add_clause(&claims.iter().map(|&claim| !claim).chain([all_hold]).collect::<Vec<Lit>>());
            all_hold
        };
        let found = self.solver.solve(&[!all_hold], budget)?;
        if found {
            self.model.resize(self.solver.variables(), false);
            self.solver.read_model(&mut self.model);
        }
        Ok(!found)
    }

    /// Whether a literal is true in the latest model.
    pub fn in_model(&self, literal: Lit) -> bool {
        self.model[literal.index()] == literal.is_positive()
    }
}
