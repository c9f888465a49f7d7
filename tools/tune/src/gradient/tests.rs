//! Backpropagation against finite differences.

use super::*;
use crate::trainer::random_network;
use mine_hint::tuning::Effort;
use mine_hint::tuning::{Analysis, Guesser, Power, Purpose, stream};
use mine_hint::{Board, Cell, Level, Position, Tile};

/// A loss whose slopes are those that `add_value_sample` states.
fn loss(network: &Weights, sample: &ValueSample) -> f32 {
    let mut activations = Activations::default();
    let (chance, doubt) = sample.features.regions().fold((1.0, 0.0), |(chance, doubt), region| {
        network.judge(region, &mut activations);
        (chance * activations.judgement.chance, doubt + activations.judgement.doubt)
    });
    let (whole, target) = (1.0 + SOFTENING, sample.target);
    let entropy = -(target * libm::logf(chance) + (whole - target) * libm::logf(whole - chance)) / whole;
    sample.weight * entropy + DOUBT_WEIGHT * (libm::logf(doubt) + sample.correction.unwrap().raised(2) / doubt)
}

#[test]
fn each_layers_gradient_is_the_slope_of_the_loss() {
    let mut board = Board::hidden(Level::Beginner.size());
    for (row, col, number) in [(0, 0, 0), (0, 1, 1), (8, 8, 2), (5, 3, 3)] {
        board[Cell::new(row, col)] = Tile::Clue(number);
    }
    let mut analysis = Analysis::default();
    analysis.load(&Position::new(board).with_mines(10));
    analysis.prove(&Effort::default()).unwrap();
    let sample = ValueSample {
        features: Guesser::default().evaluate(&analysis).0,
        target: 0.9,
        weight: 0.7,
        correction: Some(0.05),
    };
    let mut network = random_network(&mut stream(1, 0, Purpose::Guessing));
    let mut gradient = Gradient::default();
    gradient.follow(&network);
    gradient.add_value_sample(&network, &sample);

    // The last four parts are the ranking's. Each of the others is moved a little along its own gradient.
    for (part, slopes) in gradient.slopes.parts().take(network.parts().count() - 4).enumerate() {
        let length = slopes.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
        let loss_after = |step: f32| {
            let mut moved = network.clone();
            let weights = moved.parts().nth(part).unwrap();
            weights.iter_mut().zip(&*slopes).for_each(|(weight, slope)| *weight += step * slope / length);
            loss(&moved, &sample)
        };
        let measured = (loss_after(1e-3) - loss_after(-1e-3)) / 2e-3;
        assert!((measured / length - 1.0).abs() < 0.05, "part {part}: {measured} against {length}");
    }
}

#[test]
fn the_integer_network_agrees_with_the_weights_that_were_fitted() {
    let weights = Weights::from_bytes(include_bytes!("../../../../src/guess/eval/network/weights.bin")).unwrap();
    let (mut activations, mut errors) = (Activations::default(), Vec::new());
    for line in include_str!("../../../../fixtures/positions/standard.jsonl").lines() {
        let mut analysis = Analysis::default();
        analysis.load(&line.parse().unwrap());
        analysis.prove(&Effort::default()).unwrap();
        for region in Guesser::default().evaluate(&analysis).0.regions() {
            weights.judge(region, &mut activations);
            let rounded = Network::shipped().judge(region, &mut Default::default());
            errors.push((rounded.chance - activations.judgement.chance).abs());
        }
    }
    let (mean, worst) = (errors.iter().sum::<f32>() / errors.len() as f32, errors.iter().copied().fold(0.0, f32::max));
    println!("{} regions: mean error {mean}, worst {worst}", errors.len());
    assert!(errors.len() > 400 && mean < 0.001 && worst < 0.01);
}
