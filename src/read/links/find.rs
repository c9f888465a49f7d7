//! Finds links and game IDs in what people paste: inside sentences, brackets or Markdown, escaped, or wrapped.

use std::ops::Range;

use percent_encoding::percent_decode_str;
use rustc_hash::FxHashSet;

use super::fields::Link;
use super::{Found, LinkFormat, jsminesweeper, minesweepr, pttacg, puzzlink, tatham};

/// A link is in the first of these that claims it.
const FORMATS: [LinkFormat; 6] =
    [jsminesweeper::POSITION, pttacg::LINK, jsminesweeper::SEED, minesweepr::LINK, puzzlink::LINK, tatham::ID];

/// What a sentence may put after a link.
const PUNCTUATION: [char; 5] = [',', ';', ':', '!', '?'];
/// No shorter word is taken for the start of a link.
const SHORTEST: usize = 5;
/// The most lines that a link may be wrapped over. The largest board takes about 13,000 lines of 80 columns.
const MOST_LINES: usize = 20_000;
/// How many words may follow a wrapped link, each on a line of its own, without being taken for part of it.
const MOST_STRAY_WORDS: usize = 2;

/// Whether a text is one web address, of any kind, and nothing else.
pub(super) fn is_address(text: &str) -> bool {
    let text = text.trim().trim_start_matches(['<', '"']);
    let starts = ["http://", "https://", "www.", "minesweeper.online/"];
    starts.iter().any(|start| text.starts_with(start)) && !text.contains('\n')
}

/// Each different link in a text.
pub(super) fn links(text: &str) -> impl Iterator<Item = Found> {
    let mut words = words(text).peekable();
    let chains = std::iter::from_fn(move || {
        let mut chain = vec![words.find(|word| may_start(&text[word.clone()]))?];
        let mut has_query = text[chain[0].clone()].contains('?');
        while let Some(word) = words.next_if(|word| {
            let (gap, word) = (&text[chain[chain.len() - 1].end..word.start], &text[word.clone()]);
            let starts_anew = word.contains("://") || has_query && word.contains('?') && word.contains('=');
            chain.len() < MOST_LINES && is_line_break(gap) && !starts_anew && !tatham::is_id(Link(word))
        }) {
            has_query |= text[word.clone()].contains('?');
            chain.push(word);
        }
        Some(chain)
    });
    let mut seen = FxHashSet::default();
    chains.filter_map(move |chain| {
        let whole = unescaped(text, &chain);
        let whole = whole.trim_end_matches(PUNCTUATION).to_owned();
        let format = FORMATS.iter().find(|format| (format.claims)(Link(&whole)))?;
        seen.insert(whole).then(|| parse(format, text, &chain))
    })
}

/// The runs of characters that a link may have. The label of a Markdown link is left out.
fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let belongs = |byte: &u8| byte.is_ascii_alphanumeric() || b"-._~:/?#@!$&+,;=%\\".contains(byte);
    let mut end = 0;
    let words = std::iter::from_fn(move || {
        let start = end + text.as_bytes()[end..].iter().position(belongs)?;
        end = start + text.as_bytes()[start..].iter().take_while(|byte| belongs(byte)).count();
        Some(start..end)
    });
    words.filter(|word| !text[word.end..].trim_start_matches('…').starts_with("](http"))
}

fn may_start(word: &str) -> bool {
    word.len() >= SHORTEST && (word.contains(['/', '=', '%']) || tatham::is_id(Link(word)))
}

/// Whether two words have only the end of a line between them, with any indentation or quoting.
fn is_line_break(gap: &str) -> bool {
    gap.split_once('\n').is_some_and(|(end, start)| {
        end.trim().is_empty() && start.chars().all(|symbol| symbol == '>' || symbol.is_whitespace() && symbol != '\n')
    })
}

/// The words as one link, without the escapes of HTML, Markdown, shells and URLs.
fn unescaped(text: &str, words: &[Range<usize>]) -> String {
    let joined: String = words.iter().map(|word| &text[word.clone()]).collect();
    let plain = joined.replace('\\', "").replace("&amp;", "&");
    percent_decode_str(&plain).decode_utf8_lossy().trim_end().to_owned()
}

/// Parses the words that line breaks join. The last few may be a remark, and all but the first may be a grid.
fn parse(format: &LinkFormat, text: &str, chain: &[Range<usize>]) -> Found {
    let attempt = |count: usize| {
        // A closing `!` may be a flag.
        let link = unescaped(text, &chain[..count]);
        let parse = |link: &str| (format.parse)(Link(link));
        let content = parse(link.trim_end_matches(PUNCTUATION)).or_else(|error| match link.ends_with('!') {
            true => parse(&link).or(Err(error)),
            false => Err(error),
        });
        Found { format: format.format, span: chain[0].start..chain[count - 1].end, content }
    };
    let whole = attempt(chain.len());
    if whole.content.is_ok() {
        return whole;
    }
    // A word with a parameter in it is part of the link for certain.
    let least = 1 + chain.iter().rposition(|word| text[word.clone()].contains(['=', '&'])).unwrap_or(0);
    let counts = (least..chain.len()).rev().filter(|&count| count == least || count + MOST_STRAY_WORDS >= chain.len());
    counts.map(attempt).find(|found| found.content.is_ok()).unwrap_or(whole)
}
