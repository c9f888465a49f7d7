//! What many reviews say of a player together.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Theme;
use crate::coach::{Click, Grade, Review};
use crate::explain::{Step, Technique};
use crate::game::{Replay, State};
use crate::wording::{counted, listed};

/// How many of the most missed patterns are named.
const PATTERNS: usize = 4;

#[derive(Debug, Default)]
pub(crate) struct Habits {
    pub games: usize,
    /// A hash of each game's layout, and how many games were on one that had been played before.
    layouts: FxHashSet<u64>,
    repeats: usize,
    /// The games whose clicks count.
    judged: usize,
    wins: usize,
    /// Wins with hints, the assistant or undo.
    helped: usize,
    losses: usize,
    /// Losses whose last click was a mistake.
    avoidable: usize,
    needless: usize,
    poor: usize,
    win_lost: f64,
    /// How often each kind of proof would have found a safe cell, or a mine that was opened.
    missed: BTreeMap<String, usize>,
}

impl Habits {
    pub fn add(&mut self, review: &Review) {
        let count = |grade: Grade| review.own_clicks().filter(|click| click.grade == grade).count();
        let is_lost = review.result == State::Lost;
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
        self.losses += usize::from(is_lost);
        // Where guesses are forgiven, they are no bad habit.
        if review.mines_may_move {
            return;
        }
        self.judged += 1;
        self.avoidable += usize::from(is_lost && review.clicks.last().is_some_and(Click::is_mistake));
        self.needless += count(Grade::NeedlessGuess);
        self.poor += count(Grade::PoorGuess);
        self.win_lost += review.win_lost();
        let hardest =
            review.own_clicks().filter_map(|click| click.proof()?.steps().iter().max_by_key(|step| step.technique));
        hardest.for_each(|step| *self.missed.entry(pattern(step)).or_default() += 1);
    }

    pub fn text(&self, theme: Theme) -> String {
        let a_game = |count: f64| count / self.judged.max(1) as f64;
        let mut missed: Vec<(&String, &usize)> = self.missed.iter().collect();
        missed.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let missed = missed.iter().take(PATTERNS).map(|(name, count)| format!("{name} ({count})"));
        let helped = if self.helped > 0 { format!(", of which {} with help", self.helped) } else { String::new() };
        let rows = [
            ("Won", format!("{}{helped}", self.wins)),
            ("Lost", format!("{}, of which {} on a mistake", self.losses, self.avoidable)),
            ("Needless guesses", format!("{:.2} a game", a_game(self.needless as f64))),
            ("Poor guesses", format!("{:.2} a game", a_game(self.poor as f64))),
            ("Chance of winning given up", format!("about {:.1} points a game", 100.0 * a_game(self.win_lost))),
            ("Most often missed", if self.missed.is_empty() { "nothing".to_owned() } else { listed(missed) }),
        ];
        let title = theme.paint(Theme::STRONG, format_args!("Over {}:", counted(self.games - self.repeats, "game")));
        let repeats = (self.repeats > 0)
            .then(|| ("Left out", format!("{} on a board that was played before", counted(self.repeats, "game"))));
        rows.iter().chain(&repeats).fold(title + "\n", |out, (name, value)| out + &format!("  {name:<28}{value}\n"))
    }
}

fn pattern(step: &Step) -> String {
    match (step.technique, step.pattern()) {
        (Technique::Total, _) => "mine counting".to_owned(),
        (_, Some(pattern)) => format!("the {pattern} pattern"),
        (Technique::Flag | Technique::Single, None) => "a single number".to_owned(),
        (Technique::Pair, None) => "two numbers together".to_owned(),
        (Technique::Set, None) => "a longer chain".to_owned(),
    }
}
