//! The `practice` command.

use crate::{Scratch, cells, run};

const WALL: &str = r#"{"layout":[".*.*.",".....","....."],"first":{"row":2,"col":2}}"#;

#[test]
fn a_printed_puzzle_is_a_request_whose_safe_cells_are_its_answers() {
    let printed = run("practice --json --pattern 1-2-1 --count 3 --seed 4", "");
    assert_eq!(printed.out, run("practice --json --kind Pattern --pattern 121 --count 3 --seed 4", "").out);
    let answers = run("--jsonl", &printed.out).json_lines();
    assert_eq!(answers.len(), 3);
    for (puzzle, answer) in printed.json_lines().iter().zip(answers) {
        assert_eq!((&puzzle["kind"], &puzzle["pattern"]), (&"pattern".into(), &"1-2-1".into()));
        assert_eq!(
            (cells(&puzzle["answers"]), &answer["warnings"]),
            (cells(&answer["forced_safe"]), &serde_json::json!([]))
        );
    }
    for args in ["--kind 1-9", "--kind chain --pattern hole", "http://x/#puzzle=xx-8"] {
        assert_eq!(run(&format!("practice {args}"), "").code, 2, "{args}");
    }
}

#[test]
fn a_lost_game_is_asked_again_and_its_practice_moves_with_the_games() {
    let scratch = Scratch::new("practice-lost");
    scratch.write("layouts", WALL);
    scratch.run("play --layouts layouts", "1 2\n");
    assert_eq!(scratch.run("practice --json --count 1", "").json()["board"][1], "11211");
    assert!(!scratch.0.join("games/practice.jsonl").exists());

    let asked = scratch.run("practice --count 1", "2 2\nwhat\n1 2\nlink\nnudge\n1 3\n");
    let told = [
        "From your own game",
        "r1c2 is certainly a mine",
        "#puzzle=xxxxx-11211-00000m2",
        "Look at",
        "that cell is safe",
        "Right: 0 of 1",
    ];
    assert!(told.iter().all(|words| asked.out.contains(words)), "{}", asked.out);
    assert!(asked.err.contains("already open") && asked.err.contains("\"what\" is not"), "{}", asked.err);
    assert!(scratch.run("practice", "").out.contains("A new puzzle"));

    // A crash has cut a line short, and the attempt was long ago.
    let kept = regex::Regex::new(r#""day":\d+"#)
        .unwrap()
        .replace(&scratch.read("games/practice.jsonl"), r#""day":9"#)
        .into_owned();
    scratch.write("games/practice.jsonl", kept + "\n{\"prac");
    assert_eq!(scratch.run("progress --export all", "").code, 0);
    for _ in 0..2 {
        let summed = scratch.run("progress --save-dir other --import all --json", "").json();
        assert_eq!(
            (&summed["groups"][0]["games"], &summed["practice"][0]["puzzles"]),
            (&1.into(), &1.into()),
            "{summed}"
        );
    }
    assert!(scratch.run("practice --save-dir other", "").out.contains("One that you missed before"));
    assert!(scratch.run("progress", "").out.contains("mine-hint practice --pattern 1-"));
}

#[test]
fn a_board_that_cannot_need_its_logic_is_not_passed_off_as_one_that_does() {
    let result = run("generate --size 4x4 --mines 0 --needs chain", "");
    assert!(result.code == 3 && result.err.contains("needs a chain") && result.out.is_empty(), "{}", result.err);
}
