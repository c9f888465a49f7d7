//! From a deduction to a step: its cells, its pattern and its argument.

use super::argument::{Argument, Clue, Link, Region};
use super::deduction::{Deduction, Technique};
use super::{Pattern, bounds, counting, patterns};
use crate::board::{Cell, Grid, Position, Site, Tile};
use crate::message::facts;
use crate::order::Order;
use crate::solve::Field;
use crate::work::Effort;

facts! {
    /// What it takes to see a step. Each is a whole sentence, such as "It takes the 1-2-1 pattern."
    pub(crate) enum Idea {
        TakesOneNumber,
        TakesTwoNumbers,
        TakesPattern { pattern: Pattern },
        TakesChain { numbers: usize },
        TakesCounting,
    }
}

/// One step of a proof. Its clues, with what earlier steps settled, force its cells. With any one clue left out,
/// they do not.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// The cells that it proves safe.
    pub safe: Vec<Cell>,
    /// The cells that it proves to be mines.
    pub mines: Vec<Cell>,
    /// The numbers and trusted flags that it rests on.
    pub clues: Vec<Cell>,
    /// The step in a player's words, which need no picture.
    pub text: String,
    pub(crate) technique: Technique,
    pub(crate) pattern: Option<Pattern>,
    pub(crate) argument: Argument,
    pub(crate) claims: Vec<(Site, bool)>,
    /// The unseen cells that its clues touch.
    pub(crate) unseen: Vec<Site>,
    pub(crate) grid: Grid,
}

impl Step {
    /// A proof as it is told: each harder step and the last on their own, and the routine ones between in runs.
    pub(crate) fn runs(steps: &[Self]) -> impl Iterator<Item = &[Self]> {
        let (earlier, last) = steps.split_at(steps.len().saturating_sub(1));
        earlier.chunk_by(|one, next| one.is_routine() && next.is_routine()).chain(last.chunks(1))
    }

    /// The name that players have for its shape, such as `1-2-1`.
    pub fn pattern(&self) -> Option<&str> {
        if self.uses_total() { Some("mine counting") } else { self.pattern.map(Pattern::name) }
    }

    /// Whether it needs the total number of mines.
    pub fn uses_total(&self) -> bool {
        self.technique == Technique::Total
    }

    /// Whether it takes only one number, or a trusted flag.
    pub fn is_routine(&self) -> bool {
        self.technique.is_routine()
    }

    /// The claim that its argument supposes to be false.
    pub(crate) fn supposed(&self) -> Option<(Site, bool)> {
        let &Link::Suppose { cell, mine, .. } = self.argument.links.first()? else { return None };
        Some((cell, !mine))
    }

    pub(crate) fn idea(&self) -> Idea {
        match (self.technique, self.pattern) {
            (Technique::Flag | Technique::Single, _) => Idea::TakesOneNumber,
            (Technique::Total, _) => Idea::TakesCounting,
            (_, Some(pattern)) => Idea::TakesPattern { pattern },
            (Technique::Pair, None) => Idea::TakesTwoNumbers,
            (Technique::Set, None) => Idea::TakesChain { numbers: self.clues.len() },
        }
    }

    /// `field` holds what the steps before it have settled. The engine fills in `text`.
    pub(super) fn new(position: &Position, field: &Field, deduction: &Deduction, effort: &Effort) -> Self {
        let (Deduction { technique, clues, claims }, grid) = (deduction, *field.grid());
        let cells = |sites: &mut dyn Iterator<Item = Site>| {
            let mut cells: Vec<Cell> = sites.filter_map(|site| grid.cell(site)).collect();
            cells.order();
            cells
        };
        let claimed = |mine: bool| cells(&mut claims.iter().filter(|claim| claim.1 == mine).map(|claim| claim.0));
        let shape =
            matches!(technique, Technique::Pair | Technique::Set).then(|| patterns::find(field, clues)).flatten();
        let around = clues.iter().flat_map(|&clue| grid.around(clue));
        let mut step = Self {
            safe: claimed(false),
            mines: claimed(true),
            clues: cells(&mut clues.iter().copied()),
            text: String::new(),
            technique: *technique,
            pattern: shape.as_ref().map(|&(pattern, _)| pattern),
            argument: argument(position, field, deduction, effort),
            claims: claims.clone(),
            unseen: around.filter(|&site| field.state(site).is_unseen()).collect(),
            grid,
        };
        step.argument.pattern =
            shape.iter().flat_map(|(_, sites)| sites).filter_map(|&site| number(position, field, site)).collect();
        step
    }
}

fn number(position: &Position, field: &Field, clue: Site) -> Option<Clue> {
    let cell = field.grid().cell(clue)?;
    let Tile::Clue(shows) = position.board()[cell] else { return None };
    Some(Clue { cell, shows: shows.into(), needs: field.state(clue).need() as usize })
}

fn argument(
    position: &Position,
    field: &Field,
    Deduction { technique, clues, claims }: &Deduction,
    effort: &Effort,
) -> Argument {
    let mut clues = clues.clone();
    let mut argument = Argument::default();
    match technique {
        Technique::Flag => return argument,
        Technique::Single => {}
        Technique::Total => {
            clues.order();
            clues = counting::connected(field, &clues).concat().into_iter().map(|index| clues[index]).collect();
            if let Some((links, count)) = counting::count(position, field, &clues, claims, effort) {
                (argument.links, argument.count) = (links, Some(count));
            }
        }
        Technique::Pair | Technique::Set => {
            let links = |clues: &[Site]| {
                let goals = [true, false].into_iter().filter_map(|mine| claims.iter().find(|claim| claim.1 == mine));
                goals
                    .map(|&claim| bounds::argue(field, clues, claim))
                    .collect::<Option<Vec<_>>>()
                    .unwrap_or_default()
                    .concat()
            };
            // Labelled in the order in which they are named, the numbers read A, B, C.
            let first = links(&clues);
            let bounds = first.iter().filter_map(|link| if let Link::Bound(bound) = link { Some(bound) } else { None });
            let named: Vec<Site> = bounds
                .flat_map(|bound| [bound.number].into_iter().chain(bound.given.iter().filter_map(|given| given.set_by)))
                .map(|index| clues[index])
                .collect();
            clues.order_by_key(|clue| named.iter().position(|other| other == clue));
            argument.links = if first.is_empty() { first } else { links(&clues) };
        }
    }
    argument.numbers = clues.iter().filter_map(|&clue| number(position, field, clue)).collect();
    let is_supposed =
        |site: Site| argument.links.iter().any(|link| matches!(link, Link::Suppose { cell, .. } if *cell == site));
    for cell in field.cells_of(&clues).into_iter().filter(|&cell| !is_supposed(cell)) {
        let numbers: Vec<usize> = (0..clues.len()).filter(|&index| field.grid().is_near(cell, clues[index])).collect();
        match argument.regions.iter_mut().find(|region| region.numbers == numbers) {
            Some(region) => region.cells.push(cell),
            None => argument.regions.push(Region { numbers, cells: vec![cell] }),
        }
    }
    argument.regions.order_by(|one, other| one.numbers.cmp(&other.numbers));
    argument
}
