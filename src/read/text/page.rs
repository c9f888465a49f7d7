//! Step 2: sorts the lines into facts, remarks, and blocks of lines that could be a grid.
//!
//! A line that could be a row stays in its block. Whether it is one is for [`super::frame`] to weigh.

use std::collections::{BTreeMap, BTreeSet};

use super::facts::{self, Ending, Fact, Statement};
use super::fault::{TextFault, TextRemark};
use super::forms::{Form, MARKED, METASWEEPER, is_symbol};
use super::line::{Line, is_mark};
use super::rulers::Ruler;
use super::token::{Token, UNSEEN};
use crate::board::{Error, Level, NO_FLAGS, Size};

/// What × and ○ become when their UTF-8 is read in the code pages that Windows shells use.
const GARBLED: [&str; 9] = ["Ã—", "â—‹", "├ù", "Γùï", "Ôùï", "Г—", "в—‹", "├Ч", "тЧЛ"];

#[derive(Debug, Default)]
pub(super) struct Page<'a> {
    /// Runs of lines that could be a grid, with its rulers and frame.
    pub blocks: Vec<Vec<Line<'a>>>,
    pub statements: Vec<(Statement, Line<'a>)>,
    /// The lines that are no part of any board.
    pub remarks: Vec<Line<'a>>,
    /// The form, where the text around the grid shows it.
    pub form: Option<&'static Form>,
    /// The rows under Metasweeper's `[real]`, which the player cannot see.
    pub answer: Vec<Line<'a>>,
    pub warnings: Vec<TextRemark>,
    /// Whether it had our marks for mines, and said that they have no flags.
    pub had_bare_marks: bool,
    /// The numbers of the lines that are our own summary or follow it, and of those in its own paragraph.
    from_summary: BTreeSet<usize>,
    pub summary: BTreeSet<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Board,
    /// Metasweeper's comments and keys.
    Header,
    Answer,
    /// What follows our own summary: odds and excerpts, which look like boards.
    Summary,
}

impl<'a> Page<'a> {
    /// `told` are the symbols that the user named.
    pub fn new(mut lines: Vec<Line<'a>>, told: &str) -> Result<Self, Error> {
        let is_heading =
            |line: &Line<'_>| ["[view]", "[real]"].iter().any(|name| line.raw.trim().eq_ignore_ascii_case(name));
        let mut section = if lines.iter().any(is_heading) { Section::Header } else { Section::Board };
        let unseen = take_unseen(&mut lines)?;
        let extra = told.chars().chain(unseen).collect::<String>() + &repeated_symbols(&lines);
        let (mut page, mut block) =
            (Self { had_bare_marks: hide_bare_marks(&mut lines), ..Self::default() }, Vec::new());
        for mut line in lines {
            if let Some(at) = GARBLED.iter().find_map(|garbled| line.raw.find(garbled)) {
                return Err(garbled().at(line.number, line.raw[..at].chars().count() + 1, line.raw));
            }
            let number = line.number;
            let is_cells = line.is_listed || line.marks().all(is_symbol);
            let text = if is_cells && line.chars.len() > 100 { String::new() } else { line.text() };
            let is_comment = section == Section::Header && text.starts_with('#');
            let is_bomb_count = is_bomb_count(&line);
            let is_labelled_row = text.trim().strip_prefix("ROW ").is_some_and(|rest| rest.contains([':', '|']));
            let is_other_key = section == Section::Header
                && text.split_once(':').is_some_and(|(key, _)| {
                    !key.trim().contains(' ') && !["ROWS", "COLUMNS", "MINES", "CROPPED"].contains(&key.trim())
                });
            let statement = match is_comment || is_other_key || is_cells && !is_bomb_count || is_labelled_row {
                true => Statement::default(),
                false => facts::parse(&text).map_err(|error| line.blame(error, 0))?,
            };
            match text.trim() {
                "[VIEW]" => (section, page.form) = (Section::Board, Some(&METASWEEPER)),
                "[REAL]" => section = Section::Answer,
                summary if summary_key(summary).is_some() => {
                    match summary_key(summary) {
                        Some("○" | "O") => {}
                        Some("?") => page.warnings.push(TextRemark::GarbledSafeMark),
                        _ => return Err(line.blame(garbled(), 0)),
                    }
                    (section, page.form) = (Section::Summary, Some(&MARKED));
                    page.summary.insert(number);
                    page.remarks.push(line);
                }
                _ if !statement.facts.is_empty() && (section != Section::Summary || statement.is_firm) => {
                    // A game goes on after a hint with its counter.
                    section = if section == Section::Summary { Section::Board } else { section };
                    page.statements.push((statement, line));
                }
                // A spreadsheet's way to name its delimiter.
                "SEP=;" | "SEP=," => {}
                fence if fence.starts_with("```") || fence == "~~~" && unseen != Some('~') => {}
                _ if section == Section::Answer => page.answer.push(line),
                _ if section == Section::Board && !is_remark(&line, &text, &extra, is_cells) => {
                    tidy(&mut line);
                    line.chars.iter_mut().filter(|symbol| Some(**symbol) == unseen).for_each(|symbol| *symbol = UNSEEN);
                    block.push(line);
                    continue;
                }
                _ => page.remarks.extend(Some(line).filter(|line| line.is_written())),
            }
            if section == Section::Summary {
                page.from_summary.insert(number);
                page.summary.extend((!is_cells && page.summary.contains(&(number - 1))).then_some(number));
            }
            page.blocks.push(std::mem::take(&mut block));
        }
        page.blocks.push(block);
        page.blocks.retain(|block| block.iter().any(|line| line.is_written() || line.length() > 2));
        Ok(page)
    }

    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.statements.iter().flat_map(|(statement, _)| statement.facts.iter().copied())
    }

    /// Whether a grid has the size of a level, or the one that the text gives.
    pub fn is_full_size(&self, size: Size) -> bool {
        Level::of_size(size).is_some() || self.gives_size(size)
    }

    /// Whether a line gives this size on its own.
    pub fn gives_size(&self, size: Size) -> bool {
        let firm = self.statements.iter().filter(|(statement, _)| statement.is_firm);
        facts::give_size(firm.flat_map(|(statement, _)| statement.facts.iter().copied()), size)
    }

    /// The lines that are in no block.
    pub fn outside(&self) -> impl Iterator<Item = &Line<'a>> {
        self.remarks.iter().chain(self.statements.iter().map(|(_, line)| line))
    }

    /// The lines of words that a person or a game wrote around the grid.
    pub fn prose(&self) -> impl Iterator<Item = &Line<'a>> {
        // A short word, or one made of cells' letters, stays in its block.
        let is_word = |line: &&Line<'_>| {
            line.items().any(|(_, item)| item.len() > 2 && item.iter().all(char::is_ascii_alphabetic))
        };
        let strays =
            self.blocks.iter().flatten().filter(|line| !line.is_listed && !line.marks().all(is_symbol)).filter(is_word);
        self.outside().chain(strays).filter(|line| !self.from_summary.contains(&line.number))
    }
}

/// Takes out the lines such as `unseen: ~`, and gives the symbol that they name.
fn take_unseen(lines: &mut Vec<Line<'_>>) -> Result<Option<char>, Error> {
    let value = |line: &Line<'_>| {
        let rest = line.chars[line.extent()].strip_prefix(&['U', 'N', 'S', 'E', 'E', 'N'])?;
        let value: Vec<char> = rest.iter().copied().filter(|&symbol| is_mark(symbol) && symbol != '=').collect();
        // With a number, it is some game's count of its hidden cells.
        let is_key = rest.iter().find(|&&symbol| symbol != ' ').is_some_and(|&next| !next.is_alphanumeric());
        (is_key && !value.iter().all(char::is_ascii_digit)).then_some(value)
    };
    let mut named = None;
    for line in lines.iter() {
        match value(line).as_deref() {
            None => {}
            Some(&[symbol]) if named.is_none_or(|earlier| earlier == symbol) => named = Some(symbol),
            Some(_) => return Err(line.refuse(TextFault::UnseenTakesOneSymbol, 0)),
        }
    }
    lines.retain(|line| value(line).is_none());
    Ok(named)
}

/// Takes out our own line for a board with no flags, and makes hidden cells of the marks from there to the summary.
fn hide_bare_marks(lines: &mut Vec<Line<'_>>) -> bool {
    let Some(start) = lines.iter().rposition(|line| line.raw.trim() == NO_FLAGS) else { return false };
    let Some(length) = lines[start..].iter().position(|line| summary_key(&line.text()).is_some()) else { return false };
    let symbols = lines[start..start + length].iter_mut().flat_map(|line| &mut line.chars);
    symbols.filter(|symbol| ['×', '*'].contains(symbol)).for_each(|symbol| *symbol = '.');
    lines.remove(start);
    true
}

/// `雷: 8`, or `💣 8` alone or before another icon and its number.
fn is_bomb_count(line: &Line<'_>) -> bool {
    let items: Vec<&[char]> = line.items().map(|(_, item)| item).take(5).collect();
    match items[..] {
        _ if line.chars.starts_with(&['雷', ':']) => true,
        [['💣'], _] => true,
        [['💣'], mines, ['🚩'], flags] => {
            [mines, flags].concat().iter().all(char::is_ascii_digit) && line.text().contains("  ")
        }
        _ => false,
    }
}

fn garbled() -> Error {
    Error::unreadable(TextFault::GarbledMarks)
}

/// What stands for ○ in our own summary, "3 safe (○), 2 mines (×)", which has those counts and brackets in every language.
fn summary_key(line: &str) -> Option<&str> {
    let (safe, rest) = line.split_once('(')?;
    let (key, rest) = rest.split_once(')')?;
    let (mines, rest) = rest.split_once('(')?;
    let is_count =
        |words: &str| words.contains(|symbol: char| symbol.is_ascii_digit()) && words.contains(char::is_alphabetic);
    let is_english =
        safe.strip_suffix(" SAFE ").is_some_and(|count| count.parse::<usize>().is_ok()) && mines.contains(" MINE");
    let has_our_keys = [("○", "×)"), ("O", "*)")].iter().any(|keys| key == keys.0 && rest.starts_with(keys.1));
    (is_english || has_our_keys && is_count(safe) && is_count(mines)).then_some(key)
}

/// Symbols that we do not know, but that stand three in a row on two lines, as the letters of words do not.
fn repeated_symbols(lines: &[Line<'_>]) -> String {
    let mut seen = BTreeMap::<char, usize>::new();
    for line in lines {
        let marks: Vec<char> = line.marks().collect();
        let mut runs: Vec<char> = marks.chunk_by(char::eq).filter(|run| run.len() >= 3).map(|run| run[0]).collect();
        runs.dedup();
        runs.into_iter().for_each(|symbol| *seen.entry(symbol).or_default() += 1);
    }
    seen.retain(|&symbol, lines| *lines >= 2 && !is_symbol(symbol));
    seen.into_keys().take(8).collect()
}

/// Whether a line is words rather than cells. A row with a typo or two is not.
fn is_remark(line: &Line<'_>, text: &str, extra: &str, is_cells: bool) -> bool {
    if text.contains(":)") || text.contains(":(") || text.trim().trim_end_matches(['?', '!', '.']) == "50/50" {
        return true;
    }
    if text.contains(['⏱', '⏲', '⏰', '⌛', '🙂']) && line.items().count() <= 6 {
        return true;
    }
    if is_cells {
        return !line.is_listed && facts::ending(text) == Ending::Lost;
    }
    let is_unknown = |symbol: &char| {
        let is_picture = !symbol.is_ascii() && !symbol.is_alphabetic();
        !is_symbol(*symbol) && !extra.contains(*symbol) && !is_picture && *symbol != '='
    };
    let (marks, unknown) = (line.marks().count(), line.marks().filter(is_unknown).count());
    let letters = line.marks().filter(|symbol| symbol.is_alphabetic()).count();
    let is_wordy = 10 * unknown >= 3 * marks || 2 * letters >= marks && 10 * unknown >= marks && unknown > 2;
    let cells =
        line.items().filter(|&(at, item)| Token::of(item, at).is_some_and(|cell| is_symbol(cell.symbol))).count();
    // Single cells with a label or a spreadsheet's `#N/A` among them.
    let is_word = |item: &[char]| item.len() > 3 && item.iter().all(char::is_ascii_alphabetic);
    let is_prompt = line.items().next().is_some_and(|(at, item)| is_word(item) && Token::of(item, at).is_none());
    let is_laid_out =
        !is_prompt && cells >= 2 && 3 * cells >= 2 * line.items().count() || matches!(line.chars[..], [',' | ';', ..]);
    let is_stroke = |ends: &[char]| matches!(ends, [one, other] if one == other && "-=*#~".contains(*one));
    let inside = &line.chars[line.extent()];
    let is_banner = letters > 2 && unknown > 2 && is_stroke(&inside[..2]) && is_stroke(&inside[inside.len() - 2..]);
    unknown >= 2 && (is_wordy || is_banner) && !is_laid_out && Ruler::find(line).is_none_or(|ruler| ruler.count < 3)
}

/// Takes the quotes off a row that is a string in code, or off its cells. Brackets around a row become bars.
fn tidy(line: &mut Line<'_>) {
    let is_quote = |symbol: &char| "\"'`".contains(*symbol);
    if let Some(close) = line.chars.iter().rposition(is_quote).filter(|_| !line.is_listed)
        && line.chars.iter().filter(|symbol| is_quote(symbol)).count() == 2
        && is_quote(&line.chars[line.extent().start])
        && line.chars[close + 1..].iter().all(|symbol| " ,+;".contains(*symbol))
    {
        line.chars[close..].fill(' ');
    }
    if line.count('[') == 1 && line.count(']') == 1 && line.chars[line.extent().end - 1] == ']' {
        line.chars.iter_mut().filter(|symbol| "[]".contains(**symbol)).for_each(|bracket| *bracket = '|');
    }
    line.chars.iter_mut().filter(|symbol| is_quote(symbol)).for_each(|symbol| *symbol = ' ');
}
