//! Finds a formula's backbone: the cells that every model agrees on.
//!
//! A first model gives each cell a candidate value. varisat is then asked for a model with the opposite value. If
//! there is none, the cell is forced. If there is one, it rules out every candidate that it differs from.

use varisat::Lit;

use super::cnf::exactly;
use super::limited::Limited;
use crate::board::Site;
use crate::solve::field::Field;
use crate::work::{Budget, OverBudget};

/// Each call assigns every variable, so on a large formula one call tries to flip many cells, this far apart.
const BATCH_SPACING: usize = 48;

/// Some clues as a formula over their cells, and what its models have shown so far.
pub(super) struct Backbone {
    pub solver: Limited,
    /// Variable `i` is true if `cells[i]` is a mine. In row order.
    pub cells: Vec<Site>,
    /// The latest model.
    pub model: Vec<bool>,
    /// The fewest and the most mines in the models seen.
    pub mines_seen: (usize, usize),
    /// For each cell, the first that touches just the same clues. Such twins can swap values in any model, so
    /// they are forced together or not at all.
    twin: Vec<usize>,
    /// Whether the twins of this cell have been seen with both values.
    undecided: Vec<bool>,
    /// The values of first twins that no model has contradicted and no refutation has proved.
    candidates: Vec<Lit>,
}

impl Backbone {
    pub fn new(field: &Field, clues: &[Site]) -> Self {
        let cells = field.cells_of(clues);
        let (solver, model) = (Limited::new(cells.len()), vec![false; cells.len()]);
        let (twin, undecided) = ((0..cells.len()).collect(), model.clone());
        let mut backbone =
            Self { solver, cells, model, mines_seen: (usize::MAX, 0), twin, undecided, candidates: Vec::new() };
        let (mut literals, mut pictures) = (Vec::with_capacity(8), Vec::with_capacity(8));
        for &clue in clues {
            literals.clear();
            literals.extend(field.unknowns_around(clue).map(|cell| backbone.is_mine(cell)));
            exactly(&mut backbone.solver, &literals, field.state(clue).need(), None);
            pictures.clear();
            for (direction, literal) in field.state(clue).unknowns().zip(&literals) {
                let picture = field.state(field.grid().step(clue, direction)).clues().picture_from(direction);
                pictures.push(picture);
                let first = pictures.iter().position(|&other| other == picture).unwrap_or(0);
                backbone.twin[literal.index()] = literals[first].index();
            }
        }
        backbone
    }

    /// The literal that says that one of the cells is a mine.
    pub fn is_mine(&self, cell: Site) -> Lit {
        Lit::from_index(self.cells.partition_point(|&other| other < cell), true)
    }

    /// Looks for a first model, and says whether there is one.
    pub fn start(&mut self, budget: &mut Budget<'_>) -> Result<bool, OverBudget> {
        let found = self.solve(&[], budget)?;
        let open = (0..self.cells.len()).filter(|&index| self.twin[index] == index && !self.undecided[index]);
        self.candidates = open.map(|index| Lit::from_index(index, self.model[index])).collect();
        Ok(found)
    }

    /// Says whether there is a model under the assumptions. If so, it rules out the candidates it contradicts.
    pub fn solve(&mut self, assumptions: &[Lit], budget: &mut Budget<'_>) -> Result<bool, OverBudget> {
        let found = self.solver.solve(assumptions, budget)?;
        if found {
            self.solver.read_model(&mut self.model);
            for (&first, &mine) in self.twin.iter().zip(&self.model) {
                self.undecided[first] |= mine != self.model[first];
            }
            self.candidates
                .retain(|value| self.model[value.index()] == value.is_positive() && !self.undecided[value.index()]);
            let mines = self.model.iter().filter(|&&mine| mine).count();
            self.mines_seen = (self.mines_seen.0.min(mines), self.mines_seen.1.max(mines));
        }
        Ok(found)
    }

    /// Decides every candidate. A cell joins `forced` only when the opposite, assumed alone, has no model.
    pub fn finish(&mut self, forced: &mut Vec<(Site, bool)>, budget: &mut Budget<'_>) -> Result<(), OverBudget> {
        let mut batch: Vec<Lit> = Vec::new();
        while !self.candidates.is_empty() {
            batch.clear();
            for &value in &self.candidates {
                if batch.last().is_none_or(|last| last.index() + BATCH_SPACING <= value.index()) {
                    batch.push(!value);
                }
            }
            while batch.len() > 1 && !self.solve(&batch, budget)? {
                let blamed = self.solver.blamed();
                let suspect = batch.iter().position(|flip| blamed.contains(flip)).unwrap_or(0);
                let (flip, alone) = (batch.remove(suspect), blamed.len() == 1);
                if alone {
                    self.decide(flip, forced, budget)?;
                }
            }
            if let [flip] = batch[..] {
                self.decide(flip, forced, budget)?;
            }
        }
        Ok(())
    }

    fn decide(&mut self, flip: Lit, forced: &mut Vec<(Site, bool)>, budget: &mut Budget<'_>) -> Result<(), OverBudget> {
        if !self.solve(&[flip], budget)? {
            let twins = (flip.index()..self.cells.len()).filter(|&index| self.twin[index] == flip.index());
            forced.extend(twins.map(|index| (self.cells[index], flip.is_negative())));
            if let Ok(place) = self.candidates.binary_search_by_key(&flip.index(), |value| value.index()) {
                self.candidates.remove(place);
            }
        }
        Ok(())
    }
}
