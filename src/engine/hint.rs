//! The heart of an answer: a position in, a [`Hint`] out.

use std::ops::ControlFlow;
use std::sync::Arc;

use serde::Serialize;

use super::Odds;
use super::fault::RequestFault;
use crate::board::{Advice, Cell, Error, ErrorKind, Mark, Marks, Position, Site, Tile};
use crate::explain;
use crate::guess::{Guess, Guesser, Ranking, Strategy, Wanted};
use crate::solve::{Analysis, Contradiction, Findings, Precision};
use crate::words::Words;
use crate::work::{Effort, Progress};

/// How many of the best cells are looked through for one that is as good as a flagged guess.
const RIVALS_OF_A_FLAG: usize = 12;

/// How to work a hint out.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(crate) strategy: Strategy,
    pub(crate) effort: Effort,
}

impl Options {
    /// Sets how the guess is chosen. The default is the strongest way.
    #[must_use]
    pub fn strategy(mut self, strategy: Strategy) -> Self {
        self.strategy = strategy;
        self
    }

    /// Multiplies the work budgets, and so the time and memory that a hard board may take. The default is 1.
    /// A factor that is negative or not a number is ignored.
    #[must_use]
    pub fn effort(mut self, factor: f64) -> Self {
        self.effort.factor = Effort::checked(factor).unwrap_or(self.effort.factor);
        self
    }

    /// Calls `hook` now and then during long work. If it breaks, the current stage ends as if over budget.
    #[must_use]
    pub fn on_progress(mut self, hook: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        self.effort.hook = Some(Arc::new(hook));
        self
    }
}

/// The moves that a request wants, once they are known to fit its board.
pub(super) struct List {
    pub best: usize,
    /// Hidden or flagged cells, in row order and each once.
    pub tried: Vec<Cell>,
}

/// Where the player stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// Some cell is safe.
    Move,
    /// No cell is safe.
    Guess,
    /// Every hidden cell is a mine.
    Solved,
    /// The budget ran out: the marks are true, but more may exist.
    Incomplete,
}

/// The answer for one position.
#[derive(Clone, Debug)]
pub struct Hint {
    pub(crate) marks: Marks,
    status: Status,
    pub(super) odds: Option<Odds>,
    guess: Option<Guess>,
}

impl Hint {
    /// Where the player stands.
    pub fn status(&self) -> Status {
        self.status
    }

    /// What is certain about a cell. `None` for an opened or undecided one.
    ///
    /// # Panics
    /// If the cell is not on the board.
    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        self.marks.of(cell)
    }

    /// The hidden or flagged cells that are certainly safe, in row order.
    pub fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        self.marks.with(Mark::Safe)
    }

    /// The hidden or flagged cells that are certainly mines, in row order.
    pub fn mine_cells(&self) -> impl Iterator<Item = Cell> {
        self.marks.with(Mark::Mine)
    }

    /// The odds. `None` only for an incomplete hint that found no layout in time.
    pub fn odds(&self) -> Option<&Odds> {
        self.odds.as_ref()
    }

    /// The cell to risk, when none is known to be safe.
    pub fn guess(&self) -> Option<&Guess> {
        self.guess.as_ref()
    }
}

/// Answers one position after another. It keeps its buffers and caches, but an answer never depends on them.
#[derive(Debug, Default)]
pub struct Solver {
    pub(crate) options: Options,
    pub(crate) analysis: Analysis,
    pub(crate) guesser: Guesser,
}

impl Solver {
    /// A solver that works by these options.
    pub fn new(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    /// Marks every certain cell, works out the odds, and picks a guess if no cell is safe.
    ///
    /// # Errors
    /// [`ErrorKind::Contradiction`] if no layout of mines fits the position.
    pub fn hint(&mut self, position: &Position) -> Result<Hint, Error> {
        Ok(self.hint_and_ranking(position, None, Words::default())?.0)
    }

    /// A hint, and the ranking that its guess came from, which holds the moves of the list.
    pub(super) fn hint_and_ranking(
        &mut self,
        position: &Position,
        list: Option<&List>,
        words: Words,
    ) -> Result<(Hint, Option<Ranking>), Error> {
        self.analysis.load(position);
        let Findings { complete, odds } = self.prove(position)?;
        let field = &self.analysis.field;
        let marks = field.marks();
        let any_safe = marks.cells.contains(&Some(Mark::Safe));
        let named: Vec<Site> = list.iter().flat_map(|list| &list.tried).map(|&cell| field.grid().site(cell)).collect();
        let wanted = list.map_or(Wanted::GUESS, |list| Wanted { best: list.best, named: &named });
        let mut rank =
            |wanted| self.guesser.rank(&self.analysis, odds, self.options.strategy, &self.options.effort, wanted);
        let mut ranking = (odds != Precision::Missing && (!any_safe || list.is_some())).then(|| rank(wanted)).flatten();
        let is_flag = |site: Site| field.grid().cell(site).is_some_and(|cell| position.board()[cell] == Tile::Flag);
        if let Some(ranking) = ranking.as_mut().filter(|ranking| !any_safe && is_flag(ranking.moves[0].site)) {
            // A player would rather not open their own flag, if another cell is just as good.
            let rivals = rank(Wanted { best: RIVALS_OF_A_FLAG, named: &[] });
            if let Some(equal) = rivals.and_then(|rivals| rivals.equal_of_best(|site| !is_flag(site))) {
                ranking.replace_best(equal, &named);
            }
        }
        let worded = |ranking: &Ranking| ranking.guess(field.grid(), words.say(ranking.reason));
        let guess = ranking.as_ref().filter(|_| !any_safe).map(worded);
        let status = match (complete, any_safe, &guess) {
            (false, ..) => Status::Incomplete,
            (true, true, _) => Status::Move,
            (true, false, Some(_)) => Status::Guess,
            (true, false, None) => Status::Solved,
        };
        let odds = Odds::new(&self.analysis, odds);
        Ok((Hint { marks, status, odds, guess }, ranking))
    }

    /// Works out the odds alone, which is several times quicker than a hint.
    ///
    /// # Errors
    /// [`ErrorKind::Contradiction`] if no layout fits, and [`ErrorKind::Budget`] if none was found in time.
    pub fn odds(&mut self, position: &Position) -> Result<Odds, Error> {
        self.analysis.load(position);
        let exact = self.analysis.count(&self.options.effort).map_err(|found| self.explain(position, found))?;
        let precision = if exact { Precision::Exact } else { self.prove(position)?.odds };
        let no_layout = || Error::new(ErrorKind::Budget, RequestFault::NoLayoutInTime).help(Advice::MoreEffort);
        Odds::new(&self.analysis, precision).ok_or_else(no_layout)
    }

    fn prove(&mut self, position: &Position) -> Result<Findings, Error> {
        self.analysis.prove(&self.options.effort).map_err(|found| self.explain(position, found))
    }

    fn explain(&self, position: &Position, contradiction: Contradiction) -> Error {
        explain::impossible(position, contradiction, &self.options.effort)
    }
}

/// Answers one position. See [`Solver::hint`].
///
/// # Errors
/// [`ErrorKind::Contradiction`] if no layout of mines fits the position.
pub fn hint(position: &Position, options: &Options) -> Result<Hint, Error> {
    Solver::new(options.clone()).hint(position)
}
