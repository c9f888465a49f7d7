//! A step's argument as a good player would say it.

use super::argument::{Bound, Count, Group, Limit, Link, Number, Share};
use super::{Kind, Step};
use crate::board::Site;
use crate::wording::{agree, capitalised, counted, listed};

/// How numbers and cells are named.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Naming {
    /// "the 2 at r3c5" and "r2c4 and r2c5", which need no picture.
    Cells,
    /// "A" and "the ab cells".
    Labels,
}

#[derive(Clone, Copy)]
pub(super) struct Speaker<'a> {
    pub step: &'a Step,
    pub naming: Naming,
}

impl Speaker<'_> {
    pub fn sentences(self) -> Vec<String> {
        let argument = &self.step.argument;
        let mut sentences: Vec<String> = match (self.step.kind, &argument.count) {
            (Kind::Flag, _) => vec![format!("The flag at {} is taken on trust.", listed(&self.step.clues))],
            (Kind::Single, _) => vec![self.single()],
            (_, Some(count)) => self.counting(count),
            _ if argument.links.is_empty() => {
                let numbers = listed((0..argument.numbers.len()).map(|number| self.name(number)));
                let total = if self.step.uses_total() { " and the total" } else { "" };
                vec![format!(
                    "This is too tangled to put into words: every layout that fits {numbers}{total} was tried, and in each {}.",
                    self.verdict(&self.step.claims)
                )]
            }
            _ => self
                .reduction()
                .into_iter()
                .chain(self.part_of_pattern())
                .chain(self.links())
                .chain(self.conclusion())
                .collect(),
        };
        sentences.iter_mut().for_each(|sentence| *sentence = capitalised_unless_cell(sentence));
        sentences
    }

    fn name(self, number: usize) -> String {
        let Number { cell, shows, .. } = self.step.argument.numbers[number];
        let label = self.step.argument.label(number).filter(|_| self.naming == Naming::Labels);
        label.map_or(format!("the {shows} at {cell}"), String::from)
    }

    /// "needs 2 mines", "needs 1 more".
    fn needs(self, number: usize) -> String {
        let Number { shows, needs, .. } = self.step.argument.numbers[number];
        if needs < shows { format!("needs {needs} more") } else { format!("needs {}", counted(needs, "mine")) }
    }

    /// The names of cells, with the unseen ones as one and those beyond a crop as another.
    fn names(self, sites: impl Iterator<Item = Site>) -> Vec<String> {
        let (unseen, others): (Vec<Site>, Vec<Site>) = sites.partition(|site| self.step.unseen.contains(site));
        let mut cells: Vec<_> = others.into_iter().map(|site| self.step.grid.cell(site)).collect();
        cells.sort_unstable();
        let outside = cells.iter().filter(|cell| cell.is_none()).count();
        let unseen = (!unseen.is_empty()).then(|| counted(unseen.len(), "unseen cell"));
        let beyond = (outside > 0).then(|| format!("{} beyond the edge", counted(outside, "cell")));
        cells.iter().flatten().map(ToString::to_string).chain(unseen).chain(beyond).collect()
    }

    /// "the ab cells", or the cells by name.
    fn place(self, sites: &[Site]) -> String {
        let argument = &self.step.argument;
        // A region that lies beyond the crop is not in the picture.
        let is_drawn =
            |cells: &[Site]| cells.iter().all(|&cell| sites.contains(&cell) && self.step.grid.cell(cell).is_some());
        let regions: Vec<_> =
            argument.regions.iter().filter(|region| self.naming == Naming::Labels && is_drawn(&region.cells)).collect();
        let tagged = regions.iter().map(|region| region.cells.len()).sum::<usize>();
        let tags = (tagged > 0).then(|| {
            format!(
                "the {} {}",
                listed(regions.iter().map(|region| argument.tag(region))),
                agree(tagged, "cell", "cells")
            )
        });
        let others = sites.iter().copied().filter(|site| regions.iter().all(|region| !region.cells.contains(site)));
        listed(tags.into_iter().chain(self.names(others)))
    }

    /// "r1c2 and r1c4 are mines, and r1c3 is safe".
    fn verdict(self, claims: &[(Site, bool)]) -> String {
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

    /// That all of `cells` are mines or safe. Those that the step claims are named.
    fn outcome(self, cells: &[Site], mine: bool, subject: &str) -> String {
        let claimed: Vec<(Site, bool)> =
            self.step.claims.iter().copied().filter(|claim| claim.1 == mine && cells.contains(&claim.0)).collect();
        match claimed.len() == cells.len() {
            true => self.verdict(&claimed),
            false => {
                let are = if mine { "are all mines" } else { "are all safe" };
                let are = if cells.len() == 2 { are.replace("all", "both") } else { are.to_owned() };
                let names = self.names(claimed.iter().map(|claim| claim.0));
                match names.iter().all(|name| subject.split([' ', ',']).any(|word| word == name)) {
                    true => format!("{subject} {are}"),
                    false => format!("{subject} {are}, {} among them", listed(names)),
                }
            }
        }
    }

    fn single(self) -> String {
        let (Number { shows, needs, .. }, name) = (self.step.argument.numbers[0], self.name(0));
        let cells: Vec<Site> = self.step.argument.regions.iter().flat_map(|region| region.cells.clone()).collect();
        match (shows, needs) {
            (0, _) => format!("{name} touches no mine, so {}.", self.outcome(&cells, false, "the cells around it")),
            (1, 0) => format!("{name} already has its mine, so {}.", self.outcome(&cells, false, "its other cells")),
            (_, 0) => {
                format!("{name} already has its {shows} mines, so {}.", self.outcome(&cells, false, "its other cells"))
            }
            _ => format!(
                "{name} {} and has only {} left, so {}.",
                self.needs(0),
                counted(needs, "cell"),
                self.outcome(&cells, true, "they")
            ),
        }
    }

    /// What the numbers come to once their known mines are taken off, if that changes any.
    fn reduction(self) -> Option<String> {
        let argument = &self.step.argument;
        let is_reduced = |number: &Number| number.needs < number.shows;
        let run = |of: fn(&Number) -> usize| {
            argument.pattern.iter().map(|number| of(number).to_string()).collect::<Vec<String>>().join("-")
        };
        let is_numeric = self.step.pattern.is_some_and(|name| name.starts_with(|first: char| first.is_ascii_digit()));
        if is_numeric && argument.pattern.iter().any(is_reduced) {
            let (first, last) = (argument.pattern[0].cell, argument.pattern[argument.pattern.len() - 1].cell);
            return Some(format!(
                "Subtract the known mines, and the {} at {first} to {last} becomes {}.",
                run(|number| number.shows),
                run(|number| number.needs)
            ));
        }
        let reduced = (0..argument.numbers.len())
            .filter(|&index| is_reduced(&argument.numbers[index]) && self.naming == Naming::Labels);
        let has = |index: usize| {
            let Number { shows, needs, .. } = argument.numbers[index];
            format!("{} has {} of its {shows}", self.name(index), shows - needs)
        };
        Some(listed(reduced.map(has)))
            .filter(|list| !list.is_empty())
            .map(|list| format!("Counting known mines, {list}."))
    }

    fn part_of_pattern(self) -> Option<String> {
        let argument = &self.step.argument;
        (argument.pattern.len() > argument.numbers.len())
            .then(|| format!("Only {} of the pattern's numbers are needed here.", argument.numbers.len()))
    }

    fn links(self) -> Vec<String> {
        let links = &self.step.argument.links;
        let is_supposed = matches!(links.first(), Some(Link::Suppose { .. }));
        let sentence = |link: &Link| match *link {
            Link::Suppose { cell, mine, depth } => {
                let supposition = format!(
                    "{} were {}",
                    listed(self.names([cell].into_iter())),
                    if mine { "a mine" } else { "clear" }
                );
                match (depth, mine) {
                    (0, _) => format!("Suppose {supposition}."),
                    (_, true) => format!("There are two cases. First, suppose too that {supposition}."),
                    (_, false) => format!("Second, suppose instead that {supposition}."),
                }
            }
            Link::Bound(ref bound) => self.bound(bound, is_supposed),
        };
        links.iter().map(sentence).collect()
    }

    /// What a broken supposition shows.
    fn conclusion(self) -> Option<String> {
        let &Link::Suppose { cell, mine, .. } = self.step.argument.links.first()? else { return None };
        let others: Vec<(Site, bool)> = self.step.claims.iter().copied().filter(|claim| claim.0 != cell).collect();
        let alike =
            if others.is_empty() { String::new() } else { format!(" In the same way, {}.", self.verdict(&others)) };
        Some(format!("So {}.{alike}", self.verdict(&[(cell, !mine)])))
    }

    /// "B needs 2 mines, and gets at most 1 from the ab cells, so r1c3 is a mine."
    fn bound(self, bound: &Bound, is_supposed: bool) -> String {
        let (start, place) =
            (format!("{} {}", self.name(bound.number), self.needs(bound.number)), self.place(&bound.cells));
        let mut given = bound.given.clone();
        if bound.is_broken() && bound.limit == Limit::AtLeast && !bound.cells.is_empty() {
            given.push(Share { cells: bound.cells.clone(), mines: bound.cells.len() as i32, set_by: None });
        }
        let share = |share: &Share| {
            let (place, mines) = (self.place(&share.cells), share.mines);
            match (bound.limit, share.set_by) {
                (Limit::AtLeast, Some(other)) => {
                    format!("at most {mines} from {place} ({} allows no more)", self.name(other))
                }
                (Limit::AtLeast, None) if mines == 0 => format!("none from {place}"),
                (Limit::AtLeast, None) => format!("at most {mines} from {place}"),
                (Limit::AtMost, _) if mines == share.cells.len() as i32 || bound.mines == 0 => {
                    format!("{mines} from {place}")
                }
                (Limit::AtMost, _) => format!("at least {mines} from {place}"),
            }
        };
        let gets = if given.is_empty() {
            String::new()
        } else {
            format!(
                " and {} {}",
                if bound.limit == Limit::AtMost && bound.mines == 0 { "already gets" } else { "gets" },
                listed(given.iter().map(share))
            )
        };
        let holds = agree(bound.cells.len(), "holds", "hold");
        let is_claimed = |mine: bool| {
            !is_supposed
                && self.step.claims.iter().any(|&(cell, is_mine)| is_mine == mine && bound.cells.contains(&cell))
        };
        let outcome = match (bound.limit, bound.settles()) {
            _ if bound.is_broken() => {
                let fault = if bound.limit == Limit::AtLeast { "too few" } else { "too many" };
                return format!("But {start}{gets}, which is {fault}.");
            }
            (_, Some(mine)) if is_claimed(mine) => self.outcome(&bound.cells, mine, &place),
            (_, Some(false)) => format!("{place} {holds} none"),
            (Limit::AtLeast, _) if given.is_empty() => return format!("{start}, which can only be in {place}."),
            (_, Some(true)) => format!("{place} must be {}", agree(bound.cells.len(), "a mine", "mines")),
            (Limit::AtLeast, None) => format!("{place} {holds} at least {}", bound.mines),
            (Limit::AtMost, None) => format!("{place} {holds} at most {}", bound.mines),
        };
        format!("{start}{gets}, so {outcome}.")
    }

    fn counting(self, count: &Count) -> Vec<String> {
        let Count { total, counter, unflagged, unproven, left, ref groups, elsewhere, supposed } = *count;
        let changes = [
            (unflagged > 0).then(|| format!("take off {} that you have not flagged", counted(unflagged, "known mine"))),
            (unproven > 0).then(|| format!("add {} that nothing proves", counted(unproven, "flag"))),
        ];
        let changes = listed(changes.into_iter().flatten());
        let remain = format!("{} {} left", counted(left, "mine"), agree(left, "is", "are"));
        // The total need not have come from a counter, so none is cited.
        let (mines, flags) = (counted(total, "mine"), (total as i64 - counter) as usize);
        let start = match flags {
            0 => format!("The board has {mines}."),
            _ => format!("{mines} less {} is {counter}.", counted(flags, "flag")),
        };
        let mut sentences = vec![match changes.is_empty() {
            true => start,
            false => format!("{start} {}: {remain}.", capitalised(&changes)),
        }];
        let verdict = self.verdict(&self.step.claims);
        if self.step.clues.is_empty() {
            let cause = if left == 0 {
                "So".to_owned()
            } else {
                format!("Only {} can hold {}, so", counted(left, "cell"), agree(left, "it", "them"))
            };
            sentences.push(format!("{cause} {verdict}."));
            return sentences;
        }

        let (least, most) =
            groups.iter().fold((supposed, supposed), |(least, most), group| (least + group.least, most + group.most));
        let is_supposed = !self.step.argument.links.is_empty();
        let limit = if least > left || least == left && !is_supposed { Limit::AtLeast } else { Limit::AtMost };
        let terms: Vec<String> = groups.iter().map(|group| self.group(group, limit)).collect();
        if is_supposed {
            sentences.extend(self.links());
            sentences.push(format!("That places {} so far.", counted(supposed, "mine")));
        }
        let besides = if is_supposed { "Besides those, " } else { "" };
        sentences.extend((!terms.is_empty()).then(|| format!("{besides}{}.", terms.join("; "))));
        let others = if elsewhere == 1 {
            "only other hidden cell on the board".to_owned()
        } else {
            format!("{elsewhere} other hidden cells on the board")
        };
        let apart = if groups.len() > 1 { "They share no cells, so that" } else { "That" };
        sentences.push(match (is_supposed, limit) {
            (false, Limit::AtLeast) => {
                format!("{apart} uses up the mines that are left. Every other hidden cell is safe, so {verdict}.")
            }
            (false, Limit::AtMost) => {
                format!(
                    "{apart} is {}{most} of the {left}, and the {others} must hold the rest: {verdict}.",
                    if least < most { "at most " } else { "" }
                )
            }
            (true, Limit::AtLeast) => format!("{apart} makes at least {least}, more than the {left} left."),
            (true, Limit::AtMost) if most + elsewhere < left => {
                let others =
                    if elsewhere > 0 { format!(", or {} with the {others}", most + elsewhere) } else { String::new() };
                format!("{apart} makes at most {most}{others}: fewer than the {left} left.")
            }
            (true, Limit::AtMost) => format!("They can make fewer than {left} or more, but never exactly {left}."),
        });
        sentences.extend(self.conclusion());
        sentences
    }

    /// "A needs 2 mines", or "B and C need 2 + 1, and sharing saves at most 1, so they take at least 2".
    fn group(self, group: &Group, limit: Limit) -> String {
        let (who, sum) =
            (listed(group.numbers.iter().map(|&number| self.name(number))), group.needs.iter().sum::<usize>());
        let terms = group.needs.iter().map(usize::to_string).collect::<Vec<String>>().join(" + ");
        match (&group.numbers[..], limit) {
            (&[number], _) if sum == self.step.argument.numbers[number].needs => {
                format!("{who} {}", self.needs(number))
            }
            ([_], _) => format!("{who} still needs {sum}"),
            (_, Limit::AtLeast) => format!(
                "{who} need {terms}, and at most {} can count for two of them, so they take at least {}",
                sum - group.least,
                group.least
            ),
            (_, Limit::AtMost) => format!(
                "{who} need {terms}, and at least {} must count for two of them, so they hold at most {}",
                sum - group.most,
                group.most
            ),
        }
    }
}

/// A sentence may start with a cell's name, which stays as it is.
fn capitalised_unless_cell(sentence: &str) -> String {
    if sentence.strip_prefix('r').is_some_and(|rest| rest.starts_with(|next: char| next.is_ascii_digit())) {
        sentence.to_owned()
    } else {
        capitalised(sentence)
    }
}
