//! What is said beside the board, a paragraph a string.

use crate::board::{Error, Mark};
use crate::engine::Answer;
use crate::explain::{NudgeLevel, Proof, Reasons, Step};
use crate::game::State;
use crate::message::{Message, Value, message};
use crate::session::{Study, Tutor};
use crate::show::{Face, Theme, clicks, reasons, review};

/// More routine steps in a row than this are only summed up, as the board shows their marks.
const FEW: usize = 2;

pub(super) fn paragraphs(tutor: &Tutor, theme: Theme) -> Vec<String> {
    let answer = tutor.answer.as_deref();
    if let Some((answer, reasons)) = answer.and_then(|answer| Some((answer, answer.reasons.as_ref()?))) {
        return explained(answer, reasons, theme);
    }
    let news = theme.words.paragraph(tutor.play.news.iter().filter(|_| tutor.click().is_none()));
    let outcome = tutor.play.outcome().map(|outcome| theme.say(outcome)).unwrap_or_default();
    let mut paragraphs = vec![news];
    paragraphs.extend(match &tutor.study {
        Some(Ok(study)) => studied(study, outcome, theme),
        Some(Err(error)) => vec![outcome, theme.say(message!(ReviewFailed { why: theme.words.problem(error) }))],
        None => vec![outcome],
    });
    paragraphs.extend(answer.filter(|_| tutor.marks).map(|answer| match answer.hint.guess() {
        Some(guess) => {
            let (risk, reason) = (Value::Chance(guess.mine_probability), Message::from(guess.why));
            theme.say(message!(PanelGuess { cell: guess.cell, risk, reason }))
        }
        None => match answer.safe_plan() {
            Some(plan) => theme.words.paragraph(&[clicks::steps(plan), clicks::gain(plan, answer)]),
            None => theme.say(message!(PanelSafeCells { count: answer.hint.safe_cells().count() })),
        },
    }));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs
}

/// Why something could not be done, and what to do instead.
pub(super) fn refusal(error: &Error, theme: Theme) -> Message {
    match (error.problem.clone(), theme.words.help(error)) {
        (first, Some(next)) => message!(Sentences { first, next }),
        (problem, None) => problem,
    }
}

fn studied(study: &Study, outcome: String, theme: Theme) -> Vec<String> {
    let review = &study.review;
    let Some(click) = study.click() else {
        let first = match review::verdict(review, theme.words) {
            Some(next) => theme.say(message!(Sentences { first: outcome, next })),
            None => outcome,
        };
        return [vec![first], review::summary(review, theme.words)].concat();
    };
    let (number, count, grade) = (study.place + 1, review.clicks.len(), review::grade_name(click));
    let title = theme.say(message!(PanelClick { number, count, grade, remark: review::remark(click, theme.words) }));
    [vec![title], numbered(click.proof().map_or(&[], Answer::steps), theme)].concat()
}

/// The answer to a question.
pub(super) fn explained(answer: &Answer, reasons: &Reasons, theme: Theme) -> Vec<String> {
    let news = |proof: &Proof| proof.news(answer.position.board()).into_iter().map(|(_, step)| step.clone()).collect();
    let (title, steps) = match *reasons {
        Reasons::Forced(cell, ref proof) => {
            let is_mine = answer.hint.mark(cell) == Some(Mark::Mine);
            (theme.say(message!(PanelProof { cell, is_mine })), news(proof))
        }
        Reasons::Undecided(cell, _) => {
            (theme.say(message!(PanelUndecided { cell, risk: answer.open_odds(cell).map(Value::Chance) })), Vec::new())
        }
        Reasons::Nudge(level, ref proof) => {
            let steps = if level == NudgeLevel::Why { news(proof) } else { Vec::new() };
            (theme.words.paragraph(&reasons::nudge(answer, level, proof)), steps)
        }
        _ => return Vec::new(),
    };
    [vec![title], numbered(&steps, theme)].concat()
}

fn numbered(steps: &[Step], theme: Theme) -> Vec<String> {
    let sentences = Step::runs(steps).flat_map(|run| match run.len() {
        ..=FEW => run.iter().map(|step| theme.words.paragraph(&step.named_sentences())).collect(),
        _ => {
            let count: usize = run.iter().map(|step| step.mines.len() + step.safe.len()).sum();
            vec![theme.say(message!(PanelRoutine { count }))]
        }
    });
    (1usize..).zip(sentences).map(|(number, text)| theme.say(message!(NumberedLine { number, text }))).collect()
}

/// What the symbols on the board mean.
pub(super) fn legend(tutor: &Tutor, theme: Theme) -> Vec<String> {
    let faces = match (tutor.click(), tutor.play.state()) {
        (Some(click), _) => {
            let hit = click.moment.as_ref().and_then(|moment| moment.hit);
            hit.into_iter().chain(click.best.filter(|&best| Some(best) != hit)).map(|cell| tutor.face(cell)).collect()
        }
        (None, State::Lost) => vec![Face::Exploded, Face::Mine, Face::WrongFlag],
        (None, State::Playing) if tutor.marks || tutor.odds => vec![Face::Safe, Face::Mine, Face::WrongFlag],
        _ => Vec::new(),
    };
    let entry = |face: Face| {
        let meaning = match face {
            Face::Exploded => message!(SymbolHit),
            Face::Mine => message!(SymbolMine),
            Face::WrongFlag => message!(SymbolWrongFlag),
            Face::Guess => message!(SymbolBetterGuess),
            _ => message!(SymbolSafe),
        };
        (theme.symbol(face), meaning)
    };
    let entries = tutor.click().map(|_| ('>', message!(SymbolClick))).into_iter().chain(faces.into_iter().map(entry));
    entries.map(|(symbol, meaning)| format!("{symbol}  {}", theme.say(meaning))).collect()
}
