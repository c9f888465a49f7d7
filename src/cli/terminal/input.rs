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
pub(super) struct Screen {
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
        (self.held, self.refusal, self.following) = (None, None, true);
        let far = if key.modifiers.contains(KeyModifiers::SHIFT) || key.code.as_char().is_some_and(char::is_uppercase) {
            10
        } else {
            1
        };
        let code = key.code.as_char().map_or(key.code, |symbol| KeyCode::Char(symbol.to_ascii_lowercase()));
        let (cell, marks, odds, mut action) = (self.cursor, tutor.marks, tutor.odds, None);
        let step = |down, right| moved(tutor.play.round.size(), cell, down, right);
        match code {
            // With Ctrl or Alt, a letter is another key.
            KeyCode::Char(_) if !(key.modifiers - KeyModifiers::SHIFT).is_empty() => {}
            KeyCode::Char('q') => return ControlFlow::Break(()),
            KeyCode::Up | KeyCode::Char('k') => self.cursor = step(-far, 0),
            KeyCode::Down | KeyCode::Char('j') => self.cursor = step(far, 0),
            KeyCode::Left | KeyCode::Char('h') => self.cursor = step(0, -far),
            KeyCode::Right | KeyCode::Char('l') => self.cursor = step(0, far),
            KeyCode::PageDown | KeyCode::Tab => self.read += 2,
            KeyCode::PageUp | KeyCode::BackTab => self.read = self.read.saturating_sub(2),
            KeyCode::Char(' ') | KeyCode::Enter => action = Some(TutorAction::Play(PlayAction::Click { cell })),
            KeyCode::Char('f') => action = Some(TutorAction::Play(cycle(cell))),
            KeyCode::Char('m') => action = Some(TutorAction::Show { marks: !marks, odds }),
            KeyCode::Char('o') => action = Some(TutorAction::Show { marks, odds: !odds }),
            KeyCode::Char('e') => action = Some(TutorAction::Explain(cell)),
            KeyCode::Char(key) => action = command(&key.to_string()),
            _ => {}
        }
        ControlFlow::Continue(action)
    }

    fn mouse(&mut self, size: Size, mouse: MouseEvent) -> Option<TutorAction> {
        let at = Position::new(mouse.column, mouse.row);
        let (down, right) = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) if self.face.contains(at) => {
                return Some(TutorAction::Play(PlayAction::New));
            }
            MouseEventKind::Down(button) => {
                // The board must not slide under the pointer.
                self.following = false;
                self.cursor = self.cell_at(at).filter(|&cell| size.contains(cell))?;
                return Some(TutorAction::Play(match button {
                    MouseButton::Left => PlayAction::Click { cell: self.cursor },
                    MouseButton::Middle => PlayAction::Chord { cell: self.cursor },
                    MouseButton::Right => cycle(self.cursor),
                }));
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
        "a" | "move" => TutorAction::Play(PlayAction::Assist),
        "u" | "undo" => TutorAction::Play(PlayAction::Undo),
        "r" | "new" => TutorAction::Play(PlayAction::New),
        "t" | "retry" => TutorAction::Play(PlayAction::Retry),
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

fn moved(size: Size, cell: Cell, down: isize, right: isize) -> Cell {
    Cell::new(
        cell.row.saturating_add_signed(down).min(size.height() - 1),
        cell.col.saturating_add_signed(right).min(size.width() - 1),
    )
}
