//! Reads the cells of a grid, and decides whether the result is a board, a refusal or no game at all.

use super::groups::{self, Group};
use super::scene::{ORDINARY, STRANGE, Scene, SeenBoard, shows_a_loss};
use super::{lost, shade, strokes};
use crate::board::{Board, Cell, Error, ErrorKind, Position, Sides};
use crate::solve::conflicting_cells;
use crate::vision::classify::label::Label;
use crate::vision::classify::patch::{CellReader, Patch};
use crate::vision::fault::{SightAdvice, SightFault};
use crate::vision::lattice::{Lattice, MIN_CELLS, usual_total};

/// The most cells that are read. A screen has room for about half as many.
const MOST_CELLS: usize = 60_000;
/// This many cells are sampled to see whether a grid may be a board, with this step between their columns.
const GLANCE: usize = 31;
const SCATTER: usize = 12;
/// A sample passes for a cell if its likeliest label has this chance.
const AT_A_GLANCE: f32 = 0.7;
/// If more than one cell in this many looks like a mine, that is only how the game draws its tiles.
const CELLS_PER_MINE: usize = 3;
/// In a real game most numbers are no more than this.
const SMALL: u8 = 3;
/// The looks of a new game's cells are no further apart than this.
const UNIFORM: f32 = 150.0;
/// An answer is of no use if more than this share of the cells is unseen.
const MOST_UNSEEN: f32 = 0.4;
/// The skin is one that we cannot read if more than this share of the glyphs that nothing covers is in doubt.
const MOST_DOUBTED: f32 = 0.25;

/// A quick test: whether most of some samples from all over a grid look like cells.
pub(crate) fn may_be_a_board(reader: &CellReader, lattice: &Lattice) -> bool {
    let (size, count) = (lattice.size, GLANCE.min(lattice.size.area()));
    let cells =
        (0..count).map(|step| Cell::new(step * size.height() / count, step * SCATTER % GLANCE * size.width() / GLANCE));
    let is_odd = |patch: &Patch| patch.no_cell_chance > STRANGE || patch.chances.of(patch.label()) < AT_A_GLANCE;
    size.area() <= MOST_CELLS && 2 * cells.map(|cell| reader.patch(lattice.axes, cell)).filter(is_odd).count() < count
}

/// The board may go on past the sides that are `open`. `None` if the grid is not a board.
pub(crate) fn read(reader: &CellReader, lattice: &Lattice, open: Sides) -> Result<Option<SeenBoard>, Error> {
    if lattice.axes.iter().any(|axis| axis.count < MIN_CELLS) {
        return Ok(None);
    }
    let mut patches = reader.patches(lattice);
    shade::lift(&mut patches, lattice.size.width());
    groups::weigh_inks(&mut patches);
    let Some(groups) = groups::sort(&patches) else { return Ok(None) };
    let mut scene = Scene { size: lattice.size, open, unseen: Vec::new(), patches, groups };
    scene.hide(strokes::crossed(reader.picture, lattice));
    groups::match_the_half_hidden(&mut scene.groups, &scene.patches, |cell| {
        reader.window(lattice.axes, lattice.size.cell(cell))
    });
    let (board, _) = scene.board(&scene.best_labels());
    groups::weigh_grounds(&mut scene.groups, &scene.patches, &board);
    if let Some(seen) = lost::read(&scene) {
        return Ok(Some(seen));
    }
    scene.settle()
}

impl Scene {
    /// A grid with nothing on it is taken for a new game only at a usual size.
    fn new_game(&self) -> Option<SeenBoard> {
        let is_uniform = self.patches.iter().all(|patch| patch.look.distance(&self.patches[0].look) < UNIFORM);
        let is_new = is_uniform && usual_total(self.size).is_some() && self.covered().is_empty();
        is_new.then(|| SeenBoard { board: Board::hidden(self.size), unseen: self.unseen.clone(), losing: None })
    }

    /// Reads a game that does not show all its mines. `None` if the glyphs are not those of a game.
    fn settle(mut self) -> Result<Option<SeenBoard>, Error> {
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
        let is_plain = |&&cell: &&Cell| self.patch(cell).no_cell_chance < ORDINARY;
        let may_be_lost =
            hits.is_none() && (self.groups.iter().any(is_repeated) || mines.iter().filter(is_plain).count() > 1);
        let mut covered = self.covered();
        if hits.is_some() {
            covered.retain(|cell| !mines.contains(cell));
        } else {
            covered.extend(mines);
        }
        self.hide(covered);

        let labels = self.best_labels();
        if self.has_half_cells(&labels) {
            return Ok(None);
        }
        if !self.has_a_games_numbers(&labels) {
            return loss.filter(|_| usual_total(self.size).is_some()).map_or(Ok(None), Err);
        }
        let glyphs = self.labelled(&labels, |label| label != Label::Blank);
        let board = self.hide_doubts();
        let doubted = glyphs.iter().filter(|cell| self.unseen.binary_search(cell).is_ok()).count();
        let is_of_use = self.unseen.len() as f32 <= MOST_UNSEEN * self.size.area() as f32
            && doubted as f32 <= MOST_DOUBTED * glyphs.len() as f32;
        match board {
            Some(board) if is_of_use && !may_be_lost => {
                Ok(Some(SeenBoard { board, unseen: self.unseen, losing: hits }))
            }
            // Some games draw flags as bombs, so the game is called lost only if one of them stands out as hit.
            _ => Err(loss.filter(|_| shows_a_hit).unwrap_or_else(|| self.in_doubt(may_be_lost))),
        }
    }

    /// Whether there are numbers, and they are mostly small or else make a possible board. A calendar's do not.
    fn has_a_games_numbers(&self, labels: &[Label]) -> bool {
        let up_to =
            |most: u8| self.labelled(labels, |label| matches!(label, Label::Digit(number) if number <= most)).len();
        let all = up_to(u8::MAX);
        all > 0 && (2 * up_to(SMALL) >= all || self.fits(labels, usize::MAX))
    }

    /// Whether the numbers keep to every other row and column, as they do on a grid that is twice too fine.
    fn has_half_cells(&self, labels: &[Label]) -> bool {
        const TELLING: usize = 5;
        let numbers = self.labelled(labels, |label| matches!(label, Label::Digit(_)));
        let mut by_parity = [0; 4];
        numbers.iter().for_each(|cell| by_parity[cell.row % 2 * 2 + cell.col % 2] += 1);
        by_parity.into_iter().any(|count| count >= TELLING && 10 * count >= 9 * numbers.len())
    }

    /// The refusal of a picture, with its best reading.
    fn in_doubt(&self, may_be_lost: bool) -> Error {
        let position = Position::new(self.board(&self.best_labels()).0).with_crop(self.open);
        let mut doubts = [self.unseen.clone(), conflicting_cells(&position)].concat();
        doubts.sort_unstable();
        doubts.dedup();
        let fault = SightFault::CellsInDoubt { cells: doubts.clone() };
        let mut error = Error::new(ErrorKind::Ambiguous, fault).help(SightAdvice::CorrectTheReading);
        error.details.is_draft = true;
        if may_be_lost {
            error = error.help(SightAdvice::MinesMayMeanALoss);
        }
        error.on(position, doubts)
    }

    /// Sure mines show that the game is lost, even if the rest cannot be read.
    fn unread_loss(&self, mines: &[Cell]) -> Option<Error> {
        let sure: Vec<Cell> = mines.iter().copied().filter(|&cell| self.is_a_sure_mine(cell)).collect();
        (sure.len() > 1 && CELLS_PER_MINE * mines.len() < self.size.area()).then(|| {
            let fault = SightFault::LostAndUnreadable { mine: sure[0] };
            Error::new(ErrorKind::GameOver, fault).help(SightAdvice::TypeInstead)
        })
    }
}
