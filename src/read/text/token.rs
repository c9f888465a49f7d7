//! One cell as it is written. Every cell becomes one character, so codes such as `-1` and `None` have stand-ins.

/// The stand-in for a numeric code, from the private-use characters: U+E010 stands for 0.
#[rustfmt::skip]
macro_rules! code {
    (-3) => { "\u{e00d}" };
    (-2) => { "\u{e00e}" };
    (-1) => { "\u{e00f}" };
    (10) => { "\u{e01a}" };
    (11) => { "\u{e01b}" };
    (12) => { "\u{e01c}" };
    (14) => { "\u{e01e}" };
    (15) => { "\u{e01f}" };
    (16) => { "\u{e020}" };
}

/// The stand-in for a language's word for no value.
macro_rules! nothing {
    () => {
        "\u{e000}"
    };
}

pub(super) use {code, nothing};

/// The stand-in for the symbol that a line such as `unseen: ~` names.
pub(super) const UNSEEN: char = '\u{e001}';

/// NumPy saves a number in this many characters.
const LONGEST: usize = 25;
const ZERO: i32 = 0xe010;
const CODES: std::ops::RangeInclusive<i32> = -9..=99;

/// One cell: its symbol, and the index in its line of its last character. An empty field is a space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token {
    pub symbol: char,
    pub at: u32,
}

impl Token {
    pub fn new(symbol: char, at: usize) -> Self {
        Self { symbol, at: at as u32 }
    }

    /// The cell in a field or a word that starts at `start`, if it is just one.
    pub fn of(field: &[char], start: usize) -> Option<Self> {
        let symbol = match *field {
            [] => ' ',
            [symbol] => symbol,
            // Some games draw a cell two characters wide.
            [one, other] if one == other && !one.is_ascii_digit() => one,
            _ if field.len() > LONGEST => return None,
            _ => {
                let text: String = field.iter().collect();
                match text.as_str() {
                    "NONE" | "NULL" | "NIL" | "NAN" | "NA" | "UNDEFINED" | "NOTHING" => nothing!().chars().next()?,
                    "TRUE" => '*',
                    "FALSE" => '.',
                    text => number(text)?,
                }
            }
        };
        Some(Self::new(symbol, start + field.len().saturating_sub(1)))
    }
}

/// A whole number, also as `1.0`, `1,0`, `-1.` or `1.0E+00`.
fn number(text: &str) -> Option<char> {
    if text.contains("E+") {
        return number(&text.parse::<f64>().ok()?.to_string());
    }
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let is_whole = fraction.bytes().all(|digit| digit == b'0') && !whole.starts_with('+');
    let is_short = whole.len() <= 2 && (whole.len() == 1 || !whole.trim_start_matches('-').starts_with('0'));
    let value = whole.parse::<i32>().ok().filter(|value| is_whole && is_short && CODES.contains(value))?;
    char::from_u32((value + if (0..=9).contains(&value) { i32::from(b'0') } else { ZERO }) as u32)
}

/// The code that a stand-in stands for.
pub(super) fn spelled_code(symbol: char) -> Option<String> {
    let value = symbol as i32 - ZERO;
    CODES.contains(&value).then(|| value.to_string()).or_else(|| nothing!().contains(symbol).then(|| "None".to_owned()))
}
