//! Games in a terminal. Keys and typed lines become a session's actions, and the session is drawn.

mod game_view;
mod input;
mod panel;
pub(super) mod quiz;
pub(super) mod screen;
pub(super) mod spectate;
pub(super) mod table;
#[cfg(test)]
mod tests;
pub(super) mod typed;
mod view;
