//! Finds the shortest argument that some numbers force a cell.
//!
//! A player argues by bounds: this number puts at least two mines in the cells that it shares with that one, so that
//! one has at most one left for its other cells, and so on. Each number passes bounds on in this way, round by round,
//! until one settles the cell. Where that never happens, the cell is supposed otherwise until a number breaks.

use rustc_hash::FxHashMap;

use super::argument::{Bound, KnownBound, Limit, Link};
use crate::board::Site;
use crate::order::Order;
use crate::solve::Field;

/// The most cells that an argument may be about: one for each bit of a set.
const MAX_CELLS: usize = u128::BITS as usize;
/// How many suppositions may be open at once.
const MAX_DEPTH: usize = 4;
/// How many bounds one number may draw on at once.
const MAX_GIVEN: usize = 4;
/// How many bounds are tried before a step is given up as too tangled.
const WORK: usize = 400_000;

/// Cells, as bits in the order of [`Search::sites`].
type Set = u128;

#[derive(Clone, Debug)]
struct Fact {
    /// The number that it is about, or none for a supposition.
    number: Option<usize>,
    limit: Limit,
    mines: i32,
    cells: Set,
    /// The facts that it follows from.
    given: Vec<usize>,
    /// How many sentences it takes.
    cost: u32,
}

impl Fact {
    /// What it says of those of its cells that are in `part`, if anything.
    fn within(&self, part: Set) -> Option<i32> {
        match self.limit {
            Limit::AtLeast => Some(self.mines - size(self.cells & !part)).filter(|&least| least > 0),
            Limit::AtMost => Some(self.mines).filter(|&most| most < size(self.cells & part)),
        }
    }

    fn is_broken(&self) -> bool {
        self.mines < 0 && self.limit == Limit::AtMost || self.limit == Limit::AtLeast && self.mines > size(self.cells)
    }

    fn settles(&self, cell: Set, mine: bool) -> bool {
        let (limit, mines) = if mine { (Limit::AtLeast, size(self.cells)) } else { (Limit::AtMost, 0) };
        self.cells & cell != 0 && (self.limit, self.mines) == (limit, mines)
    }
}

fn size(set: Set) -> i32 {
    set.count_ones() as i32
}

/// The tighter of two bounds has the higher rank.
fn rank(limit: Limit, mines: i32) -> i32 {
    if limit == Limit::AtLeast { mines } else { -mines }
}

struct Search {
    sites: Vec<Site>,
    /// Each number's cells and need.
    numbers: Vec<(Set, i32)>,
    work: usize,
}

/// The links that prove a claim from `clues`. Bounds name the clues by their indices. `None` if it is too tangled.
pub(super) fn argue(field: &Field, clues: &[Site], (cell, mine): (Site, bool)) -> Option<Vec<Link>> {
    let sites = Some(field.cells_of(clues)).filter(|sites| sites.len() <= MAX_CELLS)?;
    let bit = |site: Site| sites.iter().position(|&other| other == site).map_or(0, |index| 1 << index);
    let numbers =
        clues.iter().map(|&clue| (field.unknowns_around(clue).map(bit).sum(), field.state(clue).need())).collect();
    let target = bit(cell);
    let mut search = Search { sites, numbers, work: 0 };
    let direct = search.derive(&[], |fact| fact.settles(target, mine));
    direct.or_else(|| (1..=MAX_DEPTH).find_map(|depth| search.refute(&mut vec![(target, !mine)], depth)))
}

impl Search {
    /// Shows that the last supposition breaks a number, with up to `depth` of them open.
    fn refute(&mut self, supposed: &mut Vec<(Set, bool)>, depth: usize) -> Option<Vec<Link>> {
        let &(cell, mine) = supposed.last()?;
        let opening = Link::Suppose { cell: self.list(cell)[0], mine, depth: supposed.len() - 1 };
        let rest = self.derive(supposed, Fact::is_broken).or_else(|| {
            let taken: Set = supposed.iter().map(|&(cell, _)| cell).sum();
            // The cells that the most numbers touch tell the most.
            let touching = |cell: Set| self.numbers.iter().filter(|(cells, _)| cells & cell != 0).count();
            let mut cells: Vec<Set> = (0..self.sites.len())
                .map(|bit| 1 << bit)
                .filter(|&cell| supposed.len() < depth && cell & taken == 0 && touching(cell) > 1)
                .collect();
            cells.order_by_key(|&cell| std::cmp::Reverse(touching(cell)));
            let splits = cells.into_iter().filter_map(|cell| {
                let mut case = |mine: bool| {
                    supposed.push((cell, mine));
                    let links = self.refute(supposed, depth);
                    supposed.pop();
                    links
                };
                Some([case(true)?, case(false)?].concat())
            });
            splits.min_by_key(Vec::len)
        })?;
        Some([vec![opening], rest].concat())
    }

    /// Passes bounds on until one is the goal.
    fn derive(&mut self, supposed: &[(Set, bool)], is_goal: impl Fn(&Fact) -> bool) -> Option<Vec<Link>> {
        let supposition = |&(cells, mine): &(Set, bool)| {
            let limit = if mine { Limit::AtLeast } else { Limit::AtMost };
            Fact { number: None, limit, mines: mine.into(), cells, given: Vec::new(), cost: 0 }
        };
        let mut facts: Vec<Fact> = supposed.iter().map(supposition).collect();
        let mut known = FxHashMap::<(usize, Limit, Set), (i32, u32)>::default();
        loop {
            let mut new = Vec::new();
            for (number, limit) in
                (0..self.numbers.len()).flat_map(|number| [(number, Limit::AtLeast), (number, Limit::AtMost)])
            {
                let (cells, mines) = self.numbers[number];
                let start = Fact { number: Some(number), limit, mines, cells, given: Vec::new(), cost: 1 };
                self.combine(&start, &offers(&facts, &start), &facts, &mut new);
            }
            if let Some(goal) =
                new.iter().filter(|fact| is_goal(fact)).min_by_key(|fact| (fact.cost, -size(fact.cells)))
            {
                let mut links = Vec::new();
                self.tell(goal, goal.cells, &facts, &mut links);
                return Some(links);
            }
            new.order_by_key(|fact| (-rank(fact.limit, fact.mines), fact.cost));
            new.retain(|fact| {
                let (key, value) =
                    ((fact.number.unwrap_or(0), fact.limit, fact.cells), (rank(fact.limit, fact.mines), fact.cost));
                let is_better = fact.within(fact.cells).is_some()
                    && known.get(&key).is_none_or(|old| value.0 > old.0 || value.0 == old.0 && value.1 < old.1);
                is_better && known.insert(key, value) != Some(value)
            });
            if new.is_empty() || self.work > WORK {
                return None;
            }
            facts.extend(new);
        }
    }

    /// Adds `fact`, and all that follow from it with further offers on cells of its own.
    fn combine(&mut self, fact: &Fact, offers: &[(Set, i32, usize)], facts: &[Fact], new: &mut Vec<Fact>) {
        self.work += 1;
        new.push(fact.clone());
        for (place, &(part, mines, index)) in offers.iter().enumerate().filter(|_| fact.given.len() < MAX_GIVEN) {
            if part & !fact.cells == 0 && self.work <= WORK {
                let given = [&fact.given[..], &[index]].concat();
                let next = Fact {
                    mines: fact.mines - mines,
                    cells: fact.cells & !part,
                    given,
                    cost: fact.cost + facts[index].cost,
                    ..*fact
                };
                self.combine(&next, &offers[place + 1..], facts, new);
            }
        }
    }

    /// Adds the links that lead to what `fact` says of `part`.
    fn tell(&self, fact: &Fact, part: Set, facts: &[Fact], links: &mut Vec<Link>) {
        let Some(number) = fact.number else { return };
        // Cells that are all settled are so in one sentence, however many numbers then use them.
        let part = if fact.settles(part, true) || fact.settles(part, false) { fact.cells } else { part };
        let mut given = Vec::new();
        for premise in fact.given.iter().map(|&index| &facts[index]) {
            let shared = premise.cells & self.numbers[number].0;
            // That a number allows no more than it needs goes without a sentence of its own.
            let set_by = premise.number.filter(|_| premise.limit == Limit::AtMost && premise.given.is_empty());
            if set_by.is_none() {
                self.tell(premise, shared, facts, links);
            }
            given.push(KnownBound { cells: self.list(shared), mines: premise.within(shared).unwrap_or(0), set_by });
        }
        let (mut mines, room) = (fact.mines, fact.cells & !part);
        if fact.limit == Limit::AtLeast && room != 0 {
            given.push(KnownBound { cells: self.list(room), mines: size(room), set_by: None });
            mines -= size(room);
        }
        let link = Link::Bound(Bound { number, limit: fact.limit, mines, cells: self.list(fact.cells & part), given });
        if !links.contains(&link) {
            links.push(link);
        }
    }

    fn list(&self, set: Set) -> Vec<Site> {
        self.sites.iter().enumerate().filter(|(bit, _)| set >> bit & 1 == 1).map(|(_, &site)| site).collect()
    }
}

/// For each part of a number's cells, the tightest opposite bound that is known on it, and the fact that gives it.
fn offers(facts: &[Fact], number: &Fact) -> Vec<(Set, i32, usize)> {
    let others =
        facts.iter().enumerate().filter(|(_, fact)| fact.limit != number.limit && fact.number != number.number);
    let mut offers: Vec<(Set, i32, usize)> = others
        .filter_map(|(index, fact)| Some((fact.cells & number.cells, fact.within(number.cells)?, index)))
        .filter(|offer| offer.0 != 0)
        .collect();
    offers.order_by_key(|&(part, mines, index)| (part, -rank(facts[index].limit, mines), facts[index].cost));
    offers.dedup_by_key(|offer| offer.0);
    offers
}
