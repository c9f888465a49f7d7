//! Plays on from a guess, with as little luck in the result as can be.

use mine_hint::tuning::{Analysis, Effort, Guesser, MOST_OPENED, Settings, Site, cells_opened, open, play_safe_cells};
use mine_hint::{Game, State, Strategy};

/// Makes a guess. Gives the value after it, less the value that was to be expected: that averages zero, whatever
/// the values are, so taking it off a result leaves the result unbiased.
pub(super) fn risk(judge: &mut Guesser, analysis: &mut Analysis, game: &mut Game, site: Site) -> f64 {
    let opened = open(game, site);
    let luck = judge.luck(analysis, site, opened.first().map(|&(_, number)| number));
    show(analysis, &opened);
    luck
}

/// Tells the analysis the numbers that came up.
pub(super) fn show(analysis: &mut Analysis, opened: &[(Site, u8)]) {
    opened.iter().for_each(|&(site, number)| analysis.field.open(site, number));
}

/// Plays games to their end, quickly.
pub(super) struct Playouts {
    /// The first guesses recur and are remembered, so they can have the usual search.
    early: Guesser,
    late: Guesser,
}

impl Playouts {
    pub fn new() -> Self {
        let [early, late] =
            [true, false].map(|deep| Guesser::new(Settings { book: false, deep, ..Settings::default() }));
        Self { early, late }
    }

    /// An unbiased estimate of a guess's chance of winning.
    pub fn play(&mut self, analysis: &mut Analysis, game: &mut Game, site: Site) -> f64 {
        let effort = Effort::default();
        let mut luck = risk(&mut self.late, analysis, game, site);
        while let Some(odds) = play_safe_cells(analysis, game) {
            let guesser = if cells_opened(game) <= MOST_OPENED { &mut self.early } else { &mut self.late };
            let choice = guesser.choose(analysis, odds, Strategy::Best, &effort).expect("a cell is unknown");
            if let Some(win) = choice.win {
                return win - luck;
            }
            luck += risk(guesser, analysis, game, choice.site);
        }
        f64::from(game.state() == State::Won) - luck
    }
}
