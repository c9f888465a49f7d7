//! A board that a player is asking about, and changes by hand.

use serde::{Deserialize, Serialize};

use crate::board::{Board, Cell, Count, Error, Level, Observation, Placement, Sides, Size, Tile};

/// Undo goes back this many changes, or fewer once their boards hold this many cells.
const MOST_UNDONE: usize = 100;
const MOST_CELLS_KEPT: usize = 100_000;

/// The board as it has been given and changed. A browser's history keeps it, so its saved form must go on loading.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draft {
    #[serde(flatten)]
    pub seen: Observation,
    pub picture: Option<Backdrop>,
}

/// The picture that a draft was read from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub(crate) struct Backdrop {
    /// What the front end keeps its file as.
    pub name: String,
    pub placement: Placement,
    /// The board as it was read.
    pub tiles: Vec<String>,
    /// The groups of unseen cells that look the same, so that one answer holds for a group.
    #[serde(default)]
    #[schemars(!default)]
    pub look_alikes: Vec<Vec<Cell>>,
}

impl Draft {
    fn new(seen: Observation) -> Self {
        Self { seen, picture: None }
    }

    /// What was read from a file of this name, which is a picture if the board has a placement.
    pub fn read(seen: Observation, name: String, placement: Option<Placement>, look_alikes: Vec<Vec<Cell>>) -> Self {
        Self { picture: placement.map(|placement| Backdrop { name, placement, tiles: seen.rows(), look_alikes }), seen }
    }

    /// A cell and the unseen ones that look like it, which are asked about no more.
    fn take_look_alikes(&mut self, cell: Cell) -> Vec<Cell> {
        let groups = self
            .picture
            .iter_mut()
            .flat_map(|picture| picture.look_alikes.extract_if(.., |group| group.contains(&cell)));
        groups.flatten().filter(|other| self.seen.unseen.contains(other)).chain([cell]).collect()
    }

    /// A level's hidden board.
    pub fn blank(level: Level) -> Self {
        let count = Some(Count::Total(level.mines()));
        Self::new(Observation { count, ..Observation::new(Board::hidden(level.size())) })
    }
}

#[derive(Clone, Debug, Deserialize, schemars::JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum EditAction {
    /// Puts a flag on a hidden cell or takes it off, as in the game. The total stays.
    Flag {
        cell: Cell,
    },
    /// Says what a cell showed all along, and so what its look-alikes do. The game's counter stays, so a flag changes the total.
    Correct {
        cell: Cell,
        #[schemars(with = "String")]
        tile: Tile,
    },
    /// Writes over some cells in one change, which for each may be either of those.
    Put {
        cells: Vec<Cell>,
        #[schemars(with = "String")]
        tile: Tile,
    },
    /// Keeps what lies in the top left corner.
    Resize {
        width: usize,
        height: usize,
    },
    /// Starts over with a level's hidden board.
    Blank {
        #[schemars(with = "String")]
        level: Level,
    },
    Total {
        mines: Option<usize>,
    },
    Counter {
        left: Option<i64>,
    },
    /// Says past which sides the board goes on.
    Crop {
        #[schemars(with = "Vec<String>")]
        sides: Sides,
    },
    /// Answers the draft's open question with a yes.
    Confirm,
    /// Answers it with a no: the board does go on, or that is not its total.
    Deny,
    Undo,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Edit {
    draft: Draft,
    /// The drafts before it, the latest last.
    earlier: Vec<Draft>,
}

impl Edit {
    pub fn new(draft: Draft) -> Self {
        Self { draft, earlier: Vec::new() }
    }

    /// Goes on from an earlier session, if there is one.
    pub fn after(earlier: Option<Self>, draft: Draft) -> Self {
        let mut edit = earlier.unwrap_or_else(|| Self::new(draft.clone()));
        edit.replace(draft);
        edit
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Goes on with another draft. Undo leads back to this one.
    fn replace(&mut self, draft: Draft) {
        if draft == self.draft {
            return;
        }
        self.earlier.push(std::mem::replace(&mut self.draft, draft));
        let cells = |drafts: &[Draft]| drafts.iter().map(|draft| draft.seen.board.size().area()).sum::<usize>();
        while self.earlier.len() > MOST_UNDONE || self.earlier.len() > 1 && cells(&self.earlier) > MOST_CELLS_KEPT {
            self.earlier.remove(0);
        }
    }

    pub fn apply(&mut self, action: EditAction) -> Result<(), Error> {
        let mut draft = self.draft.clone();
        let (size, seen) = (draft.seen.board.size(), &mut draft.seen);
        match action {
            EditAction::Flag { cell } => flag(seen, size.check(cell)?),
            EditAction::Correct { cell, tile } => {
                for cell in draft.take_look_alikes(size.check(cell)?) {
                    correct(&mut draft.seen, cell, tile);
                }
            }
            EditAction::Put { cells, tile } => {
                for cell in cells {
                    put(seen, size.check(cell)?, tile);
                }
            }
            EditAction::Resize { width, height } => draft = Draft::new(resized(seen, Size::new(width, height)?)),
            EditAction::Blank { level } => draft = Draft::blank(level),
            EditAction::Total { mines } => seen.count = mines.map(Count::Total),
            EditAction::Counter { left } => seen.count = left.map(Count::Left),
            EditAction::Crop { sides } => seen.set_cropped(sides),
            EditAction::Confirm => {
                if let Some((confirmed, _)) = seen.confirmed() {
                    *seen = confirmed;
                }
            }
            EditAction::Deny if seen.cropped.any() => seen.set_cropped(seen.cropped),
            EditAction::Deny => seen.count = None,
            EditAction::Undo => {
                self.draft = self.earlier.pop().unwrap_or(draft);
                return Ok(());
            }
        }
        self.replace(draft);
        Ok(())
    }
}

fn flag(seen: &mut Observation, cell: Cell) {
    let (tile, change) = match seen.board[cell] {
        Tile::Hidden if !seen.unseen.contains(&cell) => (Tile::Flag, -1),
        Tile::Flag => (Tile::Hidden, 1),
        _ => return,
    };
    seen.board[cell] = tile;
    if let Some(Count::Left(left)) = &mut seen.count {
        *left = left.saturating_add(change);
    }
}

fn correct(seen: &mut Observation, cell: Cell, tile: Tile) {
    seen.board[cell] = tile;
    seen.unseen.retain(|&other| other != cell);
}

/// Nothing tells a flag that the counter has taken off from one that is new, so a total that came from the counter is
/// in doubt once the flags change. Only a number cannot have become a flag in the game.
fn put(seen: &mut Observation, cell: Cell, tile: Tile) {
    let before = seen.board[cell];
    let changes_a_flag = (before == Tile::Flag) != (tile == Tile::Flag);
    if let Some(count @ Count::Left(_)) = seen.count
        && changes_a_flag
        && !before.is_open()
        && !seen.unseen.contains(&cell)
    {
        seen.count = count.total(&seen.board).map(Count::Likely);
    }
    correct(seen, cell, tile);
}

/// A board of another size is another game, or has other flags, so its total is in doubt.
fn resized(seen: &Observation, size: Size) -> Observation {
    if size == seen.board.size() {
        return seen.clone();
    }
    let mut board = Board::hidden(size);
    for cell in size.cells().filter(|&cell| seen.board.size().contains(cell)) {
        board[cell] = seen.board[cell];
    }
    let unseen = seen.unseen.iter().copied().filter(|&cell| size.contains(cell)).collect();
    let count = seen.count.and_then(|count| count.total(&seen.board)).map(Count::Likely);
    Observation { board, unseen, count, ..seen.clone() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edit(rows: &str, count: Count, unseen: &[Cell]) -> Edit {
        let seen =
            Observation { count: Some(count), unseen: unseen.to_vec(), ..Observation::new(rows.parse().unwrap()) };
        Edit::new(Draft::new(seen))
    }

    fn total_after(edit: &mut Edit, action: EditAction) -> Option<usize> {
        edit.apply(action).unwrap();
        edit.draft.seen.position().unwrap().mines()
    }

    #[test]
    fn flagging_keeps_the_total_and_correcting_a_flag_changes_it() {
        let (mut edit, cell) = (edit("F....\n.121.", Count::Left(2), &[]), Cell::new(0, 1));
        assert_eq!(total_after(&mut edit, EditAction::Flag { cell }), Some(3));
        assert_eq!(edit.draft.seen.board[cell], Tile::Flag);
        assert_eq!(total_after(&mut edit, EditAction::Flag { cell }), Some(3));
        assert_eq!(total_after(&mut edit, EditAction::Correct { cell: Cell::new(0, 0), tile: Tile::Hidden }), Some(2));
        assert_eq!(total_after(&mut edit, EditAction::Undo), Some(3));
    }

    #[test]
    fn a_flag_that_may_be_either_puts_the_total_in_doubt_until_it_is_confirmed() {
        let mut edit = edit(".....\n.121.", Count::Left(2), &[]);
        assert_eq!(
            total_after(&mut edit, EditAction::Put { cells: vec![Cell::new(0, 0)], tile: Tile::Clue(1) }),
            Some(2)
        );
        assert_eq!(total_after(&mut edit, EditAction::Put { cells: vec![Cell::new(0, 1)], tile: Tile::Flag }), None);
        assert_eq!(total_after(&mut edit, EditAction::Confirm), Some(2));
    }

    #[test]
    fn the_counter_gives_a_total_once_every_unseen_cell_is_known() {
        let cell = Cell::new(0, 1);
        let mut edit = edit(".....\n.121.", Count::Left(1), &[cell]);
        assert_eq!(total_after(&mut edit, EditAction::Flag { cell }), None);
        assert_eq!(total_after(&mut edit, EditAction::Put { cells: vec![cell], tile: Tile::Flag }), Some(2));
    }

    #[test]
    fn one_answer_holds_for_the_unseen_cells_that_look_alike() {
        let [one, other, odd] = [1, 3, 4].map(|col| Cell::new(0, col));
        let seen = edit(".....\n.121.", Count::Left(0), &[one, other, odd]).draft.seen;
        let placement = Placement { left: 0.0, top: 0.0, cell_width: 9.0, cell_height: 9.0, corners: [[0.0; 2]; 4] };
        let mut edit = Edit::new(Draft::read(seen, String::new(), Some(placement), vec![vec![one, other]]));
        edit.apply(EditAction::Correct { cell: other, tile: Tile::Flag }).unwrap();
        assert_eq!(edit.draft.seen.rows(), [".F.F~", ".121."]);
        edit.apply(EditAction::Correct { cell: one, tile: Tile::Hidden }).unwrap();
        assert_eq!(edit.draft.seen.rows(), ["...F~", ".121."]);
    }

    #[test]
    fn another_size_puts_the_total_in_doubt() {
        let mut edit = edit("F....\n.121.", Count::Total(2), &[]);
        assert_eq!(total_after(&mut edit, EditAction::Resize { width: 5, height: 2 }), Some(2));
        assert_eq!(total_after(&mut edit, EditAction::Resize { width: 6, height: 1 }), None);
        assert_eq!(edit.draft.seen.board.to_string(), "F.....\n");
    }

    #[test]
    fn a_draft_that_the_first_release_kept_opens_whole() {
        let saved = r#"{"board": [".F", "11"], "count": {"mines_left": 0}, "cropped": ["top"], "trustFlags": true,
            "doubts": [{"row": 0, "col": 0}], "picture": {"name": "picture-1", "tiles": [".F", "11"],
            "placement": {"left": 1, "top": 2, "cell_width": 16, "cell_height": 16}}}"#;
        let draft: Draft = serde_json::from_str(saved).unwrap();
        assert_eq!(draft.seen.position().unwrap().to_string(), "cropped: top\nunseen: ~\n~F\n11\n");
        assert_eq!((draft.seen.count, draft.seen.flags), (Some(Count::Left(0)), crate::board::Flags::Trust));
        assert_eq!(serde_json::from_value::<Draft>(serde_json::to_value(&draft).unwrap()).unwrap(), draft);
    }
}
