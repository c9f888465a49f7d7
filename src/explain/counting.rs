//! Mine counting as a player does it: what is left on the counter, what each group of numbers takes, and the rest.

use super::argument::{Bound, ClueGroup, KnownBound, Limit, Link, MineCount};
use crate::board::{Position, Site, Tile};
use crate::order::Order;
use crate::solve::{Analysis, Field, SiteState};
use crate::work::Effort;

/// The count behind some claims that rest on `clues` and the total. It names the clues by their indices. A claim on a
/// cell that a clue touches is argued from the opposite, so there are links too.
pub(super) fn count(
    position: &Position,
    field: &Field,
    clues: &[Site],
    claims: &[(Site, bool)],
    effort: &Effort,
) -> Option<(Vec<Link>, MineCount)> {
    let (total, grid) = (field.total()?, field.grid());
    let flags = || grid.sites().zip(position.board().tiles()).filter(|(_, tile)| **tile == Tile::Flag);
    let proven = flags().filter(|&(site, _)| field.state(site).is_mine()).count();
    let mut after = Field::default();
    after.copy_from(field);
    let claim = claims.iter().find(|claim| clues.iter().any(|&clue| grid.is_near(claim.0, clue)));
    let links = claim.map_or(Vec::new(), |&(cell, mine)| suppose(field, &mut after, clues, (cell, !mine)));

    let group = |numbers: Vec<usize>| {
        let (own, mut analysis): (Vec<Site>, _) =
            (numbers.iter().map(|&number| clues[number]).collect(), Analysis::default());
        analysis.field.copy_from(&after);
        analysis.field.relax(|clue| own.contains(&clue), false);
        analysis.count(effort).ok().filter(|&is_exact| is_exact)?;
        let (found, (least, most)) =
            (analysis.field.known_mines() - after.known_mines(), analysis.counter.mines_range());
        // The range takes in the cells that touch none of these numbers, which are not the group's.
        let others = after.unknown() - after.cells_of(&own).len();
        let needs = own.iter().map(|&clue| after.state(clue).need() as usize).collect();
        Some(ClueGroup { numbers, needs, least: found + least, most: found + most - others })
    };
    let open =
        connected(&after, clues).into_iter().filter(|numbers| after.state(clues[numbers[0]]).unknown_count() > 0);
    let count = MineCount {
        total,
        counter: total as i64 - flags().count() as i64,
        unflagged: field.known_mines() - proven,
        unproven: flags().count() - proven,
        left: total - field.known_mines(),
        elsewhere: field.unknown() - field.cells_of(clues).len(),
        groups: open.map(group).collect::<Option<_>>()?,
        supposed: after.known_mines() - field.known_mines(),
    };
    Some((links, count))
}

/// Settles a supposition in `after`, and then all that the clues make of it one at a time.
fn suppose(before: &Field, after: &mut Field, clues: &[Site], (cell, mine): (Site, bool)) -> Vec<Link> {
    let mut links = vec![Link::Suppose { cell, mine, depth: 0 }];
    after.settle(cell, mine);
    let is_decided =
        |state: SiteState| state.unknown_count() > 0 && (state.need() == 0 || state.need() == state.unknown_count());
    while let Some(number) = clues.iter().position(|&clue| is_decided(after.state(clue))) {
        let (clue, mines) = (clues[number], after.state(clues[number]).need());
        let cells: Vec<Site> = after.unknowns_around(clue).collect();
        let others: Vec<Site> = before
            .unknowns_around(clue)
            .filter(|&site| !cells.contains(&site) && (mines > 0 || after.state(site).is_mine()))
            .collect();
        let given = KnownBound { mines: before.state(clue).need() - mines, cells: others, set_by: None };
        after.settle_all(cells.iter().map(|&cell| (cell, mines > 0)));
        let limit = if mines > 0 { Limit::AtLeast } else { Limit::AtMost };
        let given = if given.cells.is_empty() { Vec::new() } else { vec![given] };
        links.push(Link::Bound(Bound { number, limit, mines, cells, given }));
    }
    links
}

/// The indices of the clues, in sets that share cells.
pub(super) fn connected(field: &Field, clues: &[Site]) -> Vec<Vec<usize>> {
    let share = |one: usize, other: usize| {
        field.unknowns_around(clues[one]).any(|cell| field.grid().is_near(cell, clues[other]))
    };
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for number in 0..clues.len() {
        let joined = groups.extract_if(.., |group| group.iter().any(|&other| share(number, other)));
        let mut group: Vec<usize> = joined.flatten().chain([number]).collect();
        group.order();
        groups.push(group);
    }
    groups.order();
    groups
}
