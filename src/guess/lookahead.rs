//! Picks a guess from the book or by a search, and finds the reason for it.

use super::appraiser::Appraiser;
use super::rounds::Rounds;
use super::scout::{Kit, Scout};
use super::traps::Trap;
use super::what_if::{Score, Terms};
use super::{Choice, Reason, Settings, TIE, book, tree};
use crate::board::Site;
use crate::solve::Analyst;
use crate::work::Effort;

#[derive(Debug, Default)]
pub(super) struct Lookahead {
    pub root: Appraiser,
    pub kit: Kit,
    rounds: Rounds,
}

impl Lookahead {
    /// The best guess that the budget finds. `safest` is only for the reason.
    pub fn choose(
        &mut self,
        position: &Analyst,
        safest: Choice,
        settings: &Settings,
        effort: &Effort,
    ) -> Option<Choice> {
        let mut terms = Terms::new(position, settings, effort);
        let best = self.search(position, &mut terms)?;
        let reason = if best.risk <= safest.risk + TIE {
            Reason::Promising(best.frees)
        } else {
            let theirs = self.glance(position, [safest.site], settings, effort);
            Reason::Riskier {
                than: position.field.grid().cell(safest.site)?,
                by: best.risk - safest.risk,
                frees: (best.frees, theirs.map_or(1.0, |score| score.frees)),
            }
        };
        Some(Choice { site: best.site, risk: best.risk, win: None, reason })
    }

    fn search(&mut self, position: &Analyst, terms: &mut Terms<'_>) -> Option<Score> {
        // The book is for the same whole boards as the network.
        if let Some(site) = terms.network.filter(|_| terms.settings.book).and_then(|_| book::look_up(&position.field)) {
            return self.glance(position, [site], terms.settings, terms.effort);
        }
        let value = self.root.value(position, terms.network);
        let candidates = self.root.candidates(position, terms.network);
        match terms.network {
            Some(_) => tree::choose(&mut Scout::new(position, terms, &mut self.kit), &candidates, value),
            None => self.rounds.choose(position, &candidates, terms),
        }
    }

    /// The cell of a trap that tells more.
    pub fn best_of(&mut self, position: &Analyst, trap: Trap, settings: &Settings, effort: &Effort) -> Choice {
        let site = self.glance(position, trap.cells, settings, effort).map_or(trap.cells[0], |score| score.site);
        Choice { site, risk: position.chance(site), win: None, reason: trap.reason(position.field.grid(), site) }
    }

    /// The best of some cells, one reveal ahead.
    pub fn glance(
        &mut self,
        position: &Analyst,
        sites: impl IntoIterator<Item = Site>,
        settings: &Settings,
        effort: &Effort,
    ) -> Option<Score> {
        self.rounds.rank(position, sites, 1, &mut Terms::new(position, settings, effort)).first().copied()
    }
}
