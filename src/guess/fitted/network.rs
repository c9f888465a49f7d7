//! The network. Each cell is encoded with a message from its neighbours; the sums and maxima of a region's codes go
//! to a head, which gives the chance of clearing the region.

use std::sync::{Arc, LazyLock};

use super::cells::CELL_INPUTS;
use super::sketch::{CANDIDATE_INPUTS, Candidate, REGION_INPUTS, Region, Sketch, SketchCell};

/// A cell's first layer, of which the start is its message.
pub(crate) const INNER: usize = 32;
pub(crate) const MESSAGE: usize = 16;
/// Messages are summed, and scaled by this.
pub(crate) const HEARD: f32 = 0.4;
/// The length of a cell's code.
pub(crate) const POOLED: usize = 24;
/// For unknown and then free cells, the sums and the maxima of their codes. Then the region's own inputs.
const HEAD_INPUTS: usize = 4 * POOLED + REGION_INPUTS;
const WIDE: usize = 64;
const NARROW: usize = 32;
const RANKING: usize = 32;
/// What a candidate's first input, its risk, takes from its promise before the layers have their say.
const CAUTION: f32 = 15.0;
/// Sums of codes are scaled by this, to be about as large as the other inputs.
pub(crate) const SUMMED: f32 = 0.125;
/// The first sum, times this, is taken straight off the logarithm of the chance: risks that add up cell by cell.
pub(crate) const HAZARD: f32 = 0.5;

/// Little-endian `f32`s in the order of [`Network::parts`]. docs/guessing.md has the command that makes them.
/// After a change of shape the old ones do not fit, and all weights are 0 until the next fit. The tests notice.
static SHIPPED: LazyLock<Arc<Network>> =
    LazyLock::new(|| Arc::new(Network::from_bytes(include_bytes!("weights.bin")).unwrap_or_default()));

#[derive(Clone, Debug)]
pub(crate) struct Layer<const IN: usize, const OUT: usize> {
    pub weights: [[f32; OUT]; IN],
    pub biases: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Default for Layer<IN, OUT> {
    fn default() -> Self {
        Self { weights: [[0.0; OUT]; IN], biases: [0.0; OUT] }
    }
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    /// Each output is summed on its own, so the result is the same however wide the processor's vectors are.
    #[inline(always)]
    fn linear(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut outputs = self.biases;
        for (&input, weights) in inputs.iter().zip(&self.weights) {
            outputs.iter_mut().zip(weights).for_each(|(output, weight)| *output += input * weight);
        }
        outputs
    }

    #[inline(never)]
    fn rectified(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut outputs = self.linear(inputs);
        outputs.iter_mut().for_each(|output| *output = if *output > 0.0 { *output } else { 0.0 });
        outputs
    }

    fn parts(&mut self) -> [&mut [f32]; 2] {
        [self.weights.as_flattened_mut(), &mut self.biases]
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Encoder {
    pub inner: Layer<CELL_INPUTS, INNER>,
    pub outer: Layer<{ INNER + MESSAGE }, POOLED>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Network {
    /// For unknown cells and for free ones.
    pub encoders: [Encoder; 2],
    pub wide: Layer<HEAD_INPUTS, WIDE>,
    pub narrow: Layer<WIDE, NARROW>,
    pub last: Layer<NARROW, 1>,
    /// Two layers of their own, which rank guesses.
    pub ranking: Layer<CANDIDATE_INPUTS, RANKING>,
    pub rank: Layer<RANKING, 1>,
}

/// What the network made of a region, layer by layer.
#[derive(Debug)]
#[cfg_attr(not(feature = "tune"), expect(dead_code, reason = "only fitting looks at the layers"))]
pub(crate) struct Verdict {
    /// Each cell's first layer with the messages that it heard, and its code.
    pub cells: Vec<([f32; INNER + MESSAGE], [f32; POOLED])>,
    pub inputs: [f32; HEAD_INPUTS],
    pub wide: [f32; WIDE],
    pub narrow: [f32; NARROW],
    /// The chance of clearing the region, before and after the hazard.
    pub gross: f32,
    pub chance: f32,
}

impl Network {
    pub fn shipped() -> Arc<Self> {
        Arc::clone(&SHIPPED)
    }

    /// Nothing, if the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (mut network, mut numbers) = (Self::default(), bytes.as_chunks().0.iter());
        for weight in network.parts().flatten() {
            *weight = f32::from_le_bytes(*numbers.next()?);
        }
        numbers.next().is_none().then_some(network)
    }

    /// Each layer's weights, and then its biases.
    pub fn parts(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let encoders = self.encoders.iter_mut().flat_map(|encoder| [encoder.inner.parts(), encoder.outer.parts()]);
        let head = [self.wide.parts(), self.narrow.parts(), self.last.parts()];
        encoders.chain(head).chain([self.ranking.parts(), self.rank.parts()]).flatten()
    }

    /// The chance of winning.
    pub fn value(&self, sketch: &Sketch) -> f32 {
        let chances = sketch.regions().map(|region| self.judge(region).chance);
        chances.product::<f32>() * 0.5f32.powi(sketch.coin_flips)
    }

    /// The hidden layer, and a number that is higher for a cell that is likelier to score best.
    pub fn promise(&self, candidate: &Candidate) -> ([f32; RANKING], f32) {
        let hidden = self.ranking.rectified(candidate);
        (hidden, self.rank.linear(&hidden)[0] - CAUTION * candidate[0])
    }

    pub fn judge(&self, region: Region<'_>) -> Verdict {
        let encoder = |cell: &SketchCell| &self.encoders[usize::from(cell.is_free)];
        let mut cells = vec![([0.0; INNER + MESSAGE], [0.0; POOLED]); region.cells.len()];
        for ((hidden, _), cell) in cells.iter_mut().zip(region.cells) {
            hidden[..INNER].copy_from_slice(&encoder(cell).inner.rectified(&cell.inputs));
        }
        let mut pools = [[[0.0; POOLED]; 2]; 2];
        for (place, cell) in region.cells.iter().enumerate() {
            let hear = |sum: [f32; MESSAGE], other: usize| {
                std::array::from_fn(|lane| sum[lane] + HEARD * cells[other].0[lane])
            };
            let heard = cell.neighbours().fold([0.0; MESSAGE], hear);
            let ((hidden, code), [sums, maxima]) = (&mut cells[place], &mut pools[usize::from(cell.is_free)]);
            hidden[INNER..].copy_from_slice(&heard);
            *code = encoder(cell).outer.rectified(hidden);
            for lane in 0..POOLED {
                sums[lane] += SUMMED * code[lane];
                maxima[lane] = if code[lane] > maxima[lane] { code[lane] } else { maxima[lane] };
            }
        }
        let mut inputs = [0.0; HEAD_INPUTS];
        inputs[..4 * POOLED].copy_from_slice(pools.as_flattened().as_flattened());
        inputs[4 * POOLED..].copy_from_slice(region.inputs);
        let wide = self.wide.rectified(&inputs);
        let narrow = self.narrow.rectified(&wide);
        let gross = 1.0 / (1.0 + (-self.last.linear(&narrow)[0]).exp());
        Verdict { cells, inputs, wide, narrow, gross, chance: gross * (-HAZARD * inputs[0]).exp() }
    }
}
