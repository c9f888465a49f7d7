//! One way to see a grid in a block.

use super::Cost;
use super::facts::Fact;
use super::fault::TextRemark;
use super::line::Line;
use super::table::Table;

#[derive(Debug)]
pub(super) struct Framing<'a> {
    pub table: Table<'a>,
    pub cost: Cost,
    /// Whether the columns are named, and whether the rows are.
    pub has_ruler: bool,
    pub has_labels: bool,
    pub facts: Vec<(Fact, &'a Line<'a>)>,
    /// The lines of the block that say nothing about the board.
    pub passed_over: Vec<&'a Line<'a>>,
    pub warning: Option<TextRemark>,
}

impl Framing<'_> {
    pub fn has_rulers(&self) -> bool {
        self.has_ruler || self.has_labels
    }
}
