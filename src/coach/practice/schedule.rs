//! When each missed puzzle comes back, by the FSRS scheduler, and how hard the new ones should be.

use chrono::{DateTime, TimeDelta, Utc};
use rand_chacha::ChaCha8Rng;
use rs_fsrs::{Card, FSRS, Parameters, Rating, Seed};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Attempt, Outcome, Puzzle, Topic};
use crate::game::below;
use crate::order::Order;

/// This many right in a row at the player's level raise it, and this many wrong lower it.
const STREAK: (i8, i8) = (3, 2);

pub(crate) struct Schedule<'a> {
    /// Each puzzle that has been asked. One that was missed, in practice or in a game, has a card.
    cards: FxHashMap<&'a Puzzle, Option<Card>>,
}

fn midnight(day: u16) -> DateTime<Utc> {
    DateTime::UNIX_EPOCH + TimeDelta::days(day.into())
}

impl<'a> Schedule<'a> {
    /// The attempts are in the order of time. Only a puzzle's first in a day counts.
    pub fn of(attempts: &'a [Attempt]) -> Self {
        let scheduler = FSRS::new(Parameters { enable_short_term: false, seed: Seed::Empty, ..Parameters::default() });
        let mut cards = FxHashMap::<_, Option<Card>>::default();
        for attempt in attempts {
            let (card, day) = (cards.entry(&attempt.puzzle).or_default(), midnight(attempt.day));
            let rating = match attempt.outcome {
                Outcome::Right => Rating::Good,
                Outcome::Nudged => Rating::Hard,
                Outcome::Missed => Rating::Again,
            };
            if card.as_ref().map_or(attempt.own || rating != Rating::Good, |card| card.last_review < day) {
                *card = Some(scheduler.next(card.take().unwrap_or_default(), day, rating).card);
            }
        }
        Self { cards }
    }

    pub fn knows(&self, puzzle: &Puzzle) -> bool {
        self.cards.contains_key(puzzle)
    }

    /// The puzzles that are due, the longest overdue first, each with how often it has been asked.
    pub fn due(&self, day: u16) -> Vec<(Puzzle, usize)> {
        let cards = self.cards.iter().filter_map(|(&puzzle, card)| Some((puzzle, card.as_ref()?)));
        let mut due: Vec<(&Puzzle, &Card)> = cards.filter(|(_, card)| card.due <= midnight(day)).collect();
        due.order_by_key(|(puzzle, card)| (card.due, puzzle.link()));
        due.into_iter().map(|(puzzle, card)| (puzzle.clone(), card.reps as usize)).collect()
    }
}

/// The kind that a player is working at. Past the last, all kinds but the first are asked alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ladder {
    level: usize,
    /// Above 0 for right answers in a row, and below for wrong ones.
    streak: i8,
}

impl Ladder {
    pub const TOP: Self = Self { level: Topic::KINDS.len(), streak: 0 };

    pub fn of(attempts: &[Attempt]) -> Self {
        let mut ladder = Self::default();
        attempts.iter().for_each(|attempt| ladder.note(attempt));
        ladder
    }

    /// An easier puzzle that is right says nothing, and nor does a harder one that is missed.
    pub fn note(&mut self, attempt: &Attempt) {
        let rung = Topic::KINDS.iter().position(|kind| kind.covers(attempt.puzzle.topic)).unwrap_or(0);
        self.streak = match attempt.outcome {
            Outcome::Right if rung >= self.level.min(Self::TOP.level - 1) => self.streak.max(0) + 1,
            Outcome::Missed if rung <= self.level => self.streak.min(0) - 1,
            _ => self.streak,
        };
        if self.streak >= STREAK.0 {
            *self = Self { level: Self::TOP.level.min(self.level + 1), streak: 0 };
        } else if self.streak <= -STREAK.1 {
            *self = Self { level: self.level.saturating_sub(1), streak: 0 };
        }
    }

    /// Two times in three it is the level's own kind, and otherwise one that has been passed.
    pub fn pick(self, rng: &mut ChaCha8Rng) -> Topic {
        let passed = Topic::KINDS.get(1..self.level).unwrap_or_default();
        match Topic::KINDS.get(self.level) {
            Some(&own) if passed.is_empty() || below(rng, 3) > 0 => own,
            _ => passed.get(below(rng, passed.len().max(1))).copied().unwrap_or(Topic::Pattern),
        }
    }
}
