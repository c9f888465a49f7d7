//! What a lost board shows, besides what the player could see before the last click.

use crate::board::{Board, Cell, Error, Tile};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Loss {
    /// The mine that was hit, if the board tells it from the others.
    pub hit: Option<Cell>,
    pub wrong_flags: Vec<Cell>,
    /// How many mines are shown, less the flagged ones.
    pub shown: usize,
    /// Every mine, if those that are shown account for all the numbers.
    pub all_mines: Option<Vec<Cell>>,
    /// What to say to someone who asked for a hint.
    pub error: Error,
}

impl Loss {
    /// `board` is what the player saw. `hits` and `others` are the mines that the game shows, less the flagged ones.
    pub fn new(board: &Board, hits: &[Cell], others: &[Cell], wrong_flags: Vec<Cell>, error: Error) -> Self {
        let size = board.size();
        let mut is_mine: Vec<bool> = board.tiles().iter().map(|&tile| tile == Tile::Flag).collect();
        wrong_flags.iter().for_each(|&cell| is_mine[size.index(cell)] = false);
        hits.iter().chain(others).for_each(|&cell| is_mine[size.index(cell)] = true);
        let is_accounted_for = |cell: Cell| match board[cell] {
            Tile::Clue(number) => {
                size.neighbours(cell).filter(|&near| is_mine[size.index(near)]).count() == usize::from(number)
            }
            // A game that shows only the mine that was hit may have more where no number reaches.
            Tile::Hidden => !others.is_empty() || is_mine[size.index(cell)] || board.touches_a_clue(cell),
            Tile::Flag => true,
        };
        let all_mines = size
            .cells()
            .all(is_accounted_for)
            .then(|| size.cells().filter(|&cell| is_mine[size.index(cell)]).collect());
        // One chord can hit several mines, and those lie around one number.
        let hit = hits.first().copied().filter(|first| hits.iter().all(|other| other.distance(*first) <= 2));
        Self { hit, wrong_flags, shown: hits.len() + others.len(), all_mines, error }
    }
}
