//! The `progress` command.

use crate::Scratch;

const LAYOUTS: &str = r#"{"layout":[".*.*.",".....","....."],"first":{"row":2,"col":2}}
{"layout":["*.*..",".....","....."],"first":{"row":2,"col":2}}"#;

/// A folder `mine` with a loss and a win in it.
fn played(name: &str) -> Scratch {
    let scratch = Scratch::new(name);
    scratch.write("layouts", LAYOUTS);
    scratch.run("play --layouts layouts --save-dir mine", "1 3\n1 2\nnew\n1 2\n");
    scratch
}

#[test]
fn saved_games_are_summed_up_and_the_cache_changes_nothing() {
    let scratch = played("progress-saved");
    let first = scratch.run("progress --json --save-dir mine", "").json();
    let group = &first["groups"][0];
    assert_eq!(
        (&group["games"], &group["wins"], &group["weeks"][0]["games"]),
        (&2.into(), &1.into(), &2.into()),
        "{first}"
    );
    assert_eq!(scratch.run("progress --json --save-dir mine", "").json(), first);
    scratch
        .write("mine/.progress", scratch.read("mine/.progress").replace("\"version\":1", "\"version\":0") + "\n[\"cut");
    assert_eq!(scratch.run("progress --json --save-dir mine", "").json(), first);
    let text = scratch.run("progress --save-dir mine", "").out;
    assert!(text.contains("Of 1 loss:") && text.contains("too few games"), "{text}");
}

#[test]
fn an_export_is_imported_once_and_never_replaces_a_file() {
    let scratch = played("progress-export");
    assert_eq!(scratch.run("progress --save-dir mine --export all", "").code, 0);
    let exported = scratch.read("all");
    assert!(scratch.run("progress --save-dir empty --export all", "").code == 2 && scratch.read("all") == exported);
    for note in ["Added 2 games.", "Added 0 games, and passed over 2"] {
        let result = scratch.run("progress --save-dir other --import all", "");
        assert!(result.err.contains(note), "{}", result.err);
    }
    let weeks = |folder: &str| {
        scratch.run(&format!("progress --json --save-dir {folder}"), "").json()["groups"][0]["weeks"].clone()
    };
    assert_eq!(weeks("other"), weeks("mine"));
    assert_eq!(scratch.run("progress --json all mine", "").json()["left_out"]["copies"], 2);
}

#[test]
fn a_damaged_file_is_named_and_the_rest_still_count() {
    let scratch = played("progress-damaged");
    scratch.write("mine/half.json", r#"{"version":1,"layout":["*.."],"moves":[{"#);
    let result = scratch.run("progress --save-dir mine", "");
    assert!(
        result.code == 2 && result.err.contains("half.json") && result.out.contains("Of 1 loss:"),
        "{}",
        result.err
    );
    assert!(scratch.run("progress --save-dir none", "").out.contains("no games yet"));
}
