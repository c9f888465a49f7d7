//! Which cells without a glyph are hidden, and which are zeros.
//!
//! A 0 never touches a hidden cell, so a connected region of blanks is all one or all the other. The numbers show
//! some regions to be hidden, and the rest are compared with those and with the numbers' own backgrounds.

use super::label::Label;
use super::patch::{Look, Patch};
use super::picture::{contrast, median};
use crate::board::{Board, Cell, Size, Tile};

/// Looks that are this close are the same, and those this far apart are of different things.
const ALIKE: f32 = 8.0;
const UNLIKE: f32 = 50.0;
/// Every distance between looks is taken to have this much noise in it.
const NOISE: f32 = 0.5;
/// A blank's leaning is its distance from hidden cells over its distance from opened ones. A region is hidden if
/// the middle one is under the first of these, and opened if it is over the second.
const LEANING: (f32, f32) = (0.6, 0.8);
/// The same for a region of `LARGE` cells that no number needs and no flag touches, which is seldom hidden.
const LEANING_IF_LARGE: (f32, f32) = (0.25, 0.45);
const LARGE: usize = 6;
/// Zeros beside a flag are rare, and each must lean this far.
const LEANING_BY_A_FLAG: f32 = 1.5;
/// A blank is odd in an opened region below the first leaning, and in a hidden one above the second.
const ODD: (f32, f32) = (0.25, 2.5);
/// This many odd cells among hidden ones are the pointer's, and reading them as hidden can make no mark wrong.
const UNDER_THE_POINTER: usize = 2;
/// A seam has at least this many steps, more than a cell under the pointer makes, each this much above the usual.
const SEAM: (usize, f32) = (5, 20.0);
/// A flat blank is no hidden cell if fewer than one in this many of those are like it.
const FEW: usize = 4;
/// How many cells of each kind stand for it.
const SAMPLES: usize = 48;

struct Region {
    cells: Vec<Cell>,
    /// Whether some number, or some mine that is shown, needs it to be hidden.
    is_needed: bool,
    touches_a_mark: bool,
}

/// The looks of some cells of one kind.
struct Kind(Vec<(Cell, Look)>);

impl Kind {
    /// The distance to the third nearest other cell, so that one odd cell speaks for nothing.
    fn distance(&self, (cell, look): (Cell, Look)) -> f32 {
        let mut nearest = [f32::MAX; 3];
        for (_, other) in self.0.iter().filter(|other| other.0 != cell || self.0.len() == 1) {
            nearest[2] = nearest[2].min(look.distance(other));
            nearest.sort_by(f32::total_cmp);
        }
        nearest[(self.0.len().saturating_sub(1) / 4).min(2)]
    }
}

/// Sets the zeros on a board whose blanks are all hidden. Returns the cells whose looks disagree with that.
pub(super) fn open_zeros(board: &mut Board, patches: &[Patch], labels: &[Label]) -> Vec<Cell> {
    let size = board.size();
    let regions = regions(board, labels);
    let seen = |cell: Cell| (cell, patches[size.index(cell)].look);
    let kind = |cells: Vec<Cell>| {
        Kind(cells.iter().step_by(cells.len().div_ceil(SAMPLES).max(1)).map(|&cell| seen(cell)).collect())
    };
    let cells = |test: fn(&Region) -> bool| {
        regions.iter().filter(move |region| test(region)).flat_map(|region| region.cells.iter().copied())
    };
    let opened = kind(size.cells().filter(|&cell| board[cell].is_open()).collect());
    if opened.0.is_empty() {
        return Vec::new();
    }
    let flags = kind(size.cells().filter(|&cell| board[cell] == Tile::Flag).collect());
    let mut hidden = kind(cells(|region| region.is_needed).collect());
    let is_guessed = hidden.0.is_empty();
    if is_guessed {
        // Blanks that are beside flags, or that the numbers may need, are hidden if they are unlike opened cells.
        let unlikeness =
            |region: &Region| median(region.cells.iter().map(|&cell| opened.distance(seen(cell))).collect());
        let is_short = size
            .cells()
            .any(|cell| matches!(board[cell], Tile::Clue(number) if marks_around(size, labels, cell) < number.into()));
        let likely = regions.iter().filter(|region| is_short || region.touches_a_mark && unlikeness(region) > ALIKE);
        hidden = kind(
            likely
                .max_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b)))
                .map_or_else(Vec::new, |region| region.cells.clone()),
        );
    }
    let has_flags = !flags.0.is_empty();
    hidden.0.extend(flags.0);
    if hidden.0.is_empty() {
        // No blank touches a mine, so the game ended with only zeros blank.
        cells(|_| true).for_each(|cell| board[cell] = Tile::Clue(0));
        return cells(|_| true).filter(|&cell| opened.distance(seen(cell)) > UNLIKE).collect();
    }
    // Where numbers have backgrounds of their own, a 0 is like neither kind. It is no further from them than this.
    let gap = median(hidden.0.iter().map(|&sample| opened.distance(sample)).collect());
    let mut doubts = Vec::new();
    for region in &regions {
        let distances: Vec<(f32, f32)> =
            region.cells.iter().map(|&cell| (hidden.distance(seen(cell)), opened.distance(seen(cell)))).collect();
        let leaning = |&(to_hidden, to_opened): &(f32, f32)| (to_hidden + NOISE) / (to_opened.min(gap) + NOISE);
        let those = |test: &dyn Fn(&(f32, f32)) -> bool| {
            region
                .cells
                .iter()
                .zip(&distances)
                .filter(|(_, distances)| test(distances))
                .map(|(&cell, _)| cell)
                .collect::<Vec<Cell>>()
        };
        let middle = median(distances.iter().map(leaning).collect());
        let (low, high) =
            if region.cells.len() >= LARGE && !region.touches_a_mark { LEANING_IF_LARGE } else { LEANING };
        let is_like_neither = median(distances.iter().map(|distances| distances.1).collect()) > UNLIKE;
        let is_hidden = region.is_needed
            || middle < low
            || region.touches_a_mark && (middle < LEANING_BY_A_FLAG || is_like_neither);
        if is_hidden {
            // A glyph too faint to see joins zeros to hidden cells, and then the zeros pass for hidden samples too.
            let odd = those(&|distances| {
                leaning(distances) > ODD.1 && distances.1 < UNLIKE || distances.1 < (gap / 4.0).min(ALIKE)
            });
            let is_all_odd = odd.len() == region.cells.len();
            doubts.extend(those(&|distances| distances.0.min(distances.1) > UNLIKE));
            doubts.extend(if odd.len() > UNDER_THE_POINTER || is_all_odd { odd } else { Vec::new() });
        } else {
            // Something that covers the board is no 0.
            doubts.extend(those(&|distances| middle < high || leaning(distances) < ODD.0 || distances.1 > UNLIKE));
            region.cells.iter().for_each(|&cell| board[cell] = Tile::Clue(0));
        }
        doubts.extend(seam(&region.cells, size, patches, labels));
    }
    // A window over the board can join zeros to hidden cells. They are judged again once it is unseen.
    let has_plain_zeros = cells(|_| true).filter(|&cell| opened.distance(seen(cell)) < ALIKE).count() >= LARGE;
    let no_zero = if has_plain_zeros { UNLIKE / 2.0 } else { UNLIKE };
    let is_a_window = |&cell: &Cell| {
        let look = seen(cell).1;
        let alike = || hidden.0.iter().filter(|sample| look.distance(&sample.1) < UNLIKE).count();
        look.is_flat() && opened.distance(seen(cell)) > no_zero && FEW * alike() < hidden.0.len()
    };
    let window: Vec<Cell> = cells(|_| true).filter(is_a_window).collect();
    if !window.is_empty() {
        return window;
    }
    // Where only their looks say which blanks are hidden, those must leave no doubt.
    if is_guessed && !has_flags && (gap < ALIKE / 2.0 || !doubts.is_empty()) {
        return cells(|_| true).collect();
    }
    doubts
}

fn is_a_mark(label: Label) -> bool {
    !matches!(label, Label::Blank | Label::Digit(_) | Label::NoCell)
}

fn marks_around(size: Size, labels: &[Label], cell: Cell) -> usize {
    size.neighbours(cell).filter(|&near| is_a_mark(labels[size.index(near)])).count()
}

/// The cells along a sudden change of ground within a region. Where something covers the numbers between zeros and
/// hidden cells, it joins them into one.
fn seam(region: &[Cell], size: Size, patches: &[Patch], labels: &[Label]) -> Vec<Cell> {
    // A wide gap between tiles can tinge a ground, but hardly the whole cell's tone.
    let step = |cells: [Cell; 2]| {
        let [one, other] = cells.map(|cell| &patches[size.index(cell)]);
        contrast(one.look.ground, other.look.ground).min(contrast(one.tone, other.tone))
    };
    let pairs = region
        .iter()
        .flat_map(|&cell| [(cell, Cell::new(cell.row + 1, cell.col)), (cell, Cell::new(cell.row, cell.col + 1))]);
    let pairs = pairs.filter(|&(_, next)| size.contains(next) && labels[size.index(next)] == Label::Blank);
    let steps: Vec<(Cell, f32)> = pairs.map(|(cell, next)| (cell, step([cell, next]))).collect();
    if steps.len() < SEAM.0 {
        return Vec::new();
    }
    let bar = SEAM.1 + 2.0 * median(steps.iter().map(|step| step.1).collect());
    let seam: Vec<Cell> = steps.into_iter().filter(|step| step.1 > bar).map(|step| step.0).collect();
    if seam.len() < SEAM.0 { Vec::new() } else { seam }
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
    // The numbers on the edge have no say: the board may go on beyond it.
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
