//! The views of progress. The page keeps the games and caches their entries, and reads neither.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Opaque;
use crate::board::Error;
use crate::coach::{Entry, Figures, Group, Progress, game_id, source};
use crate::engine::Engine;
use crate::message::{Value, message};
use crate::show::progress::{self, Measure};
use crate::words::{Front, Words};

const WORDS: Words = Words::new(Front::PageGames);
/// How many of the latest weeks are drawn, and how many of the latest games are listed: for each cause, and in all.
const WEEKS: usize = 26;
const LISTED: (usize, usize) = (20, 100);

#[derive(Deserialize)]
pub(super) struct KeepCall {
    /// What the file's name ends in.
    extension: Option<String>,
}

/// A file's games, as they are to be kept.
#[derive(Serialize, JsonSchema)]
pub(super) struct KeepView {
    /// For each: a name that is the same for each copy of it, and the game on one line.
    games: Vec<[String; 2]>,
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
    left_out: Option<String>,
    /// The latest first.
    games: Vec<ListedGame>,
}

#[derive(Serialize, JsonSchema)]
struct GroupView {
    title: String,
    /// Each one's name and value.
    figures: Vec<[String; 2]>,
    advice: Vec<String>,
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

#[derive(Serialize, JsonSchema)]
pub(super) struct Bar {
    pub label: String,
    pub height: f64,
    /// The height as it is written.
    pub value: String,
}

pub(super) fn keep(call: &KeepCall, file: &[u8]) -> Result<KeepView, Error> {
    let games = source::recordings(file, call.extension.as_deref())?;
    Ok(KeepView { games: games.iter().map(|game| [game_id(&game.replay), game.to_line()]).collect() })
}

pub(super) fn entries(engine: &mut Engine, file: &[u8]) -> EntriesView {
    let entry = |line: &[u8]| engine.entry(source::recordings(line, None).ok()?.pop()?).ok();
    EntriesView { entries: file.split(|&byte| byte == b'\n').map(entry).collect() }
}

/// The file is a list of entries.
pub(super) fn view(file: &[u8]) -> Result<ProgressView, Error> {
    let entries: Vec<Entry> = serde_json::from_slice(file)
        .map_err(|fault| Error::unreadable(message!(PageOutOfDate { detail: fault.to_string() })))?;
    let summed = Progress::of(&entries);
    Ok(ProgressView {
        groups: summed.groups.iter().map(|group| GroupView::new(group, &entries)).collect(),
        left_out: progress::left_out(summed.left_out).map(|message| WORDS.say(message)),
        games: (0..entries.len()).rev().take(LISTED.1).map(|index| ListedGame::new(index, &entries)).collect(),
    })
}

impl ListedGame {
    fn new(index: usize, entries: &[Entry]) -> Self {
        let entry = &entries[index];
        let (date, seconds) =
            (entry.date().map(|date| date.to_string()), entry.seconds.map(|seconds| Value::Number(seconds, 1)));
        Self { index, label: WORDS.say(message!(ListedGame { is_won: entry.is_won, date, seconds })) }
    }
}

impl GroupView {
    fn new(group: &Group, entries: &[Entry]) -> Self {
        let figure = |Measure { name, of }: Measure| Some([WORDS.say(name), WORDS.value_text(of(&group.figures)?.1)]);
        let chart = |Measure { name, of }: Measure| {
            let bar = |(monday, figures): &(time::Date, Figures)| {
                let (height, value) = of(figures)?;
                Some(Bar { label: monday.to_string(), height, value: WORDS.value_text(value) })
            };
            let bars: Vec<Bar> =
                group.weeks.iter().skip(group.weeks.len().saturating_sub(WEEKS)).filter_map(bar).collect();
            (bars.len() > 1).then(|| Chart { title: WORDS.say(message!(ByWeek { name })), bars })
        };
        let losses = group.losses.iter().map(|(cause, games)| LossesView {
            label: WORDS.say(progress::loss(*cause, games.len())),
            games: games.iter().rev().take(LISTED.0).map(|&index| ListedGame::new(index, entries)).collect(),
        });
        Self {
            title: WORDS.say(progress::title(group)),
            figures: progress::measures().into_iter().filter_map(figure).collect(),
            advice: WORDS.lines(&progress::advice(group)),
            losses_title: progress::losses_title(group).map(|title| WORDS.say(title)),
            losses: losses.collect(),
            charts: progress::measures().into_iter().filter_map(chart).collect(),
        }
    }
}
