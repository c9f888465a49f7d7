//! The chance of winning before each safe click. It is most of the work of a review, so it is a step of its own.

use super::{Grade, Review};
use crate::board::Error;
use crate::engine::Engine;
use crate::game::Game;
use crate::guess::{Strategy, Wanted};

/// The most cells times clicks that get a figure. An expert game has fewer, and in a longer one they are spread out.
const MAX_WORK: usize = 200_000;

impl Engine {
    /// Gives `win_before` to the clicks that took no risk. The others got theirs when they were judged.
    pub(super) fn add_chances(&mut self, review: &mut Review) -> Result<(), Error> {
        let Some(replay) = review.replay.as_ref().filter(|_| review.knew_total) else { return Ok(()) };
        let stride = (review.clicks.len() * replay.layout().size().area()).div_ceil(MAX_WORK).max(1);
        let (mut game, mut moves, mut played) = (Game::new(replay.layout()), replay.moves(), 0);
        for click in review.clicks.iter_mut().filter(|click| click.grade == Grade::Safe).step_by(stride) {
            for (action, _) in moves.by_ref().take(click.place - played) {
                game.apply(action).expect("a replay's moves are on its board");
            }
            played = click.place;
            self.go_on_reviewing()?;
            click.win_before = self.chance_of_winning(&game);
        }
        Ok(())
    }

    /// The figure of the best move in a list of moves.
    fn chance_of_winning(&mut self, game: &Game) -> Option<f64> {
        let (solver, wanted) = (&mut self.solver, Wanted { best: 1, named: &[] });
        let effort = &solver.options.effort;
        solver.analysis.load(&game.visible());
        let odds = solver.analysis.prove(effort).ok()?.odds;
        solver.guesser.rank(&solver.analysis, odds, Strategy::Best, effort, wanted)?.moves[0].score.win()
    }
}
