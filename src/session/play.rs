//! Game after game, as a person plays them.
//!
//! `now` is the time by any steady clock. An action that takes slow work gives a [`Job`], which any thread can turn into
//! the action that completes it.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::round::{Refusal, Round};
use super::rules::Rules;
use crate::board::{Cell, Error, Level, Mark, Position, Size};
use crate::clicks::Goal;
use crate::engine::{Answer, Engine, Request};
use crate::game::{Actor, Aid, Layout, Move, Replay, State};
use crate::message::{Message, Value, message};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum PlayAction {
    /// Sets the rules, with the board of a level if one is given. A game in play goes on, unless `starts` is set.
    Choose {
        rules: Rules,
        level: Option<usize>,
        starts: bool,
    },
    /// Starts a game by the rules.
    New,
    /// Goes on with a saved game, and the time on its clock.
    Resume {
        #[schemars(with = "serde_json::Map<String, serde_json::Value>")]
        replay: Replay,
        ms: u64,
    },
    /// Opens a hidden cell, or chords a number.
    Click {
        cell: Cell,
    },
    Chord {
        cell: Cell,
    },
    /// Puts a flag on or takes it off, by way of a question mark if `questions` is set.
    Flag {
        cell: Cell,
        questions: bool,
        chords_a_number: bool,
    },
    /// Has the assistant make its move.
    Assist {
        goal: Goal,
    },
    /// Makes no move: the player turns to the hints, and may ask for the reason for a cell.
    Consult {
        asks_why: bool,
    },
    Undo,
    /// Stops the clock, or lets it go on. Any move does the latter too.
    Pause {
        is_paused: bool,
    },
    /// Plays a finished game's board again, from the same first click.
    Retry,
    /// Goes on with a game from before one of its moves, as another game that counts as helped.
    Rewind {
        #[schemars(with = "serde_json::Map<String, serde_json::Value>")]
        replay: Replay,
        moves: usize,
    },
    /// Starts a game on this layout, with its first click made.
    #[serde(skip)]
    Load(Layout),
    /// Makes just this move, even if it changes nothing.
    #[serde(skip)]
    Make(Move),
    /// Completes a first click, which nobody has asked for if there is no actor.
    #[serde(skip)]
    Dealt {
        layout: Layout,
        by: Option<Actor>,
    },
    /// Completes the assistant's move.
    #[serde(skip)]
    Assisted(Box<Answer>),
}

#[derive(Debug)]
pub(crate) enum Job {
    Deal { rules: Rules, first: Option<Cell>, seed: u64, number: u64, by: Option<Actor> },
    Assist(Position, Goal),
}

impl Job {
    pub fn run(self, engine: &mut Engine) -> Result<PlayAction, Error> {
        Ok(match self {
            Self::Deal { rules, first, seed, number, by } => {
                PlayAction::Dealt { layout: rules.layout(first, seed, number)?, by }
            }
            Self::Assist(position, goal) => {
                PlayAction::Assisted(Box::new(engine.answer(&Request::new(position).goal(goal))?))
            }
        })
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Play {
    /// For the next board that is dealt.
    pub rules: Rules,
    seed: u64,
    /// The number, among the seed's games, of the one that the next `New` starts.
    next: u64,
    /// It may be long, so whoever stores a session keeps its replay apart.
    #[serde(skip)]
    pub round: Round,
    /// The time played before the clock last started, and when that was if it is running.
    played: Duration,
    since: Option<Duration>,
    /// When the clock was stopped, in a game that goes on.
    paused_at: Option<Duration>,
    /// Whether the moves are recorded with their times.
    pub(super) is_timed: bool,
    /// Counts the games that are kept apart. A finished game is kept as it ended, so an undo then starts another.
    pub record: u64,
    /// Counts the turns and the undos that the player has asked for.
    pub turns: u64,
    /// Only a board's first ending counts.
    pub wins: u32,
    pub losses: u32,
    is_counted: bool,
    /// What there is to say of the last change.
    #[serde(skip)]
    pub news: Vec<Message>,
}

impl Play {
    /// Its first action should start or resume a game. The first that is dealt is game number `next` of the seed.
    pub fn new(rules: Rules, seed: u64, next: u64) -> Self {
        let rules = if rules.size().is_ok() { rules } else { Rules::default() };
        Self {
            rules,
            seed,
            next,
            round: Round::undealt(rules.size().expect("that was checked")),
            played: Duration::ZERO,
            since: None,
            paused_at: None,
            is_timed: true,
            record: 0,
            turns: 0,
            wins: 0,
            losses: 0,
            is_counted: false,
            news: Vec::new(),
        }
    }

    pub fn apply(&mut self, action: PlayAction, now: Duration) -> Result<Option<Job>, Refusal> {
        let is_over = self.state() != State::Playing;
        match action {
            PlayAction::Choose { rules, level, starts } => {
                let rules = level.and_then(|level| Level::ALL.get(level)).map_or(rules, |&level| rules.at_level(level));
                size(rules)?;
                self.rules = rules;
                if starts || !self.is_running() {
                    return self.apply(PlayAction::New, now);
                }
                self.news = vec![message!(RulesAreForLater)];
            }
            PlayAction::New => {
                self.start(Round::undealt(size(self.rules)?), now);
                self.next = self.next.wrapping_add(1);
                return Ok(self.rules.first.map(|first| self.deal(Some(first), None)));
            }
            PlayAction::Load(layout) => self.resume(Replay::new(layout), now),
            PlayAction::Resume { replay, ms } => {
                self.resume(replay, now);
                if self.is_running() {
                    self.played = self.played.max(Duration::from_millis(ms));
                }
            }
            PlayAction::Rewind { mut replay, moves } => {
                let kept = moves.min(replay.moves().len());
                let time = replay.moves().take(kept).last().and_then(|(_, time)| time);
                let next = replay.moves().nth(kept).map(|(click, _)| click.cell());
                replay.undo(kept, time.unwrap_or_default());
                self.resume(replay, now);
                let size = self.round.size();
                self.round.changed.extend(next.into_iter().flat_map(|cell| size.within(cell, 2)));
                (self.is_counted, self.news) = (true, vec![message!(PlayingFromHere)]);
            }
            PlayAction::Retry if is_over => {
                self.resume(Replay::new(self.round.replay().layout().clone()), now);
                (self.is_counted, self.news) = (true, vec![message!(SameBoardAgain)]);
            }
            PlayAction::Retry => return Err(Refusal::GameGoesOn),
            PlayAction::Consult { asks_why } => self.round.note(asks_why.then_some(Aid::Why)),
            PlayAction::Pause { is_paused: true } => self.paused_at = self.paused_at.or(self.since.and(Some(now))),
            PlayAction::Pause { is_paused: false } => self.go_on(now),
            PlayAction::Undo => {
                self.round.undo(self.time(now))?;
                self.record += u64::from(is_over);
                self.turned(now);
            }
            _ if is_over => return Err(Refusal::GameHasEnded),
            PlayAction::Click { cell } => {
                let click = self.round.click(self.check(cell)?)?;
                if !self.round.has_begun() {
                    return Ok(Some(self.deal(Some(cell), Some(Actor::Player))));
                }
                self.make(click, now);
            }
            PlayAction::Chord { cell } => self.make(self.round.chord(self.check(cell)?)?, now),
            PlayAction::Flag { cell, questions, chords_a_number } => {
                let game = self.round.game();
                let click = match game.number(self.check(cell)?) {
                    Some(_) if chords_a_number => self.round.chord(cell)?,
                    Some(_) => return Err(Refusal::AlreadyOpen { cell }),
                    None if questions && (game.is_flagged(cell) || game.is_questioned(cell)) => Move::Question(cell),
                    None => Move::Flag(cell),
                };
                self.make(click, now);
            }
            PlayAction::Make(click) => self.check(click.cell()).map(|_| self.make(click, now))?,
            PlayAction::Assist { goal } if self.round.has_begun() => {
                return Ok(Some(Job::Assist(self.round.game().visible(), goal)));
            }
            PlayAction::Assist { .. } => return Ok(Some(self.deal(self.rules.first, Some(Actor::Assistant)))),
            PlayAction::Dealt { layout, by } => {
                self.round.begin(layout, by.unwrap_or_default(), self.is_timed);
                self.round.note(self.rules.needs.map(|_| Aid::Needs));
                self.turns += u64::from(by.is_some());
                self.skip_routine();
                self.settle(now);
            }
            PlayAction::Assisted(answer) => {
                let moves = self.round.assistance(&answer);
                self.round.play(Actor::Assistant, moves, self.is_timed.then(|| self.time(now)));
                self.skip_routine();
                self.turned(now);
                self.news = assisted(&answer);
            }
        }
        Ok(None)
    }

    /// Applies an action and does its slow work at once. It fails only if that work does.
    pub fn complete(
        &mut self,
        engine: &mut Engine,
        action: PlayAction,
        now: Duration,
    ) -> Result<Option<Refusal>, Error> {
        match self.apply(action, now) {
            Ok(Some(job)) => {
                let rest = job.run(engine)?;
                self.complete(engine, rest, now)
            }
            outcome => Ok(outcome.err()),
        }
    }

    pub fn state(&self) -> State {
        self.round.game().state()
    }

    /// Whether the game has begun and is not over.
    pub fn is_running(&self) -> bool {
        self.since.is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.paused_at.is_some()
    }

    /// Since the first click, up to the end of the game, less its pauses.
    pub fn time(&self, now: Duration) -> Duration {
        let now = self.paused_at.unwrap_or(now);
        self.played.saturating_add(now.saturating_sub(self.since.unwrap_or(now)))
    }

    pub fn mines(&self) -> usize {
        if self.round.has_begun() { self.round.game().mines() } else { self.rules.mines }
    }

    pub fn mines_left(&self) -> i64 {
        if self.state() == State::Won { 0 } else { self.mines() as i64 - self.round.game().flags() as i64 }
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Message> {
        let won = || message!(YouWon { seconds: Value::Number(self.played.as_secs_f64(), 1) });
        let lost = self.round.game().exploded().map(|hit| message!(YouLost { hit }));
        lost.or_else(|| (self.state() == State::Won).then(won))
    }

    pub(super) fn check(&self, cell: Cell) -> Result<Cell, Refusal> {
        if self.round.size().contains(cell) { Ok(cell) } else { Err(Refusal::NoSuchCell { cell }) }
    }

    fn deal(&self, first: Option<Cell>, by: Option<Actor>) -> Job {
        Job::Deal { rules: self.rules, first, seed: self.seed, number: self.next.wrapping_sub(1), by }
    }

    /// Goes on from a replay. If that has no click yet, the first is made.
    fn resume(&mut self, replay: Replay, now: Duration) {
        self.start(replay.into(), now);
        if !self.round.has_begun() {
            self.round.begin(self.round.replay().layout().clone(), Actor::Player, self.is_timed);
            self.skip_routine();
            self.settle(now);
        }
    }

    fn start(&mut self, round: Round, now: Duration) {
        self.is_counted = round.game().state() != State::Playing;
        (self.played, self.since) = (round.last_time(), None);
        self.round = round;
        self.record += 1;
        self.settle(now);
    }

    fn make(&mut self, click: Move, now: Duration) {
        let progress = self.round.game().progress();
        self.round.play(Actor::Player, vec![click], self.is_timed.then(|| self.time(now)));
        if self.round.game().progress() > progress {
            self.skip_routine();
        }
        self.turned(now);
    }

    fn skip_routine(&mut self) {
        if self.rules.skips_routine {
            self.round.skip_routine();
        }
    }

    fn turned(&mut self, now: Duration) {
        self.turns += 1;
        self.settle(now);
    }

    fn go_on(&mut self, now: Duration) {
        if self.is_paused() {
            self.played = self.time(now);
            (self.since, self.paused_at) = (self.since.and(Some(now)), None);
        }
    }

    /// Brings the clock and the tally up to date with the board.
    fn settle(&mut self, now: Duration) {
        self.go_on(now);
        self.news.clear();
        if self.state() == State::Playing {
            self.since = self.since.or(self.round.has_begun().then_some(now));
            return;
        }
        (self.played, self.since) = (self.round.last_time(), None);
        if !std::mem::replace(&mut self.is_counted, true) {
            *(if self.state() == State::Won { &mut self.wins } else { &mut self.losses }) += 1;
        }
    }
}

fn size(rules: Rules) -> Result<Size, Refusal> {
    rules.size().map_err(|_| Refusal::NoSuchSize { limit: Size::MAX_SIDE })
}

/// What the assistant has done, when it has played an answer's move.
fn assisted(answer: &Answer) -> Vec<Message> {
    if let Some(guess) = answer.hint().guess() {
        let (risk, reason) = (Value::Chance(guess.mine_probability), Message::from(guess.why));
        return vec![message!(AssistantTookGuess { cell: guess.cell, risk, reason })];
    }
    if let Some(plan) = &answer.plan {
        return vec![message!(AssistantFollowedPlan { clicks: plan.clicks().count() })];
    }
    let cells = answer.flags_marked(Some(Mark::Safe));
    let mended = (!cells.is_empty()).then(|| message!(AssistantMendedFlags { cells }));
    let opened = message!(AssistantOpenedSafeCells { count: answer.hint().safe_cells().count() });
    [opened].into_iter().chain(mended).collect()
}
