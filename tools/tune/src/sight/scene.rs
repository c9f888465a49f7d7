//! A board in a made-up skin, with a frame and print around it, and what its picture truly shows of each cell.

use tiny_skia::Transform;

use super::canvas::{Bounds, Canvas, Part, grown, rounded};
use super::dice::{BLACK, Dice, lighter};
use super::fonts::Fonts;
use super::position::{Cells, Position, Tile};
use super::print;
use super::skin::Skin;
use mine_hint::tuning::sight::{Colour, Label};
use mine_hint::{Cell, Size};

/// A cell is covered from this share of its glyph on, or from this share of its middle if it has none.
const COVERED: (f32, f32) = (0.55, 0.6);
/// Something lies on a cell from this share of its pixels on.
const OVERLAID: f32 = 0.03;

/// A board with more cells than this gets small ones, to save time.
const LARGE: usize = 130;

/// What a picture shows of a cell.
#[derive(Clone, Copy)]
pub(super) struct Shown {
    pub tile: Tile,
    /// What can be made out. It is `NoCell` if the cell is covered.
    pub label: Label,
    pub is_overlaid: bool,
    /// Whether its colour, or a number written on it, has a meaning that only the game's players know.
    pub is_painted: bool,
}

pub(super) struct Scene {
    pub canvas: Canvas,
    pub skin: Skin,
    pub size: Size,
    /// The margin, in pixels.
    pub inset: f32,
    pub pitch: f32,
    /// In row order.
    pub cells: Vec<Shown>,
    /// The picture before the glyphs were drawn.
    bare: Canvas,
}

impl Scene {
    /// `margin` is in cells.
    pub fn new(fonts: &Fonts, dice: &Dice, Position { size, tiles, .. }: Position, margin: f32) -> Self {
        let is_pixelated = dice.chance(0.18);
        let pitch = if is_pixelated {
            *dice.pick(&[16.0, 16.0, 20.0, 24.0])
        } else {
            dice.between(14.0, if size.area() > LARGE { 24.0 } else { *dice.pick(&[32.0, 36.0, 48.0]) }).round()
        };
        let (skin, inset) = (Skin::new(fonts, dice, pitch, is_pixelated), (margin * pitch).round());
        let [width, height] = [size.width(), size.height()].map(|count| count as f32 * pitch + 2.0 * inset);
        let page = *dice.pick(&[skin.gaps, skin.open, skin.closed(), dice.ground(), dice.ground(), dice.ground()]);
        let page = if skin.is_seamless && dice.chance(0.6) { skin.open } else { page };
        let shown = |tile: Tile| {
            let is_painted = tile.0 == Label::Flag && skin.has_plain_flags;
            Shown { tile, label: if is_painted { Label::Blank } else { tile.0 }, is_overlaid: false, is_painted }
        };
        let (canvas, cells) =
            (Canvas::new([width, height], page, !is_pixelated), tiles.into_iter().map(shown).collect());
        let mut scene = Self { bare: canvas.clone(), canvas, skin, size, inset, pitch, cells };
        let board = [inset, inset, width - inset, height - inset];
        scene.surroundings(fonts, dice, board, page);
        scene.canvas.rectangle(board, scene.skin.gaps);
        scene.tiles(dice);
        scene.bare = scene.canvas.clone();
        let dimming = dice.maybe(0.08, 0.3, 0.8);
        for (cell, shown) in size.cells().zip(&scene.cells) {
            let bounds = scene.bounds(cell);
            scene.skin.glyph(&mut scene.canvas, bounds, shown.tile.0, dice.chance(dimming));
        }
        if dice.chance(0.06) {
            scene.shade(dice);
        }
        scene
    }

    /// The pixel at a place that is counted in cells.
    pub fn pixel(&self, place: [f32; 2]) -> [f32; 2] {
        place.map(|cells| self.inset + self.pitch * cells)
    }

    pub fn bounds(&self, cell: Cell) -> Bounds {
        let [left, top] = self.pixel([cell.col as f32, cell.row as f32]);
        [left, top, left + self.pitch, top + self.pitch]
    }

    /// The shadow of a bar, which reaches over the first rows.
    fn shade(&mut self, dice: &Dice) {
        const BANDS: usize = 12;
        let (depth, opacity) = (self.inset + self.pitch * dice.between(0.5, 3.0), dice.between(0.05, 0.15));
        let width = self.pixel([self.size.width() as f32, 0.0])[0] + self.inset;
        let band = |band: usize| {
            Part::Veil(rounded([0.0, 0.0, width, depth * (band + 1) as f32 / BANDS as f32], 0.0), BLACK, opacity)
        };
        let bands: Vec<Part> = (0..BANDS).map(band).collect();
        [&mut self.canvas, &mut self.bare].into_iter().for_each(|canvas| canvas.draw(&bands, Transform::identity()));
    }

    fn tiles(&mut self, dice: &Dice) {
        let (hovered, pressed) = (dice.below(2 * self.size.area()), dice.below(12 * self.size.area()));
        let speckle = dice.maybe(0.08, 2.0, 10.0);
        // Some games light their hidden tiles from one spot.
        let (lamp, glow, reach) = (self.size.any_cell(dice), dice.maybe(0.15, 30.0, 130.0), dice.between(4.0, 16.0));
        for (index, cell) in self.size.cells().enumerate() {
            let light = dice.around(speckle) + if index == hovered { dice.between(-25.0, 50.0) } else { 0.0 };
            let (bounds, shown) = (self.bounds(cell), &mut self.cells[index]);
            let away = libm::hypotf(cell.row.abs_diff(lamp.row) as f32, cell.col.abs_diff(lamp.col) as f32);
            let light = light + glow * (1.0 - away / reach).max(0.0) * if shown.tile.1 { 0.2 } else { 1.0 };
            let is_pressed = index == pressed && shown.tile == (Label::Blank, false);
            shown.is_painted |= is_pressed;
            let tile = (shown.tile.0, shown.tile.1 || is_pressed);
            self.skin.tile(&mut self.canvas, bounds, tile, (cell.row + cell.col) % 2 == 1, light);
        }
        for cell in self.size.cells() {
            let ([left, top, right, bottom], is_open) =
                (self.bounds(cell), self.cells[self.size.index_of(cell)].tile.1);
            let width =
                self.pitch * if is_open { self.skin.shadow.map_or(0.08, |shadow| shadow.0) } else { self.skin.inset };
            let sides = [
                (Cell::new(cell.row, cell.col.wrapping_sub(1)), [left, top, left + width, bottom]),
                (Cell::new(cell.row.wrapping_sub(1), cell.col), [left, top, right, top + width]),
                (Cell::new(cell.row, cell.col + 1), [right - width, top, right, bottom]),
                (Cell::new(cell.row + 1, cell.col), [left, bottom - width, right, bottom]),
            ];
            for (side, (next, strip)) in sides.into_iter().enumerate() {
                let is_hidden = self.size.contains(next) && !self.cells[self.size.index_of(next)].tile.1;
                match (self.skin.shore, self.skin.shadow) {
                    _ if !is_open && !is_hidden && width > 0.0 => self.canvas.rectangle(strip, self.skin.open),
                    _ if !is_open => {}
                    (Some(shore), _) if is_hidden => self.canvas.rectangle(strip, shore),
                    (_, Some((_, opacity))) if is_hidden && side < 2 => {
                        self.canvas.draw(&[Part::Veil(rounded(strip, 0.0), BLACK, opacity)], Transform::identity());
                    }
                    _ => {}
                }
            }
        }
    }

    /// Frames, bars and print around the board.
    fn surroundings(&mut self, fonts: &Fonts, dice: &Dice, board: Bounds, page: Colour) {
        let pitch = self.pitch;
        let mut reach = dice.maybe(if self.skin.is_seamless { 0.2 } else { 0.6 }, 0.05, 1.1);
        while reach > 0.04 {
            let colour = *dice.pick(&[lighter(page, dice.around(70.0)), dice.ground(), page]);
            self.canvas.rectangle(grown(board, reach * pitch), colour);
            reach *= dice.maybe(0.7, 0.2, 0.9);
        }
        for (edge, outwards) in [(board[1], -1.0), (board[3], 1.0)] {
            let middle = edge + outwards * pitch * dice.between(0.45, self.inset / pitch);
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

    /// Draws something that hides what is under it, and notes the cells that it lies on.
    pub fn overlay(&mut self, draw: impl FnOnce(&mut Self)) {
        let before = self.canvas.clone();
        draw(self);
        for (index, cell) in self.size.cells().enumerate() {
            let share = |bounds: Bounds| {
                self.canvas.changes(&before, bounds).len() as f32 / ((bounds[2] - bounds[0]) * (bounds[3] - bounds[1]))
            };
            let bounds = self.bounds(cell);
            if share(bounds) > OVERLAID {
                let glyph = before.changes(&self.bare, bounds);
                let hidden = glyph.iter().filter(|&&pixel| self.canvas.differs(&before, pixel)).count();
                let is_covered = match self.cells[index].label {
                    Label::Blank => share(grown(bounds, -(self.pitch / 4.0).round())) > COVERED.1,
                    _ => hidden as f32 > COVERED.0 * glyph.len() as f32,
                };
                self.cells[index].is_overlaid = true;
                if is_covered {
                    self.cells[index].label = Label::NoCell;
                }
            }
        }
    }
}
