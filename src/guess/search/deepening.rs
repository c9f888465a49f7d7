//! Iterative deepening, which is the search for boards that the network does not know.
//!
//! The blend's values compare only at equal depths. So all candidates are scored one reveal ahead, and then the close
//! contenders a reveal further in each round.

use super::expectation::{Expectation, MoveValue, NEGLIGIBLE, NEGLIGIBLE_LATER};
use super::limits::SearchLimits;
use super::what_if::WhatIf;
use crate::board::Site;
use crate::solve::Analysis;
use crate::work::OverBudget;

/// How many cells are tried at effort 1, and how many for a guess that follows another.
const BREADTH: f64 = 7.0;
const INNER_BREADTH: usize = 2;
/// How many of the best cells are scored again,
const FINALISTS: usize = 4;
/// if their scores are within this share of the best,
const MARGIN: f64 = 0.008;
/// which grows by this much over a game: the fewer cells are left, the more one reveal decides.
const LATE_MARGIN: f64 = 0.025;
/// Each round has this share of the last one's margin.
const TIGHTENING: f64 = 0.5;
/// Lines are followed for two reveals, and one more for each fourfold effort, up to this many.
const MAX_DEPTH: usize = 6;

#[derive(Debug, Default)]
pub(in crate::guess) struct Deepening {
    levels: [WhatIf; MAX_DEPTH],
}

impl Deepening {
    /// The moves of the last round, best first. The `candidates` come most promising first.
    pub fn search(
        &mut self,
        position: &Analysis,
        candidates: &[(f32, Site)],
        limits: &mut SearchLimits<'_>,
    ) -> Vec<MoveValue> {
        let effort = limits.effort.factor.max(1.0);
        let sites = candidates.iter().take((BREADTH * effort.sqrt()) as usize).map(|&(_, site)| site);
        let mut scores = self.rank(position, sites, 1, limits);
        let lateness = 1.0 - position.field.unknown() as f64 / position.field.grid().size().area() as f64;
        let mut margin = MARGIN + LATE_MARGIN * lateness.max(0.0);
        let deepest = if limits.settings.deep { MAX_DEPTH.min(2 + (libm::log2(effort) / 2.0) as usize) } else { 1 };
        for depth in 2..=deepest {
            let Some(bar) = scores.first().map(|best| best.value * (1.0 - margin)) else { break };
            let close = scores.iter().take(FINALISTS).filter(|score| score.value >= bar && !score.dead);
            if close.clone().count() < 2 {
                break;
            }
            let deeper = self.rank(position, close.map(|score| score.site), depth, limits);
            if deeper.len() < 2 {
                break;
            }
            scores = deeper;
            margin *= TIGHTENING;
        }
        scores
    }

    /// A cell's value one reveal ahead with no number neglected, so that its chance of progress is exact.
    pub fn every_number(
        &mut self,
        position: &Analysis,
        site: Site,
        limits: &mut SearchLimits<'_>,
    ) -> Option<MoveValue> {
        score(position, site, 0.0, &mut self.levels[..1], limits).ok()
    }

    /// Scores cells `depth` reveals ahead until the budget runs out, and sorts them, best first. Ties keep their order.
    pub fn rank(
        &mut self,
        position: &Analysis,
        sites: impl IntoIterator<Item = Site>,
        depth: usize,
        limits: &mut SearchLimits<'_>,
    ) -> Vec<MoveValue> {
        let score = |site: Site| score(position, site, NEGLIGIBLE, &mut self.levels[..depth], limits).ok();
        let mut scores: Vec<MoveValue> = sites.into_iter().map_while(score).collect();
        scores.sort_by_key(MoveValue::key);
        scores
    }
}

/// Follows each line for as many reveals as there are `levels`.
fn score(
    position: &Analysis,
    site: Site,
    negligible: f64,
    levels: &mut [WhatIf],
    limits: &mut SearchLimits<'_>,
) -> Result<MoveValue, OverBudget> {
    let (level, deeper) = levels.split_first_mut().expect("a search has a level");
    let mut expectation = Expectation::new(position, site, negligible);
    while let Some(number) = expectation.next_number() {
        let Some(successor) = level.look(position, (site, number), limits)? else { continue };
        let next = if deeper.is_empty() { None } else { best_move(level, successor.value.free_cell, deeper, limits)? };
        expectation.score.value += expectation.weigh(&successor) * next.unwrap_or(successor.value.score);
    }
    Ok(expectation.score)
}

/// The score of the free cell, or else of the best guess, if any cell is live.
fn best_move(
    level: &WhatIf,
    free_cell: Option<Site>,
    deeper: &mut [WhatIf],
    limits: &mut SearchLimits<'_>,
) -> Result<Option<f64>, OverBudget> {
    let guesses = || level.evaluator.candidates(&level.analysis, limits.network);
    let mut best: Option<f64> = None;
    for (_, site) in free_cell.map_or_else(guesses, |site| vec![(0.0, site)]).into_iter().take(INNER_BREADTH) {
        let value = score(&level.analysis, site, NEGLIGIBLE_LATER, deeper, limits)?.value;
        best = Some(best.map_or(value, |best| best.max(value)));
    }
    Ok(best)
}
