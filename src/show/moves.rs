//! Chances of winning for a person: the guess's as a sentence, and the ranked moves as a table.
//!
//! An estimate is always marked, by "about" or by `~`, so that it cannot pass for an exact value.

use super::Theme;
use crate::engine::{Answer, RankedMove};
use crate::guess::Guess;
use crate::wording::percent;

/// The guess's chance of winning, unless there is no sound figure or its reason gives it already.
pub(super) fn chance_of_winning(guess: &Guess) -> Option<String> {
    let win = guess.win_estimate.filter(|_| !matches!(guess.why, crate::guess::Reason::Perfect(_)))?;
    let chance = match (guess.win_is_exact, (100.0 * win).round()) {
        (true, _) => format!("{}, with perfect play", percent(win)),
        (false, ..1.0) => "under 1%, by an estimate".to_owned(),
        (false, 100.0..) => "over 99%, by an estimate".to_owned(),
        (false, whole) => format!("about {whole}%"),
    };
    Some(format!("Your chance of winning the game is {chance}."))
}

/// The moves that were asked for, and what their columns mean.
pub(super) fn table(answer: &Answer, theme: Theme) -> String {
    let moves = answer.moves();
    if moves.is_empty() {
        return String::new();
    }
    let has_wins = has_wins(answer);
    let mut rows = vec![["Cell", "Risk", "Frees", "Wins"].map(str::to_owned)];
    rows.extend(moves.iter().map(figures));
    let widths = [0, 1, 2, 3].map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    let mut lines = rows.iter().map(|row| {
        let columns =
            (1..if has_wins { 4 } else { 3 }).map(|column| format!("{:>1$}", row[column], widths[column] + 3));
        format!("{:<1$}", row[0], widths[0]) + &columns.collect::<String>()
    });

    let mut out = format!("\n{}\n", theme.paint(Theme::FAINT, lines.next().unwrap_or_default()));
    for (one, line) in moves.iter().zip(lines) {
        let is_guess = answer.hint.guess().is_some_and(|guess| guess.cell == one.cell);
        out += &match (is_guess, one.tried) {
            (true, true) => theme.paint(Theme::NOTICE, line + "   yours, and the guess"),
            (true, false) => theme.paint(Theme::NOTICE, line + "   the guess"),
            (false, true) => theme.paint(Theme::STRONG, line + "   yours"),
            (false, false) => line,
        };
        out.push('\n');
    }
    out + "\n" + &notes(answer).join("\n") + "\n"
}

/// The cell, its risk, its chance of freeing another and its chance of winning.
pub(crate) fn figures(one: &RankedMove) -> [String; 4] {
    let win = |win: f64| match one.win_is_exact {
        true => percent(win),
        // A fixed number of digits keeps close estimates easy to compare.
        false => format!("~{:.1}%", (100.0 * win).clamp(0.1, 99.9)),
    };
    let [progress, win] = [one.progress_probability.map(percent), one.win_estimate.map(win)]
        .map(|figure| figure.unwrap_or_else(|| "unknown".to_owned()));
    [one.cell.to_string(), percent(one.mine_probability), progress, win]
}

pub(crate) fn has_wins(answer: &Answer) -> bool {
    answer.moves().iter().any(|one| one.mine_probability < 1.0 && one.win_estimate.is_some())
}

/// What the columns mean. There must be a move.
pub(crate) fn notes(answer: &Answer) -> Vec<&'static str> {
    let (moves, has_wins) = (answer.moves(), has_wins(answer));
    let is_estimate = |one: &RankedMove| one.win_estimate.is_some() && !one.win_is_exact;
    let first = moves[0].win_estimate;
    // Only a gap that the table shows needs a word.
    let looks_better = |one: &RankedMove| one.win_estimate > first && figures(one)[3] != figures(&moves[0])[3];
    let mut notes =
        vec!["Frees: if the cell is clear, the chance that another is then certainly safe, or the game is won."];
    if has_wins && moves.iter().any(is_estimate) {
        notes.push("Wins: the chance of winning the game with good play afterwards. A ~ marks an estimate.");
    } else if has_wins {
        notes.push("Wins: the exact chance of winning the game with perfect play afterwards.");
    } else if moves[0].mine_probability < 1.0 {
        notes.push("The cells are best first. There is no sound figure for the chance of winning on this board.");
    }
    if first.is_some() && moves.iter().any(looks_better) {
        notes.push(match answer.hint.guess() {
            None => "A safe cell is never worse than a risk, even where an estimate says so.",
            Some(_) => "The guess was chosen by a proof, the book, its own search or `strategy`, so another cell may score higher.",
        });
    }
    notes
}
