//! A game that a script plays, for the Python package.

use std::time::Duration;

use super::play::{Play, PlayAction};
use super::rules::Rules;
use crate::board::Error;
use crate::engine::Engine;
use crate::game::{Aid, Deal, Game, Move, Replay};
use crate::message::Message;

/// A game without a clock. This is not a supported part of the library.
#[derive(Debug)]
pub struct ScriptedGame(Play);

impl ScriptedGame {
    /// Deals game number `number` of a seed, and makes its first click.
    pub fn deal(deal: Deal, no_guess: bool, needs: Option<&str>, seed: u64, number: u64) -> Result<Self, Error> {
        let kind =
            |name: &str| serde_json::from_value(name.into()).map_err(|fault| Error::usage(Message::plain(fault)));
        let mut rules = Rules::of(deal, no_guess, true);
        rules.needs = needs.map(kind).transpose()?;
        Self::start(Play::new(rules, seed, number), PlayAction::New)
    }

    /// Goes on with a saved game.
    pub fn resume(replay: Replay) -> Result<Self, Error> {
        Self::start(Play::new(Rules::default(), 0, 0), PlayAction::Resume { replay, ms: 0 })
    }

    fn start(mut play: Play, action: PlayAction) -> Result<Self, Error> {
        play.is_timed = false;
        play.complete(&mut Engine::new(), action, Duration::ZERO)?;
        Ok(Self(play))
    }

    /// Makes a move. After the end of the game it does nothing.
    pub fn play(&mut self, click: Move) -> Result<(), Error> {
        self.0.round.size().check(click.cell())?;
        _ = self.0.apply(PlayAction::Make(click), Duration::ZERO);
        Ok(())
    }

    /// Records that the player was shown the marks.
    pub fn note_marks(&mut self) {
        self.0.round.note([Aid::Marks]);
    }

    /// All that has been done.
    pub fn replay(&self) -> &Replay {
        self.0.round.replay()
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        self.0.round.game()
    }
}
