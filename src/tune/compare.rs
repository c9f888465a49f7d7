//! Measures the difference between ways of guessing, on the same boards.
//!
//! Luck is taken out where it can be. For each guess, a game is credited with the value expected after it, less the
//! value that came. Those terms average zero whatever the values are, so the result stays an unbiased win rate.

use std::io;
use std::time::Instant;

use crate::board::{Level, Position, Size};
use crate::bot::pool::run_in_order;
use crate::game::{Deal, Game, Layout, Start, State};
use crate::guess::{Guesser, Settings, Strategy};
use crate::solve::Analyst;
use crate::work::Effort;

const BATCH: u64 = 200;

/// Plays the same boards with several ways of guessing, and compares each with the first.
#[derive(clap::Parser)]
pub(super) struct Args {
    /// `safest`, or changes to the settings of `best`, such as `depth=2,traps=false`; `best` for none
    #[arg(required = true)]
    variants: Vec<String>,
    #[arg(long)]
    games: u64,
    #[arg(long)]
    seed: u64,
    #[arg(long, default_value = "expert")]
    level: Level,
    #[arg(long, requires = "mines")]
    size: Option<Size>,
    #[arg(long)]
    mines: Option<usize>,
    #[arg(long, default_value = "safe")]
    start: Start,
    /// Do not tell the player the total
    #[arg(long)]
    no_total: bool,
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

struct Variant {
    analyst: Analyst,
    guesser: Guesser,
    strategy: Strategy,
}

impl Variant {
    /// An unbiased estimate of the chance of winning, from one game.
    fn play(&mut self, layout: &Layout, no_total: bool, seconds: &mut f64) -> f64 {
        let (mut game, mut luck) = (Game::new(layout), 0.0);
        let effort = Effort::default();
        game.open(layout.first());
        self.analyst.load(&if no_total { Position::new(game.visible().board().clone()) } else { game.visible() });
        while let Some(odds) = crate::bot::play_safe_cells(&mut self.analyst, &mut game) {
            let started = Instant::now();
            let choice = self.guesser.choose(&self.analyst, odds, self.strategy, &effort).expect("a cell is unknown");
            *seconds += started.elapsed().as_secs_f64();
            if let Some(win) = choice.win {
                return win - luck;
            }
            let progress = game.progress();
            game.open_site(choice.site);
            let shown = game.opened_since(progress).next().map(|(_, number)| number);
            // A value looks only a click or two ahead. This rough chance of winning the rest makes it comparable.
            let rest = 1.0 - 0.45 * self.analyst.field.unknown() as f64 / layout.size().area() as f64;
            luck += rest * self.guesser.lookahead.luck(&self.analyst, choice.site, shown);
            game.opened_since(progress).for_each(|(site, number)| self.analyst.field.open(site, number));
        }
        f64::from(game.state() == State::Won) - luck
    }
}

/// Sums over games: the estimate, its square, the square of its difference from the first variant's, and seconds.
type Sums = [f64; 4];

pub(super) fn run(args: &Args) -> io::Result<()> {
    let (size, mines) = args.size.zip(args.mines).unwrap_or((args.level.size(), args.level.mines()));
    let deal = Deal::new(size, mines, args.start, None).map_err(io::Error::other)?;
    let settings = args.variants.iter().map(|text| super::settings(text)).collect::<Result<Vec<Settings>, _>>()?;
    let new_worker = || {
        let variant = |(name, settings): (&String, &Settings)| {
            let mut guesser = Guesser::default();
            guesser.settings = settings.clone();
            Variant {
                analyst: Analyst::default(),
                guesser,
                strategy: if name == "safest" { Strategy::Safest } else { Strategy::Best },
            }
        };
        let mut variants: Vec<Variant> = args.variants.iter().zip(&settings).map(variant).collect();
        move |first: u64| {
            let mut sums: Vec<Sums> = vec![[0.0; 4]; variants.len()];
            for game in first..args.games.min(first + BATCH) {
                let (layout, mut base) = (deal.layout(args.seed, game), None);
                for (variant, [sum, squares, differences, seconds]) in variants.iter_mut().zip(&mut sums) {
                    let estimate = variant.play(&layout, args.no_total, seconds);
                    (*sum, *squares) = (*sum + estimate, *squares + estimate * estimate);
                    *differences += (estimate - *base.get_or_insert(estimate)).powi(2);
                }
            }
            sums
        }
    };
    let mut totals: Vec<Sums> = vec![[0.0; 4]; settings.len()];
    run_in_order(args.threads, (0..args.games).step_by(BATCH as usize), new_worker, |sums: Vec<Sums>| {
        totals.as_flattened_mut().iter_mut().zip(sums.as_flattened()).for_each(|(total, sum)| *total += sum);
        Ok::<(), io::Error>(())
    })?;

    let games = args.games as f64;
    let reach = |mean: f64, square: f64| 196.0 * ((square - mean * mean).max(0.0) / games).sqrt();
    println!("| Variant | Wins | Difference | Guessing a game |\n|---|---|---|---|");
    for (name, sums) in args.variants.iter().zip(&totals) {
        let [mean, square, differences, seconds] = sums.map(|sum| sum / games);
        let gain = mean - totals[0][0] / games;
        let (wins, difference) = (reach(mean, square), reach(gain, differences));
        println!(
            "| `{name}` | {:.2} ±{wins:.2} | {:+.3} ±{difference:.3} | {:.2} ms |",
            100.0 * mean,
            100.0 * gain,
            1e3 * seconds
        );
    }
    Ok(())
}
