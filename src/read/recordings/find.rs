//! Which format of recording some bytes are in. Most have no signature, and are known only by parsing them.

use super::format::{Format, Likeness, MAX_RECORDING};
use super::{Recording, avf, evf, mvf, rawvf, rmv};
use crate::board::Error;
use crate::order::Order;

/// Among equally likely formats the first is tried first, so MVF, which has the least to check, is last.
const FORMATS: [Format; 6] = [rmv::FORMAT, rawvf::FORMAT, avf::FORMAT, evf::FORMAT, evf::BUNDLE, mvf::FORMAT];

pub(in crate::read) enum Found {
    /// A recording that is whole, or that has its format's signature or extension.
    Certain(Result<Vec<Recording>, Error>),
    /// A damaged one, unless the bytes start like it by chance.
    Likely(Error),
    Nothing,
}

pub(in crate::read) fn find(bytes: &[u8], extension: Option<&str>) -> Found {
    let start = &bytes[..bytes.len().min(MAX_RECORDING)];
    let likeness =
        |format: &Format| (format.likeness)(start).max(Likeness::Extension.when(extension == Some(format.extension)));
    let mut likely: Vec<_> = FORMATS.iter().map(|format| (likeness(format), format)).collect();
    likely.retain(|&(likeness, _)| likeness > Likeness::None);
    likely.order_by_key(|&(likeness, _)| std::cmp::Reverse(likeness));

    // A file may be misnamed, so any format that reads it is believed. If none does, the likeliest says why.
    let mut failure = None;
    for (likeness, format) in likely {
        match format.games(bytes) {
            Ok(games) => return Found::Certain(Ok(games)),
            Err(error) => failure = failure.or(Some((likeness, error))),
        }
    }
    match failure {
        Some((Likeness::Start, error)) => Found::Likely(error),
        Some((_, error)) => Found::Certain(Err(error)),
        None => Found::Nothing,
    }
}
