//! A game as another program recorded it, and what its player saw at the end.

use std::time::Duration;

use crate::board::{Board, Cell, Error, ErrorKind, Size, Tile};
use crate::game::{Layout, Move, Replay};
use crate::read::fault::{ReadFault, ReadRemark};
use crate::read::recordings::Recording;

/// A move, with the time since the game began if the format says.
pub(super) type Click = (Move, Option<Duration>);

/// A replay of the clicks that stand: those that were undone are not among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Record {
    pub replay: Replay,
    /// Whether the player had the game show its solution after the last click.
    pub gave_up: bool,
    /// Whether the format saves a chord that loses as a click on the mine.
    pub chords_may_be_opens: bool,
}

impl Record {
    /// `mines` are in row order.
    pub fn new(size: Size, mines: Vec<bool>, clicks: impl IntoIterator<Item = Click>) -> Result<Self, Error> {
        let mut replay = Replay::new(Layout::from_mask(size, mines, None)?);
        clicks.into_iter().try_for_each(|(click, time)| replay.push(click, time))?;
        Ok(Self { replay, gave_up: false, chords_may_be_opens: false })
    }

    /// Whether it is a layout and no more.
    pub fn is_bare(&self) -> bool {
        self.replay.moves().len() == 0 && !self.gave_up
    }

    pub fn total(&self) -> usize {
        self.replay.layout().mine_count()
    }

    pub fn into_layout(self) -> Result<Layout, Error> {
        self.replay.layout().as_played(self.replay.moves().map(|(click, _)| click))
    }

    pub fn into_recording(self, form: &'static str) -> Recording {
        let mut game = Recording { chords_may_be_opens: self.chords_may_be_opens, ..Recording::of(form, self.replay) };
        // The formats that have no times keep only the clicks that changed something.
        game.clicks = game.clicks.filter(|_| game.seconds.is_some());
        game.warnings.extend(self.gave_up.then(|| ReadRemark::SolutionWasShown.into()));
        game
    }

    /// What the player saw after the last click. A lost game is an error.
    pub fn visible(&self) -> Result<Board, Error> {
        let (game, layout) = (self.replay.game(), self.replay.layout());
        if let Some(mine) = game.exploded() {
            return Err(lost(Some(mine)));
        }
        if !self.gave_up {
            return Ok(game.visible().board().clone());
        }
        let solution = |cell| if layout.is_mine(cell) { Tile::Flag } else { Tile::Clue(layout.mines_around(cell)) };
        Ok(Board::from_tiles(layout.size(), layout.size().cells().map(solution).collect()))
    }
}

/// The error for a lost game, with the mine that ended it if that is known.
pub(super) fn lost(mine: Option<Cell>) -> Error {
    Error::new(ErrorKind::GameOver, ReadFault::LinkedGameLost { mine })
}
