//! ms_toollib, called as its documentation advises.

use std::hint::black_box;

use mine_hint::{Odds, Position, Solver, Tile};

use crate::cpu_seconds;

fn matrix(position: &Position) -> Vec<Vec<i32>> {
    let board = position.board();
    let code = |cell| if let Tile::Clue(number) = board[cell] { i32::from(number) } else { 10 };
    board.size().cells().map(code).collect::<Vec<i32>>().chunks(board.size().width()).map(<[i32]>::to_vec).collect()
}

fn odds(mut board: Vec<Vec<i32>>, mines: Option<usize>) -> Vec<Vec<f64>> {
    ms_toollib::mark_board(&mut board, false).expect("the position is possible");
    ms_toollib::cal_probability_onboard(&board, mines.expect("it has a total") as f64)
        .expect("the position is possible")
        .0
}

/// The peer's CPU time for the odds of all the positions. Panics unless they are the same as ours.
pub fn seconds(positions: &[Position]) -> f64 {
    let boards: Vec<Vec<Vec<i32>>> = positions.iter().map(matrix).collect();
    let mut answers = Vec::new();
    let seconds = cpu_seconds(|| {
        answers = boards
            .iter()
            .zip(positions)
            .map(|(board, position)| odds(black_box(board.clone()), position.mines()))
            .collect();
    });
    for (position, theirs) in positions.iter().zip(answers) {
        let Ok(Odds::Exact(ours)) = Solver::default().odds(position) else {
            panic!("our odds are not exact for\n{position}")
        };
        for cell in position.board().size().cells() {
            let same = ours.of(cell).is_none_or(|chance| (chance - theirs[cell.row][cell.col]).abs() < 1e-9);
            assert!(same, "the odds differ at {cell} of\n{position}");
        }
    }
    seconds
}

/// Makes a 30x16 board that needs no guess from r4c4, trying until the peer succeeds.
pub fn no_guess_board(mines: usize, by_rejection: bool) {
    let attempt = || match by_rejection {
        true => ms_toollib::laymine_solvable(16, 30, mines, 3, 3, 1_000_000),
        false => ms_toollib::laymine_solvable_adjust(16, 30, mines, 3, 3),
    };
    while !black_box(attempt()).1 {}
}
