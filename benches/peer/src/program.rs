//! Runs the real binary, and reads what it cost from the operating system.

use std::fs::File;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

use crate::least_of_several;

/// What a run cost.
pub struct Cost {
    /// CPU seconds, user and system.
    pub cpu: f64,
    pub wall: f64,
    pub megabytes: f64,
}

/// The first argument that makes the benchmark a launcher. A child's peak memory starts at its parent's, so the
/// parent must be a fresh, small process.
pub const LAUNCH: &str = "--launch";

/// Runs `binary output args...` and prints its CPU seconds, wall seconds and megabytes.
pub fn launch(words: &[String]) {
    let mut command = Command::new(&words[0]);
    command.args(&words[2..]).stdout(File::create(&words[1]).expect("target/ is writable")).stderr(Stdio::null());
    let start = Instant::now();
    let used = command.spawn().and_then(|mut child| child.wait4()).expect("the binary runs");
    assert!(matches!(used.status.code(), Some(0 | 3)), "{words:?} failed");
    let cpu = (used.rusage.utime + used.rusage.stime).as_secs_f64();
    println!("{:?}", [cpu, start.elapsed().as_secs_f64(), used.rusage.maxrss as f64 / 1e6]);
}

pub struct Program {
    binary: PathBuf,
    scratch: PathBuf,
}

impl Program {
    /// Builds the binary as it is shipped.
    pub fn build() -> Self {
        let root = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..");
        let built = Command::new(env!("CARGO"))
            .args(["build", "--profile", "dist", "--target-dir", "target"])
            .current_dir(&root)
            .status();
        assert!(built.is_ok_and(|status| status.success()), "the release build failed");
        Self { binary: root.join("target/dist/mine-hint"), scratch: root.join("target") }
    }

    pub fn once(&self, args: &str, input: &(impl AsRef<[u8]> + ?Sized)) -> Cost {
        let path = self.scratch.join("bench-input");
        std::fs::write(&path, input).expect("target/ is writable");
        let mut command = Command::new(std::env::current_exe().expect("the benchmark has a path"));
        command.arg(LAUNCH).arg(&self.binary).arg(self.scratch.join("bench-output")).args(args.split(' '));
        command.current_dir(&self.scratch).stdin(File::open(&path).expect("just written"));
        let report = command.output().expect("the launcher runs");
        let [cpu, wall, megabytes]: [f64; 3] = serde_json::from_slice(&report.stdout).expect("the run succeeds");
        Cost { cpu, wall, megabytes }
    }

    /// The least cost of several runs.
    pub fn cost(&self, args: &str, input: &(impl AsRef<[u8]> + ?Sized)) -> Cost {
        let (mut wall, mut megabytes) = (f64::MAX, 0.0);
        let cpu = least_of_several(|| {
            let run = self.once(args, input);
            (wall, megabytes) = (wall.min(run.wall), run.megabytes);
            run.cpu
        });
        Cost { cpu, wall, megabytes }
    }

    /// The name by which a run finds it.
    pub fn empty_folder<'a>(&self, name: &'a str) -> &'a str {
        let _ = std::fs::remove_dir_all(self.scratch.join(name));
        name
    }

    /// What the last run printed.
    pub fn output(&self) -> String {
        std::fs::read_to_string(self.scratch.join("bench-output")).expect("a run has been made")
    }
}
