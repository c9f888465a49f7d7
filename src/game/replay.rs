//! A whole game as data: a layout, the moves that stand, and the help that the player had.
//!
//! Every move of a replay is on the board, so playing one back cannot fail. The saved form has a version, and a file
//! of any earlier version must go on loading.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Actor, Game, Layout, LayoutLine, Move, State};
use crate::board::{Cell, Error};

/// The version of the saved form that is written.
const VERSION: u32 = 1;

/// A layout and the moves made on it, each with its time if that is known.
///
/// Moves that change nothing are kept, since they count as clicks. The JSON has a layout's keys, so it can be read as
/// a [`Layout`] too.
///
/// ```
/// use std::time::Duration;
/// use mine_hint::{Replay, State};
///
/// let mut replay = Replay::new("*..".parse()?);
/// replay.push("open r1c3".parse()?, Some(Duration::from_millis(250)))?;
/// assert_eq!(replay.game().state(), State::Won);
///
/// let saved = serde_json::to_string(&replay)?;
/// assert_eq!(
///     saved,
///     r#"{"version":1,"layout":["*.."],"first":{"row":0,"col":2},"moves":[{"move":"open r1c3","ms":250}]}"#
/// );
/// assert_eq!(serde_json::from_str::<Replay>(&saved)?, replay);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Saved", try_from = "Saved")]
pub struct Replay {
    layout: Layout,
    moves: Vec<TimedMove>,
    /// In the order in which they were made.
    undos: Vec<Undo>,
    hints: BTreeSet<Aid>,
}

/// A kind of hint that a player can be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Aid {
    Marks,
    Odds,
    Nudge,
    /// The reason for a cell.
    Why,
    /// The board was dealt to need a kind of logic that the player chose.
    Needs,
}

/// Moves that were taken back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Undo {
    /// How many moves it left standing.
    kept: usize,
    /// When it was made.
    ms: u64,
    #[serde(rename = "undone")]
    moves: Vec<TimedMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct TimedMove {
    #[serde(rename = "move")]
    click: Move,
    /// Milliseconds since the game began.
    #[serde(skip_serializing_if = "Option::is_none")]
    ms: Option<u64>,
    #[serde(default, skip_serializing_if = "Actor::is_player")]
    by: Actor,
}

fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

impl Replay {
    /// A game with no move yet. The first click is a move like any other.
    pub fn new(layout: Layout) -> Self {
        Self { layout, moves: Vec::new(), undos: Vec::new(), hints: BTreeSet::new() }
    }

    /// Adds a move. `time` counts from the start of the game, and is kept to the millisecond.
    ///
    /// # Errors
    /// If the cell is not on the board.
    pub fn push(&mut self, click: Move, time: Option<Duration>) -> Result<(), Error> {
        self.push_by(Actor::Player, click, time)
    }

    pub(crate) fn push_by(&mut self, by: Actor, click: Move, time: Option<Duration>) -> Result<(), Error> {
        self.layout.size().check(click.cell())?;
        self.moves.push(TimedMove { click, ms: time.map(millis), by });
        Ok(())
    }

    /// Drops all but the first `count` moves, as if they had never been made.
    pub fn truncate(&mut self, count: usize) {
        self.moves.truncate(count);
        while self.undos.pop_if(|undo| undo.kept > count).is_some() {}
    }

    /// Takes back all but the first `count` moves, and keeps a record of them.
    pub(crate) fn undo(&mut self, count: usize, time: Duration) {
        self.undos.push(Undo { kept: count, ms: millis(time), moves: self.moves.split_off(count) });
    }

    /// The same without its first `count` moves, for someone who has those. It cannot be played.
    pub(crate) fn tail(&self, count: usize) -> Self {
        let (layout, undos, hints) = (self.layout.clone(), self.undos.clone(), self.hints.clone());
        Self { layout, moves: self.moves[count..].to_vec(), undos, hints }
    }

    pub(crate) fn note(&mut self, aids: impl IntoIterator<Item = Aid>) {
        self.hints.extend(aids);
    }

    /// Where the mines are.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The moves in order, with their times.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = (Move, Option<Duration>)> {
        self.moves.iter().map(|timed| (timed.click, timed.ms.map(Duration::from_millis)))
    }

    /// The game after the last move.
    pub fn game(&self) -> Game {
        self.game_after(self.moves.len())
    }

    /// The game after the first `count` moves.
    pub(crate) fn game_after(&self, count: usize) -> Game {
        let mut game = Game::new(&self.layout);
        for timed in self.moves.iter().take(count) {
            game.apply(timed.click).expect("each move was checked when it was added");
        }
        game
    }

    /// Who made each of the moves.
    pub(crate) fn actors(&self) -> impl Iterator<Item = Actor> {
        self.moves.iter().map(|timed| timed.by)
    }

    /// The kinds of hint that the player was shown.
    pub(crate) fn hints(&self) -> &BTreeSet<Aid> {
        &self.hints
    }

    pub(crate) fn undo_count(&self) -> usize {
        self.undos.len()
    }

    /// Whether hints, the assistant or undo were used.
    pub(crate) fn is_assisted(&self) -> bool {
        !self.hints.is_empty() || !self.undos.is_empty() || self.actors().any(|by| by == Actor::Assistant)
    }

    /// For each undo, from the last to the first: the game just before it, and how many of those moves it kept.
    pub(crate) fn undone_lines(&self) -> impl Iterator<Item = (Self, usize)> {
        let mut line = Self { moves: self.moves.clone(), ..Self::new(self.layout.clone()) };
        self.undos.iter().rev().map(move |undo| {
            line.moves.truncate(undo.kept);
            line.moves.extend(&undo.moves);
            (line.clone(), undo.kept)
        })
    }

    /// The time of the last move or undo.
    pub(crate) fn last_time(&self) -> Option<Duration> {
        let moved = self.moves.last().and_then(|timed| timed.ms);
        moved.max(self.undos.last().map(|undo| undo.ms)).map(Duration::from_millis)
    }

    /// Drops the moves after the end of the game, and counts the times from the first open. It says whether there
    /// was one.
    pub(crate) fn trim(&mut self) -> bool {
        let (mut game, mut first, mut count) = (Game::new(&self.layout), None, 0);
        while count < self.moves.len() && game.state() == State::Playing {
            if !game.would_open(self.moves[count].click).is_empty() {
                first.get_or_insert(count);
            }
            game.apply(self.moves[count].click).expect("each move was checked when it was added");
            count += 1;
        }
        self.truncate(count);
        let start = first.map_or(Some(u64::MAX), |first| self.moves[first].ms);
        for undo in &mut self.undos {
            undo.ms = undo.ms.saturating_sub(start.unwrap_or(0));
        }
        for timed in self.moves.iter_mut().chain(self.undos.iter_mut().flat_map(|undo| &mut undo.moves)) {
            timed.ms = timed.ms.zip(start).map(|(ms, start)| ms.saturating_sub(start));
        }
        first.is_some()
    }
}

/// A replay as it is saved. Flattening a layout into it would have serde hold on to every key that we do not know.
#[derive(Serialize, Deserialize)]
struct Saved {
    version: Version,
    #[serde(deserialize_with = "super::layout::rows")]
    layout: Vec<String>,
    first: Option<Cell>,
    moves: Vec<TimedMove>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undos: Vec<Undo>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    hints: BTreeSet<Aid>,
}

/// A version that can be read. It is checked as soon as it is met, since another's keys may mean other things.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "u32")]
struct Version(u32);

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        match version {
            VERSION => Ok(Self(version)),
            _ => Err(format!("the replay has version {version}, and this mine-hint reads version {VERSION}")),
        }
    }
}

impl From<Replay> for Saved {
    fn from(Replay { layout, moves, undos, hints }: Replay) -> Self {
        let LayoutLine { layout, first } = layout.to_line();
        Self { version: Version(VERSION), layout, first, moves, undos, hints }
    }
}

impl TryFrom<Saved> for Replay {
    type Error = String;

    fn try_from(Saved { layout, first, moves, undos, hints, .. }: Saved) -> Result<Self, String> {
        let layout = Layout::try_from(LayoutLine { layout, first }).map_err(|error| error.to_string())?;
        for (number, timed) in (1..).zip(&moves) {
            layout.size().check(timed.click.cell()).map_err(|error| format!("move {number}: {error}"))?;
        }
        let mut standing = moves.len();
        for (index, undo) in undos.iter().enumerate().rev() {
            let is_on_board = undo.moves.iter().all(|timed| layout.size().contains(timed.click.cell()));
            if undo.kept > standing || !is_on_board {
                return Err(format!("undo {} does not fit the game", index + 1));
            }
            standing = undo.kept + undo.moves.len();
        }
        Ok(Self { layout, moves, undos, hints })
    }
}
