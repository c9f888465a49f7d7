//! The view of one frame of a game that is followed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Opaque, hint};
use crate::board::{ErrorKind, Observation, Placement};
use crate::engine::{Engine, Request};
use crate::explain::NudgeLevel;
use crate::message::message;
use crate::session::{Follow, FollowAction};
use crate::words::{Front, Words};

#[derive(Deserialize)]
pub(super) struct Call {
    session: Option<Follow>,
    /// What the player has done since the last frame was answered.
    actions: Vec<FollowAction>,
    nudges: bool,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "FollowView")]
pub(super) struct View {
    #[schemars(with = "Opaque")]
    session: Follow,
    /// The total that the player gave, for as long as it holds.
    total: Option<usize>,
    grid: Option<Grid>,
    /// All that there is to say, with the main point on a line of its own.
    status: String,
    hint: hint::View,
}

/// The board that was found in the frame.
#[derive(Serialize, JsonSchema)]
struct Grid {
    tiles: Vec<String>,
    open_sides: Vec<&'static str>,
    placement: Placement,
}

pub(super) fn view(engine: &mut Engine, Call { session, actions, nudges }: Call, frame: &[u8]) -> View {
    let mut follow = session.unwrap_or_default();
    actions.into_iter().for_each(|action| follow.apply(action));
    let mut request = Request::picture(frame).for_a_person();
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
        open_sides: seen.cropped.names(),
        placement,
    });
    let words = Words::new(Front::Follow);
    let hint = hint::View::new(&outcome, words);
    let status = match &outcome {
        Ok(_) => vec![hint.headline.clone(), words.joined([&hint.summary[..], &hint.warnings].concat())],
        Err(error) => match error.kind() {
            ErrorKind::Unreadable => vec![words.say(message!(NoBoardInView))],
            ErrorKind::Ambiguous if error.details.is_draft => vec![words.say(message!(BoardUnclear))],
            ErrorKind::GameOver => vec![words.problem(error)],
            _ => [words.problem(error)].into_iter().chain(words.help(error)).collect(),
        },
    };
    View { total: follow.given_total(), session: follow, grid, status: status.join("\n"), hint }
}
