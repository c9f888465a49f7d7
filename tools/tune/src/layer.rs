//! A layer in floating point. It gives the same bits on every processor, however wide its vectors are.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use mine_hint::tuning::network::{LANES, Layer};

/// Outputs are worked out this many vectors at a time,
const BLOCK: usize = 2;
/// each as this many sums that do not wait for one another.
const STRANDS: usize = 3;

/// The vector at this index, counted in vectors.
#[inline(always)]
pub(crate) fn vector<S: Simd>(simd: S, numbers: &[f32], index: usize) -> f32x16<S> {
    f32x16::from_slice(simd, &numbers[LANES * index..][..LANES])
}

#[inline(always)]
pub(crate) fn store<S: Simd>(vector: f32x16<S>, numbers: &mut [f32], index: usize) {
    vector.store_slice(&mut numbers[LANES * index..][..LANES]);
}

pub(crate) trait Apply<const IN: usize, const OUT: usize> {
    /// No output is less than `floor`: 0 makes this a rectifier.
    fn apply<S: Simd>(&self, simd: S, inputs: &[f32; IN], floor: f32) -> [f32; OUT];
}

impl<const IN: usize, const OUT: usize> Apply<IN, OUT> for Layer<IN, OUT> {
    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, inputs: &[f32; IN], floor: f32) -> [f32; OUT] {
        const { assert!(OUT.is_multiple_of(BLOCK * LANES)) };
        let mut outputs = self.biases;
        for first in (0..OUT / LANES).step_by(BLOCK) {
            let mut sums = [[f32x16::splat(simd, 0.0); BLOCK]; STRANDS];
            let ((inputs, last_inputs), (weights, last_weights)) =
                (inputs.as_chunks::<STRANDS>(), self.weights.as_chunks::<STRANDS>());
            for (inputs, weights) in inputs.iter().zip(weights) {
                add_products(simd, &mut sums, inputs, weights, first);
            }
            add_products(simd, &mut sums, last_inputs, last_weights, first);
            for part in 0..BLOCK {
                let mut output = vector(simd, &outputs, first + part);
                for strand in &sums {
                    output += strand[part];
                }
                store(output.max(floor), &mut outputs, first + part);
            }
        }
        outputs
    }
}

/// Adds one input's products to each strand, for the block of outputs from vector `first`.
#[inline(always)]
fn add_products<S: Simd, const OUT: usize>(
    simd: S,
    sums: &mut [[f32x16<S>; BLOCK]; STRANDS],
    inputs: &[f32],
    weights: &[[f32; OUT]],
    first: usize,
) {
    for ((sums, &input), weights) in sums.iter_mut().zip(inputs).zip(weights) {
        for (part, sum) in sums.iter_mut().enumerate() {
            *sum = vector(simd, weights, first + part).mul_add_precise(input, *sum);
        }
    }
}

pub(crate) trait Output<const IN: usize> {
    fn output<S: Simd>(&self, simd: S, inputs: &[f32; IN]) -> f32;
}

impl<const IN: usize> Output<IN> for Layer<IN, 1> {
    #[inline(always)]
    fn output<S: Simd>(&self, simd: S, inputs: &[f32; IN]) -> f32 {
        const { assert!(IN.is_multiple_of(LANES)) };
        let mut sums = f32x16::splat(simd, 0.0);
        for index in 0..IN / LANES {
            sums += vector(simd, inputs, index) * vector(simd, self.weights.as_flattened(), index);
        }
        self.biases[0] + sums.reduce_sum()
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::{Apply, Layer};

    #[test]
    fn a_layer_is_a_matrix_product_with_the_same_bits_on_any_processor() {
        let number = |index: usize| libm::sinf(index as f32 * 0.7);
        let mut layer = Layer::<41, 64>::default();
        layer
            .weights
            .as_flattened_mut()
            .iter_mut()
            .chain(&mut layer.biases)
            .enumerate()
            .for_each(|(index, weight)| *weight = number(index * index));
        let inputs = std::array::from_fn(number);
        let [plain, best] =
            [Level::baseline(), Level::new()].map(|level| dispatch!(level, simd => layer.apply(simd, &inputs, 0.0)));
        assert_eq!(plain, best);
        for (output, given) in best.into_iter().enumerate() {
            let sum: f32 = inputs.iter().zip(&layer.weights).map(|(input, weights)| input * weights[output]).sum();
            assert!((given - (sum + layer.biases[output]).max(0.0)).abs() < 1e-4);
        }
    }
}
