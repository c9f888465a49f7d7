//! A position to find the move in. It holds no answer: that is proved afresh whenever it is needed.

use serde::{Deserialize, Serialize};

use super::Topic;
use crate::board::{Board, Cell, Error, Mark, Position, Size, Tile};
use crate::coach::{Click, Logic};
use crate::engine::{Answer, Engine, Request};
use crate::explain::NudgeLevel;
use crate::game::Move;
use crate::guess::Strategy;
use crate::message::message;
use crate::solve::Field;

/// What a puzzle's link has after the page's address.
const LINK: &str = "#puzzle=";
/// The most cells of a puzzle.
const LARGEST: usize = 2500;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    /// A whole board, whose flags are all on mines that one number at a time shows.
    pub board: Board,
    pub mines: Option<usize>,
    /// That of its easiest safe cell.
    pub topic: Topic,
}

impl Puzzle {
    pub fn position(&self) -> Position {
        position(self.board.clone(), self.mines)
    }

    /// What a game's counter would show.
    pub fn mines_left(&self) -> Option<usize> {
        self.mines?.checked_sub(self.board.flags())
    }

    /// One of its eight turns and reflections. The first is the puzzle itself.
    pub fn turned(&self, turn: usize) -> Self {
        let old = self.board.size();
        let size = if turn & 4 == 0 { Ok(old) } else { Size::new(old.height(), old.width()) };
        let size = size.expect("both sides have the same limit");
        let tile = |Cell { row, col }| {
            let (row, col) = if turn & 4 == 0 { (row, col) } else { (col, row) };
            let flip = |at: usize, side: usize, bit: usize| if turn & bit == 0 { at } else { side - 1 - at };
            self.board[Cell::new(flip(row, old.height(), 1), flip(col, old.width(), 2))]
        };
        Self { board: Board::from_tiles(size, size.cells().map(tile).collect()), ..*self }
    }

    /// What follows the page's address in its link: the rows, and the total after an `m`. It has no full stop, which
    /// a chat would leave out of the link.
    pub fn link(&self) -> String {
        let total = self.mines.map(|mines| format!("m{mines}")).unwrap_or_default();
        format!("{LINK}{}{total}", self.board.plain_rows().join("-").replace('.', "x"))
    }

    pub fn is_link(text: &str) -> bool {
        text.contains(LINK)
    }
}

pub(super) fn position(board: Board, mines: Option<usize>) -> Position {
    mines.into_iter().fold(Position::new(board), Position::with_mines)
}

impl Engine {
    /// The puzzle that a position makes, if it is whole, not too large, and has a move to find. Of its flags it keeps those
    /// on routine mines, and if `flags_all` is set the other routine mines get one too.
    pub(super) fn puzzle_of(&mut self, seen: &Position, flags_all: bool) -> Option<Puzzle> {
        let size = Some(seen.board().size()).filter(|size| seen.is_whole() && size.area() <= LARGEST)?;
        let mut field = Field::new(&Position::new(seen.board().clone()));
        field.apply_single_clues().ok()?;
        let tile = |cell: Cell| match seen.board()[cell] {
            tile if field.state(field.grid().site(cell)).is_mine() => {
                if flags_all {
                    Tile::Flag
                } else {
                    tile
                }
            }
            Tile::Flag => Tile::Hidden,
            tile => tile,
        };
        let (board, mines) = (Board::from_tiles(size, size.cells().map(tile).collect()), seen.mines());
        let request = Request::new(position(board.clone(), mines)).strategy(Strategy::Safest).verify(false);
        let answer = self.answer_position(&request.nudge(NudgeLevel::Why)).ok()?;
        let topic = match answer.hint.guess() {
            Some(_) => Topic::Guess,
            None => Logic::of(answer.reasons.as_ref()?)?.into(),
        };
        Some(Puzzle { board, mines, topic })
    }

    pub(crate) fn linked_puzzle(&mut self, link: &str) -> Result<Puzzle, Error> {
        let mut read = || {
            let code = link.split_once(LINK)?.1.trim();
            let (rows, total) = code.split_once('m').map_or((code, None), |(rows, total)| (rows, Some(total)));
            let rows: Vec<String> = rows.split('-').map(|row| row.replace('x', ".")).collect();
            let board = crate::read::plain::board(&rows).ok()?;
            self.puzzle_of(&position(board, total.map(str::parse).transpose().ok()?), false)
        };
        read().ok_or_else(|| Error::unreadable(message!(PuzzleLinkDamaged)))
    }

    /// What a review would say of opening a cell.
    pub(crate) fn try_in(&mut self, puzzle: &Puzzle, cell: Cell) -> Result<Click, Error> {
        self.judge(&puzzle.position(), Move::Open(cell), &[cell])
    }

    /// Its marks, with the easiest proof of a safe cell or else the best guess.
    pub(crate) fn solution(&mut self, puzzle: &Puzzle) -> Result<Answer, Error> {
        self.outlook(&puzzle.position())
    }

    /// All its safe cells, or if there are none the guesses that a review finds no fault with.
    pub(crate) fn answers(&mut self, puzzle: &Puzzle) -> Result<Vec<Cell>, Error> {
        let hint = self.solution(puzzle)?.hint;
        let mut answers: Vec<Cell> = hint.safe_cells().collect();
        let is_open_to_guess = |&cell: &Cell| !puzzle.board[cell].is_open() && hint.mark(cell) != Some(Mark::Mine);
        for cell in puzzle.board.size().cells().filter(|cell| hint.guess().is_some() && is_open_to_guess(cell)) {
            answers.extend((!self.try_in(puzzle, cell)?.grade.is_mistake()).then_some(cell));
        }
        Ok(answers)
    }
}
