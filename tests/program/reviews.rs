//! The `review` command.

use crate::{Scratch, run};

#[test]
fn a_lost_board_without_a_total_can_be_given_one() {
    let lost = "1..\n..@\n";
    assert!(run("review", lost).out.contains("--mines"));
    let grades =
        ["", " --mines 2"].map(|total| run(&format!("review --json{total}"), lost).json()["clicks"][0].clone());
    assert_ne!(grades[0]["mine_probability"], 0.5);
    assert_eq!(grades[1]["mine_probability"], 0.5);
}

#[test]
fn advice_names_only_the_options_that_review_has() {
    for input in ["1..\n..@\n", "1.q\n..@\n", "mines: 2\n1@..\n....\n*.**\n", "@2\n22\n", "1.\n..\n"] {
        for command in ["review", "review --json"] {
            let result = run(command, input);
            let text = (result.out + &result.err).replace("--mines ", "");
            assert!(!text.contains('`') && !text.contains("--"), "{text}");
        }
    }
}

#[test]
fn a_file_with_no_game_is_named_and_does_not_stop_the_rest() {
    let scratch = Scratch::new("review-notes");
    scratch.write("notes.txt", "My best games of the year\n");
    scratch.write("lost.txt", "*@.\n221\n000\n");
    let result = scratch.run("review notes.txt lost.txt", "");
    assert!(result.err.contains("notes.txt: There is no game") && result.err.contains("AVF"), "{}", result.err);
    assert!(result.out.contains("r1c2 was certainly a mine"), "{}", result.out);
}

#[test]
fn a_folder_may_hold_notes_and_its_retries_are_left_out() {
    let scratch = Scratch::new("review-folder");
    scratch.write("corners", r#"{"layout":["*...","....","....","...*"],"first":{"row":1,"col":1}}"#);
    scratch.run("play --layouts corners --save-dir mine", "1 1\nretry\n4 4\n");
    scratch.write("mine/notes.txt", "My best games of the year\n");
    let result = scratch.run("review mine", "");
    assert!(result.code == 0 && result.err.contains("Passed over 1 file"), "{}", result.err);
    assert!(result.out.contains("Of 1 loss:") && result.out.contains("1 game on a board that"), "{}", result.out);
}
