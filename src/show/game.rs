//! Autoplay for a person: moves, boards in play, and totals.

use rustc_hash::FxHashSet;

use super::{Face, Theme, Window};
use crate::board::Cell;
use crate::bot::{Pairs, Tally, Turn};
use crate::wording::{counted, listed, percent};

/// The cells that a move opened, the clicked one first.
pub(crate) fn changed(turn: &Turn<'_>) -> Vec<Cell> {
    let opened = turn.game.opened_since(turn.before).filter_map(|(site, _)| turn.game.grid().cell(site));
    turn.game.exploded().into_iter().chain(opened).collect()
}

/// One sentence about a move.
pub(crate) fn describe(turn: &Turn<'_>, theme: Theme) -> String {
    let cells = changed(turn);
    let outcome = match (turn.game.exploded(), cells.len()) {
        (Some(_), _) => theme.paint(Theme::BAD, "It is a mine."),
        (None, 1) => {
            format!("It shows {}.", turn.game.opened_since(turn.before).next().map_or(0, |(_, number)| number))
        }
        (None, count) => format!("It opens {count} cells."),
    };
    match turn.guess {
        None if turn.before == 0 => format!("Start at {}. {outcome}", cells[0]),
        None if cells.len() > 6 => format!("Open {} safe cells.", cells.len()),
        None => format!("Open {}: safe.", listed(&cells)),
        Some(choice) => {
            let risk =
                if choice.risk.is_nan() { String::new() } else { format!(", with a risk of {}", percent(choice.risk)) };
            format!(
                "{} {}{risk}. {} {outcome}",
                theme.paint(Theme::NOTICE, "Guess"),
                cells[0],
                theme.say(choice.reason)
            )
        }
    }
}

/// The board after a move, with the mines that the player knows of. The cells that just changed stand out.
pub(crate) fn board(turn: &Turn<'_>, window: &Window, theme: Theme) -> String {
    let (visible, changed) = (turn.game.visible(), changed(turn).into_iter().collect::<FxHashSet<Cell>>());
    window.pointed(theme, |cell| {
        let face = match visible.board()[cell] {
            _ if turn.game.exploded() == Some(cell) => Face::Exploded,
            _ if turn.player.knows_mine(turn.game.grid().site(cell)) => Face::Mine,
            tile => tile.into(),
        };
        (face, changed.contains(&cell))
    })
}

/// "Won 412 of 1000 games: 41.20% (95% interval 38.19% to 44.28%)."
pub(crate) fn totals(tally: &Tally) -> String {
    let (rate, [low, high]) = (100.0 * tally.win_rate(), tally.interval95().map(|end| 100.0 * end));
    let games = counted(tally.games as usize, "game");
    format!("Won {} of {games}: {rate:.2}% (95% interval {low:.2}% to {high:.2}%).", tally.wins)
}

/// How the player did beside a strategy of this name on the same boards.
pub(crate) fn comparison(name: &str, pairs: &Pairs) -> String {
    let (difference, [low, high]) = (100.0 * pairs.difference(), pairs.interval95().map(|end| 100.0 * end));
    let finding = if low <= 0.0 && high >= 0.0 { " These games do not show which is stronger." } else { "" };
    format!(
        "On the same boards {name} won {}: a difference of {difference:+.2} points (95% interval {low:+.2} to {high:+.2}).\n\
         {} won by the player alone, and {} by {name} alone.{finding}",
        pairs.rival_wins,
        counted(pairs.only_player as usize, "board"),
        pairs.only_rival
    )
}
