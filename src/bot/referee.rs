//! The referee stands between a player and a game. It opens the cells that the player chooses, and tells it the
//! numbers that come up.

use super::{Decision, Player};
use crate::board::Cell;
use crate::game::{Game, Layout, Purpose, State, stream};
use crate::guess::Choice;

/// How one game went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameResult {
    pub won: bool,
    /// The cells opened at a risk after the first click, in order.
    pub guesses: Vec<Cell>,
    /// Every cell opened after the first click, for a player whose safe moves cannot be worked out again.
    pub clicks: Option<Vec<Cell>>,
    pub knew_total: bool,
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
) -> Result<GameResult, E> {
    let (mut game, mut rng) = (Game::new(layout), stream(seed, index, Purpose::Guessing));
    let (mut before, mut guess, mut guesses) = (0, None, Vec::new());
    let mut clicks = (!player.knows_total).then(Vec::new);
    player.start(layout.size(), game.mines());
    game.open(layout.first());
    loop {
        watch(Turn { game: &game, player, before, guess })?;
        if game.state() != State::Playing {
            return Ok(GameResult { won: game.state() == State::Won, guesses, clicks, knew_total: player.knows_total });
        }
        player.see(game.opened_since(before));
        (before, guess) = (game.progress(), None);
        let decision = player.decide(&mut rng);
        if let Some(clicks) = &mut clicks {
            clicks.extend(decision.sites().iter().filter_map(|&site| game.grid().cell(site)));
        }
        match decision {
            Decision::Safe(sites) => {
                sites.iter().for_each(|&site| game.open_site(site));
                assert!(game.state() != State::Lost, "a cell that was called safe is a mine");
            }
            Decision::Guess(choice) => {
                game.open_site(choice.site);
                guesses.extend(game.grid().cell(choice.site));
                guess = Some(choice);
            }
        }
    }
}
