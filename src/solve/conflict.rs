//! Finds out why no layout fits: a set of clues that cannot all hold, with none to spare.
//!
//! It tries the position with some of its clues left out, and keeps leaving out those that the contradiction can
//! do without.

use rustc_hash::FxHashSet;

use super::{Analysis, Contradiction, Field, Stop, sat};
use crate::board::{Cell, Flags, Position, Site, Tile};
use crate::order::Order;
use crate::work::{Budget, Effort, OverBudget};

/// The sites visited while narrowing a conflict down: a few seconds.
const WORK: u64 = 150_000_000;
/// The share of the usual effort that one trial of a set of clues gets.
pub(crate) const TRIAL_EFFORT: f64 = 0.02;

#[derive(Debug)]
pub(crate) struct Conflict {
    /// Clues and trusted flags, in row order.
    pub cells: Vec<Cell>,
    pub uses_total: bool,
    /// False if the budget ran out before every spare clue was dropped.
    pub minimal: bool,
    /// When the clues fit each other: the fewest and the most mines that they allow.
    pub mines_range: Option<(usize, usize)>,
}

/// Answers whether some of a position's clues have a layout.
pub(crate) struct Trials<'a> {
    /// Every clue, and the cells that are taken as settled. Trusted flags are unknown cells here.
    base: Field,
    analysis: Analysis,
    effort: Effort,
    budget: Budget<'a>,
    /// Whether every trial so far got its answer.
    pub all_answered: bool,
}

impl<'a> Trials<'a> {
    pub fn new(base: Field, effort: &'a Effort) -> Self {
        let budget = effort.budget("narrowing the clues down", WORK);
        Self {
            base,
            analysis: Analysis::default(),
            effort: Effort::new(effort.factor * TRIAL_EFFORT),
            budget,
            all_answered: true,
        }
    }

    pub fn is_affordable(&self) -> bool {
        self.budget.left() > 0
    }

    pub fn spent(&self) -> u64 {
        self.budget.spent()
    }

    /// Changes what is known before any clue is used.
    pub fn base(&mut self) -> &mut Field {
        &mut self.base
    }

    /// The field with every cell settled that these clues force, if that can be worked out.
    pub fn forced(&mut self, kept: &[Site], with_total: bool) -> Option<&Field> {
        let counted = self.count(kept, with_total);
        self.all_answered &= counted == Ok(true);
        (counted == Ok(true)).then(|| {
            self.analysis.settle_forced_by_shares();
            &self.analysis.field
        })
    }

    /// Loads only the `kept` clues. A kept site that is unknown is a trusted flag.
    fn load(&mut self, kept: &[Site], with_total: bool) {
        let (field, set) = (&mut self.analysis.field, kept.iter().copied().collect::<FxHashSet<Site>>());
        field.copy_from(&self.base);
        field.relax(|clue| set.contains(&clue), with_total);
        kept.iter().filter(|&&site| self.base.state(site).is_unknown()).for_each(|&flag| field.settle(flag, true));
    }

    /// Whether these clues are sure to have no layout.
    pub fn conflict(&mut self, kept: &[Site], with_total: bool) -> bool {
        match self.try_fit(kept, with_total) {
            Ok(()) => false,
            Err(Stop::Contradiction(_)) => true,
            Err(Stop::OverBudget) => {
                self.all_answered = false;
                false
            }
        }
    }

    /// Says whether the counter could do it.
    fn count(&mut self, kept: &[Site], with_total: bool) -> Result<bool, Stop> {
        self.budget.spend(self.base.grid().len() as u64 + 30 * kept.len() as u64)?;
        self.load(kept, with_total);
        let counted = self.analysis.count(&self.effort);
        self.budget.spend(3 * self.analysis.counter.work())?;
        Ok(counted?)
    }

    fn try_fit(&mut self, kept: &[Site], with_total: bool) -> Result<(), Stop> {
        if self.count(kept, with_total)? {
            return Ok(());
        }
        self.budget.spend((WORK as f64 * self.effort.factor) as u64)?;
        sat::any_layout(&self.analysis.field, &self.effort).map(drop)
    }

    /// Shrinks conflicting `clues` until none is spare, keeping early ones where there is a choice.
    /// This is Junker's QuickXplain.
    pub fn shrink(&mut self, clues: &[Site], with_total: bool) -> Vec<Site> {
        self.needed(&mut Vec::new(), true, clues, with_total)
    }

    fn needed(&mut self, kept: &mut Vec<Site>, retry: bool, clues: &[Site], with_total: bool) -> Vec<Site> {
        if retry && self.conflict(kept, with_total) {
            return Vec::new();
        }
        if clues.len() <= 1 || self.budget.spend(1) == Err(OverBudget) {
            self.all_answered &= clues.len() <= 1;
            return clues.to_vec();
        }
        let (early, late) = clues.split_at(clues.len() / 2);
        let mut given = |extra: &[Site], clues: &[Site]| {
            kept.extend(extra);
            let needed = self.needed(kept, !extra.is_empty(), clues, with_total);
            kept.truncate(kept.len() - extra.len());
            needed
        };
        let from_late = given(early, late);
        [given(&from_late, early), from_late].concat()
    }
}

/// Explains a contradiction that the solver met in this position.
pub(crate) fn find(position: &Position, contradiction: Contradiction, effort: &Effort) -> Conflict {
    let base = Field::new(&position.clone().with_flags(Flags::Judge));
    let (grid, board) = (*base.grid(), position.board());
    let says_something = |&cell: &Cell| match board[cell] {
        Tile::Clue(number) => number > 0 || base.state(grid.site(cell)).unknown_count() > 0,
        Tile::Flag => position.flags() == Flags::Trust,
        Tile::Hidden => false,
    };
    let mut cells: Vec<Cell> = board.size().cells().filter(says_something).collect();
    let sites = |cells: &[Cell]| cells.iter().map(|&cell| grid.site(cell)).collect::<Vec<Site>>();
    let mut trials = Trials::new(base, effort);

    // The total is blamed only if the clues fit each other.
    trials.load(&sites(&cells), false);
    let (contradiction, mines_range) = match (contradiction, trials.analysis.count(effort)) {
        (_, Err(near)) => (near, None),
        (Contradiction::Total, Ok(true)) => {
            let (known, (least, most)) = (trials.analysis.field.known_mines(), trials.analysis.counter.mines_range());
            (contradiction, Some((known + least, known + most)))
        }
        (Contradiction::Total, Ok(false)) => {
            (sat::prove(&mut trials.analysis.field, effort).err().unwrap_or(contradiction), None)
        }
        (Contradiction::Near(_), Ok(_)) => (contradiction, None),
    };
    let uses_total = contradiction == Contradiction::Total;
    if let Contradiction::Near(site) = contradiction {
        // Conflicts are nearly always local, so look in ever wider squares.
        let centre = grid.cell(site).expect("a clue is on the board");
        cells.order_by_key(|cell| cell.distance(centre));
        let mut counts = (0..10).map(|power| cells.partition_point(|cell| cell.distance(centre) < 1 << power));
        let enough = counts.find(|&count| trials.conflict(&sites(&cells[..count]), false));
        cells.truncate(enough.unwrap_or(cells.len()));
    }
    let mut needed = trials.shrink(&sites(&cells), uses_total);
    needed.order();
    let cells = needed.into_iter().filter_map(|site| grid.cell(site)).collect();
    Conflict { cells, uses_total, minimal: trials.all_answered, mines_range }
}

/// Clues that cannot all hold, if the position is impossible.
#[cfg(feature = "vision")]
pub(crate) fn conflicting_cells(position: &Position) -> Vec<Cell> {
    let (mut analysis, effort) = (Analysis::default(), Effort::default());
    analysis.load(position);
    analysis.prove(&effort).err().map_or_else(Vec::new, |found| find(position, found, &effort).cells)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solve::brute;

    proptest! {
        #![proptest_config(brute::seeded(2500))]

        #[test]
        fn a_conflict_has_no_spare_clue(position in brute::positions()) {
            let mut analysis = Analysis::of(&position);
            if let Err(contradiction) = analysis.prove(&Effort::default()) {
                let Conflict { cells, uses_total, minimal, mines_range } = find(&position, contradiction, &Effort::default());
                let fits = |without: Option<Cell>, total: bool| {
                    !brute::layouts_using(&position, |cell| cells.contains(&cell) && Some(cell) != without, total).is_empty()
                };
                prop_assert!(minimal && !fits(None, uses_total));
                prop_assert!(cells.iter().all(|&cell| fits(Some(cell), uses_total)));
                let totals = || brute::layouts_using(&position, |_| true, false).into_iter().map(|mines| mines.count_ones() as usize);
                prop_assert_eq!(mines_range, totals().min().zip(totals().max()));
                prop_assert_eq!(uses_total, mines_range.is_some());
            }
        }
    }
}
