//! What the three networks tell apart. `tune sight` fits each of them to pictures that it draws.

use std::sync::LazyLock;

use super::network::{LayerShape, Network};
use super::window::{CELL_SIDE, PRINT_SIDE, View};

/// A network's first outputs are for its classes, of which it has no more than this.
pub const CLASSES: usize = 16;
/// How many numbers describe a cell beside the others of its board.
pub(crate) const COMPARISONS: usize = 123;

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// Hidden, or a 0 that is not printed.
    Blank,
    Digit(u8),
    Flag,
    /// A question mark, or a letter that names a hidden cell.
    Question,
    Mine,
    /// A wrong flag in a lost game.
    Crossed,
    /// A margin, something over the board, or parts of several cells.
    NoCell,
}

/// The kind of tile in a cell, whatever is drawn on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Hidden,
    Opened,
    /// Something lies over the cell, or its colour has a meaning of its own.
    Other,
}

/// What a piece of print around a board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Digit(u8),
    Slash,
    Flag,
    Mine,
    Clock,
    Other,
}

/// What a network's outputs stand for.
pub trait Class: Copy + PartialEq + 'static {
    /// In the order of the outputs.
    const ALL: &[Self];
    const LAYERS: &[LayerShape];
    const WEIGHTS: &[u8];

    fn network() -> &'static Network;

    fn index(self) -> usize {
        Self::ALL.iter().position(|&class| class == self).expect("every class is listed")
    }
}

impl Label {
    pub(crate) fn is_a_digit(self) -> bool {
        matches!(self, Self::Digit(_))
    }

    /// The ground that it lies on, if that is always the same.
    pub(crate) fn ground(self) -> Option<Ground> {
        match self {
            Self::Digit(_) => Some(Ground::Opened),
            Self::Flag | Self::Question => Some(Ground::Hidden),
            _ => None,
        }
    }

    /// How much more common it is on real boards than among the cells that the network was fitted to.
    pub(super) fn commonness(self) -> f32 {
        match self {
            Self::Blank => 6.0,
            Self::Digit(1 | 2) => 2.0,
            Self::Digit(3) | Self::Flag => 1.0,
            Self::Digit(4) | Self::Mine | Self::Question => 0.5,
            Self::Digit(_) | Self::Crossed => 0.2,
            Self::NoCell => 0.0,
        }
    }
}

impl Class for Label {
    #[rustfmt::skip]
    const ALL: &[Self] = &[
        Self::Blank, Self::Digit(1), Self::Digit(2), Self::Digit(3), Self::Digit(4), Self::Digit(5), Self::Digit(6),
        Self::Digit(7), Self::Digit(8), Self::Flag, Self::Question, Self::Mine, Self::Crossed, Self::Digit(0),
        Self::NoCell,
    ];
    const LAYERS: &[LayerShape] = &LayerShape::over_pixels(CELL_SIDE, 4, 2, 16).then::<_, 6>([
        (3, 2, 48),
        (3, 1, 48),
        (3, 2, 80),
        (2, 1, 96),
        (1, 1, 2 * CLASSES),
    ]);
    const WEIGHTS: &[u8] = include_bytes!("weights/cells.bin");

    fn network() -> &'static Network {
        static CELLS: LazyLock<Network> = LazyLock::new(shipped::<Label>);
        &CELLS
    }
}

impl Class for Ground {
    const ALL: &[Self] = &[Self::Hidden, Self::Opened, Self::Other];
    const LAYERS: &[LayerShape] =
        &LayerShape::over_numbers(COMPARISONS, 80).then::<_, 3>([(1, 1, 48), (1, 1, CLASSES)]);
    const WEIGHTS: &[u8] = include_bytes!("weights/grounds.bin");

    fn network() -> &'static Network {
        static GROUNDS: LazyLock<Network> = LazyLock::new(shipped::<Ground>);
        &GROUNDS
    }
}

impl Class for Symbol {
    #[rustfmt::skip]
    const ALL: &[Self] = &[
        Self::Digit(0), Self::Digit(1), Self::Digit(2), Self::Digit(3), Self::Digit(4), Self::Digit(5), Self::Digit(6),
        Self::Digit(7), Self::Digit(8), Self::Digit(9), Self::Slash, Self::Flag, Self::Mine, Self::Clock, Self::Other,
    ];
    const LAYERS: &[LayerShape] = &LayerShape::over_pixels(PRINT_SIDE, 4, 2, 16).then::<_, 6>([
        (3, 2, 32),
        (3, 1, 32),
        (3, 1, 48),
        (2, 1, 64),
        (1, 1, CLASSES),
    ]);
    const WEIGHTS: &[u8] = include_bytes!("weights/print.bin");

    fn network() -> &'static Network {
        static PRINT: LazyLock<Network> = LazyLock::new(shipped::<Symbol>);
        &PRINT
    }
}

fn shipped<C: Class>() -> Network {
    Network::from_bytes(C::LAYERS, C::WEIGHTS).expect("the weights in the build are whole")
}

/// What the cells' network gives after its classes. Each number is from -1 to 1, and is near 0 where it cannot tell.
#[derive(Clone, Copy, Debug)]
pub struct Measures {
    /// 1 for an opened tile, and -1 for a hidden one, as far as that shows without the rest of the board.
    pub opened: f32,
    /// 1 if a pen, a pointer or a box lies on the cell, and -1 if not.
    pub overlaid: f32,
    /// Across and down: how far the window's middle is past a cell's, as a cosine and a sine. A cell is a whole turn.
    pub phases: [[f32; 2]; 2],
    /// For each axis, at its start and its end: 1 if the board ends beside the cell, and -1 if it goes on.
    pub ends: [[f32; 2]; 2],
}

impl Measures {
    pub(super) fn from_outputs(outputs: &[f32]) -> Self {
        let at = |index: usize| outputs[CLASSES + index].clamp(-1.0, 1.0);
        let pairs = |first: usize| [[at(first), at(first + 1)], [at(first + 2), at(first + 3)]];
        Self { opened: at(0), overlaid: at(1), phases: pairs(2), ends: pairs(6) }
    }

    #[cfg(feature = "tune")]
    pub fn to_outputs(self) -> Vec<f32> {
        [&[self.opened, self.overlaid], self.phases.as_flattened(), self.ends.as_flattened()].concat()
    }
}

/// The chance of each class.
#[derive(Clone, Copy, Debug)]
pub struct Chances(pub [f32; CLASSES]);

impl Chances {
    pub fn new<C: Class>(view: &View) -> Self {
        Self::from_outputs(C::network().run(&[view], &mut Vec::new()))
    }

    pub fn from_outputs(outputs: &[f32]) -> Self {
        /// Anything further behind the best would be a subnormal number, which is slow.
        const FURTHEST: f32 = -30.0;
        let best = outputs[..CLASSES].iter().copied().fold(f32::MIN, f32::max);
        Self::normalised(std::array::from_fn(|class| libm::expf((outputs[class] - best).max(FURTHEST))))
    }

    pub fn mean<'a>(each: impl Iterator<Item = &'a Self>) -> Self {
        Self::normalised(each.fold([0.0; CLASSES], |sums, one| std::array::from_fn(|class| sums[class] + one.0[class])))
    }

    /// The chances after more evidence, which makes each class this many times as likely.
    pub fn weighed<C: Class>(&self, weight: impl Fn(C) -> f32) -> Self {
        Self::normalised(std::array::from_fn(|index| {
            C::ALL.get(index).map_or(0.0, |&class| self.0[index] * weight(class))
        }))
    }

    fn normalised(odds: [f32; CLASSES]) -> Self {
        let sum: f32 = odds.iter().sum();
        Self(odds.map(|odds| odds / sum))
    }

    pub fn of<C: Class>(&self, class: C) -> f32 {
        self.0[class.index()]
    }

    /// The likeliest class, and its chance.
    pub fn best<C: Class>(&self) -> (C, f32) {
        C::ALL.iter().copied().zip(self.0).max_by(|a, b| a.1.total_cmp(&b.1)).expect("there are classes")
    }
}
