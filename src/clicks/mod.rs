//! The next clicks for a player who wants to use the fewest. It sees only the visible board.
//!
//! Sampled layouts say what each hidden cell is likely to be worth, and `forecast` works out from that which numbers
//! will be chorded in the rest of the game. `choices` describes each safe chord and open, and the `network` scores them.

pub(crate) mod choices;
mod forecast;
pub(crate) mod network;
#[cfg(test)]
mod tests;

use self::choices::Choice;
use self::forecast::Forecast;
use self::network::Network;
use crate::board::{Board, Cell, Tile};
use crate::game::{Game, Layout, Move, State};
use crate::solve::Analysis;
use crate::work::Effort;

/// What the player is after.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Goal {
    /// To win
    #[default]
    Win,
    /// To win with the fewest clicks
    Clicks,
}

/// The most cells of a board that is played to its end in this way, since each plan looks at them all.
pub(crate) const LARGEST_GAME: usize = 2500;

/// The clicks up to the next that opens something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    /// The mines to flag first.
    pub flags: Vec<Cell>,
    /// An open or a chord.
    pub last: Move,
    /// How many cells it opens itself.
    pub opens: usize,
}

impl Plan {
    pub fn opening(cell: Cell) -> Self {
        Self { flags: Vec::new(), last: Move::Open(cell), opens: 1 }
    }

    pub fn clicks(&self) -> impl Iterator<Item = Move> {
        self.flags.iter().copied().map(Move::Flag).chain([self.last])
    }
}

/// Gives the place of the choice to take.
type Chooser<'a> = &'a mut dyn FnMut(&Network, &[Choice]) -> usize;

/// It keeps buffers from one position to the next, but a plan never depends on them.
#[derive(Debug, Default)]
pub(crate) struct Planner {
    network: Network,
    forecast: Forecast,
}

impl Planner {
    /// `None` if no cell is safe. Every forced cell must have been settled. The board gives the flags.
    pub(crate) fn plan(&mut self, analysis: &Analysis, board: &Board) -> Option<Plan> {
        self.plan_by(analysis, board, &mut Network::best)
    }

    fn plan_by(&mut self, analysis: &Analysis, board: &Board, choose: Chooser<'_>) -> Option<Plan> {
        let (field, grid) = (&analysis.field, analysis.field.grid());
        grid.sites().find(|&site| field.state(site).is_safe() && field.is_visible(site))?;
        self.forecast.update(analysis, board);
        let choices = choices::list(&self.forecast, field, board);
        let site = choices[choose(&self.network, &choices)].site;
        let cell = grid.cell(site)?;
        if field.state(site).is_safe() {
            return Some(Plan::opening(cell));
        }
        let around = || grid.around(site).into_iter();
        let mines = around().filter(|&near| field.state(near).is_mine()).filter_map(|near| grid.cell(near));
        let opens = around().filter(|&near| field.state(near).is_safe()).count();
        Some(Plan { flags: mines.filter(|&mine| board[mine] != Tile::Flag).collect(), last: Move::Chord(cell), opens })
    }
}

/// The clicks with which the planner clears a layout if it is never unlucky. Where it must guess, it is given the first
/// of the `lucky` cells that is still hidden, or else the safest that is no mine.
pub fn play_through(layout: &Layout, lucky: &[Cell], choose: Chooser<'_>) -> Vec<Move> {
    let mut planner = Planner::default();
    let (mut game, mut clicks) = (Game::begun(layout), vec![Move::Open(layout.first())]);
    let (mut analysis, grid) = (Analysis::of(&game.visible()), *game.grid());
    while game.state() == State::Playing {
        analysis.settle_all(&Effort::default()).expect("a real game's clues have a layout");
        let is_clear = |&cell: &Cell| game.number(cell).is_none() && !layout.is_mine(cell);
        let safest =
            || layout.size().cells().filter(is_clear).min_by_key(|&cell| analysis.chance(grid.site(cell)).to_bits());
        let guess = || lucky.iter().copied().find(is_clear).or_else(safest).map(Plan::opening);
        let plan =
            planner.plan_by(&analysis, game.visible().board(), choose).or_else(guess).expect("a clear cell is left");
        let progress = game.progress();
        clicks.extend(plan.clicks().inspect(|&click| _ = game.apply(click)));
        game.opened_since(progress).for_each(|(site, number)| analysis.field.open(site, number));
    }
    clicks
}
