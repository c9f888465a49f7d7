//! A proof as slides: each has a few sentences, and the cells to light up beside them.

use serde::Serialize;

use crate::board::Cell;
use crate::engine::Answer;
use crate::explain::{NudgeLevel, Proof, Reasons, Step};
use crate::message::message;
use crate::show::figure::{self, Lit};
use crate::show::{Theme, reasons};
use crate::words::Words;

#[derive(Serialize, schemars::JsonSchema)]
pub(super) struct Lesson {
    title: String,
    slides: Vec<Slide>,
}

#[derive(Default, Serialize, schemars::JsonSchema)]
struct Slide {
    title: String,
    sentences: Vec<String>,
    /// What it proves. These marks stay for the slides after it.
    safe: Vec<Cell>,
    mines: Vec<Cell>,
    lit: Vec<Lit>,
}

impl Lesson {
    /// The lesson that an answer holds, if it has one to show.
    pub fn of(answer: &Answer, words: Words) -> Option<Self> {
        let (title, slides) = match answer.reasons.as_ref()? {
            Reasons::Forced(cell, proof) => (reasons::why(answer, *cell), slides(proof, words)),
            Reasons::Undecided(cell, layouts) => {
                (message!(LessonUnknown { cell: *cell }), witnesses(answer, *cell, layouts.as_ref()?, words))
            }
            Reasons::Nudge(NudgeLevel::Why, proof) => {
                (reasons::why(answer, *proof.steps.last()?.safe.first()?), slides(proof, words))
            }
            Reasons::Nudge(NudgeLevel::Where, proof) if !proof.focus().is_empty() => {
                let lit = proof.focus().iter().map(|&cell| Lit { numbers: vec![0], ..Lit::at(cell) }).collect();
                (message!(LessonWhere), vec![Slide { lit, ..Slide::default() }])
            }
            _ => return None,
        };
        (!slides.is_empty()).then(|| Self { title: words.say(title), slides })
    }
}

/// A slide for each harder step and for the last, and one for each run of routine steps between them.
fn slides(proof: &Proof, words: Words) -> Vec<Slide> {
    let slide = |(index, run): (usize, &[Step])| match run {
        [step] => single(step, words),
        _ => Slide {
            title: words.say(message!(LessonRoutine)),
            sentences: vec![words.paragraph(&reasons::routine(Theme::default(), run, index == 0))],
            safe: run.iter().flat_map(|step| step.safe.clone()).collect(),
            mines: run.iter().flat_map(|step| step.mines.clone()).collect(),
            lit: Vec::new(),
        },
    };
    Step::runs(&proof.steps).enumerate().map(slide).collect()
}

fn single(step: &Step, words: Words) -> Slide {
    Slide {
        title: words.say(step.title()),
        sentences: step.labelled_lines().iter().map(|line| words.paragraph(line)).collect(),
        safe: step.safe.clone(),
        mines: step.mines.clone(),
        lit: figure::lit(step).into_values().collect(),
    }
}

/// Two layouts that fit, one with a mine on the cell and one without.
fn witnesses(answer: &Answer, cell: Cell, layouts: &[Vec<bool>; 2], words: Words) -> Vec<Slide> {
    let (board, size) = (answer.position.board(), answer.position.board().size());
    let differs = |other: Cell| layouts[0][size.index(other)] != layouts[1][size.index(other)];
    let is_shown = |&other: &Cell| {
        differs(other)
            || !board[other].is_open() && other.distance(cell) <= reasons::WITNESS_REACH && board.touches_a_clue(other)
    };
    let fit = [message!(WitnessesFit { has_total: answer.position.mines().is_some() }), message!(LessonDifference)];
    let sentences = [vec![words.paragraph(&fit)], words.lines(&reasons::chance(answer, cell))].concat();
    let slide = |(mines, mine): (&Vec<bool>, bool)| {
        let lit = |other: Cell| Lit {
            supposed: Some(figure::supposed(mines[size.index(other)])),
            numbers: differs(other).then_some(0).into_iter().collect(),
            ..Lit::at(other)
        };
        Slide {
            title: words.say(message!(LessonLayout { mine })),
            sentences: sentences.clone(),
            lit: size.cells().filter(is_shown).map(lit).collect(),
            ..Slide::default()
        }
    };
    layouts.iter().zip([true, false]).map(slide).collect()
}
