//! Checks the network's labels against the rules of the game.
//!
//! A group keeps its likeliest label only if the solver rules out every other that is nearly as likely. The cells that
//! this does not settle become unseen, and the rest are read again without them.

use super::groups::{Group, STAND_IN};
use super::lost;
use super::scene::{Scene, TWIN, shows_a_loss};
use crate::board::{Board, Cell, Position, Tile};
use crate::solve::{conflicting_cells, may_be_possible};
use crate::vision::classify::label::{Class, Label};
use crate::vision::classify::patch::SURE;
use crate::vision::pixels::picture::contrast;

/// A label with these odds against the likeliest is a rival, which the rules must rule out.
const RIVAL: f32 = 0.1;
/// A flag beside a 0 is wrong, which is so rare that it takes this chance to believe it.
const FLAG_BY_A_ZERO: f32 = 0.99;
/// The views of a game's flags are at least this alike.
const LIKE_A_FLAG: f32 = 0.5;
/// Other labels are tried until the solver has been given about this many cells in all.
const EFFORT: usize = 30_000;
/// How many times a board is read again without its doubts.
const ROUNDS: usize = 6;

impl Scene {
    /// Makes the cells in doubt unseen, and gives the board that is left, if it is possible. This takes several rounds,
    /// since one cell may have been settled only by another that is now unseen.
    pub fn hide_doubts(&mut self) -> Option<Board> {
        for _ in 0..ROUNDS {
            let mut labels = self.best_labels();
            let mut doubts = self.odd_flags(&labels);
            let fits = self.fits(&labels, usize::MAX) || self.correct(&mut labels, &mut doubts);
            if fits {
                let rivals = self.changes(&labels, RIVAL);
                doubts.extend(rivals.into_iter().flat_map(|(index, ..)| self.cells(&self.groups[index])));
            }
            // A glyph that was missed can join zeros to hidden cells, so the blanks wait until the glyphs are settled.
            let (board, odd_blanks) = self.board(&labels);
            if doubts.is_empty() {
                doubts = self.half_covered(&board);
            }
            if doubts.is_empty() {
                doubts = odd_blanks;
            }
            if doubts.is_empty() && !fits {
                doubts = self.culprits(&labels, &board);
            }
            if doubts.is_empty() {
                return fits.then_some(board);
            }
            self.hide(doubts);
        }
        None
    }

    /// Gives one group a less likely label, if that makes the board possible, and adds the doubts that this leaves.
    fn correct(&self, labels: &mut [Label], doubts: &mut Vec<Cell>) -> bool {
        let changes = self.changes(labels, STAND_IN);
        let Some(&(index, label, odds)) = changes.first() else { return false };
        let fits_as = |label: Label| self.fits(&relabelled(labels, index, label), usize::MAX);
        let is_a_digit = |label: Label| matches!(label, Label::Digit(_));
        if !(is_a_digit(label) || label == Label::Flag && is_a_digit(labels[index])) || !fits_as(label) {
            return false;
        }
        let cells = |group: usize| self.cells(&self.groups[group]);
        // The network was wrong about this group, so it could be any digit that fits, however unlikely.
        if (1..=8).map(Label::Digit).any(|other| other != label && fits_as(other)) {
            doubts.extend(cells(index));
        }
        let rivals = changes[1..].iter().filter(|other| other.2 > RIVAL * odds);
        doubts.extend(rivals.flat_map(|other| cells(other.0).chain(cells(index))));
        labels[index] = label;
        true
    }

    /// The flags that may be a pointer: those that look like no other, or that are unsure and alone or beside a 0.
    fn odd_flags(&self, labels: &[Label]) -> Vec<Cell> {
        let (board, _) = self.board(labels);
        let all = self.labelled(labels, |label| label == Label::Flag);
        let is_by_a_zero = |cell: Cell| self.size.neighbours(cell).any(|near| board[near] == Tile::Clue(0));
        let is_odd = |group: &Group, cell: Cell| {
            let patch = self.patch(cell);
            let chance = patch.chances.of(Label::Flag);
            let is_like = |&other: &Cell| other != cell && patch.view.likeness(&self.patch(other).view) > LIKE_A_FLAG;
            let is_unique = || all.len() > 2 && !all.iter().any(is_like);
            let is_unsure = |chance: f32| chance * (1.0 - patch.no_cell_chance) < SURE;
            let may_be_opened = || (0..=8).any(|number| self.allows_with(&board, cell, Tile::Clue(number)));
            let is_alone = group.cells.len() == 1;
            is_by_a_zero(cell) && chance < FLAG_BY_A_ZERO
                || is_alone && is_unsure(group.chances.of(Label::Flag))
                || is_alone && (is_unsure(chance) || is_unique()) && may_be_opened()
        };
        let flags = self.groups.iter().filter(|group| group.label() == Label::Flag);
        flags.flat_map(|group| self.cells(group).filter(move |&cell| is_odd(group, cell))).collect()
    }

    /// The blanks that are beside an unseen cell and have a colour of their own. What covers it may hide their glyphs
    /// too.
    fn half_covered(&self, board: &Board) -> Vec<Cell> {
        let is_unseen = |cell: Cell| self.unseen.binary_search(&cell).is_ok();
        let blanks = self.size.cells().filter(|&cell| self.patch(cell).is_blank() && !is_unseen(cell));
        let (beside, clear): (Vec<Cell>, Vec<Cell>) =
            blanks.partition(|&cell| self.size.neighbours(cell).any(is_unseen));
        let has_no_twin = |&cell: &Cell| {
            let fellows = clear.iter().filter(|&&other| board[other] == board[cell]);
            let apart = fellows.map(|&other| contrast(self.patch(cell).tone, self.patch(other).tone));
            apart.min_by(f32::total_cmp).is_some_and(|nearest| nearest > TWIN)
        };
        beside.into_iter().filter(has_no_twin).collect()
    }

    /// On an impossible board: each cell, and each group, that would explain it alone by being misread.
    fn culprits(&self, labels: &[Label], board: &Board) -> Vec<Cell> {
        let conflict = conflicting_cells(&Position::new(board.clone()).with_crop(self.open));
        let is_near = |cell: Cell| conflict.iter().any(|clue| clue.distance(cell) <= 1);
        let explains = |&cell: &Cell| self.allows_with(board, cell, Tile::Hidden);
        let suspects = self.size.cells().filter(|&cell| board[cell].is_open() && is_near(cell));
        let mut culprits: Vec<Cell> = suspects.filter(explains).collect();
        for (index, group) in self.groups.iter().enumerate() {
            let fits_as = |label| self.fits(&relabelled(labels, index, label), usize::MAX);
            if self.cells(group).any(|cell| culprits.contains(&cell)) && (1..=8).map(Label::Digit).any(fits_as) {
                culprits.extend(self.cells(group));
            }
        }
        culprits
    }

    fn allows(&self, board: &Board) -> bool {
        may_be_possible(&Position::new(board.clone()).with_crop(self.open))
    }

    fn allows_with(&self, board: &Board, cell: Cell, tile: Tile) -> bool {
        let mut changed = board.clone();
        changed[cell] = tile;
        self.allows(&changed)
    }

    /// Whether these labels make a game, with no more blanks in doubt than this.
    pub fn fits(&self, labels: &[Label], doubts: usize) -> bool {
        let (board, odd_blanks) = self.board(labels);
        let mines = self.labelled(labels, shows_a_loss);
        odd_blanks.len() <= doubts
            && (mines.is_empty() || lost::with_hits_alone(self, mines).is_some())
            && self.allows(&board)
    }

    /// The changes to one group's label that have at least these odds and that fit, the likeliest first. A change that
    /// there is no time to try is taken to fit.
    fn changes(&self, labels: &[Label], least: f32) -> Vec<(usize, Label, f32)> {
        let is_hidden = |label: Label| matches!(label, Label::Blank | Label::Question);
        let mut changes: Vec<(usize, Label, f32)> = (self.groups.iter().enumerate())
            .flat_map(|(index, group)| Label::ALL.iter().map(move |&label| (index, label, group.odds(label))))
            .filter(|&(index, label, odds)| {
                odds >= least && label != labels[index] && !(is_hidden(label) && is_hidden(labels[index]))
            })
            .collect();
        changes.sort_by(|a, b| b.2.total_cmp(&a.2));
        let (doubts, mut effort) = (self.board(labels).1.len(), 0);
        changes.retain(|&(index, label, _)| {
            effort += self.size.area();
            effort > EFFORT || self.fits(&relabelled(labels, index, label), doubts)
        });
        changes
    }
}

/// The same labels, but for one group's.
fn relabelled(labels: &[Label], group: usize, label: Label) -> Vec<Label> {
    [&labels[..group], &[label], &labels[group + 1..]].concat()
}
