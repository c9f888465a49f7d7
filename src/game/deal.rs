//! Deals boards from a seed.
//!
//! A seed must deal the same board in every release. So this uses only the raw words of ChaCha8, which are
//! fixed by its specification, and nothing here may change what is done with them. Tests pin some deals.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Layout;
use crate::board::{Cell, Error, Level, Size};
use crate::message::message;

/// What random numbers are for. Each purpose has a key of its own, so that none disturbs another.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Dealing = 0,
    Guessing = 1,
    Puzzles = 2,
    Topics = 3,
}

/// The random numbers of one game.
pub fn stream(seed: u64, game: u64, purpose: Purpose) -> ChaCha8Rng {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[8] = purpose as u8;
    let mut rng = ChaCha8Rng::from_seed(key);
    rng.set_stream(game);
    rng
}

/// A uniform number below `bound`, by Lemire's method.
pub(crate) fn below(rng: &mut ChaCha8Rng, bound: usize) -> usize {
    let bound = bound as u32;
    loop {
        let product = u64::from(rng.next_u32()) * u64::from(bound);
        if product as u32 >= bound || product as u32 >= bound.wrapping_neg() % bound {
            return (product >> 32) as usize;
        }
    }
}

/// What the first click is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Start {
    /// The first cell is no mine
    #[default]
    Safe,
    /// The first cell is a 0
    Opening,
}

impl Start {
    /// The first click when none is named: the corner, or for an opening r4c4, nearer on a small board.
    pub(crate) fn usual_cell(self, size: Size) -> Cell {
        let inset = |side: usize| if self == Self::Safe { 0 } else { ((side - 1) / 2).min(3) };
        Cell::new(inset(size.height()), inset(size.width()))
    }
}

/// The rules that boards are dealt by. Every board that they allow is equally likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    size: Size,
    mines: usize,
    start: Start,
    first: Cell,
}

impl Deal {
    /// Boards of this size and number of mines. Without `first`, play starts at r1c1, or at r4c4 for an opening.
    ///
    /// # Errors
    /// If `first` is outside the board, or the mines do not fit around it.
    pub fn new(size: Size, mines: usize, start: Start, first: Option<Cell>) -> Result<Self, Error> {
        let deal = Self { size, mines, start, first: size.check(first.unwrap_or_else(|| start.usual_cell(size)))? };
        let room = size.area() - deal.spared().count();
        if mines > room {
            let opening = start == Start::Opening;
            return Err(Error::usage(message!(NoRoomForMines { size, mines, opening, first: deal.first, room })));
        }
        Ok(deal)
    }

    /// Boards of a standard level, with the usual first click.
    pub fn level(level: Level, start: Start) -> Self {
        Self { size: level.size(), mines: level.mines(), start, first: start.usual_cell(level.size()) }
    }

    /// Game number `game` of a seed. It is the same in every release.
    pub fn layout(&self, seed: u64, game: u64) -> Layout {
        self.draw(&mut stream(seed, game, Purpose::Dealing))
    }

    /// Draws cells until enough distinct ones are hit: the mines, or the clear cells if those are fewer.
    pub(crate) fn draw(&self, rng: &mut ChaCha8Rng) -> Layout {
        let room = self.size.area() - self.spared().count();
        let dense = 2 * self.mines > room;
        let mut drawn = vec![false; self.size.area()];
        self.spared().for_each(|cell| drawn[self.size.index(cell)] = true);
        let mut wanted = if dense { room - self.mines } else { self.mines };
        while wanted > 0 {
            wanted -= usize::from(!std::mem::replace(&mut drawn[below(rng, self.size.area())], true));
        }
        if dense {
            drawn.iter_mut().for_each(|cell| *cell = !*cell);
        }
        self.spared().for_each(|cell| drawn[self.size.index(cell)] = false);
        Layout::from_mask(self.size, drawn, Some(self.first)).expect("the first cell was spared")
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn mines(&self) -> usize {
        self.mines
    }

    pub(crate) fn start(&self) -> Start {
        self.start
    }

    pub(crate) fn first(&self) -> Cell {
        self.first
    }

    /// The cells that are promised to be clear.
    pub(crate) fn spared(&self) -> impl Iterator<Item = Cell> {
        self.size.within(self.first, usize::from(self.start == Start::Opening))
    }
}
