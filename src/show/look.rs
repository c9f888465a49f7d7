//! What a picture shows on each cell, whether it is an SVG or a PNG.

use super::Face;
use crate::board::Cell;
use crate::engine::Answer;
use crate::explain::{NudgeLevel, Proof};

/// The colour of each number, and the shades of the odds from cool to hot.
pub(super) const CLUE_INK: [[u8; 3]; 9] = [
    [0, 0, 0],
    [29, 78, 216],
    [21, 128, 61],
    [185, 28, 28],
    [49, 46, 129],
    [124, 45, 18],
    [15, 118, 110],
    [17, 24, 39],
    [107, 114, 128],
];
pub(super) const HEAT: [[u8; 3]; 5] =
    [[159, 220, 168], [217, 240, 180], [253, 240, 176], [253, 192, 143], [247, 141, 126]];

/// What a picture shows on one cell.
pub(super) struct Look {
    pub face: Face,
    pub odds: Option<f64>,
    /// Whether it is framed: as the guess, or as a number that a nudge points to.
    pub focus: bool,
    /// Its place among the next clicks, from 1.
    pub order: Option<usize>,
}

/// The look of each cell. A nudge's show no more than its words do.
pub(super) fn looks(answer: &Answer, with_odds: bool) -> impl Fn(Cell) -> Look {
    let nudge = answer.nudge();
    let clues = nudge.map(|(level, proof)| pointed_to(level, proof)).unwrap_or_default();
    move |cell| match nudge {
        Some((level, proof)) => Look {
            face: proof.face(&answer.position, cell, if level == NudgeLevel::Why { usize::MAX } else { 0 }),
            odds: None,
            focus: clues.contains(&cell),
            order: None,
        },
        None => Look {
            face: answer.face(cell),
            odds: answer.open_odds(cell).filter(|_| with_odds),
            focus: answer.hint.guess().is_some_and(|guess| guess.cell == cell),
            order: answer.safe_plan().and_then(|plan| Some(1 + plan.clicks().position(|click| click.cell() == cell)?)),
        },
    }
}

fn pointed_to(level: NudgeLevel, proof: &Proof) -> Vec<Cell> {
    match level {
        NudgeLevel::Whether => Vec::new(),
        NudgeLevel::Where => proof.focus().to_vec(),
        NudgeLevel::Why => {
            let lessons = proof.steps.iter().filter(|step| !step.is_routine());
            lessons.flat_map(|step| &step.clues).chain(proof.focus()).copied().collect()
        }
    }
}
