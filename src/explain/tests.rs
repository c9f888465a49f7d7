//! Every step against brute force.

use proptest::prelude::*;

use super::{Clue, Idea, Limit, Link, NudgeLevel, Proof, Question, Reasons, Step, Technique, answer};
use crate::board::Site;
use crate::solve::brute::{self, place, seeded};
use crate::words::Words;
use crate::work::Effort;
use crate::{Cell, Mark, Options, Position, hint};

fn reasons(position: &Position, question: Question) -> Option<Reasons> {
    let hint = hint(position, &Options::default().strategy(crate::Strategy::Safest)).ok()?;
    Some(answer(position, &hint.marks, question, &Effort::default()).unwrap())
}

fn text(step: &Step) -> String {
    Words::default().paragraph(&step.sentences())
}

fn proof(position: &str, question: Question) -> Proof {
    match reasons(&position.parse().unwrap(), question) {
        Some(Reasons::All(proof) | Reasons::Forced(_, proof) | Reasons::Nudge(_, proof)) => proof,
        other => panic!("{other:?}"),
    }
}

/// Checks that each step follows and has no spare clue. With `easiest_first`, also that a single clue is
/// used whenever one will do, and the total only when the clues will not.
fn check(position: &Position, proof: &Proof, easiest_first: bool) -> Result<(), TestCaseError> {
    let places = brute::unopened(position);
    let mask = |cells: &[Cell]| {
        cells.iter().map(|&cell| 1u32 << places.iter().position(|&at| at == place(cell)).unwrap()).sum::<u32>()
    };
    let hidden: Vec<Cell> = position.board().size().cells().filter(|&cell| !position.board()[cell].is_open()).collect();
    // The cells that some clues and some known cells leave no choice about: those never a mine, those always.
    let forced = |clues: &[Cell], total: bool, (safe, mines): (u32, u32)| {
        let layouts = brute::layouts_using(position, |cell| clues.contains(&cell), total);
        let fitting = layouts.into_iter().filter(|layout| layout & safe == 0 && layout & mines == mines);
        fitting.fold((mask(&hidden), mask(&hidden)), |(safe, mines), layout| (safe & !layout, mines & layout))
    };
    let follows = |step: &Step, clues: &[Cell], total: bool, known: (u32, u32)| {
        let (safe, mines) = forced(clues, total, known);
        mask(&step.safe) & !safe == 0 && mask(&step.mines) & !mines == 0
    };
    let mut known = (0, 0);
    for step in &proof.steps {
        let total = step.technique == Technique::Total;
        prop_assert!(follows(step, &step.clues, total, known) && text(step).ends_with('.'), "{step:?}");
        prop_assert!(!total || !follows(step, &step.clues, false, known), "{step:?}");
        for spare in &step.clues {
            let fewer: Vec<Cell> = step.clues.iter().copied().filter(|clue| clue != spare).collect();
            prop_assert!(!follows(step, &fewer, total, known), "{spare} is spare in {step:?}");
        }
        if easiest_first && (total || step.clues.len() > 1) {
            let all: Vec<Cell> = position.board().size().cells().collect();
            let sets: Vec<Vec<Cell>> = if total { vec![all] } else { all.chunks(1).map(<[Cell]>::to_vec).collect() };
            prop_assert!(sets.iter().all(|clues| forced(clues, false, known) == known), "{step:?} is not the easiest");
        }
        check_argument(step)?;
        prop_assert!(step.labelled_lines().iter().all(|line| Words::default().paragraph(line).ends_with('.')));
        known = (known.0 | mask(&step.safe), known.1 | mask(&step.mines));
    }
    Ok(())
}

/// Checks the argument of a step against every way to fill its cells: a bound holds wherever its numbers and the open
/// suppositions do, and those are impossible once a number breaks.
fn check_argument(step: &Step) -> Result<(), TestCaseError> {
    let argument = &step.argument;
    prop_assert!(step.is_routine() || !argument.links.is_empty() || argument.count.is_some(), "{step:?}");
    let supposed =
        argument.links.iter().filter_map(|link| if let Link::Suppose { cell, .. } = link { Some(*cell) } else { None });
    let mut cells: Vec<Site> =
        argument.regions.iter().flat_map(|region| region.cells.clone()).chain(supposed).collect();
    cells.sort_unstable();
    cells.dedup();
    let mines_in = |layout: u32, part: &dyn Fn(Site) -> bool| {
        (0..cells.len()).filter(|&bit| layout >> bit & 1 == 1 && part(cells[bit])).count() as i32
    };
    let (mut open, mut earlier) = (Vec::<(Site, bool)>::new(), Vec::<usize>::new());
    for link in argument.links.iter().filter(|_| cells.len() <= 12) {
        let bound = match link {
            Link::Suppose { cell, mine, depth } => {
                open.truncate(*depth);
                open.push((*cell, *mine));
                continue;
            }
            Link::Bound(bound) => bound,
        };
        earlier.extend(bound.given.iter().filter_map(|given| given.set_by).chain([bound.number]));
        let fits = |&layout: &u32| {
            let is_met = |number: &Clue| {
                mines_in(layout, &|cell| step.grid.is_near(cell, step.grid.site(number.cell))) == number.needs as i32
            };
            earlier.iter().all(|&number| is_met(&argument.numbers[number]))
                && open.iter().all(|&(cell, mine)| mines_in(layout, &|other| other == cell) == i32::from(mine))
        };
        for layout in (0..1 << cells.len()).filter(fits) {
            let held = mines_in(layout, &|cell| bound.cells.contains(&cell));
            prop_assert!(
                if bound.limit == Limit::AtLeast { held >= bound.mines } else { held <= bound.mines },
                "{step:?}"
            );
        }
        let needs = argument.numbers[bound.number].needs as i32;
        prop_assert_eq!(needs - bound.given.iter().map(|given| given.mines).sum::<i32>(), bound.mines, "{:?}", step);
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn steps_follow_have_no_spare_clue_and_cover_every_mark(position in brute::positions()) {
        if let Some(Reasons::All(proof)) = reasons(&position, Question::All) {
            check(&position, &proof, true)?;
            let hint = hint(&position, &Options::default()).unwrap();
            prop_assert!(position.board().size().cells().all(|cell| proof.mark(cell, usize::MAX) == hint.mark(cell)));
            prop_assert_eq!(proof.opening.is_some(), hint.safe_cells().next().is_some());
        }
    }

    #[test]
    fn why_proves_a_cell_or_shows_two_layouts(position in brute::positions(), pick in any::<prop::sample::Index>()) {
        let hidden: Vec<Cell> = position.board().size().cells().filter(|&cell| !position.board()[cell].is_open()).collect();
        let (size, places) = (position.board().size(), brute::unopened(&position));
        match (!hidden.is_empty()).then(|| reasons(&position, Question::Why(*pick.get(&hidden)))).flatten() {
            Some(Reasons::Forced(cell, proof)) => {
                check(&position, &proof, false)?;
                let last = proof.steps.last().unwrap();
                prop_assert_eq!([&last.safe[..], &last.mines].concat(), [cell]);
            }
            Some(Reasons::Undecided(cell, layouts)) => {
                for (mines, mine) in layouts.unwrap().iter().zip([true, false]) {
                    let bit = |cell: Cell| places.iter().position(|&at| at == place(cell));
                    let is = |layout: &u32| size.cells().all(|cell| mines[size.index(cell)] == bit(cell).is_some_and(|bit| layout >> bit & 1 == 1));
                    prop_assert!(mines[size.index(cell)] == mine && brute::layouts(&position).iter().any(is));
                }
            }
            _ => {}
        }
    }

    #[test]
    fn a_nudge_proves_just_one_safe_cell(position in brute::positions()) {
        if let Some(Reasons::Nudge(_, proof)) = reasons(&position, Question::Nudge(NudgeLevel::Why)) {
            check(&position, &proof, false)?;
            let safe = position.board().size().cells().filter(|&cell| proof.mark(cell, usize::MAX) == Some(Mark::Safe));
            prop_assert_eq!(safe.count(), usize::from(!proof.steps.is_empty()));
        }
    }
}

#[test]
fn patterns_are_named_in_any_orientation_and_after_known_mines() {
    let named = |position: &str| {
        proof(position, Question::All).steps.iter().find_map(|step| step.pattern()).unwrap().to_owned()
    };
    assert_eq!(named(".....\n.121."), "1-2-1");
    assert_eq!(named("..\n1.\n2.\n2.\n1.\n.."), "1-2-2-1");
    assert_eq!(named("....\n11.."), "1-1");
    assert_eq!(named(".....\n.232.\n.1.1.\n01110"), "1-2-1");
    assert_eq!(named("mines: 1\n1...\n...."), "mine counting");
}

#[test]
fn every_pattern_is_shown_in_the_docs() {
    let page = include_str!("../../docs/patterns.md");
    for (pattern, name, ..) in super::patterns::PATTERNS {
        assert_eq!(Words::default().say(Idea::TakesPattern { pattern }), format!("It takes the {name} pattern."));
        let section = page
            .split("\n## ")
            .find(|section| section.lines().next().is_some_and(|title| title.eq_ignore_ascii_case(name)))
            .expect(name);
        let marked = section.split("```").nth(1).unwrap().trim_start_matches("text");
        let position: Position = marked.replace(['○', '×'], ".").parse().unwrap();
        let Some(Reasons::All(proof)) = reasons(&position, Question::All) else { panic!("{name} is impossible") };
        assert_eq!(proof.steps.iter().find_map(|step| step.pattern), Some(pattern));
        let drawn = |cell: Cell| match proof.mark(cell, usize::MAX) {
            Some(Mark::Mine) => '×',
            Some(_) => '○',
            None => position.board()[cell].symbol(),
        };
        assert_eq!(
            position.board().size().cells().map(drawn).collect::<String>(),
            marked.split_whitespace().collect::<String>(),
            "{name}"
        );
    }
}

#[test]
fn a_pair_is_told_with_its_cells_or_with_its_labels() {
    let step = &proof("....\n11..", Question::All).steps[0];
    assert!(
        text(step).starts_with("The 1 at r2c1 needs 1 mine. That one must be among r1c1 and r1c2."),
        "{}",
        text(step)
    );
    assert_eq!(
        Words::default().paragraph(&step.labelled_lines()[0]),
        "A needs 1 mine. That one must be among the ab cells."
    );
}

#[test]
fn a_step_that_names_one_cell_of_several_says_so() {
    let text = text(&proof("...\n.8.\n...", Question::Why(Cell::new(0, 1))).steps[0]);
    assert!(text.ends_with("So they are all mines, including r1c2."), "{text}");
}

#[test]
fn mine_counting_starts_from_the_total_less_the_flags() {
    let counted = |board: &str| text(proof(board, Question::Nudge(NudgeLevel::Why)).steps.last().unwrap());
    assert!(counted("mines: 4\n3F..\nFF..\n...1").starts_with("4 mines less 3 flags is 1."));
    assert!(counted("mines: 4\n3F.F\n....\n...1").starts_with(
        "4 mines less 2 flags is 2. Take off 2 known mines that you have not flagged. Add back 1 flag that nothing proves. That leaves 1 mine."
    ));
}

#[test]
fn the_easiest_pair_is_chosen_and_not_the_first() {
    // The first pair in row order has more cells, and is no pattern.
    let steps = proof(".....\n.4...\n..1..\n.....\n.....\n.....\n11...", Question::Nudge(NudgeLevel::Why)).steps;
    assert_eq!(steps.last().unwrap().clues, [Cell::new(6, 0), Cell::new(6, 1)]);
}
