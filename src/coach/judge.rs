//! The numbers of one click: its risk, the best move in its place, and what each would win.

use std::f64::consts::LN_2;

use super::grade::{Figures, Grade};
use super::{Click, Moment, ReviewFault, cause};
use crate::board::{Cell, Error, ErrorKind, Mark, Position, Site};
use crate::engine::{Answer, Engine, Request};
use crate::explain::NudgeLevel;
use crate::game::{Game, Move};
use crate::guess::{self, Reason, RootMove, Strategy, Wanted};
use crate::solve::{Analysis, Precision};
use crate::work::Effort;

/// What the player of a game has to go on.
pub(super) fn seen(game: &Game, knows_total: bool) -> Position {
    if knows_total { game.visible() } else { Position::new(game.visible().into_board()) }
}

/// A game, with an analysis that follows its moves, so that telling a safe click costs almost nothing.
pub(crate) struct Tracker {
    pub game: Game,
    pub(super) analysis: Analysis,
}

impl Tracker {
    pub fn new(game: Game, knows_total: bool) -> Self {
        Self { analysis: Analysis::of(&seen(&game, knows_total)), game }
    }

    pub fn apply(&mut self, action: Move) -> Result<(), Error> {
        let progress = self.game.progress();
        self.game.apply(action)?;
        self.game.opened_since(progress).for_each(|(site, number)| self.analysis.field.open(site, number));
        Ok(())
    }

    /// Whether the cells are certainly safe.
    pub fn is_safe(&mut self, cells: &[Cell], effort: &Effort) -> bool {
        let (grid, analysis) = (self.game.grid(), &mut self.analysis);
        let are_settled = |known: &Analysis| cells.iter().all(|&cell| known.field.state(grid.site(cell)).is_safe());
        analysis.field.safe.clear();
        are_settled(analysis)
            || analysis.field.apply_rules().is_ok() && are_settled(analysis)
            || analysis.count(effort) == Ok(true) && analysis.settle_forced_by_shares() && are_settled(analysis)
    }
}

/// The safe cell that the answer's proof ends in, or else any.
pub(super) fn safe_cell(answer: &Answer) -> Option<Cell> {
    answer.steps().last().and_then(|step| step.safe.first().copied()).or(answer.hint.safe_cells().next())
}

/// The chance that any of the cells is a mine: each one's, given that those before it are clear.
fn joint_risk(answer: &Answer, risky: &[Cell], effort: &Effort) -> Option<f64> {
    let (chances, mut analysis) = (answer.hint.odds()?.chances(), Analysis::default());
    let Some((&first, others)) = risky.split_first() else { return Some(0.0) };
    if others.is_empty() || risky.iter().any(|&cell| answer.hint.mark(cell) == Some(Mark::Mine)) {
        return risky.iter().try_fold(0.0, |most, &cell| Some(chances.of(cell)?.max(most)));
    }
    analysis.load(&answer.position);
    let (grid, mut clear) = (*analysis.field.grid(), 1.0 - chances.of(first)?);
    analysis.field.settle(grid.site(first), false);
    for &cell in others {
        let site = grid.site(cell);
        match analysis.prove(effort) {
            Ok(findings) if findings.odds == Precision::Missing => return None,
            Ok(_) if analysis.field.state(site).is_safe() => {}
            Ok(_) if analysis.field.state(site).is_unknown() => {
                clear *= 1.0 - analysis.chance(site);
                analysis.field.settle(site, false);
            }
            _ => return Some(1.0),
        }
    }
    Some(1.0 - clear)
}

impl Engine {
    /// A position is never lost, so this does not come back for a verdict as [`Engine::answer`] may.
    pub(super) fn answer_position(&mut self, request: &Request) -> Result<Answer, Error> {
        self.answer_reading(request, request.read()?)
    }

    /// What can be known of a position, with the easiest proof of a safe cell or else the best guess.
    pub(super) fn outlook(&mut self, position: &Position) -> Result<Answer, Error> {
        self.answer_position(&Request::new(position.clone()).nudge(NudgeLevel::Why))
    }

    /// Judges a click that would open `cells`.
    pub(super) fn judge(&mut self, position: &Position, action: Move, cells: &[Cell]) -> Result<Click, Error> {
        let request = || Request::new(position.clone()).strategy(Strategy::Safest).verify(false);
        let mut answer = self.answer_position(&request())?;
        let effort = self.solver.options.effort.clone();
        let risky = Vec::from_iter(cells.iter().copied().filter(|&cell| answer.hint.mark(cell) != Some(Mark::Safe)));
        let risk = joint_risk(&answer, &risky, &effort)
            .ok_or_else(|| Error::new(ErrorKind::Budget, ReviewFault::RiskOverBudget { cell: action.cell() }))?;
        if risk == 0.0 {
            return Ok(Click::without_risk(action, Grade::Safe));
        }
        let (safe, nearest) = cause::nearest_safe(&answer, action.cell(), &effort).unzip();

        let (analysis, guesser) = (&mut self.solver.analysis, &mut self.solver.guesser);
        analysis.load(position);
        let odds = analysis.prove(&effort).map_or(Precision::Missing, |findings| findings.odds);
        let grid = *analysis.field.grid();
        let sites: Vec<Site> = risky.iter().map(|&cell| grid.site(cell)).collect();
        let ranking = guesser.rank(analysis, odds, Strategy::Best, &effort, Wanted { best: 1, named: &sites });
        let best = ranking.as_ref().map(|ranking| ranking.moves[0]);
        let own = ranking.iter().flat_map(|ranking| &ranking.moves).filter(|one| sites.contains(&one.site));
        let wins = best.and_then(|best| Some([best.score.win()?, own_win(own.clone(), risk)?]));
        let wins_are_exact = sites.len() == 1 && best.iter().chain(own).all(|one| one.score.is_exact());

        let pockets = if odds == Precision::Exact { guess::fifty_fifties(analysis) } else { Vec::new() };
        let pocket = pockets.into_iter().find(|pocket| sites.iter().all(|site| pocket.contains(site)));
        let is_best = best.is_some_and(|best| sites == [best.site]);
        let win_lost = if is_best || pocket.is_some() && risk < 1.0 {
            Some(0.0)
        } else {
            wins.map(|[best, own]| (best - own).max(0.0))
        };
        // The total can make a 50/50 of what the numbers alone do not. One elsewhere says nothing of this click.
        let has_two_layouts = position.mines().is_some() && (analysis.counter.ln_layouts() - LN_2).abs() < 1e-9;
        let is_last_flip =
            ranking.as_ref().is_some_and(|ranking| ranking.reason == Reason::CoinFlip) && (is_best || has_two_layouts);
        let win_before = best.and_then(|best| best.score.win());
        let best = safe.map(|cell| (cell, 0.0)).or(best.and_then(|best| Some((grid.cell(best.site)?, best.risk))));
        let grade = Grade::of(Figures {
            risk,
            safe_cell_existed: safe.is_some(),
            is_unavoidable: pocket.is_some() || is_last_flip,
            best_risk: best.map_or(risk, |(_, risk)| risk),
            wins: wins.filter(|_| !is_best),
        });

        if let Some(missed) = risky.iter().copied().find(|&cell| answer.hint.mark(cell) == Some(Mark::Mine)).or(safe) {
            answer = self.answer_position(&request().why(missed))?;
        }
        let answer = answer.for_its_proof(safe, &effort)?;
        let others = pocket.into_iter().flatten().filter(|site| !sites.contains(site));
        let twins = others.filter_map(|site| grid.cell(site)).collect();
        let is_as_good = !grade.is_mistake()
            && (is_best
                || grade == Grade::FiftyFifty
                || wins
                    .map_or(best.is_none_or(|(_, least)| risk <= least), |[best, own]| best - own <= AS_GOOD * best));
        Ok(Click {
            mine_probability: risk,
            safe_cell_existed: safe.is_some(),
            best: best.map(|(cell, _)| cell).filter(|_| !is_as_good),
            win_before,
            win_lost,
            moment: Some(Box::new(Moment {
                answer,
                best,
                wins,
                wins_are_exact,
                twins,
                wrong_flags: Vec::new(),
                hit: None,
                came_through: false,
                nearest: nearest.flatten(),
                is_a_gamble: false,
            })),
            ..Click::without_risk(action, grade)
        })
    }
}

/// Chances of winning that differ by less than this share do not tell two moves apart.
const AS_GOOD: f64 = 0.005;

/// A click's chance of winning. Once a chord has come through, it is at least as well off as after the best of its
/// cells alone.
fn own_win<'a>(moves: impl Iterator<Item = &'a RootMove>, risk: f64) -> Option<f64> {
    if risk == 1.0 {
        return Some(0.0);
    }
    let once_clear = moves.map(|one| Some(one.score.win()? / (1.0 - one.risk)));
    Some((1.0 - risk) * once_clear.reduce(|one, other| Some(one?.max(other?)))??.min(1.0))
}
