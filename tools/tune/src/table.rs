//! Runs several variants over the same boards, and prints a table of the results.

use super::settings;
use std::io;

use mine_hint::tuning::{Settings, run_in_order};
use mine_hint::{Deal, Layout, Level, Size, Start};

const BATCH: u64 = 50;

#[derive(clap::Args)]
pub(super) struct Trial {
    /// `safest`, or changes to the settings of `best`, such as `deep=false,fifty_fifties=false`; `best` for none
    #[arg(required = true)]
    pub variants: Vec<String>,
    #[arg(long)]
    games: u64,
    #[arg(long)]
    seed: u64,
    #[command(flatten)]
    boards: Boards,
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

/// What is dealt.
#[derive(clap::Args)]
pub(super) struct Boards {
    #[arg(long, default_value = "expert")]
    level: Level,
    #[arg(long, requires = "mines")]
    size: Option<Size>,
    #[arg(long)]
    mines: Option<usize>,
    #[arg(long, default_value = "safe")]
    start: Start,
}

impl Boards {
    pub fn deal(&self) -> io::Result<Deal> {
        let (size, mines) = self.size.zip(self.mines).unwrap_or((self.level.size(), self.level.mines()));
        Deal::new(size, mines, self.start, None).map_err(io::Error::other)
    }
}

/// A sum over games, and the sum of the squares.
#[derive(Clone, Copy, Default)]
struct Moments(f64, f64);

impl Moments {
    fn add(&mut self, other: Self) {
        *self = Self(self.0 + other.0, self.1 + other.1);
    }

    /// The mean and the reach of its 95% interval, in points.
    fn points(self, games: f64) -> (f64, f64) {
        let mean = self.0 / games;
        (100.0 * mean, 196.0 * ((self.1 / games - mean * mean).max(0.0) / games).sqrt())
    }
}

/// One variant's results.
#[derive(Clone, Copy, Default)]
pub(super) struct Sums {
    wins: Moments,
    estimates: Moments,
    gains: Moments,
    pub seconds: f64,
}

impl Sums {
    /// A game's result, the same with less luck in it, and how much better that is than the first variant's.
    pub fn add(&mut self, won: bool, estimate: f64, gain: f64) {
        self.wins.add(Moments(won.into(), won.into()));
        self.estimates.add(Moments(estimate, estimate * estimate));
        self.gains.add(Moments(gain, gain * gain));
    }
}

impl Trial {
    /// Each thread makes a player from the variants' settings, which adds each game to their sums.
    pub fn run<Player: FnMut(&Layout, &mut [Sums])>(
        &self,
        has_wins: bool,
        new_player: impl Fn(&[Settings]) -> Player + Sync,
    ) -> io::Result<()> {
        let deal = self.boards.deal()?;
        let settings = self.variants.iter().map(|text| settings::parse(text)).collect::<io::Result<Vec<Settings>>>()?;
        let new_worker = || {
            let mut play = new_player(&settings);
            move |first: u64| {
                let mut sums = vec![Sums::default(); self.variants.len()];
                (first..self.games.min(first + BATCH)).for_each(|game| play(&deal.layout(self.seed, game), &mut sums));
                sums
            }
        };
        let mut totals = vec![Sums::default(); settings.len()];
        run_in_order(self.threads, (0..self.games).step_by(BATCH as usize), new_worker, |sums: Vec<Sums>| {
            for (total, sums) in totals.iter_mut().zip(sums) {
                total.wins.add(sums.wins);
                total.estimates.add(sums.estimates);
                total.gains.add(sums.gains);
                total.seconds += sums.seconds;
            }
            Ok::<(), io::Error>(())
        })?;

        let games = self.games as f64;
        println!("| Variant | Won | Without luck | Difference | Guessing a game |\n|---|---|---|---|---|");
        for (name, sums) in self.variants.iter().zip(&totals) {
            let rates = [sums.wins, sums.estimates].map(|moments| moments.points(games));
            let [won, estimate] =
                rates.map(|(rate, reach)| if has_wins { format!("{rate:.3} ±{reach:.3}") } else { String::new() });
            let ((gain, reach), time) = (sums.gains.points(games), 1e3 * sums.seconds / games);
            println!("| `{name}` | {won} | {estimate} | {gain:+.3} ±{reach:.3} | {time:.2} ms |");
        }
        Ok(())
    }
}
