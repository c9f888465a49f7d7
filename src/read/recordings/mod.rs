//! Whole games, as other programs record them.
//!
//! Each format has a file, which reads the layout and feeds the mouse events to a [`mouse::Mouse`]. That turns them
//! into moves. Games that are moves already, such as our own, go through [`Recording::of`].
//! `docs/recordings.md` lists the formats and the limits.

mod avf;
mod bytes;
pub(crate) mod dates;
mod evf;
mod find;
mod format;
mod mouse;
mod mvf;
mod notes;
mod rawvf;
mod recording;
mod rmv;
mod saved;
#[cfg(test)]
mod tests;

pub(super) use self::find::{Found, find};
use self::format::{Format, Likeness, unsupported};
pub(super) use self::format::{MAX_MOVES, check_moves, gather};
pub(crate) use self::recording::{Clicks, Pointer, Recording};
pub(super) use self::saved::saved;
