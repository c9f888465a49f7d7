//! What the tuner asks of a guesser.

use super::fitted::{Candidate, Sketch};
use super::search::numbers;
use super::{Guesser, Settings};
use crate::board::Site;
use crate::solve::Analyst;
use crate::work::Effort;

/// Endgames of more layouts than this cost self-play more than they teach.
const ENDGAME_EFFORT: f64 = 0.1;

impl Guesser {
    pub fn new(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }

    /// A counted position as the network sees it, its value, and the free cell that the lookahead would open.
    pub fn appraise(&mut self, position: &Analyst) -> (Sketch, f32, Option<Site>) {
        let root = &mut self.lookahead.root;
        let value = root.value(position, self.settings.network.as_deref());
        (root.sketcher.sketch.clone(), value.score as f32, value.free_cell)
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

    /// A cell's score: one reveal ahead, or as `deep` as the settings reach.
    pub fn score(&mut self, position: &Analyst, site: Site, deep: bool) -> Option<f64> {
        let effort = Effort::new(if deep { 10.0 } else { 1.0 });
        let (mut search, levels) = self.lookahead.lend(position, &self.settings, &effort);
        search.rank(position, &[site], if deep { levels } else { &mut levels[..1] }).pop().map(|score| score.value)
    }

    /// The value after a cell showed a number or a mine, less the mean of that over all that it could show.
    pub fn luck(&mut self, position: &Analyst, site: Site, shown: Option<u8>) -> f64 {
        let effort = Effort::default();
        let (mut search, levels) = self.lookahead.lend(position, &self.settings, &effort);
        let term = |number: u8| {
            let (chance, value) = levels[0].what_if(position, site, number, &mut search).ok()??;
            Some((f64::from(shown == Some(number)) - chance) * value.score)
        };
        let luck: f64 = numbers(position, site).filter_map(term).sum();
        // The blend looks only a click or two ahead. This rough chance of winning the rest makes it comparable.
        let rest = 1.0 - 0.45 * position.field.unknown() as f64 / position.field.grid().size().area() as f64;
        if search.network.is_some() { luck } else { rest * luck }
    }
}
