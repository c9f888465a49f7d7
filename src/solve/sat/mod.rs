//! Certainty by SAT: a cell is forced when assuming the opposite leaves the clues without a model.
//!
//! Each unknown cell is a variable, and each clue says that exactly so many of its cells are true. [`prove`] finds
//! the cells that the clues force, a component at a time, and [`prove_with_total`] adds the mine total. [`confirm`]
//! proves the cells that the counter names, [`verify()`] checks marks that were found by any means, [`find_safe`] plays
//! by SAT alone, and [`smallest_core`] picks the clues that explain a mark.

mod backbone;
pub(crate) mod cnf;
mod core;
mod limited;
mod play;
mod total;
mod verify;
mod witnesses;

pub(crate) use self::core::smallest_core;
pub(crate) use play::find_safe;
pub(crate) use total::{any_layout, prove_with_total};
pub(crate) use verify::{Refuted, verify};

use self::backbone::Backbone;
use self::witnesses::Witnesses;
use super::field::Field;
use super::frontier::Frontier;
use super::{Contradiction, Stop};
use crate::board::Site;
use crate::order::Order;
use crate::work::{Budget, Effort};

/// The budget for proofs, in the units of [`Limited`]: about four seconds, and half as much again for large components.
const WORK: u64 = 120_000_000;
/// Each component adds this much to it, up to this much in all, since a board of many parts is large rather than hard.
const WORK_BY_PARTS: (u64, u64) = (15_000, 180_000_000);
/// The work in making a solver.
const SETUP: u64 = 200;
/// The clauses that one solver may hold. varisat goes over all of them for each unit that it learns, so its time
/// grows with their square.
const CLAUSES: u64 = 600_000;
/// The side of the squares that a large component is cut into.
const WINDOW: usize = 16;
/// A component with more clues than this is large.
const MANY_CLUES: usize = 400;

/// Settles at least the cells that follow from one clue at a time.
type Propagate = fn(&mut Field) -> Result<(), Contradiction>;

/// What SAT found.
#[derive(Debug, Default)]
pub(crate) struct Proof {
    /// Cells that are yet to be settled, and whether they are mines. May hold repeats.
    forced: Vec<(Site, bool)>,
    /// Whether every forced cell was found.
    pub complete: bool,
    /// Whether each component is known to have a layout.
    pub has_layout: bool,
    pub witnesses: Witnesses,
}

fn budget(effort: &Effort) -> Budget<'_> {
    effort.budget("proving cells", WORK)
}

fn clauses(field: &Field, clues: &[Site]) -> u64 {
    clues.iter().map(|&clue| field.state(clue)).map(|state| cnf::clauses_for(state.unknown_count(), state.need())).sum()
}

/// The clues of each component, smallest first, so that a hard one cannot starve the others.
fn components(field: &Field) -> Vec<Vec<Site>> {
    let (mut frontier, mut all, mut clues) = (Frontier::default(), Vec::new(), Vec::new());
    frontier.start(field);
    while frontier.take(field, &mut clues) {
        all.push(clues.clone());
    }
    all.order_by_key(Vec::len);
    all
}

/// Settles what the clues force, total aside. The rules must have run.
pub(crate) fn prove(field: &mut Field, effort: &Effort) -> Result<Proof, Contradiction> {
    prove_then(field, effort, Field::apply_rules)
}

/// Whether the clues can be proved to force each claim: that a group of cells, which all touch the same clues, are
/// mines or are safe.
pub(crate) fn confirm<'a>(
    field: &Field,
    clues: &[Site],
    claims: impl Iterator<Item = (&'a [Site], bool)>,
    effort: &Effort,
) -> bool {
    let (mut claims, mut budget) = (claims.peekable(), budget(effort));
    if claims.peek().is_none() {
        return true;
    }
    let mut formula = Backbone::new(field, clues);
    claims.all(|(cells, mine)| {
        let is_mine = formula.is_mine(cells[0]);
        formula.solver.solve(&[if mine { !is_mine } else { is_mine }], &mut budget) == Ok(false)
    })
}

/// The same as [`prove`], with another way to follow up the cells that it settles.
fn prove_then(field: &mut Field, effort: &Effort, propagate: Propagate) -> Result<Proof, Contradiction> {
    let mut parts = components(field);
    // Most proofs are local, and the cells that they settle break a large component into small ones.
    for shift in [0, WINDOW / 2] {
        let large = &parts[parts.partition_point(|clues| clues.len() <= MANY_CLUES)..];
        if large.is_empty() {
            break;
        }
        let (mut found, mut share) = (Proof::default(), effort.budget("proving cells nearby", WORK / 4));
        let outcome = windows(field, large.concat(), shift)
            .iter()
            .try_for_each(|window| prove_component(field, window, &mut found, &mut share));
        if let Err(Stop::Contradiction(contradiction)) = outcome {
            return Err(contradiction);
        }
        field.settle_all(found.forced.drain(..));
        propagate(field)?;
        parts = components(field);
    }

    let more = (WORK_BY_PARTS.0 * parts.len() as u64).min(WORK_BY_PARTS.1);
    let mut budget = effort.budget("proving cells", WORK + more);
    let mut proof = Proof { complete: true, has_layout: true, witnesses: Witnesses::new(field)?, ..Proof::default() };
    for clues in parts {
        let outcome = if let [clue] = clues[..] {
            // Any lone clue that forces something has been propagated.
            let (state, need) = (field.state(clue), field.state(clue).need() as usize);
            proof.witnesses.add(state.unknown_count() as usize, (need, need));
            Ok(())
        } else if clauses(field, &clues) <= effort.scale(CLAUSES) {
            prove_component(field, &clues, &mut proof, &mut budget)
        } else {
            proof.has_layout = false;
            Err(Stop::OverBudget)
        };
        match outcome {
            Ok(()) => {}
            Err(Stop::OverBudget) => proof.complete = false,
            Err(Stop::Contradiction(contradiction)) => return Err(contradiction),
        }
    }
    field.settle_all(proof.forced.drain(..));
    propagate(field)?;
    Ok(proof)
}

fn prove_component(field: &Field, clues: &[Site], proof: &mut Proof, budget: &mut Budget<'_>) -> Result<(), Stop> {
    let had_layout = std::mem::replace(&mut proof.has_layout, false);
    budget.spend(SETUP)?;
    let mut backbone = Backbone::new(field, clues);
    if !backbone.start(budget)? {
        return Err(Contradiction::Near(clues[0]).into());
    }
    proof.has_layout = had_layout;
    backbone.finish(&mut proof.forced, budget)?;
    proof.witnesses.add(backbone.cells.len(), backbone.mines_seen);
    Ok(())
}

/// Cuts clues into squares. What some of the clues force, all of them force.
fn windows(field: &Field, mut clues: Vec<Site>, shift: usize) -> Vec<Vec<Site>> {
    let window = |&clue: &Site| {
        let (row, col) = field.grid().coordinates(clue);
        ((row + shift) / WINDOW, (col + shift) / WINDOW)
    };
    clues.order_by_key(window);
    clues.chunk_by(|a, b| window(a) == window(b)).map(<[Site]>::to_vec).collect()
}
