//! A board without a total is guessed as if it had the total that is usual for its size.
//!
//! Only the order of the moves rests on that. Their risks stay those of the odds, and no chance of winning is given.

use super::{Ranking, Reason, RootMove, Score};
use crate::board::Level;
use crate::solve::Analysis;

/// Takes out of a ranking all that would be wrong if the total were another.
pub(super) fn without_total(ranking: Ranking, analysis: &Analysis, level: Level) -> Ranking {
    let reason = Reason::UsualTotal { level, is_safe: ranking.reason == Reason::Safe };
    let restate = |one: RootMove| match analysis.field.state(one.site).is_mine() {
        true => one,
        false => RootMove { risk: analysis.chance(one.site), score: Score::Order(one.score.value()), ..one },
    };
    Ranking { moves: ranking.moves.into_iter().map(restate).collect(), reason }
}
