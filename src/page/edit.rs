//! The view of the board that is being asked about, after one action.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Opaque;
use crate::board::{Count, Error, Flags, Level, Observation};
use crate::engine::{Engine, Request};
use crate::message::{Message, message};
use crate::session::{Backdrop, Draft, Edit, EditAction};
use crate::words::Words;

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
    Open {
        name: String,
        reading: Option<usize>,
        /// The board in a frame of a game that is followed, with all that is known of that game.
        #[schemars(with = "Option<Opaque>")]
        seen: Option<Observation>,
    },
    /// Starts on a hidden board, to be filled in by hand.
    Begin,
    /// Goes to a draft from the history.
    Restore {
        #[schemars(with = "Opaque")]
        draft: Draft,
    },
    #[serde(untagged)]
    Edit(EditAction),
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "EditView")]
pub(super) struct View {
    #[schemars(with = "Opaque")]
    session: Edit,
    /// What a hint is asked about, and what the history keeps.
    #[schemars(with = "Opaque")]
    draft: Draft,
    tiles: Vec<String>,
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
    /// Whether only a flag has changed, so that a nudge still holds.
    keeps_nudge: bool,
    can_undo: bool,
    /// How a file was read.
    notes: Vec<String>,
}

pub(super) fn view(
    engine: &mut Engine,
    Call { session, action }: Call,
    file: &[u8],
    words: Words,
) -> Result<View, Error> {
    let (mut notes, keeps_nudge) = (Vec::new(), matches!(action, Action::Edit(EditAction::Flag { .. })));
    let edit = match action {
        Action::Open { name, reading, seen } => {
            let draft = open(engine, file, name, reading, &mut notes)?;
            Edit::after(session, seen.map_or(draft.clone(), |seen| Draft { seen, ..draft }))
        }
        Action::Begin => Edit::after(session, Draft::blank(Level::Beginner)),
        Action::Restore { draft } => Edit::new(draft),
        Action::Edit(action) => {
            let mut edit = session.unwrap_or_else(|| Edit::new(Draft::blank(Level::Beginner)));
            edit.apply(action)?;
            edit
        }
    };
    let draft = edit.draft().clone();
    let seen = &draft.seen;
    let total = seen.certain_total();
    Ok(View {
        tiles: seen.rows(),
        open_sides: seen.cropped.names(),
        levels: Level::ALL.map(|level| (level, words.say(message!(LevelChoice { level })))).into(),
        picture: draft.picture.clone(),
        total,
        counter: match seen.count {
            Some(Count::Left(left)) => Some(left),
            _ => total.map(|total| total as i64 - seen.board.flags() as i64),
        },
        likely_total: seen.count.and_then(|count| count.total(&seen.board)).filter(|_| total.is_none()),
        text: seen.position().map_or_else(|_| seen.board.to_string(), |position| position.to_string()),
        address: address(seen),
        keeps_nudge,
        can_undo: edit.can_undo(),
        notes: words.lines(&notes),
        session: edit,
        draft,
    })
}

fn open(
    engine: &mut Engine,
    file: &[u8],
    name: String,
    choice: Option<usize>,
    notes: &mut Vec<Message>,
) -> Result<Draft, Error> {
    let error = match engine.read(&Request::from_bytes(file)?) {
        Ok(reading) => {
            *notes = reading.note.into_iter().chain(reading.warnings).collect();
            return Ok(Draft::read(reading.seen, name, reading.placement, reading.look_alikes));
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
    Ok(Draft::read(seen, name, error.details.placement, error.details.look_alikes))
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
