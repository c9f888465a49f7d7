//! Step 1: bytes to text, as editors and terminals save it.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::char::decompose_compatible;

use crate::error::{Error, ErrorKind};

/// The most text that one board may take.
pub(crate) const MAX_TEXT: usize = 16 << 20;

/// UTF-8, UTF-16 with or without a mark, or else Windows-1252. Lines end in `\n`, and colour escapes are gone.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if bytes.len() > MAX_TEXT {
        let error = Error::new(ErrorKind::TooLarge, "the input is over 16 MiB, the limit for one board");
        return Err(error.help("check that this is the right file"));
    }
    let (encoding, mark) =
        Encoding::for_bom(bytes).map_or((unmarked_utf16(bytes), 0), |(encoding, mark)| (Some(encoding), mark));
    let mut text = match encoding {
        Some(encoding) => encoding.decode_without_bom_handling(&bytes[mark..]).0,
        None => {
            std::str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::Borrowed)
        }
    };
    if text.bytes().all(|byte| byte >= b' ' || byte == b'\n') {
        return Ok(text);
    }
    // A Ctrl-Z ends a file that was typed at a Windows prompt.
    text = without_escapes(text.trim_end_matches(['\x1a', '\x04']))
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .into();
    let controls = text.bytes().filter(|byte| *byte < b' ' && !byte.is_ascii_whitespace()).count();
    if text.contains('\0') || controls > 2 + text.len() / 50 {
        return Err(Error::unreadable("the input is not text")
            .help("save the board as text, a spreadsheet as CSV, or a picture as PNG, JPEG or WebP"));
    }
    Ok(text)
}

/// Mostly ASCII in UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (units, []) = bytes.as_chunks::<2>() else { return None };
    let mostly = |low: usize| {
        4 * units.iter().take(64).filter(|unit| unit[low] >= b'\t' && unit[1 - low] == 0).count()
            > 3 * units.len().min(64)
    };
    mostly(0).then_some(UTF_16LE).or_else(|| mostly(1).then_some(UTF_16BE))
}

fn without_escapes(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let rest = part.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || ";:?".contains(symbol));
        plain += rest.strip_prefix(|symbol: char| symbol.is_ascii_alphabetic()).unwrap_or(rest);
    }
    plain
}

/// Calls `emit` with the everyday characters that one stands for: none, one, or three for an ellipsis.
/// ASCII letters become capitals.
pub(crate) fn fold(symbol: char, mut emit: impl FnMut(char)) {
    match symbol {
        _ if symbol.is_ascii() => emit(symbol.to_ascii_uppercase()),
        // Invisible characters, and the frame of a keycap emoji.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' | '\u{fe00}'..='\u{fe0f}' | '\u{20e3}' => {}
        '│' | '┃' | '║' => emit('|'),
        '−' => emit('-'),
        '‘' | '’' | '“' | '”' => emit('"'),
        _ => decompose_compatible(symbol, |part| emit(part.to_ascii_uppercase())),
    }
}

pub(crate) fn folded(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    text.chars().for_each(|symbol| fold(symbol, |part| folded.push(part)));
    folded
}
