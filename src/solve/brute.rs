//! For tests: small random positions, and their answers by trying every layout. Shares no code with the solver.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{Board, Cell, Flags, Position, Sides, Size, Tile};

/// A seeded configuration, so that every run tries the same cases.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2718), failure_persistence: None, ..Config::default() }
}

/// A cell, or an unseen one beyond a cropped side.
pub type Place = (i32, i32);

pub fn place(cell: Cell) -> Place {
    (cell.row as i32, cell.col as i32)
}

pub fn touches(a: Place, b: Place) -> bool {
    a != b && (a.0 - b.0).abs() <= 1 && (a.1 - b.1).abs() <= 1
}

/// The places that may hold a mine.
pub fn unopened(position: &Position) -> Vec<Place> {
    let (board, crop) = (position.board(), position.cropped());
    let (height, width) = (board.size().height() as i32, board.size().width() as i32);
    let rows = -i32::from(crop.top)..height + i32::from(crop.bottom);
    let all = rows.flat_map(|row| (-i32::from(crop.left)..width + i32::from(crop.right)).map(move |col| (row, col)));
    all.filter(|&at| !board.size().cells().any(|cell| place(cell) == at && board[cell].is_open())).collect()
}

/// Every layout that fits the clues and trusted flags that `used` accepts, and the total if `with_total`.
/// Bit `i` is a mine at `unopened(position)[i]`.
pub fn layouts_using(position: &Position, used: impl Fn(Cell) -> bool, with_total: bool) -> Vec<u32> {
    let (board, places) = (position.board(), unopened(position));
    let mask = |wanted: &dyn Fn(Place) -> bool| (0..places.len()).filter(|&i| wanted(places[i])).map(|i| 1 << i).sum();
    let mut rules: Vec<(u32, u32)> = Vec::new();
    for cell in board.size().cells().filter(|&cell| used(cell)) {
        match board[cell] {
            Tile::Clue(number) => rules.push((mask(&|at| touches(at, place(cell))), number.into())),
            Tile::Flag if position.flags() == Flags::Trust => rules.push((mask(&|at| at == place(cell)), 1)),
            _ => {}
        }
    }
    rules.extend(position.mines().filter(|_| with_total).map(|total| (u32::MAX, total as u32)));
    (0..1u32 << places.len())
        .filter(|layout| rules.iter().all(|&(cells, count)| (layout & cells).count_ones() == count))
        .collect()
}

pub fn layouts(position: &Position) -> Vec<u32> {
    layouts_using(position, |_| true, true)
}

/// Positions with at most 14 unopened places: most are possible, and some have a typo or a wrong total.
pub fn positions() -> impl Strategy<Value = Position> {
    let cell = (prop::bool::weighted(0.3), prop::bool::weighted(0.62), prop::bool::weighted(0.08));
    let crop = prop::option::weighted(0.15, any::<[bool; 4]>());
    let slips = (
        prop::option::weighted(0.12, 0..30usize),
        prop::option::weighted(0.6, prop::sample::select(&[0, 0, 0, 0, -1, 1, 2][..])),
    );
    let parts = (1..=6usize, 1..=5usize, prop::collection::vec(cell, 30), crop, slips, prop::bool::weighted(0.25));
    let built = parts.prop_map(|(width, height, cells, crop, (typo, total), trust)| {
        let size = Size::new(width, height).unwrap();
        let mine = |cell: &Cell| cells[size.index(*cell)].0;
        let mut board = Board::hidden(size);
        for cell in size.cells() {
            let (_, open, flag) = cells[size.index(cell)];
            let number = size.neighbours(cell).filter(mine).count() + usize::from(typo == Some(size.index(cell)));
            if open && !mine(&cell) {
                board[cell] = Tile::Clue(number.min(8) as u8);
            } else if flag {
                board[cell] = Tile::Flag;
            }
        }
        let position = Position::new(board).with_flags(if trust { Flags::Trust } else { Flags::Judge });
        match (crop, total) {
            (Some([top, bottom, left, right]), _) => position.with_crop(Sides { top, bottom, left, right }),
            (None, Some(slip)) => position.with_mines(size.cells().filter(mine).count().saturating_add_signed(slip)),
            (None, None) => position,
        }
    });
    built.prop_filter("too many unopened places", |position| unopened(position).len() <= 14)
}
