//! What symbols mean, in general and in each named form. Letters are capitals here, and match either case.

/// The stand-ins for `ms_toollib`'s two-digit codes: hidden, flag, known safe, and the marks of a lost game.
pub(super) const CODES: [(&str, char); 6] =
    [("10", '⑩'), ("11", '⑪'), ("12", '⑫'), ("14", '⑭'), ("15", '⑮'), ("16", '⑯')];

/// Hidden in some forms and a 0 in others. A space stands for an empty field too.
pub(super) const BLANKS: &str = ".-_ ·•・□▢░⬜⬛◻◼◽◾▫▪🟦🟩🟫🟨";
/// Hidden wherever they occur.
pub(super) const HIDDEN: &str = "?#+HUEM■█▓▒🔲🔳❓❔○⑩⑫";
/// Flags wherever they occur. `X` is a flag or a hidden cell, depending on the rest.
pub(super) const FLAGS: &str = "F*!×✕⚑⚐🚩🏴⛳💣❌⑪";
pub(super) const ZEROS: &str = "0B";
/// Only a lost game shows these.
pub(super) const LOST: &str = "@💥⑭⑮⑯";
/// A player's question mark, which may stand beside any other symbol for a hidden cell.
pub(super) const DOUBTS: &str = "?❓❔";

/// Whether some form has this symbol for a cell.
pub(super) fn is_symbol(symbol: char) -> bool {
    symbol.is_ascii_digit() || [BLANKS, HIDDEN, FLAGS, ZEROS, LOST, "XO"].iter().any(|set| set.contains(symbol))
}

/// A way of writing boards.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Form {
    pub name: &'static str,
    pub(super) hidden: &'static str,
    pub(super) zero: &'static str,
    pub(super) flags: &'static str,
    pub(super) lost: &'static str,
}

const fn form(
    name: &'static str,
    hidden: &'static str,
    zero: &'static str,
    flags: &'static str,
    lost: &'static str,
) -> Form {
    Form { name, hidden, zero, flags, lost }
}

pub(super) const PLAIN: Form = form("plain", ".?", "0", "F", "");
pub(super) const MARKED: Form = form("marked", ".?○O", "0", "F×*!X", "@");
pub(super) const METASWEEPER: Form = form("metasweeper", "U?", "0", "F", "X@#");
pub(super) const LEETCODE: Form = form("leetcode", "EM", "B0", "F", "X");

/// A board is said to be in the first of these that agrees with how it was read.
pub(crate) const FORMS: [Form; 13] = [
    PLAIN,
    form("jsminesweeper", "H?", "0", "F", ""),
    METASWEEPER,
    form("minesweepr", "X", ".", "*", ""),
    form("tatham", "?", "-", "*", ""),
    form("codewars", "?", "0", "X", ""),
    form("codingame", "?", ".", "", ""),
    form("code-golf", "X", "0", "!", ""),
    LEETCODE,
    form("ms-toollib", "⑩⑫", "0", "⑪", "⑭⑮⑯"),
    form("console", "+-?", " ", "F", ""),
    form("emoji", "⬜❓❔", "0", "🚩💣", "💥"),
    MARKED,
];

/// A symbol as it is called in a message.
pub(super) fn spelled(symbol: char) -> String {
    match CODES.iter().find(|&&(_, stand_in)| stand_in == symbol) {
        Some((code, _)) => (*code).to_owned(),
        None if symbol == ' ' => "a blank".to_owned(),
        None => format!("{symbol:?}"),
    }
}
