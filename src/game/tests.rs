//! The rules, and the saved forms.

use std::time::Duration;

use super::{Deal, Game, Layout, Move, Replay, Start, State};
use crate::board::{Cell, ErrorKind, Level, Size};

/// Plays moves that are set apart by commas on a layout with a mine in two opposite corners.
fn played(moves: &str) -> Game {
    let mut game = Game::new(&"*...\n....\n....\n...*".parse().unwrap());
    moves.split(',').for_each(|click| _ = game.apply(click.parse().unwrap()).unwrap());
    game
}

fn seen(moves: &str) -> String {
    played(moves).visible().board().plain_rows().join(" ")
}

#[test]
fn a_flag_guards_its_cell_and_a_question_mark_does_not() {
    assert_eq!(seen("flag r1c1, open r1c1"), "F... .... .... ....");
    assert_eq!(seen("flag r1c2, open r1c4"), ".F00 1100 0011 001.");
    assert_eq!(played("flag r1c2, question r1c2, open r1c4").state(), State::Won);
    assert_eq!(seen("open r2c2, flag r2c2, flag r1c1, flag r1c1"), ".... .1.. .... ....");
    let cell = Cell::new(0, 0);
    assert!(played("question r1c1").is_questioned(cell));
    assert!(!played("question r1c1, question r1c1").is_questioned(cell));
    assert!(!played("question r1c1, flag r1c1").is_questioned(cell));
}

#[test]
fn a_chord_needs_as_many_flags_as_its_number() {
    assert_eq!(seen("open r2c2, chord r2c2"), ".... .1.. .... ....");
    assert_eq!(seen("open r2c2, flag r1c1, flag r1c2, chord r2c2"), "FF.. .1.. .... ....");
    assert_eq!(seen("flag r1c1, chord r2c2"), "F... .... .... ....");
    assert_eq!(played("open r2c2, flag r1c1, chord r2c2").state(), State::Won);
}

#[test]
fn a_chord_on_a_wrong_flag_opens_the_rest_and_loses_and_then_nothing_moves() {
    let moves = "open r2c2, flag r1c2, chord r2c2, flag r1c2, flag r4c4";
    assert_eq!((played(moves).state(), played(moves).exploded()), (State::Lost, Some(Cell::new(0, 0))));
    assert_eq!(seen(moves), ".F00 1100 0011 001.");
}

#[test]
fn a_move_off_the_board_is_refused() {
    let (mut game, click) = (played("open r2c2"), Move::Flag(Cell::new(4, 0)));
    assert_eq!(game.apply(click).unwrap_err().kind(), ErrorKind::Usage);
    assert!(Replay::new("*.".parse().unwrap()).push(click, None).is_err());
    for text in ["", "open", "r1c1", "dig r1c1", "open r0c1"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn a_replay_is_saved_whole_and_is_a_layout_too() {
    let layout = Deal::level(Level::Beginner, Start::Opening).layout(1, 0);
    let mut replay = Replay::new(layout.clone());
    for (at, click) in (0..).zip([Move::Question, Move::Open, Move::Chord, Move::Flag]) {
        replay.push(click(layout.first()), (at > 0).then(|| Duration::from_micros(1500 * at))).unwrap();
    }
    let saved = serde_json::to_string(&replay).unwrap();
    assert_eq!(serde_json::from_str::<Replay>(&saved).unwrap(), replay);
    assert_eq!(saved.parse::<Layout>().unwrap(), layout);
    replay.truncate(1);
    assert_eq!(replay.game().visible(), Game::new(&layout).visible());
}

#[test]
fn a_damaged_replay_says_what_is_wrong() {
    for (text, fault) in [
        (r#"{"version": 2, "moves": 7}"#, "has version 2"),
        (r#"{"layout": ["*."], "moves": []}"#, "missing field `version`"),
        (r#"{"version": 1, "layout": ["*."], "moves": [{"move": "open r2c1"}]}"#, "move 1: r2c1"),
        (r#"{"version": 1, "layout": ["*."], "moves": [{"move": "dig r1c1"}]}"#, "is not a move"),
        (r#"{"version": 1, "layout": ["*.", "."], "moves": []}"#, "Row 2"),
        (r#"{"version": 1, "layout": ["*x"], "moves": []}"#, "Row 1"),
        (r#"{"version": 1, "layout": ["**"], "moves": []}"#, "Every cell is a mine"),
    ] {
        let error = serde_json::from_str::<Replay>(text).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn a_layout_refuses_mines_that_cannot_be() {
    let (size, corner) = (Size::new(2, 2).unwrap(), Cell::new(0, 0));
    assert!(Layout::new(size, [Cell::new(2, 0)], None).is_err());
    assert!(Layout::new(size, [corner, corner], None).is_err());
    assert!(Layout::new(size, [corner], Some(corner)).is_err());
    assert!("*.\n\n.*".parse::<Layout>().is_err() && "".parse::<Layout>().is_err());
}
