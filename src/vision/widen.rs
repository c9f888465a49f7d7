//! Carries a grid on while its cells look alike. In a small or blurred picture, borders alone can stop it short, and
//! a board that is cut short would give wrong marks along its false edge.

use super::lattice::{Axis, Lattice};
use super::patch::Patch;
use super::picture::{Picture, contrast};
use super::shapes::Shape;
use crate::board::{Cell, Sides, Size};

/// A cell is like another if their looks differ by less than this share of what its border stands out.
const ALIKE: f32 = 0.45;
/// A long line is judged by this many cells in its middle.
const LOOKED_AT: usize = 30;

/// A patch, and its glyph's shape.
type Sample = (Patch, Option<Shape>);

pub(super) fn widen(picture: &Picture, mut lattice: Lattice) -> Lattice {
    for (axis, end) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let len = [picture.width, picture.height][axis] as f32;
        let room = |Axis { start, pitch, count }: Axis| [start / pitch, (len - start) / pitch - count as f32][end];
        let before = lattice.size;
        while room(lattice.axes[axis]) > 0.8
            && let Some(wider) = with_a_line(&lattice, axis, end).filter(|wider| belongs(picture, wider, axis, end))
        {
            lattice = wider;
        }
        if lattice.size != before {
            // Part of a cell may be a margin, but taking it for a cut can make no mark wrong.
            let (room, Sides { left, right, top, bottom }) = (room(lattice.axes[axis]), &mut lattice.cut);
            *[left, right, top, bottom][2 * axis + end] = (0.25..=0.8).contains(&room);
            lattice.touches_the_edge |= room < 0.25;
        }
    }
    lattice
}

fn with_a_line(lattice: &Lattice, axis: usize, end: usize) -> Option<Lattice> {
    let mut axes = lattice.axes;
    axes[axis].count += 1;
    axes[axis].start = axes[axis].at(end as f32 - 1.0);
    Some(Lattice { axes, size: Size::new(axes[0].count, axes[1].count).ok()?, ..lattice.clone() })
}

/// The middle of the line that is `inset` cells from an end of an axis.
fn line(picture: &Picture, lattice: &Lattice, (axis, end): (usize, usize), inset: usize) -> Vec<Sample> {
    let (at, count) = ([inset, lattice.axes[axis].count - 1 - inset][end], lattice.axes[1 - axis].count);
    let sample = |along: usize| {
        let patch = Patch::new(picture, lattice, [Cell::new(along, at), Cell::new(at, along)][axis], None);
        let shape = patch.glyph.as_ref().map(|glyph| Shape::new(&glyph.outline));
        (patch, shape)
    };
    (count.saturating_sub(LOOKED_AT) / 2..count).take(LOOKED_AT).map(sample).collect()
}

/// Whether the outermost line of cells is of a piece with those inside it.
fn belongs(picture: &Picture, lattice: &Lattice, axis: usize, end: usize) -> bool {
    let [outer, next, third] = [0, 1, 2].map(|inset| line(picture, lattice, (axis, end), inset));
    let with_a_match = |test: fn(&Sample, &Sample) -> bool| {
        outer.iter().filter(|sample| next.iter().chain(&third).any(|other| test(sample, other))).count()
    };
    let is_most = |count: usize| 4 * count >= 3 * outer.len();
    let (glyphs, known_glyphs) = (outer.iter().filter(|(_, shape)| shape.is_some()).count(), with_a_match(same_glyph));
    // A margin is plain too, so plain cells belong only if they are chequered.
    let alternates = |three: &&[Sample]| {
        let apart = |one: usize, other: usize| grounds_apart(&three[one], &three[other]);
        apart(0, 1).min(apart(1, 2)) > 2.0 * apart(0, 2) + 2.0
    };
    let is_chequered = 2 * outer.windows(3).filter(alternates).count() > outer.len();
    is_most(with_a_match(same_border))
        || known_glyphs >= 3 && 2 * known_glyphs > glyphs
        || is_chequered && is_most(with_a_match(|one, other| grounds_apart(one, other) < 5.0))
}

fn grounds_apart((one, _): &Sample, (other, _): &Sample) -> f32 {
    contrast(one.look.ground, other.look.ground)
}

fn same_border((one, _): &Sample, (other, _): &Sample) -> bool {
    one.look.distance(&other.look) + 1.0 < ALIKE * other.look.relief()
}

fn same_glyph(one: &Sample, other: &Sample) -> bool {
    let (glyphs, shapes) = (one.0.glyph.as_ref().zip(other.0.glyph.as_ref()), one.1.as_ref().zip(other.1.as_ref()));
    grounds_apart(one, other) < 25.0
        && glyphs.is_some_and(|(ours, theirs)| contrast(ours.colour, theirs.colour) < 50.0)
        && shapes.is_some_and(|(ours, theirs)| ours.distance(theirs) < 0.09)
}
