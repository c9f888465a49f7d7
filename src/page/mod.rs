//! What the web page asks of the engine, whether that is served or runs as WebAssembly.
//!
//! The page holds no Minesweeper logic and words no finding, so each call returns a view: all that it takes to draw a
//! screen. A call is a line of JSON followed by a file's bytes. The page and these calls change together, and nobody
//! else should rely on them. The page's types are generated from the views.

mod comparison;
mod edit;
mod fault;
mod follow;
mod hint;
mod lead;
mod lesson;
mod play;
mod practice;
mod progress;
mod review;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::fault::Fault;
use crate::board::{Cell, Error, Size};
use crate::engine::Engine;
use crate::message::message;
use crate::show::{Face, Theme};
use crate::words::{Front, Words};

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "lowercase")]
enum Call {
    Edit(Box<edit::Call>),
    Follow(Box<follow::Call>),
    Hint(hint::Call),
    Play(Box<play::Call>),
    Review(review::Call),
    Keep(progress::KeepCall),
    Entries {},
    Progress(progress::Call),
    Practice(Box<practice::Call>),
}

/// What every call has besides.
#[derive(Deserialize)]
struct Spoken {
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
    let language = serde_json::from_slice(call).ok().and_then(|Spoken { lang }| lang.parse().ok());
    let speaker = |front: Front| Words::new(front).speaking(language);
    let failure = |error: Error, words: Words| json(&Failure { fault: Fault::new(&error, words) });
    let words = speaker(Front::PageGames);
    let view = match serde_json::from_slice(call) {
        Ok(Call::Edit(call)) => {
            let words = speaker(Front::Page);
            return edit::view(engine, *call, file, words)
                .map_or_else(|error| failure(error, words), |view| json(&view));
        }
        Ok(Call::Follow(call)) => Ok(json(&follow::view(engine, *call, file, speaker(Front::Follow)))),
        Ok(Call::Hint(call)) => Ok(json(&hint::view(engine, call, words))),
        Ok(Call::Play(call)) => play::view(engine, *call, file, words).map(|view| json(&view)),
        Ok(Call::Review(call)) => review::view(engine, &call, file, words).map(|view| json(&view)),
        Ok(Call::Keep(call)) => progress::keep(&call, file).map(|view| json(&view)),
        Ok(Call::Entries {}) => Ok(json(&progress::entries(engine, file))),
        Ok(Call::Progress(call)) => progress::view(&call, file, words).map(|view| json(&view)),
        Ok(Call::Practice(call)) => practice::view(engine, *call, file, words).map(|view| json(&view)),
        Err(fault) => Err(Error::unreadable(message!(PageOutOfDate { detail: fault.to_string() }))),
    };
    view.unwrap_or_else(|error| failure(error, words))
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
