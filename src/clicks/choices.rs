//! The chords and the opens that are safe, each described by numbers that do not depend on which way up the board is.

use rustc_hash::FxHashMap;

use super::forecast::{Forecast, Prospect};
use crate::board::{Board, Site, Tile};
use crate::solve::Field;
use crate::solve::count::Samples;

/// How many numbers describe one cell, and one choice: its own cell, the two rings around that, and the rest.
const TRAITS: usize = 20;
pub const INPUTS: usize = 3 * TRAITS + 12;

#[derive(Clone, Debug)]
pub struct Choice {
    /// A number to chord, or a safe cell to open.
    pub(super) site: Site,
    pub inputs: [f32; INPUTS],
}

pub(super) fn list(forecast: &Forecast, field: &Field, board: &Board) -> Vec<Choice> {
    let grid = field.grid();
    let is_flag = |site: Site| grid.cell(site).is_some_and(|cell| board[cell] == Tile::Flag);
    let safe: Vec<Site> = grid.sites().filter(|&site| field.state(site).is_safe() && field.is_visible(site)).collect();
    let mut numbers: Vec<Site> = safe.iter().flat_map(|&site| field.clues_around(site)).collect();
    numbers.sort_unstable();
    numbers.dedup();
    // A chord needs all around it to be settled and in view, and no flag on a safe cell.
    let allows = |near: Site| match field.state(near) {
        state if state.is_mine() => field.is_visible(near),
        state if state.is_safe() => field.is_visible(near) && !is_flag(near),
        state => !state.is_unknown(),
    };
    numbers.retain(|&site| grid.around(site).into_iter().all(allows));

    let mut describer = Describer { forecast, field, chords: &numbers, safe: safe.len(), known: FxHashMap::default() };
    numbers.iter().chain(&safe).map(|&site| Choice { site, inputs: describer.inputs(site) }).collect()
}

struct Describer<'a> {
    forecast: &'a Forecast,
    field: &'a Field,
    /// The numbers that can be chorded, in order.
    chords: &'a [Site],
    /// How many cells are safe.
    safe: usize,
    known: FxHashMap<Site, [f32; TRAITS]>,
}

impl Describer<'_> {
    fn inputs(&mut self, site: Site) -> [f32; INPUTS] {
        let (forecast, field, grid) = (self.forecast, self.field, self.field.grid());
        let (mut inputs, mut rival) = ([0.0; INPUTS], [-1.0_f32; 2]);
        for (down, right) in (-2..=2_i32).flat_map(|down| (-2..=2_i32).map(move |right| (down, right))) {
            let (near, ring) = (site.offset(down * grid.stride() as i32 + right), down.abs().max(right.abs()) as usize);
            if near.index() < grid.len() {
                let traits = *self.known.entry(near).or_insert_with(|| traits(forecast, field, near));
                let sums = inputs[ring * TRAITS..].iter_mut();
                sums.zip(traits).for_each(|(sum, one)| *sum += one * [1.0, 0.5, 0.3][ring]);
            }
            if ring > 0 && self.chords.binary_search(&near).is_ok() {
                rival[ring - 1] = rival[ring - 1].max(forecast.saving[near]);
            }
        }
        let around = grid.around(site);
        let left = |of: fn(Prospect) -> f32| {
            around.iter().map(|&near| of(forecast.prospects[near]) * forecast.left_to(site, near)).sum()
        };
        let opened = around.iter().filter(|&&near| field.state(near).is_safe());
        let has_zero = opened.fold(Samples::NONE, |any, &near| any | forecast.zeros[near]).share();
        let (is_chord, saving) = (f32::from(field.state(site).is_clue()), forecast.saving[site]);
        inputs[3 * TRAITS..].copy_from_slice(&[
            1.0,
            is_chord,
            saving,
            is_chord * saving,
            has_zero,
            is_chord * has_zero,
            left(|near| near.lone),
            left(|near| near.unflagged),
            rival[0],
            rival[1],
            1.0 / self.safe as f32,
            field.state(site).unknown_count() as f32 / 3.0,
        ]);
        inputs
    }
}

fn traits(forecast: &Forecast, field: &Field, site: Site) -> [f32; TRAITS] {
    let (state, Prospect { lone, zero, shore, unflagged }) = (field.state(site), forecast.prospects[site]);
    let [safe, unknown, mine, clue] =
        [state.is_safe(), state.is_unknown(), state.is_mine(), state.is_clue()].map(f32::from);
    let (chorded, unreached, is_settled) =
        (forecast.chorded[site], forecast.unreached[site], f32::from(state.unknown_count() == 0));
    let [settles, reveals, saved_at_once, saved_later] =
        if state.is_safe() { outcomes(forecast, field, site) } else { [0.0; 4] };
    [
        safe * lone,
        safe * zero,
        safe * shore,
        safe * lone * unreached,
        safe * is_settled,
        safe * chorded,
        settles,
        reveals,
        saved_at_once,
        saved_later,
        unknown * lone,
        unknown * zero,
        unknown * unflagged,
        unknown * chorded,
        mine * unflagged,
        mine * unflagged * unreached,
        mine * (1.0 - unflagged),
        clue * is_settled * chorded,
        clue * (1.0 - is_settled) * chorded,
        clue * (1.0 - is_settled),
    ]
}

/// Over the numbers that a cell may show: the chance that all its neighbours are then settled, how many of them may be
/// expected to be, and what a chord on it may be expected to save if they all are, and if not.
fn outcomes(forecast: &Forecast, field: &Field, site: Site) -> [f32; 4] {
    let (around, mines) = (field.grid().around(site), &forecast.sampler.mines);
    let mut by_number = [Samples::NONE; 9];
    by_number[0] = Samples::ALL;
    for (count, near) in field.unknowns_around(site).enumerate() {
        for number in (0..=count).rev() {
            let more = by_number[number] & mines[near];
            (by_number[number], by_number[number + 1]) = (by_number[number] ^ more, by_number[number + 1] | more);
        }
    }
    let (mut settles, mut reveals, mut saved) = (0.0, 0.0, [0.0; 2]);
    for samples in
        by_number.into_iter().map(|samples| samples & !forecast.zeros[site]).filter(|&samples| samples != Samples::NONE)
    {
        let settled = field
            .unknowns_around(site)
            .filter(|&near| [Samples::NONE, samples].contains(&(mines[near] & samples)))
            .count();
        let (is_open, chance) = ((settled as i32) < field.state(site).unknown_count(), samples.share());
        let gain = |near: Site| {
            let flag = if forecast.prospects[near].unflagged > 0.0 { (mines[near] & samples).share() } else { 0.0 };
            ((forecast.lones[near] & samples).share() - flag) * forecast.left_to(site, near)
        };
        let hidden = around.into_iter().filter(|&near| !field.state(near).is_clue());
        settles += if is_open { 0.0 } else { chance };
        reveals += chance * settled as f32 / 2.0;
        saved[usize::from(is_open)] += (hidden.map(gain).sum::<f32>() - chance).max(0.0);
    }
    [settles, reveals, saved[0], saved[1]]
}
