//! Greedy ZiNi: the clicks that a player who knows the layout takes, by always making the chord that saves the most.
//!
//! A cell's *premium* is the 3BV that a chord on it would clear, less the clicks that the chord costs. Ties go to the
//! first cell, column by column, as in the programs that players compare their figures with.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::terrain::{Survey, Terrain};
use super::{Game, Layout, Move};
use crate::board::{Cell, Size};

pub(super) fn greedy(layout: &Layout, survey: &Survey) -> usize {
    let size = layout.size();
    let mut player = Player {
        survey,
        size,
        game: Game::new(layout),
        clicks: 0,
        premiums: vec![None; size.area()],
        chords: BTreeSet::new(),
    };
    size.cells().for_each(|cell| player.price(cell));
    let by_columns = (0..size.width()).flat_map(|col| (0..size.height()).map(move |row| Cell::new(row, col)));
    let mut needed = by_columns.filter(|&cell| matches!(survey.kind(cell), Terrain::Zero { .. } | Terrain::Lone));
    loop {
        if let Some(&(_, col, row)) = player.chords.first() {
            player.chord(Cell::new(row, col));
        } else if let Some(cell) = needed.find(|&cell| player.is_hidden(cell)) {
            player.play([Move::Open(cell)]);
        } else {
            return player.clicks;
        }
    }
}

struct Player<'a> {
    survey: &'a Survey,
    size: Size,
    game: Game,
    clicks: usize,
    /// The premium of each cell, in row order, unless it is below 0.
    premiums: Vec<Option<u8>>,
    /// The same cells, the best first, each as its premium, column and row.
    chords: BTreeSet<(Reverse<u8>, usize, usize)>,
}

impl Player<'_> {
    fn is_hidden(&self, cell: Cell) -> bool {
        self.game.number(cell).is_none()
    }

    fn needs_flag(&self, cell: Cell) -> bool {
        self.survey.kind(cell) == Terrain::Mine && !self.game.is_flagged(cell)
    }

    /// Opens the cell if it is hidden, flags its mines and chords it.
    fn chord(&mut self, cell: Cell) {
        let open = self.is_hidden(cell).then_some(Move::Open(cell));
        let flags: Vec<_> = self.size.neighbours(cell).filter(|&near| self.needs_flag(near)).map(Move::Flag).collect();
        self.play(open.into_iter().chain(flags).chain([Move::Chord(cell)]));
    }

    /// Makes the moves, and prices again each cell that is at or beside a change.
    fn play(&mut self, moves: impl IntoIterator<Item = Move>) {
        let (progress, mut changed) = (self.game.progress(), Vec::new());
        for click in moves {
            self.game.apply(click).expect("the cell is on the board");
            self.clicks += 1;
            changed.push(click.cell());
        }
        changed.extend(self.game.cells_opened_since(progress));
        let size = self.size;
        changed.into_iter().flat_map(|cell| size.within(cell, 1)).for_each(|cell| self.price(cell));
    }

    fn price(&mut self, cell: Cell) {
        let new = self.premium(cell);
        let old = std::mem::replace(&mut self.premiums[self.size.index(cell)], new);
        if old != new {
            let entry = |premium| (Reverse(premium), cell.col, cell.row);
            old.map(|old| self.chords.remove(&entry(old)));
            self.chords.extend(new.map(entry));
        }
    }

    fn premium(&self, cell: Cell) -> Option<u8> {
        // Opening a lone cell costs a click but clears 3BV, so it comes to nothing.
        let mut cost = match self.survey.kind(cell) {
            Terrain::Mine | Terrain::Zero { .. } => return None,
            Terrain::Shore if self.is_hidden(cell) => 2,
            Terrain::Shore | Terrain::Lone => 1,
        };
        let (mut lone, mut openings) = (0, Vec::new());
        for near in self.size.neighbours(cell).filter(|&near| self.is_hidden(near)) {
            match self.survey.kind(near) {
                Terrain::Mine => cost += u8::from(self.needs_flag(near)),
                Terrain::Zero { opening } if !openings.contains(&opening) => openings.push(opening),
                Terrain::Lone => lone += 1,
                Terrain::Zero { .. } | Terrain::Shore => {}
            }
        }
        (lone + openings.len() as u8).checked_sub(cost)
    }
}
