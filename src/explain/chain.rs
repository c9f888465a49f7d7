//! Derives every mark, always by the easiest reasoning that gets anywhere.
//!
//! Only marked cells are settled, so no step claims anything of an unseen cell or of one beyond a crop.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::deduction::{Deduction, Technique};
use crate::board::{Cell, Flags, Mark, Marks, Position, Site};
use crate::solve::conflict::Trials;
use crate::solve::{Analysis, Field, Overlap, SiteSet, sat};
use crate::work::{Budget, Effort, OverBudget};

/// The budget for finding sets of clues, in SAT's units: a second or two.
const WORK: u64 = 50_000_000;
/// How many cells are tried, to find the simplest use of the total.
const TOTAL_TRIES: usize = 10;
/// At this many of the first points where single clues give out, every pair is listed, and not only the first.
const SURVEYS: usize = 4;
/// How far from a cell its proof is first looked for, on a large board.
const NEARBY: usize = 12;

struct Chain<'a> {
    field: Field,
    effort: &'a Effort,
    budget: Budget<'a>,
    deductions: Vec<Deduction>,
    /// The marks that have no step yet.
    pending: BTreeMap<Site, bool>,
    /// Clues that changed since they were tried alone, oldest first so that proofs stay short,
    singles: VecDeque<Site>,
    /// and since they were tried in pairs.
    pairs: SiteSet,
    /// Pending cells that the clues force without the total, with the fewest that do if they are still known.
    cores: BTreeMap<Site, Option<Vec<Site>>>,
}

/// What a chain found.
pub(super) struct Derivation {
    pub deductions: Vec<Deduction>,
    /// Pairs that could have been taken instead, each with how many deductions come before it.
    pub others: Vec<(usize, Deduction)>,
    /// Whether every mark has its step.
    pub is_finished: bool,
    /// Whether a cell of the goal has.
    pub is_reached: bool,
}

/// Picks the cells, each with whether it is a mine, of which one is to be proved.
pub(super) type Goal<'a> = &'a dyn Fn(Site, bool) -> bool;

/// Derives every mark or, given a goal, enough of them to have a choice of proofs for it. With `near`, it keeps to the
/// cells around that one, and to one or two clues at a time.
pub(super) fn deduce(
    position: &Position,
    blank: &Field,
    marks: &Marks,
    goal: Option<Goal<'_>>,
    near: Option<Cell>,
    effort: &Effort,
) -> Derivation {
    let (field, board) = (blank.clone(), position.board());
    let (grid, mut pending, mut clues) = (*field.grid(), Vec::new(), Vec::new());
    let mut visit = |cell: Cell| {
        let (site, state) = (grid.site(cell), field.state(grid.site(cell)));
        pending.extend(marks.of(cell).map(|mark| (site, mark == Mark::Mine)));
        clues.extend((state.is_clue() && state.unknown_count() > 0).then_some(site));
    };
    match near {
        Some(cell) => board.size().within(cell, NEARBY).for_each(visit),
        None => board.size().cells().for_each(&mut visit),
    }
    let mut chain = Chain {
        field,
        effort,
        budget: effort.budget("explaining", WORK),
        deductions: Vec::new(),
        pending: pending.into_iter().collect(),
        singles: clues.iter().copied().collect(),
        pairs: SiteSet::default(),
        cores: BTreeMap::new(),
    };
    chain.pairs.reset(grid.len());
    clues.iter().for_each(|&clue| chain.pairs.set(clue, true));
    if position.flags() == Flags::Trust {
        for flag in board.flag_cells().map(|cell| grid.site(cell)) {
            chain.take(Deduction { technique: Technique::Flag, clues: vec![flag], claims: vec![(flag, true)] });
        }
    }
    let (mut others, mut stalls, mut is_reached) = (Vec::new(), 0, false);
    while !chain.pending.is_empty() {
        let mut next = chain.single();
        if next.is_none() {
            if stalls < SURVEYS && !(is_reached && stalls == 0) {
                let pairs = clues.iter().flat_map(|&clue| chain.pairs_of(clue));
                others.extend(pairs.map(|pair| (chain.deductions.len(), pair)));
            }
            stalls += 1;
            if !is_reached {
                next = chain.pair().or_else(|| near.is_none().then(|| chain.harder().ok().flatten())?);
            }
        }
        let Some(deduction) = next else { break };
        is_reached |= goal.is_some_and(|goal| deduction.claims.iter().any(|&(site, mine)| goal(site, mine)));
        chain.take(deduction);
    }
    Derivation { is_finished: chain.pending.is_empty(), is_reached, deductions: chain.deductions, others }
}

impl Chain<'_> {
    fn take(&mut self, deduction: Deduction) {
        for &(site, mine) in &deduction.claims {
            self.field.settle(site, mine);
            self.pending.remove(&site);
            self.cores.remove(&site);
            for clue in self.field.clues_around(site).filter(|&clue| self.field.state(clue).unknown_count() > 0) {
                self.singles.push_back(clue);
                self.pairs.set(clue, true);
            }
        }
        self.deductions.push(deduction);
    }

    /// The deduction, if it has something to claim.
    fn claim(
        &self,
        technique: Technique,
        clues: Vec<Site>,
        claims: impl Iterator<Item = (Site, bool)>,
    ) -> Option<Deduction> {
        let claims: Vec<(Site, bool)> = claims.filter(|(site, _)| self.pending.contains_key(site)).collect();
        (!claims.is_empty()).then_some(Deduction { technique, clues, claims })
    }

    fn single(&mut self) -> Option<Deduction> {
        while let Some(clue) = self.singles.pop_front() {
            let (need, count) = (self.field.state(clue).need(), self.field.state(clue).unknown_count());
            if count > 0 && (need == 0 || need == count) {
                let claims = self.field.unknowns_around(clue).map(|cell| (cell, need > 0));
                if let Some(deduction) = self.claim(Technique::Single, vec![clue], claims) {
                    return Some(deduction);
                }
            }
        }
        None
    }

    /// Every way in which this clue settles something together with one other.
    fn pairs_of(&self, clue: Site) -> impl Iterator<Item = Deduction> {
        let grid = self.field.grid();
        self.field.overlaps(clue).filter_map(move |Overlap { clue: partner, ours, theirs }| {
            [((clue, ours), (partner, theirs)), ((partner, theirs), (clue, ours))].into_iter().find_map(
                |(fills, empties)| {
                    let excess = self.field.state(fills.0).need() - self.field.state(empties.0).need();
                    let mines = grid.towards(fills.0, fills.1).map(|cell| (cell, true));
                    let claims = mines.chain(grid.towards(empties.0, empties.1).map(|cell| (cell, false)));
                    (excess == fills.1.count() as i32)
                        .then(|| self.claim(Technique::Pair, vec![fills.0, empties.0], claims))?
                },
            )
        })
    }

    fn pair(&mut self) -> Option<Deduction> {
        while let Some(clue) = self.pairs.first() {
            // Clues side by side are the easiest to see.
            let apart = |pair: &Deduction| pair.clues[0].0.abs_diff(pair.clues[1].0) as usize;
            let is_awkward = |pair: &Deduction| apart(pair) != 1 && apart(pair) != self.field.grid().stride();
            if let Some(deduction) = self.pairs_of(clue).min_by_key(is_awkward) {
                return Some(deduction);
            }
            self.pairs.remove(clue);
        }
        None
    }

    fn harder(&mut self) -> Result<Option<Deduction>, OverBudget> {
        if self.cores.is_empty() {
            self.find_cells_that_need_no_total()?;
        }
        if self.cores.is_empty() { Ok(self.with_total()) } else { self.smallest_set() }
    }

    fn find_cells_that_need_no_total(&mut self) -> Result<(), OverBudget> {
        let mut analysis = Analysis::default();
        analysis.field.copy_from(&self.field);
        analysis.field.relax(|_| true, false);
        self.budget.spend(10 * self.field.grid().len() as u64)?;
        if self.field.total().is_some() {
            analysis.prove(self.effort).ok().filter(|findings| findings.complete).ok_or(OverBudget)?;
        }
        let forced = self
            .pending
            .keys()
            .filter(|&&site| self.field.total().is_none() || !analysis.field.state(site).is_unknown());
        self.cores = forced.map(|&site| (site, None)).collect();
        Ok(())
    }

    fn smallest_set(&mut self) -> Result<Option<Deduction>, OverBudget> {
        // A core can only shrink if a cell near it has been settled since it was found.
        let since = self.deductions.iter().rposition(|deduction| deduction.technique == Technique::Set).unwrap_or(0);
        let settled = self.deductions[since..].iter().flat_map(|deduction| &deduction.claims);
        let touched: BTreeSet<Site> = settled.flat_map(|&(site, _)| self.field.clues_around(site)).collect();
        let is_stale = |clue: &Site| {
            touched.contains(clue) || self.field.partners(*clue).any(|partner| touched.contains(&partner))
        };
        self.budget.spend(10 * self.cores.len() as u64)?;
        self.cores.values_mut().for_each(|core| _ = core.take_if(|clues| clues.iter().any(is_stale)));

        let mut best: Option<(Site, Vec<Site>)> = None;
        for (&site, core) in &mut self.cores {
            if core.is_none() {
                *core = sat::smallest_core(&self.field, (site, self.pending[&site]), &mut self.budget)?;
            }
            if let Some(clues) =
                core.as_ref().filter(|clues| best.as_ref().is_none_or(|best| clues.len() < best.1.len()))
            {
                best = Some((site, clues.clone()));
            }
            // Pairs have been tried, so nothing is smaller, except beside a crop.
            if best.as_ref().is_some_and(|best| best.1.len() <= 3) {
                break;
            }
        }
        Ok(best.and_then(|(target, clues)| {
            let grid = self.field.grid();
            // Cells that touch just the same of these clues are forced alike.
            let touches = |site: Site| clues.iter().map(move |&clue| grid.is_near(site, clue));
            let twins = self.field.cells_of(&clues).into_iter().filter(|&site| touches(site).eq(touches(target)));
            self.claim(Technique::Set, clues.clone(), twins.map(|site| (site, self.pending[&target])))
        }))
    }

    fn with_total(&mut self) -> Option<Deduction> {
        let field = &self.field;
        let is_live = |site: &Site| field.state(*site).is_clue() && field.state(*site).unknown_count() > 0;
        let clues: Vec<Site> = field.grid().sites().filter(is_live).collect();
        // The interior comes first, and once: its cells are all alike.
        let interior = self.pending.iter().find(|(site, _)| field.state(**site).is_interior());
        let targets =
            interior.into_iter().chain(self.pending.iter().filter(|(site, _)| !field.state(**site).is_interior()));
        let mut trials = Trials::new(Field::default(), self.effort);
        let mut best: Option<Vec<Site>> = None;
        for (&site, &mine) in targets.take(TOTAL_TRIES) {
            trials.base().copy_from(field);
            trials.base().settle(site, !mine);
            let needed = trials.shrink(&clues, true);
            if trials.all_answered && best.as_ref().is_none_or(|best| needed.len() < best.len()) {
                best = Some(needed);
            }
        }
        self.budget.spend(trials.spent() / 3).ok()?;
        let (clues, mut trials) = (best?, Trials::new(Field::default(), self.effort));
        trials.base().copy_from(field);
        let forced = trials.forced(&clues, true)?;
        let claims = self
            .pending
            .iter()
            .map(|(&site, &mine)| (site, mine))
            .filter(|&(site, _)| !forced.state(site).is_unknown());
        self.claim(Technique::Total, clues, claims)
    }
}
