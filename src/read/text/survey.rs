//! What the numbers on a board say about its other symbols.
//!
//! A board has few kinds of neighbourhood, so they are counted once, and each set of meanings is tried on the counts.

use rustc_hash::FxHashMap;

use super::forms::Role;
use super::table::{Table, is_clue};
use crate::board::{Cell, Sides};

/// The most symbols, besides the clues 1 to 8, that a board may have.
pub(super) const MAX_SYMBOLS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Centre {
    Clue(u8),
    /// An index into the table's symbols.
    Symbol(u8),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Neighbourhood {
    centre: Centre,
    /// How many neighbours have each symbol.
    around: [u8; MAX_SYMBOLS],
    touches_clue: bool,
    /// Whether it has neighbours beyond a cropped side.
    is_cut: bool,
}

pub(super) struct Survey(Vec<(Neighbourhood, usize)>);

/// How well a board fits the rules of the game, under one set of meanings.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Evidence {
    pub clues: usize,
    /// Clues with too few unopened neighbours.
    pub unmet: usize,
    /// Clues beside a flag, those with too many flags, and those with just enough.
    pub flagged: usize,
    pub overflagged: usize,
    pub satisfied: usize,
    pub flags: usize,
    /// Flags that touch no opened cell, which a player has no reason to set.
    pub blind_flags: usize,
}

/// Where a symbol touches unopened cells, which a 0 would have opened.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Contacts {
    /// The cells with the symbol that touch one, and the unopened cells that touch the symbol.
    pub zeros: usize,
    pub unopened: usize,
}

impl Survey {
    pub fn new(table: &Table<'_>, cropped: Sides) -> Self {
        let (size, symbols) = (table.size, table.counts.keys().copied().collect::<Vec<char>>());
        let centre = |symbol: char| match is_clue(symbol) {
            true => Centre::Clue(symbol as u8 - b'0'),
            false => Centre::Symbol(symbols.binary_search(&symbol).unwrap_or(0) as u8),
        };
        let centres: Vec<Centre> = table.symbols().map(centre).collect();
        let is_cut = |cell: Cell| {
            cropped.top && cell.row == 0
                || cropped.left && cell.col == 0
                || cropped.bottom && cell.row + 1 == size.height()
                || cropped.right && cell.col + 1 == size.width()
        };
        let mut counts = FxHashMap::<Neighbourhood, usize>::default();
        for (cell, &centre) in size.cells().zip(&centres) {
            let mut seen =
                Neighbourhood { centre, around: [0; MAX_SYMBOLS], touches_clue: false, is_cut: is_cut(cell) };
            for other in size.neighbours(cell) {
                match centres[size.index(other)] {
                    Centre::Clue(_) => seen.touches_clue = true,
                    Centre::Symbol(index) => seen.around[usize::from(index)] += 1,
                }
            }
            *counts.entry(seen).or_default() += 1;
        }
        Self(counts.into_iter().collect())
    }

    /// `roles` has one for each of the table's symbols. A mine that is shown counts as a flag.
    pub fn evidence(&self, roles: &[Role]) -> Evidence {
        let is_marked = |role: Role| matches!(role, Role::Flag | Role::Hit | Role::Mine);
        let mut evidence = Evidence::default();
        for (seen, count) in &self.0 {
            let around = |wanted: &dyn Fn(Role) -> bool| -> u8 {
                seen.around.iter().zip(roles).filter(|(_, role)| wanted(**role)).map(|(count, _)| count).sum()
            };
            let when = |condition: bool| if condition { *count } else { 0 };
            match seen.centre {
                Centre::Clue(number) => {
                    let flags = around(&is_marked);
                    evidence.clues += count;
                    evidence.unmet += when(around(&|role| role != Role::Zero) < number && !seen.is_cut);
                    evidence.flagged += when(flags > 0);
                    evidence.overflagged += when(flags > number);
                    evidence.satisfied += when(flags == number);
                }
                Centre::Symbol(index) if is_marked(roles[usize::from(index)]) => {
                    evidence.flags += count;
                    evidence.blind_flags += when(!seen.touches_clue && !seen.is_cut);
                }
                Centre::Symbol(_) => {}
            }
        }
        evidence
    }

    /// The contacts that the symbol at `index` would have as a 0.
    pub fn contacts(&self, roles: &[Role], index: usize) -> Contacts {
        let is_unopened = |other: usize| other != index && !matches!(roles[other], Role::Zero | Role::Unseen);
        let mut contacts = Contacts::default();
        for (seen, count) in &self.0 {
            match seen.centre {
                Centre::Symbol(own) if usize::from(own) == index => {
                    let touches = (0..roles.len()).any(|other| seen.around[other] > 0 && is_unopened(other));
                    contacts.zeros += if touches { *count } else { 0 };
                }
                Centre::Symbol(own) if is_unopened(own.into()) && seen.around[index] > 0 => contacts.unopened += count,
                _ => {}
            }
        }
        contacts
    }
}
