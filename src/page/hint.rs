//! The view of an answer: what to paint on the board, and the words that go with it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::comparison::Comparison;
use super::fault::Fault;
use super::lead::{Lead, LeadMark};
use super::lesson::{self, Lesson, Passage};
use crate::board::{Cell, Error, ErrorKind, Mark, Observation, Tile};
use crate::clicks::{Goal, Plan};
use crate::engine::{Answer, Engine, Odds, Request, Status};
use crate::explain::{NudgeLevel, Proof};
use crate::game::Move;
use crate::guess::{Guess, Strategy};
use crate::message::{Message, Value, message};
use crate::show::{Theme, clicks, heat, moves, percent_digits, reasons, summary};
use crate::words::{Front, Words};

/// The effort of "Think harder".
const HARDER: f64 = 10.0;
/// How many moves are ranked. Those with the same figures then share a row.
const RANKED: usize = 8;

/// What is asked about a board.
#[derive(Deserialize)]
pub(super) struct Call {
    subject: Observation,
    /// Whether the board is a game's, which has none of the controls of "Hint".
    is_in_play: bool,
    is_harder: bool,
    #[serde(default)]
    goal: Goal,
    question: Question,
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Question {
    Marks,
    Nudge {
        level: NudgeLevel,
    },
    /// The proof of a cell, or two layouts that show that there is none.
    Why {
        cell: Cell,
    },
    /// The proof of a cell if it has one, and else how it compares with the best move.
    Choose {
        cell: Cell,
    },
    /// Whether a cell is safe, and nothing of any other.
    Check {
        cell: Cell,
    },
    Moves,
}

#[derive(Default, Serialize, JsonSchema)]
#[schemars(rename = "HintView")]
pub(super) struct View {
    pub fault: Option<Fault>,
    /// None for a nudge, and for an answer about one cell.
    marks: Option<Marks>,
    lead: Option<Lead>,
    /// The chord that comes after the lead's flag.
    then: Option<Lead>,
    /// What the answer comes to. It is empty if there is nothing to say of the cell that was asked about.
    pub headline: String,
    reason: Option<Passage>,
    /// How many marks are new.
    count: Option<String>,
    /// The question whose yes would settle more.
    question: Option<String>,
    /// What else the player must know, and what only those who ask want to.
    pub notes: Vec<String>,
    warnings: Vec<String>,
    small_print: Vec<String>,
    /// Whether the board may be a part of a larger one, which a note then asks about.
    rests_on_edges: bool,
    /// What to ask next.
    offer: Option<Offer>,
    can_think_harder: bool,
    /// Whether there are moves to rank.
    has_moves: bool,
    moves: Option<moves::Table>,
    comparison: Option<Comparison>,
    lesson: Option<Lesson>,
}

#[derive(Serialize, JsonSchema)]
struct Marks {
    safe: Vec<Cell>,
    mines: Vec<Cell>,
    /// The cells of the 50/50s, and the flags that nothing proves.
    twins: Vec<Cell>,
    unproven: Vec<Cell>,
    /// By row and column, for each undecided cell: its chance of a mine in percent, and its shade from cool to hot.
    odds: Vec<Vec<Option<(String, usize)>>>,
}

#[derive(Serialize, JsonSchema)]
struct Offer {
    question: Question,
    label: String,
}

pub(super) fn view(
    engine: &mut Engine,
    Call { subject, is_in_play, is_harder, goal, question }: Call,
    words: Words,
) -> View {
    let words = if is_in_play { words } else { Words { front: Front::Page, ..words } };
    if let Question::Choose { cell } | Question::Check { cell } = question
        && subject.position().is_ok_and(|position| position.check_hidden(cell).is_err())
    {
        return View::default();
    }
    let request = Request::observed(subject).effort(if is_harder { HARDER } else { 1.0 }).goal(goal);
    let view = ask(engine, request, question, words).unwrap_or_else(|error| View::failed(&error, words));
    View { can_think_harder: view.can_think_harder && !is_harder, ..view }
}

fn ask(engine: &mut Engine, request: Request, question: Question, words: Words) -> Result<View, Error> {
    // What shows no guess need not wait for the best one.
    let quick = request.clone().strategy(Strategy::Safest);
    Ok(match question {
        Question::Marks => View::new(&engine.answer(&request.for_a_person())?, words),
        Question::Nudge { level } => View::new(&engine.answer(&quick.for_a_person().nudge(level))?, words),
        Question::Why { cell } => {
            let answer = engine.answer(&quick.why(cell))?;
            let lesson = Lesson::of(&answer, words);
            let headline = if lesson.is_some() { String::new() } else { words.say(message!(NoLessonInTime)) };
            View { lesson, headline, warnings: words.lines(&answer.warnings), ..View::default() }
        }
        Question::Choose { cell } if engine.answer(&quick.clone().verify(false))?.hint.mark(cell).is_some() => {
            ask(engine, request, Question::Why { cell }, words)?
        }
        Question::Choose { cell } => {
            View::compared(&engine.answer(&request.verify(false).moves(1).try_cell(cell))?, cell, words)
        }
        Question::Check { cell } => View::checked(engine.answer(&quick)?.hint.mark(cell), cell, words),
        Question::Moves => {
            let table = moves::Table::new(&engine.answer(&request.verify(false).moves(RANKED))?, words);
            View { moves: table.map(|table| table.merged(words)), ..View::default() }
        }
    })
}

impl Offer {
    fn new(question: Question, label: Message, words: Words) -> Option<Self> {
        Some(Self { question, label: words.say(label) })
    }
}

impl View {
    pub fn failed(error: &Error, words: Words) -> Self {
        let can_think_harder = error.kind() == ErrorKind::Budget;
        Self { fault: Some(Fault::new(error, words)), can_think_harder, ..Self::default() }
    }

    /// The answer about a whole board.
    pub fn new(answer: &Answer, words: Words) -> Self {
        let (hint, theme) = (&answer.hint, Theme { words, ..Theme::default() });
        let mut view = match answer.nudge() {
            Some((level, proof)) => Self::nudged(answer, level, proof, words),
            None => Self::marked(answer, theme),
        };
        view.notes.extend(summary::paragraphs(summary::doubts(answer, theme), words));
        Self {
            question: summary::question(answer).map(|asked| words.paragraph(&asked)),
            warnings: words.lines(&answer.warnings),
            rests_on_edges: answer.remarks.rests_on_edges,
            can_think_harder: hint.status() == Status::Incomplete || matches!(hint.odds(), Some(Odds::Estimated(_))),
            ..view
        }
    }

    fn marked(answer: &Answer, theme: Theme) -> Self {
        let (hint, board, words) = (&answer.hint, answer.position.board(), theme.words);
        let easiest = answer.remarks.easiest.as_ref();
        let safe = easiest.and_then(|proof| proof.steps.last()?.safe.first().copied()).or(hint.safe_cells().next());
        let view = match (answer.safe_plan(), safe, hint.guess()) {
            (Some(plan), ..) => Self::planned(answer, plan, words),
            (_, Some(cell), _) => {
                let is_flagged = board[cell] == Tile::Flag;
                let label = if is_flagged { message!(WrongFlagLabel) } else { message!(TapHere) };
                Self {
                    lead: Some(Lead::new(cell, Some(LeadMark::Safe), label, words)),
                    headline: words.say(message!(SafeHeadline { is_flagged })),
                    reason: easiest.and_then(|proof| lesson::gist(proof, board, words)),
                    offer: Offer::new(Question::Why { cell }, message!(OfferWhy), words),
                    ..Self::default()
                }
            }
            (_, None, Some(guess)) => Self::guessed(answer, guess, words),
            _ if hint.status() == Status::Solved => Self {
                headline: words.say(message!(Solved { is_whole: answer.position.is_whole() })),
                ..Self::default()
            },
            _ => Self { headline: words.say(message!(NudgeOverBudget)), ..Self::default() },
        };

        let (wrong, unproven) = (answer.flags_marked(Some(Mark::Safe)).len(), answer.flags_marked(None).len());
        let notes = [
            hint.guess().and_then(summary::chance_of_winning),
            (wrong > 0).then(|| message!(FlagsOnSafeCells { count: wrong })),
            (unproven > 0).then(|| message!(DashedFlags { count: unproven })),
            (hint.status() == Status::Incomplete).then(|| message!(MarksIncomplete)),
        ];
        let mut notes: Vec<Vec<Message>> = notes.into_iter().flatten().map(|note| vec![note]).collect();
        notes.extend([summary::overflagged(answer), summary::fifty_fifties(answer)].concat());
        let mut small_print = vec![vec![summary::count(answer, theme)]];
        if hint.guess().is_some() { &mut notes } else { &mut small_print }.extend(summary::caveats(answer));
        let (safe, mines) =
            (hint.safe_cells().count(), hint.mine_cells().filter(|&mine| board[mine] != Tile::Flag).count());
        Self {
            marks: Some(Marks::new(answer)),
            count: (safe + mines > 0).then(|| words.say(message!(NewMarks { safe, mines }))),
            notes: summary::paragraphs(notes, words),
            small_print: summary::paragraphs(small_print, words),
            has_moves: hint.status() != Status::Solved,
            ..view
        }
    }

    fn planned(answer: &Answer, plan: &Plan, words: Words) -> Self {
        let (cell, gain) = (plan.last.cell(), clicks::gain(plan, answer));
        let headline = words.say(message!(PlanHeadline { clicks: plan.clicks().count() }));
        let numbered =
            |cell, order: usize, label: Message| Lead::new(cell, None, message!(ClickInOrder { order, label }), words);
        match plan.last {
            Move::Chord(_) => Self {
                lead: Some(plan.flags.first().map_or_else(
                    || Lead::new(cell, None, message!(ChordHere), words),
                    |&flag| numbered(flag, 1, message!(FlagHere)),
                )),
                then: plan.flags.first().map(|_| numbered(cell, plan.clicks().count(), message!(ChordHere))),
                headline,
                reason: Some(Passage::of_chord(plan, gain, words)),
                ..Self::default()
            },
            _ => Self {
                lead: Some(Lead::new(cell, Some(LeadMark::Safe), message!(TapHere), words)),
                headline,
                reason: Some(Passage::plain(&[gain], words)),
                offer: Offer::new(Question::Why { cell }, message!(OfferWhy), words),
                ..Self::default()
            },
        }
    }

    fn guessed(answer: &Answer, guess: &Guess, words: Words) -> Self {
        let is_flagged = answer.position.board()[guess.cell] == Tile::Flag;
        let risk = message!(BestGuessRisk { risk: Value::Chance(guess.mine_probability), is_flagged });
        Self {
            lead: Some(Lead::new(guess.cell, Some(LeadMark::Guess), message!(BestGuessLabel), words)),
            headline: words.say(message!(GuessHeadline { needs_a_guess: summary::needs_a_guess(answer) })),
            reason: Some(Passage::plain(&[risk, guess.why.into()], words)),
            ..Self::default()
        }
    }

    fn nudged(answer: &Answer, level: NudgeLevel, proof: &Proof, words: Words) -> Self {
        let said = reasons::nudge(answer, NudgeLevel::Whether, proof);
        let (headline, rest) = (words.paragraph(&said[..1]), &said[1..]);
        let pointer = lesson::pointer(proof, answer.position.board(), words).filter(|_| level > NudgeLevel::Whether);
        let label = if level == NudgeLevel::Whether { message!(OfferWhere) } else { message!(OfferTheCell) };
        Self {
            headline,
            reason: pointer.or_else(|| (!rest.is_empty()).then(|| Passage::plain(rest, words))),
            offer: Offer::new(Question::Nudge { level: level.next() }, label, words)
                .filter(|_| !proof.steps.is_empty()),
            lesson: Lesson::of(answer, words),
            ..Self::default()
        }
    }

    fn compared(answer: &Answer, cell: Cell, words: Words) -> Self {
        let is_best = answer.hint.guess().is_some_and(|guess| guess.cell == cell);
        let (comparison, sentence) = Comparison::new(answer, cell, words).unzip();
        Self {
            headline: words.say(message!(ComparedHeadline { is_best })),
            reason: sentence.map(|sentence| Passage::plain(&[sentence], words)),
            offer: Offer::new(Question::Why { cell }, message!(OfferWitnesses), words),
            notes: summary::paragraphs(
                [summary::caveats(answer), summary::doubts(answer, Theme { words, ..Theme::default() })].concat(),
                words,
            ),
            comparison,
            ..Self::default()
        }
    }

    fn checked(mark: Option<Mark>, cell: Cell, words: Words) -> Self {
        let (is_known, mine) = (mark.is_some(), mark == Some(Mark::Mine));
        Self {
            lead: mark.map(|mark| Lead::new(cell, Some(mark.into()), message!(CheckedLabel { mine }), words)),
            headline: words.say(message!(CheckedHeadline { is_known, mine })),
            offer: Offer::new(Question::Why { cell }, message!(OfferWhy), words).filter(|_| is_known),
            ..Self::default()
        }
    }
}

impl Marks {
    fn new(answer: &Answer) -> Self {
        let (hint, size) = (&answer.hint, answer.position.board().size());
        let odds =
            |row, col| answer.open_odds(Cell::new(row, col)).map(|chance| (percent_digits(chance), heat(chance)));
        Self {
            safe: hint.safe_cells().collect(),
            mines: hint.mine_cells().collect(),
            twins: answer.fifty_fifties().concat(),
            unproven: answer.flags_marked(None),
            odds: (0..size.height()).map(|row| (0..size.width()).map(|col| odds(row, col)).collect()).collect(),
        }
    }
}
