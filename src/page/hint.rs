//! The view of an answer: what to paint on the board, and the words that go with it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::fault::Fault;
use super::lesson::Lesson;
use crate::board::{Cell, Error, ErrorKind, Observation};
use crate::engine::{Answer, Engine, Odds, Request, Status, USUAL_MOVES};
use crate::explain::NudgeLevel;
use crate::guess::Strategy;
use crate::message::message;
use crate::show::summary::Summary;
use crate::show::{Theme, heat, moves, percent_digits};
use crate::words::{Front, Words};

/// The effort of "Think harder".
const HARDER: f64 = 10.0;

/// What is asked about a board.
#[derive(Deserialize)]
pub(super) struct Call {
    subject: Observation,
    /// Whether the board is a game's, which has none of the controls of "Get a hint".
    is_in_play: bool,
    is_harder: bool,
    question: Question,
}

#[derive(Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Question {
    Marks,
    Nudge {
        level: NudgeLevel,
    },
    Why {
        cell: Cell,
    },
    /// The best moves, and a cell beside them.
    Moves {
        tried: Option<Cell>,
    },
}

#[derive(Default, Serialize, JsonSchema)]
#[schemars(rename = "HintView")]
pub(super) struct View {
    pub fault: Option<Fault>,
    /// None for a nudge.
    marks: Option<Marks>,
    /// What the answer comes to.
    pub headline: String,
    pub summary: Vec<String>,
    /// The question whose yes would settle more.
    question: Option<String>,
    pub warnings: Vec<String>,
    /// The nudge to offer next.
    offer: Option<Offer>,
    can_think_harder: bool,
    /// Whether any cell is left to open.
    has_moves: bool,
    moves: Option<moves::Table>,
    lesson: Option<Lesson>,
}

#[derive(Serialize, JsonSchema)]
struct Marks {
    safe: Vec<Cell>,
    mines: Vec<Cell>,
    guess: Option<Cell>,
    /// The cells of the 50/50s.
    twins: Vec<Cell>,
    /// By row and column, for each undecided cell: its chance of a mine in percent, and its shade from cool to hot.
    odds: Vec<Vec<Option<(String, usize)>>>,
}

#[derive(Serialize, JsonSchema)]
struct Offer {
    level: NudgeLevel,
    label: String,
}

pub(super) fn view(engine: &mut Engine, Call { subject, is_in_play, is_harder, question }: Call) -> View {
    let request = Request::observed(subject).effort(if is_harder { HARDER } else { 1.0 });
    // An explanation shows no guess, so it need not wait for the best one.
    let request = match question {
        Question::Marks => request.for_a_person(),
        Question::Nudge { level } => request.for_a_person().nudge(level).strategy(Strategy::Safest),
        Question::Why { cell } => request.why(cell).strategy(Strategy::Safest),
        Question::Moves { tried: None } => request.moves(USUAL_MOVES),
        Question::Moves { tried: Some(cell) } => request.try_cell(cell),
    };
    let view = View::new(&engine.answer(&request), Words::new(if is_in_play { Front::PageGames } else { Front::Page }));
    View { can_think_harder: view.can_think_harder && !is_harder, ..view }
}

impl View {
    pub fn new(outcome: &Result<Answer, Error>, words: Words) -> Self {
        let answer = match outcome {
            Ok(answer) => answer,
            Err(error) => {
                let can_think_harder = error.kind() == ErrorKind::Budget;
                return Self { fault: Some(Fault::new(error, words)), can_think_harder, ..Self::default() };
            }
        };
        let (hint, theme) = (&answer.hint, Theme { words, ..Theme::default() });
        let summary = Summary::new(answer, theme, answer.position.mines().is_none() && answer.placement.is_none());
        let (headline, rest) = summary.main_point_first();
        let nudged = answer.nudge().map(|(level, _)| level);
        let offer = match nudged {
            Some(NudgeLevel::Why) => None,
            Some(NudgeLevel::Whether) => Some((NudgeLevel::Where, message!(OfferWhere))),
            _ => Some((NudgeLevel::Why, message!(OfferWhy))),
        };
        Self {
            fault: None,
            marks: nudged.is_none().then(|| Marks::new(answer)),
            headline,
            summary: rest,
            question: summary.question,
            warnings: words.lines(&answer.warnings),
            offer: offer
                .filter(|_| hint.status() == Status::Move)
                .map(|(level, label)| Offer { level, label: words.say(label) }),
            can_think_harder: hint.status() == Status::Incomplete || matches!(hint.odds(), Some(Odds::Estimated(_))),
            has_moves: nudged.is_none() && hint.status() != Status::Solved,
            moves: moves::Table::new(answer, words),
            lesson: Lesson::of(answer, words),
        }
    }
}

impl Marks {
    fn new(answer: &Answer) -> Self {
        let (hint, size) = (&answer.hint, answer.position.board().size());
        let odds =
            |row, col| answer.open_odds(Cell::new(row, col)).map(|chance| (percent_digits(chance), heat(chance)));
        Self {
            safe: hint.safe_cells().collect(),
            mines: hint.mine_cells().collect(),
            guess: hint.guess().map(|guess| guess.cell),
            twins: answer.fifty_fifties().concat(),
            odds: (0..size.height()).map(|row| (0..size.width()).map(|col| odds(row, col)).collect()).collect(),
        }
    }
}
