//! `mine-hint play`: sets up the games, and hands them to the full screen or to typed lines.

use std::io::IsTerminal;

use super::args::{DealArgs, PlayArgs};
use super::console::{Console, Exit, Halt};
use super::files::is_dash;
use super::games::Games;
use super::saves::Saves;
use super::{screen, typed};
use crate::board::{Error, Level};
use crate::bot::LayoutSource;
use crate::play::App;

pub(super) fn run(args: &PlayArgs, console: &Console) -> Result<Exit, Halt> {
    let layouts_on_stdin = args.layouts.as_deref().is_some_and(is_dash);
    let capable = console.terminal().is_some() && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
    let full_screen = !args.plain && capable && (std::io::stdin().is_terminal() || layouts_on_stdin);
    if layouts_on_stdin && !full_screen {
        return Err(Error::usage("standard input cannot hold both the layouts and the moves")
            .help("put the layouts in a file")
            .into());
    }
    let mut saves = Saves::new(args);
    let saved = args.resume.as_ref().map(|path| saves.find(path.as_deref())).transpose()?;
    let layout = saved.as_ref().map(|saved| saved.replay.layout().clone());
    // The games after a resumed one have its size, unless the options give another.
    let deal = match layout.as_ref().filter(|_| args.deal.level.is_none() && args.deal.size.is_none()) {
        Some(layout) => DealArgs { size: Some(layout.size()), mines: Some(layout.mine_count()), ..args.deal },
        None => DealArgs { ..args.deal },
    };
    let games = Games::new(&deal, args.layouts.as_deref(), Level::Beginner)?;
    let (seed, opens_itself) = (games.seed, args.layouts.is_some() || args.deal.first.is_some());
    let games = layout.map(|layout| Ok((0, LayoutSource::Given(layout)))).into_iter().chain(games);
    let mut app = App::new(Box::new(games), seed, opens_itself, args.hints)?;
    match saved {
        Some(saved) => {
            if let Some(warning) = &saved.warning {
                console.remark("warning", warning);
                // The full screen covers what was printed before it.
                app.note = full_screen.then(|| warning.clone());
            }
            saves.resume(saved, &mut app);
        }
        None => app.note = saves.reminder(),
    }
    if args.layouts.is_none() && args.deal.seed.is_none() {
        console.remark("seed", &format!("{seed}{}", if args.resume.is_some() { ", for the next games" } else { "" }));
    }
    let outcome = match full_screen {
        true => screen::run(&mut app, &mut saves, console),
        false => typed::run(&mut app, &mut saves, console),
    };
    // However play ended, the game in hand is not lost.
    saves.close(&mut app, console);
    if let Some(position) = app.unfinished() {
        console.remark("note", "here is the unfinished board, which mine-hint can read");
        console.print(position.to_string())?;
    }
    outcome
}
