//! What an input shows of a board, and what it leaves open.
//!
//! Marks are proved on [`Observation::position`], which assumes nothing that was not shown. What the likeliest reading
//! would add is kept apart, as a question for the player.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Advice, Board, BoardFault, Cell, Error, Flags, Position, Sides, Tile};

/// How many mines there are, as the input has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Count {
    #[serde(rename = "mines")]
    Total(usize),
    /// The game's counter: the total less the flags.
    #[serde(rename = "mines_left")]
    Left(i64),
    /// The likeliest of several totals, on which no mark may rest.
    Likely(usize),
}

impl Count {
    /// The total that it comes to on a board, unless that is negative.
    pub fn total(self, board: &Board) -> Option<usize> {
        match self {
            Self::Total(total) | Self::Likely(total) => Some(total),
            Self::Left(left) => usize::try_from(left.saturating_add(board.flags() as i64)).ok(),
        }
    }
}

/// What the likeliest reading takes for granted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Assumption {
    /// The board ends where the input does.
    Edges,
    /// The number that was found gives the total.
    Total,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Saved", try_from = "Saved")]
pub(crate) struct Observation {
    pub board: Board,
    pub count: Option<Count>,
    /// The sides past which the board goes on, or may.
    pub cropped: Sides,
    /// Whether those sides are open only because nothing shows that the board ends there.
    pub may_be_whole: bool,
    /// The cells that are covered or in doubt.
    pub unseen: Vec<Cell>,
    pub flags: Flags,
}

impl Observation {
    /// A whole board with no total.
    pub fn new(board: Board) -> Self {
        Self { board, count: None, cropped: Sides::NONE, may_be_whole: false, unseen: Vec::new(), flags: Flags::Judge }
    }

    /// The rows in the plain form.
    pub fn rows(&self) -> Vec<String> {
        self.board.rows_with_unseen(&self.unseen)
    }

    /// Takes the player's word for where the board goes on.
    pub fn set_cropped(&mut self, sides: Sides) {
        (self.cropped, self.may_be_whole) = (sides, false);
    }

    /// The total of the whole board, if every reading agrees on it. An unseen cell may hold a flag that the game's
    /// counter has taken off.
    pub fn certain_total(&self) -> Option<usize> {
        match self.count? {
            Count::Likely(_) => None,
            Count::Left(_) if !self.unseen.is_empty() || self.cropped.any() => None,
            count => count.total(&self.board),
        }
    }

    /// All that a mark may rest on.
    pub fn position(&self) -> Result<Position, Error> {
        let is_fully_seen = self.unseen.is_empty() && !self.cropped.any();
        if is_fully_seen && self.count.is_some_and(|count| count.total(&self.board).is_none()) {
            return Err(Error::usage(BoardFault::CounterTooLow { flags: self.board.flags() }).help(Advice::GiveTotal));
        }
        let position = Position::new(self.board.clone()).with_flags(self.flags).with_unseen(&self.unseen);
        Ok(match self.certain_total() {
            Some(total) => position.with_mines(total).with_crop(self.cropped),
            None => position.with_crop(self.cropped),
        })
    }

    /// This after a yes to the one question that it raises, with what that yes grants.
    pub fn confirmed(&self) -> Option<(Self, Vec<Assumption>)> {
        let mut confirmed = self.clone();
        if self.cropped.any() {
            confirmed.set_cropped(Sides::NONE);
            let total = confirmed.certain_total().map(|_| Assumption::Total);
            return self.may_be_whole.then(|| (confirmed, [Assumption::Edges].into_iter().chain(total).collect()));
        }
        confirmed.count = Some(Count::Total(self.count?.total(&self.board)?));
        self.certain_total().is_none().then(|| (confirmed, vec![Assumption::Total]))
    }
}

impl From<Position> for Observation {
    fn from(position: Position) -> Self {
        Self {
            count: position.mines().map(Count::Total),
            cropped: position.cropped(),
            unseen: position.unseen().to_vec(),
            flags: position.flags(),
            ..Self::new(position.into_board())
        }
    }
}

/// An observation as a browser keeps it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Saved {
    board: Board,
    count: SavedCount,
    cropped: Sides,
    #[serde(default)]
    may_be_whole: bool,
    doubts: Vec<Cell>,
    trust_flags: bool,
}

/// It is `{}` if there is none.
#[derive(Serialize, Deserialize)]
struct SavedCount {
    #[serde(flatten)]
    count: Option<Count>,
}

impl From<Observation> for Saved {
    fn from(Observation { board, count, cropped, may_be_whole, unseen: doubts, flags }: Observation) -> Self {
        Self { board, count: SavedCount { count }, cropped, may_be_whole, doubts, trust_flags: flags == Flags::Trust }
    }
}

impl TryFrom<Saved> for Observation {
    type Error = Error;

    fn try_from(Saved { mut board, count, cropped, may_be_whole, doubts, trust_flags }: Saved) -> Result<Self, Error> {
        for &cell in &doubts {
            let cell = board.size().check(cell)?;
            board[cell] = Tile::Hidden;
        }
        let flags = if trust_flags { Flags::Trust } else { Flags::Judge };
        Ok(Self { board, count: count.count, cropped, may_be_whole, unseen: doubts, flags })
    }
}
