//! Cuts the proof of every mark down to what one cell needs, and weighs how hard that is for a person.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::deduction::{Deduction, Technique};
use crate::board::Site;
use crate::solve::Field;
use crate::solve::conflict::Trials;
use crate::work::Effort;

/// How hard it is to follow: a routine step, each further number that a step holds in mind, the use of the total,
/// and each cell by which a step's numbers lie apart.
const ROUTINE: u64 = 1;
const NUMBER: u64 = 20;
const TOTAL: u64 = 60;
const APART: u64 = 4;

pub(super) struct Trimmer<'a> {
    blank: &'a Field,
    deductions: &'a [Deduction],
    /// For each settled cell: by which deduction, and whether it is a mine.
    settled: FxHashMap<Site, (usize, bool)>,
    /// For each deduction: how hard it is with all that it rests on, and whether all of that is routine.
    costs: Vec<(u64, bool)>,
    effort: &'a Effort,
}

/// A deduction that could be made after the first `after` of the chain.
#[derive(Clone, Copy)]
pub(super) struct Ending<'a> {
    pub deduction: &'a Deduction,
    pub after: usize,
}

impl<'a> Trimmer<'a> {
    pub fn new(blank: &'a Field, deductions: &'a [Deduction], effort: &'a Effort) -> Self {
        let claims = deductions
            .iter()
            .enumerate()
            .flat_map(|(index, step)| step.claims.iter().map(move |&(site, mine)| (site, (index, mine))));
        let mut trimmer = Self { blank, deductions, settled: claims.collect(), costs: Vec::new(), effort };
        for (after, deduction) in deductions.iter().enumerate() {
            let cost = trimmer.cost(Ending { deduction, after });
            trimmer.costs.push(cost);
        }
        trimmer
    }

    fn earlier(&self, site: Site, after: usize) -> Option<(usize, bool)> {
        self.settled.get(&site).copied().filter(|&(step, _)| step < after)
    }

    /// The cells settled earlier that a deduction may rest on: exactly those for one or two clues.
    fn premises(&self, Ending { deduction: Deduction { technique, clues, claims }, after }: Ending<'_>) -> Vec<Site> {
        let is = |site: &Site, mine: bool| self.earlier(*site, after).is_some_and(|(_, is_mine)| is_mine == mine);
        let around = |clue: Site| self.blank.unknowns_around(clue);
        let own = |clue: Site, other: Site| around(clue).filter(move |&site| !self.blank.grid().is_near(site, other));
        match technique {
            Technique::Flag => Vec::new(),
            Technique::Single => around(clues[0]).filter(|site| is(site, !claims[0].1)).collect(),
            Technique::Pair => own(clues[0], clues[1])
                .filter(|site| is(site, false))
                .chain(own(clues[1], clues[0]).filter(|site| is(site, true)))
                .collect(),
            Technique::Set => {
                self.blank.cells_of(clues).into_iter().filter(|&site| self.earlier(site, after).is_some()).collect()
            }
            Technique::Total => {
                self.deductions[..after].iter().flat_map(|step| &step.claims).map(|&(site, _)| site).collect()
            }
        }
    }

    fn cost(&self, ending: Ending<'_>) -> (u64, bool) {
        let Deduction { technique, clues, .. } = ending.deduction;
        let span = |of: fn((usize, usize)) -> usize| {
            let places = || clues.iter().map(|&clue| of(self.blank.grid().coordinates(clue)));
            places().max().unwrap_or(0) - places().min().unwrap_or(0)
        };
        let own = match technique {
            Technique::Flag => 0,
            Technique::Single => ROUTINE,
            Technique::Total => {
                let hardest = self.costs[..ending.after].iter().map(|cost| cost.0).max().unwrap_or(0);
                return (TOTAL + NUMBER * clues.len() as u64 + hardest, false);
            }
            _ => {
                NUMBER * (clues.len() as u64 - 1)
                    + APART * (span(|place| place.0) + span(|place| place.1)) as u64
                    + self.blank.cells_of(clues).len() as u64
            }
        };
        let steps: BTreeSet<usize> = self.premises(ending).iter().map(|site| self.settled[site].0).collect();
        let costs = || steps.iter().map(|&step| self.costs[step]);
        // However many routine steps lead to a harder one, they are summed up in a line.
        let felt = costs().map(|(cost, is_routine)| if is_routine && !technique.is_routine() { ROUTINE } else { cost });
        (felt.fold(own, u64::saturating_add), technique.is_routine() && costs().all(|(_, is_routine)| is_routine))
    }

    /// The easiest way to a cell that `is_wanted` picks: a deduction of the chain, or one of some `others`.
    pub fn easiest<'e>(
        &'e self,
        others: impl Iterator<Item = Ending<'e>>,
        is_wanted: impl Fn(Site, bool) -> bool,
    ) -> Option<(Ending<'e>, Site)> {
        let own = self.deductions.iter().enumerate().map(|(after, deduction)| Ending { deduction, after });
        let wanted = own.chain(others).filter_map(|ending| {
            Some((ending, ending.deduction.claims.iter().find(|claim| is_wanted(claim.0, claim.1))?.0))
        });
        wanted.min_by_key(|&(ending, _)| {
            let (cost, is_routine) = self.cost(ending);
            (!is_routine, cost)
        })
    }

    /// The deductions that lead to a cell. Each claims what a later one uses, and the mines that a player would see.
    pub fn proof_of(&self, ending: Ending<'_>, site: Site) -> Vec<Deduction> {
        let (mut proof, mut trials) = (Vec::new(), Trials::new(Field::default(), self.effort));
        let (mut wanted, mut next) = (BTreeMap::<usize, BTreeSet<Site>>::new(), Some((ending, BTreeSet::from([site]))));
        while let Some((ending, cells)) = next {
            let mut deduction = ending.deduction.clone();
            let is_whole = deduction.technique.is_routine() && !proof.is_empty();
            deduction.claims.retain(|&(site, mine)| cells.contains(&site) || is_whole && mine);
            let (mut premises, plain) = (self.premises(ending), self.plain_mines(ending));
            if matches!(deduction.technique, Technique::Set | Technique::Total) {
                premises.retain(|site| !plain.contains(site));
                self.drop_spare(&mut premises, &plain, &mut deduction, &mut trials);
            }
            premises
                .into_iter()
                .chain(plain)
                .for_each(|site| _ = wanted.entry(self.settled[&site].0).or_default().insert(site));
            proof.push(deduction);
            next =
                wanted.pop_last().map(|(after, cells)| (Ending { deduction: &self.deductions[after], after }, cells));
        }
        proof.reverse();
        proof
    }

    /// The routine mines around a harder step, which a player has long flagged: for mine counting, all of them.
    fn plain_mines(&self, Ending { deduction, after }: Ending<'_>) -> BTreeSet<Site> {
        let is_plain = |site: &Site| self.earlier(*site, after).is_some_and(|(step, mine)| mine && self.costs[step].1);
        // A pattern reaches to the numbers beside those that are used.
        let near = deduction.clues.iter().flat_map(|&clue| self.blank.clues_around(clue).chain([clue]));
        match deduction.technique {
            Technique::Flag | Technique::Single => BTreeSet::new(),
            Technique::Total => self.settled.keys().copied().filter(is_plain).collect(),
            _ => near.flat_map(|clue| self.blank.unknowns_around(clue)).filter(is_plain).collect(),
        }
    }

    /// Drops the premises that the claims do not need. With fewer claims, the total may need fewer clues too.
    fn drop_spare(
        &self,
        premises: &mut Vec<Site>,
        kept: &BTreeSet<Site>,
        deduction: &mut Deduction,
        trials: &mut Trials<'_>,
    ) {
        let with_total = deduction.technique == Technique::Total;
        let mut holds = |premises: &[Site], clues: &[Site]| {
            trials.is_affordable() && {
                trials.base().copy_from(self.blank);
                trials.base().settle_all(premises.iter().chain(kept).map(|site| (*site, self.settled[site].1)));
                trials
                    .forced(clues, with_total)
                    .is_some_and(|field| deduction.claims.iter().all(|&(site, _)| !field.state(site).is_unknown()))
            }
        };
        shed(&mut deduction.clues, |clues| with_total && holds(premises, clues));
        shed(premises, |premises| holds(premises, &deduction.clues));
    }
}

/// Removes each item, last first, if the rest are `enough`.
fn shed(items: &mut Vec<Site>, mut enough: impl FnMut(&[Site]) -> bool) {
    for place in (0..items.len()).rev() {
        let item = items.swap_remove(place);
        if !enough(items) {
            items.push(item);
        }
    }
}
