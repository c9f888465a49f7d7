//! Simulated players, each with one known fault, must be told that fault.

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Group, LeftOut, Progress};
use crate::board::{Cell, Mark, Size};
use crate::coach::cause::nearest_safe;
use crate::coach::{Cause, Entry, Logic};
use crate::explain::Pattern;
use crate::game::Aid;
use crate::read::recordings::Recording;
use crate::work::Effort;
use crate::{Deal, Engine, Move, Replay, Request, Start, State, Strategy};

const ONE_TWO_ONE: Logic = Logic::Pattern(Pattern::OneTwoOne);

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    BlindToOneTwoOne,
    SlowAtCounting,
    Slipping,
    GuessingBadly,
}

/// The player works outwards from their last click, and takes about half a second over each.
fn play(engine: &mut Engine, fault: Fault, index: u64) -> Replay {
    let size = Size::new(10, 10).unwrap();
    let layout = Deal::new(size, 19, Start::Opening, None).unwrap().layout(7, index);
    let (mut replay, mut random) = (Replay::new(layout.clone()), ChaCha8Rng::seed_from_u64(index));
    let (mut next, mut ms) = (layout.first(), 0);
    loop {
        replay.push(Move::Open(next), Some(Duration::from_millis(ms))).unwrap();
        let game = replay.game();
        if game.state() != State::Playing {
            return replay;
        }
        let answer = engine.answer(&Request::new(game.visible()).strategy(Strategy::Safest)).unwrap();
        let risk = |cell: &Cell| answer.open_odds(*cell);
        let undecided: Vec<Cell> = size.cells().filter(|cell| risk(cell).is_some()).collect();
        let safest = undecided.iter().copied().min_by(|a, b| risk(a).unwrap().total_cmp(&risk(b).unwrap()));
        ms += random.random_range(400..600);
        next = match (nearest_safe(&answer, next, &Effort::default()), fault) {
            (Some((safe, Some(ONE_TWO_ONE))), Fault::BlindToOneTwoOne) => {
                undecided.iter().copied().min_by_key(|cell| cell.distance(safe)).unwrap_or(safe)
            }
            (Some((safe, Some(Logic::Counting))), Fault::SlowAtCounting) => {
                ms += 9000;
                safe
            }
            (Some((safe, Some(Logic::OneNumber))), Fault::Slipping) if random.random_bool(0.04) => {
                let is_unsafe =
                    |&cell: &Cell| game.number(cell).is_none() && answer.hint.mark(cell) != Some(Mark::Safe);
                size.neighbours(safe).find(is_unsafe).unwrap_or(safe)
            }
            (Some((safe, _)), _) => safe,
            (None, Fault::GuessingBadly) => undecided[random.random_range(0..undecided.len())],
            (None, _) => engine
                .answer(&Request::new(game.visible()))
                .unwrap()
                .hint
                .guess()
                .map(|guess| guess.cell)
                .or(safest)
                .unwrap(),
        };
    }
}

fn entries(fault: Fault, games: u64) -> Vec<Entry> {
    let mut engine = Engine::new();
    let entry = |index| {
        let game = Recording::of("replay", play(&mut engine, fault, index));
        engine.entry(game).unwrap()
    };
    (0..games).map(entry).collect()
}

fn diagnosis(fault: Fault) -> Group {
    Progress::of(&entries(fault, 50)).groups.pop().unwrap()
}

#[test]
fn a_player_who_is_blind_to_a_pattern_is_told_which() {
    assert_eq!(diagnosis(Fault::BlindToOneTwoOne).most_wins.unwrap().0, Cause::Missed(ONE_TWO_ONE));
}

#[test]
fn a_player_who_is_slow_at_counting_is_told_so_and_no_more() {
    let group = diagnosis(Fault::SlowAtCounting);
    assert_eq!((group.most_time.unwrap().0, group.most_wins), (Some(Logic::Counting), None));
    assert!(group.losses.iter().all(|(cause, _)| cause.is_none()), "{:?}", group.losses);
}

#[test]
fn a_player_who_slips_is_not_told_to_learn_single_numbers() {
    let group = diagnosis(Fault::Slipping);
    assert_eq!(
        (group.most_wins.unwrap().0, group.losses[0].0, group.most_time),
        (Cause::Slip, Some(Cause::Slip), None)
    );
}

#[test]
fn a_player_who_guesses_badly_is_told_so() {
    assert_eq!(diagnosis(Fault::GuessingBadly).most_wins.unwrap().0, Cause::PoorGuess);
}

#[test]
fn a_few_games_give_no_advice() {
    let group = Progress::of(&entries(Fault::Slipping, 9)).groups.pop().unwrap();
    assert!(!group.has_enough_games && group.most_wins.is_none());
}

/// A game on `layout` with these moves, a second apart.
fn entry(layout: &str, moves: &[&str], change: impl FnOnce(&mut Recording)) -> Entry {
    let mut replay = Replay::new(layout.parse().unwrap());
    (0..)
        .zip(moves)
        .for_each(|(second, action)| replay.push(action.parse().unwrap(), Some(Duration::from_secs(second))).unwrap());
    let mut game = Recording::of("replay", replay);
    change(&mut game);
    Engine::new().entry(game).unwrap()
}

#[test]
fn a_fifty_fifty_deserves_half_a_win_however_it_ends() {
    for last in ["open r1c1", "open r1c2"] {
        let figures = Progress::of(&[entry("*.\n..\n..", &["open r3c1", last], |_| {})]).groups[0].figures;
        assert_eq!(figures.win_rate_without_luck, Some(0.5), "{last}");
    }
}

#[test]
fn players_levels_and_weeks_are_kept_apart_and_what_is_left_out_is_counted() {
    let on = |day: u8| move |game: &mut Recording| game.date = time::Date::from_ordinal_date(2024, day.into()).ok();
    let (won, other) = (["open r3c1", "open r1c2"], ["open r3c1", "open r1c1"]);
    let progress = Progress::of(&[
        entry("*.\n..\n..", &won, on(2)),
        entry("*.\n..\n..", &other, on(1)),
        entry("*.\n..\n..", &other, on(1)),
        entry(".*\n..\n..", &won[..1], on(7)),
        entry(".*\n..\n..", &other, |game| {
            on(8)(game);
            game.replay.note([Aid::Marks]);
        }),
        entry("..\n..\n*.", &["open r1c1", "open r3c2"], |game| game.player = Some("Kim".into())),
        entry("*..", &["open r1c3"], |_| {}),
        entry("..*", &["open r1c1"], |game| game.mines_may_move = true),
    ]);
    assert_eq!(progress.left_out, LeftOut { copies: 1, repeats: 1, unfinished: 1, forgiving: 1 });
    let [first, _, _] = &progress.groups[..] else { panic!("{progress:?}") };
    // The retry's win does not count, and the win with help sets no record.
    assert_eq!((first.figures.games, first.figures.wins, first.figures.best_seconds), (2, 1, None));
    assert_eq!(first.weeks.iter().map(|week| week.0.to_string()).collect::<Vec<_>>(), ["2024-01-01", "2024-01-08"]);
}
