//! What the network is told about one cell. Any change here needs a new fit.

use std::ops::Add;

use crate::board::Site;
use crate::guess::outlook::{Outlook, Prospect, across};
use crate::solve::Field;

pub(super) const CELL_INPUTS: usize = 35;

/// What is known of the component that a cell is in. Free and interior cells have the default.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Company {
    /// One over the cells in its group, and in its component.
    pub group_share: f32,
    pub component_share: f32,
    /// How many more mines the component can hold than it must.
    pub slack: f32,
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
    let &Subject { site, prospect, company, is_coin_flip, best_risk, density } = subject;
    let (spot, risk) = (field.spot(site), outlook.chance(site));
    let chances = outlook.around(field, site, spot.unknowns(), 0.0);
    let (mines, variance) =
        (across(chances, f32::add), across(chances.map(|chance| chance * (1.0 - chance)), f32::add));
    let all_clear = outlook.extremes(field, site, spot.unknowns()).0;
    let safest = across(outlook.around(field, site, spot.unknowns(), 1.0), |a, b| if a < b { a } else { b });
    let (mut interior, mut free, mut room) = (0u8, 0u8, 0);
    for direction in 0..8 {
        let other = field.spot(field.grid().step(site, direction));
        interior += u8::from(other.is_interior());
        free += u8::from(other.is_safe());
        room += i32::from(other.is_unknown()) * other.unknown_count();
    }
    let (loose_clear, loose_mines) = outlook.extremes(field, site, prospect.loose);
    let live = f32::from(!prospect.dead);
    let (pairs, squares) = if spot.is_unknown() {
        (outlook.pair_traps(field, site), outlook.square_traps(field, site))
    } else {
        (0.0, 0.0)
    };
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
        f32::from(interior) / 4.0,
        f32::from(interior == 0),
        variance,
        mines / 2.0,
        safest,
        room as f32 / 32.0,
        f32::from(free) / 2.0,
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
    ]
}
