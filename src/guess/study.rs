//! What the tuner asks of a guesser.

use super::appraiser::Value;
use super::fitted::{Candidate, Sketch};
use super::scout::Scout;
use super::tree::Move;
use super::what_if::{Scoring, Terms};
use super::{Guesser, Settings};
use crate::board::Site;
use crate::solve::Analyst;
use crate::work::Effort;

/// Endgames of more layouts than this cost self-play more than they teach.
const ENDGAME_EFFORT: f64 = 0.1;
/// What the budget of a deep score is multiplied by.
const DEEP_EFFORT: f64 = 10.0;

impl Guesser {
    pub fn new(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }

    /// A counted position as the network sees it, and its value.
    pub fn appraise(&mut self, position: &Analyst) -> (Sketch, Value) {
        let root = &mut self.lookahead.root;
        let value = root.value(position, self.settings.network.as_deref());
        (root.sketcher.sketch.clone(), value)
    }

    /// The cell that perfect play could open, where one is quickly found, and its chance of winning if that is known.
    pub fn forced_guess(&mut self, position: &Analyst) -> Option<(Site, Option<f64>)> {
        self.provably_best(position, &Effort::new(ENDGAME_EFFORT)).map(|choice| (choice.site, choice.win))
    }

    /// The cells that the network would rank, with its inputs for each, best first.
    pub fn candidates(&mut self, position: &Analyst) -> Vec<(Site, Candidate)> {
        let (root, network) = (&mut self.lookahead.root, self.settings.network.as_deref());
        root.value(position, network);
        let mut cells: Vec<(Site, Candidate)> = root.described(position).collect();
        cells.sort_by_cached_key(|(_, inputs)| network.map(|network| (-1e4 * network.promise(inputs).1) as i32));
        cells
    }

    /// A cell's score one reveal ahead.
    pub fn score(&mut self, position: &Analyst, site: Site) -> Option<f64> {
        self.lookahead.glance(position, [site], &self.settings, &Effort::default()).map(|score| score.value)
    }

    /// A cell's score after as deep a search as it would get if it were always tied with another.
    pub fn deep_score(&mut self, position: &Analyst, site: Site) -> Option<f64> {
        let effort = Effort::new(DEEP_EFFORT);
        let mut terms = Terms::new(position, &self.settings, &effort);
        let urgency = self.settings.price * self.lookahead.root.value(position, terms.network).error;
        let mut scout = Scout::new(position, &mut terms, &mut self.lookahead.kit);
        Some(Move::new(site, &mut scout).ok()?.settle(urgency, &mut scout))
    }

    /// The value after a cell showed a number or a mine, less the mean of that over all that it could show.
    pub fn luck(&mut self, position: &Analyst, site: Site, shown: Option<u8>) -> f64 {
        let effort = Effort::default();
        let mut terms = Terms::new(position, &self.settings, &effort);
        let (mut scoring, mut luck) = (Scoring::new(position, site, 0.0), 0.0);
        while let Some(number) = scoring.next_number() {
            if let Ok(Some(sighting)) = self.lookahead.kit.ahead.look(position, (site, number), &mut terms) {
                luck += (f64::from(shown == Some(number)) - scoring.weigh(&sighting)) * sighting.value.score;
            }
        }
        // The blend looks only a click or two ahead. This rough chance of winning the rest makes it comparable.
        let rest = 1.0 - 0.45 * position.field.unknown() as f64 / position.field.grid().size().area() as f64;
        if terms.network.is_some() { luck } else { rest * luck }
    }
}
