//! The lines that record practice. They may stand among the games of a file, as they do in an export.

use std::borrow::Cow;

const START: &[u8] = br#"{"practice":"#;

fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// A line that a crash has cut short is one too.
fn is_attempt(line: &[u8]) -> bool {
    let line = without_mark(line).trim_ascii();
    line.starts_with(START) || line.starts_with(br#"{"pr"#) && START.starts_with(line)
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let is_json = without_mark(bytes).trim_ascii_start().starts_with(b"{");
    bytes.split(|&byte| byte == b'\n').take_while(move |_| is_json)
}

pub(crate) fn attempts(bytes: &[u8]) -> Vec<String> {
    let text = |line: &[u8]| String::from_utf8_lossy(without_mark(line).trim_ascii()).into_owned();
    lines(bytes).filter(|line| is_attempt(line)).map(text).collect()
}

/// The rest of the file, with each line in its place. `None` if there was nothing else.
pub(crate) fn without_attempts(bytes: &[u8]) -> Option<Cow<'_, [u8]>> {
    if !lines(bytes).any(is_attempt) {
        return Some(bytes.into());
    }
    let kept = lines(bytes).map(|line| if is_attempt(line) { &[] } else { line });
    let rest: Vec<u8> = kept.flat_map(|line| line.iter().chain(b"\n")).copied().collect();
    (!rest.trim_ascii().is_empty()).then_some(rest.into())
}
