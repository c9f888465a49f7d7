//! Shows autoplay's moves: as a transcript, or animated in place.

use std::time::Duration;

use rustc_hash::FxHashSet;

use crate::board::Cell;
use crate::bot::{Tally, Turn};
use crate::cli::console::{Console, Halt};
use crate::game::State;
use crate::message::{Message, Value, message};
use crate::show::{Face, Theme, Window, clicks};

/// The most cells a side that a transcript draws.
const TRANSCRIPT_SIDE: usize = 50;
/// A guess and the end of a game stay on screen for this many ordinary pauses.
const LINGER: u32 = 8;
/// The lines of a frame that are not rows of the board.
const FRAME_LINES: usize = 9;

pub(in crate::cli) struct Spectator<'a> {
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
        let line = format!("{:>3}. {}", self.moves, describe(turn, theme));
        let verdict = match state {
            State::Playing => String::new(),
            State::Won => theme.paint(Theme::GOOD, theme.say(message!(WatchedGameWon { index: index.to_string() }))),
            State::Lost => theme.paint(Theme::BAD, theme.say(message!(WatchedGameLost { index: index.to_string() }))),
        };
        let notable = turn.guess.is_some() || state != State::Playing;
        let board = |width: usize, height: usize| {
            board(turn, &Window::around(turn.game.grid().size(), changed(turn)[0], width, height), theme)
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
        let title = theme.say(message!(WatchedGame { index: index.to_string(), won, lost }));
        let frame = format!("{title}\n{board}{line}\n{verdict}\n");
        // Drawing over the last frame, rather than clearing first, does not flicker.
        let clear = if std::mem::replace(&mut self.started, true) { "" } else { "\x1b[2J" };
        self.console.print(format!("{clear}\x1b[H{}\x1b[J", frame.replace('\n', "\x1b[K\n")))?;
        std::thread::sleep(if notable { delay * LINGER } else { delay });
        Ok(())
    }
}

/// The cells that a move opened, the clicked one first.
fn changed(turn: &Turn<'_>) -> Vec<Cell> {
    turn.game.exploded().into_iter().chain(turn.game.cells_opened_since(turn.before)).collect()
}

fn describe(turn: &Turn<'_>, theme: Theme) -> String {
    let cells = changed(turn);
    let outcome = match (turn.game.exploded(), turn.game.opened_since(turn.before).next()) {
        (Some(_), _) => theme.paint(Theme::BAD, theme.say(message!(MoveHitsMine))),
        (None, Some((_, number))) if cells.len() == 1 => theme.say(message!(MoveShowsNumber { number })),
        (None, _) => theme.say(message!(MoveOpensCells { count: cells.len() })),
    };
    let first = match turn.guess {
        None if turn.plan.is_some() => theme.words.paragraph(&turn.plan.map(clicks::steps)),
        None if turn.before == 0 => theme.say(message!(MoveStarts { cell: cells[0] })),
        None if cells.len() > 6 => return theme.say(message!(MoveOpensMany { count: cells.len() })),
        None => return theme.say(message!(MoveOpensSafe { cells })),
        Some(choice) => {
            let risk = (!choice.risk.is_nan()).then_some(Value::Chance(choice.risk));
            let guess = message!(MoveGuesses { cell: cells[0], risk, reason: Message::from(choice.reason) });
            theme.paint(Theme::NOTICE, theme.say(guess))
        }
    };
    theme.say(message!(Sentences { first, next: outcome }))
}

/// The board after a move, with the mines that the player knows of. The cells that just changed stand out.
fn board(turn: &Turn<'_>, window: &Window, theme: Theme) -> String {
    let (visible, changed) = (turn.game.visible(), changed(turn).into_iter().collect::<FxHashSet<Cell>>());
    window.pointed(theme, |cell| {
        let face = match visible.board()[cell] {
            _ if turn.game.exploded() == Some(cell) => Face::Exploded,
            _ if turn.player.knows_mine(turn.game.grid().site(cell)) => Face::Mine,
            tile => tile.into(),
        };
        (face, changed.contains(&cell))
    })
}
