//! How a value is spelled as a line of JSON.

use std::io::{self, Write};

use serde_json::ser::{CompactFormatter, Formatter};

/// Compact JSON on one line. It remembers the digits of the last float, since most cells have the same odds.
#[derive(Default)]
pub(super) struct OneLine {
    last: Option<f64>,
    digits: Vec<u8>,
}

impl Formatter for OneLine {
    fn write_f64<W: ?Sized + Write>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        if value == 0.0 || value == 1.0 {
            return out.write_all(if value == 0.0 { b"0.0" } else { b"1.0" });
        }
        if self.last.replace(value) != Some(value) {
            self.digits.clear();
            CompactFormatter.write_f64(&mut self.digits, value)?;
        }
        out.write_all(&self.digits)
    }

    /// A terminal would obey the C1 controls, and some readers end a line at U+0085, U+2028 and U+2029.
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        if fragment.is_ascii() && !fragment.contains('\x7f') {
            return out.write_all(fragment.as_bytes());
        }
        fragment.chars().try_for_each(|symbol| match symbol {
            '\x7f'..='\u{9f}' | '\u{2028}' | '\u{2029}' => write!(out, "\\u{:04x}", u32::from(symbol)),
            _ => write!(out, "{symbol}"),
        })
    }

    /// Writes a request's id as it came, less the line breaks between its values.
    fn write_raw_fragment<W: ?Sized + Write>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        fragment.split(['\r', '\n']).try_for_each(|part| self.write_string_fragment(out, part))
    }
}
