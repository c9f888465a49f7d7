//! A move's value: the mean, over the numbers that the cell could show, of the value of the position afterwards.
//!
//! A number's chance is the share of the layouts that are left once it is shown. A mine is worth nothing.

use super::what_if::Successor;
use crate::board::Site;
use crate::guess::TIE;
use crate::solve::Analysis;

/// Once the remaining numbers of a guess are together this unlikely, they are taken to be like the last.
pub(in crate::guess) const NEGLIGIBLE: f64 = 0.002;
/// The same for the reveals after the first.
pub(in crate::guess) const NEGLIGIBLE_LATER: f64 = 0.03;

/// Two cells that are as risky, and score within this share of each other, are taken for mirror images.
const MIRRORED: f64 = 2.5e-5;

/// What opening a cell is worth.
#[derive(Clone, Copy, Debug)]
pub(in crate::guess) struct MoveValue {
    pub site: Site,
    pub risk: f64,
    /// For each number that it could show, the chance of that number times the value of the position afterwards.
    pub value: f64,
    /// The chance that it frees a cell, if it is clear.
    pub frees: f64,
    /// The chance that it frees a cell or wins the game, if it is clear.
    pub progress: f64,
    /// Whether it can show only one number.
    pub dead: bool,
}

impl MoveValue {
    /// Whether the two are so alike that they are taken for mirror images.
    pub fn mirrors(&self, other: &Self) -> bool {
        (self.risk - other.risk).abs() < TIE && (self.value - other.value).abs() <= MIRRORED * self.value
    }

    /// The better score has the lesser key.
    pub fn key(&self) -> (bool, i64) {
        (self.dead, -(self.value / TIE).round() as i64)
    }
}

/// Adds up a cell's score, number by number.
pub(in crate::guess) struct Expectation {
    pub score: MoveValue,
    numbers: std::ops::RangeInclusive<u8>,
    ln_layouts: f64,
    /// The chance of the numbers that are still to come.
    unseen: f64,
    negligible: f64,
}

impl Expectation {
    pub fn new(position: &Analysis, site: Site, negligible: f64) -> Self {
        let state = position.field.state(site);
        let risk = if state.is_safe() { 0.0 } else { position.chance(site) };
        Self {
            score: MoveValue { site, risk, value: 0.0, frees: 0.0, progress: 0.0, dead: false },
            numbers: -state.need() as u8..=(state.unknown_count() - state.need()) as u8,
            ln_layouts: position.counter.ln_layouts(),
            unseen: 1.0 - risk,
            negligible,
        }
    }

    /// The next number that the cell might show, going by its neighbours alone.
    pub fn next_number(&mut self) -> Option<u8> {
        self.numbers.next().filter(|_| self.unseen > 0.0)
    }

    /// Takes in the position after a number, all but its value. Gives the chance of that number.
    pub fn weigh(&mut self, successor: &Successor) -> f64 {
        let (own, clear) = (libm::exp(successor.ln_layouts - self.ln_layouts), 1.0 - self.score.risk);
        let chance = if self.unseen - own < self.negligible { self.unseen } else { own };
        self.unseen -= chance;
        self.score.dead = own > clear - TIE;
        self.score.frees += chance * f64::from(successor.has_safe_cells) / clear;
        self.score.progress += chance * f64::from(successor.has_safe_cells || successor.is_solved) / clear;
        chance
    }
}
