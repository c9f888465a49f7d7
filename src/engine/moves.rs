//! The list of ranked moves: which cells a request wants in it, and what is said of each.

use super::Request;
use super::fault::{RequestFault, RequestWarning};
use super::hint::{Hint, List};
use crate::board::{Advice, Cell, Error, Grid, Mark, Position};
use crate::explain::Question;
use crate::guess::{Ranking, RootMove};
use crate::message::Message;
use crate::order::Order;

/// How many of the best moves are listed unless the request says.
pub(crate) const USUAL_MOVES: usize = 5;
/// The most that it may ask for, and the most cells that it may try.
pub(crate) const MOST_MOVES: usize = 100;

/// A cell that could be opened, and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RankedMove {
    /// The cell.
    pub cell: Cell,
    /// Its chance of being a mine.
    pub mine_probability: f64,
    /// If it is clear, the chance that some hidden cell is then certainly safe or the game is won. It is 0 for a
    /// certain mine, and `None` if that was over budget.
    pub progress_probability: Option<f64>,
    /// The chance of winning by opening it and playing well afterwards, where there is a sound figure.
    pub win_estimate: Option<f64>,
    /// Whether `win_estimate` is the value under perfect play.
    pub win_is_exact: bool,
    /// Whether [`Request::try_cell`] named it.
    pub tried: bool,
}

impl Request {
    /// The list that is asked for, if any.
    pub(super) fn list(&self, position: &Position, warnings: &mut Vec<Message>) -> Result<Option<List>, Error> {
        if self.moves.is_none() && self.tried.is_empty() {
            return Ok(None);
        }
        if matches!(self.question, Some(Question::Nudge(_))) {
            warnings.push(RequestWarning::NudgeHidesMoves.into());
            return Ok(None);
        }
        let best = self.moves.unwrap_or(USUAL_MOVES);
        if !(1..=MOST_MOVES).contains(&best) {
            return Err(Error::usage(RequestFault::MoveCountOutOfRange { count: best, most: MOST_MOVES }));
        }
        if self.tried.len() > MOST_MOVES {
            return Err(Error::usage(RequestFault::TooManyTries { count: self.tried.len(), most: MOST_MOVES }));
        }
        let mut tried = Vec::new();
        for &cell in &self.tried {
            match position.check_hidden(cell) {
                Ok(()) => tried.push(cell),
                Err(error) if self.tries_are_lenient => {
                    let Cell { row, col } = cell;
                    warnings.push(RequestWarning::TryIgnored { row, col, cause: error.problem }.into());
                }
                Err(error) => return Err(error),
            }
        }
        tried.order();
        tried.dedup();
        Ok(Some(List { best, tried }))
    }
}

impl List {
    /// The moves of a hint's ranking. There is none if the board is solved or has no odds.
    pub fn moves(
        &self,
        ranking: Option<Ranking>,
        hint: &Hint,
        grid: &Grid,
        warnings: &mut Vec<Message>,
    ) -> Vec<RankedMove> {
        if hint.odds().is_none() {
            warnings.push(RequestWarning::MovesNeedOdds { advice: Advice::MoreEffort.into() }.into());
        }
        let mines = self.tried.iter().filter(|&&cell| hint.mark(cell) == Some(Mark::Mine));
        let mines = || mines.map(|&cell| RootMove::mine(grid.site(cell))).collect();
        let describe = |one: RootMove| {
            let cell = grid.cell(one.site).expect("only visible cells are ranked");
            RankedMove {
                cell,
                mine_probability: one.risk,
                progress_probability: one.progress,
                win_estimate: one.score.win(),
                win_is_exact: one.score.is_exact(),
                tried: self.tried.contains(&cell),
            }
        };
        ranking.map_or_else(mines, |ranking| ranking.moves).into_iter().map(describe).collect()
    }
}
