//! A step's argument as messages, in the order in which a good player would say it.

use crate::board::{Cell, Site};
use crate::explain::{Bound, Clue, ClueGroup, Idea, KnownBound, Limit, Link, MineCount, Step, Technique};
use crate::message::{Message, Value, message};
use crate::order::Order;

/// A few short sentences that make one point.
type Line = Vec<Message>;

impl Step {
    /// Its sentences, which need no picture: they speak of "the 2 at r3c5" and "r2c4 and r2c5".
    pub(crate) fn sentences(&self) -> Vec<Message> {
        Speaker { step: self, uses_labels: false }.lines().concat()
    }

    /// The same, after a sentence that names its pattern or mine counting.
    pub(crate) fn named_sentences(&self) -> Vec<Message> {
        let is_named = self.pattern().is_some();
        is_named.then(|| self.idea().into()).into_iter().chain(self.sentences()).collect()
    }

    /// Its lines for beside a picture with labels: they speak of "A" and "the ab cells". A routine step has no labels.
    pub(crate) fn labelled_lines(&self) -> Vec<Line> {
        Speaker { step: self, uses_labels: self.argument.is_labelled() && !self.is_routine() }.lines()
    }

    /// A heading, such as "The 1-2-1 pattern".
    pub(crate) fn title(&self) -> Message {
        match self.idea() {
            Idea::TakesOneNumber => message!(StepTitleOneNumber),
            Idea::TakesPattern { pattern } => message!(StepTitlePattern { pattern }),
            Idea::TakesCounting => message!(StepTitleCounting),
            _ => message!(StepTitleTogether { numbers: self.clues.len() }),
        }
    }
}

#[derive(Clone, Copy)]
struct Speaker<'a> {
    step: &'a Step,
    uses_labels: bool,
}

impl Speaker<'_> {
    fn lines(self) -> Vec<Line> {
        let argument = &self.step.argument;
        let mut lines = match (self.step.technique, &argument.count) {
            (Technique::Flag, _) => return vec![vec![message!(FlagIsTrusted { cell: self.step.clues[0] })]],
            (Technique::Single, _) => return vec![self.single()],
            (_, Some(count)) => self.counting(count),
            _ if argument.links.is_empty() => {
                let numbers = Value::list((0..argument.numbers.len()).map(|number| self.name(number)));
                vec![vec![message!(TooTangled { numbers, uses_total: self.step.uses_total() })]]
            }
            _ => [vec![self.pattern()], self.links()].concat(),
        };
        lines.push(self.conclusion());
        lines.retain(|line| !line.is_empty());
        lines
    }

    fn name(self, number: usize) -> Value {
        let Clue { cell, shows, .. } = self.step.argument.numbers[number];
        match self.step.argument.label(number).filter(|_| self.uses_labels) {
            Some(label) => label.into(),
            None => message!(NumberAtCell { shows, cell }).into(),
        }
    }

    fn needs(self, number: usize) -> Message {
        let Clue { shows, needs, .. } = self.step.argument.numbers[number];
        message!(NumberNeeds { number: self.name(number), needs, known: shows - needs })
    }

    /// The names of cells, with the unseen ones as one and those beyond a crop as another.
    fn names(self, sites: &[Site]) -> Vec<Value> {
        let (unseen, others): (Vec<Site>, Vec<Site>) = sites.iter().partition(|site| self.step.unseen.contains(site));
        let mut cells: Vec<Cell> = others.iter().filter_map(|&site| self.step.grid.cell(site)).collect();
        cells.order();
        let outside = others.len() - cells.len();
        let unseen = (!unseen.is_empty()).then(|| message!(SomeUnseenCells { count: unseen.len() }).into());
        let beyond = (outside > 0).then(|| message!(SomeCellsBeyond { count: outside }).into());
        cells.into_iter().map(Value::from).chain(unseen).chain(beyond).collect()
    }

    /// "the ab cells" for the whole regions among `sites`, and the other cells by name.
    fn place(self, sites: &[Site]) -> Vec<Value> {
        let (argument, mut others, mut tags) = (&self.step.argument, sites.to_vec(), Vec::new());
        // A region that reaches beyond the crop is not whole in the picture.
        for region in argument.regions.iter().filter(|_| self.uses_labels) {
            if region.cells.iter().all(|site| sites.contains(site) && self.step.grid.cell(*site).is_some()) {
                others.retain(|site| !region.cells.contains(site));
                tags.push(argument.tag(region));
            }
        }
        let count = sites.len() - others.len();
        let tagged = (count > 0).then(|| message!(TaggedCells { tags, count }).into());
        tagged.into_iter().chain(self.names(&others)).collect()
    }

    /// The cells that the step claims to be mines, or to be safe, as far as `is_wanted` picks them.
    fn claimed(self, mine: bool, is_wanted: impl Fn(Site) -> bool) -> Vec<Site> {
        self.step.claims.iter().filter(|claim| claim.1 == mine && is_wanted(claim.0)).map(|claim| claim.0).collect()
    }

    fn so(self, cells: &[Site], mine: bool) -> Message {
        message!(SoTheyAre { cells: self.names(cells), count: cells.len(), mine })
    }

    fn single(self) -> Line {
        let Clue { shows, needs, .. } = self.step.argument.numbers[0];
        let (number, cells) = (self.name(0), self.claimed(needs > 0, |_| true));
        match needs {
            0 => vec![message!(NumberIsMet { number, shows }), self.so(&cells, false)],
            _ => {
                let is_all = cells.len() == needs;
                let so = if is_all {
                    self.so(&cells, true)
                } else {
                    message!(SoAllAreMines { cells: self.names(&cells), needs })
                };
                vec![message!(NumberIsTight { number, needs, known: shows - needs }), so]
            }
        }
    }

    /// How the numbers make the pattern, where that is not plain to see.
    fn pattern(self) -> Line {
        let (numbers, used) = (&self.step.argument.pattern, self.step.argument.numbers.len());
        let run = |of: fn(&Clue) -> usize| joined(numbers.iter().map(of), "-");
        let mut line = Vec::new();
        if self.step.pattern.is_some_and(|pattern| pattern.is_numeric())
            && numbers.iter().any(|one| one.needs < one.shows)
        {
            let (first, last) = (numbers[0].cell, numbers[numbers.len() - 1].cell);
            line.push(message!(PatternReduces {
                first,
                last,
                shows: run(|one| one.shows),
                needs: run(|one| one.needs)
            }));
        }
        line.extend((numbers.len() > used).then(|| message!(PatternInPart { used })));
        line
    }

    fn links(self) -> Vec<Line> {
        let line = |link: &Link| match *link {
            Link::Suppose { cell, mine, depth } => {
                vec![message!(SupposeCell { cell: self.names(&[cell]), mine, depth })]
            }
            Link::Bound(ref bound) => self.bound(bound),
        };
        self.step.argument.links.iter().map(line).collect()
    }

    /// What the step claims, unless its bounds have said so already.
    fn conclusion(self) -> Line {
        let supposed = self.step.supposed();
        if supposed.is_none() && !self.step.argument.links.is_empty() {
            return Vec::new();
        }
        let mut line: Line = supposed.iter().map(|&(cell, mine)| self.so(&[cell], mine)).collect();
        for mine in [true, false] {
            match self.claimed(mine, |cell| Some((cell, mine)) != supposed) {
                cells if cells.is_empty() => {}
                cells if line.is_empty() => line.push(self.so(&cells, mine)),
                cells => line.push(message!(LikewiseTheyAre { cells: self.names(&cells), count: cells.len(), mine })),
            }
        }
        line
    }

    /// What a number needs, what some of its cells are known to hold, and what follows for the rest.
    fn bound(self, bound: &Bound) -> Line {
        let mut line = vec![self.needs(bound.number)];
        for (index, premise) in bound.premises().iter().enumerate() {
            let setter = premise.set_by.map(|other| (self.name(other), self.step.argument.numbers[other]));
            line.push(bound.premise(premise, index, self.place(&premise.cells), setter));
        }
        let (place, count) = (self.place(&bound.cells), bound.cells.len());
        let mine = bound.limit == Limit::AtLeast;
        let claimed = self.claimed(mine, |cell| self.step.supposed().is_none() && bound.cells.contains(&cell));
        line.push(match bound.settles() {
            _ if bound.is_broken() => message!(NumberBreaks { is_short: mine }),
            Some(_) if claimed.len() == count => self.so(&claimed, mine),
            Some(_) if !claimed.is_empty() && place == self.names(&bound.cells) => self.so(&bound.cells, mine),
            Some(_) if !claimed.is_empty() => message!(SoPlaceIncludes { place, cells: self.names(&claimed), mine }),
            _ => bound.consequence(place),
        });
        line
    }

    fn counting(self, count: &MineCount) -> Vec<Line> {
        let start = count.opening(self.step.clues.is_empty());
        if self.step.clues.is_empty() {
            return vec![start];
        }
        let is_supposed = self.step.supposed().is_some();
        let mut lines = [vec![start], self.links()].concat();
        lines.extend(is_supposed.then(|| vec![message!(CountSupposed { supposed: count.supposed })]));
        lines.extend(count.groups.iter().map(|group| vec![self.group(group, count.limit(is_supposed))]));
        let adds_up = (count.groups.len() > 1).then(|| message!(CountAddsUp));
        lines.push(adds_up.into_iter().chain([count.closing(is_supposed)]).collect());
        lines
    }

    fn group(self, group: &ClueGroup, limit: Limit) -> Message {
        let numbers = Value::list(group.numbers.iter().map(|&number| self.name(number)));
        let is_supposed = self.step.supposed().is_some();
        match group.numbers[..] {
            [_] if is_supposed => message!(NumberStillNeeds { number: numbers, needs: group.needs[0] }),
            [number] => self.needs(number),
            _ => group.range(numbers, limit, is_supposed),
        }
    }
}

/// In each of these sentences the caller says what the cells and the numbers are called.
impl Bound {
    /// What is known of the cells of one of its premises, by the number that sets that limit if there is one.
    pub(crate) fn premise(
        &self,
        premise: &KnownBound,
        index: usize,
        place: Vec<Value>,
        setter: Option<(Value, Clue)>,
    ) -> Message {
        let (count, mines) = (premise.cells.len(), premise.mines);
        let is_full = mines == count as i32;
        match (self.limit, setter) {
            (Limit::AtLeast, Some((number, Clue { shows, needs, .. }))) => {
                message!(NumberAllows { number, known: shows - needs, place, mines })
            }
            (Limit::AtLeast, None) if is_full => message!(CellsHaveRoom { place, count }),
            (Limit::AtLeast, None) => message!(CellsHoldAtMost { place, count, mines }),
            (Limit::AtMost, _) => {
                message!(NumberGets { place, mines, is_first: index == 0, is_exact: is_full || self.mines == 0 })
            }
        }
    }

    /// What follows for its own cells, short of calling them proved.
    pub(crate) fn consequence(&self, place: Vec<Value>) -> Message {
        let (count, mines) = (self.cells.len(), self.mines);
        match self.limit {
            Limit::AtLeast if self.given.is_empty() => message!(MinesAreAmong { place, count, mines }),
            Limit::AtLeast if self.settles().is_some() => message!(SoMustBeMines { place, count }),
            Limit::AtLeast => message!(SoHoldAtLeast { place, count, mines }),
            Limit::AtMost => message!(SoHoldAtMost { place, count, mines }),
        }
    }
}

impl MineCount {
    /// How many mines are left, and for a count that takes no number that they fill the cells.
    pub(crate) fn opening(&self, is_plain: bool) -> Line {
        let Self { total, counter, unflagged, unproven, left, .. } = *self;
        // The total need not have come from a counter, so none is cited.
        let mut line = vec![message!(CountStart { total, flags: total as i64 - counter, counter })];
        line.extend((unflagged > 0).then(|| message!(CountUnflagged { unflagged })));
        line.extend((unproven > 0).then(|| message!(CountUnproven { unproven })));
        line.extend((unflagged + unproven > 0).then(|| message!(CountLeft { left })));
        line.extend((is_plain && left > 0).then(|| message!(CountFillsCells { left })));
        line
    }

    /// What the groups' mines add up to.
    pub(crate) fn closing(&self, is_supposed: bool) -> Message {
        let ((least, most), left, elsewhere) = (self.range(), self.left, self.elsewhere);
        match (is_supposed, self.limit(is_supposed)) {
            (false, Limit::AtLeast) => message!(CountUsesAll),
            (false, Limit::AtMost) => message!(CountLeavesRest { most, left, elsewhere, is_exact: least == most }),
            (true, Limit::AtLeast) => message!(CountTooMany { least, left }),
            (true, _) if most + elsewhere < left => {
                message!(CountTooFew { most, left, elsewhere, all: most + elsewhere })
            }
            (true, _) => message!(CountMissesTotal { left }),
        }
    }
}

impl ClueGroup {
    /// The fewest or the most mines that several numbers have between them.
    pub(crate) fn range(&self, numbers: Value, limit: Limit, is_supposed: bool) -> Message {
        let (sum, needs) = (self.needs.iter().sum::<usize>(), joined(self.needs.iter().copied(), " + "));
        match limit {
            Limit::AtLeast => {
                message!(GroupTakes { numbers, needs, is_supposed, saved: sum - self.least, mines: self.least })
            }
            Limit::AtMost => {
                message!(GroupHolds { numbers, needs, is_supposed, saved: sum - self.most, mines: self.most })
            }
        }
    }
}

/// "1-2-1" or "2 + 1".
fn joined(numbers: impl Iterator<Item = usize>, sign: &str) -> String {
    numbers.map(|number| number.to_string()).collect::<Vec<String>>().join(sign)
}
