//! Which of the numbers around a board is its counter.
//!
//! A wrong total gives wrong marks, so a number is believed only for a reason, and only if no other disagrees.
//! Where the reason leaves another reading open, the total is only likely.
//!
//! It is drawn in red [`segments`], or in [`print`], whose characters are among the [`blobs`] around the board.

mod blobs;
mod print;
mod segments;

use self::blobs::Bounds;
use self::print::{Direction, Word};
use self::segments::Display;
use crate::board::{Board, Count, Position};
use crate::order::Order;
use crate::solve::may_be_possible;
use crate::vision::classify::label::Symbol;
use crate::vision::lattice::{Lattice, usual_total};
use crate::vision::pixels::picture::Picture;

/// The shares of the cells that may be mines by a counter in seven segments, and by one in ordinary type.
const BY_SEGMENTS: std::ops::Range<f32> = 0.0..0.9;
const BY_PRINT: std::ops::Range<f32> = 0.05..0.4;
/// Two numbers this many digit heights apart may have one icon between them.
const NEIGHBOURS: f32 = 5.0;
/// Two words this close are the parts of a time.
const ACROSS_A_COLON: f32 = 1.2;
/// Icons are looked for beside this many numbers, the nearest to the board.
const MOST_NUMBERS: usize = 6;

/// What the picture says of the number of mines, if the board is whole.
pub(super) fn read(picture: &Picture, lattice: &Lattice, board: &Board) -> Option<Count> {
    let flags = board.flags() as i64;
    let is_within = |count: &Count, shares: &std::ops::Range<f32>| {
        count
            .total(board)
            .is_some_and(|total| total > 0 && shares.contains(&(total as f32 / board.size().area() as f32)))
    };
    let (red, usual) = (segments::read(picture, lattice), usual_total(board.size()).map(|total| total as i64));
    let count = match red {
        // A counter that still shows the usual total may not count the flags.
        Some(Display { number, .. }) if flags > 0 && Some(number) == usual => Some(Count::Likely(number as usize)),
        Some(Display { number, is_on_a_panel: true }) => {
            Some(Count::Left(number)).filter(|count| is_within(count, &BY_SEGMENTS))
        }
        _ => {
            let mut counts = printed(picture, lattice, flags, usual);
            counts.extend(red.and_then(|red| usize::try_from(red.number + flags).ok()).map(Count::Likely));
            counts.retain(|count| is_within(count, &BY_PRINT));
            let surest = counts.iter().copied().min_by_key(|count| matches!(count, Count::Likely(_)));
            surest.filter(|surest| counts.iter().all(|count| count.total(board) == surest.total(board)))
        }
    }?;
    may_be_possible(&Position::new(board.clone()).with_mines(count.total(board)?)).then_some(count)
}

/// The counts that there is a reason for.
fn printed(picture: &Picture, lattice: &Lattice, flags: i64, usual: Option<i64>) -> Vec<Count> {
    let words = print::words(picture, lattice);
    // In "3/10", the 3 is either the flags or the mines that are left.
    let fraction = |word: &Word| {
        let (part, total) = word.text.split_once('/')?;
        let (part, total): (i64, i64) = (part.parse::<u16>().ok()?.into(), total.parse::<u16>().ok()?.into());
        (word.is_clear[1] && (part == flags || total - part == flags)).then_some(Count::Total(total as usize))
    };
    let fractions: Vec<Count> = words.iter().filter_map(fraction).collect();
    if !fractions.is_empty() {
        return fractions;
    }
    let number = |word: &Word| word.text.parse::<u16>().ok().filter(|_| word.is_clear == [true; 2]).map(i64::from);
    let mut numbers: Vec<(&Word, i64)> = words.iter().filter_map(|word| Some((word, number(word)?))).collect();
    let board = Bounds::of(lattice);
    numbers.order_by(|a, b| a.0.bounds.distance(board).total_cmp(&b.0.bounds.distance(board)));
    numbers.truncate(MOST_NUMBERS);
    let has_a_time =
        words.iter().any(|word| !word.is_clear[1] && beside(&words, word, Direction::Right, ACROSS_A_COLON).is_some());
    let nearby = numbers.iter().filter(|number| number.1 > 0).count();
    let count = |&(word, number): &(&Word, i64)| {
        let (is_usual, likely) = (Some(number + flags) == usual, Count::Likely((number + flags) as usize));
        match own_icon(picture, &words, word) {
            Some(Symbol::Clock) => None,
            // Some games count the flags, and some show the total.
            Some(Symbol::Flag | Symbol::Mine) if number != flags && (is_usual || flags == 0) => {
                Some(Count::Left(number))
            }
            Some(Symbol::Flag | Symbol::Mine) if number != flags && Some(number) != usual => Some(likely),
            // With the time accounted for, the one other number is likely to be the counter.
            None if has_a_time && nearby == 1 && number != flags => Some(likely),
            // A number that has no icon and is the only one is as likely to be the timer.
            icon => (is_usual && (icon.is_some() || has_a_time || numbers.len() > 1)).then_some(likely),
        }
    };
    // An icon may stand too close for a number to be clear.
    let is_crowded = |word: &&Word| {
        word.is_clear == [false, true] && beside(&words, word, Direction::Left, ACROSS_A_COLON).is_none()
    };
    let makes_it_usual = |word: &Word| {
        word.text.parse::<i64>().ok().filter(|&number| number > 9).map(|number| number.saturating_add(flags)) == usual
    };
    let crowded = usual.filter(|_| words.iter().filter(is_crowded).any(makes_it_usual));
    numbers.iter().filter_map(count).chain(crowded.map(|total| Count::Likely(total as usize))).collect()
}

/// A word on the same line, within this many digit heights.
fn beside<'a>(words: &'a [Word], word: &Word, side: Direction, reach: f32) -> Option<&'a Word> {
    let ours = word.bounds;
    words.iter().find(|Word { bounds: theirs, .. }| {
        let gap = if side == Direction::Left { ours.left - theirs.right } else { theirs.left - ours.right };
        (0.0..reach * ours.height()).contains(&gap) && (theirs.top..theirs.bottom).contains(&ours.centre()[1])
    })
}

/// An icon between two numbers belongs to the one that has no other, and only a clock belongs to a time. With two icons
/// of its own, a number may be a timer.
fn own_icon(picture: &Picture, words: &[Word], word: &Word) -> Option<Symbol> {
    let own = |side: Direction| {
        let icon = print::icon(picture, word, side)?;
        let other = beside(words, word, side, NEIGHBOURS);
        let is_a_time = |other: &Word| other.is_clear != [true; 2] && icon != Symbol::Clock;
        other.is_none_or(|other| is_a_time(other) || print::icon(picture, other, side).is_some()).then_some(icon)
    };
    match (own(Direction::Left), own(Direction::Right)) {
        (Some(_), Some(_)) => Some(Symbol::Clock),
        (left, right) => left.or(right).or_else(|| print::icon(picture, word, Direction::Above)),
    }
}
