//! One game with its flags, question marks and undo.

use std::collections::{BTreeMap, BTreeSet};

use crate::board::{Board, Cell, Position, Size, Tile};
use crate::game::{Game, Layout, State};
use crate::show::Face;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Note {
    Flag,
    Question,
}

/// What it takes to undo a move.
#[derive(Debug)]
struct Undo {
    progress: usize,
    notes: Vec<(Cell, Option<Note>)>,
}

#[derive(Debug)]
pub(super) struct Round {
    pub size: Size,
    mines: usize,
    /// Nothing is dealt until the first click.
    dealt: Option<(Layout, Game)>,
    notes: BTreeMap<Cell, Note>,
    history: Vec<Undo>,
    /// The cells that the last move changed.
    pub changed: BTreeSet<Cell>,
}

impl Round {
    pub fn new(size: Size, mines: usize) -> Self {
        Self { size, mines, dealt: None, notes: BTreeMap::new(), history: Vec::new(), changed: BTreeSet::new() }
    }

    /// Makes the first click, which cannot be undone.
    pub fn begin(&mut self, layout: Layout) {
        let (first, game) = (layout.first(), Game::new(&layout));
        self.dealt = Some((layout, game));
        self.play(&[first], &[]);
        self.history.clear();
    }

    fn game(&self) -> Option<&Game> {
        self.dealt.as_ref().map(|(_, game)| game)
    }

    pub fn has_begun(&self) -> bool {
        self.dealt.is_some()
    }

    pub fn state(&self) -> State {
        self.game().map_or(State::Playing, Game::state)
    }

    pub fn exploded(&self) -> Option<Cell> {
        self.game()?.exploded()
    }

    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.game()?.shown(cell)
    }

    pub fn note(&self, cell: Cell) -> Option<Note> {
        self.notes.get(&cell).copied()
    }

    pub fn is_flagged(&self, cell: Cell) -> bool {
        self.note(cell) == Some(Note::Flag)
    }

    pub fn mines_left(&self) -> i64 {
        let flags = self.notes.values().filter(|&&note| note == Note::Flag).count();
        if self.state() == State::Won { 0 } else { self.mines as i64 - flags as i64 }
    }

    /// One move: opens cells, up to the first mine, and sets notes. A cell that gets opened loses its note.
    pub fn play(&mut self, open: &[Cell], notes: &[(Cell, Option<Note>)]) {
        let progress = self.game().map_or(0, Game::progress);
        self.changed = notes.iter().map(|&(cell, _)| cell).collect();
        if let Some((_, game)) = &mut self.dealt {
            open.iter().for_each(|&cell| _ = game.open(cell));
            self.changed.extend(
                game.opened_since(progress).filter_map(|(site, _)| game.grid().cell(site)).chain(game.exploded()),
            );
        }
        let mut before: Vec<(Cell, Option<Note>)> =
            self.changed.iter().filter_map(|cell| Some((*cell, Some(self.notes.remove(cell)?)))).collect();
        for &(cell, note) in notes {
            before.insert(0, (cell, None));
            self.notes.extend(note.map(|note| (cell, note)));
        }
        self.history.push(Undo { progress, notes: before });
    }

    /// Says whether there was a move to undo.
    pub fn undo(&mut self) -> bool {
        let Some(Undo { progress, notes }) = self.history.pop() else { return false };
        self.changed = notes.iter().map(|&(cell, _)| cell).collect();
        if let Some((_, game)) = &mut self.dealt {
            self.changed.extend(
                game.opened_since(progress).filter_map(|(site, _)| game.grid().cell(site)).chain(game.exploded()),
            );
            game.rewind(progress);
        }
        for (cell, note) in notes {
            self.notes.remove(&cell);
            self.notes.extend(note.map(|note| (cell, note)));
        }
        true
    }

    /// What the player sees, flags included. After a loss, that is the board without the mine that was hit.
    pub fn position(&self) -> Position {
        let mut position =
            self.game().map_or_else(|| Position::new(Board::hidden(self.size)).with_mines(self.mines), Game::visible);
        self.notes
            .keys()
            .filter(|&&cell| self.is_flagged(cell))
            .for_each(|&cell| position.board_mut()[cell] = Tile::Flag);
        position
    }

    /// A cell's look without the assistant. Once the game is over, the mines show.
    pub fn face(&self, cell: Cell) -> Face {
        let mine =
            self.dealt.as_ref().filter(|_| self.state() != State::Playing).map(|(layout, _)| layout.is_mine(cell));
        match (self.number(cell), self.note(cell), mine) {
            (Some(number), ..) => Face::Clue(number),
            _ if self.exploded() == Some(cell) => Face::Exploded,
            (_, Some(Note::Flag), Some(false)) => Face::WrongFlag,
            (_, Some(Note::Flag), _) => Face::Flag,
            (_, _, Some(true)) if self.state() == State::Won => Face::Flag,
            (_, _, Some(true)) => Face::Mine,
            (_, Some(Note::Question), _) => Face::Question,
            _ => Face::Hidden,
        }
    }
}
