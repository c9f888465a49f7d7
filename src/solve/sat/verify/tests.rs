//! Verifying against brute force, and on the positions of real games.

use proptest::prelude::*;

use super::{Refuted, verify};
use crate::solve::Analysis;
use crate::solve::brute::{self, seeded};
use crate::solve::tests::scattered;
use crate::work::Effort;
use crate::{Cell, Position};

type Marks = Vec<(Cell, bool)>;

/// By brute force: the marks that hold in every layout, and all the others. `None` if there is no layout.
fn true_and_false_marks(position: &Position) -> Option<(Marks, Marks)> {
    let (places, layouts) = (brute::unopened(position), brute::layouts(position));
    let holds = |&(cell, mine): &(Cell, bool)| {
        let bit = places.iter().position(|&at| at == brute::place(cell));
        layouts.iter().all(|layout| bit.is_some_and(|bit| layout >> bit & 1 == 1) == mine)
    };
    let marks = position.board().size().cells().flat_map(|cell| [(cell, false), (cell, true)]);
    (!layouts.is_empty()).then(|| marks.partition(holds))
}

/// The marks of a hint, and the cells that it leaves undecided.
fn hinted(position: &Position) -> (Marks, Vec<Cell>) {
    let mut analysis = Analysis::of(position);
    assert!(analysis.prove(&Effort::default()).unwrap().complete);
    let state = |cell| analysis.field.state(analysis.field.grid().site(cell));
    let hidden = position.board().size().cells().filter(|&cell| !state(cell).is_clue());
    let (undecided, marked): (Vec<Cell>, Vec<Cell>) = hidden.partition(|&cell| state(cell).is_unknown());
    (marked.into_iter().map(|cell| (cell, state(cell).is_mine())).collect(), undecided)
}

fn standard_positions() -> impl Iterator<Item = Position> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/positions/standard.jsonl");
    let positions: Vec<Position> =
        std::fs::read_to_string(path).unwrap().lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(positions.len(), 400);
    positions.into_iter()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn true_marks_are_proved_whichever_are_given(position in brute::positions(), every in 1..4usize) {
        if let Some((marks, _)) = true_and_false_marks(&position) {
            let marks: Marks = marks.into_iter().step_by(every).collect();
            prop_assert_eq!(verify(&position, &marks, &Effort::default()), Ok(marks.len()));
        }
    }

    #[test]
    fn every_false_mark_is_refuted(position in brute::positions()) {
        let (marks, false_marks) = true_and_false_marks(&position).unwrap_or_default();
        for wrong in false_marks.into_iter().filter(|mark| !position.board()[mark.0].is_open() || mark.0.row == 0) {
            let marks = [&marks[..], &[wrong]].concat();
            prop_assert_eq!(verify(&position, &marks, &Effort::default()), Err(Refuted(wrong.0)));
        }
    }

    #[test]
    fn tiny_budgets_never_count_a_false_mark_or_refute_a_true_one(position in brute::positions(), factor in 0.0..2e-3) {
        let (marks, false_marks) = true_and_false_marks(&position).unwrap_or_default();
        prop_assert!(verify(&position, &marks, &Effort::new(factor)).is_ok());
        prop_assert_eq!(verify(&position, &false_marks, &Effort::new(factor)).unwrap_or(0), 0);
    }
}

#[test]
fn every_mark_of_the_standard_positions_is_proved() {
    for position in standard_positions() {
        let (marks, _) = hinted(&position);
        assert_eq!(verify(&position, &marks, &Effort::default()), Ok(marks.len()), "{position}");
    }
}

#[test]
fn a_mark_on_an_undecided_cell_of_a_standard_position_is_refuted() {
    for (index, position) in standard_positions().enumerate().step_by(3) {
        let (mut marks, undecided) = hinted(&position);
        if let Some(&cell) = undecided.get(index % undecided.len().max(1)) {
            marks.push((cell, index % 2 == 0));
            assert_eq!(verify(&position, &marks, &Effort::default()), Err(Refuted(cell)), "{position}");
        }
    }
}

#[test]
fn a_large_board_is_proved_as_far_as_the_budget_goes() {
    let position = scattered(70, 50, 0.8, 1);
    let (marks, _) = hinted(&position);
    let proved = |factor| verify(&position, &marks, &Effort::new(factor)).unwrap();
    assert_eq!((proved(0.0), proved(1.0)), (0, marks.len()));
    assert!((1..marks.len()).contains(&proved(0.005)));
}
