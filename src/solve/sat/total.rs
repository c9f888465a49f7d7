//! Finds the cells that the mine total forces, where the counter is over budget or is not used.
//!
//! The total ties all the components together, so this takes one formula for the whole board, with a totalizer over
//! the frontier. That is costly, and [`super::witnesses`] can often show beforehand that the total forces nothing.

use varisat::{ExtendFormula, Lit};

use super::backbone::Backbone;
use super::{CLAUSES, Proof, Propagate, budget, clauses, cnf, components};
use crate::board::Site;
use crate::solve::field::Field;
use crate::solve::{Contradiction, Stop};
use crate::work::{Budget, Effort};

/// All the clues and the total, as one formula.
struct Whole {
    backbone: Backbone,
    /// Literal `i` says that the frontier has more than `i` mines.
    more_than: Vec<Lit>,
    interior: Vec<Site>,
}

impl Whole {
    /// Encodes the field, unless that would be too large, and finds a first model.
    fn start(field: &Field, effort: &Effort, budget: &mut Budget<'_>) -> Result<Self, Stop> {
        let (parts, interior) = (components(field), field.interior().collect::<Vec<Site>>());
        let (mines, cells) = (field.mines_left()?, field.unknown() - interior.len());
        let totalizer = mines.map_or(0, |mines| 2 * cells as u64 * cells.min(mines + 1) as u64);
        if clauses(field, &parts.concat()) + totalizer > effort.scale(CLAUSES) {
            return Err(Stop::OverBudget);
        }
        let mut whole = Self { backbone: Backbone::new(field, &parts.concat()), more_than: Vec::new(), interior };
        if let Some(mines) = mines {
            let literals =
                |clues: &Vec<Site>| field.cells_of(clues).iter().map(|&cell| whole.backbone.is_mine(cell)).collect();
            let groups: Vec<Vec<Lit>> = parts.iter().map(literals).collect();
            whole.more_than = cnf::totalizer(&mut whole.backbone.solver, &groups, mines + 1);
            for bound in [whole.at_most(mines), whole.at_least(mines.saturating_sub(whole.interior.len()))] {
                bound.ok_or(Contradiction::Total)?.iter().for_each(|&bound| whole.backbone.solver.add_clause(&[bound]));
            }
        }
        if whole.backbone.start(budget)? { Ok(whole) } else { Err(Contradiction::Total.into()) }
    }

    /// The assumptions that bound the frontier's mines, or `None` if no layout could meet the bound.
    fn at_most(&self, mines: usize) -> Option<Vec<Lit>> {
        Some(self.more_than.get(mines).map(|&more| !more).into_iter().collect())
    }

    fn at_least(&self, mines: usize) -> Option<Vec<Lit>> {
        mines.checked_sub(1).map_or(Some(Vec::new()), |fewer| Some(vec![*self.more_than.get(fewer)?]))
    }

    fn prove(&mut self, mines: usize, forced: &mut Vec<(Site, bool)>, budget: &mut Budget<'_>) -> Result<(), Stop> {
        let leaves_a_mine = mines.checked_sub(1).and_then(|fewer| self.at_most(fewer));
        let leaves_a_gap = self.at_least((mines + 1).saturating_sub(self.interior.len()));
        for (bound, otherwise_mines) in [(leaves_a_mine, false), (leaves_a_gap, true)] {
            if !self.interior.is_empty() && !bound.map_or(Ok(false), |bound| self.backbone.solve(&bound, budget))? {
                forced.extend(self.interior.iter().map(|&cell| (cell, otherwise_mines)));
            }
        }
        Ok(self.backbone.finish(forced, budget)?)
    }
}

/// Settles what the clues and the total force together. The rules must have run.
pub(crate) fn prove_with_total(
    field: &mut Field,
    effort: &Effort,
    propagate: Propagate,
) -> Result<Proof, Contradiction> {
    let (mut proof, mut budget) = (Proof::default(), budget(effort));
    let mines = field.mines_left()?.expect("only asked when there is a total");
    let outcome = Whole::start(field, effort, &mut budget).and_then(|mut whole| {
        proof.has_layout = true;
        whole.prove(mines, &mut proof.forced, &mut budget)
    });
    field.settle_all(proof.forced.drain(..));
    propagate(field)?;
    match outcome {
        Err(Stop::Contradiction(contradiction)) => Err(contradiction),
        _ => Ok(Proof { complete: outcome.is_ok(), ..proof }),
    }
}

/// The unknown cells that are mines in one layout that fits. The rules must have run.
pub(crate) fn any_layout(field: &Field, effort: &Effort) -> Result<Vec<Site>, Stop> {
    let Whole { backbone, interior, .. } = Whole::start(field, effort, &mut budget(effort))?;
    let mut layout: Vec<Site> =
        backbone.cells.iter().zip(&backbone.model).filter(|pair| *pair.1).map(|pair| *pair.0).collect();
    let rest = field.mines_left()?.map_or(0, |mines| mines - layout.len());
    layout.extend(&interior[..rest]);
    Ok(layout)
}
