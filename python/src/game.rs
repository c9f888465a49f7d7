//! A seeded game.

use mine_hint::{Cell, Deal, Level, ScriptedGame, Size, Start, State};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::background::in_background;
use crate::failed;

const LEVELS: [(&str, Level); 3] =
    [("beginner", Level::Beginner), ("intermediate", Level::Intermediate), ("expert", Level::Expert)];

#[pyclass(module = "mine_hint._engine")]
pub struct Game(ScriptedGame);

#[pymethods]
impl Game {
    /// The width, the height and the mines of a level.
    #[staticmethod]
    fn level(name: &str) -> PyResult<(usize, usize, usize)> {
        let level = LEVELS.iter().find(|level| level.0.eq_ignore_ascii_case(name)).map(|level| level.1);
        let unknown = || PyValueError::new_err(format!("{name:?} is no level: use beginner, intermediate or expert"));
        level.map(|level| (level.size().width(), level.size().height(), level.mines())).ok_or_else(unknown)
    }

    /// Deals game number `number` of a seed, and makes its first click. `logic` is whether it needs no guess, and
    /// the kind of logic that it does need.
    #[staticmethod]
    fn deal(
        py: Python<'_>,
        board: (usize, usize, usize),
        seed: u64,
        number: u64,
        first: Option<(usize, usize)>,
        opening: bool,
        logic: (bool, Option<String>),
    ) -> PyResult<Self> {
        let (no_guess, needs) = logic;
        let start = if opening || no_guess { Start::Opening } else { Start::Safe };
        let size = Size::new(board.0, board.1).map_err(failed)?;
        let deal = Deal::new(size, board.2, start, first.map(|(row, col)| Cell::new(row, col))).map_err(failed)?;
        in_background(py, move |_| ScriptedGame::deal(deal, no_guess, needs.as_deref(), seed, number))?
            .map(Self)
            .map_err(failed)
    }

    /// Takes up a game that `save` wrote.
    #[staticmethod]
    fn load(saved: &str) -> PyResult<Self> {
        let replay = serde_json::from_str(saved).map_err(|fault| PyValueError::new_err(fault.to_string()))?;
        ScriptedGame::resume(replay).map(Self).map_err(failed)
    }

    fn save(&self) -> String {
        serde_json::to_string(self.0.replay()).expect("a replay has only string keys")
    }

    /// Makes a move as it is written, such as "open r3c5".
    fn apply(&mut self, click: &str) -> PyResult<()> {
        self.0.play(click.parse().map_err(failed)?).map_err(failed)
    }

    fn note_marks(&mut self) {
        self.0.note_marks();
    }

    fn state(&self) -> &'static str {
        match self.0.game().state() {
            State::Playing => "playing",
            State::Won => "won",
            State::Lost => "lost",
        }
    }

    fn board(&self) -> String {
        self.0.game().visible().board().to_string()
    }

    fn mines(&self) -> usize {
        self.0.replay().layout().mine_count()
    }
}
