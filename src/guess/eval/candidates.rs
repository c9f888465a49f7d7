//! Picks the cells that are worth a look ahead, and orders them by hand-set rules where there is no network.
//!
//! The order only decides what the search tries first and what it leaves out. The search's scores decide the guess.

use super::marginals::Marginals;
use crate::board::Site;
use crate::solve::Field;

/// A cell less than this many times as safe as the safest live one is not considered.
const PLAUSIBLE: f32 = 0.85;
/// What a cell's priority gains from the chance that it frees another, and from the 50/50s that it would settle,
const FREES: f32 = 0.15;
const FIFTY_FIFTY: f32 = 0.5;
/// and loses for each unknown neighbour that it does not have in common with a clue.
const MISMATCH: f32 = 0.002;

/// The plausible live cells, each after a hand-set priority. The marginals must have been updated.
pub(in crate::guess) fn by_hand(field: &Field, marginals: &Marginals) -> Vec<(f32, Site)> {
    let mut cells = distinct_cells(field);
    cells.sort_unstable_by_key(|&site| (marginals.chance(site).to_bits(), site));
    let (mut ranked, mut safest) = (Vec::<(f32, Site)>::new(), None);
    for site in cells {
        let safety = 1.0 - marginals.chance(site);
        if safest.is_some_and(|safest| safety < PLAUSIBLE * safest) {
            break;
        }
        let prospect = marginals.prospect(field, site);
        if !prospect.dead {
            safest.get_or_insert(safety);
            let beside = [1, 3, 4, 6]
                .map(|direction| field.grid().step(site, direction))
                .into_iter()
                .filter(|&other| field.state(other).is_unknown());
            let settled: f32 =
                beside.map(|other| marginals.sealing(field, [site, other]) * marginals.chance(other)).sum();
            ranked.push((
                safety * (1.0 + FREES * prospect.frees + FIFTY_FIFTY * settled - MISMATCH * prospect.mismatch),
                site,
            ));
        }
    }
    ranked
}

/// The visible unknown cells, but only the first of those that are far from every clue and have as many unknown
/// neighbours: they are all much alike.
pub(in crate::guess) fn distinct_cells(field: &Field) -> Vec<Site> {
    let mut near_a_clue = vec![false; field.grid().len()];
    let unknown = || field.visible_unknowns();
    for site in unknown().filter(|&site| !field.state(site).is_interior()) {
        near_a_clue[site] = true;
        field.unknowns_around(site).for_each(|other| near_a_clue[other] = true);
    }
    let mut seen = [false; 9];
    unknown()
        .filter(|&site| {
            near_a_clue[site] || !std::mem::replace(&mut seen[field.state(site).unknown_count() as usize], true)
        })
        .collect()
}
