//! The exact search, and the moves that are claimed to be perfect, against plain minimax.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::strategy::Strategy as _;

use super::{Guesser, Settings, Strategy};
use crate::solve::Analyst;
use crate::solve::brute::{self, Place, seeded};
use crate::work::Effort;
use crate::{Options, Position, hint};

struct Minimax {
    places: Vec<Place>,
    known: HashMap<Vec<u32>, usize>,
}

impl Minimax {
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
        let layout = crate::Deal::new(crate::Size::new(width, height).unwrap(), mines, crate::Start::Opening, None)
            .ok()?
            .layout(seed, 0);
        let mut game = crate::Game::new(&layout);
        game.open(layout.first());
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
        let (mut analyst, effort, layouts) = (Analyst::default(), Effort::default(), brute::layouts(&position));
        analyst.load(&position);
        analyst.prove(&effort).unwrap();
        // Without the whole-board search, sealed regions and traps get their turn.
        let mut guesser = Guesser { settings: Settings { small_endgame: if whole_board { 400 } else { 0 }, ..Settings::default() }, ..Guesser::default() };
        let guess = guesser.provably_best(&analyst, &effort).unwrap().describe(analyst.field.grid());
        let mut minimax = Minimax { places: brute::unopened(&position), known: HashMap::new() };
        let (place, best) = (minimax.places.iter().position(|&at| at == brute::place(guess.cell)).unwrap(), minimax.best(&layouts));
        prop_assert_eq!(minimax.open(&layouts, place), best, "{}", guess.reason);
        prop_assert!(guess.win_probability.is_none_or(|win| (win - best as f64 / layouts.len() as f64).abs() < 1e-12));
    }

    #[test]
    fn a_guess_is_an_undecided_cell_with_its_own_odds(position in brute::positions()) {
        if let Some((hint, guess)) = hint(&position, &Options::default()).ok().and_then(|hint| Some((hint.clone(), hint.guess()?.clone()))) {
            let chance = hint.odds().unwrap().chances().of(guess.cell).unwrap();
            prop_assert!(hint.mark(guess.cell).is_none() && (chance - guess.mine_probability).abs() < 1e-12);
        }
    }
}
