//! The rules of Minesweeper. This is their only copy: the game for a person, autoplay and recordings all use it.
//!
//! [`Game::apply`] is the one way to change a game. Autoplay opens millions of cells, so it enters that a little
//! further in, at `open_site`.

use super::{Layout, Move};
use crate::board::{Board, Cell, Error, Grid, Position, Sides, Site, Tile};

/// Bits of a site, above its number. The wall counts as open, so that nothing spreads into it.
const NUMBER: u8 = 0x0f;
const MINE: u8 = 0x10;
const OPEN: u8 = 0x20;
const FLAG: u8 = 0x40;
/// It means nothing once the site is open.
const QUESTION: u8 = 0x80;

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
///
/// ```
/// use mine_hint::{Cell, Game, Move, State};
///
/// let mut game = Game::new(&"*..\n...".parse()?);
/// game.apply(Move::Open(Cell::new(1, 1)))?;
/// game.apply(Move::Flag(Cell::new(0, 0)))?;
/// assert_eq!(game.visible().board().to_string(), "F..\n.1.\n");
/// assert_eq!(game.apply(Move::Chord(Cell::new(1, 1)))?, State::Won);
/// # Ok::<(), mine_hint::Error>(())
/// ```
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

    /// A game with its first click made.
    pub(crate) fn begun(layout: &Layout) -> Self {
        let mut game = Self::new(layout);
        game.open(layout.first());
        game
    }

    /// Makes a move. One that the rules do not allow changes nothing, and nor does any once the game is over.
    ///
    /// # Errors
    /// If the cell is not on the board.
    pub fn apply(&mut self, click: Move) -> Result<State, Error> {
        let site = self.grid.site(self.grid.size().check(click.cell())?);
        if self.state() == State::Playing {
            match click {
                Move::Open(_) => self.open_site(site),
                Move::Flag(_) => self.toggle(site, FLAG),
                Move::Chord(_) => self.chord(site),
                Move::Question(_) => self.toggle(site, QUESTION),
            }
        }
        Ok(self.state())
    }

    /// Opens a cell, and all around it if it is a 0. It is short for applying [`Move::Open`].
    ///
    /// # Panics
    /// If the cell is not on the board.
    pub fn open(&mut self, cell: Cell) -> State {
        self.apply(Move::Open(cell)).unwrap_or_else(|_| panic!("{cell} is outside the board"))
    }

    /// How the game stands.
    pub fn state(&self) -> State {
        match self.exploded {
            Some(_) => State::Lost,
            None if self.opened.len() + self.mines == self.grid.size().area() => State::Won,
            None => State::Playing,
        }
    }

    /// What the player sees, with the flags and the total. A question mark and an exploded mine count as hidden.
    pub fn visible(&self) -> Position {
        let tile = |site: Site| match self.sites[site] & (OPEN | FLAG) {
            0 => Tile::Hidden,
            FLAG => Tile::Flag,
            _ => Tile::Clue(self.clue(site)),
        };
        Position::new(Board::from_tiles(self.grid.size(), self.grid.sites().map(tile).collect())).with_mines(self.mines)
    }

    /// The mine that lost the game. If a chord opened several, it is the first in row order.
    pub fn exploded(&self) -> Option<Cell> {
        self.grid.cell(self.exploded?)
    }

    /// Whether the cell is hidden and has a question mark.
    pub fn is_questioned(&self, cell: Cell) -> bool {
        self.grid.size().contains(cell) && self.sites[self.grid.site(cell)] & (OPEN | QUESTION) == QUESTION
    }

    /// [`Move::Open`], for a caller that knows the site to be on the board and the game not to be over.
    pub(crate) fn open_site(&mut self, site: Site) {
        match self.sites[site] & (MINE | OPEN | FLAG) {
            0 => {}
            MINE => return self.exploded = self.exploded.or(Some(site)),
            _ => return,
        }
        let mut next = self.opened.len();
        self.uncover(site);
        while let Some(&site) = self.opened.get(next) {
            next += 1;
            if self.clue(site) == 0 {
                for neighbour in self.grid.around(site) {
                    if self.sites[neighbour] & (OPEN | FLAG) == 0 {
                        self.uncover(neighbour);
                    }
                }
            }
        }
    }

    fn can_chord(&self, site: Site) -> bool {
        let flags = self.grid.around(site).into_iter().filter(|&neighbour| self.sites[neighbour] & FLAG != 0).count();
        self.sites[site] & OPEN != 0 && flags == usize::from(self.clue(site))
    }

    fn chord(&mut self, site: Site) {
        if self.can_chord(site) {
            self.grid.around(site).into_iter().for_each(|neighbour| self.open_site(neighbour));
        }
    }

    /// Puts a flag or a question mark on a hidden site, in place of the other, or takes it off.
    fn toggle(&mut self, site: Site, note: u8) {
        let bits = &mut self.sites[site];
        if *bits & OPEN == 0 {
            *bits = (*bits & (NUMBER | MINE | note)) ^ note;
        }
    }

    fn uncover(&mut self, site: Site) {
        self.sites[site] |= OPEN;
        self.opened.push(site);
    }

    fn clue(&self, site: Site) -> u8 {
        self.sites[site] & NUMBER
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn is_flagged(&self, cell: Cell) -> bool {
        self.sites[self.grid.site(cell)] & FLAG != 0
    }

    /// The number on a cell, if it is open.
    pub(crate) fn number(&self, cell: Cell) -> Option<u8> {
        let site = self.grid.site(cell);
        (self.sites[site] & OPEN != 0).then(|| self.clue(site))
    }

    /// The cells that a move would open itself, without those that their zeros would.
    pub(crate) fn would_open(&self, click: Move) -> Vec<Cell> {
        let site = self.grid.site(click.cell());
        let sites = match click {
            _ if self.state() != State::Playing => Vec::new(),
            Move::Open(_) => vec![site],
            Move::Chord(_) if self.can_chord(site) => self.grid.around(site).to_vec(),
            _ => Vec::new(),
        };
        sites
            .into_iter()
            .filter(|&site| self.sites[site] & (OPEN | FLAG) == 0)
            .filter_map(|site| self.grid.cell(site))
            .collect()
    }

    /// How many cells are open.
    pub(crate) fn progress(&self) -> usize {
        self.opened.len()
    }

    /// The cells opened since an earlier [`Game::progress`], with their numbers.
    pub(crate) fn opened_since(&self, progress: usize) -> impl Iterator<Item = (Site, u8)> {
        self.opened[progress..].iter().map(|&site| (site, self.clue(site)))
    }

    pub(crate) fn cells_opened_since(&self, progress: usize) -> impl Iterator<Item = Cell> {
        self.opened[progress..].iter().filter_map(|&site| self.grid.cell(site))
    }
}

/// What a front end needs to draw a game. Cells must be on the board.
impl Game {
    pub(crate) fn mines(&self) -> usize {
        self.mines
    }

    /// How many cells carry a flag.
    pub(crate) fn flags(&self) -> usize {
        self.sites.iter().filter(|&&bits| bits & FLAG != 0).count()
    }

    /// The cells that look different at another moment of the same game.
    pub(crate) fn changes_from(&self, other: &Self) -> impl Iterator<Item = Cell> {
        let look = |game: &Self, site: Site| (game.sites[site], game.exploded == Some(site));
        let changed = self.grid.sites().filter(move |&site| look(self, site) != look(other, site));
        changed.filter_map(|site| self.grid.cell(site))
    }
}
