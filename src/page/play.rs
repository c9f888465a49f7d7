//! The view of a game after one action. The page keeps the replay, and sends it back with the next.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::board::{Cell, Error, Level, Observation, Size};
use crate::engine::{Engine, Request};
use crate::game::{Aid, Deal, Layout, Move, Replay, Start, State};
use crate::play::{Round, advice};
use crate::read::{self, layouts};
use crate::wording::counted;

#[derive(Deserialize)]
pub(super) struct Call {
    /// The game so far. Without one, the action must begin a game.
    replay: Option<Replay>,
    action: Action,
    /// The time on the clock.
    #[serde(default)]
    ms: u64,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Action {
    /// Deals a board around a first click.
    Deal {
        width: usize,
        height: usize,
        mines: usize,
        no_guess: bool,
        seed: u64,
        cell: Option<Cell>,
    },
    /// Begins a game on the layout in the file.
    Load,
    Look,
    Click {
        cell: Cell,
    },
    Flag {
        cell: Cell,
    },
    /// Flag, question mark, nothing.
    Cycle {
        cell: Cell,
    },
    Assist,
    /// Records that the player is shown a hint.
    Note {
        aid: Aid,
    },
    Undo,
    Retry,
}

#[derive(Serialize)]
pub(super) struct View {
    replay: Replay,
    tiles: Vec<String>,
    state: &'static str,
    mines: usize,
    mines_left: i64,
    /// The time of the last move.
    ms: u128,
    /// What the player sees: all that a hint may rest on.
    subject: Observation,
    /// The kinds of hint that have been noted.
    aids: Vec<Aid>,
    /// Whether this is another game than the one that was sent. One that is over stays as it ended.
    is_another: bool,
    /// What the game is called in a list.
    label: String,
    /// What the assistant did, or why the action did nothing.
    message: Option<String>,
    /// How the game ended.
    outcome: Option<String>,
}

/// The one layout that a file holds.
pub(super) fn layout(file: &[u8]) -> Result<Layout, Error> {
    match read::decode(file).map(|text| text.parse()) {
        Ok(Ok(layout)) => Ok(layout),
        _ => layouts::from_file(file)?.into_iter().next().ok_or_else(|| Error::unreadable("the file holds no layout")),
    }
}

pub(super) fn view(engine: &mut Engine, Call { replay, action, ms }: Call, file: &[u8]) -> Result<View, Error> {
    let mut round = Round::resume(match (&action, replay) {
        (&Action::Deal { width, height, mines, no_guess, seed, cell }, _) => {
            let size = Size::new(width, height)?;
            Replay::new(match no_guess {
                true => Deal::new(size, mines, Start::Opening, cell)?.no_guess_layout(seed, 0)?,
                false => Deal::new(size, mines, Start::Safe, cell)?.layout(seed, 0),
            })
        }
        (Action::Load, _) => Replay::new(layout(file)?),
        (Action::Retry, Some(replay)) => Replay::new(replay.layout().clone()),
        (_, Some(replay)) => replay,
        (_, None) => return Err(Error::usage("no game has begun").help("open a cell")),
    });
    let was_over = round.game().state() != State::Playing;
    let message = act(engine, &mut round, &action, Duration::from_millis(ms))?;
    let state = round.game().state();
    let is_begun = matches!(action, Action::Deal { .. } | Action::Load | Action::Retry);
    Ok(View {
        tiles: super::rows(round.size, |cell| round.face(cell)),
        state: match state {
            State::Playing => "playing",
            State::Won => "won",
            State::Lost => "lost",
        },
        mines: round.game().mines(),
        mines_left: round.mines_left(),
        ms: round.last_time().as_millis(),
        subject: round.position().into(),
        aids: round.replay().hints().iter().copied().collect(),
        is_another: is_begun || was_over && state == State::Playing,
        label: label(&round),
        message,
        outcome: (state != State::Playing).then(|| round.outcome()),
        replay: round.replay().clone(),
    })
}

fn label(round: &Round) -> String {
    let (size, mines) = (round.size, round.game().mines());
    let board = match Level::of_size(size).filter(|level| level.mines() == mines) {
        Some(level) => format!("{level:?}"),
        None => format!("{size} with {}", counted(mines, "mine")),
    };
    match round.game().state() {
        State::Playing => format!("{board}, unfinished"),
        State::Won => format!("{board}, won"),
        State::Lost => format!("{board}, lost"),
    }
}

/// Does what the player asked, and says what there is to say of it.
fn act(engine: &mut Engine, round: &mut Round, action: &Action, time: Duration) -> Result<Option<String>, Error> {
    let click = match *action {
        Action::Deal { .. } | Action::Load | Action::Look | Action::Retry => return Ok(None),
        Action::Undo => return Ok((!round.undo(time)).then(|| "There is nothing to undo.".to_owned())),
        _ if round.game().state() != State::Playing => return Ok(None),
        Action::Note { aid } => {
            round.note(aid);
            return Ok(None);
        }
        Action::Assist => {
            let answer = engine.answer(&Request::new(round.position()))?;
            round.assist(answer.hint(), time);
            return Ok(Some(advice::assisted(&answer)));
        }
        Action::Click { cell } => round.click(round.size.check(cell)?),
        Action::Flag { cell } | Action::Cycle { cell } if round.game().number(round.size.check(cell)?).is_some() => {
            round.chord(cell)
        }
        Action::Flag { cell } => Ok(Move::Flag(cell)),
        Action::Cycle { cell } => Ok(round.cycle(cell)),
    };
    Ok(click.map(|click| round.play([click], time)).err())
}
