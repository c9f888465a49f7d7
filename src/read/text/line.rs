//! A line of the input, folded to everyday characters, that can still point at what the user wrote.

use std::ops::Range;

use super::fault::TextFault;
use crate::board::{Error, ErrorKind};
use crate::message::Message;
use crate::read::tables::decompose_compatible;

/// Characters that stand between or around cells, and are never cells themselves.
pub(super) const PUNCTUATION: &str = "\t,;|:\"'`[](){}";

/// Calls `emit` with the everyday characters that one stands for: none, one, or three for an ellipsis.
/// ASCII letters become capitals.
fn fold(symbol: char, mut emit: impl FnMut(char)) {
    match symbol {
        _ if symbol.is_ascii() => emit(symbol.to_ascii_uppercase()),
        // Invisible characters, and the frame of a keycap emoji.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' | '\u{fe00}'..='\u{fe0f}' | '\u{20e3}' => {}
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => emit('|'),
        '−' => emit('-'),
        '‘' | '’' | '“' | '”' => emit('"'),
        '🔟' => "10".chars().for_each(emit),
        // The letters that flags of countries are made of, which chat bots use for rulers.
        '🇦'..='🇿' => emit(char::from(b'A' + (symbol as u32 - '🇦' as u32) as u8)),
        _ => decompose_compatible(symbol, |part| emit(part.to_ascii_uppercase())),
    }
}

/// A text in everyday characters, with ASCII letters as capitals.
pub(crate) fn folded(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    text.chars().for_each(|symbol| fold(symbol, |part| folded.push(part)));
    folded
}

/// The runs of characters between those that `is_gap` picks, with the index at which each starts.
pub(super) fn words(chars: &[char], is_gap: impl Fn(char) -> bool) -> impl Iterator<Item = (usize, &[char])> {
    fields(chars, is_gap).filter(|(_, word)| !word.is_empty())
}

/// The same, with the empty ones.
pub(super) fn fields(chars: &[char], is_gap: impl Fn(char) -> bool) -> impl Iterator<Item = (usize, &[char])> {
    let mut next = 0;
    chars.split(move |&symbol| is_gap(symbol)).map(move |field| {
        next += field.len() + 1;
        (next - field.len() - 1, field)
    })
}

pub(super) fn is_mark(symbol: char) -> bool {
    symbol != ' ' && !PUNCTUATION.contains(symbol)
}

pub(super) fn too_large(line: usize) -> Error {
    Error::new(ErrorKind::TooLarge, TextFault::TextTooLong { line })
}

#[derive(Clone, Debug)]
pub(super) struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub raw: &'a str,
    pub chars: Vec<char>,
    /// For each of `chars`, how many characters of `raw` come before it.
    columns: Vec<u32>,
    /// Whether it is a row of a list in code, whatever it holds.
    pub is_listed: bool,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, raw: &'a str) -> Self {
        let mut line = Self { number, raw, chars: Vec::new(), columns: Vec::new(), is_listed: false };
        for (symbol, column) in raw.chars().zip(0..) {
            fold(symbol, |part| {
                line.chars.push(part);
                line.columns.push(column);
            });
        }
        line
    }

    /// A stretch of the line, as a line of its own.
    pub fn part(&self, range: Range<usize>) -> Self {
        Self { chars: self.chars[range.clone()].to_vec(), columns: self.columns[range].to_vec(), ..*self }
    }

    /// Adds a stretch of this line, or of one that carries it on.
    pub fn append(&mut self, other: &Line<'_>, range: Range<usize>) {
        self.chars.extend(&other.chars[range.clone()]);
        if other.number == self.number {
            self.columns.extend(&other.columns[range]);
        } else {
            self.columns.resize(self.chars.len(), self.columns.last().copied().unwrap_or(0));
        }
    }

    /// Offers `rule` the rest of the line from each place. It may answer with a length, and what to put for that.
    pub fn rewrite(&mut self, mut rule: impl FnMut(&[char]) -> Option<(usize, Vec<char>)>) {
        let (chars, columns) = (std::mem::take(&mut self.chars), std::mem::take(&mut self.columns));
        let mut at = 0;
        while at < chars.len() {
            let (length, replacement) = rule(&chars[at..]).unzip();
            self.chars.extend(replacement.as_deref().unwrap_or(&chars[at..=at]));
            self.columns.resize(self.chars.len(), columns[at]);
            at += length.unwrap_or(1);
        }
    }

    pub fn text(&self) -> String {
        self.chars.iter().collect()
    }

    /// Points an error at an index into `chars`.
    pub fn blame(&self, error: Error, index: usize) -> Error {
        let column = self.columns.get(index).copied().or(self.columns.last().map(|last| last + 1)).unwrap_or(0);
        error.at(self.number, column as usize + 1, self.raw)
    }

    /// The error for a text that cannot be read, pointed in the same way.
    pub fn refuse(&self, fault: impl Into<Message>, index: usize) -> Error {
        self.blame(Error::unreadable(fault), index)
    }

    /// The characters that are neither spaces nor punctuation.
    pub fn marks(&self) -> impl Iterator<Item = char> + Clone {
        self.chars.iter().copied().filter(|&symbol| is_mark(symbol))
    }

    /// The runs of marks.
    pub fn items(&self) -> impl Iterator<Item = (usize, &[char])> {
        words(&self.chars, |symbol| !is_mark(symbol))
    }

    pub fn is_blank(&self) -> bool {
        self.chars.iter().all(|&symbol| symbol == ' ')
    }

    /// Whether it has any mark.
    pub fn is_written(&self) -> bool {
        self.marks().next().is_some()
    }

    pub fn is_prompted(&self) -> bool {
        self.raw.trim_start().starts_with('>')
    }

    /// How many commas, semicolons and tabs it has.
    pub fn delimiters(&self) -> usize {
        self.chars.iter().filter(|symbol| matches!(symbol, ',' | ';' | '\t')).count()
    }

    /// The indices from the first character that is no space to the last.
    pub fn extent(&self) -> Range<usize> {
        let end = self.chars.iter().rposition(|&symbol| symbol != ' ').map_or(0, |last| last + 1);
        self.chars.iter().position(|&symbol| symbol != ' ').unwrap_or(0)..end
    }

    pub fn count(&self, symbol: char) -> usize {
        self.chars.iter().filter(|&&other| other == symbol).count()
    }

    /// Its length in fields if it has them, and else in characters.
    pub fn length(&self) -> usize {
        match self.delimiters() {
            delimiters @ 2.. => delimiters + 1,
            _ => self.extent().len(),
        }
    }
}
