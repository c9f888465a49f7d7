//! Plays on from a guess, with as little luck in the result as can be.

use crate::board::Site;
use crate::game::{Game, State};
use crate::guess::{Guesser, Strategy};
use crate::solve::Analyst;
use crate::work::Effort;

/// Makes a guess. Gives the value after it, less the value that was to be expected: that averages zero, whatever
/// the values are, so taking it off a result leaves the result unbiased.
pub(super) fn risk(judge: &mut Guesser, analyst: &mut Analyst, game: &mut Game, site: Site) -> f64 {
    let progress = game.progress();
    game.open_site(site);
    let luck = judge.luck(analyst, site, game.opened_since(progress).next().map(|(_, number)| number));
    game.opened_since(progress).for_each(|(site, number)| analyst.field.open(site, number));
    luck
}

/// An estimate of a guess's chance of winning. Once `horizon` more cells are open, the network judges the rest.
pub(super) fn playout(
    guesser: &mut Guesser,
    analyst: &mut Analyst,
    game: &mut Game,
    site: Site,
    horizon: usize,
) -> f64 {
    let (end, effort) = (game.progress() + horizon, Effort::default());
    let mut luck = risk(guesser, analyst, game, site);
    while game.state() == State::Playing && game.progress() < end {
        if let Some(findings) = analyst.find_safe(&effort).expect("a real game's clues have a layout") {
            let choice = guesser.choose(analyst, findings.odds, Strategy::Best, &effort).expect("a cell is unknown");
            if let Some(win) = choice.win {
                return win - luck;
            }
            luck += risk(guesser, analyst, game, choice.site);
        } else {
            let progress = game.progress();
            analyst.field.safe.drain(..).for_each(|site| game.open_site(site));
            game.opened_since(progress).for_each(|(site, number)| analyst.field.open(site, number));
        }
    }
    if game.state() != State::Playing {
        return f64::from(game.state() == State::Won) - luck;
    }
    analyst.count(&effort).expect("a real game's clues have a layout");
    analyst.settle_forced_by_shares();
    guesser.appraise(analyst).1.score - luck
}
