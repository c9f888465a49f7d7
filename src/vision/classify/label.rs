//! What the two networks tell apart.

use std::sync::LazyLock;

use super::network::{CLASSES, Network};
use super::window::View;

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// Hidden, or a 0.
    Blank,
    Digit(u8),
    Flag,
    Question,
    Mine,
    /// A wrong flag in a lost game.
    Crossed,
    /// A margin, something over the board, or parts of several cells.
    NoCell,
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

    fn network() -> &'static Network;

    fn index(self) -> usize {
        Self::ALL.iter().position(|&class| class == self).expect("every class is listed")
    }
}

impl Label {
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
        Self::Digit(7), Self::Digit(8), Self::Flag, Self::Question, Self::Mine, Self::Crossed, Self::NoCell,
    ];

    fn network() -> &'static Network {
        static CELLS: LazyLock<Network> = LazyLock::new(|| shipped(include_bytes!("weights/cells.bin")));
        &CELLS
    }
}

impl Class for Symbol {
    #[rustfmt::skip]
    const ALL: &[Self] = &[
        Self::Digit(0), Self::Digit(1), Self::Digit(2), Self::Digit(3), Self::Digit(4), Self::Digit(5), Self::Digit(6),
        Self::Digit(7), Self::Digit(8), Self::Digit(9), Self::Slash, Self::Flag, Self::Mine, Self::Clock, Self::Other,
    ];

    fn network() -> &'static Network {
        static PRINT: LazyLock<Network> = LazyLock::new(|| shipped(include_bytes!("weights/print.bin")));
        &PRINT
    }
}

fn shipped(bytes: &[u8]) -> Network {
    Network::from_bytes(bytes).expect("the weights in the build are whole")
}

/// The chance of each class.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chances([f32; CLASSES]);

impl Chances {
    pub fn new<C: Class>(view: &View) -> Self {
        Self(C::network().run(&[view], &mut Default::default())[0])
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
