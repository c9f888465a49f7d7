//! Why a review fails, and what its reader is warned of.

use crate::board::Cell;
use crate::message::facts;

facts! {
    pub(crate) enum ReviewFault {
        /// The file is not damaged, but of some other kind.
        NoGameToReview,
        OnlyALostBoard,
        NoLossToReview { can_be_marked: bool },
        MoreMinesShown { shown: usize, total: usize },
        HitDoesNotFit { hit: Cell },
        TooManyRisks,
        ReviewStopped,
        RiskOverBudget { cell: Cell },
        LogDoesNotPlay,
        LogWithoutTotal { is_stated: bool },
    }
}
