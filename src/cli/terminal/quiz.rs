//! Practice in a terminal, on the full screen or by typed lines.

use std::ops::ControlFlow;
use std::path::PathBuf;

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyEventKind, MouseButton};

use super::input::{Screen, moved};
use super::panel;
use super::screen::Activity;
use super::view::{BOLD, Look, Scene, put};
use crate::board::{Board, Cell, Error, ErrorKind, Size};
use crate::cli::console::{Console, Exit, Halt};
use crate::cli::files::Input;
use crate::cli::{attempts, serve};
use crate::coach::practice::Clock;
use crate::engine::Engine;
use crate::explain::Reasons;
use crate::message::{Message, message};
use crate::read::folded;
use crate::session::{Feedback, Origin, Practice, PracticeAction, Stage};
use crate::show::{Face, Theme, Window, supposed, text, wrapped};

pub(in crate::cli) fn now() -> Clock {
    let now = chrono::Local::now();
    Clock { ms: now.timestamp_millis(), offset_minutes: now.offset().local_minus_utc() / 60 }
}

/// A session of practice, with a folder to keep its attempts in.
pub(in crate::cli) struct Quiz {
    practice: Practice,
    engine: Engine,
    feedback: Feedback,
    folder: Option<PathBuf>,
    /// The attempts that could not be kept so far, and why.
    unkept: Vec<String>,
    fault: Option<Message>,
    /// What is said beside the first puzzle.
    pub notes: Vec<Message>,
    /// How many more puzzles may be asked.
    left: u64,
    shows_link: bool,
}

impl Quiz {
    pub fn new(
        mut practice: Practice,
        mut engine: Engine,
        folder: Option<PathBuf>,
        count: Option<u64>,
    ) -> Result<Self, Error> {
        practice.apply(&mut engine, PracticeAction::Next, now())?;
        let (feedback, left) = (practice.feedback(&mut engine)?, count.unwrap_or(u64::MAX));
        Ok(Self {
            practice,
            engine,
            feedback,
            folder,
            unkept: Vec::new(),
            fault: None,
            notes: Vec::new(),
            left,
            shows_link: false,
        })
    }

    /// Breaks after the last puzzle.
    fn act(&mut self, action: PracticeAction) -> Result<ControlFlow<()>, Error> {
        if let PracticeAction::Next = action {
            self.left -= u64::from(self.practice.posed.as_ref().is_some_and(|posed| posed.origin != Origin::Example));
            if self.left == 0 {
                return Ok(ControlFlow::Break(()));
            }
        }
        let attempt = self.practice.apply(&mut self.engine, action, now())?;
        self.unkept.extend(attempt.map(|attempt| attempt.to_line()));
        self.keep();
        self.notes.clear();
        (self.feedback, self.shows_link) = (self.practice.feedback(&mut self.engine)?, false);
        Ok(ControlFlow::Continue(()))
    }

    fn keep(&mut self) {
        let Some(folder) = self.folder.as_deref().filter(|_| !self.unkept.is_empty()) else { return };
        let kept = attempts::add(folder, &self.unkept).map(|()| self.unkept.clear());
        self.fault = kept.err().map(|fault| message!(CannotKeepPractice { folder, cause: fault.kind().to_string() }));
    }

    pub fn close(&mut self, console: &Console) -> Result<(), Halt> {
        self.keep();
        self.fault.iter().for_each(|fault| console.warn(fault.clone()));
        console.print(console.theme.say(self.tally()) + "\n")
    }

    fn tally(&self) -> Message {
        message!(PracticeTally { right: self.practice.right, tried: self.practice.tried })
    }

    fn board(&self) -> Option<&Board> {
        self.practice.posed.as_ref().map(|posed| &posed.puzzle.board)
    }

    fn size(&self) -> Size {
        self.board().map_or(Size::new(1, 1).expect("1x1 is a size"), Board::size)
    }

    fn is_open(&self) -> bool {
        self.practice.posed.as_ref().is_some_and(|posed| posed.stage < Stage::Shown)
    }

    fn title(&self, theme: Theme) -> String {
        let left = self.practice.posed.as_ref().and_then(|posed| posed.puzzle.mines_left());
        let parts =
            [self.feedback.source.clone()].into_iter().chain(left.map(|count| message!(TypedMinesLeft { count })));
        theme.words.lines(&parts.collect::<Vec<Message>>()).join("   ")
    }

    fn look(&self, cell: Cell) -> Look {
        let Feedback { marks, reasons, .. } = &self.feedback;
        let mark = marks.iter().find(|mark| mark.0 == cell).map(|mark| mark.1);
        let is_in_proof = match reasons.as_ref().and_then(|answer| answer.reasons.as_ref()) {
            Some(Reasons::Nudge(_, proof) | Reasons::Forced(_, proof)) => proof.focus().contains(&cell),
            _ => false,
        };
        Look {
            face: mark.unwrap_or(self.board().map_or(Face::Clue(0), |board| board[cell].into())),
            symbol: self.feedback.supposed.contains(&cell).then(|| supposed(true)),
            chance: None,
            is_in_proof,
            is_clicked: self.practice.posed.as_ref().is_some_and(|posed| posed.picked == Some(cell)),
            has_changed: false,
        }
    }

    fn paragraphs(&self, theme: Theme) -> Vec<String> {
        let (feedback, words) = (&self.feedback, theme.words);
        let key = (!feedback.supposed.is_empty()).then(|| message!(SupposedKey { mine: supposed(true) }));
        let mut paragraphs =
            vec![words.paragraph([&feedback.headline].into_iter().chain(&feedback.remarks).chain(&key))];
        if let Some((answer, reasons)) =
            feedback.reasons.as_ref().and_then(|answer| Some((answer, answer.reasons.as_ref()?)))
        {
            paragraphs.extend(panel::explained(answer, reasons, theme));
        }
        paragraphs
            .extend(words.lines(
                feedback.outlook.iter().filter(|_| self.folder.is_some()).chain(&self.fault).chain(&self.notes),
            ));
        let link = self.practice.posed.as_ref().filter(|_| self.shows_link).map(|posed| posed.puzzle.link());
        paragraphs.extend(link.map(|link| format!("http://127.0.0.1:{}/{link}", serve::USUAL_PORT)));
        paragraphs
    }

    /// A puzzle that is over is followed by the next at once.
    pub fn type_answers(&mut self, console: &Console) -> Result<Exit, Halt> {
        let (mut input, mut line, theme) = (Input::open(None)?, Vec::new(), console.theme);
        let (help, cue) = (theme.say(message!(TypedPracticeHelp)) + "\n", if input.is_typed() { "> " } else { "" });
        console.eprint(&help);
        let mut has_changed = true;
        loop {
            if std::mem::replace(&mut has_changed, true) {
                console.print(self.text(console))?;
            }
            let action = if self.is_open() {
                let prompt = || {
                    console.eprint(cue);
                    Ok::<(), Error>(())
                };
                if !input.read_line(&mut line, prompt)? {
                    return Ok(Exit::Answered);
                }
                line.truncate(200);
                match folded(&String::from_utf8_lossy(&line)).to_lowercase().trim() {
                    "quit" | "q" | "exit" => return Ok(Exit::Answered),
                    "nudge" | "n" | "hint" | "h" | "why" => Ok(PracticeAction::Help),
                    "skip" | "s" | "next" => Ok(PracticeAction::Next),
                    "link" => {
                        self.shows_link = true;
                        continue;
                    }
                    "help" | "?" => {
                        console.eprint(&help);
                        has_changed = false;
                        continue;
                    }
                    line => line
                        .parse()
                        .map(|cell| PracticeAction::Pick { cell })
                        .map_err(|_| Error::usage(message!(NotACommand { line }))),
                }
            } else {
                Ok(PracticeAction::Next)
            };
            match action.and_then(|action| self.act(action)) {
                Ok(ControlFlow::Break(())) => return Ok(Exit::Answered),
                Ok(ControlFlow::Continue(())) => {}
                Err(error) if error.kind() != ErrorKind::Usage => return Err(error.into()),
                Err(error) => {
                    console.labelled(message!(SorryLabel), panel::refusal(&error, theme));
                    has_changed = false;
                }
            }
        }
    }

    fn text(&self, console: &Console) -> String {
        let theme = console.theme;
        let columns = console.terminal().map_or(usize::MAX, |(columns, _)| columns).min(text::PROSE_COLUMNS);
        let board = self.board().map(|board| {
            Window::whole(board.size()).padded(theme, 3, |cell| {
                let Look { face, symbol, is_in_proof, is_clicked, .. } = self.look(cell);
                match symbol.unwrap_or(theme.symbol(face)) {
                    symbol if is_clicked => (format!(">{symbol}<"), Theme::NOTICE),
                    symbol if is_in_proof => (format!("[{symbol}]"), Theme::NOTICE),
                    symbol => (symbol.to_string(), Theme::style(face)),
                }
            })
        });
        let lines = self.paragraphs(theme).into_iter().flat_map(|paragraph| wrapped(&paragraph, columns));
        lines.fold(format!("\n{}\n{}", self.title(theme), board.unwrap_or_default()), |out, line| out + &line + "\n")
    }
}

impl Activity for Quiz {
    fn draw(&self, screen: &mut Screen, buffer: &mut Buffer) {
        let (theme, size) = (screen.theme, self.size());
        let space = theme.say(message!(KeySpace));
        let is_nudged = self.practice.posed.as_ref().is_some_and(|posed| posed.stage == Stage::Nudged);
        let help = if is_nudged { message!(KeyAnswer) } else { message!(KeyNudge) };
        let mut keys = match self.is_open() {
            true => vec![(space, message!(KeyPick)), ("n".into(), help), ("s".into(), message!(KeySkip))],
            false => vec![(space, message!(KeyNextPuzzle))],
        };
        keys.push(("c".into(), message!(KeyLink)));
        screen.cursor = moved(size, screen.cursor, 0, 0);
        let paragraphs = self.paragraphs(theme);
        screen.show(&Scene { size, look: &|cell| self.look(cell), is_in_play: true, paragraphs, keys }, buffer);
        put(buffer, 0, 0, &format!("{}   {}   {}", self.title(theme), theme.say(self.tally()), screen.cursor), BOLD);
    }

    fn handle(&mut self, screen: &mut Screen, event: &Event) -> ControlFlow<()> {
        let key = match *event {
            Event::Key(key) if key.kind != KeyEventKind::Release => screen.steer(self.size(), key)?,
            Event::Mouse(mouse) => {
                (screen.point(self.size(), mouse) == Some(MouseButton::Left) && self.is_open()).then_some(' ')
            }
            _ => None,
        };
        self.shows_link |= key == Some('c');
        let action = match key {
            Some(' ') if self.is_open() => PracticeAction::Pick { cell: screen.cursor },
            Some('n') if self.is_open() => PracticeAction::Help,
            Some(' ' | 's') => PracticeAction::Next,
            _ => return ControlFlow::Continue(()),
        };
        (screen.refusal, screen.read) = (None, 0);
        self.act(action).unwrap_or_else(|error| {
            screen.refusal = Some(error);
            ControlFlow::Continue(())
        })
    }
}
