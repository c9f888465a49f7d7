//! Looks ahead for the guess that is likeliest to win, where none can be proved best.
//!
//! A move is worth the [`expectation`] of the positions that it can lead to, which [`what_if`] makes and evaluates.
//! The [`book`] has the first guesses ready. After that a [`tree`] grows on boards that the network knows, and
//! [`deepening`] serves all others. Each stops at its [`limits`].

pub(crate) mod book;
pub(super) mod cursor;
mod deepening;
pub(super) mod expectation;
pub(super) mod limits;
pub(crate) mod symmetry;
pub(super) mod tree;
pub(super) mod what_if;

use rustc_hash::FxHashMap;

use self::cursor::{Cursor, CursorBuffers};
use self::deepening::Deepening;
use self::expectation::MoveValue;
use self::limits::SearchLimits;
use self::symmetry::Symmetry;
use self::tree::MoveNode;
use super::eval::Evaluator;
use super::exact::fifty_fifty::FiftyFifty;
use super::{Ranking, Reason, RootMove, Score, Settings, TIE};
use crate::board::Site;
use crate::solve::Analysis;
use crate::work::Effort;

/// The buffers of the searches. No result depends on what is left in them.
#[derive(Debug, Default)]
pub(super) struct Search {
    pub root: Evaluator,
    pub buffers: CursorBuffers,
    deepening: Deepening,
}

/// Only the network's values are chances of winning, and no move wins more often than it survives.
fn root_move(value: &MoveValue, limits: &SearchLimits<'_>) -> RootMove {
    let score = if limits.network.is_some() {
        Score::Estimate(value.value.min(1.0 - value.risk))
    } else {
        Score::Order(value.value)
    };
    // Chances that make up a certainty can add up to a little more or less than 1.
    let progress = if value.progress > 1.0 - TIE { 1.0 } else { value.progress };
    RootMove { site: value.site, risk: value.risk, progress: Some(progress), score }
}

impl Search {
    /// The moves that the search scored within its budget, best first. `safest` is only for the reason.
    pub fn rank(
        &mut self,
        position: &Analysis,
        safest: RootMove,
        settings: &Settings,
        effort: &Effort,
    ) -> Option<Ranking> {
        let mut limits = SearchLimits::new(position, settings, effort);
        let values = self.search(position, &mut limits);
        let best = values.first()?;
        let reason = if best.risk <= safest.risk + TIE {
            Reason::Promising(best.frees)
        } else {
            let theirs = self.shallow(position, [safest.site], settings, effort);
            Reason::Riskier {
                than: position.field.grid().cell(safest.site)?,
                their_risk: safest.risk,
                frees: (best.frees, theirs.first().map_or(1.0, |value| value.frees)),
            }
        };
        Some(Ranking { moves: values.iter().map(|value| root_move(value, &limits)).collect(), reason })
    }

    fn search(&mut self, position: &Analysis, limits: &mut SearchLimits<'_>) -> Vec<MoveValue> {
        // The book is for the same whole boards as the network.
        if let Some(site) = limits.network.filter(|_| limits.settings.book).and_then(|_| book::look_up(&position.field))
        {
            return self.shallow(position, [site], limits.settings, limits.effort);
        }
        let value = self.root.value(position, limits.network);
        let candidates = self.root.candidates(position, limits.network);
        match limits.network {
            Some(_) => tree::search(&mut Cursor::new(position, limits, &mut self.buffers), &candidates, value),
            None => self.deepening.search(position, &candidates, limits),
        }
    }

    /// The cell of a 50/50 that tells more.
    pub fn best_of(&mut self, position: &Analysis, pair: FiftyFifty, settings: &Settings, effort: &Effort) -> Ranking {
        let site = self.shallow(position, pair.cells, settings, effort).first().map_or(pair.cells[0], |best| best.site);
        Ranking::only(RootMove::unscored(site, position.chance(site)), pair.reason(position.field.grid(), site))
    }

    /// The live unknown cells that are worth a look, most promising first.
    pub fn candidates(&mut self, position: &Analysis, settings: &Settings, effort: &Effort) -> Vec<Site> {
        let network = SearchLimits::new(position, settings, effort).network;
        self.root.value(position, network);
        self.root.candidates(position, network).into_iter().map(|(_, site)| site).collect()
    }

    /// A cell's chance of winning one reveal ahead, on a board that the network knows.
    pub fn estimate(&mut self, position: &Analysis, site: Site, settings: &Settings, effort: &Effort) -> Option<Score> {
        let limits = SearchLimits::new(position, settings, effort);
        limits.network?;
        Some(root_move(self.shallow(position, [site], settings, effort).first()?, &limits).score)
    }

    /// Gives each move its chance of progress and, unless its score is exact, a new score. The search for the guess
    /// leaves moves at different depths, and the gaps between such scores would mislead.
    ///
    /// The moves are taken in their order, until the budget runs out.
    pub fn score_moves(&mut self, position: &Analysis, moves: &mut [RootMove], settings: &Settings, effort: &Effort) {
        let mut limits = SearchLimits::new(position, settings, effort);
        let (symmetries, mut first_safe, mut scores) = (Symmetry::of(&position.field), None, FxHashMap::default());
        for one in moves.iter_mut().filter(|one| !position.field.state(one.site).is_mine()) {
            let Some(shallow) = self.deepening.every_number(position, one.site, &mut limits) else { break };
            one.progress = root_move(&shallow, &limits).progress;
            if one.score.is_exact() {
                continue;
            }
            // Safe cells can be opened in any order, so each is worth as much as the others. So are mirror images.
            let image = symmetries.iter().map(|symmetry| symmetry.image(&position.field, one.site)).min();
            let site =
                if shallow.risk == 0.0 { *first_safe.get_or_insert(one.site) } else { image.unwrap_or(one.site) };
            one.score = *scores.entry(site).or_insert_with(|| {
                let value = self.deep(position, site, settings, effort).unwrap_or(shallow.value);
                root_move(&MoveValue { value, risk: one.risk, ..shallow }, &limits).score
            });
        }
    }

    /// The network's value of a cell, after as deep a search as it would get if it were always tied with another.
    pub fn deep(&mut self, position: &Analysis, site: Site, settings: &Settings, effort: &Effort) -> Option<f64> {
        let mut limits = SearchLimits::new(position, settings, effort);
        let urgency = settings.list_price * self.root.value(position, Some(limits.network?)).error;
        let mut cursor = Cursor::new(position, &mut limits, &mut self.buffers);
        Some(MoveNode::new(site, &mut cursor).ok()?.settle(urgency, &mut cursor))
    }

    /// Some cells' values one reveal ahead, best first.
    pub fn shallow(
        &mut self,
        position: &Analysis,
        sites: impl IntoIterator<Item = Site>,
        settings: &Settings,
        effort: &Effort,
    ) -> Vec<MoveValue> {
        self.deepening.rank(position, sites, 1, &mut SearchLimits::new(position, settings, effort))
    }
}
