//! Step 5: the meanings that a table's symbols could have, each with a cost for how unlikely it is.

use super::facts::Ending;
use super::fault::TextFault;
use super::forms::{
    self, BLANKS, DOUBTS, FORMS, Form, LEETCODE, MARKED, METASWEEPER, MINE_LIKE, PLAIN, Role, TATHAM, spelled,
};
use super::survey::{Evidence, MAX_SYMBOLS, Survey};
use super::table::{Table, is_clue};
use super::token::{UNSEEN, nothing};
use super::{Cost, Dialect, SETTLED};
use crate::board::{Advice, Board, Cell, Error, Sides, Tile};
use crate::message::{Message, message};
use crate::read::fault::ReadFault;

/// A second symbol for the same thing: where it occurs once, as a typo would, and where it occurs more.
const SECOND_ONCE: Cost = 5;
const SECOND: Cost = 10;
/// A blank as a 0 that has not opened its neighbours: where one cell is to blame, and where more are.
const UNOPENED_ONCE: Cost = 5;
const UNOPENED: Cost = 9;
/// The most that it costs to hide a blank that would make a flawless 0, or to have question marks beside hidden cells.
const COINCIDENCE: usize = 4;
/// A board with nothing hidden, although its flags do not finish it.
const NOTHING_HIDDEN: Cost = 6;
/// A meaning beside the one that the user named.
const UNTOLD: Cost = 6;
/// A key of this cost strains the rules in several ways, so one unmet number more is no mere typo.
const FAR_FETCHED: Cost = 15;
/// An unknown symbol that occurs less often than this is a typo.
const RARE_LETTER: usize = 4;
const RARE_SYMBOL: usize = 2;

/// What is known of a table besides its cells.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub dialect: &'a Dialect,
    /// The form that the text around the grid points to.
    pub shown: Option<&'static Form>,
    pub cropped: Sides,
    pub ending: Ending,
}

/// A meaning for each of a table's symbols.
#[derive(Clone, Debug)]
pub(super) struct Key {
    pub roles: Vec<(char, Role)>,
    pub cost: Cost,
    pub evidence: Evidence,
    /// The form that left no choice, if one did.
    form: Option<&'static Form>,
}

/// Every key that the table could have.
pub(super) fn keys(table: &Table<'_>, has_rulers: bool, context: Context<'_>) -> Result<Vec<Key>, Error> {
    let form = context.dialect.form.or_else(|| telltale_form(table, has_rulers, context));
    let choices: Vec<Vec<(Role, Cost)>> =
        table.counts.keys().map(|&symbol| choices(table, symbol, form, context)).collect::<Result<_, _>>()?;
    let rarest = table.counts.keys().copied().min_by_key(|symbol| table.counts[symbol]);
    if let Some(rarest) = rarest.filter(|_| choices.len() > MAX_SYMBOLS) {
        return Err(blame_symbol(table, rarest, |symbol, row| TextFault::TooManySymbols { symbol, row }));
    }
    let survey = Survey::new(table, context.cropped);
    let mut keys = Vec::new();
    for mut pick in 0..choices.iter().map(Vec::len).product() {
        let (mut roles, mut cost) = (Vec::new(), 0);
        for choice in &choices {
            let (role, prior) = choice[pick % choice.len()];
            roles.push(role);
            cost += prior;
            pick /= choice.len();
        }
        let meanings = table.counts.keys().copied().zip(roles.iter().copied()).collect();
        let mut key = Key { roles: meanings, cost, evidence: survey.evidence(&roles), form };
        // A symbol that is usually hidden is so on a board with no other. A form that has a name is never unusual.
        if !roles.contains(&Role::Hidden) {
            key.cost *= SETTLED;
        } else if key.form().is_some() {
            key.cost = -1;
        }
        if key.explains_padding(table, &survey, &roles) {
            key.cost += key.misfit(table)
                + key.zeros_cost(table, &survey, &roles, context)
                + if form.is_some() { 0 } else { key.seconds_cost(table, context) };
            if form.is_none() {
                key.find_shown_mines(table, context.ending);
            }
            keys.push(key);
        }
    }
    match &table.padding {
        Some(padding) if keys.is_empty() => Err(padding.fault.clone()),
        _ => Ok(keys),
    }
}

/// A form that the board is plainly in.
fn telltale_form(table: &Table<'_>, has_rulers: bool, context: Context<'_>) -> Option<&'static Form> {
    let has = |symbols: &str| table.count(symbols) > 0;
    let fits = |form: &&Form| table.counts.keys().all(|&symbol| form.role(symbol).is_some());
    let signs = [
        (
            &PLAIN,
            table.counts.keys().all(|&symbol| ".F0".contains(symbol) || symbol == UNSEEN)
                || table.count("@") == 1 && (has("0") || table.counts.keys().all(|&symbol| "@F".contains(symbol))),
        ),
        (&MARKED, has("○") || has_rulers && has("O") && has(".") && has("0")),
        (&METASWEEPER, table.count("U") > 1 || has("X@") && has("U")),
        (&TATHAM, has("!") && has("?") && !has("0")),
        (&LEETCODE, has("E") || has("B") && !has("0")),
    ];
    let signed = signs.into_iter().find(|(form, sign)| *sign && fits(form)).map(|(form, _)| form);
    context.shown.filter(|form| **form == MARKED || fits(form)).or(signed)
}

fn choices(
    table: &Table<'_>,
    symbol: char,
    form: Option<&Form>,
    context: Context<'_>,
) -> Result<Vec<(Role, Cost)>, Error> {
    let dialect = context.dialect;
    let is_frequent = table.counts[&symbol] >= if symbol.is_alphabetic() { RARE_LETTER } else { RARE_SYMBOL };
    let may_be_a_cell = is_frequent && super::line::is_mark(symbol) && symbol != char::REPLACEMENT_CHARACTER;
    let mut choices = match (dialect.role(symbol), form) {
        (Some(role), _) => return Ok(vec![(role, 0)]),
        (None, Some(form)) => form.role(symbol).map(|role| vec![(role, 0)]),
        (None, None) => forms::usage(symbol).or(may_be_a_cell.then_some(forms::UNKNOWN)).map(<[_]>::to_vec),
    }
    .ok_or_else(|| blame_symbol(table, symbol, |symbol, row| ReadFault::UnknownSymbol { symbol, row }))?;
    if choices.len() > 1 {
        choices.retain(|&(role, _)| role != Role::Zero || dialect.zero.is_empty());
    }
    if context.ending == Ending::Lost && MINE_LIKE.contains(symbol) {
        choices.iter_mut().filter(|(role, _)| *role == Role::Flag).for_each(|(_, cost)| *cost = 0);
    }
    Ok(choices)
}

/// Points at the first cell with this symbol. `fault` takes the symbol, and that row from 1.
fn blame_symbol<T: Into<Message>>(table: &Table<'_>, symbol: char, fault: fn(Message, usize) -> T) -> Error {
    let cell = table.first(symbol);
    table.blame(Error::unreadable(fault(spelled(symbol), cell.row + 1)).help(Advice::NameSymbols), cell)
}

/// A cost that starts at `least` for one fault, and grows with the share of faults.
fn faults_cost(least: Cost, faults: usize, chances: usize) -> Cost {
    const ALL_WRONG: usize = 16;
    if faults == 0 { 0 } else { least + (ALL_WRONG * faults / chances + faults.min(3)) as Cost }
}

impl Key {
    pub fn role(&self, symbol: char) -> Option<Role> {
        self.roles.iter().find(|(other, _)| *other == symbol).map(|&(_, role)| role)
    }

    pub fn symbols(&self, wanted: Role) -> impl Iterator<Item = char> + Clone {
        self.roles.iter().filter(move |(_, role)| *role == wanted).map(|&(symbol, _)| symbol)
    }

    /// Whether the numbers speak against this key so often that it is more likely wrong than the board is.
    pub fn defies_the_numbers(&self) -> bool {
        let Evidence { clues, unmet, flagged, overflagged, flags, blind_flags, .. } = self.evidence;
        let could_hide =
            |symbol: char| forms::usage(symbol).unwrap_or(forms::UNKNOWN).iter().any(|&(role, _)| role == Role::Hidden);
        let are_flags_odd =
            overflagged >= 3 && 3 * overflagged > flagged || blind_flags >= 3 && 2 * blind_flags > flags;
        unmet >= 2 && 5 * unmet > clues
            || unmet > 0 && self.cost >= FAR_FETCHED
            || are_flags_odd && self.symbols(Role::Flag).any(could_hide)
    }

    /// Whether it costs as much as a second symbol for one thing does.
    pub fn is_costly(&self) -> bool {
        self.cost >= SECOND
    }

    pub fn is_lost(&self) -> bool {
        self.roles.iter().any(|(_, role)| role.shows_a_loss())
    }

    /// Whether the flags and shown mines account for every number.
    pub fn is_accounted_for(&self) -> bool {
        self.evidence.clues > 0 && self.evidence.satisfied == self.evidence.clues
    }

    /// Short rows are whole only if blanks explain them: flawless zeros, or hidden cells within known bounds.
    fn explains_padding(&self, table: &Table<'_>, survey: &Survey, roles: &[Role]) -> bool {
        let Some(padding) = &table.padding else { return true };
        let index = self.roles.iter().position(|&(symbol, _)| symbol == ' ').unwrap_or(0);
        let others = self.symbols(roles[index]).filter(|&symbol| symbol != ' ');
        match roles[index] {
            Role::Zero => others.count() == 0 && survey.contacts(roles, index).zeros == 0,
            _ => {
                padding.is_bounded
                    && self.symbols(Role::Zero).count() <= 1
                    && others.clone().all(|symbol| DOUBTS.contains(symbol))
                    && table.count(" ") > table.count(DOUBTS)
            }
        }
    }

    /// What the numbers have against this key.
    fn misfit(&self, table: &Table<'_>) -> Cost {
        /// So few numbers say little about the flags.
        const FEW: usize = 8;
        let evidence = self.evidence;
        let is_finished = self.is_accounted_for() || table.clues() == 0 && table.count("0") == table.size.area();
        let blind =
            if self.is_accounted_for() || evidence.flags < 3 { 0 } else { 8 * evidence.blind_flags / evidence.flags };
        faults_cost(4, evidence.unmet, evidence.clues)
            + faults_cost(0, evidence.overflagged, evidence.flagged.max(FEW))
            + blind as Cost
            + if self.symbols(Role::Hidden).next().is_none() && !is_finished { NOTHING_HIDDEN } else { 0 }
    }

    /// A 0 opens its neighbours, so a symbol that never touches an unopened cell is likely a 0, and another is not.
    fn zeros_cost(&self, table: &Table<'_>, survey: &Survey, roles: &[Role], context: Context<'_>) -> Cost {
        let has_zero = roles.contains(&Role::Zero);
        let unflagged: Vec<Role> =
            roles.iter().map(|&role| if role == Role::Flag { Role::Zero } else { role }).collect();
        let cost = |(index, &(symbol, role)): (usize, &(char, Role))| {
            let contacts = survey.contacts(roles, index);
            let is_flawless = BLANKS.contains(symbol) && contacts.zeros == 0 && table.clues() > 0;
            // An opening passes a flag by.
            let only_touches_flags = || roles.contains(&Role::Hidden) && survey.contacts(&unflagged, index).zeros == 0;
            let is_one_slip = contacts.zeros.min(contacts.unopened) == 1 && table.counts[&symbol] >= COINCIDENCE;
            let has_inked_zero = self.symbols(Role::Zero).any(|zero| BLANKS.contains(zero));
            let untold = if context.dialect.hidden.is_empty() { 0 } else { UNTOLD };
            match role {
                _ if context.dialect.role(symbol).is_some() => 0,
                Role::Zero if contacts.zeros == 0 => 0,
                // Puzzles do have zeros beside hidden cells. This only counts between framings.
                Role::Zero if symbol == '0' => COINCIDENCE as Cost + contacts.zeros.min(3) as Cost,
                Role::Zero if self.form().is_some() && only_touches_flags() => SETTLED - 1,
                Role::Zero if is_one_slip => UNOPENED_ONCE,
                Role::Zero => UNOPENED,
                Role::Hidden if self.form.is_some() => 0,
                Role::Hidden if is_flawless && !has_zero => table.counts[&symbol].min(COINCIDENCE) as Cost + untold,
                // Of two blanks, the one with ink is the hidden one.
                Role::Hidden if is_flawless && symbol == ' ' && has_inked_zero => SETTLED - 1,
                Role::Hidden if !BLANKS.contains(symbol) && !DOUBTS.contains(symbol) => untold,
                _ => 0,
            }
        };
        self.roles.iter().enumerate().map(cost).sum()
    }

    /// The symbols that share their role with a commoner one.
    fn seconds(&self, table: &Table<'_>) -> impl Iterator<Item = (char, Role)> {
        let rank = |symbol: char| (table.counts[&symbol], !DOUBTS.contains(symbol), symbol);
        let has_commoner =
            move |&(symbol, role): &(char, Role)| self.symbols(role).any(|other| rank(other) > rank(symbol));
        self.roles.iter().copied().filter(has_commoner)
    }

    fn seconds_cost(&self, table: &Table<'_>, context: Context<'_>) -> Cost {
        let cost = |(symbol, role): (char, Role)| match (role, table.counts[&symbol]) {
            _ if context.dialect.hidden.contains(symbol) => 0,
            (Role::Hidden, count) if DOUBTS.contains(symbol) => {
                count.clamp(if self.role('X') == Some(role) { 3 } else { 1 }, COINCIDENCE) as Cost
            }
            // Flags beside mines, on a lost or a marked board.
            (Role::Flag, _) if self.symbols(role).any(|symbol| MINE_LIKE.contains(symbol) || symbol == '×') => 1,
            (_, 1) => SECOND_ONCE,
            _ => SECOND,
        };
        self.seconds(table).map(cost).sum()
    }

    /// Turns "flags" into shown mines, where the board or the words around it say that the game is lost.
    fn find_shown_mines(&mut self, table: &Table<'_>, ending: Ending) {
        let is_lost = ending == Ending::Lost || self.is_lost();
        let has_flags = self.symbols(Role::Flag).any(|symbol| !MINE_LIKE.contains(symbol) && !"×!".contains(symbol));
        let has_two_kinds = self.symbols(Role::Flag).count() > 1 && self.role('×').is_none();
        let is_in_play = self.symbols(Role::Hidden).next().is_some();
        let shows_all = self.is_accounted_for()
            && (ending == Ending::Hinted || has_two_kinds || self.evidence.blind_flags > 0 && is_in_play);
        let may_be_a_mine = |symbol: char| MINE_LIKE.contains(symbol) || is_lost && symbol == '×';
        for (symbol, role) in
            self.roles.iter_mut().filter(|(symbol, role)| *role == Role::Flag && may_be_a_mine(*symbol))
        {
            let is_alone = table.counts[symbol] == 1;
            if is_lost || shows_all || has_flags && (is_alone && "*X".contains(*symbol) || *symbol == '💣') {
                *role = if is_alone && table.count("@💥") == 0 { Role::Hit } else { Role::Mine };
            }
        }
        let is_lost = self.is_lost();
        for (_, role) in self.roles.iter_mut().filter(|(symbol, _)| is_lost && "!❌".contains(*symbol)) {
            *role = Role::WrongFlag;
        }
    }

    /// One `h` or `9` on a board that has other symbols for such cells is a slip of the finger.
    pub fn typo(&self, table: &Table<'_>, dialect: &Dialect) -> Option<Error> {
        let is_stray = |&(symbol, role): &(char, Role)| {
            let is_odd =
                symbol.is_ascii_alphanumeric() && !"FX0".contains(symbol) || concat!("/~", nothing!()).contains(symbol);
            let is_second = self.seconds(table).any(|(other, _)| other == symbol);
            is_odd
                && table.counts[&symbol] == 1
                && dialect.role(symbol).is_none()
                && !role.shows_a_loss()
                && (is_second || role != Role::Hidden && symbol != 'P' || symbol == '9')
        };
        let (symbol, _) = self.roles.iter().copied().find(is_stray).filter(|_| self.form.is_none())?;
        Some(blame_symbol(table, symbol, |symbol, row| TextFault::LikelyTypo { symbol, row }))
    }

    /// A cell whose symbol we took for a 0, although it has not opened a hidden neighbour.
    pub fn unopened_zero(&self, table: &Table<'_>, dialect: &Dialect) -> Option<Cell> {
        let is_guessed = |symbol: char| symbol != '0' && !dialect.zero.contains(symbol) && self.form.is_none();
        let zero = self.symbols(Role::Zero).find(|&symbol| is_guessed(symbol))?;
        let is_hidden = |cell: Cell| self.role(table.symbol(cell)) == Some(Role::Hidden);
        table.size.cells().find(|&cell| table.symbol(cell) == zero && table.size.neighbours(cell).any(is_hidden))
    }

    pub fn board(&self, table: &Table<'_>) -> Board {
        let tile = |symbol: char| match is_clue(symbol) {
            true => Tile::Clue(symbol as u8 - b'0'),
            false => self.role(symbol).map_or(Tile::Hidden, Role::tile),
        };
        Board::from_tiles(table.size, table.symbols().map(tile).collect())
    }

    /// The first named form that means the same by every symbol.
    pub fn form(&self) -> Option<&'static Form> {
        let agrees = |form: &&Form| self.roles.iter().all(|&(symbol, role)| form.role(symbol) == Some(role));
        let mut hidden = self.symbols(Role::Hidden).peekable();
        let is_all_open = hidden.peek().is_none();
        let is_its_own = |form: &&Form| is_all_open || hidden.clone().any(|symbol| form.hides_with(symbol));
        self.form.filter(agrees).or_else(|| FORMS.iter().filter(agrees).find(is_its_own))
    }

    /// The meaning of each symbol that `is_wanted` picks.
    pub fn legend(&self, is_wanted: impl Fn(char, Role) -> bool) -> Vec<Message> {
        let wanted = self.roles.iter().filter(|&&(symbol, role)| is_wanted(symbol, role));
        wanted.map(|&(symbol, role)| message!(SymbolMeans { symbol: spelled(symbol), role: role.name() })).collect()
    }
}
