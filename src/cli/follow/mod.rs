//! `mine-hint follow`: a new hint whenever a file, a folder or the clipboard has a new board.
//!
//! A `folder` or the `clipboard` hands over whatever is new, and this module answers what holds a board.

mod clipboard;
mod folder;

use std::hash::{BuildHasher, Hash};

use self::clipboard::Clipboard;
use self::folder::Folder;
use super::args::{FollowArgs, HintArgs};
use super::console::{Console, Exit, Halt};
use super::exports::{self, OldMarks};
use super::files::is_dash;
use super::hint::{Client, show};
use super::signals::Signal;
use crate::board::{Error, ErrorKind};
use crate::engine::{Answer, Engine, Request};
use crate::message::{Message, message};
use crate::session::Follow;
use crate::show::{Theme, printable};

/// Takes a terminal's cursor to the top, and empties the screen.
const CLEAR: &str = "\x1b[H\x1b[2J";

/// Something new, which may or may not be a board.
struct Arrival {
    /// Where it came from, for a person.
    name: Message,
    bytes: Vec<u8>,
    /// Whether it may be anything at all, such as a password, and so must not be quoted unless it is a board.
    is_private: bool,
}

trait Source {
    /// What is followed, for a person.
    fn describe(&self) -> Message;

    /// Waits a moment for something new.
    fn next(&mut self) -> Result<Option<Arrival>, Error>;
}

/// A number that changes when the contents do.
fn digest(contents: impl Hash) -> u64 {
    rustc_hash::FxBuildHasher.hash_one(contents)
}

pub(super) fn run(args: &FollowArgs, console: &Console) -> Result<Exit, Halt> {
    let hint = &args.hint;
    if hint.jsonl || exports::take_stdout(hint) {
        return Err(Error::usage(message!(FollowOwnsOutput)).into());
    }
    let outputs = exports::targets(hint)?;
    let mut source: Box<dyn Source> = match (&hint.file, args.clipboard) {
        (Some(path), false) if hint.more_files.is_empty() && !is_dash(path) => Box::new(Folder::watch(path, outputs)?),
        (None, true) => Box::new(Clipboard::open()?),
        _ => return Err(Error::usage(message!(NothingToFollow)).into()),
    };
    let interruption = Signal::interruption();
    console.note(message!(FollowingSource { source: source.describe() }));
    // The session says which boards the total holds for.
    let follow = Follow::with_usual_total(hint.mines);
    let hint = &HintArgs { mines: None, ..hint.clone() };
    let mut follower = Follower { client: Client::new(hint, console), console, follow };
    while !interruption.has_come() {
        if let Some(arrival) = source.next()? {
            follower.take(arrival)?;
        }
    }
    Err(Halt::Interrupted)
}

struct Follower<'a> {
    client: Client,
    console: &'a Console,
    follow: Follow,
}

impl Follower<'_> {
    fn take(&mut self, Arrival { name, bytes, is_private }: Arrival) -> Result<(), Halt> {
        let pass_over = |console: &Console, error: Error| {
            let cause = if is_private { message!(HoldsNoBoard) } else { error.problem };
            console.note(message!(ArrivalPassedOver { name: name.clone(), cause }));
            Ok(())
        };
        let request = match Request::from_bytes(bytes) {
            Ok(request) => request,
            Err(error) => return pass_over(self.console, error),
        };
        let ask = &mut |engine: &mut Engine, request: &Request| self.follow.answer(engine, request);
        let outcome = match self.client.answer_one(request.clone(), ask) {
            Err(error) if matches!(error.kind(), ErrorKind::Unreadable | ErrorKind::TooLarge) => {
                return pass_over(self.console, error);
            }
            outcome => outcome,
        };
        // The game's counter changes with each flag, so it holds for the first board alone.
        self.client.args.mines_left = None;
        let written =
            exports::write(&self.client.args, &request, outcome.as_ref(), OldMarks::Clear, self.console.theme.words);
        self.show(&self.console.theme.say(name), outcome)?;
        match written {
            // A viewer may hold the file just now, and the next board gets another try.
            Err(Halt::Failed(error)) => self.console.report(error),
            other => other?,
        }
        Ok(())
    }

    fn show(&self, name: &str, outcome: Result<Answer, Error>) -> Result<(), Halt> {
        let (console, args) = (self.console, &self.client.args);
        if args.json {
            return console.print(outcome.map_or_else(|error| error.to_json(), |answer| answer.to_json()) + "\n");
        }
        let gap = if console.terminal().is_some() { CLEAR } else { "\n" };
        console.print(format!("{gap}{}\n", console.theme.paint(Theme::NOTICE, printable(name))))?;
        match outcome {
            Ok(answer) => show(&answer, args, console)?,
            Err(error) => console.report(error),
        }
        Ok(())
    }
}
