//! A won game's clicks, beside those of the planner, which plays the same board without seeing the mines.

use super::Review;
use crate::board::Cell;
use crate::clicks::network::Network;
use crate::clicks::{LARGEST_GAME, play_through};
use crate::game::{Actor, Move, State};

/// A place is the cells up to this far from its middle.
const REACH: usize = 2;
/// So many places are named, of those that cost at least so many clicks.
const PLACES: usize = 3;
const LEAST_COST: i32 = 2;

#[derive(Debug)]
pub(crate) struct Economy {
    /// The planner's clicks, from the same first one. Where it must guess, it opens what the player did next.
    pub planned: usize,
    /// The costliest first. No two overlap.
    pub places: Vec<CostlyPlace>,
}

#[derive(Debug)]
pub(crate) struct CostlyPlace {
    pub cell: Cell,
    /// The index of the first click there.
    pub click: usize,
    /// How many clicks the player made there, and the planner.
    pub clicks: usize,
    pub planned: usize,
    /// The numbers that the planner chorded there.
    pub chords: Vec<Cell>,
}

impl Review {
    /// `None` unless the game was won and its clicks were counted. It is worked out when it is first wanted.
    pub(crate) fn economy(&self) -> Option<&Economy> {
        self.economy.get_or_init(|| Economy::of(self)).as_ref()
    }
}

impl Economy {
    fn of(review: &Review) -> Option<Self> {
        let replay = review.replay.as_ref().filter(|_| review.result == State::Won && review.stats.left.is_some())?;
        let size = Some(replay.layout().size()).filter(|size| size.area() <= LARGEST_GAME)?;
        let opened: Vec<Cell> = replay.game().cells_opened_since(0).collect();
        let planned = play_through(replay.layout(), &opened, &mut Network::best);
        let own: Vec<Move> =
            replay.moves().zip(replay.actors()).filter(|(_, by)| *by != Actor::Rules).map(|one| one.0.0).collect();
        let mut excess = vec![0; size.area()];
        own.iter().for_each(|click| excess[size.index(click.cell())] += 1);
        planned.iter().for_each(|click| excess[size.index(click.cell())] -= 1);

        let cost = |cell: &Cell| size.within(*cell, REACH).map(|near| excess[size.index(near)]).sum::<i32>();
        let mut places: Vec<CostlyPlace> = Vec::new();
        while places.len() < PLACES {
            let free = size.cells().filter(|&cell| places.iter().all(|place| place.cell.distance(cell) > 2 * REACH));
            let Some(cell) = free.max_by_key(cost).filter(|cell| cost(cell) >= LEAST_COST) else { break };
            let is_there = |click: &&Move| click.cell().distance(cell) <= REACH;
            let chords = planned.iter().filter(is_there).filter(|click| matches!(click, Move::Chord(_)));
            places.push(CostlyPlace {
                cell,
                click: review.clicks.iter().position(|click| is_there(&&click.action)).unwrap_or(0),
                clicks: own.iter().filter(is_there).count(),
                planned: planned.iter().filter(is_there).count(),
                chords: chords.map(|click| click.cell()).collect(),
            });
        }
        Some(Self { planned: planned.len(), places })
    }
}
