//! A whole game in a few figures: its speed, its clicks, the player's skill and luck, and any help.

use super::verdict::Chance;
use super::{Cause, Click, Grade, Review, Stats};
use crate::game::{Aid, Replay};
use crate::message::facts;

#[derive(Debug)]
pub(crate) struct Scorecard {
    pub pace: Option<Pace>,
    pub skill: Skill,
    pub help: Vec<Help>,
    pub luck: Option<Luck>,
    /// The blind clicks that the game began with, while there was a better one.
    pub gambles: usize,
}

#[derive(Debug)]
pub(crate) struct Pace {
    pub bbbv: usize,
    pub solved: usize,
    /// The 3BV that was solved in a second.
    pub speed: Option<f64>,
    pub clicks: Option<usize>,
    pub zini: usize,
}

facts! {
    pub(crate) enum Skill {
        SkillUnrated,
        /// `clicks` counts those that opened something.
        SkillFlawless { clicks: usize },
        /// `kept` is the share of the chance of winning that the mistakes left.
        SkillFlawed { mistakes: Vec<Mistakes>, kept: Option<Chance> },
    }
}

facts! {
    pub(crate) enum Mistakes {
        AvoidableMines { count: usize },
        NeedlessGuesses { count: usize },
        PoorGuesses { count: usize },
    }
}

facts! {
    pub(crate) enum Help {
        HelpedByMarks,
        HelpedByOdds,
        HelpedByNudges,
        HelpedByReasons,
        HelpedByTheDeal,
        HelpedByAssistant { clicks: usize },
        HelpedByUndo { undos: usize },
    }
}

facts! {
    /// `by_assistant` is how many of the risks the assistant took, and `chance` is that of coming through them all.
    pub(crate) enum Luck {
        LuckForgiven,
        LuckUndone,
        LuckNotNeeded,
        LuckHeld { risks: usize, by_assistant: usize, chance: Chance },
        LuckRanOut { risks: usize, by_assistant: usize, chance: Chance },
    }
}

impl Review {
    /// A lost board has none, since it does not show how the game went.
    pub(crate) fn scorecard(&self) -> Option<Scorecard> {
        let help = self.help(self.replay.as_ref()?);
        let gambles = self.own_clicks().filter(|click| click.cause() == Some(Cause::OpeningGamble)).count();
        Some(Scorecard { pace: self.pace(), skill: self.skill(), help, luck: self.luck(), gambles })
    }

    pub(super) fn pace(&self) -> Option<Pace> {
        let Stats { bbbv, bbbv_solved, zini, left, right, double, .. } = self.stats;
        let solved = bbbv_solved?;
        let speed = self.seconds.filter(|&seconds| seconds > 0.0).map(|seconds| solved as f64 / seconds);
        let clicks = [left, right, double]
            .into_iter()
            .try_fold(0_usize, |sum, clicks| sum.checked_add(clicks?))
            .filter(|&clicks| clicks > 0);
        Some(Pace { bbbv: bbbv?, solved, speed, clicks, zini: zini? })
    }

    fn skill(&self) -> Skill {
        let count = |grade| Some(self.count(grade)).filter(|&count| count > 0);
        let kinds = [
            count(Grade::CertainMine).map(|count| Mistakes::AvoidableMines { count }),
            count(Grade::NeedlessGuess).map(|count| Mistakes::NeedlessGuesses { count }),
            count(Grade::PoorGuess).map(|count| Mistakes::PoorGuesses { count }),
        ];
        let mistakes: Vec<Mistakes> = kinds.into_iter().flatten().collect();
        let left_by =
            |click: &Click| click.moment.as_ref()?.wins.map(|[best, own]| if best > own { own / best } else { 1.0 });
        let kept: Option<f64> = self.mistakes().map(left_by).product();
        let kept = kept.filter(|&kept| kept > 0.0 && !self.is_assisted()).map(Chance::about);
        match (mistakes.is_empty(), self.is_assisted()) {
            (true, true) => Skill::SkillUnrated,
            (true, false) => Skill::SkillFlawless { clicks: self.own_clicks().count() },
            (false, _) => Skill::SkillFlawed { mistakes, kept },
        }
    }

    fn help(&self, replay: &Replay) -> Vec<Help> {
        let hints = replay.hints().iter().map(|aid| match aid {
            Aid::Marks => Help::HelpedByMarks,
            Aid::Odds => Help::HelpedByOdds,
            Aid::Nudge => Help::HelpedByNudges,
            Aid::Why => Help::HelpedByReasons,
            Aid::Needs => Help::HelpedByTheDeal,
        });
        let (clicks, undos) = (self.clicks.iter().filter(|click| !click.by.is_player()).count(), replay.undo_count());
        let assistant = (clicks > 0).then_some(Help::HelpedByAssistant { clicks });
        hints.chain(assistant).chain((undos > 0).then_some(Help::HelpedByUndo { undos })).collect()
    }

    fn luck(&self) -> Option<Luck> {
        let is_risk = |click: &&Click| click.mine_probability > 0.0 && click.mine_probability < 1.0;
        let taken = || self.clicks.iter().filter(is_risk);
        let (risks, by_assistant) = (taken().count(), taken().filter(|click| !click.by.is_player()).count());
        let chance = Chance::Exact(taken().map(|click| 1.0 - click.mine_probability).product());
        Some(match risks {
            _ if self.mines_may_move => Luck::LuckForgiven,
            _ if !self.undone.is_empty() => Luck::LuckUndone,
            0 if self.clicks.len() < 2 || self.fatal_click().is_some() => return None,
            0 => Luck::LuckNotNeeded,
            _ if self.fatal_click().is_some_and(|click| click.mine_probability < 1.0) => {
                Luck::LuckRanOut { risks, by_assistant, chance }
            }
            _ => Luck::LuckHeld { risks, by_assistant, chance },
        })
    }
}
