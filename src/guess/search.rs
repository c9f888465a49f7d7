//! Scores a guess by what would follow it: for each number that the cell could show, the chance of that number
//! times the value of the position afterwards. Likely positions are valued by their own next move in turn.

use super::appraiser::{Appraiser, Value};
use super::fitted::{self, Network};
use super::{Settings, TIE};
use crate::board::Site;
use crate::solve::Analyst;
use crate::work::{Budget, Effort, OverBudget};

/// Once a cell's remaining numbers are together this unlikely, they are taken to be like the last.
const NEGLIGIBLE: f64 = 0.002;
/// The same for the reveals after the first.
const NEGLIGIBLE_LATER: f64 = 0.01;
/// What a line's weight keeps when it opens a free cell, and when it makes a guess, which costs more to follow.
const FREE_STEP: f64 = 0.7;
const GUESS_STEP: f64 = 0.35;
/// The work in an edge of a diagram. A site of the board is 1.
const EDGE: u64 = 2;
/// The share of the usual effort that counting one what-if gets.
const WHAT_IF_EFFORT: f64 = 0.05;

#[derive(Clone, Copy, Debug)]
pub(super) struct Score {
    pub site: Site,
    pub risk: f64,
    pub value: f64,
    /// The chance that it frees a cell, if it is clear.
    pub frees: f64,
    /// Whether it can show only one number.
    pub dead: bool,
}

/// The buffers for one reveal of depth.
#[derive(Debug, Default)]
pub(super) struct Level {
    analyst: Analyst,
    appraiser: Appraiser,
}

/// One search's terms, and its budget.
pub(super) struct Search<'a> {
    pub settings: &'a Settings,
    /// Only if it is valid for this board.
    pub network: Option<&'a Network>,
    /// Positions that are less likely than this are not followed.
    pub reach: f64,
    counting: Effort,
    budget: Budget<'a>,
}

/// The numbers that a cell might show, going by its neighbours alone.
pub(super) fn numbers(position: &Analyst, site: Site) -> impl Iterator<Item = u8> + use<> {
    let spot = position.field.spot(site);
    (0..=spot.unknown_count()).map(move |unknown| (unknown - spot.need()) as u8)
}

impl Level {
    /// Forgets what was counted on a board of another shape.
    pub fn suit(&mut self, position: &Analyst) {
        if self.analyst.field.grid() != position.field.grid() {
            self.analyst.counter.clear();
        }
    }

    /// Opens a cell in a copy of the position. Gives the chance of that number and the value after it, unless the
    /// cell cannot show it.
    pub fn what_if(
        &mut self,
        position: &Analyst,
        site: Site,
        number: u8,
        search: &mut Search<'_>,
    ) -> Result<Option<(f64, Value)>, OverBudget> {
        let field = &mut self.analyst.field;
        field.copy_from(&position.field);
        field.safe.retain(|&other| other != site);
        field.open(site, number);
        search.budget.spend(field.grid().len() as u64)?;
        match self.analyst.count(&search.counting) {
            Ok(true) => search.budget.spend(EDGE * self.analyst.counter.work())?,
            Ok(false) => return Err(OverBudget),
            Err(_) => return Ok(None),
        }
        self.analyst.settle_forced_by_shares();
        // The order of finding depends on how the position was reached, and a guess must not.
        self.analyst.field.safe.sort_unstable();
        let value = self.appraiser.value(&self.analyst, search.network);
        search.budget.spend(self.appraiser.work(search.network))?;
        Ok(Some(((self.analyst.counter.ln_layouts() - position.counter.ln_layouts()).exp(), value)))
    }

    fn has_safe_cells(&self) -> bool {
        let field = &self.analyst.field;
        field.safe.iter().any(|&site| field.grid().is_visible(site))
    }
}

impl<'a> Search<'a> {
    pub fn new(position: &Analyst, settings: &'a Settings, effort: &'a Effort) -> Self {
        Self {
            settings,
            network: settings.network.as_deref().filter(|_| fitted::is_valid_for(&position.field)),
            reach: settings.reach,
            counting: Effort::new(effort.factor * WHAT_IF_EFFORT),
            budget: effort.budget("looking ahead", settings.lookahead_work),
        }
    }

    /// Scores cells until the budget runs out, and sorts them, best first. Ties keep their order.
    /// No line is followed for more reveals than there are `levels`.
    pub fn rank(&mut self, position: &Analyst, sites: &[Site], levels: &mut [Level]) -> Vec<Score> {
        let mut scores: Vec<Score> =
            sites.iter().map_while(|&site| self.score(position, site, 1.0, levels).ok()).collect();
        scores.sort_by_key(|score| (score.dead, -(score.value / TIE).round() as i64));
        scores
    }

    /// `weight` is the chance of coming to this position, lessened for each reveal on the way.
    fn score(
        &mut self,
        position: &Analyst,
        site: Site,
        weight: f64,
        levels: &mut [Level],
    ) -> Result<Score, OverBudget> {
        let (level, deeper) = levels.split_first_mut().expect("a search has a level");
        let risk = if position.field.spot(site).is_safe() { 0.0 } else { position.chance(site) };
        let (mut score, mut unseen) = (Score { site, risk, value: 0.0, frees: 0.0, dead: false }, 1.0 - risk);
        let negligible = if weight < 1.0 { NEGLIGIBLE_LATER } else { NEGLIGIBLE };
        for number in numbers(position, site) {
            let Some((mut chance, value)) = level.what_if(position, site, number, self)? else { continue };
            unseen -= chance;
            score.dead = chance > 1.0 - risk - TIE;
            if unseen < negligible {
                chance += unseen;
            }
            score.frees += chance * f64::from(level.has_safe_cells()) / (1.0 - risk);
            score.value += chance * self.follow(level, value, weight * chance, deeper)?;
            if unseen < negligible {
                break;
            }
        }
        Ok(score)
    }

    /// The value of a level's position after its next move: a free cell, or else the best guess.
    fn follow(
        &mut self,
        level: &mut Level,
        value: Value,
        weight: f64,
        deeper: &mut [Level],
    ) -> Result<f64, OverBudget> {
        if deeper.is_empty() || weight < self.reach {
            return Ok(value.score);
        }
        if let Some(site) = value.free_cell {
            return Ok(self.score(&level.analyst, site, weight * FREE_STEP, deeper)?.value);
        }
        let mut best: Option<f64> = None;
        for site in level.appraiser.candidates(&level.analyst, self.network, self.settings.inner_breadth) {
            let score = self.score(&level.analyst, site, weight * GUESS_STEP, deeper)?;
            best = Some(best.map_or(score.value, |best| best.max(score.value)));
        }
        Ok(best.unwrap_or(value.score))
    }
}
