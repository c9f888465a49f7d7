//! Estimates a position's chance of being won, with a small neural network that was fitted to self-play.
//!
//! The unknown cells fall into *regions* that can tell nothing about each other but through the total. The chance
//! of winning is the product of the chances of clearing each. The [`FeatureExtractor`] describes them by the inputs
//! that [`cell_inputs`] and [`region_inputs`] name, and the [`Network`] judges them.

mod bitboard;
mod cell_inputs;
mod extractor;
pub(crate) mod features;
mod fifty_fifty_risk;
mod file;
mod layer;
mod model;
mod partition;
mod region_inputs;
pub(crate) mod shape;

pub(crate) use self::extractor::FeatureExtractor;
pub(crate) use self::model::Activations;
pub use self::model::Network;
pub(crate) use self::shape::PolicyInputs;
use crate::solve::Field;

/// Declares a struct of named inputs. The network reads them in the order in which they are declared.
macro_rules! named_inputs {
    ($name:ident { $($(#[$doc:meta])+ $input:ident,)+ }) => {
        pub(super) struct $name {
            $($(#[$doc])+ pub $input: f32,)+
        }

        impl $name {
            const COUNT: usize = [$(stringify!($input)),+].len();

            #[inline(always)]
            pub fn to_array(&self) -> [f32; Self::COUNT] {
                [$(self.$input),+]
            }
        }
    };
}
use named_inputs;

/// The boards that self-play deals, and so the only ones that the network is asked about.
pub const SIDES: std::ops::RangeInclusive<usize> = 5..=50;
pub const DENSITIES: std::ops::RangeInclusive<f64> = 0.05..=0.25;

/// Whether the network was fitted to boards like this one.
pub(in crate::guess) fn is_valid_for(field: &Field) -> bool {
    let size = field.grid().size();
    let is_usual = SIDES.contains(&size.width()) && SIDES.contains(&size.height());
    field.is_whole()
        && is_usual
        && field.total().is_some_and(|mines| DENSITIES.contains(&(mines as f64 / size.area() as f64)))
}
