//! Step 4: what each symbol means. Where the board itself cannot settle that, it is refused.

use std::collections::BTreeMap;

use super::forms::{BLANKS, DOUBTS, FLAGS, FORMS, Form, HIDDEN, LEETCODE, LOST, MARKED, METASWEEPER, ZEROS, spelled};
use super::table::Table;
use super::{Dialect, belongs_in_layouts, plain};
use crate::board::{Board, Cell, Position, Tile};
use crate::error::{Error, ErrorKind};
use crate::wording::listed;

/// A blank that occurs less often than this is not taken for a 0 without being told.
const ENOUGH_ZEROS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Meaning {
    Tile(Tile),
    Lost,
}

const HIDDEN_CELL: Meaning = Meaning::Tile(Tile::Hidden);
const ZERO: Meaning = Meaning::Tile(Tile::Clue(0));
const FLAG: Meaning = Meaning::Tile(Tile::Flag);

fn meaning_in(sets: [&str; 4], symbol: char) -> Option<Meaning> {
    let named = sets.into_iter().zip([HIDDEN_CELL, ZERO, FLAG, Meaning::Lost]).find(|(set, _)| set.contains(symbol));
    named
        .map(|(_, meaning)| meaning)
        .or(matches!(symbol, '1'..='8').then(|| Meaning::Tile(Tile::Clue(symbol as u8 - b'0'))))
}

impl Form {
    fn meaning(&self, symbol: char) -> Option<Meaning> {
        meaning_in([self.hidden, self.zero, self.flags, self.lost], symbol).or((symbol == '0').then_some(ZERO))
    }
}

/// The meanings of one table's symbols.
pub(super) struct Key<'a> {
    table: &'a Table<'a>,
    counts: BTreeMap<char, usize>,
    /// The symbols that are missing here are yet to be decided.
    meanings: BTreeMap<char, Meaning>,
}

impl<'a> Key<'a> {
    /// `shown` is the form that the text around the grid points to.
    pub fn choose(table: &'a Table<'a>, shown: Option<&'static Form>, dialect: &Dialect) -> Result<Self, Error> {
        let mut key = Self { table, counts: BTreeMap::new(), meanings: BTreeMap::new() };
        table.symbols().for_each(|symbol| *key.counts.entry(symbol).or_default() += 1);
        if key.count("*") > 0 && key.count("*.") == table.size.area() && dialect.is_open() {
            return Err(belongs_in_layouts());
        }
        let form = dialect.form.or_else(|| key.telltale_form(shown));
        for &symbol in key.counts.keys() {
            let told = meaning_in([&dialect.hidden, &dialect.zero, "", ""], symbol).filter(|_| dialect.names(symbol));
            let usual = || meaning_in([HIDDEN, ZEROS, FLAGS, LOST], symbol);
            match told.or_else(|| form.map_or_else(usual, |form| form.meaning(symbol))) {
                Some(meaning) => drop(key.meanings.insert(symbol, meaning)),
                None if form.is_none() && (BLANKS.contains(symbol) || symbol == 'X') => {}
                None => return Err(key.stranger(symbol, "is not a cell")),
            }
        }
        if let Some((&symbol, _)) = key.meanings.iter().find(|(_, meaning)| **meaning == Meaning::Lost) {
            return Err(key.lost(symbol));
        }
        if form.is_none() {
            key.refuse_stray_letters(dialect)?;
            key.decide_blanks(dialect)?;
            key.decide_crosses()?;
        }
        key.check_padding()?;
        Ok(key)
    }

    /// A form whose symbols clash with their usual meanings, where the board is plainly in it.
    fn telltale_form(&self, shown: Option<&'static Form>) -> Option<&'static Form> {
        let fits = |form: &Form| self.counts.keys().all(|&symbol| form.meaning(symbol).is_some());
        let ours = self.count("○") > 0 || self.table.has_rulers && self.count("O") > 0 && self.count("0.") > 0;
        let signs = [
            (&MARKED, ours),
            (&METASWEEPER, self.count("U") > 1 || self.count("X@") > 0 && self.count("U") > 0),
            (&LEETCODE, self.count("EB") > 0),
        ];
        let signed = signs.into_iter().find(|&(form, sign)| sign && fits(form)).map(|(form, _)| form);
        shown.filter(|&form| form == &MARKED || fits(form)).or(signed)
    }

    fn count(&self, symbols: &str) -> usize {
        symbols.chars().filter_map(|symbol| self.counts.get(&symbol)).sum()
    }

    fn count_meaning(&self, wanted: Meaning) -> usize {
        self.meanings.iter().filter(|(_, meaning)| **meaning == wanted).map(|(symbol, _)| self.counts[symbol]).sum()
    }

    /// One `h` or `b` on a board that has other symbols for such cells is a slip of the finger.
    fn refuse_stray_letters(&self, dialect: &Dialect) -> Result<(), Error> {
        let lone = |symbol: &char| self.counts[symbol] == 1 && "HUEMB⑩⑫".contains(*symbol) && !dialect.names(*symbol);
        let rivals = |symbol: char| {
            if symbol == 'B' {
                self.count("0") + self.count(BLANKS)
            } else {
                self.count(".X") + self.count(HIDDEN) - self.count("?") - 1
            }
        };
        self.counts
            .keys()
            .copied()
            .filter(lone)
            .find(|&symbol| rivals(symbol) > 0)
            .map_or(Ok(()), |symbol| Err(self.stranger(symbol, "looks like a typo")))
    }

    /// At most one kind of blank is a 0: one that nothing else stands for, and that touches no unopened cell.
    fn decide_blanks(&mut self, dialect: &Dialect) -> Result<(), Error> {
        let blanks: Vec<char> = self
            .counts
            .keys()
            .copied()
            .filter(|symbol| BLANKS.contains(*symbol) && !self.meanings.contains_key(symbol))
            .collect();
        let could_hide =
            self.count_meaning(HIDDEN_CELL) + self.count("X") + self.count(&blanks.iter().collect::<String>());
        let told = !dialect.hidden.is_empty();
        blanks.iter().for_each(|&blank| _ = self.meanings.insert(blank, HIDDEN_CELL));
        let mut zeros = Vec::new();
        for &blank in blanks.iter().filter(|_| dialect.zero.is_empty()) {
            let (count, others) = (self.counts[&blank], could_hide - self.counts[&blank]);
            // Beside another blank that makes a flawless 0, this one needs no excuse.
            let has_rival = blanks
                .iter()
                .any(|&other| other != blank && matches!(self.objections_to_zero(other), Objections::None));
            match self.objections_to_zero(blank) {
                Objections::None if others > 0 || told => zeros.push(blank),
                Objections::One(cell)
                    if others > 1
                        && !has_rival
                        && self.unmet_clues(blank) <= 2
                        && (count >= ENOUGH_ZEROS || self.count("0") == 1) =>
                {
                    let doubt =
                        format!("{} reads as a 0 everywhere but for {cell}, which may be a typo", spelled(blank));
                    return Err(self.ambiguous(doubt, blank, vec![cell]));
                }
                _ => {}
            }
        }
        if let [_, _, ..] = zeros[..] {
            // Two kinds that never touch: the hidden one is the one that the numbers need, or else the one with ink.
            let doubt = |blank: char| (self.unmet_clues(blank), blank != ' ');
            let least = zeros.iter().map(|&blank| doubt(blank)).min();
            zeros.retain(|&blank| Some(doubt(blank)) == least);
        }
        let Some(&blank) = zeros.first() else { return self.refuse_rules() };
        if zeros.len() > 1
            || !told
                && (self.counts[&blank] < ENOUGH_ZEROS
                    || could_hide - self.counts[&blank] == 1 && self.unmet_clues(blank) > 0)
        {
            let cells = self.table.size.cells().filter(|&cell| self.table.symbol(cell) == blank).collect();
            return Err(self.ambiguous(format!("{} could be a hidden cell or a 0", spelled(blank)), blank, cells));
        }
        self.meanings.insert(blank, ZERO);
        Ok(())
    }

    /// A whole line of dashes on a board that has another symbol for hidden cells is more likely a rule than a row.
    fn refuse_rules(&self) -> Result<(), Error> {
        let size = self.table.size;
        let whole_rows = |dash: char| {
            (0..size.height())
                .filter(|&row| (0..size.width()).all(|col| self.table.symbol(Cell::new(row, col)) == dash))
                .count()
        };
        let is_rule = |dash: &char| {
            self.counts.get(dash).is_some_and(|&count| {
                count == size.width() * whole_rows(*dash) && count < self.count_meaning(HIDDEN_CELL)
            })
        };
        ['-', '_']
            .into_iter()
            .find(is_rule)
            .map_or(Ok(()), |dash| Err(self.stranger(dash, "starts a line that could be a rule or a row")))
    }

    fn is_unopened(&self, cell: Cell) -> bool {
        !matches!(self.meanings.get(&self.table.symbol(cell)), Some(Meaning::Tile(Tile::Clue(_))))
    }

    /// What speaks against a blank being a 0: another symbol for 0, or an unopened cell that it would have opened.
    fn objections_to_zero(&self, blank: char) -> Objections {
        let size = self.table.size;
        let zeros = size
            .cells()
            .filter(|&cell| self.meanings.get(&self.table.symbol(cell)) == Some(&ZERO))
            .map(|cell| [cell, cell]);
        let contacts = size.cells().filter(|&cell| self.table.symbol(cell) == blank).flat_map(|cell| {
            size.neighbours(cell)
                .filter(|&other| self.table.symbol(other) != blank && self.is_unopened(other))
                .map(move |other| [other, cell])
        });
        let mut objections = zeros.chain(contacts);
        let Some(first) = objections.next() else { return Objections::None };
        let common = objections.try_fold(first.to_vec(), |mut common, cells| {
            common.retain(|cell| cells.contains(cell));
            (!common.is_empty()).then_some(common)
        });
        common.map_or(Objections::Several, |common| Objections::One(common[0]))
    }

    /// How many numbers would have too few unopened neighbours if the blank were a 0.
    fn unmet_clues(&self, blank: char) -> usize {
        self.clues_where(|number, around| {
            around.filter(|&other| self.table.symbol(other) != blank && self.is_unopened(other)).count() < number
        })
    }

    fn clues_where(&self, test: impl Fn(usize, &mut dyn Iterator<Item = Cell>) -> bool) -> usize {
        let size = self.table.size;
        size.cells()
            .filter(|&cell| {
                self.table
                    .symbol(cell)
                    .to_digit(10)
                    .is_some_and(|number| test(number as usize, &mut size.neighbours(cell)))
            })
            .count()
    }

    /// `x` is hidden if nothing else is, and otherwise a flag.
    fn decide_crosses(&mut self) -> Result<(), Error> {
        if self.count("X") == 0 || self.meanings.contains_key(&'X') {
            return Ok(());
        }
        let hidden = self.count_meaning(HIDDEN_CELL);
        self.meanings.insert('X', if hidden == 0 { HIDDEN_CELL } else { FLAG });
        let too_many_flags = || {
            self.clues_where(|number, around| around.filter(|&other| self.table.symbol(other) == 'X').count() > number)
                > 0
        };
        if (1..ENOUGH_ZEROS).contains(&hidden)
            && (hidden == 1 && self.count(FLAGS) > 0 || self.count("X") > 2 * hidden && too_many_flags())
        {
            let lone =
                self.meanings.iter().find(|(_, meaning)| **meaning == HIDDEN_CELL).map_or('X', |(&symbol, _)| symbol);
            let cell = self.table.first(lone);
            return Err(self.ambiguous(
                format!("'x' reads as a hidden cell but for the {} at {cell}, which may be a typo", spelled(lone)),
                'X',
                vec![cell],
            ));
        }
        Ok(())
    }

    /// Short rows are whole only if trimmed blanks explain them: zeros, or hidden cells within known bounds.
    fn check_padding(&self) -> Result<(), Error> {
        let only_hidden = self.count_meaning(HIDDEN_CELL) == self.count(" ") + self.count(DOUBTS)
            && self.count(" ") > self.count(DOUBTS);
        let explained = self.meanings.get(&' ') == Some(&ZERO) || self.table.has_rulers && only_hidden;
        self.table.padding.clone().filter(|_| !explained).map_or(Ok(()), Err)
    }

    pub fn board(&self) -> Board {
        let tile = |symbol: char| {
            if let Some(&Meaning::Tile(tile)) = self.meanings.get(&symbol) { tile } else { Tile::Hidden }
        };
        Board::from_tiles(self.table.size, self.table.symbols().map(tile).collect())
    }

    /// The first named form that means the same by every symbol.
    pub fn form(&self, preferred: Option<&'static Form>) -> Option<&'static Form> {
        let agrees =
            |form: &&Form| self.meanings.iter().all(|(&symbol, &meaning)| form.meaning(symbol) == Some(meaning));
        let own_hidden = |form: &&Form| {
            self.count_meaning(HIDDEN_CELL) == 0 || self.count(&form.hidden.replace('?', "")) > 0 || form.hidden == "?"
        };
        preferred.filter(agrees).or_else(|| FORMS.iter().filter(agrees).find(own_hidden))
    }

    /// "'x' is hidden, '.' is a 0 and '*' is a flag", for the symbols that the plain form does not have so.
    pub fn legend(&self) -> String {
        let unusual = self.meanings.iter().filter(|&(&symbol, &meaning)| FORMS[0].meaning(symbol) != Some(meaning));
        listed(unusual.map(|(&symbol, &meaning)| {
            format!(
                "{} is {}",
                spelled(symbol),
                if meaning == ZERO {
                    "a 0"
                } else if meaning == FLAG {
                    "a flag"
                } else {
                    "hidden"
                }
            )
        }))
    }

    fn stranger(&self, symbol: char, complaint: &str) -> Error {
        let cell = self.table.first(symbol);
        let help = format!("{}; --hidden and --zero name other symbols", plain::HELP);
        self.table.blame(
            Error::unreadable(format!("{} in row {} {complaint}", spelled(symbol), cell.row + 1)).help(help),
            cell,
        )
    }

    fn lost(&self, fallback: char) -> Error {
        let hit = "X💥⑮".chars().find(|symbol| self.meanings.get(symbol) == Some(&Meaning::Lost)).unwrap_or(fallback);
        let (cell, help) = (
            self.table.first(hit),
            "give the board as it was before the last click, to see whether there was a safe move",
        );
        self.table.blame(
            Error::new(
                ErrorKind::GameOver,
                format!("the game is lost: the {} at {cell} is a mine that was shown", spelled(hit)),
            )
            .help(help),
            cell,
        )
    }

    fn ambiguous(&self, doubt: String, symbol: char, cells: Vec<Cell>) -> Error {
        let help = match symbol {
            'X' => "correct it, or say which with --hidden x or --from codewars".to_owned(),
            _ => format!("say which with --hidden '{symbol}' or --zero '{symbol}', or name the form with --from"),
        };
        self.table
            .blame(Error::new(ErrorKind::Ambiguous, doubt).help(help), cells[0])
            .on(Position::new(self.board()), cells)
    }
}

enum Objections {
    None,
    /// Changing this one cell would remove them all.
    One(Cell),
    Several,
}
