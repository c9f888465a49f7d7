//! A line of autoplay's log as a game. Of our own player the log has only the guesses, so the safe clicks between
//! them are made again.

use super::{ReviewFault, judge};
use crate::board::{Cell, Error};
use crate::game::{Game, Move, Replay, State};
use crate::read::log::LogLine;
use crate::read::recordings::Recording;
use crate::solve::Analysis;
use crate::work::Effort;

pub(super) fn recording(line: &LogLine) -> Result<Recording, Error> {
    let replay = match &line.clicks {
        Some(clicks) => clicked(line, clicks),
        // The weakest strategy guesses as soon as no single number settles a cell.
        None => [true, false].into_iter().find_map(|finds_all| play_back(line, finds_all)),
    };
    let replay = replay.ok_or_else(|| Error::unreadable(ReviewFault::LogDoesNotPlay))?;
    let knew_total = line.knew_total.unwrap_or_else(|| line.clicks.is_none() || needs_total(line, &replay));
    let warning = (!knew_total).then(|| ReviewFault::LogWithoutTotal { is_stated: line.knew_total.is_some() }.into());
    Ok(Recording { clicks: None, knew_total, warnings: Vec::from_iter(warning), ..Recording::of("log", replay) })
}

/// Whether a click that the log does not call a guess was safe only by the total.
fn needs_total(line: &LogLine, replay: &Replay) -> bool {
    let (mut game, mut tracker, effort) = (Game::new(&line.layout), Analysis::default(), Effort::default());
    tracker.load(&judge::seen(&game, false));
    for (action, _) in replay.moves() {
        let (cells, progress) = (game.would_open(action), game.progress());
        if progress > 0 && !line.guesses.contains(&action.cell()) && !judge::is_safe(&mut tracker, &cells, &effort) {
            return true;
        }
        game.open(action.cell());
        game.opened_since(progress).for_each(|(site, number)| tracker.field.open(site, number));
    }
    false
}

fn clicked(line: &LogLine, clicks: &[Cell]) -> Option<Replay> {
    let mut replay = Replay::new(line.layout.clone());
    [line.layout.first()].iter().chain(clicks).try_for_each(|&cell| replay.push(Move::Open(cell), None)).ok()?;
    (replay.game().state() == if line.won { State::Won } else { State::Lost }).then_some(replay)
}

/// The game of a player that opens every safe cell that it finds, and then makes the next guess.
fn play_back(line: &LogLine, finds_all: bool) -> Option<Replay> {
    let (mut replay, mut game, mut analysis) =
        (Replay::new(line.layout.clone()), Game::new(&line.layout), Analysis::default());
    analysis.load(&game.visible());
    let (mut guesses, mut next) = (line.guesses.iter(), vec![line.layout.first()]);
    loop {
        let progress = game.progress();
        for action in next.drain(..).map(Move::Open) {
            if line.layout.size().contains(action.cell()) && !game.would_open(action).is_empty() {
                replay.push(action, None).ok()?;
                game.apply(action).ok()?;
            }
        }
        if game.state() != State::Playing {
            return (guesses.next().is_none() && line.won == (game.state() == State::Won)).then_some(replay);
        }
        (game.progress() > progress).then_some(())?;
        game.opened_since(progress).for_each(|(site, number)| analysis.field.open(site, number));
        match finds_all {
            true => analysis.find_safe(&Effort::default()).map(drop).ok()?,
            false => analysis.field.apply_single_clues().ok()?,
        }
        let grid = *analysis.field.grid();
        next.extend(analysis.field.safe.drain(..).filter_map(|site| grid.cell(site)));
        if next.is_empty() {
            next.push(*guesses.next()?);
        }
    }
}
