//! Whole powers that are the same on every system.
//!
//! The standard library's `powi`, `exp`, `ln` and the like may round differently from one system to the next, and one
//! bit can change a guess. So `clippy.toml` forbids them. The `libm` crate stands in for all but `powi`.

use std::ops::{Div, MulAssign};

/// Gives `f32` and `f64` a power that needs only multiplication.
pub trait Power: Copy + From<u8> + MulAssign + Div<Output = Self> {
    /// This number to the power `exponent`, by repeated squaring.
    #[inline]
    fn raised(self, exponent: i32) -> Self {
        let (mut square, mut product, mut bits) = (self, Self::from(1), exponent.unsigned_abs());
        while bits > 0 {
            if bits & 1 == 1 {
                product *= square;
            }
            square *= square;
            bits >>= 1;
        }
        if exponent < 0 { Self::from(1) / product } else { product }
    }
}

impl Power for f32 {}
impl Power for f64 {}

#[cfg(test)]
mod tests {
    use super::Power;

    #[test]
    fn whole_powers_are_exact() {
        assert_eq!([0, 1, 5, 6].map(|exponent| 3f64.raised(exponent)), [1.0, 3.0, 243.0, 729.0]);
        assert_eq!([2f32.raised(-3), 0f32.raised(0), (-2f32).raised(3)], [0.125, 1.0, -8.0]);
    }
}
