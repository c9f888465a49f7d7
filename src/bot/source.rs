//! Where one game's layout comes from. Dealing can be slow, so it is left to the thread that plays the game.

use crate::board::{Error, Size};
use crate::explain::Difficulty;
use crate::game::{Deal, Layout};

#[derive(Clone, Debug)]
pub(crate) enum LayoutSource {
    Dealt { deal: Deal, no_guess: bool, needs: Option<Difficulty> },
    Given(Layout),
}

impl LayoutSource {
    pub fn size(&self) -> Size {
        match self {
            Self::Dealt { deal, .. } => deal.size(),
            Self::Given(layout) => layout.size(),
        }
    }

    pub fn into_layout(self, seed: u64, game: u64) -> Result<Layout, Error> {
        match self {
            Self::Dealt { deal, no_guess: false, .. } => Ok(deal.layout(seed, game)),
            Self::Dealt { deal, no_guess: true, needs } => deal.layout_needing(needs, seed, game),
            Self::Given(layout) => Ok(layout),
        }
    }
}
