//! One game, kept in step with its replay: who did what, and what was taken back.
//!
//! The moves of one turn share a time, and no two turns do, so a saved replay is enough to undo by turns.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::board::{Cell, Level, Mark, Size};
use crate::engine::Answer;
use crate::game::{Actor, Aid, Game, Layout, Move, Replay, State, running_efficiency};
use crate::message::{Message, Value, facts, message};
use crate::show::Face;
use crate::solve::Field;

/// The least time between two turns: the least that a replay tells apart.
const TICK: Duration = Duration::from_millis(1);

facts! {
    /// Why an action in a game did nothing.
    pub(crate) enum Refusal {
        NoSuchCell { cell: Cell },
        NoSuchSize { limit: usize },
        AlreadyOpen { cell: Cell },
        WasAlreadyOpen { cell: Cell },
        FlagInTheWay { cell: Cell },
        NoNumberToChord { cell: Cell },
        NothingToChord { cell: Cell },
        FlagsDoNotMatch { cell: Cell, number: u8, flags: usize },
        FlagIsAMine { cell: Cell },
        PuzzleIsOver,
        NothingToUndo,
        FirstClickIsSafe,
        StillDealing,
        GameHasEnded,
        GameGoesOn,
        ReviewNotReady,
        GameHasNoReview,
        AtTheFirstClick,
        NoMistakeToShow { assisted: bool },
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Round {
    replay: Replay,
    game: Game,
    /// The cells that the last turn or undo changed.
    pub changed: BTreeSet<Cell>,
}

impl From<Replay> for Round {
    fn from(replay: Replay) -> Self {
        Self { game: replay.game(), replay, changed: BTreeSet::new() }
    }
}

impl Default for Round {
    fn default() -> Self {
        Self::undealt(Level::Beginner.size())
    }
}

fn has_begun(game: &Game) -> bool {
    game.progress() > 0 || game.state() != State::Playing
}

impl Round {
    /// A board that is yet to be dealt. Its layout is empty, and serves only to hold flags.
    pub(super) fn undealt(size: Size) -> Self {
        Replay::new(Layout::new(size, [], None).expect("a board has at least one cell")).into()
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn size(&self) -> Size {
        self.replay.layout().size()
    }

    /// "Efficiency 118%", once the game has begun.
    pub fn efficiency(&self) -> Option<Message> {
        let share = running_efficiency(&self.replay, &self.game)?;
        Some(message!(RunningEfficiency { percent: Value::Number(100.0 * share, 0) }))
    }

    pub fn has_begun(&self) -> bool {
        has_begun(&self.game)
    }

    /// The time of the last move or undo. It only goes forward.
    pub(super) fn last_time(&self) -> Duration {
        self.replay.last_time().unwrap_or_default()
    }

    /// Makes the first click, which cannot be undone. Flags that were placed before it stay, unless one is in its way.
    pub(super) fn begin(&mut self, layout: Layout, by: Actor, is_timed: bool) {
        let first = layout.first();
        let mut moves: Vec<(Actor, Move)> = self.replay.moves().map(|(click, _)| (Actor::Player, click)).collect();
        moves.extend(self.game.is_flagged(first).then_some((Actor::Rules, Move::Flag(first))));
        moves.push((by, Move::Open(first)));
        *self = Replay::new(layout).into();
        self.record(moves, is_timed.then_some(Duration::ZERO));
    }

    /// What a click on a cell does: it opens a hidden one, and chords a number.
    pub(super) fn click(&self, cell: Cell) -> Result<Move, Refusal> {
        match self.game.number(cell) {
            Some(_) => self.chord(cell),
            None if self.game.is_flagged(cell) => Err(Refusal::FlagInTheWay { cell }),
            None => Ok(Move::Open(cell)),
        }
    }

    pub(super) fn chord(&self, cell: Cell) -> Result<Move, Refusal> {
        let number = self.game.number(cell).ok_or(Refusal::NoNumberToChord { cell })?;
        let hidden = self.size().neighbours(cell).filter(|&other| self.game.number(other).is_none());
        let (flags, others): (Vec<Cell>, Vec<Cell>) = hidden.partition(|&other| self.game.is_flagged(other));
        if others.is_empty() {
            return Err(Refusal::NothingToChord { cell });
        }
        if flags.len() != usize::from(number) {
            return Err(Refusal::FlagsDoNotMatch { cell, number, flags: flags.len() });
        }
        Ok(Move::Chord(cell))
    }

    /// The assistant's moves: it flags the certain mines, and opens the safe cells or else the guess. With a
    /// plan for the fewest clicks, it makes just those.
    pub(super) fn assistance(&self, answer: &Answer) -> Vec<Move> {
        if let Some(plan) = &answer.plan {
            let in_the_way = Some(plan.last.cell()).filter(|&cell| self.game.is_flagged(cell));
            return in_the_way.map(Move::Flag).into_iter().chain(plan.clicks()).collect();
        }
        let hint = answer.hint();
        let cells: Vec<Cell> = hint.safe_cells().chain(hint.guess().map(|guess| guess.cell)).collect();
        let unflagged = hint.mine_cells().filter(|&cell| !self.game.is_flagged(cell));
        let in_the_way = cells.iter().copied().filter(|&cell| self.game.is_flagged(cell));
        unflagged.chain(in_the_way).map(Move::Flag).chain(cells.iter().copied().map(Move::Open)).collect()
    }

    /// Has the assistant play what one number at a time settles, as a part of the last turn. It trusts no flag.
    pub(super) fn skip_routine(&mut self) {
        let (mut field, mut changed) = (Field::new(&self.game.visible()), std::mem::take(&mut self.changed));
        let (mut game, mut moves) = (self.game.clone(), Vec::new());
        while game.state() == State::Playing && field.apply_single_clues().is_ok() && !field.safe.is_empty() {
            let (progress, grid) = (game.progress(), *field.grid());
            for cell in field.safe.drain(..).filter_map(|site| grid.cell(site)) {
                let clicks = game.is_flagged(cell).then_some(Move::Flag(cell)).into_iter().chain([Move::Open(cell)]);
                moves.extend(clicks.inspect(|&click| _ = game.apply(click)));
            }
            game.opened_since(progress).for_each(|(site, number)| field.open(site, number));
        }
        let marks = field.marks();
        let flags = marks.with(Mark::Mine).filter(|&cell| !self.game.is_flagged(cell)).map(Move::Flag);
        let moves: Vec<Move> = flags.filter(|_| self.game.state() == State::Playing).chain(moves).collect();
        let time = self.replay.moves().last().and_then(|(_, time)| time);
        self.record(moves.into_iter().map(|click| (Actor::Assistant, click)), time);
        self.changed.append(&mut changed);
    }

    /// Takes a turn. Its moves must be on the board.
    pub(super) fn play(&mut self, by: Actor, moves: Vec<Move>, time: Option<Duration>) {
        let time = time.filter(|_| self.has_begun()).map(|time| time.max(self.last_time() + TICK));
        self.record(moves.into_iter().map(|click| (by, click)), time);
    }

    fn record(&mut self, moves: impl IntoIterator<Item = (Actor, Move)>, time: Option<Duration>) {
        let before = self.game.clone();
        for (by, click) in moves {
            // An opening may have reached a cell that the assistant was about to open.
            if by == Actor::Assistant && !matches!(click, Move::Chord(_)) && self.game.number(click.cell()).is_some() {
                continue;
            }
            let mut seen = self.game.progress();
            self.push(by, click, time);
            // A flag stops an opening from spreading. A 0 proves such a flag wrong, so the rules open its cell.
            while seen < self.game.progress() && self.game.state() == State::Playing {
                let wrong = self.flags_beside_zeros(seen);
                seen = self.game.progress();
                wrong.iter().for_each(|&cell| self.push(Actor::Rules, Move::Flag(cell), time));
                wrong.iter().for_each(|&cell| self.push(Actor::Rules, Move::Open(cell), time));
            }
        }
        self.changed = self.game.changes_from(&before).collect();
    }

    fn push(&mut self, by: Actor, click: Move, time: Option<Duration>) {
        self.replay.push_by(by, click, time).and_then(|()| self.game.apply(click)).expect("the move is on the board");
    }

    /// The flags around the zeros that were opened since an earlier [`Game::progress`].
    fn flags_beside_zeros(&self, progress: usize) -> BTreeSet<Cell> {
        let (game, size) = (&self.game, self.size());
        let zeros = game.cells_opened_since(progress).filter(|&cell| game.number(cell) == Some(0));
        zeros.flat_map(|zero| size.neighbours(zero)).filter(|&cell| game.is_flagged(cell)).collect()
    }

    /// Records hints. One that comes before the game or after it helps with nothing.
    pub fn note(&mut self, aids: impl IntoIterator<Item = Aid>) {
        if self.has_begun() && self.game.state() == State::Playing {
            self.replay.note(aids);
        }
    }

    /// Takes back the last turn.
    pub(super) fn undo(&mut self, time: Duration) -> Result<(), Refusal> {
        let times: Vec<Option<Duration>> = self.replay.moves().map(|(_, time)| time).collect();
        let actors: Vec<Actor> = self.replay.actors().collect();
        let starts_a_turn = |&index: &usize| {
            actors[index] != Actor::Rules && (index == 0 || times[index].is_none() || times[index] != times[index - 1])
        };
        let kept = (0..times.len()).rfind(starts_a_turn).ok_or(Refusal::NothingToUndo)?;
        let earlier = self.replay.game_after(kept);
        if self.has_begun() && !has_begun(&earlier) {
            return Err(Refusal::NothingToUndo);
        }
        self.replay.undo(kept, time.max(self.last_time()));
        self.changed = earlier.changes_from(&self.game).collect();
        self.game = earlier;
        Ok(())
    }

    /// A cell's look without the assistant. Once the game is over, the mines show.
    pub fn face(&self, cell: Cell) -> Face {
        let game = &self.game;
        let mine = (game.state() != State::Playing).then(|| self.replay.layout().is_mine(cell));
        match (Face::in_play(game, cell), mine) {
            _ if game.exploded() == Some(cell) => Face::Exploded,
            (Face::Flag, Some(false)) => Face::WrongFlag,
            (face, Some(true)) if face == Face::Flag || game.state() == State::Won => Face::Flag,
            (_, Some(true)) => Face::Mine,
            (face, _) => face,
        }
    }
}
