//! Lost games, and boards with something on them, around them or missing from them.

use image::{ImageFormat, Rgb, RgbImage, imageops};

use super::{CELL, CORNER, Skin, draw, encoded, fill, position, read};
use crate::board::Size;
use crate::read::{Loss, picture};
use crate::vision::classify::patch::CellReader;
use crate::vision::find::extent;
use crate::vision::lattice::{Axis, Lattice};
use crate::vision::pixels::picture::Picture;
use crate::{Board, Cell, Deal, ErrorKind, Level, Start, Tile};

pub(super) fn corner(cell: Cell) -> (u32, u32) {
    (CORNER.0 + CELL * cell.col as u32, CORNER.1 + CELL * cell.row as u32)
}

/// Colours the pixels of a cell that pass a test, which is told where they are from its middle.
pub(super) fn paint(picture: &mut RgbImage, cell: Cell, colour: [u8; 3], is_inked: impl Fn(i32, i32) -> bool) {
    let ((left, top), half) = (corner(cell), CELL as i32 / 2);
    for (x, y) in (0..CELL * CELL).map(|index| (index % CELL, index / CELL)) {
        if is_inked(x as i32 - half, y as i32 - half) {
            picture[(left + x, top + y)] = Rgb(colour);
        }
    }
}

fn mine(x: i32, y: i32) -> bool {
    let is_spike = x == 0 || y == 0 || x.abs() == y.abs();
    x * x + y * y < if is_spike { 90 } else { 45 }
}

pub(super) fn png(picture: &RgbImage) -> Vec<u8> {
    encoded(picture, ImageFormat::Png)
}

/// A board, all its mines, and its picture once a mine has been hit.
fn lost(skin: Skin) -> (Board, Vec<Cell>, Cell, RgbImage) {
    let (board, layout) = (position(Level::Beginner, 2), Deal::level(Level::Beginner, Start::Opening).layout(2, 0));
    let mines: Vec<Cell> = board.size().cells().filter(|&cell| layout.is_mine(cell)).collect();
    let hit = *mines.iter().find(|&&cell| board[cell] == Tile::Hidden).unwrap();
    let mut picture = draw(&board, skin);
    paint(&mut picture, hit, [255, 0, 0], |x, y| x.abs().max(y.abs()) < 13);
    paint(&mut picture, hit, [0; 3], mine);
    (board, mines, hit, picture)
}

fn loss(file: &RgbImage) -> (Board, Loss) {
    let reading = picture(&png(file)).unwrap();
    (reading.seen.board, reading.loss.unwrap())
}

#[test]
fn a_lost_game_gives_its_mines_the_one_that_was_hit_and_the_wrong_flag() {
    for skin in [Skin::Bevelled, Skin::Tiles, Skin::Chequered] {
        let (mut board, mines, hit, mut picture) = lost(skin);
        let unflagged = mines.iter().filter(|&&cell| board[cell] == Tile::Hidden);
        unflagged.for_each(|&cell| paint(&mut picture, cell, [0; 3], mine));
        let size = board.size();
        let wrong =
            size.cells().find(|&cell| !board[cell].is_open() && !mines.contains(&cell) && board.touches_a_clue(cell));
        let wrong = wrong.unwrap();
        paint(&mut picture, wrong, [0; 3], mine);
        paint(&mut picture, wrong, [255, 0, 0], |x, y| x.abs() < 10 && (x.abs() - y.abs()).abs() < 2);
        board[wrong] = Tile::Flag;
        let (seen, loss) = loss(&picture);
        assert_eq!(seen.to_string(), board.to_string(), "{skin:?}");
        assert_eq!((loss.hit, loss.wrong_flags, loss.all_mines), (Some(hit), vec![wrong], Some(mines)), "{skin:?}");
        assert_eq!(loss.error.kind(), ErrorKind::GameOver);
        assert_eq!(crate::Engine::new().review(&png(&picture)).unwrap()[0].position.mines(), Some(10), "{skin:?}");
    }
}

#[test]
fn flags_that_look_like_mines_are_in_doubt_and_no_loss() {
    let board = position(Level::Intermediate, 1);
    let mut bare = board.clone();
    let flags: Vec<Cell> = board.flag_cells().collect();
    flags.iter().for_each(|&cell| bare[cell] = Tile::Hidden);
    let mut picture = draw(&bare, Skin::Bevelled);
    flags.iter().for_each(|&cell| paint(&mut picture, cell, [0; 3], mine));
    let error = read(&png(&picture)).unwrap_err();
    assert_eq!((error.kind(), error.cells()), (ErrorKind::Ambiguous, &flags[..]));
}

#[test]
fn a_game_may_show_only_the_mine_that_was_hit() {
    let (board, _, hit, picture) = lost(Skin::Bevelled);
    let (seen, loss) = loss(&picture);
    assert_eq!((seen.to_string(), loss.hit, loss.all_mines), (board.to_string(), Some(hit), None));
}

#[test]
fn a_hit_that_leaves_no_mine_to_see_is_found_by_the_numbers() {
    let (board, mines, _, _) = lost(Skin::Bevelled);
    let mut picture = draw(&board, Skin::Bevelled);
    let unflagged = || mines.iter().copied().filter(|&cell| board[cell] == Tile::Hidden);
    let hit = unflagged().find(|&cell| board.touches_a_clue(cell)).unwrap();
    unflagged().for_each(|cell| paint(&mut picture, cell, [0; 3], mine));
    paint(&mut picture, hit, [220, 130, 120], |x, y| x.abs().max(y.abs()) < 14);
    let (seen, loss) = loss(&picture);
    assert_eq!((seen.to_string(), loss.hit), (board.to_string(), Some(hit)));
}

#[test]
fn a_wrong_flag_that_looks_like_the_others_is_found_by_the_numbers() {
    let (mut board, mines, hit, _) = lost(Skin::Tiles);
    let size = board.size();
    let wrong = size
        .cells()
        .find(|&cell| !board[cell].is_open() && !mines.contains(&cell) && board.touches_a_clue(cell))
        .unwrap();
    board[wrong] = Tile::Flag;
    let mut picture = draw(&board, Skin::Tiles);
    mines.iter().filter(|&&cell| board[cell] == Tile::Hidden).for_each(|&cell| paint(&mut picture, cell, [0; 3], mine));
    paint(&mut picture, hit, [220, 0, 0], mine);
    let (seen, loss) = loss(&picture);
    assert_eq!((seen.to_string(), loss.hit, loss.wrong_flags), (board.to_string(), Some(hit), vec![wrong]));
}

fn discs(board: &Board) -> RgbImage {
    let mut picture = draw(board, Skin::Tiles);
    for pixel in picture.pixels_mut().filter(|pixel| pixel.0 == [224; 3]) {
        pixel.0 = [250; 3];
    }
    for cell in board.size().cells().filter(|&cell| !board[cell].is_open()) {
        paint(&mut picture, cell, [250; 3], |x, y| (2 * x + 1).pow(2) + (2 * y + 1).pow(2) > 26 * 26);
    }
    picture
}

#[test]
fn discs_and_bare_digits_make_a_board() {
    let board = position(Level::Beginner, 2);
    assert_eq!(read(&png(&discs(&board))).unwrap().board.to_string(), board.to_string());
}

#[test]
fn zeros_without_borders_belong_to_a_board_that_they_centre() {
    let rows = "...1000/...2100/....100/..32100/..10000/..21100/....200/....200/....100".replace('/', "\n");
    let board: Board = rows.parse().unwrap();
    let close = imageops::crop_imm(&discs(&board), CORNER.0 - 2, CORNER.1 - 2, 7 * CELL + 4, 9 * CELL + 4).to_image();
    assert_eq!(read(&png(&close)).unwrap().board.to_string(), board.to_string());
}

#[test]
fn a_board_may_be_stretched_to_fill_a_screen() {
    let board = position(Level::Intermediate, 4);
    let picture = draw(&board, Skin::Tiles);
    for (across, down) in [(6, 5), (5, 6)] {
        let (width, height) = (picture.width() * across / 5, picture.height() * down / 5);
        let stretched = imageops::resize(&picture, width, height, imageops::FilterType::Triangle);
        assert_eq!(read(&png(&stretched)).unwrap().board.to_string(), board.to_string());
    }
}

#[test]
fn the_mine_that_was_hit_may_differ_only_in_its_shape() {
    let (board, mines, hit, _) = lost(Skin::Tiles);
    let mut picture = draw(&board, Skin::Tiles);
    let others = mines.iter().filter(|&&cell| board[cell] == Tile::Hidden && cell != hit);
    others.for_each(|&cell| paint(&mut picture, cell, [110; 3], mine));
    paint(&mut picture, hit, [110; 3], |x, y| mine(x * 2 / 3, y * 2 / 3) && x * x + y * y > 40);
    assert_eq!(loss(&picture).1.hit, Some(hit));
}

#[test]
fn no_mine_is_blamed_where_each_is_drawn_a_little_differently() {
    let (board, mines, _, _) = lost(Skin::Tiles);
    let mut picture = draw(&board, Skin::Tiles);
    for (index, &cell) in (0..).zip(mines.iter().filter(|&&cell| board[cell] == Tile::Hidden)) {
        paint(&mut picture, cell, [0; 3], |x, y| mine(x + index % 3 - 1, y + index / 3 % 3 - 1));
    }
    assert_eq!(loss(&picture).1.hit, None);
}

#[test]
fn a_lost_game_with_an_open_side_gives_no_layout() {
    let (board, mines, hit, mut picture) = lost(Skin::Bevelled);
    mines.iter().filter(|&&cell| board[cell] == Tile::Hidden).for_each(|&cell| paint(&mut picture, cell, [0; 3], mine));
    let part = imageops::crop_imm(&picture, 0, 0, picture.width(), CORNER.1 + 9 * CELL).to_image();
    let (_, loss) = loss(&part);
    assert_eq!((loss.hit, loss.all_mines), (Some(hit), None));
}

#[test]
fn the_numbers_of_rows_and_columns_are_no_cells() {
    for level in [Level::Beginner, Level::Expert] {
        let board = position(level, 2);
        let request = crate::Request::new(crate::Position::new(board.clone())).nudge(crate::NudgeLevel::Whether);
        let ruled = crate::Engine::new().answer(&request).unwrap().to_png(false);
        assert_eq!(read(&ruled).unwrap().board.to_string(), board.to_string());
    }
}

#[test]
fn a_pointer_is_not_a_flag() {
    let board = position(Level::Beginner, 2);
    let cell = board.size().cells().find(|&cell| board[cell] == Tile::Hidden).unwrap();
    let mut picture = draw(&board, Skin::Bevelled);
    paint(&mut picture, cell, [0; 3], |x, y| x >= -6 && y > x - 5 && x + 2 * y < 12);
    paint(&mut picture, cell, [255; 3], |x, y| x >= -4 && y > x - 3 && x + 2 * y < 8);
    let seen = read(&png(&picture)).unwrap();
    assert!(seen.board == board && seen.unseen.iter().all(|&unseen| unseen == cell), "{seen:?}");
}

#[test]
fn a_second_board_is_mentioned() {
    let [one, other] =
        [(2, Skin::Bevelled), (3, Skin::Tiles)].map(|(seed, skin)| draw(&position(Level::Beginner, seed), skin));
    let mut both = RgbImage::new(2 * one.width(), one.height());
    imageops::replace(&mut both, &one, 0, 0);
    imageops::replace(&mut both, &other, one.width().into(), 0);
    let mentions = |file: &RgbImage| {
        crate::words::Words::default().paragraph(&picture(&png(file)).unwrap().warnings).contains("second board")
    };
    assert!(mentions(&both) && !mentions(&one));
}

#[test]
fn a_shadow_over_the_top_rows_is_seen_through() {
    let mut board = Board::hidden(Size::new(9, 9).unwrap());
    for (row, col, number) in [(7, 0, 1), (7, 1, 2), (8, 1, 1), (8, 0, 0)] {
        board[Cell::new(row, col)] = Tile::Clue(number);
    }
    let mut picture = draw(&board, Skin::Gilded);
    for (_, y, pixel) in picture.enumerate_pixels_mut() {
        let light = [50, 75, 100][(y.saturating_sub(CORNER.1) / CELL).min(2) as usize];
        pixel.0 = pixel.0.map(|channel| (u32::from(channel) * light / 100) as u8);
    }
    assert_eq!(read(&png(&picture)).unwrap().board, board);
}

/// A grid from the board's corner.
fn grid(columns: usize, rows: usize) -> Lattice {
    let axis = |start: u32, count: usize| Axis { start: start as f32, pitch: CELL as f32, count };
    let axes = [axis(CORNER.0, columns), axis(CORNER.1, rows)];
    Lattice { axes, size: Size::new(columns, rows).unwrap() }
}

#[test]
fn a_grid_goes_on_past_lines_without_borders_and_not_into_the_margin() {
    // White zeros on a white page, with a row of them between two rows that have a 1.
    let mut zeros = RgbImage::from_pixel(500, 500, Rgb([255; 3]));
    for cell in [Cell::new(3, 2), Cell::new(4, 2), Cell::new(6, 1)] {
        paint(&mut zeros, cell, [0; 3], |x, y| x.abs() < 2 && y.abs() < 8);
    }
    // Hidden cells that are one block.
    let mut block = RgbImage::from_pixel(500, 500, Rgb([30; 3]));
    fill(&mut block, CORNER, (5 * CELL, 7 * CELL), [210; 3]);
    for picture in [zeros, block] {
        assert_eq!(extent::settle(&CellReader::new(&Picture::new(picture)), grid(5, 5)).size, grid(5, 7).size);
    }
}

#[test]
fn a_line_of_background_is_taken_off_a_grid() {
    let mut picture = draw(&position(Level::Beginner, 2), Skin::Chequered);
    fill(&mut picture, (CORNER.0 + 9 * CELL, 0), (100, 500), [20; 3]);
    assert_eq!(extent::settle(&CellReader::new(&Picture::new(picture)), grid(10, 9)).size, grid(9, 9).size);
}
