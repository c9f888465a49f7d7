//! What the assistant says, a paragraph a string.

use crate::board::Mark;
use crate::engine::Answer;
#[cfg(feature = "cli")]
use crate::explain::{NudgeLevel, Reasons, Step};
use crate::guess::Guess;
#[cfg(feature = "cli")]
use crate::show::reasons;
use crate::wording::{counted, listed, percent};

pub(super) fn guess(guess: &Guess) -> String {
    format!("{}, with a risk of {}. {}", guess.cell, percent(guess.mine_probability), guess.reason)
}

/// After the assistant has played an answer's move.
pub(crate) fn assisted(report: &Answer) -> String {
    let wrong = report.flags_marked(Some(Mark::Safe));
    let mended = if wrong.is_empty() { String::new() } else { format!(" The flag was wrong at {}.", listed(&wrong)) };
    match report.hint.guess() {
        Some(best) => format!("The assistant guessed {}", guess(best)),
        None => format!("The assistant opened {}.{mended}", counted(report.hint.safe_cells().count(), "safe cell")),
    }
}

/// Beside the marks.
#[cfg(feature = "cli")]
pub(super) fn summary(report: &Answer) -> String {
    match report.hint.guess() {
        Some(best) => format!("No cell is certainly safe. The best guess is {}", guess(best)),
        None => format!("{} can be opened safely.", counted(report.hint.safe_cells().count(), "cell")),
    }
}

/// The steps of a proof. A run of routine ones before a harder step is only summed up, as the board shows its marks.
#[cfg(feature = "cli")]
pub(super) fn numbered(steps: &[Step]) -> Vec<String> {
    const FEW: usize = 2;
    let sentence = |step: &Step| crate::words::Words::default().paragraph(&step.named_sentences());
    let Some((last, earlier)) = steps.split_last() else { return Vec::new() };
    let sentences =
        earlier.chunk_by(|one, next| one.is_routine() && next.is_routine()).flat_map(|run| match run.len() {
            ..=FEW => run.iter().map(sentence).collect(),
            _ => {
                let cells = run.iter().map(|step| step.mines.len() + step.safe.len()).sum();
                vec![format!("One number at a time settles {} that are marked.", counted(cells, "cell"))]
            }
        });
    (1..).zip(sentences.chain([sentence(last)])).map(|(number, sentence)| format!("{number}. {sentence}")).collect()
}

/// The answer to a question.
#[cfg(feature = "cli")]
pub(super) fn reasons(report: &Answer) -> Vec<String> {
    match &report.reasons {
        Some(Reasons::Forced(cell, proof)) => {
            let verdict = if report.hint.mark(*cell) == Some(Mark::Mine) { "a mine" } else { "safe" };
            [vec![format!("{cell} is {verdict}:")], numbered(&proof.steps)].concat()
        }
        Some(Reasons::Undecided(cell, _)) => {
            let chance = report
                .open_odds(*cell)
                .map_or(String::new(), |chance| format!(" Its chance of being a mine is {}.", percent(chance)));
            vec![format!("{cell} cannot be known: the board fits with a mine there, and without.{chance}")]
        }
        Some(Reasons::Nudge(level, proof)) => {
            let shown = if *level == NudgeLevel::Why { numbered(&proof.steps) } else { Vec::new() };
            [vec![crate::words::Words::default().paragraph(&reasons::nudge(report, *level, proof))], shown].concat()
        }
        _ => Vec::new(),
    }
}
