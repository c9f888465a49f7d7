//! What progress needs of one game's review. It is small, so that a front end can cache it beside the game.

use serde::{Deserialize, Serialize};
use sha1::{Digest, Sha1};

use super::{Cause, Click, Logic, Review};
use crate::game::{Replay, State};

/// It goes up whenever a game would get another entry, so that those in a cache no longer load.
const VERSION: u8 = 1;
/// The chance of winning after a risk, where there is no figure for it.
const UNKNOWN_WIN: f64 = 0.5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    #[serde(deserialize_with = "current")]
    version: u8,
    /// The same for each copy of a game, and for each game on one layout.
    pub(super) game: String,
    pub(super) layout: String,
    /// As a Julian day.
    day: Option<i32>,
    pub player: Option<String>,
    /// The width, the height and the mines.
    pub board: [usize; 3],
    /// `None` if it is unfinished.
    pub is_won: Option<bool>,
    pub(super) is_assisted: bool,
    pub(super) mines_may_move: bool,
    pub seconds: Option<f64>,
    /// The 3BV that was solved.
    pub(super) solved: usize,
    pub(super) clicks: Option<usize>,
    /// 1 for a win and 0 for a loss, less what luck added. Its mean over many games is the win rate.
    pub(super) deserved: f64,
    /// Why it was lost, unless that was forced.
    pub(super) loss: Option<Cause>,
    /// Each mistake, with the chance of winning that it gave up.
    pub(super) mistakes: Vec<(Cause, f64)>,
    /// What each pause was spent on, which may be a guess, and its seconds.
    pub(super) pauses: Vec<(Option<Logic>, f64)>,
}

fn current<'de, D: serde::Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
    Some(u8::deserialize(from)?)
        .filter(|&version| version == VERSION)
        .ok_or_else(|| serde::de::Error::custom("it is out of date"))
}

fn digest(replay: &Replay, moves: usize) -> String {
    let mut hash = Sha1::new();
    hash.update(replay.layout().to_line().layout.join("/"));
    replay.moves().take(moves).for_each(|(action, _)| hash.update(action.to_string()));
    hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A name for a game, which is the same in every format.
pub(crate) fn game_id(replay: &Replay) -> String {
    digest(replay, usize::MAX)
}

impl Entry {
    /// A lost board has none, since it does not show how the game went.
    pub fn of(review: &Review) -> Option<Self> {
        let (replay, pace) = (review.replay.as_ref()?, review.pace()?);
        let luck = |click: &Click| {
            let (moment, survival) =
                (click.moment.as_ref()?, Some(1.0 - click.mine_probability).filter(|&left| left > 0.0)?);
            let at_stake = moment.wins.map_or(UNKNOWN_WIN, |[_, own]| own / survival);
            Some((f64::from(moment.hit.is_none()) - survival) * at_stake)
        };
        let cost =
            |click: &Click| Some((click.cause()?, click.win_lost.unwrap_or(click.mine_probability * UNKNOWN_WIN)));
        let size = replay.layout().size();
        Some(Self {
            version: VERSION,
            game: game_id(replay),
            layout: digest(replay, 0),
            day: review.date.map(time::Date::to_julian_day),
            player: review.player.clone(),
            board: [size.width(), size.height(), replay.layout().mine_count()],
            is_won: (review.result != State::Playing).then_some(review.result == State::Won),
            is_assisted: review.is_assisted(),
            mines_may_move: review.mines_may_move,
            seconds: review.seconds,
            solved: pace.solved,
            clicks: pace.clicks,
            deserved: f64::from(review.result == State::Won) - review.clicks.iter().filter_map(luck).sum::<f64>(),
            loss: review.fatal_click().filter(|click| !click.cost_nothing()).and_then(Click::cause),
            mistakes: review.mistakes().filter_map(cost).collect(),
            pauses: review.pauses.iter().map(|pause| (pause.safe.map(|safe| safe.1), pause.seconds)).collect(),
        })
    }

    pub fn date(&self) -> Option<time::Date> {
        time::Date::from_julian_day(self.day?).ok()
    }

    /// The Monday of its week.
    pub(super) fn week(&self) -> Option<time::Date> {
        time::Date::from_julian_day(self.day? - self.day?.rem_euclid(7)).ok()
    }
}
