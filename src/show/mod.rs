//! Answers and reviews as text, JSON, SVG, PNG and CNF. Nothing here does I/O of its own.

#[cfg(feature = "vision")]
pub(crate) mod annotate;
pub(crate) mod clicks;
pub(crate) mod dimacs;
mod face;
pub(crate) mod failure;
mod figure;
pub(crate) mod json;
mod look;
pub(crate) mod moves;
pub(crate) mod progress;
pub(crate) mod reasons;
pub(crate) mod review;
mod ruled;
pub(crate) mod summary;
pub(crate) mod svg;
pub(crate) mod tempo;
pub(crate) mod text;
mod theme;

pub(crate) use face::{Face, heat, percent_digits};
pub(crate) use figure::supposed;
pub(crate) use ruled::Window;
pub(crate) use theme::{Theme, printable, wrapped};

use std::fmt;

use crate::board::Cell;
use crate::engine::Answer;

/// The marked board, its summary and any explanation, as the program prints them.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::answer(self, Theme { words: self.words(), ..Theme::default() }, false, None))
    }
}

impl Answer {
    /// The marked board as an SVG picture, with each undecided cell's chance of being a mine if `with_odds` is set.
    pub fn to_svg(&self, with_odds: bool) -> String {
        let mut out = Vec::new();
        svg::marked(self, with_odds, self.words(), &mut out).expect("a vector takes any bytes");
        String::from_utf8(out).expect("the picture is written as text")
    }

    pub(crate) fn face(&self, cell: Cell) -> Face {
        match Face::marked(&self.position, cell, self.hint.mark(cell)) {
            Face::Hidden if self.hint.guess().is_some_and(|guess| guess.cell == cell) => Face::Guess,
            face => face,
        }
    }

    /// The chance of a mine on an undecided cell.
    pub(crate) fn open_odds(&self, cell: Cell) -> Option<f64> {
        self.hint.odds()?.chances().of(cell).filter(|_| self.hint.mark(cell).is_none())
    }
}
