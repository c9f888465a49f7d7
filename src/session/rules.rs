//! The rules that a player chooses for the next game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::board::{Cell, Error, Level, Size};
use crate::explain::Difficulty;
use crate::game::{Deal, Layout, Start};

/// Whether the mines fit is not known before the first click. Browsers keep these, so the keys must stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Rules {
    pub width: usize,
    pub height: usize,
    pub mines: usize,
    pub no_guess: bool,
    /// A kind of logic that the board needs, which then needs no guess.
    #[serde(default)]
    pub needs: Option<Difficulty>,
    /// Whether what one number settles is played for the player.
    #[serde(default)]
    pub skips_routine: bool,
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
        let (width, height, mines) = (size.width(), size.height(), deal.mines());
        Self { width, height, mines, no_guess, needs: None, skips_routine: false, opening, first }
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
        let no_guess = self.no_guess || self.needs.is_some();
        let start = if self.opening || no_guess { Start::Opening } else { Start::Safe };
        let deal = Deal::new(self.size()?, self.mines, start, first)?;
        if no_guess { deal.layout_needing(self.needs, seed, number) } else { Ok(deal.layout(seed, number)) }
    }
}
