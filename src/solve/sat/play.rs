//! Finds a game's safe cells by SAT alone, with no help from the rules or the counter.
//!
//! It asks the cheapest question first, and stops at the first that gives a safe cell: single clues, then whole
//! components, then the total.

use super::{Proof, budget, prove_component, prove_then, prove_with_total};
use crate::solve::field::Field;
use crate::solve::{Contradiction, Stop};
use crate::work::Effort;

/// How many of the clues that decide their own cells go into one formula.
const CLUES_AT_ONCE: usize = 32;

/// Settles forced cells until one is safe, which then waits in `field.safe`. If none is, every forced cell is
/// settled, as far as the budget allows.
pub(crate) fn find_safe(field: &mut Field, effort: &Effort) -> Result<(), Contradiction> {
    prove_single_clues(field)?;
    if !field.safe.is_empty() {
        return Ok(());
    }
    let proof = prove_then(field, effort, prove_single_clues)?;
    if field.safe.is_empty() && proof.complete && !proof.witnesses.leave_total_idle() {
        prove_with_total(field, effort, prove_single_clues)?;
    }
    Ok(())
}

/// Hands varisat the clues that decide their own cells, until there are none left.
fn prove_single_clues(field: &mut Field) -> Result<(), Contradiction> {
    // These formulas need no search, so even the least effort must not cut them short.
    let effort = Effort::default();
    while !field.ripe.is_empty() {
        let mut clues = field.ripe.split_off(field.ripe.len().saturating_sub(CLUES_AT_ONCE));
        clues.retain(|&clue| field.state(clue).unknown_count() != 0 || field.state(clue).need() != 0);
        if clues.is_empty() {
            continue;
        }
        let mut proof = Proof::default();
        if let Err(Stop::Contradiction(found)) = prove_component(field, &clues, &mut proof, &mut budget(&effort)) {
            return Err(found);
        }
        field.settle_all(proof.forced.into_iter());
    }
    Ok(())
}
