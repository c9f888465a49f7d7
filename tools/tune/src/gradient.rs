//! The losses of a network, and their gradient by backpropagation.

use super::forward::Forward;
use super::layer::Apply;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::forward::Activations;
use super::layer::{store, vector};
use mine_hint::tuning::Power;
use mine_hint::tuning::network::*;

/// Added to a chance of losing where the error is divided by it.
const SOFTENING: f32 = 0.05;
/// Below this chance an error counts by its share of the chance, so that hopeless boards teach something too,
const SLIM: f32 = 0.1;
/// up to this many times the chance.
const MAX_SURPRISE: f32 = 4.0;
/// What the doubt's loss counts for beside the chance's,
const DOUBT_WEIGHT: f32 = 0.002;
/// and the most that one sample may exceed the doubt by, as a factor.
const MAX_ERROR_RATIO: f32 = 40.0;

/// A position, and a better estimate of its value than the network's own.
#[derive(Clone, Debug)]
pub(super) struct ValueSample {
    pub features: Features,
    pub target: f32,
    /// What the target counts for.
    pub weight: f32,
    /// The share by which a look one move ahead corrected the network, if there was one.
    pub correction: Option<f32>,
}

/// Some guesses in one position, each with the logarithm of the odds that it should get of being the best.
#[derive(Clone, Debug)]
pub(super) struct PolicySample(pub Vec<(PolicyInputs, f32)>);

/// The layers that slopes go back through, with their weights transposed.
#[derive(Default)]
struct Transposed {
    rounds: [[Layer<CODE, { 2 * CODE }>; ROUNDS]; 2],
    wide: Layer<WIDE, HEAD_INPUTS>,
    narrow: Layer<NARROW, WIDE>,
}

/// Sums the gradients of samples.
#[derive(Default)]
pub(super) struct Gradient {
    /// The slope of the loss in each weight.
    pub slopes: Weights,
    transposed: Transposed,
    by_region: Vec<Activations>,
}

impl Gradient {
    /// Must be called before the first sample, and whenever the network has changed.
    pub fn follow(&mut self, network: &Weights) {
        for (copies, encoder) in self.transposed.rounds.iter_mut().zip(&network.encoders) {
            copies.iter_mut().zip(&encoder.rounds).for_each(|(transposed, layer)| transpose(layer, transposed));
        }
        transpose(&network.wide, &mut self.transposed.wide);
        transpose(&network.narrow, &mut self.transposed.narrow);
    }

    /// Adds a softened cross-entropy of the chance, and the Gaussian log-likelihood of the correction.
    pub fn add_value_sample(&mut self, network: &Weights, sample: &ValueSample) {
        let mut by_region = std::mem::take(&mut self.by_region);
        by_region.resize_with(by_region.len().max(sample.features.regions().count()), Activations::default);
        let (mut chance, mut doubt) = (1.0, 0.0);
        for (region, activations) in sample.features.regions().zip(&mut by_region) {
            network.judge(region, activations);
            (chance, doubt) = (chance * activations.judgement.chance, doubt + activations.judgement.doubt);
        }
        // The slopes of the loss in the logarithms of the two.
        let miss = chance - sample.target * 2f32.raised(sample.features.coin_flips);
        let miss = if chance < SLIM { SLIM * (miss / chance.max(f32::MIN_POSITIVE)).max(-MAX_SURPRISE) } else { miss };
        let chance_slope = sample.weight * miss / (1.0 + SOFTENING - chance);
        let excess = sample.correction.map_or(1.0, |correction| (correction * correction / doubt).min(MAX_ERROR_RATIO));
        let doubt_slope = DOUBT_WEIGHT * (1.0 - excess);
        for (region, activations) in sample.features.regions().zip(&by_region) {
            dispatch!(Level::new(), simd => {
                let slopes = (chance_slope, doubt_slope * activations.judgement.doubt / doubt);
                let mut pools = self.back_through_head(simd, network, activations, slopes);
                self.back_through_cells(simd, region, activations, pools.as_chunks_mut().0);
            });
        }
        self.by_region = by_region;
    }

    /// Adds the cross-entropy between a sample's logits and the odds that it wants.
    pub fn add_policy_sample(&mut self, network: &Weights, PolicySample(guesses): &PolicySample) {
        let (hidden, logits): (Vec<_>, Vec<f32>) = guesses.iter().map(|guess| network.logit(&guess.0)).unzip();
        let wanted = softmax(guesses.iter().map(|guess| guess.1).collect());
        for (index, (given, wanted)) in softmax(logits).into_iter().zip(wanted).enumerate() {
            let slopes = back_from_output(&network.rank, &mut self.slopes.rank, &hidden[index], given - wanted);
            let (inputs, slopes) = (&guesses[index].0, active(slopes, &hidden[index]));
            dispatch!(Level::new(), simd => accumulate(simd, &mut self.slopes.ranking, inputs, &slopes));
        }
    }

    /// The slopes of the head's inputs, from those of the logarithms of the chance and the doubt.
    #[inline(always)]
    fn back_through_head<S: Simd>(
        &mut self,
        simd: S,
        network: &Weights,
        activations: &Activations,
        (chance, doubt): (f32, f32),
    ) -> [f32; HEAD_INPUTS] {
        let Self { slopes: sums, transposed, .. } = self;
        let one = back_from_output(
            &network.chance,
            &mut sums.chance,
            &activations.narrow,
            chance * (1.0 - activations.gross),
        );
        let other = back_from_output(&network.doubt, &mut sums.doubt, &activations.narrow, doubt);
        let slopes = active(std::array::from_fn(|lane| one[lane] + other[lane]), &activations.narrow);
        accumulate(simd, &mut sums.narrow, &activations.wide, &slopes);
        let slopes = active(transposed.narrow.apply(simd, &slopes, f32::MIN), &activations.wide);
        accumulate(simd, &mut sums.wide, &activations.inputs, &slopes);
        let mut slopes = transposed.wide.apply(simd, &slopes, f32::MIN);
        slopes[0] -= HAZARD * chance;
        std::array::from_fn(|input| if activations.inputs[input] < MAX_ACTIVATION { slopes[input] } else { 0.0 })
    }

    /// `pools` has the slopes of the sums and the maxima of each kind of cell.
    #[inline(always)]
    fn back_through_cells<S: Simd>(
        &mut self,
        simd: S,
        region: Region<'_>,
        activations: &Activations,
        pools: &mut [[f32; CODE]],
    ) {
        // The slopes of the codes, by place.
        let mut codes = vec![[0.0; CODE]; region.cells.len() + 1];
        for (place, cell) in (1..).zip(region.cells) {
            let (sums, maxima) = (2 * usize::from(cell.is_free), 2 * usize::from(cell.is_free) + 1);
            let (code, largest) = (&activations.rows[ROUNDS][place].0, &activations.inputs[maxima * CODE..][..CODE]);
            // Of equal maxima, the first takes the slope.
            let left = pools[maxima];
            let taken: [f32; CODE] = std::array::from_fn(|lane| f32::from(code[lane] == largest[lane]) * left[lane]);
            pools[maxima] = std::array::from_fn(|lane| left[lane] - taken[lane]);
            codes[place] = std::array::from_fn(|lane| SUM_SCALE * pools[sums][lane] + taken[lane]);
        }
        for round in (0..ROUNDS).rev() {
            let later = std::mem::replace(&mut codes, vec![[0.0; CODE]; region.cells.len() + 1]);
            for (place, cell) in (1..).zip(region.cells) {
                let (kind, slopes) =
                    (usize::from(cell.is_free), active(later[place], &activations.rows[round + 1][place].0));
                accumulate(
                    simd,
                    &mut self.slopes.encoders[kind].rounds[round],
                    &activations.rows[round][place].0,
                    &slopes,
                );
                let row = self.transposed.rounds[kind][round].apply(simd, &slopes, f32::MIN);
                for (part, directions) in MESSAGE_DIRECTIONS.into_iter().enumerate() {
                    store(vector(simd, &codes[place], part) + vector(simd, &row, part), &mut codes[place], part);
                    let messages = vector(simd, &row[CODE..], part) * MESSAGE_SCALE;
                    for &direction in directions {
                        let code = &mut codes[usize::from(cell.links[direction])];
                        store(vector(simd, code, part) + messages, code, part);
                    }
                }
            }
        }
        for (place, cell) in (1..).zip(region.cells) {
            let first = &mut self.slopes.encoders[usize::from(cell.is_free)].first;
            accumulate(simd, first, &cell.inputs, &active(codes[place], &activations.rows[0][place].0));
        }
    }
}

fn transpose<const IN: usize, const OUT: usize>(layer: &Layer<IN, OUT>, transposed: &mut Layer<OUT, IN>) {
    for (input, weights) in layer.weights.iter().enumerate() {
        transposed.weights.iter_mut().zip(weights).for_each(|(row, &weight)| row[input] = weight);
    }
}

fn softmax(mut values: Vec<f32>) -> Vec<f32> {
    let top = values.iter().copied().fold(f32::MIN, f32::max);
    values.iter_mut().for_each(|value| *value = libm::expf((*value - top).max(-30.0)));
    let sum: f32 = values.iter().sum();
    values.iter().map(|value| value / sum).collect()
}

/// The slopes before a rectifier, from those after it.
#[inline(always)]
fn active<const N: usize>(mut slopes: [f32; N], outputs: &[f32]) -> [f32; N] {
    for (slope, &output) in slopes.iter_mut().zip(&outputs[..N]) {
        *slope = if output > 0.0 { *slope } else { 0.0 };
    }
    slopes
}

/// Adds to a layer's gradient.
#[inline(always)]
fn accumulate<S: Simd, const IN: usize, const OUT: usize>(
    simd: S,
    sums: &mut Layer<IN, OUT>,
    inputs: &[f32; IN],
    slopes: &[f32; OUT],
) {
    for part in 0..OUT / LANES {
        let slopes = vector(simd, slopes, part);
        for (&input, weights) in inputs.iter().zip(&mut sums.weights) {
            store(slopes.mul_add_precise(input, vector(simd, weights, part)), weights, part);
        }
        store(vector(simd, &sums.biases, part) + slopes, &mut sums.biases, part);
    }
}

/// Adds to the gradient of a layer with one output, and gives the slopes of its inputs.
#[inline(always)]
fn back_from_output<const IN: usize>(
    layer: &Layer<IN, 1>,
    sums: &mut Layer<IN, 1>,
    inputs: &[f32; IN],
    slope: f32,
) -> [f32; IN] {
    sums.weights.iter_mut().zip(inputs).for_each(|([sum], input)| *sum += input * slope);
    sums.biases[0] += slope;
    layer.weights.map(|[weight]| weight * slope)
}

#[cfg(test)]
mod tests;
