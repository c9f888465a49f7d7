//! What a glyph's background says of it: numbers lie on opened cells, and flags and question marks on hidden ones.

use super::groups::{Group, UNRECOGNISED};
use super::patch::{Look, Patch};
use super::shapes::Label;
use crate::board::{Board, Tile};

/// What it costs for a glyph to lie on the wrong kind of background.
const WRONG_GROUND: f32 = 0.2;
/// Some games give each number a background of its own, and fewer give one to flags, which are then red. This is the
/// cost for any other flag that is this far from the look of hidden cells.
const OWN_GROUND: (f32, f32) = (0.07, 25.0);
/// A flag comes in many shapes, but little else is drawn on a hidden cell. There its cost is multiplied by this.
const ON_HIDDEN: f32 = 0.6;

fn is_digit(label: Label) -> bool {
    matches!(label, Label::Digit(_))
}

/// The lower quartile of the distances, since some of the cells may have been put on the wrong side.
fn distance(look: &Look, others: &[Look]) -> f32 {
    let mut distances: Vec<f32> = others.iter().map(|other| other.distance(look)).collect();
    *distances.select_nth_unstable_by(others.len() / 4, f32::total_cmp).1
}

/// Sets each group's costs from those of its shape. `board` is the best reading so far.
pub(super) fn weigh(groups: &mut [Group], by_shape: &[Vec<(Label, f32)>], patches: &[Patch], board: &Board) {
    let blanks = |wanted: Tile| {
        let cells = patches.iter().zip(board.tiles());
        cells.filter(move |&(patch, &tile)| patch.glyph.is_none() && tile == wanted).map(|(patch, _)| patch.look)
    };
    let digits = groups.iter().filter(|group| is_digit(group.costs[0].0) && group.costs[0].1 < UNRECOGNISED);
    let commonest = digits.max_by_key(|group| group.cells.len()).into_iter().flat_map(|group| &group.cells);
    let opened: Vec<Look> = commonest.map(|&cell| patches[cell].look).chain(blanks(Tile::Clue(0))).collect();
    let hidden: Vec<Look> = blanks(Tile::Hidden).collect();
    if hidden.is_empty() || opened.is_empty() {
        return;
    }
    for (group, costs) in groups.iter_mut().zip(by_shape) {
        let (to_hidden, to_opened) = (distance(&group.look, &hidden), distance(&group.look, &opened));
        // One glyph alone may be the pointer.
        let is_on_hidden = 3.0 * to_hidden + 4.0 < to_opened && (group.cells.len() > 1 || group.is_red);
        let weighed = |&(label, cost): &(Label, f32)| match label {
            Label::Mine => cost,
            Label::Digit(_) if 2.0 * to_hidden + 4.0 < to_opened => cost + WRONG_GROUND,
            Label::Digit(_) => cost,
            _ if 2.0 * to_opened + 4.0 < to_hidden => cost + WRONG_GROUND,
            _ if is_on_hidden => cost * ON_HIDDEN,
            _ if to_hidden > OWN_GROUND.1 && !group.is_red => cost + OWN_GROUND.0,
            _ => cost,
        };
        group.costs = costs.iter().map(|cost| (cost.0, weighed(cost))).collect();
        group.costs.sort_by(|a, b| a.1.total_cmp(&b.1));
    }
}
