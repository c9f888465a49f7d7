//! Budgets counted in work rather than seconds, so that every run gives the same answer.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

/// How far a long call has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done, in a few words.
    pub stage: &'static str,
    /// The share of this stage's budget that is used up. The stage may well finish early.
    pub spent: f64,
}

type Hook = Arc<dyn Fn(Progress) -> ControlFlow<()> + Send + Sync>;

/// How much work a call may do, and whom it tells.
#[derive(Clone)]
pub struct Effort {
    /// Multiplies every budget.
    pub factor: f64,
    pub hook: Option<Hook>,
}

impl Effort {
    pub fn new(factor: f64) -> Self {
        Self { factor, hook: None }
    }

    /// The factor, unless it is negative or not a number.
    pub fn checked(factor: f64) -> Option<f64> {
        (factor >= 0.0).then_some(factor)
    }

    /// Whether a factor is one that an option or a JSON request may ask for.
    pub fn is_reasonable(factor: f64) -> bool {
        factor > 0.0 && factor <= 1e6
    }

    pub fn scale(&self, units: u64) -> u64 {
        (units as f64 * self.factor) as u64
    }

    /// Asks the hook whether the caller has given up, in which case results may have been cut short.
    pub fn is_cancelled(&self, stage: &'static str) -> bool {
        self.hook.as_ref().is_some_and(|hook| hook(Progress { stage, spent: 1.0 }).is_break())
    }

    /// A budget of `units` at effort 1.
    pub fn budget(&self, stage: &'static str, units: u64) -> Budget<'_> {
        let limit = self.scale(units);
        Budget { stage, limit, spent: 0, next_report: limit / Budget::REPORTS, hook: self.hook.as_ref() }
    }
}

impl Default for Effort {
    fn default() -> Self {
        Self::new(1.0)
    }
}

impl fmt::Debug for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Effort").field("factor", &self.factor).finish_non_exhaustive()
    }
}

/// A budget ran out, or the caller cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OverBudget;

/// The work that one stage may still do.
pub(crate) struct Budget<'a> {
    stage: &'static str,
    limit: u64,
    spent: u64,
    /// Never above `limit`, so that `spend` makes one comparison.
    next_report: u64,
    hook: Option<&'a Hook>,
}

impl Budget<'_> {
    /// How often the hook hears from a stage that uses its whole budget.
    const REPORTS: u64 = 200;

    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn spend(&mut self, units: u64) -> Result<(), OverBudget> {
        self.spent = self.spent.saturating_add(units);
        if self.spent <= self.next_report { Ok(()) } else { self.report() }
    }

    #[cold]
    fn report(&mut self) -> Result<(), OverBudget> {
        if self.spent > self.limit {
            return Err(OverBudget);
        }
        let progress = Progress { stage: self.stage, spent: self.spent as f64 / self.limit as f64 };
        if self.hook.is_some_and(|hook| hook(progress).is_break()) {
            self.spent = u64::MAX;
            return Err(OverBudget);
        }
        self.next_report = self.limit.min(self.spent.saturating_add(self.limit / Self::REPORTS));
        Ok(())
    }
}
