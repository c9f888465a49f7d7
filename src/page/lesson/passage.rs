//! Sentences that point at the board: each set of cells that they speak of gets a colour, which they name.

use schemars::JsonSchema;
use serde::Serialize;

use crate::board::Cell;
use crate::clicks::Plan;
use crate::message::{Message, Value, message};
use crate::words::Words;

/// Stands on each side of a colour's name in a sentence. The first is followed by the colour's place in [`Hue::ALL`].
const FENCE: char = '\u{e000}';

/// None is green or red, which are the colours of the marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum Hue {
    Blue,
    Orange,
    Pink,
    Yellow,
    Purple,
    Turquoise,
    Brown,
}

impl Hue {
    const ALL: [Self; 7] =
        [Self::Blue, Self::Orange, Self::Pink, Self::Yellow, Self::Purple, Self::Turquoise, Self::Brown];

    fn name(self) -> Message {
        match self {
            Self::Blue => message!(Blue),
            Self::Orange => message!(Orange),
            Self::Pink => message!(Pink),
            Self::Yellow => message!(Yellow),
            Self::Purple => message!(Purple),
            Self::Turquoise => message!(Turquoise),
            Self::Brown => message!(Brown),
        }
    }
}

#[derive(Default, Serialize, JsonSchema)]
pub(in crate::page) struct Passage {
    runs: Vec<Run>,
    pub(super) groups: Vec<Group>,
}

/// Some words, which are the name of a colour if they have one.
#[derive(Serialize, JsonSchema)]
struct Run {
    text: String,
    hue: Option<Hue>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Group {
    hue: Hue,
    pub cells: Vec<Cell>,
    /// How many mines they hold, such as `≥1`.
    holds: Option<String>,
}

impl Passage {
    /// A chord, with its flags numbered in order.
    pub fn of_chord(plan: &Plan, gain: Message, words: Words) -> Self {
        let mut easel = Easel::new(words);
        let lit = (1..)
            .zip(&plan.flags)
            .map(|(order, &flag)| easel.light(Hue::Orange, vec![flag], Some(format!("#{order}"))));
        let (flags, number) = (lit.last(), easel.light(Hue::Blue, vec![plan.last.cell()], None));
        easel.finish(&[
            message!(PointedPlanChord { flags, number, count: plan.flags.len() }),
            gain,
            message!(HowToChord),
        ])
    }

    /// Sentences that point at nothing.
    pub fn plain(messages: &[Message], words: Words) -> Self {
        Easel::new(words).finish(messages)
    }
}

/// Hands out the colours for one passage after another.
pub(super) struct Easel {
    words: Words,
    groups: Vec<Group>,
    /// The cells that earlier passages came to a conclusion about, the latest last.
    concluded: Vec<(Vec<Cell>, Hue)>,
}

impl Easel {
    pub fn new(words: Words) -> Self {
        Self { words, groups: Vec::new(), concluded: Vec::new() }
    }

    /// Cells keep the colour that they had in a conclusion. Others get the one that has rested longest, but never blue,
    /// which is for the numbers that a passage is about.
    pub fn hue_for(&self, cells: &[Cell]) -> Hue {
        let is_free = |hue: &Hue| self.groups.iter().all(|group| group.hue != *hue);
        let had = self.concluded.iter().rev().filter(|(earlier, _)| cells.iter().all(|cell| earlier.contains(cell)));
        let last_use = |hue: &Hue| self.concluded.iter().rposition(|(_, other)| other == hue);
        let fresh = || Hue::ALL[1..].iter().copied().filter(is_free).min_by_key(last_use);
        had.map(|&(_, hue)| hue).find(is_free).or_else(fresh).unwrap_or(Hue::Blue)
    }

    /// Lights some cells, and gives the colour's name for a sentence.
    pub fn light(&mut self, hue: Hue, cells: Vec<Cell>, holds: Option<String>) -> Value {
        self.groups.push(Group { hue, cells, holds });
        format!("{FENCE}{}{}{FENCE}", hue as usize, self.words.say(hue.name())).into()
    }

    /// Has later passages give the cells that were lit last the same colour.
    pub fn conclude(&mut self) {
        self.concluded.extend(self.groups.last().map(|group| (group.cells.clone(), group.hue)));
    }

    pub fn finish(&mut self, messages: &[Message]) -> Passage {
        let run = |(index, part): (usize, &str)| match part.split_at_checked(1).filter(|_| index % 2 == 1) {
            Some((place, name)) => {
                Run { text: name.into(), hue: place.parse().ok().map(|place: usize| Hue::ALL[place]) }
            }
            None => Run { text: part.into(), hue: None },
        };
        let runs = self.words.paragraph(messages).split(FENCE).enumerate().map(run).collect();
        Passage { runs, groups: std::mem::take(&mut self.groups) }
    }
}
