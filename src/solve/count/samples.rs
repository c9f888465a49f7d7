//! Draws many layouts at once, each as one bit of a few words.
//!
//! Each fits the clues. The total is only heeded as a density, so the samples are good for judging moves and prove nothing.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::Counter;
use super::component::Component;
use super::number::{Number, Wide};
use super::paths::by_mines;
use crate::solve::Field;

const WORDS: usize = 4;
/// A chance is rounded to this many binary digits.
const DIGITS: u32 = 7;

/// The samples in which something holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Samples([u64; WORDS]);

impl Samples {
    pub const NONE: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    /// Their share of all.
    pub fn share(self) -> f32 {
        self.0.iter().map(|word| word.count_ones()).sum::<u32>() as f32 / (64 * WORDS) as f32
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {
        $(impl $operator for Samples {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        })*
    };
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Samples {
    type Output = Self;

    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

/// It starts from the same random numbers each time, so a position always gets the same samples.
#[derive(Debug, Default)]
pub(crate) struct Sampler {
    /// For each site: the samples that have a mine there.
    pub mines: Vec<Samples>,
    state: u64,
    tables: [Vec<Wide>; 2],
    /// For each node of a diagram: the samples that have come to it, and the weight of the edges that they have yet to try.
    waiting: Vec<(Samples, f64)>,
}

impl Sampler {
    /// The counter must have swept the field. A cell of a component that was too large for that is drawn by itself.
    pub fn draw(&mut self, field: &Field, counter: &Counter, density: f64) {
        self.state = 0;
        self.mines.clear();
        for state in field.states() {
            let settled = if state.is_mine() { Samples::ALL } else { Samples::NONE };
            let mines = if state.is_interior() { self.with_chance(density) } else { settled };
            self.mines.push(mines);
        }
        for component in counter.components() {
            if component.swept {
                self.follow_paths(component, density / (1.0 - density));
            } else {
                component.cells.iter().for_each(|&cell| self.mines[cell] = self.with_chance(density));
            }
        }
    }

    fn follow_paths(&mut self, component: &Component, odds: f64) {
        let (diagram, mut cells) = (&component.diagram, component.cells.as_slice());
        let by_size: [[Wide; 9]; 9] =
            std::array::from_fn(|size| by_mines(std::iter::repeat_n(odds, size)).map(Wide::of));
        diagram.weigh_paths(|layer| by_size[diagram.layers[layer].size], &mut self.tables, |_, _| {});
        self.waiting.clear();
        self.waiting.resize(diagram.nodes.len(), (Samples::NONE, 1.0));
        self.waiting[0].0 = Samples::ALL;
        for layer in &diagram.layers {
            // By their number: the samples that have so many mines yet to place in this group.
            let mut owing = [Samples::NONE; 9];
            for edge in &diagram.edges[layer.edges.clone()] {
                let ((here, left), after) = (self.waiting[edge.from as usize], &self.tables[1]);
                if here != Samples::NONE {
                    let weight = by_size[layer.size][edge.mines as usize] * after[edge.to as usize];
                    let weight = weight.divided_by(after[edge.from as usize]).narrow();
                    let taking = here & self.with_chance(weight / left);
                    self.waiting[edge.from as usize] = (here ^ taking, left - weight);
                    self.waiting[edge.to as usize].0 = self.waiting[edge.to as usize].0 | taking;
                    owing[edge.mines as usize] = owing[edge.mines as usize] | taking;
                }
            }
            for (room, &cell) in (1..=layer.size).rev().zip(cells) {
                for mines in 1..=room {
                    if owing[mines] != Samples::NONE {
                        let placed = owing[mines] & self.with_chance(mines as f64 / room as f64);
                        (owing[mines], owing[mines - 1]) = (owing[mines] ^ placed, owing[mines - 1] | placed);
                        self.mines[cell] = self.mines[cell] | placed;
                    }
                }
            }
            cells = &cells[layer.size..];
        }
    }

    /// Each sample with this chance: a fair coin for each of its binary digits, from the last, joined by or for a 1
    /// and by and for a 0.
    fn with_chance(&mut self, chance: f64) -> Samples {
        let digits = (chance * f64::from(1 << DIGITS) + 0.5) as u32;
        if digits >= 1 << DIGITS {
            return Samples::ALL;
        }
        (digits.trailing_zeros()..DIGITS).fold(Samples::NONE, |drawn, digit| {
            let coins = Samples(std::array::from_fn(|_| self.word()));
            if digits >> digit & 1 == 1 { drawn | coins } else { drawn & coins }
        })
    }

    /// SplitMix64.
    fn word(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}
