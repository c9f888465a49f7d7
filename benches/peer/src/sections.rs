//! The tables.

use std::hint::black_box;
use std::time::Instant;

use cpu_time::ProcessTime;
use mine_hint::{Cell, Engine, NudgeLevel, Options, Position, Request, Solver, Strategy};
use serde_json::Value;

use crate::boards::{fixture, long_games, photograph, puzzle, requests, scattered, screenshot, stuck_positions, tiled};
use crate::program::Program;
use crate::{cpu_seconds, peer, time};

const STREAM: &str = "--jsonl --strategy safest";

fn heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// The position whose hint takes longest.
fn slowest(positions: Vec<Position>, strategy: Strategy) -> Position {
    let duration = |position: &Position| {
        let (mut solver, start) = (Solver::new(Options::default().strategy(strategy)), Instant::now());
        drop(black_box(solver.hint(position)));
        start.elapsed()
    };
    positions.into_iter().max_by_key(|position| (0..3).map(|_| duration(position)).min()).expect("there are positions")
}

/// The time within which 99 in 100 of the positions get a hint with every mark verified.
fn verified_percentile(positions: &[Position], strategy: Strategy) -> f64 {
    let seconds = |position: &Position| {
        let (request, start) = (Request::new(position.clone()).strategy(strategy).verify(true), ProcessTime::now());
        let answer = Engine::new().answer(&request).expect("a fixture has a layout");
        let (seconds, hint) = (start.elapsed().as_secs_f64(), answer.hint());
        assert_eq!(answer.verified(), Some(hint.safe_cells().count() + hint.mine_cells().count()));
        seconds
    };
    let least = |position| (0..3).map(|_| seconds(position)).fold(f64::MAX, f64::min);
    let mut times: Vec<f64> = positions.iter().map(least).collect();
    times.sort_by(f64::total_cmp);
    times[(times.len() * 99).div_ceil(100) - 1]
}

pub fn speed(program: &Program, yardstick: f64, slow: bool) {
    heading(&["Work", "mine-hint", "Peer", "Times as fast"]);
    let row = |work: &str, ours: f64, theirs: f64| {
        println!("| {work} | {} | {} | {:.1} |", time(ours), time(theirs), theirs / ours)
    };
    let (expert, mut solver) = (fixture("standard", "expert"), Solver::default());
    let library = cpu_seconds(|| expert.iter().for_each(|position| drop(black_box(solver.odds(position)))));
    row("`Solver::odds`, an expert position", library / expert.len() as f64, yardstick);
    row("`--jsonl`, an expert position", program.cost(STREAM, &requests(&expert)).cpu / expert.len() as f64, yardstick);
    for (name, strategy) in [("safest", Strategy::Safest), ("best", Strategy::Best)] {
        // A nudge takes the same work as the hint that a person gets, which names the easiest cell.
        let ask = |position: &Position| Request::new(position.clone()).strategy(strategy).nudge(NudgeLevel::Whether);
        let hints = cpu_seconds(|| {
            let mut engine = Engine::new();
            expert.iter().for_each(|position| drop(black_box(engine.answer(&ask(position)))))
        });
        row(&format!("A person's expert hint with `{name}`"), hints / expert.len() as f64, yardstick);
        println!(
            "| A verified expert hint with `{name}`, 99th percentile | {} | | |",
            time(verified_percentile(&expert, strategy))
        );
    }
    let [shot, photo] = [screenshot, photograph].map(|draw| program.cost("--json", &draw(&expert[0])).cpu);
    println!("| A drawn 1080p screenshot of an expert position, from start to exit | {} | | |", time(shot));
    println!("| The same as a tilted 12-megapixel photograph | {}, {:.1} times that | | |", time(photo), photo / shot);
    let large = [fixture("large", "50x50"), fixture("large", "100x100")].concat();
    row(
        "`--jsonl`, the 50x50 and 100x100 positions",
        program.cost(STREAM, &requests(&large)).cpu,
        peer::seconds(&large),
    );
    if slow {
        let largest = fixture("large", "200x200");
        row("`--jsonl`, the 200x200 position", program.cost(STREAM, &requests(&largest)).cpu, peer::seconds(&largest));
    }

    let slowest = slowest(fixture("standard", ""), Strategy::Safest);
    let (hint, version) =
        (program.cost("--strategy safest", &slowest.to_string()).cpu, program.cost("--version", "").cpu);
    println!(
        "\nThe slowest standard position takes {} from start to exit: {:.1} times `--version`.",
        time(hint),
        hint / version
    );
}

pub fn play(program: &Program, yardstick: f64) {
    heading(&["Strategy", "An expert game", "Yardsticks", "Speed-up on 2 threads"]);
    for (strategy, games) in [("safest", 50_000), ("best", 5000), ("best --start opening --goal clicks", 500)] {
        let cost = |threads: u32| {
            program.cost(&format!("autoplay --seed 1 --strategy {strategy} --games {games} --threads {threads}"), "")
        };
        let (one, two) = (cost(1), cost(2));
        let game = one.cpu / f64::from(games);
        println!("| `{strategy}` | {} | {:.3} | {:.2} |", time(game), game / yardstick, one.wall / two.wall);
    }

    let positions = stuck_positions(2000);
    let count = positions.len();
    let hint = program.cost("--strategy best", &slowest(positions, Strategy::Best).to_string()).cpu;
    println!("\nThe slowest of {count} expert guesses takes {}, or {:.0} yardsticks.", time(hint), hint / yardstick);
}

pub fn no_guess(program: &Program) {
    const BOARDS: u32 = 300;
    heading(&["A no-guess 30x16 board", "mine-hint", "Peer", "Times as fast"]);
    for (mines, by_rejection) in [(99, true), (170, false)] {
        let ours = program
            .cost(&format!("generate --json --no-guess --size 30x16 --mines {mines} --seed 1 --count {BOARDS}"), "")
            .cpu;
        let theirs = cpu_seconds(|| (0..BOARDS).for_each(|_| peer::no_guess_board(mines, by_rejection)));
        println!(
            "| {mines} mines | {} | {} | {:.1} |",
            time(ours / f64::from(BOARDS)),
            time(theirs / f64::from(BOARDS)),
            theirs / ours
        );
    }
}

pub fn growth(program: &Program) {
    heading(&["Work", "Cells", "Time", "Memory"]);
    let tile = &fixture("large", "200x200")[0];
    for times in [1, 2, 3, 4] {
        let position = tiled(tile, times);
        let (cost, cells) =
            (program.cost(STREAM, &requests(std::slice::from_ref(&position))), position.board().size().area());
        println!(
            "| A hint, the 200x200 position tiled {times} by {times} | {cells} | {} | {:.0} MB |",
            time(cost.cpu),
            cost.megabytes
        );
    }
    for (side, games) in [(100, 1000), (316, 100), (1000, 20)] {
        let board = format!("--size {side}x{side} --mines {}", side * side * 16 / 100);
        let cost = program.cost(
            &format!("autoplay {board} --start opening --seed 1 --games {games} --threads 1 --strategy safest"),
            "",
        );
        println!(
            "| A game, {side}x{side} at 16% | {} | {} | {:.0} MB |",
            side * side,
            time(cost.cpu / f64::from(games)),
            cost.megabytes
        );
    }
}

pub fn hard(program: &Program) {
    heading(&["Board", "Total", "Marks", "Odds", "Time", "Memory"]);
    let lattice = |cell: Cell| cell.row % 2 == 1 && cell.col % 2 == 1;
    let strips = |cell: Cell| cell.row % 12 != 11 && cell.row % 12 != 10 && lattice(cell);
    type Shown<'a> = &'a dyn Fn(Cell) -> bool;
    let kinds: [(&str, Shown<'_>, &[usize]); 4] = [
        ("scattered clues, 30% open", &|cell| scattered(cell, 30), &[50, 100, 1000]),
        ("scattered clues, 15% open", &|cell| scattered(cell, 15), &[1000]),
        ("lattice of clues", &lattice, &[21, 101, 301, 999]),
        ("strips of lattice", &strips, &[999]),
    ];
    for (name, shown, sides) in kinds {
        for (side, with_total) in sides.iter().flat_map(|&side| [(side, false), (side, true)]) {
            let cost = program.cost("--jsonl", &requests(&[puzzle(side, 0.4, with_total, shown)]));
            let answer: Value = serde_json::from_str(&program.output()).expect("the answer is JSON");
            let marks = if answer["status"] == "incomplete" { "incomplete" } else { "complete" };
            let (total, odds) = (if with_total { "yes" } else { "no" }, answer["odds"].as_str().unwrap_or("none"));
            println!(
                "| {side}x{side}, {name} | {total} | {marks} | {odds} | {} | {:.0} MB |",
                time(cost.cpu),
                cost.megabytes
            );
        }
    }
}

/// Progress over many kept games, each in a file of its own.
pub fn progress(program: &Program, yardstick: f64) {
    const GAMES: usize = 10_000;
    let folder = program.empty_folder("bench-games");
    program.once(&format!("autoplay --seed 1 --level intermediate --strategy safest --games {GAMES} --log -"), "");
    let log = program.output();
    let first = program.once(&format!("progress --save-dir {folder} --import -"), &log).cpu;
    let later = program.cost(&format!("progress --save-dir {folder}"), "").cpu;
    heading(&["10,000 kept intermediate games", "Time", "Yardsticks a game"]);
    for (work, seconds) in [("Importing and reviewing them", first), ("`progress` after that", later)] {
        println!("| {work} | {} | {:.2} |", time(seconds), seconds / GAMES as f64 / yardstick);
    }
}

/// Long games, and files that are nearly all padding.
pub fn review(program: &Program) {
    heading(&["A review", "Time", "Memory", "Time a move, beside the shortest"]);
    let mut shortest = None;
    for (moves, game) in long_games() {
        let cost = program.cost("review --json", &game);
        let ratio = cost.cpu / moves as f64 / *shortest.get_or_insert(cost.cpu / moves as f64);
        println!("| 200x200, {moves} moves | {} | {:.0} MB | {ratio:.2} |", time(cost.cpu), cost.megabytes);
    }
    let zeros = "0,".repeat((8 << 20) - 100);
    let saved = format!(r#"{{"version":1,"layout":["*.."],"moves":[{{"move":"open r1c3"}}],"more":[{zeros}0]}}"#);
    let site = format!(r#"[{{"sizeX":3,"sizeY":1,"mines":1}},{{"t":[10,1,0]}},[{{"type":0,"x":2,"y":0}}],{zeros}0]"#);
    for (name, file) in [("A saved game", saved), ("A site's replay", site)] {
        let cost = program.cost("review", &file);
        println!("| {name}, padded to 16 MiB | {} | {:.0} MB | |", time(cost.cpu), cost.megabytes);
    }
}

/// New puzzles, and boards that need a kind of logic.
pub fn practice(program: &Program, yardstick: f64) {
    const COUNT: u32 = 40;
    heading(&["Work", "Time", "Yardsticks"]);
    let puzzles = ["one-number", "pattern", "chain", "counting", "guess", "2-2-2", "T"]
        .map(|kind| (format!("A puzzle: {kind}"), format!("practice --kind {kind}")));
    let boards = ["chain", "counting"]
        .map(|kind| (format!("An expert board that needs: {kind}"), format!("generate --needs {kind}")));
    for (work, command) in puzzles.into_iter().chain(boards) {
        let seconds = program.cost(&format!("{command} --json --seed 1 --count {COUNT}"), "").cpu / f64::from(COUNT);
        println!("| {work} | {} | {:.1} |", time(seconds), seconds / yardstick);
    }
}
