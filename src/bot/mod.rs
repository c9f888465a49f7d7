//! Autoplay: a player, a referee between it and the game, and many games at once.

mod player;
pub(crate) mod pool;
mod referee;
mod tally;

pub(crate) use player::{Move, Player, Style};
pub(crate) use referee::{Record, Turn, play};
pub(crate) use tally::Tally;
