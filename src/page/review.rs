//! The view of a review: a frame for each place in its study, so that the page can step without asking again.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::lead::{Lead, LeadMark};
use super::lesson::{self, Lesson, Passage};
use super::progress::{Bar, Chart};
use super::{Opaque, rows, symbol};
use crate::board::{Cell, Error, ErrorKind, Mark};
use crate::coach::practice::Puzzle;
use crate::coach::{Click, Grade, Pause, Review, source};
use crate::engine::{Answer, Engine};
use crate::game::{Replay, State};
use crate::message::{Message, Value, message};
use crate::session::{Study, StudyAction};
use crate::show::{clicks, review, tempo};
use crate::words::Words;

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
    /// The measures, skill and luck.
    summary: Vec<String>,
    /// The measures alone, each with its name.
    figures: Vec<[String; 2]>,
    pace: Option<Chart>,
    /// The longest pauses, the chords that were missed and the places that cost the most clicks, each with its frame.
    pauses: Vec<(usize, String)>,
    chords: Vec<(usize, String)>,
    costly: Vec<(usize, String)>,
    /// The game, to play on from one of its frames.
    #[schemars(with = "Option<Opaque>")]
    replay: Option<Replay>,
    /// Where the pointer went: the seconds, and a place in cells.
    pointer: Vec<[f32; 3]>,
    warnings: Vec<String>,
    /// The board that the first frame's changes are made to, and the board at the ending.
    start: Vec<String>,
    end: Vec<String>,
    /// One for each click that opened something, then the ending, and then one for each risk that was undone.
    frames: Vec<Frame>,
    /// The frame to show first, which for a loss has the verdict, and that of the ending.
    first: usize,
    ending: usize,
    /// Whether there are clicks to step through. A lost board's verdict says all there is of its one.
    has_steps: bool,
    /// The graph's lines across, each with its label. There are none if too few chances are known to draw one.
    scale: Vec<(f64, String)>,
}

#[derive(Default, Serialize, JsonSchema)]
struct Frame {
    /// How many of the game's clicks came before it.
    place: usize,
    /// How many of the game's moves came before it, if it can be played on from there.
    moves: Option<usize>,
    /// If there was a move to find: what can be said without giving it away, and the button that asks for it.
    challenge: Option<[String; 2]>,
    /// When the click was made.
    seconds: Option<f64>,
    /// The whole board, before a click that was undone.
    tiles: Option<Vec<String>>,
    /// The cells that may look different than in the frame before: row, column and symbol.
    changes: Vec<(usize, usize, char)>,
    title: String,
    remark: Option<String>,
    /// What there was to find, and in one line why.
    lead: Option<Lead>,
    reason: Option<Passage>,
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

pub(super) fn view(engine: &mut Engine, call: &Call, file: &[u8], words: Words) -> Result<ReviewView, Error> {
    let mut subjects = source::games(file, call.extension.as_deref())?;
    let subject = subjects.nth(call.game).ok_or_else(|| Error::usage(message!(FileLacksThatGame)))??;
    let review = if call.graph { engine.review_with_chances(subject) } else { engine.review_subject(subject) }?;
    let (size, ending) = (review.position.board().size(), review.clicks.len());
    let mut study = Study::new(review);
    let (end, mut start, mut frames) = (rows(size, |cell| study.face(cell)), None, Vec::new());
    for place in 0..=ending {
        study.apply(StudyAction::To(place)).map_err(Error::usage)?;
        start.get_or_insert_with(|| rows(size, |cell| study.seen(cell)));
        frames.push(Frame::new(&study, words));
    }
    let review = &study.review;
    let first = ending.saturating_sub(usize::from(review.result == State::Lost));
    frames[first].remark = review::finding(review, words).or(frames[first].remark.take());
    for click in &review.undone {
        let place = review.clicks.partition_point(|kept| kept.place < click.place);
        let (next_mistake, challenge) = (frames[place].next_mistake, challenge(review, click, words));
        frames.push(Frame { next_mistake, challenge, ..Frame::undone(click, place, words) });
    }
    let has_graph = frames.iter().filter(|frame| frame.wins.is_some()).count() > 1;
    for (place, found) in tempo::pauses(review, usize::MAX) {
        frames[place].remark =
            Some(words.joined([words.say(found)].into_iter().chain(frames[place].remark.take()).collect()));
    }
    let costly = clicks::costly_places(review);
    for ((place, told), found) in costly.iter().zip(review.economy().iter().flat_map(|economy| &economy.places)) {
        let frame = &mut frames[*place];
        frame.remark = Some(words.joined(frame.remark.take().into_iter().chain([words.say(told.clone())]).collect()));
        let chord = found.chords.first().map(|&cell| Lead::new(cell, None, message!(ChordHere), words));
        frame.lead = frame.lead.take().or(chord);
    }
    let said = |lines: Vec<(usize, Message)>| lines.into_iter().map(|(frame, line)| (frame, words.say(line))).collect();
    Ok(ReviewView {
        games: call.game + 1 + subjects.count(),
        headline: review::headline(review, words),
        summary: review::summary(review, words),
        figures: review::figures(review)
            .into_iter()
            .map(|(name, value)| [words.say(name), words.value_text(value)])
            .collect(),
        pace: pace(review, words),
        pauses: said(review.pauses.iter().map(paused).collect()),
        chords: said(tempo::chords(review)),
        costly: said(costly),
        replay: review.replay.clone(),
        pointer: review.pointer.clone(),
        warnings: words.lines(&review.cautions),
        start: start.unwrap_or_default(),
        end,
        frames,
        first,
        ending,
        has_steps: ending + review.undone.len() > 1,
        scale: if has_graph { [0.0, 0.5, 1.0].map(|line| (line, words.percent(line))).into() } else { Vec::new() },
    })
}

/// The puzzle of one frame.
pub(super) fn puzzle(engine: &mut Engine, call: &Call, frame: usize, file: &[u8]) -> Result<Puzzle, Error> {
    let subject = source::games(file, call.extension.as_deref())?.nth(call.game);
    let review = engine.review_subject(subject.ok_or_else(|| Error::usage(message!(FileLacksThatGame)))??)?;
    let click = review.clicks.get(frame).or_else(|| review.undone.get(frame.checked_sub(review.clicks.len() + 1)?));
    let puzzle = click.and_then(|click| engine.own_puzzle(&review, review.occasion(click)?));
    puzzle.ok_or_else(|| Error::new(ErrorKind::Budget, message!(NoPuzzleHere)))
}

/// A lost board's owner has come for the verdict, and gets it at once.
fn challenge(review: &Review, click: &Click, words: Words) -> Option<[String; 2]> {
    let is_guess = review.replay.as_ref().and(review.occasion(click))?.safe.is_none();
    let teaser = message!(ChallengeTeaser { is_guess, is_mistake: click.is_mistake() });
    Some([teaser, message!(ChallengeButton { is_guess })].map(|message| words.say(message)))
}

/// It does not say what there was to find.
fn paused(&Pause { click, seconds, .. }: &Pause) -> (usize, Message) {
    (click, message!(PauseBefore { seconds: Value::Number(seconds, 1), number: click + 1 }))
}

fn pace(review: &Review, words: Words) -> Option<Chart> {
    let (speeds, seconds) = (tempo::speeds(review), review.seconds?);
    let bar = |(part, &height): (usize, &f64)| {
        let seconds = Value::Number(seconds * (part + 1) as f64 / speeds.len() as f64, 0);
        Bar {
            label: words.say(message!(PaceUpTo { seconds })),
            height,
            value: words.value_text(Value::Number(height, 1)),
        }
    };
    (!speeds.is_empty())
        .then(|| Chart { title: words.say(message!(PaceTitle)), bars: speeds.iter().enumerate().map(bar).collect() })
}

impl Frame {
    fn new(study: &Study, words: Words) -> Self {
        let review = &study.review;
        let frame = match study.click() {
            Some(click) => {
                let seconds = click.seconds.map(|seconds| Value::Number(seconds, 1));
                let title = message!(FrameTitle { number: study.place + 1, seconds, grade: review::grade_name(click) });
                let moves = review.replay.as_ref().map(|_| click.place).filter(|_| click.grade != Grade::First);
                Self {
                    title: words.say(title),
                    moves,
                    challenge: challenge(review, click, words),
                    ..Self::of(click, words)
                }
            }
            None => Self {
                title: words.say(message!(EndingTitle)),
                remark: Some(words.say(message!(EndingLegend))),
                wins: (review.result != State::Playing).then(|| [f64::from(review.result == State::Won); 2]),
                ..Self::teaching(review.outlook.as_deref(), words)
            },
        };
        Self {
            place: study.place,
            changes: study.changed().iter().map(|&cell| (cell.row, cell.col, symbol(study.seen(cell)))).collect(),
            back: study.target(StudyAction::Back).ok(),
            forward: study.target(StudyAction::Forward).ok(),
            next_mistake: study.target(StudyAction::Mistake).ok(),
            ..frame
        }
    }

    /// A click that was made where the game then went on with the one at `place`.
    fn undone(click: &Click, place: usize, words: Words) -> Self {
        let seconds = click.seconds.map(|seconds| Value::Number(seconds, 1));
        Self {
            place,
            tiles: click.moment.as_ref().map(|moment| moment.answer.position.board().plain_rows()),
            title: words.say(message!(UndoneFrameTitle { seconds, grade: review::grade_name(click) })),
            wins: None,
            back: place.checked_sub(1),
            forward: Some(place),
            ..Self::of(click, words)
        }
    }

    fn of(click: &Click, words: Words) -> Self {
        let (moment, is_mistake, taught) =
            (click.moment.as_deref(), click.is_mistake(), Self::teaching(click.proof(), words));
        let is_risk = !matches!(click.grade, Grade::First | Grade::Safe);
        let left = moment.and_then(|moment| moment.wins).filter(|_| is_mistake).map(|[best, own]| own.min(best));
        let better = |best| Lead::new(best, Some(LeadMark::Guess), message!(BetterGuessLabel), words);
        Self {
            remark: Some(review::remark(click, words)),
            sign: is_risk.then_some(if is_mistake { '▼' } else { '◆' }),
            is_mistake,
            seconds: click.seconds,
            cell: Some(click.action.cell()),
            best: click.best,
            best_is_safe: click.safe_cell_existed,
            twins: moment.map(|moment| moment.twins.clone()).unwrap_or_default(),
            wins: click.win_before.map(|before| [before, left.unwrap_or(before)]),
            lead: taught.lead.or(click.best.filter(|_| !click.safe_cell_existed).map(better)),
            ..taught
        }
    }

    /// A frame with only the proof that an answer has.
    fn teaching(answer: Option<&Answer>, words: Words) -> Self {
        let Some((answer, (cell, proof))) = answer.zip(answer.and_then(lesson::proved)) else { return Self::default() };
        let mark = answer.hint.mark(cell);
        let label = message!(MissedLabel { mine: mark == Some(Mark::Mine) });
        Self {
            lead: Some(Lead::new(cell, mark.map(Into::into), label, words)),
            reason: lesson::gist(proof, answer.position.board(), words),
            lesson: Lesson::of(answer, words),
            ..Self::default()
        }
    }
}
