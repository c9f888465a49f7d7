//! The shapes that players know by name. `docs/patterns.md` shows each.

use crate::board::Site;
use crate::message::{Value, message};
use crate::solve::Field;
use crate::solve::conflict::Trials;
use crate::work::Effort;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub(crate) enum Pattern {
    OneTwoTwoOne,
    OneTwoOne,
    OneThreeOneCorner,
    TwoTwoTwoCorner,
    Hole,
    Tee,
    Triangle,
    OneTwo,
    OneOne,
}

impl Pattern {
    /// The easiest first.
    pub const ALL: [Self; 9] = [
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Hole,
        Self::Triangle,
        Self::OneThreeOneCorner,
        Self::TwoTwoTwoCorner,
        Self::Tee,
    ];

    /// Its name for programs, which no language changes.
    pub fn name(self) -> &'static str {
        self.row().1
    }

    /// Whether two of its numbers can be enough.
    pub fn takes_a_pair(self) -> bool {
        self.row().2 == 2
    }

    fn row(self) -> &'static Row {
        PATTERNS.iter().find(|row| row.0 == self).expect("every pattern has a row")
    }

    /// Whether it is named after what its numbers need.
    pub fn is_numeric(self) -> bool {
        !matches!(self, Self::Hole | Self::Tee | Self::Triangle)
    }
}

/// Its name for a person, as in "the { $pattern } pattern".
impl From<Pattern> for Value {
    fn from(pattern: Pattern) -> Self {
        message!(PatternName { pattern: format!("{pattern:?}") }).into()
    }
}

/// A pattern, its name, how many of its numbers a step must use, and its picture in one orientation.
type Row = (Pattern, &'static str, usize, &'static [&'static str]);

/// A digit is a number that still needs that many mines, and `n` one that needs any. `.` is an undecided cell, `#` is
/// anything else, and `?` may be either. The first that fits is taken, so larger ones come first.
pub(super) const PATTERNS: [Row; 9] = [
    (Pattern::OneTwoTwoOne, "1-2-2-1", 2, &["....", "1221", "####"]),
    (Pattern::OneTwoOne, "1-2-1", 2, &["...", "121", "###"]),
    (Pattern::OneThreeOneCorner, "1-3-1 corner", 2, &["...", "13.", "#1."]),
    (Pattern::TwoTwoTwoCorner, "2-2-2 corner", 2, &["....", "#22.", "##2.", "###."]),
    (Pattern::Hole, "hole", 2, &["?.?", ".n.", "#n#", "###"]),
    (Pattern::Tee, "T", 3, &[".n.", "nnn"]),
    (Pattern::Triangle, "triangle", 2, &["..", "nn", ".#"]),
    (Pattern::OneTwo, "1-2", 2, &["12"]),
    (Pattern::OneOne, "1-1", 2, &["11"]),
];

/// The pattern that holds all these clues, and its numbers in order.
pub(super) fn find(field: &Field, clues: &[Site]) -> Option<(Pattern, Vec<Site>)> {
    let mut patterns = PATTERNS.iter().filter(|(_, _, used, _)| clues.len() >= *used);
    patterns.find_map(|&(pattern, _, _, picture)| Some((pattern, place(field, picture, clues)?)))
}

/// Whether a pattern that touches one of these cells proves something by its own numbers.
pub(crate) fn shows(field: &Field, pattern: Pattern, cells: &[Site]) -> bool {
    let clues = cells.iter().flat_map(|&cell| field.clues_around(cell));
    clues.filter_map(|clue| place(field, pattern.row().3, &[clue])).any(|numbers| {
        let effort = Effort::default();
        let mut trials = Trials::new(field.clone(), &effort);
        trials.forced(&numbers, false).is_some_and(|forced| forced.unknown() < field.unknown())
    })
}

/// The numbers of a picture, laid so that it fits and holds all these clues.
fn place(field: &Field, picture: &[&str], clues: &[Site]) -> Option<Vec<Site>> {
    let (stride, &anchor) = (field.grid().stride() as i32, clues.first()?);
    let flips = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
    let turns = [(stride, 1), (1, stride)].map(|(down, across)| flips.map(|flip| (down * flip.0, across * flip.1)));
    let cells = || {
        (0..).zip(picture).flat_map(|(row, line)| (0..).zip(line.bytes()).map(move |(col, symbol)| (row, col, symbol)))
    };
    let numbers = || cells().filter(|cell| cell.2.is_ascii_alphanumeric());
    let origins = numbers().filter(|origin| matches(field, anchor, origin.2));
    let mut placings = origins.flat_map(|origin| turns.as_flattened().iter().map(move |&turn| (origin, turn)));
    placings.find_map(|((first_row, first_col, _), (down, across))| {
        let site = |row: i32, col: i32| anchor.offset((row - first_row) * down + (col - first_col) * across);
        let fits = cells().all(|(row, col, symbol)| matches(field, site(row, col), symbol));
        let numbers: Vec<Site> = fits.then(|| numbers().map(|(row, col, _)| site(row, col)).collect())?;
        clues.iter().all(|clue| numbers.contains(clue)).then_some(numbers)
    })
}

fn matches(field: &Field, site: Site, symbol: u8) -> bool {
    let state = field.states().get(site.index());
    let need = state
        .filter(|state| state.is_clue() && state.need() > 0 && state.unknown_count() > state.need())
        .map(|state| state.need());
    match symbol {
        b'?' => true,
        b'.' | b'#' => state.is_some_and(|state| state.is_unknown()) == (symbol == b'.'),
        b'n' => need.is_some(),
        digit => need == Some((digit - b'0').into()),
    }
}
