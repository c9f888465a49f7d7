//! Boards and layouts in other forms.

use serde_json::Value;

use crate::{Scratch, json_lines, project_file, run};

#[test]
fn every_fixture_is_read_as_the_same_board() {
    let expected: Value = serde_json::from_str(&project_file("fixtures/forms/expected.json")).unwrap();
    for (name, expected) in expected.as_object().unwrap() {
        let answer = run(&format!("--json fixtures/forms/{name}"), "").json();
        assert_eq!((&answer["board"], &answer["mines"]), (&expected["board"], &expected["mines"]), "{name}");
        let is_plain = answer["read_as"] == "plain" || answer["read_as"] == "request";
        assert_eq!(run(&format!("fixtures/forms/{name}"), "").err.is_empty(), is_plain, "{name}");
    }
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
    for file in [json.as_bytes(), &utf16, b"..*\r\n...\r\n", b". . *\n. . .", &[3, 2, 0, 1, 2, 0]] {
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
