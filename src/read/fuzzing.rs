//! The entries for the fuzz targets in `fuzz/`. Each one runs a reader without the solver, and panics if what it
//! returns breaks a promise.

use super::{Dialect, Input, Reading};
use crate::board::{Board, Error};
use crate::game::{Game, Measures, State};

/// Reads a file of recordings that has this extension.
pub fn recording(bytes: &[u8], extension: &str) {
    let games = match Input::identify(bytes, Some(extension)) {
        Input::Recordings(games) => games,
        Input::Links(links) => links.games().and_then(Result::ok).unwrap_or_default(),
        _ => return,
    };
    for recording in games {
        let mut game = Game::new(recording.replay.layout());
        for (click, _) in recording.replay.moves() {
            assert_eq!(game.state(), State::Playing, "a move comes after the end");
            game.apply(click).expect("each move is on the board");
        }
        let Measures { bbbv, bbbv_solved, zini, .. } = Measures::of(&recording.replay);
        assert!(bbbv_solved <= bbbv && (1..=bbbv).contains(&zini));
        assert!(game.state() != State::Won || bbbv_solved == bbbv);
        assert!(recording.player.is_none_or(|name| !name.contains(char::is_control)));
    }
}

/// Reads a link or another program's saved game, as a position and as a game.
pub fn link(text: &str) {
    if let Input::Links(links) = Input::identify(text, None) {
        check(links.reading(&Dialect::default()));
        recording(text.as_bytes(), "txt");
    }
}

/// Reads a board in any form and any encoding.
pub fn board(bytes: &[u8]) {
    check(Input::identify(bytes, None).reading(&Dialect::default()));
}

/// Reads a file of layouts.
pub fn layouts(bytes: &[u8]) {
    for layout in Input::identify(bytes, None).layouts().into_iter().flatten() {
        assert!(!layout.is_mine(layout.first()));
    }
}

/// Whatever was read must read the same once it is written in the plain form.
fn check(reading: Result<Reading, Error>) {
    if let Ok(board) = reading.map(|reading| reading.seen.board) {
        assert_eq!(board.to_string().parse::<Board>(), Ok(board));
    }
}
