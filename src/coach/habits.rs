//! What many reviews say of a player together.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{Click, Grade, Review};
use crate::explain::{Idea, Pattern, Step};
use crate::game::{Replay, State};
use crate::message::facts;

facts! {
    /// The hardest step of a proof that would have found a safe cell, or a mine that was opened.
    #[derive(Eq, PartialOrd, Ord)]
    pub(crate) enum Missed {
        MissedOneNumber,
        MissedTwoNumbers,
        MissedPattern { pattern: Pattern },
        MissedChain,
        MissedCount,
    }
}

#[derive(Debug, Default)]
pub(crate) struct Habits {
    /// With the repeats.
    pub games: usize,
    /// The games on a board that had been played before, which count for nothing else.
    pub repeats: usize,
    pub wins: usize,
    /// Wins with hints, the assistant or undo.
    pub helped: usize,
    pub losses: usize,
    /// Losses whose last click was a mistake.
    pub avoidable: usize,
    /// The games whose clicks count, and their sums.
    pub judged: usize,
    pub needless: usize,
    pub poor: usize,
    pub win_lost: f64,
    missed: BTreeMap<Missed, usize>,
    /// A hash of each game's layout.
    layouts: FxHashSet<u64>,
}

impl Habits {
    pub fn add(&mut self, review: &Review) {
        self.games += 1;
        // After a retry, or an undone loss, the player has seen the mines.
        if let Some(layout) = review.replay.as_ref().map(Replay::layout)
            && !self.layouts.insert(FxBuildHasher.hash_one(layout.rows().collect::<Vec<&[bool]>>()))
        {
            self.repeats += 1;
            return;
        }
        self.wins += usize::from(review.result == State::Won);
        self.helped += usize::from(review.result == State::Won && review.is_assisted());
        self.losses += usize::from(review.result == State::Lost);
        // Where guesses are forgiven, they are no bad habit.
        if review.mines_may_move {
            return;
        }
        self.judged += 1;
        self.avoidable += usize::from(review.fatal_click().is_some_and(Click::is_mistake));
        self.needless += review.count(Grade::NeedlessGuess);
        self.poor += review.count(Grade::PoorGuess);
        self.win_lost += review.win_lost();
        for step in
            review.own_clicks().filter_map(|click| click.proof()?.steps().iter().max_by_key(|step| step.technique))
        {
            *self.missed.entry(missed(step)).or_default() += 1;
        }
    }

    /// What was missed and how often, the commonest first.
    pub fn most_missed(&self) -> Vec<(Missed, usize)> {
        let mut missed = Vec::from_iter(self.missed.clone());
        missed.sort_by_key(|&(_, times)| Reverse(times));
        missed
    }
}

fn missed(step: &Step) -> Missed {
    match step.idea() {
        Idea::TakesOneNumber => Missed::MissedOneNumber,
        Idea::TakesTwoNumbers => Missed::MissedTwoNumbers,
        Idea::TakesPattern { pattern } => Missed::MissedPattern { pattern },
        Idea::TakesChain { .. } => Missed::MissedChain,
        Idea::TakesCounting => Missed::MissedCount,
    }
}
