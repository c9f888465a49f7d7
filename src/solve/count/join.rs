//! Joins the components and the interior under the mine total.
//!
//! On a small board the counts themselves are multiplied. On a large one they would overflow, so each mine is
//! weighted by a *tilt* that makes the true total the typical one, and each component becomes a probability
//! distribution. The tilt cancels out of the result. Which numbers of mines are possible at all is then worked
//! out separately, in booleans.

use super::MineShare;
use super::component::{Component, NARROW_CELLS};
use super::number::ln_choose;
use super::tree::Tree;
use crate::power::Power;
use crate::solve::Contradiction;

/// The chance given to a number of mines that is possible but too unlikely to compute.
const FAINT: f64 = 1e-100;

/// A tilted result below this is mostly rounding and cut tails.
const UNRELIABLE: f64 = 1e-13;

/// What the components with a choice must share with the interior.
#[derive(Clone, Copy, Debug)]
struct Pool {
    /// The mines left when every component has its least.
    spare: usize,
    interior: usize,
}

impl Pool {
    fn new(components: &[Box<Component>], interior: usize, mines: usize) -> Result<Self, Contradiction> {
        let least = components.iter().map(|component| component.least()).sum();
        Ok(Self { spare: mines.checked_sub(least).ok_or(Contradiction::Total)?, interior })
    }

    /// The interior's mines if the components take `extra` more than their least.
    fn rest(self, extra: usize) -> Option<usize> {
        self.spare.checked_sub(extra).filter(|&rest| rest <= self.interior)
    }

    /// The interior's ways for `rest + 1` mines over its ways for `rest`.
    fn ratio(self, rest: usize) -> f64 {
        (self.interior - rest) as f64 / (rest + 1) as f64
    }
}

#[derive(Debug, Default)]
pub(super) struct Join {
    tree: Tree<f64>,
    possible: Tree<bool>,
    weights: Vec<f64>,
    /// For each component with a choice, the chance of each number of mines. Zero only where impossible.
    pub chances: Vec<f64>,
    pub interior: MineShare,
    /// The layouts number `scaled * exp(ln_scale) * (cells choose mines)`, with the last two in `binomial`.
    scaled: f64,
    ln_scale: f64,
    binomial: (usize, usize),
}

fn with_a_choice(components: &[Box<Component>]) -> impl Iterator<Item = &Component> {
    components.iter().map(Box::as_ref).filter(|component| component.span() > 1)
}

/// Whether the component has a layout for each number of mines from its least.
fn existing(component: &Component) -> impl Iterator<Item = bool> {
    (0..component.span()).map(|extra| component.has_ways(extra))
}

impl Join {
    /// The logarithm of the number of layouts.
    pub fn ln_layouts(&self) -> f64 {
        libm::log(self.scaled) + self.ln_scale + ln_choose(self.binomial.0, self.binomial.1)
    }

    /// Shares `mines` among counted components and `interior` cells. Says whether the result is exact.
    pub fn run(&mut self, components: &[Box<Component>], interior: usize, mines: usize) -> Result<bool, Contradiction> {
        let pool = Pool::new(components, interior, mines)?;
        let cells = interior + components.iter().map(|component| component.cells.len()).sum::<usize>();
        self.tree.clear();
        if cells > NARROW_CELLS {
            return self.run_tilted(components, pool);
        }
        with_a_choice(components).for_each(|component| self.tree.push(component.ways().iter().copied()));
        let mut weight = 1.0;
        self.weigh(components, pool, |rest| {
            let here = weight;
            weight /= if rest > 0 { pool.ratio(rest - 1) } else { 1.0 };
            here
        });
        if self.scaled == 0.0 {
            return Err(Contradiction::Total);
        }
        self.scaled *= components.iter().filter(|c| c.span() == 1).map(|c| c.ways()[0]).product::<f64>();
        self.ln_scale = 0.0;
        Ok(true)
    }

    /// Multiplies the leaves, weighs each power by `weight(mines left for the interior)`, which is asked from
    /// the most mines down, and fills in the results. `binomial` gets the first number asked about.
    fn weigh(&mut self, components: &[Box<Component>], pool: Pool, mut weight: impl FnMut(usize) -> f64) {
        let (least, product) = self.tree.multiply();
        let (mut all, mut mines, mut clear) = (0.0, 0.0, 0.0);
        self.weights.clear();
        self.binomial = (pool.interior, pool.spare.saturating_sub(least).min(pool.interior));
        for (extra, &ways) in (least..).zip(product) {
            let (rest, weight) = pool.rest(extra).map_or((0, 0.0), |rest| (rest, weight(rest)));
            self.weights.push(weight);
            all += ways * weight;
            mines += ways * weight * rest as f64;
            clear += ways * weight * (pool.interior - rest) as f64;
        }
        self.scaled = all;
        self.interior = if mines + clear > 0.0 { MineShare::of(mines, clear) } else { MineShare::default() };
        self.tree.distribute(&self.weights);
        self.chances.clear();
        for leaf in 0..with_a_choice(components).count() {
            self.chances.extend(self.tree.leaf(leaf).map(|(ways, outside)| ways * outside / all));
        }
    }

    fn run_tilted(&mut self, components: &[Box<Component>], pool: Pool) -> Result<bool, Contradiction> {
        let (allowed, interior_can_be) = self.find_possible(components, pool)?;
        let logs: Vec<Vec<f64>> =
            with_a_choice(components).map(|c| (0..c.span()).map(|k| c.ln_ways(k)).collect()).collect();
        let tilt = find_tilt(&logs, pool);
        let mut ln_scale: f64 = components.iter().filter(|c| c.span() == 1).map(|c| c.ln_ways(0)).sum();
        let mut leaf = Vec::new();
        for logs in &logs {
            ln_scale += tilted(logs, tilt, &mut leaf);
            self.tree.push(leaf.iter().copied());
        }

        // The interior's weights are relative to its likeliest number of mines. The first comes from a formula
        // whose rounding error is common to all, and the others follow by exact ratios.
        let peak = (((pool.interior + 1) as f64 * logistic(tilt)) as usize).min(pool.interior);
        let ln_weight = |rest: usize| ln_choose(pool.interior, rest) + tilt * rest as f64;
        let mut ln_next: Option<f64> = None;
        self.weigh(components, pool, |rest| {
            let here = ln_next.unwrap_or_else(|| ln_weight(rest) - ln_weight(peak));
            ln_next = (rest > 0).then(|| here - libm::log(pool.ratio(rest - 1)) - tilt);
            libm::exp(here)
        });
        self.binomial.1 = peak;
        self.ln_scale = ln_scale + tilt * (peak as f64 - pool.spare as f64);
        let reliable = self.scaled > UNRELIABLE;
        let keep = |chance: f64, possible: bool| if possible { chance.max(FAINT) } else { 0.0 };
        for (chance, &possible) in self.chances.iter_mut().zip(&allowed) {
            *chance = keep(*chance, possible);
        }
        self.interior = MineShare {
            mine: keep(self.interior.mine, interior_can_be.0),
            clear: keep(self.interior.clear, interior_can_be.1),
        };
        Ok(reliable)
    }

    /// For each component with a choice, how many mines above its least it has in one layout that fits.
    pub fn any_split(
        &mut self,
        components: &[Box<Component>],
        interior: usize,
        mines: usize,
    ) -> Result<Vec<usize>, Contradiction> {
        let pool = Pool::new(components, interior, mines)?;
        let (least, rests) = self.possible_rests(components, pool);
        let extra = least + rests.iter().position(Option::is_some).ok_or(Contradiction::Total)?;
        Ok(self.possible.split(extra))
    }

    /// From the fewest extra mines that the components can take: the interior's mines, wherever that is possible.
    fn possible_rests(&mut self, components: &[Box<Component>], pool: Pool) -> (usize, Vec<Option<usize>>) {
        self.possible.clear();
        with_a_choice(components).for_each(|component| self.possible.push(existing(component)));
        let (least, product) = self.possible.multiply();
        (least, (least..).zip(product).map(|(extra, &ways)| pool.rest(extra).filter(|_| ways)).collect())
    }

    /// Which entries of `chances` have a layout, and whether an interior cell can be a mine and can be clear.
    fn find_possible(
        &mut self,
        components: &[Box<Component>],
        pool: Pool,
    ) -> Result<(Vec<bool>, (bool, bool)), Contradiction> {
        let most: usize = with_a_choice(components).map(|component| component.span() - 1).sum();
        if most <= pool.spare && pool.spare <= pool.interior {
            let allowed = with_a_choice(components).flat_map(existing).collect();
            return Ok((allowed, (pool.spare > 0, pool.spare - most < pool.interior)));
        }
        let (_, rests) = self.possible_rests(components, pool);
        let (Some(&most_rest), Some(&least_rest)) = (rests.iter().flatten().max(), rests.iter().flatten().min()) else {
            return Err(Contradiction::Total);
        };
        self.possible.distribute(&rests.iter().map(Option::is_some).collect::<Vec<bool>>());
        let leaves = (0..with_a_choice(components).count()).flat_map(|leaf| self.possible.leaf(leaf));
        Ok((leaves.map(|(inside, outside)| inside && outside).collect(), (most_rest > 0, least_rest < pool.interior)))
    }
}

fn logistic(tilt: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-tilt))
}

/// Turns logarithms of counts into probabilities under a tilt. Returns the log of what they were divided by.
fn tilted(logs: &[f64], tilt: f64, chances: &mut Vec<f64>) -> f64 {
    chances.clear();
    chances.extend(logs.iter().enumerate().map(|(mines, log)| log + tilt * mines as f64));
    let top = chances.iter().copied().fold(f64::MIN, f64::max);
    chances.iter_mut().for_each(|chance| *chance = libm::exp(*chance - top));
    let sum: f64 = chances.iter().sum();
    chances.iter_mut().for_each(|chance| *chance /= sum);
    top + libm::log(sum)
}

/// The logarithm of the weight for a mine under which about `pool.spare` are expected: Newton's method, bracketed.
fn find_tilt(logs: &[Vec<f64>], pool: Pool) -> f64 {
    let (mut low, mut high) = (-1e6, 1e6);
    let (mut tilt, mut stride) = (-1.0, 2.0);
    let mut chances = Vec::new();
    for _ in 0..200 {
        let density = logistic(tilt);
        let (mut mean, mut variance) =
            (pool.interior as f64 * density, pool.interior as f64 * density * (1.0 - density));
        for logs in logs {
            tilted(logs, tilt, &mut chances);
            let moment = |power: i32| {
                chances.iter().enumerate().map(|(k, chance)| chance * (k as f64).raised(power)).sum::<f64>()
            };
            mean += moment(1);
            variance += (moment(2) - moment(1).raised(2)).max(0.0);
        }
        let miss = pool.spare as f64 - mean;
        if miss.abs() <= 0.25 + 0.25 * variance.sqrt() {
            break;
        }
        *(if miss > 0.0 { &mut low } else { &mut high }) = tilt;
        let next = tilt + (miss / variance).clamp(-stride, stride);
        tilt = if low < next && next < high { next } else { (low + high) / 2.0 };
        stride *= 2.0;
    }
    tilt
}
