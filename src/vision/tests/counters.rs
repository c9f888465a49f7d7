//! Counters in ordinary type, and the numbers that must not be taken for them.

use image::{ImageFormat, RgbImage};

use super::{CELL, CORNER, FONT, Skin, draw, encoded, fill, position, read};
use crate::Level;
use crate::board::Count;

/// More of the 5x7 font.
const MORE: [(char, &str); 5] =
    [('0', "NQQQQQN"), ('9', "NQQOABL"), ('/', "ABBDHHP"), (':', "@@D@@D@"), (' ', "@@@@@@@")];

/// An `F` is a flag, and larger than the rest.
fn write(picture: &mut RgbImage, (mut x, y): (u32, u32), text: &str) {
    for character in text.chars() {
        let glyph = match character {
            '1'..='8' => FONT[character as usize - '1' as usize],
            'F' => FONT[8],
            _ => MORE.iter().find(|more| more.0 == character).unwrap().1,
        };
        let (dot, top, ink) = if character == 'F' { (3, y - 3, [230, 20, 0]) } else { (2, y, [30; 3]) };
        for (row, bits) in (0..).zip(glyph.bytes()) {
            let inked = (0..5).filter(|col| bits >> (4 - col) & 1 == 1);
            inked.for_each(|col| fill(picture, (x + dot * col, top + dot * row), (dot, dot), ink));
        }
        x += 6 * dot;
    }
}

/// The total that is read for a beginner's board with some flags, from a text that is given their number.
fn count(text: impl Fn(usize) -> String) -> Option<Count> {
    let board = position(Level::Beginner, 2);
    assert!(board.flags() > 0);
    let mut picture = draw(&board, Skin::Tiles);
    fill(&mut picture, (CORNER.0, CORNER.1 - 80), (9 * CELL, 70), [250; 3]);
    write(&mut picture, (CORNER.0 + 10, CORNER.1 - 50), &text(board.flags()));
    read(&encoded(&picture, ImageFormat::Png)).unwrap().count.map(|count| match count {
        Count::Left(_) => Count::Total(count.total(&board).unwrap()),
        _ => count,
    })
}

#[test]
fn a_fraction_gives_the_total_if_it_agrees_with_the_flags() {
    assert_eq!(count(|flags| format!("{flags}/12   00:47")), Some(Count::Total(12)));
    assert_eq!(count(|flags| format!("{}/13", 13 - flags)), Some(Count::Total(13)));
    assert_eq!(count(|flags| format!("{}/14", flags + 1)), None);
}

#[test]
fn a_number_is_certain_only_if_it_is_beside_a_flag_and_makes_the_usual_total() {
    assert_eq!(count(|flags| format!("F {}       47", 14 - flags)), Some(Count::Likely(14)));
    assert_eq!(count(|flags| format!("{}       47", 10 - flags)), Some(Count::Likely(10)));
    assert_eq!(count(|flags| format!("F {}       47", 10 - flags)), Some(Count::Total(10)));
    assert_eq!(count(|flags| format!("{}       47", 14 - flags)), None);
}

#[test]
fn neither_the_timer_nor_the_count_of_flags_is_taken_for_it() {
    assert_eq!(count(|flags| format!("00:0{}", 10 - flags)), None);
    assert_eq!(count(|flags| format!("00{}", 10 - flags)), None);
    assert_eq!(count(|flags| format!("F {flags}")), None);
    // The flag could be either's.
    assert_eq!(count(|_| "12 F 15".to_owned()), None);
}

#[test]
fn an_icon_after_the_time_belongs_to_the_next_number() {
    assert_eq!(count(|flags| format!("00:47 F {}", 10 - flags)), Some(Count::Total(10)));
}

#[test]
fn the_one_number_beside_a_time_is_likely_to_be_the_counter() {
    assert_eq!(count(|flags| format!("{}       00:47", 14 - flags)), Some(Count::Likely(14)));
}

#[test]
fn red_digits_are_certain_only_on_a_dark_panel() {
    let board = position(Level::Intermediate, 1);
    let mut picture = draw(&board, Skin::Bevelled);
    for (x, y) in (CORNER.0..CORNER.0 + 90).flat_map(|x| (CORNER.1 - 70..CORNER.1 - 20).map(move |y| (x, y))) {
        if picture[(x, y)][0] < 100 {
            picture[(x, y)].0 = [192; 3];
        }
    }
    assert_eq!(read(&encoded(&picture, ImageFormat::Png)).unwrap().count, Some(Count::Likely(47 + board.flags())));
}
