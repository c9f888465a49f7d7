//! Which cells are worth a look ahead, most promising first.

use super::network::{Networks, PRIOR_INPUTS};
use super::outlook::Outlook;
use crate::board::Site;
use crate::solve::{Analyst, Field};

/// A cell less than this many times as safe as the safest live one is not considered.
const PLAUSIBLE: f32 = 0.78;

/// What a cell's promise is judged by.
pub(crate) type Traits = [f32; PRIOR_INPUTS];

#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub site: Site,
    #[cfg_attr(not(feature = "tune"), expect(dead_code, reason = "the tuner learns from them"))]
    pub traits: Traits,
    promise: f32,
}

/// Lists the plausible live cells. The outlook must have been surveyed.
pub(super) fn rank(analyst: &Analyst, outlook: &Outlook, networks: Option<&Networks>, ranked: &mut Vec<Candidate>) {
    let field = &analyst.field;
    let mut cells = distinct_cells(field);
    cells.sort_unstable_by_key(|&site| (outlook.chance(site).to_bits(), site));
    let entropy = (1.0 + analyst.counter.ln_layouts().max(0.0) as f32).ln();
    let density = analyst.counter.interior().map_or(0.0, |share| 10.0 * share.mine as f32 - 2.0);
    let mut safest = None;
    ranked.clear();
    for site in cells {
        let (spot, safety) = (field.spot(site), 1.0 - outlook.chance(site));
        if safest.is_some_and(|safest| safety < PLAUSIBLE * safest) {
            break;
        }
        let prospect = outlook.prospect(field, site);
        if prospect.dead {
            continue;
        }
        let safest = *safest.get_or_insert(safety);
        let beside = [1, 3, 4, 6]
            .map(|direction| field.grid().step(site, direction))
            .into_iter()
            .filter(|&other| field.spot(other).is_unknown());
        let trap: f32 = beside.map(|other| outlook.sealing(field, [site, other]) * outlook.chance(other)).sum();
        let (around, mines) = (spot.unknown_count() as f32, -spot.need() as f32);
        #[rustfmt::skip]
        let traits = [
            10.0 * (1.0 - safety / safest), 8.0 * (1.0 - safest) - 1.0, entropy / 2.0 - 2.0, density,
            f32::from(spot.is_interior()), spot.clues().0.count_ones() as f32 / 2.0, mines / 2.0,
            around / 3.0 - 1.5, f32::from(around <= 2.0), f32::from(around <= 3.0), f32::from(around <= 5.0),
            3.0 * prospect.opens - 1.0, 3.0 * prospect.frees - 1.0, 2.0 * prospect.spread - 1.5, prospect.reach / 3.0 - 1.0,
            prospect.mismatch / 3.0 - 1.5, f32::from(prospect.mismatch <= 1.0), f32::from(prospect.reach == 0.0), 8.0 * trap, trap.sqrt() * 3.0,
        ];
        let by_hand = || safety * (1.0 + 0.15 * prospect.frees + 0.5 * trap - 0.002 * prospect.mismatch);
        ranked.push(Candidate {
            site,
            traits,
            promise: networks.map_or_else(by_hand, |networks| networks.prior.output(&traits)),
        });
    }
    ranked.sort_by(|a, b| b.promise.total_cmp(&a.promise));
}

/// The visible unknown cells, but only the first of those that are far from every clue and have as many unknown
/// neighbours: they are all much alike.
fn distinct_cells(field: &Field) -> Vec<Site> {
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
