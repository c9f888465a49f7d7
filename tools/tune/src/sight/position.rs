//! What the cells of a made-up board hold.

use super::dice::Dice;
use mine_hint::tuning::sight::Label;
use mine_hint::{Cell, Size};

/// A label, and whether its cell is opened.
pub(super) type Tile = (Label, bool);

pub(super) trait Cells {
    /// A cell's place in row order.
    fn index_of(self, cell: Cell) -> usize;
    fn any_cell(self, dice: &Dice) -> Cell;
}

impl Cells for Size {
    fn index_of(self, cell: Cell) -> usize {
        cell.row * self.width() + cell.col
    }

    fn any_cell(self, dice: &Dice) -> Cell {
        Cell::new(dice.below(self.height()), dice.below(self.width()))
    }
}

pub(super) struct Position {
    pub size: Size,
    /// In row order.
    pub tiles: Vec<Tile>,
    /// The same, if the tiles make a game.
    pub mines: Vec<bool>,
}

impl Position {
    /// Tiles that make no game, among which the rare ones are common.
    pub fn jumbled(dice: &Dice, size: Size) -> Self {
        let tile = |_| match dice.below(40) {
            0..=11 => (Label::Blank, dice.chance(0.4)),
            12..=17 => (Label::Flag, false),
            18..=21 => (Label::Mine, false),
            22 | 23 => (*dice.pick(&[Label::Question, Label::Crossed]), false),
            24 => (Label::Digit(0), true),
            25..=28 => (Label::Digit(1 + dice.below(3) as u8), true),
            _ => (Label::Digit(1 + dice.below(8) as u8), true),
        };
        Self { size, tiles: size.cells().map(tile).collect(), mines: Vec::new() }
    }

    /// A game that has begun, with some of its mines flagged.
    pub fn played(dice: &Dice, size: Size, is_lost: bool) -> Self {
        let (density, first) = (dice.between(0.1, 0.24), size.any_cell(dice));
        let room = usize::from(dice.chance(0.9));
        let mines: Vec<bool> = size
            .cells()
            .map(|cell| cell.row.abs_diff(first.row).max(cell.col.abs_diff(first.col)) > room && dice.chance(density))
            .collect();
        let is_mine = |cell: Cell| mines[size.index_of(cell)];
        let number = |cell: Cell| size.neighbours(cell).filter(|&near| is_mine(near)).count() as u8;
        let (mut is_open, mut waiting) = (vec![false; size.area()], vec![first]);
        let touches_open =
            |is_open: &[bool], cell: Cell| size.neighbours(cell).any(|near| is_open[size.index_of(near)]);
        for _ in 0..=(dice.maybe(0.7, 0.0, 1.0) * dice.between(0.0, 4.0) * size.area() as f32) as usize {
            while let Some(cell) = waiting.pop() {
                if !std::mem::replace(&mut is_open[size.index_of(cell)], true) && number(cell) == 0 {
                    waiting.extend(size.neighbours(cell));
                }
            }
            let cell = size.any_cell(dice);
            waiting.extend((!is_mine(cell) && (touches_open(&is_open, cell) || dice.chance(0.02))).then_some(cell));
        }
        let (flagging, prints_zeros) = (dice.maybe(0.7, 0.1, 1.3), dice.chance(0.04));
        let tile = |cell: Cell| match (is_open[size.index_of(cell)], number(cell)) {
            (true, 0) if !prints_zeros => (Label::Blank, true),
            (true, number) => (Label::Digit(number), true),
            _ if is_mine(cell) && touches_open(&is_open, cell) && dice.chance(flagging) => (Label::Flag, false),
            _ if is_mine(cell) && is_lost => (Label::Mine, false),
            _ if dice.chance(0.004) => {
                (*dice.pick(&[Label::Question, if is_lost { Label::Crossed } else { Label::Flag }]), false)
            }
            _ => (Label::Blank, false),
        };
        let tiles = size.cells().map(tile).collect();
        Self { size, tiles, mines }
    }
}
