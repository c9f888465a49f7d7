//! Referees someone else's solver. It is sent what a player sees, a line of JSON a turn, and answers with cells.

use serde::{Deserialize, Serialize};

use super::GameResult;
use crate::board::{Cell, Error, Size};
use crate::coach::Tracker;
use crate::game::{Game, Layout, Move, State};
use crate::message::{facts, message};
use crate::work::Effort;

/// The most characters of a request or an answer that a message quotes.
const QUOTED: usize = 200;

facts! {
    /// What a bot has done that ends a run.
    pub(crate) enum Foul {
        BotTimedOut { seconds: u64 },
        BotWroteTooMuch,
        BotClosedOutput,
        BotEnded { status: String },
        BotWroteNoAnswer { cause: String },
        BotAnsweredAnother,
        BotChoseNoCell { row: String, col: String, size: Size },
        BotOpenedNothing,
    }
}

#[derive(Serialize)]
struct Request {
    /// The game's number and the turn's, both from 0, as "12:3".
    id: String,
    board: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mines: Option<usize>,
}

/// Cells to open, or one of our own answers.
#[derive(Deserialize)]
struct Reply {
    id: Option<serde_json::Value>,
    open: Option<Vec<Cell>>,
    forced_safe: Option<Vec<Cell>>,
    guess: Option<Cell>,
}

/// The error for a foul. `reply` is what the bot had written, if anything.
pub(crate) fn foul(fault: Foul, request: &str, reply: Option<&str>) -> Error {
    let quote = |line: &str| {
        let line = line.trim_end();
        line.char_indices().nth(QUOTED).map_or(line.to_owned(), |(end, _)| format!("{}...", &line[..end]))
    };
    Error::usage(fault).within(|foul| match reply {
        Some(reply) => message!(BotExchange { foul, request: quote(request), reply: quote(reply) }),
        None => message!(BotRequest { foul, request: quote(request) }),
    })
}

/// Plays game number `index` to its end. `exchange` takes a request to the bot, and brings back its answer.
pub(crate) fn play<E: From<Error>>(
    layout: &Layout,
    index: u64,
    tells_total: bool,
    mut exchange: impl FnMut(&str) -> Result<String, E>,
) -> Result<GameResult, E> {
    let (mut tracker, mut guesses, mut clicks) =
        (Tracker::new(Game::begun(layout), tells_total), Vec::new(), Vec::new());
    for turn in 0u64.. {
        let game = &tracker.game;
        if game.state() != State::Playing {
            break;
        }
        let (id, board) = (format!("{index}:{turn}"), game.visible().board().plain_rows());
        let request = Request { id: id.clone(), board, mines: tells_total.then(|| game.mines()) };
        let request = serde_json::to_string(&request).expect("a request has only string keys");
        let reply = exchange(&request)?;
        let cells = chosen(&reply, &id, layout.size(), game).map_err(|fault| foul(fault, &request, Some(&reply)))?;
        for cell in cells {
            if !tracker.game.would_open(Move::Open(cell)).is_empty() {
                guesses.extend((!tracker.is_safe(&[cell], &Effort::default())).then_some(cell));
                clicks.push(cell);
                tracker.apply(Move::Open(cell))?;
            }
        }
    }
    Ok(GameResult {
        won: tracker.game.state() == State::Won,
        guesses,
        clicks: Some(clicks),
        efficiency: None,
        knew_total: tells_total,
    })
}

/// The cells that a reply opens, or what is wrong with it.
fn chosen(reply: &str, id: &str, size: Size, game: &Game) -> Result<Vec<Cell>, Foul> {
    let reply: Reply =
        serde_json::from_str(reply).map_err(|fault| Foul::BotWroteNoAnswer { cause: fault.to_string() })?;
    if reply.id.is_some_and(|other| other != id) {
        return Err(Foul::BotAnsweredAnother);
    }
    let safe = reply.forced_safe.filter(|cells| !cells.is_empty());
    let cells = reply.open.or(safe).or(reply.guess.map(|cell| vec![cell])).unwrap_or_default();
    if let Some(Cell { row, col }) = cells.iter().find(|&&cell| !size.contains(cell)) {
        return Err(Foul::BotChoseNoCell { row: row.to_string(), col: col.to_string(), size });
    }
    let is_hidden = |&cell: &Cell| game.number(cell).is_none();
    if cells.iter().any(is_hidden) { Ok(cells) } else { Err(Foul::BotOpenedNothing) }
}
