//! Measures the difference between ways of guessing, on the same boards.
//!
//! The luck of each guess is taken out of the result, which stays an unbiased win rate and gets a narrower interval.

use std::io;
use std::time::Instant;

use super::playout::risk;
use super::table::{Sums, Trial};
use mine_hint::tuning::{Analysis, Effort, Guesser, Settings, play_safe_cells};
use mine_hint::{Game, Layout, Position, State, Strategy};

/// Plays the same boards with several ways of guessing, and compares each with the first.
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    trial: Trial,
    /// Do not tell the player the total
    #[arg(long)]
    no_total: bool,
}

struct Variant {
    analysis: Analysis,
    guesser: Guesser,
    strategy: Strategy,
}

impl Variant {
    /// Whether the game was won, and an unbiased estimate of the chance of that.
    fn play(&mut self, layout: &Layout, no_total: bool, judge: &mut Guesser, seconds: &mut f64) -> (bool, f64) {
        let (mut game, mut luck, mut estimate) = (Game::new(layout), 0.0, None);
        let effort = Effort::default();
        game.open(layout.first());
        self.analysis.load(&if no_total { Position::new(game.visible().board().clone()) } else { game.visible() });
        while let Some(odds) = play_safe_cells(&mut self.analysis, &mut game) {
            let started = Instant::now();
            let choice = self.guesser.choose(&self.analysis, odds, self.strategy, &effort).expect("a cell is unknown");
            *seconds += started.elapsed().as_secs_f64();
            estimate = estimate.or(choice.win.map(|win| win - luck));
            luck += risk(judge, &mut self.analysis, &mut game, choice.site);
        }
        let won = game.state() == State::Won;
        (won, estimate.unwrap_or(f64::from(won) - luck))
    }
}

pub(super) fn run(Args { trial, no_total }: &Args) -> io::Result<()> {
    trial.run(true, |settings| {
        let variant = |(name, settings): (&String, &Settings)| Variant {
            analysis: Analysis::default(),
            guesser: Guesser::new(settings.clone()),
            strategy: if name == "safest" { Strategy::Safest } else { Strategy::Best },
        };
        let mut variants: Vec<Variant> = trial.variants.iter().zip(settings).map(variant).collect();
        // Any judge leaves the results unbiased, and a better one leaves less luck in them.
        let mut judge =
            Guesser::new(settings.last().filter(|last| last.network.get().is_some()).cloned().unwrap_or_default());
        move |layout: &Layout, sums: &mut [Sums]| {
            let mut base = None;
            for (variant, sums) in variants.iter_mut().zip(sums) {
                let (won, estimate) = variant.play(layout, *no_total, &mut judge, &mut sums.seconds);
                sums.add(won, estimate, estimate - *base.get_or_insert(estimate));
            }
        }
    })
}
