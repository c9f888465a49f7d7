//! Parts a position into regions, and sorts its cells into kinds. Any change here needs a new fit.
//!
//! Only the *notable* cells are described one by one: the frontier, the free cells, and interior cells with few unknown
//! neighbours. The rest of the interior is only counted.

use super::bitboard::Bitboard;
use super::cell_inputs::ComponentStats;
use crate::board::Site;
use crate::guess::eval::marginals::Marginals;
use crate::guess::exact::fifty_fifty;
use crate::solve::{Analysis, SiteState};

/// An interior cell is described if it has this few unknown neighbours, or one more and touches the frontier.
const FEW_NEIGHBOURS: i32 = 4;

#[derive(Debug, Default)]
pub(super) struct Partition<const WORDS: usize> {
    pub unknown: Bitboard<WORDS>,
    pub interior: Bitboard<WORDS>,
    /// Interior cells with no more unknown neighbours than a cell on an edge has.
    pub rim: Bitboard<WORDS>,
    /// The unknown cells that are described one by one.
    pub notable: Bitboard<WORDS>,
    /// Known to be safe, and not dead.
    pub free: Bitboard<WORDS>,
    /// The cells of the 50/50s that are sure to come, and how many of those there are.
    pub coin_flip_cells: Bitboard<WORDS>,
    pub coin_flips: i32,
    /// Each component's unknown cells, and what they have in common.
    pub components: Vec<(Bitboard<WORDS>, ComponentStats)>,
    pub regions: Vec<Bitboard<WORDS>>,
}

impl<const WORDS: usize> Partition<WORDS> {
    pub fn update(&mut self, analysis: &Analysis, marginals: &Marginals) {
        self.sort_cells(analysis, marginals);
        self.note_components(analysis, marginals);
        self.find_regions(analysis.field.grid().stride());
    }

    /// The index of a site's region.
    pub fn region_of(&self, site: Site) -> Option<usize> {
        self.regions.iter().position(|region| region.contains(site))
    }

    fn sort_cells(&mut self, analysis: &Analysis, marginals: &Marginals) {
        let field = &analysis.field;
        self.unknown = Bitboard::of(field, SiteState::is_unknown);
        self.interior = Bitboard::of(field, SiteState::is_interior);
        self.rim = self.interior & Bitboard::of(field, |state| state.unknown_count() <= FEW_NEIGHBOURS + 1);
        let enclosed = self.rim & Bitboard::of(field, |state| state.unknown_count() <= FEW_NEIGHBOURS);
        let frontier = self.unknown - self.interior;
        self.notable = frontier | enclosed | self.rim & frontier.grown(field.grid().stride());
        let is_live = |&site: &Site| field.state(site).unknown_count() > 0 && !marginals.prospect(field, site).dead;
        self.free = field.safe.iter().copied().filter(is_live).collect();
        (self.coin_flip_cells, self.coin_flips) = Default::default();
        for cells in fifty_fifty::coin_flips(analysis) {
            self.coin_flips += 1;
            cells.iter().for_each(|&cell| self.coin_flip_cells.insert(cell));
        }
    }

    fn note_components(&mut self, analysis: &Analysis, marginals: &Marginals) {
        let grid = analysis.field.grid();
        self.components.clear();
        for (component, spread) in analysis.counter.spreads() {
            let cells = component.cells.iter().copied().collect::<Bitboard<WORDS>>() & self.unknown;
            let around = cells.grown(grid.stride());
            let stats = ComponentStats {
                group_share: 0.0,
                component_share: 1.0 / cells.len().max(1) as f32,
                slack: (component.span() - 1) as f32,
                same_layout: spread.same_layout as f32,
                other_count: 1.0 - spread.same_count as f32,
                enclosure: 1.0 / (1 + (around & self.interior).len()) as f32,
                is_helped: !(around & self.free).is_empty(),
                least_risk: cells.sites().map(|site| marginals.chance(site)).fold(1.0, f32::min),
            };
            self.components.push((cells, stats));
        }
    }

    /// Cells are in one region if they touch or share a clue. Regions that are only coin flips are left out.
    fn find_regions(&mut self, stride: usize) {
        self.regions.clear();
        let mut left = self.unknown | self.free;
        while let Some(seed) = left.sites().next() {
            let mut region = Bitboard::from_iter([seed]);
            loop {
                let flooded = region.flooded(left, stride);
                let met = self.components.iter().filter(|&&(cells, _)| !(cells & flooded).is_empty());
                region = met.fold(flooded, |region, &(cells, _)| region | cells);
                if region == flooded {
                    break;
                }
            }
            left = left - region;
            if !(region - self.coin_flip_cells).is_empty() {
                self.regions.push(region);
            }
        }
    }
}
