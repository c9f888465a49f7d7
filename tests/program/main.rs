//! Tests of the real binary, from outside. One executable, so that they link once.

#[cfg(feature = "vision")]
mod annotating;
mod autoplay;
#[cfg(unix)]
mod bots;
mod clicks;
mod doubts;
mod errors;
#[cfg(unix)]
mod following;
mod forms;
mod hints;
mod known;
mod languages;
mod links;
mod manual;
mod moves;
mod outputs;
mod play;
mod practice;
mod progress;
mod reasons;
mod reviews;
mod saves;
mod serving;
mod tools;

use std::path::PathBuf;

use serde_json::Value;

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|fault| panic!("{fault}: {}{}", self.out, self.err))
    }

    fn json_lines(&self) -> Vec<Value> {
        json_lines(&self.out)
    }
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn command(args: &str) -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_mine-hint"));
    command.args(args.split_whitespace()).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE").env("MINE_HINT_SAVE_DIR", "off").env("LANGUAGE", "en");
    command
}

fn finish(command: std::process::Command, input: impl AsRef<[u8]>) -> Run {
    let output = assert_cmd::Command::from_std(command).write_stdin(input.as_ref()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// Runs the program from the project's root. `args` are split at spaces.
fn run(args: &str, input: impl AsRef<[u8]>) -> Run {
    finish(command(args), input)
}

/// An empty folder to run the program in.
struct Scratch(PathBuf);

impl Scratch {
    fn new(name: &str) -> Self {
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
        _ = std::fs::remove_dir_all(&path);
        std::fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    fn command(&self, args: &str) -> std::process::Command {
        let mut command = command(args);
        command.current_dir(&self.0).env("MINE_HINT_SAVE_DIR", self.0.join("games"));
        command
    }

    fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        finish(self.command(args), input)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.join(name)).unwrap()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.0.join(name), contents).unwrap();
    }
}

/// Sends a signal, by its name, to a process that a test has started.
#[cfg(unix)]
fn signal(name: &str, process: u32) {
    assert!(
        std::process::Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).status().unwrap().success()
    );
}

/// The limit only keeps a failure from hanging.
#[cfg(unix)]
#[track_caller]
fn wait_until(mut holds: impl FnMut() -> bool) {
    let pause = || std::thread::sleep(std::time::Duration::from_millis(10));
    assert!(
        (0..6000).any(|_| holds() || {
            pause();
            false
        }),
        "it never came about"
    );
}

fn project_file(path: &str) -> String {
    std::fs::read_to_string(PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// Cells as (row, column), from `{"row", "col"}` objects or from pairs.
fn cells(list: &Value) -> Vec<(usize, usize)> {
    let number =
        |cell: &Value, key: &str, index: usize| cell.get(key).or(cell.get(index)).unwrap().as_u64().unwrap() as usize;
    list.as_array().unwrap().iter().map(|cell| (number(cell, "row", 0), number(cell, "col", 1))).collect()
}
