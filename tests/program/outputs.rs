//! Output files: a run that fails leaves the old one alone, and a name means what it does to a shell.

use crate::{Scratch, json_lines, run};

const BOARD: &str = "..\n11\n";
const OLD: &str = "precious\n";
const LAYOUT: &str = "{\"layout\": [\".*\"]}\n";

fn names(scratch: &Scratch) -> Vec<String> {
    let entries = std::fs::read_dir(&scratch.0).unwrap();
    let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_failed_run_leaves_the_folder_as_it_was() {
    let scratch = Scratch::new("failed");
    scratch.write("old", OLD);
    let late_fault = LAYOUT.repeat(3) + "nonsense\n";
    for (args, input) in [
        ("--why r9c1 --dimacs old", BOARD),
        ("--why r9c1 --dimacs new", BOARD),
        ("--dimacs old --svg nowhere/a.svg", BOARD),
        ("--dimacs old --svg .", BOARD),
        ("--dimacs old --svg new/", BOARD),
        ("--svg old", "3.\n"),
        ("autoplay --no-guess --size 3x2 --mines 1 --first r1c1 --log old", ""),
        ("autoplay --layouts - --log old", &late_fault),
    ] {
        assert_ne!(scratch.run(args, input).code, 0, "{args}");
        assert_eq!((scratch.read("old"), names(&scratch)), (OLD.to_owned(), vec!["old".to_owned()]), "{args}");
    }
}

#[test]
fn what_is_worth_having_is_written_despite_a_failure() {
    let scratch = Scratch::new("despite");
    scratch.write("cnf", OLD);
    assert_eq!(scratch.run("--dimacs cnf", "3.\n").code, 1);
    assert!(scratch.read("cnf").contains("p cnf"));
    assert_eq!(scratch.run("autoplay --layouts - --log log", LAYOUT.repeat(3) + "nonsense\n").code, 2);
    assert_eq!(json_lines(&scratch.read("log")).len(), 3);
}

#[test]
fn a_dash_is_standard_output_and_moves_the_text_aside() {
    let scratch = Scratch::new("dash");
    let answer = scratch.run("--svg a.svg --dimacs a.cnf", BOARD).out;
    for (args, file) in [("--svg -", "a.svg"), ("--dimacs -", "a.cnf")] {
        let result = scratch.run(args, BOARD);
        assert_eq!((result.out, &result.err), (scratch.read(file), &answer));
    }
    let result = scratch.run("autoplay --level beginner --log -", "");
    assert!(result.json()["layout"].is_array() && result.err.contains("Played"));
    let lines = scratch.run("autoplay --level beginner --games 2 --json --log -", "").json_lines();
    assert_eq!((lines.len(), &lines[2]["games"]), (3, &2.into()));
    assert_eq!(["--svg - --json", "--svg - --dimacs -"].map(|args| scratch.run(args, BOARD).code), [2, 2]);
    assert_eq!(names(&scratch), ["a.cnf", "a.svg"]);
}

#[test]
fn two_names_for_one_file_are_refused() {
    let scratch = Scratch::new("two-names");
    std::fs::create_dir(scratch.0.join("d")).unwrap();
    assert!(scratch.run("--svg o --dimacs d/../o", BOARD).err.contains("the same file"));
    assert_eq!(names(&scratch), ["d"]);
}

#[test]
fn svg_under_another_pictures_name_gets_a_warning() {
    let scratch = Scratch::new("misnamed");
    assert!(scratch.run("--svg out.PNG", BOARD).err.contains("out.PNG holds SVG, not PNG"));
    assert!(scratch.run("--json --svg out.jpg", BOARD).json()["warnings"][0].as_str().unwrap().contains("not JPG"));
    assert_eq!(scratch.run("--svg out.svg", BOARD).err, "");
}

#[test]
fn two_boards_are_refused_in_fitting_words() {
    let result = run("a.txt b.txt", "");
    assert!(result.code == 2 && result.err.contains("One board") && result.err.contains("b.txt"), "{}", result.err);
}

#[test]
fn a_missing_file_is_called_by_its_own_name() {
    for command in ["", "review ", "play --layouts "] {
        let result = run(&format!("{command}`mines`.txt"), "");
        assert!(result.code == 2 && result.err.contains("`mines`.txt"), "{}", result.err);
    }
}

#[cfg(unix)]
mod unix {
    use std::io::Write;
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    use std::process::Stdio;

    use super::*;
    use crate::{finish, signal, wait_until};

    /// Runs a line of shell, in which `"$0"` is the program and the board is on standard input.
    fn shell(scratch: &Scratch, line: &str) -> String {
        let mut command = std::process::Command::new("sh");
        command.args(["-c", line, env!("CARGO_BIN_EXE_mine-hint")]).current_dir(&scratch.0);
        let result = finish(command, BOARD);
        assert_eq!(result.code, 0, "{line}: {}", result.err);
        result.out
    }

    #[test]
    fn permissions_and_links_are_kept() {
        let scratch = Scratch::new("kept");
        let path = |name: &str| scratch.0.join(name);
        scratch.write("old", OLD);
        std::fs::set_permissions(path("old"), PermissionsExt::from_mode(0o664)).unwrap();
        symlink("old", path("link")).unwrap();
        symlink("new", path("dangling")).unwrap();
        shell(&scratch, r#"umask 027; "$0" --svg link --dimacs dangling"#);
        assert!(path("link").is_symlink() && scratch.read("old").contains("<svg"));
        assert!(path("dangling").is_symlink() && scratch.read("new").contains("p cnf"));
        let mode = |name| path(name).metadata().unwrap().permissions().mode() & 0o777;
        assert_eq!([mode("old"), mode("new")], [0o664, 0o640]);
        symlink("circle", path("circle")).unwrap();
        assert_eq!(["--svg link --dimacs old", "--svg circle"].map(|args| scratch.run(args, BOARD).code), [2, 2]);
    }

    #[test]
    fn devices_and_pipes_are_written_to_and_never_replaced() {
        let scratch = Scratch::new("devices");
        let answer = scratch.run("--dimacs cnf", BOARD).out;
        let both = scratch.read("cnf") + &answer;
        assert_eq!(shell(&scratch, r#""$0" --dimacs /dev/stdout"#), both);
        assert_eq!(shell(&scratch, r#""$0" --dimacs /dev/stdout >out; cat out"#), both);
        assert_eq!(
            shell(&scratch, r#""$0" --dimacs /dev/fd/3 3>>out >/dev/null; cat out"#),
            both.clone() + &scratch.read("cnf")
        );
        assert_eq!(shell(&scratch, r#"mkfifo fifo; cat fifo & "$0" --dimacs fifo >out; wait; cat out"#), both);
        assert!(scratch.0.join("fifo").metadata().unwrap().file_type().is_fifo());
    }

    #[test]
    fn a_log_can_be_piped_into_the_run_that_replaces_it() {
        let scratch = Scratch::new("piped-log");
        scratch.run("autoplay --strategy rules --seed 1 --games 1000 --log log", "");
        shell(&scratch, r#"cat log | "$0" autoplay --layouts - --strategy rules --threads 1 --log log"#);
        assert_eq!(json_lines(&scratch.read("log")).len(), 1000);
    }

    #[test]
    fn ctrl_c_leaves_a_log_that_may_be_feeding_the_run() {
        let scratch = Scratch::new("piped-interrupt");
        scratch.write("log", OLD);
        let mut command = scratch.command("autoplay --layouts - --threads 1 --log log");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        // More than the buffers hold, so that games have been played when the write ends.
        child.stdin.as_mut().unwrap().write_all(LAYOUT.repeat(20_000).as_bytes()).unwrap();
        signal("INT", child.id());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*scratch.read("log"), names(&scratch).len()), (Some(130), OLD, 1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("the old log is left"));
    }

    #[test]
    fn autoplay_lives_under_nohup_and_winds_up_on_sigterm() {
        let scratch = Scratch::new("nohup");
        let mut command = std::process::Command::new("nohup");
        command.arg(env!("CARGO_BIN_EXE_mine-hint")).current_dir(&scratch.0).stdout(Stdio::piped());
        command.args("autoplay --json --strategy rules --threads 1 --games 1000000000 --log log".split(' '));
        let child = command.spawn().unwrap();
        let length = || scratch.0.join("log").metadata().map_or(0, |log| log.len());
        wait_until(|| length() > 0);
        signal("HUP", child.id());
        let before = length();
        wait_until(|| length() > before + 500_000);
        signal("TERM", child.id());
        let output = child.wait_with_output().unwrap();
        let summary = json_lines(&String::from_utf8(output.stdout).unwrap()).remove(0);
        assert_eq!(
            (output.status.code(), &summary["games"]),
            (Some(130), &json_lines(&scratch.read("log")).len().into())
        );
    }
}
