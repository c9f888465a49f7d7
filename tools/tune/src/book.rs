//! Writes the opening commonest position first.
//!
//! Many boards are dealt and played in step. The boards that share a position are a fair sample of its layouts, so
//! each close guess is tried on them. Its playouts are weighed against its score in a deep search.
//! They are whole games, since the network errs most on what pays off late, such as having opened a second corner.

use std::collections::BTreeMap;
use std::io;

use super::playout::Playouts;
use mine_hint::tuning::{
    Analysis, Guesser, MOST_OPENED, Power, Settings, Site, Symmetry, book_key, cells_opened, open, play_safe_cells,
    run_in_order,
};
use mine_hint::{Cell, Deal, Game, Level, Start};

/// How many cells get the deep search, and how many of those get playouts if their scores are this close.
const SEARCHED: usize = 10;
const PLAYED: usize = 4;
const CLOSE: f64 = 0.002;
/// Cells that score within this of each other one reveal ahead are taken for mirror images.
const MIRRORED: f64 = 1e-5;
/// What the deep search has for the price in the settings.
const DEEP_PRICE: f64 = 5e-7;
/// About how far a deep score is from the truth, where two guesses are compared.
const SEARCH_ERROR: f64 = 0.0015;
/// With fewer boards than this, playouts tell less than the search does.
const FEWEST_PLAYOUTS: usize = 25_000;
const BATCH: usize = 250;

/// Prints the book's lines for a level with a safe first click in the corner.
#[derive(clap::Args)]
pub(super) struct Args {
    level: Level,
    /// How many boards are dealt
    #[arg(long)]
    games: u64,
    #[arg(long)]
    seed: u64,
    /// How many positions to write
    #[arg(long)]
    positions: usize,
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

/// The boards that have come to one position, and the guesses that led there.
#[derive(Default)]
struct Cohort {
    games: Vec<u64>,
    guesses: Vec<Site>,
}

impl Args {
    /// A game after some guesses, if it now needs another. The analysis is brought to the same position.
    fn replay(&self, game: u64, guesses: &[Site], analysis: &mut Analysis) -> Option<Game> {
        let layout = Deal::level(self.level, Start::Safe).layout(self.seed, game);
        let mut game = Game::new(&layout);
        game.open(layout.first());
        for guess in guesses.iter().map(Some).chain([None]) {
            analysis.load(&game.visible());
            (cells_opened(&game) <= MOST_OPENED).then(|| play_safe_cells(analysis, &mut game))??;
            if let Some(&site) = guess {
                open(&mut game, site);
            }
        }
        Some(game)
    }

    /// Sorts a cohort's boards by the position that its guesses lead to.
    fn scatter(&self, Cohort { games, guesses }: Cohort, cohorts: &mut BTreeMap<String, Cohort>) {
        let mut analysis = Analysis::default();
        for game in games {
            let key =
                self.replay(game, &guesses, &mut analysis).and_then(|_| book_key(&analysis.field, Symmetry::default()));
            if let Some(key) = key {
                cohorts
                    .entry(key)
                    .or_insert_with(|| Cohort { games: Vec::new(), guesses: guesses.clone() })
                    .games
                    .push(game);
            }
        }
    }

    /// Each board's playout of each guess.
    fn playouts(&self, cohort: &Cohort, sites: &[Site]) -> Vec<Vec<f64>> {
        let new_worker = || {
            let (mut playouts, mut analysis) = (Playouts::new(), Analysis::default());
            move |games: &[u64]| {
                let mut one = |game: u64, site: Site| {
                    let mut game = self.replay(game, &cohort.guesses, &mut analysis).expect("it came here before");
                    playouts.play(&mut analysis, &mut game, site)
                };
                games.iter().map(|&game| sites.iter().map(|&site| one(game, site)).collect()).collect()
            }
        };
        let mut results = Vec::new();
        let Ok(()) = run_in_order(self.threads, cohort.games.chunks(BATCH), new_worker, |batch: Vec<Vec<f64>>| {
            results.extend(batch);
            Ok::<(), std::convert::Infallible>(())
        });
        results
    }

    fn best_guess(&self, cohort: &Cohort, position: &Analysis) -> Option<Site> {
        let scores = deep_scores(position);
        let top = scores.first()?.1;
        let (sites, scores): (Vec<Site>, Vec<f64>) =
            scores.into_iter().take(PLAYED).filter(|score| score.1 > top - CLOSE).unzip();
        if sites.len() < 2 || cohort.games.len() < FEWEST_PLAYOUTS {
            return sites.first().copied();
        }
        let results = self.playouts(cohort, &sites);
        // How much better a guess is than the search's choice: the two estimates, each weighted by its precision.
        let lead = |index: usize| {
            let (count, gains) = (results.len() as f64, results.iter().map(|result| result[index] - result[0]));
            let (mean, square) =
                gains.fold((0.0, 0.0), |sums, gain| (sums.0 + gain / count, sums.1 + gain * gain / count));
            let (variance, expected) = ((square - mean * mean) / count, scores[index] - top);
            let [one, other] = [index, 0].map(|index| name(position, sites[index]));
            let [played, reach, searched] = [mean, 1.96 * variance.sqrt(), expected].map(|share| 100.0 * share);
            eprintln!("{one} over {other}: {played:+.2} ±{reach:.2} in {count} games, {searched:+.2} in the search");
            let trust = SEARCH_ERROR.raised(2) / (SEARCH_ERROR.raised(2) + variance);
            trust * mean + (1.0 - trust) * expected
        };
        let leads = (1..sites.len()).map(|index| (sites[index], lead(index)));
        leads.chain([(sites[0], 0.0)]).max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
    }
}

/// The best ranked cells with their scores in a deep search, best first. Of mirror images only one is kept.
fn deep_scores(position: &Analysis) -> Vec<(Site, f64)> {
    let mut judge = Guesser::new(Settings { price: DEEP_PRICE, list_price: DEEP_PRICE, ..Settings::default() });
    let (mut shallow_scores, mut scores) = (Vec::<f64>::new(), Vec::new());
    for (site, _) in judge.candidates(position).into_iter().take(SEARCHED) {
        let is_new = |shallow: &f64| shallow_scores.iter().all(|other| (other - shallow).abs() > MIRRORED);
        if let Some(shallow) = judge.score(position, site).filter(is_new) {
            shallow_scores.push(shallow);
            scores.extend(judge.deep_score(position, site).map(|score| (site, score)));
        }
    }
    scores.sort_by(|a, b| b.1.total_cmp(&a.1));
    scores
}

fn name(position: &Analysis, site: Site) -> Cell {
    position.field.grid().cell(site).expect("the board is not cropped")
}

pub(super) fn run(args: &Args) -> io::Result<()> {
    let (mut cohorts, mut analysis) = (BTreeMap::new(), Analysis::default());
    args.scatter(Cohort { games: (0..args.games).collect(), guesses: Vec::new() }, &mut cohorts);
    for _ in 0..args.positions {
        let Some(key) = cohorts.iter().max_by_key(|(_, cohort)| cohort.games.len()).map(|(key, _)| key.clone()) else {
            break;
        };
        let mut cohort = cohorts.remove(&key).expect("the key was just found");
        args.replay(cohort.games[0], &cohort.guesses, &mut analysis);
        let site =
            args.best_guess(&cohort, &analysis).ok_or_else(|| io::Error::other(format!("no guess for {key}")))?;
        println!("{key} : {}", name(&analysis, site));
        cohort.guesses.push(site);
        args.scatter(cohort, &mut cohorts);
    }
    Ok(())
}
