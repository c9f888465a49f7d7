//! Loopy belief propagation: approximate odds for a component that is too wide to count.
//!
//! Each clue tells each of its cells how likely a mine is, given what the cell's *other* clues say about its
//! neighbours. That is exact where clues form no loops. Messages are damped, since Minesweeper is full of loops.

use rustc_hash::FxHashMap;

use super::MineShare;
use super::component::Component;
use super::number::with_cell;
use crate::board::Site;
use crate::solve::field::Field;

/// The part of the old message that survives an update.
const DAMPING: f64 = 0.5;
/// No message is more certain than these odds: loops count the same evidence many times.
const MAX_ODDS: f64 = 1e3;

#[derive(Debug)]
struct Clue {
    need: usize,
    len: usize,
    /// Each neighbour's index in the component, and the odds of a mine that this clue sends it.
    links: [(u32, f32); 8],
}

#[derive(Debug)]
pub(super) struct Beliefs {
    clues: Vec<Clue>,
    /// The index of each clue and each cell.
    indices: FxHashMap<Site, u32>,
    /// For each cell, the product of the messages to it.
    evidence: Vec<f64>,
}

impl Beliefs {
    pub fn new(field: &Field, component: &Component) -> Self {
        let lists = [&component.clues, &component.cells];
        let indices: FxHashMap<Site, u32> = lists.into_iter().flat_map(|list| list.iter().copied().zip(0..)).collect();
        let clues = component.clues.iter().map(|&site| {
            let mut clue = Clue { need: field.state(site).need() as usize, len: 0, links: [(0, 1.0); 8] };
            for cell in field.unknowns_around(site) {
                clue.links[clue.len].0 = indices[&cell];
                clue.len += 1;
            }
            clue
        });
        Self { clues: clues.collect(), indices, evidence: vec![1.0; component.cells.len()] }
    }

    /// Updates every message once, where a mine has the odds `prior` before any clue is heard.
    pub fn pass(&mut self, prior: f64) {
        for clue in &mut self.clues {
            let links = &mut clue.links[..clue.len];
            let mut heard = [0.0; 8];
            for (odds, &(cell, sent)) in heard.iter_mut().zip(&*links) {
                *odds = prior * self.evidence[cell as usize] / f64::from(sent);
            }
            // `before[i][k]` weighs the ways to put `k` mines on the first `i` cells, and `after` on the later ones.
            let mut before = [[0.0; 8]; 9];
            before[0][0] = 1.0;
            for index in 0..links.len() {
                before[index + 1] = with_cell(before[index], heard[index]);
            }
            let mut after = before[0];
            for (index, (cell, sent)) in links.iter_mut().enumerate().rev() {
                let others = |mines: usize| (0..=mines).map(|k| before[index][k] * after[mines - k]).sum::<f64>();
                let odds = (others(clue.need - 1) / others(clue.need)).clamp(1.0 / MAX_ODDS, MAX_ODDS);
                let blend = DAMPING * chance(f64::from(*sent)) + (1.0 - DAMPING) * chance(odds);
                let message = (blend / (1.0 - blend)) as f32;
                self.evidence[*cell as usize] *= f64::from(message) / f64::from(*sent);
                *sent = message;
                after = with_cell(after, heard[index]);
            }
        }
    }

    /// The odds of all the cells around some clues, by what the other clues say.
    pub fn odds_without(&self, clues: &[Site], cells: &[Site], prior: f64) -> Vec<f64> {
        let mut sent = FxHashMap::default();
        for clue in clues.iter().map(|clue| &self.clues[self.indices[clue] as usize]) {
            for &(cell, message) in &clue.links[..clue.len] {
                *sent.entry(cell).or_insert(1.0) *= f64::from(message);
            }
        }
        let indices = cells.iter().map(|cell| self.indices[cell]);
        indices.map(|cell| prior * self.evidence[cell as usize] / sent[&cell]).collect()
    }

    /// Each cell's share, in the component's order.
    pub fn shares(&self, prior: f64) -> impl Iterator<Item = MineShare> {
        self.evidence.iter().map(move |evidence| MineShare::undecided(chance(prior * evidence)))
    }
}

fn chance(odds: f64) -> f64 {
    odds / (1.0 + odds)
}
