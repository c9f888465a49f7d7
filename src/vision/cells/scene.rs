//! The cells of one grid while they are being read, and the board that a label for each group would make of them.

use super::blanks;
use super::groups::Group;
use crate::board::{Board, Cell, Sides, Size, Tile};
use crate::vision::classify::label::Label;
use crate::vision::classify::patch::{Patch, SURE};
use crate::vision::pixels::picture::contrast;

/// By the network's chance of "no cell", a place is strange above the first, and an ordinary cell below the second.
pub(super) const STRANGE: f32 = 0.8;
pub(super) const ORDINARY: f32 = 0.5;
/// Two cells are twins if their colours are this close.
pub(super) const TWIN: f32 = 12.0;

#[derive(Clone)]
pub(super) struct Scene {
    pub size: Size,
    /// The sides past which the board may go on.
    pub open: Sides,
    /// In row order. They are in no group.
    pub unseen: Vec<Cell>,
    /// One for each cell, in row order.
    pub patches: Vec<Patch>,
    pub groups: Vec<Group>,
}

/// What a grid shows.
pub(crate) struct SeenBoard {
    /// In a lost game, as it was before the last click.
    pub board: Board,
    pub unseen: Vec<Cell>,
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
        self.unseen.sort_unstable();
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
        cells.sort_unstable();
        cells
    }

    pub fn best_labels(&self) -> Vec<Label> {
        self.groups.iter().map(Group::label).collect()
    }

    /// The board if the groups have these labels, and the blanks that are in doubt.
    pub fn board(&self, labels: &[Label]) -> (Board, Vec<Cell>) {
        let (mut board, mut by_cell) = (Board::hidden(self.size), vec![Label::Blank; self.size.area()]);
        self.unseen.iter().for_each(|&cell| by_cell[self.size.index(cell)] = Label::NoCell);
        for (group, &label) in self.groups.iter().zip(labels) {
            for &cell in &group.cells {
                by_cell[cell] = label;
                board[self.size.cell(cell)] = match label {
                    Label::Digit(number) => Tile::Clue(number),
                    Label::Flag => Tile::Flag,
                    _ => Tile::Hidden,
                };
            }
        }
        let doubts = blanks::open_zeros(&mut board, &self.patches, &by_cell);
        (board, doubts)
    }

    /// The cells that something covers: the strange ones that have no ordinary twin.
    pub fn covered(&self) -> Vec<Cell> {
        let is_twin = |ours: &Patch, theirs: &Patch| {
            let is_empty = ours.is_blank() && contrast(ours.tone, ours.look.ground) < TWIN;
            theirs.no_cell_chance < ORDINARY
                && contrast(ours.look.ground, theirs.look.ground) < TWIN
                && (is_empty || ours.label() == theirs.label() && contrast(ours.tone, theirs.tone) < TWIN)
        };
        let is_covered =
            |ours: &Patch| ours.no_cell_chance > STRANGE && !self.patches.iter().any(|theirs| is_twin(ours, theirs));
        self.size.cells().zip(&self.patches).filter(|(_, patch)| is_covered(patch)).map(|(cell, _)| cell).collect()
    }
}

pub(super) fn shows_a_loss(label: Label) -> bool {
    matches!(label, Label::Mine | Label::Crossed)
}
