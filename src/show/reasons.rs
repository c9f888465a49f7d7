//! Proofs, nudges and witnesses for a person.

use rustc_hash::FxHashSet;

use super::{Face, Theme, Window, figure, wrapped};
use crate::board::{Advice, Cell, Mark, Position, Tile};
use crate::engine::{Answer, Status};
use crate::explain::{NudgeLevel, Proof, Reasons, Step, Technique};
use crate::message::{Message, Value, message};

/// The most harder steps that the proof of every mark shows, besides those of the easiest safe cell.
const FEW_STEPS: usize = 4;
/// A proof that is all routine is given whole if it has no more steps than this.
const FEW_ROUTINE: usize = 3;
/// How far around a cell two layouts are shown.
pub(crate) const WITNESS_REACH: usize = 4;
const INDENT: &str = "    ";

/// The text of an explanation, as it is being written.
struct Printout<'a> {
    out: String,
    position: &'a Position,
    theme: Theme,
    columns: usize,
    /// A nudge names the idea of its proof, so a lone step needs no title.
    is_nudge: bool,
}

/// What follows the marked board, or for a nudge replaces it.
pub(crate) fn text(answer: &Answer, theme: Theme, columns: usize) -> String {
    let is_nudge = answer.nudge().is_some();
    let mut printout = Printout { out: String::new(), position: &answer.position, theme, columns, is_nudge };
    match &answer.reasons {
        None => {}
        Some(Reasons::All(proof)) => printout.everything(proof),
        Some(Reasons::Forced(cell, proof)) => {
            printout.heading(&[message!(ProofHeading { title: why(answer, *cell) })]);
            printout.steps(proof);
        }
        Some(Reasons::Undecided(cell, Some(layouts))) => printout.undecided(answer, *cell, layouts),
        Some(Reasons::Undecided(cell, None)) => printout.heading(&[message!(WitnessOverBudget { cell: *cell })]),
        Some(Reasons::Nudge(level, proof)) => {
            printout.paragraph("", &nudge(answer, *level, proof));
            match level {
                NudgeLevel::Why => _ = printout.steps(proof),
                NudgeLevel::Where => printout.pointer(proof.focus()),
                NudgeLevel::Whether => {}
            }
        }
    }
    printout.out
}

/// The title of a marked cell's proof.
pub(crate) fn why(answer: &Answer, cell: Cell) -> Message {
    message!(ProofTitle { cell, mine: answer.hint.mark(cell) == Some(Mark::Mine) })
}

/// What is said of an undecided cell, if its odds are known.
pub(crate) fn chance(answer: &Answer, cell: Cell) -> Option<Message> {
    answer.open_odds(cell).map(|chance| message!(WitnessChance { chance: Value::Chance(chance) }))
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
            let news = proof.news(answer.position.board());
            let has_routine_first = news.len() > 1 && news[0].1.is_routine();
            let look = message!(NudgeLookAt { numbers, is_only_a_start });
            let prepare = has_routine_first.then(|| message!(NudgeMarkFirst));
            [message!(NudgeThereIsAMove), idea.into()].into_iter().chain(prepare).chain([look]).collect()
        }
    }
}

/// Sums up a run of routine steps.
pub(crate) fn routine(theme: Theme, steps: &[Step], is_first: bool) -> Vec<Message> {
    let (flags, singles): (Vec<&Step>, Vec<&Step>) = steps.iter().partition(|step| step.technique == Technique::Flag);
    let (mines, safe) =
        (singles.iter().map(|step| step.mines.len()).sum(), singles.iter().map(|step| step.safe.len()).sum());
    let symbol = theme.symbol(Face::Mine);
    let trusted = (!flags.is_empty()).then(|| message!(RoutineFlags { symbol }));
    let rest = found(theme, mines, safe).map(|found| match is_first && safe == 0 {
        true => message!(RoutineMines { mines, symbol }),
        false => message!(RoutineRun { found, is_first }),
    });
    trusted.into_iter().chain(rest).collect()
}

/// "4 mines (×) and 1 safe cell (○)", unless there are none.
fn found(theme: Theme, mines: usize, safe: usize) -> Option<Value> {
    let mines_found = (mines > 0).then(|| message!(FoundMines { mines, symbol: theme.symbol(Face::Mine) }));
    let safe_found = (safe > 0).then(|| message!(FoundSafeCells { safe, symbol: theme.symbol(Face::Safe) }));
    (mines + safe > 0).then(|| Value::list(mines_found.into_iter().chain(safe_found)))
}

impl Printout<'_> {
    fn heading(&mut self, messages: &[Message]) {
        self.out += &format!("\n{}\n", self.theme.paint(Theme::STRONG, self.theme.words.paragraph(messages)));
    }

    /// Wraps some sentences, with `lead` before the first line and as many spaces before the others.
    fn paragraph(&mut self, lead: &str, messages: &[Message]) {
        let lines = wrapped(&self.theme.words.paragraph(messages), self.columns.saturating_sub(lead.len()).max(20));
        for (index, line) in lines.iter().enumerate() {
            self.out += &format!("{:>1$}{line}\n", if index == 0 { lead } else { "" }, lead.len());
        }
    }

    fn picture(&mut self, drawn: &str) {
        self.out.push('\n');
        drawn.lines().for_each(|line| self.out += &format!("{}\n", format!("{INDENT}{line}").trim_end()));
    }

    fn drop_blank_lines(&mut self) {
        self.out.truncate(self.out.trim_end().len() + 1);
    }

    /// The board as it is, around some numbers in brackets.
    fn pointer(&mut self, numbers: &[Cell]) {
        let (position, size) = (self.position, self.position.board().size());
        for window in figure::windows(size, numbers.iter().map(|&cell| size.within(cell, 1).collect()).collect()) {
            let brackets = |cell: Cell| numbers.contains(&cell).then_some((['[', ']'], Theme::NOTICE));
            self.picture(&window.bracketed(self.theme, |cell| (Face::unmarked(position, cell), brackets(cell))));
        }
    }

    /// A step's name and picture, and then its words, a point a line.
    fn step(&mut self, proof: &Proof, index: usize, lead: &str) {
        let (step, (drawn, legend)) = (&proof.steps[index], figure::draw(self.position, proof, index, self.theme));
        if step.is_routine() {
            self.paragraph(lead, &step.sentences());
        } else if !(self.is_nudge && lead.is_empty()) {
            self.paragraph(lead, &[message!(ProofHeading { title: step.title() })]);
        }
        if !drawn.is_empty() {
            self.picture(&drawn);
        }
        for notes in self.theme.words.lines(&legend).chunks(3) {
            self.out += &format!("{INDENT}{}\n", self.theme.paint(Theme::FAINT, notes.join(";  ")));
        }
        if !step.is_routine() {
            self.out.push('\n');
            step.labelled_lines().iter().for_each(|line| self.paragraph(INDENT, line));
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
            let mut numbers = step.argument.numbers.iter().chain(&step.argument.pattern);
            step.uses_total() || numbers.any(|number| number.cell.distance(*cell) == 1)
        };
        let mut found = earlier[..start].iter().flat_map(|step| step.mines.iter().chain(&step.safe));
        let skipped =
            if found.any(|cell| proof.steps[start..].iter().any(|step| touches(step, cell))) { 0 } else { start };
        runs.drain(..usize::from(skipped > 0));
        let lead = |number: usize| if runs.is_empty() { String::new() } else { format!("{number:>2}. ") };
        let mut index = skipped;
        for (number, run) in (1..).zip(&runs) {
            match run {
                [step] if !step.is_routine() => self.step(proof, index, &lead(number)),
                [step] if is_short || index > 0 => self.paragraph(&lead(number), &step.sentences()),
                _ => self.paragraph(&lead(number), &routine(self.theme, run, index == 0)),
            }
            index += run.len();
        }
        self.step(proof, index, &lead(runs.len() + 1));
        self.drop_blank_lines();
        &proof.steps[skipped..]
    }

    /// Accounts for every mark: by the opening, by a harder step, or in the sums at the end.
    fn everything(&mut self, proof: &Proof) {
        if proof.steps.is_empty() {
            self.out.push('\n');
            return self.paragraph("", &[message!(NothingToProve)]);
        }
        let mut opening: &[Step] = &[];
        if let Some(easiest) = &proof.opening
            && let Some(last) = easiest.steps.last()
        {
            self.heading(&[message!(ProofOfEasiest { cell: last.safe[0] })]);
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
            self.paragraph(INDENT, &[message!(LikewiseTheyAre { count: alike.len(), cells: alike, mine: false })]);
        }
        let unshown = harder.split_off(FEW_STEPS.min(harder.len()));
        if !harder.is_empty() {
            self.heading(&[message!(ProofOfHarder)]);
            harder.iter().for_each(|&index| self.step(proof, index, " -  "));
            self.drop_blank_lines();
        }
        let found_by = |indices: &[usize]| {
            let count = |cells: fn(&Step) -> &[Cell]| {
                indices.iter().map(|&index| untold(cells(&proof.steps[index])).len()).sum()
            };
            found(self.theme, count(|step| &step.mines), count(|step| &step.safe))
        };
        let sums = [
            found_by(&unshown).map(|found| message!(ProofOfUnshown { steps: unshown.len(), found })),
            found_by(&routine).map(|found| message!(ProofOfRest { found })),
            Some(message!(MoreProofs)),
        ];
        self.out.push('\n');
        self.paragraph("", &sums.into_iter().flatten().collect::<Vec<Message>>());
        self.drop_blank_lines();
    }

    fn undecided(&mut self, answer: &Answer, cell: Cell, layouts: &[Vec<bool>; 2]) {
        let (position, size) = (self.position, self.position.board().size());
        let unknown = message!(WitnessHeading { cell, is_whole: position.is_whole() });
        self.heading(&[unknown].into_iter().chain(chance(answer, cell)).collect::<Vec<Message>>());
        let differs = |other: &Cell| layouts[0][size.index(*other)] != layouts[1][size.index(*other)];
        let window =
            Window::covering(size, &size.within(cell, WITNESS_REACH).filter(differs).collect::<Vec<Cell>>(), 2);
        let further = size.cells().filter(differs).count() - window.cells().filter(differs).count();
        let mut key = vec![
            message!(WitnessesFit { has_total: position.mines().is_some() }),
            message!(WitnessKey { mine: figure::supposed(true), clear: figure::supposed(false) }),
        ];
        key.extend((further > 0).then(|| message!(WitnessFurther { further })));
        self.paragraph("", &key);
        for (mines, mine) in layouts.iter().zip([true, false]) {
            let look = |other: Cell| match (position.board()[other], figure::supposed(mines[size.index(other)])) {
                (_, symbol) if position.is_unseen(other) => {
                    (format!("{}{symbol}", self.theme.symbol(Face::Unseen)), Theme::style(Face::Unseen))
                }
                (Tile::Clue(number), _) => (number.to_string(), Theme::style(Face::Clue(number))),
                (_, symbol) if other == cell => (format!("({symbol})"), Theme::NOTICE),
                (_, symbol) if differs(&other) => (format!("({symbol})"), Theme::STRONG),
                (_, symbol) => (symbol.to_string(), Theme::FAINT),
            };
            let drawn = window.padded(self.theme, 3, look);
            self.out += &format!("\n{}\n{drawn}", self.theme.say(message!(WitnessLayout { cell, mine })));
        }
    }
}
