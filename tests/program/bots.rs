//! `autoplay --bot`, `--against` and `--no-total`.

use crate::{Run, Scratch, finish, json_lines, run, wait_until};

const GAMES: &str = "autoplay --json --seed 3 --level beginner --games 30";

fn referee(scratch: &Scratch, options: &str, bot: &str) -> Run {
    let mut command = scratch.command(&format!("{GAMES} {options}"));
    command.args(["--bot", bot]);
    finish(command, "")
}

fn ourselves(options: &str) -> String {
    format!("'{}' --jsonl {options}", env!("CARGO_BIN_EXE_mine-hint"))
}

#[test]
fn the_program_as_a_bot_plays_as_its_strategy_does() {
    let scratch = Scratch::new("bots-ourselves");
    for options in ["", "--no-total", "--threads 2"] {
        let totals = referee(&scratch, &format!("--against best --log log {options}"), &ourselves("")).json();
        let own = run(&format!("{GAMES} {options}"), "").json();
        assert_eq!((&totals["wins"], &totals["against"]["wins"]), (&own["wins"], &own["wins"]), "{options}");
        assert_eq!((totals["strategy"].as_str(), totals["against"]["difference"].as_f64()), (Some("bot"), Some(0.0)));
    }
}

#[test]
fn a_bots_log_shows_where_it_gave_a_game_away() {
    let scratch = Scratch::new("bots-log");
    scratch.write("layout", r#"{"layout": ["..*.*"], "first": {"row": 0, "col": 0}}"#);
    scratch.write("bot", "read line; echo \"$line\" > seen; echo; echo '{\"open\": [[0, 1], [0, 2], [0, 3]]}'");
    let mut command = scratch.command("autoplay --layouts layout --log log");
    command.args(["--bot", "sh bot"]);
    assert!(finish(command, "").out.contains("Won 0 of 1 game"));
    assert_eq!(scratch.read("seen"), "{\"id\":\"0:0\",\"board\":[\"01...\"],\"mines\":2}\n");
    assert_eq!(crate::cells(&json_lines(&scratch.read("log"))[0]["guesses"]), [(0, 2)]);
    assert_eq!(scratch.run("review --json log", "").json()["clicks"][1]["grade"], "certain-mine");
}

#[test]
fn a_log_without_the_total_is_reviewed() {
    let scratch = Scratch::new("bots-no-total");
    scratch.run(&format!("{GAMES} --no-total --log log"), "");
    let review = scratch.run("review --json log", "");
    assert_eq!((review.code, review.json_lines().len()), (0, 30));
    assert_eq!(scratch.run("review --json --game 7 log", "").json(), review.json_lines()[6]);
    assert!(scratch.run("review --game 31 log", "").err.contains("only 30 games"));
}

#[test]
fn a_bot_that_misbehaves_is_stopped_and_the_exchange_is_shown() {
    let scratch = Scratch::new("bots-fouls");
    scratch.write("log", "old");
    for (bot, words) in [
        ("sh -c 'exit 7'", "ended (exit status: 7). It was sent {\"id\":\"0:0\""),
        ("cat", "opened no hidden cell"),
        ("yes hello", "and answered hello"),
        ("yes ''", "far more than"),
        ("cat /dev/zero", "far more than"),
        (r#"yes '{"open": [[9, 0]]}'"#, "row 9, col 0, which a 9x9 board does not have"),
        (r#"yes '{"id": 5, "open": [[8, 0]]}'"#, "another request"),
        ("no-such-program", "Cannot start"),
        ("sh 'bot", "quote"),
    ] {
        let result = referee(&scratch, "--log log", bot);
        assert!(
            result.code == 2 && result.json()["error"]["message"].as_str().unwrap().contains(words),
            "{}",
            result.out
        );
    }
    assert_eq!(scratch.read("log"), "old");
}

#[test]
fn a_stalled_bot_leaves_no_process_behind() {
    let scratch = Scratch::new("bots-stall");
    let result = referee(&scratch, "--bot-timeout 2", "sh -c 'sleep 600 & echo $! > pid; wait'");
    assert!(result.code == 2 && result.out.contains("no answer in 2 s"), "{}", result.out);
    let state = || std::process::Command::new("ps").args(["-o", "stat=", "-p", scratch.read("pid").trim()]).output();
    wait_until(|| matches!(state().unwrap().stdout.trim_ascii(), [] | [b'Z', ..]));
}
