//! What can be asked about a position's marks, and the answer.

use serde::{Deserialize, Serialize};

use super::deduction::blank_field;
use super::trim::{Ending, Trimmer};
use super::{Proof, Step, chain, witness};
use crate::board::{Cell, Error, Mark, Marks, Position, Site};
use crate::work::Effort;

/// With more sites than this, a proof for one cell is not worth going over the whole board for.
const LARGE_BOARD: usize = 3000;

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
    pub fn shown_steps(&mut self) -> &mut [Step] {
        match self {
            Self::Undecided(..) | Self::Nudge(NudgeLevel::Whether, _) => &mut [],
            Self::All(proof) | Self::Forced(_, proof) | Self::Nudge(_, proof) => &mut proof.steps,
        }
    }

    pub fn is_cut_short(&self) -> bool {
        match self {
            Self::Nudge(NudgeLevel::Whether, _) => false,
            Self::All(proof) | Self::Forced(_, proof) | Self::Nudge(_, proof) => proof.cut_short,
            Self::Undecided(_, layouts) => layouts.is_none(),
        }
    }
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
    let blank = blank_field(position);
    let grid = *blank.grid();
    let is_wanted =
        |site: Site, mine: bool| if let Question::Why(cell) = question { site == grid.site(cell) } else { !mine };
    let deduce =
        |near| chain::deduce(position, &blank, marks, (question != Question::All).then_some(&is_wanted), near, effort);
    let nearby = match question {
        Question::Why(cell) if grid.len() > LARGE_BOARD => Some(deduce(Some(cell))),
        _ => None,
    };
    let chain = nearby.filter(|chain| chain.is_reached).unwrap_or_else(|| deduce(None));
    let trimmer = Trimmer::new(&blank, &chain.deductions, effort);
    let others = chain.others.iter().map(|(after, deduction)| Ending { deduction, after: *after });
    let easiest = trimmer
        .easiest(others, is_wanted)
        .map(|(ending, site)| Proof::new(position, &blank, &trimmer.proof_of(ending, site), effort));
    let cut_short = || Proof { cut_short: true, ..Proof::default() };
    Ok(match question {
        Question::All => {
            let all = Proof::new(position, &blank, &chain.deductions, effort);
            Reasons::All(Proof { opening: easiest.map(Box::new), cut_short: !chain.is_finished, ..all })
        }
        Question::Why(cell) => Reasons::Forced(cell, easiest.unwrap_or_else(cut_short)),
        Question::Nudge(level) => Reasons::Nudge(level, easiest.unwrap_or_else(cut_short)),
    })
}
