//! Someone else's solver as a child process: a line goes in, and a line comes out in time.
//!
//! The process and all that it has started end when this is dropped.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::console::Halt;
use super::signals::Signal;
use crate::board::Error;
use crate::bot::guest::{Foul, foul};
use crate::message::message;

/// An answer may take this many bytes, and so many more for each byte of its request. Ours take half of that.
const ANSWER_BYTES: usize = 1 << 20;
const BYTES_A_CELL: usize = 100;
/// How long a bot has to end by itself once its input is closed.
const GRACE: Duration = Duration::from_secs(1);
/// How often a wait looks for Ctrl-C, or for the bot's end.
const POLL: Duration = Duration::from_millis(10);

pub(super) struct BotProcess {
    child: Child,
    /// To and from the thread that does the writing and reading, either of which may block for ever.
    requests: Option<Sender<String>>,
    replies: Receiver<Vec<u8>>,
    patience: Duration,
    stop: Signal,
}

impl BotProcess {
    /// The command is split as a shell would, but no shell runs.
    pub fn start(command: &str, patience: Duration, stop: &Signal) -> Result<Self, Error> {
        let words = split(command, cfg!(windows)).ok_or_else(|| Error::usage(message!(BotCommandHasOpenQuote)))?;
        let (program, args) = words.split_first().ok_or_else(|| Error::usage(message!(BotCommandIsEmpty)))?;
        let mut command = Command::new(program);
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().map_err(|fault| {
            Error::usage(message!(CannotStartBot { program: program.as_str(), cause: fault.to_string() }))
        })?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((requests, queue), (sender, replies)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || converse(input, output, &queue, &sender));
        Ok(Self { child, requests: Some(requests), replies, patience, stop: stop.clone() })
    }

    pub fn exchange(&mut self, request: &str) -> Result<String, Halt> {
        self.requests.iter().for_each(|requests| _ = requests.send(format!("{request}\n")));
        let asked = Instant::now();
        let reply = loop {
            match self.replies.recv_timeout(POLL) {
                _ if self.stop.has_come() => return Err(Halt::Interrupted),
                Err(RecvTimeoutError::Timeout) if asked.elapsed() < self.patience => {}
                Err(RecvTimeoutError::Timeout) => {
                    return Err(foul(Foul::BotTimedOut { seconds: self.patience.as_secs() }, request, None).into());
                }
                reply => break reply.unwrap_or_default(),
            }
        };
        let text = String::from_utf8_lossy(&reply).trim().to_owned();
        if reply.len() >= limit(request) {
            return Err(foul(Foul::BotWroteTooMuch, request, Some(&text)).into());
        }
        if text.is_empty() {
            let fault =
                self.wait().map_or(Foul::BotClosedOutput, |status| Foul::BotEnded { status: status.to_string() });
            return Err(foul(fault, request, None).into());
        }
        Ok(text)
    }

    /// Gives the bot a moment to end.
    fn wait(&mut self) -> Option<std::process::ExitStatus> {
        let since = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if since.elapsed() < GRACE => std::thread::sleep(POLL),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        self.requests = None;
        self.wait();
        #[cfg(unix)]
        {
            let group = nix::unistd::Pid::from_raw(self.child.id().cast_signed());
            _ = nix::sys::signal::killpg(group, nix::sys::signal::SIGKILL);
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// On Windows a backslash is a part of a path, and escapes nothing.
fn split(command: &str, keeps_backslashes: bool) -> Option<Vec<String>> {
    shlex::split(&if keeps_backslashes { command.replace('\\', r"\\") } else { command.to_owned() })
}

fn limit(request: &str) -> usize {
    ANSWER_BYTES + BYTES_A_CELL * request.trim_end().len()
}

/// Writes each request, and reads up to the end of the next line that is not blank.
fn converse(mut input: ChildStdin, output: ChildStdout, requests: &Receiver<String>, replies: &Sender<Vec<u8>>) {
    let mut output = BufReader::new(output);
    for request in requests {
        // A bot that has gone is found by the reading.
        _ = input.write_all(request.as_bytes());
        let (mut reply, mut rest) = (Vec::new(), output.by_ref().take(limit(&request) as u64));
        while let Ok(count @ 1..) = rest.read_until(b'\n', &mut reply)
            && reply[reply.len() - count..].trim_ascii().is_empty()
        {}
        _ = replies.send(reply);
    }
    // What a bot prints as it ends must not hit a closed pipe.
    drop(input);
    _ = std::io::copy(&mut output, &mut std::io::sink());
}

#[test]
fn a_windows_command_keeps_its_backslashes() {
    let words = split(r#""C:\Program Files\python.exe" bots\bot.py"#, true).unwrap();
    assert_eq!(words, [r"C:\Program Files\python.exe", r"bots\bot.py"]);
}
