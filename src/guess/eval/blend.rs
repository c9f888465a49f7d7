//! A hand-set value for any board: the chance of surviving the next clicks and the sure 50/50s.
//!
//! After David Hill's solver, it blends the two best safeties, with cells that are free counting as certain.

use super::Value;
use super::marginals::Marginals;
use crate::board::Site;
use crate::guess::exact::fifty_fifty::{chain, twins};
use crate::power::Power;
use crate::solve::Analysis;

/// The most free cells, and the most guesses, that are looked at one by one.
const LOOKED_AT: usize = 8;
/// The second best safety's share in the value, and what a free cell adds to it.
const SECOND: f32 = 0.2;
const PROGRESS: f32 = 0.02;
/// The safety that stands in for a guess when only dead cells are left.
const NO_GUESS: f32 = 0.5;

/// The forced cells must have been settled, and the marginals updated. `risks` is scratch space.
pub(in crate::guess) fn value(analysis: &Analysis, marginals: &Marginals, risks: &mut Vec<(f32, Site)>) -> Value {
    let Analysis { field, counter, .. } = analysis;
    let free = field.safe.iter().copied().filter(|&site| field.is_visible(site));
    let (mut live, mut best) = (0, None::<(f32, Site)>);
    for site in free.filter(|&site| field.state(site).unknown_count() > 0).take(LOOKED_AT) {
        let prospect = marginals.prospect(field, site);
        live += usize::from(!prospect.dead);
        if !prospect.dead && best.is_none_or(|(frees, _)| prospect.frees > frees) {
            best = Some((prospect.frees, site));
        }
    }

    let coin_flips = coin_flips(analysis, risks);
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
        if !marginals.prospect(field, site).dead {
            safeties[found] = 1.0 - risk;
            found += 1;
        }
    }

    let clicks = (1.0 - SECOND) * safeties[0] + SECOND * safeties[1];
    let score = (clicks + if live > 0 || field.unknown() == 0 { PROGRESS } else { 0.0 }) * 0.5f32.raised(coin_flips);
    Value { score: score.into(), error: 0.0, free_cell: best.map(|(_, site)| site) }
}

/// Counts the 50/50s that are sure to come, and lists the other frontier cells with their risks.
fn coin_flips(analysis: &Analysis, risks: &mut Vec<(f32, Site)>) -> i32 {
    let (field, mut count) = (&analysis.field, 0);
    risks.clear();
    for component in analysis.counter.components() {
        if component.cells.len() > 2 && chain(field, component).is_some() {
            count += 1;
            continue;
        }
        for (cells, share) in component.groups().filter(|(_, share)| share.forced().is_none()) {
            if twins(field, cells, share).is_some_and(|pair| pair.certain) {
                count += 1;
            } else {
                risks.extend(cells.iter().map(|&cell| (share.mine as f32, cell)));
            }
        }
    }
    count
}
