//! A Minesweeper assistant: every certain cell, exact odds, and the guess most likely to win.
//!
//! ```
//! use mine_hint::{Cell, Engine, Mark, Request};
//!
//! let answer = Engine::new().answer(&Request::text(".....\n.121."))?;
//! assert_eq!(answer.hint().mark(Cell::new(0, 1)), Some(Mark::Mine));
//! assert_eq!(answer.hint().safe_cells().count(), 5);
//! # Ok::<(), mine_hint::Error>(())
//! ```
//!
//! An [`Engine`] takes a [`Request`], which holds text, a picture or a [`Position`], and gives an [`Answer`] with all
//! that the program can say. A bot that wants only the marks, the odds and the guess can use a [`Solver`], the part
//! of the engine that finds them. [`Deal`] and [`Game`] let it play under real rules: see `examples/bot.rs`. The
//! library never prints.

// The program uses all of the crate, so what is unused shows in its build. Without it, the linker drops the rest.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
// Some inner items are `pub` only so that `tuning` can lend them to the tuner. They are no part of the interface.
#![cfg_attr(feature = "tune", allow(missing_docs, private_interfaces, private_bounds, clippy::len_without_is_empty))]

mod board;
mod bot;
mod capped;
#[cfg(feature = "cli")]
mod cli;
mod clicks;
mod coach;
mod engine;
mod explain;
mod game;
mod guess;
mod message;
mod order;
#[cfg(feature = "page")]
mod page;
mod power;
mod read;
mod session;
mod show;
mod solve;
#[cfg(feature = "tune")]
#[doc(hidden)]
pub mod tuning;
#[cfg(feature = "vision")]
mod vision;
mod words;
mod work;

pub use board::{Board, Cell, Error, ErrorKind, Flags, Level, Mark, Position, Sides, Size, Tile};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_program;
pub use clicks::Goal;
pub use coach::{Click, Grade, Review, Stats};
pub use engine::{Answer, Chances, Engine, Hint, Odds, Options, RankedMove, Request, Solver, Status, hint};
pub use explain::{NudgeLevel, Step};
pub use game::{Deal, Game, Layout, Move, Replay, Start, State};
pub use guess::{Guess, Strategy};
#[cfg(feature = "page")]
#[doc(hidden)]
pub use page::respond as respond_to_page;
pub use read::Numbers;
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub use read::fuzzing;
#[doc(hidden)]
pub use session::ScriptedGame;
#[doc(hidden)]
pub use words::add_language;
pub use work::Progress;
