//! Follows a line of reveals from the root, and answers the tree's questions about the position at its end.
//!
//! The tree keeps no boards. The cursor rebuilds the one that is asked about, and remembers what it has evaluated in a
//! transposition table.

use rustc_hash::FxHashMap;

use super::expectation::{Expectation, MoveValue, NEGLIGIBLE, NEGLIGIBLE_LATER};
use super::limits::SearchLimits;
use super::what_if::{Successor, WhatIf};
use crate::board::Site;
use crate::guess::eval::Value;
use crate::guess::exact::scramble;
use crate::solve::Analysis;
use crate::work::OverBudget;

/// The work of ranking one cell.
const RANKING_WORK: u64 = 16;

/// A number that a cell could show, its chance, and the value afterwards.
pub(in crate::guess) type Outcome = (u8, f64, Value);

/// What a cursor keeps from one search to the next.
#[derive(Debug, Default)]
pub(in crate::guess) struct CursorBuffers {
    here: WhatIf,
    pub ahead: WhatIf,
    /// By the key of the line. The same reveals are often met in another order.
    seen: FxHashMap<u64, Option<Successor>>,
}

pub(in crate::guess) struct Cursor<'a, 'b> {
    root: &'a Analysis,
    pub limits: &'a mut SearchLimits<'b>,
    buffers: &'a mut CursorBuffers,
    /// The reveals from the root to the position that is asked about.
    pub line: Vec<(Site, u8)>,
    /// The key of the line that `buffers.here` shows.
    shown: Option<u64>,
}

/// The same for any order.
fn key(line: &[(Site, u8)]) -> u64 {
    line.iter().fold(0, |sum, &(site, number)| sum.wrapping_add(scramble(u64::from(site.0) << 4 | u64::from(number))))
}

impl<'a, 'b> Cursor<'a, 'b> {
    pub fn new(root: &'a Analysis, limits: &'a mut SearchLimits<'b>, buffers: &'a mut CursorBuffers) -> Self {
        buffers.seen.clear();
        Self { root, limits, buffers, line: Vec::new(), shown: None }
    }

    /// Brings `buffers.here` to the end of the line.
    fn arrive(&mut self) -> Result<(), OverBudget> {
        if self.shown.take() != Some(key(&self.line)) {
            let fits = self.buffers.here.reveal(self.root, &self.line, self.limits)?;
            debug_assert!(fits, "lines are made of numbers that were seen to fit");
        }
        self.shown = Some(key(&self.line));
        Ok(())
    }

    /// The live cells, each after its logit, best first.
    pub fn candidates(&mut self) -> Result<Vec<(f32, Site)>, OverBudget> {
        self.arrive()?;
        let here = &mut self.buffers.here;
        here.value(self.limits)?;
        let candidates = here.evaluator.candidates(&here.analysis, self.limits.network);
        self.limits.budget.spend(RANKING_WORK * candidates.len() as u64)?;
        Ok(candidates)
    }

    /// A cell's score one reveal ahead, and what that is made of.
    pub fn outcomes(&mut self, site: Site) -> Result<(MoveValue, Vec<Outcome>), OverBudget> {
        self.arrive()?;
        let CursorBuffers { here, ahead, seen, .. } = self.buffers;
        let negligible = if self.line.is_empty() { NEGLIGIBLE } else { NEGLIGIBLE_LATER };
        let (mut expectation, mut outcomes) = (Expectation::new(&here.analysis, site, negligible), Vec::new());
        while let Some(number) = expectation.next_number() {
            let key = key(&self.line).wrapping_add(key(&[(site, number)]));
            let successor = match seen.get(&key) {
                Some(&known) => known,
                None => *seen.entry(key).or_insert(ahead.look(&here.analysis, (site, number), self.limits)?),
            };
            if let Some(successor) = successor {
                let chance = expectation.weigh(&successor);
                expectation.score.value += chance * successor.value.score;
                outcomes.push((number, chance, successor.value));
            }
        }
        Ok((expectation.score, outcomes))
    }
}
