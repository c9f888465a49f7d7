//! Reads a board from text, however people and programs write it.
//!
//! A silent misread is the worst outcome. So instead of deciding step by step, the reader lists the ways in which the
//! text could be a board, gives each a cost for how unlikely it is, and takes the cheapest only if no different one
//! comes close. Every line is then either used or named as passed over.
//!
//! | Step | Module | Gives |
//! |---|---|---|
//! | 1 | `markup`, `lists` | Lines without the markup of chats and code. |
//! | 2 | `page`, `facts` | Facts, remarks, and blocks that could be grids. |
//! | 3 | `frame`, `edge`, `rulers`, `margins` | The ways to take rulers, rules and stray lines off a block. |
//! | 4 | `split` | The ways to cut its rows into cells. |
//! | 5 | `key`, `forms`, `survey` | The meanings that its symbols could have. |
//! | 6 | `choose` | The likeliest of all these, or a refusal. |
//! | 7 | `reading`, `sketch`, `part`, `total` | What the text leaves open: its sides, and its number of mines. |
//!
//! `geometry` refuses boards that are no grids of squares.

mod choose;
mod edge;
mod facts;
mod forms;
mod frame;
mod geometry;
mod key;
mod line;
mod lists;
mod margins;
mod markup;
mod page;
mod part;
mod reading;
mod rulers;
mod sketch;
mod split;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod token;
mod total;
mod words;

pub(crate) use self::table::no_board;
#[cfg(feature = "cli")]
pub(crate) use forms::FORMS;
pub(crate) use forms::Form;
pub(super) use geometry::HELP as ONLY_SQUARES;
pub(crate) use line::folded;

use self::choose::{Choice, Content};
use self::facts::{Ending, Fact};
use self::key::Context;
use self::line::Line;
use self::page::Page;
use super::{Reading, belongs_in_layouts, plain};
use crate::board::{Board, Error, ErrorKind, Sides, Size};

/// How unlikely a reading is. Costs add up, and a unit is very roughly a factor of three.
type Cost = i32;
/// A reading that costs this much more than another is no rival to it.
const SETTLED: Cost = 3;

/// What the user has said about how the text is written.
#[derive(Clone, Debug, Default)]
pub(crate) struct Dialect {
    pub form: Option<&'static Form>,
    /// The [`symbols`] for a hidden cell, and for a 0.
    pub hidden: String,
    pub zero: String,
    pub size: Option<Size>,
    pub cropped: Sides,
}

impl Dialect {
    /// Takes the symbols that a user names. Those that are `None` stay as they are.
    pub fn name_symbols(&mut self, hidden: Option<&str>, zero: Option<&str>) -> Result<(), Error> {
        let (hidden, zero) = (hidden.map_or(self.hidden.clone(), symbols), zero.map_or(self.zero.clone(), symbols));
        let fault = match () {
            () if hidden.chars().chain(zero.chars()).any(table::is_clue) => "the digits 1 to 8 are always clues",
            () if zero.chars().count() > 1 || hidden.contains(|symbol: char| zero.contains(symbol)) => {
                "`zero` takes one symbol, which `hidden` may not have too"
            }
            () => {
                (self.hidden, self.zero) = (hidden, zero);
                return Ok(());
            }
        };
        Err(Error::usage(fault).help("try `hidden: '#'` and `zero: '.'`"))
    }

    fn is_open(&self) -> bool {
        self.form.is_none() && self.hidden.is_empty() && self.zero.is_empty()
    }
}

/// The symbols that a user names: characters side by side, or codes such as `-1` with commas between.
/// No symbol at all means a space or an empty field.
fn symbols(text: &str) -> String {
    let text = folded(text);
    let symbols = text.split(',').map(|part| {
        let code = token::Token::of(&part.chars().collect::<Vec<char>>(), 0).filter(|token| !token.symbol.is_ascii());
        code.map_or(part.to_owned(), |token| token.symbol.to_string())
    });
    if text.is_empty() { " ".to_owned() } else { symbols.collect() }
}

pub(super) fn read(text: &str, dialect: &Dialect) -> Result<Reading, Error> {
    let page = Page::new(markup::lines(text)?, &format!("{}{}", dialect.hidden, dialect.zero))?;
    geometry::check_words(page.prose())?;
    if page.blocks.is_empty() && !page.answer.is_empty() {
        return Err(belongs_in_layouts());
    }
    let (block, earlier) = boards(&page)?;
    let since = earlier.map_or(0, |block| block[block.len() - 1].number);
    let choice = board(&page, block, since, dialect)?;
    if let Some(doubt) = choice.doubt.clone() {
        return Err(reading::with_stated(doubt, &page, block, choice, since, dialect));
    }
    if let Some(earlier) = earlier {
        let is_same_game = match board(&page, earlier, usize::MAX, dialect) {
            Ok(earlier) => earlier.doubt.is_none() && is_same_game(&earlier, &choice),
            Err(_) => false,
        };
        if !is_same_game && !choice.key.is_lost() {
            let (first, line) = (&earlier[0], &block[0]);
            let message = format!(
                "line {} could be a row, but other text parts it from the board at line {}",
                line.number, first.number
            );
            return Err(line.blame(Error::unreadable(message).help("give one board, with nothing between its rows"), 0));
        }
    }
    reading::assemble(&page, block, choice, since, dialect)
}

/// Refuses the words around a link if they name a kind of board that is no grid of squares.
pub(super) fn check_geometry(text: &str) -> Result<(), Error> {
    markup::lines(text).map_or(Ok(()), |lines| geometry::check_words(lines.iter()))
}

/// Reads a text that shows where the mines are: its size, and the mines in row order.
pub(super) fn layout(text: &str) -> Result<Option<(Size, Vec<bool>)>, Error> {
    let page = Page::new(markup::lines(text)?, "")?;
    let block = if page.answer.is_empty() { boards(&page)?.0 } else { &page.answer };
    Ok(match content(&page, block, 0, &Dialect::default())? {
        Content::Layout(size, mines) => Some((size, mines)),
        Content::Board(choice) => {
            let (table, key) = (&choice.framing.table, &choice.key);
            let shows_all = choice.doubt.is_none()
                && key.is_accounted_for()
                && key.symbols(forms::Role::Hidden).chain(key.symbols(forms::Role::Unseen)).next().is_none();
            shows_all.then(|| {
                (
                    table.size,
                    table
                        .symbols()
                        .map(|symbol| key.role(symbol).is_some_and(|role| role != forms::Role::Zero))
                        .collect(),
                )
            })
        }
    })
}

fn content<'a>(page: &Page<'_>, block: &'a [Line<'a>], since: usize, dialect: &Dialect) -> Result<Content<'a>, Error> {
    let mut facts = page.statements.iter().flat_map(|(statement, _)| &statement.facts);
    let cropped = facts.find_map(|fact| if let Fact::Cropped(sides) = fact { Some(*sides) } else { None });
    let cropped =
        if dialect.cropped.any() { dialect.cropped } else { cropped.unwrap_or_else(|| part::said(page, None).open) };
    geometry::check_rows(block)?;
    sketch::check_ellipses(block)?;
    let ending = reading::ending(page, since).map_or(Ending::None, |(ending, _)| ending);
    choose::choose(block, &page.statements, Context { dialect, shown: page.form, cropped, ending })
}

fn board<'a>(page: &Page<'_>, block: &'a [Line<'a>], since: usize, dialect: &Dialect) -> Result<Choice<'a>, Error> {
    match content(page, block, since, dialect)? {
        Content::Board(choice) => Ok(*choice),
        Content::Layout(..) => Err(belongs_in_layouts()),
    }
}

type Block<'a> = &'a [Line<'a>];

/// The last block that has lines like those of the largest, and the one before it, as in the log of a game.
fn boards<'a>(page: &'a Page<'a>) -> Result<(Block<'a>, Option<Block<'a>>), Error> {
    let weight = |block: &&Vec<Line<'_>>| block.iter().map(|line| line.extent().len()).sum::<usize>();
    let largest = page.blocks.iter().max_by_key(weight).ok_or_else(table::no_board)?;
    let usual = plain::usual_width(largest.iter().map(Line::length).filter(|&length| length > 0));
    let is_like_a_row =
        |line: &Line<'_>| line.length().abs_diff(usual) <= 1 + usual / 3 && edge::could_be_a_row(line, largest);
    let mut boards =
        page.blocks.iter().rev().filter(|block| std::ptr::eq(*block, largest) || block.iter().any(is_like_a_row));
    Ok((boards.next().unwrap_or(largest), boards.next().map(Vec::as_slice)))
}

/// Whether two boards are moments of one game. Without rulers, two equal ones may be the halves of one board.
fn is_same_game(one: &Choice<'_>, other: &Choice<'_>) -> bool {
    let follows = |earlier: &Board, later: &Board| {
        earlier.tiles().iter().zip(later.tiles()).all(|(earlier, later)| !earlier.is_open() || earlier == later)
    };
    let is_whole = one.framing.has_rulers() && other.framing.has_rulers();
    let was_lost = one.key.is_lost();
    let (one, other) = (&one.board, &other.board);
    let is_begun = one.tiles().iter().any(|tile| tile.is_open()) && one != other;
    one.size() == other.size()
        && if is_whole {
            was_lost || follows(one, other) || follows(other, one)
        } else {
            follows(one, other) && (is_begun || one.size().height() > 4 && one != other)
        }
}

fn game_over(message: String) -> Error {
    let help = "mine-hint review shows this on the board; for a hint, give the board as it was before the last click";
    Error::new(ErrorKind::GameOver, message).help(help)
}
