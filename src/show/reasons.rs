//! Proofs, nudges and witnesses for a person.

use rustc_hash::FxHashSet;

use super::{Face, Theme, Window, figure};
use crate::board::{Advice, Board, Cell, Mark, Tile};
use crate::engine::{Answer, Status};
use crate::explain::{NudgeLevel, Proof, Reasons, Step};
use crate::message::{Message, message};
use crate::show::wrapped;
use crate::wording::{agree, counted, listed, percent};

/// The most harder steps that the proof of every mark shows, besides those of the easiest safe cell.
const FEW_STEPS: usize = 4;
/// A proof that is all routine is given whole if it has no more steps than this.
const FEW_ROUTINE: usize = 3;
/// How far around a cell two layouts are shown.
pub(crate) const WITNESS_REACH: usize = 4;

impl Proof {
    /// How a cell looks after the first `steps` steps.
    pub fn face(&self, board: &Board, cell: Cell, steps: usize) -> Face {
        match (self.mark(cell, steps), board[cell]) {
            (Some(Mark::Mine), _) => Face::Mine,
            (Some(Mark::Safe), Tile::Flag) => Face::WrongFlag,
            (Some(Mark::Safe), _) => Face::Safe,
            (None, tile) => tile.into(),
        }
    }
}

struct Page<'a> {
    out: String,
    board: &'a Board,
    theme: Theme,
    columns: usize,
}

/// What follows the marked board, or for a nudge replaces it.
pub(crate) fn text(answer: &Answer, theme: Theme, columns: usize) -> String {
    let mut page = Page { out: String::new(), board: answer.position.board(), theme, columns };
    match &answer.reasons {
        None => {}
        Some(Reasons::All(proof)) => page.everything(proof),
        Some(Reasons::Forced(cell, proof)) => {
            let verdict = if answer.hint.mark(*cell) == Some(Mark::Mine) { "a mine" } else { "safe" };
            page.heading(&format!("Why {cell} is {verdict}:"));
            page.steps(proof);
        }
        Some(Reasons::Undecided(cell, layouts)) => page.undecided(answer, *cell, layouts.as_ref()),
        Some(Reasons::Nudge(level, proof)) => {
            page.paragraph("", &theme.words.paragraph(&nudge(answer, *level, proof)));
            match level {
                _ if proof.steps.is_empty() => {}
                NudgeLevel::Why => _ = page.steps(proof),
                NudgeLevel::Where => page.pointer(proof.focus()),
                NudgeLevel::Whether => {}
            }
        }
    }
    page.out
}

/// What a nudge says. Below the level `Why` it names no hidden cell.
pub(crate) fn nudge(answer: &Answer, level: NudgeLevel, proof: &Proof) -> Vec<Message> {
    let Some((last, idea)) = proof.steps.last().zip(proof.idea()) else {
        return match answer.hint.status() {
            _ if answer.hint.safe_cells().next().is_some() => vec![message!(NudgeSafeMove)],
            Status::Incomplete => vec![message!(NudgeOverBudget)],
            _ if !answer.position.is_whole() => vec![message!(NudgeNoneInView)],
            Status::Solved => vec![message!(NudgeSolved)],
            _ if answer.position.mines().is_some() => vec![message!(NudgeMustGuess)],
            _ => vec![message!(NudgeNeedsTotal), Advice::GiveTotal.into()],
        };
    };
    let numbers = proof.focus().to_vec();
    match level {
        NudgeLevel::Why => vec![message!(NudgeSafeCell { cell: last.safe[0] }), idea.into()],
        NudgeLevel::Whether => vec![message!(NudgeSafeMove), idea.into()],
        NudgeLevel::Where if numbers.is_empty() => vec![message!(NudgeCount)],
        NudgeLevel::Where => {
            let is_only_a_start = proof.steps.iter().filter(|step| !step.is_routine()).count() > 1;
            let has_routine_first = proof.steps.len() > 1 && proof.steps[0].is_routine();
            let look = message!(NudgeLookAt { numbers, is_only_a_start });
            let prepare = has_routine_first.then(|| message!(NudgeMarkFirst));
            [message!(NudgeThereIsAMove), idea.into()].into_iter().chain(prepare).chain([look]).collect()
        }
    }
}

/// A line for a run of routine steps.
pub(crate) fn routine(board: &Board, theme: Theme, steps: &[Step], is_first: bool) -> String {
    let is_flag = |step: &&Step| board[step.clues[0]] == Tile::Flag;
    let (flags, singles) = (steps.iter().filter(is_flag).count(), steps.iter().filter(|step| !is_flag(step)));
    let (mines, safe) = (singles.clone().map(|step| step.mines.len()).sum(), singles.map(|step| step.safe.len()).sum());
    let found = [(mines, "mine", Face::Mine), (safe, "safe cell", Face::Safe)].into_iter().filter(|found| found.0 > 0);
    let found = listed(found.map(|(count, noun, face)| format!("{} ({})", counted(count, noun), theme.symbol(face))));
    let trusted = (flags > 0).then(|| format!("Your flags are taken as mines ({}).", theme.symbol(Face::Mine)));
    let found = (!found.is_empty()).then(|| match is_first && safe == 0 {
        true => format!("Routine: numbers with only as many hidden cells as they need give {found}."),
        false => format!("Routine: one number at a time {}gives {found}.", if is_first { "" } else { "then " }),
    });
    trusted.into_iter().chain(found).collect::<Vec<String>>().join(" ")
}

impl Page<'_> {
    fn heading(&mut self, text: &str) {
        self.out += &format!("\n{}\n", self.theme.paint(Theme::STRONG, text));
    }

    /// Wraps a text, with `lead` before its first line and as many spaces before the others.
    fn paragraph(&mut self, lead: &str, text: &str) {
        for (index, line) in wrapped(text, self.columns.saturating_sub(lead.len()).max(20)).iter().enumerate() {
            self.out += &format!("{:>1$}{line}\n", if index == 0 { lead } else { "" }, lead.len());
        }
    }

    fn picture(&mut self, drawn: &str) {
        self.out.push('\n');
        drawn.lines().for_each(|line| self.out += &format!("{}\n", format!("    {line}").trim_end()));
    }

    /// The board as it is, around some numbers in brackets.
    fn pointer(&mut self, numbers: &[Cell]) {
        let groups = numbers.iter().map(|&cell| self.board.size().within(cell, 1).collect());
        for window in figure::windows(self.board, groups.collect()) {
            let brackets = |cell: Cell| numbers.contains(&cell).then_some((['[', ']'], Theme::NOTICE));
            self.picture(&window.bracketed(self.theme, |cell| (self.board[cell].into(), brackets(cell))));
        }
    }

    /// A step's name and picture, and then its words, a sentence a line.
    fn step(&mut self, proof: &Proof, index: usize, lead: &str) {
        let (step, (drawn, legend)) = (&proof.steps[index], figure::draw(self.board, proof, index, self.theme));
        let indent = " ".repeat(4);
        let title = if step.is_routine() {
            self.theme.words.paragraph(&step.sentences())
        } else {
            self.theme.say(step.title()) + ":"
        };
        // A nudge has just named the idea of its only step.
        if step.is_routine() || !lead.is_empty() || self.out.starts_with('\n') {
            self.paragraph(lead, &title);
        }
        if !drawn.is_empty() {
            self.picture(&drawn);
        }
        for notes in legend.chunks(3) {
            self.out += &format!("{indent}{}\n", self.theme.paint(Theme::FAINT, notes.join(";  ")));
        }
        if !step.is_routine() {
            self.out.push('\n');
            step.labelled_lines().iter().for_each(|line| self.paragraph(&indent, &self.theme.words.paragraph(line)));
        }
        self.out.push('\n');
    }

    /// A proof of one cell. Its harder steps and its last get a picture, and routine ones are summed up. It returns
    /// the steps that it has told.
    fn steps<'p>(&mut self, proof: &'p Proof) -> &'p [Step] {
        let Some((_, earlier)) = proof.steps.split_last() else { return &[] };
        let is_short = proof.steps.len() <= FEW_ROUTINE && proof.steps.iter().all(Step::is_routine);
        let mut runs: Vec<&[Step]> =
            earlier.chunk_by(|one, next| one.is_routine() && next.is_routine() && !is_short).collect();
        // Routine mines that no later step touches go unmentioned.
        let start = runs.first().filter(|run| run[0].is_routine()).map_or(0, |run| run.len());
        let touches = |step: &Step, cell: &Cell| {
            step.uses_total()
                || step
                    .argument
                    .numbers
                    .iter()
                    .chain(&step.argument.pattern)
                    .any(|number| number.cell.distance(*cell) == 1)
        };
        let mut found = earlier[..start].iter().flat_map(|step| step.mines.iter().chain(&step.safe));
        let skipped =
            if found.any(|cell| proof.steps[start..].iter().any(|step| touches(step, cell))) { 0 } else { start };
        runs.drain(..usize::from(skipped > 0));
        let lead = |number: usize| if runs.is_empty() { String::new() } else { format!("{number:>2}. ") };
        let mut index = skipped;
        for (number, run) in (1..).zip(&runs) {
            match run {
                [step] if step.is_routine() && (is_short || index > 0) => {
                    self.paragraph(&lead(number), &self.theme.words.paragraph(&step.sentences()))
                }
                [step] if !step.is_routine() => self.step(proof, index, &lead(number)),
                _ => self.paragraph(&lead(number), &routine(self.board, self.theme, run, index == 0)),
            }
            index += run.len();
        }
        self.step(proof, index, &lead(runs.len() + 1));
        self.out.truncate(self.out.trim_end().len() + 1);
        &proof.steps[skipped..]
    }

    /// Accounts for every mark: by the opening, by a harder step, or in the sums at the end.
    fn everything(&mut self, proof: &Proof) {
        if proof.steps.is_empty() {
            return self.out += "\nNothing is certain, so there is nothing to prove.\n";
        }
        let mut opening: &[Step] = &[];
        if let Some((easiest, last)) = proof.opening.as_ref().and_then(|easiest| Some((easiest, easiest.steps.last()?)))
        {
            self.heading(&format!("The easiest safe cell is {}:", listed(&last.safe)));
            opening = self.steps(easiest);
        }
        let told: FxHashSet<Cell> =
            opening.iter().flat_map(|step| step.safe.iter().chain(&step.mines)).copied().collect();
        let untold = |cells: &[Cell]| cells.iter().copied().filter(|cell| !told.contains(cell)).collect::<Vec<Cell>>();
        let (mut harder, mut routine, mut alike) = (Vec::new(), Vec::new(), Vec::new());
        for (index, step) in proof.steps.iter().enumerate() {
            let (safe, has_mines) = (untold(&step.safe), !untold(&step.mines).is_empty());
            if step.is_routine() {
                routine.push(index);
            } else if has_mines || !safe.is_empty() && opening.iter().all(|earlier| earlier.clues != step.clues) {
                harder.push(index);
            } else {
                // The opening claims only one of the cells that this step makes safe.
                alike.extend(safe);
            }
        }
        if !alike.is_empty() {
            let are = agree(alike.len(), "is", "are");
            self.paragraph("    ", &format!("In the same way, {} {are} safe.", listed(&alike)));
        }
        let unshown = harder.split_off(FEW_STEPS.min(harder.len()));
        if !harder.is_empty() {
            self.heading("The steps that take more than one number, each with what the earlier ones found:");
            harder.iter().for_each(|&index| self.step(proof, index, " -  "));
            self.out.truncate(self.out.trim_end().len() + 1);
        }
        let found = |indices: &[usize]| {
            let steps = || indices.iter().map(|&index| &proof.steps[index]);
            let mines: usize = steps().map(|step| untold(&step.mines).len()).sum();
            let safe: usize = steps().map(|step| untold(&step.safe).len()).sum();
            let counts = [(mines, "mine"), (safe, "safe cell")].into_iter().filter(|&(count, _)| count > 0);
            (mines + safe > 0).then(|| listed(counts.map(|(count, noun)| counted(count, noun))))
        };
        let give = agree(unshown.len(), "gives", "give");
        let sums = [
            found(&unshown).map(|cells| format!("{} more like these {give} {cells}. ", unshown.len())),
            found(&routine).map(|cells| format!("The rest is routine: one number at a time gives {cells}. ")),
        ];
        let sums: String = sums.into_iter().flatten().collect();
        self.out.push('\n');
        self.paragraph("", &format!("{sums}`why: CELL` proves any one cell, and `json` lists every step."));
    }

    fn undecided(&mut self, answer: &Answer, cell: Cell, layouts: Option<&[Vec<bool>; 2]>) {
        let Some(layouts) = layouts else {
            return self.heading(&format!("Whether {cell} can be known was not settled within the work budget."));
        };
        let size = self.board.size();
        let chance = answer
            .open_odds(cell)
            .map_or(String::new(), |chance| format!(" Its chance of being a mine is {}.", percent(chance)));
        let view = if answer.position.is_whole() { "" } else { " from what is in view" };
        self.heading(&format!("{cell} cannot be known{view}.{chance}"));
        let differs = |other: Cell| layouts[0][size.index(other)] != layouts[1][size.index(other)];
        let near: Vec<Cell> = size.within(cell, WITNESS_REACH).filter(|&other| differs(other)).collect();
        let window = Window::covering(size, &near, 2);
        let outside = size
            .cells()
            .filter(|&other| differs(other) && !(window.rows.contains(&other.row) && window.cols.contains(&other.col)))
            .count();
        let further = if outside > 0 {
            format!(" They also differ in {} further off.", counted(outside, "cell"))
        } else {
            String::new()
        };
        let total = if answer.position.mines().is_some() { " and the total" } else { "" };
        let (mine, clear) = (figure::supposed(true), figure::supposed(false));
        self.paragraph("", &format!("Both of these layouts fit every clue{total}. {mine} is a mine and {clear} is clear, and they differ at the cells in ( ).{further}"));
        for (mines, title) in layouts.iter().zip(["a mine", "clear"]) {
            let look = |other: Cell| match (self.board[other], figure::supposed(mines[size.index(other)])) {
                (Tile::Clue(number), _) => (number.to_string(), Theme::style(Face::Clue(number))),
                (_, symbol) if differs(other) => {
                    (format!("({symbol})"), if other == cell { Theme::NOTICE } else { Theme::STRONG })
                }
                (_, symbol) => (symbol.to_string(), Theme::FAINT),
            };
            let drawn = window.padded(self.theme, 3, look);
            self.out += &format!("\nHere {cell} is {title}:\n{drawn}");
        }
    }
}
