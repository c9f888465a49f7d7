//! The view of one board: how it was read, its answer, and the words that go with it.

use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use super::words::{Fault, sentence, sentences};
use crate::board::{Cell, Error, ErrorKind, Flags, Placement, Position};
use crate::engine::{Answer, Engine, Request};
use crate::explain::{NudgeLevel, Reasons};
use crate::guess::Strategy;
use crate::read::{self, recordings};
use crate::show::{Theme, moves, reasons, text};

/// What is asked about the board in the file.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Call {
    nudge: Option<NudgeLevel>,
    why: Option<Cell>,
    moves: Option<usize>,
    #[serde(rename = "try")]
    tried: Option<Cell>,
    effort: Option<f64>,
    /// A total, in place of what the file says.
    mines: Option<usize>,
    /// The text of the last position of a game that is followed, whose total may still hold.
    earlier: Option<String>,
}

#[derive(Default, Serialize)]
pub(super) struct View {
    /// The board as it was read, even if it has no answer.
    position: Option<Read>,
    /// Where the file belongs, if it is more than a board.
    holds: Option<Holds>,
    fault: Option<Fault>,
    answer: Option<Answer>,
    /// What the answer comes to, with the main point first.
    summary: Vec<String>,
    /// How the file was read.
    note: Option<String>,
    warnings: Vec<String>,
    moves: Option<Moves>,
    lesson: Option<Lesson>,
}

#[derive(Serialize)]
struct Read {
    board: Vec<String>,
    mines: Option<usize>,
    cropped: Vec<&'static str>,
    trust_flags: bool,
    /// What the game's counter would show.
    counter: Option<i64>,
    /// The plain form, which reads back as this position.
    text: String,
    picture: Option<Placement>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Holds {
    Game,
    Layout,
}

/// The answer's ranked moves, as a table.
#[derive(Serialize)]
struct Moves {
    rows: Vec<[String; 4]>,
    has_wins: bool,
    notes: Vec<String>,
}

pub(super) fn view(engine: &mut Engine, call: &Call, file: &[u8]) -> View {
    match request(call, file).and_then(|request| engine.answer(&request)) {
        Ok(answer) => answered(answer),
        Err(error) => View {
            position: error.0.position.as_ref().map(|position| Read::new(position, error.0.placement)),
            holds: holds(&error, file),
            fault: Some(Fault::new(&error)),
            note: error.0.note.as_deref().map(sentence),
            ..View::default()
        },
    }
}

fn request(call: &Call, file: &[u8]) -> Result<Request, Error> {
    let mut request = Request::from_bytes(file)?;
    request = call.mines.into_iter().fold(request, Request::mines);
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
    request.earlier = call.earlier.as_deref().and_then(|text| text.parse().ok());
    Ok(request)
}

fn answered(answer: Answer) -> View {
    let mut summary = match &answer.reasons {
        Some(Reasons::Nudge(level, proof)) => vec![reasons::nudge_sentence(&answer, *level, proof)],
        _ => text::summary(&answer, Theme::default(), answer.position.mines().is_none() && answer.placement.is_none()),
    };
    if let Some(place) = summary.iter().position(|line| line == text::MUST_GUESS) {
        summary[..=place].rotate_right(1);
    }
    let moves = (!answer.moves().is_empty()).then(|| Moves {
        rows: answer.moves().iter().map(moves::figures).collect(),
        has_wins: moves::has_wins(&answer),
        notes: moves::notes(&answer).into_iter().map(sentence).collect(),
    });
    View {
        position: Some(Read::new(&answer.position, answer.placement)),
        summary: sentences(&summary),
        note: answer.note().map(sentence),
        warnings: sentences(answer.warnings()),
        moves,
        lesson: Lesson::of(&answer),
        answer: Some(answer),
        ..View::default()
    }
}

/// What a file holds that got no hint.
fn holds(error: &Error, file: &[u8]) -> Option<Holds> {
    let is_text = !read::is_picture(file) && matches!(error.kind(), ErrorKind::Unreadable | ErrorKind::Usage);
    let has_moves = |games: Vec<recordings::Recording>| games.iter().any(|game| game.replay.moves().len() > 0);
    match error.kind() {
        ErrorKind::GameOver => Some(Holds::Game),
        _ if !is_text => None,
        _ if recordings::read(file, None).is_some_and(|games| games.is_ok_and(has_moves)) => Some(Holds::Game),
        _ => super::play::layout(file).is_ok().then_some(Holds::Layout),
    }
}

impl Read {
    fn new(position: &Position, picture: Option<Placement>) -> Self {
        Self {
            board: position.board().plain_rows(),
            mines: position.mines(),
            cropped: position.cropped().names(),
            trust_flags: position.flags() == Flags::Trust,
            counter: position.mines().map(|total| total as i64 - position.board().flags() as i64),
            text: position.to_string(),
            picture,
        }
    }
}
