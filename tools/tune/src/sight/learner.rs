//! Moves a network's weights against the slope of its loss: the cross-entropy of its classes, and the squared errors
//! of its measures.

use super::dice::Dice;
use crate::matrix::Matrix;
use crate::soap::Soap;
use mine_hint::tuning::sight::{CLASSES, Chances, Class, LayerShape, Network, View, add_product};

pub(super) struct Sample {
    pub view: View,
    /// The index of its class, unless either of two would be fair.
    pub class: Option<usize>,
    /// What the outputs after the classes should be.
    pub measures: Vec<f32>,
    /// How many samples it counts as.
    pub weight: f32,
}

impl Sample {
    pub fn of(view: View, class: impl Class) -> Self {
        Self { view, class: Some(class.index()), measures: Vec::new(), weight: 1.0 }
    }

    /// Turns a network's outputs into the slopes of the loss by them, and returns that loss in its two parts.
    fn score(&self, outputs: &mut [f32]) -> [f32; 2] {
        let (Chances(chances), mut losses) = (Chances::from_outputs(outputs), [0.0; 2]);
        let (classes, measures) = outputs.split_at_mut(CLASSES);
        classes.fill(0.0);
        if let Some(class) = self.class {
            classes.copy_from_slice(&chances);
            classes[class] -= 1.0;
            losses[0] = -libm::logf(chances[class]);
        }
        for (index, output) in measures.iter_mut().enumerate() {
            let error = self.measures.get(index).map_or(0.0, |wanted| *output - wanted);
            *output = 2.0 * MEASURES * error;
            losses[1] += MEASURES * error * error;
        }
        outputs.iter_mut().for_each(|slope| *slope *= self.weight);
        losses.map(|loss| loss * self.weight)
    }
}

/// How much a measure's squared error counts.
const MEASURES: f32 = 0.15;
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
pub(super) fn random_network(shapes: &'static [LayerShape], dice: &Dice) -> Network {
    let layers = shapes.iter().map(|shape| {
        let reach = (6.0 / shape.inputs() as f32).sqrt();
        let weights = (0..shape.inputs() * shape.outputs).map(|_| dice.around(reach));
        weights.chain(vec![0.0; shape.outputs]).collect()
    });
    Network { shapes, layers: layers.collect() }
}

impl Learner {
    pub fn new(network: Network) -> Self {
        Self {
            soaps: network.shapes.iter().map(|shape| Soap::new(shape.inputs() + 1, shape.outputs)).collect(),
            network,
        }
    }

    /// Takes one step, and returns the two parts of the mean loss before it.
    pub fn learn(&mut self, batch: &[&Sample], rate: f32) -> [f32; 2] {
        let (loss, slopes) = slopes(&self.network, batch);
        for (((weights, slopes), soap), shape) in
            self.network.layers.iter_mut().zip(slopes).zip(&mut self.soaps).zip(self.network.shapes)
        {
            let step = soap.step(&Matrix::new(shape.outputs, slopes));
            weights.iter_mut().zip(step.numbers).for_each(|(weight, step)| *weight -= rate * (step + DECAY * *weight));
        }
        loss.map(|loss| loss / batch.len() as f32)
    }
}

/// The summed loss, and its slope by each weight.
fn slopes(network: &Network, batch: &[&Sample]) -> ([f32; 2], Vec<Vec<f32>>) {
    let mut slopes: Vec<Vec<f32>> = network.layers.iter().map(|weights| vec![0.0; weights.len()]).collect();
    let transposed = |layer: usize| {
        let shape = network.shapes[layer];
        Matrix::new(shape.outputs, network.layers[layer][..shape.inputs() * shape.outputs].to_vec())
            .transposed()
            .numbers
    };
    let backwards: Vec<Vec<f32>> = (0..network.shapes.len()).map(transposed).collect();
    let (mut loss, mut traces) = ([0.0; 2], Vec::new());
    for samples in batch.chunks(TOGETHER) {
        let views: Vec<&View> = samples.iter().map(|sample| &sample.view).collect();
        let mut by_output = network.run(&views, &mut traces).to_vec();
        let each = by_output.len() / samples.len();
        by_output
            .chunks_exact_mut(each)
            .zip(samples)
            .for_each(|(outputs, sample)| add(&mut loss, &sample.score(outputs)));
        for (layer, shape) in network.shapes.iter().enumerate().rev() {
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

    use super::{Dice, Sample, random_network, slopes};
    use mine_hint::tuning::sight::{Class, Label, Window};

    #[test]
    fn a_slope_is_what_a_small_change_of_the_weight_does_to_the_loss() {
        let dice = &Dice::new(1);
        let noise = RgbImage::from_fn(30, 30, |_, _| Rgb([0; 3].map(|_| dice.below(256) as u8)));
        let sample = Sample {
            view: Window::of_cell(&noise, [15.0; 2], [20.0; 2]).view(),
            class: Some(3),
            measures: vec![1.0, -1.0],
            weight: 2.0,
        };
        let network = random_network(Label::LAYERS, dice);
        for (layer, by_weight) in slopes(&network, &[&sample]).1.iter().enumerate() {
            let (index, slope) = by_weight.iter().enumerate().max_by(|a, b| a.1.total_cmp(b.1)).unwrap();
            let loss = |change: f32| {
                let mut changed = network.clone();
                changed.layers[layer][index] += change;
                slopes(&changed, &[&sample]).0.iter().sum::<f32>()
            };
            let measured = (loss(1e-3) - loss(-1e-3)) / 2e-3;
            assert!((measured / slope - 1.0).abs() < 0.05, "layer {layer}: {measured} against {slope}");
        }
    }
}
