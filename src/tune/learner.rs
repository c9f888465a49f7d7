//! Moves a network towards targets: backpropagation, and Adam (Kingma and Ba, 2015).

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::guess::fitted::{
    Candidate, HAZARD, HEARD, INNER, Layer, MESSAGE, Network, POOLED, Region, SUMMED, Sketch, Verdict,
};

/// How much of Adam's means of the gradient and of its square is kept at each step.
const KEPT: (f32, f32) = (0.9, 0.998);
/// What share of each weight is lost in a step, over the rate.
const DECAY: f32 = 0.003;
/// Added to a chance of losing where the error is divided by it.
const SOFTENING: f32 = 0.05;

/// A guess whose score is less than another's by this share should be e times less likely to be ranked first.
const TEMPERATURE: f32 = 0.01;

/// A position, and a better estimate of its value than the network's own.
#[derive(Clone, Debug)]
pub(super) struct Lesson {
    pub sketch: Sketch,
    pub target: f32,
}

/// Some guesses in one position, with their scores.
#[derive(Clone, Debug)]
pub(super) struct Contest(pub Vec<(Candidate, f32)>);

#[derive(Default)]
pub(super) struct Learner {
    pub network: Network,
    gradient: Network,
    means: Network,
    squares: Network,
    steps: i32,
}

/// Weights drawn as He et al. (2015) advise.
pub(super) fn random_network(rng: &mut ChaCha8Rng) -> Network {
    let mut network = Network::default();
    let mut parts: Vec<&mut [f32]> = network.parts().collect();
    for [weights, biases] in parts.as_chunks_mut().0 {
        let reach = (3.0 * biases.len() as f32 / weights.len() as f32).sqrt();
        weights.iter_mut().for_each(|weight| *weight = rng.random_range(-reach..reach));
        biases.fill(0.05);
    }
    // The hazard starts small, and alive.
    network.encoders[0].outer.weights.iter_mut().for_each(|weights| weights[0] = 0.02 * weights[0].abs());
    network
}

impl Learner {
    pub fn new(network: Network) -> Self {
        Self { network, ..Self::default() }
    }

    /// Adds a lesson's cross-entropy to the gradient.
    pub fn study(&mut self, lesson: &Lesson) {
        let Self { network, gradient, .. } = self;
        let verdicts: Vec<Verdict> = lesson.sketch.regions().map(|region| network.judge(region)).collect();
        let chance: f32 = verdicts.iter().map(|verdict| verdict.chance).product();
        // The slope of the loss in the logarithm of the chance.
        let slope = (chance - lesson.target * 2f32.powi(lesson.sketch.coin_flips)) / (1.0 + SOFTENING - chance);
        for (region, verdict) in lesson.sketch.regions().zip(&verdicts) {
            let pools = back_through_head(network, gradient, verdict, slope);
            back_through_cells(network, gradient, region, verdict, pools);
        }
    }

    /// Adds the cross-entropy between a contest's promises and its scores to the gradient.
    pub fn study_contest(&mut self, Contest(guesses): &Contest) {
        let Self { network, gradient, .. } = self;
        let best = guesses.iter().map(|guess| guess.1).fold(f32::MIN_POSITIVE, f32::max);
        let (hidden, promises): (Vec<_>, Vec<f32>) = guesses.iter().map(|guess| network.promise(&guess.0)).unzip();
        let wanted = softmax(guesses.iter().map(|guess| guess.1 / best / TEMPERATURE).collect());
        for (index, (given, wanted)) in softmax(promises).into_iter().zip(wanted).enumerate() {
            let slopes = back(&network.rank, &mut gradient.rank, &hidden[index], &[given - wanted]);
            accumulate(&mut gradient.ranking, &guesses[index].0, &active(slopes, &hidden[index]));
        }
    }

    /// Follows the gradient of the lessons studied since the last step.
    pub fn step(&mut self, rate: f32) {
        self.steps += 1;
        let rate = rate * (1.0 - KEPT.1.powi(self.steps)).sqrt() / (1.0 - KEPT.0.powi(self.steps));
        let moments = self.means.parts().zip(self.squares.parts());
        for ((weights, slopes), (means, squares)) in self.network.parts().zip(self.gradient.parts()).zip(moments) {
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares)) {
                // The tiny terms keep an idle weight's numbers from becoming subnormal, which is slow.
                *mean = KEPT.0 * *mean + (1.0 - KEPT.0) * *slope + 1e-20;
                *square = KEPT.1 * *square + (1.0 - KEPT.1) * *slope * *slope + 1e-12;
                *weight -= rate * (*mean / square.sqrt() + DECAY * *weight);
                *slope = 0.0;
            }
        }
    }
}

/// The slopes of the sums and the maxima of each kind of cell.
fn back_through_head(
    network: &Network,
    gradient: &mut Network,
    verdict: &Verdict,
    slope: f32,
) -> [[[f32; POOLED]; 2]; 2] {
    let slopes = back(&network.last, &mut gradient.last, &verdict.narrow, &[slope * (1.0 - verdict.gross)]);
    let slopes = back(&network.narrow, &mut gradient.narrow, &verdict.wide, &active(slopes, &verdict.narrow));
    let mut slopes = back(&network.wide, &mut gradient.wide, &verdict.inputs, &active(slopes, &verdict.wide));
    slopes[0] -= HAZARD * slope;
    let pools = slopes.as_chunks().0;
    [[pools[0], pools[1]], [pools[2], pools[3]]]
}

fn back_through_cells(
    network: &Network,
    gradient: &mut Network,
    region: Region<'_>,
    verdict: &Verdict,
    mut pools: [[[f32; POOLED]; 2]; 2],
) {
    let mut inner = vec![[0.0; INNER]; region.cells.len()];
    for (place, (cell, (hidden, code))) in region.cells.iter().zip(&verdict.cells).enumerate() {
        let kind = usize::from(cell.is_free);
        let ([sums, maxima], largest) = (&mut pools[kind], &verdict.inputs[(2 * kind + 1) * POOLED..][..POOLED]);
        let mut slopes = [0.0; POOLED];
        for lane in 0..POOLED {
            // Of equal maxima, the first takes the slope.
            let taken = if code[lane] == largest[lane] { maxima[lane] } else { 0.0 };
            maxima[lane] -= taken;
            slopes[lane] = SUMMED * sums[lane] + taken;
        }
        let slopes =
            back(&network.encoders[kind].outer, &mut gradient.encoders[kind].outer, hidden, &active(slopes, code));
        inner[place].iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += slope);
        for other in cell.neighbours() {
            (0..MESSAGE).for_each(|lane| inner[other][lane] += HEARD * slopes[INNER + lane]);
        }
    }
    for ((cell, (hidden, _)), slopes) in region.cells.iter().zip(&verdict.cells).zip(inner) {
        accumulate(&mut gradient.encoders[usize::from(cell.is_free)].inner, &cell.inputs, &active(slopes, hidden));
    }
}

fn softmax(mut values: Vec<f32>) -> Vec<f32> {
    let top = values.iter().copied().fold(f32::MIN, f32::max);
    values.iter_mut().for_each(|value| *value = (*value - top).max(-30.0).exp());
    let sum: f32 = values.iter().sum();
    values.iter().map(|value| value / sum).collect()
}

/// The slopes before a rectifier, from those after it.
fn active<const N: usize>(slopes: [f32; N], outputs: &[f32]) -> [f32; N] {
    std::array::from_fn(|lane| if outputs[lane] > 0.0 { slopes[lane] } else { 0.0 })
}

#[inline(never)]
fn accumulate<const IN: usize, const OUT: usize>(
    gradient: &mut Layer<IN, OUT>,
    inputs: &[f32; IN],
    slopes: &[f32; OUT],
) {
    for (&input, weights) in inputs.iter().zip(&mut gradient.weights) {
        *weights = std::array::from_fn(|lane| weights[lane] + input * slopes[lane]);
    }
    gradient.biases.iter_mut().zip(slopes).for_each(|(bias, slope)| *bias += slope);
}

/// Adds to a layer's gradient, and gives the slopes of its inputs.
#[inline(never)]
fn back<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    gradient: &mut Layer<IN, OUT>,
    inputs: &[f32; IN],
    slopes: &[f32; OUT],
) -> [f32; IN] {
    accumulate(gradient, inputs, slopes);
    let mut earlier = [0.0; IN];
    for (sum, weights) in earlier.iter_mut().zip(&layer.weights) {
        // Eight sums side by side, for the vectoriser.
        let mut sums = [0.0; 8];
        for (weights, slopes) in weights.chunks(8).zip(slopes.chunks(8)) {
            (0..weights.len()).for_each(|lane| sums[lane] += weights[lane] * slopes[lane]);
        }
        *sum = ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]));
    }
    earlier
}
