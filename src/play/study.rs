//! A finished game with its review, and the player's place in it.
//!
//! The player sees either the ending, or the board as it stood before one of the clicks that the review judged.

use super::advice;
use super::round::Round;
use crate::board::Cell;
use crate::coach::{Click, Review};
use crate::game::Game;
use crate::show::{Face, review};

/// A way to move through a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Back,
    /// From the ending, this goes round to the first click.
    Forward,
    /// The next mistake, going round after the last.
    Mistake,
    Ending,
}

#[derive(Debug)]
pub(super) struct Study {
    pub review: Box<Review>,
    /// Which of the review's clicks is shown, and the game before it.
    shown: Option<(usize, Game)>,
}

impl Study {
    pub fn new(review: Box<Review>) -> Self {
        Self { review, shown: None }
    }

    /// The click that is shown, and the game before it.
    pub fn shown(&self) -> Option<(&Click, &Game)> {
        self.shown.as_ref().map(|(index, game)| (&self.review.clicks[*index], game))
    }

    /// Moves, or says why it cannot.
    pub fn step(&mut self, step: Step, round: &Round) -> Result<(), &'static str> {
        let (clicks, at) = (&self.review.clicks, self.shown.as_ref().map(|&(index, _)| index));
        let next = at.map_or(0, |index| index + 1);
        let to = match step {
            Step::Back => Some(at.unwrap_or(clicks.len()).checked_sub(1).ok_or("That is the first click.")?),
            Step::Forward => Some(next).filter(|&next| next < clicks.len()),
            Step::Mistake => {
                let none = match self.review.is_assisted() {
                    true => "None of your own clicks that stand is a mistake.",
                    false => "You made no mistake.",
                };
                let mut onwards = (next..clicks.len()).chain(0..next);
                Some(onwards.find(|&index| clicks[index].is_mistake()).ok_or(none)?)
            }
            Step::Ending => None,
        };
        self.shown = to.map(|index| (index, round.replay().game_after(clicks[index].place)));
        Ok(())
    }

    /// A cell's look before the click that is shown, with the better move and whatever went wrong.
    pub fn face(&self, cell: Cell) -> Option<Face> {
        let (click, game) = self.shown()?;
        let moment = click.moment.as_deref();
        Some(match game.number(cell) {
            Some(number) => Face::Clue(number),
            _ if moment.is_some_and(|moment| moment.hit == Some(cell)) => Face::Exploded,
            _ if moment.is_some_and(|moment| moment.wrong_flags.contains(&cell)) => Face::WrongFlag,
            _ if click.best == Some(cell) => Self::better(click),
            _ if game.is_flagged(cell) => Face::Flag,
            _ if game.is_questioned(cell) => Face::Question,
            _ => Face::Hidden,
        })
    }

    /// The look of the move that was better than a click.
    pub fn better(click: &Click) -> Face {
        if click.safe_cell_existed { Face::Safe } else { Face::Guess }
    }

    /// What there is to say at this place, a paragraph a string. `outcome` says who won.
    pub fn words(&self, outcome: String) -> Vec<String> {
        let Some((index, _)) = self.shown else {
            let first = [Some(outcome), self.review.verdict()].into_iter().flatten().collect::<Vec<String>>().join(" ");
            let paragraphs = [Some(first), review::measures(&self.review), Some(review::skill(&self.review))];
            return paragraphs.into_iter().flatten().collect();
        };
        let (click, count) = (&self.review.clicks[index], self.review.clicks.len());
        let title = format!("Click {} of {count}: {}. {}", index + 1, review::name(click.grade), click.remark());
        [title]
            .into_iter()
            .chain(click.proof().map(|answer| advice::numbered(answer.steps())).unwrap_or_default())
            .collect()
    }
}
