//! Everything that is said about one board.

use std::sync::OnceLock;

use super::doubts::Provisional;
use super::remarks::Remarks;
use super::{Hint, RankedMove};
use crate::board::{Cell, Mark, Observation, Placement, Position};
use crate::clicks::{Goal, Plan};
use crate::explain::{NudgeLevel, Proof, Reasons, Step};
use crate::game::Move;
use crate::message::{Language, Message};
use crate::words::Words;

/// What the engine says about a board. It serialises as the program's JSON answer.
#[derive(Debug)]
pub struct Answer {
    /// A JSON request's id, as it was written.
    pub(crate) id: Option<String>,
    /// What the input showed, of which `position` is the certain part.
    pub(crate) seen: Observation,
    pub(crate) position: Position,
    pub(crate) provisional: Option<Provisional>,
    pub(crate) hint: Hint,
    pub(crate) read_as: &'static str,
    /// The picture's file, if the board was read from one, and where the board lies in it.
    #[cfg(feature = "vision")]
    pub(crate) picture: Option<Vec<u8>>,
    pub(crate) placement: Option<Placement>,
    pub(crate) note: Option<Message>,
    pub(crate) remarks: Remarks,
    pub(crate) reasons: Option<Reasons>,
    pub(crate) moves: Option<Vec<RankedMove>>,
    /// The one that the request asked for.
    pub(crate) language: Option<Language>,
    pub(crate) goal: Goal,
    pub(crate) plan: Option<Plan>,
    pub(crate) verified: Option<usize>,
    pub(crate) warnings: Vec<Message>,
    /// The note and the warnings as the library lends them out.
    pub(super) worded: OnceLock<(Option<String>, Vec<String>)>,
}

impl Answer {
    /// The board as it was read, with the total and the crop as they were applied.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The marks, the odds and the guess.
    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    /// The best cells to open and those that were tried, each once. Empty unless they were asked for.
    ///
    /// The guess comes first, if there is one. The rest are best first, with safe cells above any risk. Estimates are
    /// not bent to fit that order, so one may be a little above the first move's.
    ///
    /// ```
    /// use mine_hint::{Cell, Engine, Request};
    ///
    /// let request = Request::text("1..\n...").mines(2).moves(1).try_cell(Cell::new(1, 2));
    /// let answer = Engine::new().answer(&request)?;
    /// let own = answer.moves().iter().find(|one| one.tried).unwrap();
    /// assert!(own.win_is_exact && own.win_estimate <= answer.moves()[0].win_estimate);
    /// # Ok::<(), mine_hint::Error>(())
    /// ```
    pub fn moves(&self) -> &[RankedMove] {
        self.moves.as_deref().unwrap_or_default()
    }

    /// With [`Goal::Clicks`]: the next clicks, up to one that opens something. They take a risk only if no cell is safe.
    /// A flag on the cell to open is wrong or unproved, and must be taken off first.
    pub fn clicks(&self) -> Vec<Move> {
        self.plan.iter().flat_map(Plan::clicks).collect()
    }

    /// The name of the form that the board was read in, such as `plain` or `screenshot`.
    pub fn read_as(&self) -> &str {
        self.read_as
    }

    /// How the board was read, for a person to check, unless it was plain.
    pub fn note(&self) -> Option<&str> {
        self.worded().0.as_deref()
    }

    /// How many of the marks varisat proved from the board's own constraints: all, unless that was over budget.
    /// `None` if it was not asked to, and for a nudge.
    pub fn verified(&self) -> Option<usize> {
        self.verified
    }

    /// The proof that was asked for, in order. For a nudge it is the shortest proof of a safe cell.
    pub fn steps(&self) -> &[Step] {
        match &self.reasons {
            Some(Reasons::Nudge(NudgeLevel::Whether, _)) => &[],
            Some(Reasons::All(proof) | Reasons::Forced(_, proof) | Reasons::Nudge(_, proof)) => &proof.steps,
            Some(Reasons::Undecided(..)) | None => &[],
        }
    }

    /// Sets of cells that no number can ever tell apart, so that one of each must be risked sooner or later.
    pub fn fifty_fifties(&self) -> &[Vec<Cell>] {
        &self.remarks.fifty_fifties
    }

    /// What the user should know: lines that were passed over, keys that were ignored, budgets that ran out.
    pub fn warnings(&self) -> &[String] {
        &self.worded().1
    }

    pub(crate) fn words(&self) -> Words {
        Words::default().speaking(self.language)
    }

    fn worded(&self) -> &(Option<String>, Vec<String>) {
        let words = self.words();
        self.worded.get_or_init(|| (words.lines(&self.note).pop(), words.lines(&self.warnings)))
    }

    /// The level and the proof, if a nudge was asked for.
    pub(crate) fn nudge(&self) -> Option<(NudgeLevel, &Proof)> {
        if let Some(Reasons::Nudge(level, proof)) = &self.reasons { Some((*level, proof)) } else { None }
    }

    /// The flags whose cell has this mark.
    pub(crate) fn flags_marked(&self, mark: Option<Mark>) -> Vec<Cell> {
        self.position.board().flag_cells().filter(|&cell| self.hint.mark(cell) == mark).collect()
    }
}
