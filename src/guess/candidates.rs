//! Which cells are worth a look ahead.

use super::outlook::Outlook;
use crate::board::Site;
use crate::solve::Field;

/// A cell less than this many times as safe as the safest live one is not considered.
const PLAUSIBLE: f32 = 0.85;
/// What a cell's promise gains from the chance that it frees another, and from the 50/50s that it would settle,
const FREES: f32 = 0.15;
const TRAP: f32 = 0.5;
/// and loses for each unknown neighbour that it does not have in common with a clue.
const MISMATCH: f32 = 0.002;

/// The plausible live cells, each after a hand-set guess at its promise. The outlook must have been surveyed.
pub(super) fn by_hand(field: &Field, outlook: &Outlook) -> Vec<(f32, Site)> {
    let mut cells = distinct_cells(field);
    cells.sort_unstable_by_key(|&site| (outlook.chance(site).to_bits(), site));
    let (mut ranked, mut safest) = (Vec::<(f32, Site)>::new(), None);
    for site in cells {
        let safety = 1.0 - outlook.chance(site);
        if safest.is_some_and(|safest| safety < PLAUSIBLE * safest) {
            break;
        }
        let prospect = outlook.prospect(field, site);
        if !prospect.dead {
            safest.get_or_insert(safety);
            let beside = [1, 3, 4, 6]
                .map(|direction| field.grid().step(site, direction))
                .into_iter()
                .filter(|&other| field.spot(other).is_unknown());
            let trap: f32 = beside.map(|other| outlook.sealing(field, [site, other]) * outlook.chance(other)).sum();
            ranked.push((safety * (1.0 + FREES * prospect.frees + TRAP * trap - MISMATCH * prospect.mismatch), site));
        }
    }
    ranked
}

/// The visible unknown cells, but only the first of those that are far from every clue and have as many unknown
/// neighbours: they are all much alike.
pub(super) fn distinct_cells(field: &Field) -> Vec<Site> {
    let mut near_a_clue = vec![false; field.grid().len()];
    let unknown = || field.grid().sites().filter(|&site| field.spot(site).is_unknown());
    for site in unknown().filter(|&site| !field.spot(site).is_interior()) {
        near_a_clue[site] = true;
        field.unknowns_around(site).for_each(|other| near_a_clue[other] = true);
    }
    let mut seen = [false; 9];
    unknown()
        .filter(|&site| {
            near_a_clue[site] || !std::mem::replace(&mut seen[field.spot(site).unknown_count() as usize], true)
        })
        .collect()
}
