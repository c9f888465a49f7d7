//! How one layer's weights follow their slopes: by Adam (Kingma and Ba, 2015), along the principal axes of those
//! slopes. That is SOAP (Vyas et al., 2024), which suits inputs that are much alike, as ours are.

use super::matrix::Matrix;
use mine_hint::tuning::Power;

/// How much of the means of the slopes, and of their squares, is kept at each step.
const KEPT: (f32, f32) = (0.95, 0.995);
/// The axes take in the slopes of one step in this many,
const SAMPLED: u32 = 4;
/// and are turned once in this many.
const TURNED: u32 = 64;
/// The share of the whole spread that every direction is given, so that an idle unit still has an axis.
const FLOOR: f32 = 1e-6;

/// The principal axes of the rows, or of the columns.
struct Axes {
    spread: Matrix,
    /// Each row is an axis.
    rows: Matrix,
    /// The same, transposed.
    columns: Matrix,
}

impl Axes {
    fn new(size: usize) -> Self {
        Self { spread: Matrix::zero(size, size), rows: Matrix::identity(size), columns: Matrix::identity(size) }
    }

    /// One step of orthogonal iteration.
    fn turn(&mut self) {
        let turned = self.rows.times(&self.spread);
        self.rows.mix(FLOOR, 1.0 / (self.spread.trace() + 1e-20), &turned);
        self.rows.orthonormalise();
        self.columns = self.rows.transposed();
    }
}

pub(super) struct Soap {
    inputs: Axes,
    outputs: Axes,
    /// Both along the axes.
    means: Matrix,
    squares: Matrix,
    steps: u32,
}

impl Soap {
    pub fn new(inputs: usize, outputs: usize) -> Self {
        let zero = Matrix::zero(inputs, outputs);
        Self { inputs: Axes::new(inputs), outputs: Axes::new(outputs), means: zero.clone(), squares: zero, steps: 0 }
    }

    /// What to take from the weights, for a rate of 1. There is a row for each input.
    pub fn step(&mut self, slopes: &Matrix) -> Matrix {
        if self.steps.is_multiple_of(SAMPLED) {
            let transposed = slopes.transposed();
            self.inputs.spread.mix(KEPT.1, 1.0, &slopes.times(&transposed));
            self.outputs.spread.mix(KEPT.1, 1.0, &transposed.times(slopes));
        }
        if self.steps.is_multiple_of(TURNED) {
            let means = self.off_axes(&self.means);
            self.inputs.turn();
            self.outputs.turn();
            self.means = self.along_axes(&means);
        }
        self.steps += 1;
        let mut step = self.along_axes(slopes);
        let young = (1.0 - KEPT.1.raised(self.steps as i32)).sqrt();
        for ((slope, mean), square) in
            step.numbers.iter_mut().zip(&mut self.means.numbers).zip(&mut self.squares.numbers)
        {
            // The tiny terms keep an idle weight's numbers from becoming subnormal, which is slow.
            *mean = KEPT.0 * *mean + (1.0 - KEPT.0) * *slope + 1e-20;
            *square = KEPT.1 * *square + (1.0 - KEPT.1) * *slope * *slope + 1e-12;
            *slope = young * *mean / square.sqrt();
        }
        self.off_axes(&step)
    }

    fn along_axes(&self, matrix: &Matrix) -> Matrix {
        self.inputs.rows.times(matrix).times(&self.outputs.columns)
    }

    fn off_axes(&self, matrix: &Matrix) -> Matrix {
        self.inputs.columns.times(matrix).times(&self.outputs.rows)
    }
}

#[cfg(test)]
mod tests {
    use super::{Matrix, Soap};

    #[test]
    fn weights_are_found_from_inputs_that_are_nearly_the_same_or_idle() {
        let inputs = Matrix::new(3, vec![1.0, 1.01, 0.0, 1.0, 0.99, 0.0]);
        let (wanted, mut weights) = (Matrix::new(1, vec![1.0, -0.5, 0.0]), Matrix::zero(3, 1));
        let mut soap = Soap::new(3, 1);
        for step in 0..2000 {
            let mut miss = inputs.times(&weights);
            miss.mix(1.0, -1.0, &inputs.times(&wanted));
            weights.mix(1.0, -0.01 * (1.0 - step as f32 / 2000.0), &soap.step(&inputs.transposed().times(&miss)));
        }
        weights.mix(1.0, -1.0, &wanted);
        assert!(weights.numbers.iter().all(|miss| miss.abs() < 0.01), "{weights:?}");
    }
}
