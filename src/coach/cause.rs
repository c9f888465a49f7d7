//! Why a player made a mistake, judged from where they were looking.

use serde::{Deserialize, Serialize};

use super::{Click, Grade};
use crate::board::Cell;
use crate::engine::Answer;
use crate::explain::{self, Difficulty, Idea, Pattern, Question, Reasons};
use crate::game::Move;
use crate::order::Order;
use crate::work::Effort;

/// A player sees the cells up to this far from the one that they click.
const IN_SIGHT: usize = 2;
/// The proofs of this many safe cells are weighed, the nearest first.
const WEIGHED: usize = 24;
/// Out of sight, a proof that is one grade harder is as hard to find as one that is this many cells further off.
const CELLS_A_GRADE: usize = 4;
/// In seconds: a slip comes this soon after the move before it, and a click this soon was aimed before that one showed.
const SLIP: f64 = 1.2;
const UNSEEING: f64 = 0.5;
/// No more clicks than this are opening gambles.
const MOST_GAMBLES: usize = 12;

/// What it takes to find a safe cell, or a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Logic {
    OneNumber,
    TwoNumbers,
    Pattern(Pattern),
    Chain,
    Counting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Cause {
    /// A blind click at the start, to find a large opening. It is a tactic for speed, and no mistake.
    OpeningGamble,
    /// A quick click that landed beside a plainly safe cell.
    Slip,
    /// A chord on a wrong flag.
    WrongFlag,
    Missed(Logic),
    PoorGuess,
}

impl Logic {
    pub(super) fn of(reasons: &Reasons) -> Option<Self> {
        let (Reasons::Forced(_, proof) | Reasons::Nudge(_, proof)) = reasons else { return None };
        proof.idea().map(|idea| match idea {
            Idea::TakesOneNumber => Self::OneNumber,
            Idea::TakesTwoNumbers => Self::TwoNumbers,
            Idea::TakesPattern { pattern } => Self::Pattern(pattern),
            Idea::TakesChain { .. } => Self::Chain,
            Idea::TakesCounting => Self::Counting,
        })
    }

    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::OneNumber => Difficulty::OneNumber,
            Self::TwoNumbers | Self::Pattern(_) => Difficulty::Pattern,
            Self::Chain => Difficulty::Chain,
            Self::Counting => Difficulty::Counting,
        }
    }

    pub fn pattern(self) -> Option<Pattern> {
        if let Self::Pattern(pattern) = self { Some(pattern) } else { None }
    }
}

impl Cause {
    /// Its name for programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::OpeningGamble => "opening-gamble",
            Self::Slip => "slip",
            Self::WrongFlag => "wrong-flag",
            Self::Missed(Logic::OneNumber) => "missed-one-number",
            Self::Missed(Logic::TwoNumbers | Logic::Pattern(_)) => "missed-pattern",
            Self::Missed(Logic::Chain) => "missed-chain",
            Self::Missed(Logic::Counting) => "missed-count",
            Self::PoorGuess => "poor-guess",
        }
    }

    pub fn pattern(self) -> Option<Pattern> {
        if let Self::Missed(logic) = self { logic.pattern() } else { None }
    }
}

/// The safe cell that a player who looks at `focus` could best have found, and what that takes if a proof is found in time.
pub(super) fn nearest_safe(answer: &Answer, focus: Cell, effort: &Effort) -> Option<(Cell, Option<Logic>)> {
    let mut cells: Vec<Cell> = answer.hint.safe_cells().collect();
    cells.order_by_key(|cell| (cell.distance(focus), cell.row.abs_diff(focus.row) + cell.col.abs_diff(focus.col)));
    let is_any_in_sight = cells.first()?.distance(focus) <= IN_SIGHT;
    let mut best: Option<(usize, Cell, Option<Logic>)> = None;
    for cell in cells.into_iter().take(WEIGHED).filter(|cell| !is_any_in_sight || cell.distance(focus) <= IN_SIGHT) {
        if best.is_some_and(|best| best.0 <= cell.distance(focus)) {
            break;
        }
        let reasons = explain::answer(&answer.position, &answer.hint.marks, Question::Why(cell), effort);
        let logic = reasons.ok().as_ref().and_then(Logic::of);
        let hardness =
            cell.distance(focus) + CELLS_A_GRADE * logic.map_or(WEIGHED, |logic| logic.difficulty() as usize);
        best = best.filter(|best| best.0 <= hardness).or(Some((hardness, cell, logic)));
    }
    best.map(|(_, cell, logic)| (cell, logic))
}

/// Marks the blind clicks that a game begins with.
pub(super) fn find_gambles(clicks: &mut [Click]) {
    for click in clicks.iter_mut().skip(1).take(MOST_GAMBLES) {
        let (Move::Open(cell), Some(moment)) = (click.action, &mut click.moment) else { break };
        let is_blind = !moment.answer.position.board().touches_a_clue(cell);
        moment.is_a_gamble =
            click.grade != Grade::CertainMine && (is_blind || click.wait.is_some_and(|wait| wait < UNSEEING));
        if !moment.is_a_gamble {
            break;
        }
    }
}

impl Click {
    /// `None` unless the player made it, and its grade is a bad one.
    pub(crate) fn cause(&self) -> Option<Cause> {
        let moment = self.moment.as_ref().filter(|_| self.by.is_player() && self.grade.is_mistake())?;
        let (cell, is_chord) = (self.action.cell(), matches!(self.action, Move::Chord(_)));
        let is_beside_an_easy_one =
            moment.nearest == Some(Logic::OneNumber) && self.best.is_some_and(|best| best.distance(cell) == 1);
        Some(match self.grade {
            _ if moment.is_a_gamble => Cause::OpeningGamble,
            _ if is_chord && !moment.wrong_flags.is_empty() => Cause::WrongFlag,
            Grade::PoorGuess => Cause::PoorGuess,
            _ if !is_chord && is_beside_an_easy_one && self.wait.is_some_and(|wait| wait < SLIP) => Cause::Slip,
            // A proof that is too long to find in time is no simple one.
            _ => Cause::Missed(moment.answer.reasons.as_ref().and_then(Logic::of).unwrap_or(Logic::Chain)),
        })
    }

    /// Whether it was a needless guess that would have had to be made anyway.
    pub(super) fn cost_nothing(&self) -> bool {
        let is_exact = self.moment.as_ref().is_some_and(|moment| moment.wins_are_exact);
        self.grade == Grade::NeedlessGuess && is_exact && self.win_lost.is_some_and(|lost| lost < 1e-9)
    }
}
