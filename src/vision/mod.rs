//! A screenshot to a board, with no rule for any one game.
//!
//! The `lattice` grows from `seeds` of repeating `edges`, and its outer cells settle its `extent`.
//! A small `network` looks at each cell through a `window` and gives the
//! chance of each `label`, and look-alike cells fall into `groups`. The `blanks` are told apart by their looks and by
//! the rules, and the solver has the `verdict`, unless the game is `lost`. The `counter` is read from `segments` or
//! from `print`. A misread is worse than no answer, so a cell in doubt or under `strokes` is unseen, and the `sides`
//! are open unless the picture shows that the board ends.

mod align;
mod blanks;
mod blobs;
mod borderless;
mod counter;
mod edges;
mod extent;
mod file;
mod groups;
pub(crate) mod label;
mod lattice;
mod lost;
pub(crate) mod network;
mod patch;
pub(crate) mod picture;
mod print;
mod seeds;
mod segments;
mod shade;
mod sides;
mod strokes;
#[cfg(test)]
mod tests;
mod verdict;
pub(crate) mod window;

use self::edges::Edges;
use self::lattice::Lattice;
pub(crate) use self::lost::Losing;
use self::patch::Eye;
use self::picture::Picture;
use self::seeds::Seed;
use self::sides::Beyond;
use self::verdict::Sight;
use crate::board::{Error, ErrorKind, Observation, Placement, Position, Sides};
use crate::solve::may_be_possible;

/// Grids have other cells if their sizes differ by more than this share.
const OTHER_PITCH: f32 = 0.03;
/// A grid covers as much as another from this share of its area.
const AS_LARGE: f32 = 0.97;
/// It has more lines from this share on.
const LARGER: f32 = 1.03;
/// It takes the place of one that was read if it leaves less than this share as much in doubt.
const CLEARER: f32 = 0.5;
/// How many seeds are tried for a grid without borders.
const BORDERLESS_SEEDS: usize = 6;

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
    let eye = &Eye::new(&picture);
    // The grid that has left the least in doubt, and what came of it.
    let mut best: Option<(Lattice, Result<Screenshot, Error>)> = None;
    let edges = Edges::new(&picture);
    let seeds = seeds::find(&edges);
    let bordered = lattice::find(&edges, &seeds);
    let bordered = bordered.iter().filter(|grid| verdict::may_be_a_board(eye, grid));
    let mut grids = bordered.clone().map(|grid| extent::settle(eye, grid.clone()));
    let mut unused_seeds = seeds.iter().take(BORDERLESS_SEEDS);
    while let Some(lattice) = grids.next().or_else(|| {
        let is_new = |seed: &&Seed| best.as_ref().is_none_or(|(best, _)| !best.covers(seed));
        unused_seeds.by_ref().filter(is_new).find_map(|seed| borderless::find(eye, &edges, seed))
    }) {
        if best.as_ref().is_some_and(|(best, _)| !is_an_alternative(&lattice, best)) {
            continue;
        }
        let Some(mut outcome) = screenshot(eye, &lattice).transpose() else { continue };
        if doubt(&outcome) > 0.0
            && let Some(narrower) = extent::without_background(eye, &lattice)
            && let Some(other) = screenshot(eye, &narrower).transpose()
            && doubt(&other) < doubt(&outcome)
        {
            outcome = other;
        }
        // A larger grid than one with margins all round would take in its frame.
        let is_final = doubt(&outcome) == 0.0 || outcome.as_ref().is_ok_and(|shot| !shot.seen.cropped.any());
        if best.as_ref().is_none_or(|(_, earlier)| doubt(&outcome) < CLEARER * doubt(earlier)) {
            best = Some((lattice, outcome));
        }
        if is_final {
            break;
        }
    }
    let Some((lattice, outcome)) = best else {
        let help = "take a screenshot of the whole board with nothing over it, or type the board in";
        return Err(Error::new(ErrorKind::Unreadable, "no Minesweeper board was found in the picture").help(help));
    };
    let shot = outcome?;
    let has_another_board = bordered.clone().any(|other| is_another_board(eye, other, &lattice));
    Ok(Screenshot { has_another_board, ..shot })
}

/// The share of the cells that a reading does not see.
fn doubt(outcome: &Result<Screenshot, Error>) -> f32 {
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

/// Whether a grid is larger than one that left doubts, or has other cells over as much of the picture. A board in doubt is not
/// passed over for a part of it, nor read again until the doubt goes away.
fn is_an_alternative(lattice: &Lattice, earlier: &Lattice) -> bool {
    let differs = |axis: usize| (lattice.axes[axis].pitch / earlier.axes[axis].pitch - 1.0).abs() > OTHER_PITCH;
    lattice.area() >= earlier.area() * if (0..2).any(differs) { AS_LARGE } else { LARGER }
}

/// Whether a grid lies apart from the one that was read, and holds a game that has begun.
fn is_another_board(eye: &Eye, other: &Lattice, read: &Lattice) -> bool {
    let is_apart = |axis: usize| {
        let (one, other) = (read.axes[axis].span(), other.axes[axis].span());
        one.end <= other.start || other.end <= one.start
    };
    let has_begun = |shot: Screenshot| shot.seen.board.tiles().iter().any(|tile| tile.is_open());
    (0..2).any(is_apart) && screenshot(eye, other).ok().flatten().is_some_and(has_begun)
}

/// `None` if the grid is not a board.
fn screenshot(eye: &Eye, lattice: &Lattice) -> Result<Option<Screenshot>, Error> {
    let picture = eye.picture;
    if !verdict::may_be_a_board(eye, lattice) {
        return Ok(None);
    }
    let (beyond, placement) = (sides::beyond(picture, lattice), placement(picture, lattice));
    let is_a_part = |beyond: [Beyond; 4]| beyond.contains(&Beyond::Cells);
    let Sight { board, unseen, losing } = match verdict::read(eye, lattice, sides::open(beyond)) {
        Ok(Some(sight)) => sight,
        Ok(None) => return Ok(None),
        Err(error) if is_a_part(beyond) && error.kind() == ErrorKind::Ambiguous => return Err(not_followed()),
        Err(mut error) => {
            error.details.placement = Some(placement);
            return Err(error);
        }
    };
    let settled = sides::beside(&board, &unseen, picture, lattice, beyond);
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
    Error::unreadable("only a part of the board could be followed, as when a picture is tilted")
        .help("take a screenshot, or a photograph from straight in front, or type the board in")
}
