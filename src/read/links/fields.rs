//! The pieces that the formats are made of: a link's parameters, numbers, sizes and strings of bits.

use crate::board::{Error, Size};
use crate::read::fault::damage;

/// A link, with its escapes undone.
#[derive(Clone, Copy)]
pub(super) struct Link<'a>(pub &'a str);

impl<'a> Link<'a> {
    /// A parameter exactly as it stands, whether in the query or in the fragment.
    pub fn raw(self, key: &str) -> Option<&'a str> {
        self.0.split(['?', '&', '#']).find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
    }

    /// A parameter, without the full stop of a sentence that ends in it.
    pub fn get(self, key: &str) -> Option<&'a str> {
        self.raw(key).map(|value| value.trim_end_matches('.'))
    }

    /// A parameter that the format cannot do without.
    pub fn need(self, key: &str) -> Result<&'a str, Error> {
        self.get(key).ok_or_else(|| damage(format!("it has no {key}=")))
    }
}

/// A decimal number. `what` names it in the error.
pub(super) fn number(text: &str, what: &str) -> Result<usize, Error> {
    text.parse().map_err(|_| damage(format!("{what} is not a whole number of a likely size")))
}

/// A size within the limits. Check it before anything is allocated for the cells.
pub(super) fn size(width: usize, height: usize) -> Result<Size, Error> {
    if width == 0 || height == 0 {
        return Err(damage(format!("its size is {width}x{height}")));
    }
    Size::new(width, height)
}

/// The error for a character that the format does not have, at an index from 0.
pub(super) fn stray(symbol: char, index: usize, field: &str) -> Error {
    damage(format!("{symbol:?} does not belong at character {} of {field}", index + 1))
}

/// The bits of some digits that have `width` bits each, highest first.
pub(super) fn bits(digits: impl IntoIterator<Item = u8>, width: u32) -> impl Iterator<Item = bool> {
    digits.into_iter().flat_map(move |digit| (0..width).rev().map(move |bit| digit >> bit & 1 == 1))
}

/// The digits of a field that has a bit for each cell, and `width` bits to a digit.
pub(super) fn cell_digits(text: &str, width: u32, size: Size, field: &str) -> Result<Vec<u8>, Error> {
    let digit = |(index, symbol): (usize, char)| {
        symbol.to_digit(1 << width).map(|digit| digit as u8).ok_or_else(|| stray(symbol, index, field))
    };
    let digits = text.chars().enumerate().map(digit).collect::<Result<Vec<u8>, Error>>()?;
    let (given, needed) = (digits.len(), size.area().div_ceil(width as usize));
    if given != needed {
        return Err(damage(format!("{field} ends at character {given}, and a {size} board takes {needed}")));
    }
    Ok(digits)
}
