//! Walks through why the opposite of a claim fails, for steps of three clues or more.

use std::collections::BTreeSet;

use super::words::{Speaker, mines};
use crate::board::Site;
use crate::wording::{agree, listed, spelled};

/// How many times a walk may split into cases.
const SPLITS: usize = 2;
/// A longer walk is shortened in the middle.
const LONGEST: usize = 12;
/// More clues than this are not walked through.
const MOST_CLUES: usize = 60;

/// What one clue still asks for under the supposition: `need` mines among `cells`.
#[derive(Clone, Debug)]
struct Demand {
    clue: Site,
    cells: Vec<Site>,
    need: i32,
    /// The sentences that brought it to this.
    because: BTreeSet<usize>,
}

#[derive(Clone)]
struct Walk<'a> {
    speaker: Speaker<'a>,
    demands: Vec<Demand>,
    sentences: Vec<String>,
}

pub(super) fn walk_through(speaker: Speaker<'_>, clues: &[Site], claims: &[(Site, bool)]) -> String {
    let demand = |&clue: &Site| {
        let (cells, need) = (speaker.field.unknowns_around(clue).collect(), speaker.field.spot(clue).need());
        Demand { clue, cells, need, because: BTreeSet::new() }
    };
    let walk = Walk { speaker, demands: clues.iter().map(demand).collect(), sentences: Vec::new() };
    let (site, mine) = claims[0];
    let told = (clues.len() <= MOST_CLUES).then(|| walk.suppose((site, !mine), SPLITS)).flatten();
    let mut sentences = told.unwrap_or_else(|| {
        vec![format!(
            "Then every way to place the other mines breaks one of these clues: {}.",
            listed(clues.iter().map(|&clue| speaker.clue(clue)))
        )]
    });
    if sentences.len() > LONGEST {
        sentences.splice(LONGEST - 4..sentences.len() - 3, ["It goes on like that.".to_owned()]);
    }
    let alike = if claims.len() > 1 {
        format!(" In just the same way, {}.", speaker.verdict(&claims[1..]))
    } else {
        String::new()
    };
    format!(
        "Suppose {}. {} So {}.{alike}",
        speaker.verdict(&[(site, !mine)]),
        sentences.join(" "),
        speaker.verdict(&claims[..1])
    )
}

impl Walk<'_> {
    /// The sentences that lead from a supposition to a broken clue, leaving out the ones that play no part.
    fn suppose(mut self, supposition: (Site, bool), splits: usize) -> Option<Vec<String>> {
        self.settle(&[supposition], &BTreeSet::new());
        let (because, ending) = loop {
            if let Some((because, sentence)) = self.broken() {
                break (because, vec![sentence]);
            }
            if !self.use_one() && !self.use_two() {
                break (
                    self.demands.iter().flat_map(|demand| demand.because.clone()).collect(),
                    self.split(splits.checked_sub(1)?)?,
                );
            }
        };
        Some(
            because
                .into_iter()
                .map(|index| self.sentences[index].clone())
                .filter(|text| !text.is_empty())
                .chain(ending)
                .collect(),
        )
    }

    fn split(&self, splits: usize) -> Option<Vec<String>> {
        let cell = self
            .demands
            .iter()
            .filter(|demand| !demand.cells.is_empty())
            .min_by_key(|demand| demand.cells.len())?
            .cells[0];
        let mut told = Vec::new();
        for (mine, lead) in [(true, "Now if"), (false, "And if instead")] {
            // What has been said already is not said again.
            let case = Walk { sentences: vec![String::new(); self.sentences.len()], ..self.clone() };
            let mut sentences = case.suppose((cell, mine), splits)?;
            let first = sentences[0].split_once(' ').map_or("", |(_, rest)| rest).to_owned();
            sentences[0] = format!("{lead} {}, {first}", self.speaker.verdict(&[(cell, mine)]));
            told.extend(sentences);
        }
        Some(told)
    }

    fn settle(&mut self, claims: &[(Site, bool)], because: &BTreeSet<usize>) {
        for demand in &mut self.demands {
            for &(site, mine) in claims {
                if let Some(place) = demand.cells.iter().position(|&cell| cell == site) {
                    demand.cells.remove(place);
                    demand.need -= i32::from(mine);
                    demand.because.extend(because);
                }
            }
        }
    }

    /// Records a sentence that rests on some demands, and returns all that it stands for.
    fn say(&mut self, sentence: String, demands: &[usize]) -> BTreeSet<usize> {
        self.sentences.push(sentence);
        demands
            .iter()
            .flat_map(|&index| self.demands[index].because.clone())
            .chain([self.sentences.len() - 1])
            .collect()
    }

    fn name(&self, index: usize) -> String {
        self.speaker.clue(self.demands[index].clue)
    }

    /// "needs one more mine in r1c2 or r1c3".
    fn wants(&self, index: usize) -> String {
        let Demand { clue, cells, need, .. } = &self.demands[index];
        let mut among = listed(self.speaker.names(cells.iter().copied()));
        if *need == 1 {
            among = among.replace(" and ", " or ");
        }
        format!(
            "needs {} {} {among}",
            mines(*need as usize, (*need as usize) < self.speaker.number(*clue)),
            agree(*need as usize, "in", "among")
        )
    }

    fn broken(&self) -> Option<(BTreeSet<usize>, String)> {
        if let Some(index) =
            self.demands.iter().position(|demand| demand.need < 0 || demand.need > demand.cells.len() as i32)
        {
            let Demand { cells, need, because, .. } = &self.demands[index];
            let fault = match (*need, cells.len()) {
                (..0, _) => "has too many mines".to_owned(),
                (need, 0) => format!("still needs {} and has no cell left", mines(need as usize, false)),
                (need, left) => format!(
                    "still needs {} and has only {} {} left",
                    mines(need as usize, false),
                    spelled(left),
                    agree(left, "cell", "cells")
                ),
            };
            return Some((because.clone(), format!("But {} {fault}.", self.name(index))));
        }
        let (one, other, own) = self.pairs().find(|(one, other, own)| self.excess(*one, *other) > own.len() as i32)?;
        let (allowed, there) =
            (self.demands[other].need as usize, if own.is_empty() { "there" } else { "in the cells they share" });
        let allows = if allowed == 0 { "none".to_owned() } else { format!("only {}", spelled(allowed)) };
        let sentence =
            format!("But {} {}, and {} allows {allows} {there}.", self.name(one), self.wants(one), self.name(other));
        Some((&self.demands[one].because | &self.demands[other].because, sentence))
    }

    /// Ordered pairs of demands that share a cell, with the cells that only the first has.
    fn pairs(&self) -> impl Iterator<Item = (usize, usize, Vec<Site>)> {
        let all = (0..self.demands.len()).flat_map(|one| (0..self.demands.len()).map(move |other| (one, other)));
        let pairs = all.filter(|(one, other)| one != other).map(|(one, other)| (one, other, self.only(one, other)));
        pairs.filter(|(one, _, own)| own.len() < self.demands[*one].cells.len())
    }

    fn only(&self, one: usize, other: usize) -> Vec<Site> {
        self.demands[one].cells.iter().copied().filter(|cell| !self.demands[other].cells.contains(cell)).collect()
    }

    fn excess(&self, one: usize, other: usize) -> i32 {
        self.demands[one].need - self.demands[other].need
    }

    /// The claims that some other demand cares about. The rest would only lengthen the sentence.
    fn worth_saying(&self, claims: &[(Site, bool)], users: &[usize]) -> Vec<(Site, bool)> {
        let others = || self.demands.iter().enumerate().filter(|(index, _)| !users.contains(index));
        let used: Vec<(Site, bool)> = claims
            .iter()
            .copied()
            .filter(|(site, _)| others().any(|(_, demand)| demand.cells.contains(site)))
            .collect();
        if used.is_empty() { claims.to_vec() } else { used }
    }

    fn use_one(&mut self) -> bool {
        let decided = |demand: &Demand| {
            !demand.cells.is_empty() && (demand.need == 0 || demand.need == demand.cells.len() as i32)
        };
        let Some(index) = self.demands.iter().position(decided) else { return false };
        let mine = self.demands[index].need > 0;
        let claims: Vec<(Site, bool)> = self.demands[index].cells.iter().map(|&cell| (cell, mine)).collect();
        let (state, verdict) = (
            if mine { "needs every cell it has left" } else { "is full" },
            self.speaker.verdict(&self.worth_saying(&claims, &[index])),
        );
        let because = self.say(format!("Then {} {state}, so {verdict}.", self.name(index)), &[index]);
        self.settle(&claims, &because);
        true
    }

    fn use_two(&mut self) -> bool {
        let forcing = self.pairs().find(|(one, other, own)| {
            self.excess(*one, *other) == own.len() as i32 && own.len() + self.only(*other, *one).len() > 0
        });
        if let Some((one, other, own)) = forcing {
            let claims: Vec<(Site, bool)> = own
                .iter()
                .map(|&cell| (cell, true))
                .chain(self.only(other, one).into_iter().map(|cell| (cell, false)))
                .collect();
            let link = match own.is_empty() {
                true => format!("which uses up {}", self.name(other)),
                false => format!(
                    "and {} allows only {} in the cells they share",
                    self.name(other),
                    spelled(self.demands[other].need as usize)
                ),
            };
            let verdict = self.speaker.verdict(&self.worth_saying(&claims, &[one, other]));
            let because =
                self.say(format!("Then {} {}, {link}, so {verdict}.", self.name(one), self.wants(one)), &[one, other]);
            self.settle(&claims, &because);
            return true;
        }
        let Some((inner, outer, _)) =
            self.pairs().find(|(one, other, own)| own.is_empty() && !self.only(*other, *one).is_empty())
        else {
            return false;
        };
        (self.demands[outer].cells, self.demands[outer].need) = (self.only(outer, inner), self.excess(outer, inner));
        let sentence =
            format!("Then, as {} {}, {} {}.", self.name(inner), self.wants(inner), self.name(outer), self.wants(outer));
        self.demands[outer].because = self.say(sentence, &[inner, outer]);
        true
    }
}
