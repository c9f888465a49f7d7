//! SAT and the counter against brute force and against each other.

use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::brute::{self, seeded};
use super::count::assumed_density;
use super::{Analysis, Findings, Precision};
use crate::power::Power;
use crate::work::Effort;
use crate::{Board, Cell, Position, Size, Tile};

/// What the field says of each unopened cell: a mine, safe or unknown.
fn marks(analysis: &Analysis, position: &Position) -> Vec<Option<bool>> {
    let state = |cell| analysis.field.state(analysis.field.grid().site(cell));
    hidden(position).map(|cell| (!state(cell).is_unknown()).then(|| state(cell).is_mine())).collect()
}

fn chances(analysis: &Analysis, position: &Position) -> Vec<f64> {
    let odds = crate::Chances::new(analysis);
    hidden(position).map(|cell| odds.of(cell).unwrap()).collect()
}

fn hidden(position: &Position) -> impl Iterator<Item = Cell> {
    position.board().size().cells().filter(|&cell| !position.board()[cell].is_open())
}

/// By brute force: each unopened cell's chance of a mine, unless the position is impossible.
fn truth(position: &Position) -> Option<Vec<f64>> {
    let (places, layouts) = (brute::unopened(position), brute::layouts(position));
    let density = assumed_density(&Analysis::of(position).field);
    let weight = |layout: &u32| (density / (1.0 - density)).raised(layout.count_ones() as i32);
    let chance = |cell| {
        let bit = places.iter().position(|&at| at == brute::place(cell)).unwrap();
        layouts.iter().filter(|&layout| layout >> bit & 1 == 1).map(weight).sum::<f64>()
            / layouts.iter().map(weight).sum::<f64>()
    };
    (!layouts.is_empty()).then(|| hidden(position).map(chance).collect())
}

fn forced(chances: &[f64]) -> Vec<Option<bool>> {
    chances.iter().map(|&chance| (chance == 0.0 || chance == 1.0).then_some(chance == 1.0)).collect()
}

fn worst_difference(ours: &[f64], theirs: &[f64]) -> f64 {
    ours.iter().zip(theirs).map(|(a, b)| (a - b).abs()).fold(0.0, |worst, gap| if gap < worst { worst } else { gap })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn proving_matches_brute_force(position in brute::positions()) {
        let mut analysis = Analysis::of(&position);
        let (findings, truth) = (analysis.prove(&Effort::default()), truth(&position));
        prop_assert_eq!(findings.is_ok(), truth.is_some());
        if let Some(truth) = truth {
            prop_assert_eq!(findings, Ok(Findings { complete: true, odds: Precision::Exact }));
            prop_assert_eq!(marks(&analysis, &position), forced(&truth));
            prop_assert!(worst_difference(&chances(&analysis, &position), &truth) < 1e-12);
        }
    }

    #[test]
    fn the_counter_alone_matches_brute_force(position in brute::positions()) {
        let mut analysis = Analysis::of(&position);
        let (counted, truth) = (analysis.count(&Effort::default()), truth(&position));
        prop_assert_eq!(counted.is_ok(), truth.is_some());
        if let Some(truth) = truth {
            prop_assert_eq!(forced(&chances(&analysis, &position)), forced(&truth));
            prop_assert!(worst_difference(&chances(&analysis, &position), &truth) < 1e-12);
        }
    }

    #[test]
    fn sat_alone_matches_brute_force(position in brute::positions()) {
        let mut analysis = Analysis::of(&position);
        let (findings, truth) = (analysis.prove_within(&Effort::default(), &Effort::new(0.0)), truth(&position));
        prop_assert_eq!(findings.is_ok(), truth.is_some());
        if let Some(truth) = truth {
            prop_assert!(findings.unwrap().complete);
            prop_assert_eq!(marks(&analysis, &position), forced(&truth));
        }
    }

    #[test]
    fn sat_confirms_just_the_claims_that_are_true(position in brute::positions()) {
        let (mut analysis, effort) = (Analysis::of(&Position::new(position.board().clone())), Effort::default());
        if analysis.count(&effort) == Ok(true) {
            for part in analysis.counter.components() {
                for ((cells, share), mine) in part.groups().flat_map(|group| [(group, false), (group, true)]) {
                    let confirmed = super::sat::confirm(&analysis.field, &part.clues, [(cells, mine)].into_iter(), &effort);
                    prop_assert_eq!(confirmed, share.forced() == Some(mine));
                }
            }
        }
    }

    #[test]
    fn playing_by_sat_finds_a_safe_cell_or_every_forced_cell(position in brute::positions()) {
        if let Some(truth) = truth(&position) {
            let mut analysis = Analysis::of(&position);
            super::sat::find_safe(&mut analysis.field, &Effort::default()).unwrap();
            for (ours, truth) in marks(&analysis, &position).into_iter().zip(forced(&truth)) {
                prop_assert!(ours == truth || (ours.is_none() && !analysis.field.safe.is_empty()));
            }
        }
    }

    #[test]
    fn tiny_budgets_never_give_a_wrong_mark(position in brute::positions(), factor in 0.0..1e-5) {
        let mut analysis = Analysis::of(&position);
        let findings = analysis.prove(&Effort::new(factor));
        if let Some(truth) = truth(&position) {
            let complete = findings.unwrap().complete;
            for (ours, truth) in marks(&analysis, &position).into_iter().zip(forced(&truth)) {
                prop_assert!(ours == truth || (ours.is_none() && !complete));
            }
        } else {
            prop_assert!(findings.is_err() || findings.is_ok_and(|found| !found.complete && found.odds == Precision::Missing));
        }
    }

    #[test]
    fn any_layout_fits(position in brute::positions(), by_sat in any::<bool>()) {
        let mut analysis = Analysis::of(&position);
        let found = match (analysis.field.apply_rules(), by_sat) {
            (Err(_), _) => None,
            (Ok(()), true) => super::sat::any_layout(&analysis.field, &Effort::default()).ok(),
            (Ok(()), false) => analysis.any_layout(&Effort::default()).ok(),
        };
        let all = brute::layouts(&position);
        prop_assert_eq!(found.is_some(), !all.is_empty());
        if let Some(mines) = found {
            let (grid, origin) = (analysis.field.grid(), analysis.field.grid().site(Cell::new(0, 0)));
            let sites = brute::unopened(&position).into_iter().map(|(row, col)| origin.offset(row * grid.stride() as i32 + col));
            let is_mine = |site| mines.contains(&site) || analysis.field.state(site).is_mine();
            prop_assert!(all.contains(&sites.enumerate().map(|(bit, site)| u32::from(is_mine(site)) << bit).sum()));
        }
    }
}

/// A puzzle whose clues are scattered at random, with its total.
pub(super) fn scattered(width: usize, height: usize, shown: f64, seed: u64) -> Position {
    let (size, mut rng) = (Size::new(width, height).unwrap(), ChaCha8Rng::seed_from_u64(seed));
    let mines: Vec<bool> = size.cells().map(|_| rng.random_bool(0.3)).collect();
    let mut board = Board::hidden(size);
    for cell in size.cells().filter(|&cell| !mines[size.index(cell)] && rng.random_bool(shown)) {
        board[cell] = Tile::Clue(size.neighbours(cell).filter(|&other| mines[size.index(other)]).count() as u8);
    }
    Position::new(board).with_mines(mines.iter().filter(|&&mine| mine).count())
}

#[test]
fn sat_and_the_counter_agree_on_larger_boards() {
    for seed in 0..30 {
        let position = Position::new(scattered(20, 14, 0.45, seed).board().clone());
        let (mut by_sat, mut by_counting) = (Analysis::of(&position), Analysis::of(&position));
        assert!(by_sat.prove_within(&Effort::default(), &Effort::new(0.0)).unwrap().complete);
        assert!(by_counting.count(&Effort::default()).unwrap());
        assert_eq!(marks(&by_sat, &position), forced(&chances(&by_counting, &position)), "seed {seed}");
    }
}

#[test]
fn large_boards_are_exact_at_every_possible_total() {
    let base = scattered(60, 40, 0.12, 1);
    let mut analysis = Analysis::of(&base);
    analysis.count(&Effort::default()).unwrap();
    let (least, most) = analysis.counter.mines_range();
    let (least, most) = (least + analysis.field.known_mines(), most + analysis.field.known_mines());
    for total in [least, least + 1, least + 30, (least + most) / 2, most - 30, most - 1, most] {
        let position = base.clone().with_mines(total);
        let mut analysis = Analysis::of(&position);
        assert_eq!(analysis.prove(&Effort::default()).unwrap().odds, Precision::Exact, "total {total}");
        let sum: f64 = chances(&analysis, &position).iter().sum();
        assert!((sum - total as f64).abs() < 1e-7, "the odds sum to {sum}, not {total}");
        assert_eq!(analysis.counter.interior().is_none(), total == least || total == most);
    }
    for total in [least - 1, most + 1] {
        assert!(Analysis::of(&base.clone().with_mines(total)).prove(&Effort::default()).is_err());
    }
}

#[test]
fn a_component_with_more_layouts_than_f64_holds_is_exact() {
    let rows = [".".repeat(999), ".3".repeat(499) + ".", ".".repeat(999)].join("\n");
    let position = Position::new(rows.parse().unwrap()).with_mines(900);
    let mut analysis = Analysis::of(&position);
    assert!(analysis.count(&Effort::default()).unwrap());
    assert!(analysis.counter.ln_layouts() > libm::log(f64::MAX));
    assert!((chances(&analysis, &position).iter().sum::<f64>() - 900.0).abs() < 1e-7);
}

/// Run with `--nocapture` for the figures in docs/performance.md.
#[test]
fn estimates_are_close_to_the_exact_odds() {
    let mut errors = Vec::new();
    for seed in 0..40 {
        let position = scattered(20, 20, 0.35, seed);
        let mut analysis = Analysis::of(&position);
        assert_eq!(analysis.prove(&Effort::default()).unwrap().odds, Precision::Exact);
        let exact = chances(&analysis, &position);
        analysis.counter.clear();
        analysis.counter.sweep(&analysis.field, &Effort::new(0.0)).unwrap();
        analysis.counter.estimate(&analysis.field, &Effort::default());
        let pairs = exact.into_iter().zip(chances(&analysis, &position));
        errors.extend(
            pairs.filter(|&(exact, _)| exact > 0.0 && exact < 1.0).map(|(exact, estimate)| (exact - estimate).abs()),
        );
    }
    errors.sort_by(f64::total_cmp);
    let (mean, high) = (errors.iter().sum::<f64>() / errors.len() as f64, errors[errors.len() * 95 / 100]);
    println!(
        "{} cells: mean error {mean:.4}, 95th percentile {high:.4}, worst {:.4}",
        errors.len(),
        errors[errors.len() - 1]
    );
    assert!(mean < 0.01 && errors[errors.len() - 1] < 0.2, "worse than docs/performance.md says");
}
