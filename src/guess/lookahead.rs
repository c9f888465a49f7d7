//! Picks a guess by searching: all candidates one reveal ahead, then the close contenders further, round by round.

use super::appraiser::Appraiser;
use super::search::{Level, Score, Search};
use super::traps::Trap;
use super::{Choice, Reason, Settings, TIE, book};
use crate::board::Site;
use crate::solve::Analyst;
use crate::work::Effort;

/// The most reveals that any line is followed.
const MAX_DEPTH: usize = 8;
/// Each round follows lines that are this many times as likely as the last round's,
const NARROWING: f64 = 0.25;
/// for cells within this share of its margin.
const TIGHTENING: f64 = 0.5;
/// Each fourfold effort adds a round, up to this many.
const EXTRA_ROUNDS: f64 = 4.0;

#[derive(Debug, Default)]
pub(crate) struct Lookahead {
    pub(super) root: Appraiser,
    levels: [Level; MAX_DEPTH],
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
        let mut search = self.start(position, settings, effort);
        let breadth = (settings.breadth as f64 * effort.factor.max(1.0).sqrt()) as usize;
        self.root.value(position, search.network);
        // The book is for the same whole boards as the network.
        let known = search.network.filter(|_| settings.book).and_then(|_| book::look_up(&position.field));
        let sites = known.map_or_else(|| self.root.candidates(position, search.network, breadth), |site| vec![site]);
        let shallow = search.rank(position, &sites, &mut self.levels[..1]);
        let best = self.refine(position, shallow.clone(), &mut search, effort)?;

        let reason = if best.risk <= safest.risk + TIE {
            Reason::Promising(best.frees)
        } else {
            let known = shallow.iter().find(|score| score.site == safest.site).copied();
            let theirs = known.or_else(|| search.rank(position, &[safest.site], &mut self.levels[..1]).pop());
            let than = position.field.grid().cell(safest.site)?;
            Reason::Riskier {
                than,
                by: best.risk - safest.risk,
                frees: (best.frees, theirs.map_or(1.0, |score| score.frees)),
            }
        };
        Some(Choice { site: best.site, risk: best.risk, win: None, reason })
    }

    /// Scores the best cells again and more deeply, until one stands out or the rounds or the budget run out.
    fn refine(
        &mut self,
        position: &Analyst,
        mut scores: Vec<Score>,
        search: &mut Search<'_>,
        effort: &Effort,
    ) -> Option<Score> {
        let settings = search.settings;
        let extra = effort.factor.max(1.0).log(4.0).min(EXTRA_ROUNDS) as usize;
        // The blend's scores compare only at equal depths, so it follows every line, and can afford fewer rounds.
        let rounds = extra + if search.network.is_some() { settings.rounds } else { settings.rounds.min(1) };
        let lateness = 1.0 - position.field.unknown() as f64 / position.field.grid().size().area() as f64;
        let mut margin = settings.margin + settings.late_margin * lateness.max(0.0);
        for round in 0..rounds {
            let bar = scores.first()?.value * (1.0 - margin);
            let close = scores.iter().take(settings.finalists).filter(|score| score.value >= bar && !score.dead);
            let finalists: Vec<Site> = close.map(|score| score.site).collect();
            if finalists.len() < 2 {
                break;
            }
            let depth = if search.network.is_some() { MAX_DEPTH } else { MAX_DEPTH.min(round + 2) };
            search.reach = search.network.map_or(0.0, |_| settings.reach * NARROWING.powi(round as i32));
            let deeper = search.rank(position, &finalists, &mut self.levels[..depth]);
            if deeper.len() < 2 {
                break;
            }
            scores = deeper;
            margin *= TIGHTENING;
        }
        scores.first().copied()
    }

    /// The cell of a trap that tells more.
    pub(super) fn best_of(&mut self, position: &Analyst, trap: Trap, settings: &Settings, effort: &Effort) -> Choice {
        let scores = self.start(position, settings, effort).rank(position, &trap.cells, &mut self.levels[..1]);
        let site = scores.first().map_or(trap.cells[0], |score| score.site);
        Choice { site, risk: position.chance(site), win: None, reason: trap.reason(position.field.grid(), site) }
    }

    /// A search, and the levels for it.
    #[cfg(feature = "tune")]
    pub(super) fn lend<'a>(
        &mut self,
        position: &Analyst,
        settings: &'a Settings,
        effort: &'a Effort,
    ) -> (Search<'a>, &mut [Level]) {
        (self.start(position, settings, effort), &mut self.levels)
    }

    fn start<'a>(&mut self, position: &Analyst, settings: &'a Settings, effort: &'a Effort) -> Search<'a> {
        self.levels.iter_mut().for_each(|level| level.suit(position));
        Search::new(position, settings, effort)
    }
}
