//! The way to the fewest clicks, for a person: the next ones, and those of a whole game.

use crate::board::Tile;
use crate::clicks::Plan;
use crate::coach::{CostlyPlace, Review};
use crate::engine::Answer;
use crate::game::Move;
use crate::message::{Message, message};

impl Answer {
    /// The plan, unless it is only the guess, which has words of its own.
    pub(crate) fn safe_plan(&self) -> Option<&Plan> {
        self.plan.as_ref().filter(|_| self.hint.guess().is_none())
    }
}

pub(crate) fn steps(plan: &Plan) -> Message {
    match plan.last {
        Move::Chord(cell) => message!(PlanChord { flags: plan.flags.clone(), cell }),
        other => message!(PlanOpen { cell: other.cell() }),
    }
}

/// Why it is the plan.
pub(crate) fn gain(plan: &Plan, answer: &Answer) -> Message {
    let (opens, clicks) = (plan.opens, plan.flags.len() + 1);
    match plan.last {
        Move::Chord(_) if opens > clicks => message!(PlanSaves { opens, saved: opens - clicks }),
        Move::Chord(_) => message!(PlanInvests { opens, has_flags: clicks > 1 }),
        _ => message!(PlanWaits { is_flagged: answer.position.board()[plan.last.cell()] == Tile::Flag }),
    }
}

/// The places that cost a won game the most clicks, each with the index of the player's first click there.
pub(crate) fn costly_places(review: &Review) -> Vec<(usize, Message)> {
    let told = |place: &CostlyPlace| {
        let CostlyPlace { cell, click, clicks, planned, .. } = *place;
        (click, message!(CostlyPlace { cell, number: click + 1, clicks, planned, chords: place.chords.clone() }))
    };
    review.economy().iter().flat_map(|economy| &economy.places).map(told).collect()
}
