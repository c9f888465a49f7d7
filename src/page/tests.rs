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

fn play(game: &Value, action: Value) -> Value {
    call(json!({"call": "play", "session": game["session"], "action": action, "now": 1000}), "")
}

fn at(kind: &str, row: usize, col: usize) -> Value {
    json!({"kind": kind, "cell": {"row": row, "col": col}, "questions": false, "chords_a_number": true})
}

#[test]
fn messages_name_the_controls_of_the_page() {
    let views = [hint(".....\n.121."), hint("..\n11"), hint("11\n00"), hint("mines: 9\n..\n11"), open("1~§\n§§~")];
    assert_eq!(views[0]["headline"], "5 safe (○), 2 mines (×), proved by SAT");
    assert!(views[1]["summary"].to_string().contains("Type that under “Total mines”"));
    assert!(views.iter().all(|view| !view.to_string().contains('`') && !view.to_string().contains("--")), "{views:?}");
}

#[test]
fn an_impossible_board_comes_back_with_its_mends() {
    let view = hint("mines: 1\n.1\n12");
    assert_eq!(view["fault"]["mends"], json!([{"label": "Make r2c2 a 1", "cell": {"row": 1, "col": 1}, "tile": "1"}]));
}

#[test]
fn a_file_that_is_more_than_a_board_is_sent_on() {
    assert_eq!(open("*@.\n221\n000")["holds"], "game");
    assert_eq!(open("*..\n...")["holds"], "layout");
}

#[test]
fn a_word_is_an_error_and_no_layout() {
    for file in ["hello", "xoxo"] {
        let view = open(file);
        assert!(view["holds"].is_null() && view["fault"].is_object() && view["is_example"] == true, "{file}: {view}");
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
        assert!(view["holds"].is_null() && view["is_example"] == true, "{view}");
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
fn a_yes_turns_the_provisional_cells_into_marks() {
    let draft = json!({"board": [".....", ".121."], "count": {}, "cropped": ["left", "bottom"], "mayBeWhole": true,
        "doubts": [], "trustFlags": false});
    let view = call(json!({"call": "edit", "action": {"kind": "restore", "draft": draft}}), "");
    let asked = marks(&view);
    assert_eq!(asked["question"], "Is this the whole board? That would settle 2 more cells.");
    assert_eq!(asked["marks"]["mines"], json!([]));
    let confirmed = marks(&edit(&view, json!({"kind": "confirm"})));
    assert_eq!(confirmed["marks"]["mines"], json!([{"row": 0, "col": 1}, {"row": 0, "col": 3}]));
    assert!(confirmed["question"].is_null());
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
fn a_lesson_lights_the_numbers_and_ends_on_the_cell() {
    let view = ask(&open(".....\n.121."), json!({"kind": "why", "cell": {"row": 0, "col": 0}}));
    let last = view["lesson"]["slides"].as_array().unwrap().last().unwrap();
    assert_eq!(last["safe"], json!([{"row": 0, "col": 0}]));
    assert!(last["lit"].as_array().unwrap().iter().any(|lit| lit["label"] == "ab"));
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
    assert!(review["verdict"].as_str().unwrap().contains("flag at r1c2 was wrong"));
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
        let turn = json!({"call": "play", "session": begun["session"], "action": action, "hints": hints});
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
    use super::{edit, follow, hint, play, review};
    type Games = (play::GameView, crate::session::PlayAction, review::ReviewView);
    type Page = (edit::View, edit::Action, follow::View, crate::session::FollowAction, hint::Question, Games);
    let mut schema =
        schemars::generate::SchemaSettings::draft07().for_serialize().into_generator().into_root_schema_for::<Page>();
    schema.insert("title".to_owned(), "Page".into());
    expect_test::expect_file!["../../web/generated/views.schema.json"].assert_eq(&format!("{:#}\n", schema.as_value()));
}
