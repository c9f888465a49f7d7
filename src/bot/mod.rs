//! Autoplay: a player, a referee between it and the game, many games at once, and boards that need no guess.

mod no_guess;
mod player;
pub(crate) mod pool;
mod referee;
mod tally;
mod ticket;

pub(crate) use player::{Move, Player, Style};
pub(crate) use referee::{Record, Turn, play, play_safe_cells};
pub(crate) use tally::Tally;
pub(crate) use ticket::Ticket;
