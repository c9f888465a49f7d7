//! Pictures as people post them: photographed, cut small, drawn on, lit unevenly or very large.

use image::{ImageFormat, Rgb, RgbImage, imageops};

use super::scenes::{corner, paint, png};
use super::{CELL, CORNER, Skin, draw, encoded, fill, position, read};
use crate::board::{Count, Observation};
use crate::vision::pixels::projection::{Projection, corners};
use crate::{Board, Cell, Engine, Level, Request, Size, Tile};

const SKINS: [Skin; 4] = [Skin::Bevelled, Skin::Tiles, Skin::Chequered, Skin::Gilded];
/// Where the corners of a screen are in a photograph of 1000 by 900 pixels.
const VIEWS: [[[f32; 2]; 4]; 3] = [
    [[70.0, 90.0], [920.0, 120.0], [900.0, 800.0], [45.0, 770.0]],
    [[120.0, 170.0], [900.0, 40.0], [980.0, 760.0], [200.0, 830.0]],
    [[150.0, 100.0], [850.0, 100.0], [960.0, 800.0], [40.0, 800.0]],
];

/// The photograph, with glare from the left, and the map from the screen to it.
fn photograph(screen: &RgbImage, view: [[f32; 2]; 4]) -> (RgbImage, Projection) {
    let unit = [screen.width(), screen.height()].map(|length| 1.0 / length as f32);
    let to_photo = Projection::upright([0.0; 2], unit).then(&Projection::onto(view));
    let to_screen = to_photo.inverse();
    let photo = RgbImage::from_fn(1000, 900, |x, y| {
        let [from_x, from_y] = to_screen.apply([x as f32 + 0.5, y as f32 + 0.5]);
        let pixel = imageops::interpolate_bilinear(screen, from_x - 0.5, from_y - 0.5).unwrap_or(Rgb([40; 3]));
        Rgb(pixel.0.map(|level| level + ((255 - u32::from(level)) * (1000 - x) / 4000) as u8))
    });
    (photo, to_photo)
}

/// How many cells are unseen. Each of the others must be right.
fn unseen(seen: &Observation, board: &Board) -> usize {
    assert_eq!(seen.board.size(), board.size());
    let wrong = board.size().cells().find(|&cell| !seen.unseen.contains(&cell) && seen.board[cell] != board[cell]);
    assert_eq!(wrong, None, "{seen:?}");
    seen.unseen.len()
}

#[test]
fn a_photograph_is_straightened_and_its_corners_are_given() {
    for ((seed, skin), view) in (1..).zip(SKINS).zip(VIEWS.into_iter().cycle()) {
        let board = position(Level::Intermediate, seed);
        let (photo, to_photo) = photograph(&draw(&board, skin), view);
        let shot = crate::vision::read(&encoded(&photo, ImageFormat::Jpeg)).unwrap();
        assert!(unseen(&shot.seen, &board) <= 2, "{skin:?}");
        let first = [CORNER.0, CORNER.1].map(|at| at as f32);
        let true_corners = corners(first, first.map(|at| at + (16 * CELL) as f32)).map(|at| to_photo.apply(at));
        let gaps = true_corners.as_flattened().iter().zip(shot.placement.corners.as_flattened());
        assert!(gaps.map(|(one, other)| (one - other).abs()).all(|gap| gap < 6.0), "{skin:?}: {:?}", shot.placement);
    }
}

#[test]
fn marks_are_drawn_in_the_photographs_perspective() {
    let (photo, to_photo) = photograph(&draw(&position(Level::Intermediate, 1), Skin::Tiles), VIEWS[1]);
    let answer = Engine::new().answer(&Request::picture(png(&photo)).mines(40)).unwrap();
    let marked = image::load_from_memory(&answer.to_png(false)).unwrap().into_rgb8();
    assert!(answer.hint().safe_cells().count() > 3);
    for (left, top) in answer.hint().safe_cells().map(corner) {
        let [x, y] = to_photo.apply([left, top].map(|at| (at + CELL / 2) as f32));
        let [red, green, _] = marked[(x as u32, y as u32)].0;
        assert!(green.saturating_sub(red) > 100, "the middle of a safe cell's badge is green");
    }
}

#[test]
fn a_cut_out_of_three_or_four_cells_a_side_is_read_with_every_side_open() {
    let board = position(Level::Intermediate, 1);
    for (skin, (columns, rows, slack)) in SKINS.into_iter().zip([(4, 4, 0), (3, 6, 5), (6, 3, 10), (4, 5, 3)]) {
        let part = Size::new(columns, rows).unwrap();
        let tiles = |first: &Cell| {
            part.cells().map(|cell| board[Cell::new(first.row + cell.row, first.col + cell.col)]).collect::<Vec<_>>()
        };
        let business = |first: &Cell| {
            let count = |test: fn(&Tile) -> bool| tiles(first).into_iter().filter(test).count();
            count(|tile| matches!(tile, Tile::Clue(1..))).min(count(|tile| *tile == Tile::Hidden))
        };
        let first = (1..9).flat_map(|row| (1..9).map(move |col| Cell::new(row, col))).max_by_key(business).unwrap();
        let ((left, top), [width, height]) =
            (corner(first), [columns, rows].map(|count| count as u32 * CELL + 2 * slack));
        let cut = imageops::crop_imm(&draw(&board, skin), left - slack, top - slack, width, height).to_image();
        let seen = read(&png(&cut)).unwrap();
        assert_eq!((seen.board.tiles(), seen.cropped), (&tiles(&first)[..], crate::Sides::ALL), "{skin:?}");
    }
}

#[test]
fn a_ring_around_some_cells_costs_few_of_them() {
    for ((seed, skin), ink) in (1..).zip(SKINS).zip([[224, 32, 28], [21, 96, 255], [255, 212, 0], [224, 32, 28]]) {
        let board = position(Level::Beginner, seed);
        let mut picture = draw(&board, skin);
        for step in 0..400 {
            let (sine, cosine) = libm::sincosf(step as f32 / 60.0);
            let at = |corner: u32, cells: f32| corner + (CELL as f32 * cells) as u32;
            fill(&mut picture, (at(CORNER.0, 4.5 + 2.3 * cosine), at(CORNER.1, 4.0 + 1.4 * sine)), (4, 4), ink);
        }
        assert!(unseen(&read(&png(&picture)).unwrap(), &board) <= 6, "{skin:?}");
    }
}

#[test]
fn numbers_that_the_game_has_dimmed_are_read() {
    let board = position(Level::Intermediate, 2);
    let mut picture = draw(&board, Skin::Chequered);
    for (left, top) in board.size().cells().step_by(2).filter(|&cell| board[cell].is_open()).map(corner) {
        let ground = picture[(left + 1, top + 1)];
        for (x, y) in (0..CELL * CELL).map(|index| (left + index % CELL, top + index / CELL)) {
            if picture[(x, y)] != ground {
                picture[(x, y)].0 = ground.0.map(|level| level - 22);
            }
        }
    }
    assert_eq!(unseen(&read(&png(&picture)).unwrap(), &board), 0);
}

#[test]
fn hidden_cells_that_grow_pale_towards_a_corner_are_not_zeros() {
    let board = position(Level::Intermediate, 3);
    let mut picture = draw(&board, Skin::Gilded);
    for cell in board.size().cells().filter(|&cell| board[cell] == Tile::Hidden) {
        let paler = 4 * (cell.row + cell.col) as u8;
        paint(&mut picture, cell, [90 + paler, 170 + paler / 2, 245], |x, y| x.min(y) > -14 && x.max(y) < 13);
    }
    assert!(unseen(&read(&png(&picture)).unwrap(), &board) <= 2);
}

#[test]
fn a_highlighted_cell_does_not_lose_the_game() {
    let board = position(Level::Beginner, 2);
    for (skin, tile) in SKINS.into_iter().zip([Tile::Hidden, Tile::Flag, Tile::Clue(1), Tile::Hidden]) {
        let mut picture = draw(&board, skin);
        let (left, top) = corner(board.size().cells().find(|&cell| board[cell] == tile).unwrap());
        for (x, y) in (0..CELL * CELL).map(|index| (left + index % CELL, top + index / CELL)) {
            let [red, green, blue] = picture[(x, y)].0;
            picture[(x, y)].0 = [red / 2 + 127, green / 2, blue / 2];
        }
        let shot = crate::vision::read(&png(&picture)).unwrap();
        assert!(shot.losing.is_none() && unseen(&shot.seen, &board) <= 1, "{skin:?}");
    }
}

#[test]
fn small_cells_are_found_on_a_5k_desktop() {
    let board = position(Level::Intermediate, 1);
    let window = draw(&board, Skin::Bevelled);
    let (width, height) = (window.width() * 16 / CELL, window.height() * 16 / CELL);
    let mut desktop = RgbImage::from_pixel(5120, 2880, Rgb([60, 100, 150]));
    imageops::replace(&mut desktop, &imageops::resize(&window, width, height, imageops::Triangle), 3001, 1203);
    let seen = read(&encoded(&desktop, ImageFormat::Bmp)).unwrap();
    assert_eq!((unseen(&seen, &board), seen.count), (0, Some(Count::Left(47))));
}

#[test]
fn flags_that_are_only_a_colour_are_unseen_and_look_alike() {
    let board = position(Level::Intermediate, 1);
    let mut picture = draw(&board, Skin::Tiles);
    let flags: Vec<Cell> = board.flag_cells().collect();
    flags.iter().for_each(|&cell| paint(&mut picture, cell, [255, 165, 0], |x, y| x.min(y) > -14 && x.max(y) < 13));
    let shot = crate::vision::read(&png(&picture)).unwrap();
    assert_eq!((&shot.seen.unseen, &shot.look_alikes[..]), (&flags, std::slice::from_ref(&flags)));
}

#[test]
fn a_cut_out_on_a_margin_keeps_its_numbers_and_has_its_sides_open() {
    let board = position(Level::Intermediate, 1);
    let (part, mut needed) = (Size::new(7, 6).unwrap(), 0);
    for (skin, first) in SKINS.into_iter().zip([(1, 1), (5, 2), (8, 1), (3, 3)].map(|(row, col)| Cell::new(row, col))) {
        let mut shown = Board::hidden(part);
        part.cells().for_each(|cell| shown[cell] = board[Cell::new(first.row + cell.row, first.col + cell.col)]);
        let ((left, top), mut page) = (corner(first), RgbImage::from_pixel(300, 280, Rgb([0; 3])));
        imageops::replace(&mut page, &*imageops::crop_imm(&draw(&board, skin), left, top, 7 * CELL, 6 * CELL), 50, 50);
        let seen = read(&png(&page)).unwrap();
        assert_eq!(unseen(&seen, &shown), 0, "{skin:?}");
        if crate::Solver::default().hint(&crate::Position::new(shown)).is_err() {
            assert_eq!(seen.cropped, crate::Sides::ALL, "{skin:?}");
            needed += 1;
        }
    }
    assert!(needed > 1);
}

#[test]
fn a_dialogue_across_the_board_is_not_its_edge() {
    for skin in SKINS {
        let mut picture = draw(&position(Level::Intermediate, 1), skin);
        fill(&mut picture, (CORNER.0 + 10, CORNER.1 + 2 * CELL), (16 * CELL - 20, 4 * CELL), [245; 3]);
        let seen = read(&png(&picture)).unwrap();
        assert!(seen.board.size().height() == 16 || seen.cropped.top, "{skin:?}");
    }
}

#[test]
fn a_number_written_on_a_hidden_cell_is_neither_a_clue_nor_a_flag() {
    let board = position(Level::Intermediate, 1);
    let hidden: Vec<Cell> =
        board.size().cells().filter(|&cell| board[cell] == Tile::Hidden && board.touches_a_clue(cell)).collect();
    for skin in SKINS {
        let mut picture = draw(&board, skin);
        for (&cell, glyph) in hidden.iter().step_by(5).zip(&super::FONT[..3]) {
            let is_inked = |col: i32, row: i32| {
                (0..5).contains(&col) && (0..7).contains(&row) && glyph.as_bytes()[row as usize] >> (4 - col) & 1 == 1
            };
            paint(&mut picture, cell, [224, 32, 28], |x, y| is_inked((x + 5).div_euclid(2), (y + 7).div_euclid(2)));
        }
        assert!(unseen(&read(&png(&picture)).unwrap(), &board) <= 3, "{skin:?}");
    }
}

#[test]
fn a_blot_beside_a_zero_is_no_mine_that_was_hit() {
    let board = position(Level::Beginner, 2);
    let is_by_a_zero = |&cell: &Cell| board.size().neighbours(cell).any(|near| board[near] == Tile::Clue(0));
    let cell = board.size().cells().filter(is_by_a_zero).find(|&cell| board[cell] == Tile::Clue(1)).unwrap();
    let mut picture = draw(&board, Skin::Bevelled);
    paint(&mut picture, cell, [255, 0, 0], |x, y| x.abs().max(y.abs()) < 13);
    paint(&mut picture, cell, [0; 3], |x, y| x * x + y * y < if x * y == 0 { 90 } else { 45 });
    let shot = crate::vision::read(&png(&picture)).unwrap();
    assert!(shot.losing.is_none() && unseen(&shot.seen, &board) <= 1);
}
