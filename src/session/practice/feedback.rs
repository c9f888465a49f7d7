//! What a player is told and shown of the puzzle in hand.

use std::collections::BTreeSet;

use super::{Origin, Plan, Posed, Practice, Stage};
use crate::board::{Cell, Error, Mark, Tile};
use crate::coach::practice::{Chapter, Outcome, Topic};
use crate::engine::{Answer, Engine, Request};
use crate::explain::{NudgeLevel, Reasons};
use crate::message::{Message, Value, message};
use crate::show::Face;

#[derive(Debug)]
pub(crate) struct Feedback {
    /// Where the puzzle is from.
    pub source: Message,
    pub headline: Message,
    pub remarks: Vec<Message>,
    /// The nudge or the proof that has been given.
    pub reasons: Option<Answer>,
    /// The cells that have been given away.
    pub marks: Vec<(Cell, Face)>,
    /// The mines of the numbers beside a wrong pick, in a layout where it is one of them.
    pub supposed: BTreeSet<Cell>,
    /// What becomes of the puzzle, once it is over.
    pub outlook: Option<Message>,
}

impl Practice {
    pub fn feedback(&self, engine: &mut Engine) -> Result<Feedback, Error> {
        let mut feedback = Feedback {
            source: message!(FromTheCourse {
                number: self.chapter + 1,
                count: Chapter::ALL.len(),
                topic: Topic::Guess
            }),
            headline: message!(CourseIsOver),
            remarks: Vec::new(),
            reasons: None,
            marks: Vec::new(),
            supposed: BTreeSet::new(),
            outlook: None,
        };
        let Some(posed) = &self.posed else { return Ok(feedback) };
        let (topic, solution) = (posed.puzzle.topic, engine.solution(&posed.puzzle)?);
        feedback.source = match posed.origin {
            _ if self.plan == Plan::Course => {
                message!(FromTheCourse { number: self.chapter + 1, count: Chapter::ALL.len(), topic })
            }
            Origin::OwnGame => message!(FromYourGame),
            Origin::Due(_) => message!(FromEarlier),
            Origin::Link => message!(FromALink),
            Origin::Fresh | Origin::Example => message!(FromNewPlay),
        };
        let is_guess = solution.hint.guess().is_some();
        feedback.headline = match (posed.stage, posed.picked) {
            _ if posed.origin == Origin::Example => Chapter::rule(topic),
            (Stage::Solved, _) => message!(PickIsRight { is_guess }),
            (Stage::Shown, _) => message!(PuzzleAnswer { is_guess }),
            (_, Some(_)) => message!(PickIsWrong),
            (_, None) => message!(FindTheMove { is_guess }),
        };
        if let Some(cell) = posed.picked {
            feedback.answer_pick(engine, posed, &solution, cell)?;
        }
        match posed.stage {
            Stage::Asked => {}
            Stage::Nudged => feedback.nudge(engine, posed, &solution)?,
            Stage::Shown | Stage::Solved => feedback.give_away(engine, posed, solution)?,
        }
        Ok(feedback)
    }
}

impl Feedback {
    fn answer_pick(&mut self, engine: &mut Engine, posed: &Posed, solution: &Answer, cell: Cell) -> Result<(), Error> {
        let (board, risk) = (&posed.puzzle.board, solution.open_odds(cell).map(Value::Chance));
        match solution.hint.mark(cell) {
            Some(Mark::Safe) => {}
            Some(Mark::Mine) => {
                self.remarks.push(message!(PickIsAMine { cell }));
                self.marks.push((cell, Face::Mine));
            }
            None if solution.hint.guess().is_some() => {
                let wins = engine.try_in(&posed.puzzle, cell)?.moment.and_then(|moment| moment.wins);
                self.remarks.push(message!(PickRisk { cell, risk }));
                let [best, own] = [0, 1].map(|index| wins.map(|wins| Value::Chance(wins[index])));
                self.remarks
                    .extend(wins.map(|_| message!(PickWins { own, best, is_right: posed.stage == Stage::Solved })));
            }
            None => {
                self.remarks.push(message!(PickRisk { cell, risk }));
                if !board.touches_a_clue(cell) {
                    self.remarks.push(message!(PickTouchesNothing));
                } else if posed.stage == Stage::Asked
                    && let Some(Reasons::Undecided(_, Some([mines, _]))) =
                        engine.answer(&Request::new(posed.puzzle.position()).why(cell))?.reasons
                {
                    // More of the layout would give the safe cells away.
                    let numbers = board.size().neighbours(cell).filter(|&near| board[near].is_open());
                    let near = numbers.flat_map(|number| board.size().neighbours(number));
                    self.supposed =
                        near.filter(|&near| board[near] == Tile::Hidden && mines[board.size().index(near)]).collect();
                    self.remarks.push(message!(PickMayBeAMine));
                }
            }
        }
        Ok(())
    }

    fn nudge(&mut self, engine: &mut Engine, posed: &Posed, solution: &Answer) -> Result<(), Error> {
        match solution.hint.guess() {
            Some(guess) => self.remarks.push(message!(GuessNudge { risk: Value::Chance(guess.mine_probability) })),
            None => {
                self.reasons = Some(engine.answer(&Request::new(posed.puzzle.position()).nudge(NudgeLevel::Where))?)
            }
        }
        Ok(())
    }

    fn give_away(&mut self, engine: &mut Engine, posed: &Posed, solution: Answer) -> Result<(), Error> {
        let (board, found) = (&posed.puzzle.board, posed.picked.filter(|_| posed.stage == Stage::Solved));
        let certain =
            board.size().cells().filter(|&cell| board[cell] == Tile::Hidden && solution.hint.mark(cell).is_some());
        self.marks = certain.map(|cell| (cell, solution.face(cell))).collect();
        let comes_back = match posed.outcome {
            Some(Outcome::Missed | Outcome::Nudged) => true,
            _ => matches!(posed.origin, Origin::OwnGame | Origin::Due(_)),
        };
        self.outlook =
            comes_back.then(|| message!(PuzzleComesBack { is_soon: posed.outcome == Some(Outcome::Missed) }));
        if posed.origin == Origin::Example && solution.hint.guess().is_none() {
            self.remarks.push(message!(ExampleKey));
        }
        match (solution.hint.guess(), found) {
            (Some(_), Some(cell)) => self.marks.push((cell, Face::Guess)),
            (Some(guess), None) => {
                self.marks.push((guess.cell, Face::Guess));
                let risk = Value::Chance(guess.mine_probability);
                self.remarks.extend([message!(BestGuessIs { cell: guess.cell, risk }), guess.why.into()]);
            }
            (None, Some(cell)) => self.reasons = Some(engine.answer(&Request::new(posed.puzzle.position()).why(cell))?),
            (None, None) => self.reasons = Some(solution),
        }
        Ok(())
    }
}
