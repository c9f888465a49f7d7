//! The lines above and below a grid that look much like its rows, and the excuses for leaving them out.

use super::facts::Fact;
use super::forms::is_symbol;
use super::framing::Framing;
use super::line::Line;
use super::margins::{is_drawn, is_stroke};
use super::rulers::{Labels, Ruler};
use super::table::{Spacing, Table};
use super::token::UNSEEN;
use super::{Cost, SETTLED};
use crate::board::Count;
use crate::read::plain;

/// The cost of leaving out a line that could have been meant as a row.
const DOUBTFUL: Cost = 4;
/// A line must be this much shorter than the rows to be a number or a move, and not a row with a typo.
const SHORTER: usize = 3;

/// What a line could be instead of a row.
#[derive(Clone, Debug)]
enum Excuse {
    Ruler(Ruler),
    /// A stroke across the page, or mere punctuation.
    Rule,
    /// Up to three numbers: a size, a total, or a move.
    Numbers(Vec<usize>),
    /// A few characters that are no cells of this board, such as "Hm?", a date, or the move "C4".
    Remark,
    /// It is a row.
    None,
}

/// A line at the edge of a block, or a run of equal ones.
#[derive(Debug)]
pub(super) struct Edge<'a> {
    pub lines: Vec<&'a Line<'a>>,
    pub is_top: bool,
    excuse: Excuse,
    /// Whether a blank line parts it from the rest.
    stands_apart: bool,
}

impl<'a> Edge<'a> {
    /// The [`Edge::sureness`] of a ruler.
    pub const SURE: i32 = 3;

    /// `run` holds indices into the block.
    pub fn new(block: &'a [Line<'a>], run: &[usize], is_top: bool) -> Self {
        let (line, innermost) = (&block[run[0]], run[run.len() - 1]);
        let inward =
            if is_top { block.get(innermost + 1) } else { innermost.checked_sub(1).map(|index| &block[index]) };
        let stands_apart =
            inward.is_some_and(|next| next.is_blank() || next.number.abs_diff(block[innermost].number) > 1);
        let excuse = match Ruler::find(line) {
            Some(ruler)
                if ruler.count > 2
                    || numbers(line).is_none()
                    || block.len() <= 4
                    || line.extent().start > 0 && is_top && block.iter().all(|line| line.items().count() <= 3) =>
            {
                Excuse::Ruler(ruler)
            }
            _ if line.is_listed => Excuse::None,
            _ if is_rule(line) => Excuse::Rule,
            _ => match numbers(line) {
                Some(numbers) => Excuse::Numbers(numbers),
                None if is_remark(line, block, stands_apart) => Excuse::Remark,
                None => Excuse::None,
            },
        };
        Self { lines: run.iter().map(|&index| &block[index]).collect(), is_top, excuse, stands_apart }
    }

    pub fn ruler(&self) -> Option<&Ruler> {
        if let Excuse::Ruler(ruler) = &self.excuse { Some(ruler) } else { None }
    }

    pub fn has_excuse(&self) -> bool {
        !matches!(self.excuse, Excuse::None)
    }

    /// Above 0 if the line is likely no row, before anything is known of the grid.
    pub fn sureness(&self) -> i32 {
        let line = self.lines[0];
        let is_likely = match &self.excuse {
            Excuse::Ruler(ruler) if ruler.count > 2 => return Self::SURE,
            Excuse::Remark => true,
            Excuse::Rule => {
                self.lines.len() == 1 && line.marks().all(is_stroke) && line.items().all(|(_, item)| item.len() > 1)
            }
            Excuse::Numbers(numbers) => {
                numbers.iter().any(|&number| number > 8) && line.marks().count() < 4 || line.chars.contains(&'X')
            }
            _ => false,
        };
        if is_likely { 1 } else { -1 }
    }

    /// Adds to a framing what it costs and tells to leave these edges out. False if one of them must be a row.
    pub fn excuse_all(
        above: &[Self],
        below: &[Self],
        ruler: Option<&Ruler>,
        labels: Option<&Labels>,
        framing: &mut Framing<'a>,
    ) -> bool {
        let ruler_at = above.iter().rposition(|edge| edge.ruler().is_some()).unwrap_or(0);
        let (width, height) = (framing.table.size.width(), framing.table.size.height());
        // The two sides may each have a line.
        let lone = above.iter().flat_map(|edge| edge.lines.iter().map(move |_| edge.lone_number())).collect::<Vec<_>>();
        let has_sides =
            lone.windows(2).any(|pair| pair == [Some(width), Some(height)] || pair == [Some(height), Some(width)]);
        let mut sides_left = if has_sides { 2 } else { 0 };
        for (index, edge) in above.iter().chain(below).enumerate() {
            let is_over_ruler = index < ruler_at;
            let is_under_ruler =
                edge.is_top && above[..index].iter().filter_map(Self::ruler).any(|ruler| ruler.count > 3);
            if is_over_ruler && ruler.is_some_and(|ruler| edge.is_tens(ruler)) {
                continue;
            }
            for &line in &edge.lines {
                if sides_left > 0 && edge.lone_number().is_some_and(|number| number == width || number == height) {
                    (sides_left, framing.cost) = (sides_left - 1, framing.cost - 1);
                    continue;
                }
                let first: String = line.items().take(1).flat_map(|(_, item)| item).collect();
                let is_next_label =
                    |labels: &Labels| labels.next[0] == first || labels.next[1] == first && first == "0";
                let cost = match &edge.excuse {
                    // A row of blank zeros is only its label.
                    _ if !edge.is_top && labels.is_some_and(is_next_label) => {
                        Some(2 * SETTLED).inspect(|_| framing.passed_over.push(line))
                    }
                    Excuse::Numbers(_) | Excuse::Remark if is_under_ruler => None,
                    Excuse::Ruler(other) if ruler.is_some_and(|ruler| ruler.count == other.count) => Some(0),
                    Excuse::Ruler(_) => {
                        numbers(line).and_then(|numbers| edge.number_cost(line, &numbers, labels, framing))
                    }
                    Excuse::Rule => edge.rule_cost(&framing.table, labels.is_some()),
                    Excuse::Numbers(numbers) => edge.number_cost(line, numbers, labels, framing),
                    Excuse::Remark => Some(1).inspect(|_| framing.passed_over.push(line)),
                    Excuse::None => None,
                };
                let is_other_board = edge.lines.len() > 2
                    || line.length().abs_diff(framing.table.top_line().length()) <= 1 && index >= 3;
                match cost {
                    Some(cost) if line.number == edge.lines[0].number => framing.cost += cost,
                    Some(_) => {}
                    None if is_over_ruler && labels.is_some() && !is_other_board => framing.passed_over.push(line),
                    None => return false,
                }
                if matches!(edge.excuse, Excuse::Rule) && cost == Some(DOUBTFUL) {
                    framing.passed_over.push(line);
                }
            }
        }
        true
    }

    fn lone_number(&self) -> Option<usize> {
        numbers(self.lines[0]).filter(|numbers| numbers.len() == 1).map(|numbers| numbers[0])
    }

    /// Whether it gives the tens or hundreds of the ruler under it.
    fn is_tens(&self, ruler: &Ruler) -> bool {
        let line = self.lines[0];
        let is_total = line.items().count() == 1 && line.marks().count() == 2 && line.extent().start <= ruler.origin;
        ruler.wraps && line.marks().all(|mark| mark.is_ascii_digit()) && !is_total
    }

    fn rule_cost(&self, table: &Table<'_>, is_labelled: bool) -> Option<Cost> {
        let (line, width) = (self.lines[0], table.size.width());
        let (marks, items) = (line.marks().count(), line.items().count());
        let has_cells = line.marks().any(|mark| table.rows.iter().any(|row| row.line.chars.contains(&mark)));
        let is_like_a_row = match table.spacing {
            _ if line.count(':') > 1 => false,
            _ if marks == 0 => {
                let delimiters = |line: &Line<'_>| ['|', ',', ';', '\t'].map(|delimiter| line.count(delimiter));
                let (own, usual) = (delimiters(line), delimiters(table.top_line()));
                let is_cut = own != usual && own.iter().zip(usual).any(|(&own, usual)| own > 1 && usual > 2);
                if is_cut && table.count(" ") > 0 && !is_labelled {
                    return None;
                }
                own == usual
            }
            Spacing::Packed => marks <= width + 1,
            _ => 2 * items > marks && items <= width + 1,
        };
        if is_labelled {
            // The last row may have lost its label, or have a typo for one.
            let bars = line.count('|');
            let is_as_wide = marks == width || marks == width + 1 && bars > 0;
            return (self.is_top || !has_cells || !is_as_wide || bars != table.top_line().count('|')).then_some(0);
        }

        match (is_like_a_row && !line.marks().any(is_drawn), has_cells) {
            (true, true) => None,
            (true, false) => Some(DOUBTFUL),
            (false, true) if !line.marks().all(is_stroke) => None,
            (false, _) => Some(0),
        }
    }

    fn number_cost(
        &self,
        line: &'a Line<'a>,
        numbers: &[usize],
        labels: Option<&Labels>,
        framing: &mut Framing<'a>,
    ) -> Option<Cost> {
        let table = &framing.table;
        let (width, height) = (table.size.width(), table.size.height());
        let is_size = self.is_top || line.chars.contains(&'X');
        if let [one, other, ref total @ ..] = *numbers
            && is_size
            && Fact::Sides(one, other).fits(table.size) == Some(true)
        {
            framing.facts.extend(total.iter().map(|&total| (Fact::Count(Count::Total(total)), line)));
            return Some(-SETTLED);
        }
        let longest = table.rows.iter().map(|row| row.line.extent().len()).max().unwrap_or(0);
        let could_be_cells = line.marks().all(|mark| mark != '9') && labels.is_none();
        if line.extent().len() + SHORTER > longest && could_be_cells {
            return None;
        }
        let is_cut_alike = table.spacing != Spacing::Packed
            && [',', ';', '\t', '|'].iter().all(|&gap| (line.count(gap) > 0) == (table.top_line().count(gap) > 0));
        // Among a spreadsheet's rows, a 9 is likelier a typo than a move.
        let could_be_fields = could_be_cells || table.spacing == Spacing::Delimited;
        match *numbers {
            [_, _, ..] if line.chars.contains(&'X') => framing.facts.push((Fact::Sides(numbers[0], numbers[1]), line)),
            // A number that is also a side may be the size, except in code golf.
            [total]
                if !line.is_prompted()
                    && (total != width && total != height || table.count("!") > 0 && table.count("X") > 0) =>
            {
                // Under the board it may as well be a move or the clock.
                let fact = match self.is_top {
                    true if table.count("X") > 0 && table.count("F") == 0 => Fact::Count(Count::Total(total)),
                    true => Fact::Number(total),
                    false => Fact::Count(Count::Likely(total)),
                };
                framing.facts.push((fact, line));
            }
            [_] => framing.passed_over.push(line),
            [one, other, ..]
                if self.is_top
                    && labels.is_none()
                    && [one, other].iter().any(|side| [width, height].contains(side))
                    && !line.is_prompted() =>
            {
                framing.facts.push((Fact::Sides(one, other), line));
            }
            _ if labels.is_some() || line.is_prompted() || self.stands_apart || !is_cut_alike || !could_be_fields => {
                framing.passed_over.push(line);
            }
            _ => return None,
        }
        Some(if labels.is_some() { 0 } else { DOUBTFUL })
    }
}

fn is_rule(line: &Line<'_>) -> bool {
    let first = line.marks().next();
    let is_repeated = line.marks().nth(2).is_some()
        && line.marks().all(|mark| Some(mark) == first && !mark.is_alphanumeric() && mark != UNSEEN);
    // One mark among a spreadsheet's empty fields is a cell.
    let is_lone_field = line.marks().count() == 1 && line.delimiters() > 0;
    !is_lone_field && (is_repeated || line.marks().all(|mark| "-+_—–‾¯".contains(mark) || is_drawn(mark)))
}

/// "10", "5 6", "5,6" or "6x5x5".
fn numbers(line: &Line<'_>) -> Option<Vec<usize>> {
    let text = (line.extent().len() < 20).then(|| line.text())?;
    let parts: Vec<&str> = match text.contains(['X', '×']) {
        true => text.split(['X', '×', '/']).map(str::trim).collect(),
        false if text.contains([',', ';']) => text.split([',', ';']).map(str::trim).collect(),
        false => {
            text.trim_matches(' ').split([' ', '\t']).filter(|part| !part.is_empty() || text.contains('\t')).collect()
        }
    };
    let is_number = |part: &str| part.len() <= 6 && part.bytes().all(|byte| byte.is_ascii_digit());
    let numbers = parts.iter().map(|part| part.parse().ok().filter(|_| is_number(part)));
    numbers.collect::<Option<Vec<usize>>>().filter(|numbers| (1..=3).contains(&numbers.len()))
}

/// Whether a line has too few strange characters to be prose, but is still no row of this block.
fn is_remark(line: &Line<'_>, block: &[Line<'_>], stands_apart: bool) -> bool {
    let usual = plain::usual_width(block.iter().map(Line::length).filter(|&length| length > 0));
    let difference = line.length().abs_diff(usual);
    if difference <= 1 || line.delimiters() >= 4 {
        return false;
    }
    let items = line.items().count();
    if items > 2 && 2 * block.iter().filter(|other| other.items().count() == items).count() > block.len().max(2) {
        return false;
    }
    let is_elsewhere =
        |mark: char| block.iter().any(|other| other.number != line.number && other.chars.contains(&mark));
    let strange = line.marks().filter(|&mark| !mark.is_ascii_digit() && !is_elsewhere(mark)).take(2).count();
    let has_words = line.marks().any(|mark| !is_symbol(mark)) || line.chars.contains(&':');
    // "3 5 f" and "C4" are moves.
    let is_move = line.marks().count() <= 5
        && line.marks().any(|mark| mark.is_alphabetic())
        && line.marks().any(|mark| mark.is_ascii_digit());
    let is_unlike = difference > 1 + usual / 3;
    let is_prompted = line.is_prompted() && block.iter().any(|line| !line.is_prompted());
    is_unlike && (is_prompted || is_move && (has_words || stands_apart))
        || (has_words || stands_apart)
            && (strange >= 2 || strange == 1 && is_unlike && (stands_apart || line.marks().count() < 5))
}

/// Whether a line that stands apart from a block has the block's own symbols, and is no mere stroke.
pub(super) fn could_be_a_row(line: &Line<'_>, block: &[Line<'_>]) -> bool {
    let is_used = |mark: char| block.iter().any(|other| other.chars.contains(&mark) && !is_rule(other));
    let is_stroke = is_rule(line) && !line.marks().any(|mark| is_used(mark) || ".?".contains(mark));
    let is_foreign = |symbol: &&char| !is_symbol(**symbol) && block.iter().all(|other| !other.chars.contains(symbol));
    !line.is_blank()
        && !is_stroke
        && line.chars.iter().filter(is_foreign).nth(2).is_none()
        && !is_remark(line, block, true)
}
