//! New puzzles: games on a board that fits a phone, stopped where the easiest move is about the topic.

use super::walk::{Ahead, Walk};
use super::{Puzzle, Topic};
use crate::board::{Cell, Error, ErrorKind, Mark, Size, Tile};
use crate::engine::{Engine, Request};
use crate::explain::{self, Proof};
use crate::game::{Deal, Purpose, Start, below, stream};
use crate::message::message;
use crate::solve::{Analysis, Field};

/// The board's side, and its mines, which are as dense as an expert board's.
const SIDE: usize = 9;
const MINES: usize = 16;
/// The most games that are played for one puzzle: a few seconds.
const GAMES: usize = 200_000;
/// One in this many of a game's easy positions is looked at, so that they come from all its stages.
const EASY_ODDS: usize = 4;
/// A proof may have this many steps that take thought, each with this many numbers.
const LONGEST_PROOF: (usize, usize) = (2, 5);
/// How many undecided cells a puzzle about counting or guessing has.
const ENDGAME: std::ops::RangeInclusive<usize> = 4..=14;
/// Each wrong guess gives up at least this much of the chance of winning.
const CLEAR_LOSS: f64 = 0.05;

impl Engine {
    /// Puzzle number `number` of a seed.
    pub(crate) fn fresh_puzzle(&mut self, topic: Topic, seed: u64, number: u64) -> Result<Puzzle, Error> {
        let (size, mut rng) = (Size::new(SIDE, SIDE)?, stream(seed, number, Purpose::Puzzles));
        let mut analysis = Analysis::default();
        for _ in 0..GAMES {
            let first = size.cell(below(&mut rng, size.area()));
            let layout = Deal::new(size, MINES, Start::Opening, Some(first))?.draw(&mut rng);
            let mut walk = Walk::new(&layout, &mut analysis);
            while let Some(ahead) = walk.look() {
                let is_passed_over = topic == Topic::OneNumber && below(&mut rng, EASY_ODDS) > 0;
                if !is_passed_over
                    && may_be_about(topic, &ahead, &walk.routine)
                    && let Some(puzzle) = self.puzzle_of(&walk.game.visible(), true)
                    && topic.covers(puzzle.topic)
                    && self.is_fair(&puzzle)?
                {
                    return Ok(puzzle);
                }
                match ahead {
                    Ahead::OneNumber(safe) | Ahead::TwoNumbers(safe) | Ahead::Harder(safe) => walk.open(safe),
                    Ahead::Guess => break,
                }
            }
        }
        Err(Error::new(ErrorKind::Budget, message!(NoPuzzleFound { topic })))
    }

    /// Whether it can be solved by thought, and hardly by luck.
    fn is_fair(&mut self, puzzle: &Puzzle) -> Result<bool, Error> {
        let board = &puzzle.board;
        let hidden: Vec<Cell> = board.size().cells().filter(|&cell| board[cell] == Tile::Hidden).collect();
        if puzzle.topic == Topic::Guess {
            return self.choice_matters(puzzle, &hidden);
        }
        let answer = self.solution(puzzle)?;
        let choices: Vec<Cell> =
            hidden.into_iter().filter(|&cell| puzzle.topic == Topic::Counting || board.touches_a_clue(cell)).collect();
        let safe = choices.iter().filter(|&&cell| answer.hint.mark(cell) == Some(Mark::Safe)).count();
        Ok(2 * safe <= choices.len() && answer.nudge().is_some_and(|(_, proof)| is_short(proof)))
    }

    /// Whether every guess is either a best one or clearly worse, by exact figures, and most are worse.
    fn choice_matters(&mut self, puzzle: &Puzzle, hidden: &[Cell]) -> Result<bool, Error> {
        let request = Request::new(puzzle.position()).verify(false).moves(1);
        let answer = self.answer_position(&hidden.iter().fold(request, |request, &cell| request.try_cell(cell)))?;
        let guesses = answer.moves().iter().filter(|one| one.mine_probability < 1.0);
        let wins: Option<Vec<f64>> = guesses.map(|one| one.win_estimate.filter(|_| one.win_is_exact)).collect();
        let Some(wins) = wins.filter(|_| answer.fifty_fifties().is_empty()) else { return Ok(false) };
        let within = |loss: f64| wins.iter().filter(|&&win| wins[0] - win < loss).count();
        Ok(within(CLEAR_LOSS) == within(1e-9) && 2 * within(CLEAR_LOSS) < wins.len())
    }
}

/// A quick look, which spares most positions the search for their easiest proof.
fn may_be_about(topic: Topic, ahead: &Ahead, field: &Field) -> bool {
    match (topic, ahead) {
        (Topic::Named(pattern), Ahead::TwoNumbers(safe)) => {
            pattern.takes_a_pair() && explain::shows(field, pattern, safe)
        }
        (Topic::Named(pattern), Ahead::Harder(safe)) => explain::shows(field, pattern, safe),
        (Topic::Counting, Ahead::Harder(_)) | (Topic::Guess, Ahead::Guess) => ENDGAME.contains(&field.unknown()),
        (Topic::OneNumber, Ahead::OneNumber(_)) | (Topic::Pattern, Ahead::TwoNumbers(_)) => true,
        (topic, ahead) => topic == Topic::Chain && matches!(ahead, Ahead::Harder(_)),
    }
}

fn is_short(proof: &Proof) -> bool {
    let thought = || proof.steps.iter().filter(|step| !step.is_routine());
    thought().count() <= LONGEST_PROOF.0 && thought().all(|step| step.clues.len() <= LONGEST_PROOF.1)
}
