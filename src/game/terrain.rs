//! What each cell of a layout is to the count of clicks.

use super::Layout;
use crate::board::{Cell, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Terrain {
    Mine,
    /// A 0, with the number of its opening.
    Zero {
        opening: u32,
    },
    /// A number beside a 0.
    Shore,
    Lone,
}

/// The kind of every cell of a layout.
pub(super) struct Survey {
    size: Size,
    kinds: Vec<Terrain>,
    pub openings: usize,
}

impl Survey {
    pub fn new(layout: &Layout) -> Self {
        let size = layout.size();
        let (opening_of, openings) = groups(size, |cell| size.within(cell, 1).all(|near| !layout.is_mine(near)));
        let kind = |cell| match opening_of[size.index(cell)] {
            Some(opening) => Terrain::Zero { opening },
            None if layout.is_mine(cell) => Terrain::Mine,
            None if size.neighbours(cell).any(|near| opening_of[size.index(near)].is_some()) => Terrain::Shore,
            None => Terrain::Lone,
        };
        Self { size, kinds: size.cells().map(kind).collect(), openings }
    }

    pub fn kind(&self, cell: Cell) -> Terrain {
        self.kinds[self.size.index(cell)]
    }
}

/// Numbers the connected groups of the cells that belong. It returns each cell's group, in row order, and how many
/// groups there are.
pub(super) fn groups(size: Size, belongs: impl Fn(Cell) -> bool) -> (Vec<Option<u32>>, usize) {
    let mut waiting: Vec<bool> = size.cells().map(belongs).collect();
    let (mut group_of, mut count, mut stack) = (vec![None; size.area()], 0, Vec::new());
    for start in size.cells() {
        let mut claim = |cell: &Cell| std::mem::take(&mut waiting[size.index(*cell)]);
        if claim(&start) {
            stack.push(start);
            while let Some(cell) = stack.pop() {
                group_of[size.index(cell)] = Some(count);
                stack.extend(size.neighbours(cell).filter(&mut claim));
            }
            count += 1;
        }
    }
    (group_of, count as usize)
}
