//! What an answer comes to, a sentence or two for each point.

use super::{Face, Theme, clicks, reasons};
use crate::board::{Advice, Assumption, Cell, Mark, Tile};
use crate::engine::{Answer, Odds, Status};
use crate::guess::{Guess, Reason};
use crate::message::{Message, Value, message};
use crate::words::Words;

/// The most numbers or 50/50s that get a line each.
const MOST_NAMED: usize = 3;

pub(crate) struct Summary {
    /// How many marks there are, or what a nudge says.
    lead: String,
    remarks: Vec<String>,
    /// That no cell is safe, if none is.
    no_safe_cell: Option<String>,
    /// The guess, and what the odds rest on.
    advice: Vec<String>,
    /// The one question whose yes would settle more.
    question: Option<String>,
}

impl Summary {
    pub fn new(answer: &Answer, theme: Theme, shows_odds: bool) -> Self {
        let (hint, words) = (&answer.hint, theme.words);
        let lines = |points| paragraphs(points, words);
        let question = question(answer).map(|asked| theme.paint(Theme::NOTICE, words.paragraph(&asked)));
        if let Some((level, proof)) = answer.nudge() {
            let lead = words.paragraph(&reasons::nudge(answer, level, proof));
            return Self {
                lead,
                remarks: lines(doubts(answer, theme)),
                no_safe_cell: None,
                advice: Vec::new(),
                question,
            };
        }
        let needs_a_guess = needs_a_guess(answer);
        let outcome = match hint.status() {
            Status::Solved => vec![message!(Solved { is_whole: answer.position.is_whole() })],
            Status::Incomplete => vec![message!(MarksIncomplete), Advice::MoreEffort.into()],
            Status::Move | Status::Guess => Vec::new(),
        };
        let mut advice = hint.guess().map(|guess| advised(answer, guess, theme)).unwrap_or_default();
        if shows_odds || hint.guess().is_some() || !answer.moves().is_empty() {
            advice.extend(caveats(answer));
        }
        Self {
            lead: words.say(count(answer, theme)),
            remarks: lines([flags(answer, theme), doubts(answer, theme), pointers(answer), vec![outcome]].concat()),
            no_safe_cell: (hint.status() == Status::Guess)
                .then(|| theme.paint(Theme::STRONG, words.say(message!(NoSafeCell { needs_a_guess })))),
            advice: lines(advice),
            question,
        }
    }

    /// For under a marked board. The reader of boards knows the first of them as the end of the board.
    pub fn into_lines(self) -> Vec<String> {
        [vec![self.lead.clone()], self.details()].concat()
    }

    /// All that follows the lead.
    pub fn details(self) -> Vec<String> {
        self.remarks.into_iter().chain(self.no_safe_cell).chain(self.advice).chain(self.question).collect()
    }
}

/// A paragraph for each point that this front end has words for.
pub(crate) fn paragraphs(points: Vec<Vec<Message>>, words: Words) -> Vec<String> {
    points.iter().map(|point| words.paragraph(point)).filter(|line| !line.is_empty()).collect()
}

/// Whether nothing that the input leaves open could spare a guess.
pub(crate) fn needs_a_guess(answer: &Answer) -> bool {
    answer.position.is_whole() && answer.provisional.as_ref().is_none_or(|more| more.safe.is_empty())
}

pub(crate) fn count(answer: &Answer, theme: Theme) -> Message {
    let (safe, mines) = (answer.hint.safe_cells().count(), answer.hint.mine_cells().count());
    let marks = message!(MarkCount { safe, mines, safe_key: theme.key(Face::Safe), mine_key: theme.key(Face::Mine) });
    match answer.verified().filter(|_| safe + mines > 0) {
        Some(verified) if verified == safe + mines => message!(MarksProved { marks }),
        Some(verified) => message!(MarksPartlyProved { marks, verified }),
        None => marks,
    }
}

fn flags(answer: &Answer, theme: Theme) -> Vec<Vec<Message>> {
    let mut points = Vec::new();
    let (wrong, unproven) = (answer.flags_marked(Some(Mark::Safe)), answer.flags_marked(None).len());
    if !wrong.is_empty() {
        points.push(vec![message!(WrongFlags { cells: wrong, key: theme.key(Face::WrongFlag) })]);
    }
    if unproven > 0 {
        points.push(vec![message!(UnprovenFlags { count: unproven, key: theme.key(Face::Flag) })]);
    }
    [points, overflagged(answer)].concat()
}

pub(crate) fn overflagged(answer: &Answer) -> Vec<Vec<Message>> {
    let board = answer.position.board();
    let overflagged = answer.remarks.overflagged.iter().filter_map(|&cell| {
        let Tile::Clue(number) = board[cell] else { return None };
        let flags: Vec<Cell> = board.flags_around(cell).collect();
        // Flags that are known to be wrong have been named already.
        let unexplained = flags.iter().filter(|&&flag| answer.hint.mark(flag) != Some(Mark::Safe)).count();
        let spare = flags.len() - usize::from(number);
        (unexplained > number.into()).then(|| vec![message!(TooManyFlags { number, cell, flags: flags.len(), spare })])
    });
    overflagged.take(MOST_NAMED).collect()
}

/// What no mark rests on, and what some do although it may not hold.
pub(crate) fn doubts(answer: &Answer, theme: Theme) -> Vec<Vec<Message>> {
    let (position, mut points) = (&answer.position, Vec::new());
    if position.cropped().any() {
        let sides = position.cropped().names().into_iter().map(|side| message!(SideName { side }));
        points.push(vec![message!(OpenSides { sides: Value::list(sides) })]);
    }
    if !position.unseen().is_empty() {
        points.push(vec![message!(UnseenCells { count: position.unseen().len(), key: theme.key(Face::Unseen) })]);
    }
    if answer.remarks.rests_on_edges {
        points.push(vec![message!(RestsOnEdges), Advice::Crop.into()]);
    }
    points
}

pub(crate) fn question(answer: &Answer) -> Option<Vec<Message>> {
    let more = answer.provisional.as_ref().filter(|more| more.has_marks() || answer.hint.status() == Status::Guess)?;
    let gain = message!(YesWouldSettle { count: more.safe.len() + more.mines.len() });
    Some(match more.total.filter(|_| !more.assumes.contains(&Assumption::Edges)) {
        Some(total) => vec![message!(IsThisTheTotal { total }), gain, message!(ConfirmTotal { total })],
        None => vec![message!(IsThisTheWholeBoard), gain, message!(ConfirmEdges)],
    })
}

/// The next clicks or the easiest move, and the 50/50s that will not go away.
fn pointers(answer: &Answer) -> Vec<Vec<Message>> {
    let mut points =
        Vec::from_iter(answer.safe_plan().map(|plan| vec![clicks::steps(plan), clicks::gain(plan, answer)]));
    if let Some(proof) = &answer.remarks.easiest
        && let (Some(last), Some(idea)) = (proof.steps.last(), proof.idea())
    {
        points.push(vec![message!(EasiestCell { cells: last.safe.clone() }), idea.into(), message!(AskForTheProof)]);
    }
    [points, fifty_fifties(answer)].concat()
}

pub(crate) fn fifty_fifties(answer: &Answer) -> Vec<Vec<Message>> {
    let (guess, mut points) = (answer.hint.guess().map(|guess| guess.cell), Vec::new());
    let others: Vec<&Vec<Cell>> =
        answer.fifty_fifties().iter().filter(|cells| guess.is_none_or(|guess| !cells.contains(&guess))).collect();
    for &cells in others.iter().take(MOST_NAMED) {
        points.push(vec![message!(FiftyFiftyAhead { cells: cells.clone(), has_safe_cell: guess.is_none() })]);
    }
    if others.len() > MOST_NAMED {
        points.push(vec![message!(MoreFiftyFifties { count: others.len() - MOST_NAMED })]);
    }
    points
}

fn advised(answer: &Answer, guess: &Guess, theme: Theme) -> Vec<Vec<Message>> {
    let open = message!(OpenTheGuess {
        cell: theme.paint(Theme::NOTICE, guess.cell),
        key: theme.key(answer.face(guess.cell)),
        is_flagged: answer.position.board()[guess.cell] == Tile::Flag,
        risk: Value::Chance(guess.mine_probability),
    });
    vec![vec![open, guess.why.into()], chance_of_winning(guess).into_iter().collect()]
}

/// Nothing if the guess's reason gives it.
pub(crate) fn chance_of_winning(guess: &Guess) -> Option<Message> {
    guess.win_estimate.filter(|_| !matches!(guess.why, Reason::Perfect(_))).map(|win| match guess.win_is_exact {
        true => message!(ExactWin { chance: Value::Chance(win) }),
        false => message!(EstimatedWin { percent: Value::Number(100.0 * win, 0) }),
    })
}

/// What the odds rest on, where that is more than the board.
pub(crate) fn caveats(answer: &Answer) -> Vec<Vec<Message>> {
    let Some(odds) = answer.hint.odds() else { return vec![vec![message!(NoOdds)]] };
    let (position, mut points) = (&answer.position, Vec::new());
    if matches!(odds, Odds::Estimated(_)) {
        points.push(vec![message!(OddsEstimated)]);
    }
    if let Some(density) = odds.chances().assumed_density() {
        let mut point = vec![message!(DensityAssumed { share: Value::Chance(density) })];
        if !position.cropped().any() && answer.provisional.is_none() {
            point.extend([message!(TotalMaySettleMore), Advice::GiveTotal.into()]);
        }
        points.push(point);
    }
    if !position.cropped().any() && !position.board().has_begun() {
        points.push(vec![message!(NothingOpenYet)]);
    }
    points
}
