//! A game played one number at a time, which stops wherever thought is needed.

use crate::board::Site;
use crate::coach::Logic;
use crate::explain::{self, Difficulty, NudgeLevel, Question, Reasons};
use crate::game::{Game, Layout, State};
use crate::solve::{Analysis, Field};
use crate::work::Effort;

const TRUTHFUL: &str = "a real game's clues have a layout";

/// What there is to do next. Each holds some safe cells.
pub(super) enum Ahead {
    OneNumber(Vec<Site>),
    TwoNumbers(Vec<Site>),
    Harder(Vec<Site>),
    Guess,
}

pub(super) struct Walk<'a> {
    pub game: Game,
    /// It knows only what one number at a time shows.
    pub routine: Field,
    thought: &'a mut Analysis,
}

impl<'a> Walk<'a> {
    pub fn new(layout: &Layout, thought: &'a mut Analysis) -> Self {
        let game = Game::begun(layout);
        thought.counter.clear();
        Self { routine: Field::new(&game.visible()), game, thought }
    }

    /// `None` once the game is won.
    pub fn look(&mut self) -> Option<Ahead> {
        if self.game.state() != State::Playing {
            return None;
        }
        self.routine.apply_single_clues().expect(TRUTHFUL);
        if !self.routine.safe.is_empty() {
            return Some(Ahead::OneNumber(std::mem::take(&mut self.routine.safe)));
        }
        self.thought.field.copy_from(&self.routine);
        self.thought.field.apply_rules_until_safe().expect(TRUTHFUL);
        if !self.thought.field.safe.is_empty() {
            return Some(Ahead::TwoNumbers(self.thought.field.safe.clone()));
        }
        Some(match self.thought.find_safe(&Effort::default()).expect(TRUTHFUL) {
            Some(_) => Ahead::Guess,
            None => Ahead::Harder(self.thought.field.safe.clone()),
        })
    }

    pub fn open(&mut self, sites: impl IntoIterator<Item = Site>) {
        let progress = self.game.progress();
        sites.into_iter().for_each(|site| self.game.open_site(site));
        self.game.opened_since(progress).for_each(|(site, number)| self.routine.open(site, number));
    }

    /// What the easiest safe cell takes, and the cells that its proof shows to be safe.
    fn easiest(&mut self) -> Option<(Difficulty, Vec<Site>)> {
        let (position, effort) = (self.game.visible(), Effort::default());
        self.thought.load(&position);
        self.thought.prove(&effort).ok()?;
        let marks = self.thought.field.marks();
        let reasons = explain::answer(&position, &marks, Question::Nudge(NudgeLevel::Why), &effort).ok()?;
        let Reasons::Nudge(_, proof) = &reasons else { return None };
        let safe = proof.steps.iter().flat_map(|step| &step.safe).map(|&cell| self.game.grid().site(cell));
        Some((Logic::of(&reasons)?.difficulty(), safe.collect()))
    }
}

/// Whether a player who always takes the easiest safe cell meets this kind of logic, and how many hard proofs it took
/// to find that out.
pub(crate) fn needs(layout: &Layout, wanted: Difficulty, analysis: &mut Analysis) -> (bool, usize) {
    let (mut walk, mut proofs) = (Walk::new(layout, analysis), 0);
    loop {
        let step = match walk.look() {
            Some(Ahead::OneNumber(safe)) => Some((Difficulty::OneNumber, safe)),
            Some(Ahead::TwoNumbers(safe)) => Some((Difficulty::Pattern, safe)),
            Some(Ahead::Harder(_)) => {
                proofs += 1;
                walk.easiest()
            }
            Some(Ahead::Guess) | None => None,
        };
        match step {
            Some((taken, safe)) if taken != wanted => walk.open(safe),
            step => return (step.is_some(), proofs),
        }
    }
}
