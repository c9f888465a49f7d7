//! Trains a network: it sums the gradients of a batch of samples, and then moves the weights a step against them.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::gradient::{Gradient, PolicySample, ValueSample};
use super::matrix::Matrix;
use super::soap::Soap;
use mine_hint::tuning::network::{ROUNDS, Weights};

/// What share of each weight is lost in a step, over the rate.
const DECAY: f32 = 0.003;

pub(super) struct Trainer {
    pub network: Weights,
    gradient: Gradient,
    /// One for each layer.
    soaps: Vec<Soap>,
}

/// Weights drawn as He et al. (2015) advise.
pub(super) fn random_network(rng: &mut ChaCha8Rng) -> Weights {
    let mut network = Weights::default();
    for [weights, biases] in network.layers() {
        let reach = (3.0 * biases.len() as f32 / weights.len() as f32).sqrt();
        weights.iter_mut().for_each(|weight| *weight = rng.random_range(-reach..reach));
        biases.fill(0.05);
    }
    // The hazard starts small, and alive.
    network.encoders[0].rounds[ROUNDS - 1].weights.iter_mut().for_each(|weights| weights[0] = 0.02 * weights[0].abs());
    network
}

impl Trainer {
    pub fn new(mut network: Weights) -> Self {
        let mut gradient = Gradient::default();
        gradient.follow(&network);
        let soaps = network.layers().map(|[weights, biases]| Soap::new(weights.len() / biases.len() + 1, biases.len()));
        Self { soaps: soaps.collect(), network, gradient }
    }

    pub fn learn_value(&mut self, sample: &ValueSample) {
        self.gradient.add_value_sample(&self.network, sample);
    }

    pub fn learn_policy(&mut self, sample: &PolicySample) {
        self.gradient.add_policy_sample(&self.network, sample);
    }

    /// Follows the gradient of the samples seen since the last step.
    pub fn step(&mut self, rate: f32) {
        let layers = self.network.layers().zip(self.gradient.slopes.layers());
        for (([weights, biases], slopes), soap) in layers.zip(&mut self.soaps) {
            // The biases are the weights of one more input.
            let step = soap.step(&Matrix::new(biases.len(), slopes.iter().flat_map(|part| &**part).copied().collect()));
            for (weight, step) in weights.iter_mut().chain(biases).zip(step.numbers) {
                *weight -= rate * (step + DECAY * *weight);
            }
            slopes.into_iter().for_each(|part| part.fill(0.0));
        }
        self.gradient.follow(&self.network);
    }
}

/// The mean of some networks' weights (Polyak and Juditsky, 1992).
#[derive(Default)]
pub(super) struct Average {
    pub network: Weights,
    count: f32,
}

impl Average {
    pub fn add(&mut self, network: &mut Weights) {
        self.count += 1.0;
        for (means, weights) in self.network.parts().zip(network.parts()) {
            means.iter_mut().zip(weights).for_each(|(mean, weight)| *mean += (*weight - *mean) / self.count);
        }
    }
}
