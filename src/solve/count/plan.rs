//! The order in which a component's cells are swept.
//!
//! Cells that touch the same clues form a group, and the sweep decides one group a step. A clue is *open* from
//! its first group to its last, and meanwhile has a four-bit slot in a `u128`. The cost of the sweep grows
//! exponentially with the number of open clues, so the order matters.

use crate::board::Site;
use crate::solve::field::Field;
use crate::solve::sites::SiteSet;
use crate::work::OverBudget;

const SLOTS: usize = 32;

/// One group, as the sweep sees it when its turn comes. Each `u128` has a value for each slot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    /// The number of cells in the group.
    pub size: u8,
    /// The needs of the clues that open here.
    pub opening: u128,
    /// A 1 for each clue that the group touches.
    pub touched: u128,
    /// How many cells each clue has left after this step.
    pub room: u128,
}

/// How to choose the clue whose cells come next.
#[derive(Clone, Copy, Debug)]
enum Order<'a> {
    /// Start here, then always finish the open clue with the fewest cells left. Suits chains and trees.
    Nearest(Site),
    /// Start here, then always finish the open clue that opens the fewest others. Suits loose webs.
    Narrowest(Site),
    /// Follow this list. A straight line across the board suits dense webs.
    Listed(&'a [Site]),
}

#[derive(Debug, Default)]
pub(super) struct Plan {
    pub steps: Vec<Group>,
    /// The component's cells, group after group.
    pub cells: Vec<Site>,
    /// The cells in `cells`.
    placed: SiteSet,
    /// The open clues and their slots, oldest first.
    open: Vec<(Site, u8)>,
    /// How many cells each slot's clue has left.
    left: [u8; SLOTS],
    used_slots: u32,
}

impl Plan {
    /// Makes room for a field with this many sites.
    pub fn fit(&mut self, field: &Field) {
        self.placed.reset(field.grid().len());
        self.cells.clear();
    }

    /// A plan that is quick to make and good enough for nearly every component of a real game.
    /// `clues` are in breadth-first order.
    pub fn quick(&mut self, field: &Field, clues: &[Site]) -> Result<(), OverBudget> {
        self.make(field, Order::Nearest(clues[clues.len() - 1]))
    }

    /// The most promising of several plans.
    pub fn careful(&mut self, field: &Field, clues: &[Site]) -> Result<(), OverBudget> {
        let across = |(down, right): (i64, i64)| {
            let mut line = clues.to_vec();
            line.sort_by_cached_key(|&clue| {
                let (row, col) = field.grid().coordinates(clue);
                (down * row as i64 + right * col as i64, clue)
            });
            line
        };
        let lines = [(1, 0), (0, 1), (1, 1), (1, -1)].map(across);
        let ends = lines.iter().flat_map(|line| [line[0], line[line.len() - 1]]).chain([clues[clues.len() - 1]]);
        let greedy = ends.flat_map(|start| [Order::Narrowest(start), Order::Nearest(start)]);
        let mut best: Option<(f64, Order<'_>)> = None;
        for order in greedy.chain(lines.iter().map(|line| Order::Listed(line))) {
            if self.make(field, order).is_ok() {
                let cost = self.expected_states();
                if best.is_none_or(|(least, _)| cost < least) {
                    best = Some((cost, order));
                }
            }
        }
        self.make(field, best.ok_or(OverBudget)?.1)
    }

    /// A bound on the states of all steps: an open clue has at most one more value than it has cells
    /// decided, cells left, mines or clear cells.
    fn expected_states(&self) -> f64 {
        let (mut need, mut decided) = ([0u8; SLOTS], [0u8; SLOTS]);
        let mut states = 0.0;
        for step in &self.steps {
            let mut product = 1.0;
            for slot in 0..SLOTS {
                let value = |packed: u128| (packed >> (4 * slot)) as u8 & 15;
                if value(step.opening) != 0 {
                    (need[slot], decided[slot]) = (value(step.opening), 0);
                }
                decided[slot] += value(step.touched) * step.size;
                let left = value(step.room);
                product *=
                    f64::from(1 + decided[slot].min(left).min(need[slot]).min(decided[slot] + left - need[slot]));
            }
            states += product;
        }
        states
    }

    fn make(&mut self, field: &Field, order: Order<'_>) -> Result<(), OverBudget> {
        for cell in self.cells.drain(..) {
            self.placed.remove(cell);
        }
        self.steps.clear();
        self.open.clear();
        self.used_slots = 0;
        match order {
            Order::Listed(clues) => clues.iter().try_for_each(|&clue| self.finish(field, clue)),
            Order::Nearest(start) => self.grow(field, start, |plan, _, slot| plan.left[usize::from(slot)].into()),
            Order::Narrowest(start) => self.grow(field, start, |plan, clue, slot| {
                let unplaced =
                    field.state(clue).unknowns().map(|direction| (direction, field.grid().step(clue, direction)));
                let reached = unplaced.filter(|&(_, cell)| !plan.placed.contains(cell));
                let picture = reached.fold(0, |all, (way, cell)| all | field.state(cell).clues().picture_from(way));
                let opened = field.in_picture(clue, picture).filter(|&other| plan.slot(other).is_none()).count();
                16 * opened + usize::from(plan.left[usize::from(slot)])
            }),
        }
    }

    fn grow(&mut self, field: &Field, start: Site, cost: impl Fn(&Self, Site, u8) -> usize) -> Result<(), OverBudget> {
        let mut next = Some(start);
        while let Some(clue) = next {
            self.finish(field, clue)?;
            next = self.open.iter().min_by_key(|&&(clue, slot)| cost(self, clue, slot)).map(|&(clue, _)| clue);
        }
        Ok(())
    }

    /// Adds a step for each group that the clue has left.
    fn finish(&mut self, field: &Field, clue: Site) -> Result<(), OverBudget> {
        let mut pending = [(Site(0), 0); 8];
        let mut count = 0;
        for direction in field.state(clue).unknowns() {
            let cell = field.grid().step(clue, direction);
            pending[count & 7] = (cell, field.state(cell).clues().picture_from(direction));
            count += usize::from(self.placed.insert(cell));
        }
        while count > 0 {
            let (first, picture) = pending[0];
            let size = count;
            count = 0;
            for index in 0..size {
                if pending[index].1 == picture {
                    self.cells.push(pending[index].0);
                } else {
                    pending[count] = pending[index];
                    count += 1;
                }
            }
            if let Err(over) = self.add_step(field, first, (size - count) as u8) {
                // `make` clears `placed` by way of `cells`.
                self.cells.extend(pending[..count].iter().map(|&(cell, _)| cell));
                return Err(over);
            }
        }
        Ok(())
    }

    fn add_step(&mut self, field: &Field, cell: Site, size: u8) -> Result<(), OverBudget> {
        let mut step = Group { size, opening: 0, touched: 0, room: self.steps.last().map_or(0, |step| step.room) };
        let mut closed = 0u32;
        for clue in field.clues_around(cell) {
            let slot = match self.slot(clue) {
                Some(slot) => slot,
                None => self.open_clue(field, clue, &mut step)?,
            };
            step.touched |= 1 << (4 * slot);
            self.left[slot] -= size;
            closed |= u32::from(self.left[slot] == 0) << slot;
        }
        step.room -= step.touched * u128::from(size);
        self.steps.push(step);
        if closed != 0 {
            self.used_slots &= !closed;
            self.open.retain(|&(_, slot)| closed >> slot & 1 == 0);
        }
        Ok(())
    }

    fn slot(&self, clue: Site) -> Option<usize> {
        self.open.iter().find(|&&(other, _)| other == clue).map(|&(_, slot)| usize::from(slot))
    }

    fn open_clue(&mut self, field: &Field, clue: Site, step: &mut Group) -> Result<usize, OverBudget> {
        let slot = self.used_slots.trailing_ones() as usize;
        if slot == SLOTS {
            return Err(OverBudget);
        }
        let state = field.state(clue);
        self.used_slots |= 1 << slot;
        self.open.push((clue, slot as u8));
        self.left[slot] = state.unknown_count() as u8;
        step.opening |= (state.need() as u128) << (4 * slot);
        step.room |= (state.unknown_count() as u128) << (4 * slot);
        Ok(slot)
    }
}
