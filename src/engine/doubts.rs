//! What a board's open questions cost: the marks that an answer to them would add or take away.

use super::Hint;
use crate::board::{Assumption, Cell, Mark, Observation, Position, Sides};
use crate::solve::Analyst;
use crate::work::Effort;

/// No usual game has a shorter side than this.
const SHORTEST_USUAL_SIDE: usize = 8;

/// The further marks that the likeliest reading gives. They are never shown as marks.
#[derive(Clone, Debug)]
pub(crate) struct Provisional {
    pub assumes: Vec<Assumption>,
    /// The total in that reading.
    pub total: Option<usize>,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
}

impl Provisional {
    /// Nothing if the input raises no question, or its likeliest reading is impossible.
    pub(super) fn new(seen: &Observation, hint: &Hint, effort: &Effort) -> Option<Self> {
        let (confirmed, assumes) = seen.confirmed()?;
        let position = confirmed.position().ok()?;
        let (mut safe, mut mines) = (Vec::new(), Vec::new());
        for (cell, mark) in marks(&position, effort)?.into_iter().filter(|&(cell, _)| hint.mark(cell).is_none()) {
            if mark == Mark::Safe { safe.push(cell) } else { mines.push(cell) }
        }
        Some(Self { assumes, total: position.mines(), safe, mines })
    }

    pub fn has_marks(&self) -> bool {
        !self.safe.is_empty() || !self.mines.is_empty()
    }
}

/// Whether a board is so small that it may be a sketch of a part, and some of its marks would then be wrong.
pub(super) fn rests_on_edges(position: &Position, hint: &Hint, effort: &Effort) -> bool {
    let size = position.board().size();
    let is_small = size.width().min(size.height()) < SHORTEST_USUAL_SIDE;
    let marked = hint.safe_cells().chain(hint.mine_cells()).count();
    let is_whole = position.mines().is_none() && !position.cropped().any();
    is_small
        && is_whole
        && marks(&position.clone().with_crop(Sides::ALL), effort).is_some_and(|open| open.len() < marked)
}

/// The marks of a position in row order, unless it is impossible.
fn marks(position: &Position, effort: &Effort) -> Option<Vec<(Cell, Mark)>> {
    let mut analyst = Analyst::default();
    analyst.load(position);
    analyst.prove(effort).ok()?;
    let marks = position.board().size().cells().zip(analyst.field.marks().cells);
    Some(marks.filter_map(|(cell, mark)| Some((cell, mark?))).collect())
}
