//! Everything that `play` remembers: the game, the tally, and what the assistant is showing or working on.
//!
//! An [`Action`] becomes moves, a job for the assistant, or a sentence that says why it cannot be done.

use std::time::{Duration, Instant};

use super::advice;
use super::assistant::{Done, Job, Outcome, Task};
use super::round::Round;
use super::study::{Step, Study};
use crate::board::{Cell, Error, Position, Size};
use crate::bot::LayoutSource;
use crate::engine::Answer;
use crate::explain::{NudgeLevel, Question, Reasons};
use crate::game::{Actor, Aid, Move, Replay, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Opens a hidden cell, or chords a number.
    Open(Cell),
    Chord(Cell),
    /// Flag, question mark, nothing.
    Cycle(Cell),
    ToggleFlag(Cell),
    ToggleHints,
    ToggleOdds,
    /// Each one on the same board gives more away.
    Nudge,
    Explain(Cell),
    /// Has the assistant make its move.
    Assist,
    Undo,
    Restart,
    /// Plays a finished game's board again, from the same first click.
    Retry,
    /// Moves through the review of a finished game.
    Review(Step),
}

/// What to do with the assistant's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wish {
    Show,
    Tell,
    Move,
    /// Saves the game that is dealt, since someone has clicked.
    Begin(Actor),
}

type Games = Box<dyn Iterator<Item = Result<(u64, LayoutSource), Error>>>;

pub(crate) struct App {
    games: Games,
    seed: u64,
    /// Whether the first click is made for the player.
    opens_itself: bool,
    pub game: u64,
    source: LayoutSource,
    pub(super) round: Round,
    /// Counts the games that are saved apart. A finished game is kept as it ended, so an undo then starts another.
    pub record: u64,
    /// Whether the player has changed the game since it was last taken for saving.
    has_changed: bool,
    /// The review, once a finished game has one.
    pub(super) study: Option<Study>,
    /// A word about saved games, until the next move.
    pub note: Option<String>,
    pub hints: bool,
    pub odds: bool,
    /// The assistant's latest answer, if it is about the board as it stands.
    pub report: Option<Box<Answer>>,
    /// A paragraph a string.
    pub message: Vec<String>,
    /// Wins and losses. Only a game's first ending counts.
    pub tally: (u32, u32),
    counted: bool,
    /// The time played before the clock last started, and when that was if it is running.
    clock: (Duration, Option<Instant>),
    nudged: Option<NudgeLevel>,
    /// The number of the latest job, the job itself until it is taken, and its purpose until it is done.
    jobs: u64,
    job: Option<Job>,
    wish: Option<Wish>,
}

impl App {
    pub fn new(mut games: Games, seed: u64, opens_itself: bool, hints: bool) -> Result<Self, Error> {
        let (game, source) = games.next().unwrap_or_else(|| Err(Error::usage("there is no game to play")))?;
        let round = Round::new(source.size(), source.mines());
        #[rustfmt::skip]
        let mut app = Self {
            games, seed, opens_itself, game, source, round, hints, odds: false, report: None, message: Vec::new(), tally: (0, 0),
            counted: false, clock: (Duration::ZERO, None), record: 0, has_changed: false, study: None, note: None,
            nudged: None, jobs: 0, job: None, wish: None,
        };
        app.set_up();
        Ok(app)
    }

    /// Goes on with a saved game in place of this one. If it is over, it has been counted already.
    pub fn resume(&mut self, replay: Replay, clock: Duration) {
        self.round = Round::resume(replay);
        self.counted = self.state() != State::Playing;
        self.clock = (clock.max(self.round.last_time()), Some(Instant::now()));
        self.moved();
    }

    pub fn replay(&self) -> &Replay {
        self.round.replay()
    }

    /// Whether there is something new to save. Nothing is before the player's first click.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed) && self.round.has_begun()
    }

    pub fn size(&self) -> Size {
        self.round.size
    }

    pub fn state(&self) -> State {
        self.round.game().state()
    }

    /// Since the first click, up to the end of the game.
    pub fn time(&self) -> Duration {
        self.clock.0 + self.clock.1.map_or(Duration::ZERO, |started| started.elapsed())
    }

    pub fn is_busy(&self) -> bool {
        self.wish.is_some()
    }

    /// The board of a game that has begun and is not over.
    pub fn unfinished(&self) -> Option<Position> {
        (self.round.has_begun() && self.state() == State::Playing).then(|| self.round.position())
    }

    /// Does something, or says why it cannot be done.
    pub fn act(&mut self, action: Action) -> Result<(), String> {
        let game = self.round.game();
        match action {
            Action::Restart => self.restart()?,
            Action::ToggleHints => self.show(!self.hints, self.odds),
            Action::ToggleOdds => self.show(self.hints, !self.odds),
            _ if !self.round.has_begun() && self.is_busy() => return Err("The board is being dealt.".to_owned()),
            Action::Undo => self.undo()?,
            _ if self.state() != State::Playing => self.look_back(action)?,
            Action::Retry | Action::Review(_) => return Err("That is for when the game is over.".to_owned()),
            Action::Open(cell) => self.open(cell)?,
            Action::Chord(cell) => self.play([self.round.chord(cell)?]),
            Action::Cycle(cell) | Action::ToggleFlag(cell) | Action::Explain(cell) if game.number(cell).is_some() => {
                return Err(format!("{cell} is already open."));
            }
            Action::Cycle(cell) => self.play([self.round.cycle(cell)]),
            Action::ToggleFlag(cell) => self.play([Move::Flag(cell)]),
            Action::Assist if !self.round.has_begun() => self.deal(Wish::Begin(Actor::Assistant), self.source.clone()),
            _ if !self.round.has_begun() => return Err("The first click is safe, wherever it is.".to_owned()),
            Action::Assist => self.think(Wish::Move, None),
            Action::Explain(cell) => self.think(Wish::Tell, Some(Question::Why(cell))),
            Action::Nudge => {
                self.nudged = Some(self.nudged.map_or(NudgeLevel::Whether, NudgeLevel::next));
                self.think(Wish::Tell, self.nudged.map(Question::Nudge));
            }
        }
        Ok(())
    }

    /// Does what can be done once the game is over.
    fn look_back(&mut self, action: Action) -> Result<(), String> {
        let no_review = if self.is_busy() { "The review is not ready yet." } else { "This game has no review." };
        match action {
            Action::Retry => {
                let again = Replay::new(self.replay().layout().clone());
                (self.round, self.clock) = (Round::resume(again), (Duration::ZERO, Some(Instant::now())));
                (self.record, self.note) = (self.record + 1, None);
                self.moved();
                self.message.insert(
                    0,
                    "The same board again, from the same first click. It is left out of the tally.".to_owned(),
                );
            }
            Action::Review(step) => {
                self.study.as_mut().ok_or(no_review)?.step(step, &self.round)?;
                self.forget();
                self.refresh();
            }
            Action::Explain(cell) => {
                self.study.as_ref().ok_or(no_review)?;
                if self.clicked().is_none() {
                    self.look_back(Action::Review(Step::Back))?;
                }
                if self.shown().number(cell).is_some() {
                    return Err(format!("{cell} was already open."));
                }
                self.think(Wish::Tell, Some(Question::Why(cell)));
            }
            _ => return Err("The game is over. Start a new one, retry, or undo.".to_owned()),
        }
        Ok(())
    }

    /// Sets whether the marks and the odds are shown.
    pub fn show(&mut self, hints: bool, odds: bool) {
        (self.hints, self.odds) = (hints, odds);
        if self.is_in_play() {
            self.refresh();
        }
    }

    fn play(&mut self, moves: impl IntoIterator<Item = Move>) {
        self.round.play(moves, self.time());
        self.changed();
    }

    fn undo(&mut self) -> Result<(), String> {
        let was_over = self.state() != State::Playing;
        self.round.undo(self.time()).then_some(()).ok_or("There is nothing to undo.")?;
        if was_over {
            (self.record, self.clock.1) = (self.record + 1, Some(Instant::now()));
        }
        self.changed();
        Ok(())
    }

    fn open(&mut self, cell: Cell) -> Result<(), String> {
        let click = self.round.click(cell)?;
        if self.round.has_begun() {
            self.play([click]);
        } else {
            let source = self.source.starting_at(cell).map_err(|error| format!("Not there: {error}."))?;
            self.deal(Wish::Begin(Actor::Player), source);
        }
        Ok(())
    }

    fn restart(&mut self) -> Result<(), String> {
        (self.game, self.source) =
            self.games.next().ok_or("There are no more layouts to play.")?.map_err(|error| error.to_string())?;
        self.round = Round::new(self.source.size(), self.source.mines());
        (self.counted, self.clock) = (false, (Duration::ZERO, None));
        (self.record, self.note) = (self.record + 1, None);
        self.set_up();
        Ok(())
    }

    fn set_up(&mut self) {
        self.moved();
        if self.opens_itself {
            self.deal(Wish::Show, self.source.clone());
        }
    }

    /// After the player has changed the board.
    fn changed(&mut self) {
        (self.has_changed, self.note) = (true, None);
        self.moved();
    }

    /// After any change to the board.
    fn moved(&mut self) {
        self.study = None;
        self.forget();
        if self.state() == State::Playing {
            return self.refresh();
        }
        self.clock = (self.round.last_time(), None);
        if !std::mem::replace(&mut self.counted, true) {
            *(if self.state() == State::Won { &mut self.tally.0 } else { &mut self.tally.1 }) += 1;
        }
        self.message = vec![self.outcome()];
        self.ask(Wish::Tell, Task::Review(self.replay().clone()));
    }

    /// Drops what the assistant has said and is working on, since another board is shown.
    fn forget(&mut self) {
        (self.report, self.nudged, self.job, self.wish) = (None, None, None, None);
        self.jobs += 1;
    }

    fn outcome(&self) -> String {
        self.round.outcome()
    }

    /// Starts the message afresh, and asks for the marks or the odds if they are wanted.
    fn refresh(&mut self) {
        self.message = self.study.as_ref().map(|study| study.words(self.outcome())).unwrap_or_default();
        if self.is_in_play() && self.shown().progress() > 0 && (self.hints || self.odds) {
            self.think(Wish::Show, None);
        }
    }

    fn deal(&mut self, wish: Wish, source: LayoutSource) {
        self.ask(wish, Task::Deal { source, seed: self.seed, game: self.game });
    }

    fn think(&mut self, wish: Wish, question: Option<Question>) {
        self.ask(wish, Task::Think(self.shown().visible(), question));
    }

    fn ask(&mut self, wish: Wish, task: Task) {
        self.jobs += 1;
        (self.job, self.wish) = (Some(Job { number: self.jobs, task }), Some(wish));
    }

    /// Work for the assistant. Its answer goes to [`App::receive`].
    pub fn take_job(&mut self) -> Option<Job> {
        self.job.take()
    }

    /// Fails if a board could not be dealt.
    pub fn receive(&mut self, done: Done) -> Result<(), Error> {
        let Some(wish) = self.wish.take_if(|_| done.number == self.jobs) else { return Ok(()) };
        let report = match done.outcome? {
            Outcome::Thought(report) => report,
            Outcome::Dealt(layout) => {
                self.clock.1 = Some(Instant::now());
                if let Wish::Begin(by) = wish {
                    self.round.begin(layout, by);
                    self.changed();
                } else {
                    self.round.begin(layout, Actor::Player);
                    self.moved();
                }
                return Ok(());
            }
            Outcome::Reviewed(Ok(review)) => {
                // The review's words take the place of the bare outcome, after any on the assistant's move.
                let study = Study::new(review);
                self.message.pop();
                self.message.extend(study.words(self.outcome()));
                self.study = Some(study);
                return Ok(());
            }
            Outcome::Reviewed(Err(error)) => {
                self.message.push(format!("There is no review: {error}."));
                return Ok(());
            }
        };
        match wish {
            Wish::Move => self.make_move(&report),
            Wish::Tell => self.message = advice::reasons(&report),
            Wish::Show | Wish::Begin(_) => self.message.extend(self.hints.then(|| advice::summary(&report))),
        }
        if wish != Wish::Move {
            self.note_hints(&report);
            self.report = Some(report);
        }
        Ok(())
    }

    /// Records what an answer gives away, now that it is shown.
    fn note_hints(&mut self, report: &Answer) {
        let asked = report.reasons.as_ref().map(|reasons| match reasons {
            Reasons::Nudge(..) => Aid::Nudge,
            _ => Aid::Why,
        });
        for aid in [self.hints.then_some(Aid::Marks), self.odds.then_some(Aid::Odds), asked].into_iter().flatten() {
            self.round.note(aid);
        }
    }

    fn make_move(&mut self, report: &Answer) {
        self.round.assist(&report.hint, self.time());
        self.changed();
        self.message.insert(0, advice::assisted(report));
    }
}
