//! The engine for JavaScript. Bytes go in, and JSON comes out: an answer, or the error object in its place.

use std::cell::Cell;

use mine_hint::{Engine, Request, Review};
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static ENGINE: Cell<Engine> = Cell::default();
}

/// The engine is taken out while it works, so a call that traps leaves a fresh one for the next.
fn with_engine<T>(work: impl FnOnce(&mut Engine) -> T) -> T {
    let mut engine = ENGINE.take();
    let outcome = work(&mut engine);
    ENGINE.set(engine);
    outcome
}

/// Answers a JSON request, a board in any text form, or a picture.
#[wasm_bindgen]
pub fn hint(file: &[u8]) -> String {
    let answer = Request::from_bytes(file).and_then(|request| with_engine(|engine| engine.answer(&request)));
    answer.map_or_else(|error| error.to_json(), |answer| answer.to_json())
}

/// Reviews the games in a file, as a list.
#[wasm_bindgen]
pub fn review(file: &[u8]) -> String {
    match with_engine(|engine| engine.review(file)) {
        Ok(reviews) => format!("[{}]", reviews.iter().map(Review::to_json).collect::<Vec<String>>().join(",")),
        Err(error) => error.to_json(),
    }
}

/// Adds a language from the text of its catalogue. Only English is built in.
#[wasm_bindgen]
pub fn add_language(code: &str, catalogue: &str) {
    mine_hint::add_language(code, catalogue);
}

/// Makes a new puzzle.
#[wasm_bindgen]
pub fn puzzle(kind: &str, seed: u64, number: u64) -> String {
    with_engine(|engine| engine.puzzle_json(kind, seed, number)).unwrap_or_else(|error| error.to_json())
}

/// Answers one of the web page's own calls.
#[wasm_bindgen]
pub fn respond(call: &[u8]) -> String {
    with_engine(|engine| mine_hint::respond_to_page(engine, call))
}
