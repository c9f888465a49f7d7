//! The game without the full screen: each typed line is a command, and the board is printed after it.

use super::table::Table;
use super::{input, panel};
use crate::board::{Cell, Error, ErrorKind, Size};
use crate::cli::console::{Console, Exit, Halt};
use crate::cli::files::Input;
use crate::clicks::Goal;
use crate::engine::Engine;
use crate::game::State;
use crate::message::{Message, message};
use crate::read::folded;
use crate::session::{PlayAction, Refusal, TutorAction};
use crate::show::{Window, text};

enum Command {
    Act(TutorAction),
    Hint { odds: bool },
    Help,
    Quit,
}

fn parse(line: &str, size: Size) -> Result<Command, Error> {
    let line = folded(line).to_lowercase();
    let line = line.trim();
    let cell = |text: &str| {
        let unknown = |_| Error::usage(message!(NotACommand { line }));
        size.check(text.trim_end_matches([' ', ',', '-']).parse::<Cell>().map_err(unknown)?)
    };
    let flagged = ["flag", "f"].into_iter().find_map(|word| line.strip_suffix(word).or(line.strip_prefix(word)));
    Ok(Command::Act(match line {
        "hint" | "h" => return Ok(Command::Hint { odds: false }),
        "odds" | "o" => return Ok(Command::Hint { odds: true }),
        "help" | "?" => return Ok(Command::Help),
        "quit" | "q" | "exit" => return Ok(Command::Quit),
        _ => match (input::command(line), line.strip_prefix("why"), flagged) {
            (Some(action), ..) => action,
            (_, Some(rest), _) => TutorAction::Explain(cell(rest)?),
            (_, _, Some(rest)) => {
                TutorAction::Play(PlayAction::Flag { cell: cell(rest)?, questions: false, chords_a_number: false })
            }
            _ => TutorAction::Play(PlayAction::Click { cell: cell(line)? }),
        },
    }))
}

struct Prompt<'a> {
    table: &'a mut Table,
    engine: Engine,
    /// The last note that was told, which is not told again.
    told: Option<Message>,
    console: &'a Console,
}

pub(in crate::cli) fn run(table: &mut Table, console: &Console) -> Result<Exit, Halt> {
    let (mut input, mut line, theme) = (Input::open(None)?, Vec::new(), console.theme);
    let help = theme.say(message!(TypedHelp)) + "\n";
    console.eprint(&help);
    if let Some(folder) = table.saves.folder() {
        console.note(message!(GamesAreSavedIn { folder }));
    }
    let mut prompt = Prompt { table, engine: Engine::new(), told: None, console };
    prompt.wait()?;
    prompt.show(true)?;
    let cue = if input.is_typed() { "> " } else { "" };
    while input.read_line(&mut line, || {
        console.eprint(cue);
        Ok::<(), Error>(())
    })? {
        line.truncate(200);
        match parse(&String::from_utf8_lossy(&line), prompt.table.tutor.play.round.size()) {
            Ok(Command::Act(action)) => prompt.act(action)?,
            Ok(Command::Hint { odds }) => prompt.hint(odds)?,
            Ok(Command::Help) => console.eprint(&help),
            Ok(Command::Quit) => break,
            Err(error) => prompt.refuse(&error),
        }
    }
    Ok(Exit::Answered)
}

impl Prompt<'_> {
    fn wait(&mut self) -> Result<(), Error> {
        while let Some(task) = self.table.tutor.take_task() {
            self.table.receive(task.run(&mut self.engine))?;
        }
        Ok(())
    }

    fn act(&mut self, action: TutorAction) -> Result<(), Halt> {
        let with_board = !matches!(action, TutorAction::Nudge | TutorAction::Explain(_));
        match self.table.act(action).map(|()| self.wait()) {
            Ok(Ok(())) => return self.show(with_board),
            // Mines that do not fit around one first click may fit around another.
            Ok(Err(error)) if error.kind() != ErrorKind::Usage => return Err(error.into()),
            Ok(Err(error)) | Err(error) => self.refuse(&error),
        }
        Ok(())
    }

    fn refuse(&self, error: &Error) {
        self.console.labelled(message!(SorryLabel), panel::refusal(error, self.console.theme));
    }

    fn show(&mut self, with_board: bool) -> Result<(), Halt> {
        let (tutor, theme, mut out) = (&self.table.tutor, self.console.theme, String::new());
        if with_board {
            let look = |cell| (tutor.face(cell), tutor.clicked() == Some(cell));
            let board = Window::whole(tutor.play.round.size()).pointed(theme, look);
            out = format!("\n{}\n{board}", theme.say(message!(TypedMinesLeft { count: tutor.mines_left() })));
        }
        let mut lines = panel::paragraphs(tutor, theme);
        lines.extend(theme.words.lines(&tutor.play.round.efficiency().filter(|_| tutor.goal == Goal::Clicks)));
        if tutor.clicked().is_some() {
            lines.extend([panel::legend(tutor, theme).join(",  "), theme.say(message!(TypedInReview))]);
        } else if tutor.play.state() != State::Playing {
            lines.push(theme.say(message!(TypedAfterGame { wins: tutor.play.wins, losses: tutor.play.losses })));
        }
        self.console.print(lines.iter().fold(out, |out, line| out + line + "\n"))?;
        if let Some(note) = self.table.saves.note.as_ref().filter(|&note| self.told.as_ref() != Some(note)) {
            self.console.note(self.told.insert(note.clone()).clone());
        }
        Ok(())
    }

    /// Prints the marked board once.
    fn hint(&mut self, odds: bool) -> Result<(), Halt> {
        let (play, marks, theme) = (&self.table.tutor.play, self.table.tutor.marks, self.console.theme);
        if !play.is_running() {
            let why = if play.round.has_begun() { Refusal::GameHasEnded } else { Refusal::FirstClickIsSafe };
            return self.console.print(theme.say(why) + "\n");
        }
        self.table.act(TutorAction::Show { marks: true, odds })?;
        self.wait()?;
        if let Some(answer) = &self.table.tutor.answer {
            let columns = self.console.terminal().map(|(columns, _)| columns);
            let chances = if odds { text::odds(answer, theme, columns) } else { String::new() };
            self.console.print(format!("\n{}{chances}", text::marked(answer, theme, odds)))?;
        }
        Ok(self.table.act(TutorAction::Show { marks, odds: false })?)
    }
}
