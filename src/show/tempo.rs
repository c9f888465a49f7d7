//! Where a game's time and clicks went, for a person.

use super::Theme;
use crate::coach::{Logic, Pause, Review};
use crate::message::{Message, Value, message};
use crate::order::Order;

/// How many pauses, and how many chords, are named.
pub(super) const NAMED: usize = 3;
/// The pace is drawn in this many parts, or in one for each 3BV if that is fewer.
const PARTS: usize = 20;

/// A phrase, such as "the 1-2-1 pattern".
impl From<Logic> for Value {
    fn from(logic: Logic) -> Self {
        Self::Message(match logic {
            Logic::OneNumber => message!(MissedOneNumber),
            Logic::TwoNumbers => message!(MissedTwoNumbers),
            Logic::Pattern(pattern) => message!(MissedPattern { pattern }),
            Logic::Chain => message!(MissedChain),
            Logic::Counting => message!(MissedCount),
        })
    }
}

/// The longest pauses, each with the index of the click that ended it.
pub(crate) fn pauses(review: &Review, most: usize) -> Vec<(usize, Message)> {
    let told = |&Pause { click, seconds, safe }: &Pause| {
        let (number, seconds) = (click + 1, Value::Number(seconds, 1));
        let message = match safe {
            Some((safe, logic)) => message!(PauseToFind { seconds, number, safe, logic }),
            None => message!(PauseToGuess { seconds, number }),
        };
        (click, message)
    };
    review.pauses.iter().take(most).map(told).collect()
}

/// How much of the game's time its pauses took, if it has any.
pub(crate) fn paused(review: &Review) -> Option<Message> {
    let seconds = Value::Number(review.pauses.iter().map(|pause| pause.seconds).reduce(|sum, more| sum + more)?, 1);
    Some(message!(TimeInPauses { count: review.pauses.len(), seconds }))
}

/// The chords that would have saved the most, each with the index of the first click that it stands for.
pub(crate) fn chords(review: &Review) -> Vec<(usize, Message)> {
    let mut chords = review.waste.chords.clone();
    // Where the clicks were not counted, they are not the player's own.
    chords.retain(|_| review.stats.left.is_some());
    chords.order_by_key(|chord| std::cmp::Reverse(chord.saved));
    let told = chords.into_iter().take(NAMED).map(|chord| {
        let click = review.clicks.partition_point(|click| click.place < chord.place);
        (click, message!(ChordWouldSave { number: click + 1, cell: chord.number, saved: chord.saved }))
    });
    told.collect()
}

/// The clicks that did nothing for the game, if there were any.
pub(crate) fn wasted(review: &Review) -> Option<Message> {
    let (idle, flags) = (review.stats.idle_clicks?, review.stats.unused_flags?);
    let saved: usize = review.waste.chords.iter().map(|chord| chord.saved).sum();
    let kinds = [
        (idle, message!(IdleClicks { idle })),
        (flags, message!(UnusedFlags { flags })),
        (saved, message!(ChordlessClicks { saved })),
    ];
    let kinds: Vec<Message> = kinds.into_iter().filter(|kind| kind.0 > 0).map(|kind| kind.1).collect();
    (!kinds.is_empty()).then(|| message!(SpareClicks { kinds }))
}

/// The speed in each part of a game that is long enough to have a pace.
pub(crate) fn speeds(review: &Review) -> Vec<f64> {
    let parts = review.stats.bbbv_solved.unwrap_or(0).min(2 * PARTS) / 2;
    if parts < PARTS / 4 { Vec::new() } else { review.speeds(parts) }
}

/// The pace as a row of bars.
pub(super) fn pace(review: &Review, theme: Theme) -> Option<Message> {
    let (speeds, bars) = (
        speeds(review),
        if theme.ascii {
            ['_', '.', ':', '-', '=', '+', '*', '#']
        } else {
            ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█']
        },
    );
    let fastest = speeds.iter().copied().reduce(f64::max)?;
    let bars: String = speeds.iter().map(|speed| bars[(7.0 * speed / fastest).round() as usize]).collect();
    Some(message!(PaceInBars { bars, fastest: Value::Number(fastest, 1) }))
}
