//! The slow work, cut off from the game so that another thread can do it.

use crate::board::{Error, Position};
use crate::bot::LayoutSource;
use crate::coach::Review;
use crate::coach::source::Subject;
use crate::engine::{Answer, Engine, Request};
use crate::explain::Question;
use crate::game::{Layout, Replay};
use crate::read::recordings::Recording;

#[derive(Debug)]
pub(super) enum Task {
    Deal { source: LayoutSource, seed: u64, game: u64 },
    Think(Position, Option<Question>),
    Review(Replay),
}

#[derive(Debug)]
pub(crate) struct Job {
    /// Only the answer to the latest job is wanted.
    pub number: u64,
    pub(super) task: Task,
}

#[derive(Debug)]
pub(super) enum Outcome {
    Dealt(Layout),
    Thought(Box<Answer>),
    /// A game that cannot be reviewed is no reason to stop playing.
    Reviewed(Result<Box<Review>, Error>),
}

#[derive(Debug)]
pub(crate) struct Done {
    pub(super) number: u64,
    pub(super) outcome: Result<Outcome, Error>,
}

#[derive(Debug, Default)]
pub(crate) struct Assistant {
    engine: Engine,
}

impl Assistant {
    pub fn new(engine: Engine) -> Self {
        Self { engine }
    }

    pub fn work(&mut self, job: Job) -> Done {
        let outcome = match job.task {
            Task::Deal { source, seed, game } => source.into_layout(seed, game).map(Outcome::Dealt),
            Task::Think(position, question) => {
                let answer = self.engine.answer(&Request::new(position).question(question));
                answer.map(|answer| Outcome::Thought(Box::new(answer)))
            }
            Task::Review(replay) => {
                let review = self.engine.review_subject(Subject::Recording(Recording::of("replay", replay)));
                Ok(Outcome::Reviewed(review.map(Box::new)))
            }
        };
        Done { number: job.number, outcome }
    }
}
