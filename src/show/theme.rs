//! Symbols and colours for a terminal. Every face has a symbol of its own: colour is never the only signal.

use std::fmt::{Display, Write};

use anstyle::{Ansi256Color, AnsiColor, Style};
use textwrap::core::Word;
use textwrap::{WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthChar;

use super::face::{Face, heat};
use crate::board::UNSEEN;
use crate::message::Message;
use crate::words::Words;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Theme {
    pub ascii: bool,
    pub color: bool,
    pub words: Words,
}

impl Theme {
    pub const FAINT: Style = Style::new().dimmed();
    pub const STRONG: Style = Style::new().bold();
    pub const GOOD: Style = AnsiColor::Green.on_default().bold();
    pub const BAD: Style = AnsiColor::Red.on_default().bold();
    pub const NOTICE: Style = AnsiColor::Magenta.on_default().bold();

    pub fn say(self, message: impl Into<Message>) -> String {
        self.words.say(message)
    }

    pub fn symbol(self, face: Face) -> char {
        match (face, self.ascii) {
            (Face::Hidden, _) => '.',
            (Face::Unseen, _) => UNSEEN,
            (Face::Clue(number), _) => char::from(b'0' + number),
            (Face::Flag, _) => 'F',
            (Face::Safe, false) => '○',
            (Face::Safe, true) => 'o',
            (Face::Mine, false) => '×',
            (Face::Mine, true) => '*',
            (Face::WrongFlag, _) => '!',
            (Face::Guess | Face::Question, _) => '?',
            (Face::Exploded, _) => '@',
        }
    }

    /// Only the terminal's own palette is used, so that it suits a light or a dark background.
    pub fn style(face: Face) -> Style {
        match face {
            Face::Hidden | Face::Clue(1..) => Style::new(),
            Face::Clue(0) => Self::FAINT,
            Face::Flag | Face::Question => Self::STRONG,
            Face::Unseen => Self::NOTICE,
            Face::Safe => Self::GOOD,
            Face::Mine => Self::BAD,
            Face::WrongFlag => Self::GOOD.invert(),
            Face::Guess => Self::NOTICE.invert(),
            Face::Exploded => Self::BAD.invert(),
        }
    }

    /// Black on a shade for this chance of a mine.
    pub fn heat(chance: f64) -> Style {
        Ansi256Color(16).on(Ansi256Color(Self::shade(chance)))
    }

    /// That shade, in the 256-colour palette.
    pub fn shade(chance: f64) -> u8 {
        [114, 193, 229, 216, 203][heat(chance)]
    }

    pub fn write(self, out: &mut String, style: Style, text: impl Display) {
        let written = if self.color { write!(out, "{style}{text}{style:#}") } else { write!(out, "{text}") };
        written.expect("a string takes any text");
    }

    pub fn paint(self, style: Style, text: impl Display) -> String {
        let mut out = String::new();
        self.write(&mut out, style, text);
        out
    }

    /// A face's symbol in its colour, for a legend.
    pub fn key(self, face: Face) -> String {
        self.paint(Self::style(face), self.symbol(face))
    }
}

/// Breaks a text into lines of at most this display width: between words, or in Japanese and Chinese wherever they allow.
pub(crate) fn wrapped(text: &str, columns: usize) -> Vec<String> {
    let has_wide = text.chars().any(|symbol| symbol.width() == Some(2));
    let separator = if has_wide { WordSeparator::Custom(unbreakable_runs) } else { WordSeparator::AsciiSpace };
    let options = textwrap::Options::new(columns).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options.word_separator(separator)).into_iter().map(String::from).collect()
}

/// By Unicode's rules, except that a hyphen holds an option or a pattern's name together.
fn unbreakable_runs(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let ends = unicode_linebreak::linebreaks(line).map(|(end, _)| end);
    let ends = ends.filter(|&end| end == line.len() || !line[..end].ends_with('-'));
    Box::new(ends.scan(0, |start, end| Some(Word::from(&line[std::mem::replace(start, end)..end]))))
}

/// Replaces what a terminal would obey rather than show, in text that came from a user.
pub(crate) fn printable(text: &str) -> String {
    let safe = |symbol: char| match symbol {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if symbol.is_control() => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    };
    text.chars().map(safe).collect()
}
