//! Finds 50/50s: cells that no number can ever tell apart, so that any way to win must risk one of them.
//!
//! They are best risked at once, since what they show may help elsewhere. Some 50/50s are missed here, but one that is
//! reported is always real.

use crate::board::{Grid, Site};
use crate::guess::{Reason, TIE};
use crate::order::Order;
use crate::solve::count::{Component, MineShare};
use crate::solve::{Analysis, Field};

/// The longest chain of 50/50s that is looked for.
const CHAIN_CELLS: usize = 32;

/// Two cells that can never be told apart and are not both mines: any way to win must risk one of them.
#[derive(Clone, Copy, Debug)]
pub(in crate::guess) struct FiftyFifty {
    pub cells: [Site; 2],
    /// Whether exactly one is a mine.
    pub certain: bool,
}

impl FiftyFifty {
    pub fn reason(self, grid: &Grid, chosen: Site) -> Reason {
        let other = grid.cell(self.cells[usize::from(self.cells[0] == chosen)]);
        other.filter(|_| !self.certain).map_or(Reason::CoinFlip, Reason::Twin)
    }
}

/// The sites that touch just one of two cells. Only those could ever tell the two apart.
pub(in crate::guess) fn witnesses(grid: &Grid, pair: [Site; 2]) -> impl Iterator<Item = Site> {
    let only =
        move |(one, other): (Site, Site)| grid.around(one).into_iter().filter(move |&site| !grid.is_near(site, other));
    [(pair[0], pair[1]), (pair[1], pair[0])].into_iter().flat_map(only)
}

pub(in crate::guess) fn unavoidable(analysis: &Analysis) -> Option<FiftyFifty> {
    let Analysis { field, counter, .. } = analysis;
    let pairs = counter.groups().filter_map(|(cells, share)| twins(field, cells, share));
    let chains = counter.components().filter_map(|component| chain(field, component));
    pairs.chain(chains).find(|pair| pair.cells.iter().all(|&cell| field.is_visible(cell)))
}

/// The cells of each 50/50 that nothing can ever resolve, in row order. Safe cells may still be unopened. Twins that
/// may both be clear are none: the total may yet show that they are.
pub(crate) fn fifty_fifties(analysis: &Analysis) -> Vec<Vec<Site>> {
    let field = &analysis.field;
    let mut found = Vec::new();
    for component in analysis.counter.components() {
        let unknown = |cells: &[Site]| {
            cells.iter().copied().filter(|&cell| field.state(cell).is_unknown()).collect::<Vec<Site>>()
        };
        if chain(field, component).is_some() {
            found.push(unknown(&component.cells));
        } else {
            let pairs = component.groups().filter(|&(cells, share)| is_coin_flip(field, cells, share));
            found.extend(pairs.map(|(cells, _)| unknown(cells)));
        }
    }
    found.retain(|cells| cells.len() > 1 && cells.iter().all(|&cell| field.is_visible(cell)));
    found.iter_mut().for_each(|cells| cells.order());
    found.order();
    found
}

/// The cells of each 50/50 that is sure to come.
pub(in crate::guess) fn coin_flips(analysis: &Analysis) -> impl Iterator<Item = &[Site]> {
    let field = &analysis.field;
    analysis.counter.components().flat_map(move |component| {
        let is_chain = component.cells.len() > 2 && chain(field, component).is_some();
        let is_flip = move |&(cells, share): &(&[Site], MineShare)| !is_chain && is_coin_flip(field, cells, share);
        let pairs = component.groups().filter(is_flip).map(|(cells, _)| cells);
        pairs.chain(is_chain.then_some(component.cells.as_slice()))
    })
}

/// Whether a group is a pair of twins that holds exactly one mine.
fn is_coin_flip(field: &Field, group: &[Site], share: MineShare) -> bool {
    share.forced().is_none() && twins(field, group, share).is_some_and(|pair| pair.certain)
}

/// A group of two cells with at most one mine, and only mines or wall where a number could tell them apart.
pub(in crate::guess) fn twins(field: &Field, group: &[Site], share: MineShare) -> Option<FiftyFifty> {
    let cells: [Site; 2] = group.try_into().ok()?;
    let at_most_one = field.clues_around(cells[0]).any(|clue| field.state(clue).need() == 1);
    let hidden =
        || witnesses(field.grid(), cells).all(|site| !field.state(site).is_unknown() && !field.state(site).is_safe());
    (at_most_one && hidden()).then_some(FiftyFifty { cells, certain: share.mine > 0.5 - TIE })
}

/// A component with just two layouts, which have as many mines and look the same from every cell outside it.
pub(in crate::guess) fn chain(field: &Field, component: &Component) -> Option<FiftyFifty> {
    let cells = &component.cells;
    if cells.len() > CHAIN_CELLS || !component.has_two_layouts() {
        return None;
    }
    let [one, other] = component.layouts(component.least(), 0)[..] else { return None };
    let seen_from = |site: Site, layout: u128| {
        (0..cells.len()).filter(|&bit| layout >> bit & 1 == 1 && field.grid().is_near(site, cells[bit])).count()
    };
    // A component still lists those of its cells that its own count proved safe.
    let may_tell =
        |site: &Site| field.state(*site).is_safe() || field.state(*site).is_unknown() && !cells.contains(site);
    let mut outside = cells.iter().flat_map(|&cell| field.grid().around(cell)).filter(may_tell);
    let pair = [one, other].map(|layout| cells[layout.trailing_zeros() as usize]);
    outside
        .all(|site| seen_from(site, one) == seen_from(site, other))
        .then_some(FiftyFifty { cells: pair, certain: true })
}
