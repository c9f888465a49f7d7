//! Why a step holds, as data. It is told in sentences, and can be lit up on the board.

use schemars::JsonSchema;
use serde::Serialize;

use crate::board::{Cell, Site};

/// A number that a step rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub cell: Cell,
    pub shows: usize,
    /// What it shows, less the mines around it that earlier steps found.
    pub needs: usize,
}

/// The undecided cells that touch just the same of a step's numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    /// Indices into the step's numbers.
    pub numbers: Vec<usize>,
    pub cells: Vec<Site>,
}

/// Which way a bound goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Limit {
    AtLeast,
    AtMost,
}

/// A bound that a [`Bound`] starts from. It goes the other way: at most so many mines, if that one says at least.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct KnownBound {
    pub cells: Vec<Site>,
    pub mines: i32,
    /// For a limit that one number sets with nothing more to say: that number.
    pub set_by: Option<usize>,
}

impl KnownBound {
    /// Whether its cells may all be mines, or none may.
    pub fn is_extreme(&self) -> bool {
        [0, self.cells.len() as i32].contains(&self.mines)
    }
}

/// A number's mines, less what its other cells hold, bound those of `cells`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bound {
    /// An index into the step's numbers.
    pub number: usize,
    pub limit: Limit,
    pub mines: i32,
    pub cells: Vec<Site>,
    /// The opposite bounds on its other cells, from earlier in the argument or from their mere count.
    pub given: Vec<KnownBound>,
}

impl Bound {
    /// Whether it leaves no choice: `Some(true)` if all its cells are mines, and `Some(false)` if none is.
    pub fn settles(&self) -> Option<bool> {
        match self.limit {
            Limit::AtLeast => (self.mines == self.cells.len() as i32).then_some(true),
            Limit::AtMost => (self.mines == 0).then_some(false),
        }
    }

    /// Whether it cannot be met.
    pub fn is_broken(&self) -> bool {
        self.mines < 0 || self.limit == Limit::AtLeast && self.mines > self.cells.len() as i32
    }

    /// The bounds that it starts from. Those on cells that are all mines are told as one, as are those that hold none.
    pub fn premises(&self) -> Vec<KnownBound> {
        // A number that falls short does so even if the rest of its cells are all mines.
        let is_short = self.is_broken() && self.limit == Limit::AtLeast && !self.cells.is_empty();
        let rest =
            is_short.then(|| KnownBound { cells: self.cells.clone(), mines: self.cells.len() as i32, set_by: None });
        let extreme = |known: &KnownBound| (known.set_by.is_none() && known.is_extreme()).then_some(known.mines > 0);
        let mut premises: Vec<KnownBound> = Vec::new();
        for known in self.given.iter().cloned().chain(rest) {
            match premises.iter_mut().find(|other| extreme(other).is_some() && extreme(other) == extreme(&known)) {
                Some(other) => {
                    other.mines += known.mines;
                    other.cells.extend(known.cells);
                }
                None => premises.push(known),
            }
        }
        premises
    }
}

/// One link of an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    /// A cell is taken to be a mine, or clear, until a number breaks. `depth` suppositions are open around it.
    Suppose { cell: Site, mine: bool, depth: usize },
    /// What follows for some of a number's cells.
    Bound(Bound),
}

/// Numbers that share cells, and the fewest and the most mines that they can have together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "Group")]
pub(crate) struct ClueGroup {
    pub numbers: Vec<usize>,
    /// What each of them needs.
    #[serde(skip)]
    pub needs: Vec<usize>,
    pub least: usize,
    pub most: usize,
}

/// How the mines that are left are accounted for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "Count")]
pub(crate) struct MineCount {
    #[serde(skip)]
    pub total: usize,
    /// The game's counter: the total less the flags.
    pub counter: i64,
    /// The known mines that have no flag, and the flags that are not known to be mines.
    #[serde(skip)]
    pub unflagged: usize,
    #[serde(skip)]
    pub unproven: usize,
    /// The mines that are not known yet.
    pub left: usize,
    /// The mines that the supposition in `links` places, if there is one.
    pub supposed: usize,
    /// Sets of numbers that share no cell with each other, with the fewest and the most further mines of each.
    pub groups: Vec<ClueGroup>,
    /// How many undecided cells touch none of the numbers.
    pub elsewhere: usize,
}

impl MineCount {
    /// The fewest and the most mines that the supposition and the groups take together.
    pub fn range(&self) -> (usize, usize) {
        let sum = |of: fn(&ClueGroup) -> usize| self.supposed + self.groups.iter().map(of).sum::<usize>();
        (sum(|group| group.least), sum(|group| group.most))
    }

    /// Which of the two the argument turns on.
    pub fn limit(&self, is_supposed: bool) -> Limit {
        let (least, _) = self.range();
        if least > self.left || least == self.left && !is_supposed { Limit::AtLeast } else { Limit::AtMost }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Argument {
    /// In the order in which they are used. The first is labelled A.
    pub numbers: Vec<Clue>,
    pub regions: Vec<Region>,
    /// The numbers of the named pattern, in its order. Not all need be used.
    pub pattern: Vec<Clue>,
    /// Empty for a plain count, and for a step too tangled to be argued.
    pub links: Vec<Link>,
    pub count: Option<MineCount>,
}

/// The letters that label numbers. Those that mean something else on a board are left out.
const LABELS: &str = "ABCDEGHJKLNPQRSTUVWYZ";

impl Argument {
    /// Whether there are letters enough.
    pub fn is_labelled(&self) -> bool {
        self.numbers.len() <= LABELS.len()
    }

    pub fn label(&self, number: usize) -> Option<char> {
        LABELS.chars().nth(number).filter(|_| self.is_labelled())
    }

    /// "ab" for the cells that both A and B touch.
    pub fn tag(&self, region: &Region) -> String {
        region.numbers.iter().filter_map(|&number| self.label(number)).map(|label| label.to_ascii_lowercase()).collect()
    }
}
