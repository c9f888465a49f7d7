//! The game, typed and in a pseudo-terminal, and boards that need no guess.

use std::io::{Read, Write};
use std::sync::mpsc;
use std::time::Duration;

use portable_pty::{CommandBuilder, PtySize};

use crate::{Scratch, run};

const WALL: &str = ".*.*.\n.....\n.....\n";

#[test]
fn typed_moves_win_a_game_and_bad_lines_are_asked_again() {
    let scratch = Scratch::new("typed");
    scratch.write("wall", WALL);
    let result = scratch.run("play --layouts wall", "banana\n9 9\n1-2 f\nhint\n1 2\n2 2\nR1C5\n");
    assert!(
        result.err.contains("\"banana\" is not a move")
            && result.err.contains("outside")
            && result.err.contains("flagged"),
        "{}",
        result.err
    );
    assert!(result.code == 0 && result.out.contains("○ × ○ × ○") && result.out.contains("You won"), "{}", result.out);
    assert!(scratch.run("play --plain --layouts wall", "1 2\n").out.contains("You lost"));
}

#[test]
fn a_typed_loss_gets_the_reviews_verdict_and_can_be_studied() {
    let scratch = Scratch::new("typed-loss");
    scratch.write("corners", r#"{"layout":["*...","....","....","...*"],"first":{"row":1,"col":1}}"#);
    let out = scratch.run("play --layouts corners", "1 2 f\n2 2\nwhy 1 3\nmistake\n").out;
    for text in ["flag at r1c2 was wrong", "3BV ", "efficiency ", "r1c3 cannot be known", "Move 2 of 2", ">1"] {
        assert!(out.contains(text), "no {text:?} in {out}");
    }
}

#[test]
fn a_seed_is_the_same_board_in_every_command() {
    for options in ["--level beginner --seed 4 --skip 2", "--level expert --seed 4 --no-guess"] {
        let puzzle = run(&format!("generate {options} --first r5c6"), "").out;
        assert!(run(&format!("play {options}"), "5 6\n").out.ends_with(&puzzle));
        assert!(run(&format!("play {options} --first r5c6"), "").out.ends_with(&puzzle));
    }
}

#[test]
fn no_guess_boards_need_no_guess() {
    for (size, mines) in [("9x9", 30), ("30x16", 99), ("30x16", 170), ("60x60", 900), ("20x1", 3)] {
        let layouts =
            run(&format!("generate --json --no-guess --seed 1 --count 8 --size {size} --mines {mines}"), "").out;
        assert_eq!(layouts.matches('*').count(), 8 * mines);
        let played = run("autoplay --json --strategy sat --layouts -", layouts).json();
        assert_eq!((&played["wins"], &played["guesses"]), (&8.into(), &0.into()), "{size}/{mines}");
    }
}

#[test]
fn an_ordinary_board_is_never_passed_off_as_no_guess() {
    // The one mine is on either cell of the last column, and nothing can tell which.
    let result = run("generate --json --no-guess --size 3x2 --mines 1 --first r1c1", "");
    assert_eq!((result.code, result.json()["error"]["kind"].as_str()), (3, Some("budget")));
}

/// The real binary in a terminal of 80 by 24.
struct Terminal {
    child: Box<dyn portable_pty::Child + Send + Sync>,
    master: Box<dyn portable_pty::MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: mpsc::Receiver<Vec<u8>>,
    parser: vt100::Parser,
    scratch: Scratch,
    /// Whether × and ○ take two columns.
    wide: bool,
}

impl Terminal {
    fn start(name: &str, wide: bool) -> Self {
        let mut terminal = Self::running(name, r#"exec "$0" play --layouts wall"#, wide);
        terminal.expect("", "1  1  2  1  1");
        terminal
    }

    /// Runs a line of shell, in which `"$0"` is the program.
    fn running(name: &str, line: &str, wide: bool) -> Self {
        let scratch = Scratch::new(name);
        scratch.write("wall", WALL);
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", line, env!("CARGO_BIN_EXE_mine-hint")]);
        command.cwd(&scratch.0);
        command.env("MINE_HINT_SAVE_DIR", "games");
        command.env("TERM", "xterm-256color");
        let (child, mut reader) = (pair.slave.spawn_command(command).unwrap(), pair.master.try_clone_reader().unwrap());
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                _ = sender.send(bytes[..count].to_vec());
            }
        });
        Self {
            child,
            keys: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            parser: vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
            scratch,
            wide,
        }
    }

    /// Types, and waits for a text to be on the screen. The limit only keeps a failure from hanging.
    fn expect(&mut self, keys: &str, text: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
        while !self.parser.screen().contents().contains(text) {
            let bytes = self
                .output
                .recv_timeout(Duration::from_secs(60))
                .unwrap_or_else(|_| panic!("no {text:?} in\n{}", self.parser.screen().contents()));
            let widened = String::from_utf8_lossy(&bytes).replace('×', "Ｘ").replace('○', "Ｏ");
            self.parser.process(if self.wide { widened.as_bytes() } else { &bytes });
        }
    }

    fn assert_restored(&mut self, code: u32) {
        assert_eq!(self.child.wait().unwrap().exit_code(), code);
        let screen = self.parser.screen();
        assert!(
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        );
    }
}

#[cfg(unix)]
#[test]
fn a_game_is_played_in_a_terminal_and_quitting_prints_the_board() {
    let mut terminal = Terminal::start("pty", false);
    terminal.expect("\x1b[<2;7;3M\x1b[<2;7;3m", "Mines 1");
    terminal.expect("\x1b[B ", "1  F  2");
    terminal.master.resize(PtySize { rows: 3, cols: 4, ..PtySize::default() }).unwrap();
    terminal.master.resize(PtySize::default()).unwrap();
    terminal.expect("a", "You won");
    terminal.expect("uq", "mines: 2\n1F2..\n11211\n00000");
    terminal.assert_restored(0);
}

#[cfg(unix)]
#[test]
fn the_grid_holds_where_marks_are_double_width_and_ctrl_c_restores_the_terminal() {
    let mut terminal = Terminal::start("pty-wide", true);
    terminal.expect("m", "Ｏ Ｘ Ｏ Ｘ Ｏ");
    let at = |row: u16| {
        (0..5)
            .map(|col| terminal.parser.screen().cell(row, 3 + 3 * col).unwrap().contents().to_owned())
            .collect::<String>()
    };
    assert_eq!([at(2), at(3)], ["ＯＸＯＸＯ", "11211"]);
    terminal.expect("\x03", "mines: 2");
    terminal.assert_restored(130);
}

#[cfg(unix)]
#[test]
fn a_signal_restores_the_terminal_and_prints_the_board() {
    for name in ["TERM", "HUP"] {
        let mut terminal = Terminal::start("pty-signal", false);
        // Half an escape sequence leaves the read waiting for the rest.
        terminal.expect("f\x1b[", "Mines 1");
        crate::signal(name, terminal.child.process_id().unwrap());
        terminal.expect("", "mines: 2\nF....");
        terminal.assert_restored(130);
        let resumed = terminal.scratch.run("play --resume", "");
        assert!(resumed.out.contains("mines: 2\nF...."), "{}", resumed.err);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_z_gives_the_terminal_back_until_fg() {
    let line = r#"set -m; "$0" play --layouts wall; echo suspended; read reply; fg"#;
    let mut terminal = Terminal::running("pty-suspend", line, false);
    terminal.expect("", "1  1  2  1  1");
    terminal.expect("\x1a", "suspended");
    assert!(!terminal.parser.screen().alternate_screen());
    terminal.expect("\r", "1  1  2  1  1");
    terminal.expect("f", "Mines 1");
    terminal.expect("q", "mines: 2\nF....");
    terminal.assert_restored(0);
}

#[cfg(unix)]
#[test]
fn play_ends_when_its_terminal_closes() {
    // Without a controlling terminal there is no SIGHUP to tell of it.
    for (args, sign) in [("play", "Mines"), ("play --plain", "mines left")] {
        for controlling in [true, false] {
            let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
            let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_mine-hint"));
            command.args(args.split(' '));
            command.env("TERM", "xterm-256color");
            command.env("MINE_HINT_SAVE_DIR", "off");
            command.set_controlling_tty(controlling);
            let mut child = pair.slave.spawn_command(command).unwrap();
            let (mut reader, mut seen) = (pair.master.try_clone_reader().unwrap(), Vec::new());
            drop(pair.slave);
            while !String::from_utf8_lossy(&seen).contains(sign) {
                assert_eq!(reader.by_ref().take(1).read_to_end(&mut seen).unwrap(), 1);
            }
            drop((reader, pair.master));
            crate::wait_until(|| child.try_wait().unwrap().is_some());
        }
    }
}
