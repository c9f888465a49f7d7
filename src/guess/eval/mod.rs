//! What a position is worth without looking ahead, and which of its cells are worth a look.
//!
//! The [`Evaluator`] asks the [`network`] on boards like those that it was fitted to. On all others the hand-set rules in
//! [`blend`] and [`candidates`] answer. Both start from the [`marginals`], each cell's chance of being a mine.
//!
//! A cell is *free* if it is certainly safe, and *dead* if the number that it would show is known in advance. All other
//! cells are *live*.

mod blend;
mod candidates;
mod marginals;
pub(crate) mod network;
mod value;

use self::marginals::Marginals;
use self::network::{Activations, FeatureExtractor, Network, PolicyInputs};
pub use self::value::Value;
use crate::board::Site;
use crate::power::Power;
use crate::solve::Analysis;

/// The work of describing and encoding one cell, in the lookahead's units.
const CELL_WORK: u64 = 12;

#[derive(Debug, Default)]
pub(in crate::guess) struct Evaluator {
    marginals: Marginals,
    risks: Vec<(f32, Site)>,
    pub extractor: FeatureExtractor,
    /// One for each region of the features, and some to spare.
    by_region: Vec<Activations>,
}

impl Evaluator {
    /// The position must have been counted, and its forced cells settled.
    pub fn value(&mut self, position: &Analysis, network: Option<&Network>) -> Value {
        self.marginals.update(position);
        let Some(network) = network else { return blend::value(position, &self.marginals, &mut self.risks) };
        let free_cell = self.extractor.extract(position, &self.marginals);
        let features = self.extractor.features();
        self.by_region.resize_with(self.by_region.len().max(features.regions().count()), Activations::default);
        let (mut chance, mut doubt) = (0.5f32.raised(features.coin_flips), 0.0);
        for (region, activations) in features.regions().zip(&mut self.by_region) {
            let judgement = network.judge(region, activations);
            (chance, doubt) = (chance * judgement.chance, doubt + judgement.doubt);
        }
        Value { score: chance.into(), error: (chance * f32::sqrt(doubt)).into(), free_cell }
    }

    /// The work that the last value took, beyond a pass over the board.
    pub fn work(&self, network: Option<&Network>) -> u64 {
        network.map_or(0, |_| CELL_WORK * self.extractor.features().cells() as u64)
    }

    /// The live cells of the position that was valued last, each after its logit, best first.
    pub fn candidates(&self, position: &Analysis, network: Option<&Network>) -> Vec<(f32, Site)> {
        let mut ranked: Vec<(f32, Site)> = match network {
            Some(network) => self.described(position).map(|(site, inputs)| (network.logit(&inputs), site)).collect(),
            None => candidates::by_hand(&position.field, &self.marginals),
        };
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked
    }

    /// The cells that the network ranks, with its inputs for each.
    pub fn described(&self, position: &Analysis) -> impl Iterator<Item = (Site, PolicyInputs)> {
        let (extractor, least_risk) = (&self.extractor, self.extractor.least_risk());
        candidates::distinct_cells(&position.field).into_iter().filter_map(move |site| {
            let (region, cell) = extractor.candidate(position, &self.marginals, site)?;
            Some((site, self.by_region[region].candidate(&cell, extractor.place(site), least_risk)))
        })
    }
}
