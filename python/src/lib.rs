//! The engine for Python. Requests and answers cross as JSON, and the package `mine_hint` makes objects of them.

mod background;
mod game;
mod odds;

use std::sync::atomic::Ordering;

use mine_hint::{Answer, Engine, Error, Request};
use pyo3::prelude::*;

use self::background::{engine, in_background};

/// Raises the package's own exception for an error object.
fn raised(error_json: &str) -> PyErr {
    let exception = |py: Python<'_>| {
        let exception = py.import("mine_hint._errors")?.call_method1("from_json", (error_json,))?;
        Ok(PyErr::from_value(exception))
    };
    Python::attach(exception).unwrap_or_else(|fault| fault)
}

fn failed(error: Error) -> PyErr {
    raised(&error.to_json())
}

fn solve(engine: &mut Engine, request: &str) -> Result<Answer, Error> {
    engine.answer(&Request::from_json(request)?)
}

/// Answers a JSON request as `json`, `text` or `svg`.
#[pyfunction]
fn answer(py: Python<'_>, request: String, form: String) -> PyResult<String> {
    let written = move |answer: Answer| match form.as_str() {
        "text" => answer.to_string(),
        "svg" => answer.to_svg(answer.hint().guess().is_some()),
        _ => answer.to_json(),
    };
    in_background(py, move |stop| solve(&mut engine(stop), &request).map(written))?.map_err(failed)
}

/// Answers many requests on so many threads. A request that fails gets its error object.
#[pyfunction]
fn answer_many(py: Python<'_>, requests: Vec<String>, threads: usize) -> PyResult<Vec<String>> {
    in_background(py, move |stop| {
        let answer_all = |share: &[String]| {
            let mut engine = engine(stop);
            let wanted = share.iter().take_while(|_| !stop.load(Ordering::Relaxed));
            let answers = wanted.map(|request| solve(&mut engine, request));
            answers
                .map(|answer| answer.map_or_else(|error| error.to_json(), |answer| answer.to_json()))
                .collect::<Vec<_>>()
        };
        std::thread::scope(|scope| {
            let shares = requests.chunks(requests.len().div_ceil(threads.max(1)).max(1));
            let workers: Vec<_> = shares.map(|share| scope.spawn(move || answer_all(share))).collect();
            workers.into_iter().flat_map(|worker| worker.join().expect("a worker failed")).collect()
        })
    })
}

/// The JSON and the text of each game's review.
#[pyfunction]
fn review(py: Python<'_>, file: Vec<u8>) -> PyResult<Vec<(String, String)>> {
    let reviews = in_background(py, move |stop| engine(stop).review(&file))?.map_err(failed)?;
    Ok(reviews.iter().map(|review| (review.to_json(), review.to_string())).collect())
}

/// The JSON of a new puzzle.
#[pyfunction]
fn puzzle(py: Python<'_>, kind: String, seed: u64, number: u64) -> PyResult<String> {
    in_background(py, move |stop| engine(stop).puzzle_json(&kind, seed, number))?.map_err(failed)
}

#[pymodule]
mod _engine {
    #[pymodule_export]
    use super::game::Game;
    #[pymodule_export]
    use super::odds::{odds_of_request, odds_of_rows, plain_rows};
    #[pymodule_export]
    use super::{answer, answer_many, puzzle, review};
}
