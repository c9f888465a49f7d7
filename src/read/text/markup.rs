//! Step 1: from a text to lines, without the markup that chats and source code put around cells.

use super::line::{Line, fields, too_large, words};
use super::lists;
use crate::board::Error;

/// More lines than this, or a longer one, cannot be a board within the limits with some text around it.
const MAX_LINES: usize = 20_000;
const MAX_LINE: usize = 40_000;

/// The names of emoji in chats, each after its symbol. The first whose name is part of a `:shortcode:` is taken.
const SHORTCODES: &str = "0ZERO 1ONE 2TWO 3THREE 4FOUR 5FIVE 6SIX 7SEVEN 8EIGHT 9NINE 🚩FLAG 💣BOMB 💥BOOM 💥COLLISION \
    ❓QUESTION 🔳WHITE_SQUARE_BUTTON 🔲BLACK_SQUARE_BUTTON ⬜WHITE_ ⬛BLACK_ 🟦BLUE_ 🟩GREEN_ 🟫BROWN_ 🟨YELLOW_ ▒_SQUARE";

/// What a cell under a spoiler becomes. The player cannot see it, so neither may we.
const COVERED: char = '▒';
/// The most characters that a shortcode, or a cell under a spoiler, may have.
const LONGEST_MARKUP: usize = 40;

pub(super) fn lines(text: &str) -> Result<Vec<Line<'_>>, Error> {
    let mut lines: Vec<Line<'_>> = Vec::new();
    // An empty line may be a row of blank zeros, but endless ones are not.
    for (number, raw) in (1..).zip(text.lines()).filter(|(number, raw)| !raw.is_empty() || *number < MAX_LINES / 2) {
        if lines.len() >= MAX_LINES || raw.len() > MAX_LINE && !raw.contains(['[', '\\']) {
            return Err(too_large(number));
        }
        lines.push(Line::new(number, raw));
    }
    let bars_are_paired =
        |line: &Line<'_>| words(&line.chars, |symbol| symbol != '|').all(|(_, bars)| bars.len() % 2 == 0);
    let has_spoilers = text.contains("||") && lines.iter().all(bars_are_paired);
    for line in &mut lines {
        if line.count(':') >= 2 {
            line.rewrite(shortcode);
        }
        if line.count('|') > 2 {
            line.rewrite(bold);
        }
        if has_spoilers {
            line.rewrite(spoiler);
        }
        if line.count('[') + line.count('<') > 0 {
            line.rewrite(code_tag);
        }
        unquote(line);
    }
    if text.contains("\\n") {
        lines = lines.iter().flat_map(escaped_lines).take(MAX_LINES + 1).collect();
    }
    if let [.., line] = &lines[..]
        && lines.iter().filter(|other| 2 * other.chars.len() > line.chars.len()).count() == 1
    {
        let rows = slashed_rows(line);
        lines.truncate(lines.len() - usize::from(!rows.is_empty()));
        lines.extend(rows);
    }
    if text.contains(['[', '{', '(']) {
        lines = lists::unfold(lines)?;
        lines.iter_mut().filter(|line| !line.is_listed).for_each(unbox);
    }
    match lines.iter().enumerate().find(|(index, line)| *index >= MAX_LINES || line.chars.len() > MAX_LINE) {
        Some((_, line)) => Err(too_large(line.number)),
        None => Ok(lines),
    }
}

/// `:one:`
fn shortcode(rest: &[char]) -> Option<(usize, Vec<char>)> {
    let rest = rest.strip_prefix(&[':'])?;
    let length = rest.iter().take(LONGEST_MARKUP).position(|&symbol| symbol == ':')?;
    let name: String = rest[..length].iter().collect();
    let letter = name.strip_prefix("REGIONAL_INDICATOR_").and_then(|letter| letter.parse().ok());
    let known = || {
        SHORTCODES.split(' ').map(str::chars).find_map(|mut code| code.next().filter(|_| name.contains(code.as_str())))
    };
    let is_name = name.chars().all(|symbol| symbol.is_ascii_uppercase() || symbol == '_');
    Some((length + 2, vec![letter.or_else(known).filter(|_| is_name)?]))
}

/// `| **3** |` in a Markdown table.
fn bold(rest: &[char]) -> Option<(usize, Vec<char>)> {
    let inside = rest.strip_prefix(&[' ', '*', '*'])?;
    let length = inside.iter().take(3).position(|symbol| !symbol.is_alphanumeric()).filter(|&length| length > 0)?;
    inside[length..].starts_with(&['*', '*', ' ']).then(|| (length + 5, [&[' '], &inside[..length]].concat()))
}

/// A forum's `[code]`, or a page's `<br>`.
fn code_tag(rest: &[char]) -> Option<(usize, Vec<char>)> {
    let mut tags = ["[CODE]", "[/CODE]", "<BR>", "<BR/>", "<BR />"].into_iter();
    tags.find(|tag| rest.iter().copied().take(tag.len()).eq(tag.chars())).map(|tag| (tag.len(), Vec::new()))
}

/// `||💣||`
fn spoiler(rest: &[char]) -> Option<(usize, Vec<char>)> {
    let rest = rest.strip_prefix(&['|', '|'])?;
    let length = rest.iter().take(LONGEST_MARKUP).position(|&symbol| symbol == '|')?;
    let shown = rest[..length].iter().filter(|symbol| !" `".contains(**symbol)).count();
    (length > 0 && (shown <= 1 || rest[0] == ':') && rest.get(length + 1) == Some(&'|'))
        .then(|| (length + 4, vec![COVERED]))
}

/// Takes off the `>` of a quotation or a prompt, and the `board = """` that opens a string.
fn unquote(line: &mut Line<'_>) {
    let quoted = line.chars.iter().take_while(|&&symbol| symbol == '>' || symbol == ' ').count();
    line.chars[..quoted].fill(' ');
    let is_quote = |symbol: char| "\"'`".contains(symbol);
    if let Some(quote) = line.chars.iter().position(|&symbol| is_quote(symbol))
        && line.chars[..quote].iter().rfind(|&&symbol| symbol != ' ') == Some(&'=')
        && (line.chars[quote..].iter().take(3).filter(|&&symbol| is_quote(symbol)).count() == 3
            || line.raw.contains("\\n"))
    {
        let opening = line.chars[quote..].iter().take_while(|&&symbol| is_quote(symbol)).count();
        let continued = usize::from(line.chars[quote + opening..] == ['\\']);
        *line = line.part(quote + opening + continued..line.chars.len());
    }
}

/// The lines of a string in source code, which `\n` parts.
fn escaped_lines<'a>(line: &Line<'a>) -> impl Iterator<Item = Line<'a>> {
    let mut start = 0;
    let breaks = (0..line.chars.len()).filter(|&at| line.chars[at..].starts_with(&['\\', 'N']));
    let parts = breaks.chain([line.chars.len()]).map(move |end| std::mem::replace(&mut start, end + 2)..end);
    // What follows the last `\n` of a line may be only the end of the string, as in `"..1\n" +`.
    let is_tail = |rest: &[char]| matches!(rest, ['"' | '\'', ..]) && rest.iter().all(|c| "\"' +,;)".contains(*c));
    parts.filter(move |part| part.start == 0 || !is_tail(&line.chars[part.clone()])).map(|part| line.part(part))
}

/// The rows of a board on one line, `..1/..1/111`, if that is what the line is.
fn slashed_rows<'a>(line: &Line<'a>) -> Vec<Line<'a>> {
    let rows: Vec<_> = fields(&line.chars[..line.extent().end], |symbol| symbol == '/').take(MAX_LINES).collect();
    let is_board = rows.len() > 2 && rows[0].1.len() > 1 && rows.iter().all(|(_, row)| row.len() == rows[0].1.len());
    rows.into_iter().filter(|_| is_board).map(|(start, row)| line.part(start..start + row.len())).collect()
}

/// Takes the brackets off cells that are drawn as `[1]` or `[ ]`.
fn unbox(line: &mut Line<'_>) {
    let boxed = |rest: &[char]| {
        let close = match rest[0] {
            '[' => ']',
            '(' => ')',
            _ => return None,
        };
        let length = rest.iter().take(5).position(|&symbol| symbol == close)? + 1;
        let mut inside = rest[..length].to_vec();
        (inside[0], inside[length - 1]) = (' ', ' ');
        if inside.iter().all(|&symbol| symbol == ' ') {
            inside[length / 2] = '▢';
        }
        (words(&inside, |symbol| symbol == ' ').all(|(_, word)| word.len() <= 2) && !inside.contains(&','))
            .then_some((length, inside))
    };
    // Among words, brackets are part of a remark such as "flag(s)".
    if line.items().all(|(_, item)| item.len() <= 3) {
        line.rewrite(boxed);
    }
}
