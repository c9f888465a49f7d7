//! The exact search and the moves that are claimed to be perfect are tested against plain minimax.
//! The other tests cover rankings, the cache, the book and the network.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::strategy::Strategy as _;

use super::eval::Evaluator;
use super::eval::network::{self, Network};
use super::exact::fifty_fifty;
use super::search::book;
use super::search::cursor::{Cursor, CursorBuffers};
use super::search::expectation::Expectation;
use super::search::limits::SearchLimits;
use super::search::tree::MoveNode;
use super::search::what_if::WhatIf;
use super::{Choice, Guesser, RootMove, Score, Settings, Strategy, Wanted};
use crate::solve::brute::{self, Place, seeded};
use crate::solve::{Analysis, Field, Precision};
use crate::work::Effort;
use crate::{Board, Cell, Deal, Game, Level, Options, Position, Sides, Size, Start, Tile, hint};

struct PlainMinimax {
    places: Vec<Place>,
    known: HashMap<Vec<u32>, usize>,
}

impl PlainMinimax {
    /// The layouts that opening a place wins. With one layout left, the game is won.
    fn open(&mut self, layouts: &[u32], place: usize) -> usize {
        let around: u32 = (0..self.places.len())
            .filter(|&other| brute::touches(self.places[place], self.places[other]))
            .map(|other| 1 << other)
            .sum();
        let showing = |number| {
            layouts
                .iter()
                .copied()
                .filter(|layout| layout >> place & 1 == 0 && (layout & around).count_ones() == number)
                .collect()
        };
        (0..9).map(showing).map(|part: Vec<u32>| if part.len() == layouts.len() { 0 } else { self.best(&part) }).sum()
    }

    fn best(&mut self, layouts: &[u32]) -> usize {
        if layouts.len() <= 1 {
            return layouts.len();
        }
        if !self.known.contains_key(layouts) {
            let best = (0..self.places.len()).map(|place| self.open(layouts, place)).max().unwrap();
            self.known.insert(layouts.to_vec(), best);
        }
        self.known[layouts]
    }
}

/// Positions in which a guess is needed, reached by opening what is safe in a small game.
fn stuck() -> impl proptest::strategy::Strategy<Value = Position> {
    let play = |(width, height, mines, seed): (usize, usize, usize, u64)| {
        let layout = Deal::new(Size::new(width, height).unwrap(), mines, Start::Opening, None).ok()?.layout(seed, 0);
        let mut game = Game::begun(&layout);
        while let Some(cell) =
            hint(&game.visible(), &Options::default().strategy(Strategy::Safest)).unwrap().safe_cells().next()
        {
            game.open(cell);
        }
        Some(game.visible())
            .filter(|position| game.state() == crate::State::Playing && brute::unopened(position).len() <= 15)
    };
    (4..8usize, 3..6usize, 3..8usize, any::<u64>()).prop_filter_map("no small guess", play)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn provable_guesses_are_perfect(position in stuck(), whole_board in any::<bool>()) {
        let (mut analysis, effort, layouts) = (Analysis::default(), Effort::default(), brute::layouts(&position));
        analysis.load(&position);
        analysis.prove(&effort).unwrap();
        // Without the whole-board search, sealed regions and 50/50s get their turn.
        let mut guesser = Guesser { settings: Settings { small_endgame: if whole_board { 400 } else { 0 }, ..Settings::default() }, ..Guesser::default() };
        let guess = guesser.provably_best(&analysis, &effort).unwrap().guess(analysis.field.grid(), String::new());
        let mut minimax = PlainMinimax { places: brute::unopened(&position), known: HashMap::new() };
        let (place, best) = (minimax.places.iter().position(|&at| at == brute::place(guess.cell)).unwrap(), minimax.best(&layouts));
        prop_assert_eq!(minimax.open(&layouts, place), best, "{:?}", guess.why);
        prop_assert!(guess.win_probability.is_none_or(|win| (win - best as f64 / layouts.len() as f64).abs() < 1e-12));
    }

    #[test]
    fn every_move_of_an_endgame_has_its_exact_value(position in stuck(), best in 2..6usize) {
        let (analysis, layouts) = (counted(&position), brute::layouts(&position));
        let grid = analysis.field.grid();
        let mut minimax = PlainMinimax { places: brute::unopened(&position), known: HashMap::new() };
        let rank = |wanted: Wanted<'_>| ranked(&analysis, wanted);
        let (all, few) = (rank(Wanted { best: 1, named: &grid.sites().collect::<Vec<_>>() }), rank(Wanted { best, named: &[] }));
        prop_assert_eq!(all.len(), minimax.places.len());
        for one in &all {
            let place = minimax.places.iter().position(|&at| at == brute::place(grid.cell(one.site).unwrap())).unwrap();
            prop_assert_eq!(one.score, Score::Exact(minimax.open(&layouts, place) as f64 / layouts.len() as f64));
        }
        prop_assert!(all.is_sorted_by(|a, b| a.score.win() >= b.score.win()));
        prop_assert_eq!(few.len(), best.min(analysis.field.unknown()));
        prop_assert!(few.iter().zip(&all).all(|(one, other)| one.score == other.score));
    }

    #[test]
    fn a_guess_is_an_undecided_cell_with_its_own_odds(position in brute::positions()) {
        if let Some((hint, guess)) = hint(&position, &Options::default()).ok().and_then(|hint| Some((hint.clone(), hint.guess()?.clone()))) {
            let chance = hint.odds().unwrap().chances().of(guess.cell).unwrap();
            prop_assert!(hint.mark(guess.cell).is_none() && (chance - guess.mine_probability).abs() < 1e-12);
        }
    }
}

fn ranked(analysis: &Analysis, wanted: Wanted<'_>) -> Vec<RootMove> {
    Guesser::default().rank(analysis, Precision::Exact, Strategy::Best, &Effort::default(), wanted).unwrap().moves
}

fn counted(position: &Position) -> Analysis {
    let mut analysis = Analysis::of(position);
    analysis.prove(&Effort::default()).unwrap();
    analysis
}

#[test]
fn a_safe_cell_that_is_not_open_yet_can_still_resolve_a_chain() {
    let coin_flips = |text: &str| fifty_fifty::coin_flips(&counted(&text.parse().unwrap())).count();
    // The left column has two layouts. Below it is the wall, or a cell that is sure to be safe.
    assert_eq!(coin_flips(".1000\n.2110\n12.10\n.2110\n.1000"), 1);
    assert_eq!(coin_flips(".1000\n.2110\n12.10\n.2110\n.2100\n..100"), 0);
}

#[test]
fn the_book_is_followed_from_every_corner() {
    let lines = include_str!("search/book.txt").lines();
    for (line, flips) in lines.zip([(false, false), (true, false), (false, true), (true, true)].into_iter().cycle()) {
        let words: Vec<&str> = line.split(' ').collect();
        let size: Size = words[0].parse().unwrap();
        let turned = |text: &str| {
            let Cell { row, col } = text.parse().unwrap();
            Cell::new(
                if flips.0 { size.height() - 1 - row } else { row },
                if flips.1 { size.width() - 1 - col } else { col },
            )
        };
        let mut board = Board::hidden(size);
        for (cell, number) in words.iter().filter_map(|word| word.split_once('=')) {
            board[turned(cell)] = Tile::Clue(number.parse().unwrap());
        }
        let position = Position::new(board).with_mines(words[1].parse().unwrap());
        let analysis = counted(&position);
        let site = book::look_up(&analysis.field).unwrap_or_else(|| panic!("{line}"));
        // A symmetrical position may get a mirror image of the guess, which is as risky.
        let written = analysis.field.grid().site(turned(words[words.len() - 1]));
        assert!(
            analysis.field.safe.is_empty() && (analysis.chance(site) - analysis.chance(written)).abs() < 1e-12,
            "{line}"
        );
    }
}

/// The first position of each game that perfect play can solve, with its guess.
fn endgames(games: u64) -> impl Iterator<Item = (Analysis, Choice)> {
    let mut guesser = Guesser::default();
    (0..games).filter_map(move |index| {
        let layout = Deal::level(Level::Expert, Start::Opening).layout(5, index);
        let (mut game, mut analysis) = (Game::begun(&layout), Analysis::default());
        loop {
            analysis.load(&game.visible());
            let odds = crate::bot::play_safe_cells(&mut analysis, &mut game)?;
            if let Some(perfect) = guesser
                .provably_best(&analysis, &Effort::default())
                .map(|ranking| ranking.choice())
                .filter(|c| c.win.is_some())
            {
                return Some((analysis, perfect));
            }
            game.open_site(guesser.choose(&analysis, odds, Strategy::Safest, &Effort::default()).unwrap().site);
        }
    })
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// This fails if the network's inputs or shape change without a new fit.
#[test]
fn the_network_comes_close_to_perfect_play_and_knows_where_it_does_not() {
    let judge = |(analysis, perfect): (Analysis, Choice)| {
        let value = Evaluator::default().value(&analysis, Some(Network::shipped()));
        (value.error, (value.score - perfect.win.unwrap()).abs())
    };
    let mut errors: Vec<(f64, f64)> = endgames(400).map(judge).collect();
    errors.sort_by(|a, b| a.0.total_cmp(&b.0));
    let errors: Vec<f64> = errors.into_iter().map(|(_, actual)| actual).collect();
    let (sure, unsure) = errors.split_at(errors.len() / 2);
    assert!(errors.len() > 100 && mean(&errors) < 0.03 && 3.0 * mean(sure) < mean(unsure));
}

#[test]
fn a_growing_tree_closes_in_on_perfect_play() {
    let (settings, effort, mut buffers) = (Settings::default(), Effort::default(), CursorBuffers::default());
    let mut mean_error = |urgency: f64| {
        let error = |(analysis, perfect): (Analysis, Choice)| {
            let mut limits = SearchLimits::new(&analysis, &settings, &effort);
            let mut cursor = Cursor::new(&analysis, &mut limits, &mut buffers);
            (MoveNode::new(perfect.site, &mut cursor).unwrap().settle(urgency, &mut cursor) - perfect.win.unwrap())
                .abs()
        };
        mean(&endgames(150).map(error).collect::<Vec<f64>>())
    };
    let (shallow, deep) = (mean_error(1.0), mean_error(1e-7));
    assert!(deep < 0.002 && 3.0 * deep < shallow, "{shallow} and then {deep}");
}

#[test]
fn a_cell_that_only_counting_proves_safe_can_still_resolve_a_chain() {
    let (settings, effort, mut what_if) = (Settings::default(), Effort::default(), WhatIf::default());
    let mut confirmed = 0;
    for (analysis, perfect) in endgames(400) {
        let (mut limits, mut expectation) =
            (SearchLimits::new(&analysis, &settings, &effort), Expectation::new(&analysis, perfect.site, 0.0));
        while let Some(number) = expectation.next_number() {
            if what_if.reveal(&analysis, &[(perfect.site, number)], &mut limits).unwrap() {
                // Counting again drops the cells that the first count settled from their components.
                let claimed = fifty_fifty::coin_flips(&what_if.analysis).count();
                what_if.analysis.count(&effort).unwrap();
                assert!(claimed <= fifty_fifty::coin_flips(&what_if.analysis).count());
                confirmed += claimed;
            }
        }
    }
    assert!(confirmed > 20);
}

#[test]
fn the_network_is_used_only_on_boards_like_those_it_was_fitted_to() {
    let board = |width, height| Position::new(Board::hidden(Size::new(width, height).unwrap()));
    let is_valid = |position: Position| network::is_valid_for(&Field::new(&position));
    let played = [(30, 16, 99), (10, 8, 10), (30, 20, 130), (6, 12, 10), (13, 27, 75), (50, 50, 625)];
    assert!(played.into_iter().all(|(width, height, mines)| is_valid(board(width, height).with_mines(mines))));
    let cropped = board(30, 16).with_mines(99).with_crop(Sides { left: true, ..Sides::NONE });
    let others = [
        board(30, 16),
        board(30, 16).with_mines(150),
        board(51, 30).with_mines(250),
        board(60, 3).with_mines(25),
        cropped,
    ];
    assert!(!others.into_iter().any(is_valid));
}

/// An expert board with these numbers along the top row.
fn expert(clues: &[(usize, u8)]) -> Position {
    let mut board = Board::hidden(Level::Expert.size());
    clues.iter().for_each(|&(col, number)| board[Cell::new(0, col)] = Tile::Clue(number));
    Position::new(board).with_mines(99)
}

#[test]
fn the_guess_heads_the_ranking_whatever_else_is_wanted() {
    let with_total = expert(&[(5, 2)]);
    for (position, has_estimates) in [(Position::new(with_total.board().clone()), false), (with_total, true)] {
        let (analysis, effort, mut guesser) = (counted(&position), Effort::default(), Guesser::default());
        let [poor, open] = [Cell::new(1, 5), Cell::new(0, 5)].map(|cell| analysis.field.grid().site(cell));
        let wanted = Wanted { best: 5, named: &[poor, open, poor] };
        let ranking = guesser.rank(&analysis, Precision::Exact, Strategy::Best, &effort, wanted).unwrap();
        assert_eq!(
            Some(ranking.choice()),
            Guesser::default().choose(&analysis, Precision::Exact, Strategy::Best, &effort)
        );
        assert_eq!((ranking.moves.len(), ranking.moves[5].site), (6, poor));
        assert!(ranking.moves[1..].is_sorted_by(|a, b| a.score.win() >= b.score.win()));
        for one in ranking.moves {
            assert_eq!((one.score.win().is_some(), one.score.is_exact()), (has_estimates, false));
            assert!(one.progress.is_some() && one.score.win() < Some(1.0 - one.risk));
        }
    }
}

#[test]
fn safe_cells_rank_above_any_risk() {
    for (position, safe) in [(expert(&[(0, 0)]), 3), (Position::new("0..\n...\n...".parse().unwrap()).with_mines(2), 3)]
    {
        let moves = ranked(&counted(&position), Wanted { best: 5, named: &[] });
        assert_eq!((moves.len(), moves.iter().position(|one| one.risk > 0.0)), (5, Some(safe)));
        assert!(moves.iter().all(|one| one.score.win().is_some()) && moves[0].progress == Some(1.0));
    }
}

#[test]
fn a_score_does_not_depend_on_what_else_is_listed() {
    // The first has a guess to search for, and the second has safe cells.
    for position in [expert(&[(5, 2)]), expert(&[(0, 0)])] {
        let analysis = counted(&position);
        let list = ranked(&analysis, Wanted { best: 6, named: &[] });
        for one in &list[1..] {
            let pair = ranked(&analysis, Wanted { best: 1, named: &[one.site] });
            assert_eq!((pair[0], pair[1].score), (list[0], one.score));
            assert!(one.risk > 0.0 || one.score == list[0].score);
        }
    }
}

#[test]
fn mirror_images_score_the_same() {
    let analysis = counted(&expert(&[(0, 1), (29, 1)]));
    let named = [(1, 2), (1, 27), (14, 2)].map(|(row, col)| analysis.field.grid().site(Cell::new(row, col)));
    let moves = ranked(&analysis, Wanted { best: 1, named: &named });
    let [left, right, below] = named.map(|site| moves.iter().find(|one| one.site == site).unwrap().score);
    assert_eq!(left, right);
    assert_ne!(left, below);
}

#[test]
fn in_an_endgame_with_safe_cells_the_first_move_is_exact_too() {
    let analysis = counted(&"mines: 3\n....\n..0.\n....\n....".parse().unwrap());
    let named = [analysis.field.grid().site(Cell::new(3, 0))];
    let moves = ranked(&analysis, Wanted { best: 1, named: &named });
    assert!(moves.iter().all(|one| one.score.is_exact()));
    assert!(moves[0].risk == 0.0 && moves[0].score.win() > moves[1].score.win());
}

#[test]
fn every_guess_of_an_expert_game_has_a_chance_of_winning() {
    let (mut guesser, mut analysis, effort) = (Guesser::default(), Analysis::default(), Effort::default());
    let mut proofs_with_estimates = 0;
    for index in 0..30 {
        let layout = Deal::level(Level::Expert, Start::Safe).layout(5, index);
        let mut game = Game::begun(&layout);
        analysis.load(&game.visible());
        while let Some(odds) = crate::bot::play_safe_cells(&mut analysis, &mut game) {
            let ranking = guesser.rank(&analysis, odds, Strategy::Best, &effort, Wanted::GUESS).unwrap();
            let head = ranking.moves[0];
            assert_eq!(head.site, guesser.choose(&analysis, odds, Strategy::Best, &effort).unwrap().site);
            assert!(head.score.win().is_some_and(|win| win > 0.0 && win <= 1.0 - head.risk + 1e-9), "{ranking:?}");
            proofs_with_estimates += usize::from(ranking.reason.is_proof() && !head.score.is_exact());
            game.open_site(head.site);
            analysis.load(&game.visible());
        }
    }
    assert!(proofs_with_estimates > 0);
}

#[test]
fn a_remembered_opening_is_not_given_for_another_effort_or_strategy() {
    let analysis = counted(&expert(&[(5, 2)]));
    let asks = [(Strategy::Best, 1e-9), (Strategy::Best, 1.0), (Strategy::Safest, 1.0)];
    let rank = |guesser: &mut Guesser, (strategy, effort)| {
        guesser.rank(&analysis, Precision::Exact, strategy, &Effort::new(effort), Wanted::GUESS)
    };
    let (fresh, mut shared) = (asks.map(|ask| rank(&mut Guesser::default(), ask)), Guesser::default());
    assert!(fresh[0] != fresh[1] && fresh[1] != fresh[2]);
    assert_eq!(asks.map(|ask| rank(&mut shared, ask)), fresh);
}

#[test]
fn without_a_total_the_usual_one_picks_the_guess_and_nothing_else() {
    let corner = |size: Size| {
        let mut board = Board::hidden(size);
        board[Cell::new(0, 0)] = Tile::Clue(1);
        Position::new(board)
    };
    let position = corner(Level::Expert.size());
    let [best, safest] = [Strategy::Best, Strategy::Safest]
        .map(|strategy| hint(&position, &Options::default().strategy(strategy)).unwrap());
    let with_total = hint(&position.clone().with_mines(99), &Options::default()).unwrap();
    let guess = best.guess().unwrap();
    assert_eq!(guess.cell, with_total.guess().unwrap().cell);
    assert!(guess.reason.to_string().contains("if there are 99 mines"));
    assert_eq!(format!("{:?}", best.odds()), format!("{:?}", safest.odds()));
    assert_eq!((guess.win_probability, guess.win_estimate), (None, None));

    let unusual = hint(&corner(Size::new(29, 16).unwrap()), &Options::default()).unwrap();
    assert!(!unusual.guess().unwrap().reason.to_string().contains("usual"));
}
