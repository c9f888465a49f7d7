//! Puzzle after puzzle: what is due, then the player's latest mistakes, then new ones.
//!
//! An action may give an [`Attempt`], which the front end adds to those that it keeps.

mod feedback;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) use self::feedback::Feedback;
use super::Refusal;
use crate::board::{Cell, Error, Tile};
use crate::coach::practice::{Attempt, Chapter, Clock, Ladder, Outcome, Puzzle, Schedule, Topic};
use crate::coach::source::Subject;
use crate::engine::Engine;
use crate::game::{Purpose, stream};

/// How many of the latest kept games are looked through for mistakes.
pub(crate) const LATEST_GAMES: usize = 20;
/// The most puzzles that a session takes from one game, and from all of them.
const MOST_OWN: (usize, usize) = (3, 9);

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum PracticeAction {
    Pick {
        cell: Cell,
    },
    /// Gives a nudge, or after that the proof.
    Help,
    /// Goes on, whether or not the puzzle is solved.
    Next,
}

/// Which puzzles are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Plan {
    /// Those that suit the player.
    Mixed,
    Only(Topic),
    Course,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Turn {
    /// A chapter's place in the course.
    Example(usize),
    Fresh(Topic),
    Given(Puzzle, Origin),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Origin {
    Example,
    Fresh,
    Link,
    OwnGame,
    /// It has been asked this often before.
    Due(usize),
}

/// How much has been given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Stage {
    Asked,
    Nudged,
    Shown,
    Solved,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Posed {
    pub puzzle: Puzzle,
    /// The one in the schedule, which it stands for.
    card: Puzzle,
    pub origin: Origin,
    since_ms: i64,
    pub stage: Stage,
    /// The cell that was picked, if that was the last thing done.
    pub picked: Option<Cell>,
    outcome: Option<Outcome>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Practice {
    pub plan: Plan,
    seed: u64,
    /// How many new puzzles have been made.
    made: u64,
    queue: VecDeque<Turn>,
    pub ladder: Ladder,
    /// The place in the course.
    chapter: usize,
    /// `None` before the first puzzle, and after the last of the course.
    pub posed: Option<Posed>,
    /// How many puzzles have been tried, and how many of those were not missed.
    pub tried: usize,
    pub right: usize,
}

impl Plan {
    fn wants(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Mixed => true,
            Self::Only(topic) => topic.covers(puzzle.topic),
            Self::Course => false,
        }
    }
}

impl Practice {
    /// Its first action should be `Next`.
    pub fn new(plan: Plan, seed: u64, attempts: &[Attempt]) -> Self {
        let (ladder, chapter) = (Ladder::of(attempts), Chapter::reached(attempts));
        let mut practice =
            Self { plan, seed, made: 0, queue: VecDeque::new(), ladder, chapter, posed: None, tried: 0, right: 0 };
        for (place, chapter) in Chapter::ALL.iter().enumerate().skip(chapter).filter(|_| plan == Plan::Course) {
            practice.queue.push_back(Turn::Example(place));
            practice.queue.extend(vec![Turn::Fresh(chapter.topic); Chapter::PUZZLES]);
        }
        practice
    }

    pub fn add(&mut self, puzzle: Puzzle, origin: Origin) {
        self.queue.push_back(Turn::Given(puzzle, origin));
    }

    pub fn add_due(&mut self, schedule: &Schedule<'_>, now: Clock) {
        let plan = self.plan;
        let due = schedule.due(now.day()).into_iter().filter(|(puzzle, _)| plan.wants(puzzle));
        due.for_each(|(puzzle, times)| self.add(puzzle, Origin::Due(times)));
    }

    /// Adds the mistakes that are not in the schedule, from up to `most` games, and says how many it has added. A game
    /// that cannot be reviewed has none.
    pub fn add_mistakes(
        &mut self,
        engine: &mut Engine,
        games: impl Iterator<Item = Subject>,
        schedule: &Schedule<'_>,
        most: usize,
    ) -> usize {
        let mut found: Vec<Puzzle> = Vec::new();
        for game in games.take(most).take_while(|_| self.plan != Plan::Course) {
            let Ok(review) = engine.review_subject(game) else { continue };
            for puzzle in review.lessons().take(MOST_OWN.0).filter_map(|lesson| engine.own_puzzle(&review, lesson)) {
                if self.plan.wants(&puzzle) && !schedule.knows(&puzzle) && !found.contains(&puzzle) {
                    found.push(puzzle);
                }
            }
            if found.len() >= MOST_OWN.1 {
                break;
            }
        }
        found.into_iter().map(|puzzle| self.add(puzzle, Origin::OwnGame)).count()
    }

    /// Gives the attempt, if this action is the one that decides it.
    pub fn apply(&mut self, engine: &mut Engine, action: PracticeAction, now: Clock) -> Result<Option<Attempt>, Error> {
        let outcome = match (action, self.posed.as_mut().filter(|posed| posed.stage < Stage::Shown)) {
            (PracticeAction::Next, _) => return self.pose(engine, now).map(|()| None),
            (_, None) => return Err(Error::usage(Refusal::PuzzleIsOver)),
            (PracticeAction::Pick { cell }, Some(posed)) => Some(posed.pick(engine, cell)?),
            (PracticeAction::Help, Some(posed)) => {
                (posed.stage, posed.picked) = (posed.stage.next(), None);
                (posed.stage == Stage::Shown).then_some(Outcome::Missed)
            }
        };
        let undecided = self.posed.as_mut().filter(|posed| posed.outcome.is_none());
        let Some((posed, outcome)) = undecided.zip(outcome) else { return Ok(None) };
        posed.outcome = Some(outcome);
        let attempt = Attempt::new(posed.card.clone(), posed.origin == Origin::OwnGame, outcome, posed.since_ms, now);
        self.ladder.note(&attempt);
        self.tried += 1;
        self.right += usize::from(outcome != Outcome::Missed);
        Ok(Some(attempt))
    }

    fn pose(&mut self, engine: &mut Engine, now: Clock) -> Result<(), Error> {
        let turn = match (self.queue.pop_front(), self.plan) {
            (Some(turn), _) => turn,
            (None, Plan::Only(topic)) => Turn::Fresh(topic),
            (None, Plan::Mixed) => Turn::Fresh(self.ladder.pick(&mut stream(self.seed, self.made, Purpose::Topics))),
            (None, Plan::Course) => {
                (self.posed, self.plan) = (None, Plan::Mixed);
                return Ok(());
            }
        };
        let (card, origin) = match turn {
            Turn::Example(place) => {
                self.chapter = place;
                (Chapter::ALL[place.min(Chapter::ALL.len() - 1)].example(), Origin::Example)
            }
            Turn::Fresh(topic) => (self.fresh(engine, topic)?, Origin::Fresh),
            Turn::Given(puzzle, origin) => (puzzle, origin),
        };
        // It is the idea that should be learned, and not the picture.
        let puzzle = match origin {
            Origin::Due(times) if times % 2 == 0 && card.topic.pattern().is_some() => self.fresh(engine, card.topic)?,
            Origin::Due(times) => card.turned(1 + (3 * times + 1) % 7),
            _ => card.clone(),
        };
        let stage = if origin == Origin::Example { Stage::Shown } else { Stage::Asked };
        self.posed = Some(Posed { puzzle, card, origin, since_ms: now.ms, stage, picked: None, outcome: None });
        Ok(())
    }

    fn fresh(&mut self, engine: &mut Engine, topic: Topic) -> Result<Puzzle, Error> {
        self.made += 1;
        engine.fresh_puzzle(topic, self.seed, self.made - 1)
    }
}

impl Stage {
    fn next(self) -> Self {
        if self == Self::Asked { Self::Nudged } else { Self::Shown }
    }
}

impl Posed {
    /// The first wrong pick gets only its own answer, and each later one more help.
    fn pick(&mut self, engine: &mut Engine, cell: Cell) -> Result<Outcome, Error> {
        match self.puzzle.board[self.puzzle.board.size().check(cell)?] {
            Tile::Clue(_) => return Err(Error::usage(Refusal::AlreadyOpen { cell })),
            Tile::Flag => return Err(Error::usage(Refusal::FlagIsAMine { cell })),
            Tile::Hidden => {}
        }
        let click = engine.try_in(&self.puzzle, cell)?;
        let is_right = if click.safe_cell_existed { click.mine_probability == 0.0 } else { !click.grade.is_mistake() };
        let is_another = self.picked.replace(cell) != Some(cell);
        if is_right {
            let stage = std::mem::replace(&mut self.stage, Stage::Solved);
            return Ok(if stage == Stage::Asked { Outcome::Right } else { Outcome::Nudged });
        }
        if self.outcome.is_some() && is_another {
            self.stage = self.stage.next();
        }
        Ok(Outcome::Missed)
    }
}
