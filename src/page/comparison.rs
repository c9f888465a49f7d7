//! An undecided cell beside the best move: their figures, and in a sentence why the best is better.

use schemars::JsonSchema;
use serde::Serialize;

use super::lead::Lead;
use crate::board::Cell;
use crate::engine::{Answer, RankedMove};
use crate::message::Value::Chance;
use crate::message::{Message, message};
use crate::show::moves;
use crate::words::Words;

/// Risks or chances of winning that differ by less than this are alike.
const ALIKE: f64 = 0.005;
/// The least difference in the chance of freeing a cell that is given as a reason.
const FREES_MORE: f64 = 0.03;

#[derive(Serialize, JsonSchema)]
pub(super) struct Comparison {
    /// A table with a column for each cell.
    titles: Vec<String>,
    rows: Vec<Vec<String>>,
    /// What points at the player's cell, unless that is the best.
    callouts: Vec<Lead>,
}

impl Comparison {
    /// With the sentence that goes under it. Nothing if the answer has no figures for the cell.
    pub fn new(answer: &Answer, cell: Cell, words: Words) -> Option<(Self, Message)> {
        let (best, own) = (answer.moves().first()?, answer.moves().iter().find(|one| one.cell == cell)?);
        let is_best = best.cell == cell;
        let columns = if is_best { vec![own] } else { vec![own, best] };
        let row = |title: Message, figure: &dyn Fn(&RankedMove) -> String| {
            [words.say(title)].into_iter().chain(columns.iter().map(|&one| figure(one))).collect()
        };
        let mut rows = vec![row(message!(RiskColumn), &|one| words.percent(one.mine_probability))];
        if columns.iter().all(|one| one.win_estimate.is_some()) {
            rows.push(row(message!(ChanceOfWinning), &|one| moves::win_figure(one, words)));
        }
        let titles = [String::new(), words.say(message!(YoursColumn)), words.say(message!(BestColumn))];
        let risk = message!(OwnRiskLabel { risk: Chance(own.mine_probability) });
        let callouts = Vec::from_iter((!is_best).then(|| Lead::new(cell, None, risk, words)));
        let sentence = match answer.hint.guess() {
            Some(guess) if is_best => guess.why.into(),
            Some(_) => difference(own, best),
            None => message!(NoNeedToGuess),
        };
        Some((Self { titles: titles[..=columns.len()].to_vec(), rows, callouts }, sentence))
    }
}

fn difference(own: &RankedMove, best: &RankedMove) -> Message {
    let wins_more = best.win_estimate.zip(own.win_estimate).map(|(best, own)| best - own >= ALIKE);
    let is_safer = own.mine_probability - best.mine_probability >= ALIKE;
    let frees = best.progress_probability.zip(own.progress_probability).filter(|(best, own)| best - own >= FREES_MORE);
    match (wins_more, frees) {
        (Some(false), _) => message!(YoursIsAsGood),
        _ if is_safer => message!(BestIsSafer { frees_more: frees.is_some() }),
        (_, Some((best, own))) => message!(BestFreesMore { best: Chance(best), own: Chance(own) }),
        (Some(true), None) => message!(BestWinsMore),
        (None, None) => message!(YoursLooksAsGood),
    }
}
