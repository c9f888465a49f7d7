//! Following a file or a folder. Each test waits for the next line, so a line too many shows as a wrong board.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};

use crate::{Scratch, signal};

/// The limit only keeps a failure from hanging.
const PATIENCE: Duration = Duration::from_secs(60);
const EARLY: &str = ".........\n112110111\n";
const LATER: &str = "1........\n112110111\n";

struct Following {
    child: Child,
    out: Receiver<String>,
    err: Receiver<String>,
}

fn lines(stream: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || BufReader::new(stream).lines().map_while(Result::ok).try_for_each(|l| sender.send(l)));
    lines
}

impl Following {
    fn start(scratch: &Scratch, args: &str) -> Self {
        let mut command = scratch.command(&format!("follow {args}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (out, err) = (lines(child.stdout.take().unwrap()), lines(child.stderr.take().unwrap()));
        let following = Self { child, out, err };
        following.remarks("Following");
        following
    }

    #[track_caller]
    fn remarks(&self, text: &str) {
        let line = self.err.recv_timeout(PATIENCE).unwrap();
        assert!(line.contains(text), "no {text:?} in {line}");
    }

    fn answer(&self) -> Value {
        serde_json::from_str(&self.out.recv_timeout(PATIENCE).unwrap()).unwrap()
    }
}

impl Drop for Following {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn a_folder_gives_a_line_for_each_new_board_until_ctrl_c() {
    let scratch = Scratch::new("follow-folder");
    scratch.write("old.txt", "1.\n");
    let mut following = Following::start(&scratch, ". --json --dimacs ours.cnf --svg ours.svg");
    scratch.write("one.txt", "..\n11\n");
    assert_eq!(following.answer()["board"], json!(["..", "11"]));
    scratch.write("letter.txt", "Dear all,\nthe meeting is off.\n");
    following.remarks("Passed over letter.txt");
    scratch.write(".draft", "...\n121\n");
    std::fs::rename(scratch.0.join(".draft"), scratch.0.join("two.txt")).unwrap();
    assert_eq!(following.answer()["board"], json!(["...", "121"]));
    scratch.write("lost.txt", "@.\n11\n");
    assert_eq!(following.answer()["error"]["kind"], "game-over");
    signal("INT", following.child.id());
    assert_eq!(following.child.wait().unwrap().code(), Some(130));
    assert_eq!(following.out.iter().chain(following.err.iter()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_is_answered_at_once_and_then_only_when_it_is_whole_and_changed() {
    let scratch = Scratch::new("follow-file");
    scratch.write("board", "..\n11\n");
    let following = Following::start(&scratch, "board --json");
    assert_eq!(following.answer()["board"], json!(["..", "11"]));
    scratch.write("other", "1.\n");
    scratch.write("board", "..\n11\n");
    std::thread::sleep(Duration::from_millis(100));
    let mut file = std::fs::File::create(scratch.0.join("board")).unwrap();
    file.write_all(b"...\n121\n").unwrap();
    std::thread::sleep(Duration::from_millis(100));
    file.write_all(b"...\n").unwrap();
    drop(file);
    assert_eq!(following.answer()["board"], json!(["...", "121", "..."]));
}

#[test]
fn the_total_is_kept_only_within_one_game() {
    let scratch = Scratch::new("follow-total");
    let following = Following::start(&scratch, "board --json --mines-left 4");
    let total = |text: String| {
        scratch.write("board", text);
        let answer = following.answer();
        assert!(answer["board"].is_array(), "{answer}");
        answer["mines"].as_u64()
    };
    let with_room = |top: &str| format!("{top}.........\n.........\n");
    assert_eq!(total(with_room(EARLY)), Some(4));
    assert_eq!(total(with_room(&EARLY.replacen('.', "F", 1))), Some(4), "the counter is for the first board");
    assert_eq!(total(with_room(LATER)), Some(4));
    assert_eq!(total(with_room(EARLY)), None, "a cell is hidden again");
    assert_eq!(total(with_room(".........\n111111111\n")), None, "a number differs");
    assert_eq!(total(with_room(&with_room(LATER))), None, "the size differs");
    assert_eq!(total("mines: 2\n1..\n...\n".to_owned()), Some(2));
    assert_eq!(total("12.\n...\n".to_owned()), None, "one number could be any game's");
}

#[test]
fn a_given_total_is_not_used_for_a_board_of_another_size() {
    let scratch = Scratch::new("follow-size");
    let following = Following::start(&scratch, "board --json --mines 1");
    let total = |text: &str| {
        scratch.write("board", text);
        following.answer()["mines"].as_u64()
    };
    assert_eq!([total("1..\n...\n"), total("1...\n....\n"), total("..1\n...\n")], [Some(1), None, Some(1)]);
}

#[test]
fn what_cannot_be_followed_is_refused() {
    let scratch = Scratch::new("follow-refused");
    for (args, fault) in [
        ("", "one thing"),
        ("-", "one thing"),
        ("a b", "one thing"),
        ("a --clipboard", "one thing"),
        ("no/such", "Cannot follow"),
        ("a --svg ./a", "replace the input"),
        (". --svg -", "standard output"),
    ] {
        let result = scratch.run(&format!("follow {args}"), "");
        assert!(result.code == 2 && result.err.contains(fault), "{args}: {}", result.err);
    }
}

#[test]
#[cfg(feature = "vision")]
fn its_own_picture_and_a_cut_one_get_no_answer() {
    let scratch = Scratch::new("follow-pictures");
    let following = Following::start(&scratch, ". --json --annotate marked.png");
    let mut file = std::io::Cursor::new(Vec::new());
    crate::annotating::screenshot().write_to(&mut file, image::ImageFormat::Png).unwrap();
    scratch.write("shot.png", &file.get_ref()[..file.get_ref().len() / 2]);
    following.remarks("Passed over shot.png");
    scratch.write("shot.png", file.get_ref());
    assert_eq!(following.answer()["read_as"], "screenshot");
    assert!(scratch.0.join("marked.png").is_file());
    scratch.write("next.txt", "..\n11\n");
    assert_eq!(following.answer()["board"], json!(["..", "11"]));
}

#[test]
#[cfg(feature = "vision")]
fn a_lost_board_takes_the_old_marks_away() {
    let scratch = Scratch::new("follow-lost");
    let following = Following::start(&scratch, ". --json --annotate marked.png");
    let has_marks = || {
        let picture = image::open(scratch.0.join("marked.png")).unwrap().into_rgb8();
        picture.pixels().any(|pixel| pixel.0 != [255; 3])
    };
    scratch.write("one.txt", EARLY);
    assert!(following.answer()["error"].is_null() && has_marks());
    scratch.write("two.txt", "@........\n112110111\n");
    assert!(following.answer()["error"]["kind"] == "game-over" && !has_marks());
}
