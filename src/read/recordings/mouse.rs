//! From mouse events to moves, as Windows Minesweeper and its clones read the buttons.
//!
//! The left button opens on its release, and the right one marks on its press. With both down, the first release is a
//! chord and the second is nothing. What a move then does to the board is up to [`Game::apply`].

use std::mem::{replace, take};
use std::time::Duration;

use super::notes::{Mode, Notes};
use super::{Clicks, Pointer, Recording, check_moves};
use crate::board::{Cell, Error};
use crate::game::{Game, Layout, Move, Replay, State};

/// The pointer's place is kept once in this many seconds, and this many times at most.
const POINTER: (f32, usize) = (0.03, 20_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Motion,
    Down(Button),
    Up(Button),
    /// The button goes up if it is down, and down if it is up.
    Change(Button),
    /// The second of the left and right buttons goes down.
    BothDown,
    /// The left button goes down with Shift held, which makes its release a chord.
    ShiftDown,
    /// A flag that was placed before the recording began.
    EarlyFlag,
    ToggleQuestionMarks,
}

/// The events that RMV and EVF number from 1.
pub(super) const NUMBERED: [Event; 12] = [
    Event::Motion,
    Event::Down(Button::Left),
    Event::Up(Button::Left),
    Event::Down(Button::Right),
    Event::Up(Button::Right),
    Event::Down(Button::Middle),
    Event::Up(Button::Middle),
    Event::EarlyFlag,
    Event::BothDown,
    Event::Change(Button::Left),
    Event::Change(Button::Right),
    Event::Change(Button::Middle),
];

/// When an event happened, and where, in pixels from the top left corner of the board.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Moment {
    pub ms: i64,
    pub x: i64,
    pub y: i64,
}

#[derive(Clone, Copy)]
pub(super) struct Settings {
    /// The pixels to a side of a cell. It is above 0.
    pub square: i64,
    pub question_marks: bool,
    /// Whether a left click on a number is a chord.
    pub super_click: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { square: 16, question_marks: false, super_click: false }
    }
}

/// What the buttons are in the middle of.
#[derive(Default)]
struct Buttons {
    /// In the order of [`Button`].
    down: [bool; 3],
    /// The left button has been used for a chord, so its release opens nothing.
    spent: bool,
    /// The right button's press marked nothing. If it becomes a chord, it does not count as a right click.
    idle: bool,
    shift: bool,
}

/// A game that is being played by a recorded mouse.
pub(super) struct Mouse {
    layout: Layout,
    game: Game,
    settings: Settings,
    buttons: Buttons,
    clicks: Clicks,
    flags: usize,
    /// The moves that changed something, with their times.
    moves: Vec<(Move, i64)>,
    /// The times of the first open and of the latest event.
    start: Option<i64>,
    now: i64,
    pointer: Vec<Pointer>,
}

impl Mouse {
    pub fn new(layout: Layout, settings: Settings) -> Self {
        let (game, buttons, clicks) = (Game::new(&layout), Buttons::default(), Clicks::default());
        Self {
            layout,
            game,
            settings,
            buttons,
            clicks,
            flags: 0,
            moves: Vec::new(),
            start: None,
            now: 0,
            pointer: Vec::new(),
        }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn is_over(&self) -> bool {
        self.game.state() != State::Playing
    }

    /// Takes the next event. Those after the end of the game are passed over.
    pub fn feed(&mut self, event: Event, moment: Moment) -> Result<(), Error> {
        if self.is_over() {
            return Ok(());
        }
        self.now = moment.ms;
        self.react(event, self.cell_at(moment))?;
        if let Some(start) = self.start.filter(|_| self.pointer.len() < POINTER.1) {
            let seconds = (moment.ms - start) as f32 / 1000.0;
            let [x, y] = [moment.x, moment.y].map(|pixel| pixel as f32 / self.settings.square as f32);
            self.pointer.extend(
                self.pointer.last().is_none_or(|last| seconds >= last[0] + POINTER.0).then_some([seconds, x, y]),
            );
        }
        // Clicks before the start count only while they have left a flag.
        if self.start.is_none() && self.flags == 0 {
            self.clicks = Clicks::default();
        }
        Ok(())
    }

    fn cell_at(&self, Moment { x, y, .. }: Moment) -> Option<Cell> {
        let index = |pixel: i64| usize::try_from(pixel.div_euclid(self.settings.square)).ok();
        Some(Cell::new(index(y)?, index(x)?)).filter(|&cell| self.layout.size().contains(cell))
    }

    fn react(&mut self, event: Event, cell: Option<Cell>) -> Result<(), Error> {
        let [left, right, _] = self.buttons.down;
        match event {
            Event::Motion => {}
            Event::Change(button) if self.buttons.down[button as usize] => self.react(Event::Up(button), cell)?,
            Event::Change(button) => self.react(Event::Down(button), cell)?,
            Event::Down(Button::Left) | Event::ShiftDown => {
                if !self.set(Button::Left, true) {
                    (self.buttons.spent, self.buttons.shift) = (false, event == Event::ShiftDown);
                }
            }
            Event::Down(Button::Right) => {
                if !self.set(Button::Right, true) {
                    self.buttons.idle = false;
                    if !left {
                        self.right_click(cell)?;
                    }
                }
            }
            Event::Down(Button::Middle) => self.buttons.down[Button::Middle as usize] = true,
            Event::BothDown => self.buttons.down[..2].fill(true),
            Event::Up(Button::Middle) => {
                self.set(Button::Middle, false);
                self.chord(cell.filter(|_| self.start.is_some()))?;
            }
            Event::Up(button) => {
                if self.set(button, false) {
                    let was_idle = take(&mut self.buttons.idle);
                    if left && right {
                        self.clicks.right = self.clicks.right.saturating_sub(was_idle.into());
                        self.buttons.spent = true;
                        self.chord(cell)?;
                    } else if button == Button::Left && !self.buttons.spent {
                        self.left_click(cell)?;
                    }
                }
            }
            Event::EarlyFlag => {
                self.clicks.right += 1;
                if let Some(cell) = cell.filter(|&cell| !self.game.is_flagged(cell)) {
                    self.play(Move::Flag(cell))?;
                }
            }
            Event::ToggleQuestionMarks => self.settings.question_marks ^= true,
        }
        Ok(())
    }

    /// Puts a button down or up, and says whether it was down.
    fn set(&mut self, button: Button, down: bool) -> bool {
        replace(&mut self.buttons.down[button as usize], down)
    }

    fn left_click(&mut self, cell: Option<Cell>) -> Result<(), Error> {
        let on_number = cell.is_some_and(|cell| self.game.number(cell).is_some());
        if self.buttons.shift || self.settings.super_click && on_number {
            return self.chord(cell);
        }
        self.clicks.left += 1;
        cell.map_or(Ok(()), |cell| self.play(Move::Open(cell)))
    }

    /// Takes a hidden cell on to a flag, then to a question mark if those are on, and then back.
    fn right_click(&mut self, cell: Option<Cell>) -> Result<(), Error> {
        self.clicks.right += 1;
        let Some(cell) = cell.filter(|&cell| self.game.number(cell).is_none()) else {
            self.buttons.idle = true;
            return Ok(());
        };
        let questions = self.game.is_questioned(cell) || self.settings.question_marks && self.game.is_flagged(cell);
        self.play(if questions { Move::Question(cell) } else { Move::Flag(cell) })
    }

    fn chord(&mut self, cell: Option<Cell>) -> Result<(), Error> {
        let Some(cell) = cell else { return Ok(()) };
        self.clicks.double += 1;
        self.play(Move::Chord(cell))
    }

    /// Makes a move, and keeps it if it changed something.
    fn play(&mut self, click: Move) -> Result<(), Error> {
        let cell = click.cell();
        let opened = |game: &Game| (game.progress(), game.state());
        let marked = |game: &Game| (game.is_flagged(cell), game.is_questioned(cell));
        let (was_opened, was_marked) = (opened(&self.game), marked(&self.game));
        self.game.apply(click)?;
        if opened(&self.game) != was_opened {
            self.start.get_or_insert(self.now);
        } else if marked(&self.game) != was_marked {
            self.flags = self.flags + usize::from(self.game.is_flagged(cell)) - usize::from(was_marked.0);
        } else {
            return Ok(());
        }
        self.moves.push((click, self.now));
        check_moves(self.moves.len())
    }

    /// The game as it was played.
    pub fn finish(self, form: &'static str, notes: Notes) -> Result<Recording, Error> {
        let since_start = |ms: i64| Duration::from_millis((ms - self.start.unwrap_or(ms)).try_into().unwrap_or(0));
        let mut replay = Replay::new(self.layout.as_played(self.moves.iter().map(|&(click, _)| click))?);
        self.moves.iter().try_for_each(|&(click, ms)| replay.push(click, Some(since_start(ms))))?;
        Ok(Recording {
            form,
            replay,
            seconds: self.start.map(|_| super::recording::seconds(since_start(self.now))),
            clicks: Some(self.clicks),
            mines_may_move: notes.mode == Mode::MovesMines,
            knew_total: true,
            chords_may_be_opens: false,
            warnings: notes.warnings(self.game.state()),
            player: notes.player,
            date: notes.date,
            pointer: self.pointer,
        })
    }
}
