//! Plays a game as far as logic goes.

use crate::game::{Game, State};
use crate::solve::{Analysis, Precision};
use crate::work::Effort;

/// Opens safe cells until the game is over, or a guess is needed: then it says what the odds are worth.
pub fn play_safe_cells(analysis: &mut Analysis, game: &mut Game) -> Option<Precision> {
    while game.state() == State::Playing {
        if let Some(findings) = analysis.find_safe(&Effort::default()).expect("a real game's clues have a layout") {
            return Some(findings.odds);
        }
        let progress = game.progress();
        analysis.field.safe.drain(..).for_each(|site| game.open_site(site));
        game.opened_since(progress).for_each(|(site, number)| analysis.field.open(site, number));
    }
    None
}
