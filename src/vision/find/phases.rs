//! Finds a grid by asking the network, which needs no borders and only a few cells.
//!
//! Wherever a window of about the right size is put on a board, the network tells its *phase*: how far it is from the
//! middle of a cell. The pitch is the one at which the phases of scattered windows agree.

use std::f32::consts::TAU;
use std::ops::Range;

use super::seeds::Seed;
use crate::board::Cell;
use crate::order::Order;
use crate::power::Power;
use crate::vision::classify::patch::CellReader;
use crate::vision::lattice::{Axis, Lattice, MIN_CELLS_CUT_OUT};

/// How many windows are scattered, and over no more than how many cells each way.
const PROBES: usize = 24;
const SPAN: f32 = 6.0;
/// Steps of these shares across and down scatter points evenly (Roberts, 2018).
const SCATTER: [f32; 2] = [0.754_877_7, 0.569_840_3];
/// A pitch is looked for in steps of this ratio, this many each way.
const PITCH_STEP: f32 = 1.006;
const PITCH_STEPS: i32 = 40;
/// Phases agree from this on, where 1 is all of them surely and exactly.
const AGREEMENT: f32 = 0.3;
/// How many seeds are tried.
const SEEDS: usize = 6;
/// The middle of the picture is tried with these numbers of cells along its shorter side.
const CUT_OUT: [f32; 10] = [3.3, 4.1, 5.0, 6.2, 7.7, 9.5, 12.0, 15.0, 19.0, 24.0];
/// The smallest cell, in pixels.
const MIN_PITCH: f32 = 9.0;
/// A cell may reach this far out of the place that was probed.
const OVERHANG: f32 = 0.25;
/// When a grid is corrected, its pitch is trusted as much as cells whose squared distances from its middle add up to this.
const TRUST: f32 = 2.0;

/// A part of the picture, with a rough size for its cells.
struct Place {
    spans: [Range<f32>; 2],
    pitches: [f32; 2],
}

/// The small grids that show in the seeds, or in the middle of the picture. The clearest comes first.
pub(crate) fn find(reader: &CellReader, seeds: &[Seed]) -> Vec<Lattice> {
    let whole = [reader.picture.width, reader.picture.height].map(|length| 0.0..length as f32);
    let cut_out =
        CUT_OUT.map(|cells| Place { spans: whole.clone(), pitches: [whole[0].end.min(whole[1].end) / cells; 2] });
    let seeded =
        seeds.iter().take(SEEDS).map(|seed| Place { spans: [0, 1].map(|axis| seed.tile(axis)), pitches: seed.pitches });
    let mut found: Vec<(f32, Lattice)> = seeded.chain(cut_out).filter_map(|place| probe(reader, &place)).collect();
    found.order_by(|a, b| b.0.total_cmp(&a.0));
    found.into_iter().map(|found| found.1).collect()
}

/// The grid in the middle of a place, and how well the phases agree on it.
fn probe(reader: &CellReader, Place { spans, pitches }: &Place) -> Option<(f32, Lattice)> {
    pitches.iter().all(|&pitch| pitch >= MIN_PITCH).then_some(())?;
    let spans = [0, 1].map(|axis| {
        let spare = (spans[axis].end - spans[axis].start - SPAN * pitches[axis]).max(0.0) / 2.0;
        spans[axis].start + spare..spans[axis].end - spare
    });
    let window = |index: usize| {
        let axes = [0, 1].map(|axis| {
            let (Range { start, end }, pitch) = (&spans[axis], pitches[axis]);
            Axis {
                start: start + (0.5 + SCATTER[axis] * index as f32).fract() * (end - start - pitch),
                pitch,
                count: 1,
            }
        });
        (axes.map(|axis| axis.at(0.5)), reader.patch(axes, Cell::new(0, 0)).measures.phases)
    };
    let windows: Vec<([f32; 2], [[f32; 2]; 2])> = (0..PROBES).map(window).collect();
    // How well the phases agree at a pitch, and where a cell's middle then is.
    let agreement = |axis: usize, pitch: f32| {
        let [cosine, sine] = windows.iter().fold([0.0; 2], |sum, (middle, phases)| {
            let ((sin, cos), [real, imaginary]) = (libm::sincosf(TAU * middle[axis] / pitch), phases[axis]);
            [sum[0] + cos * real + sin * imaginary, sum[1] + sin * real - cos * imaginary]
        });
        (libm::hypotf(cosine, sine) / PROBES as f32, pitch, libm::atan2f(sine, cosine) / TAU * pitch)
    };
    let [(across, columns), (down, rows)] = [0, 1].map(|axis| {
        let tried = (0..=2 * PITCH_STEPS).map(|step| libm::powf(PITCH_STEP, (step - PITCH_STEPS) as f32));
        let best = tried.map(|ratio| agreement(axis, ratio * pitches[axis])).max_by(|a, b| a.0.total_cmp(&b.0));
        let (agreement, pitch, middle) = best.expect("pitches are tried");
        let start = middle + pitch * (((spans[axis].start - middle) / pitch + 0.5 - OVERHANG).ceil() - 0.5);
        (agreement, Axis { start, pitch, count: ((spans[axis].end - start) / pitch + OVERHANG) as usize })
    });
    let is_a_grid = across.min(down) > AGREEMENT && columns.count.min(rows.count) >= MIN_CELLS_CUT_OUT - 1;
    Some((across.min(down), Lattice::new([columns, rows]).filter(|_| is_a_grid)?))
}

/// The grid with its cells moved and resized to where their phases put them.
pub(crate) fn aligned(reader: &CellReader, lattice: &Lattice) -> Lattice {
    let patches = reader.patches(lattice);
    let axes = [0, 1].map(|axis| {
        // Each cell's weight, its middle, and how far that is past the true one.
        let points = lattice.size.cells().zip(&patches).map(|(cell, patch)| {
            let [cosine, sine] = patch.measures.phases[axis];
            let weight = (cosine * cosine + sine * sine) * cosine.max(0.0);
            [weight, [cell.col, cell.row][axis] as f32 + 0.5, libm::atan2f(sine, cosine) / TAU]
        });
        let points: Vec<[f32; 3]> = points.collect();
        let sum = |term: &dyn Fn(f32, f32) -> f32| {
            points.iter().map(|&[weight, at, past]| weight * term(at, past)).sum::<f32>()
        };
        let weight = sum(&|_, _| 1.0).max(f32::EPSILON);
        let (middle, past) = (sum(&|at, _| at) / weight, sum(&|_, past| past) / weight);
        let drift = sum(&|at, off| (at - middle) * (off - past)) / (sum(&|at, _| (at - middle).raised(2)) + TRUST);
        let old = lattice.axes[axis];
        let pitch = old.pitch * (1.0 - drift);
        Axis { start: old.at(middle - past) - middle * pitch, pitch, count: old.count }
    });
    Lattice { axes, size: lattice.size }
}
