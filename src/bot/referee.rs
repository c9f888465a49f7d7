//! The referee stands between a player and a game. It opens the cells that the player chooses, and tells it the
//! numbers that come up.

use super::{Decision, Player};
use crate::board::{Cell, Site};
use crate::clicks::Plan;
use crate::game::{Game, Layout, Purpose, State, bbbv, stream};
use crate::guess::Choice;

/// How one game went.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameResult {
    pub won: bool,
    /// The cells opened at a risk after the first click, in order.
    pub guesses: Vec<Cell>,
    /// Every cell opened after the first click, for a player whose safe moves cannot be worked out again.
    pub clicks: Option<Vec<Cell>>,
    pub knew_total: bool,
    /// The 3BV for each click, in a game that was won by a player who counts them.
    pub efficiency: Option<f64>,
}

/// A game just after a move, for whoever is watching.
pub(crate) struct Turn<'a> {
    pub game: &'a Game,
    pub player: &'a Player,
    /// The game's progress before the move: 0 for the first click.
    pub before: usize,
    /// The move, if it was a guess.
    pub guess: Option<Choice>,
    pub plan: Option<&'a Plan>,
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
    // The first click, and those of the plans.
    let (mut count, mut plan) = (1, None);
    player.start(layout.size(), game.mines());
    game.open(layout.first());
    loop {
        watch(Turn { game: &game, player, before, guess, plan: plan.as_ref() })?;
        if game.state() != State::Playing {
            let won = game.state() == State::Won;
            let efficiency =
                (won && player.counts_clicks()).then(|| bbbv(layout) as f64 / (count + guesses.len()) as f64);
            return Ok(GameResult { won, guesses, clicks, knew_total: player.knows_total, efficiency });
        }
        player.see(game.opened_since(before));
        (before, guess, plan) = (game.progress(), None, None);
        let grid = *game.grid();
        let mut note = |sites: &[Site]| {
            clicks.iter_mut().for_each(|clicks| clicks.extend(sites.iter().filter_map(|&site| grid.cell(site))))
        };
        match player.decide(&mut rng) {
            Decision::Safe(sites) => {
                note(sites);
                sites.iter().for_each(|&site| game.open_site(site));
            }
            Decision::Clicks(next) => {
                for click in next.clicks() {
                    note(&game.would_open(click).into_iter().map(|cell| grid.site(cell)).collect::<Vec<Site>>());
                    game.apply(click).expect("a plan's cells are on the board");
                    count += 1;
                }
                plan = Some(next);
            }
            Decision::Guess(choice) => {
                note(&[choice.site]);
                game.open_site(choice.site);
                guesses.extend(game.grid().cell(choice.site));
                guess = Some(choice);
            }
        }
        assert!(guess.is_some() || game.state() != State::Lost, "a cell that was called safe is a mine");
    }
}
