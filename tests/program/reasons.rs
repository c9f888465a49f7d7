//! Explanations, nudges and located mistakes, as they are shown.

use insta::assert_snapshot;
use mine_hint::{Engine, NudgeLevel, Request};
use serde_json::json;

use crate::tools::assert_fits_schema;
use crate::{Scratch, cells, project_file, run};

const WALL: &str = ".....\n.121.\n";

#[test]
fn a_long_explanation_opens_with_a_safe_cell_and_sums_up_the_rest() {
    assert_snapshot!(run("--explain fixtures/expert.txt", "").out.split_once("SAT\n").unwrap().1);
}

#[test]
fn an_undecided_cell_gets_two_layouts() {
    assert_snapshot!(run("--why r1c6 --strategy safest fixtures/guess.txt", "").out.split_once(".\n\n").unwrap().1);
    let answer = run("--json --why 1,1", "..\n11\n").json();
    assert_eq!((&answer["witnesses"], &answer["steps"]), (&json!([["*.", ".."], [".*", ".."]]), &json!([])));
}

#[test]
fn a_wrong_flag_is_explained_like_any_safe_cell() {
    let steps = run("--json --why r1c2", ".F.\n121\n").json()["steps"].take();
    assert_eq!(cells(&steps.as_array().unwrap().last().unwrap()["forced_safe"]), [(0, 1)]);
    assert_eq!(
        [run("--why r2c1", WALL.replace('.', "0")).code, run("--why r9c9", WALL).code, run("--why r2c2", WALL).code],
        [1, 2, 2]
    );
}

#[test]
fn a_nudge_gives_nothing_else_away() {
    let scratch = Scratch::new("nudges");
    for (level, keys, safe) in [("whether", 2, 0), ("where", 4, 0), ("why", 5, 1)] {
        let answer = run(&format!("--json --nudge={level}"), WALL).json();
        assert!(
            ["forced_safe", "forced_mines", "mine_probability", "guess", "steps"]
                .iter()
                .all(|key| answer.get(key).is_none())
        );
        assert_eq!(answer["nudge"].as_object().unwrap().len(), keys);
        let text = scratch.run(&format!("--nudge={level} --svg picture"), WALL).out;
        assert_eq!(
            (
                text.replace("○: safe", "").matches('○').count(),
                scratch.read("picture").matches("href=\"#safe\"").count()
            ),
            (safe, safe),
            "{text}"
        );
        assert!(
            level == "why"
                || !text.contains('×') && !text.contains("r1c") && !scratch.read("picture").contains("href=\"#mine\"")
        );
    }
    assert!(run("--nudge --mines 1", "..\n11\n").out.contains("no safe move"));
}

#[test]
fn a_typo_is_found_and_mended() {
    let error = run("--json", "0011\n031.\n0011\n").json()["error"].take();
    assert!(cells(&error["cells"]).contains(&(1, 1)));
    assert_eq!((cells(&error["suggestions"]), &error["suggestions"][0]["symbol"]), (vec![(1, 1)], &json!("0")));
}

#[test]
fn reasons_fit_the_schema() {
    let answers = ["--explain", "--why r1c1", "--nudge=why", "--nudge=whether"]
        .map(|args| run(&format!("--json {args}"), WALL).json());
    assert_fits_schema("Answer", &[&answers[..], &[run("--json --why r1c1", "..\n11").json()]].concat());
    assert_fits_schema("Failure", &[run("--json", "...\n131").json()]);
}

#[test]
fn a_coach_names_too_many_flags_and_a_fifty_fifty_while_cells_are_safe() {
    let (flagged, json) = (run("", "F1F\n...\n").out, run("--json", "F1F\n...\n").json());
    assert!(flagged.contains("The 1 at r1c2 has 2 flags around it") && flagged.contains("\nOpen r2c"), "{flagged}");
    assert_eq!(cells(&json["overflagged"]), [(0, 1)]);

    let board = "mines: 5\n.....\n13...\n01232\n00000\n";
    let answer = run("--json", board).json();
    assert_eq!((&answer["status"], cells(&answer["fifty_fifties"][0])), (&json!("move"), vec![(0, 0), (0, 1)]));
    assert!(run("", board).out.contains("r1c1 and r1c2 are a 50/50 that nothing can ever resolve."));
}

#[test]
fn a_supposition_is_drawn_without_the_marks_of_what_is_proven() {
    let request = project_file("fixtures/positions/standard.jsonl");
    let request = request.lines().find(|line| line.contains("\"expert-118\"")).unwrap();
    assert_snapshot!(run("--nudge=why", request).out);
}

#[test]
fn every_nudge_on_the_standard_positions_is_short() {
    let requests = project_file("fixtures/positions/standard.jsonl");
    for answer in run("--jsonl --strategy safest --nudge=why", requests).json_lines() {
        let arguments = answer["nudge"]["steps"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|step| step["argument"]["sentences"].as_array());
        let words: usize = arguments.flatten().map(|sentence| sentence.as_str().unwrap().split(' ').count()).sum();
        assert!(words <= 160 && answer["nudge"]["focus"].as_array().unwrap().len() <= 6, "{}", answer["id"]);
    }
}

#[test]
fn an_explanation_accounts_for_every_mark() {
    let out = run("--explain", "mines: 1\n...\n...\n.1.\n").out;
    assert!(out.contains("safe cell is r1c1") && out.contains("In the same way, r1c2 and r1c3 are safe."), "{out}");
    assert!(!out.contains("routine"), "{out}");
}

#[test]
fn an_explanation_names_no_unseen_cell() {
    for cell in ["r1c1", "r1c2", "r1c3", "r1c4", "r2c1"] {
        let answer = run(&format!("--explain --json --unseen {cell}"), ".....\n.121.\n").json();
        let steps = answer["steps"].as_array().unwrap();
        assert!(
            !steps.is_empty() && steps.iter().all(|step| !step["text"].as_str().unwrap().contains(cell)),
            "{answer}"
        );
    }
    assert!(run("--nudge=why --unseen r2c1", "mines: 1\n..\n11\n").out.contains("The rest of the board may"));
}

#[test]
fn a_picture_draws_an_unseen_cell_as_unseen() {
    for (question, drawn) in [("--nudge=why", "b○  ab  ab~  a   ."), ("--nudge", ".   .   ~   .")] {
        let out = run(&format!("{question} --unseen r1c3"), WALL).out;
        assert!(out.contains(drawn), "{out}");
    }
    assert!(run("--why r1c1 --unseen r1c3", "...\n.1.\n").out.contains("(M) (-) ~-"));
}

#[test]
fn advice_after_a_proof_names_what_the_front_end_has() {
    let library = |request: Request| Engine::new().answer(&request).unwrap().to_string();
    let explained = library(Request::text(WALL).explain(true));
    assert!(explained.contains("`why`") && !explained.contains("json"), "{explained}");
    assert!(library(Request::text("..\n11").nudge(NudgeLevel::Why)).contains("`mines`"));
    assert!(run("--nudge", "..\n11\n").out.contains("--mines"));
}
