//! The games that `play` saves, and going on with them.

use std::io::Write;
use std::process::Stdio;

use mine_hint::{Engine, Replay, State};
use serde_json::Value;

use crate::{Scratch, finish, project_file};

fn on_a_wall(name: &str) -> Scratch {
    let scratch = Scratch::new(name);
    scratch.write("wall", ".*.*.\n.....\n.....\n");
    scratch
}

/// The contents of the files in a folder, oldest first.
fn files(scratch: &Scratch, folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(scratch.0.join(folder)).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = entries.filter(|path| path.extension().is_some_and(|end| end == "json")).collect();
    paths.sort();
    paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

/// The moves of each saved game, in alphabetical order.
fn games(scratch: &Scratch, folder: &str) -> Vec<String> {
    let moves = |file: &String| {
        let replay: Replay = serde_json::from_str(file).unwrap();
        replay.moves().map(|(click, _)| click.to_string()).collect::<Vec<String>>().join(", ")
    };
    let mut games: Vec<String> = files(scratch, folder).iter().map(moves).collect();
    games.sort();
    games
}

#[test]
fn each_game_has_a_file_and_a_finished_one_stays_as_it_ended() {
    let scratch = on_a_wall("saves-each");
    let result = scratch.run("play --layouts wall", "1 2\nretry\n1 1\n1 4\nundo\n");
    assert!(result.out.contains("The same board again"), "{}", result.out);
    assert!(result.err.contains("Saved as") && result.err.contains("--resume"), "{}", result.err);
    assert_eq!(
        games(&scratch, "games"),
        ["open r3c1, open r1c1", "open r3c1, open r1c1, open r1c4", "open r3c1, open r1c2"]
    );
    let reviews = files(&scratch, "games").into_iter().flat_map(|file| Engine::new().review(file.as_bytes()).unwrap());
    assert_eq!(reviews.filter(|review| review.result == State::Lost).count(), 2);
}

#[test]
fn a_game_without_a_click_is_not_saved_and_saving_can_be_moved_or_turned_off() {
    let scratch = on_a_wall("saves-where");
    scratch.run("play", "1 1 f\nnew\n");
    scratch.run("play --layouts wall", "hint\n");
    scratch.run("play --no-save", "1 1\n");
    let mut off = scratch.command("play");
    off.env("MINE_HINT_SAVE_DIR", "off");
    finish(off, "1 1\n");
    scratch.run("play --save-dir other/folder", "1 1\n");
    assert!(!scratch.0.join("games").exists() && !scratch.0.join("off").exists());
    assert_eq!(games(&scratch, "other/folder"), ["open r1c1"]);
}

#[test]
fn a_folder_that_cannot_be_written_is_a_warning() {
    let result = on_a_wall("saves-unwritable").run("play --layouts wall --save-dir wall/games", "1 1\n1 3\n1 5\n");
    assert!(result.code == 0 && result.out.contains("You won"), "{}", result.out);
    assert!(result.err.contains("warning: Cannot save in wall"), "{}", result.err);
}

#[test]
fn a_game_is_resumed_in_its_file_with_its_flags_and_its_turns() {
    let scratch = on_a_wall("saves-resume");
    let nothing = scratch.run("play --resume", "");
    assert!(nothing.code == 2 && nothing.err.contains("no unfinished game"), "{}", nothing.err);
    scratch.write("row", "..*.*..*.\n.........\n.........\n");
    let left = scratch.run("play --layouts row", "1 1\n1 3 f\n").out;
    assert!(scratch.run("play", "").err.contains("left a 9x3 game unfinished"));
    assert!(scratch.run("play --resume", "").out.ends_with(&left[left.rfind("mines: ").unwrap()..]));
    assert!(scratch.run("play --resume", "move\n").out.contains("You won"));
    assert!(!scratch.run("play", "").err.contains("unfinished"));

    // The assistant's many moves are still one turn.
    let name = std::fs::read_dir(scratch.0.join("games")).unwrap().map(|entry| entry.unwrap().file_name());
    let [name] = &name.collect::<Vec<_>>()[..] else { panic!("one game is not one file") };
    let undone = scratch.run(&format!("play --resume games/{}", name.display()), "undo\n").out;
    assert!(undone.ends_with(&left[left.rfind("mines: ").unwrap()..]), "{undone}");
}

#[test]
fn a_saved_game_of_version_1_goes_on_with_its_clock_and_is_left_unchanged() {
    let (scratch, saved) = (Scratch::new("saves-fixture"), project_file("fixtures/saved-game.json"));
    scratch.write("old.json", &saved);
    assert!(scratch.run("play --resume old.json", "").out.ends_with(".F2..\n11211\n00000\n"));
    let result = scratch.run("play --resume old.json", "undo\nundo\nundo\n1 1\n");
    assert!(result.err.contains("nothing to undo") && scratch.read("old.json") == saved, "{}", result.err);
    assert_eq!(games(&scratch, "games"), ["open r3c1, open r1c1"]);
    let copy: Value = serde_json::from_str(&files(&scratch, "games")[0]).unwrap();
    assert!(copy["moves"][1]["ms"].as_u64().unwrap() >= 61250);

    for damaged in [&saved[..90], &saved.replace(":1,", ":2,"), &saved.replace("r1c3", "r9c9"), ""] {
        scratch.write("bad.json", damaged);
        let result = scratch.run("play --resume bad.json", "");
        assert!(result.code == 2 && result.err.contains("Cannot resume bad.json"), "{}", result.err);
    }
}

#[cfg(unix)]
#[test]
fn a_killed_game_is_kept_and_two_runs_never_share_a_file() {
    let scratch = on_a_wall("saves-two");
    let mut command = scratch.command("play --layouts wall");
    let mut first = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    writeln!(first.stdin.as_ref().unwrap(), "1 1").unwrap();
    crate::wait_until(|| games(&scratch, "games").len() == 1);
    scratch.run("play --resume", "1 3\n");
    writeln!(first.stdin.as_ref().unwrap(), "1 5").unwrap();
    crate::wait_until(|| games(&scratch, "games").len() == 2);
    first.kill().unwrap();
    first.wait().unwrap();
    assert_eq!(games(&scratch, "games"), ["open r3c1, open r1c1, open r1c3", "open r3c1, open r1c1, open r1c5"]);
}

/// The review of the one game that the typed lines leave won, as JSON and as text.
fn won(name: &str, lines: &str) -> (Value, String) {
    let scratch = on_a_wall(name);
    scratch.run("play --layouts wall", lines);
    let reviews = files(&scratch, "games").into_iter().flat_map(|file| Engine::new().review(file.as_bytes()).unwrap());
    let review = reviews.into_iter().find(|review| review.result == State::Won).unwrap();
    (serde_json::from_str(&review.to_json()).unwrap(), review.to_string().replace('\n', " "))
}

#[test]
fn a_review_names_the_help_that_a_game_had() {
    let (json, text) = won("help-none", "1 1\n1 3\n1 5\nwhy 1 2\n");
    assert!(json["assisted"] == false && text.contains("Skill: no mistake in 4 clicks"), "{text}");
    for (first, help) in [
        ("hint", "the marks"),
        ("odds", "the marks and the odds"),
        ("nudge", "nudges"),
        ("why 1 1", "explanations"),
        ("1 2 f\nundo", "an undo"),
        ("move", "3 clicks by the assistant"),
    ] {
        let (json, text) = won("help-some", &format!("{first}\n1 1\n1 3\n1 5\n"));
        assert!(json["assisted"] == true && text.contains(&format!("not rated. You had help: {help}.")), "{text}");
        assert_eq!(json["clicks"][1]["by"], if first == "move" { "assistant" } else { "player" });
    }
}

#[test]
fn a_mistake_that_was_undone_is_still_judged() {
    let (json, text) = won("help-undo", "1 1\n1 2\nundo\nundo\n1 4\nundo\n1 1\n1 3\n1 5\n");
    assert!(text.contains("Skill: 2 clicks on a certain mine.") && text.contains("3 undos"), "{text}");
    let undone: Vec<&Value> = json["undone"].as_array().unwrap().iter().map(|click| &click["col"]).collect();
    assert_eq!(undone, [1, 3]);
}

#[test]
fn what_the_rules_do_is_no_click() {
    let result = Scratch::new("saves-rules").run("play --no-save --size 7x5 --mines 2 --seed 4", "3 3 f\n5 7\n");
    assert!(result.out.contains("2 clicks. ") && result.out.contains("no mistake in 1 click"), "{}", result.out);
}

#[test]
fn a_damaged_save_that_is_passed_over_is_named_and_left_alone() {
    let scratch = on_a_wall("saves-cut");
    scratch.run("play --layouts wall", "1 1\n");
    assert!(!scratch.run("play --resume", "").err.contains("damaged"));
    scratch.write("games/newest.json", r#"{"version":1,"lay"#);
    let result = scratch.run("play --resume", "1 3\n1 5\n");
    assert!(result.err.contains("newest.json is damaged, so this is an older game"), "{}", result.err);
    let result = scratch.run("play --resume", "");
    assert!(result.code == 2 && result.err.contains("newest.json is damaged"), "{}", result.err);
    assert_eq!(scratch.read("games/newest.json"), r#"{"version":1,"lay"#);
}
