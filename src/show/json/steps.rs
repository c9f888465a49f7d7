//! Proofs in JSON.

use schemars::JsonSchema;
use serde::Serialize;

use crate::board::{Cell, Site};
use crate::explain::{Clue, Difficulty, Limit, Link, MineCount, NudgeLevel, Proof, Step};
use crate::words::Words;

/// Its clues, with the cells that earlier steps settled, force its cells. With any one left out, they do not.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Step")]
pub(super) struct StepJson<'a> {
    forced_safe: &'a [Cell],
    forced_mines: &'a [Cell],
    /// Numbers and trusted flags.
    clues: &'a [Cell],
    uses_total: bool,
    /// The shape that the step lies in, which may reach beyond its clues.
    pattern: Option<&'a str>,
    /// In words that need no picture.
    text: &'a str,
    /// Whether it takes only one number or flag.
    routine: bool,
    /// Why it holds, unless it is routine.
    #[serde(skip_serializing_if = "Option::is_none")]
    argument: Option<ArgumentShape>,
}

/// A step's reasoning as data, to be lit up on the board.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Argument")]
struct ArgumentShape {
    /// The numbers that it rests on. Other keys name them by their indices here.
    numbers: Vec<NumberShape>,
    /// The undecided cells, by which of the numbers they touch. A supposed cell is in none.
    regions: Vec<RegionShape>,
    /// The numbers of the named pattern, in its order.
    pattern: Vec<NumberShape>,
    /// The suppositions and the bounds, in order.
    links: Vec<LinkShape>,
    /// For mine counting.
    count: Option<MineCount>,
    /// The words for beside a picture with the labels and the tags, a sentence or two each.
    sentences: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Number")]
struct NumberShape {
    #[serde(flatten)]
    cell: Cell,
    label: Option<char>,
    shows: usize,
    /// What it shows, less the known mines around it.
    needs: usize,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Region")]
struct RegionShape {
    /// The labels of its numbers, in lower case.
    tag: String,
    numbers: Vec<usize>,
    cells: Vec<Cell>,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "Link")]
enum LinkShape {
    /// The cell is taken to be a mine, or clear, until a number breaks. `depth` suppositions are open around it.
    Suppose { cells: Vec<Cell>, mine: bool, depth: usize },
    /// By this number, the cells hold at least so many mines.
    AtLeast { number: usize, cells: Vec<Cell>, mines: i32 },
    /// By this number, the cells hold at most so many mines.
    AtMost { number: usize, cells: Vec<Cell>, mines: i32 },
    /// This number cannot be met.
    Breaks { number: usize },
}

impl<'a> StepJson<'a> {
    pub fn all(proof: &'a Proof, words: Words) -> Vec<Self> {
        let step = |step: &'a Step| Self {
            forced_safe: &step.safe,
            forced_mines: &step.mines,
            clues: &step.clues,
            uses_total: step.uses_total(),
            pattern: step.pattern(),
            text: &step.text,
            routine: step.is_routine(),
            argument: (!step.is_routine()).then(|| ArgumentShape::new(step, words)),
        };
        proof.steps.iter().map(step).collect()
    }
}

impl ArgumentShape {
    fn new(step: &Step, words: Words) -> Self {
        let argument = &step.argument;
        let cells = |sites: &[Site]| sites.iter().filter_map(|&site| step.grid.cell(site)).collect();
        let number = |&Clue { cell, shows, needs }: &Clue| {
            let label =
                argument.numbers.iter().position(|other| other.cell == cell).and_then(|index| argument.label(index));
            NumberShape { cell, label, shows, needs }
        };
        let link = |link: &Link| match *link {
            Link::Suppose { cell, mine, depth } => LinkShape::Suppose { cells: cells(&[cell]), mine, depth },
            Link::Bound(ref bound) => {
                let (number, mines, cells) = (bound.number, bound.mines, cells(&bound.cells));
                match bound.limit {
                    _ if bound.is_broken() => LinkShape::Breaks { number },
                    Limit::AtLeast => LinkShape::AtLeast { number, cells, mines },
                    Limit::AtMost => LinkShape::AtMost { number, cells, mines },
                }
            }
        };
        let regions = argument.regions.iter().map(|region| RegionShape {
            tag: argument.tag(region),
            numbers: region.numbers.clone(),
            cells: cells(&region.cells),
        });
        Self {
            numbers: argument.numbers.iter().map(number).collect(),
            regions: regions.collect(),
            pattern: argument.pattern.iter().map(number).collect(),
            links: argument.links.iter().map(link).collect(),
            count: argument.count.clone(),
            sentences: step.labelled_lines().iter().map(|line| words.paragraph(line)).collect(),
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Nudge<'a> {
    level: NudgeLevel,
    /// The hardest reasoning that the easiest safe move takes, if there is such a move.
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<Difficulty>,
    /// From the level `where` on: the clues that prove one safe cell,
    #[serde(skip_serializing_if = "Option::is_none")]
    clues: Option<Vec<Cell>>,
    /// and the few of them to look at first.
    #[serde(skip_serializing_if = "Option::is_none")]
    focus: Option<&'a [Cell]>,
    /// At the level `why`: that proof.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepJson<'a>>>,
}

impl<'a> Nudge<'a> {
    pub fn new(level: NudgeLevel, proof: &'a Proof, words: Words) -> Self {
        Self {
            level,
            difficulty: proof.difficulty(),
            clues: (level >= NudgeLevel::Where).then(|| proof.clues()),
            focus: (level >= NudgeLevel::Where).then(|| proof.focus()),
            steps: (level == NudgeLevel::Why).then(|| StepJson::all(proof, words)),
        }
    }
}
