//! What symbols mean: in general, and in each named form. Letters are capitals here, and match either case.
//!
//! A new form is a row of [`FORMS`]. A new symbol goes into a row of [`USAGE`].

use super::Cost;
use super::fault::TextFault;
use super::token::{UNSEEN, code, nothing, spelled_code};
use crate::board::{Error, Tile};
use crate::message::{Message, message};

/// What a symbol that is not a clue stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Hidden,
    Zero,
    Flag,
    /// Covered or in doubt.
    Unseen,
    /// The mine that lost the game.
    Hit,
    /// Another mine that a lost game shows.
    Mine,
    /// A flag that a lost game shows to be wrong.
    WrongFlag,
}

use Role::{Flag, Hidden, Hit, Mine, Unseen, WrongFlag, Zero};

impl Role {
    /// What the player saw there while the game went on.
    pub fn tile(self) -> Tile {
        match self {
            Hidden | Unseen | Hit | Mine => Tile::Hidden,
            Zero => Tile::Clue(0),
            Flag | WrongFlag => Tile::Flag,
        }
    }

    pub fn shows_a_loss(self) -> bool {
        matches!(self, Hit | Mine | WrongFlag)
    }

    pub fn name(self) -> Message {
        message!(RoleOfSymbol { role: format!("{self:?}") })
    }
}

/// Hidden in some forms and a 0 in others. A space stands for an empty field too.
pub(super) const BLANKS: &str = ".-_ –—·•・∙⋅□▢☐口囗░⬜⬛◻◼◽◾▫▪🟦🟩🟫🟨";
/// A player's question mark, and its kin, which may stand beside any other symbol for a hidden cell.
pub(super) const DOUBTS: &str = concat!("?❓❔○", code!(12));
/// Symbols that stand for a flag in some games and for a mine in others.
pub(super) const MINE_LIKE: &str = concat!("*X💣✹✸☼¤MB#9", code!(-1));

/// The roles that each symbol has in the games that we know, and how unusual each is.
const USAGE: [(&str, &[(Role, Cost)]); 23] = [
    ("0", &[(Zero, 0)]),
    (BLANKS, &[(Hidden, 0), (Zero, 0)]),
    (DOUBTS, &[(Hidden, 0)]),
    ("HU■█▓▒🔲🔳", &[(Hidden, 0)]),
    ("#+", &[(Hidden, 0), (Flag, 5)]),
    (concat!("X", code!(-1)), &[(Hidden, 0), (Flag, 3)]),
    (concat!("*", code!(11)), &[(Flag, 0), (Hidden, 3)]),
    ("FP!×✕⚑⚐🚩🏴⛳💣✹✸☼¤❌雷旗", &[(Flag, 0)]),
    ("M", &[(Flag, 1), (Hidden, 3)]),
    ("B", &[(Zero, 0), (Flag, 1)]),
    (concat!("E", nothing!()), &[(Hidden, 0), (Zero, 1)]),
    ("O", &[(Hidden, 1), (Zero, 1), (Flag, 5)]),
    ("/", &[(Zero, 0), (Hidden, 4)]),
    ("^", &[(Flag, 1)]),
    ("~", &[(Hidden, 1), (Zero, 2)]),
    ("9", &[(Hidden, 1), (Flag, 3)]),
    (code!(10), &[(Hidden, 0), (Flag, 1)]),
    (code!(-2), &[(Flag, 0), (Hidden, 1)]),
    (code!(-3), &[(Flag, 1), (Hidden, 2)]),
    ("@", &[(Hit, 0), (Hidden, 4)]),
    (concat!("💥", code!(15)), &[(Hit, 0)]),
    (code!(16), &[(Mine, 0)]),
    (code!(14), &[(WrongFlag, 0)]),
];

/// The roles of a symbol that no game we know uses, where a board has it often.
pub(super) const UNKNOWN: &[(Role, Cost)] = &[(Hidden, 3), (Zero, 4), (Flag, 4)];

pub(super) fn usage(symbol: char) -> Option<&'static [(Role, Cost)]> {
    if symbol == UNSEEN {
        return Some(&[(Unseen, 0)]);
    }
    USAGE.iter().find(|(symbols, _)| symbols.contains(symbol)).map(|&(_, roles)| roles)
}

/// Whether some form has this symbol for a cell.
pub(super) fn is_symbol(symbol: char) -> bool {
    symbol.is_ascii_digit() || symbol == '.' || usage(symbol).is_some()
}

/// A way of writing boards.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Form {
    pub name: &'static str,
    /// The symbols for a hidden cell, a 0 and a flag.
    playing: [&'static str; 3],
    /// The symbols for the mine that was hit, another mine and a wrong flag.
    lost: [&'static str; 3],
}

const fn form(name: &'static str, playing: [&'static str; 3], lost: [&'static str; 3]) -> Form {
    Form { name, playing, lost }
}

pub(super) const PLAIN: Form = form("plain", [".?", "0", "F"], ["@", "*", "!"]);
pub(super) const MARKED: Form = form("marked", [".?○O", "0", "F×*!X"], ["@", "", ""]);
pub(super) const METASWEEPER: Form = form("metasweeper", ["U?⬜❓", "0", "F🚩"], ["X💥", "@*💣", "#❌"]);
pub(super) const TATHAM: Form = form("tatham", ["?", "-", "*"], ["!", "", ""]);
pub(super) const LEETCODE: Form = form("leetcode", ["EM", "B", "F"], ["X", "", ""]);

/// A board is said to be in the first of these that agrees with how it was read.
pub(crate) const FORMS: [Form; 13] = [
    PLAIN,
    form("jsminesweeper", ["H?", "0", "F"], [""; 3]),
    form("emoji", ["⬜❓❔", "0", "🚩💣"], ["💥", "", ""]),
    METASWEEPER,
    form("minesweepr", ["X", ".", "*"], [""; 3]),
    TATHAM,
    form("codewars", ["?", "0", "X"], [""; 3]),
    form("codingame", ["?", ".", ""], [""; 3]),
    form("code-golf", ["X", "0", "!"], [""; 3]),
    LEETCODE,
    form("ms-toollib", [concat!(code!(10), code!(12)), "0", code!(11)], [code!(15), code!(16), code!(14)]),
    form("console", ["+-?", " ", "F"], [""; 3]),
    MARKED,
];

impl Form {
    pub(crate) fn named(name: &str) -> Result<&'static Self, Error> {
        FORMS.iter().find(|form| form.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            Error::usage(TextFault::UnknownForm {
                name: name.to_owned(),
                known: FORMS.map(|form| form.name).join(", "),
            })
        })
    }

    /// A `0` is a 0 in every form, and any form may have unseen cells.
    pub(super) fn role(&self, symbol: char) -> Option<Role> {
        let mut sets = self.playing.iter().chain(&self.lost).zip([Hidden, Zero, Flag, Hit, Mine, WrongFlag]);
        match symbol {
            '0' => Some(Zero),
            UNSEEN => Some(Unseen),
            _ => sets.find(|(set, _)| set.contains(symbol)).map(|(_, role)| role),
        }
    }

    /// Whether this is the form's own symbol for a hidden cell, and not just a question mark beside that.
    pub(super) fn hides_with(&self, symbol: char) -> bool {
        self.role(symbol) == Some(Hidden) && (symbol != '?' || self.playing[0] == "?")
    }
}

/// A symbol as it is called in a message.
pub(super) fn spelled(symbol: char) -> Message {
    match symbol {
        ' ' => message!(BlankSymbol),
        UNSEEN => message!(UnseenSymbol),
        _ => Message::plain(spelled_code(symbol).unwrap_or_else(|| format!("{symbol:?}"))),
    }
}
