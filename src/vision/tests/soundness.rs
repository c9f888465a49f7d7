//! Known games are cut, covered and drawn on. No cell that is claimed may be wrong, and no mark false.

use image::{ImageFormat, RgbImage, imageops};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{CELL, CORNER, Skin, draw, encoded, fill, position};
use crate::board::{Mark, Sides};
use crate::{Answer, Board, Cell, Deal, Engine, ErrorKind, Level, Request, Start};

const SKINS: [Skin; 4] = [Skin::Bevelled, Skin::Tiles, Skin::Chequered, Skin::Dark];
const LEVEL: Level = Level::Beginner;
const SIDE: u32 = 9;

/// A game, and the chances that spoil its picture.
struct Case {
    seed: u64,
    board: Board,
    picture: RgbImage,
    random: ChaCha8Rng,
}

impl Case {
    fn all() -> impl Iterator<Item = Self> {
        (1..=8).zip(SKINS.into_iter().cycle()).map(|(seed, skin)| {
            let board = position(LEVEL, seed);
            let mut picture = draw(&board, skin);
            // The painter's counter is not this game's.
            let frame = picture[(CORNER.0 - 8, CORNER.1 - 8)].0;
            fill(&mut picture, (CORNER.0, CORNER.1 - 80), (SIDE * CELL, 70), frame);
            Self { seed, board, picture, random: ChaCha8Rng::seed_from_u64(seed) }
        })
    }

    fn below(&mut self, limit: u32) -> u32 {
        self.random.random_range(0..limit)
    }

    /// The answer, unless it is refused, checked against the game. The picture begins at `origin` of the one drawn.
    fn checked(&self, picture: &RgbImage, origin: (u32, u32)) -> Option<Answer> {
        let seed = self.seed;
        let request = Request::picture(encoded(picture, ImageFormat::Png)).strategy(crate::Strategy::Safest);
        let answer = match Engine::new().answer(&request) {
            Ok(answer) => answer,
            Err(error) => {
                assert!(matches!(error.kind(), ErrorKind::Ambiguous | ErrorKind::Unreadable), "{seed}: {error}");
                return None;
            }
        };
        let (grid, layout) = (answer.placement.unwrap(), Deal::level(LEVEL, Start::Opening).layout(seed, 0));
        let skipped = |at: f32, origin: u32, corner: u32| ((at + origin as f32 - corner as f32) / CELL as f32).round();
        let (down, across) = (skipped(grid.top, origin.1, CORNER.1), skipped(grid.left, origin.0, CORNER.0));
        let seen = answer.position.board();
        for cell in seen.size().cells().filter(|&cell| !answer.position.is_unseen(cell)) {
            let real = Cell::new((cell.row as f32 + down) as usize, (cell.col as f32 + across) as usize);
            assert_eq!(seen[cell], self.board[real], "{seed}: {cell:?}");
            assert!(
                !(answer.hint.mark(cell) == Some(Mark::Safe) && layout.is_mine(real)),
                "{seed}: {cell:?} is a mine"
            );
            assert!(answer.hint.mark(cell) != Some(Mark::Mine) || layout.is_mine(real), "{seed}: {cell:?} is safe");
        }
        let open = answer.position.cropped();
        let last = |skipped: f32, count: usize| skipped as u32 + count as u32 >= SIDE;
        assert!((open.top || down <= 0.0) && (open.bottom || last(down, seen.size().height())), "{seed}: {open}");
        assert!((open.left || across <= 0.0) && (open.right || last(across, seen.size().width())), "{seed}: {open}");
        Some(answer)
    }
}

#[test]
fn a_cut_opens_its_side_and_the_framed_sides_keep_their_marks() {
    let mut answered = 0;
    for mut case in Case::all() {
        // Two sides lose up to two lines, at a border or a few pixels from one.
        let (is_top_left, lost) =
            (case.below(2) == 0, [(); 2].map(|()| (1 + case.below(2)) * CELL + 3 - case.below(10)));
        let (origin, end) = match is_top_left {
            true => ((CORNER.0 + lost[0], CORNER.1 + lost[1]), case.picture.dimensions()),
            false => ((0, 0), (CORNER.0 + SIDE * CELL - lost[0], CORNER.1 + SIDE * CELL - lost[1])),
        };
        let part = imageops::crop_imm(&case.picture, origin.0, origin.1, end.0 - origin.0, end.1 - origin.1).to_image();
        let Some(answer) = case.checked(&part, origin) else { continue };
        let cut = Sides { top: is_top_left, left: is_top_left, bottom: !is_top_left, right: !is_top_left };
        assert_eq!(answer.position.cropped(), cut, "{}", case.seed);
        answered += 1;
    }
    assert!(answered >= 7, "{answered}");
}

#[test]
fn a_window_costs_few_more_cells_than_it_covers() {
    let mut answered = 0;
    for mut case in Case::all() {
        let corner = (CORNER.0 + case.below(7 * CELL), CORNER.1 + case.below(7 * CELL));
        let size = (CELL + case.below(CELL), CELL + case.below(CELL));
        fill(&mut case.picture, corner, size, [255, 255, 200]);
        let Some(answer) = case.checked(&case.picture, (0, 0)) else { continue };
        // It touches up to nine cells, and may cut some zeros off from their numbers.
        assert!(answer.position.unseen().len() <= 2 * 9, "{}: {:?}", case.seed, answer.position.unseen());
        answered += 1;
    }
    assert!(answered >= 7, "{answered}");
}

#[test]
fn a_stroke_of_a_pen_is_no_flag_and_no_mine() {
    for mut case in Case::all() {
        let (left, top) = (CORNER.0 + case.below(5 * CELL), CORNER.1 + case.below(6 * CELL));
        let (slope, ink) = (case.below(8), [[224, 32, 28], [21, 96, 255]][case.below(2) as usize]);
        (0..3 * CELL).for_each(|step| fill(&mut case.picture, (left + step, top + step * slope / 8), (4, 4), ink));
        let answer = case.checked(&case.picture, (0, 0)).expect("a stroke leaves most cells in view");
        assert!(!answer.position.cropped().any(), "{}", case.seed);
    }
}
