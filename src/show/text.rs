//! A hint for a person: the marked board, a summary, and the odds if asked.

use super::face::whole_percent;
use super::summary::Summary;
use super::{Face, Theme, Window, moves, reasons};
use crate::board::{Count, NO_FLAGS, Position, Tile};
use crate::engine::Answer;
use crate::message::message;

/// Explanations are wrapped to this width, or to a narrower terminal's.
pub(crate) const PROSE_COLUMNS: usize = 100;

/// All that an answer says. `columns` is the terminal's width, if there is one.
pub(crate) fn answer(answer: &Answer, theme: Theme, with_odds: bool, columns: Option<usize>) -> String {
    let reasons = reasons::text(answer, theme, columns.unwrap_or(usize::MAX).min(PROSE_COLUMNS));
    if answer.nudge().is_some() {
        // What was read from a picture is always shown, so that it can be checked.
        let board = answer.placement.map(|_| as_read(&answer.position, theme) + "\n");
        // The reasons say the nudge itself, beside its picture.
        let rest = Summary::new(answer, theme, false).details().into_iter().map(|line| line + "\n");
        return board.unwrap_or_default() + &reasons + &rest.collect::<String>();
    }
    let odds = if with_odds { odds(answer, theme, columns) } else { String::new() };
    let moves = moves::Table::new(answer, theme.words).map(|table| table.text(theme)).unwrap_or_default();
    marked(answer, theme, with_odds) + &odds + &moves + &reasons
}

/// The marked board and its summary. It can be edited and read back.
pub(crate) fn marked(answer: &Answer, theme: Theme, shows_odds: bool) -> String {
    let facts = match counter(answer) {
        Some(counter) => counter + &answer.position.header(),
        None => answer.position.header() + &no_flags(answer).unwrap_or_default(),
    };
    let board = facts + &Window::whole(answer.position.board().size()).faces(theme, |cell| answer.face(cell));
    format!("{board}\n{}\n", Summary::new(answer, theme, shows_odds).into_lines().join("\n"))
}

/// The line for a counter that unseen cells keep from giving a total. A × reads back as a flag, so it is taken off.
fn counter(answer: &Answer) -> Option<String> {
    let (position, Some(Count::Left(left))) = (&answer.position, answer.seen.count) else { return None };
    let unflagged = answer.hint.mine_cells().filter(|&cell| position.board()[cell] != Tile::Flag).count();
    let is_waiting = position.mines().is_none() && !position.cropped().any();
    is_waiting.then(|| format!("mines left: {}\n", left.saturating_sub(unflagged as i64)))
}

/// The line that keeps the × of a board with no flags from reading back as flags.
fn no_flags(answer: &Answer) -> Option<String> {
    let is_needed = answer.position.board().flags() == 0 && answer.hint.mine_cells().next().is_some();
    is_needed.then(|| format!("{NO_FLAGS}\n"))
}

/// The board without marks, in the same form.
pub(crate) fn as_read(position: &Position, theme: Theme) -> String {
    position.header() + &Window::whole(position.board().size()).faces(theme, |cell| Face::unmarked(position, cell))
}

/// The odds as a grid, in bands of columns if a line would be longer than `columns`.
pub(crate) fn odds(answer: &Answer, theme: Theme, columns: Option<usize>) -> String {
    if answer.hint.odds().is_none() {
        return String::new();
    }
    let size = answer.position.board().size();
    let bands = columns.map_or(1, |columns| size.width().div_ceil((columns.saturating_sub(5) / 4).max(1)));
    let band = size.width().div_ceil(bands);
    let mut out = format!("\n{}", theme.say(message!(OddsHeading)));
    for start in (0..size.width()).step_by(band) {
        let window = Window { rows: 0..size.height(), cols: start..size.width().min(start + band) };
        out.push('\n');
        out += &window.wide(theme, |out, cell| match (answer.open_odds(cell), answer.face(cell)) {
            (Some(chance), _) => theme.write(out, Theme::heat(chance), format_args!("{:>4}", whole_percent(chance))),
            (None, face) => {
                let style = if matches!(face, Face::Clue(_)) { Theme::FAINT } else { Theme::style(face) };
                *out += &format!("  {} ", theme.paint(style, theme.symbol(face)));
            }
        });
    }
    out
}
