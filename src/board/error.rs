//! The one error type: what went wrong, where, and what to do next.

use std::sync::OnceLock;

use serde::Serialize;

use super::{Board, Cell, Placement, Position, Tile};
use crate::message::{Language, Message};

/// The broad kinds of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// No layout of mines fits the board.
    Contradiction,
    /// The input is not a board.
    Unreadable,
    /// The input could be more than one board.
    Ambiguous,
    /// The input is past a limit.
    TooLarge,
    /// The options are impossible.
    Usage,
    /// A mine has exploded.
    GameOver,
    /// The work budget ran out before there was anything to say.
    Budget,
    /// A check of our own work failed, so nothing is said.
    Internal,
}

/// A place in a text, with the line to quote. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
    pub text: String,
}

/// What else an error may carry.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Details {
    /// The problems that are parts of its own, the innermost first.
    pub inner_problems: Vec<Message>,
    /// For a lost game: whether it was the player's fault.
    pub verdict: Vec<Message>,
    /// What else to do next.
    pub advice: Vec<Message>,
    /// What `Error::advice` lends out.
    pub worded_advice: OnceLock<Option<String>>,
    /// The language that its request asked for.
    pub language: Option<Language>,
    /// The id of the JSON request that failed, as it was written.
    pub id: Option<String>,
    /// How the board was read, if it got that far.
    pub note: Option<Message>,
    pub place: Option<Place>,
    /// The cells at fault or in doubt.
    pub cells: Vec<Cell>,
    /// The board that `cells` are on.
    pub position: Option<Position>,
    /// Where that board lies, if it was read from a picture.
    pub placement: Option<Placement>,
    /// The groups of cells in doubt that look the same in that picture.
    pub look_alikes: Vec<Vec<Cell>>,
    /// Whether that board is a best reading, for the user to correct.
    pub is_draft: bool,
    /// Whether a contradiction needs the total.
    pub uses_total: bool,
    /// The least and the most mines that would fit.
    pub mines_range: Option<(usize, usize)>,
    /// Changes to one cell, each of which would make the board possible.
    pub mends: Vec<(Cell, Tile)>,
    /// The boards that an ambiguous input could be, each with what it takes to be so.
    pub readings: Vec<(Message, Board)>,
}

/// Why there is no answer. It displays as a sentence for a person.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    kind: ErrorKind,
    /// Its entry in the catalogue may have a `.help`.
    pub(crate) problem: Message,
    pub(crate) details: Box<Details>,
}

impl Error {
    /// The kind of failure.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The clues that conflict, or the cells in doubt.
    pub fn cells(&self) -> &[Cell] {
        &self.details.cells
    }

    pub(crate) fn new(kind: ErrorKind, problem: impl Into<Message>) -> Self {
        Self { kind, problem: problem.into(), details: Box::default() }
    }

    pub(crate) fn usage(problem: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Usage, problem)
    }

    pub(crate) fn unreadable(problem: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Unreadable, problem)
    }

    /// Adds to the problem's own help.
    pub(crate) fn help(mut self, advice: impl Into<Message>) -> Self {
        self.details.advice.push(advice.into());
        self
    }

    /// Makes the problem a part of another, such as one that names the file. Its help stays.
    pub(crate) fn within<T: Into<Message>>(mut self, outer: impl FnOnce(Message) -> T) -> Self {
        self.details.inner_problems.push(self.problem.clone());
        self.problem = outer(self.problem).into();
        self
    }

    /// Whether this is the problem, or a part of it.
    pub(crate) fn is(&self, problem: impl Into<Message>) -> bool {
        let problem = problem.into();
        self.problem == problem || self.details.inner_problems.contains(&problem)
    }

    pub(crate) fn at(mut self, line: usize, column: usize, text: &str) -> Self {
        self.details.place = Some(Place { line, column, text: text.to_owned() });
        self
    }

    pub(crate) fn between(mut self, readings: [(Message, Board); 2]) -> Self {
        self.details.readings = readings.into();
        self
    }

    pub(crate) fn on(mut self, position: Position, cells: Vec<Cell>) -> Self {
        (self.details.position, self.details.cells) = (Some(position), cells);
        self
    }
}
