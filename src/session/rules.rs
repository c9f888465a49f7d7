//! The rules that a player chooses for the next game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::board::{Cell, Error, Level, Size};
use crate::game::{Deal, Layout, Start};

/// Whether the mines fit is not known before the first click. Browsers keep these, so the keys must stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Rules {
    pub width: usize,
    pub height: usize,
    pub mines: usize,
    pub no_guess: bool,
    /// Whether the first cell is a 0, as it always is where no guess is needed.
    #[serde(skip)]
    opening: bool,
    /// The first click, if it is made for the player.
    #[serde(skip)]
    pub(super) first: Option<Cell>,
}

impl Default for Rules {
    fn default() -> Self {
        Self::of(Deal::level(Level::Beginner, Start::Safe), false, false)
    }
}

impl Rules {
    pub fn of(deal: Deal, no_guess: bool, opens_itself: bool) -> Self {
        let (size, opening, first) = (deal.size(), deal.start() == Start::Opening, opens_itself.then(|| deal.first()));
        Self { width: size.width(), height: size.height(), mines: deal.mines(), no_guess, opening, first }
    }

    pub fn size(self) -> Result<Size, Error> {
        Size::new(self.width, self.height)
    }

    pub(super) fn at_level(self, level: Level) -> Self {
        Self { width: level.size().width(), height: level.size().height(), mines: level.mines(), ..self }
    }

    /// Which of [`Level::ALL`] these are the rules of.
    pub fn level(self) -> Option<usize> {
        Level::ALL.iter().position(|&level| self.at_level(level) == self)
    }

    /// Game number `number` of a seed, from this first cell or else from the usual one.
    pub(super) fn layout(self, first: Option<Cell>, seed: u64, number: u64) -> Result<Layout, Error> {
        let start = if self.opening || self.no_guess { Start::Opening } else { Start::Safe };
        let deal = Deal::new(self.size()?, self.mines, start, first)?;
        if self.no_guess { deal.no_guess_layout(seed, number) } else { Ok(deal.layout(seed, number)) }
    }
}
