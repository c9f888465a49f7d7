//! A puzzle in JSON.

use schemars::JsonSchema;
use serde::Serialize;

use super::to_line;
use crate::board::{Cell, Error};
use crate::coach::practice::{Puzzle, Topic};
use crate::engine::Engine;
use crate::explain::Pattern;

/// A puzzle, which is a request too.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Puzzle")]
pub(crate) struct PuzzleJson {
    /// The plain form, a string a row.
    board: Vec<String>,
    mines: Option<usize>,
    /// What its easiest safe cell takes: `one-number`, `pattern`, `chain` or `counting`. With none, `guess`.
    kind: &'static str,
    pattern: Option<&'static str>,
    /// All its safe cells, or else its good guesses.
    answers: Vec<Cell>,
}

impl PuzzleJson {
    pub fn new(puzzle: &Puzzle, engine: &mut Engine) -> Result<Self, Error> {
        Ok(Self {
            board: puzzle.board.plain_rows(),
            mines: puzzle.mines,
            kind: puzzle.topic.kind().name(),
            pattern: puzzle.topic.pattern().map(Pattern::name),
            answers: engine.answers(puzzle)?,
        })
    }
}

impl Engine {
    /// New puzzle number `number` of a seed, for the packages. This is not a supported part of the library.
    #[doc(hidden)]
    pub fn puzzle_json(&mut self, topic: &str, seed: u64, number: u64) -> Result<String, Error> {
        let puzzle = self.fresh_puzzle(topic.parse::<Topic>()?, seed, number)?;
        Ok(to_line(&PuzzleJson::new(&puzzle, self)?))
    }
}
