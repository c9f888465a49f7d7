//! What a person is doing. A session is a state and the actions that change it, so every front end behaves alike.

mod edit;
mod follow;

pub(crate) use edit::{Backdrop, Draft, Edit, EditAction};
pub(crate) use follow::{Follow, FollowAction};
