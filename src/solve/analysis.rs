//! Runs the rules, SAT and the counter on one field, in the order that suits the question.

use super::count::Counter;
use super::field::Field;
use super::sat::{self, Proof};
use super::{Contradiction, Stop};
use crate::board::{Position, Site};
use crate::work::Effort;

/// On a board of up to this many sites the counter goes before SAT, with this share of its effort.
const SMALL_BOARD: usize = 3000;
const QUICK_EFFORT: f64 = 0.002;

/// What the counter's shares are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    Exact,
    Estimated,
    /// There are none: it is not even known that any layout fits.
    Missing,
}

/// How far an analysis got. The cells that it found are settled in the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Findings {
    /// Whether every forced cell was found.
    pub complete: bool,
    pub odds: Precision,
}

impl Findings {
    const EXACT: Self = Self { complete: true, odds: Precision::Exact };
}

#[derive(Debug, Default)]
pub struct Analysis {
    pub field: Field,
    pub counter: Counter,
    forced: Vec<(Site, bool)>,
}

impl Analysis {
    /// A position with nothing worked out yet.
    pub fn of(position: &Position) -> Self {
        let mut analysis = Self::default();
        analysis.load(position);
        analysis
    }

    /// Starts over with another position, keeping the buffers and nothing else.
    pub fn load(&mut self, position: &Position) {
        self.field.load(position);
        self.counter.clear();
    }

    /// Works out the odds and nothing more: forced cells show in their shares, and may stay unsettled.
    /// Says whether that could be done exactly.
    pub fn count(&mut self, effort: &Effort) -> Result<bool, Contradiction> {
        self.field.apply_rules()?;
        Ok(self.counter.sweep(&self.field, effort)? && self.counter.weigh(&self.field, effort)?)
    }

    /// Becomes a copy of a field with this total, counted and with its forced cells settled. Says whether the total
    /// fits, and that could be done exactly.
    pub fn count_with_total(&mut self, field: &Field, total: usize, effort: &Effort) -> bool {
        self.field.copy_from(field);
        self.field.set_total(total);
        self.counter.clear();
        self.count_and_settle(effort) == Ok(true)
    }

    /// Settles every forced cell, and works out the odds of the others.
    ///
    /// SAT proves what the clues force. What the total adds comes from the counter, which is far quicker at
    /// it, or from a totalizer when counting is over budget.
    pub fn prove(&mut self, effort: &Effort) -> Result<Findings, Contradiction> {
        self.prove_within(effort, effort)
    }

    pub(super) fn prove_within(&mut self, proving: &Effort, counting: &Effort) -> Result<Findings, Contradiction> {
        self.field.apply_rules()?;
        if self.prove_what_is_counted(proving, counting) && self.count_and_settle(counting)? {
            return Ok(Findings::EXACT);
        }
        let mut proof = sat::prove(&mut self.field, proving)?;
        if self.count_and_settle(counting)? {
            return Ok(Findings::EXACT);
        }
        if self.field.mines_left()?.is_some() && !(proof.complete && proof.witnesses.leave_total_idle()) {
            // If the clues alone were too hard, they are no easier with a totalizer.
            let unknown = self.field.unknown();
            proof = if proof.complete {
                sat::prove_with_total(&mut self.field, proving, Field::apply_rules)?
            } else {
                Proof::default()
            };
            if self.field.unknown() < unknown && self.count_and_settle(counting)? {
                return Ok(Findings::EXACT);
            }
        }
        if proof.has_layout {
            self.counter.estimate(&self.field, counting);
        }
        Ok(Findings {
            complete: proof.complete,
            odds: if proof.has_layout { Precision::Estimated } else { Precision::Missing },
        })
    }

    /// Has a quick count name the cells that the clues force, and SAT prove just those. Most of SAT's own search goes
    /// into showing that the other cells are not forced. Says whether that worked, and changes nothing if not.
    fn prove_what_is_counted(&mut self, proving: &Effort, counting: &Effort) -> bool {
        let Self { field, counter, .. } = self;
        let quick = Effort::new(QUICK_EFFORT * counting.factor);
        let is_proved = field.grid().len() <= SMALL_BOARD
            && counter.sweep(field, &quick) == Ok(true)
            && counter.components().all(|part| sat::confirm(field, &part.clues, part.forced(), proving));
        if is_proved {
            self.settle_forced_by_clues();
        }
        is_proved
    }

    /// Does the least work that finds a safe cell, which then waits in `field.safe`. If there is none, the
    /// field and the odds are just what [`Analysis::prove`] would leave, and the findings are returned. A game in
    /// play has a layout, so where the odds would be missing they are estimated.
    pub fn find_safe(&mut self, effort: &Effort) -> Result<Option<Findings>, Contradiction> {
        let findings = loop {
            self.field.apply_rules_until_safe()?;
            if !self.field.safe.is_empty() {
                return Ok(None);
            }
            let all_swept = self.counter.sweep(&self.field, effort)?;
            if self.settle_forced_by_clues() {
                continue;
            }
            if !(all_swept && self.counter.weigh(&self.field, effort)?) {
                break self.prove(effort)?;
            }
            if !self.settle_forced_by_shares() {
                break Findings::EXACT;
            }
        };
        if !self.field.safe.is_empty() {
            return Ok(None);
        }
        if findings.odds == Precision::Missing {
            self.counter.estimate(&self.field, effort);
        }
        Ok(Some(findings))
    }

    /// Leaves the field and the odds just as [`Analysis::prove`] would, but by counting alone where that is enough.
    pub fn settle_all(&mut self, effort: &Effort) -> Result<Findings, Contradiction> {
        if self.count_and_settle(effort)? { Ok(Findings::EXACT) } else { self.prove(effort) }
    }

    /// An unknown cell's chance of being a mine, once the odds have been worked out.
    pub fn chance(&self, site: Site) -> f64 {
        let group = self.counter.groups().find(|(cells, _)| cells.contains(&site)).map(|(_, share)| share);
        group.or(self.counter.interior()).unwrap_or_default().chance()
    }

    /// The unknown cells that are mines in one layout that fits.
    pub fn any_layout(&mut self, effort: &Effort) -> Result<Vec<Site>, Stop> {
        if self.count(effort)? {
            Ok(self.counter.any_layout(&self.field)?)
        } else {
            sat::any_layout(&self.field, effort)
        }
    }

    /// Counts until no share is forced. Says whether that could be done exactly.
    fn count_and_settle(&mut self, effort: &Effort) -> Result<bool, Contradiction> {
        while self.count(effort)? {
            if !self.settle_forced_by_shares() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn settle_forced_by_clues(&mut self) -> bool {
        for (cells, mine) in self.counter.forced_by_clues() {
            self.forced.extend(cells.iter().map(|&cell| (cell, mine)));
        }
        self.settle_forced()
    }

    /// Settles the cells whose shares are forced, and says whether there were any. The other shares still hold.
    pub fn settle_forced_by_shares(&mut self) -> bool {
        for (cells, share) in self.counter.groups() {
            if let Some(mine) = share.forced() {
                self.forced.extend(cells.iter().map(|&cell| (cell, mine)));
            }
        }
        if let Some(mine) = self.counter.interior().and_then(|share| share.forced()) {
            self.forced.extend(self.field.interior().map(|cell| (cell, mine)));
        }
        self.settle_forced()
    }

    /// Says whether there was anything to settle.
    fn settle_forced(&mut self) -> bool {
        let any = !self.forced.is_empty();
        self.field.settle_all(self.forced.drain(..));
        any
    }
}

/// Whether a layout fits the position, as far as a quick look can tell. The readers use this to check a reading.
pub(crate) fn may_be_possible(position: &Position) -> bool {
    let mut analysis = Analysis::of(position);
    analysis.count(&Effort::new(0.02)).is_ok()
}
