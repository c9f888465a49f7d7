//! The samples for the network that compares the cells of a board: whole games, as the reader describes them.

use std::ops::Range;

use super::damage::{Posted, posted};
use super::dice::Dice;
use super::fonts::Fonts;
use super::learner::Sample;
use super::position::{Cells, Position};
use super::scene::Scene;
use mine_hint::tuning::sight::{Grid, Ground, Label, Network, Round, rehearse};
use mine_hint::{Cell, Size};

/// Of the cells that the network is already this sure of, only this share is kept, with a weight to make up for it.
const EASY: (f32, f32) = (0.99, 0.1);
/// Only this share of the samples is kept at all, since those of one board are much alike.
const SAMPLED: f32 = 0.7;
/// How many grids are laid over one picture.
const GRIDS: usize = 3;

pub(super) fn samples(fonts: &Fonts, dice: &Dice, network: &Network) -> Vec<Sample> {
    let [width, height] = dice.pick(&[[7, 5], [9, 6], [20, 8]]).map(|spare| 5 + dice.below(spare));
    let size = Size::new(width, height).expect("the size is small");
    let margin = *dice.pick(&[1.1, 1.1, 1.1, 2.2, 2.2, 3.2]);
    let mut scene = Scene::new(fonts, dice, Position::played(dice, size, dice.chance(0.08)), margin);
    scene.spoil(fonts, dice, *dice.pick(&[0.0, 0.3, 0.8]));
    let Posted { image, corner, pitch, shown } = posted(&scene, dice, 0.35);
    let corner = corner.map(|at| at + dice.near(0.1) * pitch[0]);
    let pitch = pitch.map(|pitch| pitch * (1.0 + dice.near(0.01)));
    let is_whole = shown == [0..width, 0..height];
    let shown = shown.map(|span| span.start as isize..span.end as isize);
    // The first grid is the board as it is read. The others are parts of it with a line on trial, which may be the margin.
    let grid = |index: usize| {
        let (mut spans, side @ (axis, end)) = (shown.clone(), (dice.below(2), dice.below(2)));
        if index > 0 {
            spans = spans.map(|span| if dice.chance(0.5) { span } else { part(&span, dice) });
        }
        if is_whole && dice.chance(if index > 0 { 0.5 } else { 0.03 }) {
            let more = 1 + dice.below(margin as usize) as isize;
            let Range { start, end: past } = shown[axis];
            let kept = if index > 0 && dice.chance(0.8) { 7 - more } else { past };
            spans[axis] = [start - more..past.min(start + kept), start.max(past - kept)..past + more][end].clone();
            if dice.chance(0.15) {
                spans[1 - axis] = shown[1 - axis].start - more..shown[1 - axis].end + dice.below(2) as isize * more;
            }
        }
        (spans, (index > 0).then_some(side))
    };
    let grids: Vec<_> = (0..GRIDS).map(grid).collect();
    let rehearsals = rehearse(network, image, (corner, pitch), &grids);
    grids.iter().zip(rehearsals).flat_map(|(grid, rehearsal)| of_a_grid(&scene, grid, rehearsal, dice)).collect()
}

/// At least two lines.
fn part(span: &Range<isize>, dice: &Dice) -> Range<isize> {
    let count = 2 + dice.below(span.len() - 1);
    let first = span.start + dice.below(span.len() - count + 1) as isize;
    first..first + count as isize
}

fn of_a_grid(
    scene: &Scene,
    (spans, side): &Grid,
    (labels, rounds): (Vec<Label>, Vec<Round>),
    dice: &Dice,
) -> Vec<Sample> {
    let (size, grid) = (scene.size, Size::new(spans[0].len(), spans[1].len()).expect("the size is small"));
    let truth = |(cell, read): (Cell, Label)| {
        let cell =
            Cell::new(cell.row.wrapping_add_signed(spans[1].start), cell.col.wrapping_add_signed(spans[0].start));
        let Some(shown) = size.contains(cell).then(|| scene.cells[size.index_of(cell)]) else { return Ground::Other };
        // Other mistakes in a cell that is in plain view are left for the rules of the game to find.
        let is_hidden = |label: Label| matches!(label, Label::Blank | Label::Question);
        let is_misread = read != shown.tile.0 && !(is_hidden(read) && is_hidden(shown.tile.0));
        if shown.label == Label::NoCell || shown.is_painted || is_misread && (shown.is_overlaid || read == Label::Blank)
        {
            Ground::Other
        } else if shown.tile.1 {
            Ground::Opened
        } else {
            Ground::Hidden
        }
    };
    // Beside a line on trial, the other cells only need to be roughly right.
    let share = |cell: Cell| {
        let is_tried = |(axis, end): (usize, usize)| [cell.col, cell.row][axis] == [0, spans[axis].len() - 1][end];
        if side.is_none_or(is_tried) { 1.0 } else { 0.15 }
    };
    let truths: Vec<(Ground, f32)> = grid.cells().zip(labels).map(|cell| (truth(cell), share(cell.0))).collect();
    let each = rounds.into_iter().flat_map(|round| round.views.into_iter().zip(round.chances).zip(&truths));
    each.filter_map(|((view, chances), &(truth, share))| {
        let kept = if chances.of(truth) > EASY.0 { EASY.1 } else { 1.0 };
        dice.chance(kept * share * SAMPLED).then(|| Sample { weight: 1.0 / kept, ..Sample::of(view, truth) })
    })
    .collect()
}
