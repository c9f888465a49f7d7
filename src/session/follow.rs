//! A game that is followed from board to board. What is known of a game lasts as long as that game, and no longer.

use serde::{Deserialize, Serialize};

use crate::board::{Board, Count, Error, ErrorKind, Observation, Sides, Tile};
use crate::engine::{Answer, Engine, Request};
use crate::message::facts;
use crate::read::Reading;

/// A game is known by this many of its numbers, zeros aside. Fewer could come up in the next game too.
const TELLING_NUMBERS: usize = 8;

facts! {
    enum FollowWarning {
        TotalKept { total: usize },
        TotalOfAnotherSize { total: usize, width: usize, height: usize },
    }
}

#[derive(Clone, Copy, Debug, Deserialize, schemars::JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum FollowAction {
    /// Gives the total of the game in view, or takes it back.
    Total { mines: Option<usize> },
    /// Answers the open question of the board in view with a yes.
    Confirm,
    /// Answers it with a no, so that it is not asked again in this game.
    Deny,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Follow {
    /// The game in view.
    game: Game,
    /// The last game that was known by its numbers, in case it was only hidden for a while.
    earlier: Option<Game>,
    /// The board in view, as it was answered.
    latest: Option<Observation>,
    /// The total of every game of one size, which is that of the first whole board.
    usual_total: Option<usize>,
    usual_size: Option<(usize, usize)>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Game {
    /// Every cell that has been seen open. Nothing before the first board.
    opened: Option<Board>,
    /// The total that the player gave, and the one that an earlier board showed.
    given_total: Option<usize>,
    shown_total: Option<usize>,
    /// Whether the whole board is in view, if the player has said.
    is_whole: Option<bool>,
    /// A likely total that the player has said is wrong.
    denied_total: Option<usize>,
}

impl Follow {
    /// Follows games that have this total, for as long as they have the size of the first.
    pub fn with_usual_total(usual_total: Option<usize>) -> Self {
        Self { usual_total, ..Self::default() }
    }

    /// The total that the player gave for the game in view.
    pub fn given_total(&self) -> Option<usize> {
        self.game.given_total
    }

    pub fn apply(&mut self, action: FollowAction) {
        match action {
            FollowAction::Total { mines } => self.game.given_total = mines,
            FollowAction::Confirm => match self.latest.as_ref().and_then(|seen| Some((seen, seen.confirmed()?.0))) {
                Some((seen, _)) if seen.cropped.any() => self.game.is_whole = Some(true),
                Some((_, confirmed)) => self.game.given_total = confirmed.certain_total(),
                None => {}
            },
            FollowAction::Deny => match &self.latest {
                Some(seen) if seen.cropped.any() => self.game.is_whole = Some(false),
                Some(seen) => self.game.denied_total = seen.count.and_then(|count| count.total(&seen.board)),
                None => {}
            },
        }
    }

    /// Answers the next board, with what is known of its game.
    pub fn answer(&mut self, engine: &mut Engine, request: &Request) -> Result<Answer, Error> {
        let mut reading = engine.read(request).inspect_err(|error| {
            self.latest = None;
            if error.kind() == ErrorKind::GameOver {
                (self.game, self.earlier) = (Game::default(), None);
            }
        })?;
        self.turn_to(&reading.seen);
        let kept_total = self.game.shown_total.filter(|_| self.game.is_telling());
        self.game.note(&reading.seen);
        self.game.apply_replies(&mut reading.seen);
        self.add_usual_total(&mut reading);
        reading.seen.count = self.game.given_total.map(Count::Total).or(reading.seen.count);
        let outcome = match kept_total.filter(|_| reading.seen.certain_total().is_none() && !reading.seen.cropped.any())
        {
            Some(total) => match engine.answer_reading(request, with_kept_total(reading.clone(), total)) {
                // A kept total that no longer fits was misread.
                Err(error) if error.details.uses_total => engine.answer_reading(request, reading),
                outcome => outcome,
            },
            None => engine.answer_reading(request, reading),
        };
        self.latest = outcome.as_ref().ok().map(|answer| answer.seen.clone());
        if let (Ok(answer), None) = (&outcome, self.game.given_total) {
            self.game.shown_total = answer.position().mines().or(kept_total);
        }
        outcome
    }

    fn add_usual_total(&mut self, reading: &mut Reading) {
        let Some(total) = self.usual_total else { return };
        let size = reading.seen.board.size();
        if reading.seen.cropped.any() && self.usual_size.is_none() {
            reading.seen.count = Some(Count::Total(total));
            return;
        }
        let (width, height) = *self.usual_size.get_or_insert((size.width(), size.height()));
        if (width, height) == (size.width(), size.height()) {
            reading.seen.count = Some(Count::Total(total));
        } else {
            reading.warnings.push(FollowWarning::TotalOfAnotherSize { total, width, height }.into());
        }
    }

    /// Makes the game in view the one that a board belongs to.
    fn turn_to(&mut self, seen: &Observation) {
        if !self.game.goes_on_in(seen) {
            let next = self.earlier.take_if(|earlier| earlier.goes_on_in(seen)).unwrap_or_default();
            let left = std::mem::replace(&mut self.game, next);
            if left.is_telling() {
                self.earlier = Some(left);
            }
        }
    }
}

fn with_kept_total(mut reading: Reading, total: usize) -> Reading {
    reading.seen.count = Some(Count::Total(total));
    reading.warnings.push(FollowWarning::TotalKept { total }.into());
    reading
}

impl Game {
    /// Whether a board has the same size, and shows each cell that was open as it was, unless that is unseen.
    fn goes_on_in(&self, seen: &Observation) -> bool {
        let Some(opened) = &self.opened else { return true };
        let agrees = |cell| !opened[cell].is_open() || opened[cell] == seen.board[cell] || seen.unseen.contains(&cell);
        opened.size() == seen.board.size() && opened.size().cells().all(agrees)
    }

    fn apply_replies(&self, seen: &mut Observation) {
        if let Some(is_whole) = self.is_whole.filter(|_| seen.may_be_whole) {
            seen.set_cropped(if is_whole { Sides::NONE } else { seen.cropped });
        }
        if seen.certain_total().is_none() {
            seen.count = seen
                .count
                .filter(|count| self.denied_total.is_none_or(|total| count.total(&seen.board) != Some(total)));
        }
    }

    fn is_telling(&self) -> bool {
        let tiles = self.opened.iter().flat_map(|board| board.tiles());
        tiles.filter(|tile| matches!(tile, Tile::Clue(1..))).count() >= TELLING_NUMBERS
    }

    fn note(&mut self, seen: &Observation) {
        let opened = self.opened.get_or_insert_with(|| Board::hidden(seen.board.size()));
        for cell in seen.board.size().cells().filter(|&cell| seen.board[cell].is_open()) {
            opened[cell] = seen.board[cell];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Cell;

    const BEGUN: &str = "........\n.1......\n........\n........";
    const LATER: &str = "........\n.1111111\n.1000000\n.1000000";

    fn total(follow: &mut Follow, request: Request) -> Option<usize> {
        follow.answer(&mut Engine::new(), &request).unwrap().position().mines()
    }

    #[test]
    fn a_given_total_ends_with_its_game() {
        for next in [".........\n.1.......", "........\n.2......\n........\n........"] {
            let mut follow = Follow::default();
            assert_eq!(total(&mut follow, Request::text(BEGUN)), None);
            follow.apply(FollowAction::Total { mines: Some(4) });
            assert_eq!(total(&mut follow, Request::text(BEGUN)), Some(4));
            assert_eq!((total(&mut follow, Request::text(next)), follow.given_total()), (None, None));
            assert_eq!(total(&mut follow, Request::text(BEGUN)), None);
        }
    }

    #[test]
    fn a_game_that_its_numbers_tell_keeps_its_total_through_another_board_and_a_covered_cell() {
        let mut follow = Follow::default();
        assert_eq!(total(&mut follow, Request::text(LATER).mines(3)), Some(3));
        assert_eq!(total(&mut follow, Request::text("..\n11")), None);
        assert_eq!(total(&mut follow, Request::text(LATER).unseen([Cell::new(1, 3)])), Some(3));
    }

    #[test]
    fn a_total_that_was_shown_needs_a_game_that_its_numbers_tell() {
        let mut follow = Follow::default();
        assert_eq!(total(&mut follow, Request::text(BEGUN).mines(3)), Some(3));
        assert_eq!(total(&mut follow, Request::text(LATER)), None);
    }

    #[test]
    fn a_no_ends_the_question_and_settles_nothing() {
        let board = Observation::new(BEGUN.parse().unwrap());
        let cut = Observation { cropped: Sides::ALL, may_be_whole: true, ..board.clone() };
        for seen in [cut, Observation { count: Some(Count::Likely(1)), ..board }] {
            let (mut follow, mut engine, request) = (Follow::default(), Engine::new(), Request::observed(seen));
            let asked = follow.answer(&mut engine, &request).unwrap();
            follow.apply(FollowAction::Deny);
            let denied = follow.answer(&mut engine, &request).unwrap();
            assert!(asked.provisional.is_some() && denied.provisional.is_none());
            assert_eq!(denied.position(), asked.position());
        }
    }

    #[test]
    fn a_yes_holds_for_the_rest_of_the_game() {
        let board = |rows: &str| {
            let board = Observation::new(rows.parse().unwrap());
            Request::observed(Observation { cropped: Sides::ALL, may_be_whole: true, ..board })
        };
        let (mut follow, mut engine) = (Follow::default(), Engine::new());
        let mut is_open =
            |follow: &mut Follow, rows| follow.answer(&mut engine, &board(rows)).unwrap().position().cropped().any();
        assert!(is_open(&mut follow, BEGUN));
        follow.apply(FollowAction::Confirm);
        assert!(!is_open(&mut follow, LATER));
        assert!(is_open(&mut follow, BEGUN));
    }
}
