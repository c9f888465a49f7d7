//! Gives each way of guessing its turn, and fills the list of moves that was asked for.

use rustc_hash::{FxHashMap, FxHashSet};

use super::exact::{Endgame, fifty_fifty};
use super::search::Search;
use super::usual_total::without_total;
use super::{Choice, Ranking, Reason, RootMove, Score, Settings, Strategy, Wanted, safest};
use crate::board::{Grid, Level, Site};
use crate::order::Order;
use crate::solve::{Analysis, Field, Precision, SiteState};
use crate::work::Effort;

/// Positions with at most this many cells open recur from game to game, so their rankings are remembered,
const OPENING_CELLS: usize = 12;
/// until there are this many.
const OPENINGS: usize = 100_000;
/// To find the best few moves, this many more of the promising cells are scored.
const SPARE_MOVES: usize = 8;

/// All that a ranking by [`Strategy::Best`] depends on, apart from the settings, which a guesser never changes.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Opening {
    grid: Grid,
    total: Option<usize>,
    known: Vec<(Site, SiteState)>,
    /// The bits of its factor.
    effort: u64,
}

impl Opening {
    fn new(field: &Field, effort: &Effort) -> Option<Self> {
        let states = field.grid().sites().map(|site| (site, field.state(site)));
        (field.opened() <= OPENING_CELLS).then(|| Self {
            grid: *field.grid(),
            total: field.total(),
            known: states.filter(|(_, state)| !state.is_unknown() || state.is_unseen()).collect(),
            effort: effort.factor.to_bits(),
        })
    }
}

/// Ranks moves in one position after another. It keeps buffers and a cache, but a result never depends on them.
#[derive(Debug, Default)]
pub struct Guesser {
    pub(super) settings: Settings,
    pub(super) search: Search,
    pub(super) endgame: Endgame,
    pub(super) openings: FxHashMap<Opening, Ranking>,
    /// The position with a total that it does not have.
    pub(super) supposed: Box<Analysis>,
}

impl Guesser {
    /// The head of the ranking, with no work spent on its chance of winning.
    pub fn choose(
        &mut self,
        analysis: &Analysis,
        odds: Precision,
        strategy: Strategy,
        effort: &Effort,
    ) -> Option<Choice> {
        let decide = |guesser: &mut Self, analysis: &Analysis| guesser.decide(analysis, odds, strategy, effort);
        self.with_usual_total(analysis, (odds, strategy), effort, decide).map(|ranking| ranking.choice())
    }

    /// Ranks the visible hidden cells, unless all of them are mines. Every forced cell must have been settled, and
    /// the odds counted or estimated. Where a guess is needed, it comes first whatever else is wanted.
    ///
    /// The scores of one ranking can be compared: all are exact, or all come from an equally deep search.
    pub fn rank(
        &mut self,
        analysis: &Analysis,
        odds: Precision,
        strategy: Strategy,
        effort: &Effort,
        wanted: Wanted<'_>,
    ) -> Option<Ranking> {
        let rank =
            |guesser: &mut Self, analysis: &Analysis| guesser.rank_as_it_is(analysis, odds, strategy, effort, wanted);
        self.with_usual_total(analysis, (odds, strategy), effort, rank)
    }

    /// Ranks the position with its level's total, if it needs a guess and that total fits. Otherwise it ranks it as it is.
    fn with_usual_total(
        &mut self,
        analysis: &Analysis,
        (odds, strategy): (Precision, Strategy),
        effort: &Effort,
        rank: impl Fn(&mut Self, &Analysis) -> Option<Ranking>,
    ) -> Option<Ranking> {
        let field = &analysis.field;
        let is_wanted = field.total().is_none() && field.is_whole() && strategy == Strategy::Best;
        let level = Level::of_size(field.grid().size())
            .filter(|_| is_wanted && odds == Precision::Exact && safe_cells(field).next().is_none());
        let ranking = level.and_then(|level| {
            let mut supposed = std::mem::take(&mut self.supposed);
            let fits = supposed.count_with_total(field, level.mines(), effort);
            let ranking = fits.then(|| rank(self, &supposed)).flatten();
            self.supposed = supposed;
            ranking.map(|ranking| without_total(ranking, analysis, level))
        });
        ranking.or_else(|| rank(self, analysis))
    }

    fn rank_as_it_is(
        &mut self,
        analysis: &Analysis,
        odds: Precision,
        strategy: Strategy,
        effort: &Effort,
        wanted: Wanted<'_>,
    ) -> Option<Ranking> {
        let mut ranking = self.decide(analysis, odds, strategy, effort)?;
        let best = wanted.best.max(1);
        // A list of one has a chance of winning wherever a longer list has.
        let lacks_win = wanted.best == 1 && ranking.moves[0].score.win().is_none();
        if best > 1 || !wanted.named.is_empty() || lacks_win {
            self.complete(&mut ranking, analysis, odds, effort, Wanted { best, ..wanted });
        } else if ranking.reason.is_proof() && !ranking.moves[0].score.is_exact() {
            let head = &mut ranking.moves[0];
            head.score = self.score_proven(analysis, head.site, effort).unwrap_or(head.score);
        }
        let rest = ranking.moves.split_off(best.min(ranking.moves.len()));
        ranking.moves.extend(rest.into_iter().filter(|one| wanted.named.contains(&one.site)));
        Some(ranking)
    }

    /// The move to make, followed by any that were scored on the way to it.
    fn decide(&mut self, analysis: &Analysis, odds: Precision, strategy: Strategy, effort: &Effort) -> Option<Ranking> {
        if let Some(site) = safe_cells(&analysis.field).min() {
            return Some(Ranking::only(RootMove::unscored(site, 0.0), Reason::Safe));
        }
        let safest = safest::choose(analysis)?;
        if strategy == Strategy::Safest || odds != Precision::Exact {
            return Some(safest);
        }
        let opening = Opening::new(&analysis.field, effort);
        if let Some(ranking) = opening.as_ref().and_then(|opening| self.openings.get(opening)) {
            return Some(ranking.clone());
        }
        let ranking = self
            .provably_best(analysis, effort)
            .or_else(|| self.search.rank(analysis, safest.moves[0], &self.settings, effort))
            .unwrap_or(safest);
        if let Some(opening) =
            opening.filter(|_| self.openings.len() < OPENINGS && !effort.is_cancelled("choosing a guess"))
        {
            self.openings.insert(opening, ranking.clone());
        }
        Some(ranking)
    }

    /// A guess that perfect play could make, where one can be found.
    pub(super) fn provably_best(&mut self, analysis: &Analysis, effort: &Effort) -> Option<Ranking> {
        let settings = &self.settings;
        // A small endgame comes first only because it also gives the chance of winning.
        let small =
            self.endgame.whole_board(analysis, 0..=settings.small_endgame.min(settings.endgame), settings, effort);
        let larger = settings.small_endgame + 1..=effort.scale(settings.endgame);
        let pair = || fifty_fifty::unavoidable(analysis).filter(|_| settings.fifty_fifties);
        small
            .or_else(|| self.endgame.sealed_region(analysis, settings, effort))
            .or_else(|| Some(self.search.best_of(analysis, pair()?, settings, effort)))
            .or_else(|| self.endgame.whole_board(analysis, larger, settings, effort))
    }

    /// The chance of winning with a guess that was proved best from only a part of the board.
    fn score_proven(&mut self, analysis: &Analysis, site: Site, effort: &Effort) -> Option<Score> {
        let settings = &self.settings;
        // The guess is as good as any, so it is worth what the position is.
        let solved = self.endgame.whole_board(analysis, 1..=effort.scale(settings.endgame), settings, effort);
        solved.map(|solved| solved.moves[0].score).or_else(|| self.search.estimate(analysis, site, settings, effort))
    }

    /// Adds the wanted moves that the decision did not need, scores them all alike, and sorts all but the guess.
    fn complete(
        &mut self,
        ranking: &mut Ranking,
        analysis: &Analysis,
        odds: Precision,
        effort: &Effort,
        wanted: Wanted<'_>,
    ) {
        let (is_counted, moves) = (odds == Precision::Exact, &mut ranking.moves);
        let named: Vec<Site> = [moves[0].site].iter().chain(wanted.named).copied().collect();
        let solve = || self.endgame.score_cells(analysis, Wanted { named: &named, ..wanted }, &self.settings, effort);
        let solved = is_counted.then(solve).flatten();
        let searched = moves.split_off(1).into_iter().map(|one| one.site);
        let others: Vec<Site> = match &solved {
            _ if wanted.best == 1 => Vec::new(),
            Some(solved) => solved.iter().map(|&(site, _)| site).collect(),
            None => searched
                .chain(self.promising(analysis, is_counted, effort, wanted.best.saturating_add(SPARE_MOVES)))
                .collect(),
        };
        let mut listed = FxHashSet::from_iter([moves[0].site]);
        let new = named.into_iter().chain(others).filter(|&site| listed.insert(site));
        moves.extend(new.filter_map(|site| unscored_move(analysis, site)));
        for &(site, win) in solved.iter().flatten() {
            moves.iter_mut().filter(|one| one.site == site).for_each(|one| one.score = Score::Exact(win));
        }
        if is_counted {
            self.search.score_moves(analysis, moves, &self.settings, effort);
        }
        moves[1..].order_by(RootMove::best_first);
    }

    /// The cells that are likeliest to be among the best: the safe ones, the evaluator's, and then the least risky.
    fn promising(&mut self, analysis: &Analysis, is_counted: bool, effort: &Effort, count: usize) -> Vec<Site> {
        let field = &analysis.field;
        let mut safe: Vec<Site> = safe_cells(field).collect();
        safe.order();
        let favoured = if is_counted { self.search.candidates(analysis, &self.settings, effort) } else { Vec::new() };
        let mut unknown: Vec<Site> = field.visible_unknowns().collect();
        // The bits of positive floats sort as the floats do.
        unknown.sort_by_cached_key(|&site| analysis.chance(site).to_bits());
        let mut seen = FxHashSet::default();
        [safe, favoured, unknown].into_iter().flatten().filter(|&site| seen.insert(site)).take(count).collect()
    }
}

/// The visible cells that are known to be safe and are not open yet.
fn safe_cells(field: &Field) -> impl Iterator<Item = Site> {
    field.safe.iter().copied().filter(|&site| field.is_visible(site) && field.state(site).is_safe())
}

/// A hidden cell as a move, before any look ahead.
fn unscored_move(analysis: &Analysis, site: Site) -> Option<RootMove> {
    match analysis.field.state(site) {
        state if state.is_mine() => Some(RootMove::mine(site)),
        state if state.is_safe() => Some(RootMove::unscored(site, 0.0)),
        state => state.is_unknown().then(|| RootMove::unscored(site, analysis.chance(site))),
    }
}
