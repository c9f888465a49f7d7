//! What a person is doing. A session is a state and the actions that change it, so every front end behaves alike.
//!
//! `Edit` is a board that is edited, `Follow` a game that is followed, `Play` one that is played and `Study` one that
//! is studied. A `Tutor` puts the assistant beside the last two. `Practice` asks puzzles. None of them reads
//! a clock or starts a thread.

mod edit;
mod follow;
mod play;
mod practice;
mod round;
mod rules;
mod script;
mod study;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod tutor;

pub(crate) use edit::{Backdrop, Draft, Edit, EditAction};
pub(crate) use follow::{Follow, FollowAction};
pub(crate) use play::{Play, PlayAction};
pub(crate) use practice::{Feedback, LATEST_GAMES, Origin, Plan, Practice, PracticeAction, Stage};
pub(crate) use round::{Refusal, Round};
pub(crate) use rules::Rules;
pub use script::ScriptedGame;
pub(crate) use study::{Study, StudyAction};
pub(crate) use tutor::{Done, Task, Tutor, TutorAction};
