//! A proof: steps in order, each of which may use what the earlier ones settled.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::deduction::Deduction;
use super::step::{Idea, Step};
use crate::board::{Board, Cell, Mark, Position, Tile};
use crate::order::Order;
use crate::solve::Field;
use crate::work::Effort;

/// How hard a proof is, by its hardest step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Difficulty {
    /// One number at a time.
    OneNumber,
    /// Two numbers together, or a shape that has a name.
    Pattern,
    /// More numbers than that.
    Chain,
    /// The mines that are left must be counted.
    Counting,
}

#[derive(Debug, Default)]
pub(crate) struct Proof {
    pub steps: Vec<Step>,
    /// For each cell that is settled: by which step, and how.
    pub(super) settled: FxHashMap<Cell, (usize, Mark)>,
    /// For a proof of every mark: the easiest proof of a safe cell.
    pub opening: Option<Box<Proof>>,
    pub(super) cut_short: bool,
}

impl Proof {
    /// Argues each deduction from what the ones before it have settled.
    pub(super) fn new(position: &Position, blank: &Field, deductions: &[Deduction], effort: &Effort) -> Self {
        let (mut field, mut proof) = (blank.clone(), Self::default());
        for (index, deduction) in deductions.iter().enumerate() {
            let step = Step::new(position, &field, deduction, effort);
            proof.settled.extend(step.safe.iter().map(|&cell| (cell, (index, Mark::Safe))));
            proof.settled.extend(step.mines.iter().map(|&cell| (cell, (index, Mark::Mine))));
            proof.steps.push(step);
            field.settle_all(deduction.claims.iter().copied());
        }
        proof
    }

    /// What the first `steps` steps say of a cell.
    pub fn mark(&self, cell: Cell, steps: usize) -> Option<Mark> {
        self.settled.get(&cell).filter(|&&(step, _)| step < steps).map(|&(_, mark)| mark)
    }

    /// The steps that are not routine, and the last.
    pub fn lessons(&self) -> impl Iterator<Item = &Step> {
        let (earlier, last) = self.steps.split_at(self.steps.len().saturating_sub(1));
        earlier.iter().filter(|step| !step.is_routine()).chain(last)
    }

    /// The steps that are news, each with its place: the last, and all but those that only find mines which have a flag.
    pub fn news(&self, board: &Board) -> Vec<(usize, &Step)> {
        let is_news = |&(index, step): &(usize, &Step)| {
            index + 1 == self.steps.len()
                || !step.safe.is_empty()
                || step.mines.iter().any(|&mine| board[mine] != Tile::Flag)
        };
        self.steps.iter().enumerate().filter(is_news).collect()
    }

    /// What the first of its hardest steps takes.
    pub fn idea(&self) -> Option<Idea> {
        self.steps.iter().rev().max_by_key(|step| step.technique).map(Step::idea)
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        self.idea().map(|idea| match idea {
            Idea::TakesOneNumber => Difficulty::OneNumber,
            Idea::TakesTwoNumbers | Idea::TakesPattern { .. } => Difficulty::Pattern,
            Idea::TakesChain { .. } => Difficulty::Chain,
            Idea::TakesCounting => Difficulty::Counting,
        })
    }

    /// The clues to look at first: those of its first step that is not routine, or else of its last.
    pub fn focus(&self) -> &[Cell] {
        self.steps.iter().find(|step| !step.is_routine()).or(self.steps.last()).map_or(&[], |step| &step.clues)
    }

    /// The clues of all steps, in row order.
    pub fn clues(&self) -> Vec<Cell> {
        let mut clues: Vec<Cell> = self.steps.iter().flat_map(|step| &step.clues).copied().collect();
        clues.order();
        clues.dedup();
        clues
    }
}
