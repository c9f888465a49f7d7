//! The game without the full screen: each typed line is a command, and the board is printed after it.

use super::console::{Console, Exit, Halt};
use super::files::Input;
use super::saves::Saves;
use crate::board::{Cell, Error, Size};
use crate::game::State;
use crate::play::{Action, App, Assistant, Step};
use crate::read::folded;
use crate::show::{Window, text};

const HELP: &str = "\
Type a row and a column to open a cell, or to chord a number: 3 5, 3-5 or r3c5. Add f to flag it: 3 5 f.
Or type hint, odds, nudge, why 3 5, move (the assistant's), undo, new, help or quit.
After a game: why 3 5, retry, and back, next, mistake and verdict to step through its review.
";

enum Command {
    Act(Action),
    /// With the odds or without.
    Hint(bool),
    Help,
    Quit,
}

fn parse(line: &str, size: Size) -> Result<Command, Error> {
    let line = folded(line).to_lowercase();
    let line = line.trim();
    let cell = |text: &str| {
        let unknown =
            |_| Error::usage(format!("{line:?} is not a move")).help("type a row and a column, such as 3 5, or help");
        size.check(text.trim_end_matches([' ', ',', '-']).parse::<Cell>().map_err(unknown)?)
    };
    let flagged = ["flag", "f"].into_iter().find_map(|word| line.strip_suffix(word).or(line.strip_prefix(word)));
    Ok(Command::Act(match line {
        "hint" | "h" => return Ok(Command::Hint(false)),
        "odds" | "o" => return Ok(Command::Hint(true)),
        "help" | "?" => return Ok(Command::Help),
        "quit" | "q" | "exit" => return Ok(Command::Quit),
        "nudge" | "n" => Action::Nudge,
        "move" | "a" => Action::Assist,
        "undo" | "u" => Action::Undo,
        "new" | "r" => Action::Restart,
        "retry" | "t" => Action::Retry,
        "back" | "," => Action::Review(Step::Back),
        "next" | "." => Action::Review(Step::Forward),
        "mistake" | "x" => Action::Review(Step::Mistake),
        "verdict" | "v" => Action::Review(Step::Ending),
        _ => match (line.strip_prefix("why"), flagged) {
            (Some(rest), _) => Action::Explain(cell(rest)?),
            (None, Some(rest)) => Action::ToggleFlag(cell(rest)?),
            (None, None) => Action::Open(cell(line)?),
        },
    }))
}

struct Prompt<'a> {
    app: &'a mut App,
    assistant: Assistant,
    saves: &'a mut Saves,
    /// The last note that was told, which is not told again.
    told: Option<String>,
    console: &'a Console,
}

pub(super) fn run(app: &mut App, saves: &mut Saves, console: &Console) -> Result<Exit, Halt> {
    let (mut input, mut line) = (Input::open(None)?, Vec::new());
    console.tell(HELP);
    if let Some(folder) = saves.folder() {
        console.remark("note", &format!("games are saved in {}", folder.display()));
    }
    let mut prompt = Prompt { app, assistant: Assistant::default(), saves, told: None, console };
    prompt.show(true)?;
    let cue = if input.is_typed() { "> " } else { "" };
    while input.read_line(&mut line, || {
        console.tell(cue);
        Ok::<(), Error>(())
    })? {
        line.truncate(200);
        match parse(&String::from_utf8_lossy(&line), prompt.app.size()) {
            Ok(Command::Act(action)) => match prompt.app.act(action) {
                Ok(()) => prompt.show(!matches!(action, Action::Nudge | Action::Explain(_)))?,
                Err(why) => console.remark("sorry", &why),
            },
            Ok(Command::Hint(odds)) => prompt.hint(odds)?,
            Ok(Command::Help) => console.tell(HELP),
            Ok(Command::Quit) => break,
            Err(error) => console.remark("sorry", &format!("{error}; {}", error.advice().unwrap_or("try again"))),
        }
    }
    Ok(Exit::Answered)
}

impl Prompt<'_> {
    fn wait(&mut self) -> Result<(), Error> {
        self.saves.keep(self.app);
        while let Some(job) = self.app.take_job() {
            self.app.receive(self.assistant.work(job))?;
            self.saves.keep(self.app);
        }
        Ok(())
    }

    fn show(&mut self, with_board: bool) -> Result<(), Halt> {
        self.wait()?;
        let (app, mut out) = (&*self.app, String::new());
        if with_board {
            out = format!(
                "\nmines left: {}\n{}",
                app.mines_left(),
                Window::whole(app.size())
                    .pointed(self.console.theme, |cell| (app.face(cell), app.clicked() == Some(cell)))
            );
        }
        app.message.iter().for_each(|paragraph| out += &format!("{paragraph}\n"));
        if app.clicked().is_some() {
            out += &format!(
                "{}\nType back, next, mistake, verdict, why 3 5, retry, new or quit.\n",
                app.legend(self.console.theme)
            );
        } else if app.state() != State::Playing {
            out += &format!(
                "Won {}, lost {}. Type new, retry, undo, back, mistake, why 3 5 or quit.\n",
                app.tally.0, app.tally.1
            );
        }
        self.console.print(out)?;
        if let Some(note) = app.note.as_ref().filter(|&note| self.told.as_ref() != Some(note)) {
            self.console.remark("note", self.told.insert(note.clone()));
        }
        Ok(())
    }

    fn hint(&mut self, with_odds: bool) -> Result<(), Halt> {
        if self.app.unfinished().is_none() {
            let why = if self.app.state() == State::Playing {
                "The first click is safe, wherever it is."
            } else {
                "The game is over."
            };
            return self.console.print(format!("{why}\n"));
        }
        let always = self.app.hints;
        self.app.show(true, with_odds);
        self.wait()?;
        (self.app.hints, self.app.odds) = (always, false);
        let (Some(report), theme) = (&self.app.report, self.console.theme) else { return Ok(()) };
        let odds = if with_odds {
            text::odds(report, theme, self.console.terminal().map(|(columns, _)| columns))
        } else {
            String::new()
        };
        self.console.say(&format!("\n{}{odds}", text::marked(report, theme, with_odds)))
    }
}
