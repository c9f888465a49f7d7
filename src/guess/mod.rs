//! Which cell to risk when none is safe.
//!
//! [`Guesser::rank`] gives a position's moves, best first, and the guess is the head of that list. It depends only on
//! the visible board, the total, the strategy and the effort. The work is done in three rooms:
//!
//! - [`exact`] proves a guess best where it can: in endgames, in sealed regions and in 50/50s.
//! - [`search`] looks ahead everywhere else, or follows the opening book.
//! - [`eval`] tells the search what the positions that it reaches are worth.
//!
//! A new way of guessing gives a [`Ranking`], and takes its turn in `Guesser::decide`.

pub(crate) mod eval;
mod exact;
mod guesser;
mod ranking;
mod reason;
mod safest;
pub(crate) mod search;
mod settings;
#[cfg(test)]
mod tests;
#[cfg(feature = "tune")]
mod tuning;
mod usual_total;

pub(crate) use self::exact::fifty_fifty::fifty_fifties;
pub use self::guesser::Guesser;
pub use self::ranking::{Choice, Guess, Ranking, RootMove, Score, Wanted};
pub(crate) use self::reason::Reason;
#[cfg(feature = "tune")]
pub use self::settings::NetworkSource;
pub use self::settings::Settings;

/// Scores this close are equal, and a rule of the board decides.
const TIE: f64 = 1e-9;

/// How a guess is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize, schemars::JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Strategy {
    /// The cell least likely to be a mine
    Safest,
    /// The cell most likely to win the game
    #[default]
    Best,
}
