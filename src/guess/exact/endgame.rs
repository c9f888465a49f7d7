//! Plays perfectly the parts of a board that have few enough layouts to list.
//!
//! That is the whole board near the end of a game, which also gives the exact chance of winning, or a region that is
//! sealed off from all other unknown cells. A search that runs out of budget gives nothing, never an estimate.

use std::ops::RangeInclusive;

use super::minimax::{MAX_CELLS, MAX_LAYOUTS, Minimax, mines_at};
use crate::board::Site;
use crate::guess::{Ranking, Reason, RootMove, Score, Settings, Wanted};
use crate::solve::count::Component;
use crate::solve::{Analysis, Field};
use crate::work::Effort;

/// Scoring several moves exactly may take this many times the work of finding the best one.
const ALL_MOVES_WORK: u64 = 40;

#[derive(Debug, Default)]
pub(in crate::guess) struct Endgame {
    minimax: Minimax,
}

/// A number of layouts from its logarithm. Huge ones saturate.
fn whole_number(logarithm: f64) -> u64 {
    libm::exp(logarithm).round() as u64
}

impl Endgame {
    /// Perfect play, if the number of layouts is in this range and the search ends within its budget.
    pub fn whole_board(
        &mut self,
        analysis: &Analysis,
        range: RangeInclusive<u64>,
        settings: &Settings,
        effort: &Effort,
    ) -> Option<Ranking> {
        let (cells, layouts) = all_layouts(analysis, range)?;
        let (best, win) = self.play(&analysis.field, &cells, &layouts, settings, effort)?;
        let reason = if layouts.len() == 2 { Reason::CoinFlip } else { Reason::Perfect(win) };
        Some(Ranking::only(RootMove { score: Score::Exact(win), ..best }, reason))
    }

    /// The exact chance of winning for each wanted cell that is not a known mine. Safe cells may still be unopened.
    pub fn score_cells(
        &mut self,
        analysis: &Analysis,
        wanted: Wanted<'_>,
        settings: &Settings,
        effort: &Effort,
    ) -> Option<Vec<(Site, f64)>> {
        let field = &analysis.field;
        let (mut cells, layouts) = all_layouts(analysis, 1..=effort.scale(settings.endgame))?;
        // These are clear in every layout, and their numbers are still to be seen.
        let safe: Vec<Site> = field.safe.iter().copied().filter(|site| !cells.contains(site)).collect();
        cells.extend(safe);
        if !(1..=MAX_CELLS).contains(&cells.len()) {
            return None;
        }
        let named: Vec<usize> = (0..cells.len()).filter(|&cell| wanted.named.contains(&cells[cell])).collect();
        let mut budget = effort.budget("scoring the endgame's moves", ALL_MOVES_WORK * settings.endgame_work);
        let solved = self.minimax.solve_cells(&layouts, &neighbours(field, &cells), (wanted.best, &named), &mut budget);
        Some(
            solved
                .ok()?
                .into_iter()
                .map(|(cell, wins)| (cells[cell], f64::from(wins) / layouts.len() as f64))
                .collect(),
        )
    }

    /// Perfect play in a component that has a fixed number of mines and touches no other unknown cell.
    /// Nothing else on the board can ever tell anything about it, or the other way round.
    pub fn sealed_region(&mut self, analysis: &Analysis, settings: &Settings, effort: &Effort) -> Option<Ranking> {
        let Analysis { field, counter, .. } = analysis;
        let is_sealed = |component: &&Component| {
            let inside = |cell: &Site| {
                field.is_visible(*cell) && field.unknowns_around(*cell).all(|other| component.cells.contains(&other))
            };
            component.span() == 1 && component.cells.len() <= MAX_CELLS && component.cells.iter().all(inside)
        };
        let most = effort.scale(settings.endgame).min(MAX_LAYOUTS);
        let sizes =
            counter.components().filter(is_sealed).map(|component| (whole_number(component.ln_ways(0)), component));
        let (_, region) =
            sizes.filter(|&(layouts, _)| settings.sealed && layouts <= most).min_by_key(|&(layouts, _)| layouts)?;
        let layouts = region.layouts(region.least(), 0);
        let (best, clear) = self.play(field, &region.cells, &layouts, settings, effort)?;
        Some(Ranking::only(best, if layouts.len() == 2 { Reason::CoinFlip } else { Reason::Sealed(clear) }))
    }

    /// The best of `cells`, and the share of `layouts` that it wins.
    fn play(
        &mut self,
        field: &Field,
        cells: &[Site],
        layouts: &[u128],
        settings: &Settings,
        effort: &Effort,
    ) -> Option<(RootMove, f64)> {
        let mut budget = effort.budget("playing the endgame out", settings.endgame_work);
        let (cell, wins) = self.minimax.solve(layouts, &neighbours(field, cells), &mut budget).ok()?;
        let share = |count: usize| count as f64 / layouts.len() as f64;
        Some((RootMove::unscored(cells[cell], share(mines_at(layouts, cell))), share(wins as usize)))
    }
}

/// The unknown cells and every layout of them, if the whole board and its total are known and the number of layouts is in this range.
fn all_layouts(analysis: &Analysis, range: RangeInclusive<u64>) -> Option<(Vec<Site>, Vec<u128>)> {
    let Analysis { field, counter, .. } = analysis;
    let (mines, count) = (field.mines_left().ok()??, whole_number(counter.ln_layouts()));
    let is_small = field.is_whole() && range.contains(&count) && count <= MAX_LAYOUTS && field.unknown() <= MAX_CELLS;
    is_small.then(|| counter.all_layouts(field, mines))
}

/// For each cell, the mask of its unknown neighbours among the cells.
fn neighbours(field: &Field, cells: &[Site]) -> Vec<u128> {
    let bit = |site: Site| cells.iter().position(|&cell| cell == site).map_or(0, |bit| 1 << bit);
    cells.iter().map(|&cell| field.unknowns_around(cell).map(bit).sum()).collect()
}
