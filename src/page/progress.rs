//! The views of progress. The page keeps the games and caches their entries, and reads neither.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Opaque;
use crate::board::{Error, Size};
use crate::coach::practice::{Attempt, Skill};
use crate::coach::{Entry, Group, Progress, game_id, source};
use crate::engine::Engine;
use crate::message::{Value, message};
use crate::order::Order;
use crate::read;
use crate::show::progress::{self, Measure};
use crate::words::Words;

/// How many of the latest weeks are drawn, and how many of the latest games are listed: for each cause, and in all.
const WEEKS: usize = 26;
const LISTED: (usize, usize) = (20, 100);

#[derive(Deserialize)]
pub(super) struct KeepCall {
    /// What the file's name ends in.
    extension: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Call {
    attempts: Vec<String>,
}

/// A file's games, as they are to be kept.
#[derive(Serialize, JsonSchema)]
pub(super) struct KeepView {
    /// For each: a name that is the same for each copy of it, and the game on one line.
    games: Vec<[String; 2]>,
    /// Its lines of practice.
    attempts: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct EntriesView {
    /// One for each line of the file, or null if that game cannot be reviewed.
    #[schemars(with = "Vec<Option<Opaque>>")]
    entries: Vec<Option<Entry>>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct ProgressView {
    groups: Vec<GroupView>,
    footnotes: Vec<String>,
    /// For each kind of puzzle that has been asked: its name in the address, and how the player does at it.
    skills: Vec<[String; 2]>,
    /// The latest first.
    games: Vec<ListedGame>,
}

#[derive(Serialize, JsonSchema)]
struct GroupView {
    title: String,
    /// Each one's name and value.
    figures: Vec<[String; 2]>,
    advice: Vec<String>,
    /// What to practise: each topic's name in the address, and its title.
    weaknesses: Vec<[String; 2]>,
    losses_title: Option<String>,
    losses: Vec<LossesView>,
    charts: Vec<Chart>,
}

#[derive(Serialize, JsonSchema)]
struct LossesView {
    label: String,
    games: Vec<ListedGame>,
}

#[derive(Serialize, JsonSchema)]
struct ListedGame {
    /// Which of the entries it is.
    index: usize,
    label: String,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Chart {
    pub title: String,
    pub bars: Vec<Bar>,
}

#[derive(Default, Serialize, JsonSchema)]
pub(super) struct Bar {
    pub label: String,
    pub height: f64,
    /// The height as it is written.
    pub value: String,
}

pub(super) fn keep(call: &KeepCall, file: &[u8]) -> Result<KeepView, Error> {
    let games = source::recordings(file, call.extension.as_deref())?;
    let games = games.iter().map(|game| [game_id(&game.replay), game.to_line()]).collect();
    Ok(KeepView { games, attempts: read::attempts(file) })
}

pub(super) fn entries(engine: &mut Engine, file: &[u8]) -> EntriesView {
    let entry = |line: &[u8]| engine.entry(source::recordings(line, None).ok()?.pop()?).ok();
    EntriesView { entries: file.split(|&byte| byte == b'\n').map(entry).collect() }
}

/// The file is a list of entries.
pub(super) fn view(call: &Call, file: &[u8], words: Words) -> Result<ProgressView, Error> {
    let entries: Vec<Entry> = serde_json::from_slice(file)
        .map_err(|fault| Error::unreadable(message!(PageOutOfDate { detail: fault.to_string() })))?;
    let (summed, skills) = (Progress::of(&entries), Skill::all(&Attempt::read_all(&call.attempts).0));
    let mut latest: Vec<usize> = (0..entries.len()).collect();
    latest.order_by_key(|&index| entries[index].date());
    Ok(ProgressView {
        groups: summed.groups.iter().map(|group| GroupView::new(group, &entries, words)).collect(),
        footnotes: words.lines(&progress::footnotes(&summed)),
        skills: skills.iter().map(|skill| [skill.kind.name().into(), words.say(progress::skill(skill))]).collect(),
        games: latest.into_iter().rev().take(LISTED.1).map(|index| ListedGame::new(index, &entries, words)).collect(),
    })
}

impl ListedGame {
    fn new(index: usize, entries: &[Entry], words: Words) -> Self {
        let entry = &entries[index];
        let (date, seconds) =
            (entry.date().map(|date| date.to_string()), entry.seconds.map(|seconds| Value::Number(seconds, 1)));
        let [width, height, mines] = entry.board;
        let title = Size::new(width, height).ok().map(|size| progress::title(size, mines, entry.player.as_deref()));
        Self { index, label: words.say(message!(ListedGame { title, is_won: entry.is_won, date, seconds })) }
    }
}

impl GroupView {
    fn new(group: &Group, entries: &[Entry], words: Words) -> Self {
        let figure = |Measure { name, of }: Measure| Some([words.say(name), words.value_text(of(&group.figures)?.1)]);
        let chart = |Measure { name, of }: Measure| {
            let latest = &group.weeks[group.weeks.len().saturating_sub(WEEKS)..];
            let (mut bars, mut before) = (Vec::new(), None);
            for (monday, (height, value)) in latest.iter().filter_map(|(monday, figures)| Some((*monday, of(figures)?)))
            {
                // One empty bar stands for any weeks without a figure.
                let has_gap = before.replace(monday).is_some_and(|before| (monday - before).whole_weeks() > 1);
                bars.extend(has_gap.then(Bar::default));
                bars.push(Bar { label: monday.to_string(), height, value: words.value_text(value) });
            }
            (bars.len() > 1).then(|| Chart { title: words.say(message!(ByWeek { name })), bars })
        };
        let losses = group.losses.iter().map(|(cause, games)| LossesView {
            label: words.say(progress::loss(*cause, games.len())),
            games: games.iter().rev().take(LISTED.0).map(|&index| ListedGame::new(index, entries, words)).collect(),
        });
        Self {
            title: words.say(progress::title(group.size, group.mines, group.player.as_deref())),
            figures: progress::measures().into_iter().filter_map(figure).collect(),
            advice: words.lines(&progress::advice(group)),
            weaknesses: (progress::weaknesses(group).into_iter())
                .map(|topic| [topic.name().into(), words.value_text(topic.into())])
                .collect(),
            losses_title: progress::losses_title(group).map(|title| words.say(title)),
            losses: losses.collect(),
            charts: progress::measures().into_iter().filter_map(chart).collect(),
        }
    }
}
