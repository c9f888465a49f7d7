//! The JSON replays of minesweeper.online, as the site sends them or as JSMinesweeper loads them.
//!
//! Each click lists the cells that it changed, so what the player saw is known without the layout. A replay becomes
//! a [`Record`] when it has the layout or its end gives that away, and a position otherwise.

use std::time::Duration;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::record::{self, Click, Record};
use super::{Content, Format, Found, fields};
use crate::board::{Board, Cell, Error, Size, Tile};
use crate::capped::Capped;
use crate::game::Move;
use crate::read::fault::{FileFormat, damage};
use crate::read::json::Source;
use crate::read::recordings::{MAX_MOVES, check_moves};

const FORMAT: Format = Format { form: "replay", name: FileFormat::FormatSiteReplay };

/// The numbers that each changed cell takes. The first three are its column, its row and its new value.
const CHANGE: usize = 5;
/// The values of a cell, after the numbers 0 to 8.
const MINE_OR_FLAG: u16 = 10;
const FATAL_MINE: u16 = 11;
const WRONG_FLAG: u16 = 12;
/// The values of `state` that mean a lost game.
const LOST: [u8; 2] = [2, 4];

#[derive(Deserialize)]
struct SiteReplay {
    header: Header,
    replay: Capped<SiteClick, MAX_MOVES>,
    /// The value of each cell, column by column.
    #[serde(skip)]
    columns: Vec<u16>,
}

#[derive(Deserialize)]
struct Header {
    #[serde(alias = "sizeX")]
    width: usize,
    #[serde(alias = "sizeY")]
    height: usize,
    mines: usize,
    state: Option<u8>,
}

#[derive(Deserialize)]
struct SiteClick {
    #[serde(rename = "type")]
    kind: u8,
    /// In milliseconds.
    time: Option<f64>,
    x: usize,
    y: usize,
    #[serde(default, rename = "touchCells")]
    changes: Vec<Option<u16>>,
}

/// The second item of the site's list.
#[derive(Deserialize)]
struct SiteBoard {
    #[serde(default)]
    t: Vec<u16>,
}

/// Whether a text is JSON that is meant as a replay, and not as a request or a matrix.
pub(crate) fn is_replay(text: &str) -> bool {
    let has = |key: &str| text.contains(&format!("\"{key}\""));
    match text.trim_start().bytes().next() {
        Some(b'{') => has("header") && has("replay") && !has("board") && !has("layout"),
        Some(b'[') => has("sizeX"),
        _ => false,
    }
}

pub(super) fn find(text: &str) -> Option<Found> {
    is_replay(text).then(|| {
        let source = Source { text, first_line: 1 };
        let replay = if text.trim_start().starts_with('[') { from_site(source) } else { source.parse() };
        Found { format: FORMAT, span: 0..text.len(), content: replay.and_then(content) }
    })
}

/// Reads `[header, board, clicks, ...]`.
fn from_site(source: Source<'_>) -> Result<SiteReplay, Error> {
    let items = source.parse::<Capped<&RawValue, 3>>()?.items;
    let [header, board, clicks] = items[..] else { return Err(damage("it has no list of clicks")) };
    Ok(SiteReplay {
        header: source.value("header", header)?,
        columns: source.value::<SiteBoard>("t", board)?.t,
        replay: source.value("clicks", clicks)?,
    })
}

fn content(SiteReplay { header, replay, columns }: SiteReplay) -> Result<Content, Error> {
    let (size, replay) = (fields::size(header.width, header.height)?, check_moves(replay.len).map(|()| replay.items)?);
    let mut screen = Screen { board: Board::hidden(size), mines: vec![false; size.area()], fatal: None };
    let mut clicks = Vec::new();
    for (number, click) in (1..).zip(&replay) {
        let click = screen.apply(click).map_err(|fault| damage(format!("click {number} {fault}")))?;
        clicks.push(click);
    }
    let is_lost = screen.fatal.is_some() || header.state.is_some_and(|state| LOST.contains(&state));
    let mines = match columns.len() == size.area() {
        true => size.cells().map(|cell| columns[cell.col * size.height() + cell.row] == MINE_OR_FLAG).collect(),
        false => screen.likely_mines(),
    };
    let opens = clicks.iter().any(|(click, _)| matches!(click, Move::Open(_)));

    // The record is used only if playing it ends as the replay does.
    let lists_changes = replay.iter().any(|click| !click.changes.is_empty());
    let ends_alike = |record: &Record| match record.visible() {
        Ok(board) => !is_lost && (!lists_changes || opened(&board).eq(opened(&screen.board))),
        Err(_) => is_lost || !lists_changes,
    };
    if let Ok(record) = Record::new(size, mines, clicks)
        && record.total() == header.mines
        && ends_alike(&record)
    {
        Ok(Content::Game(record))
    } else if is_lost {
        Err(record::lost(screen.fatal))
    } else if !lists_changes && opens {
        Err(damage("its clicks have no touchCells, to say what they opened"))
    } else {
        Ok(Content::Position { board: screen.board, mines: Some(header.mines), warning: None })
    }
}

fn opened(board: &Board) -> impl Iterator<Item = Option<&Tile>> {
    board.tiles().iter().map(|tile| tile.is_open().then_some(tile))
}

/// What the clicks have shown so far.
struct Screen {
    board: Board,
    /// The mines that a loss has shown, in row order.
    mines: Vec<bool>,
    fatal: Option<Cell>,
}

impl Screen {
    /// Makes a click's changes, or says what is wrong with it.
    fn apply(&mut self, click: &SiteClick) -> Result<Click, &'static str> {
        let size = self.board.size();
        let cell = on_board(size, click.x, click.y).ok_or("is outside the board")?;
        let action = match click.kind {
            0 => Move::Open(cell),
            1 => Move::Flag(cell),
            3 => Move::Chord(cell),
            _ => return Err("has a type other than 0, 1 or 3"),
        };
        let (changes, []) = click.changes.as_chunks::<CHANGE>() else {
            return Err("has touchCells that are cut short");
        };
        if action == Move::Flag(cell) {
            self.toggle_flag(cell);
        } else {
            changes.iter().try_for_each(|change| self.change(change).ok_or("has an impossible cell in touchCells"))?;
        }
        Ok((action, click.time.and_then(|time| Duration::try_from_secs_f64(time / 1000.0).ok())))
    }

    fn change(&mut self, &[col, row, value, ..]: &[Option<u16>; CHANGE]) -> Option<()> {
        let size = self.board.size();
        let cell = on_board(size, col?.into(), row?.into())?;
        match value? {
            number @ 0..=8 => self.board[cell] = Tile::Clue(number as u8),
            MINE_OR_FLAG if self.fatal.is_none() => self.toggle_flag(cell),
            MINE_OR_FLAG => self.mines[size.index(cell)] = true,
            FATAL_MINE => (self.mines[size.index(cell)], self.fatal) = (true, self.fatal.or(Some(cell))),
            WRONG_FLAG => self.board[cell] = Tile::Hidden,
            _ => return None,
        }
        Some(())
    }

    fn toggle_flag(&mut self, cell: Cell) {
        self.board[cell] = match self.board[cell] {
            Tile::Hidden => Tile::Flag,
            Tile::Flag => Tile::Hidden,
            open => open,
        };
    }

    /// The mines, if the game is over: those shown and flagged after a loss, or else every cell that is not open.
    fn likely_mines(&self) -> Vec<bool> {
        let is_mine = |(&tile, &shown): (&Tile, &bool)| match self.fatal {
            Some(_) => shown || tile == Tile::Flag,
            None => !tile.is_open(),
        };
        self.board.tiles().iter().zip(&self.mines).map(is_mine).collect()
    }
}

fn on_board(size: Size, col: usize, row: usize) -> Option<Cell> {
    Some(Cell::new(row, col)).filter(|&cell| size.contains(cell))
}
