//! Carries a grid on while its cells look alike. In a small or blurred picture, borders alone can stop it short, and
//! a board that is cut short would give wrong marks along its false edge.

use super::lattice::{Axis, Lattice};
use super::patch::Patch;
use super::picture::{Picture, contrast};
use super::shapes::Shape;
use crate::board::{Cell, Size};

/// A cell is like another if their looks differ by less than this share of what its border stands out.
const ALIKE: f32 = 0.45;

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
            lattice.touches_the_edge |= room(lattice.axes[axis]) <= 0.8;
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

/// Whether the outermost line of cells is of a piece with those inside it.
fn belongs(picture: &Picture, lattice: &Lattice, axis: usize, end: usize) -> bool {
    let line = |inset: usize| {
        let at = if end == 0 { inset } else { lattice.axes[axis].count - 1 - inset };
        let cell = move |along: usize| if axis == 0 { Cell::new(along, at) } else { Cell::new(at, along) };
        (0..lattice.axes[1 - axis].count).map(move |along| Patch::new(picture, lattice, cell(along), None))
    };
    let (outer, inner): (Vec<Patch>, Vec<Patch>) = (line(0).collect(), line(1).chain(line(2)).collect());
    let with_a_match = |test: fn(&Patch, &Patch) -> bool| {
        outer.iter().filter(|patch| inner.iter().any(|other| test(patch, other))).count()
    };
    let is_most = |count: usize| 4 * count >= 3 * outer.len();
    let (glyphs, known_glyphs) = (outer.iter().filter(|patch| patch.glyph.is_some()).count(), with_a_match(same_glyph));
    // A margin is plain too, so plain cells belong only if they are chequered.
    let alternates = |three: &&[Patch]| {
        let [first, second, third] = [0, 1, 2].map(|place| three[place].look.ground);
        contrast(first, second).min(contrast(second, third)) > 2.0 * contrast(first, third) + 2.0
    };
    let is_chequered = 2 * outer.windows(3).filter(alternates).count() > outer.len();
    is_most(with_a_match(same_border))
        || known_glyphs >= 3 && 2 * known_glyphs > glyphs
        || is_chequered && is_most(with_a_match(|one, other| contrast(one.look.ground, other.look.ground) < 5.0))
}

fn same_border(one: &Patch, other: &Patch) -> bool {
    one.look.distance(&other.look) + 1.0 < ALIKE * other.look.relief()
}

fn same_glyph(one: &Patch, other: &Patch) -> bool {
    let (Some(ours), Some(theirs)) = (&one.glyph, &other.glyph) else { return false };
    contrast(one.look.ground, other.look.ground) < 25.0
        && contrast(ours.colour, theirs.colour) < 50.0
        && Shape::new(&ours.outline).distance(&Shape::new(&theirs.outline)) < 0.09
}
