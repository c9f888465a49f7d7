//! How a photograph is tilted.
//!
//! In a photograph, the lines of a grid that were parallel spread out from one point, like a fan. Each square of the
//! picture votes for the slopes along which its edges line up. The fan with the most votes is then adjusted until the
//! edges line up over the whole picture.

use super::edges::{Edges, RUN, Strips};
use crate::vision::pixels::projection::Projection;

/// The side of a square that votes, in pixels.
const SQUARE: usize = 80;
/// The step between the slopes that are voted for, and how many steps they go each way: to about 20 degrees.
const STEP: f32 = 0.0125;
const SLOPES: isize = 29;
/// How many steps a fan's slope may change by, from the middle of the picture to its edge.
const SPREADS: isize = 16;
/// A picture is upright if no slope is more than this.
const UPRIGHT: f32 = 0.003;
/// Nor is it tilted unless its edges line up this many times as well along the fans.
const WORTH_IT: f32 = 1.3;
/// An edge is compared with those up to this many pixels from it.
const AROUND: usize = 4;
/// A search halves its step this many times, and takes at most this many steps of each size.
const HALVINGS: usize = 4;
const MOST_STEPS: usize = 5;

/// The lines that cross one axis. Places are measured from the picture's middle, in lengths of its longer side.
#[derive(Clone, Copy)]
struct Fan {
    /// How far the middle line moves along the axis, for each unit across it.
    slope: f32,
    /// How much the slope grows for each unit along the axis.
    spread: f32,
}

impl Fan {
    /// Where the line through a point crosses the axis.
    fn foot(self, [along, across]: [f32; 2]) -> f32 {
        (along - self.slope * across) / (1.0 + self.spread * across)
    }

    /// The nearby fan with the best score.
    fn climb(mut self, mut step: f32, score: impl Fn(Self) -> f32) -> Self {
        let mut height = score(self);
        for _ in 0..HALVINGS {
            for _ in 0..MOST_STEPS {
                let moves = [(step, 0.0), (-step, 0.0), (0.0, 3.0 * step), (0.0, -3.0 * step)];
                let near =
                    moves.map(|(slope, spread)| Self { slope: self.slope + slope, spread: self.spread + spread });
                let Some(higher) = near.into_iter().map(|fan| (fan, score(fan))).find(|near| near.1 > height) else {
                    break;
                };
                (self, height) = higher;
            }
            step /= 2.0;
        }
        self
    }
}

/// The edges that cross one axis, each less the mean of those around it.
struct Ridges {
    strips: Vec<Vec<f32>>,
    /// Along the axis and across it, in pixels.
    middle: [f32; 2],
    unit: f32,
}

impl Ridges {
    fn new(strips: &Strips, across: usize) -> Self {
        let ridges = |strip: usize| {
            let edges = strips.profile(0..strips.len, (strip * RUN) as f32..((strip + 1) * RUN) as f32);
            let ridge = |near: &[f32]| {
                (near[AROUND - 1] + 2.0 * near[AROUND] + near[AROUND + 1]) / 4.0
                    - near.iter().sum::<f32>() / near.len() as f32
            };
            [0.0; AROUND].into_iter().chain(edges.windows(2 * AROUND + 1).map(ridge)).collect()
        };
        let middle = [strips.len, across].map(|length| length as f32 / 2.0);
        Self { strips: (0..across / RUN).map(ridges).collect(), middle, unit: strips.len.max(across) as f32 }
    }

    fn place(&self, pixel: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| (pixel[axis] - self.middle[axis]) / self.unit)
    }

    /// For each square: its middle, and how well its edges line up at each slope.
    fn votes(&self) -> Vec<([f32; 2], Vec<f32>)> {
        let mut votes = Vec::new();
        for (band, strips) in self.strips.chunks(SQUARE / RUN).enumerate() {
            let sheared = |steps: isize| {
                let mut sums = vec![0.0; strips[0].len()];
                for (index, strip) in strips.iter().enumerate() {
                    let across = RUN as f32 * (index as f32 + 0.5 - strips.len() as f32 / 2.0);
                    let shift = (steps as f32 * STEP * across).round() as isize;
                    let shifted =
                        sums.iter_mut().skip((-shift).max(0) as usize).zip(strip.iter().skip(shift.max(0) as usize));
                    shifted.for_each(|(sum, ridge)| *sum += ridge);
                }
                sums.chunks(SQUARE).map(energy).collect()
            };
            let by_slope: Vec<Vec<f32>> = (-SLOPES..=SLOPES).map(sheared).collect();
            votes.extend((0..by_slope[0].len()).map(|square| {
                let middle = [(square as f32 + 0.5) * SQUARE as f32, (band * SQUARE + strips.len() * RUN / 2) as f32];
                (self.place(middle), by_slope.iter().map(|squares| squares[square]).collect())
            }));
        }
        votes
    }

    /// The fan that the squares vote for.
    fn rough_fan(&self) -> Fan {
        let votes = self.votes();
        let score = |fan: Fan| {
            let vote = |(middle, by_slope): &([f32; 2], Vec<f32>)| {
                let at = ((fan.slope + fan.spread * fan.foot(*middle)) / STEP + SLOPES as f32)
                    .clamp(0.0, 2.0 * SLOPES as f32 - 0.01);
                by_slope[at as usize] + at.fract() * (by_slope[at as usize + 1] - by_slope[at as usize])
            };
            votes.iter().map(vote).sum::<f32>()
        };
        let fan = |slope: isize, spread: isize| Fan { slope: slope as f32 * STEP, spread: 2.0 * spread as f32 * STEP };
        let fans = (-SLOPES..=SLOPES).flat_map(|slope| (-SPREADS..=SPREADS).map(move |spread| fan(slope, spread)));
        let better = |best: (f32, Fan), fan: Fan| Some((score(fan), fan)).filter(|new| new.0 > best.0).unwrap_or(best);
        fans.fold((score(fan(0, 0)), fan(0, 0)), better).1.climb(STEP / 2.0, score)
    }

    /// How well the edges of the whole picture line up along a fan.
    fn alignment(&self, fan: Fan) -> f32 {
        let mut sums = vec![0.0; 2 * self.middle[0] as usize];
        for (index, strip) in self.strips.iter().enumerate() {
            let across = RUN as f32 * (index as f32 + 0.5) - self.middle[1];
            let stride = 1.0 + fan.spread * across / self.unit;
            let first = self.middle[0] * (1.0 - stride) + fan.slope * across;
            for (foot, sum) in sums.iter_mut().enumerate() {
                let at = (first + stride * foot as f32).max(0.0);
                if let Some(&[before, after]) = strip.get(at as usize..at as usize + 2) {
                    *sum += before + (at - (at as usize) as f32) * (after - before);
                }
            }
        }
        energy(&sums)
    }
}

fn energy(sums: &[f32]) -> f32 {
    sums.iter().map(|sum| sum * sum).sum()
}

/// The map that [`Picture::straightened`] takes, unless the picture is upright.
///
/// [`Picture::straightened`]: crate::vision::pixels::picture::Picture::straightened
pub(crate) fn find(Edges(strips): &Edges) -> Option<Projection> {
    let ridges = [0, 1].map(|axis| Ridges::new(&strips[axis], strips[1 - axis].len));
    let rough = ridges.each_ref().map(Ridges::rough_fan);
    rough.iter().find(|fan| fan.slope.abs() + fan.spread.abs() / 2.0 > UPRIGHT)?;
    let [down, across] = [0, 1].map(|axis| rough[axis].climb(STEP / 4.0, |fan| ridges[axis].alignment(fan)));
    let gains = [down, across]
        .into_iter()
        .zip(&ridges)
        .map(|(fan, ridges)| ridges.alignment(fan) / ridges.alignment(Fan { slope: 0.0, spread: 0.0 }));
    (gains.product::<f32>() > WORTH_IT).then_some(())?;
    // The first two columns are the points that the fans spread from.
    Some(Projection([[1.0, down.slope, 0.0], [across.slope, 1.0, 0.0], [-across.spread, -down.spread, 1.0]]))
}
