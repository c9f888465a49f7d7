//! `mine-hint play`: sets up the games, and hands them to the full screen or to typed lines.

use std::io::IsTerminal;

use super::args::{DealArgs, PlayArgs};
use super::console::{Console, Exit, Halt};
use super::files::is_dash;
use super::games::{Games, seed_or_random};
use super::saves::Saves;
use super::terminal::table::Table;
use super::terminal::{screen, typed};
use crate::board::{Error, Level};
use crate::message::message;
use crate::session::{Play, PlayAction, Rules, Tutor, TutorAction};

pub(super) fn run(args: &PlayArgs, console: &Console) -> Result<Exit, Halt> {
    let layouts_on_stdin = args.layouts.as_deref().is_some_and(is_dash);
    let full_screen = !args.plain && screen::can_fill(console) && (std::io::stdin().is_terminal() || layouts_on_stdin);
    if layouts_on_stdin && !full_screen {
        return Err(Error::usage(message!(LayoutsAndMovesOnStdin)).into());
    }
    let saves = Saves::new(args.save_dir.as_deref(), args.no_save);
    let saved = args.resume.as_ref().map(|path| saves.find(path.as_deref())).transpose()?;
    // The games after a resumed one have its size, unless the options give another.
    let deal = match saved.as_ref().filter(|_| args.deal.level.is_none() && args.deal.size.is_none()) {
        Some(saved) => {
            let layout = saved.replay.layout();
            DealArgs { size: Some(layout.size()), mines: Some(layout.mine_count()), ..args.deal }
        }
        None => DealArgs { ..args.deal },
    };
    let layouts = args.layouts.as_deref().map(|path| Games::new(&deal, Some(path), Level::Beginner)).transpose()?;
    let mut rules = Rules::of(deal.rules(Level::Beginner)?, deal.is_no_guess(), deal.first.is_some());
    (rules.needs, rules.skips_routine) = (deal.needs, args.skip_routine);
    let seed = seed_or_random(deal.seed);
    let mut table = Table::new(Tutor::new(Play::new(rules, seed, deal.skip), args.hints), saves, layouts);
    table.tutor.goal = args.goal;
    match saved {
        Some(saved) => {
            table.act(TutorAction::Play(PlayAction::Resume { replay: saved.replay, ms: saved.clock_ms }))?;
            table.saves.adopt(saved.file, &table.tutor.play);
            saved.warning.iter().for_each(|warning| console.warn(warning.clone()));
            // The full screen covers what was printed before it.
            table.saves.note = saved.warning.filter(|_| full_screen);
        }
        None => {
            table.act(TutorAction::Play(PlayAction::New))?;
            table.saves.remind();
        }
    }
    if args.layouts.is_none() && args.deal.seed.is_none() {
        let told = message!(SeedOfGames { seed: seed.to_string(), is_resumed: args.resume.is_some() });
        console.labelled(message!(SeedLabel), told);
    }
    let outcome = if full_screen { screen::play(&mut table, console) } else { typed::run(&mut table, console) };
    // However play ended, the game in hand is not lost.
    let (time, play) = (table.time(), &table.tutor.play);
    table.saves.close(play, time, console);
    if play.is_running() {
        console.note(message!(HereIsTheBoard));
        console.print(play.round.game().visible().to_string())?;
    }
    outcome
}
