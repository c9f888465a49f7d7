//! The network as it plays: the fitted weights rounded to integers, and the forward pass. [`super::shape`] says what its
//! parts are for.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x16, i16x32, i32x16};

use super::cell_inputs::CELL_INPUTS;
use super::features::{CellFeatures, Links, Region};
use super::layer::{Layer, ONE, Output, Pack};
use super::region_inputs::REGION_INPUTS;
use super::shape::{
    CODE, HEAD_INPUTS, Judgement, LANES, MESSAGE_DIRECTIONS, MESSAGE_SCALE, NARROW, POLICY_INPUTS, PolicyInputs,
    RANKING, RISK_PENALTY, ROUNDS, SUM_SCALE, WIDE, Weights,
};

/// Sums of codes are scaled by this shift.
const SUM_SHIFT: u32 = ((1.0 / SUM_SCALE) as u32).ilog2();

/// The packs that hold this many numbers. A code is one.
const fn packs(numbers: usize) -> usize {
    numbers.div_ceil(CODE)
}

#[derive(Debug)]
struct Encoder {
    first: Layer<{ CELL_INPUTS.div_ceil(2) }, 1>,
    rounds: [Layer<CODE, 1>; ROUNDS],
}

#[derive(Debug)]
pub struct Network {
    encoders: [Encoder; 2],
    wide: Layer<{ HEAD_INPUTS / 2 }, { packs(WIDE) }>,
    narrow: Layer<{ WIDE / 2 }, { packs(NARROW) }>,
    chance: Output<{ packs(NARROW) }>,
    doubt: Output<{ packs(NARROW) }>,
    ranking: Layer<{ POLICY_INPUTS.div_ceil(2) }, { packs(RANKING) }>,
    rank: Output<{ packs(RANKING) }>,
}

/// What the network made of a region's cells.
#[derive(Debug, Default)]
pub struct Activations {
    /// By [place](Links): each cell's code, and its messages. Place 0 is all zeros, and spare places may follow.
    rows: Vec<[Pack; 2]>,
    region_inputs: [f32; REGION_INPUTS],
}

/// The neighbours' codes, summed. The weights that they meet have the scale in them.
#[inline(always)]
fn gather_messages<S: Simd>(simd: S, rows: &[[Pack; 2]], links: &Links) -> Pack {
    let mut halves = [i16x16::splat(simd, 0); 2];
    for (half, directions) in MESSAGE_DIRECTIONS.into_iter().enumerate() {
        for &direction in directions {
            let code = &rows[usize::from(links[direction])][0].0;
            halves[half] = halves[half].saturating_add(i16x16::from_slice(simd, &code[half * LANES..][..LANES]));
        }
    }
    Pack::of(halves[0].combine(halves[1]))
}

impl Activations {
    /// A cell of the region as the ranking sees it. Its `place` is 0 if the extractor left it out.
    pub fn candidate(&self, cell: &CellFeatures, place: u16, least_risk: f32) -> PolicyInputs {
        let (code, messages) = dispatch!(Level::new(), simd => {
            let messages = gather_messages(simd, &self.rows, &cell.links);
            (self.rows[usize::from(place)][0].to_floats(1.0), messages.to_floats(MESSAGE_SCALE))
        });
        let mut inputs = [4.0 * least_risk; POLICY_INPUTS];
        let mut rest = inputs.as_mut_slice();
        for part in [cell.inputs.as_slice(), &code, &messages, &self.region_inputs] {
            rest.split_off_mut(..part.len()).expect("the lengths add up").copy_from_slice(part);
        }
        inputs
    }
}

impl Network {
    pub fn new(weights: &Weights) -> Self {
        let (plain, with_messages) = (|_| 1.0, |input| if input < CODE { 1.0 } else { MESSAGE_SCALE });
        Self {
            encoders: weights.encoders.each_ref().map(|encoder| Encoder {
                first: Layer::new(&encoder.first, plain),
                rounds: encoder.rounds.each_ref().map(|round| Layer::new(round, with_messages)),
            }),
            wide: Layer::new(&weights.wide, plain),
            narrow: Layer::new(&weights.narrow, plain),
            chance: Output::new(&weights.chance),
            doubt: Output::new(&weights.doubt),
            ranking: Layer::new(&weights.ranking, plain),
            rank: Output::new(&weights.rank),
        }
    }

    /// The logarithm of the odds that a cell scores best, but for a constant.
    pub fn logit(&self, candidate: &PolicyInputs) -> f32 {
        dispatch!(Level::new(), simd => {
            let inputs: [Pack; packs(POLICY_INPUTS)] = Pack::rounding(simd, candidate);
            self.rank.apply(simd, &self.ranking.apply(simd, &inputs)) - RISK_PENALTY * candidate[0]
        })
    }

    pub fn judge(&self, region: Region<'_>, activations: &mut Activations) -> Judgement {
        let Activations { rows, region_inputs } = activations;
        rows.resize(rows.len().max(region.cells.len() + 1), Default::default());
        *region_inputs = *region.inputs;
        dispatch!(Level::new(), simd => {
            self.encode(simd, region.cells, rows);
            let inputs = pool(simd, region, rows);
            let narrow = self.narrow.apply(simd, &self.wide.apply(simd, &inputs));
            let hazard = f32::from(inputs[0].0[0]) / ONE;
            Judgement::new(self.chance.apply(simd, &narrow), self.doubt.apply(simd, &narrow), hazard)
        })
    }

    #[inline(always)]
    fn encode<S: Simd>(&self, simd: S, cells: &[CellFeatures], rows: &mut [[Pack; 2]]) {
        let encoder = |cell: &CellFeatures| &self.encoders[usize::from(cell.is_free)];
        // A row holds the cell's inputs at first. A pass of their own keeps the layer from waiting for their stores.
        for (cell, row) in cells.iter().zip(&mut rows[1..]) {
            *row = Pack::rounding(simd, &cell.inputs);
        }
        for (cell, row) in cells.iter().zip(&mut rows[1..]) {
            [row[0]] = encoder(cell).first.apply(simd, row);
        }
        for round in 0..ROUNDS {
            for (place, cell) in (1..).zip(cells) {
                rows[place][1] = gather_messages(simd, rows, &cell.links);
            }
            for (cell, row) in cells.iter().zip(&mut rows[1..]) {
                [row[0]] = encoder(cell).rounds[round].apply(simd, row);
            }
        }
    }
}

/// The head's inputs.
#[inline(always)]
fn pool<S: Simd>(simd: S, region: Region<'_>, rows: &[[Pack; 2]]) -> [Pack; packs(HEAD_INPUTS)] {
    let mut inputs = [Pack::default(); packs(HEAD_INPUTS)];
    let unknown = region.cells.partition_point(|cell| !cell.is_free);
    let (unknown, free) = rows[1..=region.cells.len()].split_at(unknown);
    for (kind, rows) in [unknown, free].into_iter().enumerate() {
        let half = i32x16::splat(simd, 1 << (SUM_SHIFT - 1));
        let (mut low, mut high, mut maxima) = (half, half, i16x32::splat(simd, 0));
        for [code, _] in rows {
            let (code, halves) = (code.load(simd), code.load(simd).widen());
            (low, high, maxima) = (low + halves.0, high + halves.1, maxima.max(code));
        }
        inputs[2 * kind] = Pack::of((low >> SUM_SHIFT).saturating_narrow(high >> SUM_SHIFT));
        inputs[2 * kind + 1] = Pack::of(maxima);
    }
    [inputs[4]] = Pack::rounding(simd, region.inputs);
    inputs
}
