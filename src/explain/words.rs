//! A deduction as a good player would say it.

use super::mistake::named;
use super::{Deduction, Kind, Step, refute};
use crate::board::{Cell, Position, Site, Tile};
use crate::solve::{Analyst, Field};
use crate::wording::{agree, capitalised, counted, listed, spelled};
use crate::work::Effort;

/// Names things on a board, given what has been settled so far.
#[derive(Clone, Copy)]
pub(super) struct Speaker<'a> {
    pub position: &'a Position,
    pub field: &'a Field,
}

pub(super) fn step(position: &Position, field: &Field, deduction: &Deduction, effort: &Effort) -> Step {
    let (speaker, Deduction { kind, clues, claims }) = (Speaker { position, field }, deduction);
    let cells = |sites: &mut dyn Iterator<Item = Site>| {
        let mut cells: Vec<Cell> = sites.filter_map(|site| field.grid().cell(site)).collect();
        cells.sort_unstable();
        cells
    };
    let claimed = |mine: bool| cells(&mut claims.iter().filter(|claim| claim.1 == mine).map(|claim| claim.0));
    let (text, pattern) = match kind {
        Kind::Flag => (format!("{} is taken on trust.", capitalised(&speaker.clue(clues[0]))), None),
        Kind::Single => (speaker.single(clues[0], claims), None),
        Kind::Pair => (speaker.pair(clues[0], clues[1], claims), speaker.pattern(clues[0], clues[1])),
        Kind::Set => (refute::walk_through(speaker, clues, claims), None),
        Kind::Total => (speaker.total(clues, claims, effort), Some("mine counting")),
    };
    Step {
        kind: *kind,
        safe: claimed(false),
        mines: claimed(true),
        clues: cells(&mut clues.iter().copied()),
        pattern,
        text,
    }
}

/// "one mine", "two more mines".
pub(super) fn mines(count: usize, more: bool) -> String {
    format!("{}{} {}", spelled(count), if more { " more" } else { "" }, agree(count, "mine", "mines"))
}

impl Speaker<'_> {
    /// "the 2 at r3c5".
    pub fn clue(self, site: Site) -> String {
        self.field.grid().cell(site).map_or_else(String::new, |cell| named(self.position, cell))
    }

    pub fn number(self, clue: Site) -> usize {
        match self.field.grid().cell(clue).map(|cell| self.position.board()[cell]) {
            Some(Tile::Clue(number)) => number.into(),
            _ => 0,
        }
    }

    fn need(self, clue: Site) -> usize {
        self.field.spot(clue).need() as usize
    }

    /// "two mines", or "one more mine" if the clue already has some.
    fn needs(self, clue: Site) -> String {
        mines(self.need(clue), self.need(clue) < self.number(clue))
    }

    /// The names of cells, with those beyond a crop as one.
    pub fn names(self, sites: impl Iterator<Item = Site>) -> Vec<String> {
        let mut cells: Vec<Option<Cell>> = sites.map(|site| self.field.grid().cell(site)).collect();
        cells.sort_unstable();
        let unseen = cells.iter().filter(|cell| cell.is_none()).count();
        let beyond =
            (unseen > 0).then(|| format!("{} {} beyond the edge", spelled(unseen), agree(unseen, "cell", "cells")));
        cells.iter().flatten().map(Cell::to_string).chain(beyond).collect()
    }

    /// "r1c2 and r1c4 are mines and r1c3 is safe".
    pub fn verdict(self, claims: &[(Site, bool)]) -> String {
        let part = |mine: bool, one: &str, many: &str| {
            let sites = || claims.iter().filter(|claim| claim.1 == mine).map(|claim| claim.0);
            (sites().count() > 0)
                .then(|| format!("{} {}", listed(self.names(sites())), agree(sites().count(), one, many)))
        };
        [part(true, "is a mine", "are mines"), part(false, "is safe", "are safe")]
            .into_iter()
            .flatten()
            .collect::<Vec<String>>()
            .join(", and ")
    }

    fn single(self, clue: Site, claims: &[(Site, bool)]) -> String {
        let (number, need) = (self.number(clue), self.need(clue));
        let fact = match (number, need) {
            (0, _) => "touches no mine".to_owned(),
            (1, 0) => "already has its mine".to_owned(),
            (_, 0) => format!("already has its {}", mines(number, false)),
            _ => format!(
                "needs {} and has only {} {} left",
                self.needs(clue),
                spelled(need),
                agree(need, "cell", "cells")
            ),
        };
        format!("{} {fact}, so {}.", capitalised(&self.clue(clue)), self.verdict(claims))
    }

    fn pair(self, fills: Site, empties: Site, claims: &[(Site, bool)]) -> String {
        let (found, freed): (Vec<_>, Vec<_>) = claims.iter().partition(|claim| claim.1);
        let (start, other, shared) = (
            format!("{} needs {}", capitalised(&self.clue(fills)), self.needs(fills)),
            self.clue(empties),
            self.need(empties),
        );
        let own = self.need(fills) - shared;
        let used_up = format!("That uses up the {}, so {}.", self.number(empties), self.verdict(&freed));
        if own == 0 {
            let wherever = agree(shared, "wherever it is, it touches", "wherever they are, they touch");
            return format!("{start}, and {wherever} {other} too. {used_up}");
        }
        if found.is_empty() {
            let room = format!("has room for only {} away from {other}", spelled(own));
            return format!("{start} and {room}, so the cells they share hold {}. {used_up}", spelled(shared));
        }
        let first = format!(
            "{start}, and {other} allows only {} in the cells they share, so {}.",
            spelled(shared),
            self.verdict(&found)
        );
        if freed.is_empty() { first } else { format!("{first} {used_up}") }
    }

    /// The name of the run of clues that a pair lies in, by what they still need.
    fn pattern(self, fills: Site, empties: Site) -> Option<&'static str> {
        let (stride, along) = (self.field.grid().stride() as i32, fills.0 as i32 - empties.0 as i32);
        let across = if along.abs() == 1 { stride } else { 1 };
        let need_at = |steps: i32| {
            let spot = self.field.spots().get(empties.offset(steps * along).index())?;
            (spot.is_clue() && spot.unknown_count() > spot.need()).then(|| spot.need())
        };
        // The longer patterns hold only along a wall: each 2 has just three unknown cells, all on one side.
        let faces = |side: i32, steps: i32| {
            let clue = empties.offset(steps * along);
            self.field
                .unknowns_around(clue)
                .all(|cell| [-along, 0, along].iter().any(|&shift| cell == clue.offset(side + shift)))
        };
        let wall = |twos: i32| [across, -across].into_iter().any(|side| (1..=twos).all(|steps| faces(side, steps)));
        match [0, 1, 2, 3].map(need_at) {
            _ if along.abs() != 1 && along.abs() != stride => None,
            [Some(1), Some(2), Some(1), _] if wall(1) => Some("1-2-1"),
            [Some(1), Some(2), Some(2), Some(1)] if wall(2) => Some("1-2-2-1"),
            [Some(1), Some(2), ..] => Some("1-2"),
            [Some(1), Some(1), ..] => Some("1-1"),
            _ => None,
        }
    }

    fn total(self, clues: &[Site], claims: &[(Site, bool)], effort: &Effort) -> String {
        let (total, known) = (self.field.total().unwrap_or(0), self.field.known_mines());
        let (left, verdict) = (total - known, self.verdict(claims));
        let stock = match known {
            0 => format!("The board has {}", counted(total, "mine")),
            _ if left == 0 => format!(
                "{} known",
                if total == 1 { "The only mine is".to_owned() } else { format!("All {total} mines are") }
            ),
            _ => format!("With {known} of the {total} mines known, {left} {} left", agree(left, "is", "are")),
        };
        if clues.is_empty() {
            let cells = if left == 0 {
                String::new()
            } else {
                format!(", and just {} to hold {}", counted(left, "cell"), agree(left, "it", "them"))
            };
            return format!("{stock}{cells}, so {verdict}.");
        }
        let mut sorted = clues.to_vec();
        sorted.sort_unstable();
        let (who, one) = (listed(sorted.iter().map(|&clue| self.clue(clue))), clues.len());
        let (need, hold) = (agree(one, "needs", "together need"), agree(one, "holds", "together hold"));
        let elsewhere = self.field.unknown() - self.field.cells_of(clues).len();
        let others = counted(elsewhere, "other cell");
        let range = |assumption: Option<(Site, bool)>| {
            let mut analyst = Analyst::default();
            analyst.field.copy_from(self.field);
            analyst.field.settle_all(assumption.into_iter());
            analyst.field.relax(|clue| clues.contains(&clue), false);
            let counted = analyst.count(effort) == Ok(true);
            let (found, (least, most)) = (
                analyst.field.known_mines() - known,
                if counted { analyst.counter.mines_range() } else { return None },
            );
            Some((found + least, found + most))
        };
        let away = |&(site, _): &(Site, bool)| clues.iter().all(|&clue| !self.field.grid().is_near(site, clue));
        let (site, mine) = *claims.iter().find(|claim| !away(claim)).unwrap_or(&claims[0]);
        let supposing =
            format!("If {} were {}", listed(self.names([site].into_iter())), if mine { "safe" } else { "a mine" });
        let argument = match (range(None), range(Some((site, !mine)))) {
            (Some((least, _)), _) if least == left => {
                let tight =
                    if claims.iter().all(away) { "which leaves none for elsewhere" } else { "with none to spare" };
                format!("{} {need} at least {least}, {tight}, so", capitalised(&who))
            }
            (Some((_, most)), _) if most == left && elsewhere > 0 => {
                format!(
                    "{} {hold} at most {}, and it takes the {others} to hold the rest, so",
                    capitalised(&who),
                    most - elsewhere
                )
            }
            (_, Some((least, _))) if least > left => {
                format!("{supposing}, satisfying {who} would take at least {least} in all. So")
            }
            (_, Some((_, most))) if most < left => {
                format!("{supposing}, {who} would leave room for only {most} in all. So")
            }
            _ => format!("{supposing}, no way to satisfy {who} would come to exactly {left}. So"),
        };
        format!("{stock}. {argument} {verdict}.")
    }
}
