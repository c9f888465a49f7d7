//! The measures by which players compare boards and games.
//!
//! An *opening* is a connected group of 0s, which one click opens. A *lone* cell is a number with no 0 beside it, so
//! no opening opens it, and an *island* is a connected group of those. *3BV* is the openings plus the lone cells: the
//! fewest clicks that win without a chord. Cells that touch at a corner are connected.

use super::terrain::{Survey, Terrain, groups};
use super::{Actor, Game, Layout, Replay, zini};
use crate::board::Cell;

/// The measures of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Measures {
    pub bbbv: usize,
    /// The part of the 3BV that the player cleared.
    pub bbbv_solved: usize,
    pub openings: usize,
    pub islands: usize,
    /// Greedy ZiNi: an estimate of the fewest clicks that win, with flags and chords.
    pub zini: usize,
}

impl Measures {
    pub fn of(replay: &Replay) -> Self {
        let (size, survey, game) = (replay.layout().size(), Survey::new(replay.layout()), replay.game());
        let (mut lone, mut lone_open, mut cleared) = (0, 0, vec![true; survey.openings]);
        for cell in size.cells() {
            let is_open = game.number(cell).is_some();
            match survey.kind(cell) {
                Terrain::Zero { opening } => cleared[opening as usize] &= is_open,
                Terrain::Lone => (lone, lone_open) = (lone + 1, lone_open + usize::from(is_open)),
                Terrain::Mine | Terrain::Shore => {}
            }
        }
        Self {
            bbbv: survey.openings + lone,
            bbbv_solved: cleared.iter().filter(|&&is_cleared| is_cleared).count() + lone_open,
            openings: survey.openings,
            islands: groups(size, |cell| survey.kind(cell) == Terrain::Lone).1,
            zini: zini::greedy(replay.layout(), &survey),
        }
    }
}

pub fn bbbv(layout: &Layout) -> usize {
    let survey = Survey::new(layout);
    survey.openings + layout.size().cells().filter(|&cell| survey.kind(cell) == Terrain::Lone).count()
}

/// The 3BV that has been solved for each click so far. It goes by the visible board, so it gives nothing away: a number
/// counts until a 0 turns up beside it.
pub(crate) fn running_efficiency(replay: &Replay, game: &Game) -> Option<f64> {
    let (size, is_zero) = (replay.layout().size(), |cell: Cell| game.number(cell) == Some(0));
    let lone = game.cells_opened_since(0).filter(|&cell| !size.within(cell, 1).any(is_zero)).count();
    let clicks = replay.actors().filter(|&by| by != Actor::Rules).count();
    (game.progress() > 0).then(|| (lone + groups(size, is_zero).1) as f64 / clicks as f64)
}

/// How much of the 3BV has been begun after each move.
pub(crate) fn bbbv_by_move(replay: &Replay) -> Vec<usize> {
    let (survey, mut game) = (Survey::new(replay.layout()), Game::new(replay.layout()));
    let (mut is_begun, mut solved) = (vec![false; survey.openings], 0);
    let after = |(click, _)| {
        let progress = game.progress();
        game.apply(click).expect("a replay's moves are on its board");
        let counts = |&cell: &Cell| match survey.kind(cell) {
            Terrain::Zero { opening } => !std::mem::replace(&mut is_begun[opening as usize], true),
            kind => kind == Terrain::Lone,
        };
        solved += game.cells_opened_since(progress).filter(counts).count();
        solved
    };
    replay.moves().map(after).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Layout, Size};

    fn measures(layout: &str, moves: &[&str]) -> [usize; 5] {
        let mut replay = Replay::new(layout.parse().unwrap());
        moves.iter().for_each(|click| replay.push(click.parse().unwrap(), None).unwrap());
        let Measures { bbbv, bbbv_solved, openings, islands, zini } = Measures::of(&replay);
        [bbbv, bbbv_solved, openings, islands, zini]
    }

    #[test]
    fn chords_clear_a_ring_of_lone_cells_in_fewer_clicks_than_its_3bv() {
        // An open, a flag and a chord clear five cells. The other three take an open and a chord.
        assert_eq!(measures("...\n.*.\n...", &["open r1c1", "open r3c3"]), [8, 2, 0, 1, 5]);
    }

    #[test]
    fn openings_and_islands_connect_at_corners() {
        assert_eq!(measures("..*.*..", &["open r1c1"]), [3, 1, 2, 1, 3]);
        assert_eq!(measures("...*\n....\n....\n*...", &[]), [1, 0, 1, 0, 1]);
        assert_eq!(measures(".*\n*.", &["open r1c2"]), [2, 0, 0, 1, 2]);
    }

    #[test]
    fn an_opening_is_solved_only_when_all_its_zeros_are_open() {
        assert_eq!(measures("....*", &["flag r1c2", "open r1c1"])[..2], [1, 0]);
    }

    #[test]
    fn the_largest_board_of_a_recording_is_measured() {
        // Each block of 3 by 3 has a mine in its middle, so every other cell is lone.
        let size = Size::new(255, 255).unwrap();
        let layout = Layout::new(size, size.cells().filter(|cell| cell.row % 3 == 1 && cell.col % 3 == 1), None);
        let measures = Measures::of(&Replay::new(layout.unwrap()));
        assert_eq!((measures.bbbv, measures.openings, measures.islands), (8 * 85 * 85, 0, 1));
        assert!((measures.bbbv / 8..measures.bbbv / 2).contains(&measures.zini), "{measures:?}");
    }
}
