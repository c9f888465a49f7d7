//! The goal of the fewest clicks.

use mine_hint::{Cell, Game, Layout, Move, State};
use serde_json::json;

use crate::{Scratch, run};

#[test]
fn a_chord_is_told_with_its_flag_and_what_it_saves() {
    let board = "mines: 4\n.......\n.......\n...1...\n..F....\n.......";
    let trusted = run("--goal clicks --trust-flags", board).out;
    assert!(trusted.contains("Chord r3c4. That opens 7 cells and saves 6 clicks"), "{trusted}");
    assert_eq!(run("--goal clicks --json", board).json()["clicks"][0]["kind"], "open", "nothing proves the flag");
    assert_eq!(run("--json", r#"{"board":[".1"],"goal":"clicks"}"#).json()["clicks"], json!([]));
    assert!(run("--goal clicks --trust-flags --svg -", board).out.contains(r#"style="fill:#fff">1<"#));
}

#[test]
fn autoplay_makes_the_hints_clicks_and_wins_the_same_games() {
    let games = "autoplay --level beginner --start opening --seed 5 --games 12 --json --log -";
    let [mut plain, mut sparing] = ["", "--goal clicks"].map(|goal| run(&format!("{games} {goal}"), "").json_lines());
    let (efficiency, _) = (sparing.pop().unwrap()["efficiency"].as_f64().unwrap(), plain.pop());
    assert_eq!(plain, sparing);
    let (mut engine, mut shares) = (mine_hint::Engine::new(), Vec::new());
    for line in sparing.iter().filter(|line| line["won"] == true) {
        let layout: Layout = serde_json::from_value(line.clone()).unwrap();
        let (mut game, mut replay) = (Game::new(&layout), mine_hint::Replay::new(layout.clone()));
        let mut clicks = vec![Move::Open(layout.first())];
        while game.state() == State::Playing {
            clicks.iter().for_each(|&click| replay.push(click, None).unwrap());
            game = replay.game();
            clicks =
                engine.answer(&mine_hint::Request::new(game.visible()).goal(mine_hint::Goal::Clicks)).unwrap().clicks();
        }
        shares.push(engine.review_replay(&replay).unwrap().stats.bbbv.unwrap() as f64 / replay.moves().len() as f64);
    }
    assert!((shares.iter().sum::<f64>() / shares.len() as f64 - efficiency).abs() < 1e-9 && efficiency > 1.0);
}

#[test]
fn a_game_shows_its_efficiency_and_its_review_the_costly_places() {
    let scratch = Scratch::new("clicks-review");
    let layout: Layout =
        serde_json::from_str(&run("generate --json --level intermediate --no-guess --seed 1", "").out).unwrap();
    scratch.write("layout", serde_json::to_string(&layout).unwrap());
    let clear = layout.size().cells().filter(|&cell| !layout.is_mine(cell));
    let typed: String = clear.map(|Cell { row, col }| format!("{} {}\n", row + 1, col + 1)).collect();
    let played = scratch.run("play --layouts layout --goal clicks", typed).out;
    let review = scratch.run("review --json games", "").json();
    let (own, fewest) = (review["stats"]["left"].as_f64().unwrap(), &review["fewest_clicks"]);
    let share = 100.0 * review["stats"]["bbbv"].as_f64().unwrap() / own;
    assert!(
        played.contains("Efficiency 100%") && played.contains(&format!("Efficiency {share:.0}%\nWon 1")),
        "{played}"
    );
    let places = fewest["places"].as_array().unwrap();
    assert!(fewest["clicks"].as_f64().unwrap() < own && places.len() == 3, "{fewest}");
    assert!(places.iter().all(|place| place["clicks"].as_u64() > place["fewest"].as_u64()));
    assert!(scratch.run("review games", "").out.contains("Where the most clicks went:\nAround r"));
}
