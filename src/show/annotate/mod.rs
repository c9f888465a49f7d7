//! The marks, drawn on the player's own picture, or on a board that is drawn here if there is none.
//!
//! A mark is a badge with a ground of its own and a light and a dark rim, so it stands out on any skin. Badges go
//! only on hidden cells, and frames keep to a cell's edge, so no number is covered. What the input
//! left open is orange: a frame on each unseen cell, and dashes along each open side.

mod canvas;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Rgb, RgbImage};

use self::canvas::{Canvas, Colour, Point};
use super::Face;
use super::face::heat;
use super::look::{CLUE_INK, HEAT, Look, looks};
use crate::board::{Board, Cell, Error, Placement, Position, Tile};
use crate::engine::Answer;
use crate::vision::pixels::projection::Projection;

const WHITE: Colour = [255; 3];
const DARK: Colour = [17, 24, 39];
const SAFE: Colour = [10, 140, 60];
const MINE: Colour = [200, 30, 30];
const FOCUS: Colour = [126, 34, 206];
const DOUBT: Colour = [255, 120, 0];
const HIDDEN: Colour = [197, 206, 217];
const OPENED: Colour = [244, 245, 247];
const RULER: Colour = [107, 119, 133];

/// A drawn board has cells of this many pixels, or smaller ones if a side would be longer than `LONGEST_SIDE`.
const CELL_PIXELS: usize = 40;
const LONGEST_SIDE: usize = 6000;
/// The rest are in cells: the room for the rulers, half a badge's width, and the width of a rim and of a frame.
const MARGIN: f32 = 1.1;
const BADGE: f32 = 0.46;
const RIM: f32 = 0.045;
const FRAME: f32 = 0.09;
/// A badge that leaves a flag in view has this size, and lies this far right of the middle and below it.
const SMALL: f32 = 0.58;
const ASIDE: f32 = 0.23;
/// An open side has this many dashes to a cell, each of this length.
const DASHES: usize = 2;
const DASH: f32 = 0.3;

impl Answer {
    /// The marks as a PNG file: on the picture that the board was read from, or else on a drawn board. With
    /// `with_odds`, each undecided cell shows its chance of being a mine, in percent. It needs the feature `vision`.
    ///
    /// ```
    /// use mine_hint::{Engine, Request};
    ///
    /// let answer = Engine::new().answer(&Request::text(".....\n.121."))?;
    /// assert!(answer.to_png(false).starts_with(b"\x89PNG"));
    /// # Ok::<(), mine_hint::Error>(())
    /// ```
    pub fn to_png(&self, with_odds: bool) -> Vec<u8> {
        let (board, look) = (self.position.board(), looks(self, with_odds));
        let mut canvas = backdrop(board, self.picture.as_deref().zip(self.placement));
        left_open(&mut canvas, &self.position);
        board.size().cells().for_each(|cell| mark(&mut canvas, centre(cell), board[cell], &look(cell)));
        for (cell, order) in board.size().cells().filter_map(|cell| Some((cell, look(cell).order?))) {
            let corner = centre(cell).map(|along| along - 1.4 * ASIDE);
            outline(&mut canvas, centre(cell), FOCUS);
            badge(&mut canvas, corner, SMALL, true, FOCUS);
            canvas.write(corner, &order.to_string(), 0.24, 0.06, WHITE);
        }
        encode(&canvas.image)
    }
}

/// A PNG file with an error's cells in doubt outlined, if it has some. `picture` is the file that was read.
pub(crate) fn doubts(error: &Error, picture: Option<&[u8]>) -> Option<Vec<u8>> {
    let has_doubts = error.kind() == crate::board::ErrorKind::Ambiguous && !error.cells().is_empty();
    let position = error.details.position.as_ref().filter(|_| has_doubts)?;
    let mut canvas = backdrop(position.board(), picture.zip(error.details.placement));
    error.cells().iter().for_each(|&cell| outline(&mut canvas, centre(cell), DOUBT));
    Some(encode(&canvas.image))
}

/// A PNG file with no marks, to take the place of an earlier one: the picture if it is one, or else a blank.
pub(crate) fn unmarked(picture: Option<&[u8]>) -> Vec<u8> {
    let decoded = picture.and_then(|file| crate::vision::decode(file).ok());
    encode(&decoded.unwrap_or_else(|| RgbImage::from_pixel(1, 1, Rgb(WHITE))))
}

fn centre(cell: Cell) -> Point {
    [cell.col as f32 + 0.5, cell.row as f32 + 0.5]
}

fn encode(image: &RgbImage) -> Vec<u8> {
    let mut file = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut file, CompressionType::Fast, FilterType::Up);
    image.write_with_encoder(encoder).expect("a vector takes any picture");
    file
}

fn backdrop(board: &Board, picture: Option<(&[u8], Placement)>) -> Canvas {
    let Some((file, grid)) = picture else { return drawn(board) };
    let image = crate::vision::decode(file).expect("the board was read from this file");
    let cell = [board.size().width(), board.size().height()].map(|count| 1.0 / count as f32);
    let to_pixels = Projection::upright([0.0; 2], cell).then(&Projection::onto(grid.corners));
    Canvas { image, to_pixels, pixel: 1.0 / grid.cell_width.min(grid.cell_height) }
}

/// The board as a player sees it, with rulers.
fn drawn(board: &Board) -> Canvas {
    let size = board.size();
    let side = (LONGEST_SIDE / size.width().max(size.height())).min(CELL_PIXELS) as f32;
    let margin = (MARGIN * side).round();
    let pixels = |cells: usize| (margin + (cells as f32 + 0.5) * side) as u32;
    let mut canvas = Canvas {
        image: RgbImage::from_pixel(pixels(size.width()), pixels(size.height()), Rgb(WHITE)),
        to_pixels: Projection::upright([margin; 2], [side; 2]),
        pixel: 1.0 / side,
    };
    let columns = (0..size.width()).map(|col| (col, [col as f32 + 0.5, -0.4]));
    for (index, at) in columns.chain((0..size.height()).map(|row| (row, [-0.5, row as f32 + 0.5]))) {
        canvas.write(at, &(index + 1).to_string(), 0.26, 0.04, RULER);
    }
    for cell in size.cells() {
        let at = centre(cell);
        canvas.tile(at, 0.475, 0.1, if board[cell].is_open() { OPENED } else { HIDDEN });
        match board[cell] {
            Tile::Clue(number @ 1..) => canvas.write(at, &number.to_string(), 0.44, 0.1, CLUE_INK[usize::from(number)]),
            Tile::Flag => canvas.write(at, "F", 0.55, 0.1, DARK),
            Tile::Clue(0) | Tile::Hidden => {}
        }
    }
    canvas
}

/// Shows the unseen cells and the open sides. The dashes lie just inside the grid, since the picture may end with it.
fn left_open(canvas: &mut Canvas, position: &Position) {
    let (size, open) = (position.board().size(), position.cropped());
    let lengths = [size.width(), size.height()];
    for (is_open, axis, end) in [(open.left, 0, 0), (open.right, 0, 1), (open.top, 1, 0), (open.bottom, 1, 1)] {
        let dashes = if is_open { DASHES * lengths[1 - axis] } else { 0 };
        for dash in 0..dashes {
            let (mut at, mut half) = ([(dash as f32 + 0.5) / DASHES as f32; 2], [DASH / 2.0; 2]);
            (at[axis], half[axis]) = ([FRAME / 2.0, lengths[axis] as f32 - FRAME / 2.0][end], FRAME / 2.0);
            canvas.bar(at, half.map(|half| half + RIM), DARK);
            canvas.bar(at, half.map(|half| half + RIM / 3.0), DOUBT);
        }
    }
    position.unseen().iter().for_each(|&cell| outline(canvas, centre(cell), DOUBT));
}

fn mark(canvas: &mut Canvas, at: Point, tile: Tile, look: &Look) {
    // A flag that may stay where it is remains in view.
    let is_small = tile == Tile::Flag && look.face != Face::WrongFlag && !look.focus;
    let (at, size) = if is_small { (at.map(|along| along + ASIDE), SMALL) } else { (at, 1.0) };
    match (look.face, look.odds) {
        (Face::Safe, _) => {
            badge(canvas, at, size, true, SAFE);
            canvas.frame(at, 0.25, 0.25, 0.11, WHITE);
        }
        (Face::WrongFlag, _) => {
            badge(canvas, at, size, true, SAFE);
            canvas.write(at, "!", 0.4, 0.13, WHITE);
        }
        // On a flag, a cross would say that it is wrong.
        (Face::Mine, _) if is_small => {
            badge(canvas, at, size, false, DARK);
            canvas.write(at, "✓", 0.58 * size, 0.12 * size, WHITE);
        }
        (Face::Mine, _) => {
            badge(canvas, at, size, false, MINE);
            canvas.write(at, "×", 0.58 * size, 0.12 * size, WHITE);
        }
        (_, Some(chance)) => {
            let (ground, ink) = if look.focus { (FOCUS, WHITE) } else { (HEAT[heat(chance)], DARK) };
            // An undecided cell never reads as certain, and a lone digit would look like a clue.
            let percent = (100.0 * chance).round().clamp(1.0, 99.0);
            let percent = if percent < 10.0 { format!("{percent}%") } else { percent.to_string() };
            if look.focus {
                canvas.tile(at, 0.5, 0.16, WHITE);
            }
            let size = if is_small { (1.0 + size) / 2.0 } else { size };
            let at = if is_small { at.map(|along| along - ASIDE + BADGE * (1.0 - size)) } else { at };
            canvas.tile(at, 0.44 * size, 0.12, ground);
            canvas.write(at, &percent, 0.38 * size, 0.075 * size, ink);
        }
        _ if look.focus && !tile.is_open() => {
            badge(canvas, at, size, false, FOCUS);
            canvas.write(at, "?", 0.44, 0.1, WHITE);
        }
        _ if look.focus => outline(canvas, at, FOCUS),
        _ => {}
    }
}

/// A coloured ground in its two rims. Safe cells' are round, so that colour is never the only signal.
fn badge(canvas: &mut Canvas, at: Point, size: f32, is_round: bool, ground: Colour) {
    let rim = RIM.max(0.7 * canvas.pixel);
    for (rims, colour) in [(0.0, DARK), (0.7, WHITE), (1.7, ground)] {
        let half = BADGE * size - rims * rim;
        canvas.tile(at, half, if is_round { half } else { 0.35 * half }, colour);
    }
}

fn outline(canvas: &mut Canvas, at: Point, colour: Colour) {
    canvas.frame(at, 0.5 + FRAME / 2.0, 0.15, FRAME + 2.0 * RIM, DARK);
    canvas.frame(at, 0.5 + FRAME / 2.0, 0.15, FRAME + RIM, WHITE);
    canvas.frame(at, 0.5 + FRAME / 2.0, 0.15, FRAME, colour);
}
