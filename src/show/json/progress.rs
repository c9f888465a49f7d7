//! A player's progress in JSON.

use schemars::JsonSchema;
use serde::Serialize;

use super::VERSION;
use crate::coach::practice::Skill;
use crate::coach::{Cause, Figures, Group, LeftOut, Logic, Progress};
use crate::explain::{Difficulty, Pattern};

/// What many games say of their players.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Progress")]
pub(crate) struct ProgressJson<'a> {
    #[schemars(extend("const" = VERSION))]
    version: u32,
    /// One for each player and kind of board, the one with the most games first.
    groups: Vec<GroupJson<'a>>,
    left_out: LeftOut,
    /// One for each kind of puzzle that has been asked.
    practice: &'a [Skill],
}

/// Where a game is.
#[derive(Clone, Serialize, JsonSchema)]
pub(crate) struct GamePlace {
    pub file: String,
    /// Its number in the file, from 1.
    pub game: usize,
    /// Whether the file has others.
    #[serde(skip)]
    pub is_one_of_many: bool,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "ProgressGroup")]
struct GroupJson<'a> {
    player: Option<&'a str>,
    width: usize,
    height: usize,
    mines: usize,
    #[serde(flatten)]
    figures: Figures,
    weeks: Vec<Week>,
    /// The commonest first.
    losses: Vec<Losses<'a>>,
    /// Null with too few games to tell, or with nothing that stands out.
    most_wins: Option<MostWins>,
    most_time: Option<MostTime>,
}

#[derive(Serialize, JsonSchema)]
struct Week {
    /// As 2024-12-30.
    monday: String,
    #[serde(flatten)]
    figures: Figures,
}

#[derive(Serialize, JsonSchema)]
struct Losses<'a> {
    /// That of the last click, or null if the loss was forced.
    cause: Option<&'static str>,
    pattern: Option<&'static str>,
    games: Vec<&'a GamePlace>,
}

#[derive(Serialize, JsonSchema)]
struct MostWins {
    cause: &'static str,
    pattern: Option<&'static str>,
    /// The chance of winning that it gives up, in a game.
    win_lost: f64,
}

#[derive(Serialize, JsonSchema)]
struct MostTime {
    /// Null for choosing guesses.
    difficulty: Option<Difficulty>,
    pattern: Option<&'static str>,
    /// In a game.
    seconds: f64,
}

impl<'a> ProgressJson<'a> {
    /// `places` has one for each entry.
    pub fn new(progress: &'a Progress, places: &'a [GamePlace], practice: &'a [Skill]) -> Self {
        let pattern = |cause: Option<Cause>| cause.and_then(Cause::pattern).map(Pattern::name);
        let losses = |(cause, games): &(Option<Cause>, Vec<usize>)| Losses {
            cause: cause.map(Cause::name),
            pattern: pattern(*cause),
            games: games.iter().map(|&game| &places[game]).collect(),
        };
        let group = |group: &'a Group| GroupJson {
            player: group.player.as_deref(),
            width: group.size.width(),
            height: group.size.height(),
            mines: group.mines,
            figures: group.figures,
            weeks: group.weeks.iter().map(|&(monday, figures)| Week { monday: monday.to_string(), figures }).collect(),
            losses: group.losses.iter().map(losses).collect(),
            most_wins: group.most_wins.map(|(cause, win_lost)| MostWins {
                cause: cause.name(),
                pattern: pattern(Some(cause)),
                win_lost,
            }),
            most_time: group.most_time.map(|(logic, seconds)| MostTime {
                difficulty: logic.map(Logic::difficulty),
                pattern: pattern(logic.map(Cause::Missed)),
                seconds,
            }),
        };
        Self {
            version: VERSION,
            groups: progress.groups.iter().map(group).collect(),
            left_out: progress.left_out,
            practice,
        }
    }
}
