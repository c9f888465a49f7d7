//! What takes large tables of characters: encodings, and compatibility forms.
//!
//! A browser and Node have those tables already. With the feature `host-tables` the WebAssembly engine uses theirs,
//! which makes its download a tenth smaller.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

pub(super) use self::source::decompose_compatible;

/// What the encoding does not allow becomes U+FFFD. A byte order mark is the caller's to take off.
pub(super) fn decoded<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Cow<'a, str> {
    if encoding == UTF_8 { String::from_utf8_lossy(bytes) } else { source::decoded(bytes, encoding) }
}

#[cfg(not(all(feature = "host-tables", target_arch = "wasm32")))]
mod source {
    pub use unicode_normalization::char::decompose_compatible;

    use super::{Cow, Encoding};

    pub fn decoded<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Cow<'a, str> {
        encoding.decode_without_bom_handling(bytes).0
    }
}

#[cfg(all(feature = "host-tables", target_arch = "wasm32"))]
mod source {
    use web_sys::TextDecoder;
    use web_sys::js_sys::JsString;

    use super::{Cow, Encoding};

    /// Some releases of Node take Windows-1252 for Latin-1. These are its characters from 0x80, where the two differ.
    const WINDOWS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

    pub fn decoded<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Cow<'a, str> {
        if encoding == encoding_rs::WINDOWS_1252 {
            let own = |byte: u8| WINDOWS.chars().nth(byte.checked_sub(0x80)?.into());
            return bytes.iter().map(|&byte| own(byte).unwrap_or(byte.into())).collect();
        }
        let text = TextDecoder::new_with_label(encoding.name()).and_then(|decoder| decoder.decode_with_u8_array(bytes));
        text.map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from)
    }

    pub fn decompose_compatible(symbol: char, mut emit: impl FnMut(char)) {
        if symbol.is_ascii() {
            return emit(symbol);
        }
        String::from(JsString::from(symbol).normalize("NFKD")).chars().for_each(emit);
    }
}
