//! The view of a game after one action. The page keeps the session and the replay, and sends the session back with
//! the next.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Opaque, held};
use crate::board::{Cell, Error, Level, Observation};
use crate::clicks::Goal;
use crate::engine::Engine;
use crate::game::{Aid, Replay, State};
use crate::message::message;
use crate::read::Input;
use crate::session::{Play, PlayAction, Refusal, Round, Rules};
use crate::words::Words;

#[derive(Deserialize)]
pub(super) struct Call {
    session: Option<Session>,
    /// The session's game, if the engine has asked for it.
    replay: Option<Replay>,
    /// What a new session starts with: the rules that the browser has kept.
    #[serde(default)]
    rules: Value,
    /// A new random number for each call.
    #[serde(default)]
    seed: u64,
    /// Without one, a game starts on the layout in the file.
    action: Option<PlayAction>,
    /// In milliseconds, by any steady clock.
    #[serde(default)]
    now: u64,
    /// The page's settings, while hints are on.
    hints: Option<Hints>,
    #[serde(default)]
    goal: Goal,
}

#[derive(Serialize, Deserialize)]
struct Session {
    play: Play,
    /// What its game is held under.
    ticket: u64,
}

#[derive(Deserialize)]
struct Hints {
    nudges: bool,
    odds: bool,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct GameView {
    #[schemars(with = "Opaque")]
    session: Session,
    /// The menu's levels, and the rules of the next game with their place in it.
    levels: Vec<String>,
    level: Option<usize>,
    rules: Rules,
    tiles: Vec<String>,
    mines_left: i64,
    /// Only for the goal of the fewest clicks.
    efficiency: Option<String>,
    /// The time on the clock, and whether it is running: from the first click to the end of the game.
    ms: u64,
    is_running: bool,
    is_paused: bool,
    /// The cells to scroll to, after a change that the player did not make by hand.
    reveal: Vec<Cell>,
    /// Whether nothing was opened, so that a nudge still holds.
    keeps_nudge: bool,
    /// What the player sees: all that a hint may rest on.
    #[schemars(with = "Opaque")]
    subject: Observation,
    /// The saved form of the game, less the first `known_moves`, which are as they were.
    #[schemars(with = "Opaque")]
    replay: Replay,
    known_moves: usize,
    has_begun: bool,
    /// Whether this is another game than the one that was sent, and whether it is another or has changed.
    is_another: bool,
    has_changed: bool,
    /// What the game is called in a list.
    label: String,
    /// What the assistant did, or why the action did nothing.
    message: String,
    /// How the game ended.
    outcome: Option<String>,
}

/// `None` asks for the call again, with the replay.
pub(super) fn view(engine: &mut Engine, call: Call, file: &[u8], words: Words) -> Result<Option<GameView>, Error> {
    let now = Duration::from_millis(call.now);
    let mut play = match call.session {
        Some(Session { mut play, ticket }) => {
            let Some(round) = call.replay.map(Round::from).or_else(|| held::take(ticket)) else { return Ok(None) };
            play.round = round;
            play
        }
        None => Play::new(Rules::deserialize(call.rules).unwrap_or_default(), call.seed, 0),
    };
    let lengths = |replay: &Replay| (replay.moves().len(), replay.undo_count(), replay.hints().len());
    let (record, before) = (play.record, lengths(play.round.replay()));
    let action = call.action.map_or_else(|| Input::identify(file, None).first_layout().map(PlayAction::Load), Ok)?;
    let progress = play.round.game().progress();
    let (shows_start, shows_change) = (
        matches!(action, PlayAction::Retry | PlayAction::Load(_)),
        matches!(action, PlayAction::Assist { .. } | PlayAction::Undo | PlayAction::Rewind { .. }),
    );
    let refusal = play.complete(engine, action, now)?;
    match call.hints {
        None => {}
        // A nudge takes the place of the marks and the odds.
        Some(Hints { nudges: true, .. }) => play.round.note([Aid::Nudge]),
        Some(Hints { odds: true, .. }) => play.round.note([Aid::Marks, Aid::Odds]),
        Some(_) => play.round.note([Aid::Marks]),
    }

    let (round, size, mines) = (&play.round, play.round.size(), play.mines());
    let has_only_grown = play.record == record && progress > 0 && round.replay().undo_count() == before.1;
    let known_moves = if has_only_grown { before.0 } else { 0 };
    let level = Level::of_size(size).filter(|level| level.mines() == mines);
    let board = level.map_or(message!(MenuOtherBoard { size, mines }), |level| message!(LevelChoice { level }));
    let (is_over, is_won) = (play.state() != State::Playing, play.state() == State::Won);
    Ok(Some(GameView {
        levels: Level::ALL.map(|level| words.say(message!(LevelChoice { level }))).into(),
        level: play.rules.level(),
        rules: play.rules,
        tiles: super::rows(size, |cell| round.face(cell)),
        mines_left: play.mines_left(),
        efficiency: (call.goal == Goal::Clicks).then(|| round.efficiency()).flatten().map(|share| words.say(share)),
        ms: play.time(now).as_millis() as u64,
        is_running: play.is_running(),
        is_paused: play.is_paused(),
        reveal: match (shows_start, shows_change) {
            (true, _) => vec![round.replay().layout().first()],
            (_, true) => round.changed.iter().copied().collect(),
            _ => Vec::new(),
        },
        keeps_nudge: play.record == record && round.game().progress() == progress,
        subject: round.game().visible().into(),
        replay: round.replay().tail(known_moves),
        known_moves,
        has_begun: round.has_begun(),
        is_another: play.record != record,
        has_changed: play.record != record || lengths(round.replay()) != before,
        label: words.say(message!(KeptGameLabel { board, is_over, is_won })),
        message: match refusal {
            // A quick player makes such clicks all the time.
            Some(Refusal::AlreadyOpen { .. } | Refusal::NoNumberToChord { .. } | Refusal::NothingToChord { .. }) => {
                String::new()
            }
            Some(refusal) => words.say(refusal),
            None if !round.has_begun() => words.say(message!(OpenAnyCell)),
            None => words.paragraph(&play.news),
        },
        outcome: play.outcome().map(|outcome| words.say(outcome)),
        session: Session::holding(play, call.seed),
    }))
}

impl Session {
    fn holding(mut play: Play, ticket: u64) -> Self {
        held::put(ticket, std::mem::take(&mut play.round));
        Self { play, ticket }
    }
}
