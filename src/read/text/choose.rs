//! Step 6: picks the likeliest reading of a block, or refuses where another is nearly as likely.

use super::facts::{Ending, give_size};
use super::fault::TextFault;
use super::forms::{BLANKS, PLAIN, Role, spelled};
use super::frame;
use super::framing::Framing;
use super::key::{self, Context, Key};
use super::line::Line;
use super::page::Page;
use super::table::{Spacing, Table};
use super::token::{UNSEEN, code, spelled_code};
use super::{Cost, SETTLED};
use crate::board::{Advice, Board, Cell, Error, ErrorKind, Position, Sides, Size};
use crate::message::{Message, message};
use crate::order::Order;
use crate::read::plain;
use crate::solve::may_be_possible;

/// A grid and the meanings of its symbols.
pub(super) struct Choice<'a> {
    pub framing: Framing<'a>,
    pub key: Key,
    pub board: Board,
    /// Why it cannot be taken as it is. It is still read to the end, so that the error has all that the text states.
    pub doubt: Option<Error>,
}

/// What a block holds.
pub(super) enum Content<'a> {
    Board(Box<Choice<'a>>),
    /// Where the mines are, in row order.
    Layout(Size, Vec<bool>),
}

pub(super) fn choose<'a>(block: &'a [Line<'a>], page: &Page<'_>, context: Context<'_>) -> Result<Content<'a>, Error> {
    let mut framings = frame::framings(block)?;
    for framing in &mut framings {
        framing.cost -= 2 * SETTLED * Cost::from(give_size(page.facts(), framing.table.size));
    }
    framings.order_by_key(|framing| framing.cost);
    if let Some(size) = context.dialect.size {
        let found = framings[0].table.size;
        framings.retain(|framing| framing.table.size == size);
        if framings.is_empty() {
            return Err(Error::unreadable(TextFault::NotTheGivenSize { found, given: size }));
        }
    }
    if framings.iter().any(|framing| framing.table.size != framings[0].table.size)
        && let Some(size) = plain_size(block).filter(|&size| framings.iter().any(|framing| framing.table.size == size))
    {
        framings.retain(|framing| framing.table.size == size);
    }
    if let Some(layout) = framings
        .iter()
        .find_map(|framing| mines_only(&framing.table))
        .filter(|_| context.dialect.is_open() && context.shown.is_none())
    {
        // "xoxo" is a word.
        let is_word = framings[0].table.size.height() == 1 && framings[0].table.symbols().all(char::is_alphabetic);
        return if is_word { Err(super::table::no_board()) } else { Ok(layout) };
    }

    let (mut candidates, mut fault) = (Vec::new(), None);
    for (index, framing) in framings.iter().enumerate() {
        match key::keys(&framing.table, framing.has_rulers(), context) {
            Ok(keys) => candidates.extend(keys.into_iter().map(|key| (framing.cost + key.cost, index, key))),
            Err(error) => fault = fault.or(Some(error)),
        }
    }
    candidates.order_by_key(|&(cost, ..)| cost);
    drop_impossible(&mut candidates, &framings, context.cropped);
    let Some((least, index, key)) = candidates.first() else {
        return Err(fault.unwrap_or_else(super::table::no_board));
    };
    let (table, board) = (&framings[*index].table, key.board(&framings[*index].table));
    if let Some(error) = key.typo(table, context.dialect) {
        return Err(error);
    }
    let is_lost = |key: &Key| context.ending == Ending::Lost || key.is_lost();
    // Symbols that no form has, and that leave a number unmet, have a rival further off in those that leave none.
    let is_shaky = key.form().is_none() && key.evidence.unmet > 0;
    let mut rivals = candidates[1..].iter().filter(|(cost, _, rival)| {
        cost - least < if is_shaky && rival.evidence.unmet == 0 { 3 * SETTLED } else { SETTLED }
    });
    let rival = rivals.find(|(cost, other, rival)| {
        rival.board(&framings[*other].table) != board && !(is_lost(key) && (is_lost(rival) || cost > least))
    });
    let doubt = match rival {
        Some((_, other, rival)) => Some(ambiguous((table, key), (&framings[*other].table, rival))),
        None => key
            .unopened_zero(table, context.dialect)
            .filter(|_| !is_lost(key))
            .map(|cell| doubtful_zero(table, key, cell)),
    };
    let (key, framing) = (key.clone(), framings.swap_remove(*index));
    if doubt.is_none() && context.dialect.is_open() {
        let is_guessed = framing.cost > 0 || framing.table.padding.is_some() || key.form().is_none();
        if is_guessed && key.defies_the_numbers() && !is_lost(&key) {
            return Err(fault.unwrap_or_else(|| senseless(&framing.table, &key, board)));
        }
        if let Some(layout) = solved_matrix(&framing.table, &key) {
            return Ok(layout);
        }
    }
    Ok(Content::Board(Box::new(Choice { framing, key, board, doubt })))
}

/// The size of a block that is a possible board in the plain form as it stands. None of its lines is then a frame.
fn plain_size(block: &[Line<'_>]) -> Option<Size> {
    let row = |line: &Line<'_>| match line.count(UNSEEN) {
        0 => line.raw.trim().to_owned(),
        _ => line.text().trim().replace(UNSEEN, "."),
    };
    let rows: Vec<String> = block.iter().map(row).filter(|row| !row.is_empty()).collect();
    let board = plain::board(&rows).ok()?;
    Some(board.size()).filter(|_| may_be_possible(&Position::new(board)))
}

/// Of readings that are about as likely, keeps those that some layout fits. On a small board that says too little: the
/// right reading may have a typo, and the wrong one fit by chance.
fn drop_impossible(candidates: &mut Vec<(Cost, usize, Key)>, framings: &[Framing<'_>], cropped: Sides) {
    const ENOUGH_CLUES: usize = 10;
    const MOST_TRIED: usize = 4;
    let close = candidates.iter().take_while(|(cost, ..)| cost - candidates[0].0 < SETTLED).count();
    if (2..=MOST_TRIED).contains(&close) && candidates[0].2.evidence.clues >= ENOUGH_CLUES {
        let is_possible = |(_, index, key): &(Cost, usize, Key)| {
            may_be_possible(&Position::new(key.board(&framings[*index].table)).with_crop(cropped))
        };
        let possible: Vec<_> = candidates[..close].iter().filter(|candidate| is_possible(candidate)).cloned().collect();
        // With its zeros taken for more hidden cells, nearly any board is possible.
        if possible.first().is_some_and(|(.., key)| !key.is_costly()) {
            *candidates = possible;
        }
    }
}

fn layout<'a>(table: &Table<'_>, mine: char) -> Content<'a> {
    Content::Layout(table.size, table.symbols().map(|symbol| symbol == mine).collect())
}

/// A grid of just two symbols, one for a mine and one for none.
fn mines_only<'a>(table: &Table<'_>) -> Option<Content<'a>> {
    let symbols: Vec<char> = table.counts.keys().copied().collect();
    if table.spacing == Spacing::Listed
        && symbols == ['0']
        && table.clues() > 0
        && table.symbols().all(|symbol| symbol <= '1')
    {
        return Some(layout(table, '1'));
    }
    let is_clear = |symbol: char| BLANKS.contains(symbol) || "0O".contains(symbol);
    let mine = match symbols[..] {
        ['*'] => '*',
        [one, mine] | [mine, one] if is_clear(one) && "*💣XMB".contains(mine) => mine,
        _ => return None,
    };
    (table.clues() == 0).then(|| layout(table, mine))
}

/// A matrix of numbers in which -1 or 9 stands for each mine, and nothing is hidden.
fn solved_matrix<'a>(table: &Table<'_>, key: &Key) -> Option<Content<'a>> {
    let (mine, _) = *key.roles.iter().find(|(symbol, _)| concat!(code!(-1), "9").contains(*symbol))?;
    let around = |cell: Cell| table.size.neighbours(cell).filter(|&other| table.symbol(other) == mine).count();
    let is_exact = table.size.cells().all(|cell| match table.symbol(cell) {
        symbol if symbol == mine => {
            around(cell) < table.size.neighbours(cell).count() || 3 * table.counts[&mine] < table.size.area()
        }
        symbol => symbol.to_digit(10) == Some(around(cell) as u32),
    });
    is_exact.then(|| layout(table, mine))
}

fn doubtful_zero(table: &Table<'_>, key: &Key, cell: Cell) -> Error {
    let symbol = table.symbol(cell);
    let [first, second] = ["zero", "hidden"].map(|name| setting(name, format!("'{symbol}'")));
    let error = Error::new(ErrorKind::Ambiguous, TextFault::ZeroBesideHidden { symbol: spelled(symbol), cell })
        .help(message!(SayWhichMeaning { first, second }));
    table.blame(error, cell).on(Position::new(key.board(table)), vec![cell])
}

fn senseless(table: &Table<'_>, key: &Key, board: Board) -> Error {
    let legend = key.legend(|symbol, role| PLAIN.role(symbol) != Some(role));
    let error = Error::unreadable(TextFault::NoPossibleReading { size: table.size, legend });
    table.blame(error.help(Advice::NameSymbols), Cell::new(0, 0)).on(Position::new(board), Vec::new())
}

fn setting(name: &str, value: String) -> Message {
    message!(SettingWithValue { name, value })
}

/// Shows two readings, and names the setting that picks each.
fn ambiguous(one: (&Table<'_>, &Key), other: (&Table<'_>, &Key)) -> Error {
    let (table, key) = one;
    let (sizes_differ, differs) = (table.size != other.0.size, |symbol: char| key.role(symbol) != other.1.role(symbol));
    let describe = |(table, key): (&Table<'_>, &Key)| {
        if sizes_differ {
            return (message!(IfSizeIs { size: table.size }), setting("size", table.size.to_string()));
        }
        let is_zero = key.symbols(Role::Zero).any(differs);
        let (name, role) = if is_zero { ("zero", Role::Zero) } else { ("hidden", Role::Hidden) };
        let symbols = key.symbols(role).filter(|&symbol| symbol != '0');
        let symbols: String =
            symbols.map(|symbol| spelled_code(symbol).map_or(symbol.into(), |code| code + ",")).collect();
        let picks = match symbols.trim_end_matches(',') {
            "" => setting("from", "FORM".to_owned()),
            symbols => setting(name, format!("'{}'", symbols.to_lowercase())),
        };
        (message!(IfSymbolsMean { legend: key.legend(|symbol, _| differs(symbol)) }), picks)
    };
    let cells: Vec<Cell> = table.size.cells().filter(|&cell| !sizes_differ && differs(table.symbol(cell))).collect();
    let (error, [first, second]) = if sizes_differ || key.roles.iter().any(|&(symbol, _)| differs(symbol)) {
        let [(first, picks_first), (second, picks_second)] = [one, other].map(describe);
        let fault = TextFault::TwoReadings { first: first.clone(), second: second.clone() };
        let advice = message!(SayWhichReading { first: picks_first, second: picks_second });
        (Error::new(ErrorKind::Ambiguous, fault).help(advice), [first, second])
    } else {
        (
            Error::new(ErrorKind::Ambiguous, TextFault::TwoAlignments),
            [message!(IfCellsLineUpSo), message!(IfCellsLineUpSo)],
        )
    };
    let error = table.blame(error, cells.first().copied().unwrap_or(Cell::new(0, 0)));
    error
        .on(Position::new(key.board(table)), cells)
        .between([(first, key.board(table)), (second, other.1.board(other.0))])
}
