//! A line of the input, folded to everyday characters, that can still point at what the user wrote.

use super::decode::fold;
use super::forms::is_symbol;
use crate::error::Error;

/// Characters that stand between or around cells, and are never cells themselves.
pub(super) const PUNCTUATION: &str = "\t,;|:\"'`[]>";

#[derive(Clone, Debug)]
pub(super) struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub raw: &'a str,
    pub chars: Vec<char>,
    /// The bytes of `raw` before those that `chars` come from.
    pub skipped: usize,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, raw: &'a str) -> Self {
        let mut chars = Vec::with_capacity(raw.len());
        raw.chars().for_each(|symbol| fold(symbol, |part| chars.push(part)));
        Self { number, raw, chars, skipped: 0 }
    }

    /// A stretch of a text that need not be a line of its own.
    pub fn within(text: &'a str, offset: usize, len: usize) -> Self {
        let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
        let raw = text[start..].lines().next().unwrap_or_default();
        let number = 1 + text[..start].matches('\n').count();
        Self { raw, skipped: offset - start, ..Self::new(number, &text[offset..(offset + len).min(start + raw.len())]) }
    }

    pub fn text(&self) -> String {
        self.chars.iter().collect()
    }

    /// Points an error at an index into `chars`.
    pub fn blame(&self, error: Error, index: usize) -> Error {
        let mut seen = 0;
        let before = self.raw[self.skipped..].chars().take_while(|&symbol| {
            fold(symbol, |_| seen += 1);
            seen <= index
        });
        error.at(self.number, self.raw[..self.skipped].chars().count() + before.count() + 1, self.raw)
    }

    /// The characters that are neither spaces nor punctuation.
    pub fn marks(&self) -> impl Iterator<Item = char> {
        self.chars.iter().copied().filter(|&symbol| symbol != ' ' && !PUNCTUATION.contains(symbol))
    }

    /// The runs of characters between spaces, with where each starts.
    pub fn words(&self) -> impl Iterator<Item = (usize, &[char])> {
        let mut next = 0;
        let placed = self.chars.split(|&symbol| symbol == ' ').map(move |word| {
            next += word.len() + 1;
            (next - word.len() - 1, word)
        });
        placed.filter(|(_, word)| !word.is_empty())
    }

    /// Whether it is words rather than cells. A row with a typo or two is not. `extra` are symbols too.
    pub fn is_prose(&self, extra: &str) -> bool {
        let foreign = |symbol: &char| !is_symbol(*symbol) && !extra.contains(*symbol);
        let (marks, strangers) = (self.marks().count(), self.marks().filter(foreign).count());
        let letters = self.marks().filter(|symbol| symbol.is_alphabetic()).count();
        let wordy = 10 * strangers >= 3 * marks || 2 * letters >= marks && 10 * strangers >= marks && strangers > 2;
        strangers >= 2 && wordy && !self.is_laid_out()
    }

    /// Whether it is plainly part of a grid, whatever words it has: letters that name the columns, or single
    /// cells with something like a spreadsheet's `#N/A` among them.
    pub fn is_laid_out(&self) -> bool {
        let ruler =
            self.marks().count() >= 3 && self.marks().take(26).zip('A'..).all(|(symbol, letter)| symbol == letter);
        let fields = || {
            self.chars.split(|&symbol| symbol == ' ' || PUNCTUATION.contains(symbol)).filter(|field| !field.is_empty())
        };
        let cells = fields().filter(|field| matches!(field, [symbol] if is_symbol(*symbol))).count();
        ruler || cells >= 2 && 2 * cells > fields().count() || matches!(self.chars[..], [',' | ';', ..])
    }
}
