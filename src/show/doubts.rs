//! What the input left open, in words.

use super::{Face, Theme};
use crate::board::Assumption;
use crate::engine::{Answer, Status};
use crate::wording::{agree, counted, listed};

/// The one question whose yes would settle more.
pub(crate) struct Question {
    pub text: String,
    /// The setting that says yes.
    pub setting: String,
}

impl Question {
    pub fn of(answer: &Answer) -> Option<Self> {
        let more = answer.provisional.as_ref()?;
        let (question, setting) = match (more.assumes.contains(&Assumption::Edges), more.total) {
            (false, Some(total)) => {
                (format!("Does the game have {} in all?", counted(total, "mine")), format!("`mines: {total}`"))
            }
            _ => ("Is this the whole board?".to_owned(), "`cropped: none`".to_owned()),
        };
        let gain = match more.safe.len() + more.mines.len() {
            0 if answer.hint.status() == Status::Guess => "That would give better odds.".to_owned(),
            0 => return None,
            count => format!("That would settle {} more {}.", count, agree(count, "cell", "cells")),
        };
        Some(Self { text: format!("{question} {gain}"), setting })
    }

    pub fn line(&self, theme: Theme) -> String {
        format!("{} If so, add {}.", theme.paint(Theme::NOTICE, &self.text), self.setting)
    }
}

/// What no mark rests on, and what some do although it may not hold.
pub(crate) fn lines(answer: &Answer, theme: Theme) -> Vec<String> {
    let (position, mut lines) = (&answer.position, Vec::new());
    if position.cropped().any() {
        let sides = position.cropped().names();
        let those = agree(sides.len(), "that edge", "those edges");
        lines.push(format!("The board may go on past the {}, so no mark rests on {those}.", listed(sides)));
    }
    if let cells @ [_, ..] = position.unseen() {
        let (count, key) = (counted(cells.len(), "cell"), theme.key(Face::Unseen));
        let (are, them) = (agree(cells.len(), "is", "are"), agree(cells.len(), "it", "them"));
        lines.push(format!("{count} ({key}) {are} covered or unclear, so no mark rests on {them}."));
    }
    if answer.coaching.rests_on_edges {
        lines.push("This takes the board to end at its edges. If it is only a part, add `cropped`.".to_owned());
    }
    lines
}
