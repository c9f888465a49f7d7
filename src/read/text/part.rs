//! Phrases that say that the grid is only a part of a board, and on which sides the board may then go on.

use super::facts::Fact;
use super::page::Page;
use super::phrases::{Phrase, is_among, split};
use crate::board::{Sides, Size};

const PART: &str = "PART OF|A PART|ONLY PART|JUST PART|PARTIAL|SECTION|SUBSECTION|FRAGMENT|PORTION|SNIPPET|EXCERPT|CROPPED|\
    CUTOUT|CUT OUT|ZOOMED|PIECE OF|CHUNK|SLICE|SUBGRID|TRUNCATED|NOT THE WHOLE|NOT THE FULL|NOT THE ENTIRE|T THE WHOLE|\
    T THE FULL|T THE ENTIRE|NOT THE COMPLETE|BIGGER BOARD|LARGER BOARD|BIGGER GRID|LARGER GRID|IS BIGGER|IS LARGER|\
    MUCH BIGGER|MUCH LARGER|NOT SHOWN|OMITTED|LEFT OUT";
/// The sides may follow these.
const GOES_ON: &str = "GOES ON|GO ON TO|GOING ON TO|CARRIES ON|KEEPS GOING|CONTINUES|CONTINUING|EXTENDS|CUT OFF|MORE CELLS|\
    MORE ROWS|MORE COLUMNS";
/// People say these of whole boards too.
const SUGGESTIVE: &str = "PART|AREA|REGION|PATCH|SEGMENT|PIECE|THIS BIT|BIT OF MY|BIT OF THE|EDGE OF|SIDE OF|MIDDLE OF|\
    HALF OF|TOP OF|BOTTOM OF|LEFT OF MY|RIGHT OF MY|REST OF|CLOSE UP|BIG BOARD|LARGE BOARD|HUGE BOARD|ETC";
/// "Part" in Chinese and Japanese, and "part", "fragment" and "piece" in Russian.
const FOREIGN: [&str; 6] = ["部分", "局部", "一部", "часть", "фрагмент", "кусок"];
const WHOLE: &str = "WHOLE BOARD|FULL BOARD|ENTIRE BOARD|COMPLETE BOARD|WHOLE GRID|FULL GRID|ENTIRE GRID";
const BOARD: &str = "BOARD|GAME|GRID|FIELD|LEVEL|MODE|MINESWEEPER";

const TOP: &str = "TOP|UPPER|ABOVE|UP|UPWARD|UPWARDS|NORTH";
const BOTTOM: &str = "BOTTOM|LOWER|BELOW|DOWN|DOWNWARD|DOWNWARDS|SOUTH";
const LEFT: &str = "LEFT|WEST";
const RIGHT: &str = "RIGHT|EAST";

/// The sides past which the board goes on.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Part {
    pub open: Sides,
    /// Whether the words say so, and do not merely suggest it.
    pub is_stated: bool,
}

pub(super) fn union(one: Sides, other: Sides) -> Sides {
    let [top, bottom] = [one.top || other.top, one.bottom || other.bottom];
    Sides { top, bottom, left: one.left || other.left, right: one.right || other.right }
}

/// What the text says. The grid's `size`, once it is known, tells more.
pub(super) fn said(page: &Page<'_>, size: Option<Size>) -> Part {
    let (mut is_part, mut is_suggested, mut is_whole) = (false, false, false);
    let (mut named, mut ends) = (Sides::NONE, Sides::NONE);
    for line in page.prose() {
        let text = line.text();
        let words = split(&text);
        let words = Phrase(&words);
        is_part |= words.affirms(PART) || FOREIGN.iter().any(|word| line.raw.to_lowercase().contains(word));
        is_suggested |= words.affirms(SUGGESTIVE) || size.is_some_and(|size| names_a_larger_level(words, size));
        is_suggested |= words.around("CORNER").any(|(_, after)| !after.starts_with("CELL|SQUARE|TILE|SAFE|A|IS"));
        is_whole |= words.around(WHOLE).any(|(before, _)| before.0.iter().all(|word| is_among(word, INTRODUCTION)));
        for (_, after) in
            words.around(GOES_ON).filter(|(before, _)| words.affirms(GOES_ON) && !before.ends_with("GAME|PLAY"))
        {
            let sides = leading_sides(after);
            is_part |= !sides.any();
            named = union(named, sides);
        }
        ends = union(ends, walls(words));
    }
    is_suggested |= size.is_some_and(|size| {
        page.facts().any(|fact| matches!(fact, Fact::Sides(one, other) if one * other > size.area()))
    });
    let is_full_size = size.is_some_and(|size| page.is_full_size(size));
    let unwalled = Sides { top: !ends.top, bottom: !ends.bottom, left: !ends.left, right: !ends.right };
    let is_open = is_part || is_suggested && !is_whole && !is_full_size;
    Part {
        open: union(named, if is_open { unwalled } else { Sides::NONE }),
        is_stated: named.any() || (is_part || ends.any()) && !is_full_size,
    }
}

/// The words with which people present a grid.
const INTRODUCTION: &str = "THIS|HERE|IT|IS|S|THE|MY|ONLY|JUST|SHOWING";

fn sides(words: Phrase<'_>) -> Sides {
    Sides { top: words.has(TOP), bottom: words.has(BOTTOM), left: words.has(LEFT), right: words.has(RIGHT) }
}

/// The sides in "to the right and below", if the words name nothing else.
fn leading_sides(words: Phrase<'_>) -> Sides {
    let lists = [TOP, BOTTOM, LEFT, RIGHT, "TO|THE|AND|ON|AT|FURTHER|SIDE|SIDES|PAST|BEYOND|EDGE|EDGES"];
    let is_plain = words.0.iter().all(|word| lists.iter().any(|list| is_among(word, list)));
    if is_plain { sides(words) } else { Sides::NONE }
}

/// The sides on which "This is the top left corner of my board" says that the board ends.
fn walls(words: Phrase<'_>) -> Sides {
    let lists = [TOP, BOTTOM, LEFT, RIGHT, INTRODUCTION, "HAND"];
    let presents = |(before, after): &(Phrase<'_>, Phrase<'_>)| {
        before.0.iter().all(|word| lists.iter().any(|list| is_among(word, list)))
            && (after.0.is_empty() || after.starts_with("OF"))
            && !Phrase(&after.0[..after.0.len().min(3)]).has("THIS|WHAT")
            && !after.has("MINE|SAFE|BOMB|FLAG|FLAGGED")
    };
    words.around("CORNER|EDGE").find(presents).map_or(Sides::NONE, |(before, _)| sides(before))
}

/// "My expert board", over a grid that is too small for that level in any game.
fn names_a_larger_level(words: Phrase<'_>, size: Size) -> bool {
    [("BEGINNER", 8 * 8), ("INTERMEDIATE", 13 * 15), ("EXPERT", 30 * 16)].into_iter().any(|(level, cells)| {
        let is_level = |(before, after): (Phrase<'_>, Phrase<'_>)| {
            after.starts_with(BOARD) || before.0.is_empty() || before.ends_with("ON|IN|OF|PLAYING|LEVEL|DIFFICULTY")
        };
        size.area() < cells && words.around(level).any(is_level)
    })
}
