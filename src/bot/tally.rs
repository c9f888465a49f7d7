//! Totals over many games.

use super::GameResult;

/// The standard deviations that a 95% interval reaches to each side.
const Z: f64 = 1.959_963_984_540_054;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub games: u64,
    pub wins: u64,
    pub guesses: u64,
    /// The sum over the wins, if the player counts its clicks.
    efficiencies: Option<f64>,
}

impl Tally {
    pub fn add(&mut self, result: &GameResult) {
        self.games += 1;
        self.wins += u64::from(result.won);
        self.guesses += result.guesses.len() as u64;
        result.efficiency.iter().for_each(|efficiency| *self.efficiencies.get_or_insert(0.0) += efficiency);
    }

    /// The mean over the wins.
    pub fn efficiency(&self) -> Option<f64> {
        Some(self.efficiencies? / self.wins as f64)
    }

    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// Wilson's 95% interval for the win rate, which stays sensible for few games and at the extremes.
    pub fn interval95(&self) -> [f64; 2] {
        let (games, wins, rate) = (self.games as f64, self.wins as f64, self.win_rate());
        let reach = Z * (wins * (1.0 - rate) + Z * Z / 4.0).sqrt();
        let [low, high] = [-reach, reach].map(|reach| (wins + Z * Z / 2.0 + reach) / (games + Z * Z));
        [low.clamp(0.0, rate), high.clamp(rate, 1.0)]
    }
}

/// A player beside a rival on the same boards. Only the boards that just one of them wins tell them apart.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pairs {
    pub games: u64,
    pub rival_wins: u64,
    pub only_player: u64,
    pub only_rival: u64,
}

impl Pairs {
    pub fn add(&mut self, won: bool, rival_won: bool) {
        self.games += 1;
        self.rival_wins += u64::from(rival_won);
        self.only_player += u64::from(won && !rival_won);
        self.only_rival += u64::from(rival_won && !won);
    }

    /// The player's win rate less the rival's.
    pub fn difference(&self) -> f64 {
        (self.only_player as f64 - self.only_rival as f64) / self.games.max(1) as f64
    }

    /// Agresti and Min's 95% interval for the difference: Wald's, with half a game added to each of the four outcomes.
    pub fn interval95(&self) -> [f64; 2] {
        let (ahead, behind, games) =
            (self.only_player as f64 + 0.5, self.only_rival as f64 + 0.5, self.games as f64 + 2.0);
        let (lead, difference) = (ahead - behind, self.difference());
        let reach = Z * (ahead + behind - lead * lead / games).sqrt();
        [((lead - reach) / games).clamp(-1.0, difference), ((lead + reach) / games).clamp(difference, 1.0)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_paired_interval_rests_on_the_games_that_differ() {
        // (30.5 - 10.5 ± 1.96 * sqrt(41 - 400 / 1002)) / 1002
        let pairs = Pairs { games: 1000, rival_wins: 400, only_player: 30, only_rival: 10 };
        let [low, high] = pairs.interval95();
        assert!(pairs.difference() == 0.02 && (low - 0.0075).abs() < 1e-4 && (high - 0.0324).abs() < 1e-4);
    }

    #[test]
    fn the_interval_is_wilsons() {
        let [low, high] = Tally { games: 100, wins: 40, ..Tally::default() }.interval95();
        assert!((low - 0.3094).abs() < 1e-4 && (high - 0.4980).abs() < 1e-4, "{low} {high}");
        assert_eq!(Tally::default().interval95(), [0.0, 1.0]);
    }
}
