//! Odds for a board that cannot be counted within the budget.
//!
//! The total is replaced by a weight for each mine, tuned until the expected number of mines matches it. Under
//! such a weight the components are independent: the swept ones are exact, and the others use belief propagation,
//! sharpened by exact windows.

use super::belief::Beliefs;
use super::window::Windows;
use super::{Counter, MineShare, assumed_density};
use crate::solve::field::Field;
use crate::work::Effort;

/// Updates of a clue's messages, or their equivalent in edges: about two seconds.
const UPDATES: u64 = 2_500_000;
/// Visiting this many edges of a diagram takes about as long as one update.
const EDGES_PER_UPDATE: u64 = 10;
/// The edges of all windows together: about two seconds.
const WINDOW_EDGES: u64 = 30_000_000;
const ROUNDS: usize = 16;
/// Where every component is swept, the weight gets this many rounds whatever they cost: it is then the only error.
const TUNING_ROUNDS: usize = 4;
const PASSES_PER_ROUND: usize = 5;

impl Counter {
    /// Gives every cell an estimated share, after a sweep. None of them reads as forced.
    pub fn estimate(&mut self, field: &Field, effort: &Effort) {
        let target = field.mines_left().ok().flatten().map(|mines| mines as f64);
        let density = target.map_or(assumed_density(field), |mines| (mines + 0.5) / (field.unknown() + 1) as f64);
        let mut odds = density / (1.0 - density);
        let unswept = self.components().filter(|component| !component.swept);
        let mut beliefs: Vec<Beliefs> = unswept.map(|component| Beliefs::new(field, component)).collect();
        let mut budget = effort.budget("estimating odds", UPDATES);
        let mut last: Option<(f64, f64)> = None;
        let least_rounds = if beliefs.is_empty() { TUNING_ROUNDS } else { 1 };
        for round in 0..ROUNDS {
            let mut work = 0;
            let mut beliefs = beliefs.iter_mut();
            for component in &mut self.components {
                if !component.swept {
                    let beliefs = beliefs.next().expect("each unswept component has beliefs");
                    (0..PASSES_PER_ROUND).for_each(|_| beliefs.pass(odds));
                    component.shares.clear();
                    component.shares.extend(beliefs.shares(odds));
                    work += (PASSES_PER_ROUND * component.clues.len()) as u64;
                } else if round == 0 || target.is_some() {
                    component.share_out_at(odds, &mut self.scratch);
                    component.shares.iter_mut().for_each(|share| *share = MineShare::undecided(share.mine));
                    work += component.diagram.edges.len() as u64 / EDGES_PER_UPDATE;
                }
            }
            self.interior = MineShare::undecided(odds / (1.0 + odds));
            if budget.spend(work).is_err() && round + 1 >= least_rounds {
                break;
            }
            if let Some(target) = target {
                odds = self.retune(odds, target, &mut last);
            }
        }
        let unswept: Vec<_> = self.components.iter_mut().filter(|component| !component.swept).collect();
        let mut windows = Windows::new(field, unswept.iter().map(|component| component.clues.len()).sum());
        let mut budget = effort.budget("sharpening odds", WINDOW_EDGES);
        for (component, beliefs) in unswept.into_iter().zip(&beliefs) {
            windows.sharpen(component, beliefs, odds, &mut self.scratch, &mut budget);
        }
    }

    /// One step of the secant method towards odds that expect `target` mines. `last` is the previous point.
    fn retune(&self, odds: f64, target: f64, last: &mut Option<(f64, f64)>) -> f64 {
        let groups =
            self.groups().map(|(cells, share)| (cells.len(), share)).chain([(self.interior_cells, self.interior)]);
        let (mut mean, mut spread) = (0.0, 0.0);
        for (cells, share) in groups {
            mean += cells as f64 * share.mine;
            spread += cells as f64 * share.mine * share.clear;
        }
        // Independent cells would give the slope `spread`; clues only flatten it.
        let secant =
            last.map(|(tilt, before)| (mean - before) / (libm::log(odds) - tilt)).filter(|slope| slope.is_finite());
        let slope = secant.map_or(spread / 2.0, |slope| slope.clamp(spread / 20.0, spread));
        *last = Some((libm::log(odds), mean));
        (odds * libm::exp(((target - mean) / slope.max(1e-9)).clamp(-1.0, 1.0))).clamp(1e-6, 1e6)
    }
}
