//! Carries moves from a player to a game, and numbers back.

use super::{Move, Player};
use crate::board::Cell;
use crate::game::{Game, Layout, Purpose, State, stream};
use crate::guess::Choice;
use crate::solve::{Analyst, Precision};
use crate::work::Effort;

/// How one game went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub won: bool,
    /// The cells opened at a risk after the first click, in order.
    pub guesses: Vec<Cell>,
}

/// A game just after a move, for whoever is watching.
pub(crate) struct Turn<'a> {
    pub game: &'a Game,
    pub player: &'a Player,
    /// The game's progress before the move: 0 for the first click.
    pub before: usize,
    /// The move, if it was a guess.
    pub guess: Option<Choice>,
}

/// Plays game number `index` of a seed to its end, unless `watch` fails.
pub(crate) fn play<E>(
    player: &mut Player,
    layout: &Layout,
    (seed, index): (u64, u64),
    mut watch: impl FnMut(Turn<'_>) -> Result<(), E>,
) -> Result<Record, E> {
    let (mut game, mut rng) = (Game::new(layout), stream(seed, index, Purpose::Guessing));
    let (mut before, mut guess, mut guesses) = (0, None, Vec::new());
    player.start(layout.size(), game.mines());
    game.open(layout.first());
    loop {
        watch(Turn { game: &game, player, before, guess })?;
        if game.state() != State::Playing {
            return Ok(Record { won: game.state() == State::Won, guesses });
        }
        player.see(game.opened_since(before));
        (before, guess) = (game.progress(), None);
        match player.decide(&mut rng) {
            Move::Safe(sites) => {
                sites.iter().for_each(|&site| game.open_site(site));
                assert!(game.state() != State::Lost, "a cell that was called safe is a mine");
            }
            Move::Guess(choice) => {
                game.open_site(choice.site);
                guesses.extend(game.grid().cell(choice.site));
                guess = Some(choice);
            }
        }
    }
}

/// Opens safe cells until the game is over, or a guess is needed: then it says what the odds are worth.
pub(crate) fn play_safe_cells(analyst: &mut Analyst, game: &mut Game) -> Option<Precision> {
    while game.state() == State::Playing {
        if let Some(findings) = analyst.find_safe(&Effort::default()).expect("a real game's clues have a layout") {
            return Some(findings.odds);
        }
        let progress = game.progress();
        analyst.field.safe.drain(..).for_each(|site| game.open_site(site));
        game.opened_since(progress).for_each(|(site, number)| analyst.field.open(site, number));
    }
    None
}
