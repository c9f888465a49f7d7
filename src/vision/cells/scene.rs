//! The cells of one grid while they are being read, and the board that a label for each group would make of them.

use super::groups::{Group, MOST_GROUPS};
use crate::board::{Board, Cell, Sides, Size, Tile};
use crate::order::Order;
use crate::vision::classify::label::{Chances, Ground, Label};
use crate::vision::classify::patch::{PLAIN, Patch, SURE};
use crate::vision::pixels::picture::contrast;

/// A cell is not trusted from this chance on that something hides it, or from this one if its glyph may be drawn on.
const COVERED: (f32, f32) = (0.3, 0.03);
/// A blank that is drawn on is not trusted from this chance of a flag on.
const UNDER_A_STROKE: f32 = 0.01;
/// Nothing is drawn on a cell whose measure of that is less than this.
const CLEAN: f32 = -0.6;
/// Cells look the same if their colours are this close, and their figures this alike.
const ALIKE: (f32, f32) = (12.0, 0.95);
/// No number can be in a cell whose levels spread less than this.
const SPOTLESS: f32 = 1.0;
/// A blank is hidden, or is a 0, from this chance on.
const SURE_BLANK: f32 = 0.9;

#[derive(Clone)]
pub(super) struct Scene {
    pub size: Size,
    /// The sides past which the board may go on.
    pub open: Sides,
    /// In row order. They are in no group.
    pub unseen: Vec<Cell>,
    /// One for each cell, in row order.
    pub patches: Vec<Patch>,
    /// For each cell, the chance of each [`Ground`].
    pub grounds: Vec<Chances>,
    pub groups: Vec<Group>,
}

/// What a grid shows.
pub(crate) struct SeenBoard {
    /// In a lost game, as it was before the last click.
    pub board: Board,
    pub unseen: Vec<Cell>,
    pub look_alikes: Vec<Vec<Cell>>,
    /// The sides past which it may go on.
    pub open: Sides,
    pub losing: Option<Losing>,
}

/// The cells that a lost game marks. Right flags are not among them.
#[derive(Debug, PartialEq)]
pub(crate) struct Losing {
    pub hits: Vec<Cell>,
    pub other_mines: Vec<Cell>,
    pub wrong_flags: Vec<Cell>,
    /// Whether some of the mines may be crossed flags, since no number touches any glyph of their kind.
    pub is_unsure: bool,
}

impl Scene {
    pub fn cells(&self, group: &Group) -> impl Iterator<Item = Cell> {
        group.cells.iter().map(|&cell| self.size.cell(cell))
    }

    /// Makes these cells unseen.
    pub fn hide(&mut self, cells: Vec<Cell>) {
        self.unseen.extend(cells);
        self.unseen.order();
        self.unseen.dedup();
        for group in &mut self.groups {
            group.cells.retain(|&cell| self.unseen.binary_search(&self.size.cell(cell)).is_err());
        }
        self.groups.retain(|group| !group.cells.is_empty());
    }

    pub fn patch(&self, cell: Cell) -> &Patch {
        &self.patches[self.size.index(cell)]
    }

    pub fn is_a_sure_mine(&self, cell: Cell) -> bool {
        self.patch(cell).chances.of(Label::Mine) > SURE
    }

    /// The cells whose labels pass a test, in row order.
    pub fn labelled(&self, labels: &[Label], test: impl Fn(Label) -> bool) -> Vec<Cell> {
        let groups = self.groups.iter().zip(labels).filter(|&(_, &label)| test(label));
        let mut cells: Vec<Cell> = groups.flat_map(|(group, _)| self.cells(group)).collect();
        cells.order();
        cells
    }

    pub fn best_labels(&self) -> Vec<Label> {
        self.groups.iter().map(Group::label).collect()
    }

    /// The board if the groups have these labels, and the blanks that are in doubt.
    pub fn board(&self, labels: &[Label]) -> (Board, Vec<Cell>) {
        let size = self.size;
        let mut by_cell = vec![Label::Blank; size.area()];
        self.unseen.iter().for_each(|&cell| by_cell[size.index(cell)] = Label::NoCell);
        for (group, &label) in self.groups.iter().zip(labels) {
            group.cells.iter().for_each(|&cell| by_cell[cell] = label);
        }
        let chance = |cell: Cell, ground: Ground| self.grounds[size.index(cell)].of(ground);
        let mut board = Board::hidden(size);
        for (cell, label) in size.cells().zip(&by_cell) {
            board[cell] = match *label {
                Label::Digit(number) => Tile::Clue(number),
                Label::Flag => Tile::Flag,
                Label::Blank if chance(cell, Ground::Opened) > chance(cell, Ground::Hidden) => Tile::Clue(0),
                _ => Tile::Hidden,
            };
        }
        let is_blank = |&cell: &Cell| by_cell[size.index(cell)] == Label::Blank;
        let is_sure = |cell: Cell| chance(cell, Ground::Opened).max(chance(cell, Ground::Hidden)) > SURE_BLANK;
        // A 0 opens all its neighbours. One that has not may have a number that is too faint to see.
        let is_shut = |near: Cell| is_blank(&near) && is_sure(near) && !board[near].is_open();
        let is_whole = |cell: Cell| size.neighbours(cell).all(|near| board[near].is_open());
        // Some games open only four ways. A pressed cell touches no 0, and a number that has faded away touches a flag.
        let is_plainly_zero = |cell: Cell| {
            self.patch(cell).spread < SPOTLESS
                && board.flags_around(cell).next().is_none()
                && size.neighbours(cell).any(|near| board[near] == Tile::Clue(0) && is_whole(near))
        };
        let may_be_dimmed =
            |cell: Cell| self.patch(cell).spread >= SPOTLESS && board.flags_around(cell).next().is_some();
        let is_odd_zero =
            |cell: Cell| size.neighbours(cell).any(is_shut) && !is_plainly_zero(cell) || may_be_dimmed(cell);
        let is_odd = |&cell: &Cell| !is_sure(cell) || board[cell].is_open() && is_odd_zero(cell);
        let doubts = size.cells().filter(is_blank).filter(is_odd).collect();
        (board, doubts)
    }

    /// The groups among some cells that are in plain view and look the same, so that one answer holds for a group.
    pub fn look_alikes(&self, cells: &[Cell]) -> Vec<Vec<Cell>> {
        let are_alike = |one: &Patch, other: &Patch| {
            let are_plain = one.spread.max(other.spread) < PLAIN;
            one.label() == other.label()
                && one.look.distance(&other.look).max(contrast(one.tone, other.tone)) < ALIKE.0
                && (are_plain || one.figure.likeness(&other.figure) > ALIKE.1)
        };
        let mut groups: Vec<Vec<Cell>> = Vec::new();
        for &cell in cells.iter().filter(|&&cell| self.patch(cell).is_in_plain_view()) {
            match groups.iter_mut().take(MOST_GROUPS).find(|group| are_alike(self.patch(group[0]), self.patch(cell))) {
                Some(group) => group.push(cell),
                None => groups.push(vec![cell]),
            }
        }
        groups.retain(|group| group.len() > 1);
        groups
    }

    /// The cells that something covers, or whose colour has a meaning of its own.
    pub fn covered(&self) -> Vec<Cell> {
        let is_covered = |(_, (patch, ground)): &(Cell, (&Patch, &Chances))| {
            let is_drawn_on = patch.measures.overlaid > CLEAN;
            let most = if is_drawn_on && !patch.is_blank() { COVERED.1 } else { COVERED.0 };
            // A flag with a stroke through it can look like a letter, or like the stroke alone.
            let may_be_a_flag =
                patch.label() == Label::Question || patch.is_blank() && patch.chances.of(Label::Flag) > UNDER_A_STROKE;
            is_drawn_on && may_be_a_flag || ground.of(Ground::Other) > most
        };
        self.size.cells().zip(self.patches.iter().zip(&self.grounds)).filter(is_covered).map(|cell| cell.0).collect()
    }
}

pub(super) fn shows_a_loss(label: Label) -> bool {
    matches!(label, Label::Mine | Label::Crossed)
}
