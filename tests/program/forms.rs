//! Boards and layouts in other forms.

use serde_json::Value;

use crate::{Scratch, json_lines, project_file, run};

#[test]
fn every_fixture_is_read_as_the_same_board() {
    let expected: Value = serde_json::from_str(&project_file("fixtures/forms/expected.json")).unwrap();
    for (name, expected) in expected.as_object().unwrap() {
        let answer = run(&format!("--json fixtures/forms/{name}"), "").json();
        assert_eq!((&answer["board"], &answer["mines"]), (&expected["board"], &expected["mines"]), "{name}");
        let is_plain = (answer["read_as"] == "plain" || answer["read_as"] == "request") && name != "titled.txt";
        assert_eq!(run(&format!("fixtures/forms/{name}"), "").err.is_empty(), is_plain, "{name}");
    }
}

/// Boards written in the manner of public programs, with the right readings by construction.
#[test]
fn pasted_boards_are_read_right() {
    let is_right = |case: &Value| {
        let answer = run("--json --strategy safest", case["text"].as_str().unwrap());
        let json = answer.json();
        case["error"].is_string() && json["error"]["kind"] == case["error"]
            || case["board"].is_array() && (&json["board"], &json["mines"]) == (&case["board"], &case["mines"])
            || case["may_refuse"] == true && answer.code == 2
    };
    let cases = json_lines(&project_file("fixtures/pasted.jsonl"));
    let wrong: Vec<&Value> = cases.iter().filter(|case| !is_right(case)).map(|case| &case["name"]).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn a_doubt_shows_both_readings_and_the_options_that_settle_it() {
    for text in [".1?\n", "    ##1 \n    ##1 \n    111 \n        \n", "..1#\n..1.\n....\n"] {
        let error = &run("--json", text).json()["error"];
        assert_eq!(error["kind"], "ambiguous", "{text}");
        let shown = run("", text).err;
        let advice = shown.rsplit_once("Add ").unwrap().1.split_once(" for the second").unwrap().0;
        let options = advice.split(" for the first, or ");
        for (option, reading) in options.zip(error["readings"].as_array().unwrap()) {
            let answer = run(&format!("--json {}", option.replace('\'', "")), text).json();
            assert!(
                answer["board"] == *reading || answer["error"]["kind"] == "contradiction",
                "{text} with {option}: {answer}"
            );
        }
    }
}

#[test]
fn lines_that_are_not_used_are_named() {
    let answer = run("--json", "Help!\n> 3 4\n  1 2 3\n1 . 1 0\n2 1 1 0\n3 0 0 0\nFlags: 3\n").json();
    assert_eq!(answer["board"], serde_json::json!([".10", "110", "000"]));
    assert!(answer["warnings"][0].as_str().unwrap().starts_with("Lines 1, 2 and 7 were passed over"), "{answer}");
}

#[test]
fn the_log_of_a_typed_game_gives_its_last_board() {
    let log = run("play --plain --seed 3 --level beginner", "5 5\n1 1 f\nhint\n9 9 f\n").out;
    let answer = run("--json", log).json();
    assert_eq!(
        (&answer["mines"], &answer["board"][0], &answer["board"][8]),
        (&10.into(), &"F........".into(), &"........F".into())
    );
}

#[test]
fn marks_that_a_shell_has_garbled_are_named() {
    let marked = run("", ".....\n.121.\n").out;
    for (safe, mine) in [("â—‹", "Ã—"), ("Γùï", "├ù"), ("???", "??")] {
        let again = run("", marked.replace('○', safe).replace('×', mine));
        assert!(again.code == 2 && again.err.contains("--ascii"), "{}", again.err);
    }
    let again = run("", marked.replace(['○', '×'], "?"));
    assert!(again.out == marked && again.err.contains("--ascii"), "{}", again.err);
}

#[test]
fn our_own_output_can_be_fed_back() {
    let wide = format!("cropped: top\n{}1\n", ".".repeat(120));
    for board in [
        &project_file("fixtures/expert.txt"),
        &project_file("fixtures/guess.txt"),
        "FF...F\n121...\n",
        "1.\n11\n",
        ".\n1\n",
        ".",
        "0",
        &wide,
    ] {
        let first = run("--json", board).json();
        for style in ["", "--ascii", "--color always --odds", "--explain"] {
            let again = run("--json", run(style, board).out).json();
            for key in ["mines", "cropped", "forced_safe", "forced_mines", "mine_probability"] {
                assert_eq!(again[key], first[key], "{key} with {style} of {board}: {again}");
            }
        }
    }
}

#[test]
fn layouts_come_as_grids_and_mbf_files_too() {
    let scratch = Scratch::new("layout-forms");
    let json = "{\"layout\": [\"..*\", \"...\"]}\r\n";
    let utf16: Vec<u8> = format!("\u{feff}{json}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [
        json.as_bytes(),
        &utf16,
        b"..*\r\n...\r\n",
        b". . *\n. . .",
        b"2 3\n--*\n---\n",
        b"[[0, 1, -1], [0, 1, 1]]",
        b"[[0, 0, 1], [0, 0, 0]]",
        &[3, 2, 0, 1, 2, 0],
    ] {
        assert_eq!(scratch.run("autoplay --json --layouts - --log log", file).code, 0);
        assert_eq!(json_lines(&scratch.read("log"))[0]["layout"], serde_json::json!(["..*", "..."]));
    }
    assert_eq!(run("autoplay --json --layouts -", "..*\n\n*.\n..\n").json()["games"], 2);
    for broken in [&b"..*\n.1.\n"[..], &[3, 2, 0, 1, 3, 0], &[3, 2, 0, 2, 1, 0, 1, 0], &[3, 2, 0, 2, 1, 0], b"**", b""]
    {
        assert_eq!(run("autoplay --json --layouts -", broken).json()["error"]["kind"], "unreadable");
    }
}

#[test]
fn option_values_take_the_usual_spellings() {
    let dealt = |args: &str| run(&format!("generate --json --seed 1 {args}"), "").json();
    assert_eq!(dealt("--size 30X16 --mines 99 --first R3C5"), dealt("--level Expert --first ３,５"));
}

#[test]
fn our_own_summary_is_not_named_as_passed_over() {
    let marked = run("", "..\n11\n").out;
    assert_eq!(run("--json", &marked).json()["warnings"], serde_json::json!([]));
    let (line, answer) = (marked.lines().count() + 2, run("--json", format!("{marked}\nAny ideas?\n")).json());
    assert!(answer["warnings"][0].as_str().unwrap().starts_with(&format!("Line {line} was passed over")), "{answer}");
}
