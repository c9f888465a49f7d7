//! Reads each grid that may be a board, and keeps the reading that leaves the least in doubt.

use super::cells::{self, Losing, SeenBoard};
use super::classify::patch::CellReader;
use super::counter;
use super::fault::{SightAdvice, SightFault};
use super::find::edges::Edges;
use super::find::seeds::{self, Seed};
use super::find::sides::{self, Beyond};
use super::find::{bordered, borderless, extent};
use super::lattice::Lattice;
use super::pixels::picture::Picture;
use crate::board::{Error, ErrorKind, Observation, Placement, Position, Sides};
use crate::solve::may_be_possible;

/// Two grids have different cells if their pitches differ by more than this share.
const OTHER_PITCH: f32 = 0.03;
/// A grid is as large as another from this share of its area, and larger from this one.
const AS_LARGE: f32 = 0.97;
const LARGER: f32 = 1.03;
/// A reading replaces an earlier one if it leaves less than this share as much in doubt.
const CLEARER: f32 = 0.5;
/// How many seeds are tried for a grid without borders.
const BORDERLESS_SEEDS: usize = 6;

type Outcome = Result<Screenshot, Error>;

/// What a picture shows.
#[derive(Debug)]
pub(crate) struct Screenshot {
    pub seen: Observation,
    pub placement: Placement,
    /// If the game is lost. The board is then the one before the last click.
    pub losing: Option<Losing>,
    pub has_another_board: bool,
}

/// Reads the board in a picture's file.
pub(crate) fn read(bytes: &[u8]) -> Result<Screenshot, Error> {
    let picture = Picture::decode(bytes)?;
    let reader = &CellReader::new(&picture);
    // The grid that has left the least in doubt, and what came of it.
    let mut best: Option<(Lattice, Outcome)> = None;
    let edges = Edges::new(&picture);
    let seeds = seeds::find(&edges);
    let bordered = bordered::find(&edges, &seeds);
    let bordered = bordered.iter().filter(|grid| cells::may_be_a_board(reader, grid));
    let mut grids = bordered.clone().map(|grid| extent::settle(reader, grid.clone()));
    let mut unused_seeds = seeds.iter().take(BORDERLESS_SEEDS);
    while let Some(lattice) = grids.next().or_else(|| {
        let is_new = |seed: &&Seed| best.as_ref().is_none_or(|(best, _)| !seed.lies_in(best));
        unused_seeds.by_ref().filter(is_new).find_map(|seed| borderless::find(reader, &edges, seed))
    }) {
        if best.as_ref().is_some_and(|(best, _)| !is_an_alternative(&lattice, best)) {
            continue;
        }
        let Some(outcome) = read_grid(reader, &lattice) else { continue };
        // Once there is a margin on every side, a larger grid would only take in the frame.
        let is_final = doubt(&outcome) == 0.0 || outcome.as_ref().is_ok_and(|shot| !shot.seen.cropped.any());
        if best.as_ref().is_none_or(|(_, earlier)| doubt(&outcome) < CLEARER * doubt(earlier)) {
            best = Some((lattice, outcome));
        }
        if is_final {
            break;
        }
    }
    let Some((lattice, outcome)) = best else {
        return Err(Error::unreadable(SightFault::NoBoardInSight).help(SightAdvice::TypeInstead));
    };
    let shot = outcome?;
    let has_another_board = bordered.clone().any(|other| is_another_board(reader, other, &lattice));
    Ok(Screenshot { has_another_board, ..shot })
}

/// Reads a grid, or the same without a line of background if that leaves less in doubt. `None` if it is not a board.
fn read_grid(reader: &CellReader, lattice: &Lattice) -> Option<Outcome> {
    let outcome = screenshot(reader, lattice).transpose()?;
    if doubt(&outcome) > 0.0
        && let Some(narrower) = extent::without_background(reader, lattice)
        && let Some(other) = screenshot(reader, &narrower).transpose()
        && doubt(&other) < doubt(&outcome)
    {
        return Some(other);
    }
    Some(outcome)
}

/// The share of the cells that a reading does not see.
fn doubt(outcome: &Outcome) -> f32 {
    outcome.as_ref().map_or(1.0, |shot| shot.seen.unseen.len() as f32 / shot.seen.board.size().area() as f32)
}

/// The picture as the reader sees it, and how many of the file's pixels make one of its own.
pub(crate) fn decode(bytes: &[u8]) -> Result<(image::RgbImage, f32), Error> {
    Picture::decode(bytes).map(|picture| (picture.image, picture.scale))
}

fn placement(picture: &Picture, lattice: &Lattice) -> Placement {
    let [corner, cell] = [lattice.axes.map(|axis| axis.start), lattice.axes.map(|axis| axis.pitch)];
    Placement::upright(corner.map(|at| at * picture.scale), cell.map(|pitch| pitch * picture.scale), lattice.size)
}

/// Whether a grid is worth reading after one that left doubts: it must be larger, or as large with different cells.
/// Otherwise a mere part of the board, or a lucky second try, could hide a real doubt.
fn is_an_alternative(lattice: &Lattice, earlier: &Lattice) -> bool {
    let differs = |axis: usize| (lattice.axes[axis].pitch / earlier.axes[axis].pitch - 1.0).abs() > OTHER_PITCH;
    lattice.area() >= earlier.area() * if (0..2).any(differs) { AS_LARGE } else { LARGER }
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
    let (beyond, placement) = (sides::beyond(picture, lattice), placement(picture, lattice));
    let is_a_part = |beyond: [Beyond; 4]| beyond.contains(&Beyond::Cells);
    let SeenBoard { board, unseen, losing } = match cells::read(reader, lattice, sides::open(beyond)) {
        Ok(Some(seen)) => seen,
        Ok(None) => return Ok(None),
        Err(error) if is_a_part(beyond) && error.kind() == ErrorKind::Ambiguous => return Err(not_followed()),
        Err(mut error) => {
            error.details.placement = Some(placement);
            return Err(error);
        }
    };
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
    Ok(Some(Screenshot { seen, placement, losing, has_another_board: false }))
}

fn not_followed() -> Error {
    Error::unreadable(SightFault::BoardPartlyFollowed).help(SightAdvice::TypeInstead)
}
