//! An answer in JSON.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::steps::{Nudge, StepJson};
use super::{Chance, VERSION, matrix, raw, to_line};
use crate::board::{Assumption, Cell, Flags, Mark, Placement, Sides};
use crate::clicks::Goal;
use crate::engine::{Answer, Odds, RankedMove, Status};
use crate::explain::Reasons;
use crate::game::rows_of;

impl Answer {
    /// The answer as the program writes it: one line of JSON, without its newline.
    pub fn to_json(&self) -> String {
        to_line(self)
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        AnswerJson::new(self).serialize(serializer)
    }
}

/// A row of a board in the plain form.
const PLAIN_ROW: &str = "^[.0-8F]+$";

/// The answer for one board.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Answer", transform = marks_or_nudge)]
pub(crate) struct AnswerJson<'a> {
    #[schemars(extend("const" = VERSION))]
    version: u32,
    /// The request's, if it had one.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
    #[schemars(range(min = 1))]
    width: usize,
    #[schemars(range(min = 1))]
    height: usize,
    /// The board as read, in the plain form, a string a row.
    #[schemars(length(min = 1), inner(pattern(PLAIN_ROW)))]
    board: Vec<String>,
    /// The cells that are covered or in doubt. They are `.` in `board`, and get no mark, no odds and no guess.
    unseen: &'a [Cell],
    /// The total, as applied. Null if the input leaves it open.
    mines: Option<usize>,
    /// The sides past which the board goes on, or on which a picture does not show that it ends.
    #[schemars(extend("items" = {"enum": Sides::ALL.names()}))]
    cropped: Vec<&'static str>,
    trust_flags: bool,
    /// The form that was recognised.
    read_as: &'static str,
    /// For a picture: where the grid lies.
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<Placement>,
    status: Status,
    #[serde(flatten)]
    marks: Option<Marks<'a>>,
    /// How many of the marks varisat proved from the board's own constraints, if it was asked to.
    #[serde(skip_serializing_if = "Option::is_none")]
    verified: Option<usize>,
    /// With `moves` or `try`: the guess, if there is one, and then the other cells, best first.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<Move>>,
    /// With the goal `clicks`: the next few, in order, up to one that opens something.
    #[serde(skip_serializing_if = "Option::is_none")]
    clicks: Option<Vec<NextClick>>,
    /// With `explain` or `why`.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepJson<'a>>>,
    /// With `why` on an undecided cell: two layouts that fit the board and differ there, as rows of `*` and `.`.
    #[serde(skip_serializing_if = "Option::is_none")]
    witnesses: Option<[Vec<String>; 2]>,
    /// With `nudge`, in place of the marks and the odds.
    #[serde(skip_serializing_if = "Option::is_none")]
    nudge: Option<Nudge<'a>>,
    warnings: &'a [String],
}

#[derive(Serialize, JsonSchema)]
struct NextClick {
    #[schemars(extend("enum" = ["open", "flag", "chord"]))]
    kind: &'static str,
    #[serde(flatten)]
    cell: Cell,
}

/// Makes the schema ask for every key of the marks, or else for a nudge.
fn marks_or_nudge(schema: &mut Schema) {
    let marks = SchemaSettings::default().for_serialize().into_generator().into_root_schema_for::<Marks<'_>>();
    schema
        .insert("oneOf".to_owned(), serde_json::json!([{"required": marks.get("required")}, {"required": ["nudge"]}]));
}

#[derive(Serialize, JsonSchema)]
struct Marks<'a> {
    /// Every hidden or flagged cell that no layout has a mine on, in row order.
    forced_safe: Vec<Cell>,
    /// Every hidden or flagged cell that all layouts have a mine on, in row order.
    forced_mines: Vec<Cell>,
    /// The further marks that the likeliest reading of the input gives. They may be wrong.
    provisional: Option<Provisional<'a>>,
    /// Flags on a safe cell.
    wrong_flags: Vec<Cell>,
    /// Flags on an undecided cell.
    unproven_flags: Vec<Cell>,
    /// Lists of cells, each a guess that nothing can ever resolve, also while safe cells remain.
    fifty_fifties: &'a [Vec<Cell>],
    /// The numbers that have more flags around them than they allow.
    overflagged: &'a [Cell],
    /// By row and column: a number for a hidden cell, null for an opened or unseen one. 0 and 1 only for forced cells.
    /// Null if no layout was found in time.
    #[schemars(with = "Option<Vec<Vec<Option<Chance>>>>")]
    mine_probability: Option<matrix::Matrix<'a>>,
    odds: Option<Precision>,
    /// Null with a total; else the share of mines that the odds assume.
    #[schemars(with = "Option<Chance>")]
    assumed_density: Option<f64>,
    /// Null when a cell is known to be safe or the board is solved.
    guess: Option<Guess<'a>>,
}

#[derive(Serialize, JsonSchema)]
struct Provisional<'a> {
    assumes: &'a [Assumption],
    /// The total in that reading.
    mines: Option<usize>,
    forced_safe: &'a [Cell],
    forced_mines: &'a [Cell],
}

/// `estimated` when counting was over budget.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Precision {
    Exact,
    Estimated,
}

#[derive(Serialize, JsonSchema)]
struct Guess<'a> {
    row: usize,
    col: usize,
    #[schemars(with = "Chance")]
    mine_probability: f64,
    /// The chance of winning with perfect play, where that was worked out.
    #[schemars(with = "Option<Chance>")]
    win_probability: Option<f64>,
    #[serde(flatten)]
    win: Win,
    /// A sentence for a player.
    reason: &'a str,
}

#[derive(Serialize, JsonSchema)]
struct Win {
    /// The chance of winning by opening this cell and playing well afterwards. Null where there is no sound figure.
    #[schemars(with = "Option<Chance>")]
    win_estimate: Option<f64>,
    /// Whether `win_estimate` is the value under perfect play.
    win_is_exact: bool,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "RankedMove")]
struct Move {
    row: usize,
    col: usize,
    #[schemars(with = "Chance")]
    mine_probability: f64,
    /// If the cell is clear, the chance that some hidden cell is then certainly safe or the game is won. 0 for a
    /// certain mine. Null if that was over budget.
    #[schemars(with = "Option<Chance>")]
    progress_probability: Option<f64>,
    #[serde(flatten)]
    win: Win,
    /// Whether `try` named this cell.
    tried: bool,
}

impl Move {
    fn new(one: &RankedMove) -> Self {
        Self {
            row: one.cell.row,
            col: one.cell.col,
            mine_probability: one.mine_probability,
            progress_probability: one.progress_probability,
            win: Win { win_estimate: one.win_estimate, win_is_exact: one.win_is_exact },
            tried: one.tried,
        }
    }
}

impl<'a> AnswerJson<'a> {
    fn new(answer: &'a Answer) -> Self {
        let (position, size) = (&answer.position, answer.position.board().size());
        let nudge = answer.nudge().map(|(level, proof)| Nudge::new(level, proof, answer.words()));
        Self {
            version: VERSION,
            id: raw(answer.id.as_deref()),
            width: size.width(),
            height: size.height(),
            board: position.board().plain_rows(),
            unseen: position.unseen(),
            mines: position.mines(),
            cropped: position.cropped().names(),
            trust_flags: position.flags() == Flags::Trust,
            read_as: answer.read_as,
            picture: answer.placement,
            status: answer.hint.status(),
            marks: nudge.is_none().then(|| Marks::new(answer)),
            verified: answer.verified,
            moves: answer.moves.as_ref().map(|moves| moves.iter().map(Move::new).collect()),
            clicks: (answer.goal == Goal::Clicks).then(|| {
                answer.clicks().into_iter().map(|click| NextClick { kind: click.word(), cell: click.cell() }).collect()
            }),
            steps: match &answer.reasons {
                Some(Reasons::All(proof) | Reasons::Forced(_, proof)) => Some(StepJson::all(proof, answer.words())),
                Some(Reasons::Undecided(..)) => Some(Vec::new()),
                _ => None,
            },
            witnesses: match &answer.reasons {
                Some(Reasons::Undecided(_, Some(layouts))) => {
                    Some(layouts.each_ref().map(|mines| rows_of(mines, size)))
                }
                _ => None,
            },
            nudge,
            warnings: answer.warnings(),
        }
    }
}

impl<'a> Marks<'a> {
    fn new(answer: &'a Answer) -> Self {
        let (hint, size) = (&answer.hint, answer.position.board().size());
        Self {
            forced_safe: hint.safe_cells().collect(),
            forced_mines: hint.mine_cells().collect(),
            provisional: answer.provisional.as_ref().filter(|more| more.has_marks()).map(|more| Provisional {
                assumes: &more.assumes,
                mines: more.total,
                forced_safe: &more.safe,
                forced_mines: &more.mines,
            }),
            wrong_flags: answer.flags_marked(Some(Mark::Safe)),
            unproven_flags: answer.flags_marked(None),
            fifty_fifties: answer.fifty_fifties(),
            overflagged: &answer.remarks.overflagged,
            mine_probability: hint.odds().map(|odds| matrix::Matrix { size, chances: odds.chances() }),
            odds: hint
                .odds()
                .map(|odds| if matches!(odds, Odds::Exact(_)) { Precision::Exact } else { Precision::Estimated }),
            assumed_density: hint.odds().and_then(|odds| odds.chances().assumed_density()),
            guess: hint.guess().map(|guess| Guess {
                row: guess.cell.row,
                col: guess.cell.col,
                mine_probability: guess.mine_probability,
                win_probability: guess.win_probability,
                win: Win { win_estimate: guess.win_estimate, win_is_exact: guess.win_is_exact },
                reason: &guess.reason,
            }),
        }
    }
}
