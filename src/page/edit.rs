//! The view of the board that is being asked about, after one action.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Opaque;
use super::fault::Fault;
use crate::board::{Count, Error, ErrorKind, Flags, Level, Observation};
use crate::engine::{Engine, Request};
use crate::message::message;
use crate::read::ReadFault;
use crate::session::{Backdrop, Draft, Edit, EditAction};
use crate::words::{Front, Words};

/// What the page shows before it is given anything.
const EXAMPLE: &str =
    "000000000\n110000000\n.20000111\n.311122.2\n.........\n.........\n.........\n.........\n.........";

#[derive(Deserialize)]
pub(super) struct Call {
    session: Option<Edit>,
    action: Action,
}

#[derive(Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[schemars(rename = "BoardAction")]
pub(super) enum Action {
    /// Reads the file. `name` is what the page keeps a picture as, and `reading` picks one of an ambiguous file's.
    Open { name: String, reading: Option<usize> },
    /// Goes to a draft from the history, or else to the example.
    Restore {
        #[schemars(with = "Option<Opaque>")]
        draft: Option<Draft>,
    },
    #[serde(untagged)]
    Edit(EditAction),
}

const WORDS: Words = Words::new(Front::Page);

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "EditView")]
pub(super) struct View {
    #[schemars(with = "Opaque")]
    session: Edit,
    /// What a hint is asked about, and what the history keeps.
    #[schemars(with = "Opaque")]
    draft: Draft,
    tiles: Vec<String>,
    has_unseen: bool,
    open_sides: Vec<&'static str>,
    /// The boards to start from: each one's name in an action, and its label.
    #[schemars(with = "Vec<(String, String)>")]
    levels: Vec<(Level, String)>,
    picture: Option<Backdrop>,
    /// The total and the counter, as far as they are known, and the total that is only likely.
    total: Option<usize>,
    counter: Option<i64>,
    likely_total: Option<usize>,
    /// The plain form.
    text: String,
    /// The text for the address, which reads back with all that a mark could rest on.
    address: String,
    is_example: bool,
    can_undo: bool,
    /// How a file was read.
    notes: Vec<String>,
    /// Why the action changed nothing, and where a file belongs that is more than a board.
    fault: Option<Fault>,
    holds: Option<Holds>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Holds {
    Game,
    Layout,
}

pub(super) fn view(engine: &mut Engine, Call { session, action }: Call, file: &[u8]) -> View {
    let mut edit = session.unwrap_or_else(|| Edit::new(example()));
    let mut notes = Vec::new();
    let outcome = match action {
        Action::Open { name, reading } => {
            open(engine, file, name, reading, &mut notes).map(|draft| edit.replace(draft))
        }
        Action::Restore { draft } => {
            edit = Edit::new(draft.unwrap_or_else(example));
            Ok(())
        }
        Action::Edit(action) => edit.apply(action),
    };
    let (draft, error) = (edit.draft().clone(), outcome.err());
    let seen = &draft.seen;
    let total = seen.certain_total();
    View {
        tiles: seen.rows(),
        has_unseen: !seen.unseen.is_empty(),
        open_sides: seen.cropped.names(),
        levels: Level::ALL.map(|level| (level, WORDS.say(message!(LevelChoice { level })))).into(),
        picture: draft.picture.clone(),
        total,
        counter: match seen.count {
            Some(Count::Left(left)) => Some(left),
            _ => total.map(|total| total as i64 - seen.board.flags() as i64),
        },
        likely_total: seen.count.and_then(|count| count.total(&seen.board)).filter(|_| total.is_none()),
        text: seen.position().map_or_else(|_| seen.board.to_string(), |position| position.to_string()),
        address: address(seen),
        is_example: draft == example(),
        can_undo: edit.can_undo(),
        notes,
        holds: error.as_ref().and_then(holds),
        fault: error.as_ref().map(|error| Fault::new(error, WORDS)),
        session: edit,
        draft,
    }
}

fn example() -> Draft {
    let board = EXAMPLE.parse().expect("the example is a board");
    Draft::new(Observation { count: Some(Count::Total(Level::Beginner.mines())), ..Observation::new(board) }, None)
}

fn open(
    engine: &mut Engine,
    file: &[u8],
    name: String,
    choice: Option<usize>,
    notes: &mut Vec<String>,
) -> Result<Draft, Error> {
    let error = match engine.read(&Request::from_bytes(file)?) {
        Ok(reading) => {
            *notes = WORDS.lines(reading.note.iter().chain(&reading.warnings));
            return Ok(Draft::new(reading.seen, Some(name).zip(reading.placement)));
        }
        Err(error) => error,
    };
    let chosen = choice.and_then(|index| error.details.readings.get(index));
    let seen = match (error.details.position.clone().map(Observation::from), chosen) {
        (Some(seen), Some((_, board))) if board.size() == seen.board.size() => {
            Observation { board: board.clone(), ..seen }
        }
        (Some(seen), Some((_, board))) => Observation { board: board.clone(), unseen: Vec::new(), ..seen },
        // The player can tell what the reader could not.
        (Some(seen), None) if error.details.is_draft => {
            let unseen = [seen.unseen.as_slice(), error.cells()].concat();
            Observation::from(seen.position()?.with_unseen(&unseen))
        }
        _ => return Err(error),
    };
    Ok(Draft::new(seen, Some(name).zip(error.details.placement)))
}

/// The plain form where that reads back as it was, and else a request.
fn address(seen: &Observation) -> String {
    let count = seen.count.filter(|count| !matches!(count, Count::Likely(_)));
    let kept = Observation { count, may_be_whole: false, ..seen.clone() };
    let reads_back = |text: &String| Request::text(text).read().is_ok_and(|reading| reading.seen == kept);
    kept.position().map(|position| position.to_string()).ok().filter(reads_back).unwrap_or_else(|| {
        let mut request = serde_json::json!({"board": seen.board, "cropped": seen.cropped, "unseen": seen.unseen});
        request["trust_flags"] = (seen.flags == Flags::Trust).into();
        match count {
            Some(Count::Total(total)) => request["mines"] = total.into(),
            Some(Count::Left(left)) => request["mines_left"] = left.into(),
            _ => {}
        }
        request.to_string()
    })
}

/// What a file holds that is no board.
fn holds(error: &Error) -> Option<Holds> {
    let is_a_game = error.kind() == ErrorKind::GameOver || error.is(ReadFault::IsARecording);
    is_a_game.then_some(Holds::Game).or(error.is(ReadFault::IsALayout).then_some(Holds::Layout))
}
