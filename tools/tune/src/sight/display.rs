//! Digits in seven segments.

use super::canvas::{Part, polygon};
use super::dice::{Dice, mix};
use mine_hint::tuning::sight::Colour;

/// Each digit's segments, by their usual letters: `a` is the top, the next five go clockwise, and `g` is the middle.
const LIT: [&str; 10] = ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];

/// Lengths are in heights of a digit.
pub(super) struct Display {
    pub width: f32,
    pub pen: f32,
    joint: f32,
    slant: f32,
    /// The colour of a segment that is on, and of one that is off.
    inks: [Colour; 2],
    has_tails: bool,
}

impl Display {
    pub fn new(dice: &Dice, ink: Colour, ground: Colour) -> Self {
        Self {
            width: dice.between(0.42, 0.62),
            pen: dice.between(0.08, 0.17),
            joint: dice.between(0.0, 0.04),
            slant: dice.maybe(0.25, 0.03, 0.15),
            inks: [ink, mix(ground, ink, dice.maybe(0.7, 0.08, 0.38))],
            has_tails: dice.chance(0.85),
        }
    }

    pub fn digit(&self, digit: u8) -> Vec<Part> {
        let (half, x, y) = (self.pen / 2.0, (self.width - self.pen) / 2.0, (1.0 - self.pen) / 2.0);
        let segments = [
            ('a', [-x, -y], [x, -y]),
            ('b', [x, -y], [x, 0.0]),
            ('c', [x, 0.0], [x, y]),
            ('d', [-x, y], [x, y]),
            ('e', [-x, 0.0], [-x, y]),
            ('f', [-x, -y], [-x, 0.0]),
            ('g', [-x, 0.0], [x, 0.0]),
        ];
        let segment = |(name, from, to): (char, [f32; 2], [f32; 2])| {
            let is_tail = matches!((digit, name), (6, 'a') | (9, 'd'));
            let is_on = LIT[usize::from(digit)].contains(name) && (self.has_tails || !is_tail);
            let is_level = from[1] == to[1];
            let point = |end: [f32; 2], along: f32, across: f32| {
                let (x, y) =
                    if is_level { (end[0] + along, end[1] + across) } else { (end[0] + across, end[1] + along) };
                (x - self.slant * y, y)
            };
            let (tip, shoulder) = (self.joint, self.joint + half);
            let outline = [
                point(from, tip, 0.0),
                point(from, shoulder, -half),
                point(to, -shoulder, -half),
                point(to, -tip, 0.0),
                point(to, -shoulder, half),
                point(from, shoulder, half),
            ];
            Part::Fill(polygon(&outline), self.inks[usize::from(!is_on)])
        };
        segments.map(segment).into()
    }
}
