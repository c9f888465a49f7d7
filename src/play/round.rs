//! One game as a person plays it: dealt at the first click, and with undo.
//!
//! The game is always what its replay gives. Undo sets moves aside in the replay and plays the rest again. The moves
//! of one turn share a time, and no two turns do, so a saved replay is enough to undo by turns.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::board::{Cell, Position, Size};
use crate::engine::Hint;
use crate::game::{Actor, Aid, Game, Layout, Move, Recorder, Replay, State};
use crate::show::Face;
use crate::wording::counted;

/// The least time between two turns: the least that a replay tells apart.
const TICK: Duration = Duration::from_millis(1);

#[derive(Debug)]
pub(crate) struct Round {
    pub size: Size,
    mines: usize,
    /// Nothing is dealt until the first click. Before that the layout is empty, and serves only to hold flags.
    has_begun: bool,
    recorder: Recorder,
    /// How many moves there were before each turn that can be undone. The assistant makes many in a turn.
    turns: Vec<usize>,
    /// The cells that the last turn or undo changed.
    pub changed: BTreeSet<Cell>,
}

impl Round {
    pub fn new(size: Size, mines: usize) -> Self {
        let replay = Replay::new(Layout::new(size, [], None).expect("a board has at least one cell"));
        let recorder = Recorder::new(replay);
        Self { size, mines, has_begun: false, recorder, turns: Vec::new(), changed: BTreeSet::new() }
    }

    /// Makes the first click, which cannot be undone. Flags that were placed before it stay, unless one is in its way.
    pub fn begin(&mut self, layout: Layout, by: Actor) {
        let first = layout.first();
        let mut moves: Vec<(Actor, Move)> = self.replay().moves().map(|(click, _)| (Actor::Player, click)).collect();
        moves.extend(self.game().is_flagged(first).then_some((Actor::Rules, Move::Flag(first))));
        moves.push((by, Move::Open(first)));
        self.recorder = Recorder::new(Replay::new(layout));
        self.take_turn(moves, Duration::ZERO);
        self.turns.clear();
        self.has_begun = true;
    }

    /// Goes on from a replay. If that has no click yet, the first is made.
    pub fn resume(replay: Replay) -> Self {
        let layout = replay.layout().clone();
        let mut game = Game::new(&layout);
        let first = replay.moves().position(|(click, _)| {
            game.apply(click).expect("the move is on the board") != State::Playing || game.progress() > 0
        });
        let mut round = Self { recorder: Recorder::new(replay), ..Self::new(layout.size(), layout.mine_count()) };
        let Some(first) = first else {
            round.begin(layout, Actor::Player);
            return round;
        };
        let times: Vec<Option<Duration>> = round.replay().moves().map(|(_, time)| time).collect();
        let actors: Vec<Actor> = round.replay().actors().collect();
        let starts_a_turn = |&index: &usize| {
            actors[index] != Actor::Rules && (times[index].is_none() || times[index] != times[index - 1])
        };
        Self { has_begun: true, turns: (first + 1..times.len()).filter(starts_a_turn).collect(), ..round }
    }

    pub fn replay(&self) -> &Replay {
        self.recorder.replay()
    }

    /// The time of the last move or undo. It only goes forward.
    pub fn last_time(&self) -> Duration {
        self.replay().last_time().unwrap_or_default()
    }

    #[cfg(feature = "cli")]
    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn mines_left(&self) -> i64 {
        if self.game().state() == State::Won { 0 } else { self.mines as i64 - self.game().flags() as i64 }
    }

    /// What a click on a cell does: it opens a hidden one, and chords a number. The error says why it does nothing.
    pub fn click(&self, cell: Cell) -> Result<Move, String> {
        match self.game().number(cell) {
            Some(_) => self.chord(cell),
            None if self.game().is_flagged(cell) => Err(format!("{cell} is flagged. Take the flag off to open it.")),
            None => Ok(Move::Open(cell)),
        }
    }

    /// A chord, or why it would do nothing.
    pub fn chord(&self, cell: Cell) -> Result<Move, String> {
        let number = self.game().number(cell).ok_or_else(|| format!("{cell} has no number to chord."))?;
        let hidden = self.size.neighbours(cell).filter(|&other| self.game().number(other).is_none());
        let (flags, others): (Vec<Cell>, Vec<Cell>) = hidden.partition(|&other| self.game().is_flagged(other));
        if others.is_empty() {
            return Err(format!("There is nothing to open around {cell}."));
        }
        if flags.len() != usize::from(number) {
            return Err(format!("The {number} at {cell} has {} around it.", counted(flags.len(), "flag")));
        }
        Ok(Move::Chord(cell))
    }

    /// The next of flag, question mark and nothing on a hidden cell.
    pub fn cycle(&self, cell: Cell) -> Move {
        if self.game().is_flagged(cell) || self.game().is_questioned(cell) {
            Move::Question(cell)
        } else {
            Move::Flag(cell)
        }
    }

    /// Takes the player's turn. Its moves must be on the board.
    pub fn play(&mut self, moves: impl IntoIterator<Item = Move>, time: Duration) {
        self.take_turn(moves.into_iter().map(|click| (Actor::Player, click)), time);
    }

    /// Takes the assistant's turn: it flags the certain mines, and opens the safe cells or else the guess.
    pub fn assist(&mut self, hint: &Hint, time: Duration) {
        let cells: Vec<Cell> = hint.safe_cells().chain(hint.guess().map(|guess| guess.cell)).collect();
        let unflagged = hint.mine_cells().filter(|&cell| !self.game().is_flagged(cell));
        let in_the_way = cells.iter().copied().filter(|&cell| self.game().is_flagged(cell));
        let moves = unflagged.chain(in_the_way).map(Move::Flag).chain(cells.iter().copied().map(Move::Open));
        self.take_turn(moves.map(|click| (Actor::Assistant, click)).collect::<Vec<_>>(), time);
    }

    /// Records that the player was shown a hint. It counts only while the game is on.
    pub fn note(&mut self, aid: Aid) {
        self.recorder.note(aid);
    }

    fn take_turn(&mut self, moves: impl IntoIterator<Item = (Actor, Move)>, time: Duration) {
        let time = if self.has_begun { time.max(self.last_time() + TICK) } else { time };
        let before = self.game().clone();
        self.turns.push(self.recorder.replay().moves().len());
        for (by, click) in moves {
            // An opening may have reached a cell that the assistant was about to open.
            if by != Actor::Assistant || self.game().number(click.cell()).is_none() {
                self.recorder.play_as(by, click, Some(time)).expect("the move is on the board");
            }
        }
        self.changed = self.game().changes_from(&before).collect();
    }

    /// Takes back the last turn, and says whether there was one.
    pub fn undo(&mut self, time: Duration) -> bool {
        let Some(count) = self.turns.pop() else { return false };
        let before = self.game().clone();
        self.recorder.undo(count, time.max(self.last_time()));
        self.changed = self.game().changes_from(&before).collect();
        true
    }

    /// How a game that is over ended, in a sentence.
    pub fn outcome(&self) -> String {
        match self.game().exploded() {
            Some(hit) => format!("You lost: {hit} is a mine."),
            None => format!("You won, in {:.1} seconds.", self.last_time().as_secs_f64()),
        }
    }

    /// What the player sees, flags included. After a loss, that is the board without the mine that was hit.
    pub fn position(&self) -> Position {
        self.game().visible().with_mines(self.mines)
    }

    /// A cell's look without the assistant. Once the game is over, the mines show.
    pub fn face(&self, cell: Cell) -> Face {
        let game = self.game();
        let mine = (game.state() != State::Playing).then(|| self.replay().layout().is_mine(cell));
        match (game.number(cell), game.is_flagged(cell), mine) {
            (Some(number), ..) => Face::Clue(number),
            _ if game.exploded() == Some(cell) => Face::Exploded,
            (_, true, Some(false)) => Face::WrongFlag,
            (_, true, _) => Face::Flag,
            (_, _, Some(true)) if game.state() == State::Won => Face::Flag,
            (_, _, Some(true)) => Face::Mine,
            _ if game.is_questioned(cell) => Face::Question,
            _ => Face::Hidden,
        }
    }
}
