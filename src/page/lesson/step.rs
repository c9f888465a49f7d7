//! One step of a proof as slides: a slide for each link of its argument.

use super::passage::{Easel, Hue};
use super::{Slide, Supposed};
use crate::board::{Cell, Site};
use crate::explain::{Bound, Clue, ClueGroup, Limit, Link, MineCount, Step, Technique};
use crate::message::{Message, Value, message};
use crate::order::Order;
use crate::words::Words;

pub(super) struct Teller<'a> {
    step: &'a Step,
    title: String,
    easel: Easel,
    slides: Vec<Slide>,
    /// What the open suppositions make of some cells, each with how many of those it takes.
    supposed: Vec<(Cell, Supposed, usize)>,
    /// The claims that no slide has made yet.
    unsaid: Vec<(Site, bool)>,
}

impl<'a> Teller<'a> {
    pub fn slides(step: &'a Step, words: Words) -> Vec<Slide> {
        let (title, easel, unsaid) = (words.say(step.title()), Easel::new(words), step.claims.clone());
        let mut teller = Self { step, title, easel, slides: Vec::new(), supposed: Vec::new(), unsaid };
        let opening = match (step.technique, &step.argument.count) {
            (Technique::Flag | Technique::Single, _) => vec![alone(step, &mut teller.easel)],
            (_, Some(count)) => teller.counting(count),
            _ if step.argument.links.is_empty() => {
                let numbers = teller.numbers(&Vec::from_iter(0..step.argument.numbers.len()));
                vec![message!(TooTangled { numbers, uses_total: step.uses_total() })]
            }
            _ => {
                if let Some(shape) = pattern(step, &mut teller.easel) {
                    teller.turn(&[shape], &[]);
                }
                teller.links();
                Vec::new()
            }
        };
        teller.conclude(opening);
        teller.slides
    }

    /// Ends a slide, which makes these claims.
    fn turn(&mut self, messages: &[Message], claims: &[(Site, bool)]) {
        let claimed = |mine: bool| {
            self.cells(&claims.iter().filter(|claim| claim.1 == mine).map(|claim| claim.0).collect::<Vec<Site>>())
        };
        let (safe, mines) = (claimed(false), claimed(true));
        let supposed = self.supposed.iter().map(|&(cell, what, _)| (cell, what)).collect();
        let passage = self.easel.finish(messages);
        self.slides.push(Slide { title: self.title.clone(), passage, safe, mines, supposed, known: Vec::new() });
        self.unsaid.retain(|claim| !claims.contains(claim));
    }

    fn cells(&self, sites: &[Site]) -> Vec<Cell> {
        let mut cells: Vec<Cell> = sites.iter().filter_map(|&site| self.step.grid.cell(site)).collect();
        cells.order();
        cells
    }

    fn number(&mut self, number: usize, hue: Hue) -> Value {
        let Clue { cell, shows, .. } = self.step.argument.numbers[number];
        message!(PointedNumber { hue: self.easel.light(hue, vec![cell], None), shows }).into()
    }

    fn numbers(&mut self, numbers: &[usize]) -> Value {
        let cells = numbers.iter().map(|&number| self.step.argument.numbers[number].cell).collect();
        message!(PointedNumbers { hue: self.easel.light(Hue::Blue, cells, None), count: numbers.len() }).into()
    }

    fn needs(&mut self, number: usize) -> Message {
        let Clue { shows, needs, .. } = self.step.argument.numbers[number];
        message!(NumberNeeds { number: self.number(number, Hue::Blue), needs, known: shows - needs })
    }

    /// "the orange cells", and those beyond a crop, which cannot be lit.
    fn place(&mut self, sites: &[Site], holds: Option<String>) -> Vec<Value> {
        let hue = self.easel.hue_for(&self.cells(sites));
        self.place_in(hue, sites, holds)
    }

    fn place_in(&mut self, hue: Hue, sites: &[Site], holds: Option<String>) -> Vec<Value> {
        let cells = self.cells(sites);
        let (count, outside) = (cells.len(), sites.len() - cells.len());
        let lit = (count > 0).then(|| message!(PointedCells { hue: self.easel.light(hue, cells, holds), count }));
        let beyond = (outside > 0).then(|| message!(SomeCellsBeyond { count: outside }));
        lit.into_iter().chain(beyond).map(Value::from).collect()
    }

    fn suppose(&mut self, sites: &[Site], mine: bool, depth: usize) {
        let what = if mine { Supposed::Mine } else { Supposed::Clear };
        self.supposed.extend(self.cells(sites).into_iter().map(|cell| (cell, what, depth)));
    }

    fn links(&mut self) {
        let mut open = 0;
        for link in &self.step.argument.links {
            match *link {
                Link::Suppose { cell, mine, depth } => {
                    self.supposed.retain(|&(.., taken)| taken <= depth);
                    open = depth + 1;
                    self.suppose(&[cell], mine, open);
                    let cell = self.place(&[cell], None);
                    self.easel.conclude();
                    self.turn(&[message!(SupposeCell { cell, mine, depth })], &[]);
                }
                Link::Bound(ref bound) => self.bound(bound, open),
            }
        }
    }

    /// What a number needs, what some of its cells hold, and what follows for the rest. `open` suppositions stand.
    fn bound(&mut self, bound: &Bound, open: usize) {
        let (mut line, mine) = (vec![self.needs(bound.number)], bound.limit == Limit::AtLeast);
        for (index, premise) in bound.premises().iter().enumerate() {
            let (hue, is_open) = (self.easel.hue_for(&self.cells(&premise.cells)), !premise.is_extreme());
            let holds = is_open.then(|| format!("{}{}", if mine { '≤' } else { '≥' }, premise.mines));
            let place = self.place_in(hue, &premise.cells, holds);
            let setter = premise.set_by.map(|other| (self.number(other, hue), self.step.argument.numbers[other]));
            line.push(bound.premise(premise, index, place, setter));
        }
        if bound.is_broken() {
            self.supposed.push((self.step.argument.numbers[bound.number].cell, Supposed::Broken, usize::MAX));
            line.push(message!(NumberBreaks { is_short: mine }));
            self.turn(&line, &[]);
            self.supposed.pop();
            return;
        }
        let sign = if !mine {
            '≤'
        } else if bound.given.is_empty() {
            '='
        } else {
            '≥'
        };
        let place = self.place(&bound.cells, bound.settles().is_none().then(|| format!("{sign}{}", bound.mines)));
        if !self.cells(&bound.cells).is_empty() {
            self.easel.conclude();
        }
        let mut claims = Vec::new();
        match bound.settles() {
            Some(mine) if open > 0 => self.suppose(&bound.cells, mine, open),
            Some(mine) => {
                claims.extend(self.unsaid.iter().filter(|&&(site, is)| is == mine && bound.cells.contains(&site)))
            }
            None => {}
        }
        line.push(match bound.settles().filter(|_| open == 0) {
            Some(mine) => message!(SoTheyAre { cells: place, count: bound.cells.len(), mine }),
            None => bound.consequence(place),
        });
        self.turn(&line, &claims);
    }

    /// All but the last slide of a count, and the sentences that that one opens with.
    fn counting(&mut self, count: &MineCount) -> Vec<Message> {
        let start = count.opening(self.step.clues.is_empty());
        if self.step.clues.is_empty() {
            return start;
        }
        self.turn(&start, &[]);
        self.links();
        let is_supposed = self.step.supposed().is_some();
        if is_supposed {
            self.turn(&[message!(CountSupposed { supposed: count.supposed })], &[]);
        }
        let (limit, mut sum) = (count.limit(is_supposed), count.supposed);
        for (index, group) in count.groups.iter().enumerate() {
            let mut line = self.group(group, limit, is_supposed);
            sum += if limit == Limit::AtLeast { group.least } else { group.most };
            let is_least = limit == Limit::AtLeast;
            line.extend((index > 0 || is_supposed).then(|| message!(CountSoFar { sum, is_least })));
            self.turn(&line, &[]);
        }
        vec![count.closing(is_supposed)]
    }

    fn group(&mut self, group: &ClueGroup, limit: Limit, is_supposed: bool) -> Vec<Message> {
        let is_open = |site: &Site| self.supposed.iter().all(|&(cell, ..)| self.step.grid.cell(*site) != Some(cell));
        let touched = |is_shared: bool| -> Vec<Site> {
            let own = |numbers: &[usize]| numbers.iter().filter(|number| group.numbers.contains(number)).count();
            let regions = self.step.argument.regions.iter().filter(|region| own(&region.numbers) > 0);
            let regions = regions.filter(|region| (own(&region.numbers) > 1) == is_shared);
            regions.flat_map(|region| region.cells.iter().copied()).filter(is_open).collect()
        };
        let (alone, shared) = (touched(false), touched(true));
        let &[number] = &group.numbers[..] else {
            let (numbers, has_own) = (self.numbers(&group.numbers), !alone.is_empty());
            let (shared, own) = (self.place(&shared, None), self.place(&alone, None));
            let cells = message!(PointedGroup { numbers, shared, own, has_own });
            return vec![cells, group.range(message!(ThoseNumbers).into(), limit, is_supposed)];
        };
        let mines = group.needs[0];
        let needs = match is_supposed {
            true => message!(NumberStillNeeds { number: self.number(number, Hue::Blue), needs: mines }),
            false => self.needs(number),
        };
        let place = self.place(&alone, Some(format!("={mines}")));
        vec![needs, message!(MinesAreAmong { place, count: alone.len(), mines })]
    }

    /// A slide with whatever the step claims and has not said yet, after some sentences that lead to it.
    fn conclude(&mut self, mut line: Vec<Message>) {
        let (claims, supposed) = (self.unsaid.clone(), self.step.supposed());
        if supposed.is_some() && !line.is_empty() {
            self.turn(&std::mem::take(&mut line), &[]);
        }
        self.supposed.clear();
        let others = |mine: bool| {
            let alike = claims.iter().filter(|&&claim| claim.1 == mine && Some(claim) != supposed);
            (alike.map(|claim| claim.0).collect::<Vec<Site>>(), mine)
        };
        let sets = supposed.map(|(site, mine)| (vec![site], mine)).into_iter().chain([true, false].map(others));
        for (index, (sites, mine)) in sets.filter(|(sites, _)| !sites.is_empty()).enumerate() {
            let (cells, count) = (self.place(&sites, None), sites.len());
            line.push(match index {
                0 => message!(SoTheyAre { cells, count, mine }),
                _ => message!(LikewiseTheyAre { cells, count, mine }),
            });
        }
        if !line.is_empty() {
            self.turn(&line, &claims);
        }
    }
}

/// What one number, or a trusted flag, shows by itself.
pub(super) fn alone(step: &Step, easel: &mut Easel) -> Message {
    let Some(&Clue { cell, shows, needs }) = step.argument.numbers.first() else {
        return message!(FlagIsTrusted { cell: step.clues[0] });
    };
    let number = message!(PointedNumber { hue: easel.light(Hue::Blue, vec![cell], None), shows });
    match needs {
        0 => message!(NumberIsMet { number, shows }),
        _ => message!(NumberIsTight { number, needs, known: shows - needs }),
    }
}

/// That some numbers make the step's pattern, if it has one.
pub(super) fn pattern(step: &Step, easel: &mut Easel) -> Option<Message> {
    let (pattern, numbers) = (step.pattern?, &step.argument.pattern);
    let hue = easel.light(Hue::Blue, numbers.iter().map(|number| number.cell).collect(), None);
    let is_reduced = pattern.is_numeric() && numbers.iter().any(|number| number.needs < number.shows);
    Some(message!(PointedPattern { hue, pattern, is_reduced }))
}
