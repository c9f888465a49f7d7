//! Has a deep search review the guesses of several settings, in the same positions.
//!
//! This has hardly any noise, which suits small changes to the search. But the judge shares the network's errors,
//! so it flatters whatever thinks as it does: only whole games can say what the network itself is worth.

use super::playout::show;
use super::settings;
use std::hash::BuildHasher;
use std::io;
use std::time::Instant;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::table::{Sums, Trial};
use mine_hint::tuning::{Analysis, Choice, Effort, Guesser, Settings, Site, open, play_safe_cells};
use mine_hint::{Game, Layout, Strategy};

/// Plays with the first variant, and sums what a judge thinks each other variant's guesses would gain.
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    trial: Trial,
    /// The judge's settings
    #[arg(long, default_value = "list_price=2e-6")]
    judge: String,
}

/// Remembers its scores, since variants agree and first guesses recur.
struct Judge {
    guesser: Guesser,
    known: FxHashMap<(u64, Site), Option<f64>>,
}

impl Judge {
    fn score(&mut self, position: &Analysis, site: Site) -> Option<f64> {
        let key = (FxBuildHasher.hash_one(position.field.states()), site);
        *self.known.entry(key).or_insert_with(|| self.guesser.deep_score(position, site))
    }
}

fn review(layout: &Layout, guessers: &mut [Guesser], judge: &mut Judge, sums: &mut [Sums]) {
    let (mut game, mut analysis, effort) = (Game::new(layout), Analysis::default(), Effort::default());
    let mut gains = vec![0.0; guessers.len()];
    game.open(layout.first());
    analysis.load(&game.visible());
    while let Some(odds) = play_safe_cells(&mut analysis, &mut game) {
        let choose = |(guesser, sums): (&mut Guesser, &mut Sums)| {
            let started = Instant::now();
            let choice = guesser.choose(&analysis, odds, Strategy::Best, &effort).expect("a cell is unknown");
            sums.seconds += started.elapsed().as_secs_f64();
            choice
        };
        let mut choices = guessers.iter_mut().zip(&mut *sums).map(choose);
        // From here on all variants play perfectly.
        let Some(first) = choices.next().filter(|first| first.win.is_none()) else { break };
        let choices: Vec<Choice> = std::iter::once(first).chain(choices).collect();
        for (gain, choice) in gains.iter_mut().zip(&choices).filter(|(_, choice)| choice.site != choices[0].site) {
            let values = judge.score(&analysis, choice.site).zip(judge.score(&analysis, choices[0].site));
            *gain += values.map_or(0.0, |(theirs, ours)| theirs - ours);
        }
        show(&mut analysis, &open(&mut game, choices[0].site));
    }
    sums.iter_mut().zip(gains).for_each(|(sums, gain)| sums.add(false, 0.0, gain));
}

pub(super) fn run(Args { trial, judge }: &Args) -> io::Result<()> {
    let judge: Settings = settings::parse(judge)?;
    trial.run(false, |settings| {
        let mut guessers: Vec<Guesser> = settings.iter().cloned().map(Guesser::new).collect();
        let mut judge = Judge { guesser: Guesser::new(judge.clone()), known: FxHashMap::default() };
        move |layout: &Layout, sums: &mut [Sums]| review(layout, &mut guessers, &mut judge, sums)
    })
}
