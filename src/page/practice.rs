//! The view of a puzzle after one action. The page keeps the session and the attempts, and reads neither.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::lead::LeadMark;
use super::lesson::{self, Lesson, Passage};
use super::{Opaque, review};
use crate::board::{Cell, Error, ErrorKind};
use crate::coach::practice::{Attempt, Clock, Puzzle, Schedule, Topic};
use crate::coach::source;
use crate::engine::Engine;
use crate::explain::NudgeLevel;
use crate::message::{Message, message};
use crate::session::{LATEST_GAMES, Origin, Plan, Practice, PracticeAction, Stage};
use crate::show::Face;
use crate::words::Words;

/// What the menu and the address call the course.
const COURSE: &str = "course";

#[derive(Deserialize)]
pub(super) struct Call {
    session: Option<Practice>,
    action: Option<PracticeAction>,
    /// Without a session, one is started from this.
    #[serde(default)]
    start: Start,
    now: Clock,
}

/// The file has the kept games, a line each and the latest first.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Start {
    /// A value of the menu, or a puzzle's link.
    wanted: String,
    seed: u64,
    attempts: Vec<String>,
    /// With this, the file is the one under review.
    frame: Option<(review::Call, usize)>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct PracticeView {
    #[schemars(with = "Opaque")]
    session: Practice,
    /// The menu: each choice's value and its name, and the value that is chosen.
    choices: Vec<[String; 2]>,
    chosen: &'static str,
    /// A line to add to those that are kept.
    attempt: Option<String>,
    /// Why the action did nothing, or what could not be read.
    message: Option<String>,
    /// Empty once the course is over.
    tiles: Vec<String>,
    mines_left: Option<usize>,
    link: Option<String>,
    source: String,
    tally: Option<String>,
    /// Whether a cell is still to be picked, and whether the last pick was right.
    is_open: bool,
    is_solved: bool,
    headline: String,
    remarks: String,
    outlook: Option<String>,
    reason: Option<Passage>,
    lesson: Option<Lesson>,
    /// The name of the button that gives help.
    help: Option<String>,
    picked: Option<Cell>,
    marks: Vec<(Cell, LeadMark)>,
    /// The mines of a layout that fits.
    supposed: Vec<Cell>,
}

pub(super) fn view(engine: &mut Engine, call: Call, file: &[u8], words: Words) -> Result<PracticeView, Error> {
    let (mut session, action, mut message) = match call.session {
        Some(session) => (session, call.action, None),
        None => {
            let (session, warning) = start(engine, call.start, file, call.now)?;
            (session, Some(PracticeAction::Next), warning)
        }
    };
    let attempt = match action.map(|action| session.apply(engine, action, call.now)).transpose() {
        Err(error) if error.kind() == ErrorKind::Usage => {
            message = Some(error.problem);
            None
        }
        outcome => outcome?.flatten(),
    };
    let (feedback, posed) = (session.feedback(engine)?, session.posed.as_ref());
    let reason = feedback.reasons.as_ref().and_then(|answer| match answer.nudge() {
        Some((NudgeLevel::Where, proof)) => lesson::pointer(proof, answer.position.board(), words),
        _ => lesson::gist(lesson::proved(answer)?.1, answer.position.board(), words),
    });
    let mark = |face: Face| match face {
        Face::Mine => LeadMark::Mine,
        Face::Guess => LeadMark::Guess,
        _ => LeadMark::Safe,
    };
    let named =
        [("", message!(ChoiceForYou)), (COURSE, message!(ChoiceOfCourse))].map(|(value, name)| (value, name.into()));
    let choices = named.into_iter().chain(Topic::all().map(|topic| (topic.name(), topic.into())));
    let stage = posed.map_or(Stage::Shown, |posed| posed.stage);
    Ok(PracticeView {
        choices: choices.map(|(value, name)| [value.to_owned(), words.value_text(name)]).collect(),
        chosen: match session.plan {
            Plan::Mixed => "",
            Plan::Course => COURSE,
            Plan::Only(topic) => topic.name(),
        },
        attempt: attempt.map(|attempt| attempt.to_line()),
        message: message.map(|message| words.say(message)),
        tiles: posed.map(|posed| posed.puzzle.board.plain_rows()).unwrap_or_default(),
        mines_left: posed.and_then(|posed| posed.puzzle.mines_left()),
        link: posed.map(|posed| posed.puzzle.link()),
        source: words.say(feedback.source),
        tally: (session.tried > 0)
            .then(|| words.say(message!(PracticeTally { right: session.right, tried: session.tried }))),
        is_open: stage < Stage::Shown,
        is_solved: stage == Stage::Solved,
        headline: words.say(feedback.headline),
        remarks: words.paragraph(&feedback.remarks),
        outlook: feedback.outlook.map(|outlook| words.say(outlook)),
        reason,
        lesson: feedback.reasons.as_ref().and_then(|answer| Lesson::of(answer, words)),
        help: (stage < Stage::Shown).then(|| words.say(message!(PuzzleHelp { is_nudged: stage == Stage::Nudged }))),
        picked: posed.and_then(|posed| posed.picked),
        marks: feedback.marks.iter().map(|&(cell, face)| (cell, mark(face))).collect(),
        supposed: feedback.supposed.into_iter().collect(),
        session,
    })
}

fn start(engine: &mut Engine, start: Start, file: &[u8], now: Clock) -> Result<(Practice, Option<Message>), Error> {
    let (attempts, unread) = Attempt::read_all(&start.attempts);
    let plan = match start.wanted.as_str() {
        COURSE => Plan::Course,
        wanted => wanted.parse().map_or(Plan::Mixed, Plan::Only),
    };
    let (mut session, schedule) = (Practice::new(plan, start.seed, &attempts), Schedule::of(&attempts));
    if Puzzle::is_link(&start.wanted) {
        session.add(engine.linked_puzzle(&start.wanted)?, Origin::Link);
    }
    if let Some((call, frame)) = &start.frame {
        session.add(review::puzzle(engine, call, *frame, file)?, Origin::OwnGame);
    }
    session.add_due(&schedule, now);
    let lines = file.split(|&byte| byte == b'\n').filter(|_| start.frame.is_none());
    let games = lines.filter_map(|line| source::games(line, None).ok()?.next()?.ok());
    session.add_mistakes(engine, games, &schedule, LATEST_GAMES);
    Ok((session, (unread > 0).then(|| message!(AttemptsUnread { count: unread }))))
}
