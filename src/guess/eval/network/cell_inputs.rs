//! The network's inputs for one cell. Any change to them, or to their order, needs a new fit.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::{fifty_fifty_risk, named_inputs};
use crate::board::Site;
use crate::guess::eval::marginals::{Marginals, Prospect, only};
use crate::solve::Field;

pub(super) const CELL_INPUTS: usize = CellInputs::COUNT;

named_inputs! {
    CellInputs {
        /// Its chance of being a mine. The policy relies on this coming first.
        risk,
        /// The variance of whether it is a mine.
        risk_variance,
        /// How much riskier it is than the safest live cell of its region.
        extra_risk,
        /// Whether its number is known in advance.
        is_dead,
        /// The chance that its number, with the best clue beside it, frees a cell.
        frees,
        /// The same with any of the clues beside it.
        frees_somehow,
        /// The fewest unknown neighbours that it and some clue do not have in common.
        mismatch,
        /// Whether that is at most one.
        nearly_matches_a_clue,
        /// One over the fewest neighbours that it has beyond all those of some clue.
        focus,
        /// The chance that all its unknown neighbours are clear.
        all_clear,
        /// The chance that its loose neighbours, whose mines no clue counts for it, are all clear.
        loose_all_clear,
        /// The chance that they are all mines.
        loose_all_mines,
        /// The chance that it is clear and frees a cell.
        progress,
        /// How many of its neighbours are unknown.
        unknown_neighbours,
        /// How many of them touch no clue.
        interior_neighbours,
        /// Whether there is no such neighbour.
        no_interior_neighbours,
        /// The variance of the number that it would show.
        number_variance,
        /// The mines to be expected among its unknown neighbours.
        expected_mines,
        /// The least risk of an unknown neighbour.
        safest_neighbour,
        /// The unknown neighbours of its unknown neighbours, summed.
        room,
        /// How many of its neighbours are known to be safe.
        free_neighbours,
        /// The chance that it ends up in a 50/50 with a cell beside it.
        pair_risk,
        /// The square root of that.
        pair_risk_root,
        /// The chance that it ends up in a 50/50 between the diagonals of a 2x2 square.
        square_risk,
        /// The square root of that.
        square_risk_root,
        /// Whether it touches no clue.
        is_interior,
        /// Whether it is part of a 50/50 that is sure to come.
        is_coin_flip,
        /// One over the cells that touch the same clues.
        group_share,
        /// One over the cells in its component.
        component_share,
        /// 1 if its component's number of mines is fixed, and less the more that can vary.
        tightness,
        /// 1 if no interior cell touches its component, and less the more do.
        enclosure,
        /// Whether a live free cell touches its component.
        is_helped,
        /// The least risk in its component.
        component_least_risk,
        /// How much riskier an interior cell is than on a usual board.
        extra_density,
        /// The known mines beside it.
        known_mines,
        /// The clues beside it.
        clues,
        /// How many loose neighbours it has.
        loose_neighbours,
        /// The variance of the mines among those.
        loose_variance,
        /// The greatest risk of an unknown neighbour.
        riskiest_neighbour,
        /// The chance that two layouts agree on all of its component.
        same_layout,
        /// The square root of that.
        same_layout_root,
        /// The chance that two layouts differ in its component's number of mines.
        other_count,
    }
}

/// What is known of the component that a cell is in. Free and interior cells have the default.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ComponentStats {
    /// One over the cells in its group, and in its component.
    pub group_share: f32,
    pub component_share: f32,
    /// How many more mines the component can hold than it must.
    pub slack: f32,
    /// The chances that two layouts agree on all of it, and that they differ in its number of mines.
    pub same_layout: f32,
    pub other_count: f32,
    /// One over one more than the interior cells that touch the component.
    pub enclosure: f32,
    /// Whether a live free cell touches the component.
    pub is_helped: bool,
    /// The least risk in the component.
    pub least_risk: f32,
}

/// What a cell's inputs are worked out from.
#[derive(Debug)]
pub(super) struct CellContext {
    pub site: Site,
    pub prospect: Prospect,
    pub stats: ComponentStats,
    pub is_coin_flip: bool,
    /// The least risk of a live cell in its region.
    pub best_risk: f32,
    /// The risk of an interior cell.
    pub density: f32,
}

/// The inputs are scaled to lie mostly between 0 and 1.
pub(super) fn inputs(field: &Field, marginals: &Marginals, context: &CellContext) -> [f32; CELL_INPUTS] {
    dispatch!(Level::new(), simd => work_out(simd, field, marginals, context))
}

#[inline(always)]
fn work_out<S: Simd>(simd: S, field: &Field, marginals: &Marginals, context: &CellContext) -> [f32; CELL_INPUTS] {
    let &CellContext { site, prospect, stats, is_coin_flip, best_risk, density } = context;
    let (state, risk) = (field.state(site), marginals.chance(site));
    let around = marginals.around(simd, field, site);
    let (chances, loose) = (only(state.unknowns(), around, 0.0), only(prospect.loose, around, 0.0));
    let (mines, variance) = (chances.reduce_sum(), (chances * (1.0 - chances)).reduce_sum());
    let (all_clear, safest) = ((1.0 - chances).reduce_product(), only(state.unknowns(), around, 1.0).reduce_min());
    let (loose_clear, loose_mines) =
        ((1.0 - loose).reduce_product(), only(prospect.loose, around, 1.0).reduce_product());
    let (mut interior, mut free, mut room) = (0, 0, 0);
    for other in field.grid().neighbours(field.states(), site) {
        interior += i32::from(other.is_interior());
        free += i32::from(other.is_safe());
        room += i32::from(other.is_unknown()) * other.unknown_count();
    }
    let live = f32::from(!prospect.dead);
    let (pairs, squares) =
        if state.is_unknown() { fifty_fifty_risk::chances(field, marginals, site) } else { (0.0, 0.0) };
    CellInputs {
        risk: 2.0 * risk,
        risk_variance: 4.0 * risk * (1.0 - risk),
        extra_risk: (8.0 * (risk - best_risk)).clamp(-1.0, 1.0),
        is_dead: f32::from(prospect.dead),
        frees: prospect.frees,
        frees_somehow: prospect.frees_somehow,
        mismatch: prospect.mismatch / 6.0,
        nearly_matches_a_clue: f32::from(prospect.mismatch <= 1.0),
        focus: prospect.focus,
        all_clear,
        loose_all_clear: live * loose_clear,
        loose_all_mines: live * loose_mines,
        progress: live * (1.0 - risk) * prospect.frees_somehow.max(loose_clear),
        unknown_neighbours: state.unknown_count() as f32 / 6.0,
        interior_neighbours: interior as f32 / 4.0,
        no_interior_neighbours: f32::from(interior == 0),
        number_variance: variance,
        expected_mines: mines / 2.0,
        safest_neighbour: safest,
        room: room as f32 / 32.0,
        free_neighbours: free as f32 / 2.0,
        pair_risk: 3.0 * pairs,
        pair_risk_root: pairs.sqrt(),
        square_risk: 3.0 * squares,
        square_risk_root: squares.sqrt(),
        is_interior: f32::from(state.is_interior()),
        is_coin_flip: f32::from(is_coin_flip),
        group_share: stats.group_share,
        component_share: 2.0 * stats.component_share,
        tightness: 1.0 / (1.0 + stats.slack),
        enclosure: stats.enclosure,
        is_helped: f32::from(stats.is_helped),
        component_least_risk: 2.0 * stats.least_risk,
        extra_density: 10.0 * (density - 0.2).clamp(-0.2, 0.2),
        known_mines: -state.need() as f32 / 3.0,
        clues: f32::from(state.clues().len()) / 3.0,
        loose_neighbours: live * f32::from(prospect.loose.len()) / 4.0,
        loose_variance: live * 2.0 * (loose * (1.0 - loose)).reduce_sum(),
        riskiest_neighbour: chances.reduce_max(),
        same_layout: 2.0 * stats.same_layout,
        same_layout_root: stats.same_layout.sqrt(),
        other_count: 2.0 * stats.other_count,
    }
    .to_array()
}
