//! The view of a review: a frame for each place in its study, so that the page can step without asking again.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use super::{rows, symbol};
use crate::board::{Cell, Error};
use crate::coach::{Grade, source};
use crate::engine::Engine;
use crate::game::State;
use crate::message::{Value, message};
use crate::session::{Study, StudyAction};
use crate::show::review;
use crate::words::{Front, Words};

const WORDS: Words = Words::new(Front::PageGames);

#[derive(Deserialize)]
pub(super) struct Call {
    /// Which of the file's games, from 0.
    #[serde(default)]
    game: usize,
    /// What the file's name ends in.
    extension: Option<String>,
    /// Whether every click is to have its chance of winning, which takes longer.
    #[serde(default)]
    graph: bool,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct ReviewView {
    /// How many games the file holds.
    games: usize,
    headline: String,
    verdict: Option<String>,
    /// The measures, skill and luck.
    summary: Vec<String>,
    warnings: Vec<String>,
    /// The board that the first frame's changes are made to, and the board at the ending.
    start: Vec<String>,
    end: Vec<String>,
    /// One for each click that opened something, and then the ending.
    frames: Vec<Frame>,
    /// The frame to show first.
    first: usize,
    /// Whether there are clicks to step through. A lost board's verdict says all there is of its one.
    has_steps: bool,
    /// The graph's lines across, each with its label. There are none if too few chances are known to draw one.
    scale: Vec<(f64, String)>,
}

#[derive(Serialize, JsonSchema)]
struct Frame {
    /// The cells that may look different than in the frame before: row, column and symbol.
    changes: Vec<(usize, usize, char)>,
    title: String,
    remark: Option<String>,
    legend: String,
    /// What marks a click that took a risk, in the graph and in the list.
    sign: Option<char>,
    is_mistake: bool,
    /// The click. The ending has none.
    cell: Option<Cell>,
    best: Option<Cell>,
    best_is_safe: bool,
    /// The other cells of its 50/50.
    twins: Vec<Cell>,
    /// The chance of winning before it, and what it left of that.
    wins: Option<[f64; 2]>,
    lesson: Option<Lesson>,
    /// The frames that the buttons lead to.
    back: Option<usize>,
    forward: Option<usize>,
    next_mistake: Option<usize>,
}

pub(super) fn view(engine: &mut Engine, call: &Call, file: &[u8]) -> Result<ReviewView, Error> {
    let mut subjects = source::games(file, call.extension.as_deref())?;
    let subject = subjects.nth(call.game).ok_or_else(|| Error::usage(message!(FileLacksThatGame)))??;
    let review = if call.graph { engine.review_with_chances(subject) } else { engine.review_subject(subject) }?;
    let (size, ending) = (review.position.board().size(), review.clicks.len());
    let mut study = Study::new(review);
    let (end, mut start, mut frames) = (rows(size, |cell| study.face(cell)), None, Vec::new());
    for place in 0..=ending {
        study.apply(StudyAction::To(place)).map_err(Error::usage)?;
        start.get_or_insert_with(|| rows(size, |cell| study.seen(cell)));
        frames.push(Frame::new(&study));
    }
    let review = &study.review;
    let has_graph = frames.iter().filter(|frame| frame.wins.is_some()).count() > 1;
    Ok(ReviewView {
        games: call.game + 1 + subjects.count(),
        headline: review::headline(review, WORDS),
        verdict: review::finding(review, WORDS),
        summary: review::summary(review, WORDS),
        warnings: WORDS.lines(&review.cautions),
        start: start.unwrap_or_default(),
        end,
        frames,
        first: ending.saturating_sub(usize::from(review.result == State::Lost)),
        has_steps: ending > 1,
        scale: if has_graph { [0.0, 0.5, 1.0].map(|line| (line, WORDS.percent(line))).into() } else { Vec::new() },
    })
}

impl Frame {
    fn new(study: &Study) -> Self {
        let (review, click) = (&study.review, study.click());
        let (moment, best) = (click.and_then(|click| click.moment.as_deref()), click.and_then(|click| click.best));
        let is_mistake = click.is_some_and(|click| click.is_mistake());
        let is_risk = click.is_some_and(|click| !matches!(click.grade, Grade::First | Grade::Safe));
        let (title, legend, win, proof) = match click {
            Some(click) => {
                let seconds = click.seconds.map(|seconds| Value::Number(seconds, 1));
                let title = message!(FrameTitle { number: study.place + 1, seconds, grade: click.grade });
                (title, message!(FrameLegend { has_better: best.is_some() }), click.win_before, click.proof())
            }
            None => {
                let win = (review.result != State::Playing).then(|| f64::from(review.result == State::Won));
                (message!(EndingTitle), message!(EndingLegend), win, review.outlook.as_deref())
            }
        };
        let left = moment.and_then(|moment| moment.wins).filter(|_| is_mistake).map(|[best, own]| own.min(best));
        Self {
            changes: study.changed().iter().map(|&cell| (cell.row, cell.col, symbol(study.seen(cell)))).collect(),
            title: WORDS.say(title),
            remark: click.map(|click| review::remark(click, WORDS)),
            legend: WORDS.say(legend),
            sign: is_risk.then_some(if is_mistake { '▼' } else { '◆' }),
            is_mistake,
            cell: click.map(|click| click.action.cell()),
            best,
            best_is_safe: click.is_some_and(|click| click.safe_cell_existed),
            twins: moment.map(|moment| moment.twins.clone()).unwrap_or_default(),
            wins: win.map(|before| [before, left.unwrap_or(before)]),
            lesson: proof.and_then(|answer| Lesson::of(answer, WORDS)),
            back: study.target(StudyAction::Back).ok(),
            forward: study.target(StudyAction::Forward).ok(),
            next_mistake: study.target(StudyAction::Mistake).ok(),
        }
    }
}
