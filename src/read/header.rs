//! The line above a board that gives its total or its crop.

use super::Count;
use crate::board::Sides;

pub(super) enum Header {
    Count(Count),
    Cropped(Sides),
}

pub(super) fn parse(line: &str) -> Option<Header> {
    let (key, value) = line.split_once(':')?;
    match key.trim().to_lowercase().as_str() {
        "mines" => Some(Header::Count(Count::Total(value.trim().parse().ok()?))),
        "mines left" => Some(Header::Count(Count::Left(value.trim().parse().ok()?))),
        "cropped" => Some(Header::Cropped(value.parse().ok()?)),
        _ => None,
    }
}
