//! What is kept of practice: a line for each puzzle that was asked. Lines are only ever added, so a crash loses none,
//! and two sets of them are merged by putting them together. Later releases must go on reading them.

use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Puzzle, Topic};
use crate::coach::progress::median;
use crate::order::Order;

/// The version of the lines that are written.
const VERSION: u8 = 1;
const DAY_MS: i64 = 86_400_000;
/// A day of practice begins at four in the morning.
const DAWN_MS: i64 = 4 * 3_600_000;

/// The time where the player is.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Clock {
    /// Since 1970.
    pub ms: i64,
    /// How far local time is ahead of UTC.
    pub offset_minutes: i32,
}

impl Clock {
    /// Counted from 1970.
    pub fn day(self) -> u16 {
        let local = self.ms.saturating_add(60_000 * i64::from(self.offset_minutes) - DAWN_MS);
        (local / DAY_MS).clamp(0, u16::MAX.into()) as u16
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outcome {
    Right,
    /// Right, after a nudge.
    Nudged,
    /// The first pick was wrong, or the proof was asked for.
    Missed,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Attempt {
    /// The version. It comes first, and tells the line from a game's.
    practice: u8,
    pub(super) ms: i64,
    pub(super) day: u16,
    /// As it was first asked.
    #[serde(flatten)]
    pub(super) puzzle: Puzzle,
    /// Whether it is from a game of the player's.
    pub(super) own: bool,
    pub(super) outcome: Outcome,
    took_ms: u32,
}

/// How a player does at one kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
pub(crate) struct Skill {
    #[schemars(with = "String")]
    pub kind: Topic,
    pub puzzles: usize,
    /// At the first try, and without a nudge.
    pub right: usize,
    /// The median time of those.
    pub usual_seconds: Option<f64>,
}

impl Attempt {
    pub fn new(puzzle: Puzzle, own: bool, outcome: Outcome, since_ms: i64, now: Clock) -> Self {
        let took_ms = now.ms.saturating_sub(since_ms).clamp(0, u32::MAX.into()) as u32;
        Self { practice: VERSION, ms: now.ms, day: now.day(), puzzle, own, outcome, took_ms }
    }

    pub fn to_line(&self) -> String {
        serde_json::to_string(self).expect("an attempt has only string keys")
    }

    /// Each attempt once, in the order of time, and how many lines are damaged or from a later release.
    pub fn read_all(lines: &[String]) -> (Vec<Self>, usize) {
        let read = |line: &String| serde_json::from_str(line).ok().filter(|read: &Self| read.practice == VERSION);
        let mut attempts: Vec<Self> = lines.iter().filter_map(read).collect();
        let (unread, mut seen) = (lines.len() - attempts.len(), FxHashSet::default());
        attempts.retain(|attempt| seen.insert(attempt.clone()));
        attempts.order_by_key(|attempt| attempt.ms);
        (attempts, unread)
    }
}

impl Skill {
    /// One for each kind that has been asked.
    pub fn all(attempts: &[Attempt]) -> Vec<Self> {
        let of = |kind: Topic| {
            let asked = || attempts.iter().filter(|attempt| kind.covers(attempt.puzzle.topic));
            let right = || asked().filter(|attempt| attempt.outcome == Outcome::Right);
            let usual_seconds = median(right().map(|attempt| f64::from(attempt.took_ms) / 1000.0));
            Self { kind, puzzles: asked().count(), right: right().count(), usual_seconds }
        };
        Topic::KINDS.into_iter().map(of).filter(|skill| skill.puzzles > 0).collect()
    }
}
