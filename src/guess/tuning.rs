//! What the tuner asks of a guesser: other settings, and the values and features behind a guess.

use super::eval::Value;
use super::eval::network::PolicyInputs;
use super::eval::network::features::Features;
use super::search::expectation::Expectation;
use super::search::limits::SearchLimits;
use super::{Guesser, Settings};
use crate::board::Site;
use crate::solve::Analysis;
use crate::work::Effort;

/// Endgames of more layouts than this cost self-play more than they teach.
const ENDGAME_EFFORT: f64 = 0.1;
/// What the budget of a deep score is multiplied by.
const DEEP_EFFORT: f64 = 10.0;

impl Guesser {
    pub fn new(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }

    /// Changes the settings, and forgets the guesses that were made by the old ones.
    pub fn set_settings(&mut self, settings: Settings) {
        self.settings = settings;
        self.openings.clear();
    }

    /// A counted position as the network sees it, and its value.
    pub fn evaluate(&mut self, position: &Analysis) -> (Features, Value) {
        let root = &mut self.search.root;
        let value = root.value(position, self.settings.network.get());
        (root.extractor.features().clone(), value)
    }

    /// The cell that perfect play could open, where one is quickly found, and its chance of winning if that is known.
    pub fn forced_guess(&mut self, position: &Analysis) -> Option<(Site, Option<f64>)> {
        self.provably_best(position, &Effort::new(ENDGAME_EFFORT))
            .map(|ranking| ranking.choice())
            .map(|choice| (choice.site, choice.win))
    }

    /// The cells that the network would rank, with its inputs for each, best first.
    pub fn candidates(&mut self, position: &Analysis) -> Vec<(Site, PolicyInputs)> {
        let (root, network) = (&mut self.search.root, self.settings.network.get());
        root.value(position, network);
        let mut cells: Vec<(Site, PolicyInputs)> = root.described(position).collect();
        cells.sort_by_cached_key(|(_, inputs)| network.map(|network| (-1e4 * network.logit(inputs)) as i32));
        cells
    }

    /// A cell's score one reveal ahead.
    pub fn score(&mut self, position: &Analysis, site: Site) -> Option<f64> {
        self.search.shallow(position, [site], &self.settings, &Effort::default()).first().map(|score| score.value)
    }

    /// A cell's score after as deep a search as it would get if it were always tied with another.
    pub fn deep_score(&mut self, position: &Analysis, site: Site) -> Option<f64> {
        self.search.deep(position, site, &self.settings, &Effort::new(DEEP_EFFORT))
    }

    /// The value after a cell showed a number or a mine, less the mean of that over all that it could show.
    pub fn luck(&mut self, position: &Analysis, site: Site, shown: Option<u8>) -> f64 {
        let effort = Effort::default();
        let mut limits = SearchLimits::new(position, &self.settings, &effort);
        let (mut expectation, mut luck) = (Expectation::new(position, site, 0.0), 0.0);
        while let Some(number) = expectation.next_number() {
            if let Ok(Some(successor)) = self.search.buffers.ahead.look(position, (site, number), &mut limits) {
                luck += (f64::from(shown == Some(number)) - expectation.weigh(&successor)) * successor.value.score;
            }
        }
        // The blend looks only a click or two ahead. This rough chance of winning the rest makes it comparable.
        let rest = 1.0 - 0.45 * position.field.unknown() as f64 / position.field.grid().size().area() as f64;
        if limits.network.is_some() { luck } else { rest * luck }
    }
}
