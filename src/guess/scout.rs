//! Answers the tree's questions about the positions that lines of reveals lead to.

use rustc_hash::FxHashMap;

use super::appraiser::Value;
use super::perfect::scramble;
use super::what_if::{NEGLIGIBLE, NEGLIGIBLE_LATER, Score, Scoring, Sighting, Terms, WhatIf};
use crate::board::Site;
use crate::solve::Analyst;
use crate::work::OverBudget;

/// The work of ranking one cell.
const RANKING_WORK: u64 = 16;

/// A number that a cell could show, its chance, and the value afterwards.
pub(super) type Outcome = (u8, f64, Value);

/// What a scout keeps from one search to the next.
#[derive(Debug, Default)]
pub(super) struct Kit {
    here: WhatIf,
    pub ahead: WhatIf,
    /// By the key of the line. The same reveals are often met in another order.
    seen: FxHashMap<u64, Option<Sighting>>,
}

pub(super) struct Scout<'a, 'b> {
    root: &'a Analyst,
    pub terms: &'a mut Terms<'b>,
    kit: &'a mut Kit,
    /// The reveals from the root to the position that is asked about.
    pub line: Vec<(Site, u8)>,
    /// The key of the line that `kit.here` shows.
    shown: Option<u64>,
}

/// The same for any order.
fn key(line: &[(Site, u8)]) -> u64 {
    line.iter().fold(0, |sum, &(site, number)| sum.wrapping_add(scramble(u64::from(site.0) << 4 | u64::from(number))))
}

impl<'a, 'b> Scout<'a, 'b> {
    pub fn new(root: &'a Analyst, terms: &'a mut Terms<'b>, kit: &'a mut Kit) -> Self {
        kit.seen.clear();
        Self { root, terms, kit, line: Vec::new(), shown: None }
    }

    /// Brings `kit.here` to the end of the line.
    fn arrive(&mut self) -> Result<(), OverBudget> {
        if self.shown.take() != Some(key(&self.line)) {
            let fits = self.kit.here.imagine(self.root, &self.line, self.terms)?;
            debug_assert!(fits, "lines are made of numbers that were seen to fit");
        }
        self.shown = Some(key(&self.line));
        Ok(())
    }

    /// The live cells, each after its promise, best first.
    pub fn candidates(&mut self) -> Result<Vec<(f32, Site)>, OverBudget> {
        self.arrive()?;
        let here = &mut self.kit.here;
        here.value(self.terms)?;
        let candidates = here.appraiser.candidates(&here.analyst, self.terms.network);
        self.terms.budget.spend(RANKING_WORK * candidates.len() as u64)?;
        Ok(candidates)
    }

    /// A cell's score one reveal ahead, and what that is made of.
    pub fn outcomes(&mut self, site: Site) -> Result<(Score, Vec<Outcome>), OverBudget> {
        self.arrive()?;
        let Kit { here, ahead, seen, .. } = self.kit;
        let negligible = if self.line.is_empty() { NEGLIGIBLE } else { NEGLIGIBLE_LATER };
        let (mut scoring, mut outcomes) = (Scoring::new(&here.analyst, site, negligible), Vec::new());
        while let Some(number) = scoring.next_number() {
            let key = key(&self.line).wrapping_add(key(&[(site, number)]));
            let sighting = match seen.get(&key) {
                Some(&known) => known,
                None => *seen.entry(key).or_insert(ahead.look(&here.analyst, (site, number), self.terms)?),
            };
            if let Some(sighting) = sighting {
                let chance = scoring.weigh(&sighting);
                scoring.score.value += chance * sighting.value.score;
                outcomes.push((number, chance, sighting.value));
            }
        }
        Ok((scoring.score, outcomes))
    }
}
