//! Opens cells in a copy of a position, counts its layouts again and evaluates it.
//!
//! Every search makes its moves this way. The numbers are supposed ones: nothing here can reach the real mines.

use super::limits::SearchLimits;
use crate::board::Site;
use crate::guess::eval::{Evaluator, Value};
use crate::solve::Analysis;
use crate::work::OverBudget;

/// The work in an edge of a diagram. A site of the board is 1.
const EDGE: u64 = 2;

/// The position after one reveal, before any look further ahead.
#[derive(Clone, Copy, Debug)]
pub(in crate::guess) struct Successor {
    pub ln_layouts: f64,
    pub value: Value,
    pub has_safe_cells: bool,
    /// Whether no cell is unknown any more.
    pub is_solved: bool,
}

/// The buffers for one supposed position.
#[derive(Debug, Default)]
pub(in crate::guess) struct WhatIf {
    pub analysis: Analysis,
    pub evaluator: Evaluator,
}

impl WhatIf {
    /// Becomes a copy of the position with some cells opened, and counts it. Says whether any layout fits.
    pub fn reveal(
        &mut self,
        position: &Analysis,
        reveals: &[(Site, u8)],
        limits: &mut SearchLimits<'_>,
    ) -> Result<bool, OverBudget> {
        let Analysis { field, counter, .. } = &mut self.analysis;
        if field.grid() != position.field.grid() {
            counter.clear();
        }
        field.copy_from(&position.field);
        for &(site, number) in reveals {
            field.safe.retain(|&other| other != site);
            field.open(site, number);
        }
        limits.budget.spend(field.grid().len() as u64)?;
        match self.analysis.count(&limits.counting) {
            Ok(true) => limits.budget.spend(EDGE * self.analysis.counter.work())?,
            Ok(false) => return Err(OverBudget),
            Err(_) => return Ok(false),
        }
        self.analysis.settle_forced_by_shares();
        // The order of finding depends on how the position was reached, and a guess must not.
        self.analysis.field.safe.sort_unstable();
        Ok(true)
    }

    /// The value of the position that was made last.
    pub fn value(&mut self, limits: &mut SearchLimits<'_>) -> Result<Value, OverBudget> {
        let value = self.evaluator.value(&self.analysis, limits.network);
        limits.budget.spend(self.evaluator.work(limits.network))?;
        Ok(value)
    }

    /// The position after one reveal, unless the cell cannot show that number.
    pub fn look(
        &mut self,
        position: &Analysis,
        reveal: (Site, u8),
        limits: &mut SearchLimits<'_>,
    ) -> Result<Option<Successor>, OverBudget> {
        if !self.reveal(position, &[reveal], limits)? {
            return Ok(None);
        }
        let value = self.value(limits)?;
        let Analysis { field, counter, .. } = &self.analysis;
        let has_safe_cells = field.safe.iter().any(|&site| field.is_visible(site));
        Ok(Some(Successor { ln_layouts: counter.ln_layouts(), value, has_safe_cells, is_solved: field.unknown() == 0 }))
    }
}
