//! Where a grid ends. Borders alone can stop it short or carry it too far, so each outer line is put on trial: the
//! network for [`grounds`] compares its cells with those inside it.

use super::phases;
use super::sides::room;
use crate::board::Cell;
use crate::vision::cells::grounds;
use crate::vision::classify::label::{Chances, Ground, Label};
use crate::vision::classify::patch::{CellReader, Patch};
use crate::vision::lattice::{Axis, Lattice, SIDES, Side};
use crate::vision::pixels::picture::contrast;

/// This many cells from the middle of a line are tried, beside this many lines inside it.
const TRIED: usize = 20;
const COMPARED: usize = 6;
/// A line is no part of the board from this mean chance on that its cells are something else: if they look like
/// cells, and if they do not.
const FOREIGN: (f32, f32) = (0.6, 0.2);
/// Backgrounds this close may be of the same kind of cell.
const SAME_GROUND: f32 = 25.0;
/// A plain line may be zeros from this chance on.
const PERHAPS_ZEROS: f32 = 0.008;
/// This much room beside the grid, in cells, counts as a whole line.
const WHOLE_CELL: f32 = 0.8;
/// How many plain lines are looked past for more of the board.
const MOST_PLAIN_LINES: usize = 8;
/// The pitch is measured again when a grid has grown by this factor.
const OUTGROWN: f32 = 1.35;
/// Two margins are equal if they differ by less than this share of a cell.
const CENTRED: f32 = 0.15;
/// A line is a ruler if this many of the digits 1 to 8 are in order. A board's edge has no number above 5.
const COUNTING: usize = 6;
/// A grid is not made narrower than this.
const CORE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Line {
    Board,
    /// Either zeros without borders, or a margin of their colour.
    Plain,
    /// A frame, a margin or something over the board.
    Foreign,
}

/// The grid without the outer lines that are no part of the board, and with those that it had missed.
pub(crate) fn settle(reader: &CellReader, mut lattice: Lattice) -> Lattice {
    let mut measured = lattice.axes.map(|axis| axis.count);
    for side in SIDES {
        while let Some(narrower) = with_lines(&lattice, side, -1)
            && outer_line(reader, &lattice, side) == Line::Foreign
        {
            lattice = narrower;
        }
    }
    // What is added at one side may show that another goes on, so the sides take turns until all four stay.
    let (mut sides, mut stayed) = (SIDES.into_iter().cycle(), 0);
    while let Some(side) = sides.next().filter(|_| stayed < SIDES.len()) {
        stayed += 1;
        if let Some(wider) = wider(reader, &lattice, side) {
            (lattice, stayed) = (wider, 0);
        }
        if (0..2).any(|axis| lattice.axes[axis].count as f32 >= OUTGROWN * measured[axis] as f32) {
            lattice = phases::aligned(reader, &lattice);
            measured = lattice.axes.map(|axis| axis.count);
        }
    }
    for side in SIDES {
        lattice = with_lines(&lattice, side, -1).filter(|_| is_a_ruler(reader, &lattice, side)).unwrap_or(lattice);
    }
    with_zeros(reader, lattice)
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

/// Where the picture is cut close to one side of the board, plain lines that fill it at the other side are zeros: if
/// there are several, or if they leave just the same margin.
fn with_zeros(reader: &CellReader, lattice: Lattice) -> Lattice {
    SIDES.into_iter().fold(lattice, |lattice, side @ (axis, end)| {
        let [own, opposite] = [side, (axis, 1 - end)].map(|side| room(reader.picture, &lattice, side));
        let more = (own + 1.0 - WHOLE_CELL) as usize;
        let is_plain = |more: usize| {
            with_lines(&lattice, side, more as isize)
                .is_some_and(|wider| outer_line(reader, &wider, side) == Line::Plain)
        };
        let is_centred = (own - opposite - more as f32).abs() < CENTRED;
        let fits = opposite < WHOLE_CELL && more <= MOST_PLAIN_LINES && (more > 1 || is_centred);
        with_lines(&lattice, side, more as isize).filter(|_| fits && (1..=more).all(is_plain)).unwrap_or(lattice)
    })
}

/// The grid with more lines at one side, if the board goes on there. Plain lines are taken if numbers follow them.
fn wider(reader: &CellReader, lattice: &Lattice, side: Side) -> Option<Lattice> {
    let most = ((room(reader.picture, lattice, side) + 1.0 - WHOLE_CELL) as usize).min(MOST_PLAIN_LINES + 1);
    let each = (1..=most).map_while(|more| with_lines(lattice, side, more as isize));
    let (line, wider) =
        each.map(|wider| (outer_line(reader, &wider, side), wider)).find(|tried| tried.0 != Line::Plain)?;
    let is_next = wider.axes[side.0].count == lattice.axes[side.0].count + 1;
    let has_a_number = || reader.patches(&band(&wider, side, 1)).iter().any(Patch::has_a_sure_number);
    (line == Line::Board && (is_next || has_a_number())).then_some(wider)
}

/// The grid with more lines at one side, or with fewer.
fn with_lines(lattice: &Lattice, (axis, end): Side, more: isize) -> Option<Lattice> {
    let mut axes = lattice.axes;
    axes[axis].count = axes[axis].count.checked_add_signed(more).filter(|&count| count >= CORE)?;
    axes[axis].start = axes[axis].at([-more as f32, 0.0][end]);
    Lattice::new(axes)
}

/// Some of the lines at one side, each cut down to its middle.
fn band(lattice: &Lattice, (axis, end): Side, lines: usize) -> Lattice {
    let axes = [0, 1].map(|index| {
        let whole = lattice.axes[index];
        let count = whole.count.min(if index == axis { lines } else { TRIED });
        let spare = whole.count - count;
        Axis { start: whole.at(if index == axis { end * spare } else { spare / 2 } as f32), count, ..whole }
    });
    Lattice::new(axes).expect("it is a part of a grid")
}

fn outer_line(reader: &CellReader, lattice: &Lattice, side: Side) -> Line {
    let own = reader.patches(&band(lattice, side, 1));
    if 4 * own.iter().filter(|patch| patch.is_in_place()).count() > 3 * own.len() {
        return Line::Board;
    }
    // A line that does not look like cells by itself needs more to be compared with, and better odds.
    let is_strange = own.iter().map(|patch| patch.no_cell_chance).sum::<f32>() > own.len() as f32 / 2.0;
    let is_plain = own.iter().all(Patch::is_plain);
    let (lines, foreign) = if is_strange || is_plain { (TRIED, FOREIGN.1) } else { (COMPARED + 1, FOREIGN.0) };
    let band = band(lattice, side, lines);
    let (patches, line) = (reader.patches(&band), grounds::outer_line(band.size, side));
    // It can only be more of some cells that have no borders.
    let inside = || patches.iter().enumerate().filter(|(cell, patch)| patch.look.is_flat() && !line.contains(cell));
    let has_a_twin =
        |ours: &&Patch| inside().any(|(_, theirs)| contrast(ours.look.ground, theirs.look.ground) < SAME_GROUND);
    if is_strange && 2 * own.iter().filter(has_a_twin).count() < own.len() {
        return Line::Foreign;
    }
    // Zeros without borders look like the margin, so the other cells decide.
    let is_zero = grounds::bare_zeros(&patches);
    let telling: Vec<usize> = line.iter().copied().filter(|&cell| !is_zero(&patches[cell])).collect();
    // Along a line, a number always stands between a 0 and anything else.
    if telling.len() < line.len() && !own.iter().any(Patch::has_a_sure_number) {
        return Line::Plain;
    }
    let grounds = grounds::weigh(band.size, &patches, Some(side));
    let chances = Chances::mean(telling.iter().map(|&cell| &grounds[cell]));
    if is_plain && chances.of(Ground::Opened) > chances.of(Ground::Hidden).max(PERHAPS_ZEROS) {
        Line::Plain
    } else if chances.of(Ground::Other) < foreign {
        Line::Board
    } else {
        Line::Foreign
    }
}
