//! A first course, for someone who knows only the rules: a chapter for each topic, with an example and a few puzzles.

use super::{Attempt, Outcome, Puzzle, Topic};
use crate::explain::Pattern;
use crate::message::{Message, message};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Chapter {
    pub topic: Topic,
    /// The example's rows and its total.
    rows: &'static str,
    mines: Option<usize>,
}

const fn chapter(topic: Topic, rows: &'static str, mines: Option<usize>) -> Chapter {
    Chapter { topic, rows, mines }
}

impl Chapter {
    /// How many puzzles follow each example.
    pub const PUZZLES: usize = 3;

    pub const ALL: [Self; 13] = [
        chapter(Topic::OneNumber, "1F..\n11..\n....", None),
        chapter(Topic::Named(Pattern::OneOne), "....\n11..", None),
        chapter(Topic::Named(Pattern::OneTwo), ".....\n.122.", None),
        chapter(Topic::Named(Pattern::OneTwoOne), ".....\n.121.", None),
        chapter(Topic::Named(Pattern::OneTwoTwoOne), "......\n.1221.", None),
        chapter(Topic::Named(Pattern::Hole), ".....\n..1..\n.111.", None),
        chapter(Topic::Named(Pattern::Triangle), "....\n.11.\n..1.", None),
        chapter(Topic::Named(Pattern::OneThreeOneCorner), "....\n.13.\n.11.\n....", None),
        chapter(Topic::Named(Pattern::TwoTwoTwoCorner), "....\nF32.\n123.\n01F.", None),
        chapter(Topic::Named(Pattern::Tee), ".....\n..1..\n.121.\n.....", None),
        chapter(Topic::Chain, "....\n12.1", None),
        chapter(Topic::Counting, "1..\n...", Some(1)),
        chapter(Topic::Guess, "1...\n....\n....", Some(2)),
    ];

    /// The place of the first chapter that the player has not got enough puzzles right in. After the last it starts again.
    pub fn reached(attempts: &[Attempt]) -> usize {
        let is_passed = |chapter: &Self| {
            let asked = attempts.iter().filter(|attempt| attempt.puzzle.topic == chapter.topic && !attempt.own);
            asked.filter(|attempt| attempt.outcome != Outcome::Missed).count() >= Self::PUZZLES - 1
        };
        Self::ALL.iter().position(|chapter| !is_passed(chapter)).unwrap_or(0)
    }

    pub fn example(self) -> Puzzle {
        Puzzle { board: self.rows.parse().expect("an example is a board"), mines: self.mines, topic: self.topic }
    }

    /// The rule to remember.
    pub fn rule(topic: Topic) -> Message {
        let topic = topic.pattern().map_or_else(|| format!("{topic:?}"), |pattern| format!("{pattern:?}"));
        message!(CourseRule { topic })
    }
}
