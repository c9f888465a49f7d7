//! Settles what each group of glyphs is: by the network's chances, by its ground, and by which readings are possible.
//! A cell that this does not settle is unseen, and the rest is read again without it.

use super::groups::{self, Group};
use super::label::{Class, Label};
use super::lattice::{Lattice, MIN_CELLS};
use super::lost::{self, Losing};
use super::patch::{Eye, Patch, SURE};
use super::picture::contrast;
use super::{blanks, shade, sides, strokes};
use crate::board::{Board, Cell, Error, ErrorKind, Position, Sides, Size, Tile};
use crate::solve::{conflicting_cells, may_be_possible};
use crate::wording::{counted, listed};

/// A label with these odds against the likeliest is a rival, which the rules must rule out.
const RIVAL: f32 = 0.1;
/// One with these odds may stand in, if the likeliest is impossible.
pub(super) const STAND_IN: f32 = 0.01;
/// A flag beside a 0 is wrong, which is so rare that it takes this chance to believe it.
const FLAG_BY_A_ZERO: f32 = 0.99;
/// The views of a game's flags are at least this alike.
const LIKE_A_FLAG: f32 = 0.5;
/// A cell is covered from this strangeness on, unless it has a twin that is less strange than `ORDINARY`.
const STRANGE: f32 = 0.8;
const ORDINARY: f32 = 0.5;
/// The grounds and the tones of twins are this close.
const TWIN: f32 = 12.0;
/// The most cells that are read. A screen has room for about half as many.
const MOST_CELLS: usize = 60_000;
/// About this many cells are looked at first, to see whether the grid may be a board.
const GLANCE: usize = 31;
/// Their columns follow one another by this step.
const SCATTER: usize = 12;
/// Most of them have a label of this chance.
const AT_A_GLANCE: f32 = 0.7;
/// Other labels are tried until they have put about this many cells before the solver.
const EFFORT: usize = 30_000;
/// Mines on more than one cell in this many are a skin's tiles.
const CELLS_PER_MINE: usize = 3;
/// In a real game most numbers are no more than this.
const SMALL: u8 = 3;
/// The looks of a new game's cells are no further apart than this.
const UNIFORM: f32 = 150.0;
/// An answer is of no use if more than this share of the cells is unseen.
const MOST_UNSEEN: f32 = 0.4;
/// The skin is one that we cannot read if more than this share of the glyphs that nothing covers is in doubt.
const MOST_DOUBTED: f32 = 0.25;
/// How many times a board is read again without its doubts.
const ROUNDS: usize = 6;

#[derive(Clone)]
pub(super) struct Scene {
    pub size: Size,
    pub open: Sides,
    /// In row order. They are in no group.
    pub unseen: Vec<Cell>,
    pub patches: Vec<Patch>,
    pub groups: Vec<Group>,
}

/// What a grid shows.
pub(super) struct Sight {
    /// In a lost game, as it was before the last click.
    pub board: Board,
    pub unseen: Vec<Cell>,
    pub losing: Option<Losing>,
}

/// Whether most of a few cells from all over a grid are cells.
pub(super) fn may_be_a_board(eye: &Eye, lattice: &Lattice) -> bool {
    let (size, count) = (lattice.size, GLANCE.min(lattice.size.area()));
    let cells =
        (0..count).map(|step| Cell::new(step * size.height() / count, step * SCATTER % GLANCE * size.width() / GLANCE));
    let is_odd = |patch: &Patch| patch.strangeness > STRANGE || patch.chances.of(patch.label()) < AT_A_GLANCE;
    size.area() <= MOST_CELLS && 2 * cells.map(|cell| eye.patch(lattice.axes, cell)).filter(is_odd).count() < count
}

/// The board may go on past the sides that are `open`. `None` if the grid is not a board.
pub(super) fn read(eye: &Eye, lattice: &Lattice, open: Sides) -> Result<Option<Sight>, Error> {
    if lattice.axes.iter().any(|axis| axis.count < MIN_CELLS) {
        return Ok(None);
    }
    let mut patches = eye.patches(lattice);
    shade::lift(&mut patches, lattice.size.width());
    groups::weigh_inks(&mut patches);
    let Some(groups) = groups::sort(&patches) else { return Ok(None) };
    let mut scene = Scene { size: lattice.size, open, unseen: Vec::new(), patches, groups };
    scene.hide(strokes::crossed(eye.picture, lattice));
    groups::match_the_half_hidden(&mut scene.groups, &scene.patches, |cell| {
        eye.window(lattice.axes, lattice.size.cell(cell))
    });
    let (board, _) = scene.board(&scene.best_labels());
    groups::weigh_grounds(&mut scene.groups, &scene.patches, &board);
    if let Some(sight) = lost::read(&scene) {
        return Ok(Some(sight));
    }
    scene.settle()
}

impl Scene {
    pub fn cells(&self, group: &Group) -> impl Iterator<Item = Cell> {
        group.cells.iter().map(|&cell| self.size.cell(cell))
    }

    fn hide(&mut self, cells: Vec<Cell>) {
        self.unseen.extend(cells);
        self.unseen.sort_unstable();
        self.unseen.dedup();
        for group in &mut self.groups {
            group.cells.retain(|&cell| self.unseen.binary_search(&self.size.cell(cell)).is_err());
        }
        self.groups.retain(|group| !group.cells.is_empty());
    }

    fn patch(&self, cell: Cell) -> &Patch {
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

    fn best_labels(&self) -> Vec<Label> {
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

    /// The cells that something covers.
    pub fn covered(&self) -> Vec<Cell> {
        let is_twin = |ours: &Patch, theirs: &Patch| {
            let is_empty = ours.is_blank() && contrast(ours.tone, ours.look.ground) < TWIN;
            theirs.strangeness < ORDINARY
                && contrast(ours.look.ground, theirs.look.ground) < TWIN
                && (is_empty || ours.label() == theirs.label() && contrast(ours.tone, theirs.tone) < TWIN)
        };
        let is_covered =
            |ours: &Patch| ours.strangeness > STRANGE && !self.patches.iter().any(|theirs| is_twin(ours, theirs));
        self.size.cells().zip(&self.patches).filter(|(_, patch)| is_covered(patch)).map(|(cell, _)| cell).collect()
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
    fn fits(&self, labels: &[Label], doubts: usize) -> bool {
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
            effort > EFFORT || self.fits(&[&labels[..index], &[label], &labels[index + 1..]].concat(), doubts)
        });
        changes
    }

    /// A grid with nothing on it is taken for a new game only at a usual size.
    fn new_game(&self) -> Option<Sight> {
        let is_uniform = self.patches.iter().all(|patch| patch.look.distance(&self.patches[0].look) < UNIFORM);
        let is_new = is_uniform && sides::usual_total(self.size).is_some() && self.covered().is_empty();
        is_new.then(|| Sight { board: Board::hidden(self.size), unseen: self.unseen.clone(), losing: None })
    }

    fn settle(mut self) -> Result<Option<Sight>, Error> {
        let labels = self.best_labels();
        if labels.iter().all(|&label| label == Label::Blank) {
            return Ok(self.new_game());
        }
        let mines = self.labelled(&labels, shows_a_loss);
        let loss = self.unread_loss(&mines);
        let shows_a_hit = lost::shows_a_hit(&self, &mines);
        let hits = lost::with_hits_alone(&self, mines.clone());
        // A pointer may look like a mine, but several alike are a lost game's mines or a skin's flags.
        let is_repeated = |group: &Group| shows_a_loss(group.label()) && group.cells.len() > 1;
        let is_plain = |&&cell: &&Cell| self.patch(cell).strangeness < ORDINARY;
        let may_be_lost =
            hits.is_none() && (self.groups.iter().any(is_repeated) || mines.iter().filter(is_plain).count() > 1);
        let mut covered = self.covered();
        covered.retain(|cell| hits.is_none() || !mines.contains(cell));
        covered.extend(mines.iter().filter(|_| hits.is_none()));
        self.hide(covered);

        let labels = self.best_labels();
        let count =
            |most: u8| self.labelled(&labels, |label| matches!(label, Label::Digit(number) if number <= most)).len();
        if count(u8::MAX) == 0 || 2 * count(SMALL) < count(u8::MAX) && !self.fits(&labels, usize::MAX) {
            return loss.filter(|_| sides::usual_total(self.size).is_some()).map_or(Ok(None), Err);
        }
        let glyphs = self.labelled(&labels, |label| label != Label::Blank);
        let board = self.hide_doubts();
        let doubted = glyphs.iter().filter(|cell| self.unseen.binary_search(cell).is_ok()).count();
        let is_of_use = self.unseen.len() as f32 <= MOST_UNSEEN * self.size.area() as f32
            && doubted as f32 <= MOST_DOUBTED * glyphs.len() as f32;
        match board {
            Some(board) if is_of_use && !may_be_lost => Ok(Some(Sight { board, unseen: self.unseen, losing: hits })),
            // Some skins draw a flag as a bomb or a star, but only a lost game sets one apart.
            _ => Err(loss.filter(|_| shows_a_hit).unwrap_or_else(|| self.in_doubt(may_be_lost))),
        }
    }

    /// Hides what is in doubt until nothing is, since a cell may have been settled by one that is now unseen. `None` if
    /// that leaves no possible board.
    fn hide_doubts(&mut self) -> Option<Board> {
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
        let fits_as =
            |label: Label| self.fits(&[&labels[..index], &[label], &labels[index + 1..]].concat(), usize::MAX);
        let is_a_digit = |label: Label| matches!(label, Label::Digit(_));
        if !(is_a_digit(label) || label == Label::Flag && is_a_digit(labels[index])) || !fits_as(label) {
            return false;
        }
        let cells = |group: usize| self.cells(&self.groups[group]);
        // The network was wrong about this group, so its word on the other digits counts for nothing.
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
            let is_unsure = |chance: f32| chance * (1.0 - patch.strangeness) < SURE;
            let may_be_opened = || (0..=8).any(|number| self.allows_with(&board, cell, Tile::Clue(number)));
            is_by_a_zero(cell) && chance < FLAG_BY_A_ZERO
                || group.cells.len() == 1
                    && (is_unsure(group.chances.of(Label::Flag))
                        || (is_unsure(chance) || is_unique()) && may_be_opened())
        };
        let flags = self.groups.iter().filter(|group| group.label() == Label::Flag);
        flags.flat_map(|group| self.cells(group).filter(move |&cell| is_odd(group, cell))).collect()
    }

    /// The blanks beside an unseen cell whose tone no other of their kind has. What covers that cell may hide a glyph.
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
            let fits_as = |label| self.fits(&[&labels[..index], &[label], &labels[index + 1..]].concat(), usize::MAX);
            if self.cells(group).any(|cell| culprits.contains(&cell)) && (1..=8).map(Label::Digit).any(fits_as) {
                culprits.extend(self.cells(group));
            }
        }
        culprits
    }

    /// The refusal of a picture, with its best reading.
    fn in_doubt(&self, may_be_lost: bool) -> Error {
        let position = Position::new(self.board(&self.best_labels()).0).with_crop(self.open);
        let mut doubts = [self.unseen.clone(), conflicting_cells(&position)].concat();
        doubts.sort_unstable();
        doubts.dedup();
        let message = format!("the picture leaves {} in doubt: {}", counted(doubts.len(), "cell"), listed(&doubts));
        let otherwise = match may_be_lost {
            true => "some cells look like mines, so if the game is lost, write @ for the one that was hit",
            false => "or take a sharp screenshot of the whole board with nothing over it",
        };
        let help =
            format!("correct the best reading, which is on standard output, and give that to mine-hint; {otherwise}");
        let mut error = Error::new(ErrorKind::Ambiguous, message).help(help).on(position, doubts);
        error.details.is_draft = true;
        error
    }

    /// Sure mines show that the game is lost, even if the rest cannot be read.
    fn unread_loss(&self, mines: &[Cell]) -> Option<Error> {
        let sure: Vec<&Cell> = mines.iter().filter(|&&cell| self.is_a_sure_mine(cell)).collect();
        (sure.len() > 1 && CELLS_PER_MINE * mines.len() < self.size.area()).then(|| {
            let message = format!("the game is lost: the picture shows a mine at {}", listed([sure[0]]));
            let help =
                "the rest of it could not be read; take a screenshot before the last click, or type the board in";
            Error::new(ErrorKind::GameOver, message).help(help)
        })
    }
}

fn shows_a_loss(label: Label) -> bool {
    matches!(label, Label::Mine | Label::Crossed)
}
