//! A line of autoplay's log as a game. Of our own player the log has only the guesses, so the safe clicks between
//! them are made again.

use super::{ReviewFault, Tracker};
use crate::board::{Cell, Error};
use crate::game::{Game, Move, Replay, State};
use crate::read::log::LogLine;
use crate::read::recordings::Recording;
use crate::work::Effort;

pub(super) fn recording(line: &LogLine) -> Result<Recording, Error> {
    let replay = match &line.play.clicks {
        Some(clicks) => clicked(line, clicks),
        // The weakest strategy guesses as soon as no single number settles a cell.
        None => [true, false].into_iter().find_map(|finds_all| play_back(line, finds_all)),
    };
    let replay = replay.ok_or_else(|| Error::unreadable(ReviewFault::LogDoesNotPlay))?;
    let knew_total = line.play.knew_total.unwrap_or_else(|| line.play.clicks.is_none() || needs_total(line, &replay));
    let warning =
        (!knew_total).then(|| ReviewFault::LogWithoutTotal { is_stated: line.play.knew_total.is_some() }.into());
    Ok(Recording { clicks: None, knew_total, warnings: Vec::from_iter(warning), ..Recording::of("log", replay) })
}

/// Whether a click that the log does not call a guess was safe only by the total.
fn needs_total(line: &LogLine, replay: &Replay) -> bool {
    let mut tracker = Tracker::new(Game::new(&line.layout), false);
    replay.moves().any(|(action, _)| {
        let is_called_safe = tracker.game.progress() > 0 && !line.play.guesses.contains(&action.cell());
        let is_a_risk = is_called_safe && !tracker.is_safe(&tracker.game.would_open(action), &Effort::default());
        tracker.apply(action).expect("a replay's moves are on its board");
        is_a_risk
    })
}

fn clicked(line: &LogLine, clicks: &[Cell]) -> Option<Replay> {
    let mut replay = Replay::new(line.layout.clone());
    [line.layout.first()].iter().chain(clicks).try_for_each(|&cell| replay.push(Move::Open(cell), None)).ok()?;
    (replay.game().state() == if line.play.won { State::Won } else { State::Lost }).then_some(replay)
}

/// The game of a player that opens every safe cell that it finds, and then makes the next guess.
fn play_back(line: &LogLine, finds_all: bool) -> Option<Replay> {
    let (mut replay, mut tracker) = (Replay::new(line.layout.clone()), Tracker::new(Game::new(&line.layout), true));
    let (mut guesses, mut next) = (line.play.guesses.iter(), vec![line.layout.first()]);
    loop {
        let progress = tracker.game.progress();
        for action in next.drain(..).map(Move::Open) {
            if line.layout.size().contains(action.cell()) && !tracker.game.would_open(action).is_empty() {
                replay.push(action, None).ok()?;
                tracker.apply(action).ok()?;
            }
        }
        let Tracker { game, analysis } = &mut tracker;
        if game.state() != State::Playing {
            return (guesses.next().is_none() && line.play.won == (game.state() == State::Won)).then_some(replay);
        }
        (game.progress() > progress).then_some(())?;
        match finds_all {
            true => analysis.find_safe(&Effort::default()).map(drop).ok()?,
            false => analysis.field.apply_single_clues().ok()?,
        }
        next.extend(analysis.field.safe.drain(..).filter_map(|site| game.grid().cell(site)));
        if next.is_empty() {
            next.push(*guesses.next()?);
        }
    }
}
