//! `mine-hint generate`: deals boards, and prints each as a puzzle or as a layout.

use super::args::GenerateArgs;
use super::console::{Console, Exit, Halt};
use super::games::Games;
use crate::board::Level;
use crate::game::Game;
use crate::message::{Message, message};
use crate::show::json::push_line;

pub(super) fn run(args: &GenerateArgs, console: &Console) -> Result<Exit, Halt> {
    let games = Games::new(&args.deal, None, Level::Expert)?;
    let seed = games.seed;
    if args.deal.seed.is_none() {
        console.labelled(message!(SeedLabel), Message::plain(seed));
    }
    for (place, entry) in (0..args.count).zip(games) {
        let (index, source) = entry?;
        let layout = source.into_layout(seed, index)?;
        let mut out = Vec::new();
        if args.json {
            push_line(&mut out, &layout);
        } else {
            out = format!("{}{}", if place > 0 { "\n" } else { "" }, Game::begun(&layout).visible()).into_bytes();
        }
        console.print(out)?;
    }
    Ok(Exit::Answered)
}
