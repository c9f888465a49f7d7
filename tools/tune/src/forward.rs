//! The forward pass in floating point, which keeps all that the gradient needs. Games are played by the integer one.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use super::layer::{Apply, Output, store, vector};
use mine_hint::tuning::network::*;

/// A cell's code, and then the messages from its neighbours.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub(crate) struct Row(pub [f32; 2 * CODE]);

/// What the network made of a region, layer by layer.
#[derive(Debug)]
pub(crate) struct Activations {
    /// Before each round and after the last, by [place](Links). Row 0 is all zeros, and spare rows may follow.
    pub rows: [Vec<Row>; ROUNDS + 1],
    pub inputs: [f32; HEAD_INPUTS],
    pub wide: [f32; WIDE],
    pub narrow: [f32; NARROW],
    /// The chance of clearing the region, before the hazard.
    pub gross: f32,
    pub judgement: Judgement,
}

impl Default for Activations {
    fn default() -> Self {
        let (inputs, wide, narrow) = ([0.0; HEAD_INPUTS], [0.0; WIDE], [0.0; NARROW]);
        Self { rows: Default::default(), inputs, wide, narrow, gross: 0.0, judgement: Judgement::default() }
    }
}

/// The neighbours' codes, summed and scaled.
#[inline(always)]
fn gather_messages<S: Simd>(simd: S, rows: &[Row], links: &Links) -> [f32; CODE] {
    let mut messages = [0.0; CODE];
    for (part, directions) in MESSAGE_DIRECTIONS.into_iter().enumerate() {
        let mut sum = f32x16::splat(simd, 0.0);
        for &direction in directions {
            sum += vector(simd, &rows[usize::from(links[direction])].0, part);
        }
        store(sum * MESSAGE_SCALE, &mut messages, part);
    }
    messages
}

pub(crate) trait Forward {
    /// The hidden layer, and the logarithm of the odds that a cell scores best, but for a constant.
    fn logit(&self, candidate: &PolicyInputs) -> ([f32; RANKING], f32);

    fn judge(&self, region: Region<'_>, activations: &mut Activations);
}

impl Forward for Weights {
    fn logit(&self, candidate: &PolicyInputs) -> ([f32; RANKING], f32) {
        dispatch!(Level::new(), simd => {
            let hidden = self.ranking.apply(simd, candidate, 0.0);
            (hidden, self.rank.output(simd, &hidden) - RISK_PENALTY * candidate[0])
        })
    }

    fn judge(&self, region: Region<'_>, activations: &mut Activations) {
        for rows in &mut activations.rows {
            rows.resize(rows.len().max(region.cells.len() + 1), Row([0.0; 2 * CODE]));
        }
        dispatch!(Level::new(), simd => {
            encode(simd, self, region.cells, &mut activations.rows);
            pool(simd, region, activations);
            activations.wide = self.wide.apply(simd, &activations.inputs, 0.0);
            activations.narrow = self.narrow.apply(simd, &activations.wide, 0.0);
            let [chance, doubt] = [&self.chance, &self.doubt].map(|layer| layer.output(simd, &activations.narrow));
            activations.gross = logistic(chance);
            activations.judgement = Judgement::new(chance, doubt, activations.inputs[0]);
        });
    }
}

#[inline(always)]
fn encode<S: Simd>(simd: S, weights: &Weights, cells: &[CellFeatures], rows: &mut [Vec<Row>; ROUNDS + 1]) {
    let encoder = |cell: &CellFeatures| &weights.encoders[usize::from(cell.is_free)];
    for (cell, row) in cells.iter().zip(&mut rows[0][1..]) {
        row.0[..CODE].copy_from_slice(&encoder(cell).first.apply(simd, &cell.inputs, 0.0));
    }
    for round in 0..ROUNDS {
        let [before, after] = rows.get_disjoint_mut([round, round + 1]).expect("these are two rounds");
        for (place, cell) in (1..).zip(cells) {
            let messages = gather_messages(simd, before, &cell.links);
            before[place].0[CODE..].copy_from_slice(&messages);
        }
        for ((cell, before), after) in cells.iter().zip(&before[1..]).zip(&mut after[1..]) {
            after.0[..CODE].copy_from_slice(&encoder(cell).rounds[round].apply(simd, &before.0, 0.0));
        }
    }
}

/// Fills in the head's inputs.
#[inline(always)]
fn pool<S: Simd>(simd: S, region: Region<'_>, activations: &mut Activations) {
    let (pools, own) = activations.inputs.split_at_mut(4 * CODE);
    pools.fill(0.0);
    own.copy_from_slice(region.inputs);
    for (cell, row) in region.cells.iter().zip(&activations.rows[ROUNDS][1..]) {
        let (sums, maxima) = pools[2 * CODE * usize::from(cell.is_free)..].split_at_mut(CODE);
        for part in 0..CODE / LANES {
            let code = vector(simd, &row.0, part);
            store((vector(simd, sums, part) + code * SUM_SCALE).min(MAX_ACTIVATION), sums, part);
            store(vector(simd, maxima, part).max(code), maxima, part);
        }
    }
}
