//! The JSON of autoplay. The doc comments here become the schema's descriptions.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Chance, VERSION};
use crate::board::Cell;
use crate::bot::{GameResult, Pairs, Style, Tally};
use crate::game::{Layout, LayoutLine};

/// The totals of an autoplay run.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Summary {
    #[schemars(extend("const" = VERSION))]
    version: u32,
    games: u64,
    wins: u64,
    #[schemars(with = "Chance")]
    win_rate: f64,
    /// Wilson's 95% interval for the win rate.
    interval95: [f64; 2],
    /// In all games together, first clicks aside.
    guesses: u64,
    /// With `--goal clicks`: the mean 3BV for each click, over the games won. Null if there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub efficiency: Option<Option<f64>>,
    seconds: f64,
    seed: u64,
    strategy: Contestant,
    /// Whether Ctrl-C ended the run.
    interrupted: bool,
    /// With `--against`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<Against>,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
enum Contestant {
    Own(Style),
    Guest(#[schemars(extend("const" = "bot"))] &'static str),
}

/// How another strategy did on the same boards.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Against {
    strategy: Style,
    wins: u64,
    /// The player's win rate less this strategy's.
    difference: f64,
    /// Agresti and Min's 95% interval for the difference.
    interval95: [f64; 2],
}

impl Against {
    pub fn new(strategy: Style, pairs: &Pairs) -> Self {
        Self { strategy, wins: pairs.rival_wins, difference: pairs.difference(), interval95: pairs.interval95() }
    }
}

impl Summary {
    /// A bot has no `strategy` of ours.
    pub fn new(tally: &Tally, seconds: f64, seed: u64, strategy: Option<Style>, interrupted: bool) -> Self {
        let strategy = strategy.map_or(Contestant::Guest("bot"), Contestant::Own);
        let (Tally { games, wins, guesses, .. }, win_rate, interval95) = (*tally, tally.win_rate(), tally.interval95());
        Self {
            version: VERSION,
            games,
            wins,
            win_rate,
            interval95,
            guesses,
            efficiency: None,
            seconds,
            seed,
            strategy,
            interrupted,
            against: None,
        }
    }
}

/// One game of an autoplay log.
#[derive(Serialize, JsonSchema)]
pub(crate) struct LogLine<'a> {
    #[serde(flatten)]
    layout: LayoutLine,
    /// From 0, as `--skip` counts. `review --game` counts a log's lines from 1.
    game: u64,
    won: bool,
    /// The cells opened at a risk after the first click, in order.
    guesses: &'a [Cell],
    /// With `--bot` or `--no-total`: every cell opened after the first click, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    clicks: Option<&'a [Cell]>,
    /// With `clicks`: whether the player was told the total.
    #[serde(skip_serializing_if = "Option::is_none")]
    knew_total: Option<bool>,
}

impl<'a> LogLine<'a> {
    pub fn new(layout: &Layout, game: u64, record: &'a GameResult) -> Self {
        Self {
            layout: layout.to_line(),
            game,
            won: record.won,
            guesses: &record.guesses,
            clicks: record.clicks.as_deref(),
            knew_total: record.clicks.as_ref().map(|_| record.knew_total),
        }
    }
}
