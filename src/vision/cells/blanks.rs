//! Decides which *blanks*, the cells without a glyph, are hidden and which are zeros.
//!
//! A 0 never touches a hidden cell, so a connected region of blanks is either all hidden or all zeros. A region must be
//! hidden if a number has nowhere else for its mines. Those regions and the flags are examples of how this game draws a
//! hidden cell, and the numbers are examples of an opened one. Each other region joins the kind that it looks more
//! like, and a blank that does not look like the rest of its kind is in doubt.

use std::ops::Range;

use crate::board::{Board, Cell, Size, Tile};
use crate::vision::classify::label::Label;
use crate::vision::classify::patch::{Look, Patch};
use crate::vision::pixels::picture::{contrast, median};

/// Two looks are the same if they are this close, and are of different things if they are this far apart.
const ALIKE: f32 = 8.0;
const UNLIKE: f32 = 50.0;
/// This is added to both sides of a ratio of distances, so that noise cannot make it extreme.
const NOISE: f32 = 0.5;
/// A region is hidden if its median [openness](Blank::openness) is below this range, and zeros if it is above.
const UNDECIDED: Range<f32> = 0.6..0.8;
/// The same for a region of at least `LARGE` cells with no flag beside it, which is seldom hidden unless it must be.
const UNDECIDED_IF_LARGE: Range<f32> = 0.25..0.45;
const LARGE: usize = 6;
/// Zeros beside a flag are rare, so such a region needs this much openness.
const ZEROS_BY_A_FLAG: f32 = 1.5;
/// One blank is in doubt if it is among zeros with less openness than the first, or among hidden cells with more than
/// the second.
const TOO_HIDDEN: f32 = 0.25;
const TOO_OPEN: f32 = 2.5;
/// The pointer may make this many hidden cells look opened. Reading them as hidden can make no mark wrong.
const UNDER_THE_POINTER: usize = 2;
/// A seam is a change of colour at this many places in a region, each greater than the usual change by this much.
const SEAM_LENGTH: usize = 5;
const SEAM_CONTRAST: f32 = 20.0;
/// A flat blank is no hidden cell if fewer than one in this many of the hidden examples are like it.
const FEW: usize = 4;
/// The most examples that are taken from a set of cells.
const EXAMPLES: usize = 48;

/// Blanks that are connected.
struct Region {
    cells: Vec<Cell>,
    /// Whether some number, or some mine that is shown, needs it to be hidden.
    is_needed: bool,
    /// Whether it is beside a flag, a question mark or a mine.
    touches_a_mark: bool,
}

/// Some cells that show how the game draws hidden cells, or opened ones.
struct Examples(Vec<(Cell, Look)>);

impl Examples {
    fn new(cells: impl Iterator<Item = (Cell, Look)>) -> Self {
        let all: Vec<(Cell, Look)> = cells.collect();
        Self(all.iter().copied().step_by(all.len().div_ceil(EXAMPLES).max(1)).collect())
    }

    /// How unlike them a cell looks. Where there are enough, the third nearest counts, since one or two may be wrong.
    fn distance(&self, (cell, look): (Cell, Look)) -> f32 {
        let mut nearest = [f32::MAX; 3];
        for (_, other) in self.0.iter().filter(|other| other.0 != cell || self.0.len() == 1) {
            nearest[2] = nearest[2].min(look.distance(other));
            nearest.sort_by(f32::total_cmp);
        }
        nearest[(self.0.len().saturating_sub(1) / 4).min(2)]
    }
}

/// A blank, and how far its look is from each kind of example.
struct Blank {
    cell: Cell,
    to_hidden: f32,
    to_opened: f32,
}

impl Blank {
    /// Above 1 if it looks more opened than hidden. `gap` is how far apart those two kinds look. It caps the distance
    /// to the numbers, since in some games they have backgrounds of their own, and a 0 then looks like neither kind.
    fn openness(&self, gap: f32) -> f32 {
        (self.to_hidden + NOISE) / (self.to_opened.min(gap) + NOISE)
    }
}

/// Sets the zeros on a board whose blanks are all hidden so far. Returns the blanks that are in doubt.
pub(super) fn open_zeros(board: &mut Board, patches: &[Patch], labels: &[Label]) -> Vec<Cell> {
    let (size, regions) = (board.size(), regions(board, labels));
    let seen = |cell: Cell| (cell, patches[size.index(cell)].look);
    let all_blanks = || regions.iter().flat_map(|region| region.cells.iter().copied());
    let opened = Examples::new(size.cells().filter(|&cell| board[cell].is_open()).map(seen));
    if opened.0.is_empty() {
        return Vec::new();
    }
    let to_opened = |cell: Cell| opened.distance(seen(cell));
    let mut hidden_regions: Vec<&Region> = regions.iter().filter(|region| region.is_needed).collect();
    let is_by_looks_alone = hidden_regions.is_empty() && board.flags() == 0;
    if hidden_regions.is_empty() {
        hidden_regions.extend(likeliest_hidden(&regions, board, labels, to_opened));
    }
    let mut hidden = Examples::new(hidden_regions.iter().flat_map(|region| &region.cells).copied().map(seen));
    hidden.0.extend(Examples::new(board.flag_cells().map(seen)).0);
    if hidden.0.is_empty() {
        // No blank touches a mine, so the game is over and every blank is a 0.
        all_blanks().for_each(|cell| board[cell] = Tile::Clue(0));
        return all_blanks().filter(|&cell| to_opened(cell) > UNLIKE).collect();
    }

    let gap = median(hidden.0.iter().map(|&example| opened.distance(example)).collect());
    let measure = |&cell: &Cell| Blank { cell, to_hidden: hidden.distance(seen(cell)), to_opened: to_opened(cell) };
    let mut doubts = Vec::new();
    for region in &regions {
        doubts.extend(settle(board, region, &region.cells.iter().map(measure).collect::<Vec<Blank>>(), gap));
        doubts.extend(seam(&region.cells, size, patches, labels));
    }
    // A window can join zeros to hidden cells, so the other doubts wait until it is unseen.
    let window = under_a_window(all_blanks().map(seen).collect(), &hidden, &opened);
    if !window.is_empty() {
        window
    } else if is_by_looks_alone && (gap < ALIKE / 2.0 || !doubts.is_empty()) {
        // With no number or flag to show which blanks are hidden, any doubt is a doubt of them all.
        all_blanks().collect()
    } else {
        doubts
    }
}

/// Where no region must be hidden: of those that are beside a flag or that a number may need, the least like the
/// numbers.
fn likeliest_hidden<'a>(
    regions: &'a [Region],
    board: &Board,
    labels: &[Label],
    to_opened: impl Fn(Cell) -> f32,
) -> Option<&'a Region> {
    let unlikeness = |region: &Region| median(region.cells.iter().map(|&cell| to_opened(cell)).collect());
    let lacks_a_mine =
        |cell| matches!(board[cell], Tile::Clue(number) if marks_around(board.size(), labels, cell) < number.into());
    let are_mines_hidden = board.size().cells().any(lacks_a_mine);
    let likely =
        regions.iter().filter(|region| are_mines_hidden || region.touches_a_mark && unlikeness(region) > ALIKE);
    likely.max_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b)))
}

/// Leaves a region hidden or makes it zeros. Returns its blanks that do not look the part.
fn settle(board: &mut Board, region: &Region, blanks: &[Blank], gap: f32) -> Vec<Cell> {
    let cells = |test: &dyn Fn(&Blank) -> bool| -> Vec<Cell> {
        blanks.iter().filter(|blank| test(blank)).map(|blank| blank.cell).collect()
    };
    let openness = median(blanks.iter().map(|blank| blank.openness(gap)).collect());
    let undecided = if blanks.len() >= LARGE && !region.touches_a_mark { UNDECIDED_IF_LARGE } else { UNDECIDED };
    let is_unlike_numbers = median(blanks.iter().map(|blank| blank.to_opened).collect()) > UNLIKE;
    let is_hidden = region.is_needed
        || openness < undecided.start
        || region.touches_a_mark && (openness < ZEROS_BY_A_FLAG || is_unlike_numbers);
    if !is_hidden {
        region.cells.iter().for_each(|&cell| board[cell] = Tile::Clue(0));
        return cells(&|blank| {
            openness < undecided.end || blank.openness(gap) < TOO_HIDDEN || blank.to_opened > UNLIKE
        });
    }
    let mut doubts = cells(&|blank| blank.to_hidden.min(blank.to_opened) > UNLIKE);
    // A glyph too faint to see joins zeros to hidden cells. Those zeros are then among the hidden examples, which
    // lowers their openness, so it is also enough that they look just like the numbers.
    let look_opened = cells(&|blank| {
        blank.openness(gap) > TOO_OPEN && blank.to_opened < UNLIKE || blank.to_opened < (gap / 4.0).min(ALIKE)
    });
    if look_opened.len() > UNDER_THE_POINTER || look_opened.len() == blanks.len() {
        doubts.extend(look_opened);
    }
    doubts
}

/// The blanks that are flat, and look like neither kind of cell.
fn under_a_window(blanks: Vec<(Cell, Look)>, hidden: &Examples, opened: &Examples) -> Vec<Cell> {
    let are_zeros_like_numbers = blanks.iter().filter(|&&blank| opened.distance(blank) < ALIKE).count() >= LARGE;
    let furthest_zero = if are_zeros_like_numbers { UNLIKE / 2.0 } else { UNLIKE };
    let is_covered = |&(cell, look): &(Cell, Look)| {
        let alike = || hidden.0.iter().filter(|example| look.distance(&example.1) < UNLIKE).count();
        look.is_flat() && opened.distance((cell, look)) > furthest_zero && FEW * alike() < hidden.0.len()
    };
    blanks.into_iter().filter(is_covered).map(|(cell, _)| cell).collect()
}

fn is_a_mark(label: Label) -> bool {
    !matches!(label, Label::Blank | Label::Digit(_) | Label::NoCell)
}

fn marks_around(size: Size, labels: &[Label], cell: Cell) -> usize {
    size.neighbours(cell).filter(|&near| is_a_mark(labels[size.index(near)])).count()
}

/// The cells along a sudden change of colour within a region. That is a sign that it is really two: zeros and hidden
/// cells, with something over the numbers between them.
fn seam(region: &[Cell], size: Size, patches: &[Patch], labels: &[Label]) -> Vec<Cell> {
    // Both colours must change, since a wide gap between tiles can tint the ground alone.
    let step = |cells: [Cell; 2]| {
        let [one, other] = cells.map(|cell| &patches[size.index(cell)]);
        contrast(one.look.ground, other.look.ground).min(contrast(one.tone, other.tone))
    };
    let pairs = region
        .iter()
        .flat_map(|&cell| [(cell, Cell::new(cell.row + 1, cell.col)), (cell, Cell::new(cell.row, cell.col + 1))]);
    let pairs = pairs.filter(|&(_, next)| size.contains(next) && labels[size.index(next)] == Label::Blank);
    let steps: Vec<(Cell, f32)> = pairs.map(|(cell, next)| (cell, step([cell, next]))).collect();
    if steps.len() < SEAM_LENGTH {
        return Vec::new();
    }
    let bar = SEAM_CONTRAST + 2.0 * median(steps.iter().map(|step| step.1).collect());
    let seam: Vec<Cell> = steps.into_iter().filter(|step| step.1 > bar).map(|step| step.0).collect();
    if seam.len() < SEAM_LENGTH { Vec::new() } else { seam }
}

/// The connected regions of blanks.
fn regions(board: &Board, labels: &[Label]) -> Vec<Region> {
    let size = board.size();
    let (mut regions, mut region_of) = (Vec::new(), vec![None; size.area()]);
    for first in size.cells() {
        let (mut cells, mut waiting) = (Vec::new(), vec![first]);
        while let Some(cell) = waiting.pop() {
            if labels[size.index(cell)] == Label::Blank && region_of[size.index(cell)].is_none() {
                region_of[size.index(cell)] = Some(regions.len());
                cells.push(cell);
                waiting.extend(size.neighbours(cell));
            }
        }
        let touches_a_mark = cells.iter().any(|&cell| marks_around(size, labels, cell) > 0);
        regions.extend((!cells.is_empty()).then_some(Region { cells, is_needed: false, touches_a_mark }));
    }
    // A number needs a region if its other neighbours are too few for its mines. On the edge it may have more of them.
    for cell in size.cells() {
        let unopened =
            || size.neighbours(cell).filter(|&near| !board[near].is_open()).map(|near| region_of[size.index(near)]);
        for region in unopened().flatten() {
            regions[region].is_needed |= match labels[size.index(cell)] {
                Label::Digit(number) if size.neighbours(cell).count() == 8 => {
                    unopened().filter(|&other| other != Some(region)).count() < number.into()
                }
                label => label == Label::Mine,
            };
        }
    }
    regions
}
