//! A game with the assistant beside it: marks, odds and answers on the board that is shown, and a study once it is over.
//!
//! The slow work is a [`Task`] that any thread can do. Only the answer to the latest is wanted.

use std::time::Duration;

use super::play::{Job, Play, PlayAction};
use super::round::Refusal;
use super::study::{Study, StudyAction};
use crate::board::{Cell, Error};
use crate::clicks::Goal;
use crate::coach::source::Subject;
use crate::coach::{Click, Review};
use crate::engine::{Answer, Engine, Request};
use crate::explain::{NudgeLevel, Proof, Question, Reasons};
use crate::game::{Aid, Game, Replay, State};
use crate::read::recordings::Recording;
use crate::show::Face;

#[derive(Debug)]
pub(crate) enum TutorAction {
    Play(PlayAction),
    Study(StudyAction),
    /// Sets whether the marks and the odds are shown.
    Show {
        marks: bool,
        odds: bool,
    },
    /// Switches between playing to win and playing for the fewest clicks.
    SwitchGoal,
    /// Has the assistant make its move towards that goal.
    Assist,
    /// Each one on the same board gives more away.
    Nudge,
    Explain(Cell),
    /// Goes on playing from before the click that the study shows, or from before the last.
    PlayFromHere,
}

#[derive(Debug)]
pub(crate) struct Task {
    pub number: u64,
    work: Work,
}

#[derive(Debug)]
enum Work {
    Play(Job),
    Think(Box<Request>),
    Review(Replay),
}

#[derive(Debug)]
pub(crate) struct Done {
    number: u64,
    outcome: Result<Outcome, Error>,
}

#[derive(Debug)]
enum Outcome {
    Play(PlayAction),
    Thought(Box<Answer>),
    /// A game that cannot be reviewed is no reason to stop playing.
    Reviewed(Result<Box<Review>, Error>),
}

impl Task {
    pub fn run(self, engine: &mut Engine) -> Done {
        let outcome = match self.work {
            Work::Play(job) => job.run(engine).map(Outcome::Play),
            Work::Think(request) => engine.answer(&request).map(Box::new).map(Outcome::Thought),
            Work::Review(replay) => {
                let review = engine.review_subject(Subject::Recording(Recording::of("replay", replay)));
                Ok(Outcome::Reviewed(review.map(Box::new)))
            }
        };
        Done { number: self.number, outcome }
    }
}

#[derive(Debug)]
pub(crate) struct Tutor {
    pub play: Play,
    /// The review of a finished game once it is ready, or why there is none.
    pub study: Option<Result<Study, Error>>,
    pub marks: bool,
    pub odds: bool,
    pub goal: Goal,
    /// The assistant's latest answer, if it is about the board that is shown.
    pub answer: Option<Box<Answer>>,
    nudged: Option<NudgeLevel>,
    /// The number of the latest task, the task itself until it is taken, and whether its answer is awaited.
    tasks: u64,
    task: Option<Task>,
    pub is_busy: bool,
}

impl Tutor {
    pub fn new(play: Play, marks: bool) -> Self {
        Self {
            play,
            study: None,
            marks,
            odds: false,
            goal: Goal::Win,
            answer: None,
            nudged: None,
            tasks: 0,
            task: None,
            is_busy: false,
        }
    }

    pub fn apply(&mut self, action: TutorAction, now: Duration) -> Result<(), Refusal> {
        let has_begun = self.play.round.has_begun();
        match action {
            TutorAction::Show { marks, odds } => {
                (self.marks, self.odds) = (marks, odds);
                if has_begun && self.is_in_play() {
                    self.refresh();
                }
            }
            TutorAction::SwitchGoal => {
                self.goal = if self.goal == Goal::Win { Goal::Clicks } else { Goal::Win };
                self.apply(TutorAction::Show { marks: self.marks || self.goal == Goal::Clicks, odds: self.odds }, now)?;
            }
            TutorAction::Assist => self.apply(TutorAction::Play(PlayAction::Assist { goal: self.goal }), now)?,
            TutorAction::Play(action @ (PlayAction::New | PlayAction::Load(_))) => self.pass_on(action, now)?,
            _ if !has_begun && self.is_busy => return Err(Refusal::StillDealing),
            TutorAction::Play(action) => self.pass_on(action, now)?,
            TutorAction::Study(action) => self.step(action)?,
            _ if !has_begun => return Err(Refusal::FirstClickIsSafe),
            TutorAction::Nudge if !self.play.is_running() => return Err(Refusal::GameHasEnded),
            TutorAction::Nudge => {
                self.nudged = Some(self.nudged.map_or(NudgeLevel::Whether, NudgeLevel::next));
                self.think(self.nudged.map(Question::Nudge));
            }
            TutorAction::PlayFromHere => {
                if self.click().is_none() {
                    self.step(StudyAction::Back)?;
                }
                let moves = self.click().map_or(0, |click| click.place);
                self.pass_on(PlayAction::Rewind { replay: self.play.round.replay().clone(), moves }, now)?;
            }
            TutorAction::Explain(cell) => {
                if !self.is_in_play() {
                    self.step(StudyAction::Back)?;
                }
                match self.shown().number(self.play.check(cell)?) {
                    Some(_) if self.play.is_running() => return Err(Refusal::AlreadyOpen { cell }),
                    Some(_) => return Err(Refusal::WasAlreadyOpen { cell }),
                    None => self.think(Some(Question::Why(cell))),
                }
            }
        }
        Ok(())
    }

    /// Work for the assistant. Its answer goes to [`Tutor::receive`].
    pub fn take_task(&mut self) -> Option<Task> {
        self.task.take()
    }

    /// Fails if the task did, as when a board could not be dealt.
    pub fn receive(&mut self, done: Done, now: Duration) -> Result<(), Error> {
        if done.number != self.tasks {
            return Ok(());
        }
        self.is_busy = false;
        match done.outcome? {
            Outcome::Play(action) => self.pass_on(action, now).map_err(Error::usage)?,
            Outcome::Reviewed(review) => self.study = Some(review.map(|review| Study::new(*review))),
            Outcome::Thought(answer) => {
                let asked =
                    answer.reasons.as_ref().map(|_| if answer.nudge().is_some() { Aid::Nudge } else { Aid::Why });
                let aids = [self.marks.then_some(Aid::Marks), self.odds.then_some(Aid::Odds), asked];
                self.play.round.note(aids.into_iter().flatten());
                self.answer = Some(answer);
            }
        }
        Ok(())
    }

    fn pass_on(&mut self, action: PlayAction, now: Duration) -> Result<(), Refusal> {
        let job = self.play.apply(action, now)?;
        self.study = None;
        self.nudged = None;
        match job {
            Some(job) => {
                self.answer.take_if(|_| !self.play.is_running());
                self.ask(Work::Play(job));
            }
            None => self.refresh(),
        }
        Ok(())
    }

    fn step(&mut self, action: StudyAction) -> Result<(), Refusal> {
        match &mut self.study {
            Some(Ok(study)) => study.apply(action)?,
            Some(Err(_)) => return Err(Refusal::GameHasNoReview),
            None if self.play.state() == State::Playing => return Err(Refusal::GameGoesOn),
            None => return Err(Refusal::ReviewNotReady),
        }
        self.refresh();
        Ok(())
    }

    /// Drops what the assistant has said and is working on, and asks for what the board that is shown needs.
    fn refresh(&mut self) {
        (self.answer, self.task, self.is_busy) = (None, None, false);
        self.tasks += 1;
        if self.play.state() != State::Playing && self.study.is_none() {
            self.ask(Work::Review(self.play.round.replay().clone()));
        } else if self.is_in_play() && self.shown().progress() > 0 && (self.marks || self.odds) {
            self.think(None);
        }
    }

    fn think(&mut self, question: Option<Question>) {
        self.ask(Work::Think(Box::new(Request::new(self.shown().visible()).question(question).goal(self.goal))));
    }

    fn ask(&mut self, work: Work) {
        self.tasks += 1;
        (self.task, self.is_busy) = (Some(Task { number: self.tasks, work }), true);
    }

    pub fn studied(&self) -> Option<&Study> {
        self.study.as_ref()?.as_ref().ok()
    }

    /// The click that the study is showing.
    pub fn click(&self) -> Option<&Click> {
        self.studied()?.click()
    }

    /// The cell of that click.
    pub fn clicked(&self) -> Option<Cell> {
        Some(self.click()?.action.cell())
    }

    /// The game as it stands, or as it stood before that click.
    pub fn shown(&self) -> &Game {
        self.studied().and_then(Study::game).unwrap_or(self.play.round.game())
    }

    /// Whether the board that is shown still hides its mines.
    pub fn is_in_play(&self) -> bool {
        self.shown().state() == State::Playing
    }

    pub fn mines_left(&self) -> i64 {
        self.click().map_or(self.play.mines_left(), |_| self.play.mines() as i64 - self.shown().flags() as i64)
    }

    /// The assistant's answer on the board that is shown, and then the one with the proof that a click missed.
    fn answers(&self) -> impl Iterator<Item = &Answer> {
        self.answer.as_deref().into_iter().chain(self.click().and_then(Click::proof))
    }

    /// The proof that is being shown, and whether its conclusions are.
    pub fn proof(&self) -> Option<(&Proof, bool)> {
        match self.answers().find_map(|answer| answer.reasons.as_ref())? {
            Reasons::Forced(_, proof) => Some((proof, true)),
            Reasons::Nudge(level, proof) => Some((proof, *level == NudgeLevel::Why)),
            _ => None,
        }
    }

    /// A cell's look, with whatever the assistant is showing. A right flag stays a flag.
    pub fn face(&self, cell: Cell) -> Face {
        let own = self.studied().map_or_else(|| self.play.round.face(cell), |study| study.face(cell));
        let Some(answer) = self.answers().next().filter(|_| own != Face::Exploded) else { return own };
        let proved = self.proof().is_some_and(|(proof, told)| told && proof.mark(cell, usize::MAX).is_some());
        match answer.face(cell) {
            Face::Mine if own == Face::Flag => own,
            marked @ (Face::Safe | Face::Mine | Face::WrongFlag) if self.marks || self.odds || proved => marked,
            Face::Guess if self.marks && self.click().is_none() => Face::Guess,
            _ => own,
        }
    }

    /// An undecided cell's chance of a mine, if the odds are being shown.
    pub fn chance(&self, cell: Cell) -> Option<f64> {
        self.answer.as_ref().filter(|_| self.odds)?.open_odds(cell)
    }
}
