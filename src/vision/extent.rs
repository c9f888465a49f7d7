//! Where a grid ends. Borders alone can stop it short or carry it too far, so its outer lines are judged by their cells.
//!
//! A board that is cut short would give wrong marks along its false edge.

use super::align;
use super::label::Label;
use super::lattice::Lattice;
use super::patch::{Eye, Patch};
use super::picture::{Colour, contrast};
use super::sides::{self, SIDES, Side, room};
use crate::board::{Cell, Size};

/// A long line is judged by this many cells in its middle, which are compared with this many lines inside it.
const LOOKED_AT: usize = 30;
const COMPARED: usize = 5;
/// Two tiles are alike if their looks differ by less than this share of what their borders stand out.
const SAME_TILE: f32 = 0.45;
/// Flat colours this close are one. Tiles and glyphs are of the board's kind if their grounds are this close to its own.
const SAME_FLAT: f32 = 5.0;
const SAME_GROUND: f32 = 25.0;
/// The network takes a place for a cell below the first strangeness, and for something else above the second.
const STRANGENESS: (f32, f32) = (0.15, 0.5);
/// A line belongs to the board if this share of it is cells and twins.
const TWINS: f32 = 0.75;
/// So it does if this share is cells. If not, this share of other things makes it a margin.
const CELLS: f32 = 0.4;
const FOREIGN: f32 = 0.2;
/// The squares of a chequer differ by at least this much.
const CHEQUER: f32 = 2.0;
/// Less than this of a cell, between the grid and the edge of the picture, is nothing, and more than this is a cell.
const SLIVER: f32 = 0.25;
const WHOLE_CELL: f32 = 0.8;
/// How many plain lines are looked past, and how many may make a block.
const LOOK_AHEAD: (usize, usize) = (8, 30);
/// How far to each side of a border its colours are taken, in cells, and how far apart they are where a board ends.
const BESIDE: f32 = 0.12;
const UNLIKE: f32 = 20.0;
/// A grid is measured again when it has grown by this factor.
const OUTGROWN: f32 = 1.35;
/// A grid is in the middle of the picture if its margins differ by less than this share of a cell.
const CENTRED: f32 = 0.15;
/// A ruler has this many of the digits in their places. No number on the edge of a board is above 5.
const COUNTING: usize = 6;
/// A grid is not made narrower than this.
const CORE: usize = 2;

/// What a place is, or a line of them.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Board,
    /// It looks like a cell of the board, though the network does not take it for one.
    Twin,
    /// It is flat, and of a colour that the board has: a cell without borders, or a margin.
    Plain,
    Unclear,
    Foreign,
}

pub(super) fn settle(eye: &Eye, mut lattice: Lattice) -> Lattice {
    let before = lattice.axes;
    for side in SIDES {
        while kind(eye, &lattice, side) == Kind::Foreign
            && let Some(narrower) = with_lines(&lattice, side, -1)
        {
            lattice = narrower;
        }
    }
    // What is added at one side may show that another goes on.
    let mut measured = before.map(|axis| axis.count);
    while let Some(wider) = SIDES.into_iter().find_map(|side| wider(eye, &lattice, side)) {
        lattice = wider;
        if (0..2).any(|axis| lattice.axes[axis].count as f32 >= OUTGROWN * measured[axis] as f32) {
            lattice.axes = align::by_digits(eye, &lattice);
            measured = lattice.axes.map(|axis| axis.count);
        }
    }
    for side in SIDES {
        lattice = with_lines(&lattice, side, -1).filter(|_| is_a_ruler(eye, &lattice, side)).unwrap_or(lattice);
    }
    lattice
}

/// Whether an outer line counts up through the digits, as the numbers of rows or columns do.
fn is_a_ruler(eye: &Eye, lattice: &Lattice, (axis, end): Side) -> bool {
    let (at, count) = ([0, lattice.axes[axis].count - 1][end], lattice.axes[1 - axis].count);
    let label = |along: usize| eye.patch(lattice.axes, [Cell::new(along, at), Cell::new(at, along)][axis]).label();
    // There may be a corner, and a 0, before the 1.
    (0..=2).any(|first| {
        let counts = |&(along, digit): &(usize, u8)| label(along) == Label::Digit(digit);
        (first..count).zip(1..=8).filter(counts).count() >= COUNTING
    })
}

/// The grid without an outer line that is only the background, if it has one: a line of the colour that goes on beyond
/// it, and that no cell inside has. Edges in the background can carry a grid too far.
pub(super) fn without_background(eye: &Eye, lattice: &Lattice) -> Option<Lattice> {
    SIDES.into_iter().find_map(|side @ (axis, _)| {
        let margin = sides::margin(eye.picture, lattice, side)?;
        let is_margin = |patch: Patch| contrast(patch.look.ground, margin) < SAME_GROUND;
        let mut inside = (1..lattice.axes[axis].count).flat_map(|inset| line(eye, lattice, side, inset));
        let is_background = line(eye, lattice, side, 0).into_iter().all(is_margin) && !inside.any(is_margin);
        with_lines(lattice, side, -1).filter(|_| is_background)
    })
}

/// Without borders, lines of zeros look like the margin. Where the picture is cut close to one side of the board, the
/// plain lines at the other side belong to it if they leave just the same margin.
pub(super) fn centred(eye: &Eye, lattice: Lattice) -> Lattice {
    SIDES.into_iter().fold(lattice, |lattice, side @ (axis, end)| {
        let margin = room(eye.picture, &lattice, (axis, 1 - end));
        let spare = room(eye.picture, &lattice, side) - margin;
        let more = spare.round().max(0.0) as usize;
        let fits = margin < SLIVER && more <= LOOK_AHEAD.0 && (spare - more as f32).abs() < CENTRED;
        let are_zeros = |wider: &Lattice| {
            let inside = lines(eye, &lattice, side, 0);
            let is_opened = |patch: &Patch| matches!(patch.label(), Label::Digit(_)) || patch.look.is_flat();
            line(eye, &lattice, side, 0).iter().all(is_opened)
                && (0..more).all(|inset| kind_of_line(&line(eye, wider, side, inset), &inside) == Kind::Plain)
        };
        with_lines(&lattice, side, more as isize).filter(|wider| fits && are_zeros(wider)).unwrap_or(lattice)
    })
}

/// Plain lines belong to the board if it goes on beyond them, or if they are a block that ends just where a cell would.
fn wider(eye: &Eye, lattice: &Lattice, side: Side) -> Option<Lattice> {
    let mut is_block = true;
    for more in 1..=((room(eye.picture, lattice, side) + 1.0 - WHOLE_CELL) as usize).min(LOOK_AHEAD.1) {
        let wider = with_lines(lattice, side, more as isize)?;
        let outer = line(eye, &wider, side, 0);
        match kind_of_line(&outer, &lines(eye, lattice, side, 0)) {
            Kind::Board => return Some(wider),
            Kind::Plain if is_block || more < LOOK_AHEAD.0 => {}
            _ => return None,
        }
        // How many of the colours along a line, this many cells in from the new edge, are near that of its cells.
        let (own, other) = (wider.axes[side.0], wider.axes[1 - side.0]);
        let near = |inset: f32, within: f32| {
            let at = own.at([inset, own.count as f32 - inset][side.1]);
            let colour = |along: f32| if side.0 == 0 { eye.picture.at(at, along) } else { eye.picture.at(along, at) };
            let colours = (0..other.count).map(|cell| colour(other.at(cell as f32 + 0.5)));
            colours.filter(|&colour: &Colour| contrast(colour, outer[0].look.ground) < within).count()
        };
        is_block &= [BESIDE, 0.5, 1.0 - BESIDE].into_iter().all(|inset| near(inset, SAME_FLAT) == other.count)
            && near(1.0, SAME_FLAT) > 0;
        let far_margin = own.count as f32 + SLIVER;
        if is_block && near(-BESIDE, UNLIKE) + near(far_margin, SAME_FLAT) == 0 {
            return Some(wider);
        }
    }
    None
}

/// The grid with more lines at one side, or with fewer.
fn with_lines(lattice: &Lattice, (axis, end): Side, more: isize) -> Option<Lattice> {
    let mut axes = lattice.axes;
    axes[axis].count = axes[axis].count.checked_add_signed(more).filter(|&count| count >= CORE)?;
    axes[axis].start = axes[axis].at([-more as f32, 0.0][end]);
    Some(Lattice { axes, size: Size::new(axes[0].count, axes[1].count).ok()? })
}

/// The middle of the line that is `inset` cells from a side.
fn line(eye: &Eye, lattice: &Lattice, (axis, end): Side, inset: usize) -> Vec<Patch> {
    let (at, count) = ([inset, lattice.axes[axis].count - 1 - inset][end], lattice.axes[1 - axis].count);
    let patch = |along: usize| eye.patch(lattice.axes, [Cell::new(along, at), Cell::new(at, along)][axis]);
    (count.saturating_sub(LOOKED_AT) / 2..count).take(LOOKED_AT).map(patch).collect()
}

/// The cells of the lines from `inset` on.
fn lines(eye: &Eye, lattice: &Lattice, side: Side, inset: usize) -> Vec<Patch> {
    (inset..lattice.axes[side.0].count).take(COMPARED).flat_map(|inset| line(eye, lattice, side, inset)).collect()
}

/// What a grid's own outer line is.
fn kind(eye: &Eye, lattice: &Lattice, side: Side) -> Kind {
    kind_of_line(&line(eye, lattice, side, 0), &lines(eye, lattice, side, 1))
}

fn kind_of_line(line: &[Patch], inside: &[Patch]) -> Kind {
    let kinds: Vec<Kind> = line.iter().map(|patch| kind_of_place(patch, inside)).collect();
    let share = |wanted: Kind| kinds.iter().filter(|&&kind| kind == wanted).count() as f32 / kinds.len() as f32;
    let alternates = |three: &&[Patch]| {
        let apart = |one: usize, other: usize| contrast(three[one].look.ground, three[other].look.ground);
        apart(0, 1).min(apart(1, 2)) > 2.0 * apart(0, 2) + CHEQUER
    };
    let is_chequered = 2 * line.windows(3).filter(alternates).count() >= line.len();
    // A few glyphs among plain places may be the print above a board. Plain cells have the ground of their neighbours.
    let goes_on = |((kind, ours), theirs): ((&Kind, &Patch), &Patch)| {
        *kind != Kind::Plain
            || ours.strangeness < STRANGENESS.1
            || contrast(ours.look.ground, theirs.look.ground) < SAME_FLAT
    };
    let is_of_a_piece = kinds.iter().zip(line).zip(inside).all(goes_on);
    match (share(Kind::Board), share(Kind::Foreign)) {
        (cells, _) if cells + share(Kind::Twin) >= TWINS => Kind::Board,
        (CELLS.., _) => Kind::Board,
        (_, FOREIGN..) => Kind::Foreign,
        (cells, foreign) if cells > foreign + share(Kind::Unclear) / 2.0 && is_of_a_piece || is_chequered => {
            Kind::Board
        }
        _ if share(Kind::Unclear) < FOREIGN => Kind::Plain,
        _ => Kind::Unclear,
    }
}

fn kind_of_place(patch: &Patch, inside: &[Patch]) -> Kind {
    let cells = || inside.iter().filter(|other| other.strangeness < STRANGENESS.1 || other.look.is_flat());
    let nearest = cells().map(|other| contrast(patch.look.ground, other.look.ground)).fold(f32::MAX, f32::min);
    let is_like = |other: &Patch| patch.look.distance(&other.look) + 1.0 < SAME_TILE * other.look.relief();
    let is_flat = patch.is_blank() && patch.look.is_flat();
    match patch.strangeness {
        _ if is_flat && nearest < SAME_FLAT => Kind::Plain,
        strangeness if !is_flat && cells().any(is_like) => {
            if strangeness < STRANGENESS.1 {
                Kind::Board
            } else {
                Kind::Twin
            }
        }
        strangeness if strangeness < STRANGENESS.0 && !is_flat && nearest < SAME_GROUND => Kind::Board,
        _ if nearest.max(contrast(patch.tone, patch.look.ground)) < SAME_FLAT => Kind::Unclear,
        strangeness if strangeness > STRANGENESS.1 || is_flat && nearest > SAME_GROUND => Kind::Foreign,
        _ => Kind::Unclear,
    }
}
