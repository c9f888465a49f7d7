//! The rules of Minesweeper.

use super::Layout;
use crate::board::{Board, Cell, Grid, Position, Sides, Site, Tile};

/// Bits of a site, above its number. The wall counts as open, so that nothing spreads into it.
const NUMBER: u8 = 0x0f;
const MINE: u8 = 0x10;
const OPEN: u8 = 0x20;

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Some safe cell is still hidden.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine was opened.
    Lost,
}

/// One game. It tells nothing of the mines but what opening cells shows.
#[derive(Clone, Debug)]
pub struct Game {
    grid: Grid,
    sites: Vec<u8>,
    mines: usize,
    /// Every opened cell, in order. Its tail is the queue of a cascade.
    opened: Vec<Site>,
    exploded: Option<Site>,
}

impl Game {
    /// A game with every cell still hidden. Open [`Layout::first`] to begin.
    pub fn new(layout: &Layout) -> Self {
        let grid = Grid::new(layout.size(), Sides::NONE);
        let (stride, len) = (grid.stride(), grid.len());
        let (mut mines, mut sites) = (vec![0u8; len], vec![OPEN; len]);
        for (range, row) in grid.rows().zip(layout.rows()) {
            mines[range.clone()].iter_mut().zip(row).for_each(|(site, &mine)| *site = u8::from(mine));
            sites[range].iter_mut().zip(row).for_each(|(site, &mine)| *site = u8::from(mine) * MINE);
        }
        for start in [0, 1, 2, stride, stride + 2, 2 * stride, 2 * stride + 1, 2 * stride + 2] {
            sites[stride + 1..len - stride - 1].iter_mut().zip(&mines[start..]).for_each(|(site, mine)| *site += mine);
        }
        let mines = mines.iter().map(|&mine| u32::from(mine)).sum::<u32>() as usize;
        Self { grid, sites, mines, opened: Vec::with_capacity(layout.size().area() - mines), exploded: None }
    }

    /// Opens a cell, and all around it if it is a 0. Nothing happens if it is open or the game is over.
    ///
    /// # Panics
    /// If the cell is not on the board.
    pub fn open(&mut self, cell: Cell) -> State {
        assert!(self.grid.size().contains(cell), "{cell} is outside the board");
        if self.state() == State::Playing {
            self.open_site(self.grid.site(cell));
        }
        self.state()
    }

    /// How the game stands.
    pub fn state(&self) -> State {
        match self.exploded {
            Some(_) => State::Lost,
            None if self.opened.len() + self.mines == self.grid.size().area() => State::Won,
            None => State::Playing,
        }
    }

    /// What the player sees, with the total.
    pub fn visible(&self) -> Position {
        let tile = |site: Site| if self.sites[site] & OPEN == 0 { Tile::Hidden } else { Tile::Clue(self.number(site)) };
        Position::new(Board::from_tiles(self.grid.size(), self.grid.sites().map(tile).collect())).with_mines(self.mines)
    }

    pub(crate) fn open_site(&mut self, site: Site) {
        match self.sites[site] & (MINE | OPEN) {
            0 => {}
            MINE => return self.exploded = Some(site),
            _ => return,
        }
        let mut next = self.opened.len();
        self.uncover(site);
        while let Some(&site) = self.opened.get(next) {
            next += 1;
            if self.number(site) == 0 {
                for neighbour in self.grid.around(site) {
                    if self.sites[neighbour] & OPEN == 0 {
                        self.uncover(neighbour);
                    }
                }
            }
        }
    }

    /// Takes back everything since an earlier [`Game::progress`], an explosion included.
    pub(crate) fn rewind(&mut self, progress: usize) {
        self.opened.drain(progress..).for_each(|site| self.sites[site] &= !OPEN);
        self.exploded = None;
    }

    /// The number on a cell, if it is open.
    pub(crate) fn shown(&self, cell: Cell) -> Option<u8> {
        let site = self.grid.site(cell);
        (self.sites[site] & OPEN != 0).then(|| self.number(site))
    }

    fn uncover(&mut self, site: Site) {
        self.sites[site] |= OPEN;
        self.opened.push(site);
    }

    fn number(&self, site: Site) -> u8 {
        self.sites[site] & NUMBER
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn mines(&self) -> usize {
        self.mines
    }

    /// How many cells are open.
    pub(crate) fn progress(&self) -> usize {
        self.opened.len()
    }

    /// The cells opened since an earlier [`Game::progress`], with their numbers.
    pub(crate) fn opened_since(&self, progress: usize) -> impl Iterator<Item = (Site, u8)> {
        self.opened[progress..].iter().map(|&site| (site, self.number(site)))
    }

    /// The mine that lost the game.
    pub(crate) fn exploded(&self) -> Option<Cell> {
        self.grid.cell(self.exploded?)
    }
}
