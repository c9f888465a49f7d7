//! A session with what it needs from outside: a clock, a file of layouts and a folder to save in.

use std::time::{Duration, Instant};

use crate::board::Error;
use crate::cli::games::Games;
use crate::cli::saves::Saves;
use crate::message::message;
use crate::session::{Done, PlayAction, Tutor, TutorAction};

pub(in crate::cli) struct Table {
    pub tutor: Tutor,
    pub saves: Saves,
    /// Without them, boards are dealt.
    layouts: Option<Games>,
    opened: Instant,
}

impl Table {
    pub fn new(tutor: Tutor, saves: Saves, layouts: Option<Games>) -> Self {
        Self { tutor, saves, layouts, opened: Instant::now() }
    }

    /// The time on the game's clock.
    pub fn time(&self) -> Duration {
        self.tutor.play.time(self.opened.elapsed())
    }

    pub fn act(&mut self, mut action: TutorAction) -> Result<(), Error> {
        if let (TutorAction::Play(PlayAction::New), Some(layouts)) = (&action, &mut self.layouts) {
            let (number, source) = layouts.next().ok_or_else(|| Error::usage(message!(NoMoreLayouts)))??;
            action = TutorAction::Play(PlayAction::Load(source.into_layout(layouts.seed, number)?));
        }
        self.tutor.apply(action, self.opened.elapsed()).map_err(Error::usage)?;
        self.saves.keep(&self.tutor.play, self.time());
        Ok(())
    }

    pub fn receive(&mut self, done: Done) -> Result<(), Error> {
        self.tutor.receive(done, self.opened.elapsed())?;
        self.saves.keep(&self.tutor.play, self.time());
        Ok(())
    }
}
