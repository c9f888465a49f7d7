//! Moves a network's weights against the slope of its cross-entropy.

use super::dice::Dice;
use crate::matrix::Matrix;
use crate::soap::Soap;
use mine_hint::tuning::sight::{LAYERS, Network, Trace, View, add_product};

/// A view, and the index of its class.
pub(super) type Sample = (View, usize);

/// What share of each weight is lost in a step, over the rate.
const DECAY: f32 = 0.03;
/// This many samples go through the network together, which keeps their traces in the cache.
const TOGETHER: usize = 4;

pub(super) struct Learner {
    pub network: Network,
    /// One for each layer.
    soaps: Vec<Soap>,
}

/// Weights drawn as He et al. (2015) advise.
pub(super) fn random_network(dice: &Dice) -> Network {
    let layers = LAYERS.map(|shape| {
        let reach = (6.0 / shape.inputs() as f32).sqrt();
        let weights = (0..shape.inputs() * shape.outputs).map(|_| dice.around(reach));
        weights.chain(vec![0.0; shape.outputs]).collect()
    });
    Network(layers.into())
}

impl Learner {
    pub fn new(network: Network) -> Self {
        Self { network, soaps: LAYERS.iter().map(|shape| Soap::new(shape.inputs() + 1, shape.outputs)).collect() }
    }

    /// Takes one step, and returns the mean loss before it.
    pub fn learn(&mut self, batch: &[&Sample], rate: f32) -> f32 {
        let (loss, slopes) = slopes(&self.network, batch);
        for (((weights, slopes), soap), shape) in self.network.0.iter_mut().zip(slopes).zip(&mut self.soaps).zip(LAYERS)
        {
            let step = soap.step(&Matrix::new(shape.outputs, slopes));
            weights.iter_mut().zip(step.numbers).for_each(|(weight, step)| *weight -= rate * (step + DECAY * *weight));
        }
        loss / batch.len() as f32
    }
}

/// The summed loss, and its slope by each weight.
fn slopes(network: &Network, batch: &[&Sample]) -> (f32, Vec<Vec<f32>>) {
    let mut slopes: Vec<Vec<f32>> = network.0.iter().map(|weights| vec![0.0; weights.len()]).collect();
    let transposed = |layer: usize| {
        let shape = LAYERS[layer];
        Matrix::new(shape.outputs, network.0[layer][..shape.inputs() * shape.outputs].to_vec()).transposed().numbers
    };
    let backwards: Vec<Vec<f32>> = (0..LAYERS.len()).map(transposed).collect();
    let (mut loss, mut traces) = (0.0, <[Trace; LAYERS.len()]>::default());
    for samples in batch.chunks(TOGETHER) {
        let mut chances = network.run(&samples.iter().map(|sample| &sample.0).collect::<Vec<_>>(), &mut traces);
        for (chances, (_, class)) in chances.iter_mut().zip(samples) {
            loss -= libm::logf(chances[*class]);
            chances[*class] -= 1.0;
        }
        let mut by_output = chances.into_flattened();
        for (layer, shape) in LAYERS.into_iter().enumerate().rev() {
            let (by_weight, by_bias) = slopes[layer].split_at_mut(shape.inputs() * shape.outputs);
            add_product(by_weight, &traces[layer].inputs, [1, shape.inputs()], &by_output, shape.outputs);
            by_output.chunks_exact(shape.outputs).for_each(|row| add(by_bias, row));
            let Some(before) = layer.checked_sub(1).map(|layer| &traces[layer].outputs) else { break };
            let mut by_input = vec![0.0; traces[layer].inputs.len()];
            add_product(&mut by_input, &by_output, [shape.outputs, 1], &backwards[layer], shape.inputs());
            by_output = vec![0.0; before.len()];
            let mut runs = by_input.chunks_exact(shape.run());
            for square in by_output.chunks_exact_mut(shape.area()) {
                shape.runs().zip(&mut runs).for_each(|(start, run)| add(&mut square[start..], run));
            }
            by_output
                .iter_mut()
                .zip(before)
                .for_each(|(slope, &given)| *slope = if given > 0.0 { *slope } else { 0.0 });
        }
    }
    (loss, slopes)
}

fn add(sums: &mut [f32], numbers: &[f32]) {
    sums.iter_mut().zip(numbers).for_each(|(sum, number)| *sum += number);
}

#[cfg(test)]
mod tests {
    use image::{Rgb, RgbImage};

    use super::{Dice, random_network, slopes};
    use mine_hint::tuning::sight::Window;

    #[test]
    fn a_slope_is_what_a_small_change_of_the_weight_does_to_the_loss() {
        let dice = &Dice::new(1);
        let noise = RgbImage::from_fn(30, 30, |_, _| Rgb([0; 3].map(|_| dice.below(256) as u8)));
        let sample = (Window::of_cell(&noise, [15.0; 2], [24.0; 2]).view(), 3);
        let network = random_network(dice);
        for (layer, by_weight) in slopes(&network, &[&sample]).1.iter().enumerate() {
            let (index, slope) = by_weight.iter().enumerate().max_by(|a, b| a.1.total_cmp(b.1)).unwrap();
            let loss = |change: f32| {
                let mut changed = network.clone();
                changed.0[layer][index] += change;
                slopes(&changed, &[&sample]).0
            };
            let measured = (loss(1e-3) - loss(-1e-3)) / 2e-3;
            assert!((measured / slope - 1.0).abs() < 0.05, "layer {layer}: {measured} against {slope}");
        }
    }
}
