//! Boards whose answers are known from independent solvers: see fixtures/README.md.

use serde_json::{Value, json};

use crate::{cells, json_lines, project_file, run};

/// Each position of a fixture, with its answer.
pub fn answered(name: &str, args: &str, keep: impl Fn(&Value) -> bool) -> Vec<(Value, Value)> {
    let mut positions = json_lines(&project_file(&format!("fixtures/positions/{name}.jsonl")));
    positions.retain(keep);
    let requests: String =
        positions.iter().map(|p| format!("{}\n", json!({"board": p["board"], "mines": p["mines"]}))).collect();
    let answers = run(&format!("--jsonl {args}"), requests).json_lines();
    assert!(answers.len() == positions.len() && !answers.is_empty());
    positions.into_iter().zip(answers).collect()
}

fn assert_marks(position: &Value, answer: &Value) {
    assert_eq!(cells(&answer["forced_safe"]), cells(&position["expect"]["safe"]), "{}", position["id"]);
    assert_eq!(cells(&answer["forced_mines"]), cells(&position["expect"]["mine"]), "{}", position["id"]);
}

fn assert_odds(odds: &Value, answer: &Value, id: &Value) {
    for (entry, (row, col)) in odds.as_array().unwrap().iter().zip(cells(odds)) {
        let error = answer["mine_probability"][row][col].as_f64().unwrap() - entry[2].as_f64().unwrap();
        assert!(error.abs() < 1e-9, "{id} at {row},{col}");
    }
}

#[test]
fn positions_from_play_get_exact_marks_and_odds() {
    for name in ["standard", "large"] {
        for (position, answer) in answered(name, "--strategy safest", |_| true) {
            assert_marks(&position, &answer);
            assert_eq!(answer["odds"], "exact");
            assert_odds(&position["expect"]["odds"], &answer, &position["id"]);
        }
    }
}

#[test]
fn scattered_clues_get_complete_marks() {
    let small = |position: &Value| position["board"].as_array().unwrap().len() <= 30;
    for (position, answer) in answered("scattered", "--strategy safest", small) {
        assert_marks(&position, &answer);
    }
}

#[test]
fn small_cases_and_bad_input() {
    for case in json_lines(&project_file("fixtures/cases.jsonl")) {
        let id = &case["id"];
        let args: Vec<&str> = case["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap()).collect();
        let result = run(&args.join(" "), case["input"].as_str().unwrap());
        assert_eq!(result.code, case["exit"], "{id}");
        if let Some(kind) = case.get("error") {
            assert_eq!(&result.json()["error"]["kind"], kind, "{id}");
        }
        let Some(marks) = case["marks"].as_array() else { continue };
        let answer = result.json();
        for (key, symbol) in [("forced_safe", '○'), ("forced_mines", '×')] {
            let rows = marks.iter().enumerate().map(|(row, text)| (row, text.as_str().unwrap().chars().enumerate()));
            let marked =
                rows.flat_map(|(row, text)| text.filter(|&(_, mark)| mark == symbol).map(move |(col, _)| (row, col)));
            assert_eq!(cells(&answer[key]), marked.collect::<Vec<_>>(), "{id}");
        }
        assert!(case.get("status").is_none_or(|status| status == &answer["status"]), "{id}");
        assert_eq!(cells(&answer["wrong_flags"]), case.get("wrong_flags").map_or(Vec::new(), cells), "{id}");
        assert_odds(case.get("odds").unwrap_or(&json!([])), &answer, id);
    }
}

#[test]
fn endgames_are_played_perfectly() {
    for (position, answer) in answered("endgames", "", |_| true) {
        let (guess, expect) = (&answer["guess"], &position["expect"]);
        assert!(cells(&expect["best"]).contains(&cells(&json!([guess]))[0]), "{}", position["id"]);
        assert!(
            (guess["win_probability"].as_f64().unwrap() - expect["win"].as_f64().unwrap()).abs() < 1e-9,
            "{}",
            position["id"]
        );
    }
}
