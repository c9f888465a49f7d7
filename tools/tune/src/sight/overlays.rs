//! What people and their computers put over a board: strokes of a pen, letters, highlights, pointers and boxes.

use tiny_skia::{Path, Transform};

use super::canvas::{Bounds, Part, grown, line, middle, placed, polar, rounded};
use super::dice::{BLACK, Dice, RED, WHITE, legible};
use super::fonts::{Fonts, centred};
use super::position::Cells;
use super::scene::Scene;
use super::{icons, print};
use mine_hint::tuning::sight::{Colour, Label, Symbol};

/// Letters that can only name a cell, and signs that a game might use for a flag or a mine.
const NAMES: &[u8] = b"AAABBBCCCDDEEHKYabcdehy";
const SIGNS: &[u8] = b"FMPXx!#@%&=+";

fn ink(dice: &Dice) -> Colour {
    let usual = [RED, RED, RED, RED, [255.0, 215.0, 0.0], [20.0, 100.0, 255.0], [25.0, 185.0, 60.0], BLACK, WHITE];
    if dice.chance(0.15) { dice.colour() } else { dice.vary(*dice.pick(&usual), 25.0) }
}

impl Scene {
    /// Each kind of overlay, with a chance in proportion to `busy`.
    pub fn spoil(&mut self, fonts: &Fonts, dice: &Dice, busy: f32) {
        self.canvas.is_smooth = dice.chance(0.7);
        if dice.chance(0.15 * busy) {
            self.highlight(dice);
        }
        if dice.chance(0.35 * busy) {
            self.letters(fonts, dice);
        }
        self.overlay(|scene| {
            if dice.chance(0.45 * busy) {
                scene.scribble(dice);
            }
            if dice.chance(0.45 * busy) {
                let place =
                    middle(scene.bounds(scene.size.any_cell(dice))).map(|at| at + dice.around(0.5) * scene.pitch);
                scene.canvas.draw(&icons::pointer(dice), placed(place, scene.pitch * dice.between(0.35, 1.25)));
            }
            if dice.chance(0.12 * busy) {
                scene.cover(fonts, dice);
            }
        });
    }

    /// The bounds of a few cells.
    fn block(&self, dice: &Dice, most: usize) -> Bounds {
        let [left, top, ..] = self.bounds(self.size.any_cell(dice));
        let [width, height] = [(); 2].map(|()| self.pitch * (1 + dice.below(most)) as f32);
        [left, top, left + width, top + height]
    }

    /// Colour that lets the cells show through.
    fn highlight(&mut self, dice: &Dice) {
        let (ink, opacity) = (ink(dice), dice.between(0.15, 0.5));
        for _ in 0..=dice.below(3) {
            let part = match dice.chance(0.7) {
                true => Part::Veil(rounded(self.block(dice, 2), 0.0), ink, opacity),
                false => Part::Pen(self.squiggle(dice), ink, self.pitch * dice.between(0.3, 0.9), opacity),
            };
            self.canvas.draw(&[part], Transform::identity());
        }
    }

    /// Names, numbers, dots, signs and percentages on hidden cells.
    fn letters(&mut self, fonts: &Fonts, dice: &Dice) {
        let (font, ink) = (fonts.any(dice), legible(ink(dice), self.skin.closed(), 35.0));
        let (kind, height) = (dice.below(14), dice.between(0.35, 0.75));
        let outline =
            |letters: &[u8]| font.get(&char::from(*dice.pick(letters))).and_then(|glyph| centred(glyph.0.clone()));
        for _ in 0..*dice.pick(&[3, 6, self.size.area() / 2]) {
            let cell = self.size.any_cell(dice);
            let (index, at) =
                (self.size.index_of(cell), middle(self.bounds(cell)).map(|at| at + dice.near(0.1) * self.pitch));
            if self.cells[index].tile != (Label::Blank, false) || self.cells[index].label != Label::Blank {
                continue;
            }
            let filled = |letters: &[u8]| outline(letters).map(|path| vec![Part::Fill(path, ink)]);
            let (label, parts) = match kind {
                0..=4 => (Label::Question, filled(NAMES)),
                10..=12 => {
                    let digit = 1 + dice.below(4) as u8;
                    (Label::Digit(digit), filled(&[b'0' + digit]))
                }
                13 => (Label::Digit(1), Some(icons::pips(dice, 1, ink))),
                5 => (Label::NoCell, filled(SIGNS)),
                6 => (Label::NoCell, icons::from_a_font(fonts, dice, Symbol::Other, ink)),
                7 => (
                    Label::NoCell,
                    Some(vec![Part::Pen(line(&[(-0.45, 0.05), (-0.1, 0.45), (0.5, -0.5)]), ink, 0.2, 1.0)]),
                ),
                _ => {
                    let digit = |x: f32| {
                        outline(b"0123456789")?.transform(placed([x, 0.0], 0.7)).map(|path| Part::Fill(path, ink))
                    };
                    (Label::NoCell, [-0.28, 0.28].into_iter().map(digit).collect())
                }
            };
            if let Some(parts) = parts {
                self.canvas.draw(&parts, placed(at, height * self.pitch));
                self.cells[index].label = label;
                self.cells[index].is_painted |= matches!(label, Label::Digit(_));
            }
        }
    }

    /// A line drawn by hand.
    fn squiggle(&self, dice: &Dice) -> Path {
        let [mut x, mut y] = middle(self.bounds(self.size.any_cell(dice))).map(|at| at + dice.around(0.5) * self.pitch);
        let mut turn = if dice.chance(0.4) { dice.below(4) as f32 / 4.0 } else { dice.between(0.0, 1.0) };
        let (bend, shake) = (dice.maybe(0.5, -0.05, 0.05), dice.maybe(0.6, 0.0, 0.04));
        let step = |_| {
            turn += bend + dice.around(shake);
            let (across, down) = polar(self.pitch / 3.0, turn);
            (x, y) = (x + across, y + down);
            (x, y)
        };
        let mut points: Vec<(f32, f32)> = (0..4 + dice.below(14)).map(step).collect();
        if dice.chance(0.4) {
            let (barb, tip) = (self.pitch * dice.between(0.25, 0.6), (x, y));
            let [one, other] =
                [0.4, 0.6].map(|back| polar(barb, turn + back)).map(|(across, down)| (x + across, y + down));
            points.extend([one, tip, other]);
        }
        line(&points)
    }

    /// Rings, boxes and arrows.
    pub fn scribble(&mut self, dice: &Dice) {
        let (ink, width) = (ink(dice), (self.pitch * dice.between(0.04, 0.22)).max(1.0));
        for _ in 0..=dice.below(3) {
            let most = *dice.pick(&[1, 3, 4]);
            let bounds @ [left, top, right, bottom] =
                grown(self.block(dice, most), self.pitch * dice.between(-0.1, 0.4));
            let path = match dice.below(5) {
                0 | 1 => {
                    let ([x, y], start, shake) = (middle(bounds), dice.between(0.0, 1.0), dice.maybe(0.4, 0.0, 0.04));
                    let ring = (0..=32).map(|step| polar(0.5 + dice.around(shake) / 2.0, start + step as f32 / 32.0));
                    line(
                        &ring
                            .map(|(across, down)| (x + across * (right - left), y + down * (bottom - top)))
                            .collect::<Vec<_>>(),
                    )
                }
                2 => rounded(bounds, self.pitch * dice.maybe(0.3, 0.05, 0.3)),
                _ => self.squiggle(dice),
            };
            self.canvas.draw(&[Part::Pen(path, ink, width, 1.0)], Transform::identity());
        }
    }

    /// A dialogue, a tooltip or a plain box.
    fn cover(&mut self, fonts: &Fonts, dice: &Dice) {
        let slack = dice.maybe(0.7, 0.5, 0.5) * self.pitch;
        let bounds @ [left, top, right, bottom] =
            grown(self.block(dice, 4), 0.4 * slack).map(|edge| edge + dice.around(slack));
        let ground = *dice.pick(&[dice.ground(), dice.ground(), WHITE, ink(dice)]);
        let path = rounded(bounds, self.pitch * dice.maybe(0.4, 0.0, 0.3));
        let edge = Part::Stroke(path.clone(), *dice.pick(&[ground, ground, BLACK, WHITE]), 1.0);
        self.canvas.draw(&[Part::Fill(path, ground), edge], Transform::identity());
        if dice.chance(0.6) {
            let size = self.pitch * dice.between(0.25, 0.55);
            print::write(
                &mut self.canvas,
                fonts,
                dice,
                [left + size, (top + bottom) / 2.0],
                right - size,
                size,
                ground,
            );
        }
    }
}
