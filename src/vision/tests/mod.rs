//! Pictures that are drawn here in several styles, then scaled, blurred and compressed.

mod counters;
mod files;
mod posted;
mod scenes;
mod soundness;

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{ImageFormat, Rgb, RgbImage};

use crate::board::{Count, Observation, Size};
use crate::vision::classify::patch::CellReader;
use crate::vision::fault::SightAdvice;
use crate::vision::lattice::{Axis, Lattice};
use crate::vision::pixels::picture::Picture;
use crate::words::{Front, Words};
use crate::{Board, Deal, Error, ErrorKind, Game, Level, Start, Tile};

/// A 5x7 font for 1 to 8, then a flag: a row a character, whose low bits are its pixels. It has nothing in common
/// with the fonts that the networks were fitted to.
const FONT: [&str; 9] =
    ["DLDDDDN", "NQABDH_", "^AANAA^", "BFJR_BB", "_P^AAQN", "FHP^QQN", "_ABDHHH", "NQQNQQN", "F^^FBB_"];
const INKS: [[u8; 3]; 8] =
    [[0, 0, 230], [0, 128, 0], [230, 0, 0], [0, 0, 120], [128, 0, 0], [0, 128, 128], [0, 0, 0], [90, 90, 90]];
const CELL: u32 = 28;
const CORNER: (u32, u32) = (150, 130);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Skin {
    Bevelled,
    Dark,
    Chequered,
    Tiles,
    /// Tiles whose digits are a quarter as tall as they are.
    Tiny,
    /// Blue and white tiles, and yellow ones under flags.
    Gilded,
    Dice,
}

const SKINS: [Skin; 7] =
    [Skin::Bevelled, Skin::Dark, Skin::Chequered, Skin::Tiles, Skin::Tiny, Skin::Gilded, Skin::Dice];
/// The places of the pips of 1 to 6 in a 3x3 square.
const PIPS: [&[u32]; 6] = [&[4], &[0, 8], &[0, 4, 8], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 2, 3, 5, 6, 8]];

fn fill(picture: &mut RgbImage, (x, y): (u32, u32), (width, height): (u32, u32), colour: [u8; 3]) {
    imageops::replace(picture, &RgbImage::from_pixel(width, height, Rgb(colour)), x.into(), y.into());
}

fn position(level: Level, seed: u64) -> Board {
    let layout = Deal::level(level, Start::Opening).layout(seed, 0);
    let (mut game, picked) = (Game::new(&layout), || {
        level.size().cells().filter(|cell| (cell.row * 7 + cell.col * 3) % 5 == 0 && cell.col < 7)
    });
    picked().chain([layout.first()]).filter(|&cell| !layout.is_mine(cell)).for_each(|cell| _ = game.open(cell));
    let mut board = game.visible().board().clone();
    picked().filter(|&cell| layout.is_mine(cell)).for_each(|cell| board[cell] = Tile::Flag);
    board
}

/// A window on a desktop, with a counter that shows 047.
fn draw(board: &Board, skin: Skin) -> RgbImage {
    let (width, height) = (CELL * board.size().width() as u32, CELL * board.size().height() as u32);
    let mut picture =
        RgbImage::from_fn(width + 400, height + 220, |x, y| Rgb([(40 + x / 9) as u8, (90 + y / 8) as u8, 150]));
    let grey = if skin == Skin::Dark { 60 } else { 192 };
    fill(
        &mut picture,
        (CORNER.0 - 16, CORNER.1 - 90),
        (width + 32, height + 106),
        [if matches!(skin, Skin::Tiles | Skin::Tiny) { 250 } else { grey }; 3],
    );
    for (digit, lit) in (0..).zip([0b1110111, 0b0111010, 0b1010010]) {
        let (x, y) = (CORNER.0 + 8 + 23 * digit, CORNER.1 - 66);
        fill(&mut picture, (x, y), (23, 40), [0; 3]);
        for (bit, (dx, dy, across)) in (0..7).rev().zip([
            (5, 2, true),
            (2, 5, false),
            (17, 5, false),
            (5, 18, true),
            (2, 22, false),
            (17, 22, false),
            (5, 34, true),
        ]) {
            fill(
                &mut picture,
                (x + dx, y + dy),
                if across { (13, 4) } else { (4, 13) },
                [if lit >> bit & 1 == 1 { 255 } else { 60 }, 0, 0],
            );
        }
    }
    for cell in board.size().cells() {
        let (x, y, open) =
            (CORNER.0 + CELL * cell.col as u32, CORNER.1 + CELL * cell.row as u32, board[cell].is_open());
        let mut square =
            |inset: u32, side: u32, colour: [u8; 3]| fill(&mut picture, (x + inset, y + inset), (side, side), colour);
        let shade = ((cell.row + cell.col) % 2 * 9) as u8;
        match (skin, open) {
            (Skin::Chequered, true) => square(0, CELL, [218 + shade, 186 + shade, 150]),
            (Skin::Chequered, false) => square(0, CELL, [160 + shade, 208 + shade, 72]),
            (Skin::Gilded, true) => square(1, CELL - 2, [250; 3]),
            (Skin::Gilded, false) if board[cell] == Tile::Flag => square(1, CELL - 2, [250, 210, 80]),
            (Skin::Gilded, false) => square(1, CELL - 2, [90, 170, 245]),
            (Skin::Tiles | Skin::Tiny, _) => square(1, CELL - 2, [if open { 224 } else { 176 }; 3]),
            (_, true) => [(0, CELL, grey - 50), (1, CELL - 1, grey)]
                .into_iter()
                .for_each(|(inset, side, level)| square(inset, side, [level; 3])),
            (_, false) => [(0, CELL, grey - 55), (0, CELL - 3, grey + 60), (3, CELL - 6, grey)]
                .into_iter()
                .for_each(|(inset, side, level)| square(inset, side, [level; 3])),
        }
        let (glyph, ink) = match board[cell] {
            Tile::Clue(number @ 1..) => (FONT[usize::from(number) - 1], INKS[usize::from(number) - 1]),
            Tile::Flag => (FONT[8], [230, 20, 0]),
            _ => continue,
        };
        let ink = match skin {
            Skin::Dark => ink.map(|channel| 110 + channel / 2),
            Skin::Tiles | Skin::Tiny => [40; 3],
            _ => ink,
        };
        if let (Skin::Dice, Tile::Clue(number)) = (skin, board[cell]) {
            for pip in PIPS[usize::from(number) - 1] {
                fill(&mut picture, (x + 5 + 7 * (pip % 3), y + 5 + 7 * (pip / 3)), (5, 5), ink);
            }
            continue;
        }
        let is_tiny = skin == Skin::Tiny && board[cell] != Tile::Flag;
        let place = |col: u32, row: u32| {
            if is_tiny { (x + 11 + col, y + 10 + row) } else { (x + 8 + 5 * col / 2, y + 6 + 7 * row / 3) }
        };
        for (row, bits) in (0..).zip(glyph.bytes()) {
            (0..5)
                .filter(|col| bits >> (4 - col) & 1 == 1)
                .for_each(|col| fill(&mut picture, place(col, row), if is_tiny { (1, 1) } else { (3, 3) }, ink));
        }
    }
    picture
}

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    match format {
        ImageFormat::Jpeg => picture.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, 75)).unwrap(),
        _ => picture.write_to(&mut bytes, format).unwrap(),
    }
    bytes.into_inner()
}

fn read(bytes: &[u8]) -> Result<Observation, Error> {
    super::read(bytes).map(|shot| shot.seen)
}

#[test]
fn every_skin_is_read_when_scaled_blurred_and_compressed() {
    for (seed, skin) in (1..).zip(SKINS) {
        let board = position(Level::Intermediate, seed);
        let picture = draw(&board, skin);
        let scaled = |factor: f32| {
            imageops::resize(
                &picture,
                (picture.width() as f32 * factor) as u32,
                (picture.height() as f32 * factor) as u32,
                FilterType::Triangle,
            )
        };
        let files = [
            (picture.clone(), ImageFormat::WebP),
            (scaled(0.67), ImageFormat::Png),
            (scaled(1.37), ImageFormat::Jpeg),
            (imageops::blur(&picture, 0.8), ImageFormat::Png),
        ];
        // Strokes of one pixel do not survive shrinking or blurring.
        for (variant, (picture, format)) in files.iter().enumerate().step_by(1 + usize::from(skin == Skin::Tiny)) {
            let reading =
                read(&encoded(picture, *format)).unwrap_or_else(|error| panic!("{skin:?} {variant}: {error}"));
            assert_eq!(reading.board.to_string(), board.to_string(), "{skin:?} {variant}");
            assert!(!reading.cropped.any() && reading.unseen.is_empty(), "{skin:?} {variant}: {reading:?}");
            let has_the_count = reading.count == Some(Count::Left(47));
            assert!(has_the_count || variant > 0 && reading.count.is_none(), "{skin:?} {variant}");
        }
    }
}

#[test]
fn a_board_that_the_picture_cuts_through_is_cropped() {
    let picture = draw(&position(Level::Intermediate, 1), Skin::Bevelled);
    let part = imageops::crop_imm(&picture, 0, 0, CORNER.0 + 10 * CELL + CELL / 2, picture.height()).to_image();
    let reading = read(&encoded(&part, ImageFormat::Png)).unwrap();
    assert_eq!(
        (reading.board.size().to_string(), reading.cropped.to_string(), reading.count, reading.may_be_whole),
        ("10x16".into(), "right".into(), None, false)
    );
}

#[test]
fn a_board_that_ends_at_a_border_or_under_a_window_keeps_its_zeros_and_gets_no_total() {
    let board = position(Level::Intermediate, 1);
    for (skin, rows) in [(Skin::Bevelled, 6), (Skin::Tiles, 7), (Skin::Tiles, 9), (Skin::Chequered, 10)] {
        let (mut covered, end) = (draw(&board, skin), CORNER.1 + rows * CELL);
        let cropped = imageops::crop_imm(&covered, 0, 0, covered.width(), end).to_image();
        let mut within_the_frame = covered.clone();
        fill(&mut covered, (0, end), (900, 900), [255, 255, 200]);
        fill(&mut within_the_frame, (CORNER.0, end), (16 * CELL, 900), [255, 255, 200]);
        let reading = read(&encoded(&within_the_frame, ImageFormat::Png)).unwrap();
        assert!(reading.cropped.bottom && reading.certain_total().is_none(), "{skin:?} {rows}");
        for picture in [cropped, covered] {
            let reading = read(&encoded(&picture, ImageFormat::Png)).unwrap();
            assert_eq!(reading.board.tiles(), &board.tiles()[..16 * rows as usize], "{skin:?} {rows}");
            assert_eq!(
                (reading.cropped.to_string(), reading.certain_total()),
                ("bottom".into(), None),
                "{skin:?} {rows}"
            );
        }
    }
}

#[test]
fn numbers_on_every_other_row_and_column_are_no_board() {
    let mut board = position(Level::Beginner, 1);
    for cell in board.size().cells() {
        board[cell] = if cell.row % 2 + cell.col % 2 == 0 { Tile::Clue(1) } else { Tile::Hidden };
    }
    let reading = read(&encoded(&draw(&board, Skin::Bevelled), ImageFormat::Png));
    assert!(!reading.is_ok_and(|reading| reading.board.size() == board.size()));
}

#[test]
fn a_usual_size_is_no_proof_of_an_end_and_the_counter_waits_for_one() {
    let picture = draw(&position(Level::Intermediate, 1), Skin::Bevelled);
    let part = imageops::crop_imm(&picture, 0, 0, picture.width(), CORNER.1 + 16 * CELL).to_image();
    let reading = read(&encoded(&part, ImageFormat::Png)).unwrap();
    assert_eq!((reading.cropped.to_string(), reading.may_be_whole), ("bottom".into(), true));
    assert_eq!((reading.certain_total(), reading.count), (None, Some(Count::Left(47))));
}

#[test]
fn a_window_over_a_corner_is_not_read_as_cells() {
    for skin in [Skin::Bevelled, Skin::Tiles, Skin::Chequered] {
        let mut picture = draw(&position(Level::Intermediate, 1), skin);
        fill(&mut picture, (0, 0), (CORNER.0 + 3 * CELL, CORNER.1 + 3 * CELL), [255; 3]);
        let reading = read(&encoded(&picture, ImageFormat::Png)).unwrap();
        let covered: Vec<_> = reading.board.size().cells().filter(|cell| cell.row < 3 && cell.col < 3).collect();
        assert_eq!(reading.unseen, covered, "{skin:?}");
    }
}

#[test]
fn a_grid_that_stops_short_is_carried_on_to_the_real_edges() {
    for skin in SKINS {
        let picture = Picture::new(draw(&position(Level::Intermediate, 3), skin));
        let axis =
            |corner: u32, skipped: u32| Axis { start: (corner + skipped * CELL) as f32, pitch: CELL as f32, count: 8 };
        let axes = [axis(CORNER.0, 3), axis(CORNER.1, 2)];
        let part = Lattice { axes, size: Size::new(8, 8).unwrap() };
        let whole = crate::vision::find::extent::settle(&CellReader::new(&picture), part);
        assert_eq!(
            whole.axes.map(|axis| ((axis.start / 10.0).round() as u32, axis.count)),
            [(CORNER.0 / 10, 16), (CORNER.1 / 10, 16)],
            "{skin:?}"
        );
    }
}

#[test]
fn each_front_end_advises_only_its_own_way_to_correct_a_reading() {
    let advice = |front: Front| Words::new(front).say(SightAdvice::CorrectTheReading);
    let ways = [(Front::Program, "standard output"), (Front::Request, "`board`"), (Front::Page, "tap")];
    for (front, own) in ways {
        assert!(ways.iter().all(|&(_, way)| advice(front).contains(way) == (way == own)), "{front:?}");
    }
    assert_eq!([Front::Follow, Front::Bare].map(advice), ["", ""]);
}

#[test]
fn a_blotted_cell_is_unseen_and_no_other() {
    let board = position(Level::Beginner, 2);
    let (mut picture, cell) =
        (draw(&board, Skin::Bevelled), board.size().cells().find(|&cell| board[cell] == Tile::Clue(1)).unwrap());
    let (x, y) = (CORNER.0 + CELL * cell.col as u32, CORNER.1 + CELL * cell.row as u32);
    fill(&mut picture, (x + 2, y + 2), (25, 25), [192; 3]);
    [(5, 5, 5, 18), (18, 5, 5, 18), (5, 19, 18, 4)]
        .into_iter()
        .for_each(|(dx, dy, width, height)| fill(&mut picture, (x + dx, y + dy), (width, height), [200, 0, 200]));
    assert_eq!(read(&encoded(&picture, ImageFormat::Png)).unwrap().unseen, [cell]);
}

#[test]
fn other_pictures_and_damaged_files_are_refused() {
    let chess = RgbImage::from_fn(320, 320, |x, y| Rgb([((x / 40 + y / 40) % 2 * 200) as u8; 3]));
    let noise = RgbImage::from_fn(200, 150, |x, y| Rgb([(x * x * 31 + y * y * y * 17 + x * y * 7) as u8; 3]));
    for picture in [chess, noise, RgbImage::new(1, 1), RgbImage::new(3, 500), RgbImage::new(70, 5)] {
        assert!(read(&encoded(&picture, ImageFormat::Png)).unwrap_err().to_string().contains("No Minesweeper board"));
    }
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let bytes = encoded(&draw(&position(Level::Beginner, 1), Skin::Bevelled), format);
        assert!(read(&bytes[..bytes.len() * 2 / 3]).unwrap_err().to_string().contains("damaged"), "{format:?}");
    }
    let mut huge = encoded(&RgbImage::new(8, 8), ImageFormat::Jpeg);
    let frame = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x20, 0, 0x20, 0]);
    assert_eq!(read(&huge).unwrap_err().kind(), ErrorKind::TooLarge);
}
