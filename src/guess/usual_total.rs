//! Guesses on a board without a total as if it had the total that is usual for its size.
//!
//! Only the order of the moves rests on that. Their risks stay those of the odds, and no chance of winning is given.

use super::{Guesser, Ranking, Reason, RootMove, Score, Strategy, safe_cells};
use crate::board::Level;
use crate::solve::{Analyst, Precision};
use crate::work::Effort;

impl Guesser {
    /// Ranks the position with its level's total, if it needs a guess and that total fits. Otherwise it ranks it as it is.
    pub(super) fn with_usual_total(
        &mut self,
        analyst: &Analyst,
        (odds, strategy): (Precision, Strategy),
        effort: &Effort,
        rank: impl Fn(&mut Self, &Analyst) -> Option<Ranking>,
    ) -> Option<Ranking> {
        let field = &analyst.field;
        let is_wanted = field.total().is_none() && field.is_whole() && strategy == Strategy::Best;
        let level = Level::of_size(field.grid().size())
            .filter(|_| is_wanted && odds == Precision::Exact && safe_cells(field).next().is_none());
        let ranking = level.and_then(|level| {
            let mut supposed = std::mem::take(&mut self.supposed);
            let fits = supposed.count_with_total(field, level.mines(), effort);
            let ranking = fits.then(|| rank(self, &supposed)).flatten();
            self.supposed = supposed;
            ranking.map(|ranking| without_total(ranking, analyst, level))
        });
        ranking.or_else(|| rank(self, analyst))
    }
}

/// Takes out of a ranking all that would be wrong if the total were another.
fn without_total(ranking: Ranking, analyst: &Analyst, level: Level) -> Ranking {
    let reason = Reason::UsualTotal { level, is_safe: ranking.reason == Reason::Safe };
    let restate = |one: RootMove| match analyst.field.spot(one.site).is_mine() {
        true => one,
        false => RootMove { risk: analyst.chance(one.site), score: Score::Order(one.score.value()), ..one },
    };
    Ranking { moves: ranking.moves.into_iter().map(restate).collect(), reason }
}
