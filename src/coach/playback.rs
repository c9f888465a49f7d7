//! A whole game, played back so that each click is judged in its position. So is each click that was undone.

use std::time::Duration;

use super::{Click, Grade, Review, ReviewFault, Stats, Tracker, Waste, cause, judge, lost};
use crate::board::{Cell, Error, ErrorKind};
use crate::engine::Engine;
use crate::game::{Actor, Game, Layout, Measures, Move, Replay};
use crate::read::recordings::Recording;

/// The most cells times risky clicks that one game may have: a minute or so. An expert game has a few thousand.
const MAX_WORK: usize = 20_000_000;
/// The most risky clicks of one game.
const MAX_RISKS: usize = 500;

struct Playback<'a> {
    engine: &'a mut Engine,
    recording: &'a Recording,
    risks: usize,
    work: usize,
}

impl Engine {
    pub(super) fn review_recording(&mut self, recording: Recording) -> Result<Review, Error> {
        self.go_on_reviewing()?;
        let mut playback = Playback { engine: self, recording: &recording, risks: 0, work: 0 };
        let (mut clicks, undone) = (playback.clicks(&recording.replay, 0)?, playback.undone(&recording.replay)?);
        let Recording { form, replay, seconds, clicks: counts, player, mines_may_move, knew_total, .. } = recording;
        cause::find_gambles(&mut clicks);
        let (game, measures, waste) = (replay.game(), Measures::of(&replay), Waste::of(&replay));
        let position = replay.game_after(clicks.last().map_or(usize::MAX, |click| click.place)).visible();
        let stats = Stats {
            bbbv_solved: Some(measures.bbbv_solved),
            left: counts.map(|counts| counts.left),
            right: counts.map(|counts| counts.right),
            double: counts.map(|counts| counts.double),
            idle_clicks: counts.map(|counts| {
                [counts.left, counts.right, counts.double]
                    .into_iter()
                    .fold(0, usize::saturating_add)
                    .saturating_sub(waste.useful)
            }),
            unused_flags: Some(waste.unused_flags),
            ..Stats::of_board(&measures)
        };
        let review = Review {
            date: recording.date,
            pointer: recording.pointer,
            waste,
            layout: Some(replay.layout().clone()),
            replay: Some(replay),
            fatal: game.exploded(),
            seconds,
            stats,
            clicks,
            undone,
            player,
            mines_may_move,
            knew_total,
            cautions: recording.warnings,
            ..Review::new(form, game.state(), position)
        };
        Ok(Review { pauses: self.pauses(&review), ..review })
    }

    /// Fails if the caller has given up.
    pub(super) fn go_on_reviewing(&self) -> Result<(), Error> {
        match self.solver.options.effort.is_cancelled("reviewing") {
            true => Err(Error::new(ErrorKind::Budget, ReviewFault::ReviewStopped)),
            false => Ok(()),
        }
    }
}

impl Playback<'_> {
    /// Judges the clicks that opened something, after the first `skipped` moves.
    fn clicks(&mut self, replay: &Replay, skipped: usize) -> Result<Vec<Click>, Error> {
        let mut tracker = Tracker::new(replay.game_after(skipped), self.recording.knew_total);
        let (mut clicks, mut wait) = (Vec::new(), None);
        let mut before = skipped.checked_sub(1).and_then(|last| replay.moves().nth(last)?.1);
        for (place, ((action, time), by)) in replay.moves().zip(replay.actors()).enumerate().skip(skipped) {
            wait = time
                .zip(std::mem::replace(&mut before, time))
                .map(|(now, before)| now.saturating_sub(before))
                .max(wait);
            let cells = tracker.game.would_open(action);
            let is_click = !cells.is_empty() && by != Actor::Rules;
            let click = is_click.then(|| self.judge(&mut tracker, action, &cells)).transpose()?;
            tracker.apply(action)?;
            if let Some(mut click) = click {
                self.note_hit(&mut click, &tracker.game, replay.layout());
                let [seconds, wait] = [time, wait.take()].map(|time| time.as_ref().map(Duration::as_secs_f64));
                clicks.push(Click { seconds, wait, by, place, ..click });
            }
        }
        Ok(clicks)
    }

    /// Judges the risks that were taken back.
    fn undone(&mut self, replay: &Replay) -> Result<Vec<Click>, Error> {
        let mut risks = Vec::new();
        for (line, kept) in replay.undone_lines() {
            self.spend(line.layout().size().area() + line.moves().len())?;
            risks.extend(self.clicks(&line, kept)?.into_iter().rev().filter(|click| click.moment.is_some()));
        }
        risks.reverse();
        Ok(risks)
    }

    fn judge(&mut self, tracker: &mut Tracker, action: Move, cells: &[Cell]) -> Result<Click, Error> {
        if tracker.game.progress() == 0 {
            return Ok(Click::without_risk(action, Grade::First));
        }
        if tracker.is_safe(cells, &self.engine.solver.options.effort) {
            return Ok(Click::without_risk(action, Grade::Safe));
        }
        self.risks += 1;
        self.spend(tracker.game.grid().size().area())?;
        self.engine.judge(&judge::seen(&tracker.game, self.recording.knew_total), action, cells)
    }

    fn spend(&mut self, work: usize) -> Result<(), Error> {
        self.work += work;
        if self.risks > MAX_RISKS || self.work > MAX_WORK {
            return Err(Error::new(ErrorKind::Budget, ReviewFault::TooManyRisks));
        }
        self.engine.go_on_reviewing()
    }

    /// Notes how a risk ended: the mine that it hit, if any, and the flags that misled a chord, or may have.
    fn note_hit(&self, click: &mut Click, game: &Game, layout: &Layout) {
        let Some(moment) = &mut click.moment else { return };
        moment.came_through = game.exploded().is_none() && !self.recording.mines_may_move;
        let Some(hit) = game.exploded() else { return };
        let misleads = |&flag: &Cell| match click.action {
            Move::Chord(number) => flag.distance(number) == 1,
            _ => self.recording.chords_may_be_opens && lost::may_mislead(moment.answer.position.board(), flag, hit),
        };
        let wrong = layout.size().within(hit, 2).filter(|&cell| game.is_flagged(cell) && !layout.is_mine(cell));
        (moment.hit, moment.wrong_flags) = (Some(hit), wrong.filter(misleads).collect());
    }
}
