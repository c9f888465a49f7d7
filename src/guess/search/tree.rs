//! Best-first search, for the network. It grows a tree of reveals, each time where that is likeliest to change the
//! guess, and stops when no step is worth its price.
//!
//! The network gives each position a value and the likely error of that. Errors add up the tree as variances. A step's
//! *urgency* is how much variance it would settle, for each cell that it has to score. Weighing what a computation may gain
//! against its cost is Russell and Wefald's idea.

use super::cursor::Cursor;
use super::expectation::MoveValue;
use crate::board::Site;
use crate::guess::eval::Value;
use crate::guess::{Settings, TIE};
use crate::work::OverBudget;

/// The price falls as this power of the effort, since the work grows more slowly than the price falls.
const PRICE_EXPONENT: f64 = 1.25;
/// Below this chance of winning the price falls with the chance, so that a poor position still gets a good guess.
const POOR_CHANCE: f64 = 0.1;

/// A value, how unsure it is, and the most urgent step below it.
#[derive(Clone, Copy, Debug, Default)]
struct Estimate {
    value: f64,
    variance: f64,
    urgency: f64,
}

/// A position after a reveal.
#[derive(Debug)]
struct PositionNode {
    number: u8,
    chance: f64,
    /// What the network says of it.
    prior: Value,
    estimate: Estimate,
    /// Nothing while it is a leaf.
    decision: Option<Decision>,
}

/// A cell to open.
#[derive(Debug)]
pub(in crate::guess) struct MoveNode {
    /// One reveal ahead.
    score: MoveValue,
    estimate: Estimate,
    outcomes: Vec<PositionNode>,
}

/// The choice of a move.
#[derive(Debug)]
struct Decision {
    /// Best first.
    moves: Vec<MoveNode>,
    /// The cells that are not scored yet, best last, each after its chance of being the best of all.
    untried: Vec<(f64, Site)>,
    next: Expansion,
}

#[derive(Clone, Copy, Debug)]
enum Expansion {
    /// Score the next untried cell.
    Widen,
    /// Take the most urgent step below this move.
    Deepen(usize),
}

/// The moves that were worth scoring, best first. Each of the `candidates` comes after its logit, best first.
pub(in crate::guess) fn search(
    cursor: &mut Cursor<'_, '_>,
    candidates: &[(f32, Site)],
    prior: Value,
) -> Vec<MoveValue> {
    let settings = cursor.limits.settings;
    let discount = (prior.score / POOR_CHANCE).min(1.0);
    let price = discount * settings.price / libm::pow(cursor.limits.effort.factor, PRICE_EXPONENT);
    let mut root = Decision::new(candidates);
    while root.grow(cursor).is_ok() && root.plan_for_choice(prior, settings) > price {}
    root.moves.iter().map(MoveNode::latest_score).collect()
}

impl PositionNode {
    fn leaf(number: u8, chance: f64, prior: Value, settings: &Settings) -> Self {
        let variance = prior.error * prior.error;
        let urgency = variance * if prior.free_cell.is_some() { 1.0 } else { settings.guess_step };
        Self { number, chance, prior, estimate: Estimate { value: prior.score, variance, urgency }, decision: None }
    }

    /// Its part in the estimate of the move before it.
    fn share(&self) -> Estimate {
        let (Estimate { value, variance, urgency }, square) = (self.estimate, self.chance * self.chance);
        Estimate { value: self.chance * value, variance: square * variance, urgency: square * urgency }
    }

    fn grow(&mut self, cursor: &mut Cursor<'_, '_>) -> Result<(), OverBudget> {
        let decision = match (&mut self.decision, self.prior.free_cell) {
            (Some(decision), _) => decision,
            (none, Some(site)) => none.insert(Decision::new(&[(0.0, site)])),
            (none, None) => none.insert(Decision::new(&cursor.candidates()?)),
        };
        decision.grow(cursor)?;
        self.estimate = decision.plan_for_value(self.prior, cursor.limits.settings);
        Ok(())
    }
}

impl MoveNode {
    pub fn new(site: Site, cursor: &mut Cursor<'_, '_>) -> Result<Self, OverBudget> {
        let (score, outcomes) = cursor.outcomes(site)?;
        let leaf = |(number, chance, prior)| PositionNode::leaf(number, chance, prior, cursor.limits.settings);
        let outcomes: Vec<PositionNode> = outcomes.into_iter().map(leaf).collect();
        Ok(Self { score, estimate: sum(&outcomes), outcomes })
    }

    /// Grows until no step is this urgent, and gives the value.
    pub fn settle(mut self, urgency: f64, cursor: &mut Cursor<'_, '_>) -> f64 {
        while self.estimate.urgency > urgency && self.grow(cursor).is_ok() {}
        self.estimate.value
    }

    fn grow(&mut self, cursor: &mut Cursor<'_, '_>) -> Result<(), OverBudget> {
        if let Some(node) = self.outcomes.iter_mut().max_by(|a, b| a.share().urgency.total_cmp(&b.share().urgency)) {
            cursor.line.push((self.score.site, node.number));
            let grown = node.grow(cursor);
            cursor.line.pop();
            grown?;
        }
        self.estimate = sum(&self.outcomes);
        Ok(())
    }

    fn latest_score(&self) -> MoveValue {
        MoveValue { value: self.estimate.value, ..self.score }
    }
}

fn sum(outcomes: &[PositionNode]) -> Estimate {
    outcomes.iter().map(PositionNode::share).fold(Estimate::default(), |sum, share| Estimate {
        value: sum.value + share.value,
        variance: sum.variance + share.variance,
        urgency: sum.urgency.max(share.urgency),
    })
}

impl Decision {
    fn new(candidates: &[(f32, Site)]) -> Self {
        let odds = |logit: f32| f64::from(libm::expf(logit - candidates[0].0));
        let all: f64 = candidates.iter().map(|&(logit, _)| odds(logit)).sum();
        let untried = candidates.iter().rev().map(|&(logit, site)| (odds(logit) / all, site)).collect();
        Self { moves: Vec::new(), untried, next: Expansion::Widen }
    }

    /// Takes the step that was planned.
    fn grow(&mut self, cursor: &mut Cursor<'_, '_>) -> Result<(), OverBudget> {
        if let Expansion::Deepen(index) = self.next {
            self.moves[index].grow(cursor)?;
        } else if let Some((_, site)) = self.untried.pop() {
            let new = MoveNode::new(site, cursor)?;
            if !self.moves.iter().any(|other| other.score.mirrors(&new.score)) {
                self.moves.push(new);
            }
        }
        self.moves.sort_by_key(|one| one.latest_score().key());
        Ok(())
    }

    /// The chance that the next untried cell is the best of all.
    fn next_chance(&self) -> f64 {
        self.untried.last().map_or(0.0, |&(chance, _)| chance)
    }

    /// Plans the step that would tell most about the position's value, and gives the estimate of that.
    fn plan_for_value(&mut self, prior: Value, settings: &Settings) -> Estimate {
        let Some(best) = self.moves.first().map(|best| best.estimate) else {
            return Estimate { value: prior.score, ..Estimate::default() };
        };
        // If the moves so far fall short of the prior, an untried one may be what the network had in mind.
        let shortfall = (prior.score - best.value).max(0.0);
        let unexplored: f64 = self.untried.iter().map(|&(chance, _)| chance).sum();
        let variance = settings.inner_widening * (prior.error * prior.error + shortfall * shortfall);
        let widening = self.next_chance() * variance;
        self.next = if widening > best.urgency { Expansion::Widen } else { Expansion::Deepen(0) };
        Estimate {
            value: best.value + unexplored * shortfall,
            variance: best.variance + unexplored * variance,
            urgency: best.urgency.max(widening),
        }
    }

    /// Plans the step that is likeliest to show a better move, and gives the chance of winning that it may gain.
    fn plan_for_choice(&mut self, prior: Value, settings: &Settings) -> f64 {
        self.next = Expansion::Widen;
        let Some(best) = self.moves.first().filter(|best| !best.score.dead).map(|best| best.estimate) else {
            return if self.untried.is_empty() { 0.0 } else { f64::INFINITY };
        };
        let shortfall = (prior.score - best.value).max(0.0);
        let mut gain = settings.widening * self.next_chance() * libm::hypot(prior.error, shortfall);
        for (index, rival) in
            self.moves.iter().enumerate().skip(1).filter(|(_, rival)| settings.deep && !rival.score.dead)
        {
            // How likely the two are to be in truth about equal. Surprises are common, so this is Laplace's density.
            let spread = settings.spread * (best.variance + rival.estimate.variance).sqrt() + TIE;
            let density = libm::exp((rival.estimate.value - best.value) / spread) / spread;
            for (index, urgency) in [(0, best.urgency), (index, rival.estimate.urgency)] {
                if density * urgency > gain {
                    (self.next, gain) = (Expansion::Deepen(index), density * urgency);
                }
            }
        }
        gain
    }
}
