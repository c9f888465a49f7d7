//! Draws the full screen.
//!
//! East Asian terminals draw × and ○ two columns wide, so each is followed by a space that it may cover.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use unicode_width::UnicodeWidthStr;

use super::input::Screen;
use super::panel;
use crate::board::{Cell, Size};
use crate::message::{Message, message};
use crate::show::{Face, Theme, percent_digits, printable, wrapped};

/// The least width of a message beside the board, and the most that it takes.
const PANEL: (u16, u16) = (30, 64);
/// The least height of a message under the board.
const PANEL_LINES: u16 = 3;

/// The terminal's own colours, which suit its background, light or dark.
const CLUE_COLOURS: [Color; 9] = [
    Color::Reset,
    Color::LightBlue,
    Color::Green,
    Color::Red,
    Color::Magenta,
    Color::Yellow,
    Color::Cyan,
    Color::Reset,
    Color::Reset,
];

pub(super) const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);
const FAINT: Style = Style::new().add_modifier(Modifier::DIM);

/// Black on one of the 256 fixed colours.
pub(super) fn on(shade: u8) -> Style {
    Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(shade))
}

/// Writes what fits, and returns the column after it.
pub(super) fn put(buffer: &mut Buffer, x: u16, y: u16, text: &str, style: Style) -> u16 {
    if buffer.area.contains((x, y).into()) { buffer.set_stringn(x, y, text, usize::MAX, style).0 } else { x }
}

/// What one cell shows.
pub(super) struct Look {
    pub face: Face,
    /// In place of the face's own.
    pub symbol: Option<char>,
    pub chance: Option<f64>,
    pub is_in_proof: bool,
    pub is_clicked: bool,
    pub has_changed: bool,
}

/// All that is drawn under the top line.
pub(super) struct Scene<'a> {
    pub size: Size,
    pub look: &'a dyn Fn(Cell) -> Look,
    /// Whether the board still hides its mines.
    pub is_in_play: bool,
    pub paragraphs: Vec<String>,
    /// Besides those that move and quit.
    pub keys: Vec<(String, Message)>,
}

/// The width of the rows' numbers.
fn labels(size: Size) -> u16 {
    size.height().ilog10() as u16 + 2
}

/// The width of a cell. Cells are narrowed only where that brings the whole board into view.
pub(super) fn pitch(size: Size, width: u16) -> u16 {
    let needed = |pitch: u16| labels(size) + pitch * size.width() as u16;
    if needed(3) <= width || needed(2) > width { 3 } else { 2 }
}

impl Screen {
    /// Draws into a blank buffer.
    pub(super) fn show(&mut self, scene: &Scene<'_>, buffer: &mut Buffer) {
        let (Rect { width, height, .. }, size) = (buffer.area, scene.size);
        let (labels, columns) = (labels(size), size.width() as u16);
        self.pitch = pitch(size, width);
        let shown = columns.min(width.saturating_sub(labels) / self.pitch);
        let right = labels + shown * self.pitch + 2;

        // The board comes first when lines are short, then the message, then the keys.
        let beside = width.saturating_sub(right) >= PANEL.0;
        let keys = self.key_lines(&scene.keys, width);
        let key_count = if height >= 10 + keys.len() as u16 { keys.len() as u16 } else { u16::from(height >= 7) };
        let panel = if beside { 0 } else { PANEL_LINES.min(height.saturating_sub(4) / 2) };
        let rows = (size.height() as u16).min(height.saturating_sub(2 + key_count + panel));
        self.cells = Rect::new(labels, 2, shown * self.pitch, rows);
        self.scroll(size, usize::from(shown), usize::from(rows));

        self.board(scene, buffer);
        let (left, top) =
            if beside { (right, 2) } else { (0, 2 + rows + u16::from(height > 3 + rows + key_count + panel)) };
        let room = (width - left).min(if beside { PANEL.1 } else { u16::MAX });
        self.message(&scene.paragraphs, buffer, Rect::new(left, top, room, height.saturating_sub(top + key_count)));
        for (line, y) in keys.iter().zip(height - key_count..height) {
            line.iter().fold(0, |x, (key, meaning)| {
                let x = put(buffer, x, y, key, BOLD);
                put(buffer, x, y, &format!(" {meaning}  "), Style::new())
            });
        }
    }

    fn scroll(&mut self, size: Size, columns: usize, rows: usize) {
        let place = |corner: usize, cursor: usize, shown: usize, side: usize| {
            let margin = (shown.saturating_sub(1) / 2).min(2);
            let corner = if self.following {
                corner.min(cursor.saturating_sub(margin)).max((cursor + margin + 1).saturating_sub(shown.max(1)))
            } else {
                corner
            };
            corner.min(side - shown.max(1))
        };
        self.corner = Cell::new(
            place(self.corner.row, self.cursor.row, rows, size.height()),
            place(self.corner.col, self.cursor.col, columns, size.width()),
        );
    }

    fn board(&self, scene: &Scene<'_>, buffer: &mut Buffer) {
        let (Rect { x: left, y: top, width, height }, pitch) = (self.cells, usize::from(self.pitch));
        let columns = || (self.corner.col..).zip((left..left + width).step_by(pitch));
        let label_style = |is_at_cursor| if is_at_cursor { BOLD } else { FAINT };
        // A label has only as many digits as leave a gap, except on the tens, which then hide the next one.
        for (col, x) in columns().filter(|&(col, _)| col % 10 != 0 || col < 10usize.pow(pitch as u32 - 1)) {
            let label = if (col + 1) % 10 == 0 { col + 1 } else { (col + 1) % 10usize.pow(pitch as u32 - 1) };
            let text = format!("{:>1$}", label % 10usize.pow(pitch as u32), pitch - 1);
            put(buffer, x, top - 1, &text, label_style(col == self.cursor.col));
        }
        for (row, y) in (self.corner.row..).zip(top..top + height) {
            put(buffer, 0, y, &format!("{:>1$}", row + 1, usize::from(left) - 1), label_style(row == self.cursor.row));
            for (col, x) in columns() {
                let (text, style) = self.cell(scene, Cell::new(row, col));
                put(buffer, x, y, &text, style);
            }
        }
    }

    fn cell(&self, scene: &Scene<'_>, cell: Cell) -> (String, Style) {
        let Look { face, symbol, chance, is_in_proof: in_proof, is_clicked, has_changed: changed } = (scene.look)(cell);
        let lit =
            self.held.is_some_and(|held| held.distance(cell) <= 1) && matches!(face, Face::Hidden | Face::Question);
        let symbol = match face {
            _ if lit => '+',
            Face::Clue(0) => ' ',
            _ => symbol.unwrap_or(self.theme.symbol(face)),
        };
        let text = match (chance.filter(|_| face == Face::Hidden && !lit), in_proof, self.pitch) {
            (_, _, pitch) if is_clicked => format!(">{symbol}{:1$}", "", usize::from(pitch) - 2),
            // Two places always, so that it cannot be taken for a clue. Narrow cells would run their digits together.
            (Some(chance), _, pitch) => {
                let digits = format!("{:0>2}", percent_digits(chance.min(0.99)));
                if pitch == 3 { format!("{digits} ") } else { format!("{digits:.1}_") }
            }
            (None, true, 3) => format!("[{symbol}]"),
            (None, true, _) => format!("{symbol}<"),
            (None, false, _) => format!("{:>1$} ", symbol, usize::from(self.pitch) - 1),
        };
        let colours = match (face, chance) {
            _ if is_clicked && face != Face::Exploded => on(153),
            _ if in_proof => on(221),
            _ if lit => on(255),
            (Face::Guess, _) => on(183),
            (_, Some(chance)) => on(Theme::shade(chance)),
            (Face::Clue(_), _) if changed => on(153),
            (Face::Clue(number), _) => Style::new().fg(CLUE_COLOURS[usize::from(number)]),
            (Face::Safe | Face::WrongFlag, _) if scene.is_in_play => on(114),
            (Face::Mine, _) => on(217),
            (Face::Exploded, _) => on(196),
            (Face::WrongFlag, _) => on(214),
            (Face::Flag, _) => on(if changed { 153 } else { 250 }).fg(Color::Indexed(124)),
            _ => on(if changed { 153 } else { 250 }),
        };
        let mut style = if self.theme.color { colours } else { Style::new() };
        for (modifier, applies) in [
            (Modifier::BOLD, face != Face::Hidden),
            (Modifier::UNDERLINED, changed && (!self.theme.color || face != Face::Clue(0))),
            (Modifier::REVERSED, cell == self.cursor),
        ] {
            style = if applies { style.add_modifier(modifier) } else { style };
        }
        (text, style)
    }

    fn message(&mut self, paragraphs: &[String], buffer: &mut Buffer, area: Rect) {
        let theme = self.theme;
        let refusal = self.refusal.iter().map(|error| theme.say(panel::refusal(error, theme)));
        let paragraphs = refusal.chain(paragraphs.iter().cloned());
        let mut lines = Vec::new();
        for line in
            paragraphs.filter(|text| !text.is_empty()).flat_map(|text| wrapped(&printable(&text), area.width.into()))
        {
            // A file's name may be longer than a line.
            lines.extend(textwrap::wrap(&line, usize::from(area.width).max(1)).into_iter().map(String::from));
        }
        let room = usize::from(area.height);
        self.read = self.read.min(lines.len().saturating_sub(room));
        lines.drain(..self.read);
        if lines.len() > room && room > 1 {
            lines[room - 1] = theme.say(message!(TabForMore));
        }
        lines.iter().zip(area.y..area.bottom()).for_each(|(line, y)| _ = put(buffer, area.x, y, line, Style::new()));
    }

    /// The keys and what they do, on as many lines as it takes.
    fn key_lines(&self, own: &[(String, Message)], width: u16) -> Vec<Vec<(String, String)>> {
        let (moving, quitting) =
            ((self.theme.say(message!(KeyArrows)), message!(KeyMove)), ("q".to_owned(), message!(KeyQuit)));
        let keys = [&[moving], own, &[quitting]].concat();
        let (mut lines, mut used) = (vec![Vec::new()], 0);
        for (key, meaning) in keys {
            let meaning = self.theme.say(meaning);
            let length = key.width() + meaning.width() + 1;
            if used > 0 && used + length > usize::from(width) {
                lines.push(Vec::new());
                used = 0;
            }
            used += length + 2;
            lines.last_mut().expect("there is a first line").push((key, meaning));
        }
        lines
    }
}
