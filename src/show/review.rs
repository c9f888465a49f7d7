//! A review for a person: the result and the measures, skill and luck, and then the few clicks that mattered.

use std::fmt;

use super::{Face, Theme, Window, printable, reasons};
use crate::board::{Cell, Level, Tile};
use crate::coach::{Click, Grade, Review};
use crate::engine::Answer;
use crate::game::{Aid, State};
use crate::show::wrapped;
use crate::wording::{counted, listed, percent};

/// The most clicks that are shown, besides a fatal one.
const SHOWN: usize = 3;
/// Two cells further apart than this get a picture each.
const ONE_PICTURE: usize = 12;

/// The review as the program prints it.
impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text(self, Theme::default(), super::text::PROSE_COLUMNS))
    }
}

pub(crate) fn text(review: &Review, theme: Theme, columns: usize) -> String {
    let paragraph = |text: &str| wrapped(text, columns).join("\n") + "\n";
    let mut out = paragraph(&headline(review));
    if review.replay.is_some() {
        out += &[measures(review), Some(skill(review)), luck(review)]
            .iter()
            .flatten()
            .map(|line| paragraph(line))
            .collect::<String>();
    }
    let fatal = review.clicks.len().checked_sub(1).filter(|_| review.result == State::Lost);
    if let Some((finding, proof)) = review.finding() {
        let title = fatal
            .filter(|_| review.replay.is_some())
            .map_or("The verdict".to_owned(), |index| format!("The last click{}", when(&review.clicks[index])));
        out += &format!("\n{}\n{}", theme.paint(Theme::STRONG, format_args!("{title}:")), paragraph(&finding));
        out += &fatal.map_or(String::new(), |index| picture(&review.clicks[index], theme));
        out += &proof.map_or(String::new(), |answer| why(answer, theme, columns));
    }

    let mut mistakes: Vec<usize> =
        (0..review.clicks.len()).filter(|&index| review.clicks[index].is_mistake() && Some(index) != fatal).collect();
    let weight = |&index: &usize| review.clicks[index].win_lost.unwrap_or(review.clicks[index].mine_probability);
    mistakes.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
    let mut unshown = mistakes.split_off(SHOWN.min(mistakes.len()));
    mistakes.sort_unstable();
    for index in mistakes {
        let click = &review.clicks[index];
        let title = format!("Click {}{}: {}.", index + 1, when(click), name(click.grade));
        out += &mistake(&title, click, theme, columns);
    }
    for click in review.undone.iter().filter(|click| click.is_mistake()).take(SHOWN) {
        let title = format!("A click that you undid{}: {}.", when(click), name(click.grade));
        out += &mistake(&title, click, theme, columns);
    }
    if !unshown.is_empty() {
        unshown.sort_unstable();
        let numbers = listed(unshown.iter().map(|index| index + 1));
        out += &format!(
            "\n{}",
            paragraph(&format!(
                "{} cost less: {numbers}. `json` lists every click.",
                counted(unshown.len(), "other click")
            ))
        );
    }
    out
}

fn mistake(title: &str, click: &Click, theme: Theme, columns: usize) -> String {
    let remark = wrapped(&click.remark(), columns).join("\n");
    let proof = click.proof().map_or(String::new(), |answer| why(answer, theme, columns));
    format!("\n{}\n{remark}\n{}{proof}", theme.paint(Theme::STRONG, title), picture(click, theme))
}

/// "Lost in 49.25 s: expert, by NAME."
pub(crate) fn headline(review: &Review) -> String {
    let (size, mines) = (review.position.board().size(), review.position.mines());
    let board = match (Level::of_size(size).filter(|level| Some(level.mines()) == mines), mines) {
        (Some(level), _) => format!("{level:?}").to_lowercase(),
        (None, Some(mines)) => format!("{size} with {}", counted(mines, "mine")),
        (None, None) => size.to_string(),
    };
    let inferred = if review.total_is_inferred { ", as inferred from the mines that it shows" } else { "" };
    let (result, link) = match review.result {
        State::Won => ("Won", "in"),
        State::Lost => ("Lost", "after"),
        State::Playing => ("Unfinished", "after"),
    };
    let time = review.seconds.map_or(String::new(), |seconds| format!(" {link} {seconds:.2} s"));
    let player = review
        .player
        .as_deref()
        .filter(|name| !name.is_empty())
        .map_or(String::new(), |name| format!(", by {}", printable(name).replace('`', "'")));
    format!("{result}{time}: {board}{inferred}{player}.")
}

/// The 3BV, the speed, and the efficiency beside ZiNi's.
pub(crate) fn measures(review: &Review) -> Option<String> {
    let stats = &review.stats;
    let (bbbv, solved, zini) = (stats.bbbv?, stats.bbbv_solved?, stats.zini?);
    let mut line = if solved == bbbv { format!("3BV {bbbv}") } else { format!("3BV {solved} of {bbbv}") };
    line += &review
        .seconds
        .filter(|&seconds| seconds > 0.0)
        .map_or(String::new(), |seconds| format!(", 3BV/s {:.2}", solved as f64 / seconds));
    let clicks = stats.left.zip(stats.right).zip(stats.double).map(|((left, right), double)| left + right + double);
    let share = |part: usize, whole: usize| format!("{:.0}%", 100.0 * part as f64 / whole.max(1) as f64);
    Some(match clicks.filter(|&clicks| clicks > 0) {
        Some(clicks) => {
            let (yours, ideal) = (share(solved, clicks), share(bbbv, zini));
            format!(
                "{line}. Efficiency {yours} with {}; the whole board can be done in {zini} (ZiNi), for {ideal}.",
                counted(clicks, "click")
            )
        }
        None => format!("{line}."),
    })
}

/// A game's mistakes and its end, in a few words.
#[cfg(feature = "cli")]
pub(crate) fn brief(review: &Review) -> String {
    let end = review.clicks.last().filter(|_| review.result == State::Lost);
    let mistakes = match (review.own_clicks().filter(|click| click.is_mistake()).count(), review.is_assisted()) {
        (0, false) => "No mistake".to_owned(),
        (0, true) => "Played with help".to_owned(),
        (count, false) => counted(count, "mistake"),
        (count, true) => format!("{}, with help", counted(count, "mistake")),
    };
    end.map_or(format!("{mistakes}."), |click| format!("{mistakes}; it ended on {}.", name(click.grade)))
}

pub(crate) fn name(grade: Grade) -> &'static str {
    match grade {
        Grade::First => "the first click",
        Grade::Safe => "safe",
        Grade::GoodGuess => "a good guess",
        Grade::PoorGuess => "a poor guess",
        Grade::FiftyFifty => "a 50/50",
        Grade::NeedlessGuess => "a needless guess",
        Grade::CertainMine => "a certain mine",
    }
}

pub(crate) fn skill(review: &Review) -> String {
    let count = |grade: Grade| review.own_clicks().filter(|click| click.grade == grade).count();
    let kinds = [
        (Grade::CertainMine, "avoidable mine"),
        (Grade::NeedlessGuess, "needless guess"),
        (Grade::PoorGuess, "poor guess"),
    ];
    let mistakes: Vec<String> = kinds
        .into_iter()
        .filter(|&(grade, _)| count(grade) > 0)
        .map(|(grade, noun)| counted(count(grade), noun))
        .collect();
    let clicks = counted(review.own_clicks().count(), "click") + " that opened cells";
    match (help(review), kept(review).filter(|&kept| kept > 0.0)) {
        (Some(help), _) if mistakes.is_empty() => format!("Skill: not rated, since you had help: {help}."),
        (Some(help), _) => format!("Skill: {} in your {clicks}. You had help: {help}.", listed(mistakes)),
        _ if mistakes.is_empty() => format!("Skill: no mistake in {clicks}."),
        (None, Some(kept)) => format!(
            "Skill: {} in {clicks}. You kept about {:.0}% of your chance of winning.",
            listed(mistakes),
            100.0 * kept
        ),
        (None, None) => format!("Skill: {} in {clicks}.", listed(mistakes)),
    }
}

/// The hints, the assistant's clicks and the undos of a game, if it had any.
fn help(review: &Review) -> Option<String> {
    let replay = review.replay.as_ref().filter(|replay| replay.is_assisted())?;
    let name = |aid: &Aid| match aid {
        Aid::Marks => "the marks",
        Aid::Odds => "the odds",
        Aid::Nudge => "nudges",
        Aid::Why => "explanations",
    };
    let mut kinds: Vec<String> = replay.hints().iter().map(|aid| name(aid).to_owned()).collect();
    let clicks = review.clicks.iter().filter(|click| !click.by.is_player()).count();
    if clicks > 0 {
        kinds.push(format!("{} by the assistant", counted(clicks, "click")));
    }
    match replay.undo_count() {
        0 => {}
        1 => kinds.push("an undo".to_owned()),
        undos => kinds.push(format!("{undos} undos")),
    }
    Some(listed(kinds))
}

/// The share of the chance of winning that is left after the mistakes, if each of them has a figure.
fn kept(review: &Review) -> Option<f64> {
    let mistakes = review.own_clicks().filter(|click| click.is_mistake());
    mistakes
        .map(|click| click.moment.as_ref()?.wins.map(|[best, own]| if best > own { own / best } else { 1.0 }))
        .product()
}

pub(crate) fn luck(review: &Review) -> Option<String> {
    let risks = review.clicks.iter().filter(|click| click.mine_probability > 0.0 && click.mine_probability < 1.0);
    let (count, survival) =
        (risks.clone().count(), risks.clone().map(|click| 1.0 - click.mine_probability).product::<f64>());
    let who = match risks.clone().filter(|click| click.by.is_player()).count() {
        0 => "the assistant",
        own if own < count => "you and the assistant",
        _ => "you",
    };
    let was_unlucky =
        review.result == State::Lost && review.clicks.last().is_some_and(|click| click.mine_probability < 1.0);
    let (risks, them) = (counted(count, "risk"), *["it", "both"].get(count.wrapping_sub(1)).unwrap_or(&"them all"));
    Some(match count {
        _ if review.mines_may_move => "Luck: this game's mode forgives some guesses, so luck cannot be measured. The clicks are judged as in an ordinary game, and left out of any habits.".to_owned(),
        _ if !review.undone.is_empty() => "Luck: it cannot be measured, since a risk was undone.".to_owned(),
        0 if review.clicks.len() < 2 => return None,
        0 => "Luck: none was needed.".to_owned(),
        _ if was_unlucky => {
            format!("Luck: {who} took {risks}. A player comes through {them} {} of the time.", percent(survival))
        }
        _ => {
            format!("Luck: {who} took {risks} and came through {them}, which happens {} of the time.", percent(survival))
        }
    })
}

fn when(click: &Click) -> String {
    click.seconds.map_or(String::new(), |seconds| format!(", at {seconds:.2} s"))
}

/// The board as the player saw it, around the click in `[ ]` and the better move in `( )`.
fn picture(click: &Click, theme: Theme) -> String {
    let Some(moment) = &click.moment else { return String::new() };
    let (board, cell) = (moment.answer.position.board(), click.action.cell());
    let others: Vec<Cell> = click.best.into_iter().chain(moment.twins.iter().copied()).collect();
    // A proof comes with its own picture of the safe cell.
    let (near, far): (Vec<Cell>, Vec<Cell>) = others.iter().partition(|other| other.distance(cell) <= ONE_PICTURE);
    let groups = [[&[cell], &near[..]].concat(), if click.proof().is_some() { Vec::new() } else { far.clone() }];
    let look = |other: Cell| {
        let face = match board[other] {
            _ if moment.hit == Some(other) => Face::Exploded,
            _ if moment.wrong_flags.contains(&other) => Face::WrongFlag,
            Tile::Flag if click.safe_cell_existed && click.best == Some(other) => Face::WrongFlag,
            _ if moment.answer.position.is_unseen(other) => Face::Unseen,
            tile => tile.into(),
        };
        let brackets = (other == cell).then_some((['[', ']'], Theme::BAD));
        (face, brackets.or(others.contains(&other).then_some((['(', ')'], Theme::GOOD))))
    };
    let pictures = groups
        .iter()
        .filter(|cells| !cells.is_empty())
        .map(|cells| Window::covering(board.size(), cells, 2).bracketed(theme, look));
    let legend = match (near.is_empty() && groups[1].is_empty(), click.best) {
        (true, _) => "[ ] your click",
        (false, Some(_)) => "[ ] your click   ( ) the better move",
        (false, None) => "[ ] your click   ( ) the rest of the 50/50",
    };
    let indented =
        |picture: String| format!("\n{}", picture.lines().map(|line| format!("    {line}\n")).collect::<String>());
    pictures.map(indented).collect::<String>() + &format!("       {}\n", theme.paint(Theme::FAINT, legend))
}

fn why(answer: &Answer, theme: Theme, columns: usize) -> String {
    let proof = reasons::text(answer, theme, columns);
    if answer.steps().is_empty() { String::new() } else { format!("\n{}", proof.trim_start_matches('\n')) }
}
