//! The picture of one step: its numbers labelled A, B, C, and the cells that they touch tagged and shaded.

use std::collections::BTreeMap;

use anstyle::{Ansi256Color, Style};

use super::{Face, Theme, Window};
use crate::board::{Board, Cell, Position, Site, Size};
use crate::explain::{Clue, Link, Proof, Step};
use crate::message::{Message, Value, message};

/// The most cells a side that one picture takes in. Numbers further apart get a picture each.
const SPAN: usize = 18;
/// The most cells besides its own numbers that a picture is widened for.
const FEW: usize = 4;
/// The shades of the cells that one number touches, in turn, and that of cells that several share.
const SHADES: [u8; 4] = [153, 157, 183, 216];
const SHARED: u8 = 229;
/// Marks the number that a supposition breaks.
const BROKEN: char = '!';

/// What a supposition would make a cell. Unlike × and ○, these prove nothing.
pub(crate) fn supposed(mine: bool) -> char {
    if mine { 'M' } else { '-' }
}

fn shade(numbers: &[usize]) -> Style {
    match numbers {
        [] => Theme::NOTICE,
        [number] => Ansi256Color(16).on(Ansi256Color(SHADES[number % SHADES.len()])),
        _ => Ansi256Color(16).on(Ansi256Color(SHARED)),
    }
}

#[derive(Clone, Default)]
struct Lit {
    /// A number's capital, or the small letters of the numbers that a hidden cell touches.
    label: String,
    /// The places, among the step's numbers, of this one or of those that it touches.
    numbers: Vec<usize>,
    /// What a supposition would make of it: `M` for a mine, `-` for clear, and `!` for a number that breaks.
    supposed: Option<char>,
}

impl Proof {
    /// How a cell looks after the first `steps` steps.
    pub fn face(&self, position: &Position, cell: Cell, steps: usize) -> Face {
        Face::marked(position, cell, self.mark(cell, steps))
    }
}

/// The pictures of step number `index`, and notes that say how to read them.
pub(super) fn draw(position: &Position, proof: &Proof, index: usize, theme: Theme) -> (String, Vec<Message>) {
    let (step, before) = (&proof.steps[index], |cell: Cell| proof.face(position, cell, index));
    let (argument, lit) = (&step.argument, lit(step));
    let look = |cell: Cell| {
        let (face, after) = (before(cell), proof.face(position, cell, index + 1));
        let Lit { label, numbers, supposed } = lit.get(&cell).cloned().unwrap_or_default();
        let (symbol, mark) = (theme.symbol(face), String::from_iter(supposed));
        match face {
            _ if after != face && supposed.is_none() => match (label.is_empty(), theme.symbol(after)) {
                (true, symbol) => (format!("({symbol})"), Theme::style(after)),
                (false, symbol) => (format!("{label}{symbol}"), Theme::style(after)),
            },
            _ if numbers.is_empty() && supposed.is_none() => (symbol.to_string(), Theme::style(face)),
            Face::Clue(_) if label.is_empty() => (format!("[{symbol}]{mark}"), shade(&numbers).bold()),
            Face::Clue(_) => (format!("{label}={symbol}{mark}"), shade(&numbers).bold()),
            Face::Unseen => (format!("{label}{symbol}{mark}"), shade(&numbers)),
            _ if label.is_empty() && supposed.is_none() => (symbol.to_string(), shade(&numbers)),
            _ => (label + &mark, shade(&numbers)),
        }
    };

    let is_labelled = lit.values().any(|lit| !lit.label.is_empty());
    let is_supposed = lit.values().any(|lit| lit.supposed.is_some());
    let windows = windows(position.board().size(), anchors(position.board(), proof, index));
    let has = |face: Face| windows.iter().flat_map(Window::cells).any(|cell| before(cell) == face);
    let shared = argument.regions.iter().find(|region| region.numbers.len() == 2 && is_labelled);
    let legend = [
        is_labelled.then(|| message!(FigureOwnCell)),
        shared.map(|region| {
            let numbers = Value::list(region.numbers.iter().filter_map(|&number| argument.label(number)));
            message!(FigureSharedCell { tag: argument.tag(region), numbers })
        }),
        (!step.safe.is_empty() && !is_supposed).then(|| message!(FigureSafe { symbol: theme.symbol(Face::Safe) })),
        has(Face::Mine).then(|| message!(FigureKnownMine { symbol: theme.symbol(Face::Mine) })),
        has(Face::Unseen).then(|| message!(FigureUnseen { symbol: theme.symbol(Face::Unseen) })),
        is_supposed.then(|| message!(FigureSupposedMine { symbol: supposed(true) })),
        is_supposed.then(|| message!(FigureSupposedClear { symbol: supposed(false) })),
        lit.values().any(|lit| lit.supposed == Some(BROKEN)).then(|| message!(FigureBroken { symbol: BROKEN })),
    ];
    let width = lit.keys().map(|&cell| look(cell).0.chars().count()).fold(3, usize::max);
    let pictures: Vec<String> = windows.iter().map(|window| window.padded(theme, width, look)).collect();
    (pictures.join("\n"), legend.into_iter().flatten().collect())
}

/// The groups of cells that the pictures of step number `index` must show.
fn anchors(board: &Board, proof: &Proof, index: usize) -> Vec<Vec<Cell>> {
    let (step, around) = (&proof.steps[index], |cell: Cell| board.size().within(cell, 1).collect::<Vec<Cell>>());
    let numbers = step.argument.numbers.iter().chain(&step.argument.pattern);
    let mut anchors: Vec<Vec<Cell>> = numbers.map(|number| around(number.cell)).collect();
    // The routine steps that lead from a harder one to this have no picture of their own.
    let leading =
        proof.steps[..index].iter().rev().take_while(|earlier| earlier.is_routine() && step.is_routine()).take(FEW);
    for &cell in leading.flat_map(|earlier| &earlier.clues).chain(step.safe.iter().chain(&step.mines).take(FEW)) {
        if board[cell].is_open() || !anchors.iter().any(|cells| cells.contains(&cell)) {
            anchors.push(around(cell));
        }
    }
    anchors
}

/// The cells that a step speaks of. A supposition is followed up to the number that breaks, or to where the cases part.
fn lit(step: &Step) -> BTreeMap<Cell, Lit> {
    let (argument, cell_at) = (&step.argument, |site: &Site| step.grid.cell(*site));
    let label = |label: String| if step.is_routine() { String::new() } else { label };
    let clues = argument.pattern.iter().map(|number| number.cell).chain(step.clues.iter().copied());
    let mut lit: BTreeMap<Cell, Lit> = clues.map(|cell| (cell, Lit::default())).collect();
    for region in &argument.regions {
        let (tag, numbers) = (label(argument.tag(region)), &region.numbers);
        for cell in region.cells.iter().filter_map(cell_at) {
            lit.insert(cell, Lit { label: tag.clone(), numbers: numbers.clone(), supposed: None });
        }
    }
    for (place, &Clue { cell, .. }) in argument.numbers.iter().enumerate() {
        let label = label(String::from_iter(argument.label(place)));
        lit.insert(cell, Lit { label, numbers: vec![place], supposed: None });
    }
    let Some((&Link::Suppose { cell, mine, .. }, links)) = argument.links.split_first() else { return lit };
    let mut mark = |cell: Cell, mark: char| _ = lit.entry(cell).or_default().supposed.get_or_insert(mark);
    cell_at(&cell).into_iter().for_each(|cell| mark(cell, supposed(mine)));
    for link in links {
        let Link::Bound(bound) = link else { break };
        if bound.is_broken() {
            mark(argument.numbers[bound.number].cell, BROKEN);
        } else if let Some(mine) = bound.settles() {
            bound.cells.iter().filter_map(cell_at).for_each(|cell| mark(cell, supposed(mine)));
        }
    }
    lit
}

/// As few windows as will hold each group of cells whole.
pub(super) fn windows(size: Size, groups: Vec<Vec<Cell>>) -> Vec<Window> {
    /// Groups with more rows or columns than this between them are not joined.
    const GAP: usize = 5;
    let mut joined: Vec<Vec<Cell>> = Vec::new();
    for group in groups {
        let fits = |other: &&mut Vec<Cell>| {
            let window = Window::covering(size, &[&other[..], &group].concat(), 0);
            window.rows.len().max(window.cols.len()) <= SPAN
                && other.iter().any(|cell| cell.distance(group[0]) <= GAP + 2)
        };
        match joined.iter_mut().find(fits) {
            Some(other) => other.extend(group),
            None => joined.push(group),
        }
    }
    joined.iter().map(|cells| Window::covering(size, cells, 0)).collect()
}
