//! The routes, and the guard in front of them.
//!
//! Any site can have a browser send requests to this machine, and can point its own name at it. So a request must
//! name this server as its `Host`, and may come from no other `Origin`.

use std::ops::ControlFlow;
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use tokio::sync::Semaphore;

use super::{Given, files};
use crate::board::{Error, ErrorKind};
use crate::coach::Review;
use crate::engine::{self, Engine};
use crate::message::message;
use crate::page;
use crate::read::MAX_TEXT;

/// The most that a body with a file in it may take. A JSON request has the limit of any text.
const MAX_FILE: usize = 64 << 20;
const HEADERS: [(HeaderName, &str); 3] = [
    (header::CACHE_CONTROL, "no-cache"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
];

/// The reviews that are worked on at once. A log can take hours, so the other threads are kept for hints and the page.
static REVIEWS: Semaphore = Semaphore::const_new(4);

/// From a body to JSON.
type Work = fn(&mut Engine, &[u8]) -> Result<String, Error>;

pub(super) fn router(port: u16, given: &[Given]) -> Router {
    let hint: Work = |engine, bytes| Ok(engine.answer(&engine::Request::from_bytes(bytes)?)?.to_json());
    let review: Work = |engine, bytes| {
        Ok(format!("[{}]", engine.review(bytes)?.iter().map(Review::to_json).collect::<Vec<String>>().join(",")))
    };
    let page: Work = |engine, bytes| Ok(page::respond(engine, bytes));
    let names = serde_json::json!(given.iter().map(|file| &file.0).collect::<Vec<&String>>()).to_string();
    let add = |router: Router, (place, file): (usize, &Given)| {
        router.route(&format!("/given/{place}"), get(Bytes::from(file.1.clone())))
    };
    (given.iter().enumerate().fold(Router::new(), add))
        .route("/given", get(move || std::future::ready(json(StatusCode::OK, names))))
        .route("/api/hint", post(move |body: Body| answer(body, MAX_TEXT, hint, None)))
        .route("/api/review", post(move |body: Body| answer(body, MAX_FILE, review, Some(&REVIEWS))))
        .route("/page-call", post(move |body: Body| answer(body, MAX_FILE, page, None)))
        .method_not_allowed_fallback(wrong_method)
        .fallback(get(file).fallback(wrong_method))
        .layer(middleware::from_fn_with_state(port, guard))
}

fn is_allowed(headers: &HeaderMap, port: u16) -> bool {
    // A browser leaves out the port 80.
    let is_own = |host: &str| {
        let (name, named_port) = host.split_once(':').unwrap_or((host, "80"));
        named_port == port.to_string() && (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
    };
    let values = |name: HeaderName| headers.get_all(name).iter().map(|value| value.to_str().unwrap_or(""));
    headers.contains_key(header::HOST)
        && values(header::HOST).all(is_own)
        && values(header::ORIGIN).all(|origin| origin.strip_prefix("http://").is_some_and(is_own))
}

async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = if is_allowed(request.headers(), port) {
        next.run(request).await
    } else {
        let address = format!("http://127.0.0.1:{port}/");
        refusal(StatusCode::FORBIDDEN, &Error::usage(message!(ForeignRequest { address })))
    };
    response.headers_mut().extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

async fn wrong_method() -> Response {
    refusal(StatusCode::METHOD_NOT_ALLOWED, &Error::usage(message!(WrongMethod)))
}

async fn file(uri: Uri) -> Response {
    match files::find(uri.path()) {
        Some((kind, text)) => ([(header::CONTENT_TYPE, kind)], text).into_response(),
        None => refusal(StatusCode::NOT_FOUND, &Error::usage(message!(NoSuchRoute))),
    }
}

/// Does the work on a thread of its own, once its turn has come in the `queue`, if it has one.
async fn answer(body: Body, limit: usize, work: Work, queue: Option<&Semaphore>) -> Response {
    let is_within_limit = body.size_hint().lower() <= limit as u64;
    let bytes = if is_within_limit { to_bytes(body, limit).await.ok() } else { None };
    let Some(bytes) = bytes else {
        let error = Error::new(ErrorKind::TooLarge, message!(RequestTooLarge { mebibytes: limit >> 20 }));
        return refusal(StatusCode::PAYLOAD_TOO_LARGE, &error);
    };
    let _turn = match queue {
        Some(queue) => queue.acquire().await.ok(),
        None => None,
    };
    // If the client goes away this future is dropped, and the engine stops.
    let client = Arc::new(());
    let is_waiting = Arc::downgrade(&client);
    let mut engine = Engine::new().on_progress(move |_| match is_waiting.strong_count() {
        0 => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    });
    let outcome = tokio::task::spawn_blocking(move || work(&mut engine, &bytes))
        .await
        .unwrap_or_else(|_| Err(Error::new(ErrorKind::Internal, message!(EngineFailed))));
    match outcome {
        Ok(text) => json(StatusCode::OK, text),
        Err(error) => refusal(status(error.kind()), &error),
    }
}

fn status(kind: ErrorKind) -> StatusCode {
    match kind {
        ErrorKind::Unreadable | ErrorKind::Usage => StatusCode::BAD_REQUEST,
        ErrorKind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        ErrorKind::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        _ => StatusCode::UNPROCESSABLE_ENTITY,
    }
}

fn refusal(status: StatusCode, error: &Error) -> Response {
    json(status, error.to_json())
}

fn json(status: StatusCode, text: String) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], text).into_response()
}
