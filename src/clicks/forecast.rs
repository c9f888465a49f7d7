//! Which numbers will be chorded in the rest of the game, as a chance for each.
//!
//! A chord is worth the 3BV around it less its flags and its own click, but a cell is opened only once and a mine
//! flagged only once. So each cell counts for a chord only as far as no other chord will reach it. The chances that
//! agree with one another in that way are found by going round a few times.

use crate::board::{Board, Grid, Site};
use crate::solve::count::{Sampler, Samples, assumed_density};
use crate::solve::{Analysis, SiteState};

const ROUNDS: usize = 5;
/// How far a round moves each chance.
const PACE: f32 = 0.7;
/// What a safe 0 and a flag count for, beside a cell of the 3BV.
const ZERO: f32 = 0.4;
const FLAG: f32 = 1.1;
/// The cost of opening a cell that is no part of the 3BV, to chord it.
const ENTRY: f32 = 0.75;

/// What a cell may turn out to be.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Prospect {
    /// The chance that it is hidden and a number with no 0 beside it, a 0, a number beside a 0, or a mine with no flag.
    pub lone: f32,
    pub zero: f32,
    pub shore: f32,
    pub unflagged: f32,
}

#[derive(Debug, Default)]
pub(super) struct Forecast {
    pub sampler: Sampler,
    /// All of these go by site.
    pub zeros: Vec<Samples>,
    pub lones: Vec<Samples>,
    pub prospects: Vec<Prospect>,
    /// The clicks that a chord gains by reaching it: less than none for a mine.
    pub worth: Vec<f32>,
    /// The chance that it is chorded, and that none of its neighbours is.
    pub chorded: Vec<f32>,
    pub unreached: Vec<f32>,
    /// The clicks that chording it would save, given the other chords.
    pub saving: Vec<f32>,
    centres: Vec<Centre>,
}

/// A cell as the place of a chord.
#[derive(Clone, Copy, Debug, Default)]
struct Centre {
    /// The most that its chance can be.
    ceiling: f32,
    slope: f32,
    bias: f32,
    /// The cost of opening it, where no other chord does.
    entry: f32,
}

/// Joins the values of each site's eight neighbours, for the sites inside the wall.
fn around<T: Copy>(grid: &Grid, values: &[T], join: impl Fn(T, T) -> T) -> impl Iterator<Item = T> {
    let (stride, inner) = (grid.stride(), inner(grid).len());
    let starts = [0, 1, 2, stride, stride + 2, 2 * stride, 2 * stride + 1, 2 * stride + 2];
    let rows = starts.map(|start| &values[start..][..inner]);
    (0..inner).map(move |at| rows[1..].iter().fold(rows[0][at], |joined, row| join(joined, row[at])))
}

/// From the first site inside the wall to the last.
fn inner(grid: &Grid) -> std::ops::Range<usize> {
    grid.stride() + 1..grid.len() - grid.stride() - 1
}

fn reset<T: Clone>(values: &mut Vec<T>, grid: &Grid, value: T) {
    values.clear();
    values.resize(grid.len(), value);
}

/// From 0 to 1, in the shape of an S.
fn squash(value: f32) -> f32 {
    0.5 + 0.5 * value / (1.0 + value * value).sqrt()
}

impl Forecast {
    pub fn update(&mut self, analysis: &Analysis, board: &Board) {
        let (field, grid) = (&analysis.field, analysis.field.grid());
        let left = field.mines_left().ok().flatten().map(|left| left as f64 / field.unknown().max(1) as f64);
        self.sampler.draw(field, &analysis.counter, left.unwrap_or(assumed_density(field)).clamp(0.02, 0.9));
        self.survey(grid, field.states());
        board.flag_cells().for_each(|cell| self.prospects[grid.site(cell)].unflagged = 0.0);
        self.price(field.states());
        self.balance(grid);
    }

    fn survey(&mut self, grid: &Grid, states: &[SiteState]) {
        let mines = &self.sampler.mines;
        reset(&mut self.zeros, grid, Samples::NONE);
        reset(&mut self.lones, grid, Samples::NONE);
        reset(&mut self.prospects, grid, Prospect::default());
        let is_hidden = |site: usize| states[site].is_unknown() || states[site].is_safe();
        for (site, near) in inner(grid).zip(around(grid, mines, |one, other| one | other)) {
            if is_hidden(site) || states[site].is_clue() {
                self.zeros[site] = !(near | mines[site]);
            }
        }
        for (site, beside_a_zero) in inner(grid).zip(around(grid, &self.zeros, |one, other| one | other)) {
            if is_hidden(site) {
                self.lones[site] = !(beside_a_zero | self.zeros[site] | mines[site]);
                let [lone, zero, mine] = [self.lones[site], self.zeros[site], mines[site]].map(Samples::share);
                self.prospects[site] = Prospect { lone, zero, shore: 1.0 - lone - zero - mine, unflagged: mine };
            } else if states[site].is_mine() {
                self.prospects[site].unflagged = 1.0;
            }
        }
    }

    fn price(&mut self, states: &[SiteState]) {
        self.worth.clear();
        self.centres.clear();
        for (state, &Prospect { lone, zero, shore, unflagged }) in states.iter().zip(&self.prospects) {
            self.worth.push(lone + if state.is_safe() { ZERO * zero } else { 0.0 } - FLAG * unflagged);
            // The less is known of a place, the less surely a saving leads to a chord there. No ceiling is 1, since the
            // chance of no chord is divided by.
            let [ceiling, slope, bias] = match (state.is_clue(), state.is_safe(), state.unknown_count() == 0) {
                (true, _, true) => [0.95, 2.0, -0.45],
                (true, _, false) => [0.7, 1.1, -0.25],
                (_, true, true) => [0.4, 2.0, -0.25],
                (_, true, false) => [0.9, 0.7, -0.2],
                _ if state.is_interior() => [0.1, 0.5, -0.2],
                _ => [0.45, 0.55, -0.45],
            };
            let number = if state.is_clue() { 1.0 } else { lone + shore };
            self.centres.push(Centre {
                ceiling: ceiling * number,
                slope,
                bias,
                entry: ENTRY * shore / number.max(0.01),
            });
        }
    }

    fn balance(&mut self, grid: &Grid) {
        let (mut spared, mut shares) = (vec![1.0; grid.len()], vec![0.0; grid.len()]);
        reset(&mut self.chorded, grid, 0.0);
        reset(&mut self.unreached, grid, 1.0);
        reset(&mut self.saving, grid, 0.0);
        for round in 0..=ROUNDS {
            for (share, (worth, unreached)) in shares.iter_mut().zip(self.worth.iter().zip(&self.unreached)) {
                *share = worth * unreached;
            }
            let gains = around(grid, &shares, |one, other| one + other).zip(&spared[inner(grid)]);
            let entries = self.centres[inner(grid)].iter().zip(&self.unreached[inner(grid)]);
            for (saving, ((gain, spared), (centre, unreached))) in
                self.saving[inner(grid)].iter_mut().zip(gains.zip(entries))
            {
                *saving = gain / spared - 1.0 - centre.entry * unreached;
            }
            if round == ROUNDS {
                break;
            }
            for ((chorded, spared), (centre, saving)) in
                self.chorded.iter_mut().zip(&mut spared).zip(self.centres.iter().zip(&self.saving))
            {
                let wanted = centre.ceiling * squash(centre.slope * saving + centre.bias);
                *chorded += PACE * (wanted - *chorded);
                *spared = 1.0 - *chorded;
            }
            for (unreached, spared) in
                self.unreached[inner(grid)].iter_mut().zip(around(grid, &spared, |one, other| one * other))
            {
                *unreached = spared;
            }
        }
    }

    /// The chance that no chord but the one on `centre` reaches its neighbour.
    pub fn left_to(&self, centre: Site, neighbour: Site) -> f32 {
        self.unreached[neighbour] / (1.0 - self.chorded[centre])
    }
}
