//! Standard output, standard error and the exit status.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anstream::AutoStream;
use anstream::stream::RawStream;
use clap::ColorChoice;

use crate::board::{Error, ErrorKind};
use crate::message::{Language, Message, message};
use crate::show::{Theme, failure, json, printable, text};
use crate::words::{Front, Words};

/// The exit statuses. Where several apply, the highest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    Answered = 0,
    Impossible = 1,
    BadInput = 2,
    OverBudget = 3,
    Internal = 4,
    Interrupted = 130,
}

impl Exit {
    pub fn of(error: &Error) -> Self {
        match error.kind() {
            ErrorKind::Contradiction => Self::Impossible,
            ErrorKind::Budget => Self::OverBudget,
            ErrorKind::Internal => Self::Internal,
            _ => Self::BadInput,
        }
    }
}

/// Why a command ends early.
#[derive(Debug)]
pub(super) enum Halt {
    Failed(Error),
    /// Nobody reads the output any more.
    PipeClosed,
    Interrupted,
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<io::Error> for Halt {
    fn from(fault: io::Error) -> Self {
        match fault.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Error::usage(message!(CannotWriteOutput { cause: fault.to_string() })).into(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Console {
    /// For standard output.
    pub theme: Theme,
    error_theme: Theme,
    json: bool,
    /// The one that `--lang` names, which overrides a request's.
    pub language: Option<Language>,
    prints_to_stderr: bool,
}

impl Console {
    pub fn new(choice: ColorChoice, ascii: bool, json: bool, front: Front, language: Option<Language>) -> Self {
        fn wants_color(choice: ColorChoice, stream: &impl RawStream) -> bool {
            match choice {
                ColorChoice::Auto => AutoStream::choice(stream) != anstream::ColorChoice::Never,
                _ => choice == ColorChoice::Always,
            }
        }
        let words = Words::new(front).speaking(language.or_else(|| locale().filter(|_| !json)));
        let theme = Theme { ascii, color: wants_color(choice, &io::stdout()), words };
        Self {
            theme,
            error_theme: Theme { color: wants_color(choice, &io::stderr()), ..theme },
            json,
            language,
            prints_to_stderr: false,
        }
    }

    /// The same in the language that a request has asked for, if it has.
    pub fn speaking(mut self, language: Option<Language>) -> Self {
        self.theme.words = self.theme.words.speaking(language);
        self.error_theme.words = self.theme.words;
        self
    }

    /// A console that prints its results to standard error, for when a file has taken standard output.
    pub fn to_stderr(self) -> Self {
        Self { theme: self.error_theme, prints_to_stderr: true, ..self }
    }

    /// The columns and rows of the terminal, if standard output is one.
    pub fn terminal(&self) -> Option<(usize, usize)> {
        let size =
            || terminal_size::terminal_size().map_or((80, 24), |(width, height)| (width.0.into(), height.0.into()));
        (!self.prints_to_stderr && io::stdout().is_terminal()).then(size)
    }

    /// Writes a result, and flushes it.
    pub fn print(&self, text: impl AsRef<[u8]>) -> Result<(), Halt> {
        if self.prints_to_stderr {
            self.eprint(&String::from_utf8_lossy(text.as_ref()));
            return Ok(());
        }
        let mut out = AutoStream::always(io::stdout().lock());
        out.write_all(text.as_ref())?;
        Ok(out.flush()?)
    }

    /// Writes a result as a line of JSON.
    pub fn print_json(&self, value: &impl serde::Serialize) -> Result<(), Halt> {
        self.print(json::to_line(value) + "\n")
    }

    /// Writes to standard error something that is good to know.
    pub fn note(&self, message: impl Into<Message>) {
        self.labelled(message!(NoteLabel), message);
    }

    pub fn warn(&self, message: impl Into<Message>) {
        self.labelled(message!(WarningLabel), message);
    }

    pub fn labelled(&self, label: Message, message: impl Into<Message>) {
        let theme = self.error_theme;
        self.eprint(&format!("{} {}\n", theme.paint(Theme::NOTICE, theme.say(label)), printable(&theme.say(message))));
    }

    /// Writes to standard error. If that fails, there is nowhere to say so.
    pub fn eprint(&self, text: &str) {
        _ = AutoStream::always(io::stderr().lock()).write_all(text.as_bytes());
    }

    /// Writes an error for a person.
    pub fn report(&self, error: Error) {
        let console = self.speaking(error.details.language);
        error.details.note.iter().for_each(|note| console.note(note.clone()));
        self.eprint(&failure::text(&error, console.error_theme));
        if let Some(best) = error.details.position.as_ref().filter(|_| error.details.is_draft) {
            _ = self.print(text::as_read(best, self.theme));
        }
    }

    /// Reports how a command ended.
    pub fn finish(&self, outcome: Result<Exit, Halt>) -> ExitCode {
        let exit = match outcome {
            Ok(exit) => exit,
            Err(Halt::PipeClosed) => Exit::Answered,
            Err(Halt::Interrupted) => Exit::Interrupted,
            Err(Halt::Failed(mut error)) => {
                error.details.language = self.language.or(error.details.language);
                let exit = Exit::of(&error);
                if !self.json || matches!(self.print_json(&error), Err(Halt::Failed(_))) {
                    self.report(error);
                }
                exit
            }
        };
        ExitCode::from(exit as u8)
    }
}

/// The first of the system's languages that there is a catalogue for.
fn locale() -> Option<Language> {
    let is_plain = |name: &str| ["C", "POSIX"].contains(&name);
    sys_locale::get_locales().take_while(|name| !is_plain(name)).find_map(|name| name.parse().ok())
}
