//! How good a position is, without looking ahead: the chance of surviving the next clicks and the 50/50s in sight.
//!
//! After David Hill's solver, it blends the two best safeties, with cells that are free counting as certain.

use super::Settings;
use super::outlook::Outlook;
use super::traps::chain;
use crate::board::Site;
use crate::solve::Analyst;

/// The most free cells, and the most guesses, that are looked at one by one.
const LOOKED_AT: usize = 8;
/// The safety that stands in for a guess when only dead cells are left.
const NO_GUESS: f32 = 0.5;

/// What a position is worth.
#[derive(Clone, Copy, Debug)]
pub(super) struct Value {
    /// Only good for comparing with positions as many reveals on.
    pub score: f64,
    /// Whether any cell is free, live or dead.
    pub frees_any: bool,
    /// The free cell to open next, if a live one exists.
    pub free_cell: Option<Site>,
}

/// The forced cells must have been settled, and the outlook surveyed. `risks` is scratch space.
pub(super) fn of(analyst: &Analyst, outlook: &mut Outlook, risks: &mut Vec<(f32, Site)>, settings: &Settings) -> Value {
    let Analyst { field, counter, .. } = analyst;
    let free = || field.safe.iter().copied().filter(|&site| field.grid().is_visible(site));
    let (mut live, mut best) = (0, None::<(f32, Site)>);
    for site in free().filter(|&site| field.spot(site).unknown_count() > 0).take(LOOKED_AT) {
        let prospect = outlook.prospect(field, site);
        live += usize::from(!prospect.dead);
        if !prospect.dead && best.is_none_or(|(frees, _)| prospect.frees > frees) {
            best = Some((prospect.frees, site));
        }
    }

    let (sure_traps, likely_traps) = traps(analyst, outlook, risks);
    let interior = counter.interior().filter(|share| share.forced().is_none()).map(|share| share.clear as f32);
    let mut safeties = [if risks.is_empty() && interior.is_none() { 1.0 } else { interior.unwrap_or(NO_GUESS) }; 2];
    let mut found = live.min(2);
    safeties[..found].fill(1.0);
    for _ in 0..LOOKED_AT {
        // The bits of positive floats sort as the floats do.
        let Some(safest) = (0..risks.len()).min_by_key(|&index| risks[index].0.to_bits()).filter(|_| found < 2) else {
            break;
        };
        let (risk, site) = risks.swap_remove(safest);
        if 1.0 - risk <= safeties[found] {
            break;
        }
        if !outlook.prospect(field, site).dead {
            safeties[found] = 1.0 - risk;
            found += 1;
        }
    }

    let clicks = (1.0 - settings.second) * safeties[0] + settings.second * safeties[1];
    let progress = best.map_or(0.0, |(frees, _)| settings.progress + settings.promise * frees.min(1.0));
    let latent = if settings.latent > 0.0 {
        settings.latent * (outlook.expected_traps(field) - 0.5 * sure_traps as f32).max(0.0)
    } else {
        0.0
    };
    let score = (clicks + progress) * 0.5f32.powi(sure_traps) * (-settings.likely_traps * likely_traps - latent).exp();
    let score = if field.unknown() == 0 { 1.0 + settings.progress + settings.promise } else { score };
    Value { score: score.into(), frees_any: free().next().is_some(), free_cell: best.map(|(_, site)| site) }
}

/// The 50/50s that are sure to come, and the expected number of others. Lists the other frontier cells' risks.
fn traps(analyst: &Analyst, outlook: &Outlook, risks: &mut Vec<(f32, Site)>) -> (i32, f32) {
    let (field, mut sure, mut likely) = (&analyst.field, 0, 0.0);
    risks.clear();
    for component in analyst.counter.components() {
        if component.cells.len() > 2 && chain(field, component).is_some() {
            sure += 1;
            continue;
        }
        for (cells, share) in component.groups().filter(|(_, share)| share.forced().is_none()) {
            if let &[one, other] = cells {
                let at_most_one = field.clues_around(one).any(|clue| field.spot(clue).need() == 1);
                let one_mine = if at_most_one {
                    2.0 * share.mine
                } else {
                    (2.0 * share.mine.min(share.clear)).min(3.0 * share.mine * share.clear)
                };
                let chance = one_mine as f32 * outlook.sealing(field, [one, other]);
                if chance > 0.9999 {
                    sure += 1;
                    continue;
                }
                likely += chance;
            }
            risks.extend(cells.iter().map(|&cell| (share.mine as f32, cell)));
        }
    }
    (sure, likely)
}
