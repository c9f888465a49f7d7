//! Marks on a picture. The screenshot is a board that the program itself has drawn, with a desktop around it.

use image::{Rgb, RgbImage, imageops};
use mine_hint::{Engine, NudgeLevel, Request};
use serde_json::Value;

use crate::{Scratch, cells};

const BOARD: &str = "\
0001.....
0001.....
0112.....
01.......
0112.....
0001.....
1101.....
.211.....
.........
";
/// The side of a drawn cell, the room for the rulers, and where the screenshot has its board.
const CELL: u32 = 40;
const MARGIN: u32 = 44;
const CORNER: (u32, u32) = (130, 90);

/// A picture of a board that is drawn for a nudge which shows nothing.
fn unmarked(board: &str) -> RgbImage {
    let answer = Engine::new().answer(&Request::text(board).nudge(NudgeLevel::Whether)).unwrap();
    image::load_from_memory(&answer.to_png(true)).unwrap().into_rgb8()
}

pub fn screenshot() -> RgbImage {
    let board = imageops::crop_imm(&unmarked(BOARD), MARGIN, MARGIN, 9 * CELL, 9 * CELL).to_image();
    let mut desktop = RgbImage::from_pixel(640, 560, Rgb([255; 3]));
    imageops::replace(&mut desktop, &board, CORNER.0.into(), CORNER.1.into());
    desktop
}

/// The answer for a picture, and the cells whose middles the marks have changed.
fn annotate(name: &str, shot: &RgbImage, options: &str) -> (Value, Vec<(usize, usize)>, RgbImage) {
    let scratch = Scratch::new(name);
    shot.save(scratch.0.join("shot.png")).unwrap();
    let answer = scratch.run(&format!("shot.png --json --annotate out.png {options}"), "").json();
    let marked = image::open(scratch.0.join("out.png")).unwrap().into_rgb8();
    assert_eq!(marked.dimensions(), shot.dimensions());
    (answer, changed(shot, &marked, CORNER, 8), marked)
}

/// The cells that differ more than `inset` pixels from their edges.
fn changed(before: &RgbImage, after: &RgbImage, (left, top): (u32, u32), inset: u32) -> Vec<(usize, usize)> {
    let middle = |picture: &RgbImage, (row, col): (usize, usize)| {
        let (x, y, side) = (left + CELL * col as u32 + inset, top + CELL * row as u32 + inset, CELL - 2 * inset);
        imageops::crop_imm(picture, x, y, side, side).to_image()
    };
    (0..81).map(|index| (index / 9, index % 9)).filter(|&cell| middle(before, cell) != middle(after, cell)).collect()
}

fn certain(answer: &Value) -> Vec<(usize, usize)> {
    let mut certain = [cells(&answer["forced_safe"]), cells(&answer["forced_mines"])].concat();
    certain.sort_unstable();
    certain
}

#[test]
fn the_marks_go_on_their_cells_and_on_no_others() {
    let (answer, changed, marked) = annotate("annotate-marks", &screenshot(), "");
    for (key, pixels) in [("left", CORNER.0), ("top", CORNER.1), ("cell_width", CELL), ("cell_height", CELL)] {
        assert!((answer["picture"][key].as_f64().unwrap() - f64::from(pixels)).abs() < 2.5, "{}", answer["picture"]);
    }
    for (index, (across, down)) in [(0, 0), (9, 0), (9, 9), (0, 9)].into_iter().enumerate() {
        for (axis, pixels) in [CORNER.0 + across * CELL, CORNER.1 + down * CELL].into_iter().enumerate() {
            let found = answer["picture"]["corners"][index][axis].as_f64().unwrap();
            assert!((found - f64::from(pixels)).abs() < 2.5, "{}", answer["picture"]);
        }
    }
    assert_eq!(changed, certain(&answer));
    for (key, channel) in [("forced_mines", 0), ("forced_safe", 1)] {
        let (row, col) = cells(&answer[key])[0];
        let ground = marked[(CORNER.0 + CELL * col as u32 + 20, CORNER.1 + CELL * row as u32 + 8)].0;
        assert!(ground[channel] / 2 > ground[1 - channel], "{key} has the colour {ground:?}");
    }
}

#[test]
fn the_odds_cover_every_hidden_cell_and_no_number() {
    let hidden =
        BOARD.replace('\n', "").match_indices('.').map(|(index, _)| (index / 9, index % 9)).collect::<Vec<_>>();
    assert_eq!(annotate("annotate-odds", &screenshot(), "--odds").1, hidden);
}

#[test]
fn a_nudge_frames_numbers_and_marks_nothing() {
    let shot = screenshot();
    assert!(annotate("annotate-whether", &shot, "--nudge=whether").2 == shot);
    let (_, changed, marked) = annotate("annotate-where", &shot, "--nudge=where");
    assert!(changed.is_empty() && marked != shot);
}

#[test]
fn a_cell_in_doubt_is_outlined() {
    let mut shot = screenshot();
    // Two 1s among the zeros, where no mine could be. No one misreading explains both.
    let one = imageops::crop_imm(&shot, CORNER.0 + 3 * CELL, CORNER.1, CELL, CELL).to_image();
    for row in [1, 5] {
        imageops::replace(&mut shot, &one, (CORNER.0 + CELL).into(), (CORNER.1 + row * CELL).into());
    }
    let (answer, covered, marked) = annotate("annotate-doubt", &shot, "");
    let (doubts, touched) = (cells(&answer["error"]["cells"]), changed(&shot, &marked, CORNER, 0));
    assert!(
        [(1, 1), (5, 1)].iter().any(|cell| doubts.contains(cell)) && doubts.iter().all(|cell| touched.contains(cell)),
        "{answer}"
    );
    assert_eq!(covered, []);
}

#[test]
fn an_unseen_cell_is_outlined_beside_the_marks() {
    let mut shot = screenshot();
    let blot = RgbImage::from_pixel(CELL, CELL, Rgb([220, 0, 220]));
    imageops::replace(&mut shot, &blot, (CORNER.0 + 3 * CELL).into(), (CORNER.1 + 2 * CELL).into());
    let (answer, covered, marked) = annotate("annotate-unseen", &shot, "");
    assert_eq!(cells(&answer["unseen"]), [(2, 3)], "{answer}");
    assert!(changed(&shot, &marked, CORNER, 0).contains(&(2, 3)) && !covered.is_empty());
    assert_eq!(covered, certain(&answer));
}

#[test]
fn an_open_side_is_dashed_on_a_picture_and_on_a_drawn_board() {
    let is_orange = |pixel: &Rgb<u8>| pixel.0 == [255, 120, 0];
    let orange_rows = |picture: &RgbImage| -> Vec<u32> {
        picture.enumerate_pixels().filter(|pixel| is_orange(pixel.2)).map(|pixel| pixel.1).collect()
    };
    let shot = imageops::crop_imm(&screenshot(), 0, 0, 640, CORNER.1 + 9 * CELL).to_image();
    let (answer, _, marked) = annotate("annotate-open", &shot, "");
    assert_eq!(answer["cropped"], serde_json::json!(["bottom"]));
    for (picture, top) in [(marked, CORNER.1), (unmarked(&format!("cropped: bottom\n{BOARD}")), MARGIN)] {
        let rows = orange_rows(&picture);
        assert!(!rows.is_empty() && rows.iter().all(|row| row.abs_diff(top + 9 * CELL) < 8), "{rows:?}");
    }
    assert!(orange_rows(&annotate("annotate-closed", &shot, "--cropped=none").2).is_empty());
}

#[test]
fn text_gets_a_drawn_board_with_its_guess() {
    let (scratch, board) = (Scratch::new("annotate-text"), "1".to_owned() + &".........\n".repeat(9)[1..]);
    let answer = scratch.run("--json --strategy safest --annotate out.png", &board).json();
    let marked = image::open(scratch.0.join("out.png")).unwrap().into_rgb8();
    assert_eq!(changed(&unmarked(&board), &marked, (MARGIN, MARGIN), 0), cells(&[answer["guess"].clone()].into()));
    assert!(answer.get("picture").is_none());
}

#[test]
fn no_file_is_lost_to_the_picture() {
    let scratch = Scratch::new("annotate-files");
    scratch.write("board", BOARD);
    scratch.write("old.png", "old");
    assert!(scratch.run("board --annotate ./board", "").err.contains("would replace the input"));
    assert!(scratch.run("board --annotate old.png --svg old.png", "").err.contains("the same file"));
    assert_eq!(scratch.run("--annotate old.png", "8.\n").code, 1);
    assert_eq!(scratch.run("board --annotate old.png --svg no/such.svg", "").code, 2);
    assert_eq!((scratch.read("board"), scratch.read("old.png")), (BOARD.to_owned(), "old".to_owned()));
    assert!(scratch.run("board --annotate new.jpg", "").err.contains("holds PNG, not JPG"));
}
