//! The computer as a player.
//!
//! A `Player` decides from what it has been shown, and the referee carries its moves to a game, so a player can never
//! reach the mines. A `guest` is someone else's program in a player's place. `pool` spreads games over threads, and a
//! `Tally` adds up their results. Only the program needs those. The library has `no_guess`, which deals boards that
//! logic alone solves, and proves each by playing it.

pub(crate) mod guest;
mod logic;
mod no_guess;
mod player;
pub(crate) mod pool;
mod referee;
mod source;
mod tally;

pub use logic::play_safe_cells;
pub(crate) use {
    player::{Decision, Player, Style},
    referee::{GameResult, Turn, play},
    source::LayoutSource,
    tally::{Pairs, Tally},
};
