//! The numbers or letters that name a grid's columns and rows.

use super::fault::TextFault;
use super::line::{Line, is_mark};
use crate::board::Error;

/// A corner cell has three neighbours, so a count along an edge that ends this high is no line of clues.
const BEYOND_CLUES: usize = 4;
/// From this many rows on, a column that mostly counts is taken for labels, and a break in it for a fault.
const SURELY_LABELS: usize = 7;

/// A way to write the places of a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Numerals {
    Decimal,
    TwoDigits,
    LastDigit,
    /// A to Z, and then AA.
    Letters,
    /// A to Z, and then A again, as in the other case.
    LastLetter,
    /// 0 to 9, and then A.
    Base36,
}

/// Each way to count, and where it starts.
fn counts() -> impl DoubleEndedIterator<Item = (Numerals, usize)> {
    use Numerals::*;
    let all = [Decimal, TwoDigits, LastDigit, Letters, LastLetter, Base36].into_iter();
    all.flat_map(|numerals| [(numerals, 1), (numerals, 0)]).filter(|count| !matches!(count, (Letters | LastLetter, 1)))
}

impl Numerals {
    fn write(self, place: usize) -> String {
        let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
        match self {
            Self::Decimal => place.to_string(),
            Self::TwoDigits => format!("{place:02}"),
            Self::LastDigit => (place % 10).to_string(),
            Self::Letters if place >= 26 => [letter(place / 26 - 1), letter(place)].iter().collect(),
            Self::Letters | Self::LastLetter => letter(place).to_string(),
            Self::Base36 if place < 10 => place.to_string(),
            Self::Base36 => letter(place - 10).to_string(),
        }
    }

    /// Whether no cell is written so.
    fn is_telling(self) -> bool {
        matches!(self, Self::Letters | Self::LastLetter | Self::TwoDigits)
    }
}

/// A line that counts the columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Ruler {
    pub count: usize,
    /// The index of the first label's last character, and the distance to the next label's.
    pub origin: usize,
    pub pitch: usize,
    /// Whether it starts with a 0, which may be only the corner above the rows' labels.
    pub starts_at_zero: bool,
    /// Whether it has a corner label that could be a cell.
    pub has_corner: bool,
    /// Whether it could not be a row of cells.
    pub is_certain: bool,
    /// Whether it shows only the last digit of its higher numbers.
    pub wraps: bool,
}

impl Ruler {
    /// Reads a ruler in any spacing, with up to three words before it or one after.
    pub fn find(line: &Line<'_>) -> Option<Self> {
        let marks: Vec<(usize, char)> =
            line.chars.iter().copied().enumerate().filter(|&(_, symbol)| is_mark(symbol) && symbol != '=').collect();
        let starts_word = |index: usize| index == 0 || marks[index].0 > marks[index - 1].0 + 1;
        let starts =
            (0..marks.len()).filter(|&index| starts_word(index) || index == 1 && !marks[0].1.is_ascii()).take(4);
        let rulers = starts.flat_map(|start| counts().map(move |count| (start, count))).filter_map(
            |(start, (numerals, first))| {
                let (mut next, mut ends) = (start, Vec::new());
                loop {
                    let name = numerals.write(first + ends.len());
                    if !marks[next..].iter().map(|mark| mark.1).take(name.len()).eq(name.chars())
                        || (next + 1..next + name.len()).any(starts_word)
                    {
                        break;
                    }
                    next += name.len();
                    ends.push(marks[next - 1].0);
                }
                let count = ends.len();
                // Some games end it with the corner again, or with the axis's name.
                let is_closed = next == marks.len()
                    || count > BEYOND_CLUES
                        && marks.len() - next == 1
                        && starts_word(next)
                        && !marks[next].1.is_ascii_digit();
                let has_corner = start == 1;
                let pitch = ends.get(1).map_or(2, |second| second - ends[0]);
                let is_high = first + count > BEYOND_CLUES + usize::from(pitch == 1);
                // Among empty fields, a count need not reach a corner.
                let is_unbroken =
                    [',', ';', '\t', '|'].iter().all(|&delimiter| line.count(delimiter) <= count + 2 || count > 6);
                let is_corner = |mark: &(usize, char)| !mark.1.is_ascii_digit();
                (count > 0 && is_closed && (start == 0 || count >= 3 && marks[..start].iter().all(is_corner))).then(
                    || Self {
                        count,
                        origin: ends[0],
                        pitch,
                        starts_at_zero: first == 0 && start == 0 && marks[0].1 == '0',
                        has_corner,
                        is_certain: is_high && is_unbroken || numerals.is_telling() && count > 1,
                        wraps: numerals == Numerals::LastDigit,
                    },
                )
            },
        );
        rulers.min_by_key(|ruler| std::cmp::Reverse(ruler.count))
    }
}

/// Where a row's label is.
#[derive(Clone, Copy)]
struct Label {
    /// The index of the first character after the label and its separator.
    end: usize,
    /// Whether a colon or a lone bar sets it off.
    is_set_off: bool,
}

/// Finds `name` at the start of a line: `3 `, `3|`, `| 3 |`, `3:`, `[3,]`, `row 3:`, or right before a cell.
fn label(line: &Line<'_>, name: &str, may_touch: bool) -> Option<Label> {
    let chars = &line.chars;
    let skip = |from: usize, set: &str| from + chars[from..].iter().take_while(|symbol| set.contains(**symbol)).count();
    let past = |from: usize, word: &str| {
        chars[from..].iter().copied().take(word.len()).eq(word.chars()).then_some(from + word.len())
    };
    let start = skip(0, " \t|[(");
    let start = past(start, "ROW")
        .or(past(start, "R").filter(|_| !name.starts_with(char::is_alphabetic)))
        .map_or(start, |end| skip(end, " "));
    let end = past(start, name)?;
    let next = skip(end, " ");
    let closed = |end: usize| Label {
        end: if chars.get(skip(end, " ")) == Some(&'|') { skip(end, " ") + 1 } else { end },
        is_set_off: true,
    };
    Some(match chars[next..] {
        [',', ']', ..] => closed(next + 2),
        [':' | ')' | ']' | '>', ..] => closed(next + 1),
        ['|', ..] => {
            Label { end: next + 1, is_set_off: chars[next..].iter().filter(|&&symbol| symbol == '|').count() <= 2 }
        }
        [',' | ';' | '\t', ..] => Label { end: next + 1, is_set_off: false },
        ['.', ' ', _, ..] if next == end => Label { end: next + 1, is_set_off: false },
        _ if next > end || end == chars.len() || may_touch => Label { end, is_set_off: false },
        _ => return None,
    })
}

/// The labels of some rows.
pub(super) struct Labels {
    /// For each row, the index at which its cells may start.
    pub ends: Vec<usize>,
    pub names: Vec<String>,
    /// What a further row would be called.
    pub next: [String; 2],
    /// Whether they could not be a column of cells.
    pub is_certain: bool,
}

/// Finds labels that count up or down the rows. It is an error if they plainly do, but for a few.
pub(super) fn labels(rows: &[&Line<'_>], ruler: Option<&Ruler>) -> Result<Option<Labels>, Error> {
    let may_touch = ruler.is_some_and(|ruler| ruler.is_certain);
    let orders = [false, true].into_iter().filter(|&down| !down || rows.len() > 2);
    let fits = orders.flat_map(|down| counts().map(move |count| (count, down))).map(|((numerals, first), down)| {
        let name = |row: usize| numerals.write(first + if down { rows.len() - 1 - row } else { row });
        let names: Vec<String> = (0..rows.len()).map(name).collect();
        let found: Vec<Option<Label>> =
            rows.iter().zip(&names).map(|(line, name)| label(line, name, may_touch)).collect();
        (numerals, first, names, found)
    });
    let best = fits.rev().max_by_key(|(.., found)| found.iter().flatten().count());
    let Some((numerals, first, names, found)) =
        best.filter(|(.., found)| 3 * found.iter().flatten().count() >= 2 * rows.len().max(1))
    else {
        return Ok(None);
    };
    let is_set_off = found.iter().flatten().all(|label| label.is_set_off) || numerals.is_telling() && rows.len() > 1;
    match found.iter().position(Option::is_none) {
        None => Ok(Some(Labels {
            ends: found.into_iter().flatten().map(|label| label.end).collect(),
            names,
            next: [numerals, Numerals::LastDigit].map(|numerals| numerals.write(first + rows.len())),
            is_certain: is_set_off || first + rows.len() > BEYOND_CLUES,
        })),
        Some(row) if is_set_off || ruler.is_some_and(|ruler| ruler.count >= 3) || rows.len() >= SURELY_LABELS => {
            Err(rows[row].refuse(TextFault::RowMisnumbered { expected: names[row].clone() }, 0))
        }
        Some(_) => Ok(None),
    }
}
