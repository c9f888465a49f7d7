use serde_json::{Value, json};

use crate::engine::Engine;

fn call(call: Value, file: &str) -> Value {
    serde_json::from_str(&super::respond(&mut Engine::new(), format!("{call}\n{file}").as_bytes())).unwrap()
}

fn open(file: &str) -> Value {
    call(json!({"call": "edit", "action": {"kind": "open", "name": "picture"}}), file)
}

fn edit(view: &Value, action: Value) -> Value {
    call(json!({"call": "edit", "session": view["session"], "action": action}), "")
}

fn ask(view: &Value, question: Value) -> Value {
    call(
        json!({"call": "hint", "subject": view["draft"], "is_in_play": false, "is_harder": false, "question": question}),
        "",
    )
}

fn marks(view: &Value) -> Value {
    ask(view, json!({"kind": "marks"}))
}

fn hint(file: &str) -> Value {
    marks(&open(file))
}

/// A passage's words.
fn text(passage: &Value) -> String {
    passage["runs"].as_array().unwrap().iter().map(|run| run["text"].as_str().unwrap()).collect()
}

fn cell(row: usize, col: usize) -> Value {
    json!({"row": row, "col": col})
}

fn slides(view: &Value, cell: &Value) -> Vec<Value> {
    ask(view, json!({"kind": "why", "cell": cell}))["lesson"]["slides"].as_array().unwrap().clone()
}

fn play(game: &Value, action: Value) -> Value {
    play_at(game, action, 1000)
}

fn play_at(game: &Value, action: Value, now: u64) -> Value {
    let (session, replay) = (&game["session"], &game["replay"]);
    let mut view =
        call(json!({"call": "play", "session": session, "replay": replay, "action": action, "now": now}), "");
    if let Some(known @ 1..) = view["known_moves"].as_u64() {
        let moves =
            [&replay["moves"].as_array().unwrap()[..known as usize], view["replay"]["moves"].as_array().unwrap()];
        view["replay"]["moves"] = moves.concat().into();
    }
    view
}

fn at(kind: &str, row: usize, col: usize) -> Value {
    json!({"kind": kind, "cell": {"row": row, "col": col}, "questions": false, "chords_a_number": true})
}

#[test]
fn a_game_goes_neither_way_while_it_is_held() {
    let step = |view: &Value, seed: u64, action: Value| {
        call(json!({"call": "play", "session": view["session"], "seed": seed, "action": action}), "")
    };
    let begun = call(json!({"call": "play", "seed": 71}), "*...\n....\n*..*");
    let flagged = step(&begun, 72, at("flag", 0, 0));
    assert_eq!((&flagged["known_moves"], flagged["replay"]["moves"].as_array().unwrap().len()), (&json!(1), 1));
    // The ticket is used up, so the engine asks for the game.
    assert_eq!(step(&begun, 73, at("flag", 0, 0)), json!({"wants_replay": true}));
    assert_eq!(play(&begun, at("flag", 0, 0))["tiles"], flagged["tiles"]);
}

#[test]
fn messages_name_the_controls_of_the_page() {
    let views = [hint(".....\n.121."), hint("..\n11"), hint("11\n00"), hint("mines: 9\n..\n11"), open("1~§\n§§~")];
    assert!(views[1]["notes"].to_string().contains("Type that under “Total mines”"));
    assert!(views.iter().all(|view| !view.to_string().contains('`') && !view.to_string().contains("--")), "{views:?}");
}

#[test]
fn an_impossible_board_comes_back_with_its_mends() {
    let view = hint("mines: 1\n.1\n12");
    assert_eq!(view["fault"]["mends"], json!([{"label": "Make r2c2 a 1", "cell": {"row": 1, "col": 1}, "tile": "1"}]));
}

#[test]
fn a_file_that_is_more_than_a_board_is_sent_on() {
    assert_eq!(open("*@.\n221\n000")["fault"]["holds"], "game");
    assert_eq!(open("*..\n...")["fault"]["holds"], "layout");
    assert_eq!(call(json!({"call": "review"}), "..\n11")["fault"]["holds"], "board");
}

#[test]
fn a_word_is_an_error_and_no_layout() {
    for file in ["hello", "xoxo"] {
        let view = open(file);
        assert!(view["fault"]["holds"].is_null() && view["fault"].is_object(), "{file}: {view}");
    }
}

#[test]
fn a_damaged_file_gets_the_error_of_its_format() {
    for (name, format) in
        [("saved-game", "saved game"), ("rawvf", "RAWVF"), ("avf", "AVF"), ("log", "log"), ("link", "JSMinesweeper")]
    {
        let view = open(&std::fs::read_to_string(format!("fixtures/damaged/{name}")).unwrap());
        let message = view["fault"]["message"].as_str().unwrap();
        assert!(message.starts_with(&format!("The {format} ")) && message.contains("is damaged"), "{message}");
        assert!(view["fault"]["holds"].is_null(), "{view}");
    }
}

#[test]
fn the_address_keeps_all_that_a_mark_could_rest_on() {
    assert_eq!(open("mines: 2\n.....\n.121.")["address"], "mines: 2\n.....\n.121.\n");
    let requests = [
        json!({"board": ["F....", ".121."], "mines_left": 1, "unseen": [{"row": 0, "col": 2}]}),
        json!({"board": [".....", ".121."], "mines": 9, "cropped": ["left"], "trust_flags": true}),
        json!({"board": ["FFF", "000"]}),
    ];
    for request in requests {
        let view = open(&request.to_string());
        assert!(view["fault"].is_null(), "{view}");
        assert_eq!(open(view["address"].as_str().unwrap())["draft"], view["draft"]);
    }
}

#[test]
fn a_chosen_reading_keeps_its_open_sides() {
    for file in ["cropped: top\n0F0F0\n00000", "cropped: top\n-1-\n1.1\n-.-"] {
        assert_eq!(open(file)["fault"]["readings"].as_array().unwrap().len(), 2, "{file}");
        let chosen = call(json!({"call": "edit", "action": {"kind": "open", "name": "", "reading": 1}}), file);
        assert_eq!(chosen["open_sides"], json!(["top"]), "{file}");
    }
}

#[test]
fn a_yes_turns_the_provisional_cells_into_marks_and_a_no_does_not() {
    let draft = json!({"board": [".....", ".121."], "count": {}, "cropped": ["left", "bottom"], "mayBeWhole": true,
        "doubts": [], "trustFlags": false});
    let view = call(json!({"call": "edit", "action": {"kind": "restore", "draft": draft}}), "");
    let asked = marks(&view);
    assert_eq!(asked["question"], "Is this the whole board? That would settle 2 more cells.");
    assert_eq!(asked["marks"]["mines"], json!([]));
    let confirmed = marks(&edit(&view, json!({"kind": "confirm"})));
    assert_eq!(confirmed["marks"]["mines"], json!([{"row": 0, "col": 1}, {"row": 0, "col": 3}]));
    assert!(confirmed["question"].is_null());
    let denied = marks(&edit(&view, json!({"kind": "deny"})));
    assert!(denied["question"].is_null() && denied["marks"] == asked["marks"]);
}

#[test]
fn a_nudge_gives_away_no_cell() {
    for level in ["whether", "where"] {
        let view = ask(&open(".....\n.121."), json!({"kind": "nudge", "level": level}));
        assert!(view["marks"].is_null() && view["fault"].is_null());
        let view = view.to_string();
        assert!(!view.contains("r1c") && !view.contains("\"row\":0"), "{view}");
    }
}

#[test]
fn one_cell_leads_and_only_what_is_new_is_counted() {
    let view = hint("mines: 2\n.F...\n.121.");
    assert_eq!((&view["lead"]["label"], &view["count"]), (&json!("Tap here"), &json!("5 safe, 1 new mine")));
    assert!(view["marks"]["safe"].as_array().unwrap().contains(&view["lead"]["cell"]));
    assert_eq!(text(&view["reason"]), "The blue numbers make the 1-2-1 pattern.");
    assert_eq!(view["reason"]["groups"][0]["cells"].as_array().unwrap().len(), 3);
    assert_eq!(text(&hint("F1.\n11.")["reason"]), "The blue 1 already has its mine.");
}

#[test]
fn a_chosen_cell_is_checked_without_giving_another_away() {
    let view = open("......\n.121..");
    let check = |col| ask(&view, json!({"kind": "check", "cell": cell(0, col)}));
    let said = [0, 1, 5].map(|col| check(col)["headline"].clone());
    assert_eq!(said, ["Yes: that one is safe.", "No: that one is a mine.", "Nothing proves that one safe."]);
    assert!(check(0)["marks"].is_null() && check(5)["offer"].is_null());
}

#[test]
fn an_undecided_cell_is_set_beside_the_best() {
    let view = open("mines: 2\n1..\n...\n...");
    let own = ask(&view, json!({"kind": "choose", "cell": cell(1, 1)}));
    assert_eq!(own["comparison"]["rows"][0], json!(["Risk", "33.3%", "20%"]));
    assert_eq!(own["comparison"]["rows"][1][0], "Chance of winning");
    assert!(text(&own["reason"]).starts_with("The best is less likely to be a mine"), "{own}");
    let best = ask(&view, json!({"kind": "choose", "cell": marks(&view)["lead"]["cell"]}));
    assert_eq!(
        (&best["headline"], &best["comparison"]["rows"][0]),
        (&json!("That is the best guess."), &json!(["Risk", "20%"]))
    );
    assert_eq!(ask(&view, json!({"kind": "choose", "cell": cell(0, 0)}))["headline"], "");
    let rough = ask(&open("1..\n...\n..."), json!({"kind": "choose", "cell": cell(1, 1)}));
    assert!(rough["notes"][0].as_str().unwrap().starts_with("The odds assume"), "{rough}");
}

#[test]
fn moves_with_the_same_figures_share_a_row() {
    let rows = &ask(&open("mines: 1\n..\n11"), json!({"kind": "moves"}))["moves"]["rows"];
    assert_eq!((rows.as_array().unwrap().len(), &rows[0]["figures"][0]), (1, &json!("r1c1 and 1 more")));
}

#[test]
fn a_lesson_tells_a_link_at_a_time_and_a_set_of_cells_keeps_its_colour() {
    let slides = slides(&open(".....\n.121."), &cell(0, 0));
    assert_eq!(
        slides.iter().map(text).collect::<Vec<String>>(),
        [
            "The blue numbers make the 1-2-1 pattern.",
            "The blue 2 needs 2 mines. The orange cell has room for only 1. So the pink cells hold at least 1.",
            "The blue 1 needs 1 mine. It gets 1 from the pink cells. So the orange cells are safe.",
        ]
    );
    assert_eq!(slides[1]["groups"][2], json!({"hue": "pink", "cells": [cell(0, 1), cell(0, 2)], "holds": "≥1"}));
    assert_eq!(slides[2]["groups"][1]["cells"], slides[1]["groups"][2]["cells"]);
    assert_eq!((&slides[1]["safe"], &slides[2]["safe"]), (&json!([]), &json!([cell(0, 0)])));
}

#[test]
fn a_count_lights_the_cells_that_its_numbers_share() {
    let slides = slides(&open("mines: 4\n.....\n..3..\n1....\n.11.1"), &cell(1, 4));
    assert!(text(&slides[1]).starts_with("The blue numbers share the orange cells, and also touch the pink cells."));
    assert_eq!(slides[1]["groups"][1]["cells"], json!([cell(2, 1), cell(2, 2), cell(2, 3), cell(3, 3)]));
}

#[test]
fn a_step_whose_mines_are_flagged_is_skipped() {
    let told =
        |top: &str| slides(&open(&format!("{top}1.\n11.")), &cell(0, 2)).iter().map(text).collect::<Vec<String>>();
    assert_eq!(told(".").len(), 2);
    assert_eq!(told("F"), ["The blue 1 already has its mine. So the orange cell is safe."]);
}

#[test]
fn every_slide_lights_just_the_colours_that_it_names_and_marks_only_what_is_proved() {
    let files = ["standard", "endgames"]
        .map(|name| std::fs::read_to_string(format!("fixtures/positions/{name}.jsonl")).unwrap());
    let mut titles = std::collections::BTreeSet::new();
    for (index, line) in files[0].lines().step_by(8).chain(files[1].lines()).enumerate() {
        let position: Value = serde_json::from_str(line).unwrap();
        let cropped = if index % 5 == 0 { json!(["right", "bottom"]) } else { json!([]) };
        let view =
            open(&json!({"board": position["board"], "mines": position["mines"], "cropped": cropped}).to_string());
        let marks = &marks(&view)["marks"];
        let [safe, mines] = ["safe", "mines"].map(|key| marks[key].as_array().unwrap());
        for proved in safe.iter().rev().take(3).chain(mines.last()) {
            let slides = slides(&view, proved);
            for slide in &slides {
                let hues = |key: &str| -> std::collections::BTreeSet<&str> {
                    slide[key].as_array().unwrap().iter().filter_map(|one| one["hue"].as_str()).collect()
                };
                assert_eq!(hues("runs"), hues("groups"), "{slide}");
                let mut lit: Vec<&Value> = slide["groups"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .flat_map(|group| group["cells"].as_array().unwrap())
                    .collect();
                while let Some(cell) = lit.pop() {
                    assert!(!lit.contains(&cell), "{slide}");
                }
                assert!(slide["safe"].as_array().unwrap().iter().all(|cell| safe.contains(cell)), "{slide}");
                assert!(slide["mines"].as_array().unwrap().iter().all(|cell| mines.contains(cell)), "{slide}");
                assert!(text(slide).ends_with('.') && !text(slide).contains("  "), "{slide}");
                titles.insert(slide["title"].as_str().unwrap().to_owned());
            }
            let last = slides.last().unwrap();
            assert!(["safe", "mines"].iter().any(|key| last[key].as_array().unwrap().contains(proved)), "{last}");
        }
    }
    for title in ["One number", "The easy part", "Count the mines", "Take these 3 numbers together"] {
        assert!(titles.contains(title), "{titles:?}");
    }
}

#[test]
fn a_pause_is_no_part_of_the_time() {
    let turn = |game: &Value, action: Value, now: u64| play_at(game, action, now);
    let pause = |is_paused: bool| json!({"kind": "pause", "is_paused": is_paused});
    let paused = turn(&call(json!({"call": "play"}), ".*.*.\n.....\n....."), pause(true), 2000);
    assert_eq!(turn(&paused, pause(true), 9000)["ms"], 2000);
    let moved = turn(&turn(&paused, pause(false), 60_000), at("flag", 0, 1), 61_000);
    assert_eq!((&moved["ms"], &moved["replay"]["moves"][1]["ms"]), (&json!(3000), &json!(3000)));
    let woken = turn(&paused, at("flag", 0, 1), 60_000);
    assert_eq!((&woken["ms"], &woken["is_paused"]), (&json!(2000), &json!(false)));
}

#[test]
fn a_mistake_that_was_undone_has_a_frame_of_its_own() {
    let layout = r#"{"layout": [".*.*.", ".....", "....."], "first": {"row": 2, "col": 2}}"#;
    let lost = play(&call(json!({"call": "play"}), layout), at("click", 0, 1));
    let game = play(&play(&lost, json!({"kind": "undo"})), at("click", 0, 2));
    let review = call(json!({"call": "review"}), &game["replay"].to_string());
    let undone = &review["frames"][review["ending"].as_u64().unwrap() as usize + 1];
    assert!(undone["title"].as_str().unwrap().starts_with("A click that you undid"), "{undone}");
    assert_eq!((&undone["sign"], &undone["cell"], &undone["place"]), (&json!("▼"), &cell(0, 1), &json!(1)));
    assert_eq!(undone["tiles"], json!([".....", "11211", "00000"]));
    assert!(undone["lesson"].is_object());
}

#[test]
fn a_game_is_lost_by_a_chord_reviewed_and_retried() {
    let layout = r#"{"layout": ["*...", "....", "....", "...*"], "first": {"row": 1, "col": 1}}"#;
    let begun = call(json!({"call": "play"}), layout);
    assert_eq!(begun["subject"]["board"], json!(["....", ".1..", "....", "...."]));
    assert_eq!(play(&begun, at("click", 1, 1))["message"], "The 1 at r2c2 has 0 flags around it.");
    assert_eq!(play(&begun, at("click", 9, 9))["message"], "This board has no r10c10.");
    let lost = play(&play(&begun, at("flag", 0, 1)), at("click", 1, 1));
    assert_eq!((&lost["label"], &lost["tiles"][0].as_str().unwrap()[..2]), (&json!("4x4 with 2 mines, lost"), "@!"));

    let review = call(json!({"call": "review"}), &lost["replay"].to_string());
    assert!(review["frames"][1]["remark"].as_str().unwrap().contains("flag at r1c2 was wrong"));
    assert_eq!(review["frames"][1]["changes"], json!([[0, 1, "F"], [1, 1, "1"]]));
    assert_eq!(play(&lost, json!({"kind": "retry"}))["tiles"], begun["tiles"]);
    assert_eq!(
        (&lost["is_another"], &play(&lost, json!({"kind": "undo"}))["is_another"]),
        (&json!(false), &json!(true))
    );
}

#[test]
fn the_hints_that_are_on_are_noted_as_help() {
    let begun = call(json!({"call": "play"}), ".*.*.\n.....\n.....");
    let noted = |action: Value, nudges: bool, odds: bool| {
        let hints = json!({"nudges": nudges, "odds": odds});
        let turn = json!({"call": "play", "session": begun["session"], "replay": begun["replay"], "action": action, "hints": hints});
        call(turn, "")["replay"]["hints"].clone()
    };
    assert_eq!(noted(at("flag", 0, 1), true, true), json!(["nudge"]));
    assert_eq!(noted(at("flag", 0, 1), false, true), json!(["marks", "odds"]));
    assert_eq!(noted(json!({"kind": "consult", "asks_why": true}), false, false), json!(["marks", "why"]));
    assert!(noted(at("click", 0, 1), false, true).is_null());
}

/// `npm run lint` makes the page's types from this.
#[test]
fn the_generated_schema_of_the_views_is_current() {
    use super::{edit, follow, hint, play, practice, progress, review};
    type Progress = (progress::KeepView, progress::EntriesView, progress::ProgressView);
    type Practice = (practice::PracticeView, crate::session::PracticeAction);
    type Games = (play::GameView, crate::session::PlayAction, review::ReviewView, Progress, Practice);
    type Page = (edit::View, edit::Action, follow::View, crate::session::FollowAction, hint::Question, Games);
    let mut schema =
        schemars::generate::SchemaSettings::draft07().for_serialize().into_generator().into_root_schema_for::<Page>();
    schema.insert("title".to_owned(), "Page".into());
    expect_test::expect_file!["../../web/generated/views.schema.json"].assert_eq(&format!("{:#}\n", schema.as_value()));
}
