//! The ranked moves as a table. An estimate is marked, so that it cannot pass for an exact value.

use schemars::JsonSchema;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::Theme;
use crate::board::Cell;
use crate::engine::{Answer, RankedMove};
use crate::message::{Value, message};
use crate::words::Words;

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "MovesTable")]
pub(crate) struct Table {
    titles: Vec<String>,
    rows: Vec<Row>,
    /// What the columns mean.
    notes: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "MovesRow")]
struct Row {
    cell: Cell,
    /// The cell's name, its risk, its chance of freeing another and its chance of winning.
    figures: Vec<String>,
    is_guess: bool,
    is_tried: bool,
}

impl Table {
    /// Nothing if no moves were asked for.
    pub fn new(answer: &Answer, words: Words) -> Option<Self> {
        let (moves, guess) = (answer.moves(), answer.hint.guess().map(|guess| guess.cell));
        let first = moves.first()?;
        let has_wins = moves.iter().any(|one| one.mine_probability < 1.0 && one.win_estimate.is_some());
        let unknown = || words.say(message!(UnknownFigure));
        let win = |one: &RankedMove| win_figure(one, words);
        let row = |one: &RankedMove| {
            let frees = one.progress_probability.map_or_else(unknown, |chance| words.percent(chance));
            let figures = [one.cell.to_string(), words.percent(one.mine_probability), frees];
            let figures = figures.into_iter().chain(has_wins.then(|| win(one))).collect();
            Row { cell: one.cell, figures, is_guess: guess == Some(one.cell), is_tried: one.tried }
        };

        let (mut titles, mut notes) =
            (vec![message!(CellColumn), message!(RiskColumn), message!(FreesColumn)], vec![message!(FreesMeans)]);
        if has_wins {
            titles.push(message!(WinsColumn));
            notes.push(message!(WinsMeans {
                is_exact: moves.iter().all(|one| one.win_estimate.is_none() || one.win_is_exact)
            }));
        } else if first.mine_probability < 1.0 {
            notes.push(message!(NoWinsColumn));
        }
        // Only a gap that the table shows needs a word.
        if first.win_estimate.is_some()
            && moves.iter().any(|one| one.win_estimate > first.win_estimate && win(one) != win(first))
        {
            notes.push(message!(AnotherScoresHigher { is_guess: guess.is_some() }));
        }
        Some(Self { titles: words.lines(&titles), rows: moves.iter().map(row).collect(), notes: words.lines(&notes) })
    }

    /// The same, with one row for all the cells that have the same figures.
    pub fn merged(self, words: Words) -> Self {
        let mut rows: Vec<(Row, usize)> = Vec::new();
        for row in self.rows {
            match rows.iter_mut().find(|(other, _)| other.figures[1..] == row.figures[1..]) {
                Some((_, others)) => *others += 1,
                None => rows.push((row, 0)),
            }
        }
        let named = |(mut row, others): (Row, usize)| {
            row.figures[0] = words.say(message!(CellAndOthers { cell: row.cell, others }));
            row
        };
        Self { rows: rows.into_iter().map(named).collect(), ..self }
    }

    pub(super) fn text(&self, theme: Theme) -> String {
        let all = || [&self.titles].into_iter().chain(self.rows.iter().map(|row| &row.figures));
        let line = |figures: &[String]| {
            let padded = figures.iter().enumerate().map(|(column, figure)| {
                let gap = " ".repeat(all().map(|row| row[column].width()).max().unwrap_or(0) - figure.width());
                if column == 0 { format!("{figure}{gap}") } else { format!("   {gap}{figure}") }
            });
            padded.collect::<String>()
        };
        let mut out = format!("\n{}\n", theme.paint(Theme::FAINT, line(&self.titles)));
        for &Row { ref figures, is_guess, is_tried, .. } in &self.rows {
            let whose = || format!("{}   {}", line(figures), theme.say(message!(WhoseMove { is_guess, is_tried })));
            out += &match (is_guess, is_tried) {
                (true, _) => theme.paint(Theme::NOTICE, whose()),
                (false, true) => theme.paint(Theme::STRONG, whose()),
                (false, false) => line(figures),
            };
            out.push('\n');
        }
        out + "\n" + &self.notes.join("\n") + "\n"
    }
}

/// A move's chance of winning.
pub(crate) fn win_figure(one: &RankedMove, words: Words) -> String {
    match one.win_estimate {
        Some(win) if one.win_is_exact => words.percent(win),
        // A fixed number of digits keeps close estimates easy to compare.
        Some(win) => words.say(message!(EstimatedFigure { percent: Value::Number((100.0 * win).clamp(0.1, 99.9), 1) })),
        None => words.say(message!(UnknownFigure)),
    }
}
