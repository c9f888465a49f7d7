//! The games that were played last, so that a long one need not go to and fro with each move.
//!
//! This is only a cache. The page has the whole game, and sends it when its ticket is not found.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::session::Round;

const MOST: usize = 4;

fn held() -> MutexGuard<'static, Vec<(u64, Round)>> {
    static HELD: Mutex<Vec<(u64, Round)>> = Mutex::new(Vec::new());
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn take(ticket: u64) -> Option<Round> {
    held().extract_if(.., |entry| entry.0 == ticket).last().map(|entry| entry.1)
}

pub(super) fn put(ticket: u64, round: Round) {
    let mut held = held();
    held.retain(|entry| entry.0 != ticket);
    held.insert(0, (ticket, round));
    held.truncate(MOST);
}
