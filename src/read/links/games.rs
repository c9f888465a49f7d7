//! The whole games in links and saved files, for a review.

use super::{Content, Found, find_all, locate};
use crate::board::{Error, ErrorKind};
use crate::game::Replay;
use crate::read::{Dialect, text};

/// A layout with the clicks that were made on it.
pub(crate) struct LinkedGame {
    pub form: &'static str,
    pub replay: Replay,
    /// Whether the player had the game show its solution after the last click.
    pub gave_up: bool,
    /// Whether the format saves a chord that loses as a click on the mine.
    pub chords_may_be_opens: bool,
}

/// The game in a file, or in each link of a text. `None` leaves the text to the readers of positions.
pub(crate) fn games(text: &str) -> Option<impl Iterator<Item = Result<LinkedGame, Error>>> {
    let mut all = find_all(text).peekable();
    let first = all.peek()?;
    if matches!(first.content, Ok(Content::Position { .. })) || has_grid_beside(text, first) {
        return None;
    }
    Some(all.map(|found| {
        let (format, start) = (found.format, found.span.start);
        let (lack, help) = match found.content(text)? {
            Content::Game(record) if !record.is_bare() => {
                return Ok(LinkedGame {
                    form: format.form,
                    replay: record.replay,
                    gave_up: record.gave_up,
                    chords_may_be_opens: record.chords_may_be_opens,
                });
            }
            Content::Game(_) => ("has mines but no clicks", "to play it, give it to play with `layouts: FILE`"),
            Content::Position { .. } => ("holds a position, not a game", "for a hint, give it to mine-hint alone"),
        };
        Err(locate(Error::usage(format!("the {} {lack}", format.name)).help(help), text, start))
    }))
}

/// A link above or below a grid only says where the grid came from.
fn has_grid_beside(text: &str, link: &Found) -> bool {
    let above = text[..link.span.start].rsplit_once('\n').map_or("", |(above, _)| above);
    let below = text[link.span.end..].split_once('\n').map_or("", |(_, below)| below);
    match text::read(&format!("{above}\n{below}"), &Dialect::default()) {
        Ok(grid) => grid.seen.board.size().width().min(grid.seen.board.size().height()) > 1,
        Err(error) => error.kind() == ErrorKind::GameOver,
    }
}
