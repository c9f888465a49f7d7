//! From a [`Request`] to an [`Answer`]: the one way to a hint, for every front end.
//!
//! A front end turns what its user gave into a request, calls [`Engine::answer`], and shows the result. That
//! method is in `coach/facade.rs`, since the error for a lost board has a verdict. `json` reads a request
//! from JSON, and `show/json` writes the answer.

mod answer;
mod doubts;
mod fault;
mod hint;
pub(crate) mod json;
mod moves;
mod odds;
mod remarks;
mod request;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::str::FromStr;

pub use answer::Answer;
pub use hint::{Hint, Options, Solver, Status, hint};
pub(crate) use moves::MOST_MOVES;
pub use moves::RankedMove;
pub use odds::{Chances, Odds};
pub use request::Request;

use self::doubts::Provisional;
use self::fault::{RequestFault, RequestWarning};
use self::remarks::Remarks;
use crate::board::{Advice, Cell, Error, ErrorKind, Mark, Position};
use crate::clicks::{Goal, Plan, Planner};
use crate::explain::{self, NudgeLevel, Question, Reasons};
use crate::read::Reading;
use crate::solve;
use crate::words::Words;
use crate::work::{Effort, Progress};

/// Answers requests. It keeps buffers and caches from one to the next, but an answer never depends on them.
///
/// ```
/// use mine_hint::{Cell, Engine, Request};
///
/// let mut engine = Engine::new();
/// let answer = engine.answer(&Request::text("? ? ? ? ?\n? 1 2 1 ?").explain(true))?;
/// assert_eq!(answer.hint().mine_cells().collect::<Vec<_>>(), [Cell::new(0, 1), Cell::new(0, 3)]);
/// assert_eq!(answer.verified(), Some(7));
/// for step in answer.steps() {
///     println!("{}", step.text);
/// }
/// # Ok::<(), mine_hint::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Engine {
    pub(crate) solver: Solver,
    planner: Option<Planner>,
}

impl Engine {
    /// An engine with nothing cached yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Calls `hook` now and then during long work. If it breaks, the current stage ends as if over budget.
    #[must_use]
    pub fn on_progress(mut self, hook: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        self.solver.options = self.solver.options.on_progress(hook);
        self
    }

    /// Answers a request whose board has been read, and is not lost.
    pub(crate) fn answer_reading(&mut self, request: &Request, reading: Reading) -> Result<Answer, Error> {
        self.solve(request, &reading).map_err(|error| request.own(reading.own(error)))
    }

    fn solve(&mut self, request: &Request, reading: &Reading) -> Result<Answer, Error> {
        let (seen, placement) = (reading.seen.clone(), reading.placement);
        let (position, mut warnings) = (seen.position()?, reading.all_warnings());
        (self.solver.options.strategy, self.solver.options.effort.factor) = (request.strategy, request.effort);
        let words = Words::default().speaking(request.language);
        let list = request.list(&position, &mut warnings)?;
        let (hint, ranking) = self.solver.hint_and_ranking(&position, list.as_ref(), words)?;
        let moves = list.map(|list| list.moves(ranking, &hint, self.solver.analysis.field.grid(), &mut warnings));
        let effort = &self.solver.options.effort;
        let verify = || verify(&position, &hint, position.board().size().cells(), effort);
        let verified = request.verify.unwrap_or(true).then(verify).transpose()?;
        // How many marks there are is more than a nudge gives away.
        let verified = verified.filter(|_| !matches!(request.question, Some(Question::Nudge(_))));
        let goal = if matches!(request.question, Some(Question::Nudge(_))) { Goal::Win } else { request.goal };
        let plan = (goal == Goal::Clicks).then(|| self.plan(&position, &hint)).flatten();
        let effort = &self.solver.options.effort;

        let mut reasons =
            match request.question.map(|question| explain::answer(&position, &hint.marks, question, effort)) {
                Some(Err(error)) if request.is_lenient => {
                    warnings.push(RequestWarning::WhyIgnored { cause: error.problem }.into());
                    None
                }
                reasons => reasons.transpose()?,
            };
        for step in reasons.iter_mut().flat_map(Reasons::shown_steps) {
            step.text = words.paragraph(&step.sentences());
        }
        if reasons.as_ref().is_some_and(Reasons::is_cut_short) {
            warnings.push(RequestWarning::ExplanationCutShort { advice: Advice::MoreEffort.into() }.into());
        }
        let mut remarks = Remarks::new(position.board(), &hint, &self.solver.analysis);
        if request.is_for_a_person && reasons.is_none() && plan.is_none() {
            let nudge = explain::answer(&position, &hint.marks, Question::Nudge(NudgeLevel::Whether), effort)?;
            remarks.easiest = if let Reasons::Nudge(_, proof) = nudge { Some(proof) } else { None };
        }
        let provisional = Provisional::new(&seen, &hint, effort);
        let may_be_a_sketch = !reading.is_picture() && request.cropped.is_none();
        remarks.rests_on_edges =
            request.is_for_a_person && may_be_a_sketch && doubts::rests_on_edges(&position, &hint, effort);
        Ok(Answer {
            seen,
            provisional,
            id: request.id.clone(),
            position,
            hint,
            read_as: reading.form,
            #[cfg(feature = "vision")]
            picture: request.file().filter(|_| placement.is_some()).map(<[u8]>::to_vec),
            placement,
            note: reading.note.clone(),
            worded: Default::default(),
            remarks,
            reasons,
            moves,
            language: request.language,
            goal,
            plan,
            verified,
            warnings,
        })
    }

    /// For the position that was solved last.
    fn plan(&mut self, position: &Position, hint: &Hint) -> Option<Plan> {
        let guess = hint.guess().map(|guess| Plan::opening(guess.cell));
        guess.or_else(|| self.planner.get_or_insert_default().plan(&self.solver.analysis, position.board()))
    }
}

impl Answer {
    /// For keeping in a review, which shows only its steps and one `safe` cell: those are verified, and the odds go.
    pub(crate) fn for_its_proof(mut self, safe: Option<Cell>, effort: &Effort) -> Result<Self, Error> {
        let proved = self.steps().iter().flat_map(|step| step.safe.iter().chain(&step.mines)).copied();
        verify(&self.position, &self.hint, proved.chain(safe), effort)?;
        self.hint.odds = None;
        Ok(self)
    }
}

/// How many of a hint's marks on these cells varisat proves. One that it refutes must never be shown.
fn verify(
    position: &Position,
    hint: &Hint,
    cells: impl Iterator<Item = Cell>,
    effort: &Effort,
) -> Result<usize, Error> {
    let claim = |cell: Cell| Some((cell, hint.mark(cell)? == Mark::Mine));
    let claims: Vec<(Cell, bool)> = cells.filter_map(claim).collect();
    solve::verify(position, &claims, effort)
        .map_err(|solve::Refuted(cell)| Error::new(ErrorKind::Internal, RequestFault::MarkRefuted { cell }))
}

impl FromStr for Position {
    type Err = Error;

    /// Reads a board as the program does, with its total or crop if it has one.
    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Request::from_bytes(text)?.read()?.into_position()?.0)
    }
}
