//! Where a game's time went: its pauses, and its pace.

use std::time::Duration;

use super::cause::{self, Logic};
use super::{Click, Grade, Review, judge};
use crate::board::Cell;
use crate::engine::{Engine, Request};
use crate::game::bbbv_by_move;
use crate::guess::Strategy;
use crate::order::Order;

/// A wait is a pause from this many seconds on, if it is also this many times the game's middle one.
const PAUSE: (f64, f64) = (1.5, 3.0);
/// After this many seconds the player is taken to have been away.
const AWAY: f64 = 120.0;
/// This many pauses are looked into, or fewer if their boards would have more than this many cells.
const MOST_PAUSES: (usize, usize) = (8, 200_000);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pause {
    /// The index of the click that followed it.
    pub click: usize,
    pub seconds: f64,
    /// A safe cell that was there to find, and what that took.
    pub safe: Option<(Cell, Logic)>,
}

impl Engine {
    /// The longest first.
    pub(super) fn pauses(&mut self, review: &Review) -> Vec<Pause> {
        let Some(replay) = &review.replay else { return Vec::new() };
        let is_timed = |click: &Click| {
            click.wait.filter(|&wait| click.by.is_player() && click.grade != Grade::First && wait < AWAY)
        };
        let mut waits: Vec<(usize, f64)> =
            (review.clicks.iter().enumerate()).filter_map(|(index, click)| Some((index, is_timed(click)?))).collect();
        waits.order_by(|one, other| other.1.total_cmp(&one.1));
        let least = waits.get(waits.len() / 2).map_or(0.0, |middle| PAUSE.1 * middle.1).max(PAUSE.0);
        let pause = |(index, seconds): (usize, f64)| {
            let click = &review.clicks[index];
            let request = Request::new(judge::seen(&replay.game_after(click.place), review.knew_total));
            let answer = self.answer_position(&request.strategy(Strategy::Safest)).ok()?;
            let safe = cause::nearest_safe(&answer, click.action.cell(), &self.solver.options.effort);
            Some(Pause { click: index, seconds, safe: safe.map(|(cell, logic)| (cell, logic.unwrap_or(Logic::Chain))) })
        };
        let most = MOST_PAUSES.0.min(MOST_PAUSES.1 / replay.layout().size().area());
        waits.into_iter().take_while(|wait| wait.1 >= least).take(most).filter_map(pause).collect()
    }
}

impl Review {
    /// The seconds of the waits that are too long to be pauses, if there were any.
    pub(crate) fn away(&self) -> Option<f64> {
        self.clicks.iter().filter_map(|click| click.wait.filter(|&wait| wait >= AWAY)).reduce(|sum, more| sum + more)
    }

    /// The 3BV that was solved in a second, in each of this many equal parts of the game. It is empty without times.
    pub(crate) fn speeds(&self, parts: usize) -> Vec<f64> {
        let (Some(replay), Some(seconds)) = (&self.replay, self.seconds.filter(|&seconds| seconds > 0.0)) else {
            return Vec::new();
        };
        let (mut speeds, mut before) = (vec![0.0; parts], 0);
        for ((_, time), solved) in replay.moves().zip(bbbv_by_move(replay)) {
            let part = time.as_ref().map_or(0.0, Duration::as_secs_f64) / seconds * parts as f64;
            speeds[(part as usize).min(parts - 1)] += (solved - before) as f64 * parts as f64 / seconds;
            before = solved;
        }
        speeds
    }
}
