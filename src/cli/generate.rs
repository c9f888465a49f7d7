//! `mine-hint generate`: deals boards, and prints each as a puzzle or as a layout.

use super::args::GenerateArgs;
use super::console::{Console, Exit, Halt};
use super::games::Games;
use crate::board::Level;
use crate::game::Game;
use crate::message::{Message, message};

pub(super) fn run(args: &GenerateArgs, console: &Console) -> Result<Exit, Halt> {
    let games = Games::new(&args.deal, None, Level::Expert)?;
    let seed = games.seed;
    if args.deal.seed.is_none() {
        console.labelled(message!(SeedLabel), Message::plain(seed));
    }
    for (place, entry) in (0..args.count).zip(games) {
        let (index, source) = entry?;
        let layout = source.into_layout(seed, index)?;
        if args.json {
            console.print_json(&layout)?;
        } else {
            console.print(format!("{}{}", if place > 0 { "\n" } else { "" }, Game::begun(&layout).visible()))?;
        }
    }
    Ok(Exit::Answered)
}
