//! The view of an answer, with the words that go with it.

use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use super::words::{Fault, sentence, sentences};
use crate::board::{Cell, Error, Observation};
use crate::engine::{Answer, Engine, Request};
use crate::explain::{NudgeLevel, Reasons};
use crate::guess::Strategy;
use crate::show::{Theme, doubts, moves, reasons, text};

/// What is asked about a board.
#[derive(Deserialize)]
pub(super) struct Call {
    subject: Observation,
    nudge: Option<NudgeLevel>,
    why: Option<Cell>,
    moves: Option<usize>,
    #[serde(rename = "try")]
    tried: Option<Cell>,
    effort: Option<f64>,
}

#[derive(Default, Serialize)]
pub(super) struct View {
    fault: Option<Fault>,
    answer: Option<Answer>,
    /// What the answer comes to, with the main point first.
    summary: Vec<String>,
    /// The question whose yes would settle more.
    question: Option<String>,
    warnings: Vec<String>,
    moves: Option<Moves>,
    lesson: Option<Lesson>,
}

/// The answer's ranked moves, as a table.
#[derive(Serialize)]
struct Moves {
    rows: Vec<[String; 4]>,
    has_wins: bool,
    notes: Vec<String>,
}

pub(super) fn view(engine: &mut Engine, call: Call) -> View {
    let mut request = Request::observed(call.subject);
    request = call.effort.into_iter().fold(request, Request::effort);
    request = call.moves.into_iter().fold(request, Request::moves);
    request = call.tried.into_iter().fold(request, Request::try_cell);
    request = call.nudge.into_iter().fold(request, Request::nudge);
    request = call.why.into_iter().fold(request, Request::why);
    // An explanation shows no guess, so it need not wait for the best one.
    if call.nudge.is_some() || call.why.is_some() && call.tried.is_none() {
        request = request.strategy(Strategy::Safest);
    }
    request.is_for_a_person = call.moves.is_none();
    View::new(engine.answer(&request))
}

impl View {
    pub fn new(outcome: Result<Answer, Error>) -> Self {
        let answer = match outcome {
            Ok(answer) => answer,
            Err(error) => return Self { fault: Some(Fault::new(&error)), ..Self::default() },
        };
        let theme = Theme::default();
        let mut summary = match &answer.reasons {
            Some(Reasons::Nudge(level, proof)) => [
                vec![crate::words::Words::default().paragraph(&reasons::nudge(&answer, *level, proof))],
                doubts::lines(&answer, theme),
            ]
            .concat(),
            _ => text::summary(&answer, theme, answer.position.mines().is_none() && answer.placement.is_none()),
        };
        if let Some(place) = summary.iter().position(|line| line == text::no_safe_cell(&answer)) {
            summary[..=place].rotate_right(1);
        }
        let moves = (!answer.moves().is_empty()).then(|| Moves {
            rows: answer.moves().iter().map(moves::figures).collect(),
            has_wins: moves::has_wins(&answer),
            notes: moves::notes(&answer).into_iter().map(sentence).collect(),
        });
        Self {
            fault: None,
            summary: sentences(&summary),
            question: doubts::Question::of(&answer).map(|question| question.text),
            warnings: sentences(answer.warnings()),
            moves,
            lesson: Lesson::of(&answer),
            answer: Some(answer),
        }
    }
}
