//! Checks the network's labels against the rules of the game.
//!
//! A group keeps its likeliest label only if the solver rules out every other that is nearly as likely. The cells that
//! this does not settle become unseen, and the rest are read again without them.

use super::groups::STAND_IN;
use super::lost;
use super::scene::{Scene, shows_a_loss};
use crate::board::{Board, Cell, Flags, Position, Sides, Tile};
use crate::order::Order;
use crate::solve::{conflicting_cells, may_be_possible};
use crate::vision::classify::label::{Class, Ground, Label};

/// A label with these odds against the likeliest is a rival, which the rules must rule out.
const RIVAL: f32 = 0.03;
/// Other labels are tried until the solver has been given about this many cells in all.
const EFFORT: usize = 30_000;
/// An unseen cell can be confirmed if it has this chance of being an opened one in plain view, and this many times that of
/// being a hidden one.
const SEEMS_OPENED: (f32, f32) = (0.05, 8.0);
/// A number that is partly covered is compared with this many of each that are not.
const MATCHED: usize = 6;
/// How many times a board is read again without its doubts.
const ROUNDS: usize = 6;

impl Scene {
    /// Makes the cells in doubt unseen, and gives the board that is left, if it is possible. This takes several rounds,
    /// since one cell may have been settled only by another that is now unseen.
    pub fn hide_doubts(&mut self) -> Option<Board> {
        for _ in 0..ROUNDS {
            let mut labels = self.best_labels();
            let mut doubts = Vec::new();
            let fits = self.fits(&labels, usize::MAX) || self.correct(&mut labels, &mut doubts);
            if fits {
                let rivals = self.changes(&labels, RIVAL);
                doubts.extend(rivals.into_iter().flat_map(|(index, ..)| self.cells(&self.groups[index])));
            }
            // An unsure glyph may be taken for a blank, so the blanks wait until the glyphs are settled.
            let (board, odd_blanks) = self.board(&labels);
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

    /// Opens every side if the numbers need the board to go on, as those of a cut-out with a margin round it do. A cell
    /// that could explain them as well, by being misread, is unseen.
    pub fn open_if_cut_out(&mut self) {
        let (labels, closed) = (self.best_labels(), self.open);
        if !self.fits(&labels, usize::MAX) {
            let culprits = self.culprits(&labels, &self.board(&labels).0);
            self.open = Sides::ALL;
            match self.fits(&labels, usize::MAX) {
                true => self.hide(culprits),
                false => self.open = closed,
            }
        }
    }

    /// Gives back the unseen cells that are opened, and whose number is sure all the same.
    pub fn confirm(&mut self, board: &mut Board) {
        let is_opened = |cell: &Cell| {
            let ground = self.grounds[self.size.index(*cell)];
            ground.of(Ground::Opened) > SEEMS_OPENED.0.max(SEEMS_OPENED.1 * ground.of(Ground::Hidden))
        };
        let tried: Vec<Cell> = self.unseen.iter().copied().filter(is_opened).take(EFFORT / self.size.area()).collect();
        for cell in tried {
            let fitting: Vec<u8> =
                (0..=8).filter(|&number| self.allows_with(board, cell, Tile::Clue(number))).collect();
            // A cell in plain view shows what it seems to. If that does not fit, something else is wrong.
            let may_show = |number: u8| match self.patch(cell).label() {
                Label::Digit(shown) if shown == number => true,
                label => label == Label::Blank && number == 0 || self.patch(cell).measures.overlaid > 0.0,
            };
            let number = match fitting[..] {
                [only] if may_show(only) && !self.may_be_a_mine(board, cell) => Some(only),
                _ => self.number_in_part(board, cell).filter(|number| fitting.contains(number)),
            };
            if let Some(number) = number {
                board[cell] = Tile::Clue(number);
                self.unseen.retain(|&other| other != cell);
            }
        }
    }

    /// Whether the numbers rule out a mine in one of these cells, which is then only something that looks like one.
    pub fn rules_out(&self, labels: &[Label], mines: &[Cell]) -> bool {
        let board = self.board(labels).0;
        self.allows(&board) && mines.iter().any(|&cell| !self.may_be_a_mine(&board, cell))
    }

    fn may_be_a_mine(&self, board: &Board, cell: Cell) -> bool {
        let mut mined = board.clone();
        board.flag_cells().for_each(|flag| mined[flag] = Tile::Hidden);
        mined[cell] = Tile::Flag;
        may_be_possible(&Position::new(mined).with_flags(Flags::Trust).with_crop(self.open))
    }

    /// The number that a cell seems to show, if what is left of it matches that number elsewhere, and no other.
    fn number_in_part(&self, board: &Board, cell: Cell) -> Option<u8> {
        let ours = self.patch(cell);
        let matches = |&number: &u8| {
            let clean =
                self.size.cells().filter(|&other| board[other] == Tile::Clue(number)).map(|other| self.patch(other));
            clean
                .filter(|theirs| theirs.measures.overlaid < 0.0)
                .take(MATCHED)
                .any(|theirs| ours.figure.shows_part_of(&theirs.figure, theirs.look.ground))
        };
        let [number] = (1..=8).filter(matches).collect::<Vec<u8>>()[..] else { return None };
        let likeliest = ours.chances.weighed(|label: Label| f32::from(label.is_a_digit())).best().0;
        (Label::Digit(number) == likeliest).then_some(number)
    }

    /// Gives one group a less likely label, if that makes the board possible, and adds the doubts that this leaves.
    fn correct(&self, labels: &mut [Label], doubts: &mut Vec<Cell>) -> bool {
        let changes = self.changes(labels, STAND_IN);
        let Some(&(index, label, odds)) = changes.first() else { return false };
        let fits_as = |label: Label| self.fits(&relabelled(labels, index, label), usize::MAX);
        if !(label.is_a_digit() || label == Label::Flag && labels[index].is_a_digit()) || !fits_as(label) {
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
        changes.order_by(|a, b| b.2.total_cmp(&a.2));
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
