//! What is known about every cell, kept up to date as cells are settled and opened.
//!
//! Invariant: each [`SiteState`] describes its eight neighbours as they are now. `settle` and `open` change one site
//! and adjust the eight around it; the clues that this changes are queued for the rules.

use super::Contradiction;
use super::sites::SiteSet;
use crate::board::{Directions, Flags, Grid, Mark, Marks, Position, Sides, Site, Size, Tile};

/// One site and a summary of its neighbours, packed so that an update is a single addition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SiteState(u32);

impl SiteState {
    // Bits 0-7 are the unknown neighbours.
    const CLUES: u32 = 8;
    /// Five bits, holding the need plus `NEED_BIAS` so that it never borrows from the next field.
    const NEED: u32 = 16;
    const NEED_BIAS: u32 = 8;
    const COUNT: u32 = 21;
    const UNKNOWN: u32 = 1 << 25;
    const MINE: u32 = 1 << 26;
    const CLUE: u32 = 1 << 27;
    /// Known to be clear, and not opened. The wall has none of these four bits.
    const SAFE: u32 = 1 << 28;
    /// Covered or in doubt, so that the player cannot be told to open it.
    const UNSEEN: u32 = 1 << 29;

    pub fn is_unknown(self) -> bool {
        self.0 & Self::UNKNOWN != 0
    }

    pub fn is_mine(self) -> bool {
        self.0 & Self::MINE != 0
    }

    pub fn is_safe(self) -> bool {
        self.0 & Self::SAFE != 0
    }

    pub fn is_clue(self) -> bool {
        self.0 & Self::CLUE != 0
    }

    pub fn is_unseen(self) -> bool {
        self.0 & Self::UNSEEN != 0
    }

    /// Unknown, and touching no clue.
    pub fn is_interior(self) -> bool {
        self.0 & (Self::UNKNOWN | 0xff << Self::CLUES) == Self::UNKNOWN
    }

    /// Where the unknown neighbours are.
    pub fn unknowns(self) -> Directions {
        Directions(self.0 as u8)
    }

    pub fn unknown_count(self) -> i32 {
        (self.0 >> Self::COUNT & 15) as i32
    }

    /// Where the neighbouring clues are.
    pub fn clues(self) -> Directions {
        Directions((self.0 >> Self::CLUES) as u8)
    }

    /// How many of a clue's unknown neighbours are mines. For other sites: minus the known mines around them.
    pub fn need(self) -> i32 {
        (self.0 >> Self::NEED & 31) as i32 - Self::NEED_BIAS as i32
    }

    /// What an unknown neighbour in this direction adds to a state.
    const fn unknown_at(direction: usize) -> u32 {
        1 << direction | 1 << Self::COUNT
    }

    const fn clue_at(direction: usize) -> u32 {
        1 << (direction as u32 + Self::CLUES)
    }
}

/// The solver's picture of a position.
#[derive(Clone, Debug)]
pub struct Field {
    grid: Grid,
    total: Option<usize>,
    has_unseen: bool,
    states: Vec<SiteState>,
    unknown: usize,
    mines: usize,
    /// The clues that still have unknown neighbours, once the rules have run.
    pub(super) active: SiteSet,
    /// Clues that the one-clue rule will settle or find broken. May hold repeats.
    pub(super) ripe: Vec<Site>,
    /// Clues that changed since the two-clue rule saw them.
    pub(super) unpaired: SiteSet,
    /// Cells found safe, in the order of finding. Whoever opens them takes them from here.
    pub safe: Vec<Site>,
    scratch: Vec<u32>,
}

impl Default for Field {
    fn default() -> Self {
        Self {
            grid: Grid::new(Size::new(1, 1).expect("1x1 is a size"), Sides::NONE),
            total: None,
            has_unseen: false,
            states: Vec::new(),
            unknown: 0,
            mines: 0,
            active: SiteSet::default(),
            ripe: Vec::new(),
            unpaired: SiteSet::default(),
            safe: Vec::new(),
            scratch: Vec::new(),
        }
    }
}

impl Field {
    pub fn new(position: &Position) -> Self {
        let mut field = Self::default();
        field.load(position);
        field
    }

    /// Starts over with another position, keeping the buffers.
    pub fn load(&mut self, position: &Position) {
        let board = position.board();
        self.grid = Grid::new(board.size(), position.cropped());
        self.total = position.mines();
        let (stride, len) = (self.grid.stride(), self.grid.len());

        self.states.clear();
        self.states.resize(len, SiteState(0));
        if position.cropped().any() {
            for row in self.states[stride..len - stride].chunks_mut(stride) {
                row[1..stride - 1].fill(SiteState(SiteState::UNKNOWN));
            }
        }
        let flag = if position.flags() == Flags::Trust { SiteState::MINE } else { SiteState::UNKNOWN };
        let mut by_tile: [u32; Tile::CODES] =
            std::array::from_fn(|number| SiteState::CLUE | (number as u32) << SiteState::NEED);
        (by_tile[Tile::Hidden.code()], by_tile[Tile::Flag.code()]) = (SiteState::UNKNOWN, flag);
        for (range, tiles) in self.grid.rows().zip(board.tiles().chunks(board.size().width())) {
            for (state, &tile) in self.states[range].iter_mut().zip(tiles) {
                state.0 = by_tile[tile.code()];
            }
        }
        self.has_unseen = !position.unseen().is_empty();
        for &cell in position.unseen() {
            self.states[self.grid.site(cell)].0 |= SiteState::UNSEEN;
        }
        self.summarise_neighbours();
    }

    /// Establishes the invariant for states that know only their own state. Written for the vectoriser.
    fn summarise_neighbours(&mut self) {
        let (stride, len) = (self.grid.stride(), self.grid.len());
        // What each site adds to its neighbours, if it lay in direction 0.
        let shares = &mut self.scratch;
        shares.clear();
        shares.extend(self.states.iter().map(|state| {
            let (unknown, clue, mine) = (state.is_unknown(), state.is_clue(), state.is_mine());
            let counts = (u32::from(unknown) << SiteState::COUNT).wrapping_sub(u32::from(mine) << SiteState::NEED);
            counts | u32::from(unknown) | u32::from(clue) << SiteState::CLUES
        }));
        self.states.iter_mut().for_each(|state| state.0 += SiteState::NEED_BIAS << SiteState::NEED);
        let (top, rest) = self.states.split_at_mut(stride + 1);
        let (inner, bottom) = rest.split_at_mut(len - 2 * (stride + 1));
        // Nothing reads these summaries, but updates must have something to subtract from.
        top.iter_mut().chain(bottom).for_each(|state| state.0 += 0xff | 8 << SiteState::COUNT);
        let starts = [0, 1, 2, stride, stride + 2, 2 * stride, 2 * stride + 1, 2 * stride + 2];
        let sources: [&[u32]; 8] = std::array::from_fn(|direction| &shares[starts[direction]..][..inner.len()]);
        for (at, state) in inner.iter_mut().enumerate() {
            let (counts, masks) = (0..8).fold((0u32, 0u32), |(counts, masks), direction| {
                (counts.wrapping_add(sources[direction][at]), masks | sources[direction][at] << direction)
            });
            state.0 = state.0.wrapping_add(counts & !0xffff | masks & 0xffff);
        }
        self.unknown = self.states.iter().map(|state| u32::from(state.is_unknown())).sum::<u32>() as usize;
        self.mines = self.states.iter().map(|state| u32::from(state.is_mine())).sum::<u32>() as usize;

        // A clue with no unknown neighbour and no need has nothing to say.
        let mut found = 0;
        for (index, state) in self.states.iter().enumerate() {
            self.scratch[found] = index as u32;
            found += usize::from(state.is_clue() & ((state.unknown_count() != 0) | (state.need() != 0)));
        }
        self.safe.clear();
        self.clear_queues();
        (0..found).for_each(|index| self.review(Site(self.scratch[index])));
    }

    fn clear_queues(&mut self) {
        self.ripe.clear();
        self.active.reset(self.states.len());
        self.unpaired.reset(self.states.len());
    }

    /// Becomes a copy of another field, keeping the buffers.
    pub fn copy_from(&mut self, other: &Self) {
        (self.grid, self.total, self.unknown, self.mines) = (other.grid, other.total, other.unknown, other.mines);
        self.has_unseen = other.has_unseen;
        self.states.clone_from(&other.states);
        self.active.copy_from(&other.active);
        self.ripe.clone_from(&other.ripe);
        self.unpaired.copy_from(&other.unpaired);
        self.safe.clone_from(&other.safe);
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn state(&self, site: Site) -> SiteState {
        self.states[site]
    }

    /// Whether the player sees the whole board: no side is cropped, and no cell is unseen.
    pub fn is_whole(&self) -> bool {
        self.grid.is_whole() && !self.has_unseen
    }

    /// Whether the player sees a site that is inside the wall.
    pub fn is_visible(&self, site: Site) -> bool {
        self.is_whole() || self.grid.cell(site).is_some() && !self.states[site].is_unseen()
    }

    /// The unknown cells that the player sees, in row order.
    pub fn visible_unknowns(&self) -> impl Iterator<Item = Site> {
        self.grid.sites().filter(|&site| self.states[site].is_unknown() && !self.states[site].is_unseen())
    }

    /// What is settled about the cells that the player sees.
    pub fn marks(&self) -> Marks {
        let (size, by_state) = (self.grid.size(), self.by_state(None, Some(Mark::Mine), Some(Mark::Safe), None));
        let mark = |&state: &SiteState| by_state(state).filter(|_| !state.is_unseen());
        let mut cells = Vec::with_capacity(size.area());
        self.grid.rows().for_each(|row| cells.extend(self.states[row].iter().map(mark)));
        Marks { size, cells }
    }

    /// Every state, wall included.
    pub fn states(&self) -> &[SiteState] {
        &self.states
    }

    /// A lookup, free of branches, from a state to one of four values. The wall counts as a mine.
    pub fn by_state<T: Copy>(&self, unknown: T, mine: T, safe: T, opened: T) -> impl Fn(SiteState) -> T + use<T> {
        let mut table = [mine; 16];
        let index = |bits: u32| (bits / SiteState::UNKNOWN) as usize % 16;
        (table[index(SiteState::UNKNOWN)], table[index(SiteState::CLUE)], table[index(SiteState::SAFE)]) =
            (unknown, opened, safe);
        move |state| table[index(state.0)]
    }

    /// The unknown cells that touch no clue, in row order.
    pub fn interior(&self) -> impl Iterator<Item = Site> {
        self.states.iter().enumerate().filter(|(_, state)| state.is_interior()).map(|(index, _)| Site(index as u32))
    }

    /// The unknown cells around a site.
    pub fn unknowns_around(&self, site: Site) -> impl Iterator<Item = Site> + use<> {
        self.grid.towards(site, self.states[site].unknowns())
    }

    /// The clues around a site.
    pub fn clues_around(&self, site: Site) -> impl Iterator<Item = Site> + use<> {
        self.grid.towards(site, self.states[site].clues())
    }

    /// How many cells are neither opened nor settled.
    pub fn unknown(&self) -> usize {
        self.unknown
    }

    /// How many cells are open.
    pub fn opened(&self) -> usize {
        self.states.iter().filter(|state| state.is_clue()).count()
    }

    /// How many cells are known to be mines.
    pub fn known_mines(&self) -> usize {
        self.mines
    }

    pub fn total(&self) -> Option<usize> {
        self.total
    }

    pub(super) fn set_total(&mut self, total: usize) {
        self.total = Some(total);
    }

    /// How many of the unknown cells are mines, if the total is known.
    pub fn mines_left(&self) -> Result<Option<usize>, Contradiction> {
        let left = |total: usize| total.checked_sub(self.mines).filter(|&left| left <= self.unknown);
        self.total.map(|total| left(total).ok_or(Contradiction::Total)).transpose()
    }

    /// Records that an unknown cell is a mine, or is safe.
    pub fn settle(&mut self, site: Site, mine: bool) {
        let state = self.states[site];
        debug_assert!(state.is_unknown());
        self.states[site].0 ^= SiteState::UNKNOWN | if mine { SiteState::MINE } else { SiteState::SAFE };
        self.unknown -= 1;
        self.mines += usize::from(mine);
        if !mine {
            self.safe.push(site);
        }
        let need = u32::from(mine) << SiteState::NEED;
        self.update_around(site, |direction| (SiteState::unknown_at(direction) + need).wrapping_neg());
        self.touch(site, state.clues());
    }

    /// Settles those of the cells that are still unknown.
    pub fn settle_all(&mut self, forced: impl Iterator<Item = (Site, bool)>) {
        for (site, mine) in forced {
            if self.states[site].is_unknown() {
                self.settle(site, mine);
            }
        }
    }

    /// Records the number on a cell that was unknown or safe.
    pub fn open(&mut self, site: Site, number: u8) {
        let state = self.states[site];
        debug_assert!(state.is_unknown() || state.is_safe());
        self.states[site].0 = (state.0 & !(SiteState::UNKNOWN | SiteState::SAFE) | SiteState::CLUE)
            + (u32::from(number) << SiteState::NEED);
        if state.is_unknown() {
            self.unknown -= 1;
            self.update_around(site, |direction| {
                SiteState::clue_at(direction).wrapping_sub(SiteState::unknown_at(direction))
            });
            self.touch(site, state.clues());
        } else {
            self.update_around(site, SiteState::clue_at);
        }
        self.review(site);
    }

    /// Drops the numbers of the clues that `keep` rejects, and the total unless `keep_total`. The cells stay open.
    /// The rules start over.
    pub fn relax(&mut self, keep: impl Fn(Site) -> bool, keep_total: bool) {
        self.total = self.total.filter(|_| keep_total);
        self.clear_queues();
        for site in self.grid.sites() {
            if !self.states[site].is_clue() {
                continue;
            }
            if keep(site) {
                self.review(site);
            } else {
                self.heed(site, false);
            }
        }
    }

    /// Drops a clue's number, or takes one up again that was dropped. The rules are not told.
    pub(super) fn heed(&mut self, clue: Site, is_heeded: bool) {
        debug_assert!(self.states[clue].is_clue() != is_heeded);
        self.states[clue].0 ^= SiteState::CLUE;
        let sign = if is_heeded { 1 } else { u32::MAX };
        self.update_around(clue, |direction| SiteState::clue_at(direction).wrapping_mul(sign));
    }

    /// Adds `change(d)` to each neighbour, where `d` is the direction from it back to `site`.
    #[inline(always)]
    fn update_around(&mut self, site: Site, change: impl Fn(usize) -> u32) {
        let stride = self.grid.stride();
        let corner = site.index() - stride - 1;
        for (row, directions) in [[7, 6, 5], [4, 8, 3], [2, 1, 0]].into_iter().enumerate() {
            let start = corner + row * stride;
            for (state, direction) in self.states[start..start + 3].iter_mut().zip(directions) {
                if direction < 8 {
                    state.0 = state.0.wrapping_add(change(direction));
                }
            }
        }
    }

    fn touch(&mut self, site: Site, clues: Directions) {
        for direction in clues {
            self.review(self.grid.step(site, direction));
        }
    }

    /// Queues a clue that has changed. Which way this goes is unpredictable, so it is written without branches.
    #[inline(always)]
    fn review(&mut self, clue: Site) {
        let (need, count) = (self.states[clue].need(), self.states[clue].unknown_count());
        let undecided = (0 < need) & (need < count);
        self.active.set(clue, undecided);
        self.unpaired.set(clue, undecided);
        let kept = self.ripe.len() + usize::from(!undecided & (need | count != 0));
        self.ripe.push(clue);
        self.ripe.truncate(kept);
    }
}
