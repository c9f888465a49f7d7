//! A won game's clicks, beside those of the planner, which plays the same board without seeing the mines.

use std::cmp::Reverse;

use super::Review;
use crate::board::Cell;
use crate::clicks::network::Network;
use crate::clicks::{LARGEST_GAME, play_through};
use crate::game::{Actor, Game, Layout, Move, State};
use crate::order::Order;

/// A place is the cells up to this far from its middle.
const REACH: usize = 2;
/// So many places are named, of those that cost at least so many clicks.
const PLACES: usize = 3;
const LEAST_COST: usize = 2;
/// A click, in the units in which it is shared among cells.
const CLICK: i32 = 1 << 12;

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
    /// How many clicks the player made there, and how many would have done the same.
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
        let moves = || replay.moves().zip(replay.actors()).map(|((click, _), by)| (click, by != Actor::Rules));
        let spent = spread(replay.layout(), moves());
        let needed = spread(replay.layout(), planned.iter().map(|&click| (click, true)));

        let cost = |cell: &Cell| {
            size.within(*cell, REACH).map(|near| spent[size.index(near)] - needed[size.index(near)]).sum::<i32>()
        };
        let mut places: Vec<CostlyPlace> = Vec::new();
        for _ in 0..PLACES {
            let free = size.cells().filter(|&cell| places.iter().all(|place| place.cell.distance(cell) > 2 * REACH));
            let Some(cell) = free.max_by_key(cost) else { break };
            let is_there = |click: &Move| click.cell().distance(cell) <= REACH;
            let chords = planned.iter().filter(|click| is_there(click) && matches!(click, Move::Chord(_)));
            let chords: Vec<Cell> = chords.map(|click| click.cell()).collect();
            let clicks = moves().filter(|(click, counts)| *counts && is_there(click)).count();
            let saved = usize::try_from((cost(&cell) + CLICK / 2) / CLICK).unwrap_or(0);
            places.push(CostlyPlace {
                cell,
                click: review.clicks.iter().position(|click| is_there(&click.action)).unwrap_or(0),
                clicks,
                planned: clicks.saturating_sub(saved).max(chords.len()),
                chords,
            });
        }
        places.retain(|place| place.clicks >= place.planned + LEAST_COST);
        places.order_by_key(|place| Reverse(place.clicks - place.planned));
        Some(Self { planned: planned.len(), places })
    }
}

/// The clicks that each cell took, of the moves that count. A click is shared among the cells that it opened, so that
/// the same cells cost the same from whichever side they are opened. One that opened none stays where it was made.
fn spread(layout: &Layout, moves: impl Iterator<Item = (Move, bool)>) -> Vec<i32> {
    let (size, mut game) = (layout.size(), Game::new(layout));
    let mut shares = vec![0; size.area()];
    for (click, counts) in moves {
        let progress = game.progress();
        game.apply(click).expect("the moves are on this board");
        if counts {
            let opened: Vec<Cell> = game.cells_opened_since(progress).collect();
            let cells = if opened.is_empty() { vec![click.cell()] } else { opened };
            cells.iter().for_each(|&cell| shares[size.index(cell)] += CLICK / cells.len() as i32);
        }
    }
    shares
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_opening_costs_the_same_wherever_it_is_clicked() {
        let layout: Layout = "........\n........\n.......*".parse().unwrap();
        let shares = |moves: &[&str]| spread(&layout, moves.iter().map(|click| (click.parse().unwrap(), true)));
        assert_eq!(shares(&["open r1c1"]), shares(&["open r1c8"]));
        assert_eq!(shares(&["flag r3c8", "open r1c1"])[23], CLICK);
    }
}
