//! The ways into the engine that end in a review. A request for a hint is one, since a lost board gets its verdict.

use super::source::{self, Subject};
use super::{Entry, Review, log};
use crate::board::{Error, ErrorKind};
use crate::engine::{Answer, Engine, Request};
use crate::game::Replay;
use crate::read::recordings::Recording;
use crate::read::{Input, Reading};
use crate::words::{Front, Words};

/// The library's review has no settings.
pub(crate) const LIBRARY: Words = Words::new(Front::Bare);

impl Engine {
    /// Reads the request's board, marks every certain cell, works out the odds, picks a guess if no cell is safe,
    /// and explains what the request asks to have explained.
    ///
    /// # Errors
    /// If the board cannot be read, is lost, or has no layout, or the request does not fit it. See [`ErrorKind`].
    pub fn answer(&mut self, request: &Request) -> Result<Answer, Error> {
        let reading = self.read(request)?;
        self.answer_reading(request, reading)
    }

    /// The first half of an answer: the board of a game that goes on. The error for a lost one has the verdict.
    pub(crate) fn read(&mut self, request: &Request) -> Result<Reading, Error> {
        let mut reading = request.read().map_err(|error| request.own(self.with_review(error, request)))?;
        let Some(loss) = reading.loss.take() else { return Ok(reading) };
        let error = reading.own(loss.error.clone());
        Err(request.own(with_verdict(error, self.review_loss(reading, &loss).ok())))
    }

    /// Adds the verdict to the error for a link to a lost game.
    fn with_review(&mut self, error: Error, request: &Request) -> Error {
        let (ErrorKind::GameOver, Some(Input::Links(links))) = (error.kind(), request.input()) else { return error };
        let game = links.games().and_then(|games| games.ok()?.pop());
        with_verdict(error, game.and_then(|game| self.review_with_chances(Subject::Recording(game)).ok()))
    }

    /// Reviews each game in a file: a recording, a link, a saved game, a log of autoplay, or a lost board.
    ///
    /// # Errors
    /// If the file holds no game, or a damaged one, or the hook of [`Engine::on_progress`] breaks.
    pub fn review(&mut self, bytes: &[u8]) -> Result<Vec<Review>, Error> {
        let reviews =
            source::games(bytes, None).and_then(|games| games.map(|game| self.review_with_chances(game?)).collect());
        reviews.map_err(|error| LIBRARY.advising(error))
    }

    /// Reviews one game.
    ///
    /// # Errors
    /// If it takes more risks on a larger board than can be judged in about a minute.
    pub fn review_replay(&mut self, replay: &Replay) -> Result<Review, Error> {
        self.review_with_chances(Subject::Recording(Recording::of("replay", replay.clone())))
    }

    pub(crate) fn review_with_chances(&mut self, subject: Subject) -> Result<Review, Error> {
        let mut review = self.review_subject(subject)?;
        self.add_chances(&mut review)?;
        Ok(review)
    }

    /// Reviews a game for progress.
    pub(crate) fn entry(&mut self, game: Recording) -> Result<Entry, Error> {
        Ok(Entry::of(&self.review_recording(game)?).expect("a recording has a replay"))
    }

    /// A review whose safe clicks have no `win_before`, which is far quicker.
    pub(crate) fn review_subject(&mut self, subject: Subject) -> Result<Review, Error> {
        let review = match subject {
            Subject::Recording(recording) => self.review_recording(recording),
            Subject::Log(line) => self.review_recording(log::recording(&line)?),
            Subject::Lost(reading, loss) => self.review_loss(*reading, &loss),
        }?;
        Ok(Review { warnings: LIBRARY.lines(&review.cautions), ..review })
    }
}

/// Adds to the error for a lost game whether that was the player's fault.
fn with_verdict(mut error: Error, review: Option<Review>) -> Error {
    if let Some(ruling) = review.as_ref().and_then(Review::ruling) {
        error.details.verdict = ruling.messages(true);
    }
    error
}
