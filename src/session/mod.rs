//! What a person is doing. A session is a state and the actions that change it, so every front end behaves alike.
//!
//! `Edit` is a board that is edited, `Follow` a game that is followed, `Play` one that is played and `Study` one that
//! is studied. A `Tutor` puts the assistant beside the last two. None of them reads a clock or starts a thread.

#[cfg(feature = "page")]
mod edit;
#[cfg(feature = "page")]
mod follow;
mod play;
mod round;
mod rules;
mod script;
#[cfg(feature = "page")]
mod study;
#[cfg(all(test, feature = "cli"))]
mod tests;
#[cfg(feature = "cli")]
mod tutor;

pub use script::ScriptedGame;
#[cfg(feature = "page")]
pub(crate) use {
    edit::{Backdrop, Draft, Edit, EditAction},
    follow::{Follow, FollowAction},
    play::{Play, PlayAction},
    rules::Rules,
    study::{Study, StudyAction},
};
#[cfg(feature = "cli")]
pub(crate) use {
    round::Refusal,
    tutor::{Done, Task, Tutor, TutorAction},
};
