//! Reasons that a player can follow: proofs, nudges, and what is wrong with an impossible board.
//!
//! `chain` derives every mark, easiest first, and `trim` cuts that down to the easiest proof of one cell. Each `step`
//! then gets an `argument`, which is data, from `bounds` or `counting`, and a name from `patterns`. Only `words` speaks.

mod argument;
mod bounds;
mod chain;
mod counting;
mod mistake;
mod patterns;
mod step;
#[cfg(test)]
mod tests;
mod trim;
mod witness;
mod words;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub(crate) use self::argument::{Limit, Link, Number};
pub(crate) use self::mistake::impossible;
pub use self::step::Step;
use self::trim::{Ending, Trimmer};
use crate::board::{Cell, Error, Flags, Grid, Mark, Marks, Position, Site};
use crate::solve::Field;
use crate::work::Effort;

/// How much a nudge gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum NudgeLevel {
    /// Whether a safe move exists
    Whether,
    /// Which clues to look at
    Where,
    /// One safe cell and its proof
    Why,
}

impl NudgeLevel {
    /// The one that gives more away, if there is one.
    #[cfg(feature = "cli")]
    pub(crate) fn next(self) -> Self {
        if self == Self::Whether { Self::Where } else { Self::Why }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    All,
    Why(Cell),
    Nudge(NudgeLevel),
}

#[derive(Debug)]
pub(crate) enum Reasons {
    /// Every mark, easiest first. The opening is the easiest proof of a safe cell.
    All(Proof),
    Forced(Cell, Proof),
    /// With two layouts, in row order, in which the cell is a mine and is clear, if they were found in time.
    Undecided(Cell, Option<[Vec<bool>; 2]>),
    /// The easiest proof of a safe cell: empty if there is none.
    Nudge(NudgeLevel, Proof),
}

impl Reasons {
    pub fn is_cut_short(&self) -> bool {
        match self {
            Self::Nudge(NudgeLevel::Whether, _) => false,
            Self::All(proof) | Self::Forced(_, proof) | Self::Nudge(_, proof) => proof.cut_short,
            Self::Undecided(_, layouts) => layouts.is_none(),
        }
    }
}

/// The kinds of reasoning, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    /// A trusted flag is a mine.
    Flag,
    Single,
    /// The first clue fills its own cells with mines, and that uses up the second.
    Pair,
    Set,
    Total,
}

impl Kind {
    fn is_routine(self) -> bool {
        self <= Self::Single
    }
}

/// How hard a proof is, by its hardest step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, schemars::JsonSchema)]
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

/// A step before it is put into words.
#[derive(Clone, Debug)]
struct Deduction {
    kind: Kind,
    clues: Vec<Site>,
    /// Cells, and whether they are mines.
    claims: Vec<(Site, bool)>,
}

#[derive(Debug, Default)]
pub(crate) struct Proof {
    pub steps: Vec<Step>,
    /// For each cell that is settled: by which step, and how.
    settled: FxHashMap<Cell, (usize, Mark)>,
    /// For a proof of every mark: the easiest proof of a safe cell.
    pub opening: Option<Box<Proof>>,
    cut_short: bool,
}

impl Proof {
    /// Puts deductions into words, each by what the ones before it have settled.
    fn new(position: &Position, deductions: &[Deduction], effort: &Effort) -> Self {
        let (mut field, mut proof) = (blank_field(position), Self::default());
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
        self.steps
            .iter()
            .enumerate()
            .filter(|(index, step)| !step.is_routine() || index + 1 == self.steps.len())
            .map(|(_, step)| step)
    }

    /// The first of its hardest steps.
    pub fn hardest(&self) -> Option<&Step> {
        self.steps.iter().rev().max_by_key(|step| step.kind)
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        self.hardest().map(|step| match step.kind {
            Kind::Flag | Kind::Single => Difficulty::OneNumber,
            Kind::Set if step.pattern.is_none() => Difficulty::Chain,
            Kind::Pair | Kind::Set => Difficulty::Pattern,
            Kind::Total => Difficulty::Counting,
        })
    }

    /// What it takes, to follow "it takes": "the 1-2-1 pattern".
    pub fn idea(&self) -> Option<String> {
        self.hardest().map(|step| match (step.kind, step.pattern) {
            (Kind::Flag | Kind::Single, _) => "only one number at a time".to_owned(),
            (Kind::Total, _) => "mine counting".to_owned(),
            (_, Some(name)) => format!("the {name} pattern"),
            (Kind::Pair, None) => "two numbers together".to_owned(),
            (Kind::Set, None) => format!("a chain of {} numbers", step.clues.len()),
        })
    }

    /// The clues to look at first: those of its first step that is not routine, or else of its last.
    pub fn focus(&self) -> &[Cell] {
        self.steps.iter().find(|step| !step.is_routine()).or(self.steps.last()).map_or(&[], |step| &step.clues)
    }

    /// The clues of all steps, in row order.
    pub fn clues(&self) -> Vec<Cell> {
        let mut clues: Vec<Cell> = self.steps.iter().flat_map(|step| &step.clues).copied().collect();
        clues.sort_unstable();
        clues.dedup();
        clues
    }
}

/// The position with nothing settled. Even a trusted flag takes a step.
fn blank_field(position: &Position) -> Field {
    Field::new(&position.clone().with_flags(Flags::Judge))
}

/// Answers a question about a position's marks.
pub(crate) fn answer(
    position: &Position,
    marks: &Marks,
    question: Question,
    effort: &Effort,
) -> Result<Reasons, Error> {
    if let Question::Why(cell) = question {
        position.check_hidden(cell)?;
        if marks.of(cell).is_none() {
            return Ok(Reasons::Undecided(cell, witness::pair(position, cell, effort)));
        }
    }
    if let Question::Nudge(level) = question
        && marks.with(Mark::Safe).next().is_none()
    {
        return Ok(Reasons::Nudge(level, Proof::default()));
    }
    let grid = Grid::new(position.board().size(), position.cropped());
    let is_wanted =
        |site: Site, mine: bool| if let Question::Why(cell) = question { site == grid.site(cell) } else { !mine };
    let chain = chain::deduce(position, marks, (question != Question::All).then_some(&is_wanted), effort);
    let trimmer = Trimmer::new(position, &chain.deductions, effort);
    let others = chain.others.iter().map(|(after, deduction)| Ending { deduction, after: *after });
    let easiest = trimmer
        .easiest(others, is_wanted)
        .map(|(ending, site)| Proof::new(position, &trimmer.proof_of(ending, site), effort));
    let cut_short = || Proof { cut_short: true, ..Proof::default() };
    Ok(match question {
        Question::All => {
            let all = Proof::new(position, &chain.deductions, effort);
            Reasons::All(Proof { opening: easiest.map(Box::new), cut_short: !chain.is_finished, ..all })
        }
        Question::Why(cell) => Reasons::Forced(cell, easiest.unwrap_or_else(cut_short)),
        Question::Nudge(level) => Reasons::Nudge(level, easiest.unwrap_or_else(cut_short)),
    })
}
