//! Links, game IDs and save files from other Minesweeper programs. Nothing is fetched: the board is in the text.
//!
//! Each format has a file, which parses it into a [`Content`]: either a position, or a `Record` of a layout and the
//! clicks made on it. Only `Record::visible` turns a record into a board, so no hint rests on a hidden mine.

mod content;
mod fields;
mod find;
mod jsminesweeper;
pub(super) mod mbf;
mod minesweepr;
mod pttacg;
mod puzzlink;
mod record;
mod replay;
mod tatham;
mod tatham_save;
mod uses;

use self::content::{Content, Format, Found, LinkFormat, locate};
pub(super) use self::replay::is_replay;
pub(crate) use self::uses::{Links, is_link};
