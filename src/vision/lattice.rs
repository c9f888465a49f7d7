//! Finds grids: each grows from a seed for as long as its borders go on.

use std::f32::consts::TAU;
use std::ops::Range;

use super::blobs::Bounds;
use super::edges::{Edges, Strips};
use super::seeds::Seed;
use crate::board::Size;
use crate::power::Power;

/// The fewest cells a side.
pub(super) const MIN_CELLS: usize = 5;
/// How many seeds are grown.
const SEEDS: usize = 14;
/// A line of cells belongs to the grid if the lines between them show this well, as a share of the usual.
const CARRIES_ON: f32 = 0.3;
/// Borders that usually show less than the first are none. Other lines are measured against at least the second.
const USUAL: (f32, f32) = (0.1, 0.15);
/// A seed lies in a grid that was found if their pitches are this close.
const SAME_PITCH: f32 = 0.15;
/// Every other line of a grid makes a grid too, which covers no more. So a cell counts only this power of its area.
const BY_AREA: f32 = 0.75;
/// A pitch is looked for in this many steps to each side, and again within one step. A phase takes this many in all.
const PITCH_STEPS: i32 = 5;
const PHASE_STEPS: usize = 64;
/// The multiples of a grid's frequency that its pitch is judged by.
const HARMONICS: [f32; 3] = [1.0, 2.0, 3.0];
/// How many times a grid may grow.
const ROUNDS: usize = 40;
/// All that follows is in cells. A border's edges are gathered from this far around it, and from this many pixels at least.
const BORDER: (f32, f32) = (0.17, 2.0);
/// A border shows if its edge, within this of it, is stronger than the weakest place in this stretch beside it.
const ON_A_BORDER: f32 = 0.13;
const BESIDE_A_BORDER: Range<f32> = 0.2..0.4;
/// The stretch of a cell in which its borders are looked for.
const MIDDLE: Range<f32> = 0.2..0.8;
/// A cell may reach this far out of the stretch that it is fitted to.
const OVERHANG: f32 = 0.35;
/// How far a new pitch may move the grid's far end.
const DRIFT: f32 = 0.25;

/// A run of cells along one axis, in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    pub start: f32,
    pub pitch: f32,
    pub count: usize,
}

impl Axis {
    /// Where a place that is counted in cells lies.
    pub fn at(self, cells: f32) -> f32 {
        self.start + cells * self.pitch
    }

    pub fn span(self) -> Range<f32> {
        self.start..self.at(self.count as f32)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Lattice {
    /// x, then y.
    pub axes: [Axis; 2],
    pub size: Size,
}

impl Lattice {
    pub fn bounds(&self) -> Bounds {
        let [across, down] = self.axes.map(Axis::span);
        Bounds { left: across.start, top: down.start, right: across.end, bottom: down.end }
    }

    /// Whether a seed lies in it, with the same cells.
    pub fn covers(&self, seed: &Seed) -> bool {
        self.axes.iter().enumerate().all(|(index, axis)| {
            let middle = (seed.tile(index).start + seed.tile(index).end) / 2.0;
            axis.span().contains(&middle) && (axis.pitch / seed.pitches[index] - 1.0).abs() < SAME_PITCH
        })
    }

    /// In pixels.
    pub fn area(&self) -> f32 {
        self.size.area() as f32 * self.axes[0].pitch * self.axes[1].pitch
    }
}

/// The grids in a picture, the one that covers the most first.
pub(super) fn find(edges: &Edges, seeds: &[Seed]) -> Vec<Lattice> {
    let (mut found, mut tried) = (Vec::<Lattice>::new(), Vec::<&Seed>::new());
    for seed in seeds {
        let is_new =
            !tried.iter().any(|other| seed.repeats(other)) && !found.iter().any(|lattice| lattice.covers(seed));
        if tried.len() < SEEDS && is_new {
            tried.push(seed);
            found.extend(grow(edges, seed));
        }
    }
    let weight = |lattice: &Lattice| {
        lattice.size.area() as f32 * libm::powf(lattice.axes[0].pitch * lattice.axes[1].pitch, BY_AREA)
    };
    found.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    found
}

/// A profile of the edges that run the whole length of the cells. A stroke of a digit leaves their ends out.
fn unbroken(strips: &Strips, along: Range<usize>, across: Range<f32>, pitch: f32) -> Vec<f32> {
    const PARTS: usize = 6;
    let cells = ((across.end - across.start) / pitch).round().max(1.0) as usize;
    let mut sums: Vec<[f32; PARTS]> = vec![[0.0; PARTS]; along.end.min(strips.len).saturating_sub(along.start)];
    for slice in 0..cells * PARTS {
        let edge = |slice: usize| across.start + pitch * slice as f32 / PARTS as f32;
        sums.iter_mut()
            .zip(strips.profile(along.clone(), edge(slice)..edge(slice + 1)))
            .for_each(|(sum, value)| sum[slice % PARTS] += value);
    }
    let weakest = |mut parts: [f32; PARTS]| {
        parts.sort_by(f32::total_cmp);
        (parts[0] + parts[1]) / (2 * cells) as f32
    };
    sums.into_iter().map(weakest).collect()
}

fn mean(profile: &[f32]) -> f32 {
    profile.iter().sum::<f32>() / profile.len().max(1) as f32
}

pub(super) fn best(options: impl Iterator<Item = f32>, score: impl Fn(f32) -> f32) -> f32 {
    options.map(|option| (score(option), option)).max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |best| best.1)
}

/// How strongly a profile repeats at a pitch.
pub(super) fn power(profile: &[f32], pitch: f32) -> f32 {
    let mean = mean(profile);
    let turns = HARMONICS.map(|order| libm::sincosf(TAU * order / pitch));
    let (mut phasors, mut sums) = ([(0.0, 1.0); HARMONICS.len()], [(0.0, 0.0); HARMONICS.len()]);
    for value in profile {
        for ((sum, phasor), turn) in sums.iter_mut().zip(&mut phasors).zip(&turns) {
            *sum = (sum.0 + (value - mean) * phasor.0, sum.1 + (value - mean) * phasor.1);
            *phasor = (phasor.0 * turn.1 + phasor.1 * turn.0, phasor.1 * turn.1 - phasor.0 * turn.0);
        }
    }
    sums.iter().map(|sum| sum.0 * sum.0 + sum.1 * sum.1).sum()
}

/// The pitch within `slack` of `pitch` at which a profile repeats best.
pub(super) fn pitch_of(profile: &[f32], pitch: f32, slack: f32) -> f32 {
    let power = |pitch: f32| power(profile, pitch);
    let around =
        |middle: f32, step: f32| best((-PITCH_STEPS..=PITCH_STEPS).map(|steps| middle + step * steps as f32), power);
    let step = slack / PITCH_STEPS as f32;
    around(around(pitch, step), step / (PITCH_STEPS + 1) as f32)
}

/// The cells within `along` whose pitch is within `slack` of `pitch` and that best fit the edges in `across`.
fn fit(strips: &Strips, along: Range<f32>, across: Range<f32>, pitch: f32, slack: f32) -> Axis {
    let first = along.start.max(0.0) as usize;
    let profile = unbroken(strips, first..along.end.ceil() as usize + 1, across, pitch);
    let (mean, pitch) = (mean(&profile), pitch_of(&profile, pitch, slack));
    // A border has several edges close together, and its middle is wanted.
    let reach = (BORDER.0 * pitch).max(BORDER.1);
    let on_borders = |phase: f32| {
        let on_border = |line: i32| {
            let middle = phase + line as f32 * pitch;
            let near =
                profile.iter().enumerate().take((middle + reach + 1.0) as usize).skip((middle - reach + 1.0) as usize);
            near.map(|(at, value)| (value - mean) * (1.0 - ((at as f32 - middle) / reach).raised(2))).sum::<f32>()
        };
        (-1..=(profile.len() as f32 / pitch) as i32 + 1).map(on_border).sum()
    };
    let mut start =
        first as f32 + best((0..PHASE_STEPS).map(|step| pitch * step as f32 / PHASE_STEPS as f32), on_borders);
    start += ((along.start - start) / pitch - OVERHANG).ceil() * pitch;
    Axis { start, pitch, count: ((along.end - start) / pitch + OVERHANG).max(1.0) as usize }
}

/// For each border between the cells of `other`: how much it stands out within the pixels `strip`.
fn borders(strips: &Strips, other: Axis, strip: Range<f32>) -> Vec<f32> {
    let profile = strips.profile(0..strips.len, strip);
    let within = |from: f32, to: f32| {
        profile.iter().take(other.at(to).round() as usize + 1).skip(other.at(from).round().max(0.0) as usize).copied()
    };
    let stands_out = |line: f32| {
        let Range { start: near, end: far } = BESIDE_A_BORDER;
        let beside = within(line - far, line - near).chain(within(line + near, line + far)).fold(f32::MAX, f32::min);
        (within(line - ON_A_BORDER, line + ON_A_BORDER).fold(0.0, f32::max) - beside).clamp(0.0, 1.0)
    };
    (1..other.count).map(|line| stands_out(line as f32)).collect()
}

fn grow(Edges(strips): &Edges, seed: &Seed) -> Option<Lattice> {
    let mut axes = [0, 1].map(|axis| fit(&strips[axis], seed.tile(axis), seed.tile(1 - axis), seed.pitches[axis], 1.0));
    // How well the borders show in a stretch of one line of cells. The lower third speaks for it, since a frame
    // or a row of icons has a few edges in the right places too.
    let support = |axes: &[Axis; 2], axis: usize, cells: Range<f32>| {
        let mut borders =
            borders(&strips[1 - axis], axes[1 - axis], axes[axis].at(cells.start)..axes[axis].at(cells.end));
        borders.sort_by(f32::total_cmp);
        borders.get(borders.len() / 3).copied().unwrap_or(0.0)
    };
    let line = |axes: &[Axis; 2], axis: usize, index: i32| {
        let half = |from: f32, to: f32| support(axes, axis, index as f32 + from..index as f32 + to);
        half(MIDDLE.start, 0.5).min(half(0.5, MIDDLE.end))
    };
    let mut usual = [0.0; 2];
    for round in 0..ROUNDS {
        let before = axes.map(|axis| axis.count);
        for axis in 0..2 {
            let Axis { pitch, count, .. } = axes[axis];
            let mut lines: Vec<f32> = (0..count as i32).map(|index| line(&axes, axis, index)).collect();
            let middle = (0..count).max_by(|&a, &b| {
                lines[a].total_cmp(&lines[b]).then(b.abs_diff(count / 2).cmp(&a.abs_diff(count / 2)))
            })? as i32;
            lines.sort_by(f32::total_cmp);
            usual[axis] = lines[count * 2 / 3];
            let in_picture = |index: i32| {
                axes[axis].at(index as f32 + MIDDLE.start) >= 0.0
                    && axes[axis].at(index as f32 + MIDDLE.end) <= strips[axis].len as f32
            };
            let belongs =
                |index: &i32| in_picture(*index) && line(&axes, axis, *index) > CARRIES_ON * usual[axis].max(USUAL.1);
            // It grows by no more than its pitch can be trusted for.
            let stride = 2 + count as i32 / 2;
            let (first, last) = (
                (-stride..=middle).rev().take_while(belongs).last()?,
                (middle..count as i32 + stride).take_while(belongs).last()?,
            );
            let (along, cells) =
                (axes[axis].at(first as f32)..axes[axis].at(last as f32 + 1.0), (last + 1 - first) as f32);
            axes[axis] =
                fit(&strips[axis], along, axes[1 - axis].span(), pitch, DRIFT * pitch / cells.max(MIN_CELLS as f32));
        }
        if round > 0 && before == axes.map(|axis| axis.count) {
            break;
        }
    }
    if axes.iter().any(|axis| axis.count < MIN_CELLS) || usual[0].min(usual[1]) < USUAL.0 {
        return None;
    }
    Some(Lattice { axes, size: Size::new(axes[0].count, axes[1].count).ok()? })
}
