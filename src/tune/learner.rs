//! Moves a network towards targets with Adam (Kingma and Ba, 2015).

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::gradient::{Contest, Gradient, Lesson};
use crate::guess::fitted::{Network, ROUNDS};

/// How much of Adam's means of the gradient and of its square is kept at each step.
const KEPT: (f32, f32) = (0.9, 0.998);
/// What share of each weight is lost in a step, over the rate.
const DECAY: f32 = 0.003;

pub(super) struct Learner {
    pub network: Network,
    gradient: Gradient,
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
    network.encoders[0].rounds[ROUNDS - 1].weights.iter_mut().for_each(|weights| weights[0] = 0.02 * weights[0].abs());
    network
}

impl Learner {
    pub fn new(network: Network) -> Self {
        let mut gradient = Gradient::default();
        gradient.follow(&network);
        Self { network, gradient, means: Network::default(), squares: Network::default(), steps: 0 }
    }

    pub fn study(&mut self, lesson: &Lesson) {
        self.gradient.add_lesson(&self.network, lesson);
    }

    pub fn study_contest(&mut self, contest: &Contest) {
        self.gradient.add_contest(&self.network, contest);
    }

    /// Follows the gradient of the lessons studied since the last step.
    pub fn step(&mut self, rate: f32) {
        self.steps += 1;
        let rate = rate * (1.0 - KEPT.1.powi(self.steps)).sqrt() / (1.0 - KEPT.0.powi(self.steps));
        let moments = self.means.parts().zip(self.squares.parts());
        for ((weights, slopes), (means, squares)) in self.network.parts().zip(self.gradient.slopes.parts()).zip(moments)
        {
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares)) {
                // The tiny terms keep an idle weight's numbers from becoming subnormal, which is slow.
                *mean = KEPT.0 * *mean + (1.0 - KEPT.0) * *slope + 1e-20;
                *square = KEPT.1 * *square + (1.0 - KEPT.1) * *slope * *slope + 1e-12;
                *weight -= rate * (*mean / square.sqrt() + DECAY * *weight);
                *slope = 0.0;
            }
        }
        self.gradient.follow(&self.network);
    }
}
