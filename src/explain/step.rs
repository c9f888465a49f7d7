//! From a deduction to a step: its cells, its pattern, its argument and its words.

use super::argument::{Argument, Link, Number, Region};
use super::words::{Naming, Speaker};
use super::{Deduction, Kind, bounds, counting, patterns};
use crate::board::{Cell, Grid, Position, Site, Tile};
use crate::solve::Field;
use crate::work::Effort;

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
    pub(crate) kind: Kind,
    pub(crate) pattern: Option<&'static str>,
    pub(crate) argument: Argument,
    pub(crate) claims: Vec<(Site, bool)>,
    /// The unseen cells that its clues touch.
    pub(crate) unseen: Vec<Site>,
    pub(crate) grid: Grid,
}

impl Step {
    /// The name that players have for its shape, such as `1-2-1`.
    pub fn pattern(&self) -> Option<&str> {
        self.pattern
    }

    /// Whether it needs the total number of mines.
    pub fn uses_total(&self) -> bool {
        self.kind == Kind::Total
    }

    /// Whether it takes only one number, or a trusted flag.
    pub fn is_routine(&self) -> bool {
        self.kind.is_routine()
    }

    /// Its sentences for beside a picture in which its numbers and regions are labelled.
    pub(crate) fn labelled_sentences(&self) -> Vec<String> {
        Speaker { step: self, naming: if self.argument.is_labelled() { Naming::Labels } else { Naming::Cells } }
            .sentences()
    }

    /// `field` holds what the steps before it have settled.
    pub(super) fn new(position: &Position, field: &Field, deduction: &Deduction, effort: &Effort) -> Self {
        let (Deduction { kind, clues, claims }, grid) = (deduction, *field.grid());
        let cells = |sites: &mut dyn Iterator<Item = Site>| {
            let mut cells: Vec<Cell> = sites.filter_map(|site| grid.cell(site)).collect();
            cells.sort_unstable();
            cells
        };
        let claimed = |mine: bool| cells(&mut claims.iter().filter(|claim| claim.1 == mine).map(|claim| claim.0));
        let shape = matches!(kind, Kind::Pair | Kind::Set).then(|| patterns::find(field, clues)).flatten();
        let mut step = Self {
            safe: claimed(false),
            mines: claimed(true),
            clues: cells(&mut clues.iter().copied()),
            text: String::new(),
            kind: *kind,
            pattern: shape.as_ref().map(|&(name, _)| name).or((*kind == Kind::Total).then_some("mine counting")),
            argument: argument(position, field, deduction, effort),
            claims: claims.clone(),
            unseen: clues
                .iter()
                .flat_map(|&clue| grid.around(clue))
                .filter(|&site| field.spot(site).is_unseen())
                .collect(),
            grid,
        };
        step.argument.pattern =
            shape.iter().flat_map(|(_, sites)| sites).filter_map(|&site| number(position, field, site)).collect();
        step.text = Speaker { step: &step, naming: Naming::Cells }.sentences().join(" ");
        step
    }
}

fn number(position: &Position, field: &Field, clue: Site) -> Option<Number> {
    let cell = field.grid().cell(clue)?;
    let Tile::Clue(shows) = position.board()[cell] else { return None };
    Some(Number { cell, shows: shows.into(), needs: field.spot(clue).need() as usize })
}

fn argument(
    position: &Position,
    field: &Field,
    Deduction { kind, clues, claims }: &Deduction,
    effort: &Effort,
) -> Argument {
    let mut clues = clues.clone();
    let mut argument = Argument::default();
    match kind {
        Kind::Flag => return argument,
        Kind::Single => {}
        Kind::Total => {
            clues.sort_unstable();
            clues = counting::connected(field, &clues).concat().into_iter().map(|index| clues[index]).collect();
            if let Some((links, count)) = counting::count(position, field, &clues, claims, effort) {
                (argument.links, argument.count) = (links, Some(count));
            }
        }
        Kind::Pair | Kind::Set => {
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
                .flat_map(|bound| [bound.number].into_iter().chain(bound.given.iter().filter_map(|share| share.set_by)))
                .map(|index| clues[index])
                .collect();
            clues.sort_by_key(|clue| named.iter().position(|other| other == clue));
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
    argument.regions.sort_by(|one, other| one.numbers.cmp(&other.numbers));
    argument
}
