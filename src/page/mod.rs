//! What the web page asks of the engine, whether that is served or runs as WebAssembly.
//!
//! The page holds no Minesweeper logic and words no finding, so each call returns a view: all that it takes to draw a
//! screen. A call is a line of JSON followed by a file's bytes. The page and these calls change together, and nobody
//! else should rely on them. The page's types are generated from the views.

mod comparison;
mod edit;
mod fault;
mod follow;
mod held;
mod hint;
mod lead;
mod lesson;
mod play;
mod practice;
mod progress;
mod review;
#[cfg(test)]
mod tests;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use self::fault::Fault;
use crate::board::{Cell, Error, Size};
use crate::engine::Engine;
use crate::message::message;
use crate::show::{Face, Theme};
use crate::words::{Front, Words};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Name {
    Edit,
    Follow,
    Hint,
    Play,
    Review,
    Keep,
    Entries,
    Progress,
    Practice,
}

/// What every call has beside its own fields.
#[derive(Deserialize)]
struct Head {
    call: Name,
    #[serde(default)]
    lang: String,
}

/// In a view's schema: a session, or the like, that the page only hands back.
type Opaque = serde_json::Map<String, serde_json::Value>;

/// What is sent in place of a view.
#[derive(Serialize)]
struct Failure {
    fault: Fault,
}

/// Answers one call of the web page. This is not a supported part of the library.
pub fn respond(engine: &mut Engine, body: &[u8]) -> String {
    let mut parts = body.splitn(2, |&byte| byte == b'\n');
    let (call, file) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let head: Result<Head, Error> = fields(call);
    let language = head.as_ref().ok().and_then(|head| head.lang.parse().ok());
    let front = match head.as_ref().map(|head| &head.call) {
        Ok(Name::Edit) => Front::Page,
        Ok(Name::Follow) => Front::Follow,
        _ => Front::PageGames,
    };
    let words = Words::new(front).speaking(language);
    let view = head.and_then(|head| {
        Ok(match head.call {
            Name::Edit => json(&edit::view(engine, fields(call)?, file, words)?),
            Name::Follow => json(&follow::view(engine, fields(call)?, file, words)),
            Name::Hint => json(&hint::view(engine, fields(call)?, words)),
            Name::Play => match play::view(engine, fields(call)?, file, words)? {
                Some(view) => json(&view),
                None => r#"{"wants_replay":true}"#.into(),
            },
            Name::Review => json(&review::view(engine, &fields(call)?, file, words)?),
            Name::Keep => json(&progress::keep(&fields(call)?, file)?),
            Name::Entries => json(&progress::entries(engine, file)),
            Name::Progress => json(&progress::view(&fields(call)?, file, words)?),
            Name::Practice => json(&practice::view(engine, fields(call)?, file, words)?),
        })
    });
    view.unwrap_or_else(|error| json(&Failure { fault: Fault::new(&error, words) }))
}

fn fields<T: DeserializeOwned>(call: &[u8]) -> Result<T, Error> {
    serde_json::from_slice(call)
        .map_err(|fault| Error::unreadable(message!(PageOutOfDate { detail: fault.to_string() })))
}

fn json(view: &impl Serialize) -> String {
    serde_json::to_string(view).expect("a view has only string keys")
}

/// A face as the page takes it: the plain form, with `?`, and `*`, `@` and `!` as on a lost board.
fn symbol(face: Face) -> char {
    Theme { ascii: true, ..Theme::default() }.symbol(face)
}

fn rows(size: Size, face: impl Fn(Cell) -> Face) -> Vec<String> {
    (0..size.height()).map(|row| (0..size.width()).map(|col| symbol(face(Cell::new(row, col)))).collect()).collect()
}
