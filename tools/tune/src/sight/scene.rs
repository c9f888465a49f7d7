//! A small board in a made-up skin, with a frame, print and a pointer, and the samples that are cut from it.

use tiny_skia::Transform;

use super::canvas::{Bounds, Canvas, Part, placed, rounded};
use super::damage::damage;
use super::dice::{BLACK, Dice, WHITE, lighter};
use super::fonts::Fonts;
use super::learner::Sample;
use super::skin::Skin;
use super::{icons, print};
use mine_hint::tuning::sight::{Class, Colour, Label, Window};

/// The columns and rows of a board that is drawn for samples, and the margin around it in cells.
const CELLS: [usize; 2] = [6, 5];
const MARGIN: f32 = 1.2;
/// How many samples are cut from the margin, and how many from between cells.
const STRAYS: (usize, usize) = (5, 2);
/// No cell is made smaller than this, in pixels.
const SMALLEST: f32 = 11.5;
/// A cell is covered from this share of its middle on.
const COVERED: f32 = 0.3;
/// A window with less spread than this could be anything plain, so it counts as blank.
const PLAIN: f32 = 2.0;

/// A label, and whether its cell is opened.
pub(super) type Tile = (Label, bool);

pub(super) struct Scene {
    pub canvas: Canvas,
    pub corner: [f32; 2],
    pub pitch: f32,
}

fn grown([left, top, right, bottom]: Bounds, by: f32) -> Bounds {
    [left - by, top - by, right + by, bottom + by]
}

impl Scene {
    /// `margin` is in cells.
    pub fn new(fonts: &Fonts, dice: &Dice, tiles: &[Tile], columns: usize, margin: f32) -> Self {
        let is_pixelated = dice.chance(0.15);
        let pitch = if is_pixelated { *dice.pick(&[16.0, 16.0, 20.0, 24.0]) } else { dice.between(14.0, 40.0).round() };
        let skin = Skin::new(fonts, dice, pitch, is_pixelated);
        let (inset, counts) = ((margin * pitch).round(), [columns, tiles.len() / columns]);
        let size = counts.map(|count| count as f32 * pitch + 2.0 * inset);
        let page = *dice.pick(&[skin.gaps, skin.open, dice.ground(), dice.ground()]);
        let mut scene = Self { canvas: Canvas::new(size, page, !is_pixelated), corner: [inset; 2], pitch };
        let board = [inset, inset, size[0] - inset, size[1] - inset];
        scene.surroundings(fonts, dice, board, page);
        scene.canvas.rectangle(board, skin.gaps);
        let cell = |index: usize| {
            let (left, top) = (inset + pitch * (index % columns) as f32, inset + pitch * (index / columns) as f32);
            [left, top, left + pitch, top + pitch]
        };
        let hovered = dice.below(2 * tiles.len());
        for (index, &tile) in tiles.iter().enumerate() {
            let light = if index == hovered { dice.between(-20.0, 35.0) } else { 0.0 };
            skin.tile(&mut scene.canvas, cell(index), tile, (index % columns + index / columns) % 2 == 1, light);
        }
        for (index, &(label, is_open)) in tiles.iter().enumerate() {
            if let Some(shore) = skin.shore.filter(|_| is_open) {
                let ([left, top, right, bottom], width) = (cell(index), 0.08 * pitch);
                let sides = [
                    (index.wrapping_sub(1), index % columns > 0, [left, top, left + width, bottom]),
                    (index + 1, (index + 1) % columns > 0, [right - width, top, right, bottom]),
                    (index.wrapping_sub(columns), true, [left, top, right, top + width]),
                    (index + columns, true, [left, bottom - width, right, bottom]),
                ];
                let sides = sides.into_iter().filter(|side| side.1 && tiles.get(side.0).is_some_and(|tile| !tile.1));
                sides.for_each(|side| scene.canvas.rectangle(side.2, shore));
            }
            skin.glyph(&mut scene.canvas, cell(index), label);
        }
        if hovered < tiles.len() && dice.chance(0.4) {
            let ring = rounded(grown(cell(hovered), -0.06 * pitch), dice.maybe(0.5, 0.0, 0.2) * pitch);
            scene
                .canvas
                .draw(&[Part::Stroke(ring, dice.colour(), dice.between(0.04, 0.1) * pitch)], Transform::identity());
        }
        scene
    }

    /// Frames, bars and print around the board.
    fn surroundings(&mut self, fonts: &Fonts, dice: &Dice, board: Bounds, page: Colour) {
        let pitch = self.pitch;
        let mut reach = dice.maybe(0.6, 0.05, 1.1);
        while reach > 0.04 {
            let colour = *dice.pick(&[lighter(page, dice.around(70.0)), dice.ground(), page]);
            self.canvas.rectangle(grown(board, reach * pitch), colour);
            reach *= dice.maybe(0.7, 0.2, 0.9);
        }
        for (edge, outwards) in [(board[1], -1.0), (board[3], 1.0)] {
            let middle = edge + outwards * pitch * dice.between(0.45, 1.2);
            let ground = if dice.chance(0.4) { dice.ground() } else { page };
            if ground != page {
                let (left, half) = (dice.between(0.0, board[2] / 2.0), pitch * dice.between(0.3, 0.45));
                self.canvas
                    .rectangle([left, middle - half, left + dice.between(0.2, 1.0) * board[2], middle + half], ground);
            }
            if dice.chance(0.6) {
                let start = [dice.between(0.0, board[2] / 2.0), middle];
                print::write(&mut self.canvas, fonts, dice, start, board[2], dice.between(0.25, 0.7) * pitch, ground);
            }
        }
    }

    /// Lays a dialogue or a tooltip over the board, and returns where.
    fn cover(&mut self, fonts: &Fonts, dice: &Dice) -> Bounds {
        let [left, top] =
            [0, 1].map(|axis| self.corner[axis] + self.pitch * dice.between(-1.0, CELLS[axis] as f32 - 1.0));
        let (width, height) = (self.pitch * dice.between(1.0, 4.0), self.pitch * dice.between(0.7, 2.5));
        let (bounds, ground) = ([left, top, left + width, top + height], dice.ground());
        let path = rounded(bounds, self.pitch * dice.maybe(0.5, 0.0, 0.3));
        let edge = Part::Stroke(path.clone(), *dice.pick(&[ground, BLACK, WHITE]), 1.0);
        self.canvas.draw(&[Part::Fill(path, ground), edge], Transform::identity());
        let size = self.pitch * dice.between(0.25, 0.55);
        print::write(
            &mut self.canvas,
            fonts,
            dice,
            [left + size, top + height / 2.0],
            left + width - size,
            size,
            ground,
        );
        bounds
    }
}

fn random_tile(dice: &Dice) -> Tile {
    match dice.below(20) {
        0..=4 => (Label::Blank, dice.chance(0.45)),
        5..=7 => (Label::Flag, false),
        8 | 9 => (Label::Mine, false),
        10 => (*dice.pick(&[Label::Question, Label::Crossed]), false),
        11 | 12 => (Label::Digit(1 + dice.below(3) as u8), true),
        _ => (Label::Digit(1 + dice.below(8) as u8), true),
    }
}

pub(super) fn samples(fonts: &Fonts, dice: &Dice) -> Vec<Sample> {
    let [columns, rows] = CELLS;
    let tiles: Vec<Tile> = (0..columns * rows).map(|_| random_tile(dice)).collect();
    let mut scene = Scene::new(fonts, dice, &tiles, columns, MARGIN);
    let (corner, pitch) = (scene.corner, scene.pitch);
    let centre = |place: [f32; 2]| [0, 1].map(|axis| corner[axis] + pitch * (place[axis] + 0.5));
    let anywhere = || CELLS.map(|count| dice.below(count) as f32);
    for _ in 0..dice.below(3) {
        let at = placed(centre(anywhere().map(|cell| cell + dice.around(0.5))), pitch * dice.between(0.35, 1.25));
        scene.canvas.draw(&icons::pointer(dice), at);
    }
    let cover = dice.chance(0.12).then(|| scene.cover(fonts, dice));
    let is_covered = |[x, y]: [f32; 2]| {
        let overlap =
            |at: f32, from: f32, to: f32| ((at + pitch / 4.0).min(to) - (at - pitch / 4.0).max(from)).max(0.0);
        cover.is_some_and(|[left, top, right, bottom]| {
            overlap(x, left, right) * overlap(y, top, bottom) > COVERED * pitch * pitch / 4.0
        })
    };
    let mut places: Vec<([f32; 2], Label)> = tiles
        .iter()
        .enumerate()
        .map(|(index, tile)| ([(index % columns) as f32, (index / columns) as f32], tile.0))
        .collect();
    for stray in 0..STRAYS.0 + STRAYS.1 {
        let (mut place, axis) = (anywhere(), dice.below(2));
        if stray < STRAYS.0 {
            place[axis] = *dice.pick(&[-1.0, CELLS[axis] as f32]);
        } else {
            place[axis] += dice.between(0.35, 0.65);
            place[1 - axis] += dice.maybe(0.5, -0.5, 0.5);
        }
        places.push((place, Label::NoCell));
    }
    let (image, scale) = damage(scene.canvas.finish(), dice, SMALLEST / pitch);
    let sample = |(place, label): ([f32; 2], Label)| {
        let (middle, zoom) = (centre(place.map(|cell| cell + dice.near(0.12))), 1.0 + dice.near(0.08));
        let window = Window::of_cell(
            &image,
            [0, 1].map(|axis| middle[axis] * scale[axis]),
            scale.map(|scale| scale * pitch * zoom),
        );
        let label = match label {
            _ if window.spread() < PLAIN => Label::Blank,
            _ if is_covered(centre(place)) => Label::NoCell,
            label => label,
        };
        (window.view(), label.index())
    };
    places.into_iter().map(sample).collect()
}
