//! Lines of print such as stand around a board, and the samples that are cut from them.

use tiny_skia::Transform;

use super::canvas::{Bounds, Canvas, Part, placed, rounded};
use super::damage::damage;
use super::dice::{BLACK, Dice, RED, WHITE, legible, lighter};
use super::display::Display;
use super::fonts::Fonts;
use super::icons;
use super::learner::Sample;
use mine_hint::tuning::sight::{Colour, Symbol, Window};

/// No digit is made less tall than this, in pixels.
const SMALLEST: f32 = 6.5;
const WORDS: [&str; 12] =
    ["Mines:", "Time", "Flags", "left", "Marked:", "New", "Game", "Easy", "Score", "Bombs", "Help", "Expert"];

fn word(dice: &Dice) -> String {
    let number = || (0..=dice.below(3)).map(|_| char::from(b'0' + dice.below(10) as u8)).collect::<String>();
    match dice.below(10) {
        0 => (*dice.pick(&WORDS)).to_owned(),
        1 => (0..4).map(|_| char::from(b':' + dice.below(65) as u8)).collect(),
        2 => format!("{}:{}", number(), number()),
        3 | 4 => format!("{}/{}", number(), number()),
        5 => format!("{} / {}", number(), number()),
        _ => number(),
    }
}

/// Writes words and icons from the middle of the line's left end, with digits of this height. Returns what lies where.
pub(super) fn write(
    canvas: &mut Canvas,
    fonts: &Fonts,
    dice: &Dice,
    [mut x, y]: [f32; 2],
    end: f32,
    height: f32,
    ground: Colour,
) -> Vec<(Symbol, Bounds)> {
    let font = fonts.any(dice);
    let ink = legible(*dice.pick(&[BLACK, WHITE, RED, dice.colour()]), ground, dice.between(60.0, 130.0));
    let (stretch, bold, spacing) = (
        1.0 + dice.near(0.25) - dice.maybe(0.15, 0.1, 0.25),
        dice.maybe(0.2, 0.02, 0.08),
        dice.maybe(0.3, -0.04, 0.15),
    );
    let blocky = dice.chance(0.1).then(|| (dice.between(0.08, 0.22), dice.between(0.55, 0.8)));
    let display = dice.chance(0.2).then(|| Display::new(dice, ink, ground));
    let mut written = Vec::new();
    while x + 2.0 * height < end {
        if dice.chance(0.4) {
            let (symbol, size) = (
                *dice.pick(&[Symbol::Flag, Symbol::Mine, Symbol::Clock, Symbol::Other]),
                dice.between(1.1, 2.2) * height,
            );
            let button = dice.chance(0.2).then(|| *dice.pick(&[WHITE, dice.ground()]));
            let disc = |colour: Colour| {
                Part::Shaded(
                    rounded([-0.62, -0.62, 0.62, 0.62], 0.62),
                    colour,
                    lighter(colour, -dice.between(0.0, 70.0)),
                )
            };
            canvas.draw(button.map(disc).as_slice(), placed([x + size / 2.0, y], size));
            let ground = button.unwrap_or(ground);
            let parts = match symbol {
                Symbol::Flag => icons::flag(fonts, dice, ground),
                Symbol::Mine => icons::mine(fonts, dice, ground),
                Symbol::Clock => icons::clock(fonts, dice, ground),
                _ => icons::from_a_font(fonts, dice, symbol, ink).unwrap_or_default(),
            };
            canvas.draw(&parts, placed([x + size / 2.0, y], size));
            written.push((symbol, [x, y - size / 2.0, x + size, y + size / 2.0]));
            x += size + height * dice.between(0.2, 1.0);
        }
        for character in word(dice).chars() {
            let Some((path, advance)) = font.get(&character).filter(|_| x + height < end) else {
                x += 0.4 * height;
                continue;
            };
            let symbol = match character {
                '0'..='9' => Symbol::Digit(character as u8 - b'0'),
                '/' => Symbol::Slash,
                _ => Symbol::Other,
            };
            if let (Symbol::Digit(digit), Some(display)) = (symbol, &display) {
                canvas.draw(&display.digit(digit), placed([x + display.width * height / 2.0, y], height));
                let left = if digit == 1 { display.width - display.pen } else { 0.0 };
                written.push((
                    symbol,
                    [x + left * height, y - height / 2.0, x + display.width * height, y + height / 2.0],
                ));
                x += height * (display.width + 0.1 + spacing.abs());
                continue;
            }
            if let (Symbol::Digit(digit), Some((pen, width))) = (symbol, blocky) {
                let parts = icons::blocky_digit(dice, digit, ink, pen, width);
                canvas.draw(&parts, placed([x + width * height / 2.0, y], height));
                written.push((symbol, [x, y - height / 2.0, x + width * height, y + height / 2.0]));
                x += height * (width + 0.15);
                continue;
            }
            let at = placed([x, y + height / 2.0], height).pre_scale(stretch, 1.0);
            canvas.draw(&[Part::Fill(path.clone(), ink)], at);
            canvas.draw((bold > 0.0).then(|| Part::Stroke(path.clone(), ink, bold)).as_slice(), at);
            let bounds = path.bounds().transform(at);
            written
                .extend(bounds.map(|bounds| (symbol, [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()])));
            x += height * (stretch * advance + spacing + bold);
        }
        x += height * dice.between(0.4, 1.5);
    }
    written
}

pub(super) fn samples(fonts: &Fonts, dice: &Dice) -> Vec<Sample> {
    let (height, page) = (SMALLEST + 0.5 + dice.near(20.0).abs(), dice.ground());
    let size = [24.0 * height, 4.0 * height];
    let mut canvas = Canvas::new(size, page, height < 9.0 || dice.chance(0.9));
    let ground = *dice.pick(&[page, page, page, page, dice.ground(), dice.ground(), BLACK]);
    let half = height * dice.between(0.7, 1.5);
    let panel = rounded([height / 2.0, size[1] / 2.0 - half, size[0] - height / 2.0, size[1] / 2.0 + half], half / 3.0);
    canvas.draw(&[Part::Fill(panel, ground)], Transform::identity());
    let mut pieces = write(&mut canvas, fonts, dice, [height, size[1] / 2.0], size[0] - height, height, ground);
    // The reader also meets characters that have run together, parts of characters, and the space between them.
    for index in 1..pieces.len() {
        let ((one, [left, top, right, bottom]), (other, next)) = (pieces[index - 1], pieces[index]);
        let is_character = |symbol: Symbol| matches!(symbol, Symbol::Digit(_) | Symbol::Slash);
        let (x, y) = (dice.between(0.0, size[0]), *dice.pick(&[0.0, 3.0 * height]));
        let stray = match dice.below(14) {
            0 | 1 if is_character(one) && is_character(other) && next[0] - right < height / 3.0 => {
                [left, top, next[2], bottom]
            }
            2 if is_character(one) => {
                [left + (right - left) / 4.0, top, right - (right - left) / 4.0, top + height / 2.0]
            }
            3 if is_character(one) => {
                [left + (right - left) / 4.0, bottom - height / 2.0, right - (right - left) / 4.0, bottom]
            }
            4 if is_character(one) && is_character(other) => {
                [right - height, top - height / 2.0, right + height, bottom + height / 2.0]
            }
            5 => [x, y, x + height, y + height],
            6 | 7 => {
                let (x, half) = (dice.between(0.0, size[0]), height * dice.between(0.65, 1.1));
                let y = size[1] / 2.0 - dice.maybe(0.3, 1.2, 2.0) * height;
                let is_near = |(symbol, [left, _, right, _]): &(Symbol, Bounds)| {
                    matches!(symbol, Symbol::Flag | Symbol::Mine | Symbol::Clock)
                        && (left - half / 2.0..right + half / 2.0).contains(&x)
                };
                if pieces.iter().any(is_near) {
                    continue;
                }
                [x - half, y - half, x + half, y + half]
            }
            _ => continue,
        };
        pieces.push((Symbol::Other, stray));
    }
    let (image, scale) = damage(canvas.finish(), dice, SMALLEST / height);
    let sample = |(symbol, [left, top, right, bottom]): (Symbol, Bounds)| {
        // Icons are looked for beside a number, so their place and size are known only roughly.
        let slack = if matches!(symbol, Symbol::Digit(_) | Symbol::Slash) { 0.1 } else { 0.28 };
        let size = (right - left).max(bottom - top).max(height / 2.0);
        let centre = [(left + right) / 2.0, (top + bottom) / 2.0].map(|at| at + size * dice.near(slack));
        let size = size * scale[1] * (1.0 + dice.near(0.1 + slack));
        Sample::of(Window::of_print(&image, [0, 1].map(|axis| centre[axis] * scale[axis]), size).view(), symbol)
    };
    pieces.into_iter().map(sample).collect()
}
