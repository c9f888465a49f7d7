//! Bad input gets a clear error, and nothing is lost.

use std::process::Stdio;

use insta::assert_snapshot;

use crate::{Scratch, command, run};

#[test]
fn errors_say_where_what_and_what_next() {
    let inputs = [
        ("", ".....\n.12.\n.....\n"),
        ("", "mines: 3\n.....\n.1§1.\n.....\n"),
        ("", "....\n1212\n"),
        ("--mines 9", "1...\n....\n"),
        ("", ""),
    ];
    assert_snapshot!(inputs.map(|(args, input)| run(args, input).err).join("\n"));
}

#[test]
fn each_kind_has_its_exit_status() {
    let huge = vec![b'.'; (16 << 20) + 1];
    let tall = ".\n".repeat(1001);
    let cases: [(&str, &[u8], &str, i32); 10] = [
        ("", b"\x00\xff\x13\x87\x00\x01\x02", "unreadable", 2),
        ("", &huge, "too-large", 2),
        ("", tall.as_bytes(), "too-large", 2),
        ("no-such-file", b"", "unreadable", 2),
        ("--level expert", b"..\n11", "usage", 2),
        ("--mines 1 --mines-left 1", b"..\n11", "usage", 2),
        ("--mines-left -1", b"..\n11", "usage", 2),
        ("--effort 0", b"..\n11", "usage", 2),
        ("--no-such-option", b"", "usage", 2),
        ("--mines 18446744073709551615", b"..\n11", "contradiction", 1),
    ];
    for (args, input, kind, code) in cases {
        let result = run(&format!("--json {args}"), input);
        assert_eq!((result.json()["error"]["kind"].as_str(), result.code), (Some(kind), code), "{args}");
        let result = run(args, input);
        assert!(result.code == code && result.out.is_empty() && result.err.contains("error"), "{args}");
    }
    assert_eq!(run("autoplay --json --size 1001x5 --mines 3", "").json()["error"]["kind"], "too-large");
}

#[test]
fn quoted_input_cannot_drive_the_terminal() {
    let result = run("", "....\n.\x07\x08.\n....\n");
    assert!(result.code == 2 && !result.err.contains(['\x07', '\x08']), "{}", result.err);
}

#[test]
fn an_output_never_replaces_an_input() {
    let scratch = Scratch::new("inputs");
    scratch.write("board.txt", "..\n11\n");
    scratch.write("games.jsonl", "{\"layout\": [\".*\"]}\n");
    for args in [
        "board.txt --svg ./board.txt",
        "board.txt --dimacs board.txt",
        "autoplay --layouts games.jsonl --log games.jsonl",
    ] {
        assert_eq!(scratch.run(args, "").code, 2, "{args}");
    }
    let redirected =
        scratch.command("--svg board.txt").stdin(std::fs::File::open(scratch.0.join("board.txt")).unwrap()).output();
    assert_eq!(redirected.unwrap().status.code(), Some(2));
    assert_eq!(scratch.run("autoplay --layouts - --log games.jsonl", "nonsense").code, 2);
    assert_eq!((&*scratch.read("board.txt"), &*scratch.read("games.jsonl")), ("..\n11\n", "{\"layout\": [\".*\"]}\n"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child =
        command("generate --seed 1 --count 1000000").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn the_help_for_a_total_that_does_not_fit_names_where_it_came_from() {
    let (written, given) = (run("", "mines: 9\n..\n11\n").err, run("--mines 8", "mines: 9\n..\n11\n").err);
    assert!(written.contains("Check the total in the text") && !written.contains("--mines"), "{written}");
    assert!(given.contains("--mines counts flagged mines too"), "{given}");
}

#[test]
fn half_a_saved_game_is_said_to_break_off() {
    let saved = crate::project_file("fixtures/saved-game.json");
    let half = &saved[..saved.len() / 2];
    for command in ["", "review"] {
        let error = run(command, half).err;
        assert!(error.contains("The saved game is damaged: The JSON breaks off before its end."), "{error}");
    }
    assert_eq!(run("--jsonl", half).json()["error"]["message"], "The JSON breaks off before its end.");
}
