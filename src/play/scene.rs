//! What the player is shown: the game as it stands or a board from its review, with the assistant's marks on top.

use super::App;
use super::study::Study;
use crate::board::Cell;
use crate::coach::Click;
use crate::engine::Answer;
use crate::explain::{NudgeLevel, Proof, Reasons};
use crate::game::{Game, State};
use crate::show::{Face, Theme};

impl App {
    /// The click that the review is showing.
    fn click(&self) -> Option<&Click> {
        Some(self.study.as_ref()?.shown()?.0)
    }

    /// The cell of that click.
    pub fn clicked(&self) -> Option<Cell> {
        Some(self.click()?.action.cell())
    }

    /// The game as it stands, or as it stood before that click.
    pub(super) fn shown(&self) -> &Game {
        self.study.as_ref().and_then(Study::shown).map_or(self.round.game(), |(_, game)| game)
    }

    /// Whether the board that is shown still hides its mines.
    pub(super) fn is_in_play(&self) -> bool {
        self.shown().state() == State::Playing
    }

    pub fn mines_left(&self) -> i64 {
        let game = self.shown();
        self.click().map_or(self.round.mines_left(), |_| game.mines() as i64 - game.flags() as i64)
    }

    /// The assistant's answer on the board that is shown, and then the one with the proof that a click missed.
    fn answers(&self) -> impl Iterator<Item = &Answer> {
        self.report.as_deref().into_iter().chain(self.click().and_then(Click::proof))
    }

    /// The proof that is being shown, and whether its conclusions are.
    pub(super) fn proof(&self) -> Option<(&Proof, bool)> {
        match self.answers().find_map(|answer| answer.reasons.as_ref())? {
            Reasons::Forced(_, proof) => Some((proof, true)),
            Reasons::Nudge(level, proof) => Some((proof, *level == NudgeLevel::Why)),
            _ => None,
        }
    }

    /// A cell's look, with whatever the assistant is showing. A right flag stays a flag.
    pub fn face(&self, cell: Cell) -> Face {
        let own = self.study.as_ref().and_then(|study| study.face(cell)).unwrap_or_else(|| self.round.face(cell));
        let Some(answer) = self.answers().next().filter(|_| own != Face::Exploded) else { return own };
        let proved = self.proof().is_some_and(|(proof, told)| told && proof.mark(cell, usize::MAX).is_some());
        match answer.face(cell) {
            Face::Mine if own == Face::Flag => own,
            marked @ (Face::Safe | Face::Mine | Face::WrongFlag) if self.hints || self.odds || proved => marked,
            Face::Guess if self.hints && self.click().is_none() => Face::Guess,
            _ => own,
        }
    }

    /// An undecided cell's chance of a mine, if the odds are being shown.
    pub(super) fn chance(&self, cell: Cell) -> Option<f64> {
        self.report.as_ref().filter(|_| self.odds)?.open_odds(cell)
    }

    /// What the symbols on the board mean.
    pub fn legend(&self, theme: Theme) -> String {
        let [safe, mine, wrong] = [(Face::Safe, "safe"), (Face::Mine, "mine"), (Face::WrongFlag, "wrong flag")];
        let faces = match (self.click(), self.state()) {
            (Some(click), _) => {
                let hit = click.moment.as_ref().and_then(|moment| moment.hit).map(|_| (Face::Exploded, "hit"));
                let better = if click.safe_cell_existed { "safe" } else { "the better guess" };
                hit.into_iter().chain(click.best.map(|_| (Study::better(click), better))).collect()
            }
            (None, State::Lost) => vec![(Face::Exploded, "hit"), mine, wrong],
            (None, State::Playing) if self.hints || self.odds => vec![safe, mine, wrong],
            _ => Vec::new(),
        };
        let faces = faces.into_iter().map(|(face, meaning)| format!("{}  {meaning}", theme.symbol(face)));
        self.click().map(|_| ">  your click".to_owned()).into_iter().chain(faces).collect::<Vec<String>>().join(",  ")
    }
}
