//! The view of a review: a frame for each click that opened something, with the board as the player saw it then.

use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use super::words::{sentence, sentences};
use super::{rows, symbol};
use crate::board::{Cell, Error, Tile};
use crate::coach::source;
use crate::coach::{Click, Grade, Review};
use crate::engine::Engine;
use crate::game::{Game, Move, Replay, State};
use crate::play::Round;
use crate::show::{Face, review};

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

#[derive(Serialize)]
pub(super) struct View {
    /// How many games the file holds.
    games: usize,
    headline: String,
    /// The measures, skill and luck.
    summary: Vec<String>,
    verdict: Option<String>,
    /// For a lost board that does not show its fatal cell: the proof that was missed.
    lesson: Option<Lesson>,
    warnings: Vec<String>,
    /// The chance of winning at the end, if the game is over.
    last_chance: Option<f64>,
    /// The board that the first frame's changes are made to, and the board at the end.
    start: Vec<String>,
    end: Vec<String>,
    frames: Vec<Frame>,
}

#[derive(Serialize)]
struct Frame {
    /// The cells that look different than in the frame before: row, column and symbol.
    changes: Vec<Change>,
    cell: Cell,
    seconds: Option<f64>,
    grade: Grade,
    /// The grade in words.
    name: &'static str,
    is_mistake: bool,
    remark: String,
    best: Option<Cell>,
    best_is_safe: bool,
    /// The other cells of its 50/50.
    twins: Vec<Cell>,
    /// The chance of winning before it, and what a mistake left of that.
    win_before: Option<f64>,
    win_left: Option<f64>,
    lesson: Option<Lesson>,
}

type Change = (usize, usize, char);

pub(super) fn view(engine: &mut Engine, call: &Call, file: &[u8]) -> Result<View, Error> {
    let mut subjects = source::games(file, call.extension.as_deref())?;
    let subject = subjects.nth(call.game).ok_or_else(|| Error::usage("the file has no such game"))??;
    let review = if call.graph { engine.review_with_chances(subject) } else { engine.review_subject(subject) }?;
    let (board, size) = (review.position.board(), review.position.board().size());
    let (start, end, changes, summary) = match &review.replay {
        Some(replay) => {
            let round = Round::resume(replay.clone());
            let summary = [review::measures(&review), Some(review::skill(&review)), review::luck(&review)];
            let end = rows(size, |cell| round.face(cell));
            (
                rows(size, |_| Face::Hidden),
                end,
                changes(replay, &review.clicks),
                summary.into_iter().flatten().collect(),
            )
        }
        None => (board.plain_rows(), rows(size, |cell| lost_face(&review, cell)), vec![Vec::new()], Vec::new()),
    };
    Ok(View {
        games: call.game + 1 + subjects.count(),
        headline: review::headline(&review),
        summary,
        verdict: review.finding().map(|(finding, _)| sentence(&finding)),
        lesson: review.outlook.as_deref().and_then(Lesson::of),
        warnings: sentences(&review.warnings),
        last_chance: (review.result != State::Playing).then(|| f64::from(review.result == State::Won)),
        start,
        end,
        frames: review.clicks.iter().zip(changes).map(|(click, changes)| Frame::new(click, changes)).collect(),
    })
}

/// For each click that opens something: what has changed since just before the last such click.
fn changes(replay: &Replay, clicks: &[Click]) -> Vec<Vec<Change>> {
    let (mut game, mut frames, mut changed) = (Game::new(replay.layout()), Vec::new(), Vec::new());
    for (place, (click, _)) in replay.moves().enumerate() {
        if clicks.get(frames.len()).is_some_and(|next| next.place == place) {
            frames.push(std::mem::take(&mut changed));
        }
        let progress = game.progress();
        game.apply(click).expect("a replay's moves are on its board");
        let opened = game.opened_since(progress).filter_map(|(site, _)| game.grid().cell(site));
        let flagged = matches!(click, Move::Flag(_) | Move::Question(_)).then(|| click.cell());
        let tile = |cell: Cell| match game.number(cell) {
            Some(number) => Tile::Clue(number),
            None if game.is_flagged(cell) => Tile::Flag,
            None => Tile::Hidden,
        };
        changed.extend(opened.chain(flagged).map(|cell| (cell.row, cell.col, symbol(tile(cell).into()))));
    }
    frames
}

/// A cell of a lost board, with as much of the mines as it shows.
fn lost_face(review: &Review, cell: Cell) -> Face {
    match (review.position.board()[cell], review.layout.as_ref().map(|layout| layout.is_mine(cell))) {
        _ if review.fatal == Some(cell) => Face::Exploded,
        (Tile::Hidden, Some(true)) => Face::Mine,
        (Tile::Flag, Some(false)) => Face::WrongFlag,
        (tile, _) => tile.into(),
    }
}

impl Frame {
    fn new(click: &Click, changes: Vec<Change>) -> Self {
        let moment = click.moment.as_deref();
        Self {
            changes,
            cell: click.action.cell(),
            seconds: click.seconds,
            grade: click.grade,
            name: review::name(click.grade),
            is_mistake: click.is_mistake(),
            remark: click.remark(),
            best: click.best,
            best_is_safe: click.safe_cell_existed,
            twins: moment.map(|moment| moment.twins.clone()).unwrap_or_default(),
            win_before: click.win_before,
            win_left: moment
                .and_then(|moment| moment.wins)
                .filter(|_| click.is_mistake())
                .map(|[best, own]| own.min(best)),
            lesson: click.proof().and_then(Lesson::of),
        }
    }
}
