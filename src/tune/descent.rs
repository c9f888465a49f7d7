//! Gradient descent for a [`Network`]: backpropagation and Adam.

use rand_chacha::ChaCha8Rng;

use crate::game::below;
use crate::guess::network::{Layer, Network, rectified};

const BATCH: usize = 256;
/// Each step shrinks the parameters by this share of the learning rate.
const DECAY: f32 = 0.02;

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    /// Adds the gradient for one sample, given the loss's slope at each output.
    fn accumulate(&mut self, inputs: &[f32; IN], slopes: &[f32; OUT]) {
        for (input, weights) in inputs.iter().chain([&1.0]).zip(self.weights.iter_mut().chain([&mut self.bias])) {
            weights.iter_mut().zip(slopes).for_each(|(weight, slope)| *weight += input * slope);
        }
    }

    /// The slopes before the rectifier that made `inputs`.
    fn back(&self, inputs: &[f32; IN], slopes: &[f32; OUT]) -> [f32; IN] {
        let slope = |index: usize| self.weights[index].iter().zip(slopes).map(|(weight, slope)| weight * slope).sum();
        std::array::from_fn(|index| if inputs[index] > 0.0 { slope(index) } else { 0.0 })
    }

    fn randomise(&mut self, rng: &mut ChaCha8Rng) {
        let scale = (3.0 / IN as f32).sqrt();
        self.weights.as_flattened_mut().fill_with(|| scale * (below(rng, 2001) as f32 / 1000.0 - 1.0));
    }
}

impl<const IN: usize, const FIRST: usize> Network<IN, FIRST> {
    pub(super) fn random(rng: &mut ChaCha8Rng) -> Self {
        let mut network = Self::ZERO;
        network.first.randomise(rng);
        network.second.randomise(rng);
        network.last.randomise(rng);
        network
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        self.clone().parameters().flat_map(|parameter| parameter.to_le_bytes()).collect()
    }

    /// Draws `draws` samples at random, with a learning rate that falls from `rate` to nothing. `slope` gives
    /// the loss's slope at a sample's output. Returns the root mean square of the slopes in the last tenth.
    pub(super) fn descend<S>(
        &mut self,
        samples: &[S],
        (draws, rate): (usize, f32),
        rng: &mut ChaCha8Rng,
        inputs: impl Fn(&S) -> &[f32; IN],
        slope: impl Fn(&Self, usize, f32) -> f32,
    ) -> f64 {
        let steps = draws / BATCH;
        let (mut moments, mut squares) = (vec![(0.0f32, 0.0f32); self.parameters().count()], 0.0);
        for step in 0..steps {
            let mut gradient = Self::ZERO;
            // Gathering first lets the cache misses overlap.
            let batch: Vec<(usize, [f32; IN])> =
                (0..BATCH).map(|_| below(rng, samples.len())).map(|index| (index, *inputs(&samples[index]))).collect();
            for (sample, inputs) in &batch {
                let first = rectified(self.first.apply(inputs));
                let second = rectified(self.second.apply(&first));
                let slopes = [slope(self, *sample, self.last.apply(&second)[0])];
                squares += if step >= steps - steps / 10 { f64::from(slopes[0] * slopes[0]) } else { 0.0 };
                gradient.last.accumulate(&second, &slopes);
                let slopes = self.last.back(&second, &slopes);
                gradient.second.accumulate(&first, &slopes);
                gradient.first.accumulate(inputs, &self.second.back(&first, &slopes));
            }
            // The slow start stands in for Adam's correction of its empty averages.
            let rate = rate * (1.0 - step as f32 / steps as f32) * (step as f32 / 500.0).min(1.0);
            for ((parameter, &mut gradient), (mean, square)) in
                self.parameters().zip(gradient.parameters()).zip(&mut moments)
            {
                // The small constants keep a dead unit's numbers from becoming subnormal, which is very slow.
                *mean += 0.1 * (gradient + 1e-20 - *mean);
                *square += 0.002 * (gradient * gradient + 1e-12 - *square);
                *parameter -= rate * (*mean / square.sqrt() + DECAY * *parameter);
            }
        }
        (squares / (steps / 10 * BATCH) as f64).sqrt()
    }
}
