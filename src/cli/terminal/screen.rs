//! The terminal under the full-screen game.

use std::io::{self, BufWriter, IsTerminal};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event, KeyModifiers};
use ratatui::crossterm::terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute, style};
use ratatui::layout::Rect;

use super::input::Screen;
use super::table::Table;
use crate::board::Error;
use crate::cli::console::{Console, Exit, Halt};
use crate::cli::signals::{self, Signal};
use crate::engine::Engine;
use crate::message::message;
use crate::session::{Done, Task};

/// How long to wait for a key before looking at the assistant and the clock again: while it thinks, and otherwise.
const TICKS: [Duration; 2] = [Duration::from_millis(10), Duration::from_millis(200)];

/// Holds the terminal in raw mode. Dropping it, or a panic on any thread, gives it back.
struct Takeover;

impl Takeover {
    fn new() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let takeover = Self;
        takeover.renew()?;
        Ok(takeover)
    }

    /// Takes the terminal afresh, whatever a shell has done with it meanwhile.
    fn renew(&self) -> io::Result<()> {
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, DisableLineWrap, cursor::Hide)
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        _ = execute!(io::stdout(), cursor::Show, EnableLineWrap, DisableMouseCapture, LeaveAlternateScreen);
        _ = terminal::disable_raw_mode();
    }
}

/// Reads keys and clicks on a thread of its own, because the read never returns once the terminal has closed.
fn events() -> mpsc::Receiver<io::Result<Event>> {
    let (sender, events) = mpsc::sync_channel(0);
    std::thread::spawn(move || while sender.send(event::read()).is_ok() {});
    events
}

/// The letter of a key that was pressed with Ctrl.
fn control_key(event: &Event) -> Option<char> {
    event.as_key_press_event().filter(|key| key.modifiers.contains(KeyModifiers::CONTROL))?.code.as_char()
}

/// The assistant on a thread of its own. A new task cuts short the one before.
struct Background {
    tasks: mpsc::Sender<Task>,
    answers: mpsc::Receiver<Done>,
    latest: Arc<AtomicU64>,
}

impl Background {
    fn start() -> Self {
        let ((tasks, inbox), (outbox, answers)) = (mpsc::channel::<Task>(), mpsc::channel());
        let (latest, current) = (Arc::new(AtomicU64::new(0)), Arc::new(AtomicU64::new(0)));
        let numbers = (Arc::clone(&latest), Arc::clone(&current));
        let mut engine = Engine::new().on_progress(move |_| {
            match numbers.0.load(Ordering::Relaxed) == numbers.1.load(Ordering::Relaxed) {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        });
        std::thread::spawn(move || {
            while let Ok(task) = inbox.recv() {
                let task = inbox.try_iter().last().unwrap_or(task);
                current.store(task.number, Ordering::Relaxed);
                _ = outbox.send(task.run(&mut engine));
            }
        });
        Self { tasks, answers, latest }
    }

    /// Passes on the session's task, and waits a moment for the answer so that quick ones come before the next key.
    fn exchange(&self, table: &mut Table, screen: &mut Screen) -> Result<(), Error> {
        loop {
            if let Some(task) = table.tutor.take_task() {
                self.latest.store(task.number, Ordering::Relaxed);
                _ = self.tasks.send(task);
            }
            match self.answers.recv_timeout(if table.tutor.is_busy { 5 * TICKS[0] } else { Duration::ZERO }) {
                Ok(done) => table.receive(done).unwrap_or_else(|error| screen.refusal = Some(error)),
                Err(mpsc::RecvTimeoutError::Timeout) => return Ok(()),
                Err(mpsc::RecvTimeoutError::Disconnected) => {
                    return Err(Error::usage(message!(AssistantStopped)));
                }
            }
        }
    }
}

/// What can fill the screen.
pub(in crate::cli) trait Activity {
    /// Takes in what has come meanwhile, and says whether more is on its way.
    fn catch_up(&mut self, _: &mut Screen) -> Result<bool, Error> {
        Ok(false)
    }

    /// Draws into a blank buffer.
    fn draw(&self, screen: &mut Screen, buffer: &mut Buffer);

    /// Breaks when the player quits.
    fn handle(&mut self, screen: &mut Screen, event: &Event) -> ControlFlow<()>;
}

/// A game, with its assistant.
struct Assisted<'a>(&'a mut Table, Background);

impl Activity for Assisted<'_> {
    fn catch_up(&mut self, screen: &mut Screen) -> Result<bool, Error> {
        self.1.exchange(self.0, screen).map(|()| self.0.tutor.is_busy)
    }

    fn draw(&self, screen: &mut Screen, buffer: &mut Buffer) {
        screen.draw(self.0, buffer);
    }

    fn handle(&mut self, screen: &mut Screen, event: &Event) -> ControlFlow<()> {
        screen.handle(self.0, event)
    }
}

pub(in crate::cli) fn can_fill(console: &Console) -> bool {
    console.terminal().is_some() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub(in crate::cli) fn play(table: &mut Table, console: &Console) -> Result<Exit, Halt> {
    run(&mut Assisted(table, Background::start()), console)
}

pub(in crate::cli) fn run(activity: &mut dyn Activity, console: &Console) -> Result<Exit, Halt> {
    // A terminal that has closed is no terminal any more, and every write to it fails.
    take_turns(activity, console).map_err(|halt| if io::stdout().is_terminal() { halt } else { Halt::Interrupted })
}

fn take_turns(activity: &mut dyn Activity, console: &Console) -> Result<Exit, Halt> {
    let (ending, resumption) = (Signal::ending(), Signal::resumption());
    let (takeover, events, mut is_stale) = (Takeover::new()?, events(), false);
    style::force_color_output(console.theme.color);
    let mut screen = Screen::new(console.theme);
    let (mut backend, mut shown) = (CrosstermBackend::new(BufWriter::new(io::stdout())), Buffer::default());
    while !ending.has_come() {
        if resumption.take() | std::mem::take(&mut is_stale) {
            takeover.renew()?;
            shown = Buffer::default();
        }
        let is_busy = activity.catch_up(&mut screen)?;
        let (width, height) = terminal::size()?;
        let mut next = Buffer::empty(Rect::new(0, 0, width, height));
        if shown.area != next.area {
            backend.clear()?;
            shown = next.clone();
        }
        activity.draw(&mut screen, &mut next);
        // × and ○ may be two columns wide. Drawn last, each is placed by itself and pushes nothing aside.
        let mut changes = shown.diff(&next);
        changes.sort_by_key(|(_, _, cell)| !cell.symbol().is_ascii());
        backend.draw(changes.into_iter())?;
        backend.flush()?;
        shown = next;

        let Ok(event) = events.recv_timeout(TICKS[usize::from(!is_busy)]) else { continue };
        let event = event?;
        match control_key(&event) {
            Some('c') => break,
            Some('d') => return Ok(Exit::Answered),
            Some('l') => shown = Buffer::default(),
            Some('z') => {
                restore();
                signals::suspend();
                is_stale = true;
            }
            _ if activity.handle(&mut screen, &event).is_break() => return Ok(Exit::Answered),
            _ => {}
        }
    }
    Ok(Exit::Interrupted)
}
