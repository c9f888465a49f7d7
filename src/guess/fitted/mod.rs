//! A position's chance of being won, from a small neural network fitted to self-play.
//!
//! The unknown cells fall into *regions* that can tell nothing about each other but through the total. The chance
//! of winning is the product of the chances of clearing each. [`Sketcher`] describes them, and [`Network`] judges them.

mod cells;
mod layer;
mod network;
mod patch;
mod sketch;
mod sketcher;

#[cfg(feature = "tune")]
pub(crate) use self::layer::{LANES, Layer, store, vector};
#[cfg(feature = "tune")]
pub(crate) use self::network::{CODE, HAZARD, HEAD_INPUTS, HEARD, HEARD_FROM, NARROW, ROUNDS, SUMMED, WIDE};
pub(crate) use self::network::{Candidate, Network, Verdict};
#[cfg(feature = "tune")]
pub(crate) use self::sketch::{Region, Sketch};
pub(crate) use self::sketcher::Sketcher;
use crate::solve::Field;

/// The boards that self-play deals, and so the only ones that the network is asked about.
pub(crate) const SIDES: std::ops::RangeInclusive<usize> = 8..=30;
pub(crate) const MAX_AREA: usize = 600;
pub(crate) const DENSITIES: std::ops::RangeInclusive<f64> = 0.11..=0.22;

/// Whether the network was fitted to boards like this one.
pub(super) fn is_valid_for(field: &Field) -> bool {
    let size = field.grid().size();
    let is_whole = field.grid().len() == (size.width() + 2) * (size.height() + 2);
    let is_usual = SIDES.contains(&size.width()) && SIDES.contains(&size.height()) && size.area() <= MAX_AREA;
    is_whole && is_usual && field.total().is_some_and(|mines| DENSITIES.contains(&(mines as f64 / size.area() as f64)))
}
