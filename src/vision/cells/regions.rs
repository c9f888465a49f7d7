//! What the rules of the game say of the *blanks*, the cells without a glyph.
//!
//! A 0 never touches a hidden cell, so a connected region of blanks is either all hidden or all zeros. It must be hidden
//! if a number has nowhere else for its mines.

use crate::board::{Cell, Size};
use crate::vision::classify::label::Label;

/// Blanks that are connected.
pub(super) struct Region {
    pub cells: Vec<Cell>,
    /// How many numbers, and mines that are shown, need it to be hidden.
    pub needed_by: usize,
}

/// `labels` is in row order.
pub(super) fn find(size: Size, labels: &[Label]) -> Vec<Region> {
    let (mut regions, mut region_of) = (Vec::new(), vec![None; size.area()]);
    for first in size.cells() {
        let (mut cells, mut waiting) = (Vec::new(), vec![first]);
        while let Some(cell) = waiting.pop() {
            if labels[size.index(cell)] == Label::Blank && region_of[size.index(cell)].is_none() {
                region_of[size.index(cell)] = Some(regions.len());
                cells.push(cell);
                waiting.extend(size.neighbours(cell));
            }
        }
        regions.extend((!cells.is_empty()).then_some(Region { cells, needed_by: 0 }));
    }
    for cell in size.cells() {
        let unopened = size.neighbours(cell).map(|near| size.index(near)).filter(|&near| !labels[near].is_a_digit());
        let around: Vec<Option<usize>> = unopened.map(|near| region_of[near]).collect();
        for (place, &region) in around.iter().enumerate() {
            let Some(index) = region.filter(|_| !around[..place].contains(&region)) else { continue };
            // A number on the edge may have more neighbours than the picture shows.
            let elsewhere = around.iter().filter(|&&other| other != region).count() + 8 - size.neighbours(cell).count();
            regions[index].needed_by += usize::from(match labels[size.index(cell)] {
                Label::Digit(number) => elsewhere < number.into(),
                label => label == Label::Mine,
            });
        }
    }
    regions
}
