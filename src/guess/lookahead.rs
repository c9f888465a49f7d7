//! Scores a guess by what would follow it: for each number that the cell could show, the chance of that number
//! times the value of the position afterwards. Close contenders are followed further.

use std::sync::Arc;

use super::candidates::{self, Candidate};
use super::network::Networks;
use super::outlook::Outlook;
use super::traps::Trap;
use super::value::Summary;
use super::{Choice, Reason, Settings, TIE};
use crate::board::Site;
use crate::solve::{Analyst, Field};
use crate::work::{Budget, Effort, OverBudget};

/// Once a cell's remaining numbers are together this unlikely, they are taken to be like the last.
const NEGLIGIBLE: f64 = 0.002;
/// The work in an edge of a diagram. A site of the board is 1.
const EDGE: u64 = 2;
/// The share of the usual effort that counting one what-if gets.
const WHAT_IF_EFFORT: f64 = 0.05;

/// The networks were fitted on boards within these limits, with a total, and are used on no others.
pub(crate) fn suits_the_networks(field: &Field) -> bool {
    let size = field.grid().size();
    let density = field.total().map_or(0.0, |total| total as f64 / size.area() as f64);
    size.area() <= 600 && size.width().min(size.height()) >= 6 && (0.08..=0.28).contains(&density)
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Score {
    pub site: Site,
    pub risk: f64,
    pub value: f64,
    /// The same by the hand-set blend, one reveal ahead.
    blend: f64,
    /// What cells are ranked by.
    merit: f64,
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
    candidates: Vec<Candidate>,
}

/// One search's fixed terms, and its budget.
struct Search<'a> {
    networks: Option<&'a Networks>,
    settings: &'a Settings,
    counting: Effort,
    budget: Budget<'a>,
}

impl Level {
    /// Opens a cell in a copy of the position. `None` if it cannot show that number.
    fn what_if(
        &mut self,
        position: &Analyst,
        site: Site,
        number: u8,
        search: &mut Search<'_>,
    ) -> Result<Option<Summary>, OverBudget> {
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
        Ok(Some(Summary::new(&self.analyst, &mut self.outlook, &mut self.risks)))
    }
}

impl Search<'_> {
    /// Looks `levels.len()` reveals ahead. `likelihood` is the chance of getting to this position.
    fn score(
        &mut self,
        position: &Analyst,
        site: Site,
        risk: f64,
        levels: &mut [Level],
        likelihood: f64,
    ) -> Result<Score, OverBudget> {
        let (level, deeper) = levels.split_first_mut().expect("a search has a level");
        let (spot, ln_layouts) = (position.field.spot(site), position.counter.ln_layouts());
        let (mut score, mut unseen, mut numbers) =
            (Score { site, risk, value: 0.0, blend: 0.0, merit: 0.0, frees: 0.0, dead: false }, 1.0 - risk, 0);
        for number in (0..=spot.unknown_count()).map(|unknown| (unknown - spot.need()) as u8) {
            let Some(summary) = level.what_if(position, site, number, self)? else { continue };
            let mut chance = (level.analyst.counter.ln_layouts() - ln_layouts).exp();
            (unseen, numbers) = (unseen - chance, numbers + 1);
            score.dead = numbers == 1 && unseen < TIE;
            if unseen < NEGLIGIBLE {
                chance += unseen;
            }
            score.frees += chance * f64::from(summary.frees_any) / (1.0 - risk);
            score.blend += chance * summary.value(None);
            let follow = !deeper.is_empty() && !summary.solved && likelihood * chance >= self.settings.likely;
            let followed = if follow { self.follow(level, &summary, deeper, likelihood * chance)? } else { None };
            score.value += chance * followed.unwrap_or_else(|| summary.value(self.networks));
            if unseen < NEGLIGIBLE {
                break;
            }
        }
        Ok(score)
    }

    /// The value of a level's position after its next move: a free cell, or else the best guess.
    fn follow(
        &mut self,
        level: &mut Level,
        summary: &Summary,
        deeper: &mut [Level],
        likelihood: f64,
    ) -> Result<Option<f64>, OverBudget> {
        if let Some(site) = summary.free_cell {
            return Ok(Some(self.score(&level.analyst, site, 0.0, deeper, likelihood)?.value));
        }
        candidates::rank(&level.analyst, &level.outlook, self.networks, &mut level.candidates);
        let mut best: Option<f64> = None;
        for &Candidate { site, .. } in level.candidates.iter().take(self.settings.inner_breadth) {
            let score = self.score(&level.analyst, site, level.analyst.chance(site), deeper, likelihood)?;
            best = Some(best.map_or(score.value, |best| best.max(score.value)));
        }
        Ok(best)
    }

    /// Scores cells until the budget runs out, and sorts them, best first. Ties keep their order.
    fn rank(&mut self, position: &Analyst, sites: impl Iterator<Item = Site>, levels: &mut [Level]) -> Vec<Score> {
        let mut scores: Vec<Score> =
            sites.map_while(|site| self.score(position, site, position.chance(site), levels, 1.0).ok()).collect();
        let blend = self.settings.blend;
        scores.iter_mut().for_each(|score| score.merit = score.value.powf(1.0 - blend) * score.blend.powf(blend));
        scores.sort_by_key(|score| (score.dead, -(score.merit / TIE).round() as i64));
        scores
    }
}

#[derive(Debug)]
pub(crate) struct Lookahead {
    pub networks: Arc<Networks>,
    root: Level,
    levels: Vec<Level>,
}

impl Default for Lookahead {
    fn default() -> Self {
        Self { networks: Networks::fitted(), root: Level::default(), levels: Vec::new() }
    }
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
        let breadth = (settings.breadth as f64 * effort.factor.max(1.0).sqrt()) as usize;
        let sites: Vec<Site> =
            self.candidates(position, settings).iter().take(breadth).map(|candidate| candidate.site).collect();
        let depth = settings.depth
            + effort.factor.max(1.0).log(4.0).min(4.0) as usize
            + usize::from(position.field.opened() <= settings.early);
        let (mut search, levels) = self.start(position, depth, settings, effort);
        let shallow = search.rank(position, sites.into_iter(), &mut levels[..1]);
        let mut scores = shallow.clone();
        // Only a value that is a chance of winning can be compared across depths.
        for depth in (2..=depth).filter(|_| settings.fitted && suits_the_networks(&position.field)) {
            let bar = scores.first()?.merit * (1.0 - settings.margin);
            let finalists: Vec<Site> = scores
                .iter()
                .take(settings.finalists)
                .filter(|score| score.merit >= bar && !score.dead)
                .map(|score| score.site)
                .collect();
            if finalists.len() < 2 {
                break;
            }
            match search.rank(position, finalists.into_iter(), &mut levels[..depth]) {
                deeper if deeper.len() >= 2 => scores = deeper,
                _ => break,
            }
        }

        let best = scores.first()?;
        let reason = if best.risk <= safest.risk + TIE {
            Reason::Promising(best.frees)
        } else {
            let known = shallow.iter().find(|score| score.site == safest.site).copied();
            let theirs = known.or_else(|| search.rank(position, [safest.site].into_iter(), &mut levels[..1]).pop());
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
        let site =
            self.scores(position, &trap.cells, settings, effort).first().map_or(trap.cells[0], |score| score.site);
        Some(Choice { site, risk: position.chance(site), win: None, reason: trap.reason(position.field.grid(), site) })
    }

    /// The plausible cells, most promising first.
    pub fn candidates(&mut self, position: &Analyst, settings: &Settings) -> &[Candidate] {
        let networks = (settings.fitted && suits_the_networks(&position.field)).then_some(&*self.networks);
        self.root.outlook.survey(position);
        candidates::rank(position, &self.root.outlook, networks, &mut self.root.candidates);
        &self.root.candidates
    }

    /// Scores cells one reveal ahead, best first.
    pub fn scores(&mut self, position: &Analyst, sites: &[Site], settings: &Settings, effort: &Effort) -> Vec<Score> {
        let (mut search, levels) = self.start(position, 1, settings, effort);
        search.rank(position, sites.iter().copied(), levels)
    }

    /// The position after a cell shows a number, as the search would see it.
    #[cfg(feature = "tune")]
    pub fn summary_after(
        &mut self,
        position: &Analyst,
        site: Site,
        number: u8,
        settings: &Settings,
    ) -> Option<Summary> {
        let effort = Effort::default();
        let (mut search, levels) = self.start(position, 1, settings, &effort);
        levels[0].what_if(position, site, number, &mut search).ok()?
    }

    /// The value after a cell showed a number or a mine, less the mean of that over all that it could show.
    /// Zero where the networks do not apply.
    #[cfg(feature = "tune")]
    pub fn luck(&mut self, position: &Analyst, site: Site, shown: Option<u8>, settings: &Settings) -> f64 {
        let (spot, mut luck) = (position.field.spot(site), 0.0);
        for number in (0..=spot.unknown_count())
            .map(|unknown| (unknown - spot.need()) as u8)
            .filter(|_| suits_the_networks(&position.field))
        {
            if let Some(summary) = self.summary_after(position, site, number, settings) {
                let chance = (self.levels[0].analyst.counter.ln_layouts() - position.counter.ln_layouts()).exp();
                luck += (f64::from(shown == Some(number)) - chance) * summary.value(Some(&self.networks));
            }
        }
        luck
    }

    /// The position itself, as the search would see it.
    #[cfg(feature = "tune")]
    pub fn summary(&mut self, position: &Analyst) -> Summary {
        self.root.outlook.survey(position);
        Summary::new(position, &mut self.root.outlook, &mut self.root.risks)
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
        let networks = (settings.fitted && suits_the_networks(&position.field)).then_some(&*self.networks);
        let (counting, budget) =
            (Effort::new(effort.factor * WHAT_IF_EFFORT), effort.budget("looking ahead", settings.lookahead_work));
        (Search { networks, settings, counting, budget }, &mut self.levels[..depth])
    }
}
