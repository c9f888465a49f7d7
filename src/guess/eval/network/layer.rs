//! A layer in fixed point. Sums of integers do not depend on their order, so every processor gives the same bits.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i16x32, i32x16};

use super::shape::{self, LANES};

/// An activation has this many bits after the point,
const ACTIVATION_BITS: u32 = 15 - (shape::MAX_ACTIVATION as u32).ilog2();
/// and a weight this many, so that it stops at 16.
const WEIGHT_BITS: u32 = 11;
/// The activation that stands for 1.
pub(super) const ONE: f32 = (1 << ACTIVATION_BITS) as f32;
pub(super) const WEIGHT_ONE: f32 = (1 << WEIGHT_BITS) as f32;

/// As many activations or weights as the widest vectors hold.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(super) struct Pack(pub [i16; 2 * LANES]);

impl Pack {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::from_slice(simd, &self.0)
    }

    #[inline(always)]
    pub fn of<S: Simd>(vector: i16x32<S>) -> Self {
        Self(vector.into())
    }

    /// The nearest activations to some numbers, and then zeros.
    #[inline(always)]
    pub fn rounding<S: Simd, const N: usize>(simd: S, numbers: &[f32]) -> [Self; N] {
        let mut padded = [[0.0; 2 * LANES]; N];
        padded.as_flattened_mut()[..numbers.len()].copy_from_slice(numbers);
        let mut packs = [Self::default(); N];
        for (pack, numbers) in packs.iter_mut().zip(&padded) {
            *pack = Self::of(round(simd, &numbers[..LANES]).saturating_narrow(round(simd, &numbers[LANES..])));
        }
        packs
    }

    #[inline(always)]
    pub fn to_floats(self, scale: f32) -> [f32; 2 * LANES] {
        self.0.map(|activation| f32::from(activation) * (scale / ONE))
    }
}

#[inline(always)]
fn round<S: Simd>(simd: S, numbers: &[f32]) -> i32x16<S> {
    // In a sum of this size a unit is the last bit, so the bits of the sum count the rounded number.
    const ROUNDER: f32 = (3 << 22) as f32;
    let bits: i32x16<S> = (f32x16::from_slice(simd, numbers) * ONE + ROUNDER).bitcast();
    bits - ROUNDER.to_bits() as i32
}

/// A layer of rectifiers with this many pairs of inputs, and this many packs of outputs.
#[derive(Debug)]
pub(super) struct Layer<const PAIRS: usize, const PACKS: usize> {
    /// For each half of a pack of outputs: each output's weights for the two inputs of the pair.
    weights: [[[Pack; 2]; PAIRS]; PACKS],
    /// With the half that makes a shift round.
    biases: [[[i32; LANES]; 2]; PACKS],
}

impl<const PAIRS: usize, const PACKS: usize> Layer<PAIRS, PACKS> {
    /// Rounds a fitted layer, after multiplying the weights of each input by its `scale`.
    pub fn new<const IN: usize, const OUT: usize>(fitted: &shape::Layer<IN, OUT>, scale: fn(usize) -> f32) -> Self {
        const { assert!(IN.div_ceil(2) == PAIRS && OUT == 2 * LANES * PACKS) };
        let mut layer = Self { weights: [[[Pack::default(); 2]; PAIRS]; PACKS], biases: [[[0; LANES]; 2]; PACKS] };
        for output in 0..OUT {
            let (pack, half, lane) = (output / (2 * LANES), output / LANES % 2, output % LANES);
            layer.biases[pack][half][lane] = ((fitted.biases[output] * ONE + 0.5) * WEIGHT_ONE) as i32;
            for (input, weights) in fitted.weights.iter().enumerate() {
                let weight = (weights[output] * scale(input) * WEIGHT_ONE).round() as i16;
                layer.weights[pack][input / 2][half].0[2 * lane + input % 2] = weight;
            }
        }
        layer
    }

    #[inline(always)]
    pub fn apply<S: Simd, const N: usize>(&self, simd: S, inputs: &[Pack; N]) -> [Pack; PACKS] {
        const { assert!(PAIRS.div_ceil(LANES) == N) };
        let mut outputs = [Pack::default(); PACKS];
        for ((output, weights), biases) in outputs.iter_mut().zip(&self.weights).zip(&self.biases) {
            let (mut low, mut high) = (i32x16::from_slice(simd, &biases[0]), i32x16::from_slice(simd, &biases[1]));
            for (inputs, weights) in inputs.iter().zip(weights.chunks(LANES)) {
                for (&[first, second], weights) in inputs.0.as_chunks().0.iter().zip(weights) {
                    let ([a, b], [c, d]) = (first.to_ne_bytes(), second.to_ne_bytes());
                    let pair: i16x32<S> = i32x16::splat(simd, i32::from_ne_bytes([a, b, c, d])).bitcast();
                    low += pair.pairwise_dot_product(weights[0].load(simd));
                    high += pair.pairwise_dot_product(weights[1].load(simd));
                }
            }
            *output = Pack::of((low >> WEIGHT_BITS).saturating_narrow(high >> WEIGHT_BITS).max(0));
        }
        outputs
    }
}

/// A layer with one output, and this many packs of inputs.
#[derive(Debug)]
pub(super) struct Output<const PACKS: usize> {
    weights: [Pack; PACKS],
    bias: f32,
}

impl<const PACKS: usize> Output<PACKS> {
    pub fn new<const IN: usize>(fitted: &shape::Layer<IN, 1>) -> Self {
        const { assert!(IN == 2 * LANES * PACKS) };
        let weight = |input: usize| (fitted.weights[input][0] * WEIGHT_ONE).round() as i16;
        let pack = |pack: usize| Pack(std::array::from_fn(|lane| weight(2 * LANES * pack + lane)));
        Self { weights: std::array::from_fn(pack), bias: fitted.biases[0] }
    }

    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, inputs: &[Pack; PACKS]) -> f32 {
        let mut sums = i32x16::splat(simd, 0);
        for (inputs, weights) in inputs.iter().zip(&self.weights) {
            sums += inputs.load(simd).pairwise_dot_product(weights.load(simd));
        }
        self.bias + sums.reduce_sum() as f32 / (ONE * WEIGHT_ONE)
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::{Layer, Pack, shape};

    #[test]
    fn a_layer_is_a_matrix_product_with_the_same_bits_on_any_processor() {
        let number = |index: usize| libm::sinf(index as f32 * 0.7);
        let mut fitted = shape::Layer::<41, 64>::default();
        let weights = fitted.weights.as_flattened_mut().iter_mut().chain(&mut fitted.biases);
        weights.enumerate().for_each(|(index, weight)| *weight = number(index * index));
        let (layer, inputs) = (Layer::<21, 2>::new(&fitted, |_| 1.0), std::array::from_fn::<_, 41, _>(number));
        let [plain, best] = [Level::baseline(), Level::new()].map(|level| {
            dispatch!(level, simd => layer.apply::<_, 2>(simd, &Pack::rounding(simd, &inputs)))
                .map(|pack| pack.to_floats(1.0))
        });
        assert_eq!(plain, best);
        for (output, given) in best.into_iter().flatten().enumerate() {
            let sum: f32 = inputs.iter().zip(&fitted.weights).map(|(input, weights)| input * weights[output]).sum();
            assert!((given - (sum + fitted.biases[output]).max(0.0)).abs() < 0.01);
        }
    }
}
