//! Loopy belief propagation: approximate odds for a component that is too wide to count.
//!
//! Each clue tells each of its cells how likely a mine is, given what the cell's *other* clues say about its
//! neighbours. That is exact where clues form no loops. Messages are damped, since Minesweeper is full of loops.

use super::Share;
use super::component::Component;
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
    /// For each cell, the product of the messages to it.
    evidence: Vec<f64>,
}

impl Beliefs {
    pub fn new(field: &Field, component: &Component) -> Self {
        let mut cells: Vec<_> = component.cells.iter().copied().zip(0u32..).collect();
        cells.sort_unstable();
        let clues = component.clues.iter().map(|&site| {
            let mut clue = Clue { need: field.spot(site).need() as usize, len: 0, links: [(0, 1.0); 8] };
            for cell in field.unknowns_around(site) {
                clue.links[clue.len].0 = cells[cells.partition_point(|&(other, _)| other < cell)].1;
                clue.len += 1;
            }
            clue
        });
        Self { clues: clues.collect(), evidence: vec![1.0; cells.len()] }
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

    /// Each cell's share, in the component's order.
    pub fn shares(&self, prior: f64) -> impl Iterator<Item = Share> {
        self.evidence.iter().map(move |evidence| Share::undecided(chance(prior * evidence)))
    }
}

fn chance(odds: f64) -> f64 {
    odds / (1.0 + odds)
}

/// Adds a cell with these odds to weights by number of mines.
fn with_cell(weights: [f64; 8], odds: f64) -> [f64; 8] {
    std::array::from_fn(|mines| weights[mines] + if mines > 0 { odds * weights[mines - 1] } else { 0.0 })
}
