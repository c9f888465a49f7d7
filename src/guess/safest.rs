//! Finds the cell least likely to be a mine.
//!
//! This is the whole of the `safest` strategy, and what `best` falls back on when the odds are only estimated.

use super::{Ranking, Reason, RootMove, TIE};
use crate::board::Site;
use crate::solve::Analysis;

/// Ties go to the cell with the fewest hidden neighbours, whose number tells the most, and then to row order.
pub(super) fn choose(analysis: &Analysis) -> Option<Ranking> {
    let Analysis { field, counter, .. } = analysis;
    let visible = |site: &Site| field.is_visible(*site);
    let groups = || counter.groups().filter(|(cells, _)| cells.iter().any(visible));
    let interior = counter.interior().filter(|_| field.interior().any(|site| visible(&site)));
    let least = groups().map(|(_, share)| share).chain(interior).map(|share| share.chance()).reduce(f64::min)?;

    let (mut best, mut tied) = ((i32::MAX, Site(0), least), 0);
    let mut consider = |site: Site, risk: f64| {
        let key = (field.state(site).unknown_count() - field.state(site).need(), site);
        if key < (best.0, best.1) {
            best = (key.0, site, risk);
        }
        tied += 1;
    };
    for (cells, share) in groups().filter(|(_, share)| share.chance() <= least + TIE) {
        cells.iter().copied().filter(visible).for_each(|site| consider(site, share.chance()));
    }
    if let Some(share) = interior.filter(|share| share.chance() <= least + TIE) {
        field.interior().filter(visible).for_each(|site| consider(site, share.chance()));
    }
    Some(Ranking::only(RootMove::unscored(best.1, best.2), if tied > 1 { Reason::AmongSafest } else { Reason::Safest }))
}
