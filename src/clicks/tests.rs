//! Plans are safe whatever the flags and the crop, and save clicks.

use rand::RngExt;

use super::network::Network;
use super::play_through;
use crate::game::{Purpose, bbbv, stream};
use crate::solve::Analysis;
use crate::solve::count::{Sampler, Samples};
use crate::work::Effort;
use crate::{Cell, Deal, Engine, Game, Goal, Level, Mark, Move, Position, Request, Sides, Start, State, Tile};

#[test]
fn a_plan_rests_only_on_what_is_proved_and_in_view() {
    let (engine, mut chords) = (&mut Engine::new(), 0);
    for number in 0..40 {
        let (layout, mut rng) =
            (Deal::level(Level::Beginner, Start::Opening).layout(2, number), stream(2, number, Purpose::Guessing));
        let (mut game, size) = (Game::begun(&layout), layout.size());
        while game.state() == State::Playing {
            let mut any = || Cell::new(rng.random_range(0..9), rng.random_range(0..9));
            game.apply(Move::Flag(any())).unwrap();
            let request = Request::new(game.visible()).goal(Goal::Clicks).verify(false);
            let request = if number % 2 == 0 { request.cropped(Sides::ALL).unseen([any()]) } else { request };
            let answer = engine.answer(&request).unwrap();
            let (hint, position, clicks) = (answer.hint(), answer.position(), answer.clicks());
            assert_eq!(clicks.is_empty(), hint.guess().is_none() && hint.safe_cells().next().is_none());
            let Some((&last, flags)) = clicks.split_last() else { break };
            for &flag in flags {
                assert!(hint.mark(flag.cell()) == Some(Mark::Mine) && position.board()[flag.cell()] == Tile::Hidden);
                game.apply(flag).unwrap();
            }
            if last == Move::Open(last.cell()) && game.is_flagged(last.cell()) {
                game.apply(Move::Flag(last.cell())).unwrap();
            }
            let opened = game.would_open(last);
            let is_safe = !opened.is_empty() && opened.iter().all(|&cell| hint.mark(cell) == Some(Mark::Safe));
            assert!(is_safe || hint.guess().is_some_and(|guess| opened == [guess.cell]), "{position}{clicks:?}");
            if let Move::Chord(cell) = last {
                assert!(position.is_whole() || size.neighbours(cell).count() == 8, "{position}{clicks:?}");
                chords += 1;
            }
            game.apply(last).unwrap();
        }
    }
    assert!(chords > 40, "{chords}");
}

#[test]
fn the_planner_takes_well_under_a_click_for_each_3bv() {
    let layouts = (0..30).map(|number| Deal::level(Level::Intermediate, Start::Opening).layout(3, number));
    let counts = layouts.map(|layout| (bbbv(&layout), play_through(&layout, &[], &mut Network::best).len()));
    let (solved, clicks) = counts.fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
    assert!(100 * solved > 115 * clicks, "{solved} in {clicks}");
}

#[test]
fn samples_fit_the_clues_and_follow_the_odds() {
    let mut analysis = Analysis::of(&"......\n.2.3..\n1..2.1\n......".parse::<Position>().unwrap());
    analysis.prove(&Effort::default()).unwrap();
    let (field, mut sampler) = (&analysis.field, Sampler::default());
    sampler.draw(field, &analysis.counter, 0.2);
    for site in field.grid().sites() {
        if field.state(site).is_unknown() {
            assert!((f64::from(sampler.mines[site].share()) - analysis.chance(site)).abs() < 0.1);
        } else if field.state(site).is_clue() {
            let around = || field.unknowns_around(site).map(|near| sampler.mines[near]);
            let odd = around().fold(Samples::NONE, |odd, mines| odd ^ mines).share();
            let need = field.state(site).need() as f32;
            assert_eq!((around().map(Samples::share).sum::<f32>(), odd), (need, need % 2.0));
        }
    }
}
