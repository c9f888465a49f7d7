//! How good a position is, without looking ahead.

use super::network::{Networks, VALUE_INPUTS, logistic};
use super::outlook::{Outlook, Prospect};
use super::traps::chain;
use crate::board::Site;
use crate::solve::{Analyst, Field};

/// Lets a value exceed the rough estimate of the risks in sight.
const HEADROOM: f32 = 1.25;
/// The most free cells, and the most guesses, that are looked at one by one.
const LOOKED_AT: usize = 8;
/// The risk that stands in for a guess that does not exist.
const NO_GUESS: f32 = 0.6;

/// The cells that are known to be safe and not yet open.
#[derive(Clone, Copy, Debug, Default)]
struct Free {
    live: f32,
    dead: f32,
    /// The sums over the live ones.
    sum: Prospect,
    likeliest_opening: f32,
    /// Eight, less the least mismatch.
    closest: f32,
    /// The chance that none of them frees another.
    barren: f32,
    /// The one likeliest to free another.
    first: Option<(f32, Site)>,
}

/// The next guess, should one be needed.
#[derive(Clone, Copy, Debug)]
struct Guesses {
    /// Of the three safest live cells.
    risks: [f32; 3],
    /// The safest one's chance of freeing a cell.
    frees: f32,
    /// The least risk, less a reward for that chance.
    keenest: f32,
}

/// The undecided cells beside clues. Doubt is the sum of their variances.
#[derive(Clone, Copy, Debug, Default)]
struct Frontier {
    cells: f32,
    clues: f32,
    components: f32,
    fixed_components: f32,
    /// By the number of unknown neighbours: at most 1, 2, 3, 4, more.
    doubt: [f32; 5],
    /// In components that the interior does not touch.
    pocket_doubt: f32,
    /// The logarithm of the layouts of those with a fixed number of mines.
    pocket_entropy: f32,
    likely_traps: f32,
    sure_traps: f32,
}

/// What a position's value is judged by.
#[derive(Clone, Debug)]
pub(crate) struct Summary {
    pub inputs: [f32; VALUE_INPUTS],
    /// Somewhat above the chance of surviving the next guess and the 50/50s in sight. The network need not learn these.
    pub ceiling: f32,
    /// Whether only one layout is left.
    pub solved: bool,
    /// Whether any cell is free, live or dead.
    pub frees_any: bool,
    /// The free cell to open next, if a live one exists.
    pub free_cell: Option<Site>,
    blend: f32,
}

impl Summary {
    /// The forced cells must have been settled, and the outlook surveyed.
    pub(super) fn new(analyst: &Analyst, outlook: &mut Outlook, scratch: &mut Vec<(f32, Site)>) -> Self {
        let Analyst { field, counter, .. } = analyst;
        let frontier = frontier(analyst, outlook, scratch);
        let (free, [corners, edges, sides]) = (free(field, outlook), cramped(field));
        let density = counter.interior().filter(|share| share.forced().is_none()).map(|share| share.mine as f32);
        let interior = density.map_or(0.0, |_| counter.interior_cells() as f32);
        let corner_opens = density.map_or(0.0, |density| (1.0 - density).powi(if corners > 0.0 { 3 } else { 5 }));
        let safer = scratch.iter().filter(|&&(risk, _)| risk < density.unwrap_or(NO_GUESS)).count() as f32;
        let Guesses { risks, frees, keenest } =
            guesses(field, outlook, scratch, density.map(|risk| (risk, corner_opens)));

        let (entropy, unknown) = (counter.ln_layouts().max(0.0) as f32, field.unknown() as f32);
        let mines = field.mines_left().ok().flatten().unwrap_or(0) as f32;
        let (log, stuck) = (|count: f32| (1.0 + count).ln(), f32::from(free.live == 0.0));
        #[rustfmt::skip]
        let inputs = [
            entropy / 100.0 - 1.0, log(entropy) / 2.0 - 2.0, 2.0 / (1.0 + entropy), 20.0 / (20.0 + entropy),
            unknown / 200.0 - 1.0, log(unknown) / 2.0 - 2.0, mines / 40.0 - 1.0, log(mines) / 2.0 - 1.5,
            interior / 200.0 - 1.0, log(interior) / 2.0 - 2.0, density.map_or(0.0, |density| 10.0 * density - 2.0),
            corners / 2.0 - 1.0, edges / 40.0 - 1.0, sides / 10.0, corner_opens * 2.0,
            frontier.cells / 20.0 - 1.0, frontier.clues / 10.0 - 1.0, frontier.components / 2.0 - 1.0, frontier.fixed_components / 2.0,
            frontier.doubt[0] * 2.0, frontier.doubt[1] * 2.0, frontier.doubt[2], frontier.doubt[3], frontier.doubt[4] / 2.0,
            frontier.pocket_doubt, frontier.likely_traps * 3.0, frontier.sure_traps, outlook.expected_traps(field) * 4.0 - 2.0 * frontier.sure_traps,
            stuck, f32::from(free.live >= 2.0), f32::from(free.live >= 3.0), log(free.live), log(free.dead),
            free.likeliest_opening * 2.0, log(free.sum.opens), log(free.sum.frees), log(free.sum.reach) / 2.0, log(free.sum.spread), 1.0 - free.barren,
            risks[0] * 8.0 - 1.0, risks[1] * 8.0 - 1.0, risks[2] * 8.0 - 1.0, frees * 2.0, keenest * 8.0,
            stuck * risks[0] * 8.0, stuck * risks[1] * 8.0, stuck * keenest * 8.0, free.barren * keenest * 8.0,
            frontier.pocket_entropy, free.closest / 4.0, log(safer) / 2.0, stuck * (density.unwrap_or(NO_GUESS) - risks[0]) * 8.0,
        ];

        // After David Hill's solver: the two best safeties that follow, with free cells counting as certain.
        let safety = |rank: usize| rank.checked_sub(free.live as usize).map_or(1.0, |rank| 1.0 - risks[rank]);
        let traps = 0.5f32.powi(frontier.sure_traps as i32) * (-frontier.likely_traps / 2.0).exp();
        let blend = (0.8 * safety(0) + 0.2 * safety(1) - 0.02 * stuck) * traps;
        // A guess that is near a coin flip may be one of those traps, and must not count twice.
        let ceiling = HEADROOM * traps * safety(0).max(0.7);
        Self {
            inputs,
            ceiling,
            frees_any: free.live + free.dead > 0.0,
            solved: field.unknown() == 0,
            free_cell: free.first.map(|(_, site)| site),
            blend,
        }
    }

    /// With networks, the chance of winning. Without, a score that is only good for comparing.
    pub fn value(&self, networks: Option<&Networks>) -> f64 {
        let value = |networks: &Networks| self.ceiling * logistic(networks.value.output(&self.inputs));
        if self.solved { 1.0 } else { networks.map_or(self.blend, value).into() }
    }
}

/// Also lists the frontier's cells with their risks, apart from sure 50/50s.
fn frontier(analyst: &Analyst, outlook: &Outlook, risks: &mut Vec<(f32, Site)>) -> Frontier {
    let (field, mut frontier) = (&analyst.field, Frontier::default());
    risks.clear();
    for component in analyst.counter.components() {
        if component.cells.len() > 2 && chain(field, component).is_some() {
            frontier.sure_traps += 1.0;
            continue;
        }
        let (mut doubt, mut is_pocket) = (0.0, true);
        for (cells, share) in component.groups().filter(|(_, share)| share.forced().is_none()) {
            let variance = (share.mine * share.clear) as f32;
            if let &[one, other] = cells {
                let at_most_one = field.clues_around(one).any(|clue| field.spot(clue).need() == 1);
                let one_mine = if at_most_one {
                    2.0 * share.mine as f32
                } else {
                    (2.0 * share.mine.min(share.clear) as f32).min(3.0 * variance)
                };
                match one_mine * outlook.sealing(field, [one, other]) {
                    0.9999.. => {
                        frontier.sure_traps += 1.0;
                        continue;
                    }
                    chance => frontier.likely_traps += chance,
                }
            }
            for &cell in cells {
                frontier.doubt[field.spot(cell).unknown_count().clamp(1, 5) as usize - 1] += variance;
                is_pocket = is_pocket && !field.unknowns_around(cell).any(|other| field.spot(other).is_interior());
                risks.push((share.mine as f32, cell));
            }
            doubt += variance * cells.len() as f32;
        }
        if doubt > 0.0 {
            frontier.components += 1.0;
            frontier.fixed_components += f32::from(component.span() == 1);
            frontier.clues += component.clues.len() as f32;
            frontier.pocket_doubt += if is_pocket { doubt } else { 0.0 };
            frontier.pocket_entropy +=
                if is_pocket && component.span() == 1 { component.ln_ways(0) as f32 } else { 0.0 };
        }
    }
    Frontier { cells: risks.len() as f32, ..frontier }
}

fn free(field: &Field, outlook: &Outlook) -> Free {
    let mut free = Free { barren: 1.0, ..Free::default() };
    for &site in field.safe.iter().filter(|&&site| field.grid().is_visible(site)) {
        if free.live >= LOOKED_AT as f32 {
            free.live += f32::from(field.spot(site).unknown_count() > 0);
            continue;
        }
        let prospect = outlook.prospect(field, site);
        if prospect.dead {
            free.dead += 1.0;
            continue;
        }
        free.live += 1.0;
        free.sum.opens += prospect.opens;
        free.sum.frees += prospect.frees;
        free.sum.reach += prospect.reach;
        free.sum.spread += prospect.spread;
        free.likeliest_opening = free.likeliest_opening.max(prospect.opens);
        free.closest = free.closest.max(8.0 - prospect.mismatch);
        free.barren *= 1.0 - prospect.frees.min(1.0);
        if free.first.is_none_or(|(frees, _)| prospect.frees > frees) {
            free.first = Some((prospect.frees, site));
        }
    }
    free
}

/// `interior` is the risk there, and the chance that its best cell frees others.
fn guesses(field: &Field, outlook: &Outlook, frontier: &mut Vec<(f32, Site)>, interior: Option<(f32, f32)>) -> Guesses {
    /// How much risk the certainty of freeing a cell is worth.
    const REWARD: f32 = 0.2;
    let (fallback, frees) = interior.unwrap_or((NO_GUESS, 0.0));
    let mut guesses = Guesses { risks: [fallback; 3], frees, keenest: fallback - REWARD * frees };
    let mut found = 0;
    frontier.retain(|&(risk, _)| risk < fallback + REWARD / 4.0);
    for _ in 0..LOOKED_AT {
        // The bits of positive floats sort as the floats do.
        let Some(safest) = (0..frontier.len()).min_by_key(|&index| frontier[index].0.to_bits()) else { break };
        let (risk, site) = frontier.swap_remove(safest);
        let prospect = outlook.prospect(field, site);
        if prospect.dead {
            continue;
        }
        guesses.keenest = guesses.keenest.min(risk - REWARD * prospect.frees);
        if found < 3 && risk < fallback {
            guesses.risks[found] = risk;
            guesses.frees = if found == 0 { prospect.frees } else { guesses.frees };
        }
        found += 1;
        if found == 5 {
            break;
        }
    }
    guesses
}

/// How many interior cells have at most 3 unknown neighbours, 4 or 5, and 6 or 7.
fn cramped(field: &Field) -> [f32; 3] {
    let mut at_most = [0u32; 3];
    for spot in field.spots() {
        for (sum, limit) in at_most.iter_mut().zip([3, 5, 7]) {
            *sum += u32::from(spot.is_interior() & (spot.unknown_count() <= limit));
        }
    }
    [at_most[0], at_most[1] - at_most[0], at_most[2] - at_most[1]].map(|count| count as f32)
}
