//! The clicks that a game could have done without.

use rustc_hash::FxHashSet;

use crate::board::Cell;
use crate::game::{Actor, Game, Move, Replay};

#[derive(Debug, Default)]
pub(crate) struct Waste {
    /// The moves that changed something.
    pub(super) useful: usize,
    /// The flags that no chord used.
    pub(super) unused_flags: usize,
    /// In the order of the game.
    pub chords: Vec<MissedChord>,
}

/// Cells around one number that were opened one after another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MissedChord {
    /// How many of the game's moves came before the first of them.
    pub place: usize,
    pub number: Cell,
    /// The clicks that a chord would have saved, after the flags that it still needed.
    pub saved: usize,
}

impl Waste {
    pub(super) fn of(replay: &Replay) -> Self {
        let moves: Vec<(Move, Actor)> = replay.moves().map(|timed| timed.0).zip(replay.actors()).collect();
        let (mut game, mut waste) = (Game::new(replay.layout()), Self::default());
        let (mut unused, mut counted_up_to) = (FxHashSet::default(), 0);
        for (place, &(action, by)) in moves.iter().enumerate() {
            let (cell, opens) = (action.cell(), !game.would_open(action).is_empty());
            if let Some((chord, opened)) = missed_chord(&game, &moves, place).filter(|_| place >= counted_up_to) {
                waste.chords.push(chord);
                counted_up_to = place + opened;
            }
            let marks = |game: &Game| (game.is_flagged(cell), game.is_questioned(cell));
            let before = marks(&game);
            game.apply(action).expect("a replay's moves are on its board");
            waste.useful += usize::from(by != Actor::Rules && (opens || marks(&game) != before));
            if by.is_player() && game.is_flagged(cell) && !before.0 {
                waste.unused_flags += 1;
                unused.insert(cell);
            } else if before.0 && !game.is_flagged(cell) {
                unused.remove(&cell);
            } else if opens && matches!(action, Move::Chord(_)) {
                waste.unused_flags -=
                    replay.layout().size().neighbours(cell).filter(|near| unused.remove(near)).count();
            }
        }
        waste
    }
}

/// The best chord in place of the player's clicks from `place` on, and how many of those it stands for. Only clicks
/// that left the number with nothing but its mines count, so the player had seen where those are.
fn missed_chord(game: &Game, moves: &[(Move, Actor)], place: usize) -> Option<(MissedChord, usize)> {
    let size = game.grid().size();
    let instead = |number: Cell| {
        let mines = usize::from(game.number(number)?);
        let hidden: Vec<Cell> = size.neighbours(number).filter(|&near| game.number(near).is_none()).collect();
        let mut left: Vec<Cell> = hidden.iter().copied().filter(|&near| !game.is_flagged(near)).collect();
        let needed = mines.checked_sub(hidden.len() - left.len())?;
        let opens = |&&(action, by): &&(Move, Actor)| {
            let known = left.iter().position(|&near| action == Move::Open(near) && by.is_player());
            known.map(|index| left.swap_remove(index)).is_some()
        };
        let opened = moves[place..].iter().take_while(opens).count();
        let saved = opened.checked_sub(needed + 1).filter(|&saved| saved > 0 && left.len() == needed)?;
        Some((MissedChord { place, number, saved }, opened))
    };
    size.neighbours(moves[place].0.cell()).filter_map(instead).max_by_key(|chord| chord.0.saved)
}
