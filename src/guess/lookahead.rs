//! Scores a guess by what would follow it: for each number that the cell could show, the chance of that number
//! times the value of the position afterwards. Close contenders are followed further.

use super::outlook::Outlook;
use super::traps::Trap;
use super::value::{self, Value};
use super::{Choice, Reason, Settings, TIE, candidates};
use crate::board::Site;
use crate::solve::Analyst;
use crate::work::{Budget, Effort, OverBudget};

/// Once a cell's remaining numbers are together this unlikely, they are taken to be like the last.
const NEGLIGIBLE: f64 = 0.002;
/// The work in an edge of a diagram. A site of the board is 1.
const EDGE: u64 = 2;
/// The share of the usual effort that counting one what-if gets.
const WHAT_IF_EFFORT: f64 = 0.05;

#[derive(Clone, Copy, Debug)]
struct Score {
    site: Site,
    risk: f64,
    value: f64,
    /// The chance that it frees a cell, if it is clear.
    frees: f64,
    /// Whether it can show only one number.
    dead: bool,
}

/// The buffers for one reveal of depth.
#[derive(Debug, Default)]
struct Level {
    analyst: Analyst,
    outlook: Outlook,
    risks: Vec<(f32, Site)>,
}

/// One search's fixed terms, and its budget.
struct Search<'a> {
    settings: &'a Settings,
    counting: Effort,
    budget: Budget<'a>,
}

/// The numbers that a cell might show, going by its neighbours alone.
fn numbers(position: &Analyst, site: Site) -> impl Iterator<Item = u8> + use<> {
    let spot = position.field.spot(site);
    (0..=spot.unknown_count()).map(move |unknown| (unknown - spot.need()) as u8)
}

impl Level {
    /// Opens a cell in a copy of the position. Gives the chance of that number and the value after it, unless the
    /// cell cannot show it.
    fn what_if(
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
        self.outlook.survey(&self.analyst);
        let chance = (self.analyst.counter.ln_layouts() - position.counter.ln_layouts()).exp();
        Ok(Some((chance, value::of(&self.analyst, &self.outlook, &mut self.risks, search.settings))))
    }
}

impl Search<'_> {
    /// Looks `levels.len()` reveals ahead.
    fn score(&mut self, position: &Analyst, site: Site, risk: f64, levels: &mut [Level]) -> Result<Score, OverBudget> {
        let (level, deeper) = levels.split_first_mut().expect("a search has a level");
        let (mut score, mut unseen) = (Score { site, risk, value: 0.0, frees: 0.0, dead: false }, 1.0 - risk);
        for number in numbers(position, site) {
            let Some((mut chance, value)) = level.what_if(position, site, number, self)? else { continue };
            unseen -= chance;
            score.dead = chance > 1.0 - risk - TIE;
            if unseen < NEGLIGIBLE {
                chance += unseen;
            }
            score.frees += chance * f64::from(value.frees_any) / (1.0 - risk);
            let followed = if deeper.is_empty() { None } else { self.follow(level, value, deeper)? };
            score.value += chance * followed.unwrap_or(value.score);
            if unseen < NEGLIGIBLE {
                break;
            }
        }
        Ok(score)
    }

    /// The value of a level's position after its next move, if it has one: a free cell, or else the best guess.
    fn follow(&mut self, level: &Level, value: Value, deeper: &mut [Level]) -> Result<Option<f64>, OverBudget> {
        if let Some(site) = value.free_cell {
            return Ok(Some(self.score(&level.analyst, site, 0.0, deeper)?.value));
        }
        let mut best: Option<f64> = None;
        for site in candidates::best(&level.analyst, &level.outlook, self.settings.inner_breadth) {
            let score = self.score(&level.analyst, site, level.analyst.chance(site), deeper)?;
            best = Some(best.map_or(score.value, |best| best.max(score.value)));
        }
        Ok(best)
    }

    /// Scores cells until the budget runs out, and sorts them, best first. Ties keep their order.
    fn rank(&mut self, position: &Analyst, sites: &[Site], levels: &mut [Level]) -> Vec<Score> {
        let mut scores: Vec<Score> =
            sites.iter().map_while(|&site| self.score(position, site, position.chance(site), levels).ok()).collect();
        scores.sort_by_key(|score| (score.dead, -(score.value / TIE).round() as i64));
        scores
    }
}

#[derive(Debug, Default)]
pub(crate) struct Lookahead {
    outlook: Outlook,
    levels: Vec<Level>,
}

impl Lookahead {
    /// The best guess that the budget finds. `safest` is only for the reason.
    pub(super) fn choose(
        &mut self,
        position: &Analyst,
        safest: Choice,
        settings: &Settings,
        effort: &Effort,
    ) -> Option<Choice> {
        self.outlook.survey(position);
        let sites = candidates::best(
            position,
            &self.outlook,
            (settings.breadth as f64 * effort.factor.max(1.0).sqrt()) as usize,
        );
        let depth = settings.depth + effort.factor.max(1.0).log(4.0).min(4.0) as usize;
        let (mut search, levels) = self.start(position, depth, settings, effort);
        let shallow = search.rank(position, &sites, &mut levels[..1]);
        let mut scores = shallow.clone();
        for depth in 2..=depth {
            let bar = scores.first()?.value * (1.0 - settings.margin);
            let close = scores.iter().take(settings.finalists).filter(|score| score.value >= bar && !score.dead);
            let finalists: Vec<Site> = close.map(|score| score.site).collect();
            let deeper =
                if finalists.len() > 1 { search.rank(position, &finalists, &mut levels[..depth]) } else { Vec::new() };
            if deeper.len() < 2 {
                break;
            }
            scores = deeper;
        }

        let best = scores.first()?;
        let reason = if best.risk <= safest.risk + TIE {
            Reason::Promising(best.frees)
        } else {
            let known = shallow.iter().find(|score| score.site == safest.site).copied();
            let theirs = known.or_else(|| search.rank(position, &[safest.site], &mut levels[..1]).pop());
            let than = position.field.grid().cell(safest.site)?;
            Reason::Riskier {
                than,
                by: best.risk - safest.risk,
                frees: (best.frees, theirs.map_or(1.0, |score| score.frees)),
            }
        };
        Some(Choice { site: best.site, risk: best.risk, win: None, reason })
    }

    /// The cell of a trap that tells more.
    pub(super) fn best_of(
        &mut self,
        position: &Analyst,
        trap: Trap,
        settings: &Settings,
        effort: &Effort,
    ) -> Option<Choice> {
        let (mut search, levels) = self.start(position, 1, settings, effort);
        let site = search.rank(position, &trap.cells, levels).first().map_or(trap.cells[0], |score| score.site);
        Some(Choice { site, risk: position.chance(site), win: None, reason: trap.reason(position.field.grid(), site) })
    }

    /// The value after a cell showed a number or a mine, less the mean of that over all that it could show.
    #[cfg(feature = "tune")]
    pub fn luck(&mut self, position: &Analyst, site: Site, shown: Option<u8>) -> f64 {
        let (settings, effort) = (Settings::default(), Effort::default());
        let (mut search, levels) = self.start(position, 1, &settings, &effort);
        let term = |number: u8| {
            let (chance, value) = levels[0].what_if(position, site, number, &mut search).ok()??;
            Some((f64::from(shown == Some(number)) - chance) * value.score)
        };
        numbers(position, site).filter_map(term).sum()
    }

    fn start<'a>(
        &'a mut self,
        position: &Analyst,
        depth: usize,
        settings: &'a Settings,
        effort: &'a Effort,
    ) -> (Search<'a>, &'a mut [Level]) {
        self.levels.resize_with(depth.max(self.levels.len()), Level::default);
        for level in self.levels.iter_mut().filter(|level| level.analyst.field.grid() != position.field.grid()) {
            level.analyst.counter.clear();
        }
        let (counting, budget) =
            (Effort::new(effort.factor * WHAT_IF_EFFORT), effort.budget("looking ahead", settings.lookahead_work));
        (Search { settings, counting, budget }, &mut self.levels[..depth])
    }
}
