//! Finds what has been drawn over a board, such as a ring or an arrow. No glyph crosses the border of its cell.

use rustc_hash::FxHashSet;

use crate::board::Cell;
use crate::vision::lattice::Lattice;
use crate::vision::pixels::picture::{Colour, Picture, contrast, median_colour};

/// A border is looked at in this many places, which leave out this much of each end, where a tile may be rounded.
const PLACES: usize = 9;
const CORNER: f32 = 0.14;
/// Its own colours are those at these distances from it, in cells.
const BESIDE: [f32; 7] = [0.0, -0.05, 0.05, -0.1, 0.1, -0.2, 0.2];
/// Ink differs from all of them by this much, and from the rest of its stroke by less than this.
const STANDS_OUT: f32 = 55.0;
const SAME_INK: f32 = 35.0;
/// It is the colour of less than this share of what lies on and beside the borders, of which this many are looked at.
const RARE: (f32, usize) = (0.12, 100);
/// A stroke is at least this many cells long, and covers at most this share of the cells that it spans.
const LONG: f32 = 1.5;
const THIN: f32 = 0.5;
/// Further strokes in the same ink are at least this long.
const SHORT: f32 = 0.9;
/// A stroke is followed this many cells beyond the grid.
const BEYOND: f32 = 2.0;
/// Ink this near a cell's edge leaves its glyph in view.
const RIM: f32 = 0.14;

type Pixel = [usize; 2];

/// The border of a cell that begins at a corner of the grid, and lies across an axis.
#[derive(Clone, Copy)]
struct Border {
    corner: [usize; 2],
    axis: usize,
}

impl Border {
    /// Pixels along it or `beside` it, but for this much of each end.
    fn pixels(self, lattice: &Lattice, beside: f32, ends: f32) -> impl Iterator<Item = Pixel> + Clone {
        (0..PLACES).map(move |place| {
            let along = ends + (1.0 - 2.0 * ends) * place as f32 / (PLACES - 1) as f32;
            let offset = |axis: usize| if axis == self.axis { beside } else { along };
            [0, 1].map(|axis| lattice.axes[axis].at(self.corner[axis] as f32 + offset(axis)) as usize)
        })
    }

    /// A pixel on it that is unlike the rest of it, and unlike the cells on both sides.
    fn blot(self, picture: &Picture, lattice: &Lattice) -> Option<Pixel> {
        let colour = |[x, y]: Pixel| picture.pixel(x, y);
        let usual = |beside: f32| median_colour(self.pixels(lattice, beside, CORNER).map(colour));
        let oddness = |pixel: Pixel, usual: &[Colour]| {
            usual.iter().map(|&usual| contrast(colour(pixel), usual)).fold(f32::MAX, f32::min)
        };
        // Most borders are even, and need no closer look.
        let (pixels, on_it) = (self.pixels(lattice, 0.0, CORNER), [usual(0.0)]);
        pixels.clone().find(|&pixel| oddness(pixel, &on_it) > STANDS_OUT)?;
        let around = BESIDE.map(usual);
        let oddest = pixels.max_by(|&one, &other| oddness(one, &around).total_cmp(&oddness(other, &around)))?;
        (oddness(oddest, &around) > STANDS_OUT).then_some(oddest)
    }
}

/// The cells that a stroke runs through, in row order.
pub(super) fn crossed(picture: &Picture, lattice: &Lattice) -> Vec<Cell> {
    let (colour, borders) = (|[x, y]: Pixel| picture.pixel(x, y), borders(lattice));
    let some = borders.iter().step_by(borders.len().div_ceil(RARE.1));
    let common: Vec<Colour> = some
        .flat_map(|border| BESIDE.map(|beside| border.pixels(lattice, beside, CORNER)))
        .flatten()
        .map(colour)
        .collect();
    let is_rare = |&pixel: &Pixel| {
        let alike = common.iter().filter(|&&other| contrast(colour(pixel), other) < SAME_INK);
        (alike.count() as f32) < RARE.0 * common.len() as f32
    };
    let (mut visited, mut places, mut inks) = (FxHashSet::default(), Vec::new(), Vec::new());
    for start in borders.iter().filter_map(|border| border.blot(picture, lattice)).filter(is_rare) {
        let stroke = flood(picture, lattice, start, &mut visited);
        if is_a_stroke(&stroke, lattice, LONG) {
            places.extend(stroke);
            inks.push(colour(start));
        }
    }
    let is_inked = |&pixel: &Pixel| inks.iter().any(|&ink| contrast(colour(pixel), ink) < SAME_INK);
    visited.clear();
    for start in borders.iter().flat_map(|border| border.pixels(lattice, 0.0, 0.0)).filter(is_inked) {
        let stroke = flood(picture, lattice, start, &mut visited);
        if is_a_stroke(&stroke, lattice, SHORT) {
            places.extend(stroke);
        }
    }
    // A place before the grid has a negative fraction.
    places.retain(|place| place.iter().all(|at| (RIM..1.0 - RIM).contains(&at.fract())));
    let mut cells: Vec<Cell> = places.iter().map(|&[across, down]| Cell::new(down as usize, across as usize)).collect();
    cells.retain(|&cell| lattice.size.contains(cell));
    cells.sort_unstable();
    cells.dedup();
    cells
}

fn borders(lattice: &Lattice) -> Vec<Border> {
    let counts = lattice.axes.map(|axis| axis.count);
    let corners = (0..=counts[1]).flat_map(|row| (0..=counts[0]).map(move |col| [col, row]));
    let all = corners.flat_map(|corner| [0, 1].map(|axis| Border { corner, axis }));
    all.filter(|border| border.corner[1 - border.axis] < counts[1 - border.axis]).collect()
}

/// Whether the pixels at these places make a thin shape of at least this length.
fn is_a_stroke(places: &[[f32; 2]], lattice: &Lattice, length: f32) -> bool {
    let [width, height] = [0, 1].map(|axis| {
        let along = places.iter().map(|place| place[axis]);
        along.clone().fold(f32::MIN, f32::max) - along.fold(f32::MAX, f32::min)
    });
    let area = places.len() as f32 / (lattice.axes[0].pitch * lattice.axes[1].pitch);
    width.max(height) > length && area < THIN * width.max(1.0) * height.max(1.0)
}

/// The places on the grid, in cells, of the new pixels of one colour that are joined to a first.
fn flood(picture: &Picture, lattice: &Lattice, start: Pixel, visited: &mut FxHashSet<Pixel>) -> Vec<[f32; 2]> {
    let (ink, mut waiting, mut places) = (picture.pixel(start[0], start[1]), vec![start], Vec::new());
    while let Some(pixel @ [x, y]) = waiting.pop() {
        let place = [0, 1].map(|axis| (pixel[axis] as f32 + 0.5 - lattice.axes[axis].start) / lattice.axes[axis].pitch);
        let is_near = (0..2).all(|axis| (-BEYOND..lattice.axes[axis].count as f32 + BEYOND).contains(&place[axis]));
        let is_in_view = is_near && x < picture.width && y < picture.height;
        if is_in_view && contrast(picture.pixel(x, y), ink) < SAME_INK && visited.insert(pixel) {
            places.push(place);
            waiting.extend([[x + 1, y], [x, y + 1], [x.saturating_sub(1), y], [x, y.saturating_sub(1)]]);
        }
    }
    places
}
