//! Finds a grid whose cells have no straight borders to follow, such as one of discs, or of bare digits.
//!
//! Its edges are symmetric about the middles of the cells and about the lines between them. The network says which is
//! which, and how far the cells go on.

use std::ops::Range;

use super::bordered;
use super::edges::{Edges, Strips};
use super::extent;
use super::seeds::Seed;
use crate::board::Cell;
use crate::vision::classify::patch::CellReader;
use crate::vision::lattice::{Axis, Lattice};

/// A seed's pitch may be the width of a disc or of a gap, so these percentages of it are tried.
const PERCENTS: Range<u8> = 85..135;
/// A profile is folded into this many places in a cell.
const PLACES: usize = 48;
/// The side of the block of cells that a grid is grown from, and of the square in which that is looked for.
const CORE: usize = 3;
const SEARCHED: usize = 5;
/// At least this many of the block's cells show a sure glyph.
const GLYPHS: usize = 2;

pub(crate) fn find(reader: &CellReader, Edges(strips): &Edges, seed: &Seed) -> Option<Lattice> {
    let profiles = [0, 1].map(|axis| profile(&strips[axis], seed.tile(axis), seed.tile(1 - axis)));
    let pitches = PERCENTS.map(|percent| seed.pitches[0] * percent as f32 / 100.0);
    let pitch =
        bordered::best(pitches, |pitch| profiles.iter().map(|profile| bordered::power(profile, pitch)).product());
    let rough = [0, 1].map(|axis| symmetric(&profiles[axis], seed.tile(axis).start, pitch));
    let cores = [[0.0, 0.0], [0.5, 0.0], [0.0, 0.5], [0.5, 0.5]].into_iter().flat_map(|shifts: [f32; 2]| {
        let searched = [0, 1].map(|axis| {
            let skipped = rough[axis].count.saturating_sub(SEARCHED) / 2;
            Axis { start: rough[axis].at(shifts[axis] + skipped as f32), ..rough[axis] }
        });
        let corners = (0..=SEARCHED - CORE).flat_map(|row| (0..=SEARCHED - CORE).map(move |col| [col, row]));
        corners.map(move |corner| {
            [0, 1].map(|axis| Axis { start: searched[axis].at(corner[axis] as f32), count: CORE, ..searched[axis] })
        })
    });
    let glyphs = |axes: &[Axis; 2]| {
        (0..CORE * CORE)
            .filter(|cell| reader.patch(*axes, Cell::new(cell / CORE, cell % CORE)).has_a_sure_glyph())
            .count()
    };
    let axes = cores.max_by_key(glyphs).filter(|core| glyphs(core) >= GLYPHS)?;
    Some(extent::centred(reader, extent::settle(reader, Lattice::new(axes)?)))
}

fn profile(strips: &Strips, along: Range<f32>, across: Range<f32>) -> Vec<f32> {
    strips.profile(along.start as usize..along.end as usize, across)
}

/// Cells that start at a line about which a profile is symmetric. It begins at the pixel `first`.
fn symmetric(profile: &[f32], first: f32, pitch: f32) -> Axis {
    let pitch = bordered::pitch_of(profile, pitch, 1.0);
    let count = (profile.len() as f32 / pitch) as usize;
    let strength = |at: f32| {
        let [before, after] = [0, 1].map(|step| profile.get(at as usize + step).copied().unwrap_or(0.0));
        before + at.fract() * (after - before)
    };
    let fold =
        |place: usize| (0..count).map(|cell| strength(pitch * (cell as f32 + place as f32 / PLACES as f32))).sum();
    let folded: [f32; PLACES] = std::array::from_fn(fold);
    // `twice` is twice the place that the profile is mirrored about.
    let overlap =
        |twice: usize| (0..PLACES).map(|place| folded[place] * folded[(PLACES + twice - place) % PLACES]).sum::<f32>();
    let twice = (0..PLACES).max_by(|&a, &b| overlap(a).total_cmp(&overlap(b))).unwrap_or(0);
    Axis { start: first + pitch * twice as f32 / (2 * PLACES) as f32, pitch, count }
}
