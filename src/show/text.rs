//! A hint for a person: the marked board, a summary, and the odds if asked.

use super::face::whole_percent;
use super::{Face, Theme, Window, doubts, moves, reasons};
use crate::board::{Cell, Mark, Position, Tile};
use crate::engine::{Answer, Odds, Status};
use crate::explain::Reasons;
use crate::wording::{agree, counted, listed, percent};

/// Explanations are wrapped to this width, or to a narrower terminal's.
pub(crate) const PROSE_COLUMNS: usize = 100;

/// Only a board that is wholly known can be said to need a guess.
pub(crate) fn no_safe_cell(answer: &Answer) -> &'static str {
    match answer.position.is_whole() && answer.provisional.as_ref().is_none_or(|more| more.safe.is_empty()) {
        true => "No cell is certainly safe: you have to guess.",
        false => "No cell is certainly safe by what is shown.",
    }
}

/// All that an answer says. `columns` is the terminal's width, if there is one.
pub(crate) fn answer(answer: &Answer, theme: Theme, with_odds: bool, columns: Option<usize>) -> String {
    let board = match answer.reasons {
        // What was read from a picture is always shown, so that it can be checked.
        Some(Reasons::Nudge(..)) if answer.read_as == "screenshot" => as_read(&answer.position, theme) + "\n",
        Some(Reasons::Nudge(..)) => String::new(),
        _ if with_odds => marked(answer, theme, true) + &odds(answer, theme, columns),
        _ => marked(answer, theme, false),
    };
    let reasons = reasons::text(answer, theme, columns.unwrap_or(usize::MAX).min(PROSE_COLUMNS));
    // A nudge has no summary to say what was left open.
    let is_nudge = matches!(answer.reasons, Some(Reasons::Nudge(..)));
    let open = if is_nudge { [doubts::lines(answer, theme), question(answer, theme)].concat() } else { Vec::new() };
    board + &moves::table(answer, theme) + &reasons + &open.iter().map(|line| format!("{line}\n")).collect::<String>()
}

/// The marked board and its summary. It can be edited and read back.
pub(crate) fn marked(answer: &Answer, theme: Theme, showing_odds: bool) -> String {
    let board = ruled(&answer.position, theme, |cell| answer.face(cell));
    format!("{board}\n{}\n", [summary(answer, theme, showing_odds), question(answer, theme)].concat().join("\n"))
}

fn question(answer: &Answer, theme: Theme) -> Vec<String> {
    doubts::Question::of(answer).iter().map(|question| question.line(theme)).collect()
}

/// The board without marks, in the same form.
pub(crate) fn as_read(position: &Position, theme: Theme) -> String {
    ruled(position, theme, |cell| Face::unmarked(position, cell))
}

fn ruled(position: &Position, theme: Theme, face: impl Fn(Cell) -> Face) -> String {
    position.header() + &Window::whole(position.board().size()).faces(theme, face)
}

/// What the marks come to, a line a point.
pub(crate) fn summary(answer: &Answer, theme: Theme, showing_odds: bool) -> Vec<String> {
    let hint = &answer.hint;
    let (safe, mines) = (hint.safe_cells().count(), counted(hint.mine_cells().count(), "mine"));
    let marks = safe + hint.mine_cells().count();
    let proved = match answer.verified().filter(|_| marks > 0) {
        Some(verified) if verified == marks => ", proved by SAT".to_owned(),
        Some(verified) => format!("; SAT proved {verified} of them within its budget"),
        None => String::new(),
    };
    let mut lines =
        vec![format!("{safe} safe ({}), {mines} ({}){proved}", theme.key(Face::Safe), theme.key(Face::Mine))];
    let (wrong, unproven) = (answer.flags_marked(Some(Mark::Safe)), answer.flags_marked(None).len());
    if !wrong.is_empty() {
        let (flags, are) = (agree(wrong.len(), "flag", "flags"), agree(wrong.len(), "is", "are"));
        lines.push(format!("Wrong {flags} ({}): {} {are} safe.", theme.key(Face::WrongFlag), listed(&wrong)));
    }
    if unproven > 0 {
        lines.push(format!(
            "{} ({}) {} not proven.",
            counted(unproven, "flag"),
            theme.key(Face::Flag),
            agree(unproven, "is", "are")
        ));
    }
    lines.extend(doubts::lines(answer, theme));
    lines.extend(coaching(answer));
    match hint.status() {
        Status::Move => {}
        Status::Guess => lines.push(theme.paint(Theme::STRONG, no_safe_cell(answer))),
        Status::Solved if !answer.position.is_whole() => lines.push("Every hidden cell in view is a mine.".to_owned()),
        Status::Solved => lines.push("Solved: every hidden cell is a mine.".to_owned()),
        Status::Incomplete => lines.push(format!(
            "{} these marks are true, but the work budget ran out and more may exist. Try `effort: 10`.",
            theme.paint(Theme::NOTICE, "Incomplete:")
        )),
    }
    if let Some(guess) = hint.guess() {
        let (cell, key) = (theme.paint(Theme::NOTICE, guess.cell), theme.key(answer.face(guess.cell)));
        let open =
            if answer.position.board()[guess.cell] == Tile::Flag { "Take off the flag and open" } else { "Open" };
        lines.push(format!(
            "{open} {cell} ({key}), with a risk of {}. {}",
            percent(guess.mine_probability),
            guess.reason
        ));
        lines.extend(moves::chance_of_winning(guess));
    }
    if showing_odds || hint.guess().is_some() || !answer.moves().is_empty() {
        lines.extend(caveats(answer));
    }
    lines
}

/// Too many flags, the easiest move, and 50/50s that will not go away.
fn coaching(answer: &Answer) -> Vec<String> {
    /// The most numbers or 50/50s that get a line each.
    const MOST: usize = 3;
    let (board, coaching, mut lines) = (answer.position.board(), &answer.coaching, Vec::new());
    for &cell in &coaching.overflagged {
        let flags: Vec<Cell> = board.size().neighbours(cell).filter(|&near| board[near] == Tile::Flag).collect();
        // Flags that are known to be wrong have been named already.
        let unexplained = flags.iter().filter(|&&flag| answer.hint.mark(flag) != Some(Mark::Safe)).count();
        if let Tile::Clue(number) = board[cell]
            && unexplained > number.into()
            && lines.len() < MOST
        {
            let (count, wrong) = (counted(flags.len(), "flag"), flags.len() - usize::from(number));
            lines.push(format!(
                "The {number} at {cell} has {count} around it, so at least {wrong} of them {} wrong.",
                agree(wrong, "is", "are")
            ));
        }
    }
    if let Some((last, idea)) = coaching.easiest.as_ref().and_then(|proof| proof.steps.last().zip(proof.idea())) {
        lines.push(format!(
            "The easiest is {}. {} `nudge: why` shows how.",
            listed(&last.safe),
            crate::words::Words::default().say(idea)
        ));
    }
    let guess = answer.hint.guess().map(|guess| guess.cell);
    let pockets: Vec<&Vec<Cell>> =
        coaching.fifty_fifties.iter().filter(|cells| guess.is_none_or(|guess| !cells.contains(&guess))).collect();
    let advice = if guess.is_none() { " Guess it before you spend more time." } else { "" };
    lines.extend(
        pockets
            .iter()
            .take(MOST)
            .map(|cells| format!("{} are a 50/50 that nothing can ever resolve.{advice}", listed(*cells))),
    );
    lines.extend((pockets.len() > MOST).then(|| format!("So are {} more.", pockets.len() - MOST)));
    lines
}

/// What the odds rest on, where that is more than the board.
fn caveats(answer: &Answer) -> Vec<String> {
    let Some(odds) = answer.hint.odds() else {
        return vec!["There are no odds: no layout was found within the budget.".to_owned()];
    };
    let mut lines = Vec::new();
    if matches!(odds, Odds::Estimated(_)) {
        lines.push("The odds are estimated: exact counting was over budget.".to_owned());
    }
    if let Some(density) = odds.chances().assumed_density() {
        let assume = format!("The odds assume that {} of cells are mines.", percent(density));
        lines.push(match answer.position.cropped().any() {
            _ if answer.provisional.is_some() => assume,
            true => format!("{assume} The whole board, with `mines`, may settle more."),
            false => format!("{assume} Give the total with `mines: N`: it may settle more."),
        });
    }
    let board = answer.position.board();
    if !answer.position.cropped().any() && !board.size().cells().any(|cell| board[cell].is_open()) {
        lines.push("Nothing is open yet. Most games make the first click safe, which the odds leave out.".to_owned());
    }
    lines
}

/// The odds as a grid, in bands of columns if a line would be longer than `columns`.
pub(crate) fn odds(answer: &Answer, theme: Theme, columns: Option<usize>) -> String {
    if answer.hint.odds().is_none() {
        return String::new();
    }
    let size = answer.position.board().size();
    let bands = columns.map_or(1, |columns| size.width().div_ceil((columns.saturating_sub(5) / 4).max(1)));
    let band = size.width().div_ceil(bands);
    let mut out = "\nChance of a mine:".to_owned();
    for start in (0..size.width()).step_by(band) {
        let window = Window { rows: 0..size.height(), cols: start..size.width().min(start + band) };
        out.push('\n');
        out += &window.wide(theme, |out, cell| match (answer.open_odds(cell), answer.face(cell)) {
            (Some(chance), _) => theme.write(out, Theme::heat(chance), format_args!("{:>4}", whole_percent(chance))),
            (None, face) => {
                let style = if matches!(answer.position.board()[cell], Tile::Clue(_)) {
                    Theme::FAINT
                } else {
                    Theme::style(face)
                };
                *out += &format!("  {} ", theme.paint(style, theme.symbol(face)));
            }
        });
    }
    out
}
