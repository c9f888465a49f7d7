//! A review in JSON.

use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::{Chance, VERSION, to_line};
use crate::board::Cell;
use crate::coach::{Cause, Click, Economy, Grade, LIBRARY, Logic, Pause, Review, Stats};
use crate::explain::{Difficulty, Pattern};
use crate::game::{Actor, Move, State};
use crate::show::review::{remark, verdict};
use crate::words::Words;

impl Review {
    /// The review as the program writes it: one line of JSON, without its newline.
    pub fn to_json(&self) -> String {
        to_line(self)
    }
}

impl Serialize for Review {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ReviewJson::new(self, LIBRARY).serialize(serializer)
    }
}

/// The review of one game.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Review")]
pub(crate) struct ReviewJson<'a> {
    #[schemars(extend("const" = VERSION))]
    version: u32,
    /// The name of the file that it is from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<&'a str>,
    /// Its number in the file, from 1.
    pub game: usize,
    /// The day on which it was played, as 2024-12-31.
    date: Option<String>,
    /// The format that was recognised.
    read_as: &'static str,
    width: usize,
    height: usize,
    mines: Option<usize>,
    /// Whether `mines` is only the number of mines that a lost board shows.
    mines_inferred: bool,
    result: Outcome,
    /// Rows of `*` and `.`.
    layout: Option<Vec<String>>,
    /// The time from the first open.
    seconds: Option<f64>,
    player: Option<&'a str>,
    /// Whether hints, the assistant or undo were used.
    assisted: bool,
    stats: Stats,
    /// The mine that was hit.
    fatal: Option<Cell>,
    /// The position before the last click, in the plain form.
    board: Vec<String>,
    /// For a lost board: the sides past which it may go on.
    cropped: Vec<&'static str>,
    /// For a lost board: the cells that are covered or in doubt.
    unseen: &'a [Cell],
    /// For a lost game: whether the last click was the player's fault, in words.
    verdict: Option<String>,
    /// Each click that opened something, in order. For a lost board: the fatal one, if it is known.
    clicks: Vec<ClickJson>,
    /// The clicks that took a risk and were undone, in order.
    undone: Vec<ClickJson>,
    /// The longest waits, the longest first.
    pauses: Vec<PauseJson>,
    /// For a won game whose clicks were counted: those of a player who aims at the fewest, and sees no mine.
    fewest_clicks: Option<FewestClicks>,
    warnings: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct FewestClicks {
    clicks: usize,
    /// Up to three squares of 5x5 cells where the player took the most clicks beyond that, each by its middle.
    places: Vec<Place>,
}

#[derive(Serialize, JsonSchema)]
struct Place {
    #[serde(flatten)]
    cell: Cell,
    clicks: usize,
    fewest: usize,
}

impl FewestClicks {
    fn new(Economy { planned, places }: &Economy) -> Self {
        let places = places.iter().map(|place| Place { cell: place.cell, clicks: place.clicks, fewest: place.planned });
        Self { clicks: *planned, places: places.collect() }
    }
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Pause")]
struct PauseJson {
    /// The index in `clicks` of the one that followed it.
    click: usize,
    seconds: f64,
    /// What it took to find a safe cell there, or null if none was safe.
    difficulty: Option<Difficulty>,
    pattern: Option<&'static str>,
}

impl PauseJson {
    fn new(&Pause { click, seconds, safe }: &Pause) -> Self {
        let logic = safe.map(|safe| safe.1);
        Self {
            click,
            seconds,
            difficulty: logic.map(Logic::difficulty),
            pattern: logic.and_then(Logic::pattern).map(Pattern::name),
        }
    }
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Won,
    Lost,
    Unfinished,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum ClickKind {
    Open,
    Chord,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Click")]
struct ClickJson {
    kind: ClickKind,
    row: usize,
    col: usize,
    /// What the rules do by themselves is no click.
    by: Actor,
    seconds: Option<f64>,
    /// For a chord, the chance that any of its cells is a mine. The player's flags are not trusted.
    #[schemars(with = "Chance")]
    mine_probability: f64,
    safe_cell_existed: bool,
    /// A better cell, or null if this click was as good.
    best: Option<Cell>,
    /// The chance of winning before it, or null without a sound figure.
    #[schemars(with = "Option<Chance>")]
    win_before: Option<f64>,
    /// The chance of winning that it gave up beside the best move, or null without a sound figure.
    #[schemars(with = "Option<Chance>")]
    win_lost: Option<f64>,
    grade: Grade,
    /// Null unless the player made it and its grade is a bad one: `opening-gamble`, `slip`, `wrong-flag`,
    /// `missed-one-number`, `missed-pattern`, `missed-chain`, `missed-count` or `poor-guess`.
    cause: Option<&'static str>,
    /// The name of the pattern that was missed.
    pattern: Option<&'static str>,
    /// For a click that took a risk: a few sentences for the player.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

impl<'a> ReviewJson<'a> {
    pub fn new(review: &'a Review, words: Words) -> Self {
        let board = review.position.board();
        Self {
            version: VERSION,
            file: None,
            game: 1,
            date: review.date.map(|date| date.to_string()),
            read_as: review.read_as,
            width: board.size().width(),
            height: board.size().height(),
            mines: review.position.mines(),
            mines_inferred: review.total_is_inferred,
            result: match review.result {
                State::Won => Outcome::Won,
                State::Lost => Outcome::Lost,
                State::Playing => Outcome::Unfinished,
            },
            layout: review.layout.as_ref().map(|layout| layout.to_line().layout),
            seconds: review.seconds,
            player: review.player.as_deref(),
            assisted: review.is_assisted(),
            stats: review.stats,
            fatal: review.fatal,
            board: board.plain_rows(),
            cropped: review.position.cropped().names(),
            unseen: review.position.unseen(),
            verdict: verdict(review, words),
            clicks: review.clicks.iter().map(|click| ClickJson::new(click, words)).collect(),
            undone: review.undone.iter().map(|click| ClickJson::new(click, words)).collect(),
            fewest_clicks: review.economy().map(FewestClicks::new),
            pauses: review.pauses.iter().map(PauseJson::new).collect(),
            warnings: words.lines(&review.cautions),
        }
    }
}

impl ClickJson {
    fn new(click: &Click, words: Words) -> Self {
        Self {
            kind: if matches!(click.action, Move::Chord(_)) { ClickKind::Chord } else { ClickKind::Open },
            row: click.action.cell().row,
            col: click.action.cell().col,
            by: click.by,
            seconds: click.seconds,
            mine_probability: click.mine_probability,
            safe_cell_existed: click.safe_cell_existed,
            best: click.best,
            win_before: click.win_before,
            win_lost: click.win_lost,
            grade: click.grade,
            cause: click.cause().map(Cause::name),
            pattern: click.cause().and_then(Cause::pattern).map(Pattern::name),
            text: click.moment.is_some().then(|| remark(click, words)),
        }
    }
}
