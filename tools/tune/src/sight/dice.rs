//! Seeded random choices, and colours.

use std::cell::RefCell;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use mine_hint::tuning::sight::{Colour, brightness};

pub(super) const BLACK: Colour = [0.0; 3];
pub(super) const WHITE: Colour = [255.0; 3];
pub(super) const RED: Colour = [235.0, 25.0, 15.0];

/// It is shared, so that one choice may be an argument of another.
pub(super) struct Dice(RefCell<ChaCha8Rng>);

pub(super) fn mix(one: Colour, other: Colour, share: f32) -> Colour {
    std::array::from_fn(|channel| one[channel] + share * (other[channel] - one[channel]))
}

pub(super) fn lighter(colour: Colour, by: f32) -> Colour {
    colour.map(|level| (level + by).clamp(0.0, 255.0))
}

/// The ink, made lighter or darker until its brightness is this far from the ground's.
pub(super) fn legible(ink: Colour, ground: Colour, least: f32) -> Colour {
    let away = if brightness(ground) > 115.0 { BLACK } else { WHITE };
    let mut inks = (0..10).map(|step| mix(ink, away, step as f32 / 10.0));
    inks.find(|&ink| (brightness(ink) - brightness(ground)).abs() >= least).unwrap_or(away)
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(RefCell::new(ChaCha8Rng::seed_from_u64(seed)))
    }

    pub fn between(&self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.0.borrow_mut().random::<f32>()
    }

    /// Up to this far from 0.
    pub fn around(&self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    /// The same, but mostly near 0.
    pub fn near(&self, reach: f32) -> f32 {
        self.around(reach) * self.between(0.0, 1.0)
    }

    pub fn chance(&self, chance: f32) -> bool {
        self.between(0.0, 1.0) < chance
    }

    /// With this chance a number in the range, and otherwise 0.
    pub fn maybe(&self, chance: f32, least: f32, most: f32) -> f32 {
        if self.chance(chance) { self.between(least, most) } else { 0.0 }
    }

    pub fn below(&self, count: usize) -> usize {
        self.0.borrow_mut().random_range(0..count as u32) as usize
    }

    pub fn pick<'a, T>(&self, options: &'a [T]) -> &'a T {
        &options[self.below(options.len())]
    }

    pub fn colour(&self) -> Colour {
        [0; 3].map(|_| self.between(0.0, 255.0))
    }

    /// A colour for a background: mostly a grey or a pale or dark tint.
    pub fn ground(&self) -> Colour {
        let (least, most) = *self.pick(&[(170.0, 255.0), (170.0, 255.0), (10.0, 80.0), (0.0, 255.0)]);
        mix([self.between(least, most); 3], self.colour(), *self.pick(&[0.0, 0.0, 0.1, 0.3, 0.6, 1.0]))
    }

    /// A colour near another.
    pub fn vary(&self, colour: Colour, reach: f32) -> Colour {
        colour.map(|level| (level + self.around(reach)).clamp(0.0, 255.0))
    }
}
