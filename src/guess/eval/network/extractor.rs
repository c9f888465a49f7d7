//! Works out a position's [`Features`], region by region. Any change here needs a new fit.

use super::bitboard::Bitboard;
use super::cell_inputs::{self, CellContext, ComponentStats};
use super::features::{CellFeatures, Features};
use super::partition::Partition;
use super::region_inputs::RegionInputs;
use crate::board::Site;
use crate::guess::eval::marginals::Marginals;
use crate::power::Power;
use crate::solve::{Analysis, Field};

/// A cell that is this much riskier than its region's best is not ranked.
const IMPLAUSIBLE: f32 = 0.3;
/// The words of a bitboard for the usual boards, and for the largest that the network knows, each with its wall.
const FEW_WORDS: usize = 12;
const MANY_WORDS: usize = (*super::SIDES.end() + 2).pow(2).div_ceil(64);
/// Inputs that grow as a power of the density stop here, short of the largest activation.
const MOST: f32 = 24.0;

/// Sums over some components.
#[derive(Clone, Copy, Debug, Default)]
struct ComponentSums {
    components: f32,
    slack: f32,
    other_count: f32,
    entropy: f32,
}

impl ComponentSums {
    fn add(&mut self, stats: &ComponentStats) {
        self.components += 1.0;
        self.slack += stats.slack;
        self.other_count += stats.other_count;
        self.entropy -= libm::logf(stats.same_layout.max(1e-20));
    }
}

/// The risk of an interior cell.
fn density(analysis: &Analysis) -> f32 {
    analysis.counter.interior().map_or(0.2, |share| share.mine as f32)
}

/// Extracts features, and owns the buffers for it.
#[derive(Debug, Default)]
pub(crate) struct FeatureExtractor {
    small: Partition<FEW_WORDS>,
    large: Partition<MANY_WORDS>,
    describer: Describer,
}

#[derive(Debug, Default)]
struct Describer {
    features: Features,
    /// By site. Only the frontier's entries are current.
    stats_by_site: Vec<ComponentStats>,
    /// Each region's least risk of a live cell.
    best_risks: Vec<f32>,
    /// The best cell that costs nothing to open, after how good it is.
    free_cell: Option<(f32, Site)>,
    contexts: Vec<CellContext>,
    /// By site: its place in its region, or 0.
    places: Vec<u16>,
}

fn is_small(field: &Field) -> bool {
    field.grid().len() <= 64 * FEW_WORDS
}

impl FeatureExtractor {
    /// The forced cells must have been settled, and the marginals updated. Gives the best free cell.
    pub(in crate::guess) fn extract(&mut self, analysis: &Analysis, marginals: &Marginals) -> Option<Site> {
        if is_small(&analysis.field) {
            self.describer.describe_all(analysis, marginals, &mut self.small);
        } else {
            self.describer.describe_all(analysis, marginals, &mut self.large);
        }
        self.describer.free_cell.map(|(_, site)| site)
    }

    /// Those of the position that was extracted last.
    pub fn features(&self) -> &Features {
        &self.describer.features
    }

    /// An unknown cell of that position, after the index of its region, unless it is dead or far too risky.
    pub(in crate::guess) fn candidate(
        &self,
        analysis: &Analysis,
        marginals: &Marginals,
        site: Site,
    ) -> Option<(usize, CellFeatures)> {
        let (field, describer) = (&analysis.field, &self.describer);
        let region = if is_small(field) { self.small.region_of(site) } else { self.large.region_of(site) }?;
        let best_risk = describer.best_risks[region];
        let prospect = (marginals.chance(site) < best_risk + IMPLAUSIBLE).then(|| marginals.prospect(field, site))?;
        let stats = if field.state(site).is_interior() { Default::default() } else { describer.stats_by_site[site] };
        let context = CellContext { site, prospect, stats, is_coin_flip: false, best_risk, density: density(analysis) };
        (!prospect.dead).then(|| (region, describer.cell(field, marginals, &context)))
    }

    pub fn place(&self, site: Site) -> u16 {
        self.describer.places[site]
    }

    /// The least risk of a live cell.
    pub fn least_risk(&self) -> f32 {
        self.describer.best_risks.iter().copied().fold(1.0, f32::min)
    }
}

impl Describer {
    fn describe_all<const WORDS: usize>(
        &mut self,
        analysis: &Analysis,
        marginals: &Marginals,
        parts: &mut Partition<WORDS>,
    ) {
        parts.update(analysis, marginals);
        self.features.cells.clear();
        self.features.regions.clear();
        self.features.coin_flips = parts.coin_flips;
        self.best_risks.clear();
        self.free_cell = None;
        self.places.clear();
        self.places.resize(analysis.field.grid().len(), 0);
        self.stats_by_site.resize(analysis.field.grid().len(), ComponentStats::default());
        for (component, &(_, stats)) in analysis.counter.components().zip(&parts.components) {
            for (group, _) in component.groups() {
                let stats = ComponentStats { group_share: 1.0 / group.len() as f32, ..stats };
                group.iter().for_each(|&cell| self.stats_by_site[cell] = stats);
            }
        }
        let ln_layouts = analysis.counter.ln_layouts().max(0.0) as f32;
        parts.regions.iter().for_each(|&region| self.describe(analysis, marginals, parts, region, ln_layouts));
    }

    fn describe<const WORDS: usize>(
        &mut self,
        analysis: &Analysis,
        marginals: &Marginals,
        parts: &Partition<WORDS>,
        region: Bitboard<WORDS>,
        ln_layouts: f32,
    ) {
        let field = &analysis.field;
        let density = density(analysis);
        let (notable, free) = (region & parts.notable, region & parts.free);
        let interior = (region & parts.interior).len() as f32;
        // The two least risks of live cells.
        let mut risks = [if interior > 0.0 { density } else { 0.5 }; 2];
        let (mut frontier_mines, mut frontier_variance) = (0.0, 0.0);
        self.contexts.clear();
        for site in notable.sites().chain(free.sites()) {
            let (prospect, is_coin_flip) = (marginals.prospect(field, site), parts.coin_flip_cells.contains(site));
            let (risk, mut stats) = (marginals.chance(site), ComponentStats::default());
            if field.state(site).is_unknown() && !field.state(site).is_interior() {
                stats = self.stats_by_site[site];
                frontier_mines += risk;
                frontier_variance += risk * (1.0 - risk);
            }
            let risk = if is_coin_flip { 0.0 } else { risk };
            if !prospect.dead && risk < risks[1] {
                risks = [risk.min(risks[0]), risk.max(risks[0])];
            }
            // A safe cell comes before a coin flip.
            let worth = prospect.frees - f32::from(is_coin_flip);
            if !prospect.dead && risk == 0.0 && self.free_cell.is_none_or(|(best, _)| worth > best) {
                self.free_cell = Some((worth, site));
            }
            self.contexts.push(CellContext { site, prospect, stats, is_coin_flip, best_risk: 0.0, density });
        }
        self.best_risks.push(risks[0]);
        self.contexts.iter_mut().for_each(|context| context.best_risk = risks[0]);
        (1..).zip(&self.contexts).for_each(|(place, context)| self.places[context.site] = place);
        let mut cells = std::mem::take(&mut self.features.cells);
        cells.extend(self.contexts.iter().map(|context| self.cell(field, marginals, context)));
        self.features.cells = cells;

        let [mut here, mut elsewhere] = [ComponentSums::default(); 2];
        for (cells, stats) in &parts.components {
            (if (*cells & region).is_empty() { &mut elsewhere } else { &mut here }).add(stats);
        }
        // The second term is close to the entropy of the interior.
        let entropy = here.entropy + interior * 1.2 * (density * (1.0 - density)).sqrt();
        let (free, unknown) = (free.len(), (region & parts.unknown).len() as f32);
        let (rim, crowding) = ((region & parts.rim).len() as f32, (5.0 * density).min(2.0));
        let inputs = RegionInputs {
            log_unknown: libm::log1pf(unknown) / 5.0,
            log_interior: libm::log1pf(interior) / 5.0,
            interior: interior / 400.0,
            extra_density: 2.0 * (crowding - 1.0),
            interior_by_density_3: (interior / 400.0 * crowding.raised(3)).min(MOST),
            interior_by_density_6: (interior / 400.0 * crowding.raised(6)).min(MOST),
            rim: rim / 80.0,
            rim_by_density_4: (rim / 80.0 * crowding.raised(4)).min(MOST),
            frontier: (unknown - interior) / 30.0,
            frontier_mines: frontier_mines / 10.0,
            frontier_variance: frontier_variance / 5.0,
            log_mines: libm::log1pf(frontier_mines + interior * density) / 4.0,
            least_risk: 4.0 * risks[0],
            second_least_risk: 4.0 * risks[1],
            has_free_cell: f32::from(free > 0),
            has_two_free_cells: f32::from(free > 1),
            log_free: libm::log1pf(free as f32) / 2.0,
            has_free_cell_elsewhere: f32::from(!(parts.free - region).is_empty()),
            region_share: 1.0 / parts.regions.len() as f32,
            tightness: 1.0 / (1.0 + here.slack),
            tightness_elsewhere: 1.0 / (1.0 + elsewhere.slack),
            other_count: here.other_count / 2.0,
            same_count_elsewhere: 1.0 / (1.0 + 2.0 * elsewhere.other_count),
            few_components: 1.0 / (1.0 + here.components),
            frontier_entropy: here.entropy / 8.0,
            low_entropy: 2.0 / (2.0 + entropy),
            very_low_entropy: libm::expf(-0.5 * entropy),
            coin_flip_cells: (region & parts.coin_flip_cells).len().min(4) as f32 / 2.0,
            unknown_elsewhere: (parts.unknown - region).len().min(20) as f32 / 20.0,
            no_interior_elsewhere: 1.0 / (1 + (parts.interior - region).len()) as f32,
            log_log_layouts: libm::log1pf(ln_layouts) / 4.0,
            few_layouts: 4.0 / (4.0 + ln_layouts),
        };
        self.features.regions.push((inputs.to_array(), self.contexts.len()));
    }

    fn cell(&self, field: &Field, marginals: &Marginals, context: &CellContext) -> CellFeatures {
        CellFeatures {
            inputs: cell_inputs::inputs(field, marginals, context),
            is_free: field.state(context.site).is_safe(),
            links: field.grid().neighbours(&self.places, context.site),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{FeatureExtractor, Marginals};
    use crate::solve::Analysis;
    use crate::work::Effort;
    use crate::{Deal, Game, Level, Start};

    #[test]
    fn the_size_of_the_bitboards_changes_no_feature() {
        let (mut extractor, mut marginals, mut analysis) =
            (FeatureExtractor::default(), Marginals::default(), Analysis::default());
        for number in 0..50 {
            let layout = Deal::level(Level::Expert, Start::Opening).layout(1, number);
            let game = Game::begun(&layout);
            analysis.load(&game.visible());
            analysis.prove(&Effort::default()).unwrap();
            marginals.update(&analysis);
            extractor.extract(&analysis, &marginals);
            let small = format!("{:?}", extractor.features());
            extractor.describer.describe_all(&analysis, &marginals, &mut extractor.large);
            assert_eq!(format!("{:?}", extractor.features()), small);
        }
    }
}
