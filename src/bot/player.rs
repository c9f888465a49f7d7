//! A player. It is told the size, the total and the numbers that come up, and can reach nothing else.

use rand_chacha::ChaCha8Rng;

use crate::board::{Board, Position, Site, Size, Tile};
use crate::clicks::{Goal, Plan, Planner};
use crate::game::below;
use crate::guess::{Choice, Guesser, Reason, Strategy};
use crate::solve::{Analysis, Precision, sat};
use crate::work::Effort;

/// How autoplay plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Style {
    /// One clue at a time, and random guesses
    Rules,
    /// Every forced cell, and random guesses
    Sat,
    /// Every forced cell, then the cell least likely to be a mine
    Safest,
    /// Every forced cell, then the guess most likely to win
    Best,
}

/// What a player does next.
#[derive(Clone, Debug)]
pub(crate) enum Decision<'a> {
    /// Opens cells that it knows to be safe.
    Safe(&'a [Site]),
    /// Opens a cell at a risk, which is NaN for a player that does not count.
    Guess(Choice),
    /// Makes safe clicks.
    Clicks(Plan),
}

#[derive(Debug)]
pub(crate) struct Player {
    style: Style,
    effort: Effort,
    pub(super) knows_total: bool,
    analysis: Analysis,
    guesser: Guesser,
    safe: Vec<Site>,
    /// For a player who wants the fewest clicks, and its flags.
    planner: Option<Planner>,
    flags: Option<Board>,
}

impl Player {
    pub fn new(style: Style, effort: Effort, knows_total: bool) -> Self {
        Self {
            style,
            effort,
            knows_total,
            analysis: Analysis::default(),
            guesser: Guesser::default(),
            safe: Vec::new(),
            planner: None,
            flags: None,
        }
    }

    /// With a goal of clicks, its style decides only the guesses.
    pub fn aiming_at(self, goal: Goal) -> Self {
        Self { planner: (goal == Goal::Clicks).then(Planner::default), ..self }
    }

    pub fn counts_clicks(&self) -> bool {
        self.planner.is_some()
    }

    pub fn start(&mut self, size: Size, mines: usize) {
        let position = Position::new(Board::hidden(size));
        self.flags = self.planner.as_ref().map(|_| position.board().clone());
        self.analysis.load(&if self.knows_total { position.with_mines(mines) } else { position });
    }

    pub fn see(&mut self, opened: impl Iterator<Item = (Site, u8)>) {
        opened.for_each(|(site, number)| self.analysis.field.open(site, number));
    }

    /// Whether the player has worked out that this is a mine.
    pub fn knows_mine(&self, site: Site) -> bool {
        self.analysis.field.state(site).is_mine()
    }

    /// The next move of a game that is not over. `rng` is for the styles that guess at random.
    pub fn decide(&mut self, rng: &mut ChaCha8Rng) -> Decision<'_> {
        const TRUTHFUL: &str = "a real game's clues have a layout";
        if let Some((planner, flags)) = self.planner.as_mut().zip(self.flags.as_mut()) {
            self.analysis.settle_all(&self.effort).expect(TRUTHFUL);
            self.analysis.field.safe.clear();
            if let Some(plan) = planner.plan(&self.analysis, flags) {
                plan.flags.iter().for_each(|&mine| flags[mine] = Tile::Flag);
                return Decision::Clicks(plan);
            }
        }
        let findings = match self.style {
            Style::Rules => self.analysis.field.apply_single_clues().map(|()| None).expect(TRUTHFUL),
            Style::Sat => sat::find_safe(&mut self.analysis.field, &self.effort).map(|()| None).expect(TRUTHFUL),
            _ => self.analysis.find_safe(&self.effort).expect(TRUTHFUL),
        };
        if !self.analysis.field.safe.is_empty() {
            self.safe.clear();
            std::mem::swap(&mut self.safe, &mut self.analysis.field.safe);
            return Decision::Safe(&self.safe);
        }
        let odds = findings.map_or(Precision::Missing, |findings| findings.odds);
        let choice = match self.style {
            Style::Rules | Style::Sat => self.guess_at_random(rng),
            Style::Safest => self.guesser.choose(&self.analysis, odds, Strategy::Safest, &self.effort),
            Style::Best => self.guesser.choose(&self.analysis, odds, Strategy::Best, &self.effort),
        };
        Decision::Guess(choice.expect("a game that is not over has an unknown cell"))
    }

    fn guess_at_random(&self, rng: &mut ChaCha8Rng) -> Option<Choice> {
        let field = &self.analysis.field;
        let site =
            field.grid().sites().filter(|&site| field.state(site).is_unknown()).nth(below(rng, field.unknown()))?;
        Some(Choice { site, risk: f64::NAN, win: None, reason: Reason::Random })
    }
}
