//! Finds the grids that have lines between their cells. Each grows from a seed for as long as those lines go on.

use std::f32::consts::TAU;
use std::ops::Range;

use super::edges::{Edges, Strips};
use super::seeds::Seed;
use crate::order::Order;
use crate::power::Power;
use crate::vision::lattice::{Axis, Lattice, MIN_CELLS};

/// How many seeds are grown.
const SEEDS: usize = 14;
/// A line of cells belongs to the grid if its borders show at least this share as well as most do.
const CARRIES_ON: f32 = 0.3;
/// Where most borders show less than this, there is no grid.
const FAINTEST_GRID: f32 = 0.1;
/// When a new line is judged, most borders are taken to show at least this well.
const LEAST_USUAL: f32 = 0.15;
/// Every other line of a grid makes a grid too, which covers no more. So a cell counts only this power of its area.
const BY_AREA: f32 = 0.75;
/// A pitch is looked for in this many steps to each side, and again within one step. A phase takes this many in all.
const PITCH_STEPS: i32 = 5;
const PHASE_STEPS: usize = 64;
/// The multiples of a grid's frequency that its pitch is judged by.
const HARMONICS: [f32; 3] = [1.0, 2.0, 3.0];
/// How many times a grid may grow.
const ROUNDS: usize = 40;
/// All that follows is in cells. A border's edges are gathered from this far around it, and from this many pixels at
/// least.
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

/// The grids in a picture, the one that covers the most first.
pub(crate) fn find(edges: &Edges, seeds: &[Seed]) -> Vec<Lattice> {
    let (mut found, mut tried) = (Vec::<Lattice>::new(), Vec::<&Seed>::new());
    for seed in seeds {
        let is_new =
            !tried.iter().any(|other| seed.repeats(other)) && !found.iter().any(|lattice| seed.lies_in(lattice));
        if tried.len() < SEEDS && is_new {
            tried.push(seed);
            found.extend(grow(edges, seed));
        }
    }
    let weight = |lattice: &Lattice| {
        lattice.size.area() as f32 * libm::powf(lattice.axes[0].pitch * lattice.axes[1].pitch, BY_AREA)
    };
    found.order_by(|a, b| weight(b).total_cmp(&weight(a)));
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
        parts.order_by(f32::total_cmp);
        (parts[0] + parts[1]) / (2 * cells) as f32
    };
    sums.into_iter().map(weakest).collect()
}

fn mean(profile: &[f32]) -> f32 {
    profile.iter().sum::<f32>() / profile.len().max(1) as f32
}

fn best(options: impl Iterator<Item = f32>, score: impl Fn(f32) -> f32) -> f32 {
    options.map(|option| (score(option), option)).max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |best| best.1)
}

/// How strongly a profile repeats at a pitch.
fn power(profile: &[f32], pitch: f32) -> f32 {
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
fn pitch_of(profile: &[f32], pitch: f32, slack: f32) -> f32 {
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

/// How well the borders show within one line of cells: a column for axis 0, and a row for axis 1.
fn line_strength(strips: &[Strips; 2], axes: [Axis; 2], axis: usize, line: i32) -> f32 {
    let part = |from: f32, to: f32| {
        let strip = axes[axis].at(line as f32 + from)..axes[axis].at(line as f32 + to);
        let mut borders = borders(&strips[1 - axis], axes[1 - axis], strip);
        borders.order_by(f32::total_cmp);
        // Two thirds of them must show, since a frame or a row of icons has a few edges in the right places too.
        borders.get(borders.len() / 3).copied().unwrap_or(0.0)
    };
    part(MIDDLE.start, 0.5).min(part(0.5, MIDDLE.end))
}

/// One axis, taken both ways from its clearest line for as long as the borders go on, and how well most of them show.
fn extend(strips: &[Strips; 2], axes: [Axis; 2], axis: usize) -> Option<(Axis, f32)> {
    let own @ Axis { pitch, count, .. } = axes[axis];
    let strength = |line: i32| line_strength(strips, axes, axis, line);
    let mut lines: Vec<f32> = (0..count as i32).map(strength).collect();
    let off_centre = |line: usize| line.abs_diff(count / 2);
    let clearest =
        (0..count).max_by(|&a, &b| lines[a].total_cmp(&lines[b]).then(off_centre(b).cmp(&off_centre(a))))? as i32;
    lines.order_by(f32::total_cmp);
    let usual = lines[count * 2 / 3];
    let belongs = |&line: &i32| {
        own.at(line as f32 + MIDDLE.start) >= 0.0
            && own.at(line as f32 + MIDDLE.end) <= strips[axis].len as f32
            && strength(line) > CARRIES_ON * usual.max(LEAST_USUAL)
    };
    // It grows by no more than its pitch can be trusted for.
    let stride = 2 + count as i32 / 2;
    let first = (-stride..=clearest).rev().take_while(belongs).last()?;
    let last = (clearest..count as i32 + stride).take_while(belongs).last()?;
    let along = own.at(first as f32)..own.at(last as f32 + 1.0);
    let slack = DRIFT * pitch / ((last + 1 - first) as f32).max(MIN_CELLS as f32);
    Some((fit(&strips[axis], along, axes[1 - axis].span(), pitch, slack), usual))
}

fn grow(Edges(strips): &Edges, seed: &Seed) -> Option<Lattice> {
    let mut axes = [0, 1].map(|axis| fit(&strips[axis], seed.tile(axis), seed.tile(1 - axis), seed.pitches[axis], 1.0));
    let mut usual = [0.0; 2];
    for round in 0..ROUNDS {
        let before = axes.map(|axis| axis.count);
        for axis in 0..2 {
            (axes[axis], usual[axis]) = extend(strips, axes, axis)?;
        }
        if round > 0 && before == axes.map(|axis| axis.count) {
            break;
        }
    }
    if axes.iter().any(|axis| axis.count < MIN_CELLS) || usual[0].min(usual[1]) < FAINTEST_GRID {
        return None;
    }
    Lattice::new(axes)
}
