//! A reviewed game, and the player's place in it.
//!
//! A place is the board as it stood before one of the clicks that the review judged. One past the last is the ending.

use super::round::{Refusal, Round};
use crate::board::{Cell, Tile};
use crate::coach::{Click, Review};
use crate::game::Game;
use crate::order::Order;
use crate::show::Face;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StudyAction {
    Back,
    /// From the ending, this goes round to the first click.
    Forward,
    /// The next mistake, going round after the last.
    Mistake,
    To(usize),
    Ending,
}

#[derive(Debug)]
pub(crate) struct Study {
    pub review: Review,
    pub place: usize,
    /// The places of the mistakes, in order.
    mistakes: Vec<usize>,
    /// Nothing, if only the game's last board is known.
    playback: Option<Playback>,
}

#[derive(Debug)]
struct Playback {
    ending: Round,
    /// The game before the click that was last shown, and how many moves that is.
    game: Game,
    moves: usize,
    changed: Vec<Cell>,
}

impl Study {
    /// It starts at the ending.
    pub fn new(review: Review) -> Self {
        let playback = review.replay.clone().map(|replay| Playback {
            game: Game::new(replay.layout()),
            ending: replay.into(),
            moves: 0,
            changed: Vec::new(),
        });
        let mistakes = (0..review.clicks.len()).filter(|&place| review.clicks[place].is_mistake()).collect();
        Self { place: review.clicks.len(), mistakes, playback, review }
    }

    /// The place that an action leads to.
    pub fn target(&self, action: StudyAction) -> Result<usize, Refusal> {
        let ending = self.review.clicks.len();
        match action {
            StudyAction::Back => self.place.checked_sub(1).ok_or(Refusal::AtTheFirstClick),
            StudyAction::Forward => Ok((self.place + 1) % (ending + 1)),
            StudyAction::Mistake => {
                let next = self.mistakes.get(self.mistakes.partition_point(|&place| place <= self.place));
                let none = || Refusal::NoMistakeToShow { assisted: self.review.is_assisted() };
                next.or(self.mistakes.first()).copied().ok_or_else(none)
            }
            StudyAction::To(place) => Ok(place.min(ending)),
            StudyAction::Ending => Ok(ending),
        }
    }

    pub fn apply(&mut self, action: StudyAction) -> Result<(), Refusal> {
        self.place = self.target(action)?;
        if let (Some(playback), Some(click)) = (&mut self.playback, self.review.clicks.get(self.place)) {
            playback.go_to(click.place);
        }
        Ok(())
    }

    /// The click that is shown.
    pub fn click(&self) -> Option<&Click> {
        self.review.clicks.get(self.place)
    }

    /// The game before that click.
    pub fn game(&self) -> Option<&Game> {
        self.click().and(self.playback.as_ref()).map(|playback| &playback.game)
    }

    /// After a step from one click to the next: the cells that may look different.
    pub fn changed(&self) -> &[Cell] {
        self.click().and(self.playback.as_ref()).map_or(&[], |playback| &playback.changed)
    }

    /// A cell as the player saw it before the click that is shown, or before the last of a lost board.
    pub fn seen(&self, cell: Cell) -> Face {
        self.game().map_or_else(|| self.review.position.board()[cell].into(), |game| Face::in_play(game, cell))
    }

    /// A cell with hindsight: the better move and whatever went wrong, or at the ending the mines.
    pub fn face(&self, cell: Cell) -> Face {
        let Some(click) = self.click() else { return self.last_face(cell) };
        let moment = click.moment.as_deref();
        match self.seen(cell) {
            open @ Face::Clue(_) => open,
            _ if moment.is_some_and(|moment| moment.hit == Some(cell)) => Face::Exploded,
            _ if moment.is_some_and(|moment| moment.wrong_flags.contains(&cell)) => Face::WrongFlag,
            _ if click.best == Some(cell) && click.safe_cell_existed => Face::Safe,
            _ if click.best == Some(cell) => Face::Guess,
            seen => seen,
        }
    }

    fn last_face(&self, cell: Cell) -> Face {
        if let Some(playback) = &self.playback {
            return playback.ending.face(cell);
        }
        let review = &self.review;
        match (review.position.board()[cell], review.layout.as_ref().map(|layout| layout.is_mine(cell))) {
            _ if review.fatal == Some(cell) => Face::Exploded,
            (Tile::Hidden, Some(true)) => Face::Mine,
            (Tile::Flag, Some(false)) => Face::WrongFlag,
            (tile, _) => tile.into(),
        }
    }
}

impl Playback {
    /// Going forward plays only the moves between, so a walk through a long game is quick.
    fn go_to(&mut self, moves: usize) {
        let replay = self.ending.replay();
        if moves < self.moves {
            (self.game, self.moves) = (Game::new(replay.layout()), 0);
        }
        let progress = self.game.progress();
        self.changed.clear();
        for (click, _) in replay.moves().take(moves).skip(self.moves) {
            self.game.apply(click).expect("a replay's moves are on its board");
            self.changed.push(click.cell());
        }
        self.changed.extend(self.game.cells_opened_since(progress));
        self.changed.order();
        self.changed.dedup();
        self.moves = moves;
    }
}
