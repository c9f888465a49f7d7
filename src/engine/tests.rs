//! A request's keys do what its methods do, and one engine can serve any mix of requests.

use serde_json::{Value, json};

use super::{Engine, Hint, Options, Request, hint, verify};
use crate::{Cell, ErrorKind, Mark, NudgeLevel, Position, Strategy};

const BOARD: &str = ".....\n.121.\n";

fn ask(request: &Request) -> Value {
    let json = Engine::new().answer(request).map_or_else(|error| error.to_json(), |answer| answer.to_json());
    serde_json::from_str(&json).unwrap()
}

fn ask_json(request: Value) -> Value {
    ask(&Request::from_json(&request.to_string()).unwrap())
}

#[test]
fn keys_do_what_methods_do() {
    let text = || Request::text(BOARD);
    let cases = [
        (json!({"explain": true}), text().explain(true)),
        (json!({"nudge": "WHY"}), text().nudge(NudgeLevel::Why)),
        (json!({"why": {"row": 0, "col": 1.0}}), text().why(Cell::new(0, 1))),
        (json!({"verify": false, "mines": 2}), text().verify(false).mines(2)),
        (json!({"strategy": "safest", "effort": 2}), text().strategy(Strategy::Safest).effort(2.0)),
        (json!({"cropped": ["top"], "from": "plain", "size": "5x2"}), text().cropped("top".parse().unwrap())),
    ];
    for (mut keys, request) in cases {
        keys["board"] = BOARD.into();
        assert_eq!(ask_json(keys.clone()), ask(&request), "{keys}");
    }
}

#[test]
fn a_board_comes_as_rows_text_or_a_matrix() {
    let boards = [
        json!([".1F", "012"]),
        json!("? 1 F\n0 1 2"),
        json!([[null, 1, "F"], [0, 1.0, 2]]),
        json!([[10, 1, 11], [0, 1, 2]]),
    ];
    for board in boards {
        assert_eq!(ask_json(json!({"board": board, "cropped": true}))["board"], json!([".1F", "012"]), "{board}");
    }
    assert_eq!(ask_json(json!({"board": ".1?", "zero": "."}))["board"], json!(["01."]));
}

#[test]
fn a_new_key_that_makes_no_sense_is_ignored_with_a_warning() {
    let plain = ask_json(json!({"board": ["..", "11"]}));
    let keys =
        json!({"strategy": "mine", "effort": -1, "explain": "yes", "nudge": 3, "verify": 0, "size": 4, "picture": "x"});
    let faulty = keys.as_object().unwrap().clone().into_iter();
    for (key, value) in faulty.chain([("why".to_owned(), json!({"row": 9, "col": 9}))]) {
        let mut answer = ask_json(json!({"board": ["..", "11"], &key: value}));
        assert!(answer["warnings"][0].as_str().unwrap().contains(&key), "{answer}");
        answer["warnings"] = json!([]);
        assert_eq!(answer, plain);
    }
}

#[test]
fn an_answer_does_not_depend_on_earlier_requests() {
    let opening = format!("mines: 40\n1{}", format!("{}\n.", ".".repeat(15)).repeat(16).trim_end_matches('.'));
    let mut engine = Engine::new();
    for (strategy, effort) in
        [(Strategy::Best, 1e-6), (Strategy::Best, 1.0), (Strategy::Safest, 1.0), (Strategy::Best, 0.01)]
    {
        let request = Request::text(&opening).strategy(strategy).effort(effort);
        assert_eq!(engine.answer(&request).unwrap().to_json(), Engine::new().answer(&request).unwrap().to_json());
    }
}

#[test]
fn an_effort_that_is_no_number_is_ignored() {
    assert_eq!(Options::default().effort(3.0).effort(f64::NAN).effort(-1.0).effort.factor, 3.0);
    assert_eq!(ask(&Request::text(BOARD).effort(f64::NAN)), ask(&Request::text(BOARD)));
}

#[test]
fn a_false_mark_is_an_internal_error() {
    let (position, options): (Position, _) = (BOARD.parse().unwrap(), Options::default());
    let mut hint: Hint = hint(&position, &options).unwrap();
    assert_eq!(verify(&position, &hint, position.board().size().cells(), &options.effort), Ok(7));
    hint.marks.cells[1] = Some(Mark::Safe);
    assert_eq!(
        verify(&position, &hint, position.board().size().cells(), &options.effort).unwrap_err().kind(),
        ErrorKind::Internal
    );
}
