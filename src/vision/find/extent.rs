//! Where a grid ends. Borders alone can stop it short or carry it too far, so its outer lines are judged by their
//! cells.
//!
//! A board that is cut short would give wrong marks along its false edge.

use super::align;
use super::sides::{self, SIDES, Side, room};
use crate::board::Cell;
use crate::vision::classify::label::Label;
use crate::vision::classify::patch::{CellReader, Patch};
use crate::vision::lattice::Lattice;
use crate::vision::pixels::picture::{Colour, contrast};

/// Only this many cells from the middle of a line are looked at. They are compared with this many lines inside it.
const LOOKED_AT: usize = 30;
const COMPARED: usize = 5;
/// Two tiles are alike if they differ by less than this share of their borders' contrast.
const SAME_TILE: f32 = 0.45;
/// Flat colours this close are the same.
const SAME_FLAT: f32 = 5.0;
/// A background this close to that of one of the board's cells could be a cell's too.
const SAME_GROUND: f32 = 25.0;
/// By the network's chance of "no cell", a place is surely a cell below the first, and is none above the second.
const SURELY_A_CELL: f32 = 0.15;
const NO_CELL: f32 = 0.5;
/// A line belongs to the board if this share of it is cells, or if this share is cells and look-alikes.
const ENOUGH_CELLS: f32 = 0.4;
const ENOUGH_LOOK_ALIKES: f32 = 0.75;
/// Otherwise, a line is foreign or unclear if this share of it is.
const SPOILT: f32 = 0.2;
/// The light and dark cells of a chequered board differ by at least this much.
const CHEQUER: f32 = 2.0;
/// In cells: less room than the first beside the grid counts as none, and more than the second as a whole line.
const SLIVER: f32 = 0.25;
const WHOLE_CELL: f32 = 0.8;
/// How many plain lines are looked past for more of the board, and how many if they are all of one colour.
const MOST_PLAIN_LINES: usize = 8;
const WIDEST_BLOCK: usize = 30;
/// Colours are sampled this far to each side of a border, in cells. Where a board ends, they differ by this much.
const BESIDE: f32 = 0.12;
const UNLIKE: f32 = 20.0;
/// The pitch is measured again when a grid has grown by this factor.
const OUTGROWN: f32 = 1.35;
/// Two margins are equal if they differ by less than this share of a cell.
const CENTRED: f32 = 0.15;
/// A line is a ruler if this many of the digits 1 to 8 are in order. A board's edge has no number above 5.
const COUNTING: usize = 6;
/// A grid is not made narrower than this.
const CORE: usize = 2;

/// What lies in the place of a cell, or along a line of such places.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Content {
    Board,
    /// It looks like a cell of the board, though the network does not take it for one.
    LookAlike,
    /// A flat colour that the board has: either a cell without borders, or a margin.
    Plain,
    Unclear,
    /// Something else, such as a frame.
    Foreign,
}

/// The grid without the outer lines that are no part of the board, and with those that it had missed.
pub(crate) fn settle(reader: &CellReader, mut lattice: Lattice) -> Lattice {
    let before = lattice.axes;
    for side in SIDES {
        while line_content(&line(reader, &lattice, side, 0), &lines(reader, &lattice, side, 1)) == Content::Foreign
            && let Some(narrower) = with_lines(&lattice, side, -1)
        {
            lattice = narrower;
        }
    }
    // What is added at one side may show that another goes on.
    let mut measured = before.map(|axis| axis.count);
    while let Some(wider) = SIDES.into_iter().find_map(|side| wider(reader, &lattice, side)) {
        lattice = wider;
        if (0..2).any(|axis| lattice.axes[axis].count as f32 >= OUTGROWN * measured[axis] as f32) {
            lattice.axes = align::by_digits(reader, &lattice);
            measured = lattice.axes.map(|axis| axis.count);
        }
    }
    for side in SIDES {
        lattice = with_lines(&lattice, side, -1).filter(|_| is_a_ruler(reader, &lattice, side)).unwrap_or(lattice);
    }
    lattice
}

/// Whether an outer line counts up through the digits, as the numbers of rows or columns do.
fn is_a_ruler(reader: &CellReader, lattice: &Lattice, (axis, end): Side) -> bool {
    let (at, count) = ([0, lattice.axes[axis].count - 1][end], lattice.axes[1 - axis].count);
    let label = |along: usize| reader.patch(lattice.axes, [Cell::new(along, at), Cell::new(at, along)][axis]).label();
    // There may be a corner, and a 0, before the 1.
    (0..=2).any(|first| {
        let counts = |&(along, digit): &(usize, u8)| label(along) == Label::Digit(digit);
        (first..count).zip(1..=8).filter(counts).count() >= COUNTING
    })
}

/// The grid without an outer line that is only the background, if it has one: a line of the colour that goes on beyond
/// it, and that no cell inside has. Edges in the background can carry a grid too far.
pub(crate) fn without_background(reader: &CellReader, lattice: &Lattice) -> Option<Lattice> {
    SIDES.into_iter().find_map(|side @ (axis, _)| {
        let margin = sides::margin(reader.picture, lattice, side)?;
        let is_margin = |patch: Patch| contrast(patch.look.ground, margin) < SAME_GROUND;
        let mut inside = (1..lattice.axes[axis].count).flat_map(|inset| line(reader, lattice, side, inset));
        let is_background = line(reader, lattice, side, 0).into_iter().all(is_margin) && !inside.any(is_margin);
        with_lines(lattice, side, -1).filter(|_| is_background)
    })
}

/// Without borders, lines of zeros look like the margin. Where the picture is cut close to one side of the board, the
/// plain lines at the other side belong to it if they leave just the same margin.
pub(crate) fn centred(reader: &CellReader, lattice: Lattice) -> Lattice {
    SIDES.into_iter().fold(lattice, |lattice, side @ (axis, end)| {
        let margin = room(reader.picture, &lattice, (axis, 1 - end));
        let spare = room(reader.picture, &lattice, side) - margin;
        let more = spare.round().max(0.0) as usize;
        let fits = margin < SLIVER && more <= MOST_PLAIN_LINES && (spare - more as f32).abs() < CENTRED;
        let are_zeros = |wider: &Lattice| {
            let inside = lines(reader, &lattice, side, 0);
            let is_opened = |patch: &Patch| matches!(patch.label(), Label::Digit(_)) || patch.look.is_flat();
            line(reader, &lattice, side, 0).iter().all(is_opened)
                && (0..more).all(|inset| line_content(&line(reader, wider, side, inset), &inside) == Content::Plain)
        };
        with_lines(&lattice, side, more as isize).filter(|wider| fits && are_zeros(wider)).unwrap_or(lattice)
    })
}

/// The grid with more lines at one side, if the board goes on there. Plain lines may be zeros without borders. They
/// are taken if more cells follow them, or if they make a block of one colour that ends just where a cell would.
fn wider(reader: &CellReader, lattice: &Lattice, side: Side) -> Option<Lattice> {
    let mut is_block = true;
    for more in 1..=((room(reader.picture, lattice, side) + 1.0 - WHOLE_CELL) as usize).min(WIDEST_BLOCK) {
        let wider = with_lines(lattice, side, more as isize)?;
        let outer = line(reader, &wider, side, 0);
        match line_content(&outer, &lines(reader, lattice, side, 0)) {
            Content::Board => return Some(wider),
            Content::Plain if is_block || more < MOST_PLAIN_LINES => {}
            _ => return None,
        }
        // How many samples, taken `inset` cells in from the new edge, have the colour of the new line.
        let (own, other) = (wider.axes[side.0], wider.axes[1 - side.0]);
        let near = |inset: f32, within: f32| {
            let at = own.at([inset, own.count as f32 - inset][side.1]);
            let colour =
                |along: f32| if side.0 == 0 { reader.picture.at(at, along) } else { reader.picture.at(along, at) };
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
    Lattice::new(axes)
}

/// The middle of the line that is `inset` cells from a side.
fn line(reader: &CellReader, lattice: &Lattice, (axis, end): Side, inset: usize) -> Vec<Patch> {
    let (at, count) = ([inset, lattice.axes[axis].count - 1 - inset][end], lattice.axes[1 - axis].count);
    let patch = |along: usize| reader.patch(lattice.axes, [Cell::new(along, at), Cell::new(at, along)][axis]);
    (count.saturating_sub(LOOKED_AT) / 2..count).take(LOOKED_AT).map(patch).collect()
}

/// The cells of the lines from `inset` on.
fn lines(reader: &CellReader, lattice: &Lattice, side: Side, inset: usize) -> Vec<Patch> {
    (inset..lattice.axes[side.0].count).take(COMPARED).flat_map(|inset| line(reader, lattice, side, inset)).collect()
}

/// What a line holds, judged beside the cells `inside` it.
fn line_content(line: &[Patch], inside: &[Patch]) -> Content {
    let contents: Vec<Content> = line.iter().map(|patch| place_content(patch, inside)).collect();
    let share =
        |wanted: Content| contents.iter().filter(|&&content| content == wanted).count() as f32 / contents.len() as f32;
    let alternates = |three: &&[Patch]| {
        let apart = |one: usize, other: usize| contrast(three[one].look.ground, three[other].look.ground);
        apart(0, 1).min(apart(1, 2)) > 2.0 * apart(0, 2) + CHEQUER
    };
    let is_chequered = 2 * line.windows(3).filter(alternates).count() >= line.len();
    // A few glyphs on a plain line may be a counter. On the board, the plain places would match the cells next to them.
    let goes_on = |((content, ours), theirs): ((&Content, &Patch), &Patch)| {
        *content != Content::Plain
            || ours.no_cell_chance < NO_CELL
            || contrast(ours.look.ground, theirs.look.ground) < SAME_FLAT
    };
    let continues_the_board = contents.iter().zip(line).zip(inside).all(goes_on);
    match (share(Content::Board), share(Content::Foreign)) {
        (cells, _) if cells + share(Content::LookAlike) >= ENOUGH_LOOK_ALIKES => Content::Board,
        (ENOUGH_CELLS.., _) => Content::Board,
        (_, SPOILT..) => Content::Foreign,
        (cells, foreign) if cells > foreign + share(Content::Unclear) / 2.0 && continues_the_board || is_chequered => {
            Content::Board
        }
        _ if share(Content::Unclear) < SPOILT => Content::Plain,
        _ => Content::Unclear,
    }
}

fn place_content(patch: &Patch, inside: &[Patch]) -> Content {
    let cells = || inside.iter().filter(|other| other.no_cell_chance < NO_CELL || other.look.is_flat());
    let nearest = cells().map(|other| contrast(patch.look.ground, other.look.ground)).fold(f32::MAX, f32::min);
    let is_like = |other: &Patch| patch.look.distance(&other.look) + 1.0 < SAME_TILE * other.look.relief();
    let is_flat = patch.is_blank() && patch.look.is_flat();
    let no_cell = patch.no_cell_chance;
    if is_flat && nearest < SAME_FLAT {
        Content::Plain
    } else if !is_flat && cells().any(is_like) {
        if no_cell < NO_CELL { Content::Board } else { Content::LookAlike }
    } else if no_cell < SURELY_A_CELL && !is_flat && nearest < SAME_GROUND {
        Content::Board
    } else if nearest.max(contrast(patch.tone, patch.look.ground)) < SAME_FLAT {
        Content::Unclear
    } else if no_cell > NO_CELL || is_flat && nearest > SAME_GROUND {
        Content::Foreign
    } else {
        Content::Unclear
    }
}
