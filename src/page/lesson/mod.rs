//! A proof for the page: in one line, or as slides that each light just the cells that their sentences name.

mod passage;
mod step;

use schemars::JsonSchema;
use serde::Serialize;

pub(super) use self::passage::Passage;
use self::passage::{Easel, Hue};
use self::step::Teller;
use crate::board::{Board, Cell, Mark, Tile};
use crate::engine::Answer;
use crate::explain::{NudgeLevel, Proof, Reasons, Step};
use crate::message::{Message, message};
use crate::show::{Theme, reasons};
use crate::words::Words;

/// More routine steps in a row than this are summed up on one slide.
const FEW_ROUTINE: usize = 2;

#[derive(Serialize, JsonSchema)]
pub(super) struct Lesson {
    title: String,
    slides: Vec<Slide>,
}

#[derive(Default, Serialize, JsonSchema)]
struct Slide {
    title: String,
    #[serde(flatten)]
    passage: Passage,
    /// What it proves. These marks stay for the slides after it.
    safe: Vec<Cell>,
    mines: Vec<Cell>,
    /// The cells that were settled before, and that it rests on.
    known: Vec<Cell>,
    supposed: Vec<(Cell, Supposed)>,
}

/// What a supposition would make of a cell. Unlike a mark, this proves nothing.
#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Supposed {
    Mine,
    Clear,
    /// A number that could not be met.
    Broken,
}

impl Lesson {
    /// The lesson that an answer holds, if it has one to show.
    pub fn of(answer: &Answer, words: Words) -> Option<Self> {
        let (title, slides) = match (answer.reasons.as_ref()?, proved(answer)) {
            (_, Some((cell, proof))) => (reasons::why(answer, cell), slides(proof, answer.position.board(), words)),
            (Reasons::Undecided(cell, Some(layouts)), _) => {
                (message!(LessonUnknown { cell: *cell }), witnesses(answer, *cell, layouts, words))
            }
            _ => return None,
        };
        (!slides.is_empty()).then(|| Self { title: words.say(title), slides })
    }
}

/// The one cell that an answer proves, and how.
pub(super) fn proved(answer: &Answer) -> Option<(Cell, &Proof)> {
    match answer.reasons.as_ref()? {
        Reasons::Forced(cell, proof) => Some((*cell, proof)),
        Reasons::Nudge(NudgeLevel::Why, proof) => Some((*proof.steps.last()?.safe.first()?, proof)),
        _ => None,
    }
}

/// A proof in one line: what its hardest step takes, with that step's numbers lit.
pub(super) fn gist(proof: &Proof, board: &Board, words: Words) -> Option<Passage> {
    let (steps, mut easel) = (proof.news(board), Easel::new(words));
    let (_, step) = steps.iter().max_by_key(|(_, step)| step.technique)?;
    let sentence = match step::pattern(step, &mut easel) {
        Some(pattern) => pattern,
        None if step.is_routine() => step::alone(step, &mut easel),
        None if step.uses_total() => message!(PointedCounting),
        None => {
            message!(PointedTogether { hue: easel.light(Hue::Blue, step.clues.clone(), None), count: step.clues.len() })
        }
    };
    Some(easel.finish(&[sentence]))
}

/// Where to look for a safe cell, which is not given away.
pub(super) fn pointer(proof: &Proof, board: &Board, words: Words) -> Option<Passage> {
    let (steps, mut easel) = (proof.news(board), Easel::new(words));
    let harder: Vec<&Step> = steps.iter().map(|&(_, step)| step).filter(|step| !step.is_routine()).collect();
    let (_, last) = steps.last()?;
    let step = harder.first().unwrap_or(last);
    if step.clues.is_empty() {
        return Some(easel.finish(&[message!(PointedCount)]));
    }
    let prepare = (steps.len() > 1 && steps[0].1.is_routine()).then(|| message!(NudgeMarkFirst));
    let hue = easel.light(Hue::Blue, step.clues.clone(), None);
    let look = message!(PointedLook { hue, count: step.clues.len(), is_only_a_start: harder.len() > 1 });
    Some(easel.finish(&prepare.into_iter().chain([look, step.idea().into()]).collect::<Vec<Message>>()))
}

fn slides(proof: &Proof, board: &Board, words: Words) -> Vec<Slide> {
    let steps = proof.news(board);
    let (earlier, last) = steps.split_at(steps.len().saturating_sub(1));
    let told = |&(index, step): &(usize, &Step)| {
        let mut slides = Teller::slides(step, words);
        for slide in &mut slides {
            let lit = slide.passage.groups.iter().flat_map(|group| &group.cells);
            let around = lit.filter(|&&cell| board[cell].is_open()).flat_map(|&cell| board.size().neighbours(cell));
            slide.known = around.filter(|&cell| proof.mark(cell, index).is_some()).collect();
            if step.uses_total() && slide.passage.groups.is_empty() {
                let is_left = |&cell: &Cell| !board[cell].is_open() && proof.mark(cell, index) != Some(Mark::Mine);
                slide.known = board.size().cells().filter(is_left).collect();
            }
        }
        slides
    };
    let runs = earlier.chunk_by(|one, next| one.1.is_routine() && next.1.is_routine()).chain(last.chunks(1));
    let slides = runs.enumerate().flat_map(|(place, run)| match run.len() {
        ..=FEW_ROUTINE => run.iter().flat_map(told).collect(),
        _ => vec![routine(run, place == 0, board, words)],
    });
    slides.collect()
}

fn routine(run: &[(usize, &Step)], is_first: bool, board: &Board, words: Words) -> Slide {
    let unflagged = |&(_, step): &(usize, &Step)| {
        let mines = step.mines.iter().copied().filter(|&mine| board[mine] != Tile::Flag).collect();
        Step { mines, ..step.clone() }
    };
    let steps: Vec<Step> = run.iter().map(unflagged).collect();
    Slide {
        title: words.say(message!(LessonRoutine)),
        passage: Passage::plain(&reasons::routine(Theme::default(), &steps, is_first), words),
        safe: steps.iter().flat_map(|step| step.safe.clone()).collect(),
        mines: steps.iter().flat_map(|step| step.mines.clone()).collect(),
        known: steps.iter().flat_map(|step| step.clues.clone()).collect(),
        supposed: Vec::new(),
    }
}

/// Two layouts that fit, one with a mine on the cell and one without.
fn witnesses(answer: &Answer, cell: Cell, layouts: &[Vec<bool>; 2], words: Words) -> Vec<Slide> {
    let (board, size) = (answer.position.board(), answer.position.board().size());
    let differs = |other: Cell| layouts[0][size.index(other)] != layouts[1][size.index(other)];
    let is_near = |other: Cell| other.distance(cell) <= reasons::WITNESS_REACH;
    let is_shown =
        |&other: &Cell| differs(other) || !board[other].is_open() && is_near(other) && board.touches_a_clue(other);
    let slide = |(mines, mine): (&Vec<bool>, bool)| {
        let mut easel = Easel::new(words);
        let others: Vec<Cell> = size.cells().filter(|&other| other != cell && differs(other)).collect();
        let mut sentences = vec![
            message!(LessonLayout { hue: easel.light(Hue::Blue, vec![cell], None), mine }),
            message!(WitnessesFit { has_total: answer.position.mines().is_some() }),
        ];
        if !others.is_empty() {
            sentences
                .push(message!(LessonDifference { count: others.len(), hue: easel.light(Hue::Orange, others, None) }));
        }
        let what = |other: Cell| (other, if mines[size.index(other)] { Supposed::Mine } else { Supposed::Clear });
        Slide {
            title: words.say(message!(LessonLayoutTitle { mine })),
            passage: easel.finish(&sentences),
            known: size.cells().filter(|&other| board[other].is_open() && is_near(other)).collect(),
            supposed: size.cells().filter(is_shown).map(what).collect(),
            ..Slide::default()
        }
    };
    layouts.iter().zip([true, false]).map(slide).collect()
}
