//! The full screen's own state, and what keys and the mouse do.

use std::ops::ControlFlow;

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};

use super::table::Table;
use crate::board::{Cell, Error, Size};
use crate::session::{PlayAction, StudyAction, Tutor, TutorAction};
use crate::show::Theme;

/// How many cells a turn of the wheel scrolls.
const WHEEL: isize = 3;

#[derive(Debug)]
pub(in crate::cli) struct Screen {
    pub theme: Theme,
    pub cursor: Cell,
    /// The cell at the top left of the window.
    pub corner: Cell,
    /// Whether the window keeps the cursor in view. The mouse lets go of it.
    pub following: bool,
    /// The number whose 3x3 is lit.
    pub held: Option<Cell>,
    /// Why the last action was refused.
    pub refusal: Option<Error>,
    /// The lines of the message that have been scrolled past.
    pub read: usize,
    /// Where things were last drawn.
    pub cells: Rect,
    pub pitch: u16,
    pub face: Rect,
}

impl Screen {
    pub fn new(theme: Theme) -> Self {
        let origin = Cell::new(0, 0);
        Self {
            theme,
            cursor: origin,
            corner: origin,
            following: true,
            held: None,
            refusal: None,
            read: 0,
            cells: Rect::ZERO,
            pitch: 3,
            face: Rect::ZERO,
        }
    }

    /// Breaks when the player quits.
    pub fn handle(&mut self, table: &mut Table, event: &Event) -> ControlFlow<()> {
        let action = match *event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(&table.tutor, key)?,
            Event::Mouse(mouse) => self.mouse(table.tutor.play.round.size(), mouse),
            _ => None,
        };
        let Some(action) = action else { return ControlFlow::Continue(()) };
        let is_press = matches!(action, TutorAction::Play(PlayAction::Click { .. } | PlayAction::Chord { .. }));
        let is_step = matches!(action, TutorAction::Study(_));
        (self.refusal, self.read) = (table.act(action).err(), 0);
        let tutor = &table.tutor;
        if is_press && self.refusal.is_some() {
            self.held = tutor.shown().number(self.cursor).map(|_| self.cursor);
        }
        // The next layout may be smaller.
        self.cursor = tutor.clicked().filter(|_| is_step).unwrap_or(moved(tutor.play.round.size(), self.cursor, 0, 0));
        ControlFlow::Continue(())
    }

    fn key(&mut self, tutor: &Tutor, key: KeyEvent) -> ControlFlow<(), Option<TutorAction>> {
        let (symbol, cell, marks, odds) =
            (self.steer(tutor.play.round.size(), key)?, self.cursor, tutor.marks, tutor.odds);
        ControlFlow::Continue(symbol.and_then(|symbol| match symbol {
            ' ' => Some(TutorAction::Play(PlayAction::Click { cell })),
            'f' => Some(TutorAction::Play(cycle(cell))),
            'm' => Some(TutorAction::Show { marks: !marks, odds }),
            'o' => Some(TutorAction::Show { marks, odds: !odds }),
            'e' => Some(TutorAction::Explain(cell)),
            key => command(&key.to_string()),
        }))
    }

    /// Moves the cursor or the message, or breaks to quit. Any other key is given back in lower case, and Enter as a space.
    pub(super) fn steer(&mut self, size: Size, key: KeyEvent) -> ControlFlow<(), Option<char>> {
        (self.held, self.refusal, self.following) = (None, None, true);
        let is_shifted =
            key.modifiers.contains(KeyModifiers::SHIFT) || key.code.as_char().is_some_and(char::is_uppercase);
        let (far, cell) = (if is_shifted { 10 } else { 1 }, self.cursor);
        match key.code.as_char().map_or(key.code, |symbol| KeyCode::Char(symbol.to_ascii_lowercase())) {
            // With Ctrl or Alt, a letter is another key.
            KeyCode::Char(_) if !(key.modifiers - KeyModifiers::SHIFT).is_empty() => {}
            KeyCode::Char('q') => return ControlFlow::Break(()),
            KeyCode::Up | KeyCode::Char('k') => self.cursor = moved(size, cell, -far, 0),
            KeyCode::Down | KeyCode::Char('j') => self.cursor = moved(size, cell, far, 0),
            KeyCode::Left | KeyCode::Char('h') => self.cursor = moved(size, cell, 0, -far),
            KeyCode::Right | KeyCode::Char('l') => self.cursor = moved(size, cell, 0, far),
            KeyCode::PageDown | KeyCode::Tab => self.read += 2,
            KeyCode::PageUp | KeyCode::BackTab => self.read = self.read.saturating_sub(2),
            KeyCode::Enter => return ControlFlow::Continue(Some(' ')),
            code => return ControlFlow::Continue(code.as_char()),
        }
        ControlFlow::Continue(None)
    }

    fn mouse(&mut self, size: Size, mouse: MouseEvent) -> Option<TutorAction> {
        if mouse.kind == MouseEventKind::Down(MouseButton::Left) && self.face.contains((mouse.column, mouse.row).into())
        {
            return Some(TutorAction::Play(PlayAction::New));
        }
        Some(TutorAction::Play(match self.point(size, mouse)? {
            MouseButton::Left => PlayAction::Click { cell: self.cursor },
            MouseButton::Middle => PlayAction::Chord { cell: self.cursor },
            MouseButton::Right => cycle(self.cursor),
        }))
    }

    /// Scrolls, or puts the cursor on a cell and gives the button that was pressed there.
    pub(super) fn point(&mut self, size: Size, mouse: MouseEvent) -> Option<MouseButton> {
        let (down, right) = match mouse.kind {
            MouseEventKind::Down(button) => {
                // The board must not slide under the pointer.
                self.following = false;
                self.cursor =
                    self.cell_at(Position::new(mouse.column, mouse.row)).filter(|&cell| size.contains(cell))?;
                return Some(button);
            }
            MouseEventKind::ScrollUp => (-WHEEL, 0),
            MouseEventKind::ScrollDown => (WHEEL, 0),
            MouseEventKind::ScrollLeft => (0, -WHEEL),
            MouseEventKind::ScrollRight => (0, WHEEL),
            MouseEventKind::Up(_) => {
                self.held = None;
                return None;
            }
            MouseEventKind::Drag(_) | MouseEventKind::Moved => return None,
        };
        let (down, right) = if mouse.modifiers.contains(KeyModifiers::SHIFT) { (right, down) } else { (down, right) };
        (self.corner, self.following) = (moved(size, self.corner, down, right), false);
        None
    }

    fn cell_at(&self, at: Position) -> Option<Cell> {
        let (down, across) = self.cells.contains(at).then(|| (at.y - self.cells.y, at.x - self.cells.x))?;
        Some(Cell::new(self.corner.row + usize::from(down), self.corner.col + usize::from(across / self.pitch)))
    }
}

/// The actions that need no cell, by their keys or their typed names.
pub(super) fn command(name: &str) -> Option<TutorAction> {
    Some(match name {
        "n" | "nudge" => TutorAction::Nudge,
        "a" | "move" => TutorAction::Assist,
        "c" | "clicks" => TutorAction::SwitchGoal,
        "u" | "undo" => TutorAction::Play(PlayAction::Undo),
        "r" | "new" => TutorAction::Play(PlayAction::New),
        "t" | "retry" => TutorAction::Play(PlayAction::Retry),
        "p" | "here" => TutorAction::PlayFromHere,
        "," | "<" | "back" => TutorAction::Study(StudyAction::Back),
        "." | ">" | "next" => TutorAction::Study(StudyAction::Forward),
        "x" | "mistake" => TutorAction::Study(StudyAction::Mistake),
        "v" | "verdict" => TutorAction::Study(StudyAction::Ending),
        _ => return None,
    })
}

fn cycle(cell: Cell) -> PlayAction {
    PlayAction::Flag { cell, questions: true, chords_a_number: false }
}

pub(super) fn moved(size: Size, cell: Cell, down: isize, right: isize) -> Cell {
    Cell::new(
        cell.row.saturating_add_signed(down).min(size.height() - 1),
        cell.col.saturating_add_signed(right).min(size.width() - 1),
    )
}
