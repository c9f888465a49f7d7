//! A review for a person: the result and the scorecard, the verdict, and then the few clicks that mattered.

use std::fmt;

use super::{Face, Theme, Window, clicks, printable, reasons, tempo, wrapped};
use crate::board::{Cell, Level, Size, Tile};
use crate::coach::{Cause, Click, Economy, Grade, LIBRARY, Pace, Review, Ruling};
use crate::message::{Message, Value, message};
use crate::order::Order;
use crate::words::Words;

/// The most clicks that are shown, besides a fatal one.
const SHOWN: usize = 3;
/// Two cells further apart than this get a picture each.
const ONE_PICTURE: usize = 12;

/// The review as the program prints it.
impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text(self, Theme { words: LIBRARY, ..Theme::default() }, super::text::PROSE_COLUMNS))
    }
}

impl Review {
    /// For a lost game: whether the last click was the player's fault, and why.
    pub fn verdict(&self) -> Option<String> {
        verdict(self, LIBRARY)
    }
}

impl Click {
    /// What there is to say about the click, with the better move if there was one.
    pub fn remark(&self) -> String {
        remark(self, LIBRARY)
    }
}

/// What a click is called: its grade, except that an opening gamble is counted apart.
pub(crate) fn grade_name(click: &Click) -> Message {
    let is_a_gamble = click.cause() == Some(Cause::OpeningGamble);
    message!(GradeName { grade: if is_a_gamble { "OpeningGamble".to_owned() } else { format!("{:?}", click.grade) } })
}

/// A lost game's verdict, with its proof in short.
pub(crate) fn verdict(review: &Review, words: Words) -> Option<String> {
    Some(words.paragraph(&review.ruling()?.messages(true)))
}

/// The verdict without its proof, for a view that draws that.
pub(crate) fn finding(review: &Review, words: Words) -> Option<String> {
    Some(words.paragraph(&review.ruling()?.messages(false)))
}

pub(crate) fn remark(click: &Click, words: Words) -> String {
    words.paragraph(&click.ruling().messages(false))
}

/// "expert", or "20x12 with 50 mines".
pub(super) fn board_name(size: Size, mines: usize, is_inferred: bool) -> Message {
    match Level::of_size(size).filter(|level| level.mines() == mines && !is_inferred) {
        Some(level) => message!(ReviewedLevel { level }),
        None => message!(ReviewedBoard { size, mines, is_inferred }),
    }
}

/// "Lost after 49.25 s: expert. Played by NAME."
pub(crate) fn headline(review: &Review, words: Words) -> String {
    let (size, mines) = (review.position.board().size(), review.position.mines());
    let board = mines.map_or(Value::from(size), |mines| board_name(size, mines, review.total_is_inferred).into());
    let result = format!("{:?}", review.result);
    let outcome = match hundredths(review.seconds) {
        Some(seconds) => message!(ReviewedTimedGame { result, seconds, board }),
        None => message!(ReviewedGame { result, board }),
    };
    let player = review.player.as_deref().filter(|name| !name.is_empty());
    words.paragraph([outcome].iter().chain(&player.map(|name| message!(PlayedBy { name: printable(name) }))))
}

/// The measures, the skill and the luck, a paragraph each. A lost board has none.
pub(crate) fn summary(review: &Review, words: Words) -> Vec<String> {
    let Some(card) = review.scorecard() else { return Vec::new() };
    let mut skill = vec![card.skill.into()];
    skill.extend((!card.help.is_empty()).then(|| message!(HadHelp { help: card.help })));
    skill.extend((card.gambles > 0).then(|| message!(OpeningGambles { count: card.gambles })));
    let away = review.away().map(|seconds| message!(TimeAway { seconds: Value::Number(seconds, 0) }));
    let spent = [away, tempo::paused(review), tempo::wasted(review)].map(|line| line.map(|line| vec![line]));
    let paragraphs =
        [card.pace.map(|pace| measures(pace, review)), Some(skill), card.luck.map(|luck| vec![luck.into()])];
    paragraphs.iter().chain(&spent).flatten().map(|messages| words.paragraph(messages)).collect()
}

/// The measures alone, each with its name.
pub(crate) fn figures(review: &Review) -> Vec<(Message, Value)> {
    let Some(Pace { solved, speed, clicks, .. }) = review.scorecard().and_then(|card| card.pace) else {
        return Vec::new();
    };
    let figures = [
        (message!(FigureSeconds), hundredths(review.seconds)),
        (message!(FigureSolved), Some(solved.into())),
        (message!(FigureSpeed), hundredths(speed)),
        (message!(FigureClicks), clicks.map(Value::from)),
        (message!(FigureEfficiency), clicks.map(|clicks| whole_percent(solved as f64 / clicks as f64))),
        (message!(FigureMistakes), Some(review.mistakes().count().into())),
    ];
    figures.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

pub(super) fn whole_percent(share: f64) -> Value {
    message!(WholePercent { percent: Value::Number(100.0 * share, 0) }).into()
}

fn measures(Pace { bbbv, solved, speed, clicks, zini }: Pace, review: &Review) -> Vec<Message> {
    let (is_cleared, speed) = (solved == bbbv, hundredths(speed));
    let efficiency = clicks.map(|clicks| Value::Number(100.0 * solved as f64 / clicks as f64, 0));
    let clicks = clicks.map(|clicks| match (is_cleared, review.economy()) {
        (_, Some(&Economy { planned, .. })) => {
            message!(ClicksBesideThePlan { clicks, planned, zini, is_par: clicks <= planned })
        }
        (true, _) => message!(ClicksOfAWin { clicks, zini, is_par: clicks <= zini }),
        (false, _) => message!(ClicksSoFar { clicks, zini }),
    });
    clicks.into_iter().chain([message!(GameMeasures { bbbv, solved, is_cleared, speed, efficiency })]).collect()
}

/// A game's mistakes and its end, in a few words.
pub(crate) fn brief(review: &Review, words: Words) -> String {
    let mistakes = message!(MistakesInBrief { count: review.mistakes().count(), had_help: review.is_assisted() });
    words.paragraph(
        [mistakes].iter().chain(&review.fatal_click().map(|click| message!(EndedOn { grade: grade_name(click) }))),
    )
}

pub(super) fn hundredths(number: Option<f64>) -> Option<Value> {
    number.map(|number| Value::Number(number, 2))
}

pub(crate) fn text(review: &Review, theme: Theme, columns: usize) -> String {
    let paragraph = |text: &str| wrapped(text, columns).join("\n") + "\n";
    let section = |title: Message, ruling: Ruling<'_>, click: Option<&Click>| {
        let title = theme.paint(Theme::STRONG, theme.say(title));
        let mut out = format!("\n{title}\n{}", paragraph(&theme.words.paragraph(&ruling.messages(false))));
        out.extend(click.map(|click| picture(click, theme)));
        if let Some(answer) = ruling.proof.filter(|answer| !answer.steps().is_empty()) {
            out += &format!("\n{}", reasons::text(answer, theme, columns).trim_start_matches('\n'));
        }
        out
    };
    let mut out = paragraph(&headline(review, theme.words));
    out.extend(summary(review, theme.words).iter().map(|text| paragraph(text)));
    out.extend(tempo::pace(review, theme).map(|pace| paragraph(&theme.say(pace))));
    if let Some(ruling) = review.ruling() {
        let title = match review.fatal_click().filter(|_| review.replay.is_some()) {
            Some(click) => message!(LastClickTitle { seconds: hundredths(click.seconds) }),
            None => message!(VerdictTitle),
        };
        out += &section(title, ruling, review.fatal_click());
    }

    let survived = &review.clicks[..review.clicks.len() - usize::from(review.fatal_click().is_some())];
    let mut mistakes: Vec<(usize, &Click)> = (1..).zip(survived).filter(|(_, click)| click.is_mistake()).collect();
    let cost = |click: &Click| click.win_lost.unwrap_or(click.mine_probability);
    mistakes.order_by(|one, other| cost(other.1).total_cmp(&cost(one.1)));
    let mut others: Vec<usize> = mistakes.drain(SHOWN.min(mistakes.len())..).map(|(number, _)| number).collect();
    mistakes.order_by_key(|&(number, _)| number);
    others.order();
    let mut taught = review.fatal_click().and_then(|click| click.best);
    for (number, click) in mistakes {
        let is_new = std::mem::replace(&mut taught, click.best) != click.best || click.grade == Grade::CertainMine;
        let title = message!(MistakeTitle { number, seconds: hundredths(click.seconds), grade: grade_name(click) });
        out += &section(title, Ruling { proof: click.proof().filter(|_| is_new), ..click.ruling() }, Some(click));
    }
    for click in review.undone.iter().filter(|click| click.is_mistake()).take(SHOWN) {
        let title = message!(UndoneTitle { seconds: hundredths(click.seconds), grade: grade_name(click) });
        out += &section(title, click.ruling(), Some(click));
    }
    if !others.is_empty() {
        let note = theme.words.paragraph(&[message!(LesserMistakes { others }), message!(ListEveryClick)]);
        out += &format!("\n{}", paragraph(&note));
    }
    for (title, lines) in [
        (message!(PausesTitle), tempo::pauses(review, tempo::NAMED)),
        (message!(ChordsTitle), tempo::chords(review)),
        (message!(CostlyTitle), clicks::costly_places(review)),
    ] {
        out.extend((!lines.is_empty()).then(|| format!("\n{}\n", theme.paint(Theme::STRONG, theme.say(title)))));
        out.extend(lines.into_iter().map(|line| paragraph(&theme.say(line.1))));
    }
    out.extend(
        review
            .lessons()
            .next()
            .map(|_| theme.say(message!(PractiseTheGame)))
            .filter(|line| !line.is_empty())
            .map(|line| format!("\n{}", paragraph(&line))),
    );
    out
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
        (true, _) => message!(ClickLegend),
        (false, Some(_)) => message!(BetterMoveLegend),
        (false, None) => message!(FiftyFiftyLegend),
    };
    let indented =
        |picture: String| format!("\n{}", picture.lines().map(|line| format!("    {line}\n")).collect::<String>());
    pictures.map(indented).collect::<String>() + &format!("       {}\n", theme.paint(Theme::FAINT, theme.say(legend)))
}
