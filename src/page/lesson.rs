//! A proof as slides: each has a few sentences, and the cells to light up beside them.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::board::{Board, Cell, Mark};
use crate::engine::Answer;
use crate::explain::{NudgeLevel, Proof, Reasons, Step};
use crate::show::{Theme, figure, reasons};
use crate::wording::percent;

#[derive(Serialize, schemars::JsonSchema)]
pub(super) struct Lesson {
    title: String,
    slides: Vec<Slide>,
}

#[derive(Default, Serialize, schemars::JsonSchema)]
struct Slide {
    title: String,
    sentences: Vec<String>,
    /// What it proves. These marks stay for the slides after it.
    safe: Vec<Cell>,
    mines: Vec<Cell>,
    lit: Vec<Lit>,
}

#[derive(Default, Serialize, schemars::JsonSchema)]
struct Lit {
    row: usize,
    col: usize,
    /// A number's capital, or the small letters of the numbers that a hidden cell touches.
    label: String,
    /// The places, among the step's numbers, of this one or of those that it touches.
    numbers: Vec<usize>,
    /// What a supposition would make of it: `M` for a mine, `-` for clear, and `!` for a number that breaks.
    supposed: Option<char>,
}

impl Lesson {
    /// The lesson that an answer holds, if it has one to show.
    pub fn of(answer: &Answer) -> Option<Self> {
        let board = answer.position.board();
        let (title, slides) = match answer.reasons.as_ref()? {
            Reasons::Forced(cell, proof) => {
                let verdict = if answer.hint.mark(*cell) == Some(Mark::Mine) { "a mine" } else { "safe" };
                (format!("Why {cell} is {verdict}"), slides(board, proof))
            }
            Reasons::Undecided(cell, layouts) => {
                (format!("{cell} cannot be known"), witnesses(answer, *cell, layouts.as_ref()?))
            }
            Reasons::Nudge(NudgeLevel::Why, proof) => {
                (format!("Why {} is safe", proof.steps.last()?.safe.first()?), slides(board, proof))
            }
            Reasons::Nudge(NudgeLevel::Where, proof) if !proof.focus().is_empty() => {
                let lit = proof.focus().iter().map(|&cell| Lit { numbers: vec![0], ..Lit::at(cell) }).collect();
                ("Where to look".to_owned(), vec![Slide { lit, ..Slide::default() }])
            }
            _ => return None,
        };
        (!slides.is_empty()).then_some(Self { title, slides })
    }
}

impl Lit {
    fn at(cell: Cell) -> Self {
        Self { row: cell.row, col: cell.col, ..Self::default() }
    }
}

/// A slide for each harder step and for the last, and one for each run of routine steps between them.
fn slides(board: &Board, proof: &Proof) -> Vec<Slide> {
    let Some((last, earlier)) = proof.steps.split_last() else { return Vec::new() };
    let runs = earlier.chunk_by(|one, next| one.is_routine() && next.is_routine());
    let slide = |(index, run): (usize, &[Step])| match run {
        [step] => single(step),
        _ => Slide {
            title: "The easy part".to_owned(),
            sentences: vec![reasons::routine(board, Theme::default(), run, index == 0)],
            safe: run.iter().flat_map(|step| step.safe.clone()).collect(),
            mines: run.iter().flat_map(|step| step.mines.clone()).collect(),
            lit: Vec::new(),
        },
    };
    runs.enumerate().map(slide).chain([single(last)]).collect()
}

fn single(step: &Step) -> Slide {
    let (argument, mut lit) = (&step.argument, BTreeMap::new());
    for region in &argument.regions {
        let label = if step.is_routine() { String::new() } else { argument.tag(region) };
        for cell in region.cells.iter().filter_map(|&site| step.grid.cell(site)) {
            lit.insert(cell, Lit { label: label.clone(), numbers: region.numbers.clone(), ..Lit::at(cell) });
        }
    }
    for (place, number) in argument.numbers.iter().enumerate() {
        let label = argument.label(place).filter(|_| !step.is_routine()).into_iter().collect();
        lit.insert(number.cell, Lit { label, numbers: vec![place], ..Lit::at(number.cell) });
    }
    for cell in argument.pattern.iter().map(|number| number.cell).chain(step.clues.iter().copied()) {
        lit.entry(cell).or_insert(Lit::at(cell));
    }
    for (cell, mark) in figure::consequences(step) {
        lit.entry(cell).or_insert(Lit::at(cell)).supposed = Some(mark);
    }
    let (title, sentences) = match step.is_routine() {
        true => ("One number".to_owned(), vec![step.text.clone()]),
        false => (
            Theme::default().say(step.title()),
            step.labelled_lines().iter().map(|line| Theme::default().words.paragraph(line)).collect(),
        ),
    };
    Slide { title, sentences, safe: step.safe.clone(), mines: step.mines.clone(), lit: lit.into_values().collect() }
}

/// Two layouts that fit, one with a mine on the cell and one without.
fn witnesses(answer: &Answer, cell: Cell, layouts: &[Vec<bool>; 2]) -> Vec<Slide> {
    let (board, size) = (answer.position.board(), answer.position.board().size());
    let differs = |other: Cell| layouts[0][size.index(other)] != layouts[1][size.index(other)];
    let is_shown = |&other: &Cell| {
        differs(other)
            || !board[other].is_open()
                && other.distance(cell) <= reasons::WITNESS_REACH
                && size.neighbours(other).any(|near| board[near].is_open())
    };
    let chance = answer.open_odds(cell).map(|chance| format!("Its chance of being a mine is {}.", percent(chance)));
    let total = if answer.position.mines().is_some() { " and the total" } else { "" };
    let slide = |(mines, title): (&Vec<bool>, &str)| {
        let lit = |other: Cell| Lit {
            supposed: Some(figure::supposed(mines[size.index(other)])),
            numbers: differs(other).then_some(0).into_iter().collect(),
            ..Lit::at(other)
        };
        let fits = format!("This layout fits every number{total}. The two layouts differ at the shaded cells.");
        Slide {
            title: format!("It could be {title}"),
            sentences: [fits].into_iter().chain(chance.clone()).collect(),
            lit: size.cells().filter(is_shown).map(lit).collect(),
            ..Slide::default()
        }
    };
    layouts.iter().zip(["a mine", "clear"]).map(slide).collect()
}
