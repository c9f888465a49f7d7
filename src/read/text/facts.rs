//! What the text around a grid says about it: the number of mines, the crop, the size, and that the game is lost.
//!
//! A wrong total gives wrong marks, so a clause counts only if we know every word of it.

use super::fault::TextFault;
use super::foreign::{has_foreign_letters, in_english};
use super::line::folded;
use super::phrases::{Phrase, is_among, split};

use crate::board::{Count, Error, Sides, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    Count(Count),
    /// "Mines: 8": the total, except on a game's status line, where it may be the counter.
    Mines(usize),
    /// A number alone, which is the total or the counter.
    Number(usize),
    /// "3/10": the flags or the counter, and then the total.
    Share(i64, usize),
    Cropped(Sides),
    Width(usize),
    Height(usize),
    /// Two sides, in an order that people disagree on.
    Sides(usize, usize),
}

/// The facts in one line.
#[derive(Clone, Debug, Default)]
pub(super) struct Statement {
    pub facts: Vec<Fact>,
    /// Whether the line holds nothing else. A size in a sentence may well be that of some other board.
    pub is_firm: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Term {
    Mines,
    Flags,
    Total,
    Left,
    Width,
    Height,
    /// "Row: 3" may be a move.
    Row,
    Column,
    Board,
    /// A word that may join a board to its facts.
    With,
    /// A word that adds nothing.
    Filler,
    /// The same, but only in a sentence.
    Chatter,
    /// A word that may mean only some of the mines, as in "I have 3 mines" or "4 mines are still hidden".
    Partial,
    Hidden,
    Unknown,
    Number(i64),
    Share(i64, usize),
    Size(usize, usize, Option<usize>),
    Break,
}

const WORDS: [(Term, &str); 14] = [
    (Term::Partial, "I WE STILL FIND PLACED USED"),
    (Term::Hidden, "HIDDEN"),
    (Term::Mines, "MINE MINES BOMB BOMBS 💣 MINECOUNT NUMMINES TOTALMINES MINEN MINAS"),
    (Term::Flags, "FLAG FLAGS 🚩 MARKED FLAGGED"),
    (Term::Total, "TOTAL ALTOGETHER"),
    (Term::Left, "LEFT REMAINING REMAIN COUNTER UNFLAGGED UNMARKED"),
    (Term::Width, "WIDTH COLUMNS COLS WIDE"),
    (Term::Height, "HEIGHT ROWS HIGH TALL"),
    (Term::Row, "ROW"),
    (Term::Column, "COLUMN COL"),
    (Term::Board, "BOARD FIELD MINEFIELD GRID GAME MAP PUZZLE MINESWEEPER"),
    (Term::With, "WITH AND HAS HAVE CONTAINS CONTAINING HOLDS HIDES"),
    (Term::Filler, "NUMBER NUM NO N OF IN COUNT SIZE"),
    (
        Term::Chatter,
        "A AN THE THERE ARE IS IT ITS S ON THIS MY WHOLE ALL EXACTLY TO BEGINNER INTERMEDIATE \
         EXPERT EASY MEDIUM HARD CUSTOM LEVEL HOW MANY DO YOU WANT ENTER PLEASE PLACE BE TRUE FIXED POSITION SOMEWHERE",
    ),
];

/// The facts in a line: none if it is not such a line, and an error if it is a broken one.
pub(super) fn parse(line: &str) -> Result<Statement, Error> {
    let line = &*in_english(line);
    let mut statement = literal(line)?;
    let is_sized = statement.facts.iter().any(|fact| matches!(fact, Fact::Sides(..) | Fact::Width(_)));
    let is_about_mines = |text: &&str| {
        text.contains(|symbol: char| symbol.is_ascii_digit())
            && Phrase(&split(text)).has("MINE|MINES|BOMB|BOMBS|FLAG|FLAGS|TOTAL|LEFT|REMAINING")
    };
    let is_question = |text: &str| text.ends_with('?') || Phrase(&split(text)).starts_with("IS|ARE|DO");
    let mut pieces = line.split_inclusive(['.', '!', '?', ',', ';']).filter(is_about_mines).peekable();
    if !is_sized && pieces.peek().is_some() && pieces.all(is_question) {
        statement.facts.retain(|fact| !fact.is_count());
    }
    let sentences: Vec<&str> = line.split(['.', '!', '?']).filter(is_about_mines).flat_map(split).collect();
    let words = Phrase(&sentences);
    let is_of_board = is_sized && !is_status(line) || words.has(OF_THE_BOARD);
    let is_local = words.around("MINE|MINES|BOMB|BOMBS").any(|(before, _)| {
        let points = |(_, after): (Phrase<'_>, Phrase<'_>)| after.0.len() == 1;
        before.has(LOCAL) || before.around("THIS IS|IT IS|IT S|IT HAS").any(points)
    });
    // In another language, a word that we do not know may be a doubt.
    let is_hedged =
        has_foreign_letters(line) || words.has(UNSURE) || is_local && !is_of_board && !words.has("TOTAL|ALTOGETHER");
    statement.facts.retain(|fact| !(is_hedged && matches!(fact, Fact::Count(Count::Left(_)))));
    for fact in &mut statement.facts {
        match fact.total() {
            Some(total) if is_hedged => *fact = Fact::Count(Count::Likely(total)),
            Some(total) if is_of_board || words.has(SAYS_TOTAL) => *fact = Fact::Count(Count::Total(total)),
            _ => {}
        }
    }
    Ok(statement)
}

const OF_THE_BOARD: &str = "BOARD WITH|BOARD HAS|BOARD HIDES|BOARD HOLDS|BOARD CONTAINS|GRID WITH|GRID HAS|FIELD WITH|\
    FIELD HAS";
/// Words that no game puts beside its counter.
const SAYS_TOTAL: &str = "THERE ARE|THERE IS|ENTER|TOTALMINES|IN ALL|MINES IS";
/// Words with which a number of mines may be a guess, or that of another game.
const UNSURE: &str = "THINK|MAYBE|PERHAPS|PROBABLY|SUPPOSE|USUALLY|NORMALLY|YESTERDAY|LAST GAME|PREVIOUS|NOT SURE|OR SO|\
    OR MORE|IF SO|COULD IT|COULD BE|MINES RIGHT|THAT RIGHT|CORRECT";
/// Words after which it may be that of a few cells, or of those that were found.
const LOCAL: &str = "AROUND|NEXT TO|NEAR|BESIDE|ADJACENT|TOUCHES|TOUCHING|BETWEEN|AMONG|THESE|THOSE|CORNER|THE ROW|\
    THIS ROW|TOP ROW|BOTTOM ROW|IN ROW|IN COLUMN|FOUND|SO FAR|AT LEAST|AT MOST|MEANS|SO THERE";

impl Fact {
    pub fn is_count(self) -> bool {
        matches!(self, Self::Count(_) | Self::Mines(_) | Self::Number(_) | Self::Share(..))
    }

    /// Whether it is true of a board of this size, if it speaks of the size.
    pub fn fits(self, size: Size) -> Option<bool> {
        let (width, height) = (size.width(), size.height());
        match self {
            Self::Width(stated) => Some(stated == width),
            Self::Height(stated) => Some(stated == height),
            Self::Sides(one, other) => Some((one, other) == (width, height) || (other, one) == (width, height)),
            _ => None,
        }
    }

    pub fn cropped(self) -> Option<Sides> {
        if let Self::Cropped(sides) = self { Some(sides) } else { None }
    }

    /// The number that it gives as the total.
    pub fn total(self) -> Option<usize> {
        if let Self::Count(Count::Total(total)) | Self::Mines(total) = self { Some(total) } else { None }
    }
}

/// Whether some of the facts speak of the size, and all of those fit this one.
pub(super) fn give_size(facts: impl Iterator<Item = Fact>, size: Size) -> bool {
    facts.filter_map(|fact| fact.fits(size)).reduce(|one, other| one && other) == Some(true)
}

/// The facts that a line's clauses give, whatever the rest of the sentence makes of them.
fn literal(line: &str) -> Result<Statement, Error> {
    let line = line
        .replace(['"', '*', '`'], "")
        .replace("FLAG(S)", "FLAGS LEFT")
        .replace("(S):", "S LEFT:")
        .replace("(S)", "S");
    let line = line.trim_matches(|symbol: char| " \t,;#>().".contains(symbol));
    let is_separator = |symbol: char| ":=,;\t".contains(symbol);
    let pair = line
        .split_once(is_separator)
        .map(|(name, value)| (name.trim(), value.trim_matches(|symbol: char| is_separator(symbol) || symbol == ' ')));
    if let Some((name, value)) = pair.filter(|(name, _)| name.starts_with("CROP") || name.ends_with("OPPED")) {
        return match (name, value.to_lowercase().parse::<Sides>()) {
            ("CROPPED" | "CROP", sides) => Ok(Statement { facts: vec![Fact::Cropped(sides?)], is_firm: true }),
            (_, Ok(_)) => Err(Error::unreadable(TextFault::MisspelledCrop)),
            _ => Ok(Statement::default()),
        };
    }
    let terms = terms(&without_aside(line));
    let unbroken: Vec<Term> = terms.iter().copied().filter(|&term| term != Term::Break).collect();
    let is_bare = |term: &Term| !matches!(term, Term::Chatter | Term::Row | Term::Column | Term::With);
    if let Some(facts) = clause(&unbroken, true) {
        return Ok(Statement { facts, is_firm: unbroken.iter().all(is_bare) });
    }
    if let Some((name, value)) = pair.filter(|(_, value)| !value.is_empty() && !value.contains([' ', ',', ';', ':'])) {
        let keyed: Vec<Term> = self::terms(name).into_iter().chain([Term::Number(1)]).collect();
        if keyed.iter().all(is_bare) && clause(&keyed, true).is_some() {
            return Err(Error::unreadable(TextFault::UnusableNumber { text: value.to_lowercase() }));
        }
    }
    let clauses: Vec<Option<Vec<Fact>>> = clauses(&terms).iter().map(|terms| clause(terms, false)).collect();
    let is_firm = clauses.iter().all(Option::is_some) && unbroken.iter().all(is_bare);
    Ok(Statement { facts: clauses.into_iter().flatten().flatten().collect(), is_firm })
}

/// A prompt without the aside before its colon: "Mines (at most 35): 5".
fn without_aside(line: &str) -> String {
    let aside = line
        .split_once('(')
        .and_then(|(before, rest)| Some((before, rest.split_once("):").or(rest.split_once(")?"))?.1)));
    aside
        .filter(|(_, after)| after.trim_start_matches([' ', '>']).parse::<usize>().is_ok())
        .map_or(line.to_owned(), |(before, after)| format!("{before}:{after}"))
}

fn terms(mut rest: &str) -> Vec<Term> {
    let mut terms = Vec::new();
    while let Some(first) = rest.chars().next() {
        let is_word = |symbol: char| symbol.is_alphanumeric() || symbol == '%';
        let word = &rest[..rest.find(|symbol| !is_word(symbol)).unwrap_or(rest.len()).max(first.len_utf8())];
        let (term, length) = match number(rest) {
            Some((term, after)) if !after.starts_with(is_word) => (Some(term), rest.len() - after.len()),
            _ if rest.starts_with("  ") && matches!(terms.last(), Some(Term::Number(_))) => (Some(Term::Break), 1),
            _ if ",;|.!()[]\t—–·•/".contains(first) || rest.starts_with("- ") => (Some(Term::Break), word.len()),
            _ if " :=_-?>#'".contains(first) => (None, 1),
            _ => {
                let known = WORDS.iter().find(|(_, words)| words.split(' ').any(|known| known == word));
                (Some(known.map_or(Term::Unknown, |&(term, _)| term)), word.len())
            }
        };
        terms.extend(term);
        rest = &rest[length..];
    }
    terms
}

/// The number, share or size at the start of a text, and what follows it.
fn number(text: &str) -> Option<(Term, &str)> {
    fn whole(text: &str) -> Option<(usize, &str)> {
        let end = text.find(|symbol: char| !symbol.is_ascii_digit()).unwrap_or(text.len());
        Some((text[..end].parse::<u32>().ok()? as usize, &text[end..]))
    }
    fn next<'a>(text: &'a str, signs: &[&str]) -> Option<(usize, &'a str)> {
        signs.iter().find_map(|sign| whole(text.trim_start().strip_prefix(sign)?.trim_start()))
    }
    let (first, rest) = whole(text.strip_prefix('-').unwrap_or(text))?;
    let value = if text.starts_with('-') { -(first as i64) } else { first as i64 };
    let digits_after = |sign: char| {
        rest.strip_prefix(sign).and_then(whole).map(|(value, after)| (value, rest.len() - after.len() - 1, after))
    };
    Some(if let Some((second, rest)) = next(rest, &["X", "×", "BY"]) {
        next(rest, &["X", "×", "/"]).map_or((Term::Size(first, second, None), rest), |(total, rest)| {
            (Term::Size(first, second, Some(total)), rest)
        })
    } else if let Some((total, rest)) = next(rest, &["/", "OF", "OUT OF"]) {
        (Term::Share(value, total), rest)
    } else {
        match (digits_after('.'), digits_after(',')) {
            (Some((0, 1 | 2, rest)), _) => (Term::Number(value), rest),
            (_, Some((units, 3, rest))) => (Term::Number(1000 * value + units as i64), rest),
            (Some((.., rest)), _) => (Term::Unknown, rest),
            _ => (Term::Number(value), rest),
        }
    })
}

/// Cuts a line at its punctuation, between one `key: value` and the next, and at the "with" of "a board with 9 mines".
fn clauses(terms: &[Term]) -> Vec<Vec<Term>> {
    let mut clauses = vec![Vec::new()];
    for (index, &term) in terms.iter().enumerate() {
        let current: &mut Vec<Term> = clauses.last_mut().expect("there is always a clause");
        let is_value = |term: &Term| matches!(term, Term::Number(_) | Term::Share(..) | Term::Size(..));
        let ends_a_board = matches!(current.last(), Some(Term::Board | Term::Size(..) | Term::Width | Term::Height));
        let is_keyed = current.len() >= 2 && current.last().is_some_and(is_value);
        let starts_a_pair = is_keyed
            && !is_value(&term)
            && terms[index..].iter().take(3).take_while(|&&term| term != Term::Break).any(is_value)
            && term != Term::With;
        match term {
            Term::Break => clauses.push(Vec::new()),
            Term::With if ends_a_board || matches!(current.last(), Some(Term::Total | Term::Left)) => {
                clauses.push(Vec::new())
            }
            _ if starts_a_pair && !matches!(current[current.len() - 2], Term::Chatter | Term::With) => {
                clauses.push(vec![term])
            }
            _ => current.push(term),
        }
    }
    clauses.retain(|clause| !clause.is_empty());
    clauses
}

/// The facts in one clause. `is_alone` lets "total" and "left" go without the word "mines".
fn clause(terms: &[Term], is_alone: bool) -> Option<Vec<Fact>> {
    let (mut facts, mut values) = (Vec::new(), Vec::new());
    for &term in terms {
        match term {
            Term::Size(one, other, total) => {
                facts.push(Fact::Sides(one, other));
                facts.extend(total.map(|total| Fact::Count(Count::Total(total))));
            }
            Term::Number(_) | Term::Share(..) => values.push(term),
            _ => {}
        }
    }
    let has = |term: Term| terms.contains(&term);
    if has(Term::Unknown) {
        // The size still counts within a line of other facts: "part of a 30x16 board, 99 mines".
        facts.retain(|fact| matches!(fact, Fact::Sides(..)));
        return (!is_alone && !facts.is_empty()).then_some(facts);
    }
    if (has(Term::Partial) || has(Term::Hidden) && !has(Term::Board)) && !has(Term::Left) && !has(Term::Total) {
        return None;
    }
    let is_bare = is_alone && !has(Term::Chatter) && !has(Term::Partial);
    let (is_width, is_height) = (has(Term::Width) || has(Term::Column), has(Term::Height) || has(Term::Row));
    let counts = has(Term::Mines) || has(Term::Flags) || has(Term::Total) || has(Term::Left);
    facts.extend(match values[..] {
        [] if !facts.is_empty() => None,
        [Term::Share(part, total)] if has(Term::Mines) || has(Term::Flags) => Some(Fact::Share(part, total)),
        [Term::Number(value)] => Some(match (counts, is_width, is_height) {
            (false, true, false) => Fact::Width(value.try_into().ok()?),
            (false, false, true) => Fact::Height(value.try_into().ok()?),
            (true, false, false) if has(Term::Left) && !has(Term::Total) => {
                (has(Term::Mines) || has(Term::Flags) || is_bare).then_some(Fact::Count(Count::Left(value)))?
            }
            (true, false, false) if !has(Term::Flags) && !has(Term::Left) && (has(Term::Mines) || is_bare) => {
                let number = value.try_into().ok()?;
                if has(Term::Total) { Fact::Count(Count::Total(number)) } else { Fact::Mines(number) }
            }
            _ => return None,
        }),
        _ => return None,
    });
    Some(facts)
}

/// What a game shows beside its counter, with a number after it or before it.
const GAUGES: &str = "TIME|TIMER|CLOCK|ELAPSED|SCORE|POINTS|FLAG|FLAGS|FLAGGED|MARKED|MOVE|MOVES|TURN|TURNS|CLICKS|LIVES|\
    REVEALED|OPENED|CLEARED|ZEIT|TIEMPO";
const UNITS: &str = "S|SEC|SECS|SECONDS|FLAGS|MOVES|CLICKS";
const ICONS: &str = "⏱⏲⏰⌛⏳🕐🕒🚩⚑💣🙂😀😊😃😎☺";

/// Whether a line is like the status line of a game.
pub(super) fn is_status(text: &str) -> bool {
    let text = &*in_english(text);
    let words = split(text);
    let is_number = |word: &str| word.starts_with(|symbol: char| symbol.is_ascii_digit());
    let is_gauge = |pair: &[&str]| {
        is_among(pair[0], GAUGES) && is_number(pair[1]) || is_number(pair[0]) && is_among(pair[1], UNITS)
    };
    // "008", "00:31" and "31s" are displays.
    let is_display = |word: &&str| {
        is_number(word)
            && (word.len() > 1 && word.starts_with('0') || is_among(word.trim_start_matches(char::is_numeric), UNITS))
    };
    let is_clock = |run: &[u8]| matches!(run, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    words.iter().any(|word| is_number(word))
        && !Phrase(&words).has("I|AM|PM")
        && (words.windows(2).any(is_gauge)
            || words.iter().any(is_display)
            || text.as_bytes().windows(4).any(is_clock)
            || text.contains(|symbol| ICONS.contains(symbol))
            || text.contains("MINE(S)"))
}

/// How surely some words say that the game is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ending {
    None,
    /// The words fit a lost game, and other things too.
    Hinted,
    Lost,
}

const LOST: &str = "GAME OVER|GAMEOVER|YOU LOST|YOU LOSE|YOU LOOSE|YOU HAVE LOST|YOU VE LOST|YOU DIED|BOOM|KABOOM|\
    STEPPED ON|LANDED ON|HIT A MINE|HIT A BOMB|DETONATED|EXPLODED";
const HINTS: &str = "END|LOST|LOSE|LOSS|OVER|FAILED|DEAD|BANG|AGAIN|DEFEAT";
/// Words that make such a line a rule of the game, a story, or a win.
const EXCUSES: &str = "IF|WHEN|WILL|OR|UNTIL|AVOID|DON|NOT|BEFORE|AFTER|LAST|PREVIOUS|I|MY|AND IT|WIN|WON|\
    CONGRATULATIONS|VICTORY|FALSE|OVER NO|MEANS";

pub(super) fn ending(line: &str) -> Ending {
    let line = in_english(&folded(line)).replace(char::is_numeric, " ");
    let words = split(&line);
    let has = |phrases| Phrase(&words).has(phrases);
    match (has(LOST), has(EXCUSES)) {
        (true, false) => Ending::Lost,
        (true, true) => Ending::Hinted,
        _ if has(HINTS) => Ending::Hinted,
        _ => Ending::None,
    }
}
