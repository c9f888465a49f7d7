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
fn a_file_with_no_game_is_named_and_does_not_stop_the_rest() {
    let scratch = Scratch::new("review-notes");
    scratch.write("notes.txt", "My best games of the year\n");
    scratch.write("lost.txt", "*@.\n221\n000\n");
    let result = scratch.run("review notes.txt lost.txt", "");
    assert!(result.err.contains("notes.txt: there is no game") && result.err.contains("AVF"), "{}", result.err);
    assert!(result.out.contains("r1c2 was certainly a mine"), "{}", result.out);
}
