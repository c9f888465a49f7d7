//! The view of one frame of a game that is followed.

use serde::{Deserialize, Serialize};

use super::hint;
use crate::board::{Observation, Placement, Sides};
use crate::engine::{Engine, Request};
use crate::explain::NudgeLevel;
use crate::session::{Follow, FollowAction};

#[derive(Deserialize)]
pub(super) struct Call {
    session: Option<Follow>,
    /// What the player has done since the last frame was answered.
    actions: Vec<FollowAction>,
    nudges: bool,
}

#[derive(Serialize)]
pub(super) struct View {
    session: Follow,
    /// The total that the player gave, for as long as it holds.
    total: Option<usize>,
    grid: Option<Grid>,
    #[serde(flatten)]
    hint: hint::View,
}

/// The board that was found in the frame.
#[derive(Serialize)]
struct Grid {
    tiles: Vec<String>,
    open_sides: Sides,
    placement: Placement,
}

pub(super) fn view(engine: &mut Engine, Call { session, actions, nudges }: Call, frame: &[u8]) -> View {
    let mut follow = session.unwrap_or_default();
    actions.into_iter().for_each(|action| follow.apply(action));
    let mut request = Request::picture(frame);
    request.is_for_a_person = true;
    if nudges {
        request = request.nudge(NudgeLevel::Where);
    }
    let outcome = follow.answer(engine, &request);
    let (position, placement) = match &outcome {
        Ok(answer) => (Some(&answer.position), answer.placement),
        Err(error) => (error.details.position.as_ref(), error.details.placement),
    };
    let grid = position.cloned().map(Observation::from).zip(placement).map(|(seen, placement)| Grid {
        tiles: seen.rows(),
        open_sides: seen.cropped,
        placement,
    });
    View { total: follow.given_total(), session: follow, grid, hint: hint::View::new(outcome) }
}
