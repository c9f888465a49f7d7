//! The samples for the network that looks at one cell: cells, margins, and windows in the wrong place or of the wrong size.

use super::canvas::polar;
use super::damage::{Posted, posted};
use super::dice::Dice;
use super::fonts::Fonts;
use super::learner::Sample;
use super::position::{Cells, Position};
use super::scene::Scene;
use mine_hint::tuning::sight::{CLOSE_UP, Class, Label, Measures, Window};
use mine_hint::{Cell, Size};

/// The columns and rows of a board that is drawn, and the margin around it in cells.
const CELLS: [usize; 2] = [6, 5];
const MARGIN: f32 = 1.3;
/// How many samples are cut from the margin, from anywhere on the board, and with the wrong size.
const STRAYS: [usize; 3] = [4, 7, 3];
/// A window shows its cell up to the first offset, in cells, and no cell from the second on.
const OFFSETS: (f32, f32) = (0.16, 0.3);
/// Whether the board goes on shows only from this far beyond a cell.
const SHOWN_BEYOND: f32 = 0.07;
/// A window with less spread than this could be anything plain, so it counts as blank.
const PLAIN: f32 = 2.0;

pub(super) fn samples(fonts: &Fonts, dice: &Dice) -> Vec<Sample> {
    let size = Size::new(CELLS[0], CELLS[1]).expect("the size is small");
    let position = if dice.chance(0.3) { Position::played(dice, size, false) } else { Position::jumbled(dice, size) };
    let mut scene = Scene::new(fonts, dice, position, MARGIN);
    scene.spoil(fonts, dice, 1.0);
    let Posted { image, corner, pitch, shown } = posted(&scene, dice, 0.35);
    // `place` is counted in cells from the middle of the first.
    let sample = |place: [f32; 2], zoom: f32, is_wrong_size: bool| {
        let centre = [0, 1].map(|axis| corner[axis] + pitch[axis] * (place[axis] + 0.5));
        let window = Window::of_cell(&image, centre, pitch.map(|pitch| pitch * zoom * (1.0 + dice.near(0.06))));
        let [col, row] = place.map(|at| at.round() as isize as usize);
        let cell = size.contains(Cell::new(row, col)).then(|| scene.cells[size.index_of(Cell::new(row, col))]);
        let cell = cell.filter(|_| !is_wrong_size);
        let offset = place.map(|at| (at - at.round()).abs()).into_iter().fold(0.0, f32::max);
        let label = match cell {
            _ if window.spread() < PLAIN => Some(Label::Blank),
            Some(cell) if offset < OFFSETS.0 => Some(cell.label),
            Some(_) if offset < OFFSETS.1 => None,
            _ => Some(Label::NoCell),
        };
        let sign = |is_so: Option<bool>| {
            is_so.filter(|_| offset < OFFSETS.1).map_or(0.0, |is_so| if is_so { 1.0 } else { -1.0 })
        };
        let measures = Measures {
            opened: sign(cell.filter(|cell| cell.label != Label::NoCell).map(|cell| cell.tile.1)),
            overlaid: sign(cell.map(|cell| cell.is_overlaid)),
            ends: [0, 1].map(|axis| {
                let beyond = [centre[axis], [image.width(), image.height()][axis] as f32 - centre[axis]];
                let is_last = |end: usize| [col, row][axis] == [0, CELLS[axis] - 1][end];
                let is_shown = |end: usize| beyond[end] / pitch[axis] > 0.5 + SHOWN_BEYOND && zoom > 0.9;
                [0, 1].map(|end| sign(cell.filter(|_| is_shown(end)).map(|_| is_last(end))))
            }),
            phases: place.map(|at| polar(f32::from(cell.is_some()), at).into()),
        };
        Sample { view: window.view(), class: label.map(Label::index), measures: measures.to_outputs(), weight: 1.0 }
    };
    let shaken = |place: [f32; 2]| place.map(|at| at + dice.near(0.13));
    let anywhere = || [0, 1].map(|axis| dice.between(shown[axis].start as f32 - 0.5, shown[axis].end as f32 - 0.5));
    let has_a_glyph =
        |[col, row]: [f32; 2]| scene.cells[size.index_of(Cell::new(row as usize, col as usize))].label != Label::Blank;
    let zoom = |place: [f32; 2]| if dice.chance(if has_a_glyph(place) { 0.3 } else { 0.08 }) { CLOSE_UP } else { 1.0 };
    let cells = shown[1].clone().flat_map(|row| shown[0].clone().map(move |col| [col as f32, row as f32]));
    let mut samples: Vec<Sample> =
        cells.map(|place| sample(shaken(place), zoom(place) + dice.near(0.05), false)).collect();
    for _ in 0..STRAYS[0] * usize::from(samples.len() == size.area()) {
        let (mut place, axis) = (anywhere().map(f32::round), dice.below(2));
        place[axis] = *dice.pick(&[-1.0, CELLS[axis] as f32]);
        samples.push(sample(shaken(place), 1.0, false));
    }
    samples.extend((0..STRAYS[1]).map(|_| sample(anywhere(), 1.0 + dice.around(0.16), false)));
    for _ in 0..STRAYS[2] {
        let zoom = if dice.chance(0.5) { dice.between(0.3, 0.54) } else { dice.between(1.55, 3.0) };
        samples.push(sample(
            anywhere().map(|at| if dice.chance(0.5) { (2.0 * at).round() / 2.0 } else { at }),
            zoom,
            true,
        ));
    }
    samples
}
