//! A game in play, kept in step with its replay.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{Actor, Aid, Game, Move, Replay, State};
use crate::board::{Cell, Error};

/// A game that someone is playing, with the record of who did what.
#[derive(Clone, Debug)]
pub struct Recorder {
    replay: Replay,
    game: Game,
}

impl Recorder {
    /// Goes on from the last move of a replay.
    pub fn new(replay: Replay) -> Self {
        Self { game: replay.game(), replay }
    }

    /// All that has been done.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Makes a move of the player's, and then any that the rules make by themselves.
    ///
    /// # Errors
    /// If the cell is not on the board.
    pub fn play(&mut self, click: Move) -> Result<(), Error> {
        self.play_as(Actor::Player, click, None)
    }

    /// Records that the player was shown the marks.
    pub fn note_marks(&mut self) {
        self.note(Aid::Marks);
    }

    /// Records a hint. One that comes before the game or after it helps with nothing.
    pub(crate) fn note(&mut self, aid: Aid) {
        if self.game.progress() > 0 && self.game.state() == State::Playing {
            self.replay.note(aid);
        }
    }

    pub(crate) fn play_as(&mut self, by: Actor, click: Move, time: Option<Duration>) -> Result<(), Error> {
        let mut seen = self.game.progress();
        self.apply(by, click, time)?;
        // A flag stops an opening from spreading. A 0 proves such a flag wrong, so the rules open its cell.
        while seen < self.game.progress() && self.game.state() == State::Playing {
            let wrong = self.flags_beside_zeros(seen);
            seen = self.game.progress();
            for &cell in &wrong {
                self.apply(Actor::Rules, Move::Flag(cell), time)?;
            }
            for &cell in &wrong {
                self.apply(Actor::Rules, Move::Open(cell), time)?;
            }
        }
        Ok(())
    }

    /// Takes back all but the first `count` moves, and records that.
    #[cfg(feature = "page")]
    pub(crate) fn undo(&mut self, count: usize, time: Duration) {
        self.replay.undo(count, time);
        self.game = self.replay.game();
    }

    /// The flags around the zeros that were opened since an earlier [`Game::progress`].
    fn flags_beside_zeros(&self, progress: usize) -> BTreeSet<Cell> {
        let (game, size) = (&self.game, self.replay.layout().size());
        let zeros = game.opened_since(progress).filter(|&(_, number)| number == 0);
        let around = zeros.filter_map(|(site, _)| game.grid().cell(site)).flat_map(|zero| size.neighbours(zero));
        around.filter(|&cell| game.is_flagged(cell)).collect()
    }

    fn apply(&mut self, by: Actor, click: Move, time: Option<Duration>) -> Result<(), Error> {
        self.replay.push_by(by, click, time)?;
        self.game.apply(click).map(drop)
    }
}
