//! Sharpens the beliefs about a component by counting *windows* of it exactly.
//!
//! A window is the clues nearest to one clue. The clues outside it speak only through their messages to the cells on its
//! rim, so the loops that mislead belief propagation are counted right where they matter: close to the cell. Windows
//! are as large as the budget allows.

use super::MineShare;
use super::belief::Beliefs;
use super::component::{Component, Scratch};
use crate::board::Site;
use crate::solve::field::Field;
use crate::solve::sites::SiteSet;
use crate::work::Budget;

/// The fewest clues that are worth a window, and the most that one has.
const CLUES: std::ops::RangeInclusive<usize> = 6..=160;
/// The nearest of a window's clues, one in this many, need no window of their own.
const CORE: usize = 6;
/// Gathering and planning a clue takes as long as making this many edges.
const CLUE_WORK: u64 = 12;

pub(super) struct Windows<'a> {
    field: &'a Field,
    /// The same field with no clues but the window's.
    blinkered: Field,
    window: Component,
    inside: SiteSet,
    /// The clues that have been in the core of a window.
    done: SiteSet,
    /// How many clues have not, in all components.
    waiting: usize,
    /// The clues in the next window.
    size: usize,
}

impl<'a> Windows<'a> {
    /// For components that have this many clues together.
    pub fn new(field: &'a Field, waiting: usize) -> Self {
        let (mut blinkered, mut inside, mut done) = (Field::default(), SiteSet::default(), SiteSet::default());
        blinkered.copy_from(field);
        blinkered.relax(|_| false, false);
        inside.reset(field.grid().len());
        done.reset(field.grid().len());
        Self { field, blinkered, window: Component::default(), inside, done, waiting, size: *CLUES.end() }
    }

    /// Gives each cell of an unswept component its share in the window that reaches furthest around it.
    pub fn sharpen(
        &mut self,
        component: &mut Component,
        beliefs: &Beliefs,
        prior: f64,
        scratch: &mut Scratch,
        budget: &mut Budget<'_>,
    ) {
        let mut reaches = vec![0; component.cells.len()];
        for &centre in &component.clues {
            if self.done.contains(centre) || !self.sweep_around(centre, scratch, budget) {
                continue;
            }
            let Component { clues, cells, diagram, .. } = &self.window;
            let odds = beliefs.odds_without(clues, cells, prior);
            let mut chances: Vec<_> = cells.iter().copied().zip(diagram.chances_at(&odds, &mut scratch.wide)).collect();
            chances.sort_unstable_by_key(|&(cell, _)| cell);
            let is_whole = clues.len() == component.clues.len();
            for (rank, &clue) in clues.iter().enumerate() {
                let is_core = is_whole || rank * CORE < clues.len();
                self.waiting -= usize::from(is_core && self.done.insert(clue));
                let reach = if is_whole { usize::MAX } else { clues.len() / (rank + 1) };
                for cell in self.field.unknowns_around(clue) {
                    let index = component.cells.partition_point(|&other| other < cell);
                    if reach > reaches[index].max(1) {
                        let (_, chance) = chances[chances.partition_point(|&(other, _)| other < cell)];
                        (reaches[index], component.shares[index]) = (reach, MineShare::undecided(chance));
                    }
                }
            }
        }
    }

    /// Sweeps the largest window that its share of the budget pays for, and says whether there is one.
    fn sweep_around(&mut self, centre: Site, scratch: &mut Scratch, budget: &mut Budget<'_>) -> bool {
        while budget.left() > 0 {
            self.gather(centre);
            let clues = self.window.clues.len() as u64;
            // About half of a core is new.
            let allowed = budget.left() * self.size.div_ceil(2 * CORE).min(self.waiting) as u64 / self.waiting as u64;
            self.heed_window(true);
            self.window.sweep(&self.blinkered, allowed.saturating_sub(CLUE_WORK * clues), scratch);
            self.heed_window(false);
            let _ = budget.spend(self.window.work + CLUE_WORK * clues);
            if self.window.swept {
                let is_cheap = 2 * self.window.work < allowed;
                self.size = (self.size + usize::from(is_cheap) * self.size.div_ceil(16)).min(*CLUES.end());
                return true;
            }
            if self.size == *CLUES.start() {
                break;
            }
            self.size = (self.size * 3 / 4).max(*CLUES.start());
        }
        false
    }

    /// Lists the window's clues, breadth first.
    fn gather(&mut self, centre: Site) {
        let clues = &mut self.window.clues;
        clues.clear();
        clues.push(centre);
        self.inside.insert(centre);
        let mut next = 0;
        while let Some(&clue) = clues.get(next) {
            next += 1;
            let room = self.size - clues.len();
            clues.extend(self.field.partners(clue).filter(|&partner| self.inside.insert(partner)).take(room));
        }
        clues.iter().for_each(|&clue| _ = self.inside.remove(clue));
    }

    fn heed_window(&mut self, is_heeded: bool) {
        self.window.clues.iter().for_each(|&clue| self.blinkered.heed(clue, is_heeded));
    }
}
