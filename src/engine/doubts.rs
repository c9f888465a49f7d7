//! What a board's open questions cost: the marks that an answer to them would add or take away.

use super::Hint;
use crate::board::{Assumption, Cell, Mark, Observation, Position, Sides};
use crate::solve::Analysis;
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
    let mut analysis = Analysis::of(position);
    analysis.prove(effort).ok()?;
    let marks = position.board().size().cells().zip(analysis.field.marks().cells);
    Some(marks.filter_map(|(cell, mark)| Some((cell, mark?))).collect())
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use crate::board::{Board, Cell, Count, Mark, Observation, Sides, Size, Tile};
    use crate::{Deal, Engine, ErrorKind, Game, Layout, Move, Numbers, Request, Start, State};

    /// A game in play, in which the player has flagged some of the mines beside the numbers.
    fn game(seed: u64, random: &mut ChaCha8Rng) -> (Layout, Board) {
        let size = Size::new(9, 8).unwrap();
        let layout = Deal::new(size, 13, Start::Opening, None).unwrap().layout(seed, 0);
        let mut game = Game::begun(&layout);
        let share = random.random_range(0.0..0.8);
        for cell in size.cells().filter(|&cell| !layout.is_mine(cell) && random.random_bool(share)) {
            game.open(cell);
        }
        let board = game.visible().into_board();
        for cell in
            size.cells().filter(|&cell| layout.is_mine(cell) && game.state() == State::Playing).collect::<Vec<_>>()
        {
            if board.touches_a_clue(cell) && random.random_bool(0.6) {
                game.apply(Move::Flag(cell)).unwrap();
            }
        }
        (layout, game.visible().into_board())
    }

    #[test]
    fn no_mark_is_wrong_on_a_board_that_is_cut_and_covered() {
        let (mut engine, mut marks, mut questions) = (Engine::new(), 0, 0);
        for seed in 0..150 {
            let mut random = ChaCha8Rng::seed_from_u64(seed);
            let (layout, whole) = game(seed, &mut random);
            let mut cut = || if seed % 2 == 0 { random.random_range(0..3) } else { 0 };
            let (top, bottom, left, right) = (cut(), cut(), cut(), cut());
            let size = Size::new(9 - left - right, 8 - top - bottom).unwrap();
            let on_the_whole = |cell: Cell| Cell::new(cell.row + top, cell.col + left);
            let mut board = Board::hidden(size);
            size.cells().for_each(|cell| board[cell] = whole[on_the_whole(cell)]);
            let cropped = Sides { top: top > 0, bottom: bottom > 0, left: left > 0, right: right > 0 };
            let count =
                [Count::Total(13), Count::Left(13 - whole.flags() as i64), Count::Likely(11)][seed as usize % 3];
            let unseen: Vec<Cell> = size.cells().filter(|_| random.random_bool(0.06)).collect();
            let seen = Observation { count: Some(count), cropped, may_be_whole: true, ..Observation::new(board) };

            let answer = engine.answer(&Request::observed(seen).unseen(unseen.clone()).explain(true).moves(3)).unwrap();
            assert!(answer.position().mines().is_none_or(|total| total == 13), "{answer}");
            for cell in size.cells() {
                let truth = if layout.is_mine(on_the_whole(cell)) { Mark::Mine } else { Mark::Safe };
                assert!(answer.hint().mark(cell).is_none_or(|mark| mark == truth), "{cell} in\n{answer}");
            }
            let is_named = |cell: &Cell| {
                answer.hint().mark(*cell).is_some()
                    || answer.hint().odds().unwrap().chances().of(*cell).is_some()
                    || answer.hint().guess().is_some_and(|guess| guess.cell == *cell)
                    || answer.moves().iter().any(|one| one.cell == *cell)
                    || answer.fifty_fifties().concat().contains(cell)
            };
            assert!(!unseen.iter().any(is_named), "{answer}");

            // The doubts cost no other mark, and each that is left has its step.
            let hidden = engine.answer(&Request::new(answer.position().clone().with_unseen(&[]))).unwrap();
            let mut visible = size.cells().filter(|cell| !unseen.contains(cell));
            assert!(visible.all(|cell| answer.hint().mark(cell) == hidden.hint().mark(cell)), "{answer}");
            let proved: usize = answer.steps().iter().map(|step| step.safe.len() + step.mines.len()).sum();
            assert_eq!(Some(proved), answer.verified(), "{answer}");
            marks += proved;
            questions += usize::from(answer.provisional.is_some_and(|more| more.has_marks()));
        }
        assert!(marks > 1500 && questions > 5, "{marks} marks and {questions} questions");
    }

    #[test]
    fn numbers_that_leave_their_flags_out_give_no_mark_until_that_is_said() {
        let (mut engine, mut questioned) = (Engine::new(), 0);
        for seed in 0..100 {
            let (_, full) = game(seed, &mut ChaCha8Rng::seed_from_u64(seed));
            let (size, mut shown) = (full.size(), full.clone());
            for cell in size.cells() {
                if let Tile::Clue(number) = full[cell] {
                    shown[cell] = Tile::Clue(number - full.flags_around(cell).count() as u8);
                }
            }
            let request = Request::text(shown.to_string()).strategy(crate::Strategy::Safest);
            assert_eq!(engine.answer(&request.clone().numbers(Numbers::LessFlags)).unwrap().position().board(), &full);
            if full.flags() >= 4 {
                let error = engine.answer(&request).expect_err(&shown.to_string());
                questioned += usize::from(error.kind() == ErrorKind::Ambiguous);
            }
        }
        assert!(questioned > 70, "{questioned}");
    }

    #[test]
    fn the_likeliest_total_is_offered_and_not_used() {
        let seen = Observation { count: Some(Count::Likely(1)), ..Observation::new("...\n...\n.1.".parse().unwrap()) };
        let answer = Engine::new().answer(&Request::observed(seen)).unwrap();
        let json = serde_json::to_value(&answer).unwrap();
        assert!(json["mines"].is_null() && answer.hint().safe_cells().count() == 0);
        assert_eq!(json["provisional"]["assumes"], serde_json::json!(["total"]));
        assert_eq!(answer.provisional.as_ref().unwrap().safe, [0, 1, 2].map(|col| Cell::new(0, col)));
        assert!(answer.to_string().contains("Does the game have 1 mine in all? That would settle 3 more cells."));
    }
}
