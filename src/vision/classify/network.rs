//! A small convolutional network. Sums keep their order and nothing is fused, so every processor gives the same bits.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use super::label::Chances;
use super::window::View;

/// The numbers in a vector. Every layer's inputs and outputs are whole vectors.
const LANES: usize = 16;
/// How many rows of a product are worked out together.
const ROWS: usize = 4;
const MAGIC: &[u8] = b"MHSIGHT1";
/// The bytes of the SHA-1 sum that follows it. Only a test and the tuner check that.
const CHECKSUM: usize = 20;

/// A layer slides a square kernel over a square of pixels.
#[derive(Clone, Copy)]
pub struct LayerShape {
    side: usize,
    channels: usize,
    kernel: usize,
    stride: usize,
    pub outputs: usize,
}

impl LayerShape {
    /// The first layer, over a square of coloured pixels.
    pub const fn over_pixels(side: usize, kernel: usize, stride: usize, outputs: usize) -> Self {
        Self { side, channels: 3, kernel, stride, outputs }
    }

    /// The first layer, over a list of numbers.
    pub const fn over_numbers(count: usize, outputs: usize) -> Self {
        Self { side: 1, channels: count, kernel: 1, stride: 1, outputs }
    }

    /// This layer and those that follow it, each of which is given by its kernel, stride and outputs.
    pub const fn then<const N: usize, const ALL: usize>(self, rest: [(usize, usize, usize); N]) -> [Self; ALL] {
        assert!(ALL == N + 1);
        let (mut layers, mut index) = ([self; ALL], 0);
        while index < N {
            let (before, (kernel, stride, outputs)) = (layers[index], rest[index]);
            let side = (before.side - before.kernel) / before.stride + 1;
            index += 1;
            layers[index] = Self { side, channels: before.outputs, kernel, stride, outputs };
        }
        layers
    }

    /// How many numbers the kernel takes in.
    pub fn inputs(self) -> usize {
        self.kernel * self.run()
    }

    /// How many of those lie side by side.
    pub fn run(self) -> usize {
        self.kernel * self.channels
    }

    /// Where each row of the kernel starts, for each of its places in turn.
    pub fn runs(self) -> impl Iterator<Item = usize> {
        let places = move || (0..=self.side - self.kernel).step_by(self.stride);
        let rows = move |x: usize, y: usize| (y..y + self.kernel).map(move |y| (y * self.side + x) * self.channels);
        places().flat_map(move |y| places().flat_map(move |x| rows(x, y)))
    }

    /// How many numbers the layer takes in.
    pub fn area(self) -> usize {
        self.side * self.side * self.channels
    }
}

#[derive(Clone)]
pub struct Network {
    pub shapes: &'static [LayerShape],
    /// Each layer's weights, a row for each input, and then its biases as one more row.
    pub layers: Vec<Vec<f32>>,
}

/// What a layer took in, a row for each place of its kernel, and what it gave.
#[derive(Default)]
pub struct Trace {
    pub inputs: Vec<f32>,
    pub outputs: Vec<f32>,
}

impl Network {
    /// `None` unless the bytes fit the layers. A layer is stored as a scale for each output, then a byte for each
    /// weight.
    pub fn from_bytes(shapes: &'static [LayerShape], bytes: &[u8]) -> Option<Self> {
        let mut rest = bytes.strip_prefix(MAGIC)?.get(CHECKSUM..)?;
        let mut layer = |shape: &LayerShape| {
            let scales = rest.split_off(..shape.outputs * size_of::<f32>())?.as_chunks().0;
            let steps = rest.split_off(..(shape.inputs() + 1) * shape.outputs)?;
            let weight = |(&step, &scale): (&u8, &[u8; 4])| f32::from(step as i8) * f32::from_le_bytes(scale);
            Some(steps.iter().zip(scales.iter().cycle()).map(weight).collect())
        };
        let layers: Vec<Vec<f32>> = shapes.iter().map(&mut layer).collect::<Option<_>>()?;
        (rest.is_empty() && layers.iter().flatten().all(|weight| weight.is_finite())).then_some(Self { shapes, layers })
    }

    #[cfg(any(test, feature = "tune"))]
    pub fn to_bytes(&self) -> Vec<u8> {
        /// More steps than this read no better, and make the page slower to download.
        const STEPS: f32 = 31.0;
        let mut body = Vec::new();
        for (weights, shape) in self.layers.iter().zip(self.shapes) {
            let column = |output: usize| weights.iter().skip(output).step_by(shape.outputs);
            let largest = |output: usize| column(output).fold(f32::EPSILON, |most, weight| most.max(weight.abs()));
            let scales: Vec<f32> = (0..shape.outputs).map(|output| largest(output) / STEPS).collect();
            body.extend(scales.iter().flat_map(|scale| scale.to_le_bytes()));
            body.extend(weights.iter().zip(scales.iter().cycle()).map(|(w, scale)| (w / scale).round() as i8 as u8));
        }
        [header(&body), body].concat()
    }

    /// Whether a file of weights has the right checksum.
    #[cfg(any(test, feature = "tune"))]
    pub fn is_intact(bytes: &[u8]) -> bool {
        bytes.split_at_checked(MAGIC.len() + CHECKSUM).is_some_and(|(start, body)| start == header(body))
    }

    /// The chances of its classes for each view.
    pub(crate) fn chances(&self, views: &[View]) -> Vec<Chances> {
        let (mut chances, mut traces) = (Vec::new(), Vec::new());
        for views in views.chunks(LANES) {
            let outputs = self.run(&views.iter().collect::<Vec<&View>>(), &mut traces);
            chances.extend(outputs.chunks_exact(outputs.len() / views.len()).map(Chances::from_outputs));
        }
        chances
    }

    /// The outputs for each view in turn. It leaves a trace of each layer.
    pub fn run<'a>(&self, views: &[&View], traces: &'a mut Vec<Trace>) -> &'a [f32] {
        traces.resize_with(self.shapes.len(), Trace::default);
        let pixels: Vec<f32> = views.iter().flat_map(|view| view.levels()).collect();
        let mut given = &pixels;
        for (index, ((trace, weights), shape)) in traces.iter_mut().zip(&self.layers).zip(self.shapes).enumerate() {
            trace.inputs.clear();
            for square in given.chunks_exact(shape.area()) {
                shape.runs().for_each(|start| trace.inputs.extend_from_slice(&square[start..][..shape.run()]));
            }
            let (weights, biases) = weights.split_at(shape.inputs() * shape.outputs);
            trace.outputs.clear();
            (0..trace.inputs.len() / shape.inputs()).for_each(|_| trace.outputs.extend_from_slice(biases));
            add_product(&mut trace.outputs, &trace.inputs, [shape.inputs(), 1], weights, shape.outputs);
            if index + 1 < self.shapes.len() {
                trace.outputs.iter_mut().for_each(|output| *output = if *output > 0.0 { *output } else { 0.0 });
            }
            given = &trace.outputs;
        }
        &traces[self.shapes.len() - 1].outputs
    }
}

#[cfg(any(test, feature = "tune"))]
fn header(body: &[u8]) -> Vec<u8> {
    [MAGIC, &<sha1::Sha1 as sha1::Digest>::digest(body)].concat()
}

/// Adds `left` times `right` to `sums`. The last two have `columns`, and `steps` lead to `left`'s next row and column.
pub fn add_product(sums: &mut [f32], left: &[f32], steps: [usize; 2], right: &[f32], columns: usize) {
    dispatch!(Level::new(), simd => add_product_with(simd, sums, left, steps, right, columns));
}

#[inline(always)]
fn add_product_with<S: Simd>(
    simd: S,
    sums: &mut [f32],
    left: &[f32],
    steps: [usize; 2],
    right: &[f32],
    columns: usize,
) {
    let (rows, inner) = (sums.len() / columns, right.len() / columns);
    for (block, sums) in sums.chunks_mut(ROWS * columns).enumerate() {
        // A short last block works its last row out several times.
        let row = |offset: usize| &left[(ROWS * block + offset).min(rows - 1) * steps[0]..][..=(inner - 1) * steps[1]];
        let factors = [row(0), row(1), row(2), row(3)];
        for column in (0..columns).step_by(LANES) {
            let mut products = [f32x16::splat(simd, 0.0); ROWS];
            for (index, right) in right.chunks_exact(columns).enumerate() {
                let (right, at) = (f32x16::from_slice(simd, &right[column..][..LANES]), index * steps[1]);
                products[0] += right * factors[0][at];
                products[1] += right * factors[1][at];
                products[2] += right * factors[2][at];
                products[3] += right * factors[3][at];
            }
            for (sums, product) in sums.chunks_exact_mut(columns).zip(products) {
                let sums = &mut sums[column..][..LANES];
                (f32x16::from_slice(simd, sums) + product).store_slice(sums);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::{Network, add_product_with};
    use crate::vision::classify::label::{Class, Ground, Label, Symbol};

    #[test]
    fn a_product_has_the_bits_of_a_plain_sum_on_any_processor() {
        let numbers = |count: usize| (0..count).map(|index| libm::sinf((index * index) as f32)).collect::<Vec<f32>>();
        let (left, right) = (numbers(6 * 7), numbers(7 * 32));
        let plain = |at: usize| (0..7).map(|inner| left[at / 32 * 7 + inner] * right[inner * 32 + at % 32]).sum();
        for level in [Level::baseline(), Level::new()] {
            let mut sums = vec![0.0; 6 * 32];
            dispatch!(level, simd => add_product_with(simd, &mut sums, &left, [7, 1], &right, 32));
            assert_eq!(sums, (0..6 * 32).map(plain).collect::<Vec<f32>>());
        }
    }

    #[test]
    fn the_weights_are_intact_and_are_saved_as_they_load() {
        assert!([Label::WEIGHTS, Ground::WEIGHTS, Symbol::WEIGHTS].into_iter().all(Network::is_intact));
        let (network, mut bytes) = (Label::network(), Label::WEIGHTS.to_vec());
        let again = Network::from_bytes(Label::LAYERS, &network.to_bytes()).unwrap();
        assert!(network.layers.concat().iter().zip(again.layers.concat()).all(|(a, b)| (a - b).abs() < 1e-5));
        assert!(Network::from_bytes(Label::LAYERS, &bytes[..bytes.len() - 1]).is_none());
        bytes[999] ^= 1;
        assert!(!Network::is_intact(&bytes));
    }
}
