//! The odds as nested lists, written straight from the hint.

use serde::{Serialize, Serializer};

use crate::board::{Cell, Size};
use crate::engine::Chances;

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
