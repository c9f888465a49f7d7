//! What each cell of a grid is.
//!
//! [`verdict`] takes the steps. It lifts any [`shade`], sorts the glyphs into look-alike [`groups`], and sets aside the
//! cells under the [`strokes`] of a pen. That makes a [`scene`], whose [`blanks`] are told apart into zeros and hidden
//! cells. A [`lost`] game is settled by the mines that it shows, and any other by leaving out its [`doubts`].

mod blanks;
mod doubts;
mod groups;
mod lost;
mod scene;
mod shade;
mod strokes;
mod verdict;

pub(crate) use self::scene::Losing;
pub(super) use self::scene::SeenBoard;
pub(super) use self::verdict::{may_be_a_board, read};
