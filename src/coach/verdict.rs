//! A judged click in a player's words.

use super::{Click, Grade, Moment, Review};
use crate::board::{Cell, Level, Mark, Tile};
use crate::engine::Answer;
use crate::explain::{Reasons, Technique};
use crate::game::{Move, State};
use crate::wording::{agree, counted, listed, percent};

/// A proof with more steps than this is cut to its last one in a verdict.
const SHORT_PROOF: usize = 3;

impl Review {
    /// For a lost game: whether the last click was the player's fault, and why.
    pub fn verdict(&self) -> Option<String> {
        let (finding, answer) = self.finding()?;
        Some([finding].into_iter().chain(answer.and_then(reason)).collect::<Vec<String>>().join(" "))
    }

    /// The verdict without its proof, and the answer that holds that proof.
    pub(crate) fn finding(&self) -> Option<(String, Option<&Answer>)> {
        (self.result == State::Lost).then_some(())?;
        if self.is_undecided() {
            return Some(self.undecided());
        }
        let (text, answer) = match (self.clicks.last(), &self.outlook) {
            (Some(click), _) => (format!("{} {}", click.blame(), click.remark()), click.proof()),
            (None, Some(answer)) => (without_the_hit(answer), Some(&**answer)),
            (None, None) => return None,
        };
        let needs_no_total = self.clicks.last().is_some_and(|click| {
            click.grade == Grade::First || click.grade == Grade::CertainMine && !uses_total(answer)
        });
        Some((if needs_no_total { text } else { text + &self.caveat() }, answer))
    }

    /// What the reader should know of the total and the edges that a verdict rests on.
    fn caveat(&self) -> String {
        let usual = Level::of_size(self.position.board().size()).map(Level::mines);
        match self.position.mines() {
            _ if !self.position.is_whole() => " Part of the board is not shown, so the risks are rough.".to_owned(),
            None => " The total is not known, so the risks are rough and it could change this verdict: give the number of mines with `mines`.".to_owned(),
            Some(total) if self.total_is_inferred => {
                let advice =
                    if usual == Some(total) { "" } else { " If there were more, give the number of mines with `mines`." };
                format!(" The total is inferred from the {} that the board shows.{advice}", counted(total, "mine"))
            }
            Some(_) => String::new(),
        }
    }

    /// For a board whose verdict lies in a part that is not shown.
    fn undecided(&self) -> (String, Option<&Answer>) {
        let hit = match self.fatal {
            Some(hit) => format!("Nothing in view proved {hit} a mine, or any cell safe."),
            None => "The board does not show which mine was hit, and nothing in view proved any cell safe.".to_owned(),
        };
        let text =
            format!("Whether you had to guess cannot be told, since the board is not known to be all in view. {hit}");
        match self.if_whole.as_ref().and_then(|whole| whole.finding()) {
            Some((finding, answer)) => (format!("{text} If this is the whole board: {finding}"), answer),
            None => (text, None),
        }
    }
}

impl Click {
    fn blame(&self) -> &'static str {
        match self.grade {
            _ if !self.by.is_player() => "That was the assistant's move, and not your fault.",
            Grade::GoodGuess | Grade::FiftyFifty if self.may_be_a_chord() => {
                "If you opened that cell alone, it was not your fault."
            }
            Grade::First | Grade::Safe | Grade::GoodGuess | Grade::FiftyFifty => "That was not your fault.",
            Grade::PoorGuess => "That was partly bad luck.",
            Grade::NeedlessGuess | Grade::CertainMine => "That could have been avoided.",
        }
    }

    /// Whether what is known as a click on the mine may have been a chord on a wrong flag.
    fn may_be_a_chord(&self) -> bool {
        matches!(self.action, Move::Open(_))
            && self.moment.as_ref().is_some_and(|moment| !moment.wrong_flags.is_empty())
    }

    /// The answer with the proof that the player missed, if there was one.
    pub(crate) fn proof(&self) -> Option<&Answer> {
        let moment =
            self.moment.as_ref().filter(|_| matches!(self.grade, Grade::NeedlessGuess | Grade::CertainMine))?;
        Some(&moment.answer).filter(|answer| !answer.steps().is_empty())
    }

    /// What there is to say about the click, with the better move if there was one.
    pub fn remark(&self) -> String {
        if !self.by.is_player() {
            let cell = self.action.cell();
            return match self.moment {
                Some(_) => format!("The assistant guessed {cell}, at a risk of {}.", percent(self.mine_probability)),
                None => format!("The assistant opened {cell}."),
            };
        }
        let Some(moment) = &self.moment else {
            return match self.grade {
                Grade::First => "Nothing can be known before the first click.".to_owned(),
                _ => format!("{} was safe.", self.subject(None)),
            };
        };
        let (subject, risk) = (self.subject(Some(moment)), percent(self.mine_probability));
        let better =
            |what: &str| moment.best.map_or(String::new(), |(cell, risk)| format!("{cell}, {what} {}", percent(risk)));
        let safe = moment.best.filter(|_| self.safe_cell_existed).map(|(cell, _)| cell);
        let finding = match self.grade {
            Grade::CertainMine => {
                let mine = match (self.action, &moment.answer.reasons) {
                    (Move::Chord(_), Some(Reasons::Forced(mine, _))) => {
                        format!("{subject} opened {mine}, which was certainly a mine.")
                    }
                    (Move::Chord(_), _) => format!("{subject} was certain to open a mine."),
                    _ => format!("{subject} was certainly a mine."),
                };
                mine + &safe.map_or(String::new(), |cell| format!(" {cell} was safe."))
            }
            Grade::NeedlessGuess => {
                let safe = safe.map_or("a cell".to_owned(), |cell| cell.to_string());
                format!(
                    "{subject} had a risk of {risk}, but you did not have to guess: {safe} was safe.{}",
                    moment.stakes()
                )
            }
            Grade::FiftyFifty if moment.twins.is_empty() => {
                format!("{subject} was a 50/50 that nothing could have avoided.")
            }
            Grade::FiftyFifty => format!(
                "{subject} was in a 50/50 with {}, which nothing could ever have resolved.",
                listed(&moment.twins)
            ),
            Grade::PoorGuess if moment.best.is_some_and(|(_, least)| least > self.mine_probability - 0.005) => {
                let best = better("at");
                format!(
                    "No cell was safe. {subject} had a risk of {risk}, but {best}, was likelier to show a way on.{}",
                    moment.stakes()
                )
            }
            Grade::PoorGuess => {
                format!(
                    "No cell was safe, but there was a better guess. {subject} had a risk of {risk}; the best was {}.{}",
                    better("at"),
                    moment.stakes()
                )
            }
            _ if !moment.answer.position.is_whole() => {
                format!("No cell in view was safe. {subject} had a risk of about {risk}, by what is in view.")
            }
            _ if self.best.is_some() => {
                format!(
                    "No cell was safe. {subject} had a risk of {risk}, and left nearly as good a chance of winning as the best guess: {}.{}",
                    better("at"),
                    moment.stakes()
                )
            }
            _ => format!("No cell was safe. {subject} had a risk of {risk}, and no guess was better."),
        };
        let is_flagged = |cell: &Cell| moment.answer.position.board()[*cell] == Tile::Flag;
        let misflagged =
            safe.filter(|cell| is_flagged(cell) && !moment.wrong_flags.contains(cell) && self.grade.is_mistake());
        finding
            + &misflagged.map_or(String::new(), |cell| format!(" You had wrongly flagged {cell}."))
            + &self.flags(moment)
    }

    /// "r3c5" or "The chord on the 2 at r3c5".
    fn subject(&self, moment: Option<&Moment>) -> String {
        match (self.action, moment.map(|moment| moment.answer.position.board()[self.action.cell()])) {
            (Move::Chord(cell), Some(Tile::Clue(number))) => format!("The chord on the {number} at {cell}"),
            (Move::Chord(cell), _) => format!("The chord at {cell}"),
            (action, _) => action.cell().to_string(),
        }
    }

    /// The flags that made a chord go wrong, or that it rested on without proof.
    fn flags(&self, moment: &Moment) -> String {
        let (board, wrong) = (moment.answer.position.board(), &moment.wrong_flags);
        let flags = |cells: &[Cell]| format!("{} at {}", agree(cells.len(), "flag", "flags"), listed(cells));
        let is_unproven = |&cell: &Cell| board[cell] == Tile::Flag && moment.answer.hint.mark(cell) != Some(Mark::Mine);
        let unproven: Vec<Cell> = board.size().neighbours(self.action.cell()).filter(is_unproven).collect();
        let was = agree(wrong.len(), "was", "were");
        match self.action {
            Move::Chord(_) if !wrong.is_empty() => format!(" Your {} {was} wrong.", flags(wrong)),
            Move::Chord(_) if !unproven.is_empty() => {
                format!(" It rested on the {}, which nothing proved.", flags(&unproven))
            }
            _ if !wrong.is_empty() => {
                format!(" Your {} {was} wrong, so a chord may have opened {}.", flags(wrong), self.action.cell())
            }
            _ => String::new(),
        }
    }
}

impl Moment {
    /// What the click did to the chance of winning.
    fn stakes(&self) -> String {
        let figure = |win: f64| if self.wins_are_exact { percent(win) } else { format!("about {:.0}%", 100.0 * win) };
        let wins = self.wins.filter(|[best, own]| best > own && figure(*best) != figure(*own));
        wins.map_or(String::new(), |[best, own]| {
            format!(" That took your chance of winning from {} to {}.", figure(best), figure(own))
        })
    }
}

fn uses_total(proof: Option<&Answer>) -> bool {
    proof.is_none_or(|answer| answer.steps().iter().any(|step| step.technique == Technique::Total))
}

/// What can be said when the board does not show which mine was hit.
fn without_the_hit(answer: &Answer) -> String {
    let safe = answer.steps().last().and_then(|step| step.safe.first().copied()).or(answer.hint.safe_cells().next());
    let finding = match (safe, answer.hint.guess()) {
        (Some(cell), _) => format!("You did not have to guess: {cell} was safe."),
        (None, Some(best)) => {
            let risk = percent(best.mine_probability);
            format!("No cell was safe, so you had to guess. The best guess was {}, with a risk of {risk}.", best.cell)
        }
        (None, None) => "Every hidden cell was a mine.".to_owned(),
    };
    format!("The board does not show which mine was hit; mark that one alone with @ for a full verdict. {finding}")
}

/// The steps of a proof that are not routine, or only the last of them if there are many.
fn reason(answer: &Answer) -> Option<String> {
    let (last, earlier) = answer.steps().split_last()?;
    let told: Vec<&str> = earlier
        .iter()
        .filter(|step| earlier.len() < SHORT_PROOF || !step.is_routine())
        .map(|step| step.text.as_str())
        .collect();
    Some(match told.len() {
        count if count >= SHORT_PROOF => format!("After {}: {}", counted(count, "earlier step"), last.text),
        count => {
            let start = if count < earlier.len() { "Mark the mines that single numbers show first. " } else { "" };
            format!("{start}{}", [&told[..], &[&last.text]].concat().join(" "))
        }
    })
}
