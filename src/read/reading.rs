//! A board as an input gives it, with what the user should know of how it was read.

use super::fault::ReadRemark;
use super::loss::Loss;
use crate::board::{Advice, Board, Cell, Count, Error, Observation, Placement, Position};
use crate::message::Message;

/// What an input says.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub seen: Observation,
    /// The name of the form.
    pub form: &'static str,
    /// Whether some of its flags are our own marks for mines, which the game's counter may not have taken off.
    pub has_marks_for_flags: bool,
    /// The count that a text gives, whatever has overridden it in `seen`.
    pub written_count: Option<Count>,
    /// Where the board lies, if it was read from a picture.
    pub placement: Option<Placement>,
    /// The groups of unseen cells that look the same in that picture.
    pub look_alikes: Vec<Vec<Cell>>,
    /// How it was read, for a person, unless it was plain.
    pub note: Option<Message>,
    pub warnings: Vec<Message>,
    /// If the game is lost. The board is then the one before the last click.
    pub loss: Option<Loss>,
}

impl Reading {
    pub fn new(board: Board, form: &'static str) -> Self {
        Self::of(Observation::new(board), form)
    }

    pub fn of(seen: Observation, form: &'static str) -> Self {
        Self {
            seen,
            form,
            has_marks_for_flags: false,
            written_count: None,
            placement: None,
            look_alikes: Vec::new(),
            note: None,
            warnings: Vec::new(),
            loss: None,
        }
    }

    pub fn is_picture(&self) -> bool {
        self.placement.is_some()
    }

    /// The position, and the warnings.
    pub fn into_position(self) -> Result<(Position, Vec<Message>), Error> {
        match self.loss {
            Some(loss) => Err(loss.error),
            None => Ok((self.seen.position()?, self.all_warnings())),
        }
    }

    /// The reader's warnings, and those on the total.
    pub fn all_warnings(&self) -> Vec<Message> {
        let on_the_total = match (self.seen.count, self.seen.cropped.any()) {
            (Some(_), true) if !self.seen.may_be_whole => Some(ReadRemark::TotalOfACrop),
            (None, false) if self.is_picture() && self.loss.is_none() => Some(ReadRemark::NoCounterRead),
            _ => None,
        };
        self.warnings.iter().cloned().chain(on_the_total.map(Into::into)).collect()
    }

    /// Adds to an error how the board was read, and where it lies. Advice on a total points to where that came from.
    pub fn own(&self, mut error: Error) -> Error {
        (error.details.note, error.details.placement) = (self.note.clone(), self.placement);
        if self.written_count.is_some() && self.written_count == self.seen.count {
            for advice in error.details.advice.iter_mut().filter(|advice| **advice == Advice::CheckTotal.into()) {
                *advice = Advice::CheckWrittenTotal.into();
            }
        }
        error
    }
}
