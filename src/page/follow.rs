//! The view of one frame of a game that is followed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Opaque, hint};
use crate::board::{Error, ErrorKind, Observation, Placement};
use crate::clicks::Goal;
use crate::engine::{Engine, Request};
use crate::explain::NudgeLevel;
use crate::message::message;
use crate::session::{Follow, FollowAction};
use crate::words::Words;

#[derive(Deserialize)]
pub(super) struct Call {
    session: Option<Follow>,
    /// What the player has done since the last frame was answered.
    actions: Vec<FollowAction>,
    nudges: bool,
    #[serde(default)]
    goal: Goal,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "FollowView")]
pub(super) struct View {
    #[schemars(with = "Opaque")]
    session: Follow,
    /// The total that the player gave, for as long as it holds.
    total: Option<usize>,
    grid: Option<Grid>,
    /// The board as it was answered, with the total and the edges that the player gave.
    #[schemars(with = "Option<Opaque>")]
    seen: Option<Observation>,
    hint: hint::View,
}

/// The board that was found in the frame.
#[derive(Serialize, JsonSchema)]
struct Grid {
    tiles: Vec<String>,
    open_sides: Vec<&'static str>,
    placement: Placement,
}

pub(super) fn view(
    engine: &mut Engine,
    Call { session, actions, nudges, goal }: Call,
    frame: &[u8],
    words: Words,
) -> View {
    let mut follow = session.unwrap_or_default();
    actions.into_iter().for_each(|action| follow.apply(action));
    let mut request = Request::picture(frame).for_a_person().goal(goal);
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
    let hint = outcome.as_ref().map_or_else(|error| failed(error, words), |answer| hint::View::new(answer, words));
    View { total: follow.given_total(), session: follow, grid, seen: outcome.ok().map(|answer| answer.seen), hint }
}

fn failed(error: &Error, words: Words) -> hint::View {
    let mut view = hint::View::failed(error, words);
    view.headline = match error.kind() {
        ErrorKind::Unreadable => words.say(message!(NoBoardInView)),
        ErrorKind::Ambiguous if error.details.is_draft => words.say(message!(BoardUnclear)),
        ErrorKind::GameOver => words.problem(error),
        _ => {
            view.notes.extend(words.help(error));
            words.problem(error)
        }
    };
    view
}
