//! Checks the estimated chances of winning against whole games.
//!
//! Positions are put in bands by their estimate. The estimates are calibrated if each band is won as often as it was
//! called. Exact values are left out, since they would only flatter the result.

use super::playout::show;
use super::settings;
use std::io;

use super::table::Boards;
use mine_hint::tuning::{Analysis, Effort, Guesser, Score, Wanted, open, run_in_order};
use mine_hint::{Game, Layout, State, Strategy};

const BANDS: usize = 10;
const BATCH: usize = 50;

/// Plays with `best`, and compares the chances of winning that it gives with how the games end.
#[derive(clap::Args)]
pub(super) struct Args {
    /// Changes to the settings of `best`, as `compare` takes them
    #[arg(default_value = "best")]
    variant: String,
    #[arg(long)]
    games: u64,
    #[arg(long)]
    seed: u64,
    #[command(flatten)]
    boards: Boards,
    /// In place of the guesses, check the first of the ranked moves in every Nth position, with or without a safe cell
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    listed: Option<u64>,
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

#[derive(Clone, Copy, Default)]
struct Band {
    positions: f64,
    called: f64,
    won: f64,
    /// Positions of one game share its result, so their errors are added up before they are squared.
    squared_errors: f64,
}

/// The estimates that were made in a game, and whether it was won. `phase` shifts which positions are listed.
fn play(layout: &Layout, guesser: &mut Guesser, listed: Option<u64>, phase: u64) -> (Vec<f64>, bool) {
    const TRUTHFUL: &str = "a real game's clues have a layout";
    let (mut game, mut analysis, effort) = (Game::new(layout), Analysis::default(), Effort::default());
    let (mut scores, mut turn) = (Vec::new(), phase);
    game.open(layout.first());
    analysis.load(&game.visible());
    while game.state() == State::Playing {
        turn += 1;
        if listed.is_some_and(|every| turn % every == 0) {
            let mut shown = Analysis::default();
            shown.load(&game.visible());
            let odds = shown.prove(&effort).expect(TRUTHFUL).odds;
            let first = guesser.choose(&shown, odds, Strategy::Best, &effort).expect("a cell is hidden").site;
            let ranking = guesser.rank(&shown, odds, Strategy::Best, &effort, Wanted { best: 1, named: &[first] });
            scores.extend(ranking.map(|ranking| ranking.moves[0].score));
        }
        if let Some(findings) = analysis.find_safe(&effort).expect(TRUTHFUL) {
            let ranking = guesser.rank(&analysis, findings.odds, Strategy::Best, &effort, Wanted::GUESS);
            let guess = ranking.expect("a cell is unknown").moves[0];
            scores.extend(listed.is_none().then_some(guess.score));
            show(&mut analysis, &open(&mut game, guess.site));
        } else {
            for site in std::mem::take(&mut analysis.field.safe) {
                show(&mut analysis, &open(&mut game, site));
            }
        }
    }
    let estimates = scores.into_iter().filter(|score| !score.is_exact()).filter_map(Score::win);
    (estimates.collect(), game.state() == State::Won)
}

fn add(bands: &mut [Band; BANDS], (estimates, won): (Vec<f64>, bool)) {
    let mut errors = [0.0; BANDS];
    for estimate in estimates {
        let index = ((estimate * BANDS as f64) as usize).min(BANDS - 1);
        bands[index].positions += 1.0;
        bands[index].called += estimate;
        bands[index].won += f64::from(won);
        errors[index] += f64::from(won) - estimate;
    }
    bands.iter_mut().zip(errors).for_each(|(band, error)| band.squared_errors += error * error);
}

pub(super) fn run(args: &Args) -> io::Result<()> {
    let (deal, mut bands) = (&args.boards.deal()?, [Band::default(); BANDS]);
    let settings = settings::parse(&args.variant)?;
    let new_worker = || {
        let mut guesser = Guesser::new(settings.clone());
        move |first: u64| -> Vec<_> {
            let games = (first..args.games).take(BATCH);
            games.map(|game| play(&deal.layout(args.seed, game), &mut guesser, args.listed, game)).collect()
        }
    };
    run_in_order(args.threads, (0..args.games).step_by(BATCH), new_worker, |games| {
        games.into_iter().for_each(|game| add(&mut bands, game));
        Ok::<(), io::Error>(())
    })?;

    println!("| Band | Positions | Called | Won |\n|---|---|---|---|");
    for (index, band) in bands.iter().enumerate().filter(|(_, band)| band.positions > 0.0) {
        let ([from, to], positions) = ([index, index + 1].map(|edge| 100 * edge / BANDS), band.positions);
        let [called, won, reach] =
            [band.called, band.won, 1.96 * band.squared_errors.sqrt()].map(|sum| 100.0 * sum / positions);
        println!("| {from}% to {to}% | {positions} | {called:.1}% | {won:.1}% ±{reach:.1} |");
    }
    Ok(())
}
