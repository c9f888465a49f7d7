//! Times mine-hint beside ms_toollib, on the same positions in the same run, and prints Markdown tables.
//!
//! Name sections to run only those: `speed`, `growth`, `hard`, `play`, `no-guess`, `progress`, `practice`, `review`.
//! `--slow` adds the 200x200 position, which takes the peer over a minute.

mod boards;
mod peer;
mod program;
mod sections;

use std::time::Duration;

use cpu_time::ProcessTime;

use crate::program::Program;

/// The CPU time of `work`, in seconds: the least of enough runs to fill about a second.
fn cpu_seconds(mut work: impl FnMut()) -> f64 {
    least_of_several(|| {
        let start = ProcessTime::now();
        work();
        start.elapsed().as_secs_f64()
    })
}

/// The least that `measure` returns in about a second of runs. Noise only ever adds time.
fn least_of_several(mut measure: impl FnMut() -> f64) -> f64 {
    let (start, mut least) = (std::time::Instant::now(), f64::MAX);
    while start.elapsed() < Duration::from_secs(1) {
        least = least.min(measure());
    }
    least
}

/// A time to three figures, in a fitting unit.
#[expect(clippy::disallowed_methods, reason = "a time differs between systems anyway")]
fn time(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms")].into_iter().find(|&(unit, _)| seconds >= unit);
    let (unit, name) = units.unwrap_or((1e-6, "µs"));
    format!("{:.*} {name}", 2usize.saturating_sub((seconds / unit).log10() as usize), seconds / unit)
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    if words.first().is_some_and(|word| word == program::LAUNCH) {
        return program::launch(&words[1..]);
    }
    let wanted = |name: &str| words.iter().all(|word| word.starts_with("--")) || words.iter().any(|word| word == name);
    let program = Program::build();
    let expert = boards::fixture("standard", "expert");
    let yardstick = peer::seconds(&expert) / expert.len() as f64;
    println!("One yardstick, the peer's mean time for an expert position, is {}.", time(yardstick));
    if wanted("speed") {
        sections::speed(&program, yardstick, words.iter().any(|word| word == "--slow"));
    }
    if wanted("play") {
        sections::play(&program, yardstick);
    }
    if wanted("no-guess") {
        sections::no_guess(&program);
    }
    if wanted("progress") {
        sections::progress(&program, yardstick);
    }
    if wanted("practice") {
        sections::practice(&program, yardstick);
    }
    if wanted("review") {
        sections::review(&program);
    }
    if wanted("growth") {
        sections::growth(&program);
    }
    if wanted("hard") {
        sections::hard(&program);
    }
}
