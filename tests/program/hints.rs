//! What a person reads.

use insta::assert_snapshot;

use crate::{command, finish, project_file, run};

#[test]
fn an_expert_board_is_marked() {
    assert_snapshot!(run("fixtures/expert.txt", "").out);
}

#[test]
fn a_guess_comes_with_its_risk_and_the_odds() {
    assert_snapshot!(run("--odds --strategy safest fixtures/guess.txt", "").out);
}

#[test]
fn flags_are_judged() {
    assert_snapshot!(run("--ascii", "FF...F\n121...\n").out);
}

#[test]
fn odds_without_a_total_say_what_they_assume() {
    let out = run("", "..\n11\n").out;
    assert!(out.contains("you have to guess") && out.contains("assume that 20%") && out.contains("--mines"), "{out}");
}

#[test]
fn only_an_untouched_board_mentions_the_safe_first_click() {
    let out = run("--mines 2", "...\n...\n...\n").out;
    assert!(out.contains("first click safe"), "{out}");
    assert_eq!(run("", &out).out, out);
    assert!(!run("--mines 2", "1..\n...\n...\n").out.contains("first click"));
}

#[test]
fn an_undecided_cell_never_reads_as_certain() {
    let board = format!("{}\n", ".".repeat(30)).repeat(30);
    assert!(run("--odds --mines 1", &board).out.contains(" <1% <1%"));
    assert!(run("--odds --mines 899", &board).out.contains(" >99 >99"));
}

#[test]
fn options_override_the_file() {
    let board = "mines: 3\nF...\n1...\n";
    assert_eq!(run("--json", board).json()["mines"], 3);
    assert_eq!(run("--json --mines 2", board).json()["mines"], 2);
    assert_eq!(run("--json --mines-left 0", board).json()["mines"], 1);
    let cropped = run("--json --cropped=top,left", board).json();
    assert!(
        cropped["mines"].is_null()
            && cropped["cropped"] == serde_json::json!(["top", "left"])
            && cropped["warnings"][0].is_string()
    );
    assert_eq!(run("--json --level Beginner fixtures/beginner.txt", "").json()["mines"], 10);
}

#[test]
fn past_the_budget_the_true_marks_so_far_are_shown() {
    let puzzle = crate::json_lines(&project_file("fixtures/positions/scattered.jsonl")).swap_remove(14);
    let request = serde_json::json!({"board": puzzle["board"]}).to_string();
    let result = run("--json --effort 0.0000001", &request);
    let (found, truth) = (crate::cells(&result.json()["forced_safe"]), crate::cells(&puzzle["expect"]["safe"]));
    assert!(result.code == 3 && result.json()["status"] == "incomplete");
    assert!(!found.is_empty() && found.iter().all(|cell| truth.contains(cell)));
    assert!(run("--effort 0.0000001", &request).out.contains("there may be more"));
}

#[test]
fn colour_is_used_only_when_wanted() {
    let coloured = |args: &str, variable: &str| {
        let mut command = command(args);
        command.env(variable, "1");
        finish(command, "..\n11\n").out.contains('\x1b')
    };
    assert!(!coloured("", "UNRELATED") && coloured("", "CLICOLOR_FORCE"));
    assert!(coloured("--color always", "NO_COLOR") && !coloured("--color never", "CLICOLOR_FORCE"));
}

#[test]
fn a_game_id_may_stand_for_a_file_unless_a_file_has_its_name() {
    let id = "9x9:6,2,mb376ef032495f1d01c2c8";
    let scratch = crate::Scratch::new("id-argument");
    assert_eq!(scratch.run(&format!("--json {id}"), "").json()["read_as"], "tatham-id");
    assert_eq!(scratch.run(&format!("autoplay --json --layouts {id}"), "").json()["games"], 1);
    if cfg!(unix) {
        scratch.write(id, "..\n11\n");
        assert_eq!(scratch.run(&format!("--json {id}"), "").json()["width"], 2);
    }
}
