//! Shows autoplay's moves: as a transcript, or animated in place.

use std::time::Duration;

use super::console::{Console, Halt};
use crate::bot::{Tally, Turn};
use crate::game::State;
use crate::show::{Theme, Window, game};

/// The most cells a side that a transcript draws.
const TRANSCRIPT_SIDE: usize = 50;
/// A guess and the end of a game stay on screen for this many ordinary pauses.
const LINGER: u32 = 8;
/// The lines of a frame that are not rows of the board.
const FRAME_LINES: usize = 9;

pub(super) struct Spectator<'a> {
    console: &'a Console,
    /// The pause after a move, when animating.
    delay: Option<Duration>,
    moves: usize,
    started: bool,
}

impl<'a> Spectator<'a> {
    /// Animates if there is a `delay` in milliseconds and a terminal to do it on.
    pub fn new(console: &'a Console, delay: Option<u16>) -> Self {
        let delay = delay.filter(|_| console.terminal().is_some()).map(|delay| Duration::from_millis(delay.into()));
        Self { console, delay, moves: 0, started: false }
    }

    /// `tally` has the games before this one.
    pub fn see(&mut self, index: u64, turn: &Turn<'_>, tally: &Tally) -> Result<(), Halt> {
        self.moves = if turn.before == 0 { 1 } else { self.moves + 1 };
        let (theme, state) = (self.console.theme, turn.game.state());
        let line = format!("{:>3}. {}", self.moves, game::describe(turn, theme));
        let verdict = match state {
            State::Playing => String::new(),
            State::Won => theme.paint(Theme::GOOD, format_args!("Game {index} is won.")),
            State::Lost => theme.paint(Theme::BAD, format_args!("Game {index} is lost.")),
        };
        let notable = turn.guess.is_some() || state != State::Playing;
        let board = |width: usize, height: usize| {
            game::board(turn, &Window::around(turn.game.grid().size(), game::changed(turn)[0], width, height), theme)
        };
        let (Some(delay), Some((columns, rows))) = (self.delay, self.console.terminal()) else {
            let board =
                if notable { format!("\n{}\n", board(TRANSCRIPT_SIDE, TRANSCRIPT_SIDE)) } else { String::new() };
            return self
                .console
                .print(format!("{line}\n{board}{verdict}{}", if verdict.is_empty() { "" } else { "\n" }));
        };
        let (won, lost) =
            (tally.wins + u64::from(state == State::Won), tally.games - tally.wins + u64::from(state == State::Lost));
        let board = board(columns.saturating_sub(6) / 2, rows.saturating_sub(FRAME_LINES));
        let frame = format!("Game {index}. Won {won}, lost {lost}. Ctrl-C stops.\n{board}{line}\n{verdict}\n");
        // Drawing over the last frame, rather than clearing first, does not flicker.
        let clear = if std::mem::replace(&mut self.started, true) { "" } else { "\x1b[2J" };
        self.console.print(format!("{clear}\x1b[H{}\x1b[J", frame.replace('\n', "\x1b[K\n")))?;
        std::thread::sleep(if notable { delay * LINGER } else { delay });
        Ok(())
    }
}
