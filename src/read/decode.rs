//! Bytes to text, as editors and terminals save it.

use std::borrow::Cow;

use anstream::adapter::strip_str;
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::fault::ReadFault;
use super::tables::decoded;
use crate::board::{Error, ErrorKind};

/// The most text that one board may take.
pub(crate) const MAX_TEXT: usize = 16 << 20;

/// UTF-8, UTF-16 with a mark, or else Windows-1252. Lines end in `\n`, and colour escapes are gone.
///
/// Other encodings are not guessed at. Detectors go by language, and take a board with `×` in it for Russian or Thai.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if bytes.len() > MAX_TEXT {
        return Err(Error::new(ErrorKind::TooLarge, ReadFault::InputTooLarge));
    }
    decode_any_length(bytes)
}

pub(super) fn decode_any_length(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let unmarked = || (if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 }, 0);
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(unmarked);
    let text = decoded(&bytes[mark..], encoding);
    if text.bytes().all(|byte| byte >= b' ' || byte == b'\n') {
        return Ok(text);
    }
    // A Ctrl-Z ends a file that was typed at a Windows prompt.
    let text =
        text.trim_end_matches(['\x1a', '\x04']).replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    let controls = text.bytes().filter(|byte| *byte < b' ' && !b"\t\n\x0c\x1b".contains(byte)).count();
    if text.contains('\0') || controls > 2 + text.len() / 50 {
        return Err(Error::unreadable(ReadFault::NotText));
    }
    // A line at a time, so that an escape that was cut short cannot swallow the rows below it.
    let plain = |line| if str::contains(line, '\x1b') { strip_str(line).to_string().into() } else { Cow::from(line) };
    let mut lines: String = text.split('\n').flat_map(|line| [plain(line), "\n".into()]).collect();
    lines.pop();
    Ok(lines.into())
}

/// A file that starts with a byte order mark, in UTF-8 and without the mark.
pub(super) fn without_mark(bytes: Vec<u8>) -> Vec<u8> {
    match Encoding::for_bom(&bytes) {
        Some((encoding, mark)) => decoded(&bytes[mark..], encoding).into_owned().into_bytes(),
        None => bytes,
    }
}
