//! A player's progress, for a person: the pieces that the page lays out, and the program's text.

use unicode_width::UnicodeWidthStr;

use super::review::{board_name, hundredths, whole_percent};
use super::{Theme, printable, wrapped};
use crate::board::Size;
use crate::coach::practice::{Skill, Topic};
use crate::coach::{Cause, Figures, Group, LeftOut, Progress};
use crate::message::{Message, Value, message};

/// The text has this many of the latest weeks, and this many of the latest games for each cause of a loss.
const WEEKS: usize = 8;
const EXAMPLES: usize = 2;

/// A column of the table of weeks, and a chart.
pub(crate) struct Measure {
    pub name: Message,
    /// The number, and how it is written.
    pub of: fn(&Figures) -> Option<(f64, Value)>,
}

pub(crate) fn measures() -> [Measure; 7] {
    fn share(share: Option<f64>) -> Option<(f64, Value)> {
        share.zip(share.map(whole_percent))
    }
    fn number(number: Option<f64>) -> Option<(f64, Value)> {
        number.zip(hundredths(number))
    }
    [
        Measure { name: message!(FigureGames), of: |all| Some((all.games as f64, all.games.into())) },
        Measure { name: message!(FigureWon), of: |all| share(Some(all.wins as f64 / all.games as f64)) },
        Measure { name: message!(FigureWithoutLuck), of: |all| share(all.settled_win_rate()) },
        Measure { name: message!(FigureBestTime), of: |all| number(all.best_seconds) },
        Measure { name: message!(FigureUsualTime), of: |all| number(all.usual_seconds) },
        Measure { name: message!(FigureSpeed), of: |all| number(all.bbbv_per_second) },
        Measure { name: message!(FigureEfficiency), of: |all| share(all.efficiency) },
    ]
}

pub(crate) fn title(size: Size, mines: usize, player: Option<&str>) -> Message {
    let (board, is_named) = (board_name(size, mines, false), player.is_some());
    message!(ProgressTitle { board, player: player.map(printable), is_named })
}

pub(crate) fn losses_title(group: &Group) -> Option<Message> {
    let count = group.figures.games - group.figures.wins;
    (count > 0).then(|| message!(OfLosses { count }))
}

/// "11 missed the 1-2 pattern".
pub(crate) fn loss(cause: Option<Cause>, count: usize) -> Message {
    match cause {
        None => message!(LostByForce { count }),
        Some(Cause::OpeningGamble) => message!(LostToGambles { count }),
        Some(Cause::Slip) => message!(LostToSlips { count }),
        Some(Cause::WrongFlag) => message!(LostToWrongFlags { count }),
        Some(Cause::Missed(logic)) => message!(LostByMissing { count, logic }),
        Some(Cause::PoorGuess) => message!(LostToPoorGuesses { count }),
    }
}

/// What would gain the most wins, and what would save the most time.
pub(crate) fn advice(group: &Group) -> Vec<Message> {
    let helped = (group.figures.assisted > 0).then(|| message!(HelpSetsNoRecords { count: group.figures.assisted }));
    if !group.has_enough_games {
        return helped.into_iter().collect();
    }
    let wins = group.most_wins.map_or(message!(NoFaultStandsOut), |(cause, gain)| {
        let work = match cause {
            Cause::Missed(logic) => message!(WorkOnLogic { logic }),
            Cause::WrongFlag => message!(WorkOnFlags),
            Cause::Slip => message!(WorkOnAim),
            Cause::PoorGuess | Cause::OpeningGamble => message!(WorkOnGuesses),
        };
        message!(ToWinMore { work, wins: Value::Number((100.0 * gain).max(1.0), 0) })
    });
    let time =
        group.most_time.map(|(logic, seconds)| message!(ToSaveTime { logic, seconds: Value::Number(seconds, 1) }));
    helped.into_iter().chain([wins]).chain(time).collect()
}

/// What to practise for the advice, and then against the commonest causes of losses.
pub(crate) fn weaknesses(group: &Group) -> Vec<Topic> {
    let slow = group.most_time.map(|(logic, _)| logic.map_or(Topic::Guess, Topic::from));
    let lost = group.losses.iter().filter_map(|(cause, _)| Topic::against((*cause)?));
    let mut topics = Vec::new();
    for topic in group.most_wins.and_then(|(cause, _)| Topic::against(cause)).into_iter().chain(slow).chain(lost) {
        topics.extend((!topics.contains(&topic)).then_some(topic));
    }
    topics
}

pub(crate) fn skill(&Skill { kind, puzzles, right, usual_seconds }: &Skill) -> Message {
    message!(SkillAtKind { kind, puzzles, right, seconds: usual_seconds.map(|seconds| Value::Number(seconds, 1)) })
}

pub(crate) fn skills_text(skills: &[Skill], theme: Theme) -> String {
    let lines = skills.iter().map(|each| {
        format!(
            "  {}
",
            theme.say(skill(each))
        )
    });
    format!(
        "{}
{}",
        theme.paint(Theme::STRONG, theme.say(message!(SkillsTitle))),
        lines.collect::<String>()
    )
}

/// What is said once, under all the groups.
pub(crate) fn footnotes(progress: &Progress) -> Vec<Message> {
    let any = |holds: fn(&Group) -> bool| progress.groups.iter().any(holds);
    let too_few = any(|group| !group.has_enough_games).then(|| message!(TooFewGames));
    let luck = any(|group| group.figures.settled_win_rate().is_some()).then(|| message!(WithoutLuckMeans));
    [too_few, luck, left_out(progress.left_out)].into_iter().flatten().collect()
}

fn left_out(LeftOut { copies, repeats, unfinished, forgiving }: LeftOut) -> Option<Message> {
    let kinds = [
        (copies, message!(LeftOutCopies { count: copies })),
        (repeats, message!(LeftOutRepeats { count: repeats })),
        (unfinished, message!(LeftOutUnfinished { count: unfinished })),
        (forgiving, message!(LeftOutForgiving { count: forgiving })),
    ];
    let kinds: Vec<Message> = kinds.into_iter().filter(|kind| kind.0 > 0).map(|kind| kind.1).collect();
    (!kinds.is_empty()).then(|| message!(LeftOutGames { kinds }))
}

/// The first column is set to the left, and the others to the right. One that has no figure is left out.
fn table(group: &Group, theme: Theme) -> String {
    let weeks = group.weeks.iter().skip(group.weeks.len().saturating_sub(WEEKS)).filter(|_| group.weeks.len() > 1);
    let rows = weeks
        .map(|(monday, figures)| (monday.to_string(), figures))
        .chain([(theme.say(message!(AllWeeks)), &group.figures)]);
    let (names, rows): (Vec<String>, Vec<&Figures>) = rows.unzip();
    let heading = if names.len() > 1 { theme.say(message!(WeekOf)) } else { String::new() };
    let mut columns = vec![[vec![heading], names].concat()];
    for Measure { name, of } in measures().into_iter().filter(|measure| (measure.of)(&group.figures).is_some()) {
        let cells =
            rows.iter().map(|figures| of(figures).map_or(String::new(), |(_, value)| theme.words.value_text(value)));
        columns.push([theme.say(name)].into_iter().chain(cells).collect());
    }
    let line = |row: usize| {
        let cells = columns.iter().enumerate().map(|(index, column)| {
            let gap = " ".repeat(column.iter().map(|cell| cell.width()).max().unwrap_or(0) - column[row].width());
            if index == 0 { format!("  {}{gap}", column[row]) } else { format!("  {gap}{}", column[row]) }
        });
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    (0..=rows.len()).map(line).collect()
}

/// `name` says where the game of an entry is.
pub(crate) fn text(progress: &Progress, name: impl Fn(usize) -> String, theme: Theme, columns: usize) -> String {
    let paragraph = |message: Message| wrapped(&theme.say(message), columns).join("\n") + "\n";
    let section = |group: &Group| {
        let mut out = format!(
            "{}\n{}",
            theme.paint(Theme::STRONG, theme.say(title(group.size, group.mines, group.player.as_deref()))),
            table(group, theme)
        );
        out.extend(losses_title(group).map(paragraph));
        for (cause, games) in &group.losses {
            out += &format!("  {}\n", theme.say(loss(*cause, games.len())));
            let examples = games.iter().rev().take(EXAMPLES).filter(|_| cause.is_some());
            out.extend(examples.map(|&game| format!("      {}\n", theme.paint(Theme::FAINT, name(game)))));
            let more = games.len().checked_sub(EXAMPLES).filter(|&count| count > 0 && cause.is_some());
            out.extend(more.map(|count| {
                format!("      {}\n", theme.paint(Theme::FAINT, theme.say(message!(ListRest { count }))))
            }));
        }
        out.extend(advice(group).into_iter().map(paragraph));
        out.extend(weaknesses(group).into_iter().take(EXAMPLES + 1).map(|topic| {
            let option = if topic.pattern().is_some() { "--pattern" } else { "--kind" };
            let command = format!("mine-hint practice {option} {}", topic.name().trim_end_matches(" corner"));
            format!(
                "  {}
",
                theme.say(message!(PractiseByCommand { topic, command }))
            )
        }));
        out
    };
    progress
        .groups
        .iter()
        .map(section)
        .chain([footnotes(progress).into_iter().map(paragraph).collect()])
        .collect::<Vec<String>>()
        .join("\n")
}
