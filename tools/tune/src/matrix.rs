//! The little linear algebra that the trainer needs. Sums keep their order, so a fit is the same on every processor.

use fearless_simd::{Level, dispatch};

#[derive(Clone, Debug)]
pub(super) struct Matrix {
    columns: usize,
    /// Row by row.
    pub numbers: Vec<f32>,
}

impl Matrix {
    pub fn new(columns: usize, numbers: Vec<f32>) -> Self {
        Self { columns, numbers }
    }

    pub fn zero(rows: usize, columns: usize) -> Self {
        Self::new(columns, vec![0.0; rows * columns])
    }

    pub fn identity(size: usize) -> Self {
        Self::new(size, (0..size * size).map(|index| f32::from(index % (size + 1) == 0)).collect())
    }

    fn rows(&self) -> std::slice::ChunksExact<'_, f32> {
        self.numbers.chunks_exact(self.columns)
    }

    pub fn transposed(&self) -> Self {
        let mut numbers = Vec::with_capacity(self.numbers.len());
        (0..self.columns).for_each(|column| numbers.extend(self.rows().map(|row| row[column])));
        Self::new(self.rows().len(), numbers)
    }

    pub fn times(&self, other: &Self) -> Self {
        let mut product = Self::zero(self.rows().len(), other.columns);
        dispatch!(Level::new(), _simd => {
            for (sums, factors) in product.numbers.chunks_exact_mut(other.columns).zip(self.rows()) {
                let (blocks, rest) = sums.as_chunks_mut::<32>();
                for (index, block) in blocks.iter_mut().enumerate() {
                    let mut sums = [0.0; 32];
                    for (&factor, row) in factors.iter().zip(other.rows()) {
                        add_scaled(&mut sums, factor, &row[32 * index..][..32]);
                    }
                    *block = sums;
                }
                let done = other.columns - rest.len();
                if !rest.is_empty() {
                    factors.iter().zip(other.rows()).for_each(|(&factor, row)| add_scaled(rest, factor, &row[done..]));
                }
            }
        });
        product
    }

    pub fn trace(&self) -> f32 {
        self.numbers.iter().step_by(self.columns + 1).sum()
    }

    /// Becomes `kept` times itself plus `factor` times the other.
    pub fn mix(&mut self, kept: f32, factor: f32, other: &Self) {
        self.numbers.iter_mut().zip(&other.numbers).for_each(|(own, other)| *own = kept * *own + factor * other);
    }

    /// Makes independent rows orthonormal, by Gram and Schmidt's method.
    pub fn orthonormalise(&mut self) {
        for start in (0..self.numbers.len()).step_by(self.columns) {
            let (done, row) = self.numbers[..start + self.columns].split_at_mut(start);
            // The second pass takes out what rounding left in the first.
            for _ in 0..2 {
                done.chunks_exact(self.columns).for_each(|other| add_scaled(row, -dot(row, other), other));
                let length = dot(row, row).sqrt();
                row.iter_mut().for_each(|number| *number /= length);
            }
        }
    }
}

fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

#[inline(always)]
fn add_scaled(sums: &mut [f32], factor: f32, row: &[f32]) {
    sums.iter_mut().zip(row).for_each(|(sum, number)| *sum += factor * number);
}

#[cfg(test)]
mod tests {
    use super::Matrix;

    fn some(rows: usize, columns: usize) -> Matrix {
        Matrix::new(columns, (0..rows * columns).map(|index| libm::sinf((index * index) as f32 * 0.7)).collect())
    }

    #[test]
    fn a_product_is_right_in_whole_blocks_and_in_the_rest() {
        let (one, other) = (some(3, 5), some(5, 70));
        let product = one.times(&other).numbers;
        assert_eq!(product.len(), 3 * 70);
        for (index, given) in product.into_iter().enumerate() {
            let (row, column) = (index / 70, index % 70);
            let sum: f32 = (0..5).map(|inner| one.numbers[5 * row + inner] * other.numbers[70 * inner + column]).sum();
            assert_eq!(given, sum);
        }
    }

    #[test]
    fn orthonormal_rows_times_their_transpose_are_the_identity() {
        let mut matrix = some(40, 40);
        matrix.orthonormalise();
        let mut miss = matrix.times(&matrix.transposed());
        miss.mix(1.0, -1.0, &Matrix::identity(40));
        assert!(miss.numbers.iter().all(|number| number.abs() < 1e-5));
    }
}
