//! The numbers in ordinary type around a board, and the icons beside them.

use std::ops::Range;

use super::blobs::{self, Bounds};
use crate::order::Order;
use crate::vision::classify::label::{Chances, Symbol};
use crate::vision::classify::window::Window;
use crate::vision::lattice::Lattice;
use crate::vision::pixels::picture::{Picture, brightness};

/// Print is looked for this far from the board, as a share of its longer side.
const REACH: f32 = 0.8;
/// A character is at least this many pixels tall, at most this many cells, and at most this wide for its height.
const LEAST_HEIGHT: f32 = 6.0;
const MOST_HEIGHT: f32 = 2.5;
const WIDEST: f32 = 1.1;
/// With cells of this many pixels, every second pixel is enough.
const COARSE: f32 = 80.0;
/// A character stands out from its ground by at least this much.
const FAINTEST: f32 = 45.0;
/// How many blobs are read, the nearest to the board first.
const MOST_BLOBS: usize = 250;
/// A character and an icon are believed from these chances on.
const SURE_CHARACTER: f32 = 0.9;
const SURE_ICON: f32 = 0.9;
/// An icon must be seen in this many of the places that are tried.
const VOTES: usize = 2;
/// All the lengths below are in heights of a digit. The characters of a number are this well aligned,
const ALIGNED: f32 = 0.3;
/// and no further apart than this, or than this beside a slash.
const GAP: f32 = 0.65;
const GAP_BY_A_SLASH: f32 = 1.1;
/// A 1 takes up at least this width, however narrow its stroke is.
const NARROW: f32 = 0.5;
/// A number stands alone if this much beside it is clear. A colon, a minus or an unread digit would be there.
const CLEARANCE: f32 = 0.55;
/// A character's blur reaches this far from it, and a pixel at least.
const BLUR: f32 = 0.12;
/// A strip is clear if it has less than this share of a digit's contrast.
const CLEAR: f32 = 0.35;
/// The sizes of icons that are tried, and the gaps between them and their numbers.
const ICON_SIZES: [f32; 3] = [1.3, 1.7, 2.2];
const ICON_GAPS: [f32; 4] = [0.35, 0.75, 1.2, 1.7];

/// A run of digits and slashes.
#[derive(Debug)]
pub(super) struct Word {
    pub text: String,
    pub bounds: Bounds,
    /// Whether it is clear on its left and on its right.
    pub is_clear: [bool; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Direction {
    Left,
    Right,
    Above,
}

pub(super) fn read(picture: &Picture, centre: [f32; 2], size: f32) -> (Symbol, f32) {
    Chances::new::<Symbol>(&Window::of_print(&picture.image, centre, size).view()).best()
}

/// From left to right.
fn characters(picture: &Picture, lattice: &Lattice) -> Vec<(char, Bounds)> {
    let (board, pitch) = (Bounds::of(lattice), lattice.axes[1].pitch);
    let reach = REACH * board.width().max(board.height());
    let mut blobs = blobs::around(picture, board, reach, if pitch < COARSE { 1 } else { 2 });
    blobs.retain(|blob| {
        (LEAST_HEIGHT..MOST_HEIGHT * pitch).contains(&blob.height()) && blob.width() < WIDEST * blob.height()
    });
    blobs.order_by(|a, b| a.distance(board).total_cmp(&b.distance(board)));
    let mut distinct: Vec<Bounds> = Vec::new();
    for blob in blobs {
        if distinct.len() < MOST_BLOBS
            && !distinct.iter().any(|other| other.is_about(blob))
            && contrast(picture, blob) > FAINTEST
        {
            distinct.push(blob);
        }
    }
    // The hole in a 0, or a part of it, may look like a character too, so the larger of two wins.
    distinct.order_by(|a, b| (b.height() + b.width()).total_cmp(&(a.height() + a.width())));
    let mut characters: Vec<(char, Bounds)> = Vec::new();
    for blob in distinct {
        if !characters.iter().any(|(_, other)| other.holds(blob.centre()) || blob.holds(other.centre())) {
            match read(picture, blob.centre(), blob.height().max(blob.width())) {
                (Symbol::Digit(digit), SURE_CHARACTER..) => characters.push((char::from(b'0' + digit), blob)),
                (Symbol::Slash, SURE_CHARACTER..) => characters.push(('/', blob)),
                _ => {}
            }
        }
    }
    characters.order_by(|a, b| a.1.left.total_cmp(&b.1.left));
    characters
}

/// From the darkest pixel to the lightest, in a box and just around it.
fn contrast(picture: &Picture, Bounds { left, top, right, bottom }: Bounds) -> f32 {
    let row = |y: usize| ((left - 1.0) as usize..=right as usize).map(move |x| brightness(picture.pixel(x, y)));
    let levels = (top as usize..bottom as usize).flat_map(row);
    let (least, most) = levels.fold((f32::MAX, f32::MIN), |(least, most), level| (least.min(level), most.max(level)));
    most - least
}

/// Whether there is no ink in these columns, beside a character. The side of a panel is no ink, since it goes on above
/// and below the line.
fn is_clear(picture: &Picture, columns: Range<f32>, beside: Bounds) -> bool {
    let (blur, most) = ((BLUR * beside.height()).max(1.0), CLEAR * contrast(picture, beside));
    ((columns.start + blur) as usize..(columns.end - blur) as usize).all(|x| {
        let level = |y: f32| brightness(picture.pixel(x, y as usize));
        let ends = [level(beside.top - blur - 1.0), level(beside.bottom + blur)];
        let ground = ends[0].min(ends[1]) - most..ends[0].max(ends[1]) + most;
        (beside.top as usize..beside.bottom as usize).all(|y| ground.contains(&level(y as f32)))
    })
}

pub(super) fn words(picture: &Picture, lattice: &Lattice) -> Vec<Word> {
    let mut words: Vec<Vec<(char, Bounds)>> = Vec::new();
    for (character, next) in characters(picture, lattice) {
        let goes_on = |word: &&mut Vec<(char, Bounds)>| {
            let (before, last) = word[word.len() - 1];
            let height = last.height().min(next.height());
            (last.top - next.top).abs().max((last.bottom - next.bottom).abs())
                < ALIGNED * last.height().max(next.height())
                && next.left
                    - last.right
                    - [last, next].map(|narrow| (NARROW * height - narrow.width()).max(0.0) / 2.0).iter().sum::<f32>()
                    < height * if character == '/' || before == '/' { GAP_BY_A_SLASH } else { GAP }
                && is_clear(picture, last.right..next.left, next)
        };
        match words.iter_mut().find(goes_on) {
            Some(word) => word.push((character, next)),
            None => words.push(vec![(character, next)]),
        }
    }
    let word = |characters: Vec<(char, Bounds)>| {
        let (first, last) = (characters[0].1, characters[characters.len() - 1].1);
        let room = CLEARANCE * first.height() + 1.0;
        Word {
            text: characters.iter().map(|character| character.0).collect(),
            bounds: Bounds { right: last.right, ..first },
            is_clear: [
                is_clear(picture, first.left - room..first.left, first),
                is_clear(picture, last.right..last.right + room, last),
            ],
        }
    };
    words.into_iter().map(word).collect()
}

/// The flag, mine or clock on one side of a word.
pub(super) fn icon(picture: &Picture, word: &Word, side: Direction) -> Option<Symbol> {
    let (bounds, [x, y]) = (word.bounds, word.bounds.centre());
    let probe = |size: f32, gap: f32| {
        let away = bounds.height() * (gap + size / 2.0);
        let centre = match side {
            Direction::Left => [bounds.left - away, y],
            Direction::Right => [bounds.right + away, y],
            Direction::Above => [x, bounds.top - away],
        };
        read(picture, centre, size * bounds.height())
    };
    let probes = ICON_SIZES.into_iter().flat_map(|size| ICON_GAPS.map(|gap| probe(size, gap)));
    let seen: Vec<Symbol> = probes.filter(|probe| probe.1 >= SURE_ICON).map(|probe| probe.0).collect();
    let votes = |icon: &Symbol| seen.iter().filter(|&seen| seen == icon).count();
    [Symbol::Flag, Symbol::Mine, Symbol::Clock].into_iter().max_by_key(votes).filter(|icon| votes(icon) >= VOTES)
}
