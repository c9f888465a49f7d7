//! A small neural network, and the two that were fitted to self-play (see docs/guessing.md).

use std::sync::{Arc, LazyLock};

pub(crate) const SECOND: usize = 16;

/// A fully connected layer.
#[derive(Clone, Debug)]
pub(crate) struct Layer<const IN: usize, const OUT: usize> {
    pub weights: [[f32; OUT]; IN],
    pub bias: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    const ZERO: Self = Self { weights: [[0.0; OUT]; IN], bias: [0.0; OUT] };

    /// Each output is summed in a fixed order, so vectorising this changes no bit of it.
    pub fn apply(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut outputs = self.bias;
        for (input, weights) in inputs.iter().zip(&self.weights) {
            for (output, weight) in outputs.iter_mut().zip(weights) {
                *output += input * weight;
            }
        }
        outputs
    }

    fn parameters(&mut self) -> impl Iterator<Item = &mut f32> {
        self.weights.as_flattened_mut().iter_mut().chain(&mut self.bias)
    }
}

/// Two hidden layers of rectified units, and one output.
#[derive(Clone, Debug)]
pub(crate) struct Network<const IN: usize, const FIRST: usize> {
    pub first: Layer<IN, FIRST>,
    pub second: Layer<FIRST, SECOND>,
    pub last: Layer<SECOND, 1>,
}

pub(crate) fn rectified<const N: usize>(values: [f32; N]) -> [f32; N] {
    values.map(|value| if value > 0.0 { value } else { 0.0 })
}

pub(crate) fn logistic(value: f32) -> f32 {
    1.0 / (1.0 + (-value).exp())
}

impl<const IN: usize, const FIRST: usize> Network<IN, FIRST> {
    pub const ZERO: Self = Self { first: Layer::ZERO, second: Layer::ZERO, last: Layer::ZERO };

    /// Reads the parameters in order, as little-endian `f32`s.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut network = Self::ZERO;
        assert_eq!(bytes.len(), 4 * network.parameters().count(), "the weights are for a network of another shape");
        network
            .parameters()
            .zip(bytes.as_chunks().0)
            .for_each(|(parameter, &bytes)| *parameter = f32::from_le_bytes(bytes));
        network
    }

    pub fn parameters(&mut self) -> impl Iterator<Item = &mut f32> {
        self.first.parameters().chain(self.second.parameters()).chain(self.last.parameters())
    }

    pub fn output(&self, inputs: &[f32; IN]) -> f32 {
        self.last.apply(&rectified(self.second.apply(&rectified(self.first.apply(inputs)))))[0]
    }
}

pub(crate) const VALUE_INPUTS: usize = 52;
pub(crate) const PRIOR_INPUTS: usize = 20;

#[derive(Clone, Debug)]
pub(crate) struct Networks {
    /// From a position's summary to the log-odds of winning it, as a share of its ceiling.
    pub value: Network<VALUE_INPUTS, 24>,
    /// From a cell's traits to how its score would compare with the best.
    pub prior: Network<PRIOR_INPUTS, 16>,
}

impl Networks {
    pub fn fitted() -> Arc<Self> {
        static FITTED: LazyLock<Arc<Networks>> = LazyLock::new(|| {
            let value = Network::from_bytes(include_bytes!("fitted/value.f32"));
            Arc::new(Networks { value, prior: Network::from_bytes(include_bytes!("fitted/prior.f32")) })
        });
        Arc::clone(&FITTED)
    }
}
