//! The game for a person. Keys and typed lines become [`Action`]s, and only actions change the game, so all of
//! this runs without a terminal.

mod advice;
mod app;
mod assistant;
mod input;
mod round;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use app::{Action, App};
pub(crate) use assistant::{Assistant, Done, Job};
pub(crate) use input::Screen;
