//! A game, judged click by click.

use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::Serialize;

use super::{Cause, Economy, Grade, Logic, Pause, Waste};
use crate::board::{Cell, Position};
use crate::engine::Answer;
use crate::game::{Actor, Layout, Measures, Move, Replay, State};
use crate::message::Message;
use crate::read::recordings::Pointer;

/// A game, judged click by click. It serialises as the program's JSON, and displays as its text.
///
/// ```
/// use mine_hint::{Engine, Grade};
///
/// let reviews = Engine::new().review(b"*@.\n221\n000")?;
/// assert_eq!(reviews[0].clicks[0].grade, Grade::CertainMine);
/// assert!(reviews[0].verdict().is_some_and(|verdict| verdict.contains("r1c2")));
/// # Ok::<(), mine_hint::Error>(())
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Review {
    /// The name of the format that it was read in.
    pub read_as: &'static str,
    /// How the game ended, or that it has not.
    pub result: State,
    /// What the player saw before the last click.
    pub position: Position,
    /// Where the mines were, if that is known.
    pub layout: Option<Layout>,
    /// The time from the first open.
    pub seconds: Option<f64>,
    /// The measures of the board and of the clicks.
    pub stats: Stats,
    /// The mine that was hit, if that is known.
    pub fatal: Option<Cell>,
    /// Each click that opened something, in order. For a lost board: the fatal one, if it is known.
    pub clicks: Vec<Click>,
    /// The player's name, as the recording has it.
    pub player: Option<String>,
    /// What the user should know about the reading or the figures.
    pub warnings: Vec<String>,
    /// The same, before they have words.
    pub(crate) cautions: Vec<Message>,
    /// The clicks that took a risk and were undone, in order.
    pub(crate) undone: Vec<Click>,
    /// For a lost board that does not show its fatal cell: what could be known before it.
    pub(crate) outlook: Option<Box<Answer>>,
    /// Whether the game may have moved mines to forgive a guess, so that luck cannot be measured.
    pub(crate) mines_may_move: bool,
    /// Whether the total is only the number of mines that a lost board shows.
    pub(crate) total_is_inferred: bool,
    /// Whether the clicks are judged as those of a player who was told the total.
    pub(crate) knew_total: bool,
    /// For a lost board that may be cut off, and is undecided for that: its review if it is whole.
    pub(crate) if_whole: Option<Box<Review>>,
    pub(crate) date: Option<time::Date>,
    pub(crate) pauses: Vec<Pause>,
    pub(crate) waste: Waste,
    pub(super) economy: OnceLock<Option<Economy>>,
    pub(crate) pointer: Vec<Pointer>,
    /// The game, unless only its last board is known.
    pub(crate) replay: Option<Replay>,
}

/// The measures that players compare games by. Each is `None` where it is unknown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Stats {
    /// 3BV: the fewest clicks that clear the board without chords.
    pub bbbv: Option<usize>,
    /// How much of that was done.
    pub bbbv_solved: Option<usize>,
    /// The connected groups of zeros.
    pub openings: Option<usize>,
    /// The connected groups of numbers that touch no zero.
    pub islands: Option<usize>,
    /// Greedy ZiNi: an estimate of the fewest clicks with flags and chords.
    pub zini: Option<usize>,
    /// Left clicks.
    pub left: Option<usize>,
    /// Right clicks.
    pub right: Option<usize>,
    /// Chords.
    pub double: Option<usize>,
    /// The clicks that changed nothing.
    pub idle_clicks: Option<usize>,
    /// The flags that no chord used.
    pub unused_flags: Option<usize>,
}

/// A click that opened something.
#[derive(Debug)]
#[non_exhaustive]
pub struct Click {
    /// The cell that was opened, or the number that was chorded.
    pub action: Move,
    /// The time from the first open.
    pub seconds: Option<f64>,
    /// The chance that it would hit a mine. The player's flags are not trusted.
    pub mine_probability: f64,
    /// Whether any hidden cell was certainly safe.
    pub safe_cell_existed: bool,
    /// A better cell to open, unless this click was as good.
    pub best: Option<Cell>,
    /// The chance of winning before it, with good play, where there is a sound figure.
    pub win_before: Option<f64>,
    /// The chance of winning that it gave up beside the best move, where there is a sound figure.
    pub win_lost: Option<f64>,
    /// How good it was.
    pub grade: Grade,
    /// The player or the assistant.
    pub(crate) by: Actor,
    /// How many of the game's moves came before it.
    pub(crate) place: usize,
    /// The longest time between two moves since the click before it.
    pub(crate) wait: Option<f64>,
    /// For a click that took a risk.
    pub(crate) moment: Option<Box<Moment>>,
}

/// The position in which a risk was taken, and what could be known of it.
#[derive(Debug)]
pub(crate) struct Moment {
    /// The hint. For a certain mine or a needless guess it has the proof that was missed.
    pub answer: Answer,
    /// The best move and its risk.
    pub best: Option<(Cell, f64)>,
    /// The chances of winning after the best move and after this one.
    pub wins: Option<[f64; 2]>,
    pub wins_are_exact: bool,
    /// The other cells of the 50/50 that it was in.
    pub twins: Vec<Cell>,
    /// The flags beside a chord that turned out wrong.
    pub wrong_flags: Vec<Cell>,
    /// The mine that it hit.
    pub hit: Option<Cell>,
    /// Whether it hit none, in a game that does not forgive guesses.
    pub came_through: bool,
    /// What it took to find the best move, if that was a safe cell.
    pub nearest: Option<Logic>,
    /// Whether it is one of the blind clicks that the game began with.
    pub is_a_gamble: bool,
}

impl Review {
    /// The chance of winning that all the player's clicks together gave up, as far as it is known.
    pub fn win_lost(&self) -> f64 {
        self.own_clicks().filter_map(|click| click.win_lost).fold(0.0, |sum, lost| sum + lost)
    }

    /// The chance of coming through every risk that was taken, the last one included.
    pub fn survival(&self) -> f64 {
        self.clicks.iter().map(|click| 1.0 - click.mine_probability).product()
    }

    /// Whether hints, the assistant or undo were used.
    pub(crate) fn is_assisted(&self) -> bool {
        self.replay.as_ref().is_some_and(Replay::is_assisted)
    }

    /// The clicks that the player is judged by: not the assistant's, but the risks that were undone.
    pub(crate) fn own_clicks(&self) -> impl Iterator<Item = &Click> {
        self.clicks.iter().chain(&self.undone).filter(|click| click.by.is_player())
    }

    pub(crate) fn mistakes(&self) -> impl Iterator<Item = &Click> {
        self.own_clicks().filter(|click| click.is_mistake())
    }

    pub(super) fn count(&self, grade: Grade) -> usize {
        self.mistakes().filter(|click| click.grade == grade).count()
    }

    pub(crate) fn fatal_click(&self) -> Option<&Click> {
        self.clicks.last().filter(|_| self.result == State::Lost)
    }

    pub(super) fn new(read_as: &'static str, result: State, position: Position) -> Self {
        Self {
            read_as,
            result,
            position,
            layout: None,
            seconds: None,
            stats: Stats::default(),
            fatal: None,
            clicks: Vec::new(),
            player: None,
            warnings: Vec::new(),
            cautions: Vec::new(),
            undone: Vec::new(),
            outlook: None,
            mines_may_move: false,
            total_is_inferred: false,
            knew_total: true,
            if_whole: None,
            date: None,
            pauses: Vec::new(),
            waste: Waste::default(),
            economy: OnceLock::new(),
            pointer: Vec::new(),
            replay: None,
        }
    }
}

impl Click {
    /// Whether the player made it, and it cost them something that they did not mean to spend.
    pub(crate) fn is_mistake(&self) -> bool {
        self.cause().is_some_and(|cause| cause != Cause::OpeningGamble) && !self.cost_nothing()
    }

    /// The answer with the proof that the player missed, if there was one.
    pub(crate) fn proof(&self) -> Option<&Answer> {
        let moment = self
            .moment
            .as_ref()
            .filter(|moment| !moment.is_a_gamble && matches!(self.grade, Grade::NeedlessGuess | Grade::CertainMine))?;
        Some(&moment.answer).filter(|answer| !answer.steps().is_empty())
    }

    pub(super) fn without_risk(action: Move, grade: Grade) -> Self {
        let safe_cell_existed = grade == Grade::Safe;
        Self {
            action,
            seconds: None,
            mine_probability: 0.0,
            safe_cell_existed,
            best: None,
            win_before: None,
            win_lost: Some(0.0),
            grade,
            by: Actor::Player,
            place: 0,
            wait: None,
            moment: None,
        }
    }
}

impl Stats {
    pub(super) fn of_board(measures: &Measures) -> Self {
        let Measures { bbbv, openings, islands, zini, .. } = *measures;
        Self { bbbv: Some(bbbv), openings: Some(openings), islands: Some(islands), zini: Some(zini), ..Self::default() }
    }
}
