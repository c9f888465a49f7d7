//! A bot that plays twenty expert games through the library: `cargo run --release --example bot`.

use mine_hint::{Deal, Error, Game, Level, Options, Solver, Start, State};

const GAMES: u64 = 20;
const SEED: u64 = 7;

fn main() -> Result<(), Error> {
    let deal = Deal::level(Level::Expert, Start::Safe);
    let mut solver = Solver::new(Options::default());
    let mut wins = 0;
    for number in 0..GAMES {
        let layout = deal.layout(SEED, number);
        let mut game = Game::new(&layout);
        game.open(layout.first());
        while game.state() == State::Playing {
            let hint = solver.hint(&game.visible())?;
            for cell in hint.safe_cells() {
                game.open(cell);
            }
            if let Some(guess) = hint.guess() {
                println!("game {number}: guessing {} ({})", guess.cell, guess.reason);
                game.open(guess.cell);
            }
        }
        wins += u64::from(game.state() == State::Won);
    }
    println!("won {wins} of {GAMES}");
    Ok(())
}
