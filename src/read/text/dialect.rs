//! What the user has said about how a text is written.

use super::fault::TextFault;
use super::forms::{Form, Role};
use super::line::folded;
use super::{table, token};
use crate::board::{Error, Sides, Size};

#[derive(Clone, Debug, Default)]
pub(crate) struct Dialect {
    pub form: Option<&'static Form>,
    /// The [`symbols`] for a hidden cell, and for a 0.
    pub hidden: String,
    pub zero: String,
    pub size: Option<Size>,
    pub cropped: Sides,
}

impl Dialect {
    /// Takes the symbols that a user names. Those that are `None` stay as they are.
    pub fn name_symbols(&mut self, hidden: Option<&str>, zero: Option<&str>) -> Result<(), Error> {
        let (hidden, zero) = (hidden.map_or(self.hidden.clone(), symbols), zero.map_or(self.zero.clone(), symbols));
        if hidden.chars().chain(zero.chars()).any(table::is_clue) {
            return Err(Error::usage(TextFault::ClueAsSymbol));
        }
        if zero.chars().count() > 1 || hidden.contains(|symbol: char| zero.contains(symbol)) {
            return Err(Error::usage(TextFault::SymbolsOverlap));
        }
        (self.hidden, self.zero) = (hidden, zero);
        Ok(())
    }

    /// What the user has said that a symbol stands for.
    pub(super) fn role(&self, symbol: char) -> Option<Role> {
        self.hidden.contains(symbol).then_some(Role::Hidden).or(self.zero.contains(symbol).then_some(Role::Zero))
    }

    /// Whether the meanings of all symbols are left to the reader.
    pub(super) fn is_open(&self) -> bool {
        self.form.is_none() && self.hidden.is_empty() && self.zero.is_empty()
    }
}

/// The symbols that a user names: characters side by side, or codes such as `-1` with commas between.
/// No symbol at all means a space or an empty field.
fn symbols(text: &str) -> String {
    let text = folded(text);
    let symbols = text.split(',').map(|part| {
        let code = token::Token::of(&part.chars().collect::<Vec<char>>(), 0).filter(|token| !token.symbol.is_ascii());
        code.map_or(part.to_owned(), |token| token.symbol.to_string())
    });
    if text.is_empty() { " ".to_owned() } else { symbols.collect() }
}
