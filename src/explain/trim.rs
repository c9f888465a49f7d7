//! Cuts the proof of every mark down to what one cell needs.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::{Deduction, Kind, blank_field};
use crate::board::{Cell, Position, Site};
use crate::solve::Field;
use crate::solve::conflict::Trials;
use crate::work::Effort;

pub(super) struct Trimmer<'a> {
    blank: Field,
    deductions: &'a [Deduction],
    /// For each settled cell: by which deduction, and whether it is a mine.
    settled: FxHashMap<Site, (usize, bool)>,
    effort: &'a Effort,
}

impl<'a> Trimmer<'a> {
    pub fn new(position: &Position, deductions: &'a [Deduction], effort: &'a Effort) -> Self {
        let claims = deductions
            .iter()
            .enumerate()
            .flat_map(|(index, step)| step.claims.iter().map(move |&(site, mine)| (site, (index, mine))));
        Self { blank: blank_field(position), deductions, settled: claims.collect(), effort }
    }

    pub fn site(&self, cell: Cell) -> Site {
        self.blank.grid().site(cell)
    }

    /// The cells settled earlier that a deduction may rest on: exactly those for one or two clues.
    fn premises(&self, index: usize) -> Vec<Site> {
        let Deduction { kind, clues, claims } = &self.deductions[index];
        let earlier = |site: &Site, mine: bool| {
            self.settled.get(site).is_some_and(|&(step, is_mine)| step < index && is_mine == mine)
        };
        let around = |clue: Site| self.blank.unknowns_around(clue);
        let own = |clue: Site, other: Site| around(clue).filter(move |&site| !self.blank.grid().is_near(site, other));
        match kind {
            Kind::Flag => Vec::new(),
            Kind::Single => around(clues[0]).filter(|site| earlier(site, !claims[0].1)).collect(),
            Kind::Pair => own(clues[0], clues[1])
                .filter(|site| earlier(site, false))
                .chain(own(clues[1], clues[0]).filter(|site| earlier(site, true)))
                .collect(),
            Kind::Set => self
                .blank
                .cells_of(clues)
                .into_iter()
                .filter(|site| earlier(site, false) || earlier(site, true))
                .collect(),
            Kind::Total => {
                self.deductions[..index].iter().flat_map(|step| &step.claims).map(|&(site, _)| site).collect()
            }
        }
    }

    /// The safe cell whose proof takes the least reading.
    pub fn easiest_safe_cell(&self) -> Option<Site> {
        let (mut costs, mut best) = (Vec::<u64>::new(), None::<(u64, Site)>);
        for (index, deduction) in self.deductions.iter().enumerate() {
            if deduction.kind == Kind::Total && best.is_some() {
                break;
            }
            let own = if deduction.kind == Kind::Flag { 0 } else { 2 * deduction.clues.len().max(1) as u64 - 1 };
            let steps: BTreeSet<usize> = self.premises(index).iter().map(|site| self.settled[site].0).collect();
            let cost = steps.into_iter().map(|step| costs[step]).fold(own, u64::saturating_add);
            costs.push(cost);
            if let Some(&(site, _)) =
                deduction.claims.iter().find(|claim| !claim.1 && best.is_none_or(|best| cost < best.0))
            {
                best = Some((cost, site));
            }
        }
        best.map(|(_, site)| site)
    }

    /// The deductions that lead to a cell, each claiming only what a later one uses.
    pub fn proof_of(&self, site: Site) -> Option<Vec<Deduction>> {
        let mut wanted: BTreeMap<usize, BTreeSet<Site>> =
            BTreeMap::from([(self.settled.get(&site)?.0, BTreeSet::from([site]))]);
        let (mut proof, mut trials) = (Vec::new(), Trials::new(Field::default(), self.effort));
        while let Some((index, cells)) = wanted.pop_last() {
            let mut deduction = self.deductions[index].clone();
            deduction.claims.retain(|(site, _)| cells.contains(site));
            let mut premises = self.premises(index);
            if matches!(deduction.kind, Kind::Set | Kind::Total) {
                self.drop_spare(&mut premises, &mut deduction, &mut trials);
            }
            premises.into_iter().for_each(|site| _ = wanted.entry(self.settled[&site].0).or_default().insert(site));
            proof.push(deduction);
        }
        proof.reverse();
        Some(proof)
    }

    /// Drops the premises that the claims do not need. With fewer claims, the total may need fewer clues too.
    fn drop_spare(&self, premises: &mut Vec<Site>, deduction: &mut Deduction, trials: &mut Trials<'_>) {
        let with_total = deduction.kind == Kind::Total;
        let mut holds = |premises: &[Site], clues: &[Site]| {
            trials.is_affordable() && {
                trials.base().copy_from(&self.blank);
                trials.base().settle_all(premises.iter().map(|site| (*site, self.settled[site].1)));
                trials
                    .forced(clues, with_total)
                    .is_some_and(|field| deduction.claims.iter().all(|&(site, _)| !field.spot(site).is_unknown()))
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
