//! The odds as nested lists, written straight from the hint.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::ser::{CompactFormatter, Formatter};

use crate::board::{Cell, Size};
use crate::odds::Chances;

pub(super) struct Matrix<'a> {
    pub size: Size,
    pub chances: &'a Chances,
}

struct Row<'a>(&'a Matrix<'a>, usize);

impl Serialize for Matrix<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.size.height()).map(|row| Row(self, row)))
    }
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self(matrix, row) = self;
        serializer.collect_seq((0..matrix.size.width()).map(|col| matrix.chances.of(Cell::new(row, col))))
    }
}

/// Compact JSON that remembers the digits of the last float, since most cells have the same odds.
#[derive(Default)]
pub(super) struct Floats {
    last: Option<f64>,
    digits: Vec<u8>,
}

impl Formatter for Floats {
    fn write_f64<W: ?Sized + Write>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        if value == 0.0 || value == 1.0 {
            return out.write_all(if value == 0.0 { b"0.0" } else { b"1.0" });
        }
        if self.last.replace(value) != Some(value) {
            self.digits.clear();
            CompactFormatter.write_f64(&mut self.digits, value)?;
        }
        out.write_all(&self.digits)
    }
}
