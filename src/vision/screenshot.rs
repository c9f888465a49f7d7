//! Reads each grid that may be a board, in each view of the picture, and keeps the reading that leaves the least in doubt.

use super::cells::{self, Losing, SeenBoard};
use super::classify::patch::CellReader;
use super::counter;
use super::fault::{SightAdvice, SightFault};
use super::find::edges::Edges;
use super::find::sides::{self, Beyond};
use super::find::{bordered, extent, phases, seeds, tilt};
use super::lattice::Lattice;
use super::pixels::file;
use super::pixels::picture::Picture;
use crate::board::{Cell, Error, ErrorKind, Observation, Placement, Position, Sides};
use crate::solve::may_be_possible;

/// A picture with more pixels than this, which is 4K, is first read at a smaller size.
const WORKING_PIXELS: f32 = 9.5e6;
/// The longest side of a picture whose tilt is measured, and of one that is straightened.
const FOR_TILT: usize = 900;
const STRAIGHTENED: usize = 1600;
/// No other grid is tried after one that leaves less than this share of the cells in doubt.
const GOOD_ENOUGH: f32 = 0.1;
/// A grid is as large as another from this share of its area.
const AS_LARGE: f32 = 0.9;
/// A reading replaces an earlier one if it leaves less than this share as much in doubt.
const CLEARER: f32 = 0.5;
/// A grid is read again if centring moves it by this share of a cell.
const SHIFTED: f32 = 0.05;
/// How many grids are grown from their phases.
const BY_PHASES: usize = 3;

type Outcome = Result<Screenshot, Error>;

/// What a picture shows.
#[derive(Debug)]
pub(crate) struct Screenshot {
    pub seen: Observation,
    pub placement: Placement,
    /// The groups of unseen cells that look the same.
    pub look_alikes: Vec<Vec<Cell>>,
    /// If the game is lost. The board is then the one before the last click.
    pub losing: Option<Losing>,
    pub has_another_board: bool,
}

/// A grid, and what came of reading it.
struct Attempt {
    /// In the file's pixels.
    area: f32,
    outcome: Outcome,
}

/// Reads the board in a picture's file.
pub(crate) fn read(bytes: &[u8]) -> Result<Screenshot, Error> {
    let whole = Picture::new(file::decode(bytes)?);
    let (longer, pixels) = (whole.width.max(whole.height), (whole.width * whole.height) as f32);
    let mut best: Option<Attempt> = None;
    let mut is_read_in = |picture: &Picture| {
        read_view(picture, &mut best);
        best.as_ref().is_some_and(|best| doubt(&best.outcome) < GOOD_ENOUGH)
    };
    let reduced = (longer > STRAIGHTENED).then(|| whole.shrunk(longer.div_ceil(STRAIGHTENED)));
    let reduced = reduced.as_ref().unwrap_or(&whole);
    let tilt = tilt::find(&Edges::new(&reduced.shrunk(reduced.width.max(reduced.height).div_ceil(FOR_TILT))));
    // Blurred borders show better at half the size, and the small cells of a large screen need the whole.
    let straight = tilt.map(|tilt| reduced.straightened(&tilt));
    let factor = (pixels / WORKING_PIXELS).sqrt().ceil() as usize;
    let _ = straight.is_some_and(|straight| is_read_in(&straight) || is_read_in(&straight.shrunk(2)))
        || factor > 1 && is_read_in(&whole.shrunk(factor))
        || factor <= 2 && is_read_in(&whole)
        || is_read_in(&whole.shrunk(2 * factor));
    let no_board = || Err(Error::unreadable(SightFault::NoBoardInSight).help(SightAdvice::TypeInstead));
    best.map_or_else(no_board, |best| best.outcome)
}

/// Reads the grids in one view of the picture, and keeps any that does better than the best so far.
fn read_view(picture: &Picture, best: &mut Option<Attempt>) {
    let (reader, edges) = (&CellReader::new(picture), Edges::new(picture));
    let seeds = seeds::find(&edges);
    let bordered = bordered::find(&edges, &seeds);
    let bordered = bordered.iter().filter(|grid| cells::may_be_a_board(reader, grid));
    let by_borders = bordered.clone().map(|grid| extent::settle(reader, grid.clone()));
    let by_phases = std::iter::once(()).flat_map(|()| phases::find(reader, &seeds)).take(BY_PHASES);
    let by_phases = by_phases.map(|core| extent::settle(reader, phases::aligned(reader, &core)));
    for first in by_borders.chain(by_phases) {
        // A grid that leaves doubts may do better once the network has centred its cells.
        let centred =
            std::iter::once_with(|| phases::aligned(reader, &first)).filter(|other| other.shift(&first) > SHIFTED);
        for lattice in std::iter::once(first.clone()).chain(centred.map(|other| extent::settle(reader, other))) {
            let Some(mut outcome) = screenshot(reader, &lattice).transpose() else { continue };
            let area = area(&placement(picture, &lattice));
            // A mere part of the board must not hide the doubts of the whole.
            let is_whole =
                outcome.as_ref().is_ok_and(|shot| sides::leave_no_room(picture, &lattice, shot.seen.cropped));
            let is_clearer = |best: &Attempt| doubt(&outcome) < CLEARER * doubt(&best.outcome);
            if best.as_ref().is_none_or(|best| is_clearer(best) && (is_whole || area >= AS_LARGE * best.area)) {
                if let Ok(shot) = &mut outcome {
                    shot.has_another_board = bordered.clone().any(|other| is_another_board(reader, other, &lattice));
                }
                *best = Some(Attempt { area, outcome });
            }
            if best.as_ref().is_some_and(|best| doubt(&best.outcome) == 0.0) {
                return;
            }
        }
        if best.as_ref().is_some_and(|best| doubt(&best.outcome) < GOOD_ENOUGH) {
            return;
        }
    }
}

/// The share of the cells that a reading does not see.
fn doubt(outcome: &Outcome) -> f32 {
    outcome.as_ref().map_or(1.0, |shot| shot.seen.unseen.len() as f32 / shot.seen.board.size().area() as f32)
}

fn placement(picture: &Picture, lattice: &Lattice) -> Placement {
    Placement::new(lattice.corners().map(|corner| picture.to_file.apply(corner)), lattice.size)
}

fn area(Placement { corners: [a, b, c, d], .. }: &Placement) -> f32 {
    ((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0])) / 2.0
}

/// Whether a grid lies apart from the one that was read, and holds a game that has begun.
fn is_another_board(reader: &CellReader, other: &Lattice, read: &Lattice) -> bool {
    let is_apart = |axis: usize| {
        let (one, other) = (read.axes[axis].span(), other.axes[axis].span());
        one.end <= other.start || other.end <= one.start
    };
    let has_begun = |shot: Screenshot| shot.seen.board.tiles().iter().any(|tile| tile.is_open());
    (0..2).any(is_apart) && screenshot(reader, other).ok().flatten().is_some_and(has_begun)
}

/// `None` if the grid is not a board.
fn screenshot(reader: &CellReader, lattice: &Lattice) -> Result<Option<Screenshot>, Error> {
    let picture = reader.picture;
    if !cells::may_be_a_board(reader, lattice) {
        return Ok(None);
    }
    let (beyond, placement) = (sides::beyond(reader, lattice), placement(picture, lattice));
    let is_a_part = |beyond: [Beyond; 4]| beyond.contains(&Beyond::Cells);
    let SeenBoard { board, unseen, look_alikes, open, losing } = match cells::read(reader, lattice, sides::open(beyond))
    {
        Ok(Some(seen)) => seen,
        Ok(None) => return Ok(None),
        Err(error) if is_a_part(beyond) && error.kind() == ErrorKind::Ambiguous => return Err(not_followed()),
        Err(mut error) => {
            error.details.placement = Some(placement);
            return Err(error);
        }
    };
    let beyond = if open == sides::open(beyond) { beyond } else { beyond.map(Beyond::doubted) };
    let settled = sides::settle_plain(&board, &unseen, picture, lattice, beyond);
    if is_a_part(settled) && losing.is_none() {
        return Err(not_followed());
    }
    // The numbers may need the board to go on over plain ground.
    let is_possible = |sides| may_be_possible(&Position::new(board.clone()).with_crop(sides));
    let cropped = sides::open(if settled == beyond || is_possible(sides::open(settled)) { settled } else { beyond });
    let may_be_whole = cropped.any() && !beyond.contains(&Beyond::Sliver) && is_possible(Sides::NONE);
    // The counter is for the whole board. A lost game may draw its mines over the flags that it has counted.
    let has_a_use = (may_be_whole || !cropped.any()) && losing.is_none();
    let count = has_a_use.then(|| counter::read(picture, lattice, &board)).flatten();
    let seen = Observation { count, cropped, may_be_whole, unseen, ..Observation::new(board) };
    Ok(Some(Screenshot { seen, placement, look_alikes, losing, has_another_board: false }))
}

fn not_followed() -> Error {
    Error::unreadable(SightFault::BoardPartlyFollowed).help(SightAdvice::TypeInstead)
}
