//! Reads the cells of a grid, and decides whether the result is a board, a refusal or no game at all.

use super::groups::{self, Group};
use super::scene::{Losing, Scene, SeenBoard, shows_a_loss};
use super::{grounds, lost};
use crate::board::{Board, Cell, Error, ErrorKind, Position, Sides};
use crate::order::Order;
use crate::solve::conflicting_cells;
use crate::vision::classify::label::{Class, Ground, Label};
use crate::vision::classify::patch::{CellReader, ORDINARY, Patch, STRANGE};
use crate::vision::fault::{SightAdvice, SightFault};
use crate::vision::lattice::{Axis, Lattice, MIN_CELLS, MIN_CELLS_CUT_OUT, SIDES, usual_total};
use crate::vision::pixels::picture::Picture;

/// The most cells that are read. A screen has room for about half as many.
const MOST_CELLS: usize = 60_000;
/// This many cells are sampled to see whether a grid may be a board, with this step between their columns.
const GLANCE: usize = 31;
const SCATTER: usize = 12;
/// A sample passes for a cell if its likeliest label has this chance.
const AT_A_GLANCE: f32 = 0.7;
/// What the chance of a label is multiplied by on the wrong kind of ground.
const WRONG_GROUND: f32 = 0.01;
/// If more than one cell in this many looks like a mine, that is only how the game draws its tiles.
const CELLS_PER_MINE: usize = 3;
/// A cell is read only if the picture goes on this far from its middle, in cells.
const SHOWN: f32 = 0.2;
/// In a real game most numbers are no more than this.
const SMALL: u8 = 3;
/// The looks of a new game's cells are no further apart than this.
const UNIFORM: f32 = 150.0;
/// An answer is of no use if more than this share of the cells is unseen.
const MOST_UNSEEN: f32 = 0.4;
/// The skin is one that we cannot read if more than this share of the glyphs that nothing covers is in doubt.
const MOST_DOUBTED: f32 = 0.25;
/// Fewer glyphs than this are too few to judge a skin by.
const FEW: usize = 12;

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
    let is_enough = |(axis, length): (Axis, usize)| {
        axis.count >= if 2.0 * axis.count as f32 * axis.pitch > length as f32 { MIN_CELLS_CUT_OUT } else { MIN_CELLS }
    };
    if !lattice.axes.into_iter().zip([reader.picture.width, reader.picture.height]).all(is_enough) {
        return Ok(None);
    }
    let mut patches = reader.patches(lattice);
    groups::weigh_inks(&mut patches);
    groups::share(&mut patches);
    let mut grounds = grounds::weigh(lattice.size, &patches, None);
    grounds::share(lattice.size, &patches, &mut grounds);
    for (patch, ground) in patches.iter_mut().zip(&mut grounds) {
        // A number on a hidden tile was written there by the player.
        if patch.label().is_a_digit() {
            ground.0[Ground::Other.index()] += ground.of(Ground::Hidden);
        }
        patch.chances =
            patch.chances.weighed(|label: Label| label.ground().map_or(1.0, |own| ground.of(own).max(WRONG_GROUND)));
    }
    let Some(groups) = groups::sort(&patches) else { return Ok(None) };
    let mut scene = Scene { size: lattice.size, open, unseen: Vec::new(), patches, grounds, groups };
    scene.hide(lattice.size.cells().filter(|&cell| is_cut(reader.picture, lattice, cell)).collect());
    if let Some(seen) = lost::read(&scene) {
        return Ok(Some(seen));
    }
    scene.settle()
}

/// Whether the picture ends before it has shown the middle part of a cell.
fn is_cut(picture: &Picture, lattice: &Lattice, cell: Cell) -> bool {
    let middle = [lattice.axes[0].at(cell.col as f32 + 0.5), lattice.axes[1].at(cell.row as f32 + 0.5)];
    SIDES.into_iter().any(|(axis, end)| picture.reach(middle, axis, end) < SHOWN * lattice.axes[axis].pitch)
}

impl Scene {
    fn seen(&self, board: Board, losing: Option<Losing>) -> SeenBoard {
        SeenBoard {
            board,
            unseen: self.unseen.clone(),
            look_alikes: self.look_alikes(&self.unseen),
            open: self.open,
            losing,
        }
    }

    /// A grid with nothing on it is taken for a new game only at a usual size.
    fn new_game(&self) -> Option<SeenBoard> {
        let is_uniform = self.patches.iter().all(|patch| patch.look.distance(&self.patches[0].look) < UNIFORM);
        let is_new = is_uniform && usual_total(self.size).is_some() && self.covered().is_empty();
        is_new.then(|| self.seen(Board::hidden(self.size), None))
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
        let hits = lost::with_hits_alone(&self, mines.clone()).filter(|_| !self.rules_out(&labels, &mines));
        // A pointer may look like a mine, but several alike are a lost game's mines or a skin's flags.
        let is_repeated = |group: &Group| shows_a_loss(group.label()) && group.cells.len() > 1;
        let is_plain = |&&cell: &&Cell| self.patch(cell).no_cell_chance < ORDINARY;
        let may_be_lost =
            hits.is_none() && (self.groups.iter().any(is_repeated) || mines.iter().filter(is_plain).count() > 1);
        let mut covered = self.covered();
        let illegible = covered.iter().filter(|&&cell| self.patch(cell).is_in_plain_view()).count();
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
        self.open_if_cut_out();
        let board = self.hide_doubts();
        let doubted = glyphs.iter().filter(|cell| self.unseen.binary_search(cell).is_ok()).count() + illegible;
        let is_of_use = self.unseen.len() as f32 <= MOST_UNSEEN * self.size.area() as f32
            && doubted as f32 <= MOST_DOUBTED * (glyphs.len() + illegible).max(FEW) as f32;
        match board {
            Some(mut board) if is_of_use && !may_be_lost => {
                self.confirm(&mut board);
                Ok(Some(self.seen(board, hits)))
            }
            // A keypad or a sudoku is more likely than a tiny board that cannot be read.
            _ if self.size.width().min(self.size.height()) < MIN_CELLS && loss.is_none() => Ok(None),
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
        doubts.order();
        doubts.dedup();
        let fault = SightFault::CellsInDoubt { cells: doubts.clone() };
        let mut error = Error::new(ErrorKind::Ambiguous, fault).help(SightAdvice::CorrectTheReading);
        (error.details.is_draft, error.details.look_alikes) = (true, self.look_alikes(&doubts));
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
