//! What the network is told about one cell. Any change here needs a new fit.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use crate::board::Site;
use crate::guess::outlook::{Outlook, Prospect, only};
use crate::guess::snares;
use crate::solve::Field;

pub(super) const CELL_INPUTS: usize = 42;

/// What is known of the component that a cell is in. Free and interior cells have the default.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Company {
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
pub(super) struct Subject {
    pub site: Site,
    pub prospect: Prospect,
    pub company: Company,
    pub is_coin_flip: bool,
    /// The least risk of a live cell in its region.
    pub best_risk: f32,
    /// The risk of an interior cell.
    pub density: f32,
}

/// The inputs are scaled to lie mostly between 0 and 1.
pub(super) fn inputs(field: &Field, outlook: &Outlook, subject: &Subject) -> [f32; CELL_INPUTS] {
    dispatch!(Level::new(), simd => work_out(simd, field, outlook, subject))
}

#[inline(always)]
fn work_out<S: Simd>(simd: S, field: &Field, outlook: &Outlook, subject: &Subject) -> [f32; CELL_INPUTS] {
    let &Subject { site, prospect, company, is_coin_flip, best_risk, density } = subject;
    let (spot, risk) = (field.spot(site), outlook.chance(site));
    let around = outlook.around(simd, field, site);
    let (chances, loose) = (only(spot.unknowns(), around, 0.0), only(prospect.loose, around, 0.0));
    let (mines, variance) = (chances.reduce_sum(), (chances * (1.0 - chances)).reduce_sum());
    let (all_clear, safest) = ((1.0 - chances).reduce_product(), only(spot.unknowns(), around, 1.0).reduce_min());
    let (loose_clear, loose_mines) =
        ((1.0 - loose).reduce_product(), only(prospect.loose, around, 1.0).reduce_product());
    let (mut interior, mut free, mut room) = (0, 0, 0);
    for other in field.grid().neighbours(field.spots(), site) {
        interior += i32::from(other.is_interior());
        free += i32::from(other.is_safe());
        room += i32::from(other.is_unknown()) * other.unknown_count();
    }
    let live = f32::from(!prospect.dead);
    let (pairs, squares) = if spot.is_unknown() { snares::chances(field, outlook, site) } else { (0.0, 0.0) };
    [
        2.0 * risk,
        4.0 * risk * (1.0 - risk),
        (8.0 * (risk - best_risk)).clamp(-1.0, 1.0),
        f32::from(prospect.dead),
        prospect.frees,
        prospect.frees_somehow,
        prospect.mismatch / 6.0,
        f32::from(prospect.mismatch <= 1.0),
        prospect.focus,
        all_clear,
        live * loose_clear,
        live * loose_mines,
        live * (1.0 - risk) * prospect.frees_somehow.max(loose_clear),
        spot.unknown_count() as f32 / 6.0,
        interior as f32 / 4.0,
        f32::from(interior == 0),
        variance,
        mines / 2.0,
        safest,
        room as f32 / 32.0,
        free as f32 / 2.0,
        3.0 * pairs,
        pairs.sqrt(),
        3.0 * squares,
        squares.sqrt(),
        f32::from(spot.is_interior()),
        f32::from(is_coin_flip),
        company.group_share,
        2.0 * company.component_share,
        1.0 / (1.0 + company.slack),
        company.enclosure,
        f32::from(company.is_helped),
        2.0 * company.least_risk,
        10.0 * (density - 0.2).clamp(-0.2, 0.2),
        -spot.need() as f32 / 3.0,
        f32::from(spot.clues().len()) / 3.0,
        live * f32::from(prospect.loose.len()) / 4.0,
        live * 2.0 * (loose * (1.0 - loose)).reduce_sum(),
        chances.reduce_max(),
        2.0 * company.same_layout,
        company.same_layout.sqrt(),
        2.0 * company.other_count,
    ]
}
