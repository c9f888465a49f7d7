//! What many games say of a player: by level and by week, why games are lost, and what to work on.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Cause, Entry, Logic};
use crate::board::Size;
use crate::order::Order;

/// Advice needs this many games, and a fault that shows this often in them.
const ENOUGH: (usize, usize) = (10, 3);

#[derive(Debug, Default)]
pub(crate) struct Progress {
    /// The one with the most games first.
    pub groups: Vec<Group>,
    pub left_out: LeftOut,
}

/// The games that count for nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub(crate) struct LeftOut {
    /// Further copies of a game.
    pub copies: usize,
    /// Games on a layout that the player had seen.
    pub repeats: usize,
    pub unfinished: usize,
    /// Games in a mode that forgives guesses.
    pub forgiving: usize,
}

/// One player's games on one kind of board.
#[derive(Debug)]
pub(crate) struct Group {
    pub player: Option<String>,
    pub size: Size,
    pub mines: usize,
    pub figures: Figures,
    /// Each week that has games, by its Monday. A game with no date is in none.
    pub weeks: Vec<(time::Date, Figures)>,
    /// The lost games by their cause, the commonest first. Each is an index of the entries, and no cause means forced.
    pub losses: Vec<(Option<Cause>, Vec<usize>)>,
    pub has_enough_games: bool,
    /// The fault that costs the most, and how many wins in a game that is.
    pub most_wins: Option<(Cause, f64)>,
    /// What the most time is spent on, which may be a guess, and how many seconds in a game that is.
    pub most_time: Option<(Option<Logic>, f64)>,
}

/// Only `games`, `wins` and `assisted` count the games that were played with help. Each other figure is null where no
/// game gives it.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[schemars(rename = "ProgressFigures")]
pub(crate) struct Figures {
    pub games: usize,
    pub wins: usize,
    pub assisted: usize,
    /// The share that would have been won if each risk had come out as it does on average.
    pub win_rate_without_luck: Option<f64>,
    /// Of the wins: the least time and the median.
    pub best_seconds: Option<f64>,
    pub usual_seconds: Option<f64>,
    /// The medians of the wins. Efficiency is the 3BV for each click.
    pub bbbv_per_second: Option<f64>,
    pub efficiency: Option<f64>,
}

pub(super) fn median(numbers: impl Iterator<Item = f64>) -> Option<f64> {
    let mut numbers: Vec<f64> = numbers.collect();
    numbers.order_by(f64::total_cmp);
    Some((numbers.get(numbers.len() / 2)? + numbers[(numbers.len() - 1) / 2]) / 2.0)
}

impl Figures {
    /// The win rate without luck, where there are games enough for it to mean something.
    pub fn settled_win_rate(&self) -> Option<f64> {
        self.win_rate_without_luck.filter(|_| self.games - self.assisted >= ENOUGH.0)
    }

    fn of(games: &[&Entry]) -> Self {
        let own: Vec<&Entry> = games.iter().copied().filter(|game| !game.is_assisted).collect();
        let won = || own.iter().filter(|game| game.is_won == Some(true));
        let timed =
            || won().filter_map(|game| Some((game.seconds.filter(|&seconds| seconds > 0.0)?, game.solved as f64)));
        let deserved = own.iter().map(|game| game.deserved).sum::<f64>() / own.len() as f64;
        Self {
            games: games.len(),
            wins: games.iter().filter(|game| game.is_won == Some(true)).count(),
            assisted: games.len() - own.len(),
            win_rate_without_luck: (!own.is_empty()).then(|| deserved.clamp(0.0, 1.0)),
            best_seconds: timed().map(|win| win.0).reduce(f64::min),
            usual_seconds: median(timed().map(|win| win.0)),
            bbbv_per_second: median(timed().map(|(seconds, solved)| solved / seconds)),
            efficiency: median(won().filter_map(|game| Some(game.solved as f64 / game.clicks? as f64))),
        }
    }
}

fn grouped<Key: Ord, Item>(pairs: impl Iterator<Item = (Key, Item)>) -> BTreeMap<Key, Vec<Item>> {
    let mut groups = BTreeMap::<Key, Vec<Item>>::new();
    pairs.for_each(|(key, item)| groups.entry(key).or_default().push(item));
    groups
}

/// Of the things that come often enough, the one whose costs add up to the most, and its cost for each game.
fn costliest<Key: Ord>(costs: impl Iterator<Item = (Key, f64)>, games: usize) -> Option<(Key, f64)> {
    let common = grouped(costs).into_iter().filter(|(_, costs)| games >= ENOUGH.0 && costs.len() >= ENOUGH.1);
    common.map(|(key, costs)| (key, costs.iter().sum::<f64>() / games as f64)).max_by(|a, b| a.1.total_cmp(&b.1))
}

impl Group {
    fn of(entries: &[Entry], indices: &[usize]) -> Option<Self> {
        let games: Vec<&Entry> = indices.iter().map(|&index| &entries[index]).collect();
        let Entry { player, board: [width, height, mines], .. } = games[0];
        let lost = indices.iter().filter(|&&index| entries[index].is_won == Some(false));
        let mut losses = Vec::from_iter(grouped(lost.map(|&index| (entries[index].loss, index))));
        losses.order_by_key(|(_, games)| Reverse(games.len()));
        let weeks = grouped(games.iter().filter_map(|&game| Some((game.week()?, game))));
        Some(Self {
            player: player.clone(),
            size: Size::new(*width, *height).ok()?,
            mines: *mines,
            figures: Figures::of(&games),
            weeks: weeks.into_iter().map(|(monday, games)| (monday, Figures::of(&games))).collect(),
            losses,
            has_enough_games: games.len() >= ENOUGH.0,
            most_wins: costliest(games.iter().flat_map(|game| game.mistakes.iter().copied()), games.len()),
            most_time: costliest(games.iter().flat_map(|game| game.pauses.iter().copied()), games.len()),
        })
    }
}

impl Progress {
    /// Games of the same day must come in the order in which they were played.
    pub fn of(entries: &[Entry]) -> Self {
        let mut order: Vec<usize> = (0..entries.len()).collect();
        order.order_by_key(|&index| entries[index].date());
        let (mut games, mut layouts, mut left_out) = (FxHashSet::default(), FxHashSet::default(), LeftOut::default());
        order.retain(|&index| {
            let entry = &entries[index];
            *match entry.is_won {
                _ if !games.insert(&entry.game) => &mut left_out.copies,
                None => &mut left_out.unfinished,
                _ if !layouts.insert((&entry.player, &entry.layout)) => &mut left_out.repeats,
                _ if entry.mines_may_move => &mut left_out.forgiving,
                _ => return true,
            } += 1;
            false
        });
        let kinds = grouped(order.into_iter().map(|index| ((&entries[index].player, entries[index].board), index)));
        let mut groups: Vec<Group> = kinds.values().filter_map(|indices| Group::of(entries, indices)).collect();
        groups.order_by_key(|group| Reverse(group.figures.games));
        Self { groups, left_out }
    }
}

#[cfg(test)]
mod tests;
